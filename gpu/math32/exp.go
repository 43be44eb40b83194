package math32

import "github.com/heddle-gpu/heddle/gpu/internal/native"

// Constants split in two. ln2Hi is short, so that its product with an exponent is exact.
const (
	ln2Hi   = 0x1.62e4p-1
	ln2Lo   = Ln2 - ln2Hi
	log2EHi = 0x1.715476p0
	log2ELo = Log2E - log2EHi
)

// rounder has an ulp of 1. Adding it rounds a small number to an integer, and leaves that in the
// low bits of the sum.
const rounder = 0x1.8p23

// nearestPower returns the integer n nearest x*factor, and 2**(n+shift), which must be normal.
func nearestPower(x, factor, shift float32) (n, power float32) {
	offset := rounder + exponentBias + shift
	sum := FMA(x, factor, offset)
	return sum - offset, Float32frombits(Float32bits(sum) << fractionBits)
}

// Exp returns e**x.
func Exp(x float32) float32 {
	// Whatever the limits cut off stays in the rest, which then overflows or underflows.
	n, power := nearestPower(native.MaxNum(-87, native.MinNum(x, 88)), Log2E, 0)
	rest := FMA(x, log2ELo, FMA(x, log2EHi, -n))
	return native.Exp2(rest) * power
}

// Exp2 returns 2**x.
func Exp2(x float32) float32 {
	// The hardware may flush a subnormal result, so a product has to make it.
	if x < -126 {
		return native.Exp2(x+64) * 0x1p-64
	}
	return native.Exp2(x)
}

// Expm1 returns e**x - 1, accurately even for x near 0.
func Expm1(x float32) float32 {
	n, halfPower, excess := splitExp(max(-20, min(x, 88.8)), -1)
	if n == 0 {
		return Copysign(excess, x)
	}
	return 2 * FMA(halfPower, excess, halfPower-0.5)
}

// splitExp writes e**x as 2**n × (1+excess), and also returns 2**(n+shift), which must be normal.
// It serves where the error of the hardware's exponential would leave none to spare.
func splitExp(x, shift float32) (n, power, excess float32) {
	n, power = nearestPower(x, Log2E, shift)
	return n, power, smallExpm1(FMA(n, -ln2Lo, FMA(n, -ln2Hi, x)))
}

// smallExpm1 returns e**f - 1 for |f| up to Ln2/2.
func smallExpm1(f float32) float32 { return FMA(expCurvature(f), f*f, f) }

// expCurvature returns (e**f - 1 - f) / f² for |f| up to Ln2/2.
func expCurvature(f float32) float32 {
	p := FMA(0.0013820747, f, 0.008368676)
	p = FMA(p, f, 0.041668266)
	p = FMA(p, f, 0.16666521)
	p = FMA(p, f, 0.49999994)
	return p
}
