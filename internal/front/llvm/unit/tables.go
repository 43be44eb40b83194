package unit

import (
	"hash/maphash"
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/scratch"
)

// Names numbers names from 0 in the order they are added. It is an open hash table that, unlike a
// map, is emptied at no cost and then reuses its storage. The zero value is empty.
type Names struct {
	// A slot that is not zero holds a name's number plus one in the bits that would index the table, and the
	// name's hash in the rest. Small slots keep a large table in the cache.
	slots []uint32
	names []string
	seed  maphash.Seed
}

// Reset empties the table.
func (t *Names) Reset() { t.slots, t.names = t.slots[:0], t.names[:0] }

// Len returns how many names there are.
func (t *Names) Len() int { return len(t.names) }

// Name returns the name with a number.
func (t *Names) Name(number int) string { return t.names[number] }

// Fill makes a new table of the names. It returns the number of one that is repeated, or -1.
func (t *Names) Fill(names []string) (repeated int) {
	*t = Names{names: names}
	return t.index(len(names))
}

// index makes slots for a count of names, and enters those that there are. It returns what Fill does.
func (t *Names) index(count int) (repeated int) {
	if t.slots == nil {
		t.seed = maphash.MakeSeed()
	}
	t.slots = scratch.Zeroed(t.slots, 1<<bits.Len(uint(2*count)))
	for number, name := range t.names {
		known, slot, tag := t.search(name)
		if known >= 0 {
			return number
		}
		*slot = tag | uint32(number+1)
	}
	return -1
}

// search returns the number of a name, or else -1 with the slot that it would take, and its bits of hash.
func (t *Names) search(name string) (number int, slot *uint32, tag uint32) {
	hash, mask := uint32(maphash.String(t.seed, name)), uint32(len(t.slots)-1)
	for i, tag := hash, hash&^mask; ; i++ {
		slot := &t.slots[i&mask]
		if number := int(*slot&mask) - 1; number < 0 || *slot&^mask == tag && t.names[number] == name {
			return number, slot, tag
		}
	}
}

// Find returns the number of a name, or -1.
func (t *Names) Find(name string) int {
	if len(t.slots) == 0 {
		return -1
	}
	number, _, _ := t.search(name)
	return number
}

// IsFull reports whether Add would have to make room.
func (t *Names) IsFull() bool { return 2*len(t.names) >= len(t.slots) }

// Reserve makes room for a count of names, or for twice those that there are if that is more.
func (t *Names) Reserve(count int) {
	const fewest = 64
	count = max(count, fewest, 2*len(t.names))
	t.names = scratch.Grown(t.names, count-len(t.names))
	t.index(count - 1)
}

// Add returns the number of a name, and whether it is new.
func (t *Names) Add(name string) (number int, isNew bool) {
	if t.IsFull() {
		t.Reserve(4 * len(t.names))
	}
	number, slot, tag := t.search(name)
	if number >= 0 {
		return number, false
	}
	t.names = append(t.names, name)
	*slot = tag | uint32(len(t.names))
	return len(t.names) - 1, true
}

// Numbers maps numbers, which are mostly small and dense, to nonzero values.
type Numbers struct {
	dense  []int32
	sparse map[int]int32
	count  int
}

// Reset empties the table.
func (t *Numbers) Reset() { t.dense, t.sparse, t.count = t.dense[:0], nil, 0 }

// Get returns the value for n, or zero.
func (t *Numbers) Get(n int) int32 {
	if n < len(t.dense) && t.dense[n] != 0 {
		return t.dense[n]
	}
	if t.sparse == nil {
		return 0
	}
	return t.sparse[n]
}

// Claim gives n a value if it has none and that takes no more room, and reports whether it did.
func (t *Numbers) Claim(n int, value int32) bool {
	if n >= len(t.dense) || t.dense[n] != 0 || t.sparse != nil {
		return false
	}
	t.dense[n] = value
	t.count++
	return true
}

// Set gives n a value.
func (t *Numbers) Set(n int, value int32) {
	const slack, spread = 1 << 16, 16
	if t.count++; n >= len(t.dense) {
		if n > slack+spread*t.count {
			t.setSparse(n, value)
			return
		}
		t.dense = scratch.Extended(t.dense, n+64)
	}
	t.dense[n] = value
}

func (t *Numbers) setSparse(n int, value int32) {
	if t.sparse == nil {
		t.sparse = map[int]int32{}
	}
	t.sparse[n] = value
}
