package alloc

// A complete plan mostly meets every constraint as it stands. Then each cell has one register for all its
// life, nothing needs to be tracked, and the only moves are the copies that were not coalesced, and
// those that bring arguments to their places.

import "github.com/heddle-gpu/heddle/internal/gcn/mir"

// Within fewBlocks, an argument may well die before the assigner has to move it.
const fewBlocks = 3

// adoptPlan takes the plan for the allocation, and reports whether it could.
func (a *Allocator) adoptPlan() bool {
	if a.isCrowded || a.isMisaligned {
		return false
	}
	for _, s := range a.notable {
		if !a.planSuits(s) {
			return false
		}
	}
	var touched regSet
	for i := range a.refs {
		r := &a.refs[i]
		planned := a.cells[r.cell].planned
		if !r.is(pinned) {
			r.at = planned
		}
		switch {
		case !r.is(result) || r.is(ofPhi) && !a.isUsed(r.cell):
		case r.size == 1:
			touched.insert(planned)
		default:
			touched.add(planned, int(r.size))
		}
	}
	a.touched, a.isAdopted = touched, true
	for _, s := range a.notable {
		if a.steps[s].kind == copying {
			a.copyLinks(s)
			a.steps[s].moves = a.sequence()
		} else if a.isEntry(s) {
			a.receiveArguments(s)
		}
	}
	return true
}

func (a *Allocator) isEntry(s int32) bool {
	return a.steps[s].kind == constrained && a.f.Insts[a.steps[s].inst].Kind == mir.Entry
}

// receiveArguments moves what the Entry defines from where it arrives to where the plan has it.
func (a *Allocator) receiveArguments(s int32) {
	for _, r := range a.refsOf(s) {
		a.touched.add(r.at, int(r.size))
		for i := range location(r.size) {
			if c := r.cell + cell(i); a.isUsed(c) {
				a.parallel = append(a.parallel, move{to: a.cells[c].planned, from: r.at + i})
			}
		}
	}
	a.afterEntry = a.sequence()
}

func (a *Allocator) planSuits(s int32) bool {
	switch kind := a.steps[s].kind; {
	case kind == copying || kind == leaving:
		return true
	case a.isEntry(s) && len(a.blocks) > fewBlocks:
		return true
	case kind == assembly, kind == call && !a.planSurvives(s):
		return false
	}
	refs := a.refsOf(s)
	for i := range refs {
		if r := &refs[i]; r.is(pinned) && r.at != a.cells[r.cell].planned {
			return false
		}
	}
	source, def := a.tiedRefs(s)
	return def == nil || a.planTies(s, source, def)
}

// planTies reports whether a tied result has the place of its source, which nothing else needs.
func (a *Allocator) planTies(s int32, source, def *ref) bool {
	end, refs := source.cell+cell(source.size), a.refsOf(s)
	for i := range refs {
		if r := &refs[i]; r != source && r.cell < end && source.cell < r.cell+cell(r.size) {
			return false
		}
	}
	for i := range location(source.size) {
		if at := a.cells[source.cell].planned + i; i >= location(def.size) && a.timeline.isTaken(at, writes(s)) {
			return false
		}
	}
	return a.cells[def.cell].planned == a.cells[source.cell].planned
}

// planSurvives reports whether all that outlives a call is in registers that it keeps.
func (a *Allocator) planSurvives(s int32) bool {
	spared := a.kept().with(a.reserved())
	for _, r := range a.refsOf(s) {
		if r.is(result) {
			spared.add(a.cells[r.cell].planned, int(r.size))
		}
	}
	for r := range below(a.timeline.registers).without(spared).all() {
		if a.timeline.isTaken(r, writes(s)) {
			return false
		}
	}
	return true
}

// birthplace returns where a phi is when its block begins, or nowhere if nothing uses it.
func (a *Allocator) birthplace(c cell) location {
	switch {
	case !a.isAdopted:
		return a.states[c].born
	case a.isUsed(c):
		return a.cells[c].planned
	default:
		return nowhere
	}
}
