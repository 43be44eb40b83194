package math32

import "github.com/heddle-gpu/heddle/gpu/internal/native"

// Pow returns x**y, with the special cases of [math.Pow]. It is exact if a float32 can hold the
// result.
func Pow(x, y float32) float32 {
	if y == 0 || x == 1 || x == -1 && IsInf(y, 0) {
		return 1
	}
	magnitude := positivePow(Abs(x), y)
	switch {
	case !Signbit(x):
		return magnitude
	case Abs(FMA(Trunc(y*0.5), -2, y)) == 1:
		return -magnitude // y is odd
	case y != Trunc(y) && x != 0 && isFinite(x):
		return NaN()
	}
	return magnitude
}

// positivePow returns e**(y*Log(x)). The product reaches 104, and its absolute error becomes the
// result's relative error, so it needs more bits than a float32 has.
func positivePow(x, y float32) float32 {
	n, f := splitLog(x)
	estimate := y * FMA(n, Ln2, f)
	if !(Abs(estimate) < 200) {
		return native.Exp2(estimate) // 0, +Inf or NaN
	}
	logOfPower := pair{n * ln2Hi, 0}.plus(exactProduct(n, ln2Lo))
	return preciseExp(logOfPower.plus(preciseLog1p(f)).scaled(y))
}

// preciseLog1p returns Log(1+f) to 33 bits, for an f from splitLog. It sums the series of
// 2*Atanh(s), which is 2s × (1 + s²/3 + s⁴/5 + ...), with s = f/(2+f).
func preciseLog1p(f float32) pair {
	inverse := native.Reciprocal(2 + f)
	s := pair{hi: f * inverse}
	s.lo = FMA(-s.hi, f, FMA(-2, s.hi, f)) * inverse

	square := s.times(s)
	z := square.rounded()
	p := FMA(0.11709695, z, 0.14273548)
	p = FMA(p, z, 0.20000076)

	const thirdHi = 0x1.555556p-2
	tail := square.times(exactSum(thirdHi, FMA(p, z, 1.0/3-thirdHi)))
	half := s.plus(s.times(tail))
	return pair{2 * half.hi, 2 * half.lo}
}

// preciseExp returns e**x, with an error of under half an ulp before the last rounding.
func preciseExp(x pair) float32 {
	// The scaling takes two steps, since 2**n alone may be out of range.
	shift, unshift := float32(-64), float32(0x1p64)
	if x.hi < 0 {
		shift, unshift = 64, 0x1p-64
	}
	bounded := max(-110, min(x.hi, 110))
	n, power := nearestPower(bounded, Log2E, shift)
	f := exactSum(FMA(n, -ln2Hi, bounded), FMA(n, -ln2Lo, x.lo))
	linear := exactSum(1, f.hi)
	rest := FMA(expCurvature(f.hi), f.hi*f.hi, FMA(f.lo, linear.hi, linear.lo))
	return (linear.hi + rest) * power * unshift
}

// Pow10 returns 10**n, correctly rounded: 0 below -45, and +Inf above 38.
func Pow10(n int) float32 {
	switch {
	case n < leastPowerOfTen:
		return 0
	case n >= leastPowerOfTen+len(powersOfTen):
		return Inf(1)
	}
	return powersOfTen[n-leastPowerOfTen]
}

const leastPowerOfTen = -45

var powersOfTen = [...]float32{
	1e-45, 1e-44, 1e-43, 1e-42, 1e-41, 1e-40, 1e-39, 1e-38, 1e-37, 1e-36, 1e-35, 1e-34,
	1e-33, 1e-32, 1e-31, 1e-30, 1e-29, 1e-28, 1e-27, 1e-26, 1e-25, 1e-24, 1e-23, 1e-22,
	1e-21, 1e-20, 1e-19, 1e-18, 1e-17, 1e-16, 1e-15, 1e-14, 1e-13, 1e-12, 1e-11, 1e-10,
	1e-9, 1e-8, 1e-7, 1e-6, 1e-5, 1e-4, 1e-3, 1e-2, 1e-1, 1e0, 1e1, 1e2,
	1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14,
	1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22, 1e23, 1e24, 1e25, 1e26,
	1e27, 1e28, 1e29, 1e30, 1e31, 1e32, 1e33, 1e34, 1e35, 1e36, 1e37, 1e38,
}
