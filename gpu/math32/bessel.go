package math32

import "math"

// The Bessel functions cross zero without end, and near each crossing as many bits cancel as a
// float32 has. So they are computed in float64.

// J0 returns the Bessel function of the first kind and order 0.
func J0(x float32) float32 { return float32(math.J0(float64(x))) }

// J1 returns the Bessel function of the first kind and order 1.
func J1(x float32) float32 { return float32(math.J1(float64(x))) }

// Jn returns the Bessel function of the first kind and order n.
func Jn(n int, x float32) float32 { return float32(math.Jn(n, float64(x))) }

// Y0 returns the Bessel function of the second kind and order 0: -Inf at 0, and NaN below.
func Y0(x float32) float32 { return float32(math.Y0(float64(x))) }

// Y1 returns the Bessel function of the second kind and order 1: -Inf at 0, and NaN below.
func Y1(x float32) float32 { return float32(math.Y1(float64(x))) }

// Yn returns the Bessel function of the second kind and order n: infinite at 0, and NaN below.
func Yn(n int, x float32) float32 { return float32(math.Yn(n, float64(x))) }
