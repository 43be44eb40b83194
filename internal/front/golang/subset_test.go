package golang_test

import (
	"context"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"path"
	"reflect"
	"runtime"
	"strings"
	"sync"
	"testing"
	"unsafe"

	"github.com/heddle-gpu/heddle/gpu"
	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/front/golang"
	"github.com/heddle-gpu/heddle/internal/front/golang/source"
	"github.com/heddle-gpu/heddle/internal/front/golang/testdata/subset"
	"github.com/heddle-gpu/heddle/internal/ir/interp"
	"github.com/heddle-gpu/heddle/internal/launch"
	"github.com/heddle-gpu/heddle/internal/stored"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// register does for the packages that the tests link what a generated file would.
var register = sync.OnceValue(func() error {
	packages, err := golang.Compile(context.Background(), source.Query{Patterns: []string{"./testdata/subset", "./testdata/launches"}})
	for _, pkg := range packages {
		for _, k := range pkg.Kernels {
			k.Sources = nil
			data, err := stored.Encode(k.Kernel)
			if err != nil {
				return err
			}
			stored.Linked.AddKernel(base64.StdEncoding.EncodeToString(data), k.Keys...)
		}
	}
	return err
})

var emulators = []string{"emu:sm_90", "emu:gfx1100", "emu:gfx942", "emu:tahiti"}

func openEmulator(t *testing.T, name string) *gpu.Device {
	t.Helper()
	must(t, register())
	device, err := gpu.OpenDevice(name)
	must(t, err)
	t.Cleanup(func() { must(t, device.Close()) })
	return device
}

// A runner launches one thread for each input, and returns the panic as onHost words it.
type runner func(t *testing.T, l subset.Launch, inputs [][2]int) (panicked string)

func TestSubset(t *testing.T) {
	must(t, register())
	for _, c := range subset.Cases() {
		t.Run(c.Name, func(t *testing.T) {
			t.Run("interpreter", func(t *testing.T) { compare(t, c, onInterpreter) })
			for _, name := range emulators {
				t.Run(name, func(t *testing.T) { compare(t, c, onEmulator(openEmulator(t, name))) })
			}
		})
	}
}

func onEmulator(emulator *gpu.Device) runner {
	return func(t *testing.T, l subset.Launch, inputs [][2]int) string {
		err := emulator.Run(gpu.Grid{Blocks: gpu.Dim{X: len(inputs)/32 + 1}, Threads: gpu.Dim{X: 32}}, l.Kernel)
		if p, ok := errors.AsType[*gpu.PanicError](err); ok {
			return describePanic(p.Message, p.File, p.Line)
		}
		must(t, err)
		return ""
	}
}

func compare(t *testing.T, c subset.Case, run runner) {
	values := []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 31, 64, 200, -1, -3, -128, 1 << 31, 1<<40 + 77, math.MinInt64}
	var inputs [][2]int
	var want []string
	panics := map[string]bool{}
	for _, a := range values {
		for _, b := range values {
			input := [][2]int{{a, b}}
			result, panicked := onHost(c, a, b)
			if !panicked {
				inputs, want = append(inputs, input...), append(want, result)
			} else if !panics[result] {
				panics[result] = true
				if got := run(t, c.Launch(input), input); got != result {
					t.Errorf("%v:\n got %s\nwant %s", input, got, result)
				}
			}
		}
	}
	l := c.Launch(inputs)
	if panicked := run(t, l, inputs); panicked != "" {
		t.Fatal(panicked)
	}
	for i := range inputs {
		if got := l.Result(i); got != want[i] {
			t.Fatalf("%v:\n got %s\nwant %s", inputs[i], got, want[i])
		}
	}
}

func describePanic(message, file string, line int) string {
	if strings.Contains(message, "range function") { // Go lays it at the loop's body or its end, by release
		line = 0
	}
	return fmt.Sprintf("%s:%d: panic: %s", path.Base(file), line, message)
}

func onHost(c subset.Case, a, b int) (result string, panicked bool) {
	defer func() {
		if cause := recover(); cause != nil {
			var stack [16]uintptr
			frames := runtime.CallersFrames(stack[:runtime.Callers(2, stack[:])])
			frame, _ := frames.Next()
			for strings.HasPrefix(frame.Function, "runtime.") {
				frame, _ = frames.Next()
			}
			result, panicked = describePanic(fmt.Sprint(cause), frame.File, frame.Line), true
		}
	}()
	return c.Host(a, b), false
}

// onInterpreter runs the stored IR itself, which faults on much that a back end would let pass.
func onInterpreter(t *testing.T, l subset.Launch, inputs [][2]int) string {
	k, err := stored.Linked.Lookup(reflect.TypeOf(l.Kernel))
	must(t, err)
	device := &interp.Device{}
	module, err := device.LoadModule(k.Module)
	must(t, err)
	buffer := func(data []byte) launch.Arg {
		return launch.Arg{Kind: launch.Buffer, Size: len(data), Data: data, Output: true}
	}
	in := buffer(unsafe.Slice((*byte)(unsafe.Pointer(&inputs[0])), len(inputs)*int(unsafe.Sizeof(inputs[0]))))
	count := launch.Arg{Kind: launch.Scalar, Size: 8, Data: binary.LittleEndian.AppendUint64(nil, uint64(len(inputs)))}
	result, err := launch.Run(t.Context(), device, module.Kernels()[0], launch.Request{
		Grid: driver.Dim{len(inputs), 1, 1}, Block: driver.Dim{1, 1, 1},
		Args: []launch.Arg{in, count, count, buffer(l.Output), count, count, buffer(make([]byte, stored.RecordLog))},
	})
	must(t, err)
	copy(l.Output, result.Outputs[3])
	p, err := k.Panic(result.Outputs[6])
	if must(t, err); p != nil {
		return describePanic(p.Message, p.File, p.Line)
	}
	return ""
}
