package cfg

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/scratch"
)

// Loops is the forest of natural loops, each named by its header. A cycle with several entries is
// no loop here: its nodes belong to whatever loop surrounds it.
type Loops struct {
	// Order lists the reachable nodes with every loop contiguous and every node after its dominators.
	// Last come those that lead only to dead ends.
	Order []Node

	nodes []loopNode
	work  []Node
}

type loopNode struct {
	outer    Node  // the header of the innermost loop around the node, other than its own
	merged   Node  // union-find link to the outermost loop found so far
	size     int32 // of the loop that the node heads, or 1
	position int32 // in Order
	filled   int32 // where the loop's next member goes
	depth    int32
	isHeader bool
	isDoomed bool // it leads only to dead ends
}

// Compute finds the loops of g, inner ones first, collapsing each into its header.
func (l *Loops) Compute(g *Graph, d *Dominators) {
	l.nodes = scratch.Filled(l.nodes, g.Len(), loopNode{outer: None, merged: None, size: 1})
	for _, header := range slices.Backward(d.Order) {
		for _, pred := range g.Preds(header) {
			if d.Reachable(pred) && d.Dominates(header, pred) {
				l.collect(g, d, header, pred)
			}
		}
	}
	for _, n := range slices.Backward(d.Order) {
		escapes := func(next Node) bool { return !l.nodes[next].isDoomed }
		l.nodes[n].isDoomed = g.deadEnds[n] || len(g.Succs(n)) > 0 && !slices.ContainsFunc(g.Succs(n), escapes)
	}
	l.arrange(d)
}

// collect adds to a loop every node that reaches latch without passing header.
func (l *Loops) collect(g *Graph, d *Dominators, header, latch Node) {
	l.nodes[header].isHeader = true
	l.work = append(l.work[:0], latch)
	for len(l.work) > 0 {
		n := l.outermost(l.work[len(l.work)-1])
		l.work = l.work[:len(l.work)-1]
		if n == header || !d.Reachable(n) {
			continue
		}
		l.nodes[n].outer, l.nodes[n].merged = header, header
		l.nodes[header].size += l.nodes[n].size
		l.work = append(l.work, g.Preds(n)...)
	}
}

func (l *Loops) outermost(n Node) Node {
	root := n
	for l.nodes[root].merged != None {
		root = l.nodes[root].merged
	}
	for n != root {
		next := l.nodes[n].merged
		l.nodes[n].merged = root
		n = next
	}
	return root
}

func (l *Loops) arrange(d *Dominators) {
	l.Order = scratch.Sized(l.Order, len(d.Order))
	var top, doomed loopNode
	for _, n := range d.Order {
		if !l.nodes[n].isDoomed {
			doomed.filled++
		}
	}
	for _, n := range d.Order {
		node, outer := &l.nodes[n], &top
		if node.outer != None {
			outer = &l.nodes[node.outer]
		} else if node.isDoomed {
			outer = &doomed
		}
		node.position, node.filled, node.depth = outer.filled, outer.filled+1, outer.depth
		if node.isHeader {
			node.depth++
		}
		outer.filled += node.size
		l.Order[node.position] = n
	}
}

// Len returns how many nodes the graph had.
func (l *Loops) Len() int { return len(l.nodes) }

// Header returns the header of the innermost loop that holds n, or None.
func (l *Loops) Header(n Node) Node {
	if l.nodes[n].isHeader {
		return n
	}
	return l.nodes[n].outer
}

// Outer returns the header of the loop around the one with the given header, or None.
func (l *Loops) Outer(header Node) Node { return l.nodes[header].outer }

// IsDoomed reports whether every path from n soon reaches a dead end.
func (l *Loops) IsDoomed(n Node) bool { return l.nodes[n].isDoomed }

// Depth returns how many loops hold n.
func (l *Loops) Depth(n Node) int { return int(l.nodes[n].depth) }

// Position returns the index of n in Order.
func (l *Loops) Position(n Node) int { return int(l.nodes[n].position) }

// Body returns the nodes of the loop with the given header, that one first.
func (l *Loops) Body(header Node) []Node {
	node := &l.nodes[header]
	return l.Order[node.position : node.position+node.size]
}

// Contains reports whether the loop with the given header holds n, which must be reachable.
func (l *Loops) Contains(header, n Node) bool {
	node := &l.nodes[header]
	return uint32(l.nodes[n].position-node.position) < uint32(node.size)
}
