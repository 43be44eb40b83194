package asm

import (
	"bytes"
	"debug/elf"
	"flag"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/object"
	"github.com/heddle-gpu/heddle/internal/testenv"
)

var (
	corpus  = flag.String("corpus", "", "compare with llvm-mc on llc's assembly for the corpus in this `folder`")
	cache   = flag.String("cache", "", "keep llc's assembly in this `folder`, as CHIP/SET/NAME.s")
	sample  = flag.Int("sample", math.MaxInt32, "give each target at most `N` modules, spread evenly and unlike the next target's")
	targets = flag.String("targets", "gfx600,gfx900,gfx90a,gfx942,gfx1030,gfx1100,gfx1200", "the `chips` to compare on")
)

// TestCorpus holds the assembler and the disassembler against llvm-mc, on what llc writes for real programs.
func TestCorpus(t *testing.T) {
	if *corpus == "" {
		t.Skip("it runs only with -corpus")
	}
	for i, name := range strings.Split(*targets, ",") {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			target, flavour := parseTarget(t, name), "amdhsa"
			if !target.Has(chip.Flat) {
				flavour = "mesa"
			}
			modules, _ := filepath.Glob(filepath.Join(*corpus, "*", flavour, "*.ll"))
			if len(modules) == 0 {
				t.Fatalf("%s has no modules for %s", *corpus, flavour)
			}
			count, stride := 0, (len(modules)-1) / *sample + 1
			for j := i % stride; j < len(modules); j += stride {
				compareWithLLVM(t, target, modules[j], compile(t, target, modules[j]))
				count++
			}
			t.Logf("compared %d modules", count)
		})
	}
}

// compile returns llc's assembly for a module.
func compile(t *testing.T, target chip.Target, module string) []byte {
	set := filepath.Base(filepath.Dir(filepath.Dir(module)))
	kept := filepath.Join(*cache, target.Name, set, strings.TrimSuffix(filepath.Base(module), ".ll")+".s")
	if text, err := os.ReadFile(kept); err == nil && *cache != "" {
		return text
	}
	text := runTool(t, nil, "llc-22", "-O2", "-mcpu="+target.Name, "-o", "-", module)
	if *cache != "" {
		check(t, os.MkdirAll(filepath.Dir(kept), 0o777))
		check(t, os.WriteFile(kept, text, 0o666))
	}
	return text
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func parseTarget(t testing.TB, name string) chip.Target {
	target, err := chip.Parse(name)
	check(t, err)
	return target
}

func runTool(t *testing.T, input []byte, tool string, args ...string) []byte {
	command := exec.Command(testenv.Tool(t, tool), args...)
	var complaints strings.Builder
	command.Stdin, command.Stderr = bytes.NewReader(input), &complaints
	out, err := command.Output()
	if err != nil {
		t.Errorf("%s: %v\n%.600s", command, err, &complaints)
	}
	return out
}

// llvmObject returns what llvm-mc makes of a text, or nil if the test has failed.
func llvmObject(t *testing.T, target chip.Target, abi object.ABI, text []byte) *object.File {
	triple := hsaTriple
	if abi == object.Mesa {
		triple = mesaTriple
	}
	features := fmt.Sprint("-mattr=+wavefrontsize", target.Wave)
	out := runTool(t, text, "llvm-mc-22", "-triple="+strings.TrimRight(triple, "-"), "-mcpu="+target.Name, features, "-filetype=obj")
	file, err := object.Read("llvm-mc's object", out)
	if err != nil {
		t.Error(err)
	}
	return file
}

// compareWithLLVM checks that the assembler makes llvm-mc's object of a text, and that both make it
// again of its disassembly.
func compareWithLLVM(t *testing.T, target chip.Target, name string, text []byte) {
	ours, err := Assemble(target, name, text)
	if err != nil {
		t.Error(err)
		return
	}
	theirs := llvmObject(t, target, ours.ABI, text)
	if theirs == nil {
		t.Errorf("%s cannot be compared", name)
		return
	}
	want := summarize(theirs)
	listing, err := Listing{Target: target}.Disassemble(theirs)
	check(t, err)
	again, err := Assemble(target, name+" disassembled", listing)
	check(t, err)
	if bytes.Contains(listing, []byte("\t; ")) {
		t.Errorf("%s: an instruction is disassembled as numbers", name)
	}
	results := [...]*object.File{ours, again, llvmObject(t, target, ours.ABI, listing)}
	for i, what := range [...]string{"our object", "our object of the listing", "llvm-mc's object of the listing"} {
		if results[i] != nil {
			compare(t, name+": "+what, summarize(results[i]), want)
		}
	}
}

func compare(t *testing.T, what string, got, want []string) {
	t.Helper()
	for i := range max(len(got), len(want)) {
		if i >= len(got) || i >= len(want) || got[i] != want[i] {
			t.Errorf("%s has %q, not %q", what, got[i:min(i+1, len(got))], want[i:min(i+1, len(want))])
			return
		}
	}
}

// summarize lists what a loader sees of an object.
func summarize(file *object.File) []string {
	lines := []string{fmt.Sprintf("ABI %d, version %d, flags %#x", file.ABI, file.Version, file.Flags)}
	for _, s := range file.Sections {
		if !worthListing(s) && s.Type != elf.SHT_NOTE || s.Size() == 0 {
			continue
		}
		lines = append(lines, fmt.Sprintf("%s: %d bytes, aligned to %d", s.Name, s.Size(), s.Align))
		data := bytes.Clone(s.Data)
		for _, r := range s.Relocations {
			clear(data[r.Offset:][:dword])
			name, addend := r.Symbol.Name, r.Addend
			if r.Symbol.Section != nil {
				name, addend = r.Symbol.Section.Name, addend+int64(r.Symbol.Value)
			}
			lines = append(lines, fmt.Sprintf("%s+%06x: relocated by %v of %s%+d", s.Name, r.Offset, r.Type, name, addend))
		}
		const row = 32
		for at := 0; at < len(data); at += row {
			lines = append(lines, fmt.Sprintf("%s+%06x: %x", s.Name, at, data[at:min(at+row, len(data))]))
		}
	}
	for _, s := range file.Symbols {
		if s.Defined() && s.Name != "" && s.Type != elf.STT_SECTION && !strings.HasPrefix(s.Name, temporaryPrefix) {
			lines = append(lines, fmt.Sprintf("symbol %s: %#x, %d bytes, %v %v %v", s.Name, s.Value, s.Size, s.Type, s.Bind, s.Visibility))
		}
	}
	slices.Sort(lines)
	return lines
}
