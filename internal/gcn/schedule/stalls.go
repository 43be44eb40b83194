package schedule

// A wave that needs a result too soon stalls, or on CDNA 3 needs s_nop. The last sweep goes down a block with a
// clock. Where the next node would wait, it issues the first of those a short way ahead that would not.

import (
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

const (
	// lookahead bounds the search for a node to issue out of turn.
	lookahead = 32
	// mostBorrowed bounds the registers that such nodes hold.
	mostBorrowed = 8
)

// A timing counts the turns at which a wave could issue: until it can again, and until a result is there.
type timing struct{ issue, result int32 }

type timings [isa.LatencyExport + 1]timing

// Before RDNA a turn is four cycles, which hides the latency of arithmetic.
var gcnTimings = timings{
	isa.LatencyScalar: {1, 1}, isa.LatencyVector: {1, 1}, isa.LatencyQuarter: {4, 4}, isa.LatencyTranscendental: {4, 4},
	isa.LatencyDouble: {2, 2}, isa.LatencyDoubleTranscendental: {8, 8}, isa.LatencyMatrix: {1, 1},
	isa.LatencyScalarMemory: {1, 16}, isa.LatencyLDS: {1, 16}, isa.LatencyVectorMemory: {1, 80},
}

var rdnaTimings = timings{
	isa.LatencyScalar: {1, 2}, isa.LatencyVector: {1, 5}, isa.LatencyQuarter: {4, 8}, isa.LatencyTranscendental: {4, 10},
	isa.LatencyDouble: {16, 22}, isa.LatencyDoubleTranscendental: {32, 40}, isa.LatencyMatrix: {32, 32},
	isa.LatencyScalarMemory: {1, 64}, isa.LatencyLDS: {1, 64}, isa.LatencyVectorMemory: {1, 320},
}

// A window holds the nodes from the first that has not been issued, its head, up to those that have not been
// looked at. A node's pending is its index in the order, and once the stamp marks it as issued, the time of its result.
type window struct {
	timings    *timings
	hasHazards bool

	head, end nodeID
	now       int32
	free      uint32 // by distance from the head: it is not issued, but its predecessors are
	issued    uint32
	lastMask  nodeID // the index of the last node that reads or writes one
	borrowed  pressure
	seats     [lookahead]seat // by index in the order
}

type seat struct {
	ready   int32
	awaited int32  // predecessors that are not issued
	succs   uint32 // by distance from this node
}

func (w *window) seat(i nodeID) *seat { return &w.seats[uint32(i)%lookahead] }

func (w *window) setTarget(t chip.Target) {
	if w.timings, w.hasHazards = &gcnTimings, t.Has(chip.ScopeBits); t.Has(chip.Wave32) {
		w.timings = &rdnaTimings
	}
}

// fillStalls returns the final order of a block.
func (s *Scheduler) fillStalls(b *block) []nodeID {
	w := &s.window
	if b.end-b.first < 3 || !b.hasLoads && !w.hasHazards && w.timings == &gcnTimings {
		return s.order[b.first:b.end]
	}
	s.newStamp()
	s.fresh = s.fresh[:0]
	w.head, w.end, w.now, w.free, w.issued, w.lastMask, w.borrowed = b.first, b.first, 0, 0, 0, noNode, pressure{}
	for w.head < b.end {
		if w.end == w.head {
			s.admit()
		}
		next := w.head
		if w.seat(next).ready > w.now {
			next = s.earliest(b)
		}
		s.issue(next)
	}
	return s.fresh
}

// admit takes one more node into the window.
func (s *Scheduler) admit() {
	w := &s.window
	i, own := w.end, seat{}
	await := func(pred nodeID) {
		if other, bit := w.seat(pred), uint32(1)<<(i-pred); other.succs&bit == 0 {
			other.succs, own.awaited = other.succs|bit, own.awaited+1
		}
	}
	n := s.order[i]
	for _, id := range s.predsOf(n) {
		if pred := &s.nodes[id]; pred.mark == s.stamp {
			own.ready = max(own.ready, pred.pending)
		} else {
			await(nodeID(pred.pending))
		}
	}
	node := &s.nodes[n]
	// Masks keep their order so that each can have VCC, unless that would cost s_nop.
	if node.is(needsVCC) || node.is(writesMask|readsMask) && !w.hasHazards {
		if w.lastMask >= w.head && w.issued>>(w.lastMask-w.head)&1 == 0 {
			await(w.lastMask)
		}
		w.lastMask = i
	}
	if own.awaited == 0 {
		w.free |= 1 << (i - w.head)
	}
	node.pending, *w.seat(i), w.end = int32(i), own, i+1
}

// earliest returns the first node that is ready now, or else the one that will be soonest.
func (s *Scheduler) earliest(b *block) nodeID {
	w := &s.window
	best, soonest := w.head, w.seat(w.head).ready
	for seen := uint32(1); soonest > w.now; {
		rest := w.free &^ seen
		if rest == 0 {
			if w.end == min(b.end, w.head+lookahead) {
				break
			}
			s.admit()
			continue
		}
		seen |= rest & -rest
		if i := w.head + nodeID(bits.TrailingZeros32(rest)); w.seat(i).ready < soonest && s.mayOvertake(b, i) {
			best, soonest = i, w.seat(i).ready
		}
	}
	return best
}

// mayOvertake reports whether there are registers for a node to go out of turn. An update would need a copy.
func (s *Scheduler) mayOvertake(b *block, i nodeID) bool {
	w, node := &s.window, &s.nodes[s.order[i]]
	if node.is(isUpdate) || !(pressure{mostBorrowed, mostBorrowed}).allows(w.borrowed, node.change) {
		return false
	}
	if s.limit.allows(b.peak.plus(w.borrowed), node.change) {
		return true
	}
	highest := s.after[w.head].minus(s.nodes[s.order[w.head]].change)
	for _, after := range s.after[w.head:i] {
		highest = highest.atLeast(after)
	}
	return s.limit.allows(highest.plus(w.borrowed), node.change)
}

func (s *Scheduler) issue(i nodeID) {
	w, n := &s.window, s.order[i]
	node, own := &s.nodes[n], w.seat(i)
	result := own.ready // a copy that vanishes waits for nothing
	if !node.is(isCopy) {
		timing := w.timings[node.latency]
		start := max(w.now, own.ready)
		w.now, result = start+timing.issue, start+timing.result+w.waitStates(node)
		if node.latency >= isa.LatencyScalarMemory && node.results == (pressure{}) {
			result = w.now
		}
	}
	node.mark, node.pending, s.fresh = s.stamp, result, append(s.fresh, n)
	for succs := own.succs; succs != 0; succs &= succs - 1 {
		at := i + nodeID(bits.TrailingZeros32(succs))
		succ := w.seat(at)
		if succ.ready, succ.awaited = max(succ.ready, result), succ.awaited-1; succ.awaited == 0 {
			w.free |= 1 << (at - w.head)
		}
	}
	w.free, w.issued = w.free&^(1<<(i-w.head)), w.issued|1<<(i-w.head)
	for w.borrowed = w.borrowed.plus(node.change); w.issued&1 != 0; w.head++ {
		w.borrowed, w.free, w.issued = w.borrowed.minus(s.nodes[s.order[w.head]].change), w.free>>1, w.issued>>1
	}
}

// waitStates returns how many instructions CDNA 3 wants between a node and what uses its result.
func (w *window) waitStates(n *node) int32 {
	const afterMask = 2
	switch {
	case !w.hasHazards:
		return 0
	case n.is(writesMask):
		return afterMask
	case n.is(isPacked) || n.latency == isa.LatencyTranscendental:
		return 1
	}
	return 0
}
