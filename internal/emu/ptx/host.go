package ptx

import (
	"math"

	"github.com/heddle-gpu/heddle/internal/emu/softfloat"
)

// These loops do in the host's arithmetic what softfloat does when it rounds to nearest. Each
// holds a single rounded operation, so there is nothing for Go to fuse.

const (
	singleSign     = 1 << 31
	singleExponent = 0xFF << 23
	singleNaN      = singleSign - 1
)

func single(x uint64) float32 { return math.Float32frombits(uint32(x)) }
func double(x uint64) float64 { return math.Float64frombits(x) }

// singleBits encodes a result. The hardware gives the same NaN for every cause.
func singleBits(x float32) uint64 {
	if math.IsNaN(float64(x)) {
		return singleNaN
	}
	return uint64(math.Float32bits(x))
}

func flushSingleLanes(m mask, d, a, _, _ *vector) {
	for i := range m.fastLanes {
		d[i] = pick(a[i]&singleExponent == 0, a[i]&singleSign, a[i])
	}
}

func fmaSingleLanes(m mask, d, a, b, c *vector) {
	for i := range m.lanes {
		x, y, z := float64(single(a[i])), float64(single(b[i])), float64(single(c[i]))
		sum := x*y + z
		if !softfloat.RoundsOnce(sum, x*y, z) {
			sum = softfloat.Single.FMA(x, y, z, softfloat.NearestEven)
		}
		d[i] = singleBits(float32(sum))
	}
}

func addSingleLanes(m mask, d, a, b, _ *vector) {
	for i := range m.fastLanes {
		d[i] = singleBits(single(a[i]) + single(b[i]))
	}
}

func subSingleLanes(m mask, d, a, b, _ *vector) {
	for i := range m.fastLanes {
		d[i] = singleBits(single(a[i]) - single(b[i]))
	}
}

func mulSingleLanes(m mask, d, a, b, _ *vector) {
	for i := range m.fastLanes {
		d[i] = singleBits(single(a[i]) * single(b[i]))
	}
}

func divSingleLanes(m mask, d, a, b, _ *vector) {
	for i := range m.fastLanes {
		d[i] = singleBits(single(a[i]) / single(b[i]))
	}
}

func rcpSingleLanes(m mask, d, a, _, _ *vector) {
	for i := range m.fastLanes {
		d[i] = singleBits(1 / single(a[i]))
	}
}

func sqrtSingleLanes(m mask, d, a, _, _ *vector) {
	for i := range m.fastLanes {
		d[i] = singleBits(float32(math.Sqrt(float64(single(a[i])))))
	}
}

func fmaDoubleLanes(m mask, d, a, b, c *vector) {
	for i := range m.fastLanes {
		d[i] = math.Float64bits(math.FMA(double(a[i]), double(b[i]), double(c[i])))
	}
}

func addDoubleLanes(m mask, d, a, b, _ *vector) {
	for i := range m.fastLanes {
		d[i] = math.Float64bits(double(a[i]) + double(b[i]))
	}
}

func subDoubleLanes(m mask, d, a, b, _ *vector) {
	for i := range m.fastLanes {
		d[i] = math.Float64bits(double(a[i]) - double(b[i]))
	}
}

func mulDoubleLanes(m mask, d, a, b, _ *vector) {
	for i := range m.fastLanes {
		d[i] = math.Float64bits(double(a[i]) * double(b[i]))
	}
}

func divDoubleLanes(m mask, d, a, b, _ *vector) {
	for i := range m.fastLanes {
		d[i] = math.Float64bits(double(a[i]) / double(b[i]))
	}
}

func rcpDoubleLanes(m mask, d, a, _, _ *vector) {
	for i := range m.fastLanes {
		d[i] = math.Float64bits(1 / double(a[i]))
	}
}

func sqrtDoubleLanes(m mask, d, a, _, _ *vector) {
	for i := range m.fastLanes {
		d[i] = math.Float64bits(math.Sqrt(double(a[i])))
	}
}
