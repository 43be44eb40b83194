package emit_test

import (
	"bytes"
	"debug/elf"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle"
	"github.com/heddle-gpu/heddle/internal/gcn/asm"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/object"
	"github.com/heddle-gpu/heddle/internal/testenv"
)

var (
	corpus = flag.String("corpus", "", "have LLVM judge the code for the corpus in this `folder`")
	every  = flag.Int("every", 1, "give each target only every `N`th module of the corpus, starting at another one")
)

var targets = []string{"tahiti", "gfx900", "gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1200"}

// hasLifting lists the targets whose code can be lifted to llc's machine IR.
var hasLifting = []string{"gfx942", "gfx1100"}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func compile(t *testing.T, target string, source []byte, assembly bool) []byte {
	t.Helper()
	code, err := heddle.Compile(t.Context(), "test.ll", source, heddle.Options{Target: must(heddle.ParseTarget(target)), Assembly: assembly})
	if err != nil {
		t.Fatal(err)
	}
	return code
}

func sample(triple string) []byte {
	return append([]byte("target triple = \""+triple+"\"\n"), must(os.ReadFile("testdata/sample.ll"))...)
}

const hsaTriple, mesaTriple = "amdgcn-amd-amdhsa", "amdgcn-mesa-mesa3d"

func TestLLVMAgrees(t *testing.T) {
	for _, target := range targets {
		t.Run(target, func(t *testing.T) {
			t.Parallel()
			if must(chip.Parse(target)).Has(chip.Flat) {
				judge(t, target, sample(hsaTriple))
			} else {
				judge(t, target, sample(mesaTriple))
			}
		})
	}
}

// TestLiftingNotices shows that llc is really looking.
func TestLiftingNotices(t *testing.T) {
	for name, removed := range map[string]isa.Op{"gfx942": isa.SNop, "gfx1100": isa.SWaitcnt} {
		target := must(chip.Parse(name))
		routines := decode(t, target, must(object.Read("ours", compile(t, name, sample(hsaTriple), false))))
		for i := range routines {
			routines[i].remove(removed)
		}
		if missingWaits(t, target, routines) == nil {
			t.Errorf("llc finds nothing wrong on %s without %s", name, removed)
		}
	}
}

func (r *routine) remove(op isa.Op) {
	isRemoved := func(in isa.Inst) bool { return in.Op == op }
	moved := func(i int) int { return len(slices.DeleteFunc(slices.Clone(r.insts[:i]), isRemoved)) }
	targets := map[int]int{}
	for from, to := range r.targets {
		targets[moved(from)] = moved(to)
	}
	r.insts, r.targets = slices.DeleteFunc(r.insts, isRemoved), targets
}

func TestCorpus(t *testing.T) {
	if *corpus == "" {
		t.Skip("it runs only with -corpus")
	}
	for i, target := range targets {
		flavour := "amdhsa"
		if !must(chip.Parse(target)).Has(chip.Flat) {
			flavour = "mesa"
		}
		t.Run(target, func(t *testing.T) {
			modules := slices.Concat(must(filepath.Glob(filepath.Join(*corpus, "*", flavour, "*.ll"))),
				must(filepath.Glob(filepath.Join(*corpus, "*", flavour, "*.hard"))))
			if len(modules) == 0 {
				t.Fatalf("%s has no modules for %s", *corpus, flavour)
			}
			for j := i % *every; j < len(modules); j += *every {
				t.Run(filepath.Base(modules[j]), func(t *testing.T) { judge(t, target, must(os.ReadFile(modules[j]))) })
			}
		})
	}
}

func judge(t *testing.T, name string, source []byte) {
	target, code := must(chip.Parse(name)), compile(t, name, source, false)
	file := must(object.Read("ours", code))
	if listing := testenv.RunOnFile(t, code, "llvm-readelf-22", "--all"); !bytes.Contains(listing, []byte("amdhsa.kernels")) {
		t.Errorf("llvm-readelf does not show the metadata:\n%s", listing)
	}
	if target.Has(chip.Flat) { // LLVM cannot disassemble older code
		listing := testenv.RunOnFile(t, code, "llvm-objdump-22", "--disassemble-all", "--disassemble-symbols="+symbolList(file))
		for _, sign := range []string{".long", ".byte", "<unknown>", "invalid ", "Invalid ", "error", "Error", "Warning"} {
			if _, after, found := bytes.Cut(listing, []byte(sign)); found && !bytes.Contains(source, []byte(sign)) {
				t.Errorf("llvm-objdump says: %s%.200s", sign, after)
			}
		}
	}
	compareAssembly(t, target, file, compile(t, name, source, true))
	if slices.Contains(hasLifting, name) {
		for _, complaint := range missingWaits(t, target, decode(t, target, file)) {
			t.Error(complaint)
		}
	}
}

// symbolList names the functions and the descriptors.
func symbolList(file *object.File) string {
	var names []string
	for _, s := range file.Symbols {
		if s.Type == elf.STT_FUNC || strings.HasSuffix(s.Name, object.DescriptorSuffix) {
			names = append(names, s.Name)
		}
	}
	return strings.Join(names, ",")
}

// compareAssembly assembles the text both with llvm-mc and with Heddle, and links the results as ours is.
func compareAssembly(t *testing.T, target chip.Target, want *object.File, text []byte) {
	linked := func(file *object.File) *object.File { return must(object.Read("linked", must(file.Loadable()))) }
	compare := func(assembler string, got, want *object.File) {
		for _, section := range want.Sections {
			if other := got.Section(section.Name); other == nil || other.Size() != section.Size() || !bytes.Equal(other.Data, section.Data) {
				t.Errorf("%s makes another %s of the assembly", assembler, section.Name)
			}
		}
	}
	withLLVM := func(triple string) *object.File {
		code := testenv.RunOnFile(t, text, "llvm-mc-22", "-triple="+triple, "-mcpu="+target.Name, "-filetype=obj", "-o", "-")
		return must(object.Read("theirs", code))
	}
	if want.ABI == object.Mesa {
		compare("llvm-mc", withLLVM(mesaTriple), want)
		want = linked(want)
	} else {
		compare("llvm-mc", linked(withLLVM(hsaTriple)), want)
	}
	compare("heddle as", linked(must(asm.Assemble(target, "test.s", text))), want)
}
