package ir

import (
	"cmp"
	"math/bits"
)

// Eval gives the meaning of every Foldable or Inexact opcode. It returns the bits of the result
// for the given bits of its operands, the first of which has type operand. All are zero-extended.
func Eval(in *Inst, operand Type, x, y, z uint64) uint64 {
	t := in.Type
	switch in.Op.Info().Shape {
	case ShapeInt:
		return evalInt(in.Op, t, x, y, z) & t.Mask()
	case ShapeFloat:
		return evalFloat(in.Op, t, x, y, z)
	case ShapeTest:
		return boolBits(evalTest(in, operand, x, y))
	case ShapeConvert:
		return evalConvert(in, operand, x, y) & t.Mask()
	}
	switch in.Op {
	case OpFreeze:
		return x
	case OpPtrAdd:
		return (x + y) & t.Mask()
	case OpIndexU:
		return (x + y*z) & t.Mask()
	case OpIndexS:
		return (x + uint64(I32.Signed(y)*I32.Signed(z))) & t.Mask()
	case OpSelect:
		if x != 0 {
			return y
		}
		return z
	}
	panic("ir: cannot evaluate " + in.Op.String())
}

// Fold returns the constant that an instruction gives if its operands are constants, or NoValue.
func (f *Func) Fold(in *Inst) Value {
	if !f.mayFold(in) {
		return NoValue
	}
	return f.fold(in)
}

func (f *Func) mayFold(in *Inst) bool { return in.Op.Is(Foldable) && f.Insts[in.Args[0]].Op == OpConst }

func (f *Func) fold(in *Inst) Value {
	var x [3]uint64
	subnormal := false
	for i, arg := range in.Args[:in.Op.Info().Arity] {
		operand := &f.Insts[arg]
		if operand.Op != OpConst {
			return NoValue
		}
		x[i] = operand.Imm
		subnormal = subnormal || isSubnormalF32(operand.Type, operand.Imm)
	}
	result := Eval(in, f.Type(in.Args[0]), x[0], x[1], x[2])
	// The target decides what is flushed; a constant must not disagree with it.
	if (subnormal || isSubnormalF32(in.Type, result)) && in.Op != OpBitcast && in.Op != OpSelect && f.Has(FlushF32) {
		return NoValue
	}
	return f.Const(in.Type, result)
}

func isSubnormalF32(t Type, x uint64) bool {
	return t == F32 && t.ClassOf(x)&(PositiveSubnormal|NegativeSubnormal) != 0
}

func boolBits(x bool) uint64 {
	if x {
		return 1
	}
	return 0
}

func evalInt(op Op, t Type, x, y, z uint64) uint64 {
	switch op {
	case OpAdd:
		return x + y
	case OpSub:
		return x - y
	case OpMul:
		return x * y
	case OpMulAdd:
		return x*y + z
	case OpMulHiU, OpMulHiS:
		return evalMulHi(op, t, x, y)
	case OpUDiv, OpSDiv, OpURem, OpSRem:
		return evalDivide(op, t, x, y)
	case OpUMin:
		return min(x, y)
	case OpUMax:
		return max(x, y)
	case OpSMin:
		return uint64(min(t.Signed(x), t.Signed(y)))
	case OpSMax:
		return uint64(max(t.Signed(x), t.Signed(y)))
	case OpAbs:
		return uint64(max(t.Signed(x), -t.Signed(x)))
	case OpUAddSat:
		return x + min(y, t.Mask()-x)
	case OpUSubSat:
		return x - min(x, y)
	case OpSAddSat:
		return saturate(t, x, x+y, (x+y^x)&(x+y^y))
	case OpSSubSat:
		return saturate(t, x, x-y, (x^y)&(x-y^x))
	}
	return evalBits(op, t, x, y, z)
}

// saturate returns wrapped, or the limit on x's side if the sign bit of overflow is set.
func saturate(t Type, x, wrapped, overflow uint64) uint64 {
	switch {
	case overflow&t.SignBit() == 0:
		return wrapped
	case x&t.SignBit() != 0:
		return t.SignBit()
	}
	return t.SignBit() - 1
}

func evalMulHi(op Op, t Type, x, y uint64) uint64 {
	high, low := bits.Mul64(x, y)
	if t != I64 {
		high = low >> t.Bits()
	}
	if op == OpMulHiS {
		high -= uint64(t.Signed(x)>>63)&y + uint64(t.Signed(y)>>63)&x
	}
	return high
}

func evalDivide(op Op, t Type, x, y uint64) uint64 {
	switch {
	case y == 0:
		return t.Mask()
	case op == OpUDiv:
		return x / y
	case op == OpURem:
		return x % y
	case op == OpSDiv:
		return uint64(t.Signed(x) / t.Signed(y))
	}
	return uint64(t.Signed(x) % t.Signed(y))
}

func evalBits(op Op, t Type, x, y, z uint64) uint64 {
	width := uint64(t.Bits())
	switch op {
	case OpAnd:
		return x & y
	case OpOr:
		return x | y
	case OpXor:
		return x ^ y
	case OpShl:
		return x << y
	case OpLShr:
		return x >> y
	case OpAShr:
		return uint64(t.Signed(x) >> y)
	case OpFunnelLeft:
		return x<<(z%width) | y>>(width-z%width)
	case OpFunnelRight:
		return x<<(width-z%width) | y>>(z%width)
	case OpLeadingZeros:
		return width - uint64(bits.Len64(x))
	case OpTrailingZeros:
		return min(width, uint64(bits.TrailingZeros64(x)))
	case OpPopCount:
		return uint64(bits.OnesCount64(x))
	case OpByteSwap:
		return bits.ReverseBytes64(x) >> (64 - 8*t.Size())
	case OpBitReverse:
		return bits.Reverse64(x) >> (64 - width)
	}
	panic("ir: cannot evaluate " + op.String())
}

func evalTest(in *Inst, t Type, x, y uint64) bool {
	var order int
	switch {
	case in.Op == OpFClass:
		return t.ClassOf(x)&Class(in.Imm) != 0
	case in.Op == OpFCmp && (t.ClassOf(x)|t.ClassOf(y))&(QuietNaN|SignalingNaN) != 0:
		return in.Cond()&Unordered != 0
	case in.Op == OpFCmp:
		order = cmp.Compare(t.FloatValue(x), t.FloatValue(y))
	case in.Cond()&Unsigned != 0:
		order = cmp.Compare(x, y)
	default:
		order = cmp.Compare(t.Signed(x), t.Signed(y))
	}
	return in.Cond()&[...]Cond{Less, Equal, Greater}[order+1] != 0
}

func evalConvert(in *Inst, from Type, x, y uint64) uint64 {
	to := in.Type
	switch in.Op {
	case OpZExt, OpTrunc, OpBitcast:
		return x
	case OpSExt:
		return uint64(from.Signed(x))
	case OpMulWideU:
		return x * y
	case OpMulWideS:
		return uint64(from.Signed(x) * from.Signed(y))
	case OpFExt, OpFTrunc:
		return to.FloatBits(from.FloatValue(x))
	case OpFToU:
		return floatToUnsigned(from.FloatValue(x), to.Mask())
	case OpFToS:
		value := from.FloatValue(x)
		if value < 0 {
			return -floatToUnsigned(-value, to.SignBit())
		}
		return floatToUnsigned(value, to.SignBit()-1)
	case OpUToF:
		return unsignedToFloat(to, x)
	case OpSToF:
		if value := from.Signed(x); value < 0 {
			return to.SignBit() | unsignedToFloat(to, uint64(-value))
		}
		return unsignedToFloat(to, x)
	case OpPack:
		return x | y<<from.Bits()
	case OpLane:
		return x >> (in.Imm * uint64(F16.Bits()))
	}
	panic("ir: cannot evaluate " + in.Op.String())
}
