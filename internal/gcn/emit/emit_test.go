package emit

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/gcn/syntax"
	"github.com/heddle-gpu/heddle/internal/ir"
)

var update = flag.Bool("update", false, "rewrite the expectations in testdata")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// named returns the value of an enumeration that prints as a word.
func named[T interface {
	~uint8
	String() string
}](word string) T {
	for value := T(0); ; value++ {
		if value.String() == word {
			return value
		}
	}
}

func ordered(words []string) ir.Access {
	return ir.Access(0).WithOrdering(named[ir.Ordering](words[0]), named[ir.Scope](words[1]))
}

// parse builds an allocated function. Its blocks are numbered in order, and each line is an instruction,
// perhaps with "! volatile" or "! ORDERING SCOPE" after it, or one of the words of parseLine.
func parse(target chip.Target, m *ir.Module, id ir.SymbolID, text string) *mir.Func {
	source, f := new(ir.Func), new(mir.Func)
	source.Reset(m, id)
	f.Reset(target, source)
	f.MaxThreads, f.Inputs = 256, mir.ScratchInputs(target)
	var successors [][]string
	b, ended := mir.Block(0), false
	for line := range strings.Lines(text) {
		line, _, _ = strings.Cut(line, "#")
		words := strings.Fields(line)
		switch {
		case len(words) == 0:
			continue
		case words[0] == "vgprs":
			f.VGPRs = must(strconv.Atoi(words[1]))
			continue
		case words[0] == "frame":
			f.Size = must(strconv.Atoi(words[1]))
			continue
		case ended:
			b = f.NewBlock(b)
		}
		in, succs := parseLine(f, line, words)
		f.Append(b, f.Add(&in))
		if ended = in.Kind >= mir.Jump; ended {
			successors = append(successors, succs)
		}
	}
	for from, succs := range successors {
		for _, to := range succs {
			f.AddEdge(mir.Block(from), mir.Block(must(strconv.Atoi(to))))
		}
	}
	return f
}

func parseLine(f *mir.Func, line string, words []string) (in mir.Inst, successors []string) {
	symbol := func() ir.SymbolID {
		return ir.SymbolID(slices.IndexFunc(f.Source.Module.Symbols, func(s ir.Symbol) bool { return s.Name == words[1] }))
	}
	switch words[0] {
	case "jump":
		return mir.Inst{Kind: mir.Jump}, words[1:]
	case "branch":
		op, _ := isa.Lookup(f.Target.Set, []byte("s_cbranch_"+words[1]))
		return mir.Inst{Kind: mir.Branch, Inst: isa.Inst{Op: op}}, words[2:]
	case "exit":
		in.Kind = mir.Exit
	case "return":
		in.Kind = mir.Return
	case "barrier":
		in.Kind = mir.Barrier
	case "fence":
		in.Kind, in.Access, in.Imm = mir.Fence, ordered(words[1:]), bothMemories
	case "address": // into s[4:5]
		in.Kind, in.Symbol, in.Defs = mir.Address, symbol(), f.NewList(mir.Physical(isa.S0+4, 2))
	case "call": // through s[4:5], if no symbol has the name
		in.Kind, in.Symbol, in.Uses, f.HasCalls = mir.Call, symbol(), f.NewList(mir.Physical(isa.S0+4, 2)), true
	case "asm": // of v1, from s[2:3] and -8
		in.Kind, in.Imm, in.Defs = mir.Assembly, int32(len(f.Assemblies)), f.NewList(mir.Physical(isa.V0+1, 1))
		minus8, _ := isa.Inline(f.Target, isa.I32, 0xffff_fff8)
		in.Uses = f.NewList(mir.Physical(isa.S0+2, 2), mir.Physical(minus8, 1))
		f.Assemblies = append(f.Assemblies, mir.InlineAssembly{Text: strings.ReplaceAll(strings.Join(words[1:], " "), " / ", "\n")})
	default:
		text, note, _ := strings.Cut(line, "!")
		var err error
		if in.Inst, _, err = syntax.Parse(f.Target, []byte(text)); err != nil {
			panic(fmt.Sprint(line, err))
		}
		if notes := strings.Fields(note); len(notes) == 1 {
			in.Flags = ir.Volatile
		} else if len(notes) == 2 {
			in.Access = ordered(notes)
		}
	}
	return in, nil
}

func function(name string, attrs ir.Attrs) ir.Symbol {
	return ir.Symbol{Name: name, Func: &ir.Function{Attrs: attrs}}
}

// finish emits a kernel, or a function if the text returns.
func finish(target chip.Target, text string) (result Function, err error) {
	defer diag.Catch(&err)
	m := &ir.Module{File: "test", Symbols: []ir.Symbol{function("k", ir.Kernel), function("f", 0)}}
	id := ir.SymbolID(0)
	if strings.Contains(text, "return") {
		id = 1
	}
	return (&Emitter{Check: true}).Function(parse(target, m, id, text), Options{}), nil
}

func decodeAll(target chip.Target, code []byte) (insts []isa.Inst, offsets []int) {
	for at := 0; at < len(code); {
		in, size, err := isa.Decode(target, code[at:])
		if err != nil {
			panic(err)
		}
		insts, offsets, at = append(insts, in), append(offsets, at), at+size
	}
	return insts, offsets
}

// targetOf returns the index of the instruction that a branch leads to.
func targetOf(insts []isa.Inst, offsets []int, i int) int {
	index, _ := slices.BinarySearch(offsets, offsets[i]+dword*int(1+insts[i].Imm))
	return index
}

func list(target chip.Target, text string) string {
	f, err := finish(target, text)
	if err != nil {
		return "\t" + err.Error() + "\n"
	}
	insts, offsets := decodeAll(target, f.code)
	labels, operands := make([]string, len(insts)), make([]string, len(insts))
	for i, in := range insts {
		if in.Op.Row().Imm == isa.ImmBranch {
			operands[i] = fmt.Sprint("L", targetOf(insts, offsets, i))
			labels[targetOf(insts, offsets, i)] = operands[i] + ":"
		}
	}
	for _, fixup := range f.fixups {
		operands[slices.Index(offsets, fixup.at-dword)] = fmt.Sprintf("%s%+d", fixup.kind, fixup.addend)
	}
	var listing []byte
	for i := range insts {
		listing = append(syntax.PrintWith(target, &insts[i], operands[i], append(listing, labels[i]+"\t"...)), '\n')
	}
	return string(listing)
}

// TestListings reads cases that are a line "== TITLE", a function, and for each target "-- TARGET" and its code.
func TestListings(t *testing.T) {
	for _, path := range must(filepath.Glob("testdata/*.txt")) {
		got := ""
		for _, want := range strings.Split("\n"+string(must(os.ReadFile(path))), "\n== ")[1:] {
			parts := strings.Split(want, "\n-- ")
			title, text, _ := strings.Cut(parts[0], "\n")
			result := parts[0] + "\n"
			for _, part := range parts[1:] {
				name, _, _ := strings.Cut(part, "\n")
				result += "-- " + name + "\n" + list(must(chip.Parse(name)), text)
			}
			if got += "\n== " + result; !*update && strings.TrimSpace(result) != strings.TrimSpace(want) {
				t.Errorf("%s: %s: got\n%s", path, title, result)
			}
		}
		if *update {
			if err := os.WriteFile(path, []byte(got[1:]), 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
}
