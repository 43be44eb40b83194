package algo

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/heddle-gpu/heddle/gpu"
)

var _ rand.Source = (*Rand)(nil)

// These are the known answers that the authors of Philox publish.
func TestPhilox(t *testing.T) {
	for _, c := range []struct {
		seed, stream, counter uint64
		want                  [4]uint32
	}{
		{0, 0, 0, [4]uint32{0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8}},
		{math.MaxUint64, math.MaxUint64, math.MaxUint64, [4]uint32{0x408f276d, 0x41c83b0e, 0xa20bc7c6, 0x6d5451fd}},
		{0x299f31d0a4093822, 0x0370734413198a2e, 0x85a308d3243f6a88, [4]uint32{0xd16cfe09, 0x94fdcceb, 0x5001e420, 0x24126ea1}},
	} {
		r := Rand{seed: c.seed, stream: c.stream, counter: c.counter}
		equal(t, []uint32{r.Uint32(), r.Uint32(), r.Uint32(), r.Uint32()}, c.want[:])
	}
}

// TestDistributions is Kolmogorov and Smirnov's test.
func TestDistributions(t *testing.T) {
	const n, uneven = 20_000, math.MaxInt / 4 * 3
	uniform := func(x float64) float64 { return x }
	for _, c := range []struct {
		name string
		draw func(*Rand) float64
		cdf  func(float64) float64
	}{
		{"Float32", func(r *Rand) float64 { return float64(Uniform{}.Draw(r)) }, uniform},
		{"Float64", (*Rand).Float64, uniform},
		{"IntN", func(r *Rand) float64 { return float64(r.IntN(uneven)) / uneven }, uniform},
		{"ExpFloat32", func(r *Rand) float64 { return float64(r.ExpFloat32()) }, func(x float64) float64 { return -math.Expm1(-x) }},
		{"Normal", func(r *Rand) float64 { return float64(Normal{5, 2}.Draw(r)) }, func(x float64) float64 {
			return math.Erfc((5-x)/(2*math.Sqrt2)) / 2
		}},
	} {
		r, quantiles := NewRand(1, 2), make([]float64, n)
		for i := range quantiles {
			quantiles[i] = c.cdf(c.draw(&r))
		}
		slices.Sort(quantiles)
		for i, q := range quantiles {
			if !(math.Abs(q-float64(i)/n) < 2/math.Sqrt(n)) {
				t.Fatalf("%s: sample %d of %d is at the quantile %v", c.name, i, n, q)
			}
		}
	}
}

func TestIntNStaysInRange(t *testing.T) {
	r, seen := NewRand(0, 0), map[int]bool{}
	for range 100 {
		seen[r.IntN(3)] = true
	}
	if len(seen) != 3 || !seen[0] || !seen[1] || !seen[2] {
		t.Errorf("IntN(3) gave %v", seen)
	}
}

// drawn returns what Random is documented to give.
func drawn[T any](n int, seed uint64, d Distribution[T]) (all []T) {
	for stream := uint64(0); len(all) < n; stream++ {
		r := NewRand(seed, stream)
		all = append(all, d.Draw(&r), d.Draw(&r), d.Draw(&r), d.Draw(&r))
	}
	return all[:n]
}

// mixed uses a number of words that is no multiple of four.
type mixed struct{}

func (mixed) Draw(r *Rand) float64 {
	return float64(r.IntN(1000)) + r.Float64() + float64(Bits{}.Draw(r))
}

func TestRandomMatchesTheHost(t *testing.T) {
	onEachDevice(t, func(t *testing.T, dev *gpu.Device) {
		for _, n := range lengths {
			got := make([]float64, n)
			must(t, Random(dev, got, 7, mixed{}))
			equal(t, got, drawn(n, 7, mixed{}))
		}
		normal := upload(t, dev, make([]float32, 2001))
		must(t, Random(dev, normal, 8, Normal{StdDev: 1}))
		want := drawn(normal.Len(), 8, Normal{StdDev: 1})
		for i, got := range download(t, normal) {
			if !(math.Abs(float64(got-want[i])) < 1e-5) {
				t.Fatalf("element %d is %v, want %v", i, got, want[i])
			}
		}
	})
}
