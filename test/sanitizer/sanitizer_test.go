// Package sanitizer_test runs Go kernels that have bugs, as a user's test would.
package sanitizer_test

import (
	"context"
	"errors"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/heddle-gpu/heddle/gpu"
)

const blocks, threads = 2, 128

var grid = gpu.Grid{Blocks: gpu.Dim{X: blocks}, Threads: gpu.Dim{X: threads}}

func data() []int32 { return make([]int32, blocks*threads) }

func open(t *testing.T, options gpu.Options) *gpu.Device {
	dev, err := gpu.OpenWith(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { dev.Close() })
	return dev
}

func onEmulators(t *testing.T, sanitize bool, test func(*testing.T, *gpu.Device)) {
	for _, name := range []string{"emu:sm_90", "emu:gfx942", "emu:gfx1100", "emu:cypress"} {
		t.Run(name, func(t *testing.T) { test(t, open(t, gpu.Options{Device: name, Sanitize: sanitize})) })
	}
}

// wantBug checks that a kernel has one bug, on the lines whose comments name it.
func wantBug(t *testing.T, dev *gpu.Device, kernel gpu.Kernel, kind gpu.BugKind) gpu.Bug {
	t.Helper()
	name, err := reflect.TypeOf(kernel).Name(), dev.Run(grid, kernel)
	found, ok := errors.AsType[*gpu.SanitizerError](err)
	if !ok || len(found.Bugs) != 1 || found.Bugs[0].Kind != kind {
		t.Fatalf("%s: want one bug of the kind %q, got:\n%v", name, kind, err)
	}
	source, _ := os.ReadFile("kernels_test.go")
	var got, want []int
	for i, line := range strings.Split(string(source), "\n") {
		if strings.HasSuffix(line, "// "+name) {
			want = append(want, i+1)
		}
	}
	for _, site := range found.Bugs[0].Sites {
		if strings.HasSuffix(site.File, "kernels_test.go") {
			got = append(got, site.Line)
		}
	}
	if slices.Sort(got); !slices.Equal(slices.Compact(got), want) {
		t.Errorf("%s: want lines %v, got:\n%v", name, want, err)
	}
	return found.Bugs[0]
}

func TestBugs(t *testing.T) {
	onEmulators(t, true, func(t *testing.T, dev *gpu.Device) {
		wantBug(t, dev, misaligned{data()}, gpu.Misaligned)
		wantBug(t, dev, reverse{data(), false}, gpu.DataRace)
		wantBug(t, dev, spin{data()}, gpu.Deadlock)
		if s := wantBug(t, dev, pastTheEnd{data()}, gpu.OutOfBounds).Sites[0]; s.Block.X != blocks-1 || s.Thread.X != threads-1 {
			t.Errorf("the last thread is out of bounds, not %+v", s)
		}
		if s := wantBug(t, dev, lastWins{data()}, gpu.DataRace).Sites; s[0].Block.X != 1 || s[1].Block.X != 0 || s[0].Action != "writes" {
			t.Errorf("the two blocks' writes race, not %+v", s)
		}
	})
}

// Where lanes share a program counter, the compiler joins the two barriers, and the code is left with no bug.
func TestDivergentBarrier(t *testing.T) {
	onEmulators(t, true, func(t *testing.T, dev *gpu.Device) {
		if strings.HasSuffix(t.Name(), "sm_90") {
			wantBug(t, dev, someWait{data()}, gpu.DivergentBarrier)
			return
		}
		got := data()
		if err := dev.Run(grid, someWait{got}); err != nil || !slices.Equal(got, slices.Repeat([]int32{1, 0}, len(got)/2)) {
			t.Errorf("got %v: %v", got, err)
		}
	})
}

// Only R600 shuffles through memory.
func TestUninitializedRead(t *testing.T) {
	wantBug(t, open(t, gpu.Options{Device: "emu:cypress", Sanitize: true}), fromAbsent{data()}, gpu.UninitializedRead)
}

func TestSilence(t *testing.T) {
	onEmulators(t, true, func(t *testing.T, dev *gpu.Device) {
		counted := data()
		if err := errors.Join(dev.Run(grid, reverse{data(), true}), dev.Run(grid, locked{counted})); err != nil || counted[1] != blocks {
			t.Errorf("counted %d: %v", counted[1], err)
		}
		if err := dev.Run(grid, panicky{data()}); !errors.As(err, new(*gpu.PanicError)) || errors.As(err, new(*gpu.SanitizerError)) {
			t.Errorf("want only a panic, got %v", err)
		}
	})
}

func TestSwitchingItOn(t *testing.T) {
	t.Setenv("HEDDLE_DEVICE", "")
	t.Setenv("HEDDLE_SANITIZE", "1")
	wantBug(t, open(t, gpu.Options{}), lastWins{data()}, gpu.DataRace)
	open(t, gpu.Options{Device: "cpu"})
	if _, err := gpu.OpenWith(gpu.Options{Device: "cpu", Sanitize: true}); err == nil || !strings.Contains(err.Error(), "needs an emulator") {
		t.Errorf("on cpu, got %v", err)
	}
	t.Setenv("HEDDLE_SANITIZE", "perhaps")
	if _, err := gpu.Open(); err == nil {
		t.Error("a bad setting is accepted")
	}
}

func TestCancellation(t *testing.T) {
	test := func(t *testing.T, dev *gpu.Device) {
		for _, kernel := range []forever{{data(), false}, {data(), true}} {
			if err := dev.Prepare(grid, kernel); err != nil {
				t.Fatal(err)
			}
			ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
			if err := dev.RunContext(ctx, grid, kernel); !errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("got %v", err)
			}
			cancel()
		}
		if err := dev.Run(grid, reverse{data(), true}); err != nil {
			t.Errorf("afterwards: %v", err)
		}
	}
	onEmulators(t, false, test)
	onEmulators(t, true, test)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := open(t, gpu.Options{Device: "cpu"}).RunContext(ctx, grid, forever{Data: data()}); !errors.Is(err, context.Canceled) {
		t.Errorf("on cpu, got %v", err)
	}
}

func TestMemoryLimit(t *testing.T) {
	onEmulators(t, true, func(t *testing.T, dev *gpu.Device) {
		if _, err := gpu.Alloc[byte](dev, int(dev.Properties().Memory)+1); !errors.Is(err, gpu.ErrOutOfMemory) {
			t.Errorf("got %v", err)
		}
	})
}
