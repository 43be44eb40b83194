package opt

// Division by a constant becomes a multiplication, after Granlund and Montgomery.

import (
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/ir"
)

func (s *simplifier) divide(in *ir.Inst) ir.Value {
	f, t, x, y := s.f, in.Type, in.Args[0], in.Args[1]
	signed, isRemainder := in.Op == ir.OpSDiv || in.Op == ir.OpSRem, in.Op == ir.OpURem || in.Op == ir.OpSRem
	unsignedOp, quotientOp := ir.OpUDiv, ir.OpUDiv
	if isRemainder {
		unsignedOp = ir.OpURem
	}
	if signed {
		quotientOp = ir.OpSDiv
	}
	d, isConstant := f.ConstBits(y)
	switch {
	case t == ir.I1 || isConstant && d == 0:
		return ir.NoValue
	case signed && s.isNonNegative(y) && s.isNonNegative(x):
		return s.binary(unsignedOp, x, y)
	case !signed && t == ir.I64 && (s.f.PossibleOnes(y)|s.f.PossibleOnes(x)) <= ir.I32.Mask():
		narrow := s.binary(in.Op, s.convert(ir.OpTrunc, ir.I32, x), s.convert(ir.OpTrunc, ir.I32, y))
		return s.convert(ir.OpZExt, t, narrow)
	case in.Op == ir.OpURem && isConstant && isPowerOfTwo(d):
		return s.withConst(ir.OpAnd, x, d-1)
	case isRemainder && (isConstant || s.isAvailable(ir.Inst{Op: quotientOp, Type: t, Args: in.Args})):
		return s.binary(ir.OpSub, x, s.binary(ir.OpMul, s.binary(quotientOp, x, y), y))
	case !isConstant:
		return ir.NoValue
	case signed:
		return s.signedQuotient(x, t.Signed(d), in.Flags&ir.Exact != 0)
	}
	return s.unsignedQuotient(x, d)
}

func (s *simplifier) isAvailable(in ir.Inst) bool {
	known := *s.find(&in)
	return known != ir.NoValue && s.dominators.Dominates(s.f.Insts[known].Block, s.block)
}

// reciprocal returns the low 64 bits of 2^power / d rounded up, and by how much that many d's
// exceed 2^power. The power is below 128, and d is no power of two.
func reciprocal(power, d uint64) (multiplier, excess uint64) {
	high, low := uint64(0), uint64(1)<<power
	if power >= 64 {
		high = 1 << (power - 64) % d
	}
	quotient, remainder := bits.Div64(high, low, d)
	return quotient + 1, d - remainder
}

func (s *simplifier) unsignedQuotient(x ir.Value, d uint64) ir.Value {
	t := s.f.Type(x)
	width, shift := uint64(t.Bits()), log2(d)
	switch {
	case isPowerOfTwo(d):
		return s.withConst(ir.OpLShr, x, shift)
	case d > t.SignBit():
		return s.convert(ir.OpZExt, t, s.compare(ir.OpICmp, ir.GreaterEqual|ir.Unsigned, x, s.f.Const(t, d)))
	}
	spare := width - uint64(bits.Len64(s.f.PossibleOnes(x)))
	if multiplier, excess := reciprocal(width+shift, d); excess <= 1<<min(shift+spare, 63) {
		return s.withConst(ir.OpLShr, s.withConst(ir.OpMulHiU, x, multiplier), shift)
	}
	// The multiplier needs one bit more than the type has. That bit adds x, without overflowing.
	multiplier, _ := reciprocal(width+shift+1, d)
	high := s.withConst(ir.OpMulHiU, x, multiplier)
	mean := s.binary(ir.OpAdd, high, s.withConst(ir.OpLShr, s.binary(ir.OpSub, x, high), 1))
	return s.withConst(ir.OpLShr, mean, shift)
}

func (s *simplifier) signedQuotient(x ir.Value, divisor int64, exact bool) ir.Value {
	t, d := s.f.Type(x), uint64(max(divisor, -divisor))
	width, shift := uint64(t.Bits()), log2(d)
	var quotient ir.Value
	switch {
	case d == 1 || exact && isPowerOfTwo(d):
		quotient = s.withConst(ir.OpAShr, x, shift)
	case isPowerOfTwo(d): // a negative x is first raised by d-1, to round toward zero
		bias := s.withConst(ir.OpLShr, s.withConst(ir.OpAShr, x, width-1), width-shift)
		quotient = s.withConst(ir.OpAShr, s.binary(ir.OpAdd, x, bias), shift)
	default:
		var floor ir.Value
		if multiplier, excess := reciprocal(width+shift-1, d); excess <= 1<<shift {
			floor = s.withConst(ir.OpAShr, s.withConst(ir.OpMulHiS, x, multiplier), shift-1)
		} else { // the multiplier reads as negative, which adding x makes up for
			multiplier, _ = reciprocal(width+shift, d)
			floor = s.withConst(ir.OpAShr, s.binary(ir.OpAdd, s.withConst(ir.OpMulHiS, x, multiplier), x), shift)
		}
		quotient = s.binary(ir.OpAdd, floor, s.withConst(ir.OpLShr, floor, width-1))
	}
	if divisor < 0 {
		return s.negate(quotient)
	}
	return quotient
}
