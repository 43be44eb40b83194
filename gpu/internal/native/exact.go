// Package native holds the float32 operations that a GPU does in one instruction.
//
// The compiler knows these functions by name and never reads their bodies, which serve on the CPU.
// Those in this file give the same bits on every device, apart from the payload of a NaN.
package native

import "math"

const signBit = 1 << 31

// FMA returns x*y + z, rounded once.
func FMA(x, y, z float32) float32 {
	// The product is exact as a float64, but the sum is rounded twice. That goes wrong only if
	// the first rounding lands halfway between two float32 values, which have 29 bits fewer.
	const belowHalfway = 1<<28 - 1
	product := float64(x) * float64(y)
	sum := product + float64(z)
	if math.Float64bits(sum)&belowHalfway == 0 {
		sum = roundToOdd(product, float64(z), sum)
	}
	return float32(sum)
}

// roundToOdd moves sum, an even rounding of a+b, one step toward a+b if it is inexact.
func roundToOdd(a, b, sum float64) float64 {
	part := sum - a
	lost := (a - (sum - part)) + (b - part)
	if lost == 0 || math.IsNaN(lost) {
		return sum
	}
	return math.Nextafter(sum, math.Copysign(math.Inf(1), lost))
}

// Sqrt returns the square root of x, correctly rounded.
func Sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// Abs returns x without its sign.
func Abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ signBit) }

// Copysign returns x with the sign of sign.
func Copysign(x, sign float32) float32 {
	return math.Float32frombits(math.Float32bits(x)&^signBit | math.Float32bits(sign)&signBit)
}

// Floor rounds x down to an integer.
func Floor(x float32) float32 { return float32(math.Floor(float64(x))) }

// Ceil rounds x up to an integer.
func Ceil(x float32) float32 { return float32(math.Ceil(float64(x))) }

// Trunc rounds x toward zero, to an integer.
func Trunc(x float32) float32 { return float32(math.Trunc(float64(x))) }

// RoundToEven rounds x to the nearest integer, and a tie to the even one.
func RoundToEven(x float32) float32 { return float32(math.RoundToEven(float64(x))) }

// MinNum is the built-in min, except that it ignores a NaN.
func MinNum(x, y float32) float32 {
	switch {
	case x != x:
		return y
	case y != y:
		return x
	}
	return min(x, y)
}

// MaxNum is the built-in max, except that it ignores a NaN.
func MaxNum(x, y float32) float32 { return -MinNum(-x, -y) }
