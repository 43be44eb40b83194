package ptx_test

import (
	"fmt"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/ptx/nvvm"
	"github.com/heddle-gpu/heddle/internal/ptx/ptxtest"
)

// An intrinsicCase is a call in which %id is the thread's number among 64, and %odd its lowest bit.
type intrinsicCase struct {
	call string
	want func(id uint64) uint64 // the bits of the result; nil if any will do
}

func always(bits uint64) func(uint64) uint64 { return func(uint64) uint64 { return bits } }

func single(x float32) func(uint64) uint64 { return always(uint64(math.Float32bits(x))) }

func double(x float64) func(uint64) uint64 { return always(math.Float64bits(x)) }

// byWarp gives a result for each of the two warps.
func byWarp(first, second uint64) func(uint64) uint64 {
	return func(id uint64) uint64 { return []uint64{first, second}[id/32] }
}

func ownBit(id uint64) uint64 { return 1 << (id % 32) }

var intrinsicCases = []intrinsicCase{
	{"i32 shfl.sync.idx.i32(i32 -1, i32 %id, i32 5, i32 31)", byWarp(5, 37)},
	{"i32 shfl.sync.bfly.i32(i32 -1, i32 %id, i32 3, i32 31)", func(id uint64) uint64 { return id ^ 3 }},
	{"i32 shfl.sync.up.i32(i32 -1, i32 %id, i32 1, i32 0)", func(id uint64) uint64 { return id - min(id%32, 1) }},
	{"i32 shfl.sync.down.i32(i32 -1, i32 %id, i32 1, i32 31)", func(id uint64) uint64 { return min(id+1, id|31) }},
	{"float shfl.sync.idx.f32(i32 -1, float 2.5, i32 %id, i32 31)", single(2.5)},
	{"{i32,i1} shfl.sync.up.i32p(i32 -1, i32 7, i32 1, i32 0)", func(id uint64) uint64 { return 7 | min(id%32, 1)<<32 }},
	{"i1 vote.all.sync(i32 -1, i1 %odd)", always(0)},
	{"i1 vote.any.sync(i32 -1, i1 %odd)", always(1)},
	{"i1 vote.uni.sync(i32 -1, i1 false)", always(1)},
	{"i32 vote.ballot.sync(i32 -1, i1 %odd)", always(0xAAAAAAAA)},
	{"i32 match.any.sync.i32(i32 -1, i32 %id)", ownBit},
	{"i32 match.any.sync.i64(i32 -1, i64 9)", always(math.MaxUint32)},
	{"i32 redux.sync.add(i32 %id, i32 -1)", byWarp(496, 1520)},
	{"i32 redux.sync.min(i32 %minus, i32 -1)", byWarp(1<<32-31, 1<<32-63)},
	{"i32 redux.sync.max(i32 %minus, i32 -1)", byWarp(0, 1<<32-32)},
	{"i32 redux.sync.umin(i32 %minus, i32 -1)", byWarp(0, 1<<32-63)},
	{"i32 redux.sync.umax(i32 %minus, i32 -1)", byWarp(1<<32-1, 1<<32-32)},
	{"i32 redux.sync.and(i32 %id, i32 -1)", byWarp(0, 32)},
	{"i32 redux.sync.or(i32 %id, i32 -1)", byWarp(31, 63)},
	{"i32 redux.sync.xor(i32 %id, i32 -1)", always(0)},
	{"i32 activemask()", always(math.MaxUint32)},

	{"void bar.warp.sync(i32 -1)", always(reached)},
	{"void barrier.cta.sync.aligned.all(i32 1)", always(reached)},
	{"void barrier.cta.sync.aligned.count(i32 1, i32 64)", always(reached)},
	{"void barrier.cta.sync.all(i32 1)", always(reached)},
	{"void barrier.cta.sync.count(i32 1, i32 64)", always(reached)},
	{"void barrier.cta.arrive.aligned.count(i32 1, i32 64)", always(reached)},
	{"i32 barrier.cta.red.popc.aligned.all(i32 1, i1 %odd)", always(32)},
	{"i1 barrier.cta.red.and.aligned.all(i32 1, i1 %odd)", always(0)},
	{"i1 barrier.cta.red.or.aligned.all(i32 1, i1 %odd)", always(1)},
	{"void membar.cta()", always(reached)},
	{"void membar.gl()", always(reached)},
	{"void membar.sys()", always(reached)},
	{"void nanosleep(i32 %id)", always(reached)},
	{"void exit()", always(0)},

	{"i32 mulhi.i(i32 -4, i32 5)", always(math.MaxUint32)},
	{"i32 mulhi.ui(i32 -4, i32 5)", always(4)},
	{"i64 mulhi.ll(i64 -4, i64 5)", always(math.MaxUint64)},
	{"i64 mulhi.ull(i64 -4, i64 5)", always(4)},
	{"i32 mul24.i(i32 16777215, i32 2)", always(1<<32 - 2)},
	{"i32 mul24.ui(i32 -1, i32 2)", always(1<<25 - 2)},
	{"i32 prmt(i32 u0x03020100, i32 u0x07060504, i32 u0x0741)", always(0x00070401)},
	{"i1 isspacep.global(ptr %p)", always(1)},
	{"i1 isspacep.shared(ptr %p)", always(0)},
	{"i1 isspacep.local(ptr %stack)", always(1)},
	{"i1 isspacep.const(ptr %p)", always(0)},

	{"i32 read.ptx.sreg.warpid()", byWarp(0, 1)},
	{"i32 read.ptx.sreg.nwarpid()", nil},
	{"i32 read.ptx.sreg.smid()", nil},
	{"i32 read.ptx.sreg.nsmid()", nil},
	{"i32 read.ptx.sreg.lanemask.eq()", ownBit},
	{"i32 read.ptx.sreg.lanemask.lt()", func(id uint64) uint64 { return ownBit(id) - 1 }},
	{"i32 read.ptx.sreg.lanemask.le()", func(id uint64) uint64 { return 2*ownBit(id) - 1 }},
	{"i32 read.ptx.sreg.lanemask.gt()", func(id uint64) uint64 { return 1<<32 - 2*ownBit(id) }},
	{"i32 read.ptx.sreg.lanemask.ge()", func(id uint64) uint64 { return 1<<32 - ownBit(id) }},
	{"i32 read.ptx.sreg.clock()", nil},
	{"i64 read.ptx.sreg.clock64()", nil},
	{"i64 read.ptx.sreg.globaltimer()", nil},

	{"float add.rp.f(float 16777216.0, float 1.0)", single(16777218)},
	{"double add.rm.d(double -9007199254740992.0, double -1.0)", double(-9007199254740994)},
	{"float mul.rn.ftz.f(float 0x36A0000000000000, float 2.0)", single(0)},
	{"float fma.rz.f(float 2.0, float 3.0, float 1.0)", single(7)},
	{"float div.rz.f(float 1.0, float 3.0)", always(0x3EAAAAAA)},
	{"float div.full(float 1.0, float 4.0)", single(0.25)},
	{"float div.approx.ftz.f(float 1.0, float 4.0)", single(0.25)},
	{"double rcp.rn.d(double 8.0)", double(0.125)},
	{"float rcp.approx.ftz.f(float 8.0)", single(0.125)},
	{"double sqrt.rn.d(double 9.0)", double(3)},
	{"float sqrt.approx.f(float 9.0)", single(3)},
	{"double rsqrt.approx.d(double 16.0)", double(0.25)},
	{"float ex2.approx.f32(float 3.0)", single(8)},
	{"float lg2.approx.f(float 8.0)", single(3)},
	{"float sin.approx.f(float 0.0)", single(0)},
	{"float cos.approx.ftz.f(float 0.0)", single(1)},
	{"float fmin.f(float 2.0, float 0x7FF8000000000000)", single(2)},
	{"double fmax.d(double 2.0, double 3.0)", double(3)},
	{"float fabs.f32(float -2.0)", single(2)},
	{"float saturate.f(float 3.0)", single(1)},
	{"i32 f2i.rm(float -2.5)", always(1<<32 - 3)},
	{"float ull2f.rp(i64 16777217)", single(16777218)},
	{"i32 f2tf32.rna(float 0x3FF0020000000000)", always(0x3F802000)},
	{"i16 f2h.rn(float 1.0)", always(0x3C00)},
	{"i32 ff2bf16x2.rn(float 1.0, float 2.0)", always(0x3F804000)},
	{"i32 idp2a.s.u(i32 u0xFFFF0002, i32 u0x04030201, i1 true, i32 100)", always(102)},
	{"i32 flo.u.i32(i32 16, i1 true)", always(27)},

	// These are retired from LLVM, or only NVIDIA's tools know them.
	{"{i32,i1} shfl.sync.i32(i32 -1, i32 2, i32 %id, i32 1, i32 31)", func(id uint64) uint64 {
		return min(id+1, id|31) | min(31-id%32, 1)<<32
	}},
	{"i32 shfl.bfly.i32(i32 %id, i32 3, i32 31)", func(id uint64) uint64 { return id ^ 3 }},
	{"i32 vote.ballot(i1 %odd)", always(0xAAAAAAAA)},
	{"i32 barrier0.popc(i32 %id)", always(63)},
	{"i32 barrier0.and(i32 %id)", always(0)},
	{"i32 barrier0.or(i32 %id)", always(1)},
	{"i32 abs.i(i32 %minus)", func(id uint64) uint64 { return id }},
	{"i32 max.ui(i32 -1, i32 %id)", always(math.MaxUint32)},
	{"i32 clz.ll(i64 1)", always(63)},
	{"i32 rotate.b32(i32 u0x80000001, i32 1)", always(3)},
	{"i64 rotate.right.b64(i64 3, i32 1)", always(1<<63 | 1)},
	{"i64 swap.lo.hi.b64(i64 3)", always(3 << 32)},
	{"float h2f(i16 u0x4000)", single(2)},
	{"i32 bitcast.f2i(float 2.0)", single(2)},
}

// reached is what a thread stores after a call that has no result.
const reached = 77

// intrinsicKernel stores the result of the call on its seventh line in the thread's word.
func intrinsicKernel(call string) string {
	result, rest, _ := strings.Cut(call, " ")
	name, args, _ := strings.Cut(rest, "(")
	types := regexp.MustCompile(` [^ ,]+([,)])`).ReplaceAllString(args, "$1")
	use := fmt.Sprintf("%%r = call %s @llvm.nvvm.%s\nstore %[1]s %%r, ptr %%own", result, rest)
	if result == "void" {
		use = fmt.Sprintf("call void @llvm.nvvm.%s\nstore i32 %d, ptr %%own", rest, reached)
	}
	return fmt.Sprintf(`define ptx_kernel void @k(ptr %%p) {
%%stack = alloca i32
%%id = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
%%odd = trunc i32 %%id to i1
%%minus = sub i32 0, %%id
%%own = getelementptr i64, ptr %%p, i32 %%id
%s
ret void
}
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare %s @llvm.nvvm.%s(%s
`, use, result, name, types)
}

func TestIntrinsicsGiveTheirValues(t *testing.T) {
	t.Parallel()
	const target, threads = "sm_80", 64
	var all []byte
	for i, c := range intrinsicCases {
		code := mustTranslate(t, parseLLVM(t, intrinsicKernel(c.call)), target)
		device, module := load(t, target, code)
		for id, got := range runWords(t, device, module, threads, make([]uint64, threads)) {
			if c.want != nil && got != c.want(uint64(id)) {
				t.Errorf("%s in thread %d: got %#x, want %#x", c.call, id, got, c.want(uint64(id)))
				break
			}
		}
		all = join(all, []byte(strings.Replace(string(code), " k(", fmt.Sprintf(" k%d(", i), 1)))
	}
	assemble(t, all)
}

// wrapper returns a function that passes its parameters to an intrinsic, and returns the results.
func wrapper(number int, in *nvvm.Intrinsic) string {
	var results, types, params, args []string
	for _, kind := range in.Results {
		results = append(results, kind.String())
	}
	for i, kind := range in.Params {
		types, args = append(types, kind.String()), append(args, fmt.Sprintf("%s %%a%d", kind, i))
		if params = append(params, args[i]); kind == nvvm.Immediate {
			args[i] = fmt.Sprint("i32 ", immediateFor(in.Name))
		}
	}
	result, named, returned := strings.Join(results, ", "), "%r = ", " %r"
	if len(results) == 0 {
		result, named, returned = "void", "", ""
	} else if len(results) > 1 {
		result = "{" + result + "}"
	}
	return fmt.Sprintf("define %[1]s @f%[2]d(%[3]s) {\n%[4]scall %[1]s @llvm.nvvm.%[5]s(%[6]s)\nret %[1]s%[7]s\n}\n"+
		"declare %[1]s @llvm.nvvm.%[5]s(%[8]s)\n",
		result, number, strings.Join(params, ", "), named, in.Name, strings.Join(args, ", "), returned, strings.Join(types, ", "))
}

func immediateFor(name string) int {
	if regexp.MustCompile(`^(setmaxnreg|applypriority|discard|fence)`).MatchString(name) {
		return 128
	}
	return 1
}

func allIntrinsics() (all []*nvvm.Intrinsic) {
	for _, family := range nvvm.Families {
		for i := range family.Rows {
			all = slices.AppendSeq(all, family.Rows[i].Intrinsics())
		}
	}
	return all
}

// wrappersByPlatform makes a module for each target and version that some intrinsics need.
func wrappersByPlatform(keep func(*nvvm.Intrinsic) bool) map[string]string {
	texts := map[string][]byte{}
	for i, in := range allIntrinsics() {
		for _, target := range in.Targets {
			if platform := target.Name + " " + max(in.PTX, target.PTX).String(); keep(in) {
				texts[platform] = append(texts[platform], wrapper(i, in)...)
			}
		}
	}
	modules := map[string]string{}
	for platform, text := range texts {
		modules[platform] = string(text)
	}
	return modules
}

func TestPtxasAcceptsEveryIntrinsicAtItsTargetAndVersion(t *testing.T) {
	t.Parallel()
	for platform, text := range wrappersByPlatform(func(*nvvm.Intrinsic) bool { return true }) {
		target, _, _ := strings.Cut(platform, " ")
		if complaints := ptxtest.Check(t, mustTranslate(t, parseLLVM(t, text), target)); complaints != "" {
			t.Errorf("%s:\n%s", platform, complaints)
		}
	}
}

func TestEmulatorLoadsEveryIntrinsic(t *testing.T) {
	t.Parallel()
	for platform, text := range wrappersByPlatform(func(in *nvvm.Intrinsic) bool { return in.IsEmulated() }) {
		target, _, _ := strings.Cut(platform, " ")
		load(t, target, mustTranslate(t, parseLLVM(t, text), target))
	}
}

func TestEachNameFindsItsOwnRow(t *testing.T) {
	for _, in := range allIntrinsics() {
		if found := nvvm.Find("llvm.nvvm." + in.Name + ".p3"); !reflect.DeepEqual(found, in) {
			t.Errorf("got %+v, want %+v", found, in)
		}
	}
}

func TestUnavailableIntrinsicsAreErrors(t *testing.T) {
	for call, want := range map[string]string{
		"i32 redux.sync.add(i32 %id, i32 -1)":         "redux.sync.add needs sm_80, so it is not supported for sm_60",
		"void nanosleep(i32 %id)":                     "nanosleep needs sm_70",
		"i32 match.any.sync.i32(i32 -1, i32 %id)":     "match.any.sync.i32 needs sm_70",
		"i32 no.such.thing()":                         "the intrinsic llvm.nvvm.no.such.thing is not supported for sm_60",
		"double add.rn.ftz.d(double 1.0, double 1.0)": "the intrinsic llvm.nvvm.add.rn.ftz.d is not supported",
		"i32 mulhi.i(i32 1)":                          "the call has the wrong types for llvm.nvvm.mulhi.i",
		"i32 mulhi.i(i64 1, i64 2)":                   "the call has the wrong types",
		"i32 mulhi.i(float 1.0, i32 2)":               "the call has the wrong types",
		"i1 isspacep.global(i64 1)":                   "the call has the wrong types",
		"void barrier.cta.sync.all(i32 16)":           "there is no barrier 16",
		"void barrier.cta.sync.count(i32 1, i32 33)":  "a barrier cannot wait for 33 threads",
	} {
		_, err := translate(t, parseLLVM(t, intrinsicKernel(call)), "sm_60")
		if err == nil || !strings.HasPrefix(err.Error(), "test.ll:7:") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", call, err, want)
		}
	}
}
