package schedule

// Some results cannot be read by the very next instructions: the chip stalls, or on CDNA 3 needs s_nop in
// between. The last sweep goes down a block, and where the next node would wait, looks a short way ahead
// for one that would not.

import "github.com/heddle-gpu/heddle/internal/gcn/chip"

// lookahead bounds the search for a node to issue out of turn.
const lookahead = 8

// Masks keep their order so that each can have VCC, and updates so that they need no copy.
const staysInTurn = isCopy | isOrdered | writesMask | readsMask | isUpdate

// longestDelay is that after a vector instruction writes a scalar on CDNA 3.
const longestDelay = 2

// delay returns how many instructions should come between two nodes if the second depends on the first.
// Before CDNA 3 and RDNA, a vector result is ready by the time that its wave can issue again.
func (s *Scheduler) delay(first, second *node) int32 {
	switch t := s.f.Target; {
	case !first.is(isVectorALU) || !second.is(isVectorALU):
		return 0
	case first.is(writesMask) && t.Has(chip.ScopeBits):
		return longestDelay
	case first.is(writesMask):
		return 0
	case t.Has(chip.ScopeBits) || t.Has(chip.Wave32):
		return 1
	default:
		return 0
	}
}

// fillStalls marks the nodes that it has issued with a stamp, and keeps the time of that in their pending.
func (s *Scheduler) fillStalls(b *block) {
	if b.end-b.first < 3 {
		return
	}
	stamp, time := s.newStamp(), int32(0)
	for i := b.first; i < b.end; i++ {
		if s.mustWait(s.order[i], time) {
			s.bringForward(b, i, time)
		}
		node := &s.nodes[s.order[i]]
		if node.mark, node.pending = stamp, time; !node.is(isCopy) {
			time += node.insts.end - node.insts.start
		}
	}
}

// mustWait reports whether a node depends on one that is not issued, or was issued too recently.
func (s *Scheduler) mustWait(n nodeID, time int32) bool {
	for _, id := range s.predsOf(n) {
		pred := &s.nodes[id]
		if pred.mark != s.stamp || time-pred.pending <= longestDelay && time-pred.pending <= s.delay(pred, &s.nodes[n]) {
			return true
		}
	}
	return false
}

// bringForward moves to an index the first node after it that can be issued there at no cost.
func (s *Scheduler) bringForward(b *block, to nodeID, time int32) {
	highest := s.after[to].atLeast(s.after[to].minus(s.nodes[s.order[to]].change))
	for from := to + 1; from < min(b.end, to+lookahead); from++ {
		n := s.order[from]
		node := &s.nodes[n]
		if node.is(staysInTurn) || s.mustWait(n, time) || s.awaitsLoad(n) ||
			!s.limit.allows(highest, node.results) {
			highest = highest.atLeast(s.after[from])
			continue
		}
		for i := from; i > to; i-- {
			s.order[i], s.after[i] = s.order[i-1], s.after[i-1].plus(node.results).atLeast(s.after[i])
		}
		s.order[to] = n
		return
	}
}

// awaitsLoad reports whether a node uses what a load brings, which should be asked for as late as possible.
func (s *Scheduler) awaitsLoad(n nodeID) bool {
	for _, pred := range s.predsOf(n) {
		if s.nodes[pred].is(isLoad) {
			return true
		}
	}
	return false
}
