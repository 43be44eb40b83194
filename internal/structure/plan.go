package structure

import (
	"cmp"
	"math"
	"slices"

	"github.com/heddle-gpu/heddle/internal/cfg"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// A Plan says where lanes wait. The wave goes through the blocks in order. Lanes that take an edge
// without the others wait at its end, and the wave can never pass a block where some may be waiting:
// lanes that would, wait too.
//
// Describe the blocks in order with Enter, and then their edges with Follow and Defer. Lanes that leave
// a loop wait during all of it, so repeat that for as long as Rewind says so.
type Plan struct {
	loops   *cfg.Loops
	nodes   []planNode
	exits   scratch.Lists[cfg.Node, cfg.Node] // by header: where lanes wait all through its loop
	waiting []cfg.Node                        // the nearest last
	changed bool
}

type planNode struct {
	position    int32
	since       int32 // the first position at which lanes may be waiting here
	isDivergent bool  // lanes can leave its loop at different times
}

// Reset starts a plan for blocks in the order that Shape describes.
func (p *Plan) Reset(order []cfg.Node, loops *cfg.Loops) {
	p.loops, p.waiting, p.changed = loops, p.waiting[:0], false
	p.nodes = scratch.Sized(p.nodes, loops.Len())
	p.exits.Reset()
	for i, b := range order {
		p.nodes[b] = planNode{position: int32(i), since: math.MaxInt32}
	}
}

// Rewind goes back to the first block, and reports whether the last round was short of some facts.
func (p *Plan) Rewind() (changed bool) {
	changed, p.changed, p.waiting = p.changed, false, p.waiting[:0]
	return changed
}

// Enter moves on to the next block.
func (p *Plan) Enter(b cfg.Node, isEscape bool) {
	if isEscape {
		p.waiting = p.waiting[:0]
	} else if p.Next() == b {
		p.waiting = p.waiting[:len(p.waiting)-1]
	}
	for exit := range p.exits.All(b) {
		p.await(exit)
	}
}

// Position returns the index of a block in the order.
func (p *Plan) Position(b cfg.Node) int { return int(p.nodes[b].position) }

// Next returns the nearest later block where lanes may be waiting, or cfg.None.
func (p *Plan) Next() cfg.Node {
	if len(p.waiting) == 0 {
		return cfg.None
	}
	return p.waiting[len(p.waiting)-1]
}

// IsAwaited reports whether lanes can wait at a block, so that they come there by different edges at once.
func (p *Plan) IsAwaited(b cfg.Node) bool { return p.nodes[b].since != math.MaxInt32 }

// IsDivergentLoop reports whether lanes can leave the loop with the given header in different turns.
func (p *Plan) IsDivergentLoop(header cfg.Node) bool { return p.nodes[header].isDivergent }

// Follow notes an edge that all running lanes take together, and reports whether they must wait.
// They do on every way out of a divergent loop: allocation may put a block on another of its exits,
// right after the loop, and that must not make lanes wait anywhere new.
func (p *Plan) Follow(from, to cfg.Node) bool {
	next := p.Next()
	if next == cfg.None || next == to || p.Position(to) < p.Position(next) && !p.leavesDivergentLoop(from, to) {
		return false
	}
	p.Defer(from, to)
	return true
}

func (p *Plan) leavesDivergentLoop(from, to cfg.Node) bool {
	for header := p.loops.Header(from); header != cfg.None && !p.loops.Contains(header, to); header = p.loops.Outer(header) {
		if p.nodes[header].isDivergent {
			return true
		}
	}
	return false
}

// Leads reports whether the wave can go straight on with the lanes that take one edge of a
// divergent branch. Any other such edge must be deferred.
func (p *Plan) Leads(from, to cfg.Node, predecessors int) bool {
	distance := p.Position(to) - p.Position(from)
	return distance <= 0 || distance == 1 && predecessors == 1 && LeftLoop(p.loops, from, to) == cfg.None
}

// Defer notes a forward edge whose lanes wait at its end.
func (p *Plan) Defer(from, to cfg.Node) {
	first := from
	for header := p.loops.Header(from); header != cfg.None && !p.loops.Contains(header, to); header = p.loops.Outer(header) {
		p.changed = p.changed || header != from && !p.nodes[header].isDivergent
		first, p.nodes[header].isDivergent = header, true
	}
	if since := p.nodes[first].position; since < p.nodes[to].since {
		p.nodes[to].since = since
		if first != from {
			p.exits.Add(first, to)
			p.changed = true
		}
	}
	p.await(to)
}

func (p *Plan) await(b cfg.Node) {
	i, found := slices.BinarySearchFunc(p.waiting, b, func(x, y cfg.Node) int { return cmp.Compare(p.Position(y), p.Position(x)) })
	if !found {
		p.waiting = slices.Insert(p.waiting, i, b)
	}
}
