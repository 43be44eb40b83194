package isel

// Division, roots and the transcendental functions. The hardware's approximations take subnormal F32
// numbers for zero, so those are scaled first unless the function may flush them.

import (
	"math"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
)

const leastNormal = 0x1p-126

func (s *Selector) flushes() bool { return s.f.Has(ir.FlushF32) }

func (s *Selector) quotient(in *ir.Inst) value {
	t, x, y := in.Type, s.modified(in.Args[0]), s.modified(in.Args[1])
	isReciprocal, isLoose := x == floatConstant(t, 1), t == ir.F32 && in.Flags.Has(ir.Loose)
	switch factor := s.inverseConstant(in); {
	case factor.Present():
		return s.times(t, x, factor)
	case in.Flags.Has(ir.Approximate) || isLoose && s.flushes() && (isReciprocal || in.Flags.Has(ir.Reciprocal)):
		inverse := s.derive(y, toReciprocal, func() value { return s.reciprocal(t, y) })
		if isReciprocal {
			return inverse
		}
		return s.times(t, x, inverse)
	case isLoose && s.flushes(): // the reciprocal of a huge divisor would be flushed
		scale := s.derive(y, toScale, func() value {
			return s.choose(s.compareFloats(t, ir.Greater, y.absolute(), single(0x1p96)), single(0x1p-32), single(1))
		})
		inverse := s.derive(y, toScaledReciprocal, func() value { return s.reciprocal(t, s.times(t, y, scale)) })
		return s.times(t, scale, s.times(t, x, inverse))
	case isLoose && s.target.Generation > chip.GFX6:
		divisor := s.derive(y, toExponent, func() value { return s.vector(isa.VFrexpExpI32F32, y) })
		fraction := s.derive(y, toScaledReciprocal, func() value { return s.reciprocal(t, s.vector(isa.VFrexpMantF32, y)) })
		exponent := word(0)
		if !isReciprocal {
			fraction, exponent = s.times(t, s.vector(isa.VFrexpMantF32, x), fraction), s.vector(isa.VFrexpExpI32F32, x)
		}
		return s.vector(isa.VLdexpF32, fraction, s.word(ir.OpSub, exponent, divisor))
	}
	return s.exactQuotient(t, s.divisionOperand(in.Args[0]), s.divisionOperand(in.Args[1]))
}

// inverseConstant returns the factor that can stand for a constant divisor, if the quotient may be 1.5 ulp off.
func (s *Selector) inverseConstant(in *ir.Inst) value {
	bits, isConstant := s.f.ConstBits(in.Args[1])
	if !isConstant || in.Type != ir.F32 || in.Flags&(ir.Loose|ir.Approximate|ir.Reciprocal) == 0 {
		return value{}
	}
	if divisor := ir.F32.FloatValue(bits); leastNormal <= math.Abs(divisor) && math.Abs(divisor) <= 1/leastNormal {
		return single(1 / divisor)
	}
	return value{}
}

// divisionOperand returns a source for v_div_scale, which reads it twice and has no absolute value.
func (s *Selector) divisionOperand(v ir.Value) value {
	x, typ := s.use(v), floatOps[ir.OpFMul].of(s.f.Type(v)).Row().Type
	if s.isInline(typ, x) && s.target.Generation > chip.GFX6 {
		return x
	}
	return s.inVector(x)
}

func (s *Selector) reciprocal(t ir.Type, y value) value {
	if t == ir.F32 {
		return s.vector(isa.VRcpF32, y)
	}
	return s.refined(t, s.refined(t, s.vector(isa.VRcpF64, y), y), y)
}

// refined takes a Newton step toward the reciprocal of y.
func (s *Selector) refined(t ir.Type, inverse, y value) value {
	return s.fma(t, s.fma(t, y.negated(), inverse, floatConstant(t, 1)), inverse, inverse)
}

func (s *Selector) exactQuotient(t ir.Type, x, y value) value {
	wide := isa.Op(wordsOf(t) - 1)
	divisor := s.vector(isa.VDivScaleF32+wide, y, y, x)
	dividend := s.vector(isa.VDivScaleF32+wide, x, y, x)
	isScaled := s.carry()
	var inverse, quotient, rest value
	if t == ir.F64 {
		inverse = s.reciprocal(t, divisor)
		quotient = s.times(t, dividend, inverse)
		rest = s.fma(t, divisor.negated(), quotient, dividend)
		if s.target.Generation == chip.GFX6 { // its mask is unreliable, so see which operand changed
			isScaled = s.onMasks(isa.SXorB32, s.compare(ir.Equal, s.high(y), s.high(divisor)), s.compare(ir.Equal, s.high(x), s.high(dividend)))
		}
	} else {
		inverse = s.reciprocal(t, divisor)
		s.keepSubnormals(true)
		inverse = s.refined(t, inverse, divisor)
		quotient = s.times(t, dividend, inverse)
		quotient = s.fma(t, s.fma(t, divisor.negated(), quotient, dividend), inverse, quotient)
		rest = s.fma(t, divisor.negated(), quotient, dividend)
		s.keepSubnormals(false)
	}
	result := s.vector(isa.VDivFmasF32+wide, rest, inverse, quotient)
	s.last().ReadsVCC, s.last().Values[isa.Src3] = true, isScaled.id
	return s.vector(isa.VDivFixupF32+wide, result, y, x)
}

// keepSubnormals turns flushing off for the instructions up to the call that turns it on again.
func (s *Selector) keepSubnormals(keeps bool) {
	const keptF32, keptOthers, firstBit = 3, 12, 4
	if !s.flushes() {
		return
	}
	mode := int32(0)
	if keeps {
		mode = keptF32
	}
	if s.has(isa.SDenormMode) {
		s.control(isa.SDenormMode, mode|keptOthers)
	} else {
		s.control(isa.SSetregImm32B32, isa.HWReg{ID: isa.HWRegMode, Offset: firstBit, Width: 2}.Join())
		s.last().SetOperand(isa.Src0, mir.Operand{Operand: isa.Operand{Reg: isa.Literal, Size: 1}, Literal: uint32(mode)})
	}
	s.isGlued = keeps
}

// scaledIf multiplies x by a power of two in the lanes of a mask.
func (s *Selector) scaledIf(mask value, t ir.Type, x value, exponent int64) value {
	op := isa.VLdexpF32
	if t == ir.F64 {
		op = isa.VLdexpF64
	}
	return s.vector(op, x, s.choose(mask, word(exponent), word(0)))
}

func (s *Selector) squareRoot(in *ir.Inst) value {
	t, x := in.Type, s.modified(in.Args[0])
	isRough := t == ir.F32 && in.Flags&(ir.Approximate|ir.Loose) != 0
	if isRough && (s.flushes() || in.Flags.Has(ir.Approximate)) {
		return s.vector(isa.VSqrtF32, x)
	}
	limit, exponent := single(0x1p-64), int64(64) // so that no remainder is subnormal
	if t == ir.F64 {
		limit, exponent = double(0x1p-767), 256
	}
	isSmall := s.compareFloats(t, ir.Less, x, limit)
	x = s.scaledIf(isSmall, t, x, exponent)
	var root value
	switch {
	case isRough:
		root = s.vector(isa.VSqrtF32, x)
	case t == ir.F32:
		root = s.singleRoot(x)
	default:
		root = s.choose(s.vector(isa.VCmpClassF64, x, word(int64(ir.NegativeZero|ir.PositiveZero|ir.PositiveInf))), x, s.doubleRoot(x))
	}
	return s.scaledIf(isSmall, t, root, -exponent/2)
}

// singleRoot corrects the hardware's root, which is at most one number off. For zero and infinity
// both tests fail, on a NaN or on zero.
func (s *Selector) singleRoot(x value) value {
	root := s.vector(isa.VSqrtF32, x)
	below, above := s.word(ir.OpAdd, root, word(-1)), s.word(ir.OpAdd, root, word(1))
	isHigh := s.compareFloats(ir.F32, ir.LessEqual, s.fma(ir.F32, below.negated(), root, x), single(0))
	isLow := s.compareFloats(ir.F32, ir.Greater, s.fma(ir.F32, above.negated(), root, x), single(0))
	return s.choose(isLow, above, s.choose(isHigh, below, root))
}

// doubleRoot is Goldschmidt's iteration, and then two corrections from the exact remainder.
func (s *Selector) doubleRoot(x value) value {
	const t = ir.F64
	inverse := s.vector(isa.VRsqF64, x)
	root, half := s.times(t, x, inverse), s.times(t, inverse, double(0.5))
	change := s.fma(t, half.negated(), root, double(0.5))
	root, half = s.fma(t, root, change, root), s.fma(t, half, change, half)
	for range 2 {
		root = s.fma(t, s.fma(t, root.negated(), root, x), half, root)
	}
	return root
}

func (s *Selector) transcendental(op ir.Op, x value) value {
	const t, scale = ir.F32, 32
	instruction := [...]isa.Op{isa.VExpF32, isa.VLogF32, isa.VRsqF32, isa.VSinF32, isa.VCosF32}[op-ir.OpExp2]
	switch {
	case op == ir.OpSin || op == ir.OpCos:
		if x = s.times(t, x, single(1/(2*math.Pi))); s.target.Generation == chip.GFX6 {
			x = s.vector(isa.VFractF32, x)
		}
		return s.vector(instruction, x)
	case s.flushes():
		return s.vector(instruction, x)
	case op == ir.OpExp2:
		isSmall := s.compareFloats(t, ir.Less, x, single(math.Log2(leastNormal)))
		return s.scaledIf(isSmall, t, s.vector(instruction, s.vector(isa.VAddF32, x, s.choose(isSmall, single(scale), single(0)))), -scale)
	}
	isSmall := s.compareFloats(t, ir.Less, x, single(leastNormal))
	result := s.vector(instruction, s.scaledIf(isSmall, t, x, scale))
	if op == ir.OpLog2 {
		return s.vector(isa.VSubF32, result, s.choose(isSmall, single(scale), single(0)))
	}
	return s.scaledIf(isSmall, t, result, scale/2)
}
