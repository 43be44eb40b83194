package algo

import (
	"github.com/heddle-gpu/heddle/gpu"
	"github.com/heddle-gpu/heddle/gpu/math32"
)

// A Distribution draws random values.
type Distribution[T any] interface{ Draw(*Rand) T }

// Random fills dst with values drawn from a distribution. An element depends only on the seed and
// its index: dst[4*i] to dst[4*i+3] are drawn, in that order, from NewRand(seed, i).
func Random[T any, D Data[T], R Distribution[T]](dev *gpu.Device, dst D, seed uint64, distribution R) error {
	k := randomKernel[T, R]{bufferOf[T](dst), seed, distribution}
	return dev.Run(gridOf(ceilDiv(k.dst.Len(), tileLength)), k)
}

type randomKernel[T any, R Distribution[T]] struct {
	dst          gpu.Buffer[T]
	seed         uint64
	distribution R
}

func (k randomKernel[T, R]) Run(t gpu.Thread) {
	source := NewRand(k.seed, uint64(t.Global().X))
	var r run[T]
	for i := range r {
		r[i] = k.distribution.Draw(&source)
	}
	r.writeTo(k.dst.In(t), t.Global().X*runLength)
}

// Bits is the [Distribution] in which every uint32 is as likely.
type Bits struct{}

// Draw returns r.Uint32().
func (Bits) Draw(r *Rand) uint32 { return r.Uint32() }

// Uniform is the [Distribution] that is even over [0, 1).
type Uniform struct{}

// Draw returns r.Float32().
func (Uniform) Draw(r *Rand) float32 { return r.Float32() }

// Normal is the Gaussian [Distribution].
type Normal struct{ Mean, StdDev float32 }

// Draw returns r.NormFloat32(), scaled and shifted.
func (n Normal) Draw(r *Rand) float32 { return math32.FMA(r.NormFloat32(), n.StdDev, n.Mean) }
