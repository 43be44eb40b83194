package alloc

// An edge needs moves for its phis, and for the cells that its two ends hold in different places. They go
// before the branch if they do the other edge no harm, and only otherwise in a block of their own.

import "slices"

// An edge is the moves on the way to one successor.
type edge struct {
	moves span
	// isEarly says that they come before the terminator, and so also run on the way to the other.
	isEarly bool
}

func (a *Allocator) resolveEdges() {
	for p := range a.blocks {
		b := &a.blocks[p]
		if a.isAdopted && len(a.linksOf(b.last)) == 0 {
			continue
		}
		succs := a.f.Blocks[b.id].Succs
		isRestored := a.isAdopted
		for i := range succs {
			if to := a.successor(b, i); len(a.f.Blocks[to.id].Preds) == 1 && len(a.refsOf(to.first)) == 0 {
				continue
			}
			if !isRestored {
				a.restore(b.exit)
				isRestored = true
			}
			a.gatherEdge(b, i)
			if i == 1 && b.edges[0].isEarly {
				a.omitMovesOfFirstEdge(b)
			}
			e := &b.edges[i]
			e.moves = a.sequence()
			e.isEarly = len(succs) == 1 || e.moves != span{} && a.isHarmless(b, i)
		}
	}
}

func (a *Allocator) successor(b *block, i int) *block {
	return &a.blocks[a.position[a.f.Blocks[b.id].Succs[i]]]
}

func (a *Allocator) restore(holdings span) {
	a.dropAll()
	for _, h := range a.holdingsOf(holdings) {
		a.hold(h.cell, location(h.at))
		a.states[h.cell].isSaved = h.isSaved
	}
}

// gatherEdge fills the parallel copy for an edge, even with the moves that change nothing.
func (a *Allocator) gatherEdge(from *block, i int) {
	to := a.successor(from, i)
	var stays regSet // the registers whose cells need not be saved
	for _, h := range a.holdingsOf(to.entry) {
		info := &a.states[h.cell]
		if a.cells[h.cell].def == writes(to.first) {
			continue
		}
		a.fetch(location(h.at), h.cell)
		if info.at != nowhere && !h.isSaved {
			stays.insert(info.at)
		}
	}
	if a.hasEvicted {
		for r := range a.held.without(stays).all() {
			if a.isLiveIn(a.holder[r], to) {
				a.save(a.holder[r])
			}
		}
	}
	links := a.linksOf(from.last)
	for j := range links {
		if l := &links[j]; int(l.edge) == i && l.fromCell != noCell && a.isUsed(l.toCell) {
			a.fetch(a.birthplace(l.toCell), l.fromCell)
		}
	}
}

// omitMovesOfFirstEdge drops the copies that have been made before the branch already.
func (a *Allocator) omitMovesOfFirstEdge(b *block) {
	own := len(a.parallel)
	a.gatherEdge(b, 0)
	var made [numRegisters]move // by destination
	for _, m := range a.parallel[own:] {
		if m.to.isRegister() && m.from.isRegister() {
			made[m.to] = m
		}
	}
	a.parallel = slices.DeleteFunc(a.parallel[:own], func(m move) bool { return m.to.isRegister() && made[m.to] == m })
}

// isHarmless reports whether the moves of an edge leave alone all that the other edge needs.
func (a *Allocator) isHarmless(b *block, i int) bool {
	for _, l := range a.linksOf(b.last) {
		if int(l.edge) == i && a.birthplace(l.toCell).isSlot() {
			return false
		}
	}
	var needed regSet
	a.gatherEdge(b, 1-i)
	for _, m := range a.parallel {
		r := m.from
		if b.edges[1-i].isEarly {
			r = m.to
		}
		if r.isRegister() {
			needed.insert(r)
		}
	}
	a.parallel = a.parallel[:0]
	if last := b.last - 1; a.steps[last].kind == constrained && a.f.Insts[a.steps[last].inst].Kind.IsTerminator() {
		for _, r := range a.refsOf(last) {
			needed.add(r.at, int(r.size))
		}
	}
	start := reads(a.successor(b, 1-i).first)
	isNeeded := func(r location) bool { return needed.has(r) || a.isAdopted && a.timeline.isTaken(r, start) }
	for _, m := range a.movesOf(b.edges[i].moves) {
		if m.to < carrier && isNeeded(m.to) || m.isSwap && isNeeded(m.from) {
			return false
		}
	}
	return true
}
