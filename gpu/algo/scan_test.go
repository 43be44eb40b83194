package algo

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/heddle-gpu/heddle/gpu"
)

// An affine is the function a*x + b. Composing them is associative, but shows any change of order.
type affine struct{ a, b uint32 }

type compose struct{}

func (compose) Combine(f, g affine) affine { return affine{g.a * f.a, g.a*f.b + g.b} }
func (compose) Identity() affine           { return affine{1, 0} }

func invertible(r *rand.Rand) affine { return affine{r.Uint32() | 1, r.Uint32()} }

// prefixes returns the combination of every prefix of src, from the empty one to the whole.
func prefixes[T any](op Op[T], src []T) []T {
	all := []T{op.Identity()}
	for i, v := range src {
		all = append(all, op.Combine(all[i], v))
	}
	return all
}

func TestReduceAndScanKeepTheOrder(t *testing.T) {
	onEachDevice(t, func(t *testing.T, dev *gpu.Device) {
		for _, n := range lengths {
			src := randomSlice(n, invertible)
			want := prefixes(compose{}, src)

			total, err := Reduce(dev, src, compose{})
			must(t, err)
			equal(t, []affine{total}, want[n:])

			got := make([]affine, n)
			must(t, Scan(dev, got, src, compose{}))
			equal(t, got, want[1:])

			inPlace := upload(t, dev, src)
			must(t, ExclusiveScan(dev, inPlace, inPlace, compose{}))
			equal(t, download(t, inPlace), want[:n])
		}
	})
}

func TestScanWithSeveralRounds(t *testing.T) {
	src := randomSlice(maxBlocks*tileLength+1, invertible)
	want := prefixes(compose{}, src)[1:]
	onEachDevice(t, func(t *testing.T, dev *gpu.Device) {
		got := make([]affine, len(src))
		must(t, Scan(dev, got, src, compose{}))
		equal(t, got, want)
	})
}

func TestMapReduce(t *testing.T) {
	onEachDevice(t, func(t *testing.T, dev *gpu.Device) {
		f := divide{math.MaxInt32}
		for _, n := range lengths {
			src := randomSlice(n, nonzero)
			var want int64
			for _, v := range src {
				want += f.Apply(v)
			}
			got, err := MapReduce(dev, upload(t, dev, src), f, Sum[int64]{})
			if got != want || err != nil {
				t.Errorf("%d elements give %v, %v, want %v", n, got, err, want)
			}
		}
	})
}

func TestMaxOfFloats(t *testing.T) {
	onEachDevice(t, func(t *testing.T, dev *gpu.Device) {
		src := randomSlice(3000, func(r *rand.Rand) float32 { return -2 - r.Float32() })
		src[1234] = -1
		if got, err := Reduce(dev, src, Max[float32]{}); got != -1 || err != nil {
			t.Errorf("got %v, %v, want -1", got, err)
		}
		src[2999] = float32(math.NaN())
		if got, err := Reduce(dev, src, Max[float32]{}); !math.IsNaN(float64(got)) || err != nil {
			t.Errorf("with a NaN got %v, %v, want NaN", got, err)
		}
	})
}

func checkOperations[T gpu.Number](t *testing.T, least, greatest T) {
	t.Helper()
	values := []T{3, 2, 5}
	got := []T{
		Max[T]{}.Identity(), Min[T]{}.Identity(),
		combineAll(Min[T]{}, values), combineAll(Max[T]{}, values), combineAll(Sum[T]{}, values), combineAll(Product[T]{}, values),
	}
	equal(t, got, []T{least, greatest, 2, 5, 10, 30})
}

func TestOperations(t *testing.T) {
	checkOperations[int8](t, math.MinInt8, math.MaxInt8)
	checkOperations[uint16](t, 0, math.MaxUint16)
	checkOperations[int64](t, math.MinInt64, math.MaxInt64)
	checkOperations[uint64](t, 0, math.MaxUint64)
	checkOperations(t, float32(math.Inf(-1)), float32(math.Inf(1)))
	checkOperations(t, math.Inf(-1), math.Inf(1))
}

func TestPartitionCoversTheElements(t *testing.T) {
	for _, n := range append([]int{1 << 20, 1<<20 + 1, 3<<20 - 1, math.MaxInt32 / 2}, lengths...) {
		p := partitionOf(n, tileLength)
		if share := p.tiles * tileLength; p.blocks > maxBlocks || p.blocks*share < n || (p.blocks-1)*share >= n {
			t.Errorf("%d elements are shared out as %+v", n, p)
		}
	}
}
