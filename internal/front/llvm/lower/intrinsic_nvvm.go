package lower

// NVVM's intrinsics that mean what the IR can say itself. The rest go to the back end by name.

import (
	"strings"

	"github.com/heddle-gpu/heddle/internal/ir"
)

func nvvmIntrinsic(stem string) Intrinsic {
	if register, ok := strings.CutPrefix(stem, "read.ptx.sreg."); ok {
		return specialIntrinsic(&specialRegisters, register)
	}
	if operation, ok := strings.CutPrefix(stem, "atomic."); ok && strings.Contains(operation, ".gen.") {
		return atomicIntrinsic(operation)
	}
	return findNamed(nvvmRows[:], stem)
}

var nvvmRows = [...]namedIntrinsic{
	{"ldg.global.i ldg.global.f ldg.global.p ldu.global.i ldu.global.f ldu.global.p",
		Intrinsic{shape: "?pw", lower: invariantLoad}},
	{"floor.f floor.d", Intrinsic{shape: "ff", lower: elementwise, op: ir.OpFloor}},
	{"ceil.f ceil.d", Intrinsic{shape: "ff", lower: elementwise, op: ir.OpCeil}},
	{"trunc.f trunc.d", Intrinsic{shape: "ff", lower: elementwise, op: ir.OpRoundZero}},
	{"round.f round.d", Intrinsic{shape: "ff", lower: elementwise, op: ir.OpRoundEven}},
	{"sqrt.f", Intrinsic{shape: "ff", lower: elementwise, op: ir.OpSqrt}},
	{"d2i.lo", Intrinsic{shape: "wf", lower: wordOfDouble}},
	{"d2i.hi", Intrinsic{shape: "wf", lower: wordOfDouble, imm: 1}},
	{"lohi.i2d", Intrinsic{shape: "sww", lower: doubleOfWords}},
	{"atomic.load.inc.32", Intrinsic{shape: "wpw", lower: scopedAtomic, imm: uint64(ir.AtomicIncrement)}},
	{"atomic.load.dec.32", Intrinsic{shape: "wpw", lower: scopedAtomic, imm: uint64(ir.AtomicDecrement)}},
	{"barrier0", Intrinsic{shape: "v", lower: plain, op: ir.OpBarrier}},
	{"barrier.cta.sync.aligned.all", Intrinsic{shape: "vw", lower: numberedBarrier}},
}

// approximateByName leaves to the back end a function that targets can only approximate.
func approximateByName(b *Builder, c *Call, _ *Intrinsic) Value {
	if c.Flags&ir.Approximate == 0 {
		b.Failf("%s is supported only for NVIDIA, and not without the afn flag; call a maths library instead", c.Callee.Name)
	}
	return b.callByName(c)
}

var specialRegisters = [ir.NumSpecials]string{
	"tid.x", "tid.y", "tid.z", "ctaid.x", "ctaid.y", "ctaid.z",
	"ntid.x", "ntid.y", "ntid.z", "nctaid.x", "nctaid.y", "nctaid.z", "laneid", "warpsize",
}

func specialIntrinsic(names *[ir.NumSpecials]string, register string) Intrinsic {
	for special, name := range names {
		if name == register && name != "" {
			return Intrinsic{shape: "w", lower: plain, op: ir.OpSpecial, imm: uint64(special)}
		}
	}
	return Intrinsic{}
}

// scopedAtomics have names such as atomic.add.gen.i.cta. As in llc, min and max are signed.
var scopedAtomics = [...]struct {
	stem string
	op   ir.AtomicOp
}{
	{"add.gen.i", ir.AtomicAdd},
	{"add.gen.f", ir.AtomicFAdd},
	{"exch.gen.i", ir.AtomicExchange},
	{"min.gen.i", ir.AtomicSMin},
	{"max.gen.i", ir.AtomicSMax},
	{"inc.gen.i", ir.AtomicIncrement},
	{"dec.gen.i", ir.AtomicDecrement},
	{"and.gen.i", ir.AtomicAnd},
	{"or.gen.i", ir.AtomicOr},
	{"xor.gen.i", ir.AtomicXor},
}

func atomicIntrinsic(name string) Intrinsic {
	scope := ir.SystemScope
	stem, ok := strings.CutSuffix(name, ".sys")
	if !ok {
		if stem, ok = strings.CutSuffix(name, ".cta"); !ok {
			return Intrinsic{}
		}
		scope = ir.BlockScope
	}
	if stem == "cas.gen.i" {
		return Intrinsic{shape: "npnn", lower: scopedExchange, scope: scope}
	}
	for _, row := range scopedAtomics {
		if row.stem == stem {
			return Intrinsic{shape: "sps", lower: scopedAtomic, imm: uint64(row.op), scope: scope}
		}
	}
	return Intrinsic{}
}

func scopedAtomic(b *Builder, c *Call, row *Intrinsic) Value {
	return b.AtomicRMW(ir.AtomicOp(row.imm), c.Args[0], c.Args[1], &Memory{Ordering: ir.Relaxed, Scope: row.scope})
}

func scopedExchange(b *Builder, c *Call, row *Intrinsic) Value {
	return b.CmpXchg(c.Args[0], c.Args[1], c.Args[2], &Memory{Ordering: ir.Relaxed, Scope: row.scope}).Member(0)
}

// invariantLoad reads global memory that nothing writes. The second argument is the alignment.
func invariantLoad(b *Builder, c *Call, _ *Intrinsic) Value {
	b.require(c.Result.Lane().IsScalar(), "the loaded value", c.Result)
	address := b.inSpace(b.Pointer(addrSpaces[ir.Global]), c.Args[0].Parts[0])
	return b.LoadValue(c.Result, address, &Memory{Align: int(min(b.immediate(c, 1), ir.MaxAlign)), Flags: ir.Invariant})
}

func wordOfDouble(b *Builder, c *Call, row *Intrinsic) Value {
	return b.reinterpreted(c.Args[0], b.Vector(2, b.I32)).Member(int(row.imm))
}

func doubleOfWords(b *Builder, c *Call, _ *Intrinsic) Value {
	return b.reinterpreted(b.eachLane(b.Vector(2, b.I32), func(i int) Value { return c.Args[i] }), b.Double)
}

// numberedBarrier makes barrier 0 the IR's own, and leaves the others to the back end.
func numberedBarrier(b *Builder, c *Call, _ *Intrinsic) Value {
	if !b.F.IsConst(c.Args[0].Parts[0], 0) {
		return b.callByName(c)
	}
	b.Emit(ir.Inst{Op: ir.OpBarrier})
	return Value{Type: c.Result}
}

// NVVMIntrinsics lists what follows llvm.nvvm in the names of the intrinsics that become plain IR.
// Braces hold alternatives, and spaces separate related names.
func NVVMIntrinsics() []string {
	atomics := []string{"cas.gen.i"}
	for _, row := range scopedAtomics {
		atomics = append(atomics, row.stem)
	}
	names := []string{
		"read.ptx.sreg.{" + strings.Join(specialRegisters[:], ",") + "}",
		"atomic.{" + strings.Join(atomics, ",") + "}.{cta,sys}",
	}
	for i := range nvvmRows {
		names = append(names, nvvmRows[i].stems)
	}
	for i := range oldRows {
		if stems := oldRows[i].stems; strings.HasPrefix(stems, "nvvm.") {
			names = append(names, strings.ReplaceAll(stems, "nvvm.", ""))
		}
	}
	return names
}
