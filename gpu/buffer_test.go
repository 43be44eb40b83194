package gpu_test

import (
	"math"
	"runtime/debug"
	"testing"

	"github.com/heddle-gpu/heddle/gpu"
)

func TestBufferOperations(t *testing.T) {
	onAll(t, func(t *testing.T, dev *gpu.Device) {
		b := must(gpu.Alloc[int32](dev, 8))
		equal(t, download(b), make([]int32, 8))
		ok(t, b.Slice(1, 7).Upload(count(1, 6)), b.Slice(2, 8).Slice(1, 2).Clear())
		equal(t, download(b), []int32{0, 1, 2, 0, 4, 5, 6, 0})
		ok(t, b.Slice(6, 8).CopyFrom(b.Slice(1, 3)), b.Slice(1, 5).CopyFrom(b.Slice(0, 4)))
		equal(t, download(b), []int32{0, 0, 1, 2, 0, 5, 1, 2})
		equal(t, download(b.Slice(8, 8)), []int32{})
		wantText(t, b.Download(make([]int32, 7)), "cannot copy 8 elements to 7")
		wantText(t, b.Slice(0, 4).Free(), "a part of a buffer")
		ok(t, b.Free(), gpu.Buffer[int32]{}.Free())
	})
}

func TestLargeCopyBetweenDevices(t *testing.T) {
	data := count(0, 150_001)
	first := must(gpu.Upload(open(t, "cpu"), data))
	dev := open(t, emulator)
	second, third := must(gpu.Alloc[int32](dev, len(data))), must(gpu.Alloc[int32](dev, len(data)))
	ok(t, second.CopyFrom(first), third.CopyFrom(second))
	equal(t, download(third), data)
}

func TestOneKernelOnHostAndDeviceData(t *testing.T) {
	onAll(t, func(t *testing.T, dev *gpu.Device) {
		host, b := make([]int32, 4), must(gpu.Upload(dev, count(0, 10)))
		ok(t, dev.Run(gpu.Over(4), add{b.DeviceSlice()[1:5], b.Slice(6, 10).DeviceSlice(), 10}))
		ok(t, dev.Run(gpu.Over(4), addBuffers{gpu.HostBuffer(host), b.Slice(2, 6)}))
		equal(t, host, []int32{18, 19, 20, 6})
		equal(t, download(must(gpu.Upload(dev, b.DeviceSlice()[:3]))), []int32{0, 16, 17})
	})
}

func TestHostCannotReadADeviceSlice(t *testing.T) {
	onAll(t, func(t *testing.T, dev *gpu.Device) {
		s := must(gpu.Upload(dev, count(1, 3))).DeviceSlice()
		defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
		defer func() { equal(t, recover() != nil, true) }()
		t.Errorf("the host read %d", s[1])
	})
}

func TestBorrow(t *testing.T) {
	onAll(t, func(t *testing.T, dev *gpu.Device) {
		owner := must(gpu.Upload(dev, count(0, 4)))
		borrowed := must(gpu.Borrow[int32](dev, owner.Slice(2, 4).Pointer(), 2))
		ok(t, dev.Run(gpu.Over(2), addBuffers{borrowed, borrowed}), borrowed.Free())
		equal(t, download(owner), []int32{0, 1, 3, 4})
		_, err := gpu.Borrow[int32](dev, owner.Pointer()+1, 1)
		wantText(t, err, "cannot be the address")
	})
}

func TestUseAfterFree(t *testing.T) {
	onAll(t, func(t *testing.T, dev *gpu.Device) {
		b, data := must(gpu.Alloc[int32](dev, 4)), make([]int32, 4)
		early := b.DeviceSlice()
		ok(t, b.Free())
		for _, err := range []error{
			b.Free(), b.Download(data), b.Upload(data), b.Slice(1, 2).Clear(),
			dev.Run(gpu.Over(4), addBuffers{b, b}), dev.Run(gpu.Over(4), add{data, early, 0}),
		} {
			wantIs(t, err, gpu.ErrFreed)
		}
		equal(t, b.Pointer(), 0)
	})
}

func TestBufferOfAnotherDevice(t *testing.T) {
	onAll(t, func(t *testing.T, dev *gpu.Device) {
		foreign := must(gpu.Alloc[int32](open(t, dev.Name()), 4))
		wantIs(t, dev.Run(gpu.Over(4), addBuffers{foreign, foreign}), gpu.ErrOtherDevice)
		wantText(t, dev.Run(gpu.Over(4), add{Src: foreign.DeviceSlice()}), "field Src: buffer belongs to another device")
		wantIs(t, foreign.ClearOn(must(dev.NewStream())), gpu.ErrOtherDevice)
	})
}

func TestRefusedAllocations(t *testing.T) {
	onAll(t, func(t *testing.T, dev *gpu.Device) {
		for _, n := range []int{1 << 40, math.MaxInt} {
			_, err := gpu.Alloc[int32](dev, n)
			wantIs(t, err, gpu.ErrOutOfMemory)
		}
		_, err := gpu.Alloc[int32](dev, -1)
		wantText(t, err, "negative")
		_, err = gpu.Upload(dev, []struct{ Name string }{{"a"}})
		wantIs(t, err, gpu.ErrHostPointer)
	})
}

func TestClosedDevice(t *testing.T) {
	onAll(t, func(t *testing.T, dev *gpu.Device) {
		b, s := must(gpu.Alloc[int32](dev, 4)), must(dev.NewStream())
		ok(t, s.Launch(gpu.Over(4), addBuffers{b, b}), dev.Close())
		_, allocErr := gpu.Alloc[int32](dev, 1)
		for _, err := range []error{allocErr, b.Clear(), s.Wait(), dev.Run(gpu.Over(1), add{})} {
			wantIs(t, err, gpu.ErrClosed)
		}
		ok(t, b.Free(), s.Close())
	})
}

func TestOpen(t *testing.T) {
	t.Setenv("HEDDLE_DEVICE", "emu:sm_75")
	dev := must(gpu.Open())
	p := dev.Properties()
	equal(t, []any{dev.Name(), p.Target, p.WarpSize, p.MaxBlockShared}, []any{"emu:sm_75", "sm_75", 32, 64 << 10})
	ok(t, dev.Close())
	t.Setenv("HEDDLE_DEVICE", "gpu")
	_, err := gpu.Open()
	wantText(t, err, `bad device "gpu"`)
}
