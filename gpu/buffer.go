package gpu

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"reflect"
	"sync"
	"unsafe"

	"github.com/heddle-gpu/heddle/gpu/internal/cpu"
	"github.com/heddle-gpu/heddle/gpu/internal/intrinsic"
	"github.com/heddle-gpu/heddle/gpu/internal/shadow"
	"github.com/heddle-gpu/heddle/internal/driver"
)

// A Buffer is a run of elements that stays on a device. Like a slice it is a small value, and its
// copies refer to the same memory. The zero Buffer is empty, on every device.
//
// A kernel takes it as a field and calls In, or takes its DeviceSlice in a field that is a slice.
type Buffer[T any] struct {
	// A compiled kernel is passed these two. On the host, data is set only by HostBuffer.
	data   *T
	length int

	home home
}

// A home is where a buffer lies on its device.
type home struct {
	*allocation
	offset int // in bytes
}

// An allocation is a piece of a device's memory.
type allocation struct {
	resource
	pointer driver.Pointer
	size    int
	writers pending

	shadowMutex sync.Mutex
	shadow      []byte
	released    bool
}

// shadows holds the addresses that DeviceSlice has handed out.
var shadows shadow.Table[allocation]

// Alloc returns a buffer of n zeroed elements, which must hold no pointer.
func Alloc[T any](d *Device, n int) (Buffer[T], error) {
	return newBuffer[T](d, n, func(s driver.Stream, p driver.Pointer, size int) error { return s.Clear(p, size) })
}

// Upload returns a buffer that holds a copy of src.
func Upload[T any](d *Device, src []T) (Buffer[T], error) {
	b, err := newBuffer[T](d, len(src), func(driver.Stream, driver.Pointer, int) error { return nil })
	if err != nil {
		return b, err
	}
	if err := b.Upload(src); err != nil {
		_ = b.Free() // the first error says more
		return Buffer[T]{}, err
	}
	return b, nil
}

func newBuffer[T any](d *Device, n int, fill func(s driver.Stream, p driver.Pointer, size int) error) (b Buffer[T], err error) {
	err = d.main.use(func() error {
		size, err := sizeOf(reflect.TypeFor[T](), n)
		if err != nil {
			return err
		}
		pointer, err := d.driver.Alloc(size)
		if err != nil {
			return err
		}
		if err := cmp.Or(fill(d.main.queue, pointer, size), d.main.wait()); err != nil {
			return errors.Join(err, d.driver.Free(pointer))
		}
		b = Buffer[T]{length: n, home: d.newHome(pointer, size, d.driver.Free)}
		return nil
	})
	return b, err
}

// Borrow returns a buffer over n elements of the device's memory that other code has allocated. Free
// ends the buffer, and leaves the memory to its owner.
func Borrow[T any](d *Device, address uintptr, n int) (b Buffer[T], err error) {
	err = d.use(func() error {
		typ := reflect.TypeFor[T]()
		size, err := sizeOf(typ, n)
		if err != nil {
			return err
		}
		if address == 0 || address%uintptr(typ.Align()) != 0 {
			return fmt.Errorf("%#x cannot be the address of a %v", address, typ)
		}
		b = Buffer[T]{length: n, home: d.newHome(driver.Pointer(address), size, func(driver.Pointer) error { return nil })}
		return nil
	})
	return b, err
}

// HostBuffer lets a kernel whose field is a Buffer run on a host slice. A launch treats it as it
// does the slice itself.
func HostBuffer[T any](s []T) Buffer[T] { return Buffer[T]{data: unsafe.SliceData(s), length: len(s)} }

// sizeOf returns the bytes that n elements take on a device.
func sizeOf(element reflect.Type, n int) (int, error) {
	size := int(element.Size())
	switch {
	case cpu.HasPointers(element):
		return 0, fmt.Errorf("element type %v holds a pointer: %w", element, ErrHostPointer)
	case n < 0:
		return 0, fmt.Errorf("the length %d is negative", n)
	case size > 0 && n > math.MaxInt/2/size:
		return 0, fmt.Errorf("%w: cannot allocate %d elements of %d bytes", ErrOutOfMemory, n, size)
	}
	return n * size, nil
}

func (d *Device) newHome(pointer driver.Pointer, size int, free func(driver.Pointer) error) home {
	a := &allocation{pointer: pointer, size: size}
	d.own(&a.resource, "buffer", ErrFreed, func() error {
		a.shadowMutex.Lock()
		defer a.shadowMutex.Unlock()
		if a.released = true; a.shadow != nil {
			shadows.Retire(a.shadow)
		}
		return free(pointer)
	})
	return home{allocation: a}
}

// Len returns the number of elements.
func (b Buffer[T]) Len() int { return b.length }

// In returns the elements, inside a kernel.
func (b Buffer[T]) In(Thread) []T { return intrinsic.Slice(b.data, b.length) }

// Slice returns the part from lo up to hi, on the host. It panics where slicing would.
func (b Buffer[T]) Slice(lo, hi int) Buffer[T] {
	if lo < 0 || hi < lo || hi > b.length {
		panic(fmt.Sprintf("gpu: slice bounds out of range [%d:%d] in a Buffer of length %d", lo, hi, b.length))
	}
	if b.home.allocation == nil {
		return HostBuffer(unsafe.Slice(b.data, b.length)[lo:hi])
	}
	b.length = hi - lo
	b.home.offset += lo * elementSize[T]()
	return b
}

// DeviceSlice returns a slice that stands for the buffer, so that a kernel whose field is a slice
// can run on data that stays on the device. The host may pass it on, take its length and slice it.
//
// The host cannot touch its elements: that is a fault which ends the program, on every device.
func (b Buffer[T]) DeviceSlice() []T {
	if b.home.allocation == nil {
		return unsafe.Slice(b.data, b.length)
	}
	start := unsafe.Pointer(unsafe.SliceData(b.home.reserveShadow()))
	return unsafe.Slice((*T)(unsafe.Add(start, b.home.offset)), b.length)
}

func (a *allocation) reserveShadow() []byte {
	a.shadowMutex.Lock()
	defer a.shadowMutex.Unlock()
	if a.shadow == nil {
		var err error
		if a.shadow, err = shadows.Reserve(a.size, a); err != nil {
			panic(fmt.Sprintf("gpu: cannot reserve addresses for a DeviceSlice of %d bytes: %v", a.size, err))
		}
		if a.released {
			shadows.Retire(a.shadow)
		}
	}
	return a.shadow
}

// Pointer returns the address of the first element on the device, as cuBLAS and NCCL take it. It is
// zero for a buffer that is not on a device, or that has been freed.
func (b Buffer[T]) Pointer() uintptr {
	if b.home.allocation == nil || b.home.retired.Load() {
		return 0
	}
	return uintptr(b.home.address())
}

func (h home) address() driver.Pointer { return h.pointer + driver.Pointer(h.offset) }

// Free waits for the device's queued work and releases the memory. After that, using any part of
// the buffer is an error. A part that Slice returned cannot be freed on its own.
func (b Buffer[T]) Free() error {
	switch {
	case b.home.allocation == nil:
		return nil
	case b.length*elementSize[T]() != b.home.size:
		return public(errors.New("cannot free a part of a buffer"))
	}
	return b.home.retire()
}

func elementSize[T any]() int {
	var element T
	return int(unsafe.Sizeof(element))
}
