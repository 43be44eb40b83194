package alloc

// The plan packs webs into registers over time, by first fit in order of priority: those that an
// instruction pins, then masks that want VCC, then the wide before the narrow, which fill the gaps.
// If all find a place, the plan is a complete allocation and the assigner has only copies to add. If
// not, the function is crowded, and the plan is advice.

import (
	"math"
	"math/bits"
	"slices"

	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

type planner struct {
	coalescer
	timeline timeline
	claims   []claim
	calls    []point // at which each reads
	// landings holds, by web, the moments at which it would like a copy to arrive before a branch.
	landings        scratch.Lists[int32, claim]
	ranks           []uint16 // by web
	queue, unplaced []int32
	bestBases       []location // of the unplaced
	isCrowded       bool
}

// hopeless is how many times the limit the demand must be for planning to be a waste of time.
const hopeless = 4

func (a *Allocator) plan() {
	if a.isCrowded = a.demand > hopeless*int32(a.limit); a.isCrowded {
		return
	}
	a.startTimeline()
	a.coalesce()
	a.blockRegisters()
	a.findLandings()
	if a.bank == mir.Scalar && a.f.HasCalls {
		a.placeAcrossCalls()
	}
	a.placePinned()
	if a.bank == mir.Scalar {
		a.placeMasks()
	}
	a.placeTheRest()
}

func (a *Allocator) startTimeline() {
	const gaps = 8 // that a packing seldom exceeds
	registers := min(int(a.limit), int(a.demand)+gaps)
	if a.bank == mir.Scalar {
		registers = int(vcc) + int(a.f.Target.MaskSize())
	}
	a.timeline.reset(max(registers, int(a.widest)), reads(a.numSteps()))
}

// blockRegisters takes the reserved registers for good, and clobbered ones for a moment.
func (a *Allocator) blockRegisters() {
	always := []claim{{life: life{0, reads(a.numSteps())}}}
	for r := range below(int(a.limit)).without(a.allowed).all() {
		a.timeline.take(always, r)
	}
	for _, s := range a.notable {
		if a.steps[s].kind != assembly {
			continue
		}
		a.timeline.cover(a.limit)
		for _, r := range a.clobbersOf(s) {
			if int(r) < a.timeline.registers {
				a.timeline.take([]claim{{life: life{reads(s), writes(s)}}}, r)
			}
		}
	}
}

// findLandings asks that the register of a phi be free before each branch whose edge needs a copy, so
// that the edge need not be split.
func (a *Allocator) findLandings() {
	a.landings.Reset()
	for p := range a.blocks {
		b := &a.blocks[p]
		if len(a.linksOf(b.last)) == 0 || len(a.f.Blocks[b.id].Succs) < 2 {
			continue
		}
		for _, l := range a.linksOf(b.last) {
			if l.fromCell == noCell {
				continue
			}
			web, offset := a.webOf(l.toCell)
			if fromWeb, fromOffset := a.webOf(l.fromCell); fromWeb != web || fromOffset != offset {
				a.landings.Add(web, claim{life{writes(b.last), writes(b.last)}, offset})
			}
		}
	}
}

func (a *Allocator) claimsOf(web int32) []claim {
	if t := &a.tuples[web]; t.size == 1 && t.next == none && len(a.livesOf(t.first)) == 1 { // as most are
		a.claims = append(a.claims[:0], claim{life: a.livesOf(t.first)[0]})
	} else {
		a.claims = a.appendClaims(a.claims[:0], web, 0)
	}
	if !a.landings.IsEmpty() {
		for c := range a.landings.All(web) {
			a.claims = append(a.claims, c)
		}
	}
	return a.claims
}

// canStartAt reports whether a web could lie at base, if it were alone.
func (a *Allocator) canStartAt(web int32, base location) bool {
	size := int(a.tuples[web].size)
	isMask := a.bank == mir.Scalar && base == vcc && size == int(a.f.Target.MaskSize())
	return isMask || a.allowed.holds(base, size) && a.isAligned(base, size)
}

// tryAt places a web at base if it can.
func (a *Allocator) tryAt(web int32, base location) {
	if !a.canStartAt(web, base) {
		return
	}
	if a.timeline.cover(base + location(a.tuples[web].size)); a.timeline.isFree(a.claimsOf(web), base) {
		a.timeline.take(a.claims, base)
		a.settle(web, base)
	}
}

func (a *Allocator) settle(web int32, base location) {
	a.tuples[web].base = base
	for member := web; member != none; member = a.tuples[member].next {
		t := &a.tuples[member]
		for i := range t.size {
			a.cells[t.first+cell(i)].planned = base + location(t.offset+i)
		}
	}
}

// placePinned gives each web one try, at the first register that an instruction demands of it.
func (a *Allocator) placePinned() {
	a.grown = scratch.Zeroed(a.grown, len(a.tuples))
	for _, s := range a.notable {
		for _, r := range a.refsOf(s) {
			if web, offset := a.webOf(r.cell); r.is(pinned) && !a.grown[web] && a.tuples[web].base == nowhere {
				a.grown[web] = true
				a.tryAt(web, r.at-offset)
			}
		}
	}
}

// placeMasks offers VCC first to the masks that shorten most instructions for the time that they hold it.
func (a *Allocator) placeMasks() {
	a.ranks = scratch.Zeroed(a.ranks, len(a.tuples))
	for i := range a.refs {
		if r := &a.refs[i]; r.is(likesVCC) {
			web, _ := a.webOf(r.cell)
			a.ranks[web]++
		}
	}
	for web, gains := range a.ranks {
		if gains != 0 {
			a.ranks[web] = 1 + uint16(bits.Len32(a.lengthOf(int32(web))*2/uint32(gains)))
		}
	}
	for _, web := range a.inOrderOfRank() {
		if a.tuples[web].base == nowhere {
			a.tryAt(web, vcc)
		}
	}
}

// lengthOf returns roughly how long a web is live.
func (a *Allocator) lengthOf(web int32) (length uint32) {
	for member := web; member != none; member = a.tuples[member].next {
		t, longest := &a.tuples[member], point(0)
		for _, info := range a.cells[t.first:][:t.size] {
			longest = max(longest, info.end-info.def)
		}
		length += uint32(longest)
	}
	return length
}

// numRanks exceeds one more than the bits of any length.
const numRanks = 34

// A strategy is an order in which to place webs.
type strategy uint8

const (
	widestFirst strategy = iota
	longestFirst
	earliestFirst
	numStrategies
)

// placeTheRest tries other strategies only if the first wastes many registers, and keeps the best.
func (a *Allocator) placeTheRest() {
	const tolerance = 4
	a.unplaced = scratch.Emptied(a.unplaced, len(a.tuples))
	for web := range a.tuples {
		if t := &a.tuples[web]; int(t.web) == web && t.base == nowhere {
			a.unplaced = append(a.unplaced, int32(web))
		}
	}
	least := math.MaxInt
	for s := range numStrategies {
		needed := a.pack(s, least)
		if needed < least && (a.bank == mir.Scalar || needed <= int(a.demand)+tolerance && !a.isCrowded || s == numStrategies-1) {
			return
		}
		if needed < least {
			least, a.bestBases = needed, scratch.Sized(a.bestBases, len(a.unplaced))
			for i, web := range a.unplaced {
				a.bestBases[i] = a.tuples[web].base
			}
		}
		a.unpack()
	}
	a.isCrowded = slices.Contains(a.bestBases, nowhere)
	for i, web := range a.unplaced {
		if base := a.bestBases[i]; base != nowhere {
			a.timeline.take(a.claimsOf(web), base)
			a.settle(web, base)
		}
	}
}

// pack places the webs by first fit. It returns the registers needed, plus one for each web that failed, and
// gives up when that reaches a bound.
func (a *Allocator) pack(s strategy, bound int) int {
	a.ranks = scratch.Zeroed(a.ranks, len(a.tuples))
	for _, web := range a.unplaced {
		var priority int
		switch s {
		case widestFirst:
			priority = bits.Len32(uint32(a.tuples[web].size - 1))
		case longestFirst:
			priority = bits.Len32(a.lengthOf(web))
		}
		a.ranks[web] = uint16(numRanks - 1 - priority)
	}
	end, failures := location(0), 0
	for _, web := range a.inOrderOfRank() {
		if int(end)+failures >= bound {
			break
		}
		size, claims := location(a.tuples[web].size), a.claimsOf(web)
		base := a.timeline.firstFit(claims, search{size: size, step: location(a.alignment(int(size))), end: a.limit})
		if base == nowhere {
			end, failures = a.limit, failures+1
			continue
		}
		if a.pairs && size == 1 && a.obstructsPair(web, base) {
			spare := min(a.limit, max(end, location(a.demand)))
			base = max(base, a.timeline.firstFit(claims, search{size: 1, start: base + 1, step: 2, end: spare}))
		}
		a.timeline.take(claims, base)
		a.settle(web, base)
		end = max(end, base+size)
	}
	a.isCrowded = failures > 0
	return int(end) + failures
}

// obstructsPair reports whether a register would keep the instruction that defines a web from dual issue
// with the one before it. That takes one even result and one odd.
func (a *Allocator) obstructsPair(web int32, r location) bool {
	s := a.cells[a.tuples[web].first].def.step()
	if a.steps[s].kind != plain || len(a.refsOf(s-1)) == 0 {
		return false
	}
	own, other := &a.refs[a.steps[s+1].refs-1], &a.refs[a.steps[s].refs-1]
	planned := a.cells[other.cell].planned
	return own.is(pairable) && other.is(pairable) && planned != nowhere && planned%2 == r%2
}

func (a *Allocator) unpack() {
	for _, web := range a.unplaced {
		if t := &a.tuples[web]; t.base != nowhere {
			a.timeline.release(a.claimsOf(web), t.base)
			t.base = nowhere
		}
	}
}

// inOrderOfRank returns the webs whose rank is not zero, by a counting sort that keeps equals in the
// order of the code.
func (a *Allocator) inOrderOfRank() []int32 {
	var starts [numRanks + 1]int32
	for _, rank := range a.ranks {
		starts[rank+1]++
	}
	unranked := starts[1]
	for rank := 1; rank < len(starts); rank++ {
		starts[rank] += starts[rank-1]
	}
	a.queue = scratch.Sized(a.queue, len(a.ranks))
	for web, rank := range a.ranks {
		a.queue[starts[rank]] = int32(web)
		starts[rank]++
	}
	return a.queue[unranked:]
}
