package math32

import "github.com/heddle-gpu/heddle/gpu/internal/native"

// FMA returns x*y + z, rounded once.
func FMA(x, y, z float32) float32 { return native.FMA(x, y, z) }

// Floor returns the greatest integer that is at most x.
func Floor(x float32) float32 { return native.Floor(x) }

// Ceil returns the least integer that is at least x.
func Ceil(x float32) float32 { return native.Ceil(x) }

// Trunc returns the integer part of x.
func Trunc(x float32) float32 { return native.Trunc(x) }

// RoundToEven returns the nearest integer, and the even one in a tie.
func RoundToEven(x float32) float32 { return native.RoundToEven(x) }

// Round returns the nearest integer, and the one away from zero in a tie.
func Round(x float32) float32 {
	// Adding 0.5 itself would carry this very number up to 1.
	const belowHalf = 0.5 - 0x1p-25
	return Copysign(Trunc(Abs(x)+belowHalf), x)
}

// Modf returns the integer and fractional parts of f, both with its sign. The fractional part of
// an infinity is NaN.
func Modf(f float32) (integer, fractional float32) {
	integer = Trunc(f)
	return integer, Copysign(Abs(f)-Abs(integer), f)
}

// Max is the built-in max, except that +Inf wins over NaN. The built-in is faster.
func Max(x, y float32) float32 {
	if IsInf(native.MaxNum(x, y), 1) {
		return Inf(1)
	}
	return max(x, y)
}

// Min is the built-in min, except that -Inf wins over NaN. The built-in is faster.
func Min(x, y float32) float32 { return -Max(-x, -y) }

// Dim returns x-y, or 0 if that is negative.
func Dim(x, y float32) float32 { return max(x-y, 0) }

// Mod returns the remainder of x/y that has the sign of x. It is NaN if x is infinite or y is 0,
// and x if y is infinite.
func Mod(x, y float32) float32 {
	a, b := Abs(x), Abs(y)
	switch {
	case !isFinite(a) || b == 0 || IsNaN(b):
		return NaN()
	case a < b:
		return x
	}
	// This is long division, whose digits are as wide as shortMod allows.
	const digitBits = 22
	for a > b*(1<<digitBits) {
		a = shortMod(a, Ldexp(b, Ilogb(a)-Ilogb(b)-digitBits+1))
	}
	return Copysign(shortMod(a, b), x)
}

// shortMod returns a mod b exactly, for positive numbers whose quotient is below 2**23.
func shortMod(a, b float32) float32 {
	rest := FMA(-Trunc(a/b), b, a)
	if rest < 0 {
		return rest + b // the quotient was rounded up to an integer
	}
	return rest
}

// Remainder returns x - n*y, where n is the integer nearest x/y, and the even one in a tie. It is
// NaN if x is infinite or y is 0, and x if y is infinite.
func Remainder(x, y float32) float32 {
	b := Abs(y)
	// Taking out even multiples first leaves a choice between 0, 1 and 2 for n.
	rest := Mod(Abs(x), 2*b)
	if 2*rest > b {
		rest -= b
		if 2*rest >= b {
			rest -= b
		}
	}
	if Signbit(x) {
		return -rest
	}
	return rest
}
