package math32

import "math"

// Gamma returns the gamma function of x: ±Inf at ±0, and NaN at a negative integer and at -Inf.
func Gamma(x float32) float32 {
	const overflow, underflow = 35.040096, -43
	n := RoundToEven(x)
	switch {
	case IsNaN(x) || x < 0 && x == n:
		return NaN()
	case x > overflow:
		return Inf(1)
	case x < underflow:
		return Copysign(0, 0.5-Mod(Ceil(-x), 2))
	}
	// Step from Γ(1+z) to Γ(x). Each factor is exact, and a pair keeps their product nearly so.
	inverse := inverseGamma1p(x - n)
	if n > 0 {
		product := pair{1 / inverse, 0}
		for step := float32(1); step < n; step++ {
			product = product.scaled(x - step)
		}
		return product.rounded()
	}
	scale := float32(1)
	if n < -20 {
		scale = 0x1p-64 // the product would overflow where the result is subnormal
	}
	product := pair{inverse * scale, 0}
	for step := float32(1); step <= -n; step++ {
		product = product.scaled(x + step)
	}
	return scale / FMA(product.hi, x, product.lo*x)
}

// inverseGamma1p returns 1/Γ(1+z) for |z| up to 0.5.
func inverseGamma1p(z float32) float32 {
	p := FMA(-0.0010585578, z, 0.00710271)
	p = FMA(p, z, -0.009652045)
	p = FMA(p, z, -0.042178303)
	p = FMA(p, z, 0.16654193)
	p = FMA(p, z, -0.042003676)
	p = FMA(p, z, -0.6558782)
	p = FMA(p, z, 0.5772157)
	return FMA(p, z, 1)
}

// Lgamma returns the natural logarithm of |Gamma(x)|, and the sign of Gamma(x) as 1 or -1. The
// logarithm is +Inf at zero and at the negative integers, and -Inf at -Inf.
func Lgamma(x float32) (lgamma float32, sign int) {
	switch {
	case x < 0:
		// Below -2 it crosses zero again and again, where up to 25 bits cancel.
		wide, sign := math.Lgamma(float64(x))
		return float32(wide), sign
	case x < 0.5:
		return lgammaNearOne(x) - Log(x), 1
	case x < 1.5:
		return lgammaNearOne(x - 1), 1
	case x < 3.5:
		return lgammaNearTwo(x - 2), 1
	case x < 12:
		return Log(Gamma(x)), 1
	}
	return stirling(x), 1
}

// lgammaNearOne returns Log(Γ(1+z)) for |z| up to 0.5.
func lgammaNearOne(z float32) float32 {
	p := FMA(0.15680575, z, -0.17993489)
	p = FMA(p, z, 0.080861725)
	p = FMA(p, z, -0.08386129)
	p = FMA(p, z, 0.12728606)
	p = FMA(p, z, -0.14760765)
	p = FMA(p, z, 0.1695374)
	p = FMA(p, z, -0.20719439)
	p = FMA(p, z, 0.27057743)
	p = FMA(p, z, -0.40068865)
	p = FMA(p, z, 0.8224671)
	p = FMA(p, z, -0.5772157)
	return FMA(p, z, 0) // +0, not -0, where z is 0
}

// lgammaNearTwo returns Log(Γ(2+z)) for z from -0.5 to 1.5.
func lgammaNearTwo(z float32) float32 {
	p := FMA(2.2945213e-05, z, -0.00015486284)
	p = FMA(p, z, 0.0005054927)
	p = FMA(p, z, -0.0012288344)
	p = FMA(p, z, 0.002906151)
	p = FMA(p, z, -0.0073807524)
	p = FMA(p, z, 0.020578034)
	p = FMA(p, z, -0.06735247)
	p = FMA(p, z, 0.32246712)
	p = FMA(p, z, 0.42278433)
	return p * z
}

// stirling returns Log(Γ(x)) for x from 12 up, by Stirling's series.
func stirling(x float32) float32 {
	const constant = 0.4189385332 // (Log(2π) - 1) / 2
	r := 1 / x
	return FMA(x-0.5, Log(x)-1, FMA(r, FMA(r*r, -1.0/360, 1.0/12), constant))
}
