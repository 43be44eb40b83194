// Package structure prepares control flow for machines whose lanes share one program counter. It
// gives a function a simple shape and an order, finds which values differ between lanes, and plans
// where lanes that part wait for each other.
package structure

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/cfg"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// A Shape is the order of a function's blocks, and the storage for finding it.
type Shape struct {
	// Order has every loop contiguous, and each block right before those it dominates, but for the
	// ones outside its loop. Only the edge that closes a loop leads backward.
	Order []ir.Block
	// Failing is the index in Order from which all blocks lead only to faults.
	Failing int

	f        *ir.Func
	loops    *cfg.Loops
	children scratch.Lists[ir.Block, ir.Block]
	stack    []ir.Block
	seen     []ir.Block
	old      []ir.Value
}

// Run shapes a swept function and leaves it swept. Afterwards it is reducible, its loops are
// normalized with their latches in no inner loop, it has neither switches nor checks, and at most one
// edge joins two blocks.
func (s *Shape) Run(f *ir.Func) {
	s.f = f
	f.RemoveUnreachable()
	size := len(f.Insts)
	for makeReducible(f) {
		f.Sweep()
	}
	for b := range ir.Block(len(f.Blocks)) {
		if len(f.Blocks[b].Insts) > 0 {
			s.lowerBlock(b)
		}
	}
	if len(f.Insts) > size {
		f.RemoveUnreachable()
		f.Sweep()
	}
	f.NormalizeLoops()
	if s.splitEdges() {
		f.Sweep()
	}
	s.arrange()
}

func (s *Shape) lowerBlock(b ir.Block) {
	f := s.f
	if slices.ContainsFunc(f.Blocks[b].Insts, func(v ir.Value) bool { return f.Op(v) == ir.OpCheck }) {
		b = s.lowerChecks(b)
	}
	if f.Op(f.Terminator(b)) == ir.OpSwitch {
		lowerSwitch(f, b)
	}
}

// lowerChecks makes each check a branch, and returns the block that ends as this one did.
func (s *Shape) lowerChecks(block ir.Block) ir.Block {
	f := s.f
	b := ir.Builder{F: f, Block: block}
	s.old = f.Detach(block, s.old)
	for _, v := range s.old {
		if f.Op(v) != ir.OpCheck {
			f.Append(b.Block, v)
			continue
		}
		args, passed, failed := slices.Clone(f.Args(v)), f.NewBlock(), f.NewBlock()
		f.MoveSuccs(b.Block, passed)
		b.Pos = f.Insts[v].Pos
		b.Branch(args[0], passed, failed)
		if b.Block = failed; len(args) == 1 {
			b.Emit(ir.Inst{Op: ir.OpTrap})
		} else {
			b.EmitList(ir.Inst{Op: ir.OpCall, Imm: uint64(len(f.Signatures))}, args[1:]...)
			f.Signatures = append(f.Signatures, &f.Module.Symbols[f.Insts[args[1]].Symbol()].Func.Signature)
		}
		b.Emit(ir.Inst{Op: ir.OpUnreachable})
		f.Delete(v)
		b.Block = passed
	}
	return b.Block
}

// splitEdges parts double edges, and gives a block of its own to each branch into a shared escape, and
// to each that closes a loop from within an inner one.
func (s *Shape) splitEdges() (changed bool) {
	f := s.f
	dominators, loops := f.Dominators(), f.Loops()
	for _, b := range dominators.Order {
		succs := f.Blocks[b].Succs
		for i := 0; len(succs) == 2 && i < 2; i++ {
			to := succs[i].Block
			closesOuterLoop := dominators.Dominates(to, b) && loops.Header(b) != to
			if to == succs[1-i].Block || closesOuterLoop || len(f.Blocks[to].Preds) > 1 && isEscape(dominators, loops, to) {
				f.SplitEdge(b, i)
				changed = true
			}
		}
	}
	return changed
}

func isEscape(dominators *cfg.Dominators, loops *cfg.Loops, b ir.Block) bool {
	return b != ir.Entry && loops.IsDoomed(b) && !loops.IsDoomed(dominators.Parent(b))
}

// IsEscape reports whether a block begins a way to a fault. A wave takes it as soon as one lane does,
// and the other lanes end there.
func (s *Shape) IsEscape(b ir.Block) bool { return isEscape(s.f.Dominators(), s.loops, b) }

// arrange walks the dominator tree, with what a loop exits to hung below its header, and the escapes last.
func (s *Shape) arrange() {
	dominators := s.f.Dominators()
	s.loops, s.Order, s.seen = s.f.Loops(), s.Order[:0], s.seen[:0]
	s.children.Reset()
	for _, b := range slices.Backward(dominators.Order[1:]) { // the stack turns them round again
		if s.IsEscape(b) {
			s.seen = append(s.seen, b)
		} else if header := LeftLoop(s.loops, dominators.Parent(b), b); header != cfg.None {
			s.children.Add(header, b)
		}
	}
	for _, b := range slices.Backward(dominators.Order[1:]) {
		if parent := dominators.Parent(b); !s.IsEscape(b) && LeftLoop(s.loops, parent, b) == cfg.None {
			s.children.Add(parent, b)
		}
	}
	s.walk(ir.Entry)
	s.Failing = len(s.Order)
	for _, b := range slices.Backward(s.seen) {
		s.walk(b)
	}
}

func (s *Shape) walk(root ir.Block) {
	for s.stack = append(s.stack[:0], root); len(s.stack) > 0; {
		b := s.stack[len(s.stack)-1]
		s.Order, s.stack = append(s.Order, b), s.stack[:len(s.stack)-1]
		for child := range s.children.All(b) {
			s.stack = append(s.stack, child)
		}
	}
}

// LeftLoop returns the header of the outermost loop that holds one block and not another, or cfg.None.
func LeftLoop(loops *cfg.Loops, from, to cfg.Node) cfg.Node {
	left := cfg.None
	for header := loops.Header(from); header != cfg.None && !loops.Contains(header, to); header = loops.Outer(header) {
		left = header
	}
	return left
}
