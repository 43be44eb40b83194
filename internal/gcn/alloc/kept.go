package alloc

// A call keeps some scalar registers. The plan gives them first to the webs that outlive a call, and a
// function that changes any holds their old values in slots until it returns.

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/gcn/mir"
)

const firstKept = location(mir.FirstKept)

// kept returns the registers of the bank that a call leaves as they were.
func (a *Allocator) kept() (set regSet) {
	if a.bank == mir.Scalar {
		set.add(firstKept, mir.NumKept)
	}
	return set
}

// placeAcrossCalls offers the kept registers to the webs that would otherwise be spilled around a call.
func (a *Allocator) placeAcrossCalls() {
	a.calls = a.calls[:0]
	for _, s := range a.notable {
		if a.steps[s].kind == call {
			a.calls = append(a.calls, reads(s))
		}
	}
	outlivesCall := func(c claim) bool {
		next, _ := slices.BinarySearch(a.calls, c.from)
		return next < len(a.calls) && a.calls[next] < c.to
	}
	for web := range int32(len(a.tuples)) {
		if a.tuples[web].web != web || !slices.ContainsFunc(a.claimsOf(web), outlivesCall) {
			continue
		}
		size := location(a.tuples[web].size)
		amongKept := search{size: size, start: firstKept, step: location(a.alignment(int(size))), end: min(a.limit, firstKept+mir.NumKept)}
		if base := a.timeline.firstFit(a.claims, amongKept); base != nowhere {
			a.timeline.take(a.claims, base)
			a.settle(web, base)
		}
	}
}

// borrowKept makes a slot for each kept register that the function uses, if it ever returns.
func (a *Allocator) borrowKept(used regSet) {
	a.borrowed, a.borrowedSlots = used.within(a.kept()), firstSlot+location(len(a.slotEnds))
	returns := func(b block) bool { return a.f.Terminator(b.id).Kind == mir.Return }
	if a.borrowed == (regSet{}) || a.f.IsKernel() || !slices.ContainsFunc(a.blocks, returns) {
		a.borrowed = regSet{}
	}
	for range a.borrowed.count() {
		a.newSlot(reads(a.numSteps()))
	}
}

// transferBorrowed saves or restores those registers.
func (a *Allocator) transferBorrowed(d direction) {
	slot := a.borrowedSlots
	for r := range a.borrowed.all() {
		slot += location(a.spill(d, r, slot, 1))
	}
}
