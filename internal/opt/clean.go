package opt

// Clean tidies the control-flow graph: it settles branches whose way is known, removes the blocks
// that this cuts off, bypasses empty blocks, and joins blocks that always run one after the other.
// It copies no code. It needs a swept function and leaves one.

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/ir"
)

type cleaner struct {
	f *ir.Func
	// decided says that the last run removed an edge, after which more may fold.
	decided bool
	changed bool
}

func (c *cleaner) run(f *ir.Func) {
	c.f, c.decided, c.changed = f, false, false
	order := f.Dominators().Order
	for _, b := range order {
		c.settle(b)
	}
	if c.decided {
		f.RemoveUnreachable()
		order = f.Dominators().Order
	}
	for i := len(order) - 1; i > 0; i-- { // backwards, so that an edge is moved only once
		c.bypass(order[i])
	}
	for _, b := range order {
		c.absorbSuccessors(b)
	}
	if c.changed {
		f.Sweep()
	}
}

func (c *cleaner) settle(b ir.Block) {
	if taken, ok := knownSuccessor(c.f, b); ok {
		c.keepOnly(b, taken)
	} else if in := &c.f.Insts[c.f.Terminator(b)]; in.Op == ir.OpBranch {
		c.settleBranch(b, in)
	}
}

func (c *cleaner) settleBranch(b ir.Block, in *ir.Inst) {
	f := c.f
	if cond := &f.Insts[in.Args[0]]; cond.Op == ir.OpXor && f.IsConst(cond.Args[1], 1) {
		in.Args[0], c.changed = cond.Args[0], true
		f.SwapSuccs(b, 0, 1)
	}
	switch succs := f.Blocks[b].Succs; {
	case f.IsConst(in.Args[0], 0) || c.isDeadEnd(succs[0].Block):
		c.keepOnly(b, 1)
	case f.Op(in.Args[0]).Is(ir.Leaf) && f.Op(in.Args[0]) != ir.OpParam,
		c.isDeadEnd(succs[1].Block), areAlike(f, succs[0], succs[1]):
		c.keepOnly(b, 0)
	}
}

// knownSuccessor returns which way a block goes that tests a constant, or whose switch has no cases.
func knownSuccessor(f *ir.Func, b ir.Block) (taken int, ok bool) {
	v := f.Terminator(b)
	switch in := &f.Insts[v]; in.Op {
	case ir.OpBranch:
		bits, isConst := f.ConstBits(in.Args[0])
		return int(1 - bits), isConst
	case ir.OpSwitch:
		if args := f.Args(v); f.Op(args[0]) == ir.OpConst || len(args) == 1 {
			return slices.Index(args[1:], args[0]) + 1, true
		}
	}
	return 0, false
}

// isDeadEnd reports whether a block does nothing but say that it is never reached.
func (c *cleaner) isDeadEnd(b ir.Block) bool {
	return c.f.Op(c.f.Blocks[b].Insts[0]) == ir.OpUnreachable
}

// areAlike reports whether two edges lead to one block and bring its phis the same values.
func areAlike(f *ir.Func, first, second ir.Edge) bool {
	if first.Block != second.Block {
		return false
	}
	for _, phi := range f.Phis(first.Block) {
		if args := f.Args(phi); args[first.Index] != args[second.Index] {
			return false
		}
	}
	return true
}

func (c *cleaner) keepOnly(b ir.Block, i int) {
	keepOnly(c.f, b, i)
	c.decided, c.changed = true, true
}

// bypass removes a block that only jumps, unless it carries values to phis or a loop's hint.
func (c *cleaner) bypass(b ir.Block) {
	f, data := c.f, &c.f.Blocks[b]
	if first := &f.Insts[data.Insts[0]]; first.Op != ir.OpJump || first.Imm != 0 {
		return
	}
	target := data.Succs[0].Block
	if target == b || f.Op(f.Blocks[target].Insts[0]) == ir.OpPhi {
		return
	}
	for len(data.Preds) > 0 {
		pred := data.Preds[len(data.Preds)-1]
		f.Redirect(pred.Block, int(pred.Index), target)
	}
	f.RemoveBlock(b)
}

func (c *cleaner) absorbSuccessors(b ir.Block) {
	f, data := c.f, &c.f.Blocks[b]
	for len(data.Succs) == 1 {
		next := data.Succs[0].Block
		if len(f.Blocks[next].Preds) != 1 {
			return
		}
		for _, phi := range f.Phis(next) {
			f.Replace(phi, f.Args(phi)[0])
			c.changed = true
		}
		data.Insts = data.Insts[:len(data.Insts)-1]
		for _, v := range f.Blocks[next].Insts {
			f.Append(b, v)
		}
		takeOver(f, b, next)
	}
}
