package gpu

import (
	"cmp"
	"errors"
	"fmt"
	"unsafe"

	"github.com/heddle-gpu/heddle/internal/driver"
)

// Download copies the buffer to dst, which must be as long. It fails if work that writes the buffer
// has failed on a stream, and no Wait has reported that.
func (b Buffer[T]) Download(dst []T) error { return HostBuffer(dst).CopyFrom(b) }

// Upload copies src, which must be as long, to the buffer.
func (b Buffer[T]) Upload(src []T) error { return b.CopyFrom(HostBuffer(src)) }

// CopyFrom copies src, which must be as long, to the buffer. The two may overlap, and may be on
// different devices.
func (b Buffer[T]) CopyFrom(src Buffer[T]) error {
	if err := checkLengths(b.length, src.length); err != nil {
		return public(err)
	}
	to, from := b.extent(), src.extent()
	if from.allocation != nil {
		if err := from.device.use(from.writers.drain); err != nil {
			return err
		}
	}
	switch {
	case to.allocation == nil && from.allocation == nil:
		copy(b.DeviceSlice(), src.DeviceSlice())
		return nil
	case to.allocation != nil && from.allocation != nil && (to.device != from.device || to.overlaps(from)):
		between := make([]T, b.length)
		if err := src.Download(between); err != nil {
			return err
		}
		return b.Upload(between)
	}
	s := cmp.Or(to.allocation, from.allocation).device.main
	return s.use(func() error { return cmp.Or(s.copy(to, from), s.wait()) })
}

// Clear zeroes the elements.
func (b Buffer[T]) Clear() error {
	e := b.extent()
	if e.allocation == nil {
		clear(b.DeviceSlice())
		return nil
	}
	s := e.device.main
	return s.use(func() error { return cmp.Or(s.clear(e), s.wait()) })
}

// ClearOn queues the zeroing of the elements.
func (b Buffer[T]) ClearOn(s *Stream) error {
	return s.use(func() error { return s.clear(b.extent()) })
}

// CopyFromOn queues a copy of src to the buffer. Both must be on the stream's device, be equally
// long, and not overlap.
func (b Buffer[T]) CopyFromOn(s *Stream, src Buffer[T]) error {
	to, from := b.extent(), src.extent()
	return s.use(func() error {
		if err := cmp.Or(checkLengths(b.length, src.length), to.notOnHost(), from.notOnHost()); err != nil {
			return err
		}
		if to.overlaps(from) {
			return errors.New("a queued copy cannot be between buffers that overlap")
		}
		return s.copy(to, from)
	})
}

// UploadOn queues a copy of src, which must be as long, to the buffer.
func (b Buffer[T]) UploadOn(s *Stream, src Pinned[T]) error {
	return s.use(func() error {
		if err := src.lend(s, b); err != nil {
			return err
		}
		return s.copy(b.extent(), HostBuffer(src.elements).extent())
	})
}

// DownloadOn queues a copy of the buffer to dst, which must be as long.
func (b Buffer[T]) DownloadOn(s *Stream, dst Pinned[T]) error {
	return s.use(func() error {
		if err := dst.lend(s, b); err != nil {
			return err
		}
		return s.copy(HostBuffer(dst.elements).extent(), b.extent())
	})
}

func checkLengths(to, from int) error {
	if to != from {
		return fmt.Errorf("cannot copy %d elements to %d: the lengths must be equal", from, to)
	}
	return nil
}

// An extent is a run of bytes: on a device if it has an allocation, and otherwise on the host.
type extent struct {
	home
	host unsafe.Pointer
	size int
}

func (b Buffer[T]) extent() extent {
	return locate(b.home, unsafe.Pointer(b.data), b.length*elementSize[T]())
}

// locate sees through the addresses that DeviceSlice hands out.
func locate(h home, host unsafe.Pointer, size int) extent {
	if h.allocation == nil && host != nil {
		if h.allocation, h.offset = shadows.Find(host); h.allocation != nil {
			host = nil
		}
	}
	return extent{h, host, size}
}

func (e extent) bytes() []byte { return unsafe.Slice((*byte)(e.host), e.size) }

// overlaps takes two extents of one device.
func (e extent) overlaps(other extent) bool {
	return e.size > 0 && other.size > 0 && intersect(e.address(), e.size, other.address(), other.size)
}

func intersect(a driver.Pointer, aSize int, b driver.Pointer, bSize int) bool {
	return max(a, b) < min(a+driver.Pointer(aSize), b+driver.Pointer(bSize))
}

func (e extent) usableOn(d *Device) error {
	if e.allocation == nil {
		return nil
	}
	return e.allocation.usableOn(d)
}

func (e extent) notOnHost() error {
	if e.allocation == nil && e.size > 0 {
		return errors.New("queued work cannot use a HostBuffer: use Pinned memory")
	}
	return nil
}

// copy queues a copy between extents of one size, of which at most one is on the host.
func (s *Stream) copy(to, from extent) error {
	if err := cmp.Or(to.usableOn(s.device), from.usableOn(s.device)); err != nil || to.size == 0 {
		return err
	}
	s.busy = true
	if to.allocation == nil {
		return s.queue.Read(to.bytes(), from.address())
	}
	to.writers.add(s)
	if from.allocation == nil {
		return s.queue.Write(to.address(), from.bytes())
	}
	return s.queue.Copy(to.address(), from.address(), to.size)
}

func (s *Stream) clear(e extent) error {
	if err := cmp.Or(e.notOnHost(), e.usableOn(s.device)); err != nil || e.size == 0 {
		return err
	}
	s.busy = true
	e.writers.add(s)
	return s.queue.Clear(e.address(), e.size)
}
