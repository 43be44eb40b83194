package schedule

// Each load in turn climbs its block, taking along the arithmetic that makes its address. It stops at
// the load before it, so that loads end up together, unless that one waits for more loads than it does; at
// anything else that it depends on; where registers would run out; or once it is far enough ahead.

import "github.com/heddle-gpu/heddle/internal/gcn/isa"

// mostCarried bounds the nodes that climb with a load.
const mostCarried = 16

// lead returns how many nodes a load should climb past to hide its latency.
func lead(latency isa.Latency) nodeID {
	const fromMemory, fromLDS = 128, 24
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
	for _, isLDS := range [...]bool{false, true} { // the slowest have the first claim on registers
		for i := b.first + 1; i < b.end; i++ {
			if n := &s.nodes[s.order[i]]; n.is(isLoad) && isLDS == (n.latency == isa.LatencyLDS) {
				s.climb(b, i)
			}
		}
	}
}

// A party is a load and the nodes that climb with it, which are in Scheduler.work, the last first. Their
// pending is their stamp, and that stamp marks the nodes that they depend on.
type party struct {
	stamp  int32
	change pressure
}

// climb moves up the load at an index of the order.
func (s *Scheduler) climb(b *block, from nodeID) {
	load := &s.nodes[s.order[from]]
	p := party{stamp: -s.newStamp()}
	s.work = s.work[:0]
	s.enlist(&p, s.order[from])
	// The nodes that have been passed are moved down as it goes, and the party fills the gap at the end.
	gap := from
	for i := from - 1; i >= max(b.first, from-lead(load.latency)); i-- {
		n := s.order[i]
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
		after := s.after[i].plus(p.change)
		if !s.pass(&p, n, s.after[i]) {
			break
		}
		s.order[gap], s.after[gap], b.peak = n, after, b.peak.atLeast(after)
		gap--
	}
	s.seat(b, gap)
}

func (s *Scheduler) enlist(p *party, n nodeID) {
	s.work = append(s.work, n)
	s.nodes[n].pending, p.change = p.stamp, p.change.plus(s.nodes[n].change)
	for _, pred := range s.predsOf(n) {
		s.nodes[pred].mark = p.stamp
	}
}

// pass lets the party climb past a node if the registers allow. That may make the node the last user of
// some of its sources.
func (s *Scheduler) pass(p *party, n nodeID, after pressure) bool {
	node, change := &s.nodes[n], p.change
	endsInParty := func(v *value) bool { return v.lastUser != noNode && s.nodes[v.lastUser].pending == p.stamp }
	for _, id := range s.usesOf(n) {
		if v := &s.values[id]; endsInParty(v) {
			change = change.plus(v.size)
		}
	}
	if !s.limit.allows(after.atLeast(after.minus(node.change)), change) {
		return false
	}
	for _, id := range s.usesOf(n) {
		if v := &s.values[id]; endsInParty(v) {
			user := &s.nodes[v.lastUser]
			user.change, node.change, v.lastUser = user.change.plus(v.size), node.change.minus(v.size), n
		}
	}
	p.change = change
	return true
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
