package gcn_test

import (
	"math"
	"math/bits"
	"regexp"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/compile"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
)

func listing(t *testing.T, text, name string) []byte {
	t.Helper()
	target, err := chip.Parse(name)
	check(t, err)
	code, err := compile.Module(t.Context(), readLLVM(t, text), compile.Options{AMD: target, Verify: true, Assembly: true})
	check(t, err)
	return code
}

const idiomDeclarations = `
!0 = !{}
@table = internal addrspace(1) constant ptr addrspace(1) addrspacecast (ptr @twice to ptr addrspace(1))
define internal i32 @twice(i32 %x) {
  %r = add i32 %x, %x
  ret i32 %r
}
declare i32 @llvm.amdgcn.update.dpp.i32(i32, i32, i32, i32, i32, i1)
declare void @llvm.amdgcn.s.setreg(i32, i32)
declare float @llvm.experimental.constrained.fadd.f32(float, float, metadata, metadata)
declare ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
`

// An idiom is LLVM IR that makes an i32 %r of a lane's number %id and the same as a float, %x. Words 1 to 3 of
// the lane's memory start as %x, 2 * %x and 3 * %x.
type idiom struct {
	name, targets, body string
	shows               string // a pattern that the assembly must have
	want                func(lane uint32) uint32
}

func timesLane(factor, addend float32) func(uint32) uint32 {
	return func(lane uint32) uint32 { return math.Float32bits(factor*float32(lane) + addend) }
}

func floatSum(rest string) string {
	return "%q = getelementptr i8, ptr addrspace(1) %global, i32 8; %old = atomicrmw fadd ptr addrspace(1) %q, float %x " + rest +
		"; %r = load volatile i32, ptr addrspace(1) %q"
}

// bfloatSum adds 1 to the lower half of %x, which is 0, and %x to its upper half.
const bfloatSum = `%q = getelementptr i8, ptr addrspace(1) %global, i32 4; %h = fptrunc float %x to bfloat
	%v = insertelement <2 x bfloat> splat (bfloat 1.0), bfloat %h, i32 1
	%old = atomicrmw fadd ptr addrspace(1) %q, <2 x bfloat> %v syncscope("agent") seq_cst, align 4
	%r = load volatile i32, ptr addrspace(1) %q`

func summedBFloats(lane uint32) uint32 { return timesLane(2, 0)(lane) | math.Float32bits(1)>>16 }

var idioms = []idiom{
	{
		"bytes become halves", "gfx942 gfx1100",
		`%w = mul i32 %id, 19088743; %b = bitcast i32 %w to <4 x i8>
		%s = shufflevector <4 x i8> %b, <4 x i8> zeroinitializer, <4 x i32> <i32 4, i32 3, i32 4, i32 1>
		%h = bitcast <4 x i8> %s to <2 x half>; store <2 x half> %h, ptr addrspace(1) %global; %r = load volatile i32, ptr addrspace(1) %global`,
		"0x[45]0c030c", func(lane uint32) uint32 { return bits.RotateLeft32(lane*19088743, 16) & 0xff00ff00 },
	},
	{"a packed sum of bfloats", "gfx942 gfx950 gfx1200", bfloatSum, "global_atomic_pk_add_bf16", summedBFloats},
	{"a sum of bfloats in a loop", "tahiti gfx90a gfx1100", bfloatSum, "atomic_cmpswap", summedBFloats},
	{"a sum that the scope allows", "gfx942 gfx1200", floatSum(`syncscope("agent") seq_cst`), "global_atomic_add_f32", timesLane(3, 0)},
	{"a sum that may reach the host", "gfx942 gfx1100 gfx1200", floatSum("seq_cst"), "global_atomic_cmpswap", timesLane(3, 0)},
	{
		"a sum with promises", "gfx90a gfx1100", floatSum("seq_cst, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0"),
		"global_atomic_add_f32", timesLane(3, 0),
	},
	{
		"a sum that must keep subnormals", "gfx90a", floatSum("seq_cst, !amdgpu.no.fine.grained.memory !0"),
		"global_atomic_cmpswap", timesLane(3, 0),
	},
	{
		"a fat pointer ends with its buffer", "tahiti gfx942 gfx1200",
		`%f = addrspacecast ptr addrspace(8) %own to ptr addrspace(7); %q = getelementptr i32, ptr addrspace(7) %f, i32 %id
		%old = load i32, ptr addrspace(7) %q; %new = add i32 %old, 1; store i32 %new, ptr addrspace(7) %q
		%r = load volatile i32, ptr addrspace(7) %q`, "",
		func(lane uint32) uint32 {
			if lane >= 4 {
				return 0
			}
			return math.Float32bits(float32(lane*lane)) + 1
		},
	},
	{
		"a DPP move joins its user", "gfx900 gfx942 gfx1100",
		"%other = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %id, i32 177, i32 15, i32 15, i1 true); %r = add i32 %other, %id",
		"v_add(_nc)?_u32_dpp", func(lane uint32) uint32 { return lane ^ 1 + lane },
	},
	{
		"halves are loaded side by side", "gfx900 gfx1100",
		`%h = trunc i32 %id to i16; %n = xor i16 %h, -1; %q = getelementptr i8, ptr addrspace(3) %shared, i32 4
		store i16 %h, ptr addrspace(3) %shared; store i16 %n, ptr addrspace(3) %q; fence syncscope("workgroup") acq_rel
		%a = load i16, ptr addrspace(3) %shared; %b = load i16, ptr addrspace(3) %q
		%low = insertelement <2 x i16> poison, i16 %a, i32 0; %both = insertelement <2 x i16> %low, i16 %b, i32 1
		%r = bitcast <2 x i16> %both to i32`,
		"ds_(read|load)_u16_d16", func(lane uint32) uint32 { return lane | ^lane<<16 },
	},
	{
		"a fused product holds its literal", "gfx942 gfx1100",
		"%z = fmul float %x, 0.0; %s = call float @llvm.fma.f32(float %x, float %z, float 7.0)\n" +
			"%u = call float @llvm.fma.f32(float %x, float 5.0, float %s); %r = bitcast float %u to i32",
		"(?s)fmaak_f32.*(fmamk|fmac)_f32", timesLane(5, 7),
	},
	{
		"constrained sums stay between changes of the mode", "gfx900 gfx942 gfx1100",
		`%big = fadd float %x, 1.0; call void @llvm.amdgcn.s.setreg(i32 2049, i32 1)
		%s = call float @llvm.experimental.constrained.fadd.f32(float %big, float 0x3D70000000000000, ` +
			`metadata !"round.dynamic", metadata !"fpexcept.strict")
		call void @llvm.amdgcn.s.setreg(i32 2049, i32 0); %r = bitcast float %s to i32`,
		"", func(lane uint32) uint32 { return timesLane(1, 1)(lane) + 1 },
	},
	{
		"assembly takes a vector", "gfx900 gfx942",
		`%v = call <4 x i32> asm "global_load_dwordx4 $0, $1, off", "=v,v,~{memory}"(ptr addrspace(1) %global)
		%r = extractelement <4 x i32> %v, i32 3`, "", timesLane(3, 0),
	},
	{
		"a table holds a function as a global address", "gfx942",
		`%entry = load volatile ptr addrspace(1), ptr addrspace(1) @table; %f = addrspacecast ptr addrspace(1) %entry to ptr
		%r = call i32 %f(i32 %id)`, "", func(lane uint32) uint32 { return 2 * lane },
	},
	{
		"host calls are asked for", "gfx942",
		`%all = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr(); %q = getelementptr i8, ptr addrspace(4) %all, i32 80
		%r = load i32, ptr addrspace(4) %q`, "hidden_hostcall_buffer", func(uint32) uint32 { return 0 },
	},
}

func TestIdiomsOfFrontEnds(t *testing.T) {
	const laneWords = laneBytes / 4
	words := make([]uint32, len(smallWords()))
	for i := range lanes * 4 {
		words[i/4*laneWords+i%4] = math.Float32bits(float32(i / 4 * (i % 4)))
	}
	for _, c := range idioms {
		for target := range strings.FieldsSeq(c.targets) {
			t.Run(c.name+"/"+target, func(t *testing.T) {
				body := "%x = uitofp i32 %id to float\n" + strings.ReplaceAll(c.body, ";", "\n") + "\nstore i32 %r, ptr addrspace(1) %global"
				text := llvmHeader + idiomDeclarations + llvmKernel("k", target, body)
				if code := listing(t, text, target); !regexp.MustCompile(c.shows).Match(code) {
					t.Errorf("there is no %s in:\n%s", c.shows, code)
				}
				got, err := load(t, readLLVM(t, text), target, true).run(t, lanes, words)
				check(t, err)
				for lane := range uint32(lanes) {
					if got, want := got[lane*laneWords], c.want(lane); got != want {
						t.Fatalf("lane %d has %#x, not %#x", lane, got, want)
					}
				}
			})
		}
	}
}

func TestWavesPerUnitBoundRegisters(t *testing.T) {
	kernel := llvmHeader + llvmKernel("k", "gfx1030", `%v = load volatile <100 x i32>, ptr addrspace(1) %global
		store volatile <100 x i32> %v, ptr addrspace(1) %global`)
	for attribute, spills := range map[string]bool{"": false, `"amdgpu-waves-per-eu"="16"`: true} {
		code := listing(t, strings.Replace(kernel, `"1,64"`, `"1,64" `+attribute, 1), "gfx1030")
		if strings.Contains(string(code), "scratch_store") != spills {
			t.Errorf("with %q, spilling is not %v", attribute, spills)
		}
	}
}

// libclc reads the size of a block with R600's intrinsics, also from a function that is called.
func TestBlockSizeOnMesa(t *testing.T) {
	const text = `target triple = "amdgcn-mesa-mesa3d"
declare i32 @llvm.r600.read.local.size.x()
declare i32 @llvm.r600.read.local.size.z()
define internal i32 @width() noinline {
  %x = call i32 @llvm.r600.read.local.size.x()
  ret i32 %x
}
define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  %x = call i32 @width()
  %z = call i32 @llvm.r600.read.local.size.z()
  %sum = add i32 %x, %z
  store i32 %sum, ptr addrspace(1) %out
  ret void
}`
	got, err := load(t, readLLVM(t, text), "tahiti", true).run(t, lanes, smallWords())
	if check(t, err); got[0] != lanes+1 {
		t.Errorf("got %d, want %d", got[0], lanes+1)
	}
}

// The text of a function is only skimmed for such a variable, which must not land on the kernel's own.
func TestFunctionsFindTheirSharedVariables(t *testing.T) {
	const text = `target triple = "amdgcn-amd-amdhsa"
@common = internal addrspace(3) global i32 poison
@own = internal addrspace(3) global i32 poison
define internal void @set() noinline {
  store volatile i32 5, ptr addrspace(3) NAME
  ret void
}
define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  store volatile i32 70, ptr addrspace(3) @own
  call void @set()
  %x = load volatile i32, ptr addrspace(3) @own
  %y = load volatile i32, ptr addrspace(3) @common
  %sum = add i32 %x, %y
  store i32 %sum, ptr addrspace(1) %out
  ret void
}`
	for _, name := range []string{"@common", `@"\63ommon"`} {
		got, err := load(t, readLLVM(t, strings.Replace(text, "NAME", name, 1)), "gfx942", true).run(t, lanes, smallWords())
		if check(t, err); got[0] != 75 {
			t.Errorf("as %s: got %d, want 75", name, got[0])
		}
	}
}

func TestRequiredBlockSizeIsFolded(t *testing.T) {
	const text = `target triple = "amdgcn-amd-amdhsa"
declare ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
define amdgpu_kernel void @k(ptr addrspace(1) %out) !reqd_work_group_size !0 {
  %packet = call ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
  %px = getelementptr i8, ptr addrspace(4) %packet, i64 4
  %pz = getelementptr i8, ptr addrspace(4) %packet, i64 8
  %x = load i16, ptr addrspace(4) %px, align 4
  %z = load i16, ptr addrspace(4) %pz, align 4
  %difference = sub i16 %x, %z
  %r = zext i16 %difference to i32
  store i32 %r, ptr addrspace(1) %out
  ret void
}
!0 = !{i32 48, i32 1, i32 1}`
	if code := listing(t, text, "gfx942"); strings.Contains(string(code), "s_load_dword s") {
		t.Errorf("the packet is still read:\n%s", code)
	}
	got, err := load(t, readLLVM(t, text), "gfx942", true).run(t, 48, smallWords())
	if check(t, err); got[0] != 47 {
		t.Errorf("got %d, want 47", got[0])
	}
}
