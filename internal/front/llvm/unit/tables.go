package unit

import (
	"hash/maphash"
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/scratch"
)

// Names numbers names from 0 in the order they are added. It is an open hash table that, unlike a
// map, is emptied at no cost and then reuses its storage. The zero value is empty.
type Names struct {
	slots []nameSlot
	spare []nameSlot
	names []string
	seed  maphash.Seed
}

type nameSlot struct {
	hash   uint32
	number int32 // plus one; zero in an empty slot
}

// Reset empties the table.
func (t *Names) Reset() { t.slots, t.names = t.slots[:0], t.names[:0] }

// Name returns the name with a number.
func (t *Names) Name(number int) string { return t.names[number] }

// Fill makes a new table of the names. It returns the number of one that is repeated, or -1.
func (t *Names) Fill(names []string) (repeated int) {
	*t = Names{names: names, seed: maphash.MakeSeed(), slots: make([]nameSlot, 2<<bits.Len(uint(len(names))))}
	for number, name := range names {
		slot, hash := t.slot(name)
		if slot.number != 0 {
			return number
		}
		*slot = nameSlot{hash, int32(number + 1)}
	}
	return -1
}

func (t *Names) slot(name string) (*nameSlot, uint32) {
	hash, mask := uint32(maphash.String(t.seed, name)), uint32(len(t.slots)-1)
	for i := hash; ; i++ {
		slot := &t.slots[i&mask]
		if slot.number == 0 || slot.hash == hash && t.names[slot.number-1] == name {
			return slot, hash
		}
	}
}

// Find returns the number of a name, or -1.
func (t *Names) Find(name string) int {
	if len(t.slots) == 0 {
		return -1
	}
	slot, _ := t.slot(name)
	return int(slot.number) - 1
}

// Add returns the number of a name, and whether it is new.
func (t *Names) Add(name string) (number int, isNew bool) {
	if 2*len(t.names) >= len(t.slots) {
		t.grow()
	}
	slot, hash := t.slot(name)
	if isNew = slot.number == 0; isNew {
		t.names = scratch.Append(t.names, name)
		*slot = nameSlot{hash, int32(len(t.names))}
	}
	return int(slot.number) - 1, isNew
}

func (t *Names) grow() {
	const fewestSlots, cachedSlots = 64, 1 << 16
	if cap(t.slots) == 0 {
		t.seed = maphash.MakeSeed()
	}
	size := max(fewestSlots, 4*len(t.slots))
	if size > cachedSlots { // from here on, misses cost more than moving the names again
		size /= 2
	}
	t.slots, t.spare = scratch.Zeroed(t.spare, size), t.slots
	mask := uint32(len(t.slots) - 1)
	for _, old := range t.spare {
		if old.number != 0 {
			i := old.hash
			for t.slots[i&mask].number != 0 {
				i++
			}
			t.slots[i&mask] = old
		}
	}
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
