package opt

// Flatten turns a branch around a few pure instructions into selects (if-conversion), and two tests
// that fail to the same place into one. It needs a swept function and leaves one.

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/ir"
)

// maxFlattened bounds the instructions and selects that take the place of a branch.
const maxFlattened = 6

func flattenBranches(f *ir.Func) (changed bool) {
	for _, b := range slices.Backward(f.Dominators().Order) {
		if len(f.Blocks[b].Insts) > 0 && f.Op(f.Terminator(b)) == ir.OpBranch {
			changed = joinTests(f, b) || changed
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

// speculable returns the instructions of a block, if it has one predecessor, ends in the given
// opcode, and costs little enough to run when it is not needed.
func speculable(f *ir.Func, b ir.Block, end ir.Op) (insts []ir.Value, ok bool) {
	isCostly := func(v ir.Value) bool {
		op := f.Op(v)
		return !op.Is(ir.Foldable) && op != ir.OpSpecial ||
			ir.OpUDiv <= op && op <= ir.OpSRem || op == ir.OpFDiv || op == ir.OpFRem || op == ir.OpSqrt
	}
	data, terminator := &f.Blocks[b], &f.Insts[f.Terminator(b)]
	insts = data.Insts[:len(data.Insts)-1]
	return insts, len(data.Preds) == 1 && terminator.Op == end && terminator.Imm == 0 &&
		len(insts) <= maxFlattened && !slices.ContainsFunc(insts, isCostly)
}

func armOf(f *ir.Func, edge ir.Edge) arm {
	if insts, ok := speculable(f, edge.Block, ir.OpJump); ok {
		return arm{insts, edge.Block, f.Blocks[edge.Block].Succs[0]}
	}
	return arm{into: edge}
}

// joinTests merges a block's branch with that of a successor, if both can lead to one place.
func joinTests(f *ir.Func, block ir.Block) bool {
	for inner, edge := range f.Blocks[block].Succs {
		insts, ok := speculable(f, edge.Block, ir.OpBranch)
		if !ok || edge.Block == block {
			continue
		}
		shared := f.Blocks[block].Succs[1-inner]
		side := slices.IndexFunc(f.Blocks[edge.Block].Succs, func(e ir.Edge) bool { return areAlike(f, e, shared) })
		if side < 0 {
			continue
		}
		first, second := f.Terminator(block), f.Terminator(edge.Block)
		beforeTerminator(f, block, func(b *ir.Builder) {
			for _, v := range insts {
				f.Append(block, v)
			}
			// The shared place is the second successor if both tests must hold, and else the first.
			cond := f.Insts[first].Args[0]
			if inner == side {
				cond = b.Not(cond)
			}
			cond = b.Binary([...]ir.Op{ir.OpOr, ir.OpAnd}[side], cond, f.Insts[second].Args[0])
			f.Insts[first].Args[0] = cond
		})
		f.RemoveEdge(block, 1-inner)
		takeOver(f, block, edge.Block)
		return true
	}
	return false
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
		takeOver(f, block, yes.block)
	}
	return true
}
