package native

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

func exactFMA(x, y, z float32) float32 {
	wide := func(v float32) *big.Float { return big.NewFloat(float64(v)).SetPrec(1000) }
	product := wide(x)
	product.Mul(product, wide(y))
	result, _ := product.Add(product, wide(z)).Float32()
	return result
}

func TestFMARoundsOnce(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	// Short mantissas make products that lie exactly halfway, for a tiny z to tip either way.
	short := func(exponent int) float32 { return float32(math.Ldexp(float64(r.IntN(1<<14)-1<<13), exponent)) }
	for range 50_000 {
		scale := r.IntN(130) - 85
		x, y, z := short(scale), short(scale), short(2*scale+20-r.IntN(100))
		if got, want := FMA(x, y, z), exactFMA(x, y, z); got != want {
			t.Fatalf("FMA(%v, %v, %v) = %v, want %v", x, y, z, got, want)
		}
	}
}

func TestMinAndMaxIgnoreNaN(t *testing.T) {
	nan, negativeZero := float32(math.NaN()), Copysign(0, -1)
	for _, c := range []struct{ x, y, min, max float32 }{
		{1, 2, 1, 2},
		{nan, 2, 2, 2},
		{-1, nan, -1, -1},
		{0, negativeZero, negativeZero, 0},
	} {
		low, high := MinNum(c.x, c.y), MaxNum(c.x, c.y)
		if math.Float32bits(low) != math.Float32bits(c.min) || math.Float32bits(high) != math.Float32bits(c.max) {
			t.Errorf("of %v and %v the extremes are %v and %v, want %v and %v", c.x, c.y, low, high, c.min, c.max)
		}
	}
}

func TestSkewReachesTheDocumentedError(t *testing.T) {
	t.Cleanup(func() { Skew = nil })
	for _, c := range []struct {
		name          string
		f             func(float32) float32
		x             float32
		want, allowed float64
	}{
		{"Exp2", Exp2, 0.5, float64(float32(math.Sqrt2)), 0x1p-22},
		{"Log2", Log2, 1, 0, 0x1p-22},
		{"Rsqrt", Rsqrt, 4, 0.5, math.Exp2(-23.9)},
		{"Reciprocal", Reciprocal, 0.8, 1.25, 0x1p-23},
		{"Sin", Sin, 0, 0, math.Exp2(-20.5)},
		{"Cos", Cos, 10, math.Cos(10), math.Exp2(-14.7)},
	} {
		for _, direction := range []float64{-1, 1} {
			Skew = func() float64 { return direction }
			if used := (float64(c.f(c.x)) - c.want) / c.allowed * direction; used < 0.9 || used > 1.001 {
				t.Errorf("%s(%v) skewed by %v uses %.3f of the allowed error", c.name, c.x, direction, used)
			}
		}
	}
}
