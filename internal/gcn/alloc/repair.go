package alloc

// Repair serves the steps that cannot simply follow the plan. It first chooses registers for all operands,
// without regard to what else lives there, and then makes that choice true with one parallel copy. Since
// whatever is in the way can go to memory, only operands can obstruct one another, and then they are
// packed afresh. When it must spill, it takes the cell that is needed last, as Belady would, and
// with it the rest of a wide tuple, which one instruction can store and bring back.

import (
	"math"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
)

// wideTuple is the size from which a vector tuple is worth keeping together at the cost of other cells.
const wideTuple = 4

// A choice is the state of choosing registers for one step.
type choice struct {
	step int32
	// The registers that its sources are read from, and those that it destroys.
	read, written regSet
	// early holds those that it destroys before it has read its sources.
	early regSet
	// surviving holds those of read whose cells are needed afterwards.
	surviving regSet
}

func (a *Allocator) repair(s int32) {
	c := a.pin(s)
	if !a.choose(&c) {
		if c = a.pin(s); !a.repack(&c) {
			a.f.Source.Failf(a.f.Insts[a.steps[s].inst].Pos, "the operands need more registers than there are")
		}
	}
	a.realize(&c)
	a.finish(s)
}

// pin starts a choice with what the instruction dictates.
func (a *Allocator) pin(s int32) choice {
	c := choice{step: s}
	switch a.steps[s].kind {
	case call:
		c.written = below(numRegisters).without(a.kept())
	case assembly:
		for _, r := range a.clobbersOf(s) {
			c.early.insert(r)
		}
		c.written = c.early
	}
	refs := a.refsOf(s)
	for i := range refs {
		if r := &refs[i]; r.is(pinned) {
			a.give(&c, r, r.at)
		} else {
			r.at = nowhere
		}
	}
	return c
}

// give records the registers of an operand.
func (a *Allocator) give(c *choice, r *ref, at location) {
	r.at = at
	size := int(r.size)
	if r.is(result) {
		c.written.add(at, size)
		if r.is(early) {
			c.early.add(at, size)
		}
		return
	}
	c.read.add(at, size)
	for i := range location(size) {
		if a.isLive(r.cell+cell(i), writes(c.step)) {
			c.surviving.insert(at + i)
		}
	}
	if _, def := a.tiedRefs(c.step); r.is(tied) && def != nil {
		c.written.add(at, size)
		def.at = at
	}
}

// forbidden returns the registers that an operand cannot have, given those chosen so far.
func (c *choice) forbidden(r *ref) regSet {
	switch {
	case r.is(early | tied):
		return c.read.with(c.written)
	case r.is(result):
		return c.written
	default:
		return c.read.with(c.early)
	}
}

// choose leaves the sources that it can where they are, and finds the cheapest places for the rest.
func (a *Allocator) choose(c *choice) bool {
	refs := a.refsOf(c.step)
	for i := range refs {
		if r := &refs[i]; r.at == nowhere && !r.is(result|tied) {
			if at := a.whereIs(r); at != nowhere && !c.early.meets(at, int(r.size)) && !a.isOverwritten(c, r, at) {
				a.give(c, r, at)
			}
		}
	}
	for i := range refs {
		r := &refs[i]
		if r.at != nowhere || a.shareTwin(c, r) {
			continue
		}
		at := a.cheapest(c, r)
		if at == nowhere {
			return false
		}
		a.give(c, r, at)
		a.replan(r.cell, at)
	}
	return true
}

// isOverwritten reports whether a pinned source is going to take any of a source's registers.
func (a *Allocator) isOverwritten(c *choice, r *ref, at location) bool {
	for _, other := range a.refsOf(c.step) {
		overlaps := other.at < at+location(r.size) && at < other.at+location(other.size)
		if other.is(pinned) && !other.is(result) && overlaps && other.at-at != location(other.cell-r.cell) {
			return true
		}
	}
	return false
}

// shareTwin gives a source the registers of an equal one, so that the constant bus counts them once.
func (a *Allocator) shareTwin(c *choice, r *ref) bool {
	for _, other := range a.refsOf(c.step) {
		if other.at != nowhere && other.cell == r.cell && other.size == r.size && (r.role|other.role)&(result|tied) == 0 {
			r.at = other.at
			return true
		}
	}
	return false
}

// repack places the operands side by side, the widest first.
func (a *Allocator) repack(c *choice) bool {
	refs := a.refsOf(c.step)
	for {
		var widest *ref
		for i := range refs {
			if r := &refs[i]; r.at == nowhere && r.role&(result|tied) != result|tied && (widest == nil || r.size > widest.size) {
				widest = r
			}
		}
		if widest == nil {
			return true
		}
		if a.shareTwin(c, widest) {
			continue
		}
		at := a.firstRun(a.allowed.without(c.forbidden(widest)), int(widest.size))
		if at == nowhere {
			return false
		}
		a.give(c, widest, at)
	}
}

// firstRun returns the lowest place for a tuple in a set, or nowhere.
func (a *Allocator) firstRun(set regSet, size int) location {
	for at := range set.all() {
		if a.isAligned(at, size) && set.holds(at, size) {
			return at
		}
	}
	return nowhere
}

// cheapest returns the registers for an operand that cost least to clear, or nowhere.
func (a *Allocator) cheapest(c *choice, r *ref) location {
	size, forbidden, wanted := int(r.size), c.forbidden(r), a.plannedFor(r.cell)
	if _, def := a.tiedRefs(c.step); r.is(tied) && def != nil {
		if wanted = a.plannedFor(def.cell); a.isCrowded {
			wanted = a.whereIs(r)
		}
	}
	open := a.allowed.without(forbidden)
	isMask := wanted == vcc && size <= int(a.f.Target.MaskSize()) && !forbidden.meets(wanted, size)
	if (isMask || open.holds(wanted, size)) && a.isAligned(wanted, size) {
		if !a.isCrowded || a.clearingCost(c, r.cell, wanted, size, math.MaxInt) == 0 || a.isWidePart(r) && a.hasNeighbour(r.cell, wanted) {
			return wanted
		}
	}
	if web, offset := a.webOf(r.cell); a.isCrowded && a.isWidePart(r) && a.isAligned(offset, size) {
		if base := a.cheapestRun(c, r.cell-cell(offset), int(a.tuples[web].size), open); base != nowhere {
			return base + offset
		}
	}
	if at := a.roomForTuple(r, open.without(a.held).without(c.read)); at != nowhere {
		return at
	}
	return a.cheapestRun(c, r.cell, size, open)
}

// isWidePart reports whether an operand is a result that goes on to be a part of a wide tuple.
func (a *Allocator) isWidePart(r *ref) bool {
	web, _ := a.webOf(r.cell)
	return a.bank == mir.Vector && r.is(result) && a.tuples[web].size >= max(wideTuple, int32(r.size)+1)
}

// hasNeighbour reports whether another cell of the same web is where it should be if a cell takes a register.
func (a *Allocator) hasNeighbour(c cell, at location) bool {
	web, offset := a.webOf(c)
	for i := range location(a.tuples[web].size) {
		if r := at - offset + i; 0 <= r && r < numRegisters && r != at && a.holder[r] != noCell {
			if other, place := a.webOf(a.holder[r]); other == web && place == i {
				return true
			}
		}
	}
	return false
}

// cheapestRun returns the open registers for some cells that cost least to clear, or nowhere.
func (a *Allocator) cheapestRun(c *choice, first cell, size int, open regSet) location {
	best, least := nowhere, math.MaxInt
	for at := range open.all() {
		if !a.isAligned(at, size) || !open.holds(at, size) {
			continue
		}
		if cost := a.clearingCost(c, first, at, size, least); cost < least {
			if best, least = at, cost; cost == 0 {
				break
			}
		}
	}
	return best
}

// roomForTuple returns a place for an operand among free registers that leaves room for its whole tuple.
func (a *Allocator) roomForTuple(r *ref, free regSet) location {
	t := &a.tuples[a.cells[r.cell].tuple]
	offset := location(r.cell - t.first)
	if base := a.firstRun(free, int(t.size)); base != nowhere && a.isAligned(offset, int(r.size)) {
		return base + offset
	}
	return nowhere
}

// clearingCost estimates the harm of giving some cells the registers from at on. It gives up at bound.
func (a *Allocator) clearingCost(c *choice, first cell, at location, size, bound int) (cost int) {
	for i := location(0); i < location(size) && cost < bound; i++ {
		switch other := a.holder[at+i]; {
		case c.surviving.has(at + i):
			cost += maxEvictionCost
		case c.read.has(at + i), other == noCell, other == first+cell(i):
		case a.isLive(other, writes(c.step)):
			cost += a.evictionCost(other, c.step)
		}
	}
	return cost
}

const maxEvictionCost = 1 << 24

// evictionCost is the higher the sooner a cell is needed, and the more it takes to bring it back.
func (a *Allocator) evictionCost(c cell, s int32) int {
	const ofConstant, ofSaved, ofOther = 1, 4, 8
	work := ofOther
	switch info := &a.states[c]; {
	case info.isConstant:
		work = ofConstant
	case info.isSaved:
		work = ofSaved
	}
	return 1 + maxEvictionCost/ofOther*work/int(1+a.distance(c, s))
}

// realize emits the moves that a choice calls for, and updates the registers to match.
func (a *Allocator) realize(c *choice) {
	s, refs := c.step, a.refsOf(c.step)
	if a.steps[s].kind == copying {
		a.copyLinks(s)
	}
	var filled regSet
	var incoming [numRegisters]cell
	for _, r := range refs {
		for i := location(0); i < location(r.size) && !r.is(result); i++ {
			if wanted := r.cell + cell(i); a.holder[r.at+i] != wanted && !filled.has(r.at+i) {
				a.fetch(r.at+i, wanted)
				filled.insert(r.at + i)
				incoming[r.at+i] = wanted
			}
		}
	}
	a.touched = a.touched.with(filled)
	// A source that lives on stays where it is brought, if the instruction spares that register.
	lasting := filled.without(c.written)
	for r := range lasting.all() {
		if !a.allowed.has(r) || !a.isLive(incoming[r], writes(s)) {
			lasting.remove(r)
		} else if info := &a.states[incoming[r]]; info.at == nowhere {
			info.isSaved = true
		}
	}
	for r := range lasting.all() {
		a.drop(incoming[r])
	}
	a.displace(c, filled.with(c.written))
	for r := range lasting.all() {
		a.drop(incoming[r])
		a.hold(incoming[r], r)
	}
	a.steps[s].moves = a.sequence()
}

// displace takes the cells that are needed after a step out of the registers that it is going to lose.
func (a *Allocator) displace(c *choice, lost regSet) {
	taken, busy := a.held.with(c.read).with(c.written), c.read
	for r := range a.held.within(lost).all() {
		victim := a.holder[r]
		if victim == noCell { // it has left with another
			continue
		}
		if !a.isLive(victim, writes(c.step)) {
			a.drop(victim)
			continue
		}
		refuge := a.plannedFor(victim)
		if refuge == nowhere || taken.has(refuge) {
			refuge = a.firstFree(taken)
		}
		first, end := a.companions(victim, c.step, &busy)
		if refuge == nowhere || end-first >= wideTuple && a.pressure[writes(c.step)] > int32(a.limit) {
			for ; first < end; first++ {
				a.save(first)
				a.drop(first)
			}
			a.hasEvicted = true
			continue
		}
		a.fetch(refuge, victim)
		a.drop(victim)
		a.hold(victim, refuge)
		taken.insert(refuge)
		busy.insert(refuge) // it is there only once the moves are made
	}
}

// companions returns the run of cells around a victim that can go to memory together with it at a step: none in a busy register.
func (a *Allocator) companions(victim cell, s int32, busy *regSet) (first, end cell) {
	t := &a.tuples[a.cells[victim].tuple]
	first, end = victim, victim+1
	if a.bank != mir.Vector || t.size < wideTuple || !a.f.Target.Has(chip.Flat) {
		return first, end
	}
	canLeave := func(other cell) bool {
		at := a.states[other].at
		return at != nowhere && !busy.has(at) && a.isLive(other, writes(s))
	}
	for first > t.first && canLeave(first-1) {
		first--
	}
	for end < t.first+cell(t.size) && canLeave(end) {
		end++
	}
	return first, end
}
