package alloc

import "github.com/heddle-gpu/heddle/internal/scratch"

// A timeline has a bit for each register at each point. The words of all registers for one stretch of
// time are neighbours, since a search runs over the registers.
type timeline struct {
	words     []uint64
	registers int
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
	for _, c := range claims {
		first, last, head, tail := t.stretch(c, base)
		if t.words[first]&head != 0 || t.words[last]&tail != 0 {
			return false
		}
		for i := first + t.registers; i < last; i += t.registers {
			if t.words[i] != 0 {
				return false
			}
		}
	}
	return true
}

func (t *timeline) take(claims []claim, base location) { t.fill(claims, base, ^uint64(0)) }

func (t *timeline) release(claims []claim, base location) { t.fill(claims, base, 0) }

func (t *timeline) fill(claims []claim, base location, bits uint64) {
	for _, c := range claims {
		first, last, head, tail := t.stretch(c, base)
		t.words[first] = t.words[first]&^head | bits&head
		t.words[last] = t.words[last]&^tail | bits&tail
		for i := first + t.registers; i < last; i += t.registers {
			t.words[i] = bits
		}
	}
}

// firstFit returns the lowest register at which the claims are free, trying from start to last by step.
func (t *timeline) firstFit(claims []claim, start, last, step location) location {
	first, _, head, _ := t.stretch(claims[0], 0)
	probes := t.words[first : first+int(last)+1]
	for base := int(start); base < len(probes); base += int(step) {
		if probes[base]&head == 0 && t.isFree(claims, location(base)) {
			return location(base)
		}
	}
	return nowhere
}
