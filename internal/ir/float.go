package ir

import "math"

// FractionBits returns how many bits of a scalar floating-point type follow its exponent.
func (t Type) FractionBits() int {
	switch t {
	case F16:
		return 10
	case BF16:
		return 7
	case F32:
		return 23
	}
	return 52
}

// Infinity returns the bits of +Inf, which are also the mask of the exponent.
func (t Type) Infinity() uint64 { return t.SignBit() - 1<<t.FractionBits() }

// QuietBit returns the bit that tells a quiet NaN from a signaling one.
func (t Type) QuietBit() uint64 { return 1 << (t.FractionBits() - 1) }

// Bias returns the stored exponent of 1.0.
func (t Type) Bias() int { return int(t.Infinity() >> t.FractionBits() >> 1) }

// FloatValue decodes the bits of a scalar floating-point type. It is exact.
func (t Type) FloatValue(x uint64) float64 {
	switch t {
	case F64:
		return math.Float64frombits(x)
	case F32:
		return float64(math.Float32frombits(uint32(x)))
	}
	width := t.FractionBits()
	exponent, fraction := int(x&t.Infinity()>>width), x&(1<<width-1)
	var magnitude float64
	switch {
	case x&t.Infinity() == t.Infinity() && fraction != 0:
		magnitude = math.NaN()
	case x&t.Infinity() == t.Infinity():
		magnitude = math.Inf(1)
	case exponent == 0:
		magnitude = math.Ldexp(float64(fraction), 1-t.Bias()-width)
	default:
		magnitude = math.Ldexp(float64(fraction|1<<width), exponent-t.Bias()-width)
	}
	if x&t.SignBit() != 0 {
		return -magnitude
	}
	return magnitude
}

// FloatBits rounds x to the nearest value of type t, ties to even. Every NaN becomes the same quiet
// one, so that no result depends on the host. An F16x2 gets x in both halves.
func (t Type) FloatBits(x float64) uint64 {
	switch {
	case t == F16x2:
		return F16.FloatBits(x) * (1<<16 + 1)
	case math.IsNaN(x):
		return t.Infinity() | t.QuietBit()
	case t == F64:
		return math.Float64bits(x)
	case t == F32:
		return uint64(math.Float32bits(float32(x)))
	case math.Signbit(x):
		return t.SignBit() | t.FloatBits(-x)
	case math.IsInf(x, 0):
		return t.Infinity()
	case x == 0:
		return 0
	}
	width := t.FractionBits()
	exponent := max(math.Ilogb(x), 1-t.Bias())
	// The leading bit, and any carry out of the rounding, add into the exponent.
	significand := uint64(math.RoundToEven(math.Ldexp(x, width-exponent)))
	return min(uint64(exponent+t.Bias()-1)<<width+significand, t.Infinity())
}

// ClassOf returns the one class of the value with the given bits.
func (t Type) ClassOf(x uint64) Class {
	magnitude := x &^ t.SignBit()
	var positive, negative Class
	switch {
	case magnitude > t.Infinity() && magnitude&t.QuietBit() != 0:
		return QuietNaN
	case magnitude > t.Infinity():
		return SignalingNaN
	case magnitude == t.Infinity():
		positive, negative = PositiveInf, NegativeInf
	case magnitude&t.Infinity() != 0:
		positive, negative = PositiveNormal, NegativeNormal
	case magnitude != 0:
		positive, negative = PositiveSubnormal, NegativeSubnormal
	default:
		positive, negative = PositiveZero, NegativeZero
	}
	if magnitude != x {
		return negative
	}
	return positive
}
