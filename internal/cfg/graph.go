// Package cfg analyses control-flow graphs: order, dominators and loops. It knows nodes only by
// number, so it serves the IR and machine code alike. Nothing in it recurses, and every analysis
// reuses its storage.
package cfg

import "github.com/heddle-gpu/heddle/internal/scratch"

// A Node is a block's number. The entry is node 0.
type Node int32

// None stands where there is no node.
const None Node = -1

// A Graph is a directed graph in compressed rows. Describe it with Reset, then AddNode and AddEdge
// in order, then Finish.
type Graph struct {
	succStart, predStart []int32
	succs, preds         []Node
	deadEnds             []bool
}

// Reset empties the graph, and makes room for about so many nodes.
func (g *Graph) Reset(nodes int) {
	g.succStart, g.deadEnds = scratch.Emptied(g.succStart, nodes+1), scratch.Emptied(g.deadEnds, nodes+1)
	g.succs = scratch.Emptied(g.succs, 2*nodes)
}

// AddNode adds the next node.
func (g *Graph) AddNode() {
	g.succStart, g.deadEnds = append(g.succStart, int32(len(g.succs))), append(g.deadEnds, false)
}

// MarkDeadEnd says that the node added last has no edges, and is reached only when something fails.
func (g *Graph) MarkDeadEnd() { g.deadEnds[len(g.deadEnds)-1] = true }

// AddEdge adds an edge from the node added last.
func (g *Graph) AddEdge(to Node) { g.succs = append(g.succs, to) }

// Finish derives the predecessors.
func (g *Graph) Finish() {
	n := len(g.succStart)
	g.AddNode() // marks the end of the last row
	g.predStart = scratch.Zeroed(g.predStart, n+2)
	g.preds = scratch.Sized(g.preds, len(g.succs))
	// Counts sit two places up, so that filling a row leaves its end where the next one starts.
	for _, to := range g.succs {
		g.predStart[to+2]++
	}
	for i := 2; i < len(g.predStart); i++ {
		g.predStart[i] += g.predStart[i-1]
	}
	for from := range Node(n) {
		for _, to := range g.Succs(from) {
			g.preds[g.predStart[to+1]] = from
			g.predStart[to+1]++
		}
	}
}

// Len returns the number of nodes.
func (g *Graph) Len() int { return len(g.succStart) - 1 }

// Succs returns the targets of the edges that leave n.
func (g *Graph) Succs(n Node) []Node { return g.succs[g.succStart[n]:g.succStart[n+1]] }

// Preds returns the sources of the edges that enter n.
func (g *Graph) Preds(n Node) []Node { return g.preds[g.predStart[n]:g.predStart[n+1]] }
