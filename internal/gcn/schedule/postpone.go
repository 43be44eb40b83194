package schedule

// Where branches cut straight code into short blocks, a load has nothing in its own block to hide behind. So while
// registers are free, arithmetic on what it brings moves down to the one later block that needs the result.
// The sweep goes backward. A node's pending is the position of the block that its users are in.

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
)

const (
	// leastLoadingBlocks spares the sweep a function that has little to gain.
	leastLoadingBlocks = 4
	// longestPostponement bounds the blocks that a node passes.
	longestPostponement = 96

	unneeded      int32 = -1
	severalBlocks int32 = -2
)

// postpone reports whether it has changed the function's blocks, after which the graph is stale.
func (s *Scheduler) postpone() (changed bool) {
	loading := 0
	for i := range s.blocks {
		if s.blocks[i].loadsMemory {
			loading++
		}
	}
	if loading < leastLoadingBlocks || s.hasWalls {
		return false
	}
	for i := range s.nodes {
		s.nodes[i].pending = unneeded
	}
	for i := len(s.blocks) - 1; i >= 0; i-- {
		b := &s.blocks[i]
		for n := b.end - 1; n >= b.first; n-- {
			switch node := &s.nodes[n]; {
			case node.is(isCopy) && node.results == pressure{}: // as is a Split whose whole is used instead
				continue
			case node.pending > b.position && s.mayLeave(b, n) && s.reserve(b, node):
				changed = true
			default:
				node.pending = b.position
			}
			s.askFor(n)
		}
	}
	if changed {
		s.moveNodes()
	}
	return changed
}

// askFor tells the nodes that define the sources of one where that is going to be.
func (s *Scheduler) askFor(n nodeID) {
	position := s.nodes[n].pending
	for _, id := range s.usesOf(n) {
		if def := s.values[id].def; def != noNode {
			if pending := &s.nodes[def].pending; *pending == unneeded {
				*pending = position
			} else if *pending != position {
				*pending = severalBlocks
			}
		}
	}
}

func (s *Scheduler) mayLeave(b *block, n nodeID) bool {
	node := &s.nodes[n]
	if node.depth < depthOf(isa.LatencyVectorMemory) || !node.is(isLanewise|isCopy) || node.is(isOrdered|feedsPhi|feedsEnd|needsVCC) ||
		node.insts.end-node.insts.start > 1 || node.results.scalars != 0 || s.blocks[node.pending].loop != b.loop {
		return false
	}
	// A block in the midst of a loop can lie on a way out of it, where a scalar may be from another turn.
	return b.loop == noLoop || !slices.ContainsFunc(s.usesOf(n), func(id mir.Value) bool { return s.values[id].size.scalars != 0 })
}

// reserve adds what a node's sources take beyond its results to the blocks on its way, if they have room.
func (s *Scheduler) reserve(b *block, node *node) bool {
	way, cost := s.blocks[b.position+1:node.pending+1], pressure{}.minus(node.change)
	if len(way) > longestPostponement || slices.ContainsFunc(way, func(passed block) bool { return !s.limit.allows(passed.peak, cost) }) {
		return false
	}
	for i := range way {
		way[i].peak = way[i].peak.plus(cost)
	}
	return true
}

// moveNodes fills each block with the nodes that are to be there, in their first order.
func (s *Scheduler) moveNodes() {
	s.succs.Reset()
	for n := range nodeID(len(s.nodes)) {
		if position := s.nodes[n].pending; position != unneeded {
			s.succs.Add(nodeID(position), n)
		}
	}
	for i := range s.blocks {
		b := &s.blocks[i]
		old, size := s.f.Blocks[b.id].Insts, 0
		if b.first < b.end {
			size = int(s.nodes[b.end-1].insts.end - s.nodes[b.first].insts.start)
		}
		s.tail, s.f.Blocks[b.id].Insts = append(s.tail[:0], old[b.head+size:]...), old[:b.head]
		for n := range s.succs.All(nodeID(b.position)) {
			s.appendAll(b, s.insts[s.nodes[n].insts.start:s.nodes[n].insts.end])
		}
		s.appendAll(b, s.tail)
	}
}

func (s *Scheduler) appendAll(b *block, insts []mir.InstID) {
	for _, id := range insts {
		s.f.Append(b.id, id)
	}
}
