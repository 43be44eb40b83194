package cfg

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/scratch"
)

// Dominators is the dominator tree of the nodes that the entry reaches, found by the Semi-NCA
// algorithm of Georgiadis.
type Dominators struct {
	// Order lists the reachable nodes in reverse postorder, first successors first.
	Order []Node
	// Preorder walks the tree, and visits siblings as Order has them.
	Preorder []Node

	graph  *Graph
	nodes  []treeNode
	search []searchNode // indexed by depth-first number
	stack  []searchFrame
	path   []int32
}

type treeNode struct {
	parent      Node
	number      int32 // in the depth-first search, or unreached
	enter, size int32 // the subtree's span in Preorder
	filled      int32 // where the next child's span starts
}

type searchNode struct {
	node                       Node
	ancestor, semi, best, idom int32
}

type searchFrame struct {
	node Node
	left int32 // successors not yet visited
}

const unreached = -1

// Compute finds the dominators of g.
func (d *Dominators) Compute(g *Graph) {
	d.graph = g
	d.depthFirst(g)
	d.semidominators(g)
	for w := 1; w < len(d.search); w++ {
		s := &d.search[w]
		for s.idom > s.semi {
			s.idom = d.search[s.idom].idom
		}
		d.nodes[s.node].parent = d.search[s.idom].node
	}
	d.numberTree()
}

func (d *Dominators) depthFirst(g *Graph) {
	d.nodes = scratch.Filled(d.nodes, g.Len(), treeNode{parent: None, number: unreached})
	d.Order = scratch.Emptied(d.Order, g.Len())
	d.search = scratch.Emptied(d.search, g.Len())
	d.stack = scratch.Emptied(d.stack, g.Len())
	visit := func(n Node, parent int32) {
		number := int32(len(d.search))
		d.nodes[n].number = number
		d.search = append(d.search, searchNode{node: n, ancestor: parent, semi: number, best: number, idom: parent})
		d.stack = append(d.stack, searchFrame{n, int32(len(g.Succs(n)))})
	}
	visit(0, 0)
	for len(d.stack) > 0 {
		top := &d.stack[len(d.stack)-1]
		if top.left == 0 {
			d.Order = append(d.Order, top.node)
			d.stack = d.stack[:len(d.stack)-1]
			continue
		}
		top.left--
		if next := g.Succs(top.node)[top.left]; !d.Reachable(next) {
			visit(next, d.nodes[top.node].number)
		}
	}
	slices.Reverse(d.Order)
}

func (d *Dominators) semidominators(g *Graph) {
	for w := int32(len(d.search)) - 1; w > 0; w-- {
		s := &d.search[w]
		for _, pred := range g.Preds(s.node) {
			if v := d.nodes[pred].number; v != unreached {
				s.semi = min(s.semi, d.leastSemi(v, w))
			}
		}
		s.best = s.semi
	}
}

// leastSemi returns the least semidominator on the path above v among the nodes numbered after w,
// and compresses that path.
func (d *Dominators) leastSemi(v, w int32) int32 {
	if v <= w {
		return v
	}
	d.path = d.path[:0]
	for u := v; d.search[u].ancestor > w; u = d.search[u].ancestor {
		d.path = append(d.path, u)
	}
	for _, u := range slices.Backward(d.path) {
		s := &d.search[u]
		above := d.search[s.ancestor]
		s.best, s.ancestor = min(s.best, above.best), above.ancestor
	}
	return d.search[v].best
}

func (d *Dominators) numberTree() {
	for _, n := range slices.Backward(d.Order) {
		node := &d.nodes[n]
		node.size++
		if node.parent != None {
			d.nodes[node.parent].size += node.size
		}
	}
	d.Preorder = scratch.Sized(d.Preorder, len(d.Order))
	for _, n := range d.Order {
		node := &d.nodes[n]
		if node.parent != None {
			parent := &d.nodes[node.parent]
			node.enter = parent.filled
			parent.filled += node.size
		}
		node.filled = node.enter + 1
		d.Preorder[node.enter] = n
	}
}

// Reachable reports whether a path leads from the entry to n.
func (d *Dominators) Reachable(n Node) bool { return d.nodes[n].number != unreached }

// IsReducible reports whether each edge that goes back in Preorder leads to a dominator.
func (d *Dominators) IsReducible() bool {
	for _, n := range d.Order {
		for _, to := range d.graph.Succs(n) {
			if d.nodes[to].enter < d.nodes[n].enter && !d.Dominates(to, n) {
				return false
			}
		}
	}
	return true
}

// Parent returns the immediate dominator of n: None for the entry and for unreachable nodes.
func (d *Dominators) Parent(n Node) Node { return d.nodes[n].parent }

// Size returns how many nodes n dominates. They follow one another in Preorder, from n on.
func (d *Dominators) Size(n Node) int { return int(d.nodes[n].size) }

// Dominates reports whether every path from the entry to b, which must be reachable, passes a.
// A node dominates itself.
func (d *Dominators) Dominates(a, b Node) bool {
	above := &d.nodes[a]
	return uint32(d.nodes[b].enter-above.enter) < uint32(above.size)
}
