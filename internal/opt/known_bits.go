package opt

import (
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/ir"
)

// possibleOnes returns the bits of an integer that may be set. It looks only a few instructions up,
// and never relies on a flag's promise, so it holds even where a flag is later dropped.
func (s *simplifier) possibleOnes(v ir.Value) uint64 {
	const reach = 4
	return possibleOnes(s.f, v, reach)
}

func possibleOnes(f *ir.Func, v ir.Value, reach int) uint64 {
	in := &f.Insts[v]
	all := in.Type.Mask()
	switch {
	case in.Op == ir.OpConst:
		return in.Imm
	case in.Op == ir.OpSpecial:
		_, most := f.SpecialRange(ir.Special(in.Imm))
		return upTo(most)
	case reach == 0:
		return all
	}
	operand := func(i int) uint64 { return possibleOnes(f, in.Args[i], reach-1) }
	switch in.Op {
	case ir.OpZExt, ir.OpTrunc:
		return operand(0) & all
	case ir.OpSExt:
		from := f.Type(in.Args[0])
		return uint64(from.Signed(operand(0))) & all
	case ir.OpAnd:
		return operand(0) & operand(1)
	case ir.OpOr, ir.OpXor, ir.OpUMax, ir.OpSMax, ir.OpSMin:
		return operand(0) | operand(1)
	case ir.OpSelect:
		return operand(1) | operand(2)
	case ir.OpUMin:
		return upTo(min(operand(0), operand(1)))
	case ir.OpAdd, ir.OpMul:
		return arithmeticOnes(in.Op, operand(0), operand(1)) & all
	case ir.OpShl, ir.OpLShr:
		if count, ok := f.ConstBits(in.Args[1]); ok && count < uint64(in.Type.Bits()) {
			return ir.Eval(in, in.Type, operand(0), count, 0)
		}
	case ir.OpLeadingZeros, ir.OpTrailingZeros, ir.OpPopCount:
		return upTo(uint64(in.Type.Bits())) & all
	}
	return all
}

// upTo returns the bits that numbers from 0 to x can have.
func upTo(x uint64) uint64 { return 1<<bits.Len64(x) - 1 }

func arithmeticOnes(op ir.Op, x, y uint64) uint64 {
	most, over := bits.Add64(x, y, 0)
	zeros := bits.TrailingZeros64(x | y)
	if op == ir.OpMul {
		over, most = bits.Mul64(x, y)
		zeros = bits.TrailingZeros64(x) + bits.TrailingZeros64(y)
	}
	if over != 0 {
		most = ^uint64(0)
	}
	return upTo(most) >> zeros << zeros
}

func (s *simplifier) isNonNegative(v ir.Value) bool {
	return s.possibleOnes(v)&s.f.Type(v).SignBit() == 0
}

// decided returns the result of an integer comparison, if it is known.
func (s *simplifier) decided(cond ir.Cond, x, y ir.Value) (holds, known bool) {
	t, outcomes := s.f.Type(x), ir.Ordered
	if c, ok := s.f.ConstBits(y); ok && t.IsInt() {
		most, signed := s.possibleOnes(x), cond&ir.Unsigned == 0 && !cond.IsEquality()
		switch {
		case signed && most&t.SignBit() != 0:
		case signed && c&t.SignBit() != 0:
			outcomes = ir.Greater
		case most < c:
			outcomes = ir.Less
		case c == 0:
			outcomes = ir.GreaterEqual
		case most == c:
			outcomes = ir.LessEqual
		}
	} else if x == y {
		outcomes = ir.Equal
	}
	return cond&outcomes != 0, cond&outcomes == 0 || cond&outcomes == outcomes
}

// alignmentOf returns a power of two that is known to divide a pointer.
func alignmentOf(f *ir.Func, pointer ir.Value) int {
	const reach = 6
	known := ir.MaxAlign
	for range reach {
		in := &f.Insts[pointer]
		switch in.Op {
		case ir.OpPtrAdd:
			known = min(known, 1<<bits.TrailingZeros64(possibleOnes(f, in.Args[1], reach)|ir.MaxAlign))
		case ir.OpSpaceCast: // the windows of the spaces are aligned to more than any access
		case ir.OpSlot:
			return min(known, f.Slots[in.Imm].Align)
		case ir.OpSymbol:
			if v := f.Module.Symbols[in.Symbol()].Var; v != nil {
				return min(known, v.Align)
			}
			return 1
		default:
			if param := paramOf(f, pointer); param != nil {
				return min(known, max(1, param.PointeeAlign))
			}
			return 1
		}
		pointer = in.Args[0]
	}
	return 1
}
