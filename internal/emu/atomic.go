package emu

import (
	"sync/atomic"
	"unsafe"
)

// These functions access 1, 2, 4 or 8 aligned bytes of storage from NewBytes. Like the executors'
// plain accesses, they take the host to be little-endian.

// AtomicLoad reads a value atomically.
func AtomicLoad(p unsafe.Pointer, size int) uint64 {
	word, shift, mask := enclosingWord(p, size)
	return atomic.LoadUint64(word) >> shift & mask
}

// AtomicUpdate atomically replaces a value by the low bytes of update(value). It returns the value
// before and after.
func AtomicUpdate(p unsafe.Pointer, size int, update func(old uint64) uint64) (before, after uint64) {
	word, shift, mask := enclosingWord(p, size)
	for {
		whole := atomic.LoadUint64(word)
		before = whole >> shift & mask
		after = update(before) & mask
		if atomic.CompareAndSwapUint64(word, whole, whole^(before^after)<<shift) {
			return before, after
		}
	}
}

func enclosingWord(p unsafe.Pointer, size int) (word *uint64, shift uint, mask uint64) {
	offset := int(uintptr(p) % 8)
	return (*uint64)(unsafe.Add(p, -offset)), uint(8 * offset), 1<<(8*size) - 1
}
