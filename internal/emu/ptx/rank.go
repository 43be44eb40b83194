package ptx

import "slices"

// Diverged lanes reconverge because the lanes that are furthest behind always run first. Where
// blocks stand in the text says little about who is behind, so they are ranked in a weak
// topological order (Bourdoncle's): strongly connected components in topological order, each with
// its head first and the rest ordered likewise. Every block then comes after those that lead to
// it, except along the edges back to a head, and the exits of a loop come after all of it.

// maxLoopNesting bounds the work of ranking. Deeper loops are ranked as they stand, which only
// makes lanes reconverge later.
const maxLoopNesting = 64

type ranker struct {
	firstID int
	nodes   []rankNode
	rank    int
}

// A rankNode is a block's state in Tarjan's algorithm.
type rankNode struct {
	successors  []*block
	open        bool // in the region being split, and not yet in a component
	number, low int  // number is 0 until the block is visited
	nextEdge    int
}

// rankBlocks ranks the blocks of a function, of which the first is its entry.
func rankBlocks(blocks []*block) {
	r := ranker{firstID: blocks[0].id, nodes: make([]rankNode, len(blocks))}
	for i, b := range blocks {
		r.nodes[i].successors = b.targets
		if b.falls && b.next != nil {
			r.nodes[i].successors = append(slices.Clip(b.targets), b.next)
		}
	}
	r.order(blocks, 0)
}

func (r *ranker) node(b *block) *rankNode { return &r.nodes[b.id-r.firstID] }

func (r *ranker) order(region []*block, depth int) {
	for _, component := range slices.Backward(r.components(region)) {
		head, rest := component[0], component[1:]
		r.rank++
		head.rank = r.rank
		if depth < maxLoopNesting {
			r.order(rest, depth+1)
		} else {
			for i := range rest {
				r.order(rest[i:i+1], 0)
			}
		}
		r.rank++
		head.repeatRank = r.rank
	}
}

// components splits a region, and returns the components in reverse topological order. Each
// starts with the block through which it was entered.
func (r *ranker) components(region []*block) [][]*block {
	for _, b := range region {
		*r.node(b) = rankNode{successors: r.node(b).successors, open: true}
	}
	var components [][]*block
	var trail, stack []*block
	visited := 0
	visit := func(b *block) {
		visited++
		r.node(b).number, r.node(b).low = visited, visited
		trail, stack = append(trail, b), append(stack, b)
	}
	for _, root := range region {
		if r.node(root).open {
			visit(root)
		}
		for len(trail) > 0 {
			b := trail[len(trail)-1]
			if next := r.advance(b); next != nil {
				visit(next)
				continue
			}
			trail = trail[:len(trail)-1]
			if r.node(b).low == r.node(b).number {
				component := r.close(stack, b)
				components, stack = append(components, component), stack[:len(stack)-len(component)]
			}
		}
	}
	return components
}

// advance returns b's next unvisited successor, taking account of the visited ones on the way.
func (r *ranker) advance(b *block) *block {
	for n := r.node(b); n.nextEdge < len(n.successors); n.nextEdge++ {
		switch successor := r.node(n.successors[n.nextEdge]); {
		case !successor.open:
		case successor.number == 0:
			return n.successors[n.nextEdge]
		default:
			n.low = min(n.low, successor.low)
		}
	}
	return nil
}

// close returns the component that runs from head to the top of the stack.
func (r *ranker) close(stack []*block, head *block) []*block {
	for i := len(stack) - 1; ; i-- {
		r.node(stack[i]).open = false
		if stack[i] == head {
			return slices.Clone(stack[i:])
		}
	}
}
