package llvm_test

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/testenv"
)

// samples returns the modules in testdata/run by name. Each has a kernel that takes the words 11 to
// 14, and comments that list the words it must give.
func samples(t testing.TB) map[string]string {
	t.Helper()
	files, err := filepath.Glob("testdata/run/*.ll")
	check(t, err)
	sources := map[string]string{}
	for _, file := range files {
		source, err := os.ReadFile(file)
		check(t, err)
		sources[filepath.Base(file)] = triple + string(source)
	}
	return sources
}

func wanted(t *testing.T, source string) (words []uint64) {
	t.Helper()
	for line := range strings.Lines(source) {
		list, ok := strings.CutPrefix(line, "; want:")
		if !ok {
			continue
		}
		for field := range strings.FieldsSeq(list) {
			word, err := strconv.ParseUint(field, 0, 64)
			check(t, err)
			words = append(words, word)
		}
	}
	if words == nil {
		t.Fatal("the module lists no results")
	}
	return words
}

func TestSamplesGiveTheirResults(t *testing.T) {
	for name, source := range samples(t) {
		t.Run(name, func(t *testing.T) {
			options, want := optionsFor(t, "sm_90"), wanted(t, source)
			for _, options.NoOptimize = range []bool{false, true} {
				if got := run(t, source, options, toBytes(11, 12, 13, 14), len(want)); !slices.Equal(got, want) {
					t.Errorf("with NoOptimize %v:\n got %#x\nwant %#x", options.NoOptimize, got, want)
				}
			}
		})
	}
}

func TestSamplesSuitLLVMAndPtxas(t *testing.T) {
	for name, source := range samples(t) {
		t.Run(name, func(t *testing.T) {
			testenv.Run(t, source, "llvm-as-22")
			assemble(t, source)
		})
	}
}

func TestSpellingDoesNotMatter(t *testing.T) {
	respellings := map[string]func(string) string{
		"BOM":        func(s string) string { return "\ufeff" + s },
		"CRLF":       strings.NewReplacer("\n", "\r\n").Replace,
		"tabs":       strings.NewReplacer("\n  ", "\n\t", " = ", "\t=\t").Replace,
		"no newline": strings.TrimSpace,
		"braces":     strings.NewReplacer("  ret ", "  ; \"{ } }\n  /* } */ ret ").Replace,
		"long line":  func(s string) string { return ";" + strings.Repeat("é", 1<<16) + "\n" + s },
	}
	for name, source := range samples(t) {
		want, err := compile(t, source, optionsFor(t, "sm_90"))
		check(t, err)
		for how, respell := range respellings {
			if got, err := compile(t, respell(source), optionsFor(t, "sm_90")); err != nil || !slices.Equal(got, want) {
				t.Errorf("%s with %s gives other code, or the error %v", name, how, err)
			}
		}
	}
}

// These are the facts that docs/llvm-ir.md and docs/ptx.md give.
func TestFlagsAndAttributesChooseInstructions(t *testing.T) {
	const flush, declarations = `"denormal-fp-math-f32"="preserve-sign,preserve-sign"`, `
		declare float @llvm.sqrt.f32(float)
		declare float @llvm.minnum.f32(float, float)
		declare float @llvm.maximum.f32(float, float)
		declare float @llvm.fmuladd.f32(float, float, float)
		!0 = !{float 2.5}
		!1 = !{float 1.0}`
	for _, test := range []struct{ instruction, attributes, want string }{
		{"fadd float %x, %y", "", "add.rn.f32"},
		{"fmul contract float %x, %y", "", "mul.f32"},
		{"fadd float %x, %y", flush, "add.rn.ftz.f32"},
		{"fadd float %x, %y", `"denormal-fp-math"="preserve-sign"`, "add.rn.ftz.f32"},
		{"fadd float %x, %y", `"denormal-fp-math"="preserve-sign" "denormal-fp-math-f32"="ieee"`, "add.rn.f32"},
		{"fdiv float %x, %y", "", "div.rn.f32"},
		{"fdiv afn float %x, %y", "", "div.approx.f32"},
		{"fdiv arcp float %x, %y, !fpmath !0", "", "div.full.f32"},
		{"fdiv arcp float %x, %y, !fpmath !1", "", "div.rn.f32"},
		{"fdiv float 1.0, %y", "", "rcp.rn.f32"},
		{"fdiv fast float 1.0, %y", flush, "rcp.approx.ftz.f32"},
		{"call float @llvm.sqrt.f32(float %x)", "", "sqrt.rn.f32"},
		{"call afn float @llvm.sqrt.f32(float %x)", "", "sqrt.approx.f32"},
		{"call float @llvm.fmuladd.f32(float %x, float %y, float %x)", "", "fma.rn.f32"},
		{"call float @llvm.minnum.f32(float %x, float %y)", "", "min.f32"},
		{"call float @llvm.maximum.f32(float %x, float %y)", "", "max.NaN.f32"},
		{"load float, ptr addrspace(1) %p, !invariant.load !{}", "", "ld.global.nc"},
		{"load volatile float, ptr addrspace(1) %p", "", "ld.volatile.global"},
	} {
		source := "define float @f(float %x, float %y, ptr addrspace(1) %p) " + test.attributes +
			" {\n%z = " + test.instruction + "\nret float %z\n}" + declarations
		if code, err := compile(t, source, optionsFor(t, "sm_90")); !strings.Contains(string(code), "\t"+test.want) {
			t.Errorf("%s %s: want %s, got the error %v and:\n%s", test.instruction, test.attributes, test.want, err, code)
		}
	}
}

func TestLaunchBoundsBecomeDirectives(t *testing.T) {
	for attributes, want := range map[string]string{
		`"nvvm.maxntid"="128,2"`:   ".maxntid 128, 2, 1",
		`"nvvm.reqntid"="32"`:      ".reqntid 32, 1, 1",
		`"nvvm.minctasm"="3"`:      ".minnctapersm 3",
		`#0`:                       ".maxnreg 40",
		`!reqd_work_group_size !0`: ".reqntid 8, 4, 2",
	} {
		source := "define ptx_kernel void @k() " + attributes + ` { ret void }
			attributes #0 = { nounwind "nvvm.maxnreg"="40" }
			!0 = !{i32 8, i32 4, i32 2}`
		if code, err := compile(t, source, optionsFor(t, "sm_90")); !strings.Contains(string(code), want) {
			t.Errorf("%s: want %s, got the error %v and:\n%s", attributes, want, err, code)
		}
	}
}
