package math32

import "github.com/heddle-gpu/heddle/gpu/internal/native"

// Sqrt returns the square root of x, correctly rounded. It is NaN for a negative x, and -0 for -0.
func Sqrt(x float32) float32 { return native.Sqrt(x) }

// Rsqrt returns 1/Sqrt(x). On a GPU it is several times faster than either operation.
func Rsqrt(x float32) float32 { return native.Rsqrt(x) }

// Cbrt returns the cube root of x. It is exact for a perfect cube.
func Cbrt(x float32) float32 {
	if x == 0 || !isFinite(x) {
		return x
	}
	a, scale := Abs(x), float32(1)
	if a < 0x1p-60 {
		a, scale = a*0x1p72, 0x1p-24
	}
	// The hardware's estimate has 17 good bits, which a step of Newton's method doubles.
	root := native.Exp2(native.Log2(a) * (1.0 / 3))
	square := root * root
	root = FMA(FMA(-square, root, a), native.Reciprocal(3*square), root)
	return Copysign(root*scale, x)
}

// Hypot returns Sqrt(p*p + q*q) without needless overflow or underflow. It is +Inf if either
// argument is infinite, even when the other is NaN.
func Hypot(p, q float32) float32 {
	larger := native.MaxNum(Abs(p), Abs(q))
	scale, unscale := float32(1), float32(1)
	switch {
	case larger > MaxFloat32:
		return larger
	case larger > 0x1p50:
		scale, unscale = 0x1p-90, 0x1p90
	case larger < 0x1p-50:
		scale, unscale = 0x1p100, 0x1p-100
	}
	p, q = p*scale, q*scale
	return Sqrt(FMA(p, p, q*q)) * unscale
}
