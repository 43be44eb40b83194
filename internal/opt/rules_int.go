package opt

import (
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/ir"
)

const noWrap = ir.NoSignedWrap | ir.NoUnsignedWrap

func isPowerOfTwo(x uint64) bool { return bits.OnesCount64(x) == 1 }

func log2(x uint64) uint64 { return uint64(bits.Len64(x) - 1) }

func (s *simplifier) add(in *ir.Inst) ir.Value {
	f, t, x := s.f, in.Type, in.Args[0]
	c, isConstant := f.ConstBits(in.Args[1])
	switch {
	case t == ir.I1:
		return s.binary(ir.OpXor, x, in.Args[1])
	case !isConstant:
		return ir.NoValue
	case c == 0:
		return x
	}
	inner, first, ok := s.withConstant(x, ir.OpAdd)
	if !ok {
		return ir.NoValue
	}
	flags, sum := in.Flags&f.Insts[x].Flags&noWrap, first+c
	if (sum^first)&(sum^c)&t.SignBit() != 0 {
		flags &^= ir.NoSignedWrap
	}
	return s.emit(ir.OpAdd, t, flags, inner, f.Const(t, sum))
}

func (s *simplifier) sub(in *ir.Inst) ir.Value {
	f, t, x, y := s.f, in.Type, in.Args[0], in.Args[1]
	c, isConstant := f.ConstBits(y)
	switch {
	case x == y:
		return f.Const(t, 0)
	case t == ir.I1:
		return s.binary(ir.OpXor, x, y)
	case isConstant && c != t.SignBit():
		return s.emit(ir.OpAdd, t, in.Flags&ir.NoSignedWrap, x, f.Const(t, -c))
	}
	return ir.NoValue
}

func (s *simplifier) mul(in *ir.Inst) ir.Value {
	f, t, x := s.f, in.Type, in.Args[0]
	c, isConstant := f.ConstBits(in.Args[1])
	switch {
	case isConstant && c == 0:
		return in.Args[1]
	case in.Op != ir.OpMul:
		return ir.NoValue
	case t == ir.I1:
		return s.binary(ir.OpAnd, x, in.Args[1])
	case isConstant && c == t.Mask():
		return s.negate(x)
	case isConstant && isPowerOfTwo(c):
		flags := in.Flags & noWrap
		if c == t.SignBit() {
			flags &^= ir.NoSignedWrap
		}
		return s.emit(ir.OpShl, t, flags, x, f.Const(t, log2(c)))
	}
	return ir.NoValue
}

// regrouped merges the constants of two like bitwise operations.
func (s *simplifier) regrouped(in *ir.Inst) ir.Value {
	if inner, _, ok := s.withConstant(in.Args[0], in.Op); ok {
		return s.binary(in.Op, inner, s.binary(in.Op, s.f.Insts[in.Args[0]].Args[1], in.Args[1]))
	}
	return ir.NoValue
}

func (s *simplifier) and(in *ir.Inst) ir.Value {
	x, y := in.Args[0], in.Args[1]
	c, isConstant := s.f.ConstBits(y)
	if x == y {
		return x
	}
	if !isConstant {
		return ir.NoValue
	}
	switch possible := s.f.PossibleOnes(x); {
	case possible&c == 0:
		return s.f.Const(in.Type, 0)
	case possible&^c == 0:
		return x
	}
	return s.regrouped(in)
}

func (s *simplifier) or(in *ir.Inst) ir.Value {
	x, y := in.Args[0], in.Args[1]
	switch c, isConstant := s.f.ConstBits(y); {
	case x == y || isConstant && c == 0:
		return x
	case isConstant && c == in.Type.Mask():
		return y
	case isConstant && in.Flags&ir.Disjoint == 0:
		return s.regrouped(in)
	}
	return ir.NoValue
}

func (s *simplifier) xor(in *ir.Inst) ir.Value {
	x, y := in.Args[0], in.Args[1]
	inner := s.f.Insts[x]
	switch c, isConstant := s.f.ConstBits(y); {
	case x == y && inner.Op != ir.OpUndef:
		return s.f.Const(in.Type, 0)
	case !isConstant:
		return ir.NoValue
	case c == 0:
		return x
	case inner.Op == ir.OpICmp || inner.Op == ir.OpFCmp:
		return s.compare(inner.Op, inner.Cond().Inverted(inner.Op), inner.Args[0], inner.Args[1])
	}
	return s.regrouped(in)
}

func (s *simplifier) shift(in *ir.Inst) ir.Value {
	f, t, x := s.f, in.Type, in.Args[0]
	count, isConstant := f.ConstBits(in.Args[1])
	width := uint64(t.Bits())
	switch {
	case f.IsConst(x, 0) || isConstant && count == 0:
		return x
	case !isConstant:
		return ir.NoValue
	case count >= width:
		return f.Const(t, 0)
	}
	if inner, first, ok := s.withConstant(x, in.Op); ok && first < width {
		if first+count >= width && in.Op == ir.OpAShr {
			return s.withConst(in.Op, inner, width-1)
		}
		if first+count >= width {
			return f.Const(t, 0)
		}
		return s.emit(in.Op, t, in.Flags&f.Insts[x].Flags, inner, f.Const(t, first+count))
	}
	if inner, up, ok := s.withConstant(x, ir.OpShl); ok && in.Op == ir.OpAShr && t == ir.I64 && up == width/2 && count <= up {
		return s.withConst(ir.OpShl, s.convert(ir.OpSExt, t, s.convert(ir.OpTrunc, ir.I32, inner)), up-count)
	}
	if in.Op == ir.OpLShr {
		return s.shiftRight(x, count)
	}
	return ir.NoValue
}

// shiftRight looks through the shifts and ors that pack narrow values into a word.
func (s *simplifier) shiftRight(x ir.Value, count uint64) ir.Value {
	f, inner := s.f, s.f.Insts[x]
	if unshifted, up, ok := s.withConstant(x, ir.OpShl); ok && up == count {
		return s.withConst(ir.OpAnd, unshifted, inner.Type.Mask()>>count)
	}
	switch inner.Op {
	case ir.OpPack:
		if count >= uint64(ir.I32.Bits()) {
			return s.convert(ir.OpZExt, inner.Type, s.withConst(ir.OpLShr, inner.Args[1], count-uint64(ir.I32.Bits())))
		}
	case ir.OpZExt:
		if s.f.PossibleOnes(x)>>count == 0 {
			return f.Const(inner.Type, 0)
		}
	case ir.OpOr:
		for i, arg := range inner.Args[:2] {
			if s.f.PossibleOnes(arg)>>count == 0 {
				return s.withConst(ir.OpLShr, inner.Args[1-i], count)
			}
		}
	}
	return ir.NoValue
}

func (s *simplifier) funnel(in *ir.Inst) ir.Value {
	f, width := s.f, uint64(in.Type.Bits())
	count, isConstant := f.ConstBits(in.Args[2])
	if !isConstant {
		return ir.NoValue
	}
	left := count % width
	if in.Op == ir.OpFunnelRight {
		left = width - left
	}
	switch high, low := in.Args[0], in.Args[1]; {
	case left == 0:
		return high
	case left == width:
		return low
	case f.IsConst(low, 0):
		return s.withConst(ir.OpShl, high, left)
	case f.IsConst(high, 0):
		return s.withConst(ir.OpLShr, low, width-left)
	}
	return ir.NoValue
}

func (s *simplifier) extreme(in *ir.Inst) ir.Value {
	x, y := in.Args[0], in.Args[1]
	if x == y {
		return x
	}
	cond, isMin := ir.LessEqual, in.Op == ir.OpUMin || in.Op == ir.OpSMin
	if s.f.IsConst(y, 0) { // bits can show that x is not below it
		cond = ir.Less
	}
	if in.Op == ir.OpUMin || in.Op == ir.OpUMax {
		cond |= ir.Unsigned
	}
	if isLower, known := s.decided(cond, x, y); known && isLower == isMin {
		return x
	} else if known {
		return y
	}
	return ir.NoValue
}

func (s *simplifier) intCompare(in *ir.Inst) ir.Value {
	f, cond, x, y := s.f, in.Cond(), in.Args[0], in.Args[1]
	if holds, known := s.decided(cond, x, y); known {
		return f.Bool(holds)
	}
	if !cond.IsEquality() {
		return ir.NoValue
	}
	var differs ir.Value
	switch inner := f.Insts[x]; {
	case inner.Type == ir.I1:
		differs = s.binary(ir.OpXor, x, y)
	case (inner.Op == ir.OpZExt || inner.Op == ir.OpSExt) && f.Type(inner.Args[0]) == ir.I1 && f.IsConst(y, 0):
		differs = inner.Args[0]
	default:
		return ir.NoValue
	}
	if cond&ir.Equal != 0 {
		return s.not(differs)
	}
	return differs
}

func (s *simplifier) extend(in *ir.Inst) ir.Value {
	f, x := s.f, in.Args[0]
	switch inner := f.Insts[x]; {
	case inner.Op == ir.OpZExt || inner.Op == in.Op:
		return s.convert(inner.Op, in.Type, inner.Args[0])
	case inner.Op == ir.OpTrunc && f.Type(inner.Args[0]) == in.Type && in.Op == ir.OpZExt:
		if whole := inner.Args[0]; inner.Type < ir.I32 || s.f.PossibleOnes(whole) <= inner.Type.Mask() {
			return s.withConst(ir.OpAnd, whole, inner.Type.Mask())
		}
	case in.Op == ir.OpSExt && s.isNonNegative(x):
		return s.emit(ir.OpZExt, in.Type, ir.NonNegative, x, ir.NoValue)
	}
	return ir.NoValue
}

func (s *simplifier) truncate(in *ir.Inst) ir.Value {
	f, t := s.f, in.Type
	inner := f.Insts[in.Args[0]]
	x, y := inner.Args[0], inner.Args[1]
	switch inner.Op {
	case ir.OpUndef:
		return f.Undef(t)
	case ir.OpZExt, ir.OpSExt, ir.OpTrunc, ir.OpPack:
		return s.resize(inner.Op, t, x)
	case ir.OpOr:
		for i, arg := range inner.Args[:2] {
			if s.f.PossibleOnes(arg)&t.Mask() == 0 {
				return s.convert(ir.OpTrunc, t, inner.Args[1-i])
			}
		}
	case ir.OpAnd:
		if c, ok := f.ConstBits(y); ok && c&t.Mask() == t.Mask() {
			return s.convert(ir.OpTrunc, t, x)
		}
	case ir.OpShl:
		if c, ok := f.ConstBits(y); ok && t == ir.I32 && c < uint64(t.Bits()) {
			return s.withConst(ir.OpShl, s.convert(ir.OpTrunc, t, x), c)
		}
	case ir.OpAdd, ir.OpSub, ir.OpMul: // GPUs do 64-bit arithmetic in halves
		if t == ir.I32 && (s.isWidened(x) || s.isWidened(y)) {
			return s.binary(inner.Op, s.convert(ir.OpTrunc, t, x), s.convert(ir.OpTrunc, t, y))
		}
	}
	return ir.NoValue
}

// isWidened reports whether v was narrower, perhaps but for a scale, or is a constant.
func (s *simplifier) isWidened(v ir.Value) bool {
	if x, _, ok := s.withConstant(v, ir.OpShl); ok {
		v = x
	}
	op := s.f.Op(v)
	return op == ir.OpConst || op == ir.OpZExt || op == ir.OpSExt
}
