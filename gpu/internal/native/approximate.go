package native

import "math"

// The operations in this file are approximate, and devices differ. Each states the wider of the
// bounds that NVIDIA and AMD give. Zeros, infinities and NaN are treated as in package math.
//
// Where the hardware may take a subnormal argument or result for zero, the comment says so. A back
// end then need not scale around the instruction.

// Skew is for tests. If it is set, the CPU adds to each approximation the greatest error allowed
// to a GPU, times what Skew returns, which is between -1 and 1.
var Skew func() float64

// Exp2 returns 2**x, within 2 ulp of the correctly rounded value. A subnormal result may be zero.
func Exp2(x float32) float32 { return withinUlps(math.Exp2(float64(x)), 2) }

// Log2 returns the binary logarithm of x. The error is at most 2**-22: absolute for x between 0.5
// and 2, and relative elsewhere. A subnormal x may be taken for zero.
func Log2(x float32) float32 {
	exact := math.Log(float64(x)) * math.Log2E
	return within(exact, 0x1p-22*max(1, math.Abs(exact)))
}

// Rsqrt returns 1/Sqrt(x), with a relative error of at most 2**-22.9, for a subnormal x too.
func Rsqrt(x float32) float32 {
	exact := 1 / math.Sqrt(float64(x))
	return within(exact, 1.072*0x1p-23*exact)
}

// Reciprocal returns 1/x, within 1 ulp of the correctly rounded value. A subnormal x or result
// may be taken for zero.
func Reciprocal(x float32) float32 { return withinUlps(1/float64(x), 1) }

// Sin returns the sine of x radians. The absolute error is at most 2**-20.5 for |x| up to 2π, and
// 2**-14.7 up to 100π. Beyond that there is no bound.
func Sin(x float32) float32 { return within(math.Sin(float64(x)), circularError(x)) }

// Cos returns the cosine of x radians, with the error of Sin.
func Cos(x float32) float32 { return within(math.Cos(float64(x)), circularError(x)) }

func circularError(x float32) float64 {
	if Abs(x) <= 2*math.Pi {
		return math.Sqrt2 * 0x1p-21
	}
	return 1.232 * 0x1p-15
}

// within rounds exact to a float32 that Skew may move up to bound away from it.
func within(exact, bound float64) float32 {
	if Skew == nil || math.IsInf(exact, 0) {
		return float32(exact)
	}
	result := float32(exact + Skew()*bound)
	if math.Abs(float64(result)-exact) > bound {
		return math.Nextafter32(result, float32(exact))
	}
	return result
}

// withinUlps rounds exact to a float32, which Skew may move by up to ulps steps, or flush to zero
// if it is subnormal.
func withinUlps(exact, ulps float64) float32 {
	result := float32(exact)
	switch {
	case Skew == nil || result != result || Abs(result) > math.MaxFloat32:
		return result
	case Abs(result) < 0x1p-126:
		return Copysign(0, result)
	}
	steps := int32(math.Round(Skew() * ulps))
	return math.Float32frombits(math.Float32bits(result) + uint32(steps))
}
