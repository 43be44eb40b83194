package interp

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// The generic address space, all of which 32 bits can reach. Global and constant addresses are
// generic ones; shared and private addresses count from their windows, so that a missing cast faults.
const (
	globalSize    = 1 << 31
	windowSize    = 1 << 24
	sharedWindow  = globalSize
	privateWindow = sharedWindow + windowSize
	codeWindow    = privateWindow + windowSize // a function's address is this plus its SymbolID
)

func window(space ir.Space) uint64 {
	switch space {
	case ir.Shared:
		return sharedWindow
	case ir.Local, ir.Parameter:
		return privateWindow
	}
	return 0
}

// cast returns an object's address as another type of pointer. Null stays null.
func cast(address uint64, from ir.Space, to ir.Type) uint64 {
	if address == 0 {
		return 0
	}
	return (address + window(from) - window(to.Space())) & to.Mask()
}

// An arena lists allocations by rising address.
type arena []*region

type region struct {
	base     uint64
	data     []byte
	readOnly bool
}

// add allocates bytes after all others, or returns nil if they would pass limit. They
// follow a gap, and are no better aligned than was asked, so that mistakes do not go unnoticed.
func (a *arena) add(size, align int, limit uint64) *region {
	const gap = 64
	start, unit := uint64(gap), uint64(max(align, 1))
	if len(*a) > 0 {
		last := (*a)[len(*a)-1]
		start += last.base + uint64(len(last.data))
	}
	base := (arith.CeilDiv(start, unit) | 1) * unit
	if base > limit || uint64(size) > limit-base {
		return nil
	}
	r := &region{base: base, data: make([]byte, size)}
	*a = append(*a, r)
	return r
}

// search returns the index of the first region that starts at or after address.
func (a *arena) search(address uint64) (i int, exact bool) {
	return slices.BinarySearchFunc(*a, address, func(r *region, x uint64) int { return cmp.Compare(r.base, x) })
}

func (a *arena) remove(base uint64) bool {
	i, found := a.search(base)
	if found {
		*a = slices.Delete(*a, i, i+1)
	}
	return found
}

// find returns the bytes at an address and the region that holds them all, or nil.
func (a *arena) find(address, size uint64) ([]byte, *region) {
	i, exact := a.search(address)
	if !exact {
		i--
	}
	if i < 0 {
		return nil, nil
	}
	r := (*a)[i]
	offset, length := address-r.base, uint64(len(r.data))
	if offset > length || size > length-offset {
		return nil, nil
	}
	return r.data[offset : offset+size], r
}

// decode reads up to eight little-endian bytes.
func decode(memory []byte) uint64 {
	var word [8]byte
	copy(word[:], memory)
	return binary.LittleEndian.Uint64(word[:])
}

// encode fills up to eight bytes with the low bits of x.
func encode(memory []byte, x uint64) {
	var word [8]byte
	binary.LittleEndian.PutUint64(word[:], x)
	copy(memory, word[:])
}
