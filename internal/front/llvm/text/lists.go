package text

// A lists gathers many short lists, one at a time, in a few allocations. A slice for each would be of
// many sizes, and every size that the allocator has not met costs fresh pages.
type lists[T any] struct {
	chunk []T // from the start of the list that is being gathered
}

func (l *lists[T]) add(x T) {
	const smallestChunk = 64
	if len(l.chunk) == cap(l.chunk) {
		l.chunk = append(make([]T, 0, max(smallestChunk, 2*len(l.chunk))), l.chunk...)
	}
	l.chunk = append(l.chunk, x)
}

// take returns what has been added since the last call.
func (l *lists[T]) take() []T {
	n := len(l.chunk)
	list := l.chunk[:n:n]
	l.chunk = l.chunk[n:]
	return list
}
