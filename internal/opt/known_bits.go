package opt

import (
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/ir"
)

func (s *simplifier) isNonNegative(v ir.Value) bool {
	return s.f.PossibleOnes(v)&s.f.Type(v).SignBit() == 0
}

// decided returns the result of an integer comparison, if it is known.
func (s *simplifier) decided(cond ir.Cond, x, y ir.Value) (holds, known bool) {
	t, outcomes := s.f.Type(x), ir.Ordered
	if c, ok := s.f.ConstBits(y); ok && t.IsInt() {
		most, signed := s.f.PossibleOnes(x), cond&ir.Unsigned == 0 && !cond.IsEquality()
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
			known = min(known, 1<<bits.TrailingZeros64(f.PossibleOnes(in.Args[1])|ir.MaxAlign))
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
