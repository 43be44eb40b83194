package golang_test

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/gpu"
	"github.com/heddle-gpu/heddle/internal/front/golang/testdata/launches"
	"github.com/heddle-gpu/heddle/internal/ir/irtext"
	"github.com/heddle-gpu/heddle/internal/stored"
)

func oneBlock(threads int) gpu.Grid {
	return gpu.Grid{Blocks: gpu.Dim{X: 1}, Threads: gpu.Dim{X: threads}}
}

// likeCPU requires a launch to give the same text on each emulator as on the cpu device.
func likeCPU(t *testing.T, launch func(*gpu.Device) string) {
	t.Helper()
	cpu, err := gpu.OpenDevice("cpu")
	must(t, err)
	defer cpu.Close()
	for _, name := range emulators {
		if got, want := launch(openEmulator(t, name)), launch(cpu); got != want {
			t.Errorf("on %s:\ngot  %s\nwant %s", name, got, want)
		}
	}
}

func TestFields(t *testing.T) {
	likeCPU(t, func(device *gpu.Device) string {
		k := launches.Fields{Flag: true, Z: 1 + 2i, Small: [2]int16{-5, 7}, Table: [40]uint8{1, 2, 39: 9}, Taps: 3, Out: make([]float32, 8)}
		k.Views[0].Data, k.Views[1].Data = []int32{100}, []int32{200}
		must(t, device.Run(oneBlock(len(k.Out)), k))
		return fmt.Sprint(k.Out)
	})
}

func TestShufflesAndSharedMemory(t *testing.T) {
	likeCPU(t, func(device *gpu.Device) string {
		out := make([]launches.Parcel, 32) // one warp at most, of either size
		must(t, device.Run(oneBlock(len(out)), launches.Exchange{Out: out}))
		return fmt.Sprint(out)
	})
}

func TestPrinting(t *testing.T) {
	likeCPU(t, func(device *gpu.Device) string {
		var text bytes.Buffer
		device.SetOutput(&text)
		must(t, device.Run(oneBlock(2), launches.Prints{X: 0.1}))
		return fmt.Sprintf("%s", slices.SortedFunc(bytes.Lines(text.Bytes()), bytes.Compare))
	})
}

func TestReceiverIsDescribed(t *testing.T) {
	must(t, register())
	paths := func(kernel any, wanted func(stored.Param) bool) (paths []string) {
		k, err := stored.Linked.Lookup(reflect.TypeOf(kernel))
		must(t, err)
		for _, param := range k.Params {
			if wanted(param) {
				paths = append(paths, param.Path)
			}
		}
		for _, host := range k.HostPointers {
			paths = append(paths, "host "+host.Path)
		}
		return paths
	}
	written := paths(launches.Writes{}, func(p stored.Param) bool { return p.Written })
	if want := []string{"Closure", "Copied", "Counted", "Boxed", "Either", "Or"}; !slices.Equal(written, want) {
		t.Errorf("written: got %q, want %q", written, want)
	}
	special := paths(launches.Fields{}, func(p stored.Param) bool { return p.Constant || p.Role == stored.Bytes })
	if want := []string{"Table", "Taps", "host Label", "host Rows"}; !slices.Equal(special, want) {
		t.Errorf("got %q, want %q", special, want)
	}
}

func TestKernelsAreFoundByType(t *testing.T) {
	device, out := openEmulator(t, emulators[0]), make([]int, 1)
	kernels, want := launches.Named(out)
	for i, k := range kernels {
		out[0] = 0
		if err := device.Run(oneBlock(1), k); err != nil || out[0] != want[i] {
			t.Errorf("%s stored %d, not %d: %v", stored.Key(reflect.TypeOf(k)), out[0], want[i], err)
		}
	}
}

func storedText(t *testing.T, kernel gpu.Kernel) string {
	t.Helper()
	must(t, register())
	k, err := stored.Linked.Lookup(reflect.TypeOf(kernel))
	must(t, err)
	text, err := irtext.Print(k.Module)
	must(t, err)
	return string(text)
}

func TestDirectives(t *testing.T) {
	if text := storedText(t, launches.Directed{}); !strings.Contains(text, "unroll=1") || strings.Contains(text, "check") {
		t.Errorf("want a loop that is kept, and no check:\n%s", text)
	}
}

func TestAtomicsAreOrderedIfObserved(t *testing.T) {
	if text := storedText(t, launches.Directed{}); strings.Contains(text, "seqcst") {
		t.Errorf("a count is ordered:\n%s", text)
	}
	if text := storedText(t, launches.Writes{}); strings.Count(text, "seqcst") != 2 {
		t.Errorf("want an ordered load and sum:\n%s", text)
	}
}
