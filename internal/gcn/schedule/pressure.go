package schedule

// Two sweeps lower the pressure of a block. The first goes upward, and computes a value just before its
// first use if that frees more registers than it ties up. The second goes downward, and issues an
// instruction as soon as it can if it ends more than it starts. Both keep the old order otherwise.

import "slices"

// measure sets the pressure after each node of a block, the changes, and the last user of each value.
func (s *Scheduler) measure(b *block) {
	stamp, now := s.newStamp(), b.exit
	b.peak = now
	for i := b.end - 1; i >= b.first; i-- {
		n := s.order[i]
		change := s.nodes[n].results
		for _, id := range s.usesOf(n) {
			v := &s.values[id]
			if v.mark == stamp {
				continue
			}
			if v.mark, v.lastUser = stamp, noNode; !v.outlasts(b) {
				v.lastUser, change = n, change.minus(v.size)
			}
		}
		s.after[i], s.nodes[n].change = now, change
		now = now.minus(change)
		b.peak = b.peak.atLeast(now)
	}
}

// weight puts both banks on one scale.
func (p pressure) weight() int32 {
	const scalarsPerVector = 4
	return p.vectors*scalarsPerVector + p.scalars
}

func (s *Scheduler) relieve(b *block, comfortable pressure) {
	for _, sweep := range [...]func(*Scheduler, *block){(*Scheduler).sink, (*Scheduler).lift} {
		before := b.peak
		if before.atLeast(comfortable) == comfortable {
			return
		}
		s.fresh = s.fresh[:0]
		sweep(s, b)
		s.exchangeOrder(b)
		if s.measure(b); b.peak.weight() >= before.weight() {
			s.exchangeOrder(b)
			s.measure(b)
		}
	}
}

// exchangeOrder swaps the order of a block with the fresh one.
func (s *Scheduler) exchangeOrder(b *block) {
	order := s.order[b.first:b.end]
	for i := range order {
		order[i], s.fresh[i] = s.fresh[i], order[i]
	}
}

// sink schedules a block from the bottom up. A node's pending counts the successors still to be placed,
// and the stamp marks the nodes that are placed and the values that are live.
func (s *Scheduler) sink(b *block) {
	for n := b.first; n < b.end; n++ {
		s.nodes[n].pending = 0
		for _, pred := range s.predsOf(n) {
			s.nodes[pred].pending++
		}
	}
	stamp := s.newStamp()
	for _, root := range slices.Backward(s.order[b.first:b.end]) {
		for s.work = append(s.work[:0], root); len(s.work) > 0; {
			n := s.work[len(s.work)-1]
			s.work = s.work[:len(s.work)-1]
			if s.nodes[n].mark != stamp && (n == root || s.paysToSink(b, n)) {
				s.placeAbove(n)
			}
		}
	}
	slices.Reverse(s.fresh)
}

func (s *Scheduler) placeAbove(n nodeID) {
	s.nodes[n].mark, s.fresh = s.stamp, append(s.fresh, n)
	for _, id := range s.usesOf(n) {
		s.values[id].mark = s.stamp
	}
	for _, pred := range s.predsOf(n) {
		if s.nodes[pred].pending--; s.nodes[pred].pending == 0 {
			s.work = append(s.work, pred)
		}
	}
}

func (s *Scheduler) paysToSink(b *block, n nodeID) bool {
	const depth = 4
	freed := s.nodes[n].results.weight()
	return freed > 0 && s.tiedUp(b, n, depth) <= freed
}

// tiedUp weighs the registers that become live if a node is placed now, along with what only it uses.
func (s *Scheduler) tiedUp(b *block, n nodeID, depth int) (weight int32) {
	const manyUsers = 8
	for _, id := range s.usesOf(n) {
		v := &s.values[id]
		switch {
		case v.mark == s.stamp || v.outlasts(b):
		case v.size.vectors == 0 && v.def >= b.first && s.nodes[v.def].pending >= manyUsers: // its cost is spread over them
		case depth > 0 && v.def >= b.first && s.nodes[v.def].pending == 1:
			weight += min(v.size.weight(), s.tiedUp(b, v.def, depth-1))
		default:
			weight += v.size.weight()
		}
	}
	return weight
}

// lift schedules a block from the top down. A node's pending counts the predecessors still to be placed,
// and a value's users the nodes that have yet to read it.
func (s *Scheduler) lift(b *block) {
	stamp := s.newStamp()
	s.succs.Reset()
	for n := b.first; n < b.end; n++ {
		s.nodes[n].pending = int32(len(s.predsOf(n)))
		for _, pred := range s.predsOf(n) {
			s.succs.Add(pred-b.first, n)
		}
		for _, id := range s.usesOf(n) {
			v := &s.values[id]
			if v.mark != stamp {
				v.mark, v.users = stamp, 0
			}
			v.users++
		}
	}
	for _, root := range s.order[b.first:b.end] {
		s.work = append(s.work[:0], root)
		for next := 0; next < len(s.work); {
			n := s.work[next]
			if next++; s.nodes[n].mark != stamp && (n == root || s.paysToLift(b, n)) {
				s.placeBelow(b, n)
			}
		}
	}
}

func (s *Scheduler) placeBelow(b *block, n nodeID) {
	s.nodes[n].mark, s.fresh = s.stamp, append(s.fresh, n)
	for _, id := range s.usesOf(n) {
		s.values[id].users--
	}
	for succ := range s.succs.All(n - b.first) {
		if s.nodes[succ].pending--; s.nodes[succ].pending == 0 {
			s.work = append(s.work, succ)
		}
	}
}

func (s *Scheduler) paysToLift(b *block, n nodeID) bool {
	var freed int32
	for _, id := range s.usesOf(n) {
		if v := &s.values[id]; v.users == 1 && !v.outlasts(b) {
			freed += v.size.weight()
		}
	}
	return freed > 0 && freed >= s.nodes[n].results.weight()
}
