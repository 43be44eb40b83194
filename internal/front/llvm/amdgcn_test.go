package llvm_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/front/llvm"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ir/irtext"
)

const amdhsaTriple = `target triple = "amdgcn-amd-amdhsa"` + "\n"

// readForAMD returns the verified IR of a module, as text.
func readForAMD(source string) (string, error) {
	m, err := llvm.Read(llvm.Input{File: "t.ll", Data: amdhsaTriple + source}, llvm.Options{})
	if err != nil {
		return "", err
	}
	text, err := irtext.Print(m)
	if err == nil {
		_, err = irtext.Parse("t.ir", text)
	}
	return string(text), err
}

func TestAMDConstructs(t *testing.T) {
	got, err := readForAMD(`
@none = addrspace(1) global ptr addrspace(3) addrspacecast (ptr null to ptr addrspace(3))
declare i32 @llvm.amdgcn.workgroup.id.y()
declare i32 @llvm.amdgcn.wavefrontsize()
declare void @llvm.amdgcn.s.barrier()
declare ptr addrspace(4) @llvm.amdgcn.dispatch.ptr() speculatable memory(none)
declare void @plain(ptr addrspace(5) byref([3 x i32]))

define amdgpu_kernel void @k(ptr addrspace(4) byref([3 x i32]) %s, <2 x half> %h) "amdgpu-flat-work-group-size"="1,256" {
  %y = call i32 @llvm.amdgcn.workgroup.id.y()
  %w = call i32 @llvm.amdgcn.wavefrontsize()
  call void @llvm.amdgcn.s.barrier()
  %d = call ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
  %first = addrspacecast ptr addrspace(5) null to ptr
  %r = call {i32, <2 x half>} asm sideeffect "text", "=&s,={v32},0,v,~{vcc}"(i32 %y, <2 x half> %h)
  ret void
}`)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		`os="amdhsa"`, `data="ffffffff"`, "@plain(local32) imported", "constant size=12 align=4 byvalue", "maxthreads=256",
		"special block.y", "special warpsize", "\tbarrier #1\n", "intrinsic constant @llvm.amdgcn.dispatch.ptr()",
		"spacecast generic local32 0", `asm tuple "text" ["s" i32, "{v32}" f16x2] ["0" %`, `["vcc"]`, "lane f16",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("there is no %q in\n%s", want, got)
		}
	}
}

func TestRefusedAssembly(t *testing.T) {
	for call, want := range map[string]string{
		`<3 x i32> asm "", "=v"()`:      "an operand of type <3 x i32> is not supported",
		`i32 asm "", "=v,v"()`:          "1 outputs and 1 inputs, but the call has 1 and 0",
		`i32 asm "", "=v,1"(i32 0)`:     `the constraint "1" names no output`,
		`void asm "", "=*m"(ptr null)`:  `the constraint "=*m" is not supported`,
		`i32 asm "", "=v,v"(i96 12345)`: "an operand of type i96",
	} {
		_, err := readForAMD("define void @f() {\n call " + call + "\n ret void\n}")
		if err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), "t.ll:3:") {
			t.Errorf("%s: got %v, want %q on line 3", call, err, want)
		}
	}
}

// Without the split constant, exp is off by up to 64 ulp.
func TestChangeOfBaseIsAccurate(t *testing.T) {
	exp10 := func(x float64) float64 { return math.Pow(10, x) }
	for name, reference := range map[string]func(float64) float64{"exp": math.Exp, "exp10": exp10, "log": math.Log, "log10": math.Log10} {
		f := floatFunction(t, name)
		inputs := []float32{0, 1, 1e38, -1e38, float32(math.Inf(1)), float32(math.Inf(-1)), float32(math.NaN())}
		for x := float32(-110); x < 110; x += 0.0137 {
			inputs = append(inputs, x)
		}
		for _, x := range inputs {
			got, want := applyToFloat(f, x), float32(reference(float64(x)))
			ulps := int(math.Float32bits(got)) - int(math.Float32bits(want))
			if bothNaN := math.IsNaN(float64(got)) && math.IsNaN(float64(want)); !bothNaN && max(ulps, -ulps) > 1 {
				t.Fatalf("%s(%v) = %v, want %v", name, x, got, want)
			}
		}
	}
}

func floatFunction(t *testing.T, intrinsic string) *ir.Func {
	const source = `define float @f(float %%x) {
  %%y = call float @llvm.%[1]s.f32(float %%x)
  ret float %%y
}
declare float @llvm.%[1]s.f32(float)`
	m, err := llvm.Read(llvm.Input{File: "t.ll", Data: amdhsaTriple + fmt.Sprintf(source, intrinsic)}, llvm.Options{})
	if err != nil {
		t.Fatal(err)
	}
	f := new(ir.Func)
	if err := m.Loader().Load(0, f); err != nil {
		t.Fatal(err)
	}
	return f
}

// applyToFloat applies a function that has no branches.
func applyToFloat(f *ir.Func, x float32) float32 {
	var value func(v ir.Value) uint64
	value = func(v ir.Value) uint64 {
		in := &f.Insts[v]
		switch in.Op {
		case ir.OpParam:
			return uint64(math.Float32bits(x))
		case ir.OpConst:
			return in.Imm
		}
		var operands [3]uint64
		for i, arg := range f.Args(v) {
			operands[i] = value(arg)
		}
		return ir.Eval(in, f.Type(in.Args[0]), operands[0], operands[1], operands[2])
	}
	last := ir.Block(len(f.Blocks) - 1)
	return math.Float32frombits(uint32(value(f.Args(f.Terminator(last))[0])))
}

func TestOlderAMDIntrinsics(t *testing.T) {
	got, err := readForAMD(`
define i32 @f(i32 addrspace(1)* %p, float addrspace(3)* %q, i32 %x) {
  %a = call i32 @llvm.amdgcn.atomic.inc.i32.p1i32(i32 addrspace(1)* %p, i32 %x, i32 2, i32 0, i1 false)
  %b = call float @llvm.amdgcn.ds.fmax.f32(float addrspace(3)* %q, float 1.0, i32 0, i32 0, i1 true)
  %c = call i32 @llvm.read_register.i32(metadata !0)
  %d = call i32 @llvm.amdgcn.alignbit(i32 %a, i32 %c, i32 %x)
  ret i32 %d
}
!0 = !{!"exec_hi"}`)
	check(t, err)
	for _, want := range []string{
		"op=increment", "order=relaxed scope=device\n", "op=maxnum align=4 order=seqcst scope=device volatile",
		"ballot i64 true", "lshr i64 %5, 32", "funnelright i32 %3, %7, %2",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("there is no %q in\n%s", want, got)
		}
	}
}
