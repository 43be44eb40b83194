package gpu_test

import (
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/gpu"
	"github.com/heddle-gpu/heddle/internal/device"
)

const emulator = "emu:sm_90"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func ok(t testing.TB, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func wantIs(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("got error %v, want %q", err, want)
	}
}

func wantText(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("got error %v, want one with %q", err, part)
	}
}

func wantPanic(t *testing.T, err error) gpu.PanicError {
	t.Helper()
	p, found := errors.AsType[*gpu.PanicError](err)
	if !found {
		t.Fatalf("got error %v, want a panic", err)
	}
	return *p
}

func open(t testing.TB, name string) *gpu.Device {
	dev := must(gpu.OpenDevice(name))
	t.Cleanup(func() { ok(t, dev.Close()) })
	return dev
}

// openLazy also checks that closing the device leaves nothing allocated.
func openLazy(t *testing.T) (*gpu.Device, *lazyDevice) {
	lazy := &lazyDevice{Device: must(device.Open(emulator))}
	dev := must(gpu.OpenDriver(lazy))
	t.Cleanup(func() {
		ok(t, dev.Close())
		equal(t, lazy.live, 0)
	})
	return dev, lazy
}

// hardware names a GPU to test as well, if any.
func hardware() string { return os.Getenv("HEDDLE_TEST_GPU") }

func on(t *testing.T, name string, test func(*testing.T, *gpu.Device)) {
	t.Run(name, func(t *testing.T) { test(t, open(t, name)) })
}

// onCompiled runs a test on the devices that run compiled code.
func onCompiled(t *testing.T, test func(*testing.T, *gpu.Device)) {
	for _, name := range []string{emulator, "emu:gfx942", "emu:gfx1100", "emu:tahiti"} {
		on(t, name, test)
	}
	t.Run("lazy", func(t *testing.T) {
		dev, _ := openLazy(t)
		test(t, dev)
	})
	if hardware() != "" {
		on(t, hardware(), test)
	}
}

func onAll(t *testing.T, test func(*testing.T, *gpu.Device)) {
	on(t, "cpu", test)
	onCompiled(t, test)
}

func line(blocks, threads int) gpu.Grid {
	return gpu.Grid{Blocks: gpu.Dim{X: blocks}, Threads: gpu.Dim{X: threads}}
}

// count returns from, from+1 and so on.
func count(from int32, n int) []int32 {
	s := make([]int32, n)
	for i := range s {
		s[i] = from + int32(i)
	}
	return s
}

func download[T any](b gpu.Buffer[T]) []T {
	s := make([]T, b.Len())
	return must(s, b.Download(s))
}
