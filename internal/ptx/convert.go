package ptx

import (
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ptx/isa"
)

var conversions = [ir.NumOps]struct {
	op       isa.Op
	from, to reading
}{
	ir.OpFExt:   {isa.CvtWiden, asFloat, asFloat},
	ir.OpFTrunc: {isa.CvtNarrow, asFloat, asFloat},
	ir.OpFToU:   {isa.CvtToInt, asFloat, asUnsigned},
	ir.OpFToS:   {isa.CvtToInt, asFloat, asSigned},
	ir.OpUToF:   {isa.CvtToFloat, asUnsigned, asFloat},
	ir.OpSToF:   {isa.CvtToFloat, asSigned, asFloat},
}

func (e *Emitter) convert(v ir.Value, in *ir.Inst) {
	x, from := in.Args[0], e.f.Type(in.Args[0])
	switch in.Op {
	case ir.OpTrunc, ir.OpBitcast:
		e.move(e.register(v), value(x))
	case ir.OpZExt, ir.OpSExt:
		e.extend(e.register(v), x, in.Op == ir.OpSExt)
	case ir.OpPack:
		e.emit(isa.MovPack, bitsType(in.Type), value(v), e.listOf(value(x), value(in.Args[1])))
	case ir.OpLane:
		lanes := [...]operand{value(v), reg(e.newRegister(shorts)), value(v)}
		e.emit(isa.MovUnpack, isa.B32, e.listOf(lanes[in.Imm:][:2]...), value(x))
	case ir.OpSpaceCast:
		e.spaceCast(v, x)
	default:
		c := conversions[in.Op]
		if in.Type == ir.BF16 {
			c.op = isa.CvtToBFloat
		}
		e.flushing(c.op != isa.CvtToBFloat && c.op != isa.CvtToFloat && (from == ir.F32 || in.Type == ir.F32))
		e.modify(c.to.typeOf(in.Type).Suffix()).emitLike(c.op, c.from.typeOf(from), v, in)
	}
}

// extend fills a register with an integer of 8 bits or more.
func (e *Emitter) extend(to register, x ir.Value, signed bool) {
	result, source := classes[to.class()].unsigned, isa.U8
	if signed {
		result, source = classes[to.class()].signed, isa.S8
	}
	e.modify(result.Suffix()).emit(isa.CvtInt, source+isa.Type(e.f.Type(x)-ir.I8), reg(to), value(x))
}

// addressing returns the space whose addresses a pointer type holds.
func addressing(pointer ir.Type) ir.Space {
	if pointer.Space() == ir.Constant && pointer.Bits() == 64 {
		return ir.Generic
	}
	return pointer.Space()
}

func (e *Emitter) spaceCast(v, x ir.Value) {
	from, to := addressing(e.f.Type(x)), addressing(e.f.Type(v))
	switch {
	case isByValue(e.f, x) && to == ir.Parameter:
		e.emit(isa.MovName, unsignedType(e.f.Type(v)), value(v), name(x))
	case from == to:
		e.move(e.register(v), value(x))
	case from == ir.Parameter || to == ir.Parameter:
		e.failf("a cast between %s and %s memory is not supported", from, to)
	default:
		e.castThroughGeneric(e.register(v), e.register(x), from, to)
	}
}

func (e *Emitter) castThroughGeneric(result, r register, from, to ir.Space) {
	step := func(op isa.Op, space ir.Space, isLast bool) {
		next := result
		if !isLast || result.class() != longs {
			next = e.newRegister(longs)
		}
		e.modify(spaceSuffixes[space]).emit(op, isa.U64, reg(next), reg(r))
		r = next
	}
	if r = e.inClass(longs, r); from != ir.Generic {
		step(isa.Cvta, from, to == ir.Generic)
	}
	if to != ir.Generic {
		step(isa.CvtaTo, to, true)
	}
	if r != result {
		e.move(result, reg(r))
	}
}
