package ir

import (
	"github.com/heddle-gpu/heddle/internal/cfg"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// A Block names a basic block of a function.
type Block = cfg.Node

// Entry is the block where a function starts. It has no predecessors.
const Entry Block = 0

// BlockData is a basic block: phis, other instructions, and one terminator. A block that has been
// removed stays behind with no instructions and no edges.
type BlockData struct {
	Insts        []Value
	Preds, Succs []Edge
}

// An Edge is one end of a control-flow edge. It names the block at the other end, and the edge's
// index in that block's opposite list. Two blocks can be joined by several edges.
type Edge struct {
	Block Block
	Index int32
}

// NewBlock adds an empty block.
func (f *Func) NewBlock() Block {
	f.Blocks = scratch.Append(f.Blocks, BlockData{})
	f.flow.invalidate()
	return Block(len(f.Blocks) - 1)
}

// Append puts the instruction v at the end of block b.
func (f *Func) Append(b Block, v Value) {
	data := &f.Blocks[b]
	if f.Insts[v].Block = b; len(data.Insts) < cap(data.Insts) {
		data.Insts = append(data.Insts, v) // which stores only the length
		return
	}
	data.Insts = f.lists.Append(data.Insts, v)
}

// Detach empties block b so that a pass can fill it again, and returns what it held in buffer.
func (f *Func) Detach(b Block, buffer []Value) []Value {
	data := &f.Blocks[b]
	buffer = append(buffer[:0], data.Insts...)
	data.Insts = data.Insts[:0]
	return buffer
}

// Terminator returns the last instruction of block b.
func (f *Func) Terminator(b Block) Value {
	insts := f.Blocks[b].Insts
	return insts[len(insts)-1]
}

// Phis returns the phis of block b. Until the next Sweep, deleted and replaced instructions may be
// among them.
func (f *Func) Phis(b Block) []Value {
	insts := f.Blocks[b].Insts
	end := 0
	for i, v := range insts {
		if op := f.Op(v); op == OpPhi {
			end = i + 1
		} else if op > OpForward {
			break
		}
	}
	return insts[:end]
}

// AddEdge makes to the next successor of from. The caller gives the phis of to their new operands.
func (f *Func) AddEdge(from, to Block) {
	source := &f.Blocks[from]
	source.Succs = f.edges.Append(source.Succs, Edge{})
	f.attach(from, len(source.Succs)-1, to)
}

func (f *Func) attach(from Block, i int, to Block) {
	target := &f.Blocks[to]
	f.Blocks[from].Succs[i] = Edge{to, int32(len(target.Preds))}
	target.Preds = f.edges.Append(target.Preds, Edge{from, int32(i)})
	f.flow.invalidate()
}

// detach takes successor edge i of from out of its target, with the phi operands for it.
func (f *Func) detach(from Block, i int) {
	e := f.Blocks[from].Succs[i]
	target := &f.Blocks[e.Block]
	last := target.Preds[len(target.Preds)-1]
	target.Preds[e.Index] = last
	f.Blocks[last.Block].Succs[last.Index].Index = e.Index
	target.Preds = target.Preds[:len(target.Preds)-1]
	for _, phi := range f.Phis(e.Block) {
		if f.Op(phi) == OpPhi {
			f.RemoveArg(phi, int(e.Index))
		}
	}
	f.flow.invalidate()
}

// RemoveEdge deletes successor edge i of from, and moves the last successor into its place. The
// caller corrects the terminator.
func (f *Func) RemoveEdge(from Block, i int) {
	source := &f.Blocks[from]
	last := len(source.Succs) - 1
	f.SwapSuccs(from, i, last)
	f.detach(from, last)
	source.Succs = source.Succs[:last]
}

// Redirect points successor edge i of from at another block. The caller gives that block's phis
// their new operands.
func (f *Func) Redirect(from Block, i int, to Block) {
	f.detach(from, i)
	f.attach(from, i, to)
}

// SwapSuccs exchanges two successors of b.
func (f *Func) SwapSuccs(b Block, i, j int) {
	succs := f.Blocks[b].Succs
	succs[i], succs[j] = succs[j], succs[i]
	f.Blocks[succs[i].Block].Preds[succs[i].Index].Index = int32(i)
	f.Blocks[succs[j].Block].Preds[succs[j].Index].Index = int32(j)
	f.flow.invalidate()
}

// MoveSuccs hands the outgoing edges of from to a block that has none. Phis need no change.
func (f *Func) MoveSuccs(from, to Block) {
	succs := f.Blocks[from].Succs
	f.Blocks[from].Succs, f.Blocks[to].Succs = nil, succs
	for _, e := range succs {
		f.Blocks[e.Block].Preds[e.Index].Block = to
	}
	f.flow.invalidate()
}

// SplitEdge puts a new block, which only jumps, on successor edge i of from. Phis need no change.
func (f *Func) SplitEdge(from Block, i int) Block {
	middle := f.NewBlock()
	e := f.Blocks[from].Succs[i]
	f.Append(middle, f.Add(Inst{Op: OpJump, Pos: f.Insts[f.Terminator(from)].Pos}))
	f.Blocks[middle].Succs = f.edges.Append(nil, e)
	f.Blocks[e.Block].Preds[e.Index] = Edge{middle, 0}
	f.attach(from, i, middle)
	return middle
}

// RemoveBlock empties a block and deletes its outgoing edges.
func (f *Func) RemoveBlock(b Block) {
	for i := len(f.Blocks[b].Succs) - 1; i >= 0; i-- {
		f.RemoveEdge(b, i)
	}
	f.Blocks[b].Insts = nil
}

// RemoveUnreachable removes the blocks that no path from the entry leads to.
func (f *Func) RemoveUnreachable() {
	dominators := f.Dominators()
	for b := range Block(len(f.Blocks)) {
		if !dominators.Reachable(b) {
			f.RemoveBlock(b)
		}
	}
	f.flow.hasDominators = true // they ignore what was removed
}

// flow caches the analyses of the control-flow graph until an edge changes.
type flow struct {
	graph                   cfg.Graph
	dominators              cfg.Dominators
	loops                   cfg.Loops
	hasDominators, hasLoops bool
}

func (c *flow) invalidate() { c.hasDominators, c.hasLoops = false, false }

// Dominators returns the dominator tree. A pass can keep using it while it changes edges, as a
// picture of the graph as it was, until it next asks for an analysis.
func (f *Func) Dominators() *cfg.Dominators {
	c := &f.flow
	if !c.hasDominators {
		c.graph.Reset(len(f.Blocks))
		for b := range f.Blocks {
			c.graph.AddNode()
			for _, e := range f.Blocks[b].Succs {
				c.graph.AddEdge(e.Block)
			}
			if data := &f.Blocks[b]; len(data.Succs) == 0 && len(data.Insts) > 0 && f.Op(f.Terminator(Block(b))) != OpReturn {
				c.graph.MarkDeadEnd()
			}
		}
		c.graph.Finish()
		c.dominators.Compute(&c.graph)
		c.hasDominators = true
	}
	return &c.dominators
}

// Loops returns the loop forest, on the same terms as Dominators.
func (f *Func) Loops() *cfg.Loops {
	c := &f.flow
	if dominators := f.Dominators(); !c.hasLoops {
		c.loops.Compute(&c.graph, dominators)
		c.hasLoops = true
	}
	return &c.loops
}
