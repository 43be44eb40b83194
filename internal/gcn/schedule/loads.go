package schedule

// Each load in turn climbs its block, taking along the arithmetic that makes its address. It stops at
// the load before it, so that loads end up together, unless that one waits for more loads than it does; at
// anything else that it depends on; where registers would run out; or once it is far enough ahead.

import "github.com/heddle-gpu/heddle/internal/gcn/isa"

// mostCarried bounds the nodes that climb with a load.
const mostCarried = 16

// lead returns how many nodes a load should climb past to hide its latency.
func lead(latency isa.Latency) nodeID {
	const fromMemory, fromLDS = 96, 24
	if latency == isa.LatencyLDS {
		return fromLDS
	}
	return fromMemory
}

// depthOf weighs a load on a chain of them.
func depthOf(latency isa.Latency) uint8 {
	const fromMemory = 4
	if latency == isa.LatencyVectorMemory {
		return fromMemory
	}
	return 1
}

func (s *Scheduler) hoistLoads(b *block) {
	if !b.hasLoads {
		return
	}
	// The slowest loads have the first claim on registers, but must leave some.
	const leftForLDS = 8
	limit := s.limit
	if b.loadsLDS {
		s.limit.vectors -= leftForLDS
	}
	s.hoist(b, false)
	if s.limit = limit; b.loadsLDS {
		s.hoist(b, true)
	}
}

func (s *Scheduler) hoist(b *block, fromLDS bool) {
	for i := b.first + 1; i < b.end; i++ {
		if n := &s.nodes[s.order[i]]; n.is(isLoad) && fromLDS == (n.latency == isa.LatencyLDS) {
			s.climb(b, i)
		}
	}
}

// A party is a load and the nodes that climb with it, which are in Scheduler.work, the last first. Its
// stamp marks the nodes that they depend on, and the values of which they are the last users.
type party struct {
	stamp  int32
	change pressure
	// mayShare says that some of those values have other users.
	mayShare bool
}

// climb moves up the load at an index of the order.
func (s *Scheduler) climb(b *block, from nodeID) {
	load := &s.nodes[s.order[from]]
	p := party{stamp: s.newStamp()}
	s.work = s.work[:0]
	s.enlist(&p, s.order[from])
	// The nodes that have been passed are moved down as it goes, and the party fills the gap at the end.
	gap, top := from, max(b.first, from-lead(load.latency))
	order, pressures := s.order[:from+1], s.after[:from+1]
	for i := from - 1; i >= top; i-- {
		n := order[i]
		node := &s.nodes[n]
		if node.mark == p.stamp {
			if node.is(isLoad|isOrdered) || len(s.work) == mostCarried {
				break
			}
			s.enlist(&p, n)
			continue
		}
		if node.is(isLoad) && node.latency == load.latency && node.depth <= load.depth && (!node.is(isMerge) || load.is(isMerge)) {
			break
		}
		// The node becomes the last user of the sources that it shares with the party.
		after, shared := pressures[i], s.sharedWith(&p, node)
		if !s.limit.allows(after.atLeast(after.minus(node.change)), p.change.plus(shared)) {
			break
		}
		order[gap], pressures[gap] = n, after.plus(p.change)
		if b.peak = b.peak.atLeast(pressures[gap]); shared != (pressure{}) {
			s.handOver(&p, n)
		}
		gap--
	}
	s.seat(b, gap)
}

func (s *Scheduler) enlist(p *party, n nodeID) {
	s.work = append(s.work, n)
	p.change = p.change.plus(s.nodes[n].change)
	for _, id := range s.usesOf(n) {
		if v := &s.values[id]; v.lastUser == n {
			v.mark, p.mayShare = p.stamp, p.mayShare || v.isShared
		}
	}
	for _, pred := range s.predsOf(n) {
		s.nodes[pred].mark = p.stamp
	}
}

// sharedWith returns the size of the sources of a node whose last user is in the party.
func (s *Scheduler) sharedWith(p *party, n *node) (shared pressure) {
	if p.mayShare {
		for _, id := range s.operands[n.uses.start:n.uses.end] {
			if v := &s.values[id]; v.mark == p.stamp {
				shared = shared.plus(v.size)
			}
		}
	}
	return shared
}

// handOver makes a node that the party passes the last user of what they share.
func (s *Scheduler) handOver(p *party, n nodeID) {
	for _, id := range s.usesOf(n) {
		if v := &s.values[id]; v.mark == p.stamp {
			node, user := &s.nodes[n], &s.nodes[v.lastUser]
			user.change, node.change, p.change = user.change.plus(v.size), node.change.minus(v.size), p.change.plus(v.size)
			v.lastUser, v.mark = n, 0
		}
	}
}

// seat puts the party into the order, ending at an index.
func (s *Scheduler) seat(b *block, last nodeID) {
	now := b.exit
	if next := last + 1; next < b.end {
		now = s.after[next].minus(s.nodes[s.order[next]].change)
	}
	for i, n := range s.work {
		s.order[last-nodeID(i)], s.after[last-nodeID(i)] = n, now
		now = now.minus(s.nodes[n].change)
	}
}
