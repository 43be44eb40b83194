package r600

import (
	"math"

	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/r600/isa"
)

func (s *selector) float(in *ir.Inst) value {
	switch x := s.use(in.Args[0]); in.Op {
	case ir.OpFNeg:
		return s.negated(x)
	case ir.OpFAbs:
		return s.absolute(x)
	case ir.OpCopySign:
		return s.inserted(constant(signBit-1), x.without(signMarks), s.use(in.Args[1]))
	case ir.OpFAdd, ir.OpFSub:
		return s.floatSum(in)
	case ir.OpFDiv:
		return s.quotient(in, x, s.use(in.Args[1]))
	case ir.OpMinNum, ir.OpMaxNum:
		return s.extreme(in, x, s.use(in.Args[1]))
	case ir.OpSin, ir.OpCos: // they take turns, from -0.5 to 0.5
		turns := s.alu(isa.Fract, s.alu(isa.MulAddIEEE, x, float(1/(2*math.Pi)), float(0.5)))
		return s.alu(instructions[in.Op], s.alu(isa.Add, turns, float(-0.5)))
	}
	return s.direct(in)
}

// floatSum absorbs a product. That needs no permission, since the instruction rounds twice.
func (s *selector) floatSum(in *ir.Inst) value {
	terms := [...]value{s.use(in.Args[0]), s.use(in.Args[1])}
	if in.Op == ir.OpFSub {
		terms[1] = s.negated(terms[1])
	}
	for i := range terms {
		product := s.absorbed(in.Args[i], ir.OpFMul)
		if product == nil {
			continue
		}
		x, y, addend := s.use(product.Args[0]), s.use(product.Args[1]), terms[1-i]
		if i == 1 && in.Op == ir.OpFSub {
			y = s.negated(y)
		}
		if !x.has(asAbsolute) && !y.has(asAbsolute) && !addend.has(asAbsolute) {
			return s.alu(isa.MulAddIEEE, x, y, addend)
		}
	}
	return s.alu(isa.Add, terms[:]...)
}

// quotient multiplies by the reciprocal. That of a huge divisor would be flushed, so such a one is scaled.
func (s *selector) quotient(in *ir.Inst, x, y value) value {
	const huge, scale = 0x1p96, 0x1p-32
	magnitude := func(v value) float64 { return math.Abs(float64(math.Float32frombits(v.bits))) }
	switch {
	case x.isFloatOne():
		return s.alu(isa.Recip, y)
	case y.isNumber() && 1/huge < magnitude(y) && magnitude(y) < huge:
		return s.alu(isa.MulIEEE, x, float(1/math.Float32frombits(y.bits)))
	case in.Flags&(ir.Approximate|ir.Reciprocal) != 0 || x.isNumber() && magnitude(x) <= 1:
		return s.alu(isa.MulIEEE, x, s.alu(isa.Recip, y))
	}
	known := s.derived(in.Args[1])
	if known.inverse == noReg {
		known.scale = s.alu(isa.CndEInt, s.alu(isa.SetGTDX10, s.absolute(y), float(huge)), float(1), float(scale)).reg()
		known.inverse = s.alu(isa.Recip, s.alu(isa.MulIEEE, y, known.scale.value())).reg()
	}
	return s.alu(isa.MulIEEE, s.alu(isa.MulIEEE, x, known.inverse.value()), known.scale.value())
}

// extreme makes -0 less than +0, although the chip gives its first source for the maximum of equals, and its
// second for the minimum.
func (s *selector) extreme(in *ir.Inst, x, y value) value {
	op, isMax := instructions[in.Op], in.Op == ir.OpMaxNum
	if inner := s.absorbed(in.Args[0], ir.OpMaxNum); inner != nil && !isMax && y.isFloatOne() && s.f.IsConst(inner.Args[1], 0) {
		return s.clamped(inner.Args[0])
	}
	switch {
	case y.is(0):
		return s.alu(op, y, x)
	case y.isNumber() || in.Flags.Has(ir.NoSignedZero):
		return s.alu(op, x, y)
	case isMax:
		return s.alu(isa.And, s.alu(op, x, y), s.alu(op, y, x))
	}
	return s.alu(isa.Or, s.alu(op, x, y), s.alu(op, y, x))
}

// clamped limits a value to the range from 0 to 1, in the instruction that computes it if nothing else needs that.
func (s *selector) clamped(v ir.Value) value {
	x := s.use(v)
	in := s.effect(isa.Mov, x)
	for i := len(s.insts) - 2; i >= max(0, len(s.insts)-1-channels*channels) && s.f.Uses[v] == 1 && x.isPlain(); i-- {
		if made := &s.insts[i]; x.reg() != noReg && made.writes[0] == x.reg() && s.f.Insts[v].Block == s.block && isArithmetic(made.op) {
			*in = *made
			break
		}
	}
	in.traits |= clamps
	return s.result(in)
}

func isArithmetic(op isa.Op) bool {
	return op.Is(isa.FloatResult) && !op.Is(isa.Reduction) && op != isa.Mov
}

// toInteger truncates first, since the conversion itself may round.
func (s *selector) toInteger(in *ir.Inst) value {
	f, x := s.f, &s.f.Insts[in.Args[0]]
	if choice := &f.Insts[x.Args[0]]; x.Op == ir.OpFNeg && in.Op == ir.OpFToS && choice.Op == ir.OpSelect {
		if s.use(choice.Args[1]).isFloatOne() && f.IsConst(choice.Args[2], 0) {
			return s.use(choice.Args[0])
		}
	}
	whole := s.use(in.Args[0])
	if x.Op < ir.OpFloor || x.Op > ir.OpRoundAway {
		whole = s.alu(isa.Trunc, whole)
	}
	return s.alu(instructions[in.Op], whole)
}
