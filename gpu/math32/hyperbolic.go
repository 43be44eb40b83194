package math32

import "github.com/heddle-gpu/heddle/gpu/internal/native"

// Sinh returns the hyperbolic sine of x.
func Sinh(x float32) float32 {
	if Abs(x) < 1 {
		z := x * x
		p := FMA(0.00020376634, z, 0.008330223)
		p = FMA(p, z, 0.16666718)
		return FMA(p*z, x, x)
	}
	half := halfExp(Abs(x))
	return Copysign(FMA(-0.25, native.Reciprocal(half), half), x)
}

// Cosh returns the hyperbolic cosine of x.
func Cosh(x float32) float32 {
	if Abs(x) < 0x1p-12 {
		return 1 // exactly, whatever the error of the reciprocal
	}
	half := halfExp(Abs(x))
	return FMA(0.25, native.Reciprocal(half), half)
}

// halfExp returns e**a / 2 for a positive a, even where e**a overflows.
func halfExp(a float32) float32 {
	_, power, excess := splitExp(min(a, 90), -4)
	return 8 * FMA(power, excess, power)
}

// Tanh returns the hyperbolic tangent of x.
func Tanh(x float32) float32 {
	a := Abs(x)
	if a < 1 {
		z := a * a
		p := FMA(-0.00035861123, z, 0.0023019298)
		p = FMA(p, z, -0.007946894)
		p = FMA(p, z, 0.021487199)
		p = FMA(p, z, -0.05387999)
		p = FMA(p, z, 0.13332348)
		p = FMA(p, z, -0.33333296)
		return Copysign(FMA(p*z, a, a), x)
	}
	return Copysign(FMA(-2, native.Reciprocal(native.Exp2(a*(2*Log2E))+1), 1), x)
}

// Asinh returns the inverse hyperbolic sine of x.
func Asinh(x float32) float32 {
	a := Abs(x)
	excess := FMA(a, a/(1+Sqrt(FMA(a, a, 1))), a)
	return Copysign(areaLog(a, excess), x)
}

// Acosh returns the inverse hyperbolic cosine of x, and NaN if x is less than 1.
func Acosh(x float32) float32 {
	if x < 1 {
		return NaN()
	}
	return areaLog(x, x-1+Sqrt(FMA(x, x, -1)))
}

// areaLog returns Log(a + √(a²±1)), given by how much that sum exceeds 1. For a large a, whose
// square may have overflowed, it takes the sum to be 2a.
func areaLog(a, excess float32) float32 {
	var doubling float32
	if a > 0x1p25 {
		excess, doubling = a, Ln2
	}
	return Log1p(excess) + doubling
}

// Atanh returns the inverse hyperbolic tangent of x: ±Inf at ±1, and NaN beyond.
func Atanh(x float32) float32 {
	a := Abs(x)
	if a > 1 {
		return NaN()
	}
	return Copysign(0.5*Log1p(2*a/(1-a)), x)
}
