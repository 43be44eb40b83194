package math32

import "github.com/heddle-gpu/heddle/gpu/internal/native"

// Asin returns the arcsine of x in radians, and NaN if |x| exceeds 1.
func Asin(x float32) float32 {
	angle, folded := foldedAsin(Abs(x))
	if folded {
		angle = FMA(-2, angle, halfPiHi) + halfPiMid
	}
	return Copysign(angle, x)
}

// Acos returns the arccosine of x in radians, and NaN if |x| exceeds 1.
func Acos(x float32) float32 {
	angle, folded := foldedAsin(Abs(x))
	switch {
	case !folded:
		return Pi/2 - Copysign(angle, x)
	case x < 0:
		return Pi - 2*angle
	}
	return 2 * angle
}

// foldedAsin returns Asin(a) for a up to 0.5. Above that, where the curve grows steep, it returns
// Acos(a)/2, which is Asin(√((1-a)/2)).
func foldedAsin(a float32) (angle float32, folded bool) {
	z := a * a
	if folded = a > 0.5; folded {
		z = FMA(a, -0.5, 0.5)
		a = Sqrt(z)
	}
	p := FMA(0.042211805, z, 0.02415209)
	p = FMA(p, z, 0.04547604)
	p = FMA(p, z, 0.07495252)
	p = FMA(p, z, 0.16666754)
	return FMA(p*z, a, a), folded
}

// Atan returns the arctangent of x in radians.
func Atan(x float32) float32 {
	a := Abs(x)
	steep := a > 1
	if steep {
		a = native.Reciprocal(a)
	}
	return Copysign(firstQuadrantAngle(a, steep), x)
}

// Atan2 returns the angle of the point (x, y), from -π to π, with the special cases of
// [math.Atan2].
func Atan2(y, x float32) float32 {
	low, high := min(Abs(x), Abs(y)), max(Abs(x), Abs(y))
	slope := low / high
	switch {
	case high == 0:
		slope = 0
	case low > MaxFloat32:
		slope = 1
	}
	angle := firstQuadrantAngle(slope, Abs(y) > Abs(x))
	if Signbit(x) {
		angle = Pi - angle
	}
	return Copysign(angle, y)
}

// firstQuadrantAngle returns Atan(slope), or Atan(1/slope) if steep. The slope is from 0 to 1.
func firstQuadrantAngle(slope float32, steep bool) float32 {
	z := slope * slope
	p := FMA(0.0029203282, z, -0.01636643)
	p = FMA(p, z, 0.04320933)
	p = FMA(p, z, -0.07551989)
	p = FMA(p, z, 0.10665892)
	p = FMA(p, z, -0.14211024)
	p = FMA(p, z, 0.19993769)
	p = FMA(p, z, -0.33333153)
	angle := FMA(p*z, slope, slope)
	if steep {
		return Pi/2 - angle
	}
	return angle
}
