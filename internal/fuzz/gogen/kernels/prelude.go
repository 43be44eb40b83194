// Package kernels is what the programs of package gogen share. It is copied beside them.
package kernels

import (
	"iter"
	"math"
	"math/bits"
)

// InputWords is how many words of input each thread has, and how many they have in common.
const InputWords = 16

// Arguments are those of every kernel. Each thread has InputWords of In, one word of Out, and N elements of Data.
type Arguments[E any] struct {
	N               int
	Common, In, Out []uint64
	Data            []E
}

type (
	integer interface {
		~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr
	}
	float interface{ ~float32 | ~float64 }
)

// Cubes has an element for every byte. It is computed when a kernel is compiled.
var Cubes = func() (cubes [256]int32) {
	for i := range cubes {
		cubes[i] = int32(i * i * i)
	}
	return cubes
}()

// Text has a character for every byte.
const (
	Text = line + line + line + line
	line = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ\x80\xff"
)

// Pair is a generic struct.
type Pair[A, B any] struct {
	F0 A
	F1 B
}

// Mix adds to a checksum.
func Mix[T integer](h *uint64, x T) { *h = (*h^*h>>29)*1_000_003 + uint64(x) }

// MixFloat takes one NaN for another.
func MixFloat[F float](h *uint64, x F) {
	if x != x { //nolint:gocritic // it tests for NaN
		x = 1
	}
	Mix(h, math.Float64bits(float64(x)))
}

// Divisor clears the sign of any NaN, which Go leaves open, and which can give a zero quotient its own.
func Divisor(z complex128) complex128 {
	plain := func(x float64) float64 { return Pick(math.IsNaN(x), math.Abs(x), x) }
	return complex(plain(real(z)), plain(imag(z)))
}

// Pick returns x if c holds, else y.
func Pick[T any](c bool, x, y T) T {
	if c {
		return x
	}
	return y
}

// Swap exchanges two values.
func Swap[T any](p, q *T) { *p, *q = *q, *p }

// Within returns x if it lies between two bounds, else zero.
func Within[F float](x, low, high F) F { return Pick(x > low && x < high, x, 0) }

// UpTo yields the numbers below n.
func UpTo(n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range n {
			if !yield(i) {
				return
			}
		}
	}
}

// Float32 has the low bits of x.
func Float32(x uint64) float32 { return math.Float32frombits(uint32(x)) }

// Float64 has the bits of x.
func Float64(x uint64) float64 { return math.Float64frombits(x) }

// Round applies one of the exact functions of package math.
func Round[F float](which int, x F) F {
	functions := [...]func(float64) float64{math.Floor, math.Ceil, math.Trunc, math.Round, math.RoundToEven, math.Abs, math.Sqrt}
	return F(functions[which%len(functions)](float64(x)))
}

// Bits applies one of the functions of package bits.
func Bits[T integer](which int, x, y T) T {
	a, b := uint64(x), uint64(y)
	high, _ := bits.Mul64(a, b)
	sum, carry := bits.Add64(a, b, b&1)
	results := [...]uint64{
		uint64(bits.OnesCount64(a)), uint64(bits.Len32(uint32(a))), uint64(bits.TrailingZeros16(uint16(a))), uint64(bits.LeadingZeros64(a)),
		bits.RotateLeft64(a, int(b)), uint64(bits.RotateLeft32(uint32(a), int(b))), uint64(bits.RotateLeft8(uint8(a), int(b))),
		bits.ReverseBytes64(a), uint64(bits.Reverse16(uint16(a))), high, sum ^ carry,
	}
	return T(results[which%len(results)])
}
