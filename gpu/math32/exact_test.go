package math32

import (
	"fmt"
	"math"
	"strconv"
	"testing"
)

func same(got float32, want float64) bool { return ulpError(got, float64(float32(want))) == 0 }

func TestTakingNumbersApart(t *testing.T) {
	for x := range arguments {
		wide := float64(x)
		frac, exp := Frexp(x)
		if wantFrac, wantExp := math.Frexp(wide); !same(frac, wantFrac) || exp != wantExp {
			t.Fatalf("Frexp(%v) = %v, %v, want %v, %v", x, frac, exp, wantFrac, wantExp)
		}
		integer, frac := Modf(x)
		if wantInteger, wantFrac := math.Modf(wide); !same(integer, wantInteger) || !same(frac, wantFrac) {
			t.Fatalf("Modf(%v) = %v, %v, want %v, %v", x, integer, frac, wantInteger, wantFrac)
		}
		if got, want := Ilogb(x), math.Ilogb(wide); got != want {
			t.Fatalf("Ilogb(%v) = %v, want %v", x, got, want)
		}
		_, sign := Lgamma(x)
		if _, want := math.Lgamma(wide); sign != want {
			t.Fatalf("the sign from Lgamma(%v) is %v, want %v", x, sign, want)
		}
	}
}

func TestClassification(t *testing.T) {
	for _, x := range edges() {
		wide := Float64frombits(Float64bits(float64(x)))
		got := [...]bool{IsNaN(x), IsInf(x, -1), IsInf(x, 0), IsInf(x, 1), Signbit(x)}
		want := [...]bool{math.IsNaN(wide), math.IsInf(wide, -1), math.IsInf(wide, 0), math.IsInf(wide, 1), math.Signbit(wide)}
		if got != want {
			t.Errorf("%v is classified as %v, want %v", x, got, want)
		}
	}
}

func TestLdexp(t *testing.T) {
	for _, x := range edges() {
		for exp := -300; exp <= 300; exp++ {
			if got, want := Ldexp(x, exp), math.Ldexp(float64(x), exp); !same(got, want) {
				t.Fatalf("Ldexp(%v, %v) = %v, want %v", x, exp, got, want)
			}
		}
	}
	if high, low := Ldexp(4, MaxInt), Ldexp(0.125, MinInt); !IsInf(high, 1) || low != 0 {
		t.Errorf("the extreme exponents give %v and %v, want +Inf and 0", high, low)
	}
}

func TestPowersOfTen(t *testing.T) {
	for n := -50; n <= 50; n++ {
		want, _ := strconv.ParseFloat(fmt.Sprint("1e", n), 32) // too large a number parses as +Inf
		if got := Pow10(n); !same(got, want) {
			t.Errorf("Pow10(%v) = %v, want %v", n, got, want)
		}
		if got := Log10(Pow10(n)); -37 <= n && n <= 38 && got != float32(n) {
			t.Errorf("Log10(1e%v) = %v", n, got)
		}
	}
}

func TestResultsThatAreExact(t *testing.T) {
	m := newMeter(t, exact)
	for n := float32(-149); n < 128; n++ {
		m.measure(func() float32 { return Log2(Ldexp(1, int(n))) }, float64(n), n)
		m.measure(func() float32 { return Pow(2, n) }, math.Exp2(float64(n)), 2, n)
	}
	for x := float32(2); x <= 4096; x++ {
		for power, n := float64(x), float32(1); power <= 1<<24; power, n = power*float64(x), n+1 {
			m.measure(func() float32 { return Pow(x, n) }, power, x, n)
		}
		m.measure(func() float32 { return Pow(x*x, 0.5) }, float64(x), x*x, 0.5)
	}
	for x := float32(-256); x <= 256; x++ {
		m.measure(func() float32 { return Cbrt(x * x * x) }, float64(x), x*x*x)
	}
	for x := float32(1); x <= 35; x++ {
		m.measure(func() float32 { return Gamma(x) }, math.Gamma(float64(x)), x)
	}
}
