package gpu

import "github.com/heddle-gpu/heddle/gpu/internal/intrinsic"

// Shared returns the block's one variable of type T, which is zero when the block starts. Two call
// sites for one T are an error: give each variable a type of its own, or put them in one struct.
func Shared[T any](t Thread) *T { return intrinsic.Shared[T](t.state) }

// A SharedSlice is a field of a kernel that gives each block a slice in shared memory, of a length
// that the host chooses. A kernel may have several.
type SharedSlice[T any] struct {
	_     [0]T
	place sharedPlace
}

type sharedPlace struct {
	offset int // in bytes; the launcher sets it
	length int
}

// MakeShared returns a SharedSlice of n elements, which must hold no pointer.
func MakeShared[T any](n int) SharedSlice[T] { return SharedSlice[T]{place: sharedPlace{length: n}} }

// Len returns the number of elements.
func (s SharedSlice[T]) Len() int { return s.place.length }

// In returns the block's elements, inside a kernel. They are zero when the block starts.
func (s SharedSlice[T]) In(t Thread) []T {
	return intrinsic.Slice(intrinsic.DynamicShared[T](t.state, s.place.offset), s.place.length)
}
