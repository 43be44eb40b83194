package alloc

// The assigner walks the blocks in order, and keeps track of which cell each register holds. A live cell
// that is in no register is in its slot, or is a constant. A block starts as one of its predecessors
// ended, and resolveEdges later brings the others into line.

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

type assigner struct {
	isAdopted  bool // the plan is the allocation, and only touched is kept
	afterEntry span // the moves that then follow the Entry

	states   []cellState
	holder   [numRegisters]cell
	held     regSet
	touched  regSet // all that have ever held something
	holdings []holding
	victims  []uint64 // see sortKey

	slotEnds   []point // when the last owner of each slot dies
	nextSlot   int     // where the search for a free one goes on
	hasEvicted bool    // some live cell has left the registers
	spilled    int     // how many cells have a slot
	clauseEnd  int32   // the last step of the latest clause
}

// A cellState says where a cell is.
type cellState struct {
	at       location // the register that holds it now
	slot     location
	born     location // of a phi, where it is when its block begins
	lastSeen location // one more than a register that it was in when some block ended
	lastUse  point    // the latest that its nextUse has passed
	constant uint32

	isConstant bool
	isSaved    bool // though it is in a register, its slot holds it too
}

// A holding is a cell in a register, at either end of a block.
type holding struct {
	cell    cell
	at      uint8
	isSaved bool
}

func (a *Allocator) startAssigning() {
	a.assigner = assigner{states: a.states, holdings: a.holdings[:0], victims: a.victims, slotEnds: a.slotEnds[:0]}
	a.startMoves()
}

func (a *Allocator) assign() {
	a.states = scratch.Filled(a.states, len(a.cells), cellState{at: nowhere, slot: nowhere})
	for i := range a.links {
		if l := &a.links[i]; l.source.Reg == isa.Literal {
			a.states[l.toCell].isConstant, a.states[l.toCell].constant = true, l.source.Literal
		}
	}
	if a.isCrowded || a.f.HasCalls {
		a.measureLoops()
	}
	for p := range a.blocks {
		b := &a.blocks[p]
		a.enter(int32(p))
		b.entry = a.snapshot()
		for s := b.first + 1; s < b.last; s++ {
			kind := a.steps[s].kind
			if kind != plain && kind != copying || !a.followPlan(s) {
				a.repair(s)
			}
		}
		b.exit = a.snapshot()
	}
}

func (a *Allocator) hold(c cell, r location) {
	a.holder[uint8(r)], a.states[c].at = c, r
	a.held.insert(r)
	a.touched.insert(r)
}

// drop empties the register that holds a cell, if there is one.
func (a *Allocator) drop(c cell) {
	if info := &a.states[c]; info.at != nowhere {
		a.holder[uint8(info.at)] = noCell
		a.held.remove(info.at)
		info.at = nowhere
	}
}

func (a *Allocator) snapshot() span {
	start := int32(len(a.holdings))
	a.holdings = scratch.Grown(a.holdings, int(a.limit))
	for r := range a.held.all() {
		c := a.holder[r]
		a.holdings = append(a.holdings, holding{c, uint8(r), a.states[c].isSaved})
	}
	return span{start, int32(len(a.holdings))}
}

func (a *Allocator) holdingsOf(s span) []holding { return a.holdings[s.start:s.end] }

func (a *Allocator) dropAll() {
	for r := range a.held.all() {
		a.states[a.holder[r]].at, a.holder[r] = nowhere, noCell
	}
	a.held = regSet{}
}

// enter sets up the registers for the start of a block.
func (a *Allocator) enter(p int32) {
	b := &a.blocks[p]
	preds := a.f.Blocks[b.id].Preds
	a.dropAll()
	model := a.fullestPredecessor(preds, p)
	if model == nil {
		return
	}
	// Where paths meet, a complete plan is the arrangement that suits them all.
	followsPlan := !a.isCrowded && (len(preds) > 1 || len(a.refsOf(b.first)) > 0)
	for _, h := range a.holdingsOf(model.exit) {
		if a.isLiveIn(h.cell, b) {
			info, r := &a.states[h.cell], location(h.at)
			if followsPlan {
				r = a.cells[h.cell].planned
			}
			a.hold(h.cell, r)
			info.isSaved = h.isSaved
		}
	}
	if b.loopEnd != none && b.peak > int32(a.limit) {
		a.makeRoomForLoop(b)
	}
	a.placePhis(b, model)
	if b.loopEnd != none && a.hasEvicted {
		a.reloadForLoop(b)
	}
}

// reloadForLoop brings back, before a loop, the spilled cells that it uses first and has room to keep.
func (a *Allocator) reloadForLoop(header *block) {
	const mostSteps = 256
	room := a.allowed.count() - a.held.count() - int(header.peak-a.pressure[writes(header.first)])
	end := min(a.blocks[header.loopEnd].last, header.first+mostSteps)
	for _, use := range a.refs[a.steps[header.first].refs:a.steps[end].refs] {
		for c := use.cell; c < use.cell+cell(use.size) && room > 0; c++ {
			info, r := &a.states[c], a.plannedFor(c)
			if info.at == nowhere && r != nowhere && !a.held.has(r) && a.isLiveIn(c, header) {
				a.hold(c, r)
				info.isSaved = true
				room--
			}
		}
	}
}

// fullestPredecessor returns, of those before position p, the one that leaves most cells in registers.
func (a *Allocator) fullestPredecessor(preds []mir.Block, p int32) (fullest *block) {
	for _, pred := range preds {
		if q := a.position[pred]; q < p {
			if b := &a.blocks[q]; fullest == nil || len(a.holdingsOf(b.exit)) > len(a.holdingsOf(fullest.exit)) {
				fullest = b
			}
		}
	}
	return fullest
}

// makeRoomForLoop spills, before a loop, as many cells as it would otherwise spill on every turn.
func (a *Allocator) makeRoomForLoop(header *block) {
	excess := int(header.peak-a.pressure[reads(header.first)]) + a.held.count() - a.allowed.count()
	a.victims = a.victims[:0]
	candidates := a.held
	if header.peak == unbounded {
		candidates = candidates.without(a.kept())
	}
	for r := range candidates.all() {
		a.victims = append(a.victims, sortKey(uint32(a.evictionCost(a.holder[r], header.first)), int32(r)))
	}
	slices.Sort(a.victims)
	for _, key := range a.victims[:max(0, min(excess, len(a.victims)))] {
		a.drop(a.holder[int32(key)])
		a.hasEvicted = true
	}
}

// placePhis puts each phi where the plan has it, or else where its source was, or else anywhere. Those
// that are left over start in their slots.
func (a *Allocator) placePhis(b, model *block) {
	phis := a.refsOf(b.first)
	for i := range phis {
		c := phis[i].cell
		a.states[c].born, a.states[c].isSaved = nowhere, false
		a.placePhi(c, a.plannedFor(c))
	}
	if !a.isCrowded {
		return
	}
	for _, h := range a.holdingsOf(model.exit) {
		a.states[h.cell].lastSeen = location(h.at) + 1
	}
	for _, l := range a.linksOf(model.last) {
		if a.f.Blocks[model.id].Succs[l.edge] == b.id {
			a.placePhi(l.toCell, a.states[l.fromCell].lastSeen-1)
		}
	}
	for i := range phis {
		c := phis[i].cell
		a.placePhi(c, a.firstFree(a.held))
		if info := &a.states[c]; info.born == nowhere && a.isUsed(c) {
			info.born, a.hasEvicted = a.slotOf(c), true
		}
	}
}

func (a *Allocator) placePhi(c cell, r location) {
	if info := &a.states[c]; info.born == nowhere && r != nowhere && !a.held.has(r) && a.isUsed(c) {
		info.born = r
		a.hold(c, r)
		a.replan(c, r)
	}
}

// firstFree returns the lowest allowed register that is not taken, or nowhere.
func (a *Allocator) firstFree(taken regSet) location {
	for r := range a.allowed.without(taken).all() {
		return r
	}
	return nowhere
}

// plannedFor returns the register that the plan has for a cell, or nowhere.
func (a *Allocator) plannedFor(c cell) location {
	if !a.isCrowded {
		return a.cells[c].planned
	}
	web, offset := a.webOf(c)
	if base := a.tuples[web].base; base != nowhere {
		return base + offset
	}
	return nowhere
}

// replan lets the rest of a web follow a cell, where the plan is only advice.
func (a *Allocator) replan(c cell, r location) {
	if !a.isCrowded {
		return
	}
	if web, offset := a.webOf(c); a.canStartAt(web, r-offset) {
		a.tuples[web].base = r - offset
	}
}

// whereIs returns the first register of an operand whose cells are in order and aligned, or nowhere.
func (a *Allocator) whereIs(r *ref) location {
	at := a.states[r.cell].at
	if r.size == 1 || at == nowhere {
		return at
	}
	for i := range location(r.size) {
		if a.states[r.cell+cell(i)].at != at+i {
			return nowhere
		}
	}
	if !a.isAligned(at, int(r.size)) {
		return nowhere
	}
	return at
}

// followPlan assigns a step whose sources are in place and whose results find their planned registers
// free, as nearly all do. It changes nothing for any other.
func (a *Allocator) followPlan(s int32) bool {
	refs, results := a.refsOf(s), 0
	for i := range refs {
		r := &refs[i]
		if !r.is(result) {
			if r.at = a.whereIs(r); r.at == nowhere {
				return false
			}
			continue
		}
		results++
		if r.at = a.plannedFor(r.cell); r.at == nowhere || results > 1 && a.isCrowded {
			return false
		}
		for _, c := range a.holder[r.at:][:r.size] {
			if c != noCell && (r.is(early) || a.isLive(c, writes(s))) {
				return false
			}
		}
	}
	if a.steps[s].kind == copying {
		a.copyLinks(s)
		a.steps[s].moves = a.sequence()
	}
	a.finish(s)
	return true
}

// copyLinks adds the moves of a Join or a Split whose results have their places.
func (a *Allocator) copyLinks(s int32) {
	refs, links := a.refsOf(s), a.linksOf(s)
	for i := range links {
		l := &links[i]
		switch {
		case !a.isUsed(l.toCell):
		case l.fromCell != noCell:
			a.fetch(refs[i].at, l.fromCell)
		case l.source.Present():
			a.parallel = append(a.parallel, move{to: refs[i].at, from: outside, source: l.source})
		}
	}
}

// finish frees the sources that die at a step, and holds its results.
func (a *Allocator) finish(s int32) {
	links := a.linksOf(s)
	for i := range links {
		if c := links[i].fromCell; c != noCell && !a.isLive(c, writes(s)) {
			a.drop(c)
		}
	}
	refs := a.refsOf(s)
	for i := range refs {
		r := &refs[i]
		for j := range location(r.size) {
			c := r.cell + cell(j)
			switch {
			case !r.is(result):
				if !a.isLive(c, writes(s)) {
					a.drop(c)
				}
			case a.isUsed(c):
				a.hold(c, r.at+j)
				a.states[c].isSaved = false
			default:
				a.touched.insert(r.at + j)
			}
		}
	}
	if until := a.steps[s].keepsUntil; until != 0 {
		a.clauseEnd = until
	}
	if s == a.clauseEnd {
		a.dropDead(s)
	}
}

// dropDead frees the addresses that were kept for the length of a clause.
func (a *Allocator) dropDead(s int32) {
	for r := range a.held.all() {
		if c := a.holder[r]; !a.isLive(c, reads(s+1)) {
			a.drop(c)
		}
	}
}
