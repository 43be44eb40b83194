package math32

import (
	"math"
	"math/rand/v2"
)

// edges returns the special values and the places where some function changes its method,
// overflows or underflows, with their neighbours and in both signs.
func edges() []float32 {
	all := []float32{NaN()}
	for _, x := range []float32{
		0, smallestNormal, 0x1p-60, 0x1p-50, 0x1p-24, 0x1p-12, 0.25, 0.5, 1 / Sqrt2, Pi / 4, 1, Sqrt2, 1.5, 2, 2.5,
		3, 3.5, 4, 10.06, 12, 20, 20.5, 35.040096, 41, 42, 43, 87, 88, 88.72284, 89.41599, 103.97208, 126, 128,
		150, 1e5, 0x1p23, 0x1p24, 0x1p25, 0x1p50, 0x1p64, 0x1p127, MaxFloat32,
	} {
		below, above := math.Nextafter32(x, 0), math.Nextafter32(x, Inf(1))
		all = append(all, below, x, above, -below, -x, -above)
	}
	return all
}

// randomArgument returns any bit pattern, a number next to ±1, or most often one of everyday size.
func randomArgument(r *rand.Rand) float32 {
	sign := float64(2*r.IntN(2) - 1)
	switch r.IntN(8) {
	case 0, 1:
		return Float32frombits(r.Uint32())
	case 2:
		return float32(sign + math.Ldexp(r.Float64()-0.5, -r.IntN(22)))
	}
	return float32(sign * math.Ldexp(1+r.Float64(), r.IntN(13)-5))
}

// arguments yields the edges, and then the same random numbers every time.
func arguments(yield func(float32) bool) {
	for _, x := range edges() {
		if !yield(x) {
			return
		}
	}
	r := rand.New(rand.NewPCG(1, 0))
	for range *samples {
		if !yield(randomArgument(r)) {
			return
		}
	}
}

// argumentPairs yields every pair of edges, and then the same random pairs every time.
func argumentPairs(yield func(x, y float32) bool) {
	edges := edges()
	for i := range len(edges) * len(edges) {
		if !yield(edges[i/len(edges)], edges[i%len(edges)]) {
			return
		}
	}
	r := rand.New(rand.NewPCG(2, 0))
	for range *samples {
		if !yield(randomArgument(r), randomArgument(r)) {
			return
		}
	}
}
