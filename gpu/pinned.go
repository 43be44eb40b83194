package gpu

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"reflect"
	"unsafe"

	"github.com/pbnjay/memory"

	"github.com/heddle-gpu/heddle/internal/arith"
)

// Pinned is host memory that a GPU copies at full speed, and while the host goes on. Like a slice
// it is a small value, and its copies refer to the same memory.
type Pinned[T any] struct {
	elements []T
	pinning  *pinning
}

type pinning struct {
	resource
	length int
	copies pending
}

// AllocPinned returns n zeroed elements, which must hold no pointer.
func AllocPinned[T any](d *Device, n int) (p Pinned[T], err error) {
	err = d.use(func() error {
		size, err := sizeOf(reflect.TypeFor[T](), n)
		if err != nil {
			return err
		}
		if total := memory.TotalMemory(); total > 0 && uint64(size) > total {
			return fmt.Errorf("%w: cannot pin %d bytes: the host has %d", ErrOutOfMemory, size, total)
		}
		pages := wholePages(size)
		unpin, err := d.async.Pin(pages)
		if err != nil {
			return err
		}
		p = Pinned[T]{unsafe.Slice((*T)(unsafe.Pointer(&pages[0])), n), &pinning{length: n}}
		d.own(&p.pinning.resource, "pinned memory", ErrFreed, unpin)
		return nil
	})
	return p, err
}

// wholePages returns at least size bytes on pages that hold nothing else. They are Go's own, so a
// slice that outlives Free is still safe.
func wholePages(size int) []byte {
	page := os.Getpagesize()
	size = arith.RoundUp(max(size, 1), page)
	storage := make([]byte, size+page)
	skipped := int(-uintptr(unsafe.Pointer(&storage[0])) % uintptr(page))
	return storage[skipped:][:size]
}

// Len returns the number of elements.
func (p Pinned[T]) Len() int { return len(p.elements) }

// Slice returns the part from lo up to hi. It panics where slicing would.
func (p Pinned[T]) Slice(lo, hi int) Pinned[T] { return Pinned[T]{p.elements[lo:hi:hi], p.pinning} }

// Elements waits for the streams that have queued copies to or from the memory, and returns it. Call
// it again after queuing another copy. It fails if one of those streams has a failure to report.
func (p Pinned[T]) Elements() ([]T, error) {
	if p.pinning == nil {
		return nil, nil
	}
	d := p.pinning.device
	if err := d.use(func() error { return cmp.Or(p.pinning.usableOn(d), p.pinning.copies.drain()) }); err != nil {
		return nil, err
	}
	return p.elements, nil
}

// Free waits for the device's queued work and unpins the memory. A part that Slice returned cannot
// be freed on its own.
func (p Pinned[T]) Free() error {
	switch {
	case p.pinning == nil:
		return nil
	case len(p.elements) != p.pinning.length:
		return public(errors.New("cannot free a part of pinned memory"))
	}
	return p.pinning.retire()
}

// lend hands the memory to a stream, for a copy to or from a buffer.
func (p Pinned[T]) lend(s *Stream, b Buffer[T]) error {
	if len(p.elements) != b.length {
		return fmt.Errorf("the buffer has %d elements and the pinned memory %d: the lengths must be equal", b.length, len(p.elements))
	}
	if p.pinning == nil {
		return nil
	}
	if err := cmp.Or(p.pinning.usableOn(s.device), b.extent().notOnHost()); err != nil {
		return err
	}
	p.pinning.copies.add(s)
	return nil
}
