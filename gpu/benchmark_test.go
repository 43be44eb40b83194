package gpu_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/heddle-gpu/heddle/gpu"
	"github.com/heddle-gpu/heddle/internal/device"
	"github.com/heddle-gpu/heddle/internal/driver"
)

// An idleDevice is an emulator whose streams drop their work.
type idleDevice struct {
	driver.Device
	driver.Asynchronous
}

type idleStream struct{ driver.Stream }

func (d idleDevice) NewStream(main bool) (driver.Stream, error) {
	s, err := d.Asynchronous.NewStream(main)
	return idleStream{s}, err
}

func (idleStream) Launch(driver.Kernel, *driver.Launch) (driver.Stats, error) {
	return driver.Stats{}, nil
}
func (idleStream) Write(driver.Pointer, []byte) error  { return nil }
func (idleStream) Read([]byte, driver.Pointer) error   { return nil }
func (idleStream) Finish([]byte, driver.Pointer) error { return nil }

func repeatedLaunches(t testing.TB, dev *gpu.Device) map[string]func() {
	const n = 4
	s, dst, src := must(dev.NewStream()), must(gpu.Alloc[int32](dev, n)), must(gpu.Alloc[int32](dev, n))
	hostDst, hostSrc, deviceDst, deviceSrc := count(0, n), count(0, n), dst.DeviceSlice(), src.DeviceSlice()
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	return map[string]func(){
		"buffers":       func() { check(dev.Run(gpu.Over(n), addBuffers{dst, src})) },
		"device slices": func() { check(dev.Run(gpu.Over(n), add{deviceDst, deviceSrc, 1})) },
		"host slices":   func() { check(dev.Run(gpu.Over(n), add{hostDst, hostSrc, 1})) },
		"queued":        func() { check(s.Launch(gpu.Over(n), addBuffers{dst, src})) },
	}
}

func benchmarkLaunches(b *testing.B, dev *gpu.Device) {
	launches := repeatedLaunches(b, dev)
	for _, name := range slices.Sorted(maps.Keys(launches)) {
		b.Run(name, func(b *testing.B) {
			launch := launches[name]
			launch()
			b.ReportAllocs()
			for b.Loop() {
				launch()
			}
		})
	}
}

// BenchmarkLaunch measures a repeated launch up to the driver.
func BenchmarkLaunch(b *testing.B) {
	emulated := must(device.Open(emulator))
	dev := must(gpu.OpenDriver(idleDevice{emulated, driver.Async(emulated)}))
	benchmarkLaunches(b, dev)
	ok(b, dev.Close())
}

// BenchmarkCPU measures a thread on the cpu device, without and with a barrier.
func BenchmarkCPU(b *testing.B) {
	const blocks, threads = 1024, 256
	dev, data := open(b, "cpu"), make([]int32, blocks*threads)
	for _, test := range []struct {
		name   string
		kernel gpu.Kernel
	}{{"plain", add{data, data, 1}}, {"barrier", deadlock{}}} {
		b.Run(test.name, func(b *testing.B) {
			for b.Loop() {
				ok(b, dev.Run(line(blocks, threads), test.kernel))
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(data)), "ns/thread")
		})
	}
}
