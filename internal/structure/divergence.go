package structure

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/cfg"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// Divergence says which values can differ between the lanes that run a block together.
type Divergence struct {
	Plan
	f           *ir.Func
	shape       *Shape
	isDivergent []bool // by value, where it is defined
	isCarried   []bool // by value: it is used after a loop that lanes leave at different times
	blocks      []blockFacts
	isUniform   func(intrinsic ir.SymbolID) bool
	// hasDivergentLoop spares most functions the search for what is carried.
	hasDivergentLoop bool
}

type blockFacts struct {
	loop  ir.Block // the header of the innermost divergent loop around it, or cfg.None
	place ir.Block // itself or, for a failure, the block that it is the only way on from
	// keepsWaiting says that other lanes may be waiting for a later block while it runs.
	keepsWaiting bool
}

// Compute analyses a function that has the given shape. isUniform says which intrinsics give all
// lanes one result.
func (d *Divergence) Compute(f *ir.Func, shape *Shape, isUniform func(ir.SymbolID) bool) {
	const patience = 6 // rounds, after which all that loops carry is taken to diverge
	d.f, d.shape, d.isUniform, d.hasDivergentLoop = f, shape, isUniform, false
	d.isDivergent, d.isCarried = scratch.Zeroed(d.isDivergent, len(f.Insts)), scratch.Zeroed(d.isCarried, len(f.Insts))
	d.blocks = scratch.Filled(d.blocks, len(f.Blocks), blockFacts{loop: cfg.None})
	d.Reset(shape.Order, f.Loops())
	for i, b := range shape.Order {
		if d.blocks[b].place = b; i >= shape.Failing && len(f.Blocks[b].Preds) == 1 {
			d.blocks[b].place = d.blocks[f.Blocks[b].Preds[0].Block].place
		}
	}
	for _, v := range f.Params {
		d.isDivergent[v] = !f.Has(ir.Kernel)
	}
	for round, changed := 0, true; changed; round++ {
		for _, b := range shape.Order {
			d.visit(b, round >= patience)
		}
		changed = d.Rewind()
		changed = d.revisitLoops() || changed
	}
}

func (d *Divergence) visit(b ir.Block, givesUp bool) {
	f := d.f
	d.Enter(b, d.shape.IsEscape(b))
	d.blocks[b].keepsWaiting = d.Next() != cfg.None
	for _, v := range f.Blocks[b].Insts {
		switch in := &f.Insts[v]; {
		case d.isDivergent[v] && !d.hasDivergentLoop: // an earlier round has found all that there is
		case in.Op != ir.OpPhi:
			d.isDivergent[v] = d.diverges(v, in)
		case d.mergesDivergent(v, b), d.IsAwaited(b), givesUp && d.loops.Header(b) == b:
			d.isDivergent[v] = true
		}
	}
	succs := f.Blocks[b].Succs
	escapes := func(e ir.Edge) bool { return d.shape.IsEscape(e.Block) }
	parts := len(succs) == 2 && d.isDivergent[f.Terminator(b)] && !slices.ContainsFunc(succs, escapes)
	for _, e := range succs {
		switch {
		case d.shape.IsEscape(e.Block):
		case !parts:
			d.Follow(b, e.Block)
		case !d.Leads(b, e.Block, len(f.Blocks[e.Block].Preds)):
			d.Defer(b, e.Block)
		}
	}
}

// revisitLoops brings round to each header what its loop has shown, and reports whether that is news.
func (d *Divergence) revisitLoops() (changed bool) {
	for _, b := range d.shape.Order {
		header := d.loops.Header(b)
		if header == cfg.None {
			continue
		}
		loop := d.blocks[header].loop
		if header == b {
			if outer := d.loops.Outer(b); d.IsDivergentLoop(b) {
				loop = b
			} else if outer != cfg.None {
				loop = d.blocks[outer].loop
			}
			for _, phi := range d.f.Phis(b) {
				if d.mergesDivergent(phi, b) && !d.isDivergent[phi] {
					d.isDivergent[phi], changed = true, true
				}
			}
		}
		changed = changed || loop != d.blocks[b].loop
		d.blocks[b].loop, d.hasDivergentLoop = loop, d.hasDivergentLoop || loop != cfg.None
	}
	return changed
}

func (d *Divergence) mergesDivergent(phi ir.Value, b ir.Block) (diverges bool) {
	for i, arg := range d.f.Args(phi) {
		diverges = d.use(arg, d.f.Blocks[b].Preds[i].Block) || diverges
	}
	return diverges
}

func (d *Divergence) use(v ir.Value, b ir.Block) (diverges bool) {
	if d.HasLeftLoop(v, b) {
		d.isCarried[v] = true
		return true
	}
	return d.isDivergent[v]
}

func (d *Divergence) diverges(v ir.Value, in *ir.Inst) (diverges bool) {
	for _, arg := range d.f.Args(v) {
		diverges = d.use(arg, in.Block) || diverges
	}
	switch in.Op {
	case ir.OpSpecial:
		return ir.Special(in.Imm) <= ir.ThreadZ || ir.Special(in.Imm) == ir.Lane
	case ir.OpLoad, ir.OpLoadTuple:
		space := d.f.Type(in.Args[0]).Space()
		return diverges || space == ir.Local || space == ir.Generic
	case ir.OpAtomic, ir.OpCmpXchg, ir.OpCall, ir.OpAsm:
		return true
	case ir.OpBallot:
		return false
	case ir.OpShuffle:
		return ir.ShuffleMode(in.Imm) != ir.ShuffleIndex || d.IsDivergent(in.Args[1], in.Block)
	case ir.OpIntrinsic, ir.OpIntrinsicEffect:
		return !d.isUniform(in.Symbol())
	}
	return diverges
}

// HasLeftLoop reports whether lanes in block b may each have v from a different turn of a loop.
func (d *Divergence) HasLeftLoop(v ir.Value, b ir.Block) bool {
	return d.hasDivergentLoop && d.hasLeftLoop(v, b)
}

func (d *Divergence) hasLeftLoop(v ir.Value, b ir.Block) bool {
	loop := d.blocks[d.f.Insts[v].Block].loop
	return loop != cfg.None && !d.loops.Contains(loop, d.blocks[b].place)
}

// KeepsOthersWaiting reports whether lanes can be waiting for a later block while b runs.
func (d *Divergence) KeepsOthersWaiting(b ir.Block) bool { return d.blocks[b].keepsWaiting }

// IsCarried reports whether HasLeftLoop holds at some use of v.
func (d *Divergence) IsCarried(v ir.Value) bool { return d.isCarried[v] }

// IsDivergent reports whether v can differ between the lanes that run block b together.
func (d *Divergence) IsDivergent(v ir.Value, b ir.Block) bool {
	return d.isDivergent[v] || d.HasLeftLoop(v, b)
}
