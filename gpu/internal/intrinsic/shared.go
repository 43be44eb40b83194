package intrinsic

import (
	"reflect"
	"runtime"
	"unsafe"
)

// Shared returns the block's one variable of type T, which is zero when the block starts. Its one
// caller is gpu.Shared, whose own call sites are the ones that count.
func Shared[T any](t Thread) *T {
	if t == nil {
		return new(T)
	}
	const skipped = 3 // Callers, this function and gpu.Shared
	var site [1]uintptr
	runtime.Callers(skipped, site[:])
	return (*T)(t.Shared(reflect.TypeFor[T](), site[0]))
}

// DynamicShared returns the address that lies offset bytes into dynamic shared memory: an imported
// variable in ir.Shared, aligned to 16. The launcher sizes that memory, sees to its zeroing, and
// makes offset a multiple of 16.
func DynamicShared[T any](t Thread, offset int) *T {
	if t == nil {
		panic("gpu: a SharedSlice has no memory outside a launch")
	}
	return (*T)(unsafe.Add(t.DynamicShared(), offset))
}
