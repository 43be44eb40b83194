package alloc

import "github.com/heddle-gpu/heddle/internal/scratch"

// A timeline has a bit for each register at each point. The words of all registers for one stretch of
// time are neighbours, since a search runs over the registers.
type timeline struct {
	words     []uint64
	registers int // those that have words; the others are free throughout
}

// A claim is the life of a cell, in the register that lies offset after the first of its web.
type claim struct {
	life
	offset location
}

func (t *timeline) reset(registers int, points point) {
	t.registers = registers
	t.words = scratch.Zeroed(t.words, registers*(int(points)/wordBits+1))
}

// cover gives words to the registers before end. Few functions need more than they start with.
func (t *timeline) cover(end location) {
	if int(end) > t.registers {
		t.widen(max(int(end), min(2*t.registers, numRegisters)))
	}
}

func (t *timeline) widen(registers int) {
	old, stretches := t.registers, len(t.words)/t.registers
	t.words, t.registers = scratch.Extended(t.words, registers*stretches), registers
	for i := stretches - 1; i >= 0; i-- {
		row := t.words[i*registers:][:registers]
		copy(row, t.words[i*old:][:old])
		clear(row[old:])
	}
}

func (t *timeline) isTaken(r location, at point) bool {
	return int(r) < t.registers && t.words[int(at/wordBits)*t.registers+int(r)]>>(at%wordBits)&1 != 0
}

// stretch returns the first and last word of a claim, with the bits that it has in each.
func (t *timeline) stretch(c claim, base location) (first, last int, head, tail uint64) {
	from, to, r := uint(c.from), uint(c.to), int(base+c.offset)
	first, last = int(from/wordBits)*t.registers+r, int(to/wordBits)*t.registers+r
	head, tail = ^uint64(0)<<(from%wordBits), ^uint64(0)>>(wordBits-1-to%wordBits)
	if first == last {
		head &= tail
		tail = head
	}
	return first, last, head, tail
}

func (t *timeline) isFree(claims []claim, base location) bool {
	words, stride := t.words, t.registers
	for _, c := range claims {
		first, last, head, tail := t.stretch(c, base)
		if words[first]&head|words[last]&tail != 0 {
			return false
		}
		for i := first + stride; i < last; i += stride {
			if words[i] != 0 {
				return false
			}
		}
	}
	return true
}

func (t *timeline) take(claims []claim, base location) { t.fill(claims, base, ^uint64(0)) }

func (t *timeline) release(claims []claim, base location) { t.fill(claims, base, 0) }

func (t *timeline) fill(claims []claim, base location, bits uint64) {
	words, stride := t.words, t.registers
	for _, c := range claims {
		first, last, head, tail := t.stretch(c, base)
		words[first] = words[first]&^head | bits&head
		words[last] = words[last]&^tail | bits&tail
		for i := first + stride; i < last; i += stride {
			words[i] = bits
		}
	}
}

// A search is for a run of registers of some size, which starts at a multiple of step from start and ends by end.
type search struct{ size, start, step, end location }

// firstFit returns the lowest place of a search at which the claims are free.
func (t *timeline) firstFit(claims []claim, s search) location {
	for {
		first, last, head, tail := t.stretch(claims[0], 0)
		isSettled := len(claims) == 1 && last-first <= t.registers // by those two words
		places := max(min(int(s.end), t.registers)-int(s.size)+1, 0)
		heads, tails := t.words[first:][:places], t.words[last:][:places]
		for base := uint(s.start); ; base += uint(s.step) {
			if base = firstClear(heads, tails, head, tail, base, uint(s.step)); base >= uint(places) {
				break
			}
			if isSettled || t.isFree(claims, location(base)) {
				return location(base)
			}
		}
		if int(s.end) <= t.registers {
			return nowhere
		}
		t.cover(location(t.registers) + 1)
	}
}

// firstClear goes by steps to the first index at which some bits of two rows of words are clear, or past their end.
func firstClear(heads, tails []uint64, head, tail uint64, i, step uint) uint {
	tails = tails[:len(heads)]
	for i < uint(len(heads)) && heads[i]&head|tails[i]&tail != 0 {
		i += step
	}
	return i
}
