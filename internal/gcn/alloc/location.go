package alloc

import (
	"iter"
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

// A location is a register of the bank, counted from its base, or one of the following.
type location int32

const (
	nowhere location = -1
	// outside is the source of a move from a constant, or from a register that is not being allocated.
	outside location = -2

	vcc          = location(isa.VCC)
	numRegisters = isa.NumVGPRs
	// carrier is a register that holds a value for a few moves. Which one is settled last.
	carrier location = numRegisters
	// firstSlot and the locations after it hold spilled cells.
	firstSlot = carrier + 1
)

func (l location) isRegister() bool { return 0 <= l && l <= carrier }

func (l location) isSlot() bool { return l >= firstSlot }

// A regSet is a set of registers.
type regSet [numRegisters / wordBits]uint64

const wordBits = 64

// below returns the first n registers.
func below(n int) (set regSet) {
	set.add(0, n)
	return set
}

func (s *regSet) has(r location) bool { return s[uint8(r)/wordBits]>>(uint8(r)%wordBits)&1 != 0 }

func (s *regSet) insert(r location) { s[uint8(r)/wordBits] |= 1 << (uint8(r) % wordBits) }

func (s *regSet) remove(r location) { s[uint8(r)/wordBits] &^= 1 << (uint8(r) % wordBits) }

func (s *regSet) add(first location, size int) {
	for r := first; r < first+location(size); {
		n := min(first+location(size)-r, wordBits-r%wordBits)
		s[r/wordBits] |= (1<<n - 1) << (r % wordBits)
		r += n
	}
}

// holds reports whether the set has all of some consecutive registers.
func (s *regSet) holds(first location, size int) bool {
	if first < 0 || int(first)+size > numRegisters {
		return false
	}
	for i := range location(size) {
		if !s.has(first + i) {
			return false
		}
	}
	return true
}

// meets reports whether the set has any of some consecutive registers.
func (s *regSet) meets(first location, size int) bool {
	for i := range location(size) {
		if s.has(first + i) {
			return true
		}
	}
	return false
}

func (s regSet) with(other regSet) regSet {
	for i := range s {
		s[i] |= other[i]
	}
	return s
}

func (s regSet) without(other regSet) regSet {
	for i := range s {
		s[i] &^= other[i]
	}
	return s
}

func (s regSet) within(other regSet) regSet {
	for i := range s {
		s[i] &= other[i]
	}
	return s
}

func (s regSet) count() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// all yields the registers in rising order.
func (s regSet) all() iter.Seq[location] {
	return func(yield func(location) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(location(i*wordBits + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// end returns one more than the highest register, or zero.
func (s regSet) end() int {
	for i := len(s) - 1; i >= 0; i-- {
		if s[i] != 0 {
			return i*wordBits + bits.Len64(s[i])
		}
	}
	return 0
}
