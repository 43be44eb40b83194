package fuzz_test

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/heddle-gpu/heddle/internal/cases"
	"github.com/heddle-gpu/heddle/internal/fuzz"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ir/irtest"
	"github.com/heddle-gpu/heddle/internal/ir/irtext"
	"github.com/heddle-gpu/heddle/internal/testenv"
)

func must[T any](x T, err error) T {
	if err != nil {
		panic(err)
	}
	return x
}

func run(t *testing.T, c fuzz.Campaign) {
	t.Parallel()
	c.Workers, c.Timeout, c.Failed = 2, time.Minute, func(trial *fuzz.Trial, failure *fuzz.Failure) error {
		t.Errorf("%s (%s): %v\n%s", trial.Name, trial.Setting, failure, trial.Bisect(t.Context()))
		return nil
	}
	if tally, err := c.Run(t.Context()); err != nil || tally.Programs != c.Count {
		t.Errorf("ran %d of %d programs: %v", tally.Programs, c.Count, err)
	}
}

func TestIR(t *testing.T) { run(t, fuzz.Campaign{Fuzzer: fuzz.IR(), Count: 700}) }

func TestGo(t *testing.T) {
	run(t, fuzz.Campaign{Fuzzer: fuzz.Go(must(fuzz.ModuleRoot(t.Context()))), Count: 25})
}

func TestCsmith(t *testing.T) {
	testenv.Tool(t, "csmith")
	run(t, fuzz.Campaign{Fuzzer: fuzz.Csmith(testenv.Tool(t, "clang-22"), fuzz.CsmithHeaders), Count: 6})
}

// The files are failures that were reduced.
func TestFormerFailures(t *testing.T) {
	for _, path := range must(filepath.Glob("testdata/*.ir")) {
		for _, trial := range must(fuzz.Load(t.Context(), path, must(fuzz.SavedSetting(path)))) {
			if trial.Timeout = time.Minute; trial.Run(t.Context()) != nil {
				t.Errorf("%s: %v", path, trial.Run(t.Context()))
			}
		}
	}
}

func irTrial(t *testing.T, seed uint64) *fuzz.Trial {
	return &must(fuzz.IR().Make(t.Context(), []uint64{seed}, []string{"gfx1100"}))[0]
}

func TestSavedTrialsLoad(t *testing.T) {
	for seed := range uint64(5) {
		saved := irTrial(t, seed)
		saved.SkipFrom = "hoist loads"
		path := must(saved.Save(t.TempDir())) + ".ir"
		loaded := must(fuzz.Load(t.Context(), path, must(fuzz.SavedSetting(path))))[0]
		if loaded.Setting != saved.Setting || !slices.EqualFunc(loaded.Want, saved.Want, bytes.Equal) {
			t.Errorf("seed %d loads with the setting %s, or other results", seed, loaded.Setting)
		}
	}
}

func TestSavedTrialsKeepTheirOffset(t *testing.T) {
	saved := irTrial(t, 0)
	saved.Request.Offset = [3]int{7, 0, 0}
	launches := must(cases.Read(must(saved.Save(t.TempDir())) + ".json"))
	if got := launches[0].Offset; got != saved.Request.Offset {
		t.Errorf("the offset is %v, want %v", got, saved.Request.Offset)
	}
}

func TestWrongResultsAreNoticed(t *testing.T) {
	trial := irTrial(t, 0)
	trial.Want[1][200]++
	if failure := trial.Run(t.Context()); failure == nil || !strings.Contains(failure.Error(), "byte 200 of argument 1") {
		t.Errorf("got %v", failure)
	}
}

func TestLLVMInputIsReduced(t *testing.T) {
	const module = `
@unused = addrspace(1) global i32 5

define amdgpu_kernel void @k(ptr addrspace(1) %p, i32 %n) {
  %x = load i32, ptr addrspace(1) %p
  %y = mul i32 %x, %n
  store i32 %y, ptr addrspace(1) %p
  %memory = alloca i32, i32 %y, addrspace(5)
  store volatile i32 %x, ptr addrspace(5) %memory
  ret void
}`
	path := filepath.Join(t.TempDir(), "alloca.ll")
	if err := os.WriteFile(path, []byte(`target triple = "r600--"`+module), 0o600); err != nil {
		t.Fatal(err)
	}
	trial := must(fuzz.Load(t.Context(), path, fuzz.Setting{Target: "cypress", LLVM: true}))[0]
	failure := trial.Run(t.Context())
	if failure == nil {
		t.Fatal("R600 has no dynamic stack")
	}
	if verdict := trial.Bisect(t.Context()); !strings.Contains(verdict, "with no optional pass") {
		t.Errorf("bisecting says that %s", verdict)
	}
	trial.Kernel = "k"
	text := string(must(os.ReadFile(must(must(trial.Reduce(t.Context(), failure)).Save(t.TempDir())) + ".ir")))
	if !strings.Contains(text, "alloca") || strings.Contains(text, "store") || strings.Contains(text, "unused") {
		t.Errorf("it is reduced to\n%s", text)
	}
}

// R600 flushes subnormal numbers and the interpreter does not, which stands in for a bug.
func TestWrongResultsAreReduced(t *testing.T) {
	skip := func(op ir.Op, _ ir.Type) bool { return op == ir.OpAlloca || op == ir.OpCall }
	options := irtest.Options{Statements: 5, Frugal: true, Skip: skip}
	text := string(must(irtext.Print(irtest.Generate(1, options))))
	const fault = "%tiny = load f32 @table align=4\n%less = fmul f32 %tiny, 0x00000001\nstore %1, %less align=4\n\treturn"
	text = regexp.MustCompile(`data="[0-9a-f]{8}`).ReplaceAllString(strings.Replace(text, "\treturn", fault, 1), `data="00000040`)

	trial := &fuzz.Trial{Setting: fuzz.Setting{Target: "cypress"}, Name: "flush", Request: options.Request(1), Want: make([][]byte, 5)}
	trial.Module, trial.Want[1] = must(irtext.Parse("flush", []byte(text))), make([]byte, trial.Request.Args[1].Size)
	trial.NoOptimize = true
	trial = must(fuzz.Load(t.Context(), must(trial.Save(t.TempDir()))+".ir", trial.Setting))[0]
	failure := trial.Run(t.Context())
	if failure == nil || failure.Stage != fuzz.Comparing {
		t.Fatalf("got %v", failure)
	}
	if verdict := trial.Bisect(t.Context()); !strings.HasSuffix(verdict, "the IR that the back end gets is right") {
		t.Errorf("bisecting says that %s", verdict)
	}
	small := must(trial.Reduce(t.Context(), failure))
	text = string(must(irtext.Print(small.Module)))
	if small.Run(t.Context()) == nil || strings.Count(text, "\n") > 15 || !strings.Contains(text, "fmul") {
		t.Errorf("it is reduced to\n%s", text)
	}
}
