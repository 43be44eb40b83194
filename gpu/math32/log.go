package math32

import "github.com/heddle-gpu/heddle/gpu/internal/native"

// Log returns the natural logarithm of x: -Inf for zero, and NaN for a negative x.
func Log(x float32) float32 {
	n, f := splitLog(x)
	return FMA(n, Ln2, smallLog1p(f))
}

// Log2 returns the binary logarithm of x. It is exact for a power of two.
func Log2(x float32) float32 {
	n, f := splitLog(x)
	return FMA(smallLog1p(f), Log2E, n)
}

// Log10 returns the decimal logarithm of x. It is exact for what [Pow10] gives from -37 to 38.
func Log10(x float32) float32 {
	// Both parts are positive, so that an infinite n stays infinite.
	const (
		log10Of2Hi = 0x1.344134p-2
		log10Of2Lo = Ln2/Ln10 - log10Of2Hi
	)
	n, f := splitLog(x)
	return FMA(n, log10Of2Hi, FMA(smallLog1p(f), Log10E, n*log10Of2Lo))
}

// Log1p returns Log(1+x), accurately even for x near 0.
func Log1p(x float32) float32 {
	n, f := splitLog(1 + x)
	if Abs(n) < fractionBits {
		// Take f from x itself, since 1+x was rounded.
		_, scale := nearestPower(n, -1, 0)
		f = FMA(x, scale, scale-1)
	}
	return Copysign(FMA(n, Ln2, smallLog1p(f)), x)
}

// splitLog writes x as 2**n × (1+f), with 1+f between √½ and √2. If the logarithm of x is infinite
// or NaN, then so is n, and f is 0.
func splitLog(x float32) (n, f float32) {
	if !isPositiveNormal(x) {
		x, n = x*(1<<fractionBits), -fractionBits
		if !isPositiveNormal(x) {
			return native.Log2(x), 0
		}
	}
	const sqrtHalfBits = 0x3f3504f3
	exponent := (Float32bits(x) - sqrtHalfBits) &^ fractionMask
	n = FMA(float32(int32(exponent)), 1.0/(1<<fractionBits), n)
	return n, Float32frombits(Float32bits(x)-exponent) - 1
}

func isPositiveNormal(x float32) bool {
	const smallestNormalBits = 1 << fractionBits
	return Float32bits(x)-smallestNormalBits < infBits-smallestNormalBits
}

// smallLog1p returns Log(1+f) for an f from splitLog.
func smallLog1p(f float32) float32 {
	p := FMA(0.08742483, f, -0.14312758)
	p = FMA(p, f, 0.14917433)
	p = FMA(p, f, -0.165697)
	p = FMA(p, f, 0.19962056)
	p = FMA(p, f, -0.25001794)
	p = FMA(p, f, 0.3333395)
	p = FMA(p, f, -0.4999999)
	return FMA(p*f, f, f)
}
