package intrinsic

import (
	"sync"
	"sync/atomic"
	"unsafe"
)

// Each of these functions is an ir.OpAtomic, relaxed and of the device's scope, after a check that
// p is not nil. It returns the old value.

// Number is every integer and floating-point type.
type Number interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 |
		~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr |
		~float32 | ~float64
}

// AtomicAdd is ir.AtomicAdd or AtomicFAdd.
func AtomicAdd[T Number](p *T, v T) T { return update(p, func(old T) T { return old + v }) }

// AtomicMin is ir.AtomicSMin, AtomicUMin or AtomicMinimum.
func AtomicMin[T Number](p *T, v T) T { return update(p, func(old T) T { return min(old, v) }) }

// AtomicMax is ir.AtomicSMax, AtomicUMax or AtomicMaximum.
func AtomicMax[T Number](p *T, v T) T { return update(p, func(old T) T { return max(old, v) }) }

// narrow guards the widths that package atomic lacks. Swapping the enclosing word instead would
// race with stores to its other bytes.
var narrow sync.Mutex

func update[T Number](p *T, change func(old T) T) T {
	switch unsafe.Sizeof(*p) {
	case 8:
		return swapUntilDone((*uint64)(unsafe.Pointer(p)), atomic.LoadUint64, atomic.CompareAndSwapUint64, change)
	case 4:
		return swapUntilDone((*uint32)(unsafe.Pointer(p)), atomic.LoadUint32, atomic.CompareAndSwapUint32, change)
	}
	narrow.Lock()
	defer narrow.Unlock()
	old := *p
	*p = change(old)
	return old
}

func swapUntilDone[T Number, W uint32 | uint64](p *W, load func(*W) W, swap func(p *W, old, next W) bool, change func(T) T) T {
	for {
		bits := load(p)
		old := *(*T)(unsafe.Pointer(&bits))
		next := change(old)
		if swap(p, bits, *(*W)(unsafe.Pointer(&next))) {
			return old
		}
	}
}
