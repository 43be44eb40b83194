package algo

import (
	"math/bits"

	"github.com/heddle-gpu/heddle/gpu/math32"
)

// A Rand is a stream of random numbers, for kernels and the host alike. It is not for cryptography.
//
// The generator is Philox4x32-10, of Salmon, Moraes, Dror and Shaw: it scrambles a counter, so
// making a Rand costs nothing and no state has to be kept between launches. Its integers, Float32
// and Float64 are the same on every device. A *Rand is a Source for package math/rand/v2.
type Rand struct {
	seed, stream, counter uint64

	ready  [4]uint32 // the unused words come first
	unused uint32
}

// NewRand returns the start of a stream. Different seeds and different streams are independent, so
// a kernel gives each thread its own stream, and each launch its own seed.
func NewRand(seed, stream uint64) Rand { return Rand{seed: seed, stream: stream} }

// Uint32 returns 32 random bits.
func (r *Rand) Uint32() uint32 {
	if r.unused == 0 {
		r.ready, r.unused = philox(r.seed, r.stream, r.counter), uint32(len(r.ready))
		r.counter++
	}
	// Shifting the words, unlike indexing them, lets them stay in registers.
	word := r.ready[0]
	r.ready = [4]uint32{r.ready[1], r.ready[2], r.ready[3]}
	r.unused--
	return word
}

// Uint64 returns 64 random bits.
func (r *Rand) Uint64() uint64 {
	low := r.Uint32()
	return uint64(r.Uint32())<<32 | uint64(low)
}

// IntN returns a number from 0 to n-1, each as likely as the others. It panics unless n is positive.
func (r *Rand) IntN(n int) int {
	if n <= 0 {
		panic("algo: the argument of IntN must be positive")
	}
	// Lemire's method. The draws that it rejects are those that would favour some results.
	for limit := uint64(n); ; {
		result, fraction := bits.Mul64(r.Uint64(), limit)
		if fraction >= limit || fraction >= -limit%limit {
			return int(result)
		}
	}
}

// Float32 returns a number that is uniform in [0, 1).
func (r *Rand) Float32() float32 { return float32(r.Uint32()>>8) * 0x1p-24 }

// Float64 returns a number that is uniform in [0, 1).
func (r *Rand) Float64() float64 { return float64(r.Uint64()>>11) * 0x1p-53 }

// ExpFloat32 returns an exponentially distributed number with mean 1.
func (r *Rand) ExpFloat32() float32 {
	return math32.Abs(math32.Log(positiveFraction(r.Uint32())))
}

// NormFloat32 returns a normally distributed number with mean 0 and standard deviation 1.
func (r *Rand) NormFloat32() float32 {
	// One word is enough: the top bit is the sign, and the others are the area of both tails.
	word := r.Uint32()
	magnitude := math32.Sqrt2 * math32.Erfcinv(positiveFraction(word<<1))
	return math32.Copysign(magnitude, math32.Float32frombits(word))
}

// positiveFraction spreads words over (0, 1], keeping all the bits of the small ones.
func positiveFraction(word uint32) float32 { return math32.FMA(float32(word), 0x1p-32, 0x1p-33) }

// philox encrypts the 128 bits of stream and counter under the seed.
func philox(seed, stream, counter uint64) [4]uint32 {
	const (
		multiplier0, multiplier1 = 0xd2511f53, 0xcd9e8d57
		keyStep0, keyStep1       = 0x9e3779b9, 0xbb67ae85
	)
	key0, key1 := uint32(seed), uint32(seed>>32)
	a, b, c, d := uint32(counter), uint32(counter>>32), uint32(stream), uint32(stream>>32)
	//heddle:unroll
	for range 10 {
		high0, low0 := bits.Mul32(multiplier0, a)
		high1, low1 := bits.Mul32(multiplier1, c)
		a, b, c, d = high1^b^key0, low1, high0^d^key1, low0
		key0 += keyStep0
		key1 += keyStep1
	}
	return [4]uint32{a, b, c, d}
}
