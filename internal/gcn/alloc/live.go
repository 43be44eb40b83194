package alloc

// Liveness is kept by cell, as runs of points, and never as a set for each block. One backward walk
// meets all uses of a cell before its definition. A cell that stays within a few hundred blocks is
// traced exactly, by following the paths from its uses upward. Any other counts as live from its
// definition to its last use, or to the end of the loops around that, which keeps the cost linear.

import (
	"math"

	"github.com/heddle-gpu/heddle/internal/cfg"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// exactBlocks bounds the blocks over which a cell is traced.
const exactBlocks = 256

type liveness struct {
	lives []life
	uses  []use
	// pressure counts the cells that are live at each point, and demand is the most of those.
	pressure []int32
	demand   int32

	reach  []int32 // by position, a union-find link toward the end of the loops that the walk has left
	traces []trace // by position
	work   []int32

	graph         cfg.Graph
	dominators    cfg.Dominators
	hasDominators bool
}

// A life is a run of points, both ends included.
type life struct{ from, to point }

type use struct {
	at   point
	next int32
}

// A trace says which cells were last found to be live into a block, live out of it, and used in it.
type trace struct {
	in, out, used cell
	lastUse       point
}

func (a *Allocator) findLiveness() {
	a.lives, a.uses = scratch.Emptied(a.lives, len(a.cells)), scratch.Emptied(a.uses, len(a.refs)+len(a.links))
	a.hasDominators = false
	a.traces = scratch.Zeroed(a.traces, len(a.blocks))
	a.reach = scratch.Sized(a.reach, len(a.blocks))
	for p := int32(len(a.blocks)) - 1; p >= 0; p-- {
		b := &a.blocks[p]
		a.reach[p] = p
		a.visitBlock(p)
		for q := p; q < b.loopEnd; q = a.reachOf(q) {
			a.reach[q] = q + 1
		}
	}
	a.measurePressure()
}

func (a *Allocator) visitBlock(p int32) {
	b := &a.blocks[p]
	for s := b.last; s >= b.first; s-- {
		step, next, at := &a.steps[s], &a.steps[s+1], reads(s)
		if step.keepsUntil != 0 {
			at = writes(step.keepsUntil)
		}
		for i := step.refs; i < next.refs; i++ {
			r := &a.refs[i]
			if r.is(result) {
				a.defineAll(r, s, b)
				continue
			}
			for c, end := r.cell, r.cell+cell(r.size); c < end; c++ {
				a.addUse(c, at)
			}
		}
		for i := step.links; i < next.links; i++ {
			if from := a.links[i].fromCell; from != noCell {
				a.addUse(from, at)
			}
		}
	}
}

// defineAll finds the lives of a result, all of whose uses are known.
func (a *Allocator) defineAll(r *ref, s int32, b *block) {
	at := writes(s)
	if r.is(early) {
		at = reads(s)
	}
	for c, end := r.cell, r.cell+cell(r.size); c < end; c++ {
		info := &a.cells[c]
		info.def, info.end, info.spans.start = at, max(info.end, writes(s)), int32(len(a.lives))
		if info.end <= writes(b.last) {
			a.lives = append(a.lives, life{at, info.end})
		} else {
			a.followBeyond(c, a.steps[s].block)
		}
		info.spans.end = int32(len(a.lives))
	}
	if r.is(delayed) && r.size > 1 {
		a.coverArrival(r, s)
	}
}

// coverArrival keeps the plan from reusing the unused registers of a load before something has waited for
// it, since writing one would have to wait too.
func (a *Allocator) coverArrival(r *ref, s int32) {
	arrival := writes(a.blocks[a.steps[s].block].last)
	for _, info := range a.cells[r.cell:][:r.size] {
		if info.nextUse != none {
			arrival = min(arrival, a.uses[info.nextUse].at)
		}
	}
	for c := r.cell; c < r.cell+cell(r.size); c++ {
		if !a.isUsed(c) {
			a.livesOf(c)[0].to = arrival
		}
	}
}

func (a *Allocator) addUse(c cell, at point) {
	info := &a.cells[c]
	a.uses = append(a.uses, use{at, info.nextUse})
	info.nextUse, info.end = int32(len(a.uses)-1), max(info.end, at)
}

func (a *Allocator) blockAt(at point) int32 { return a.steps[at.step()].block }

// reachOf returns the last block that a cell used in block p can be live in.
func (a *Allocator) reachOf(p int32) int32 {
	for a.reach[p] != p {
		a.reach[p] = a.reach[a.reach[p]]
		p = a.reach[p]
	}
	return p
}

// followBeyond finds the lives of a cell that is used outside the block that defines it.
func (a *Allocator) followBeyond(c cell, first int32) {
	info := &a.cells[c]
	lastUsed := a.blockAt(info.end)
	last := a.reachOf(lastUsed)
	if last-first <= exactBlocks {
		a.tracePaths(c, first)
		a.collectLives(c, first, last)
		return
	}
	if last > lastUsed || a.loopsBack(last) {
		info.end = writes(a.blocks[last].last)
	}
	info.isVague = true
	a.lives = append(a.lives, life{info.def, info.end})
}

func (a *Allocator) loopsBack(p int32) bool {
	for _, succ := range a.f.Blocks[a.blocks[p].id].Succs {
		if a.position[succ] <= p {
			return true
		}
	}
	return false
}

// tracePaths marks the blocks on the paths from a cell's definition to its uses.
func (a *Allocator) tracePaths(c cell, defined int32) {
	work, traces := a.work[:0], a.traces
	for u := a.cells[c].nextUse; u != none; u = a.uses[u].next {
		at := a.uses[u].at
		p := a.blockAt(at)
		t := &traces[p]
		if t.used != c {
			if t.used, t.lastUse = c, at; p > defined {
				t.in, work = c, append(work, p)
			}
		}
		t.lastUse = max(t.lastUse, at)
	}
	for len(work) > 0 {
		preds := a.blocks[work[len(work)-1]].preds
		work = work[:len(work)-1]
		for _, p := range a.preds[preds.start:preds.end] {
			t := &traces[p]
			if t.out = c; p > defined && t.in != c {
				t.in, work = c, append(work, p)
			}
		}
	}
	a.work = work
}

func (a *Allocator) collectLives(c cell, first, last int32) {
	info := &a.cells[c]
	for p := first; p <= last; p++ {
		t, b := &a.traces[p], &a.blocks[p]
		l := life{reads(b.first), writes(b.last)}
		switch {
		case p == first:
			l.from = info.def
		case t.in != c:
			continue
		}
		if t.out != c {
			l.to = t.lastUse
		}
		if p > first && info.end+1 == l.from {
			a.lives[len(a.lives)-1].to = l.to
		} else {
			a.lives = append(a.lives, l)
		}
		info.end = l.to
	}
}

func (a *Allocator) livesOf(c cell) []life {
	spans := a.cells[c].spans
	return a.lives[spans.start:spans.end]
}

// isLive reports whether a cell is live at a point.
func (a *Allocator) isLive(c cell, at point) bool {
	info := &a.cells[c]
	if at > info.end || at < info.def {
		return false
	}
	low, high := info.spans.start, info.spans.end-1
	for low < high {
		if middle := (low + high) / 2; a.lives[middle].to < at {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return a.lives[low].from <= at
}

// isLiveIn reports whether a cell that is no phi of a block is live when that begins.
func (a *Allocator) isLiveIn(c cell, b *block) bool {
	if !a.cells[c].isVague {
		return a.isLive(c, reads(b.first))
	}
	if !a.hasDominators {
		a.f.Graph(&a.graph)
		a.dominators.Compute(&a.graph)
		a.hasDominators = true
	}
	return a.isLive(c, reads(b.first)) && a.dominators.Dominates(a.blocks[a.blockAt(a.cells[c].def)].id, b.id)
}

// isUsed reports whether anything reads a cell.
func (a *Allocator) isUsed(c cell) bool { return a.cells[c].end > writes(a.cells[c].def.step()) }

func (a *Allocator) measurePressure() {
	a.pressure = scratch.Zeroed(a.pressure, int(reads(a.numSteps()))+1)
	for _, l := range a.lives {
		a.pressure[l.from]++
		a.pressure[l.to+1]--
	}
	var live, demand int32
	for at, change := range a.pressure {
		live += change
		a.pressure[at], demand = live, max(demand, live)
	}
	a.demand = demand
}

// unbounded is the peak of a block with a call, where no cell stays in a register unless that is kept.
const unbounded = math.MaxInt32 / 2

// measureLoops sets the peak and the loop of each block.
func (a *Allocator) measureLoops() {
	loop := int32(none)
	for p := range a.blocks {
		b := &a.blocks[p]
		for loop != none && int(a.blocks[loop].loopEnd) < p {
			loop = a.blocks[loop].loop
		}
		if b.loop = loop; b.loopEnd != none {
			loop = int32(p)
		}
	}
	for p := len(a.blocks) - 1; p >= 0; p-- {
		b := &a.blocks[p]
		for s := b.first; s <= b.last; s++ {
			b.peak = max(b.peak, a.pressure[reads(s)], a.pressure[writes(s)])
			if a.steps[s].kind == call {
				b.peak = unbounded
			}
		}
		if b.loop != none {
			a.blocks[b.loop].peak = max(a.blocks[b.loop].peak, b.peak)
		}
	}
}

// distance tells how long after a step a cell is next used. Asked in the order of the code, it takes
// constant time on average.
func (a *Allocator) distance(c cell, s int32) int32 {
	const afterLoop, never = 1 << 20, 1 << 24
	info, state, now := &a.cells[c], &a.states[c], reads(s)
	for info.nextUse != none && a.uses[info.nextUse].at < now {
		state.lastUse, info.nextUse = a.uses[info.nextUse].at, a.uses[info.nextUse].next
	}
	next := now + never
	if info.nextUse != none {
		next = min(next, a.uses[info.nextUse].at)
	}
	header := &a.blocks[a.steps[s].block]
	if header.loopEnd == none {
		if header.loop == none {
			return int32(next - now)
		}
		header = &a.blocks[header.loop]
	}
	switch start, end := reads(header.first), writes(a.blocks[header.loopEnd].last); {
	case next <= end:
		return int32(next - now)
	case info.def < start && state.lastUse >= start:
		return int32(end - now + state.lastUse - start)
	default:
		return int32(next-now) + afterLoop
	}
}
