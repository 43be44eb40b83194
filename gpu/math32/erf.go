package math32

import "github.com/heddle-gpu/heddle/gpu/internal/native"

// Erf returns the error function of x.
func Erf(x float32) float32 {
	if Abs(x) < 1 {
		z := x * x
		p := FMA(7.806903e-05, z, -0.0007997853)
		p = FMA(p, z, 0.005187162)
		p = FMA(p, z, -0.026853347)
		p = FMA(p, z, 0.11283579)
		p = FMA(p, z, -0.37612626)
		p = FMA(p, z, 0.12837917)
		return FMA(p, x, x)
	}
	// This polynomial is Log2(Erfc(1+t)). It falls for ever, so the result settles at 1.
	t := Abs(x) - 1
	p := FMA(-0.0016714007, t, 0.013058365)
	p = FMA(p, t, -0.059226573)
	p = FMA(p, t, -1.2165029)
	p = FMA(p, t, -3.807215)
	p = FMA(p, t, -2.6684167)
	return Copysign(1-native.Exp2(p), x)
}

// Erfc returns 1-Erf(x), accurately even where that is tiny.
func Erfc(x float32) float32 {
	// Erfc(a) is r × e**(q(r) - a²), where r is 1/(a+2) and q is smooth. It underflows at 10.06.
	a := min(Abs(x), 10.1)
	r := native.Reciprocal(a + 2)
	t := r - 0.25
	q := FMA(-140.80756, t, 134.17668)
	q = FMA(q, t, -3.544814)
	q = FMA(q, t, -37.48393)
	q = FMA(q, t, 7.0359035)
	q = FMA(q, t, 9.0269)
	q = FMA(q, t, -2.5257084)
	q = FMA(q, t, -3.0012646)
	q = FMA(q, t, 0.757488)
	q = FMA(q, t, 2.6905727)
	q = FMA(q, t, 0.021353096)

	// r falls short by a known fraction, which moves the exponent by 1 + r×q'(r) times as much.
	shortfall := FMA(-a, r, FMA(-2, r, 1))
	sensitivity := FMA(t, 2.6, 1.65)

	// The square is never rounded: the multiple of Ln2 cancels most of it first.
	n, power := nearestPower(FMA(-a, a, q), Log2E, 64)
	f := FMA(-a, a, n*-ln2Hi) + q
	f += FMA(shortfall, sensitivity, n*-ln2Lo)
	tail := FMA(r, smallExpm1(f), r) * power * 0x1p-64
	if x < 0 {
		return 2 - tail
	}
	return tail
}

// Erfinv returns the inverse of [Erf]: ±Inf at ±1, and NaN beyond.
func Erfinv(x float32) float32 { return inverseErf(x, FMA(-x, x, 1)) }

// Erfcinv returns the inverse of [Erfc]: +Inf at 0, -Inf at 2, and NaN beyond. Unlike
// [math.Erfcinv], it is accurate for a tiny x.
func Erfcinv(x float32) float32 { return inverseErf(1-x, x*(2-x)) }

// inverseErf returns Erfinv(x), given 1-x² as well. It is nearly linear in the logarithm of that,
// and toward the ends in the logarithm's square root, as Giles observed.
func inverseErf(x, complement float32) float32 {
	w := -Log(complement)
	if w < 4 {
		p := FMA(4.840422e-08, w, -5.7369135e-07)
		p = FMA(p, w, -2.1215442e-06)
		p = FMA(p, w, 5.9936458e-05)
		p = FMA(p, w, -0.00015003094)
		p = FMA(p, w, -0.002315895)
		p = FMA(p, w, 0.011541224)
		p = FMA(p, w, 0.23201495)
		p = FMA(p, w, 0.8862269)
		return p * x
	}
	t := Rsqrt(w) - 0.25
	p := FMA(-377.91272, t, 274.39035)
	p = FMA(p, t, -64.77205)
	p = FMA(p, t, 12.112409)
	p = FMA(p, t, -6.361056)
	p = FMA(p, t, 2.4927065)
	p = FMA(p, t, -1.5003746)
	p = FMA(p, t, 0.9286937)
	p = FMA(p, t, -0.15191847)
	p = FMA(p, t, -0.16021653)
	return Copysign(Sqrt(w)+p, x)
}
