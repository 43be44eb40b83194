package algo

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/heddle-gpu/heddle/gpu"
)

// sorted returns what Sort should make of data.
func sorted[T any, K gpu.Number](data []T, key Func[T, K]) []T {
	return slices.SortedStableFunc(slices.Values(data), func(a, b T) int { return cmp.Compare(key.Apply(a), key.Apply(b)) })
}

// A record is larger than its key, and shows whether equal keys kept their order.
type record struct {
	key    int8
	serial [3]uint32
}

type byKey struct{}

func (byKey) Apply(r record) int8 { return r.key }

func randomRecord(r *rand.Rand) record {
	return record{int8(r.Uint32()), [3]uint32{r.Uint32(), r.Uint32(), r.Uint32()}}
}

func TestSortIsStable(t *testing.T) {
	onEachDevice(t, func(t *testing.T, dev *gpu.Device) {
		for _, n := range lengths {
			data := randomSlice(n, randomRecord)
			want := sorted(data, byKey{})
			buffer := upload(t, dev, data)
			must(t, Sort(dev, buffer, byKey{}))
			equal(t, download(t, buffer), want)
			must(t, Sort(dev, data, byKey{}))
			equal(t, data, want)
		}
	})
}

func TestSortDescending(t *testing.T) {
	onEachDevice(t, func(t *testing.T, dev *gpu.Device) {
		data := randomSlice(5000, func(r *rand.Rand) int32 { return int32(r.Uint32()) >> r.IntN(32) })
		data[0], data[1] = math.MinInt32, math.MaxInt32
		want := slices.Sorted(slices.Values(data))
		slices.Reverse(want)
		must(t, Sort(dev, data, Descending[int32]{}))
		equal(t, data, want)
	})
}

// asFloat lets a test compare the bits of floats, and so tell NaNs and zeros apart.
type asFloat struct{}

func (asFloat) Apply(bits uint64) float64 { return math.Float64frombits(bits) }

func awkwardFloat(r *rand.Rand) uint64 {
	const sign = 1 << 63
	special := []float64{0, math.Inf(1), math.NaN(), math.SmallestNonzeroFloat64, 1}
	if i := r.IntN(2 * len(special)); i < len(special) {
		return math.Float64bits(special[i]) | r.Uint64()&sign
	}
	return r.Uint64()
}

func TestSortOrdersFloatsAsCompareDoes(t *testing.T) {
	onEachDevice(t, func(t *testing.T, dev *gpu.Device) {
		data := randomSlice(1500, awkwardFloat)
		want := sorted(data, asFloat{})
		must(t, Sort(dev, data, asFloat{}))
		equal(t, data, want)
	})
}

// Sort gives a block several tiles only beyond four million elements, so this launches a pass itself.
func TestPassWithSeveralTilesToABlock(t *testing.T) {
	onEachDevice(t, func(t *testing.T, dev *gpu.Device) {
		const blocks, tiles = 2, 3
		data := randomSlice(4*sortTileLength+100, randomRecord)
		got, counts := make([]record, len(data)), make([]int, radix*blocks)
		p := pass[record, int8, byKey]{src: gpu.HostBuffer(data), tiles: tiles}
		must(t, dev.Run(gridOf(blocks), countKernel[record, int8, byKey]{p, gpu.HostBuffer(counts)}))
		must(t, ExclusiveScan(dev, counts, counts, Sum[int]{}))
		must(t, dev.Run(gridOf(blocks), scatterKernel[record, int8, byKey]{p, gpu.HostBuffer(counts), gpu.HostBuffer(got)}))
		equal(t, got, sorted(data, byKey{}))
	})
}

func checkDigits[K gpu.Number](t *testing.T, draw func(*rand.Rand) K) {
	t.Helper()
	digits := func(key K) (all []uint8) {
		for shift := bitsOf[K]() - digitBits; shift >= 0; shift -= digitBits {
			all = append(all, digitOf(Ascending[K]{}.Apply(key), uint32(shift)))
		}
		return all
	}
	keys := append(randomSlice(200, draw), 0, greatest[K](), mirror(greatest[K]()))
	for _, a := range keys {
		for _, b := range keys {
			if got, want := slices.Compare(digits(a), digits(b)), cmp.Compare(a, b); got != want {
				t.Fatalf("the digits of %T %v and %v compare as %d, want %d", a, a, b, got, want)
			}
		}
	}
}

func randomInteger[K gpu.Number](r *rand.Rand) K { return K(int64(r.Uint64()) >> r.IntN(64)) }

func TestDigitsCompareAsKeysDo(t *testing.T) {
	type named float32
	checkDigits(t, randomInteger[uint8])
	checkDigits(t, randomInteger[int16])
	checkDigits(t, randomInteger[uint32])
	checkDigits(t, randomInteger[int])
	checkDigits(t, randomInteger[uint64])
	checkDigits(t, func(r *rand.Rand) named { return named(math.Float64frombits(awkwardFloat(r))) })
}
