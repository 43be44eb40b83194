// Package softfloat does binary floating-point arithmetic in any format up to double precision,
// correctly rounded in every mode.
//
// Numbers are passed as float64, which holds every value of the narrower formats. An operation
// finds its exact result in integers and rounds once, so nothing depends on the host's rounding
// mode or on whether Go fuses operations.
package softfloat

import (
	"math"
	"math/bits"
)

// A Format is a layout of sign, exponent and fraction, with subnormal numbers.
type Format struct {
	ExponentBits, FractionBits int
	// NoInfinity marks a format whose top exponent holds ordinary numbers and, with a fraction of
	// all ones, NaN. Rounding to it still overflows to an infinity, which Encode turns into NaN.
	NoInfinity bool
}

// The host has the formats with these fractions, and converts them faster.
const (
	doubleFraction = 52
	singleFraction = 23
)

// The formats that GPUs use.
var (
	Double = Format{ExponentBits: 11, FractionBits: doubleFraction}
	Single = Format{ExponentBits: 8, FractionBits: singleFraction}
	Half   = Format{ExponentBits: 5, FractionBits: 10}
	Brain  = Format{ExponentBits: 8, FractionBits: 7}
	Tensor = Format{ExponentBits: 8, FractionBits: 10}
	E5M2   = Format{ExponentBits: 5, FractionBits: 2}
	E4M3   = Format{ExponentBits: 4, FractionBits: 3, NoInfinity: true}
)

// A Mode is a direction of rounding.
type Mode uint8

// The rounding modes.
const (
	NearestEven Mode = iota
	TowardZero
	Down
	Up
	NearestAway
)

// Bits returns the format's width.
func (f Format) Bits() int { return 1 + f.ExponentBits + f.FractionBits }

// SignBit returns the mask of the sign.
func (f Format) SignBit() uint64 { return 1 << (f.Bits() - 1) }

// NaN returns the canonical NaN, which has every bit set but the sign.
func (f Format) NaN() uint64 { return f.SignBit() - 1 }

// infinity returns the encoding that follows the largest finite number.
func (f Format) infinity() uint64 {
	if f.NoInfinity {
		return f.NaN()
	}
	return f.NaN() >> f.FractionBits << f.FractionBits
}

// Max returns the largest finite number.
func (f Format) Max() float64 { return f.Decode(f.infinity() - 1) }

// minExponent returns the power of two of the smallest subnormal number.
func (f Format) minExponent() int { return 2 - 1<<(f.ExponentBits-1) - f.FractionBits }

// Flush returns an encoding unchanged, or a zero of the same sign if it is subnormal.
func (f Format) Flush(encoding uint64) uint64 {
	if encoding&f.NaN()>>f.FractionBits == 0 {
		return encoding & f.SignBit()
	}
	return encoding
}

// Decode returns the number in the low bits of an encoding.
func (f Format) Decode(encoding uint64) float64 {
	switch f.FractionBits {
	case doubleFraction:
		return math.Float64frombits(encoding)
	case singleFraction:
		return float64(math.Float32frombits(uint32(encoding)))
	}
	negative, magnitude := encoding&f.SignBit() != 0, encoding&f.NaN()
	switch {
	case magnitude > f.infinity(), magnitude == f.NaN():
		return math.NaN()
	case magnitude == f.infinity():
		return withSign(math.Inf(1), negative)
	}
	scale := max(int(magnitude>>f.FractionBits)-1, 0)
	significand := magnitude - uint64(scale)<<f.FractionBits
	return withSign(math.Ldexp(float64(significand), f.minExponent()+scale), negative)
}

// Encode returns the encoding of x, which the format must hold exactly. Only a double keeps the
// payload of a NaN.
func (f Format) Encode(x float64) uint64 {
	switch {
	case f.FractionBits == doubleFraction:
		return math.Float64bits(x)
	case math.IsNaN(x):
		return f.NaN()
	case f.FractionBits == singleFraction:
		return uint64(math.Float32bits(float32(x)))
	}
	var encoding uint64
	if math.Signbit(x) {
		encoding = f.SignBit()
	}
	switch {
	case x == 0:
		return encoding
	case math.IsInf(x, 0):
		return encoding | f.infinity()
	}
	return encoding | f.roundMagnitude(unpack(x), NearestEven)
}

func withSign(magnitude float64, negative bool) float64 {
	if negative {
		return -magnitude
	}
	return magnitude
}

// An exact is the nonzero number ±significand × 2^exponent. If bits have been lost, at least 55
// remain and the lowest is set, which is enough to round as if none had been.
type exact struct {
	negative    bool
	significand uint64
	exponent    int
}

// unpack takes apart a finite nonzero number. The significand has exactly 53 bits.
func unpack(x float64) exact {
	fraction, exponent := math.Frexp(math.Abs(x))
	return exact{x < 0, uint64(int64(fraction * (1 << 53))), exponent - 53}
}

// ordinary reports whether x is finite and not zero.
func ordinary(x float64) bool { return x != 0 && math.Abs(x) <= math.MaxFloat64 }

// Round returns x rounded to the format.
func (f Format) Round(x float64, mode Mode) float64 {
	if !ordinary(x) {
		return x
	}
	return f.round(unpack(x), mode)
}

// FromInteger returns ±magnitude rounded to the format.
func (f Format) FromInteger(negative bool, magnitude uint64, mode Mode) float64 {
	if magnitude == 0 {
		return 0
	}
	return f.round(exact{negative, magnitude, 0}, mode)
}

func (f Format) round(x exact, mode Mode) float64 {
	magnitude := f.roundMagnitude(x, mode)
	switch {
	case magnitude < f.infinity():
		return withSign(f.Decode(magnitude), x.negative)
	case mode.truncates(x.negative):
		return withSign(f.Max(), x.negative)
	}
	return withSign(math.Inf(1), x.negative)
}

// truncates reports whether the mode never increases the magnitude of a number of the given sign.
func (mode Mode) truncates(negative bool) bool {
	return mode == TowardZero || mode == Down && !negative || mode == Up && negative
}

// roundMagnitude returns the encoding of |x| rounded, or at least f.infinity() on overflow.
func (f Format) roundMagnitude(x exact, mode Mode) uint64 {
	const half = 1 << 63
	unit := max(x.exponent+bits.Len64(x.significand)-1-f.FractionBits, f.minExponent())
	var kept, dropped uint64 // dropped is a fraction of a unit
	switch shift := unit - x.exponent; {
	case shift <= 0:
		kept = x.significand << -shift
	case shift <= 64:
		kept, dropped = x.significand>>shift, x.significand<<(64-shift)
	default:
		dropped = 1
	}
	switch {
	case dropped == 0, mode.truncates(x.negative):
	case mode == Up, mode == Down, dropped > half:
		kept++
	case dropped == half && (mode == NearestAway || kept&1 != 0):
		kept++
	}
	// The leading bit of kept, and any carry out of it, add to the exponent field.
	scale := min(unit-f.minExponent(), 1<<f.ExponentBits)
	return uint64(scale)<<f.FractionBits + kept
}

// RoundToInteger returns the whole number next to x in the given direction.
func RoundToInteger(x float64, mode Mode) float64 {
	switch mode {
	case TowardZero:
		return math.Trunc(x)
	case Down:
		return math.Floor(x)
	case Up:
		return math.Ceil(x)
	case NearestAway:
		return math.Round(x)
	}
	return math.RoundToEven(x)
}
