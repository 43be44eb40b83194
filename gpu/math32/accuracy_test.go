package math32

import (
	"flag"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/heddle-gpu/heddle/gpu/internal/native"
)

var samples = flag.Int("samples", 20_000, "random arguments to try on each function")

// Error bounds in ulp, besides those that are measured.
const (
	exact   = 0 // the same bits as package math gives
	rounded = 0.501
)

type unaryCase struct {
	name  string
	got   func(float32) float32
	want  func(float64) float64
	bound float64
}

var unaryCases = []unaryCase{
	{"Abs", Abs, math.Abs, exact},
	{"Acos", Acos, math.Acos, 4},
	{"Acosh", Acosh, math.Acosh, 4},
	{"Asin", Asin, math.Asin, 4},
	{"Asinh", Asinh, math.Asinh, 4},
	{"Atan", Atan, math.Atan, 4},
	{"Atanh", Atanh, math.Atanh, 4},
	{"Cbrt", Cbrt, math.Cbrt, 4},
	{"Ceil", Ceil, math.Ceil, exact},
	{"Cos", Cos, math.Cos, 4},
	{"Cosh", Cosh, math.Cosh, 4},
	{"Erf", Erf, math.Erf, 4},
	{"Erfc", Erfc, math.Erfc, 4},
	{"Erfcinv", Erfcinv, referenceErfcinv, 4},
	{"Erfinv", Erfinv, math.Erfinv, 4},
	{"Exp", Exp, math.Exp, 4},
	{"Exp2", Exp2, math.Exp2, 4},
	{"Expm1", Expm1, math.Expm1, 4},
	{"Floor", Floor, math.Floor, exact},
	{"Gamma", Gamma, math.Gamma, 4},
	{"J0", J0, math.J0, rounded},
	{"J1", J1, math.J1, rounded},
	{"Jn", withOrder(Jn), withOrder(math.Jn), rounded},
	{"Lgamma", first(Lgamma), first(math.Lgamma), 4},
	{"Log", Log, math.Log, 4},
	{"Log10", Log10, math.Log10, 4},
	{"Log1p", Log1p, math.Log1p, 4},
	{"Log2", Log2, math.Log2, 4},
	{"Logb", Logb, math.Logb, exact},
	{"Round", Round, math.Round, exact},
	{"RoundToEven", RoundToEven, math.RoundToEven, exact},
	{"Rsqrt", Rsqrt, func(x float64) float64 { return 1 / math.Sqrt(x) }, 4},
	{"Sin", Sin, math.Sin, 4},
	{"Sinh", Sinh, math.Sinh, 4},
	{"Sqrt", Sqrt, math.Sqrt, exact},
	{"Tan", Tan, math.Tan, 4},
	{"Tanh", Tanh, math.Tanh, 4},
	{"Trunc", Trunc, math.Trunc, exact},
	{"Y0", Y0, math.Y0, rounded},
	{"Y1", Y1, math.Y1, rounded},
	{"Yn", withOrder(Yn), withOrder(math.Yn), rounded},
}

type binaryCase struct {
	name  string
	got   func(x, y float32) float32
	want  func(x, y float64) float64
	bound float64
}

var binaryCases = []binaryCase{
	{"Atan2", Atan2, math.Atan2, 4},
	{"Copysign", Copysign, math.Copysign, exact},
	{"Dim", Dim, math.Dim, exact},
	{"Hypot", Hypot, math.Hypot, 4},
	{"Max", Max, math.Max, exact},
	{"Min", Min, math.Min, exact},
	{"Mod", Mod, math.Mod, exact},
	{"Nextafter32", Nextafter32, referenceNextafter, exact},
	{"Pow", Pow, referencePow, powBound},
	{"Remainder", Remainder, math.Remainder, exact},
}

const powBound = 1

func TestUnaryFunctions(t *testing.T) {
	for _, c := range unaryCases {
		t.Run(c.name, func(t *testing.T) {
			m := newMeter(t, c.bound)
			for x := range arguments {
				m.measure(func() float32 { return c.got(x) }, c.want(float64(x)), x)
			}
		})
	}
}

func TestBinaryFunctions(t *testing.T) {
	for _, c := range binaryCases {
		t.Run(c.name, func(t *testing.T) {
			m := newMeter(t, c.bound)
			for x, y := range argumentPairs {
				m.measure(func() float32 { return c.got(x, y) }, c.want(float64(x), float64(y)), x, y)
			}
		})
	}
}

// Random pairs seldom give a power that is large or small and yet in range.
func TestPowAcrossItsRange(t *testing.T) {
	m := newMeter(t, powBound)
	r := rand.New(rand.NewPCG(3, 0))
	for range *samples {
		x := Abs(randomArgument(r))
		y := float32((r.Float64()*200 - 108) / math.Log(float64(x)))
		m.measure(func() float32 { return Pow(x, y) }, referencePow(float64(x), float64(y)), x, y)
	}
}

// Reducing an angle is hardest next to a multiple of π/2.
func TestAnglesNearMultiplesOfHalfPi(t *testing.T) {
	m := newMeter(t, 4)
	check := func(x float32) {
		sin, cos := math.Sincos(float64(x))
		m.measure(func() float32 { return Sin(x) }, sin, x)
		m.measure(func() float32 { return Cos(x) }, cos, x)
		m.measure(func() float32 { return Tan(x) }, sin/cos, x)
	}
	for n := range 70_000 {
		check(float32(float64(n) * (math.Pi / 2)))
	}
	check(16367173 * 0x1p72) // the closest of all
}

// A meter fails a test at the first error beyond its bound, and otherwise logs the worst.
type meter struct {
	t           *testing.T
	bound       float64
	worst       float64 // with the approximate primitives as accurate as they can be
	worstSkewed float64 // with them as inaccurate as a GPU's may be
	signs       uint    // a bit for each approximation of one evaluation: whether it errs upward
	calls       int
}

func newMeter(t *testing.T, bound float64) *meter {
	m := &meter{t: t, bound: bound}
	t.Cleanup(func() {
		native.Skew = nil
		t.Logf("worst error %.2f ulp, and %.2f with skewed primitives", m.worst, max(m.worst, m.worstSkewed))
	})
	return m
}

// measure evaluates f with accurate primitives, and then with every combination of worst errors.
func (m *meter) measure(f func() float32, want float64, args ...float32) {
	native.Skew = nil
	m.worst = max(m.worst, m.check(f(), want, args))
	native.Skew = m.skew
	for m.signs, m.calls = 0, 0; m.signs < 1<<m.calls; m.signs++ {
		m.calls = 0
		m.worstSkewed = max(m.worstSkewed, m.check(f(), want, args))
	}
}

func (m *meter) skew() float64 {
	upward := m.signs >> m.calls & 1
	m.calls++
	return float64(2*upward) - 1
}

func (m *meter) check(got float32, want float64, args []float32) float64 {
	if m.bound == exact {
		want = float64(float32(want))
	}
	ulps := ulpError(got, want)
	if ulps > m.bound {
		m.t.Fatalf("at %v: got %v, want %v: off by %.2f ulp (skewed: %t)", args, got, want, ulps, native.Skew != nil)
	}
	return ulps
}

// ulpError returns the distance from got to want, in units of the last place of float32(want).
// NaN, an infinity and the sign must be right. Overflow may be off by the error like any result.
func ulpError(got float32, want float64) float64 {
	switch wide := float64(got); {
	case math.IsNaN(wide) && math.IsNaN(want):
		return 0
	case math.IsNaN(wide) || math.IsNaN(want) || math.Signbit(wide) != math.Signbit(want):
		return math.Inf(1)
	case (math.IsInf(want, 0) || want == 0) && wide != want:
		return math.Inf(1)
	}
	const overflow = 0x1p128
	have, want := min(math.Abs(float64(got)), overflow), min(math.Abs(want), overflow)
	exponent := max(-126, min(math.Ilogb(float64(float32(want))), 127))
	return math.Ldexp(math.Abs(have-want), fractionBits-exponent)
}

func first[T any](f func(T) (T, int)) func(T) T {
	return func(x T) T {
		result, _ := f(x)
		return result
	}
}

func withOrder[T any](f func(int, T) T) func(T) T {
	return func(x T) T { return f(3, x) }
}

// referenceErfcinv takes over where math.Erfcinv loses x by subtracting it from 1.
func referenceErfcinv(x float64) float64 {
	if x == 0 || !(x < 1e-6) {
		return math.Erfcinv(x)
	}
	y := math.Sqrt(-math.Log(x))
	for range 5 { // Newton's method on the logarithm
		tail := math.Erfc(y)
		y += math.Log(tail/x) * tail * math.Exp(y*y) * (math.SqrtPi / 2)
	}
	return y
}

// referencePow takes over where math.Pow loses bits by squaring again and again.
func referencePow(x, y float64) float64 {
	power := math.Pow(x, y)
	if math.Abs(y) < 1000 || power == 0 || math.Abs(x) == 1 || math.IsNaN(power) {
		return power
	}
	return math.Copysign(math.Exp(y*math.Log(math.Abs(x))), power)
}

func referenceNextafter(x, y float64) float64 {
	return float64(math.Nextafter32(float32(x), float32(y)))
}
