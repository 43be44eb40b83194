package alloc

// A web is a set of tuples that the plan places as one, so that the copies between them vanish. It
// grows outward from its widest tuple, and takes in each neighbour that fits within that width and whose
// cells are never live together with those that it has in the same register. The copies that would cost
// most are considered first.

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/scratch"
)

// An affinity is the wish of two cells to share a register.
type affinity struct{ own, other cell }

type coalescer struct {
	affinities scratch.Lists[int32, affinity] // by the web that own was in when they were added
	seeds      []uint64                       // keys of those webs; see sortKey
	frontier   []int32
	grown      []bool // by web
}

func (a *Allocator) coalesce() {
	a.coalesceSteps(true)
	a.coalesceSteps(false)
	for _, h := range a.hints {
		a.addAffinity(a.refs[h.result].cell, a.refs[h.source].cell)
	}
	a.growWebs()
}

// coalesceSteps serves either the copies that would close a loop or feed a tied result, or the rest.
func (a *Allocator) coalesceSteps(urgent bool) {
	for _, s := range a.notable {
		switch step := &a.steps[s]; step.kind {
		case constrained:
			if source, def := a.tiedRefs(s); urgent && def != nil {
				a.addAffinity(def.cell, source.cell)
			}
		case copying, leaving:
			links := a.linksOf(s)
			for i := range links {
				if l := &links[i]; l.fromCell != noCell && urgent == (a.cells[l.toCell].def < reads(s)) {
					a.addAffinity(l.toCell, l.fromCell)
				}
			}
		}
	}
	a.growWebs()
}

// tiedRefs returns the tied source and result of a step, or nil.
func (a *Allocator) tiedRefs(s int32) (source, def *ref) {
	refs := a.refsOf(s)
	for i := range refs {
		switch r := &refs[i]; {
		case r.is(tied) && r.is(result):
			def = r
		case r.is(tied):
			source = r
		}
	}
	if source == nil {
		return nil, nil
	}
	return source, def
}

// webOf returns the web of a cell, and how far from its first register the cell lies.
func (a *Allocator) webOf(c cell) (web int32, offset location) {
	t := &a.tuples[a.cells[c].tuple]
	return t.web, location(t.offset) + location(c-t.first)
}

func (a *Allocator) addAffinity(x, y cell) {
	xWeb, _ := a.webOf(x)
	yWeb, _ := a.webOf(y)
	if xWeb == yWeb || a.isLive(y, a.cells[x].def) {
		return
	}
	a.addWish(xWeb, affinity{x, y})
	a.addWish(yWeb, affinity{y, x})
}

func (a *Allocator) addWish(web int32, wish affinity) {
	if _, known := a.affinities.Last(web); !known {
		a.seeds = scratch.Append(a.seeds, sortKey(uint32(numRegisters-a.tuples[web].size), web))
	}
	a.affinities.Add(web, wish)
}

// sortKey packs an index with its rank, so that sorting needs no function.
func sortKey(rank uint32, index int32) uint64 { return uint64(rank)<<32 | uint64(index) }

func (a *Allocator) growWebs() {
	if len(a.seeds) == 0 {
		return
	}
	slices.Sort(a.seeds)
	a.grown = scratch.Zeroed(a.grown, len(a.tuples))
	for _, key := range a.seeds {
		if web := int32(key); !a.grown[web] {
			a.grow(web)
		}
	}
	a.seeds = a.seeds[:0]
	a.affinities.Reset()
}

// grow borrows the first registers of the timeline, which is still empty.
func (a *Allocator) grow(web int32) {
	a.claims = a.appendClaims(a.claims[:0], web, 0)
	a.timeline.take(a.claims, 0)
	a.frontier, a.grown[web] = append(a.frontier[:0], web), true
	for i := 0; i < len(a.frontier); i++ {
		for wish := range a.affinities.All(a.frontier[i]) {
			_, own := a.webOf(wish.own)
			other, offset := a.webOf(wish.other)
			if !a.grown[other] && a.absorb(web, other, own-offset) {
				a.frontier, a.grown[other] = append(a.frontier, other), true
			}
		}
	}
	a.timeline.release(a.claims, 0)
}

// absorb makes another web part of the growing one, at an offset, if it fits there.
func (a *Allocator) absorb(web, other int32, offset location) bool {
	size, known := a.tuples[other].size, len(a.claims)
	if offset < 0 || int32(offset)+size > a.tuples[web].size || !a.isAligned(offset, int(size)) {
		return false
	}
	a.claims = a.appendClaims(a.claims, other, offset)
	if !a.timeline.isFree(a.claims[known:], 0) {
		a.claims = a.claims[:known]
		return false
	}
	a.timeline.take(a.claims[known:], 0)
	var last *tuple
	for t := other; t != none; t = last.next {
		last = &a.tuples[t]
		last.web, last.offset = web, last.offset+int32(offset)
	}
	last.next, a.tuples[web].next = a.tuples[web].next, other
	return true
}

// appendClaims appends the lives of a web's cells, as if it started at offset.
func (a *Allocator) appendClaims(claims []claim, web int32, offset location) []claim {
	for member := web; member != none; member = a.tuples[member].next {
		t := &a.tuples[member]
		for i := range t.size {
			for _, l := range a.livesOf(t.first + cell(i)) {
				claims = append(claims, claim{l, offset + location(t.offset+i)})
			}
		}
	}
	return claims
}
