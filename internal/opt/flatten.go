package opt

// Flatten turns a branch around a few pure instructions into selects (if-conversion). It needs a
// swept function, and leaves one if it reports a change.

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/ir"
)

// maxFlattened bounds the instructions and selects that take the place of a branch.
const maxFlattened = 6

func flattenBranches(f *ir.Func) (changed bool) {
	for _, b := range slices.Backward(f.Dominators().Order) {
		if len(f.Blocks[b].Insts) > 0 && f.Op(f.Terminator(b)) == ir.OpBranch {
			changed = flatten(f, b) || changed
		}
	}
	if changed {
		f.Sweep()
	}
	return changed
}

// An arm is one way from a branch to a join: an edge, or a block of pure instructions.
type arm struct {
	insts []ir.Value
	block ir.Block // the entry if there is none
	into  ir.Edge
}

func armOf(f *ir.Func, edge ir.Edge) arm {
	data := &f.Blocks[edge.Block]
	insts := data.Insts[:len(data.Insts)-1]
	isCostly := func(v ir.Value) bool {
		op := f.Op(v)
		return !op.Is(ir.Foldable) || ir.OpUDiv <= op && op <= ir.OpSRem || op == ir.OpFDiv || op == ir.OpFRem || op == ir.OpSqrt
	}
	end := &f.Insts[f.Terminator(edge.Block)]
	if len(data.Preds) != 1 || end.Op != ir.OpJump || end.Imm != 0 || len(insts) > maxFlattened || slices.ContainsFunc(insts, isCostly) {
		return arm{into: edge}
	}
	return arm{insts, edge.Block, data.Succs[0]}
}

func flatten(f *ir.Func, block ir.Block) bool {
	branch := f.Terminator(block)
	yes, no := armOf(f, f.Blocks[block].Succs[0]), armOf(f, f.Blocks[block].Succs[1])
	if yes.into.Block != no.into.Block {
		return false
	}
	phis, cost := f.Phis(yes.into.Block), len(yes.insts)+len(no.insts)
	for _, phi := range phis {
		if args := f.Args(phi); args[yes.into.Index] != args[no.into.Index] {
			if cost++; cost > maxFlattened {
				return false
			}
		}
	}
	if cost > maxFlattened {
		return false
	}
	beforeTerminator(f, block, func(b *ir.Builder) {
		for _, a := range [...]arm{yes, no} {
			for _, v := range a.insts {
				f.Append(block, v)
			}
			if a.block != ir.Entry {
				f.Blocks[a.block].Insts = f.Blocks[a.block].Insts[len(a.insts):]
			}
		}
		for _, phi := range phis {
			chosen := b.Select(f.Insts[branch].Args[0], f.Args(phi)[yes.into.Index], f.Args(phi)[no.into.Index])
			f.Args(phi)[yes.into.Index] = chosen
		}
	})
	f.RemoveEdge(block, 1)
	if no.block != ir.Entry {
		f.RemoveBlock(no.block)
	}
	f.Insts[branch].Op, f.Insts[branch].Args = ir.OpJump, [3]ir.Value{}
	if yes.block != ir.Entry {
		f.Blocks[block].Succs = nil
		f.MoveSuccs(yes.block, block)
		f.Blocks[yes.block] = ir.BlockData{}
	}
	return true
}
