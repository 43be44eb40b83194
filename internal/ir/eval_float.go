package ir

import (
	"math"
	"math/bits"
)

// evalFloat computes in float64. That has more than twice the precision of each narrower type, so
// rounding a second time changes no sum, product, quotient or root.
func evalFloat(op Op, t Type, x, y, z uint64) uint64 {
	if t == F16x2 {
		half, mask := F16.Bits(), F16.Mask()
		return evalFloat(op, F16, x&mask, y&mask, z&mask) | evalFloat(op, F16, x>>half, y>>half, z>>half)<<half
	}
	switch op {
	case OpFNeg:
		return x ^ t.SignBit()
	case OpFAbs:
		return x &^ t.SignBit()
	case OpCopySign:
		return x&^t.SignBit() | y&t.SignBit()
	case OpFMA, OpFMulAdd:
		return t.FloatBits(fusedMultiplyAdd(t, t.FloatValue(x), t.FloatValue(y), t.FloatValue(z)))
	}
	if op.Info().Arity == 1 {
		return t.FloatBits(evalFloatUnary(op, t.FloatValue(x)))
	}
	return t.FloatBits(evalFloatBinary(op, t.FloatValue(x), t.FloatValue(y)))
}

func evalFloatUnary(op Op, x float64) float64 {
	switch op {
	case OpSqrt:
		return math.Sqrt(x)
	case OpFloor:
		return math.Floor(x)
	case OpCeil:
		return math.Ceil(x)
	case OpRoundZero:
		return math.Trunc(x)
	case OpRoundEven:
		return math.RoundToEven(x)
	case OpRoundAway:
		return math.Round(x)
	case OpExp2:
		return math.Exp2(x)
	case OpLog2:
		return math.Log2(x)
	case OpRsqrt:
		return 1 / math.Sqrt(x)
	case OpSin:
		return math.Sin(x)
	case OpCos:
		return math.Cos(x)
	}
	panic("ir: cannot evaluate " + op.String())
}

func evalFloatBinary(op Op, x, y float64) float64 {
	if op == OpMinNum || op == OpMaxNum {
		if math.IsNaN(x) {
			return y
		}
		if math.IsNaN(y) {
			return x
		}
	}
	switch op {
	case OpFAdd:
		return x + y
	case OpFSub:
		return x - y
	case OpFMul:
		return x * y
	case OpFDiv:
		return x / y
	case OpFRem:
		return math.Mod(x, y)
	case OpMinNum, OpMinimum:
		return min(x, y)
	case OpMaxNum, OpMaximum:
		return max(x, y)
	}
	panic("ir: cannot evaluate " + op.String())
}

// fusedMultiplyAdd returns a float64 that rounds to type t as x*y + z does. For a narrow type the
// product is exact, and the sum is rounded to odd, which a second rounding cannot spoil.
func fusedMultiplyAdd(t Type, x, y, z float64) float64 {
	sum := math.FMA(x, y, z)
	if t == F64 || math.IsInf(sum, 0) || math.IsNaN(sum) {
		return sum
	}
	product := float64(x * y)
	fromZ := sum - product
	lost := (product - (sum - fromZ)) + (z - fromZ)
	if lost != 0 && math.Float64bits(sum)&1 == 0 {
		return math.Nextafter(sum, math.Copysign(math.Inf(1), lost))
	}
	return sum
}

// floatToUnsigned rounds x toward zero and clamps it to between 0 and limit. NaN gives 0.
func floatToUnsigned(x float64, limit uint64) uint64 {
	switch {
	case x >= float64(limit):
		return limit
	case x > 0:
		return uint64(x)
	}
	return 0
}

func unsignedToFloat(t Type, x uint64) uint64 {
	if excess := bits.Len64(x) - (F64.FractionBits() + 1); excess > 0 && t != F64 {
		sticky := boolBits(x&(1<<excess-1) != 0) // round to odd first
		x = (x>>excess | sticky) << excess
	}
	return t.FloatBits(float64(x))
}
