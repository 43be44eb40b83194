package ir

import "math/bits"

// PossibleOnes returns the bits of an integer that may be set. It looks only a few instructions up,
// and never relies on a flag's promise, so it holds even where a flag is later dropped.
func (f *Func) PossibleOnes(v Value) uint64 {
	const reach = 5
	return f.possibleOnes(v, reach)
}

func (f *Func) possibleOnes(v Value, reach int) uint64 {
	in := &f.Insts[v]
	all := in.Type.Mask()
	switch {
	case in.Op == OpConst:
		return in.Imm
	case in.Op == OpSpecial:
		_, most := f.SpecialRange(Special(in.Imm))
		return UpTo(most)
	case reach == 0:
		return all
	}
	operand := func(i int) uint64 { return f.possibleOnes(in.Args[i], reach-1) }
	switch in.Op {
	case OpZExt, OpTrunc:
		return operand(0) & all
	case OpSExt:
		from := f.Type(in.Args[0])
		return uint64(from.Signed(operand(0))) & all
	case OpAnd:
		return operand(0) & operand(1)
	case OpOr, OpXor, OpUMax, OpSMax, OpSMin:
		return operand(0) | operand(1)
	case OpSelect:
		return operand(1) | operand(2)
	case OpUMin:
		return UpTo(min(operand(0), operand(1)))
	case OpAdd, OpMul:
		return arithmeticOnes(in.Op, operand(0), operand(1)) & all
	case OpMulWideU, OpMulWideS:
		if x, y := operand(0), operand(1); in.Op == OpMulWideU || (x|y)&f.Type(in.Args[0]).SignBit() == 0 {
			return arithmeticOnes(OpMul, x, y)
		}
	case OpShl, OpLShr:
		if count, ok := f.ConstBits(in.Args[1]); ok && count < uint64(in.Type.Bits()) {
			return Eval(in, in.Type, operand(0), count, 0)
		}
	case OpLeadingZeros, OpTrailingZeros, OpPopCount:
		return UpTo(uint64(in.Type.Bits())) & all
	}
	return all
}

// UpTo returns the bits that numbers from 0 to x can have.
func UpTo(x uint64) uint64 { return 1<<bits.Len64(x) - 1 }

func arithmeticOnes(op Op, x, y uint64) uint64 {
	most, over := bits.Add64(x, y, 0)
	zeros := bits.TrailingZeros64(x | y)
	if op == OpMul {
		over, most = bits.Mul64(x, y)
		zeros = bits.TrailingZeros64(x) + bits.TrailingZeros64(y)
	}
	if over != 0 {
		most = ^uint64(0)
	}
	return UpTo(most) >> zeros << zeros
}
