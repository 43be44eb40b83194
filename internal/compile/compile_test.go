package compile_test

// Package fuzz tests that the code is right.

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/compile"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ir/irtest"
	"github.com/heddle-gpu/heddle/internal/testenv"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func build(t *testing.T, m *ir.Module, target string, options compile.Options) []byte {
	t.Helper()
	check(t, options.SetTarget(target))
	code, err := compile.Module(t.Context(), m, options)
	check(t, err)
	return code
}

func withoutAlloca(op ir.Op, _ ir.Type) bool { return op == ir.OpAlloca }

func TestPtxasAcceptsRandomPrograms(t *testing.T) {
	ptxas, file := testenv.Tool(t, "ptxas"), filepath.Join(t.TempDir(), "random.ptx")
	targets := []string{"sm_90", "sm_52", "sm_80", "sm_61", "sm_75"}
	for seed := range uint64(30) {
		m := irtest.Generate(seed, irtest.Options{ShortPointers: seed%4 == 3, WarpSize: 32, Ragged: seed%3 == 0})
		m.Optimized = seed%8 >= 5
		check(t, os.WriteFile(file, build(t, m, targets[seed%5], compile.Options{NoOptimize: seed%7 == 6}), 0o600))
		if out, err := exec.CommandContext(t.Context(), ptxas, "-arch=sm_90", "-O0", "-o", os.DevNull, file).CombinedOutput(); err != nil {
			t.Fatalf("program %d: %v\n%s", seed, err, out)
		}
	}
}

func TestOutputIgnoresEarlierCompilations(t *testing.T) {
	for seed := range uint64(12) {
		m := irtest.Generate(seed, irtest.Options{Statements: 15, Skip: withoutAlloca})
		var outputs [2][]byte
		for i := range outputs {
			m.Optimized = i == 1
			build(t, m, "gfx1100", compile.Options{})
			outputs[i] = build(t, m, "gfx1100", compile.Options{NoOptimize: true})
		}
		if !bytes.Equal(outputs[0], outputs[1]) {
			t.Errorf("program %d gives two outputs", seed)
		}
	}
}

func TestSkipFrom(t *testing.T) {
	m, passes := irtest.Generate(1, irtest.Options{Skip: withoutAlloca}), compile.OptionalPasses()
	if !bytes.Equal(build(t, m, "gfx942", compile.Options{SkipFrom: passes[0]}), build(t, m, "gfx942", compile.Options{NoOptimize: true})) {
		t.Error("skipping every pass differs from not optimizing")
	}
	outputs := map[string]bool{}
	for _, pass := range append(passes, "") {
		outputs[string(build(t, m, "gfx942", compile.Options{SkipFrom: pass, Verify: true}))] = true
	}
	if len(outputs) < len(passes)/2 {
		t.Errorf("%d limits give only %d outputs", len(passes), len(outputs))
	}
	_, err := compile.Module(t.Context(), m, compile.Options{SkipFrom: "legalize"})
	if err == nil || !strings.Contains(err.Error(), "they are: "+passes[0]) {
		t.Errorf("skipping a required pass gives %v", err)
	}
}

func TestUnknownTargetListsThoseOfBothVendors(t *testing.T) {
	err := new(compile.Options).SetTarget("sm_9")
	for _, want := range []string{`unknown target "sm_9"`, "sm_5", "cypress", "gfx1100"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, which lacks %q", err, want)
		}
	}
}
