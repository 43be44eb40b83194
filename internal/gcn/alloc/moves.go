package alloc

// Moves are gathered into a parallel copy, in which all read before any writes, and then put in
// sequence: a move goes once nothing waits to read its destination, and what remains is cycles.

import (
	"math"

	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// A move copies one cell. In sequence, one of its two ends is always a register.
type move struct {
	to, from location
	source   mir.Operand // if from is outside
	isSwap   bool
}

type sequencer struct {
	parallel []move
	moves    []move
	traffic  []traffic // by location, and all zero between copies
	ready    []int32
	// spareSlot breaks the cycles that pass through memory.
	spareSlot location
}

type traffic struct {
	readers int32
	writer  int32 // one more than its index in parallel
}

func (a *Allocator) startMoves() {
	a.parallel, a.moves, a.spareSlot = a.parallel[:0], a.moves[:0], nowhere
}

// fetch adds a move that brings a cell from wherever it is now.
func (a *Allocator) fetch(to location, c cell) {
	if a.isAdopted {
		a.parallel = append(a.parallel, move{to: to, from: a.cells[c].planned})
		return
	}
	m := move{to: to, from: a.states[c].at}
	switch info := &a.states[c]; {
	case m.from != nowhere:
	case info.isConstant:
		m.from, m.source = outside, constantOperand(info.constant)
	default:
		m.from = a.slotOf(c)
	}
	a.parallel = append(a.parallel, m)
}

// save makes sure that a cell can leave its register.
func (a *Allocator) save(c cell) {
	if info := &a.states[c]; info.at != nowhere && !info.isSaved && !info.isConstant {
		a.fetch(a.slotOf(c), c)
	}
}

// slotOf returns the slot that a cell has for its whole life. Those of a web lie as its registers would,
// so that its copies vanish in memory too.
func (a *Allocator) slotOf(c cell) location {
	info := &a.states[c]
	if info.slot == nowhere {
		web, offset := a.webOf(c)
		if a.tuples[web].slots < firstSlot {
			a.tuples[web].slots = a.slotsFor(web)
		}
		info.slot = a.tuples[web].slots + offset
		a.spilled++
	}
	return info.slot
}

// slotsFor finds a run of slots for all the life of a web. It tries a few old ones before new ones.
func (a *Allocator) slotsFor(web int32) location {
	const tries = 32
	def, end, size := point(math.MaxInt32), point(0), int(a.tuples[web].size)
	for member := web; member != none; member = a.tuples[member].next {
		t := &a.tuples[member]
		for _, info := range a.cells[t.first:][:t.size] {
			def, end = min(def, info.def), max(end, info.end)
		}
	}
	start, free := len(a.slotEnds), 0
	for range min(tries*size, len(a.slotEnds)) {
		i := a.nextSlot % len(a.slotEnds)
		if a.nextSlot = i + 1; a.slotEnds[i] >= def {
			free = 0
		} else if free = min(free, i) + 1; free == size {
			start = i + 1 - size
			break
		}
	}
	a.slotEnds = scratch.Extended(a.slotEnds, start+size)
	for i := range size {
		a.slotEnds[start+i] = end
	}
	return firstSlot + location(start)
}

func (a *Allocator) newSlot(end point) location {
	a.slotEnds = append(a.slotEnds, end)
	return firstSlot + location(len(a.slotEnds)-1)
}

// sequence empties the parallel copy into a run of moves.
func (a *Allocator) sequence() span {
	start := int32(len(a.moves))
	pending := a.parallel[:0]
	for _, m := range a.parallel {
		if m.to != m.from {
			pending = append(pending, m)
		}
	}
	a.parallel = pending[:0]
	if len(pending) == 0 {
		return span{}
	}
	a.traffic = scratch.Extended(a.traffic, int(firstSlot)+len(a.slotEnds))
	for i, m := range pending {
		a.traffic[m.to].writer = int32(i + 1)
		if m.from != outside {
			a.traffic[m.from].readers++
		}
	}
	a.sequenceChains(pending)
	for _, m := range pending {
		if a.traffic[m.to].writer != 0 {
			a.sequenceCycle(pending, m.to)
		}
	}
	return span{start, int32(len(a.moves))}
}

func (a *Allocator) sequenceChains(pending []move) {
	a.ready = a.ready[:0]
	for i, m := range pending {
		if a.traffic[m.to].readers == 0 {
			a.ready = append(a.ready, int32(i))
		}
	}
	for i := 0; i < len(a.ready); i++ {
		m := pending[a.ready[i]]
		a.addMove(m)
		a.traffic[m.to].writer = 0
		if m.from == outside {
			continue
		}
		t := &a.traffic[m.from]
		if t.readers--; t.readers == 0 && t.writer != 0 {
			a.ready = append(a.ready, t.writer-1)
		}
	}
}

// sequenceCycle rotates vector registers by swaps, and anything else by setting its first value aside.
func (a *Allocator) sequenceCycle(pending []move, first location) {
	sourceOf := func(l location) location { return pending[a.traffic[l].writer-1].from }
	inMemory := first.isSlot()
	for l := sourceOf(first); l != first; l = sourceOf(l) {
		inMemory = inMemory || l.isSlot()
	}
	aside, swaps := carrier, a.bank == mir.Vector && !inMemory
	if inMemory {
		if a.spareSlot == nowhere {
			a.spareSlot = a.newSlot(reads(a.numSteps()))
		}
		aside = a.spareSlot
	}
	if !swaps {
		a.addMove(move{to: aside, from: first})
	}
	to := first
	for from := sourceOf(to); from != first; to, from = from, sourceOf(from) {
		a.addMove(move{to: to, from: from, isSwap: swaps})
		a.traffic[to] = traffic{}
	}
	if a.traffic[to] = (traffic{}); !swaps {
		a.addMove(move{to: to, from: aside})
	}
}

func (a *Allocator) addMove(m move) {
	if m.to.isSlot() && !m.from.isRegister() {
		a.moves = append(a.moves, move{to: carrier, from: m.from, source: m.source})
		m = move{to: m.to, from: carrier}
	}
	a.moves = scratch.Append(a.moves, m)
}

func (a *Allocator) movesOf(s span) []move { return a.moves[s.start:s.end] }
