package ptx_test

import (
	"encoding/binary"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/compile"
	"github.com/heddle-gpu/heddle/internal/driver"
	emulator "github.com/heddle-gpu/heddle/internal/emu/ptx"
	"github.com/heddle-gpu/heddle/internal/front/llvm"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ir/irtest"
	"github.com/heddle-gpu/heddle/internal/ir/irtext"
	"github.com/heddle-gpu/heddle/internal/launch"
	"github.com/heddle-gpu/heddle/internal/ptx/isa"
	"github.com/heddle-gpu/heddle/internal/ptx/ptxtest"
)

// targetClasses has a target from each step at which the back end gains instructions.
var targetClasses = []string{"sm_50", "sm_53", "sm_60", "sm_70", "sm_80", "sm_90", "sm_120a"}

// translate runs only the steps that the target needs, so that the back end gets the IR as written.
func translate(t *testing.T, m *ir.Module, target string) ([]byte, error) {
	return compile.Module(t.Context(), m, compile.Options{Target: isa.FindTarget(target), NoOptimize: true, Verify: true})
}

func mustTranslate(t *testing.T, m *ir.Module, target string) []byte {
	t.Helper()
	code, err := translate(t, m, target)
	check(t, err)
	return code
}

func parseIR(t *testing.T, text string) *ir.Module {
	t.Helper()
	m, err := irtext.Parse("test.ir", []byte(text))
	check(t, err)
	return m
}

func parseLLVM(t *testing.T, text string) *ir.Module {
	t.Helper()
	m, err := llvm.Read(llvm.Input{File: "test.ll", Data: text}, llvm.Options{Triple: "nvptx64"})
	check(t, err)
	return m
}

func load(t *testing.T, target string, code []byte) (driver.Device, driver.Module) {
	t.Helper()
	device, err := emulator.Open(target)
	check(t, err)
	module, err := device.Load("test.ptx", code)
	check(t, err)
	return device, module
}

// runWords launches one block of the kernel k on a buffer, and returns what that then holds.
func runWords(t *testing.T, device driver.Device, module driver.Module, threads int, words []uint64) []uint64 {
	t.Helper()
	kernel, err := launch.Find(module, "k")
	check(t, err)
	data, err := binary.Append(nil, binary.LittleEndian, words)
	check(t, err)
	result, err := launch.Run(t.Context(), device, kernel, launch.Request{
		Grid: driver.Dim{1, 1, 1}, Block: driver.Dim{threads, 1, 1},
		Args: []launch.Arg{{Kind: launch.Buffer, Size: len(data), Data: data, Output: true}},
	})
	check(t, err)
	words = slices.Clone(words)
	_, err = binary.Decode(result.Outputs[0], binary.LittleEndian, words)
	check(t, err)
	return words
}

// assemble gives code to ptxas in a subtest, so that the rest of a test runs without it.
func assemble(t *testing.T, code []byte) {
	t.Helper()
	t.Run("ptxas", func(t *testing.T) { ptxtest.Assemble(t, code) })
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Each folder of golden files is named for its target.
func TestGoldenFiles(t *testing.T) {
	t.Parallel()
	folders, err := filepath.Glob("testdata/sm_*")
	check(t, err)
	for _, folder := range folders {
		target := filepath.Base(folder)
		t.Run(target, func(t *testing.T) {
			var codes [][]byte
			irtest.GoldenText(t, folder+"/*.ir", func(m *ir.Module) ([]byte, error) {
				code, err := translate(t, m, target)
				codes = append(codes, code)
				return code, err
			})
			for _, code := range codes {
				assemble(t, code)
			}
		})
	}
}

func TestWhatPTXCannotExpressIsAnError(t *testing.T) {
	kernel := func(body string) string { return "func @k(%p: global) kernel {\nentry:\n" + body + "\nreturn\n}" }
	for _, test := range []struct{ source, want string }{
		{"module arch=\"amdgcn\"", "1: the module is for amdgcn, but sm_50 needs nvptx64"},
		{"module arch=\"nvptx64\" global32", "1: 32-bit generic or global pointers are not supported"},
		{"func @k() -> i32 kernel {\nentry:\nreturn i32 1\n}", "1: a kernel cannot return a value"},
		{"func @k(%a: i8, %b: generic size=4090 align=8 byvalue) kernel {\nentry:\nreturn\n}", "1: the kernel's parameters take 4098 bytes"},
		{"func @\"a.b\"() kernel {\nentry:\nreturn\n}", `1: "a.b" is reserved or not a valid name`},
		{"func @inlined_at() kernel {\nentry:\nreturn\n}", `1: "inlined_at" is reserved`},
		{"var @a global size=8 align=8 [0: generic @a+0]", "1: an initializer that leads back to its own variable"},
		{"var @s shared size=8 align=8\nvar @a global size=8 align=8 [0: generic @s+0]", "2: the address of shared memory"},
		{"module constant32\nvar @c constant32 size=4 align=4\nvar @a global size=4 align=4 [0: constant32 @c+0]", "3: a 32-bit address"},
		{"var @a local size=8 align=8", "1: a variable in local memory"},
		{"var @a constant size=65540 align=4 imported", "1: a does not fit in the 65536 bytes of constant memory"},
		{"var @s shared size=49156 align=4\n" + kernel("store @s, i32 1"), "2: the kernel k has 49156 bytes of static shared memory"},
		{kernel("%a = alloca local i32 4 #4"), "3: alloca.u64 needs sm_52, so it is not supported for sm_50"},
		{kernel("%x = sin f32 undef\nstore %p, %x"), "3: a logarithm, sine or cosine is not supported without the afn flag"},
		{kernel("%x = exp2 f64 undef\nstore %p, %x"), "3: exp2 on f64 is not supported for sm_50"},
		{kernel("%q = spacecast parameter %p\nstore %p, %q align=8"), "3: a cast between global and parameter memory"},
		{kernel("call @k(%p)"), "3: a call of the kernel k is not supported"},
	} {
		_, err := translate(t, parseIR(t, test.source), "sm_50")
		_, want, _ := strings.Cut(test.want, " ")
		line, _, _ := strings.Cut(test.want, ":")
		if err == nil || !strings.HasPrefix(err.Error(), "test.ir:"+line+":") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, test.want)
		}
	}
}
