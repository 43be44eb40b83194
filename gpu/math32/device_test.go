package math32

//go:generate go tool heddle gen

import (
	"testing"

	"github.com/heddle-gpu/heddle/gpu"
)

// evaluate applies every function to pairs of arguments.
type evaluate struct {
	arguments [][2]float32
	results   []results
}

type results struct {
	exact       [31]float32 // the same on every device
	approximate [12]float32
	wide        [7]float32 // computed in float64, where fusing differs
}

func (k evaluate) Run(t gpu.Thread) {
	if i := t.Global().X; i < len(k.arguments) {
		k.results[i] = resultsFor(k.arguments[i][0], k.arguments[i][1])
	}
}

func resultsFor(x, y float32) results {
	frac, exp := Frexp(x)
	_, fractional := Modf(x)
	lgamma, sign := Lgamma(x)
	return results{
		[...]float32{
			Acos(x), Acosh(x), Asin(x), Asinh(x), Atan2(x, y), Atanh(x), Ceil(x), Cos(x), Dim(x, y), Expm1(x), Floor(x),
			fractional, Gamma(x), Hypot(x, y), Ldexp(frac, -exp), Log(x), Log10(x), Log1p(x), Log2(x), Logb(x), Max(x, y),
			Min(x, y), Mod(x, y), Nextafter(x, y), Pow10(exp), Remainder(x, y), Round(x), RoundToEven(x), Sin(x), Sqrt(x), Tan(x),
		},
		[...]float32{Atan(x), Cbrt(x), Cosh(x), Erf(x), Erfc(x), Erfcinv(x), Exp(x), Exp2(x), Pow(x, y), Rsqrt(x), Sinh(x), Tanh(x)},
		[...]float32{J0(x), J1(x), Jn(3, x), lgamma * float32(sign), Y0(x), Y1(x), Yn(3, x)},
	}
}

func TestCompiledCodeAgreesWithTheHost(t *testing.T) {
	for _, name := range []string{"emu:sm_90", "emu:gfx942", "emu:gfx1100", "emu:tahiti"} {
		t.Run(name, func(t *testing.T) { compareWithHost(t, name) })
	}
}

func compareWithHost(t *testing.T, device string) {
	dev, err := gpu.OpenDevice(device)
	if err != nil {
		t.Fatal(err)
	}
	defer dev.Close()

	var k evaluate
	seen := 0
	for x, y := range argumentPairs {
		if seen++; seen%11 == 0 {
			k.arguments = append(k.arguments, [2]float32{x, y})
		}
	}
	k.results = make([]results, len(k.arguments))
	if err := dev.Run(gpu.Over(len(k.arguments)), k); err != nil {
		t.Fatal(err)
	}
	for i, args := range k.arguments {
		compare := func(group string, got, want []float32, bound float64) {
			for j := range want {
				if ulpError(got[j], float64(want[j])) > bound {
					t.Fatalf("at %v, %s result %d is %v, want %v", args, group, j, got[j], want[j])
				}
			}
		}
		got, want := k.results[i], resultsFor(args[0], args[1])
		compare("exact", got.exact[:], want.exact[:], exact)
		compare("approximate", got.approximate[:], want.approximate[:], 2)
		compare("wide", got.wide[:], want.wide[:], 1)
	}
}
