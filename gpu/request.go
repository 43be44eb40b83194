package gpu

import (
	"cmp"
	"slices"
	"unsafe"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/variant"
)

// A request is a launch of compiled code whose host slices have yet to be placed on the device.
type request struct {
	launch driver.Launch
	arrays []array
	staged []*array // those on the host, by address
	spans  []span
}

// An array is a slice or a buffer among the arguments.
type array struct {
	extent
	written bool
	span    int // the one that holds it, or onDevice
	// address is what the kernel is passed. Until a span is staged, it counts from the span's start.
	address driver.Pointer
}

const onDevice = -1

// A span is a run of host memory that overlapping slices cover together. It moves as one, so that
// they overlap on the device too.
type span struct {
	extent
	lead int // bytes of padding before it
}

// emptyAddress is where an empty slice lies if it is not nil.
const emptyAddress = 256

// arg returns an argument that follows the array's address.
func (a *array) arg() driver.Arg { return argOf(&a.address) }

// argOf returns an argument that follows a variable. Every host with a device is little-endian.
func argOf[T any](p *T) driver.Arg {
	return driver.Arg{Bytes: unsafe.Slice((*byte)(unsafe.Pointer(p)), unsafe.Sizeof(*p))}
}

// plan gives each array its address, and gathers those on the host into spans.
func (r *request) plan() {
	r.staged, r.spans = r.staged[:0], r.spans[:0]
	for i := range r.arrays {
		a := &r.arrays[i]
		a.span, a.address = onDevice, 0
		switch {
		case a.size > 0 && a.allocation != nil:
			a.address = a.home.address()
		case a.size > 0:
			r.staged = append(r.staged, a)
		case a.host != nil || a.allocation != nil:
			a.address = emptyAddress
		}
	}
	if len(r.staged) > 1 {
		slices.SortFunc(r.staged, func(a, b *array) int { return cmp.Compare(uintptr(a.host), uintptr(b.host)) })
	}
	for _, a := range r.staged {
		r.cover(a)
	}
	for _, a := range r.staged {
		a.address += driver.Pointer(r.spans[a.span].lead)
	}
}

// cover puts an array in the last span, or in a new one.
func (r *request) cover(a *array) {
	a.span = len(r.spans) - 1
	if a.span >= 0 {
		last := &r.spans[a.span]
		if offset := uintptr(a.host) - uintptr(last.host); offset < uintptr(last.size) {
			a.address = driver.Pointer(offset)
			last.size = max(last.size, int(offset)+a.size)
			// The two may have different element types, so both keep the alignment that they have.
			last.lead = int(uintptr(last.host) % variant.Align)
			return
		}
	}
	a.span++
	r.spans = append(r.spans, span{extent: a.extent})
}

// observe sets the facts about the arrays, once they are planned.
func (r *request) observe(facts *variant.Facts) {
	facts.Unaligned, facts.Overlapping = false, false
	for i := range r.arrays {
		a := &r.arrays[i]
		facts.Unaligned = facts.Unaligned || a.address%variant.Align != 0
		for j := range i {
			b := &r.arrays[j]
			if (a.written || b.written) && a.span == b.span && intersect(a.address, a.size, b.address, b.size) {
				facts.Overlapping = true
			}
		}
	}
}

// noteWrites tells the buffers that the stream is about to write them.
func (r *request) noteWrites(s *Stream) {
	for i := range r.arrays {
		if a := &r.arrays[i]; a.written && a.allocation != nil {
			a.writers.add(s)
		}
	}
}

// forget lets go of the caller's memory.
func (r *request) forget() {
	for i := range r.arrays {
		r.arrays[i].extent = extent{}
	}
	clear(r.spans)
}
