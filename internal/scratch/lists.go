package scratch

import "iter"

// Lists holds a list for each small key, all in one slice. The zero value holds empty lists.
type Lists[K ~int32, T any] struct {
	ends  []listEnds // indexed by key
	links []link[T]
}

// Places in links count from 1, so that 0 is none.
type listEnds struct{ first, last int32 }

type link[T any] struct {
	item T
	next int32
}

// Reset empties every list.
func (l *Lists[K, T]) Reset() { l.ends, l.links = l.ends[:0], l.links[:0] }

// IsEmpty reports whether every list is empty.
func (l *Lists[K, T]) IsEmpty() bool { return len(l.links) == 0 }

// Add appends an item to a key's list.
func (l *Lists[K, T]) Add(key K, item T) {
	l.ends = Extended(l.ends, int(key)+1)
	l.links = Append(l.links, link[T]{item: item})
	ends, place := &l.ends[key], int32(len(l.links))
	if ends.last == 0 {
		ends.first = place
	} else {
		l.links[ends.last-1].next = place
	}
	ends.last = place
}

func (l *Lists[K, T]) endsOf(key K) listEnds {
	if int(key) >= len(l.ends) {
		return listEnds{}
	}
	return l.ends[key]
}

// Last returns the last item of a key's list, if it has any.
func (l *Lists[K, T]) Last(key K) (item T, ok bool) {
	if last := l.endsOf(key).last; last != 0 {
		return l.links[last-1].item, true
	}
	return item, false
}

// All yields the items of a key's list in order.
func (l *Lists[K, T]) All(key K) iter.Seq[T] {
	return func(yield func(T) bool) {
		for place := l.endsOf(key).first; place != 0; place = l.links[place-1].next {
			if !yield(l.links[place-1].item) {
				return
			}
		}
	}
}
