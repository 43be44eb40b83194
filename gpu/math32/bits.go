package math32

import (
	"math"

	"github.com/heddle-gpu/heddle/gpu/internal/native"
)

// The layout of a float32.
const (
	fractionBits = 23
	fractionMask = 1<<fractionBits - 1
	exponentBias = 127
	signBit      = 1 << 31
	infBits      = 0xff << fractionBits
	nanBits      = infBits | 1<<(fractionBits-1)

	smallestNormal = 0x1p-126
)

// Float32bits returns the IEEE 754 encoding of f.
func Float32bits(f float32) uint32 { return math.Float32bits(f) }

// Float32frombits returns the float32 that b encodes.
func Float32frombits(b uint32) float32 { return math.Float32frombits(b) }

// Float64bits returns the IEEE 754 encoding of f.
func Float64bits(f float64) uint64 { return math.Float64bits(f) }

// Float64frombits returns the float64 that b encodes.
func Float64frombits(b uint64) float64 { return math.Float64frombits(b) }

// Inf returns -Inf if sign is negative, and +Inf otherwise.
func Inf(sign int) float32 {
	if sign < 0 {
		return Float32frombits(signBit | infBits)
	}
	return Float32frombits(infBits)
}

// NaN returns a quiet NaN.
func NaN() float32 { return Float32frombits(nanBits) }

// IsNaN reports whether f is not a number.
func IsNaN(f float32) bool { return f != f }

// IsInf reports whether f is an infinity with the sign of sign. A sign of 0 matches both.
func IsInf(f float32, sign int) bool {
	return sign >= 0 && f > MaxFloat32 || sign <= 0 && f < -MaxFloat32
}

func isFinite(x float32) bool { return Abs(x) <= MaxFloat32 }

// Signbit reports whether x is negative or -0.
func Signbit(x float32) bool { return Float32bits(x)&signBit != 0 }

// Abs returns the absolute value of x.
func Abs(x float32) float32 { return native.Abs(x) }

// Copysign returns f with the sign of sign.
func Copysign(f, sign float32) float32 { return native.Copysign(f, sign) }

// Frexp splits f into frac × 2**exp, with |frac| in [0.5, 1). It returns a zero, an infinity or a
// NaN as it is, with an exponent of 0.
func Frexp(f float32) (frac float32, exp int) {
	if f == 0 || !isFinite(f) {
		return f, 0
	}
	if Abs(f) < smallestNormal {
		f, exp = f*(1<<fractionBits), -fractionBits
	}
	const half = exponentBias - 1
	b := Float32bits(f)
	exp += int(b&infBits>>fractionBits) - half
	return Float32frombits(b&^infBits | half<<fractionBits), exp
}

// Ldexp returns frac × 2**exp, the inverse of [Frexp].
func Ldexp(frac float32, exp int) float32 {
	frac, own := Frexp(frac)
	// The inner limit keeps the sum from wrapping. The outer is past overflow and underflow.
	total := int32(clamp(clamp(exp, 1000)+own, 200))
	// Only the second product can be subnormal, so the result is rounded once.
	half := total >> 1
	return frac * powerOfTwo(half) * powerOfTwo(total-half)
}

func clamp(n, limit int) int { return max(-limit, min(n, limit)) }

// powerOfTwo returns 2**n, which must be a normal number.
func powerOfTwo(n int32) float32 { return Float32frombits(uint32(n+exponentBias) << fractionBits) }

// Ilogb returns the binary exponent of x: MinInt32 for zero, and MaxInt32 for an infinity or NaN.
func Ilogb(x float32) int {
	switch {
	case x == 0:
		return MinInt32
	case !isFinite(x):
		return MaxInt32
	}
	_, exp := Frexp(x)
	return exp - 1
}

// Logb returns the binary exponent of x: -Inf for zero, and +Inf for an infinity.
func Logb(x float32) float32 {
	switch {
	case x == 0:
		return Inf(-1)
	case !isFinite(x):
		return Abs(x)
	}
	return float32(Ilogb(x))
}

// Nextafter returns the float32 that follows x in the direction of y, or x if they are equal.
func Nextafter(x, y float32) float32 {
	switch {
	case IsNaN(x) || IsNaN(y):
		return NaN()
	case x == y:
		return x
	case x == 0:
		return Copysign(SmallestNonzeroFloat32, y)
	case (x < y) == Signbit(x):
		return Float32frombits(Float32bits(x) - 1)
	}
	return Float32frombits(Float32bits(x) + 1)
}

// Nextafter32 is [Nextafter].
func Nextafter32(x, y float32) float32 { return Nextafter(x, y) }
