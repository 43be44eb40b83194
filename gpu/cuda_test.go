//go:build !nocuda && linux && (amd64 || arm64)

package gpu_test

import (
	"os"
	"sync"
	"testing"
	"time"

	"github.com/ebitengine/purego"

	"github.com/heddle-gpu/heddle/gpu"
	"github.com/heddle-gpu/heddle/internal/driver/cuda/cudatest"
)

var mock struct {
	mutex sync.Mutex
	live  func() int32
}

// openMock also checks that closing the device leaves nothing in the driver.
func openMock(t testing.TB, name string) *gpu.Device {
	if hardware() != "" {
		t.Skip("the mock and the real driver cannot share a process")
	}
	mock.mutex.Lock()
	defer mock.mutex.Unlock()
	if mock.live == nil { // the first copy in the process answers to the real library's name
		purego.RegisterLibFunc(&mock.live, must(purego.Dlopen(cudatest.Build(t), purego.RTLD_NOW)), "mock_live")
	}
	t.Cleanup(func() {
		if live := mock.live(); live != 0 {
			t.Errorf("the driver still holds %d resources", live)
		}
	})
	return open(t, name)
}

func TestOpenPrefersAGPU(t *testing.T) {
	second := openMock(t, "cuda:1")
	t.Setenv("HEDDLE_DEVICE", "")
	first := must(gpu.Open())
	equal(t, must(gpu.GPUs()), []gpu.Properties{first.Properties(), second.Properties()})
	equal(t, first.Properties().Multiprocessors, 40)
	ok(t, first.Close())
}

func TestStreamsOnCUDA(t *testing.T) {
	dev := openMock(t, "cuda:0")
	saxpy := must(must(dev.Load("saxpy.ll", must(os.ReadFile("../examples/saxpy.ll")))).Function("saxpy"))
	s, host, y := must(dev.NewStream()), must(gpu.AllocPinned[float32](dev, 2)), must(gpu.Alloc[float32](dev, 2))
	start := must(s.Record())
	ok(t, saxpy.Launch(s, gpu.Over(2), int32(2), float32(3), []float32{1, 2}, y), y.DownloadOn(s, host))
	equal(t, must(host.Elements()), []float32{3, 6})
	ok(t, s.Launch(gpu.Over(1), addBuffers{}))
	equal(t, must(must(s.Record()).Since(start)), time.Millisecond)
	equal(t, must(dev.Profile(gpu.Over(1), addBuffers{})).Time, time.Millisecond/2)
	equal(t, s.Handle() != 0 && y.Pointer() != 0, true)
	_, err := gpu.Alloc[byte](dev, 1<<31)
	wantIs(t, err, gpu.ErrOutOfMemory)
}

func TestRepeatedLaunchAllocatesOnce(t *testing.T) {
	for name, launch := range repeatedLaunches(t, openMock(t, "cuda:0")) {
		if allocations := testing.AllocsPerRun(200, launch); allocations > 1 && !raceEnabled {
			t.Errorf("%s: a launch makes %v allocations", name, allocations)
		}
	}
}

// BenchmarkLaunchOnMock includes the calls into the mock driver, which does next to nothing.
func BenchmarkLaunchOnMock(b *testing.B) { benchmarkLaunches(b, openMock(b, "cuda:0")) }
