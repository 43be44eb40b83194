package algo

//go:generate go tool heddle gen

import (
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/heddle-gpu/heddle/gpu"
)

// lengths lie on and beside the ends of a run, of a warp's round and of both kinds of tile.
var lengths = []int{0, 1, 3, 4, 5, 127, 129, 257, 1023, 1024, 1025, 4096, 4097, 9001}

// onEachDevice runs a test as ordinary Go, and as code for each kind of GPU.
func onEachDevice(t *testing.T, test func(*testing.T, *gpu.Device)) {
	for _, name := range []string{"cpu", "emu:sm_90", "emu:gfx942", "emu:gfx1100", "emu:tahiti"} {
		t.Run(name, func(t *testing.T) {
			dev, err := gpu.OpenDevice(name)
			must(t, err)
			test(t, dev)
			must(t, dev.Close())
		})
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T comparable](t *testing.T, got, want []T) {
	t.Helper()
	for i := range want {
		if got[i] != want[i] {
			t.Fatalf("element %d of %d is %v, want %v", i, len(want), got[i], want[i])
		}
	}
}

func upload[T any](t *testing.T, dev *gpu.Device, src []T) gpu.Buffer[T] {
	t.Helper()
	b, err := gpu.Upload(dev, src)
	must(t, err)
	return b
}

func download[T any](t *testing.T, b gpu.Buffer[T]) []T {
	t.Helper()
	dst := make([]T, b.Len())
	must(t, b.Download(dst))
	return dst
}

// randomSlice returns the same n values every time.
func randomSlice[T any](n int, draw func(*rand.Rand) T) []T {
	r := rand.New(rand.NewPCG(uint64(n), 0))
	s := make([]T, n)
	for i := range s {
		s[i] = draw(r)
	}
	return s
}

// divide panics for an element that is zero, and so for padding.
type divide struct{ dividend int32 }

func (d divide) Apply(v int32) int64 { return int64(d.dividend / v) }

func nonzero(r *rand.Rand) int32 { return 1 + r.Int32N(1000) }

func TestMap(t *testing.T) {
	onEachDevice(t, func(t *testing.T, dev *gpu.Device) {
		f := divide{1 << 20}
		for _, n := range lengths {
			src := randomSlice(n, nonzero)
			got, want := make([]int64, n+2), make([]int64, n+2) // with a guard at each end
			for i, v := range src {
				want[1+i] = f.Apply(v)
			}
			must(t, Map(dev, got[1:1+n], src, f))
			equal(t, got, want)

			buffer := upload(t, dev, make([]int64, n+2))
			must(t, Map(dev, buffer.Slice(1, 1+n), upload(t, dev, src), f))
			equal(t, download(t, buffer), want)
		}
	})
}

type reversed struct{ src []int32 }

func (r reversed) Apply(i int) int32 { return r.src[len(r.src)-1-i] }

func TestGenerate(t *testing.T) {
	onEachDevice(t, func(t *testing.T, dev *gpu.Device) {
		for _, n := range lengths {
			src := randomSlice(n, nonzero)
			once, twice := upload(t, dev, make([]int32, n)), make([]int32, n)
			must(t, Generate(dev, once, reversed{src}))
			must(t, Generate(dev, twice, reversed{once.DeviceSlice()}))
			equal(t, twice, src)
			if n > 0 && download(t, once)[0] != src[n-1] {
				t.Errorf("of %d elements, the last did not become the first", n)
			}
		}
	})
}

func TestErrors(t *testing.T) {
	onEachDevice(t, func(t *testing.T, dev *gpu.Device) {
		if Map(dev, make([]int64, 2), []int32{1}, divide{}) == nil || Scan(dev, []int{1}, []int{1, 2}, Sum[int]{}) == nil {
			t.Error("unequal lengths were accepted")
		}
		_, err := MapReduce(dev, []int32{1, 0}, divide{1}, Sum[int64]{})
		if _, ok := errors.AsType[*gpu.PanicError](err); !ok {
			t.Errorf("dividing by zero gives %v, want a PanicError", err)
		}
		freed := upload(t, dev, []int32{2, 1})
		must(t, freed.Free())
		if err := Sort(dev, freed, Descending[int32]{}); !errors.Is(err, gpu.ErrFreed) {
			t.Errorf("sorting a freed buffer gives %v, want ErrFreed", err)
		}
	})
}
