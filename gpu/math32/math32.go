// Package math32 is package math for float32, written for GPUs.
package math32

import (
	"math"

	"github.com/heddle-gpu/heddle/gpu/internal/native"
)

// Sqrt returns the square root of x, correctly rounded.
func Sqrt(x float32) float32 { return native.Sqrt(x) }

// Rsqrt returns 1/Sqrt(x).
func Rsqrt(x float32) float32 { return native.Rsqrt(x) }

// Exp returns e**x.
func Exp(x float32) float32 { return float32(math.Exp(float64(x))) }

// Log returns the natural logarithm of x.
func Log(x float32) float32 { return float32(math.Log(float64(x))) }

// Erfc returns the complementary error function of x.
func Erfc(x float32) float32 { return float32(math.Erfc(float64(x))) }
