package gcn_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	emulator "github.com/heddle-gpu/heddle/internal/emu/gcn"
	"github.com/heddle-gpu/heddle/internal/front/llvm"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/testenv"
)

var chipLetters = map[string]string{
	"tahiti": "t", "gfx900": "v", "gfx90a": "a", "gfx942": "3", "gfx950": "4", "gfx1030": "n", "gfx1100": "r", "gfx1200": "s",
}

// A thread has room for four operands and a result, and a block has 64 threads.
const (
	operandBytes = 128
	laneBytes    = 5 * operandBytes
	lanes        = 64
)

const llvmHeader = `target triple = "amdgcn-amd-amdhsa"
declare void @llvm.amdgcn.s.barrier()
@lds = internal addrspace(3) global [1024 x i8] poison, align 16
declare i32 @llvm.amdgcn.workitem.id.x()
declare ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1), i16, i64, i32)
`

// llvmKernel wraps a body. The bytes after those of the lanes hold a resource's buffer, and an image of
// two rows of 64 texels with four normalized bytes each.
func llvmKernel(name, target, body string) string {
	const rawAccess, rowTexels, linearTiling, identity, image2D = 3 << 28, 64, 8, 0xfac, 9 << 28
	t, _ := chip.Parse(target)
	flags, format, size, kind := 0x27000, 10<<20, rowTexels-1|1<<14, image2D|identity
	pitch := (rowTexels - 1) << 13
	switch t.Generation {
	case chip.GFX6:
		kind |= linearTiling << 20
	case chip.GFX10, chip.GFX11, chip.GFX12:
		format = map[chip.Generation]int{chip.GFX10: 56 << 20, chip.GFX11: 42 << 20, chip.GFX12: 42 << 17}[t.Generation] | 3<<30
		flags, size, pitch = rawAccess|0x16000, (rowTexels-1)>>2|1<<14, 0
	}
	return fmt.Sprintf(`define amdgpu_kernel void @%s(ptr addrspace(1) %%p) "amdgpu-flat-work-group-size"="1,64" {
  %%id = call i32 @llvm.amdgcn.workitem.id.x()
  %%global = getelementptr [%d x i8], ptr addrspace(1) %%p, i32 %%id
  %%offset = shl i32 %%id, 3
  %%further = add i32 %%offset, 40
  %%shared = getelementptr i8, ptr addrspace(3) @lds, i32 %%offset
  %%rest = getelementptr i8, ptr addrspace(1) %%p, i32 %d
  %%buffer = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %%rest, i16 0, i64 256, i32 %[4]d)
  %%own = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %%global, i16 0, i64 16, i32 %[4]d)
  %%wide = ptrtoint ptr addrspace(8) %%buffer to i128
  %%words = bitcast i128 %%wide to <4 x i32>
  %%address = ptrtoint ptr addrspace(1) %%rest to i64
  %%base = lshr i64 %%address, 8
  %%first = or i64 %%base, %d
  %%longs = insertelement <4 x i64> <i64 0, i64 %d, i64 %d, i64 0>, i64 %%first, i32 0
  %%image = bitcast <4 x i64> %%longs to <8 x i32>
  %%sampler = bitcast <4 x i32> <i32 8, i32 0, i32 5242880, i32 0> to <4 x i32>
%s
  ret void
}
`, name, laneBytes, lanes*laneBytes, flags, int64(format)<<32, int64(kind)<<32|int64(size), pitch, body)
}

var namedOperands = strings.NewReplacer(
	"%buffer", "ptr addrspace(8) %buffer", "%own", "ptr addrspace(8) %own", "%words", "<4 x i32> %words",
	"%shared", "ptr addrspace(3) %shared", "%global", "ptr addrspace(1) %global",
	"%image", "<8 x i32> %image", "%sampler", "<4 x i32> %sampler",
)

var (
	callPattern    = regexp.MustCompile(`^(\S+) +(.+?) ([\w.]+)\((.*)\)$`)
	operandPattern = regexp.MustCompile(`^(uniform )?(<.*>|ptr addrspace\(\d\)|\w+) ?(.*)$`)
)

// callBody makes a call on operands from memory, and stores its result and what the LDS then holds.
func callBody(result, name, operands string) (body, declaration string) {
	var types, args []string
	body = "  %before = load i64, ptr addrspace(1) %global\n  store i64 %before, ptr addrspace(3) %shared\n" +
		"  fence syncscope(\"workgroup\") acq_rel\n  call void @llvm.amdgcn.s.barrier()\n  fence syncscope(\"workgroup\") acq_rel\n"
	for i, operand := range strings.Split(namedOperands.Replace(operands), ", ") {
		parts := operandPattern.FindStringSubmatch(operand)
		typ, value, from := parts[2], parts[3], "%global"
		if parts[1] != "" {
			from = "%p"
		}
		if value == "" {
			value = fmt.Sprintf("%%x%d", i)
			body += fmt.Sprintf("  %%p%d = getelementptr i8, ptr addrspace(1) %s, i32 %d\n", i, from, i%4*operandBytes+i/4*8)
			if typ == "i1" {
				body += fmt.Sprintf("  %%b%d = load i8, ptr addrspace(1) %%p%[1]d\n  %s = trunc i8 %%b%[1]d to i1\n", i, value)
			} else {
				body += fmt.Sprintf("  %s = load %s, ptr addrspace(1) %%p%d, align 4\n", value, typ, i)
			}
		}
		types, args = append(types, typ), append(args, typ+" "+value)
	}
	call := fmt.Sprintf("call %s @llvm.amdgcn.%s(%s)\n", result, name, strings.Join(args, ", "))
	body += fmt.Sprintf("  %%out = getelementptr i8, ptr addrspace(1) %%global, i32 %d\n", laneBytes-operandBytes)
	if result == "void" {
		body += "  " + call + "  fence syncscope(\"workgroup\") acq_rel\n  call void @llvm.amdgcn.s.barrier()\n" +
			"  fence syncscope(\"workgroup\") acq_rel\n  %r = load i64, ptr addrspace(3) %shared\n  store i64 %r, ptr addrspace(1) %out"
	} else {
		body += "  %r = " + call + "  store " + result + " %r, ptr addrspace(1) %out, align 4"
	}
	return body, fmt.Sprintf("declare %s @llvm.amdgcn.%s(%s)\n", result, name, strings.Join(types, ", "))
}

// intrinsicModule returns a kernel k0, k1 and so on for each call that testdata/intrinsics.txt lists for a chip.
func intrinsicModule(t *testing.T, target string) (text string, calls []string) {
	t.Helper()
	list, err := os.ReadFile("testdata/intrinsics.txt")
	check(t, err)
	text = llvmHeader
	for line := range strings.Lines(string(list)) {
		parts := callPattern.FindStringSubmatch(strings.TrimSpace(line))
		if line[0] == '#' || !strings.Contains(parts[1], chipLetters[target]) {
			continue
		}
		body, declaration := callBody(parts[2], parts[3], parts[4])
		if text += llvmKernel(fmt.Sprint("k", len(calls)), target, body); !strings.Contains(text, declaration) {
			text += declaration
		}
		calls = append(calls, parts[0])
	}
	return text, calls
}

func readLLVM(t *testing.T, text string) *ir.Module {
	t.Helper()
	m, err := llvm.Read(llvm.Input{File: "test.ll", Data: text}, llvm.Options{})
	check(t, err)
	return m
}

// smallWords returns the memory of a launch. As floats of any width, its words are finite.
func smallWords() []uint32 {
	const rest = 128
	r, words := rand.New(rand.NewPCG(1, 2)), make([]uint32, lanes*laneBytes/4+rest)
	for i := range words {
		words[i] = r.Uint32() & 0xbfbfbfbf
	}
	return words
}

func loadFromLLC(t *testing.T, text, target string) loaded {
	t.Helper()
	relocatable := testenv.Run(t, text, "llc-22", "-O1", "-mcpu="+target, "-filetype=obj")
	code := testenv.RunOnFile(t, relocatable, "ld.lld-22", "-shared", "-o", "-")
	device, err := emulator.Open(target)
	check(t, err)
	module, err := device.Load("llc.co", code)
	check(t, err)
	return loaded{device, module}
}

// The emulator must find no fault in llc's code or in ours, and the two must leave the same memory.
func TestIntrinsicsAgainstLLC(t *testing.T) {
	for target := range chipLetters {
		t.Run(target, func(t *testing.T) {
			t.Parallel()
			text, calls := intrinsicModule(t, target)
			ours := load(t, readLLVM(t, text), target, true)
			theirs := loadFromLLC(t, text, target)
			for i, call := range calls {
				want, err := theirs.runKernel(t, fmt.Sprint("k", i), lanes, smallWords())
				if err != nil {
					t.Errorf("%s: llc's code: %v", call, err)
					continue
				}
				got, err := ours.runKernel(t, fmt.Sprint("k", i), lanes, smallWords())
				if err == nil {
					err = compareWords(got, want)
				}
				if err != nil {
					t.Errorf("%s: %v", call, err)
				}
			}
		})
	}
}

// runCall makes one call, as a line of testdata/intrinsics.txt has it, and returns the words that each lane gets.
func runCall(t *testing.T, target, result, name, operands string, words []uint32) (results [lanes][]uint32) {
	t.Helper()
	body, declaration := callBody(result, name, operands)
	text := llvmHeader + declaration + llvmKernel("k", target, body)
	words, err := load(t, readLLVM(t, text), target, true).run(t, lanes, words)
	check(t, err)
	for lane := range results {
		results[lane] = words[((lane+1)*laneBytes-operandBytes)/4:]
	}
	return results
}

// The layouts are those that AMD's matrix instruction calculator prints.
func TestMatrixProducts(t *testing.T) {
	const size = 16
	left := func(i, k int) int { return (3*i+k*k)%7 - 3 }
	right := func(k, j int) int { return (5*k+j*j)%9 - 4 }
	for _, c := range []struct {
		target, sum, name, operands string
		terms, sums                 int // in each lane
		term, row                   func(group, item int) int
	}{
		{
			"gfx942", "<4 x float>", "mfma.f32.16x16x16bf16.1k", "<4 x i16>, <4 x i16>, <4 x float>, i32 0, i32 0, i32 0", 4, 4,
			func(group, item int) int { return 4*group + item }, func(group, item int) int { return 4*group + item },
		},
		{
			"gfx908", "<4 x float>", "mfma.f32.16x16x8bf16", "<2 x i16>, <2 x i16>, <4 x float>, i32 0, i32 0, i32 0", 2, 4,
			func(group, item int) int { return 2*group + item }, func(group, item int) int { return 4*group + item },
		},
		{
			"gfx1100", "<8 x float>", "wmma.f32.16x16x16.bf16", "<16 x i16>, <16 x i16>, <8 x float>", 16, 8,
			func(_, item int) int { return item }, func(group, item int) int { return 2*item + group%2 },
		},
		{
			"gfx1200", "<8 x float>", "wmma.f32.16x16x16.bf16", "<8 x i16>, <8 x i16>, <8 x float>", 8, 8,
			func(group, item int) int { return item/4*8 + group%2*4 + item%4 }, func(group, item int) int { return group%2*8 + item },
		},
	} {
		words := make([]uint32, len(smallWords()))
		for lane := range lanes {
			own, line := words[lane*laneBytes/4:], lane%size
			for item := range c.terms {
				k := c.term(lane/size, item)
				own[item/2] |= math.Float32bits(float32(left(line, k))) >> (16 - item%2*16)
				own[operandBytes/4+item/2] |= math.Float32bits(float32(right(k, line))) >> (16 - item%2*16)
			}
			for item := range c.sums {
				own[2*operandBytes/4+item] = math.Float32bits(float32(100 * c.row(lane/size, item)))
			}
		}
		for lane, got := range runCall(t, c.target, c.sum, c.name, c.operands, words) {
			for item := range c.sums {
				i := c.row(lane/size, item)
				want := 100 * i
				for k := range min(size, c.terms*lanes/size) {
					want += left(i, k) * right(k, lane%size)
				}
				if got := math.Float32frombits(got[item]); got != float32(want) {
					t.Fatalf("%s: element %d, %d is %v, not %d", c.target, i, lane%size, got, want)
				}
			}
		}
	}
}

// The sampler wraps along x, mirrors along y, and blends.
func TestSampling(t *testing.T) {
	for _, target := range []string{"tahiti", "gfx900", "gfx1030", "gfx1100", "gfx1200"} {
		words := make([]uint32, len(smallWords()))
		for lane := range lanes {
			words[(lane*laneBytes+operandBytes)/4] = math.Float32bits(float32(lane) / lanes) // between two texels
			words[lanes*laneBytes/4+lane], words[lanes*laneBytes/4+lanes+lane] = uint32(lane), uint32(2*lane)
		}
		operands := "i32 1, float, float 1.25, %image, %sampler, i1 false, i32 0, i32 0"
		for lane, got := range runCall(t, target, "float", "image.sample.2d.f32.f32", operands, words) {
			if got, want := math.Float32frombits(got[0])*255, float64(lane+(lane+lanes-1)%lanes); math.Abs(float64(got)-want) > 1e-3 {
				t.Fatalf("%s: lane %d has %v of 255, not %v", target, lane, got, want)
			}
		}
	}
}

func TestRefusedIntrinsics(t *testing.T) {
	for _, c := range []struct{ target, result, name, operands, want string }{
		{"gfx1100", "<4 x float>", "mfma.f32.16x16x4f32", "float, float, <4 x float>, i32 0, i32 0, i32 0", "is not supported for gfx1100"},
		{"gfx1100", "<8 x float>", "wmma.f32.16x16x16.f16", "<8 x half>, <8 x half>, <8 x float>", "is not supported for gfx1100"},
		{"gfx1100", "i32", "mov.dpp.i32", "i32, i32 322, i32 15, i32 15, i1 true", "cannot permute"},
		{"gfx942", "i32", "ds.swizzle", "i32, i32", "is not supported"},
		{"gfx942", "i32", "readlane", "i32", "is not supported"},
		{"gfx942", "<8 x float>", "raw.ptr.buffer.load", "%buffer, i32, i32 0, i32 0", "is not supported"},
		{"gfx942", "float", "image.load.1d.f32.i32", "i32 1, i32, %image, i32 0, i32 0", "is not supported for gfx942"},
		{"gfx1100", "float", "image.load.2d.f32.i32", "i32 1, i32, %image, i32 0, i32 0", "wrong number of registers"},
	} {
		body, declaration := callBody(c.result, c.name, c.operands)
		text := llvmHeader + declaration + llvmKernel("k", c.target, body)
		_, err := translate(t, readLLVM(t, text), c.target, true)
		if err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), c.name) {
			t.Errorf("%s on %s: got %v, want %q", c.name, c.target, err, c.want)
		}
	}
}
