package schedule

// A phi and its next value can share a register only if the one dies before the other is born. So an
// update such as i+1 descends below the other uses of what it replaces.

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/gcn/mir"
)

// longestDescent bounds the nodes that an update passes.
const longestDescent = 48

func (s *Scheduler) delayUpdates(b *block) {
	for i := b.end - 2; i >= b.first; i-- {
		n := s.order[i]
		if !s.nodes[n].is(feedsPhi) || s.nodes[n].is(isLoad|isOrdered) {
			continue
		}
		for _, id := range s.usesOf(n) {
			if v := &s.values[id]; v.def == noNode && v.size == s.nodes[n].results && !v.outlasts(b) {
				s.nodes[n].traits |= isUpdate
				s.descend(s.order[i:min(b.end, i+longestDescent)], id)
				break
			}
		}
	}
}

// descend moves the first of some nodes below the last that uses a value, unless that needs its result.
func (s *Scheduler) descend(nodes []nodeID, old mir.Value) {
	update, last := nodes[0], 0
	for i, n := range nodes {
		if slices.Contains(s.predsOf(n), update) {
			break
		}
		if slices.Contains(s.usesOf(n), old) {
			last = i
		}
	}
	copy(nodes, nodes[1:last+1])
	nodes[last] = update
}
