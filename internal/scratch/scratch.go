// Package scratch reuses storage between functions. Fresh memory costs a page fault, which is
// dearer than anything that a pass does with it.
package scratch

import "unsafe"

// Zeroed returns n zero elements, in the storage of s if that is large enough. It clears even fresh
// memory, since reading that before writing it would cost two faults for each page.
func Zeroed[S ~[]T, T any](s S, n int) S {
	s = Sized(s, n)
	clear(s)
	return s
}

// Filled returns n copies of x, in the storage of s if that is large enough.
func Filled[S ~[]T, T any](s S, n int, x T) S {
	s = Sized(s, n)
	for i := range s {
		s[i] = x
	}
	return s
}

// Sized returns n elements of any value, in the storage of s if that is large enough.
func Sized[S ~[]T, T any](s S, n int) S {
	if n > cap(s) {
		return make(S, n, roomFor[T](n))
	}
	return s[:n]
}

// Extended returns s lengthened with zero elements to at least n.
func Extended[S ~[]T, T any](s S, n int) S {
	old := len(s)
	if n <= old {
		return s
	}
	s = Grown(s, n-old)[:n]
	clear(s[old:])
	return s
}

// Emptied returns an empty slice with room for n elements, in the storage of s if that is large enough.
// Unlike slices.Grow it touches none of the room.
func Emptied[S ~[]T, T any](s S, n int) S { return Sized(s, n)[:0] }

// Grown returns s with room for n more elements, likewise.
func Grown[S ~[]T, T any](s S, n int) S {
	if n += len(s); n > cap(s) {
		return append(make(S, 0, roomFor[T](n)), s...)
	}
	return s
}

// Append is like the built-in, but always doubles. That grows a long slice by quarters, and so takes five times
// its final size.
func Append[S ~[]T, T any](s S, x T) S {
	if len(s) == cap(s) {
		s = append(make(S, 0, max(2*len(s), 4)), s...)
	}
	return append(s, x)
}

// roomFor returns the capacity to give n elements. Room that is never touched costs little, but
// growing leaves behind pages that have been.
func roomFor[T any](n int) int {
	const ample, small = 1 << 16, 4 << 10
	if uintptr(n)*unsafe.Sizeof(*new(T)) < small { // its room would share pages with its neighbours, and spread them out
		return n + n/2
	}
	return n + max(n, min(3*n, ample))
}

// A Slab backs many small growing slices with few allocations.
type Slab[T any] struct {
	chunk []T // its length is how much has been handed out
}

// Reset invalidates every slice that the slab has returned.
func (s *Slab[T]) Reset() { s.chunk = s.chunk[:0] }

// Clone returns a copy of a list. A slab that holds only such copies takes little more room than they do.
func (s *Slab[T]) Clone(list []T) []T {
	used := len(s.chunk)
	if used+len(list) > cap(s.chunk) {
		s.chunk, used = make([]T, 0, max(2*cap(s.chunk), len(list))), 0
	}
	s.chunk = append(s.chunk, list...)
	return s.chunk[used:len(s.chunk):len(s.chunk)]
}

// Append is like the built-in, but takes any new storage from the slab.
func (s *Slab[T]) Append(list []T, x T) []T {
	if len(list) == cap(list) {
		list = s.grow(list)
	}
	return append(list, x)
}

func (s *Slab[T]) grow(list []T) []T {
	const minChunk, step = 512, 8
	n, used := len(list), len(s.chunk)
	if n > 0 && used+step <= cap(s.chunk) && &list[n-1] == &s.chunk[used-1] {
		s.chunk = s.chunk[:used+step]
		return s.chunk[used-n : used : used+step]
	}
	size := max(2, 2*n)
	if used+size > cap(s.chunk) {
		s.chunk, used = make([]T, 0, max(minChunk, 2*cap(s.chunk), 2*size)), 0
	}
	s.chunk = s.chunk[:used+size]
	return append(s.chunk[used:used:used+size], list...)
}
