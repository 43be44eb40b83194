package gpu_test

import (
	"bytes"
	"testing"

	"github.com/heddle-gpu/heddle/gpu"
)

func TestPipelineThroughPinnedMemory(t *testing.T) {
	onAll(t, func(t *testing.T, dev *gpu.Device) {
		s, host := must(dev.NewStream()), must(gpu.AllocPinned[int32](dev, 8))
		a, b := must(gpu.Alloc[int32](dev, 4)), must(gpu.Alloc[int32](dev, 4))
		copy(must(host.Elements()), count(1, 4))
		ok(t,
			a.UploadOn(s, host.Slice(0, 4)),
			s.Launch(gpu.Over(4), addBuffers{a, a}),
			b.CopyFromOn(s, a),
			b.Slice(1, 2).ClearOn(s),
			b.DownloadOn(s, host.Slice(4, 8)),
		)
		equal(t, must(host.Elements()), []int32{1, 2, 3, 4, 2, 0, 4, 5})
		wantText(t, a.UploadOn(s, host), "the lengths must be equal")
		wantText(t, a.Slice(0, 2).CopyFromOn(s, a.Slice(1, 3)), "overlap")
		wantText(t, a.CopyFromOn(s, gpu.HostBuffer(count(0, 4))), "use Pinned memory")
		ok(t, host.Free())
		wantIs(t, a.DownloadOn(s, host.Slice(0, 4)), gpu.ErrFreed)
	})
}

func TestEventsOrderStreams(t *testing.T) {
	onAll(t, func(t *testing.T, dev *gpu.Device) {
		first, second := must(dev.NewStream()), must(dev.NewStream())
		b, host := must(gpu.Upload(dev, count(0, 4))), must(gpu.AllocPinned[int32](dev, 4))
		start := must(first.Record())
		ok(t, first.Launch(gpu.Over(4), addBuffers{b, b}))
		end := must(first.Record())
		ok(t, second.Await(end), b.DownloadOn(second, host))
		equal(t, must(host.Elements()), count(1, 4))
		equal(t, must(end.Since(start)) >= 0, true)
		ok(t, end.Wait())
		wantIs(t, must(open(t, "cpu").NewStream()).Await(end), gpu.ErrOtherDevice)
	})
}

func TestLaunchWithHostSlicesWaits(t *testing.T) {
	onAll(t, func(t *testing.T, dev *gpu.Device) {
		s, data := must(dev.NewStream()), count(0, 4)
		ok(t, s.Launch(gpu.Over(4), add{data, data, 1}))
		equal(t, data, count(1, 4))
		wantPanic(t, s.Launch(gpu.Over(4), add{data, nil, 1}))
		ok(t, s.Wait())
	})
}

func TestFreeWaitsForQueuedWork(t *testing.T) {
	onAll(t, func(t *testing.T, dev *gpu.Device) {
		s, dst, src := must(dev.NewStream()), must(gpu.Alloc[int32](dev, 4)), must(gpu.Upload(dev, count(0, 4)))
		ok(t, s.Launch(gpu.Over(4), addBuffers{dst, src}), src.Free())
		equal(t, download(dst), count(1, 4))
	})
}

func TestQueuedPanics(t *testing.T) {
	onAll(t, func(t *testing.T, dev *gpu.Device) {
		s, b, other := must(dev.NewStream()), must(gpu.Alloc[int32](dev, 3)), must(gpu.Alloc[int32](dev, 3))
		ok(t,
			s.Launch(line(1, 3), scale{2, b.DeviceSlice()}),
			s.Launch(line(1, 3), addBuffers{b, b.Slice(0, 2)}),
			s.Launch(line(1, 2), addBuffers{b, b.Slice(0, 1)}),
		)
		wantPanic(t, b.Download(make([]int32, 3)))
		equal(t, download(other), make([]int32, 3))
		equal(t, wantPanic(t, s.Wait()).Message, "runtime error: index out of range [2] with length 2")
		equal(t, download(b), []int32{2, 1, 0})
		ok(t, s.Run(line(1, 3), addBuffers{b, b}), s.Launch(line(1, 1), addBuffers{Dst: b}))
		wantPanic(t, s.Close())
		wantIs(t, s.Wait(), gpu.ErrClosed)
	})
}

func TestMoreLaunchesThanRecords(t *testing.T) {
	onAll(t, func(t *testing.T, dev *gpu.Device) {
		var out bytes.Buffer
		dev.SetOutput(&out)
		s, b := must(dev.NewStream()), must(gpu.Alloc[int32](dev, 1))
		for range 2 {
			for range gpu.MaxRecords + 5 {
				ok(t, s.Launch(line(1, 1), addBuffers{b, b}))
			}
			ok(t, s.Launch(line(1, 1), talk{1}))
		}
		equal(t, out.String(), "0 0.0 false text\n0 0.0 false text\n")
		equal(t, download(b)[0], 2*(gpu.MaxRecords+5))
	})
}
