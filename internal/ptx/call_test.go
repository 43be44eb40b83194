package ptx_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/compile"
	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/ir/interp"
	"github.com/heddle-gpu/heddle/internal/launch"
	"github.com/heddle-gpu/heddle/internal/ptx/isa"
	"github.com/heddle-gpu/heddle/internal/testenv"
)

// passedTypes are passed and returned in LLVM IR. A word before the type extends it, or passes it byval.
var passedTypes = []string{
	"i1", "zeroext i1", "signext i1", "i8", "zeroext i8", "signext i8", "signext i16", "zeroext i16", "i24", "i32", "i48", "i64", "i128",
	"half", "bfloat", "float", "double", "ptr", "ptr addrspace(1)",
	"<2 x i8>", "<3 x i8>", "<4 x i8>", "<16 x i8>", "<2 x i16>", "<3 x i16>", "<2 x half>", "<3 x half>", "<8 x half>",
	"<1 x i32>", "<3 x float>", "<4 x float>", "<5 x i32>", "<3 x i64>", "<16 x double>",
	"{i8, i32, i16}", "{i1, double}", "{half, [3 x i8], {float, ptr}}", "[3 x i16]", "<{i8, i32, i16, double, half}>", "{i8, <4 x float>}",
	"byval {i8, i8, i8}", "byval {i32, [5 x double]}", "byval <{i8, i64}>",
}

const slotBytes = 128 // holds any of them

// callingModules returns a kernel that passes each type from its buffer, and the functions that it
// calls. Those store their argument, and return another value that they load.
func callingModules(indirect bool) (caller, callee, declarations string) {
	caller = "define ptx_kernel void @k(ptr %p) {\n"
	for i, passed := range passedTypes {
		attr, typ := "", passed
		if first, rest, _ := strings.Cut(passed, " "); slices.Contains([]string{"zeroext", "signext", "byval"}, first) {
			attr, typ = first, rest
		}
		param, result, argument, received := typ+" "+attr, attr+" "+typ, "%xN", "%x"
		if attr == "byval" {
			param, result, argument, received = "ptr byval(TYPE)", typ, "%ptrN", "%copy"
		}
		prefix, target := "", "@fN"
		if indirect {
			prefix, target = "store volatile ptr @fN, ptr %tmpN\n%fN = load volatile ptr, ptr %tmpN\n", "%fN"
		}
		fill := func(text string) string {
			text = strings.NewReplacer("PARAM", param, "RESULT", result).Replace(text)
			return strings.NewReplacer("TYPE", typ, "N", fmt.Sprint(i), "SLOT", fmt.Sprint(slotBytes)).Replace(text)
		}
		caller += fill("%ptrN = getelementptr [3 x [SLOT x i8]], ptr %p, i32 N\n%otherN = getelementptr i8, ptr %ptrN, i32 SLOT\n" +
			"%tmpN = alloca ptr\n%xN = load TYPE, ptr %ptrN\n" + prefix +
			"%yN = call RESULT " + target + "(i8 1, PARAM " + argument + ", ptr %otherN)\nstore TYPE %yN, ptr %ptrN\n")
		body := "%third = getelementptr i8, ptr %other, i32 SLOT\n%y = load TYPE, ptr %third\n" +
			"store TYPE " + received + ", ptr %other\nret TYPE %y\n"
		if attr == "byval" {
			body = "%copy = load TYPE, ptr %x\nstore volatile i8 0, ptr %x\n" + body
		}
		callee += fill("define RESULT @fN(i8 %pad, PARAM %x, ptr %other) noinline {\n" + body + "}\n")
		declarations += fill("declare RESULT @fN(i8, PARAM, ptr)\n")
	}
	return caller + "ret void\n}\n", callee, declarations
}

// join appends one module's text to another's, whose declarations it may define.
func join(first, second []byte) []byte {
	if first == nil {
		return second
	}
	_, second, _ = bytes.Cut(second, []byte(".address_size 64"))
	return slices.Concat(bytes.ReplaceAll(first, []byte(".extern .func"), []byte(".visible .func")), second)
}

type compiler func(t *testing.T, source string) []byte

const callTarget = "sm_90"

func unoptimized(t *testing.T, source string) []byte {
	t.Helper()
	return mustTranslate(t, parseLLVM(t, source), callTarget)
}

func optimized(t *testing.T, source string) []byte {
	t.Helper()
	code, err := compile.Module(t.Context(), parseLLVM(t, source), compile.Options{Target: isa.FindTarget(callTarget), Verify: true})
	check(t, err)
	return code
}

func llc(t *testing.T, source string) []byte {
	t.Helper()
	return testenv.Run(t, source, "llc-22", "-mtriple=nvptx64-nvidia-cuda", "-mcpu="+callTarget)
}

// wantSameAsInterpreter runs the kernel k of both forms of a program on arbitrary words.
func wantSameAsInterpreter(t *testing.T, source string, code []byte, threads int, words []uint64, describe func(word int) string) {
	t.Helper()
	interpreter := new(interp.Device)
	original, err := interpreter.LoadModule(parseLLVM(t, source))
	check(t, err)
	want := runWords(t, interpreter, original, threads, words)
	device, module := load(t, callTarget, code)
	for i, got := range runWords(t, device, module, threads, words) {
		if got != want[i] {
			t.Errorf("%s: got %#x, want %#x", describe(i), got, want[i])
		}
	}
}

func TestCallsPassEveryTypeAsLLCDoes(t *testing.T) {
	t.Parallel()
	const slots, slotWords = 3, slotBytes / 8
	words, r := make([]uint64, len(passedTypes)*slots*slotWords), rand.New(rand.NewPCG(1, 1))
	for i := range words {
		words[i] = r.Uint64()
		if passed := passedTypes[i/slotWords/slots]; regexp.MustCompile(`i1\b`).MatchString(passed) {
			words[i] = words[i]&^0xFF | uint64(1-i/slotWords%slots%2) // any other byte is no i1
		}
	}
	describe := func(word int) string { return passedTypes[word/slotWords/slots] }
	for name, test := range map[string]struct {
		caller, callee compiler
		indirect       bool
	}{
		"ours":                {unoptimized, optimized, false},
		"ours indirectly":     {optimized, unoptimized, true},
		"to llc":              {optimized, llc, false},
		"to llc indirectly":   {unoptimized, llc, true},
		"from llc":            {llc, optimized, false},
		"from llc indirectly": {llc, unoptimized, true},
	} {
		t.Run(name, func(t *testing.T) {
			caller, callee, declarations := callingModules(test.indirect)
			code := join(test.caller(t, caller+declarations), test.callee(t, callee))
			wantSameAsInterpreter(t, caller+callee, code, 1, words, describe)
			assemble(t, code) // which compares each declaration with its definition
		})
	}
}

// Each program's kernel fills a word for each thread.
func TestPrograms(t *testing.T) {
	t.Parallel()
	const threads = 32
	for _, name := range []string{"recursion", "variables"} {
		source, err := os.ReadFile("testdata/" + name + ".ll")
		check(t, err)
		for _, build := range []compiler{unoptimized, optimized} {
			code := build(t, string(source))
			describe := func(word int) string { return fmt.Sprint(name, ", thread ", word) }
			wantSameAsInterpreter(t, string(source), code, threads, make([]uint64, threads), describe)
			assemble(t, code)
		}
	}
}

func TestGridConstantIsNotCopied(t *testing.T) {
	const kernel = `define ptx_kernel void @k(ptr %%out, ptr byval([2 x i64]) align 8 %s %%p) {
  %%second = getelementptr i64, ptr %%p, i32 1
  %%x = call i64 asm "ld.u64 $0, [$1];", "=l,l"(ptr %%second)
  %%y = load i64, ptr %%p
  %%sum = add i64 %%x, %%y
  store i64 %%sum, ptr %%out
  ret void
}
%s`
	annotation := "!nvvm.annotations = !{!0}\n!0 = !{ptr @k, !\"grid_constant\", !1}\n!1 = !{i32 2}"
	for _, text := range []string{fmt.Sprintf(kernel, `"nvvm.grid_constant"`, ""), fmt.Sprintf(kernel, "", annotation)} {
		for target, copies := range map[string]bool{"sm_60": true, "sm_90": false} {
			code, err := compile.Module(t.Context(), parseLLVM(t, text), compile.Options{Target: isa.FindTarget(target), Verify: true})
			check(t, err)
			device, module := load(t, target, code)
			result, err := launch.Run(t.Context(), device, module.Kernels()[0], launch.Request{
				Grid: driver.Dim{1, 1, 1}, Block: driver.Dim{1, 1, 1},
				Args: []launch.Arg{{Kind: launch.Buffer, Size: 8, Output: true}, {Kind: launch.Scalar, Size: 16, Data: []byte{0: 3, 8: 4, 15: 0}}},
			})
			check(t, err)
			if result.Outputs[0][0] != 7 || strings.Contains(string(code), ".local") != copies {
				t.Errorf("got %v from\n%s", result.Outputs[0], code)
			}
			assemble(t, code)
		}
	}
}

func TestClusterAttributesBecomeDirectives(t *testing.T) {
	const text = `define ptx_kernel void @a() "nvvm.cluster_dim"="2,1" { ret void }
define ptx_kernel void @b() "nvvm.maxclusterrank"="4" { ret void }`
	code := mustTranslate(t, parseLLVM(t, text), "sm_90")
	if !strings.Contains(string(code), ".explicitcluster\n.reqnctapercluster 2, 1, 1") ||
		!strings.Contains(string(code), ".maxclusterrank 4") {
		t.Errorf("got\n%s", code)
	}
	assemble(t, code)
}
