package opt

// A small switch that only chooses among cheap values becomes selects. Inlining calls for this: a
// helper that picks a shift by its argument would otherwise leave five blocks at every call.
// It needs a swept function and leaves one.

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/ir"
)

func flattenSwitches(f *ir.Func) {
	var arms []arm
	changed := false
	for b := range ir.Block(len(f.Blocks)) {
		if len(f.Blocks[b].Insts) == 0 || f.Op(f.Terminator(b)) != ir.OpSwitch {
			continue
		}
		if arms = cheapArms(f, b, arms[:0]); len(arms) > 0 {
			flattenSwitch(f, b, arms)
			changed = true
		}
	}
	if changed {
		f.RemoveUnreachable()
		f.Sweep()
	}
}

// cheapArms appends the arms of a switch, but for a default that cannot happen, if they all lead to
// one place at little cost.
func cheapArms(f *ir.Func, b ir.Block, arms []arm) []arm {
	succs, cost := f.Blocks[b].Succs, 0
	if f.Op(f.Blocks[succs[0].Block].Insts[0]) == ir.OpUnreachable {
		succs = succs[1:]
	}
	for _, edge := range succs {
		a := armOf(f, edge)
		arms, cost = append(arms, a), cost+len(a.insts)+max(1, len(f.Phis(a.into.Block)))
		if cost > 2*maxFlattened || a.into.Block != arms[0].into.Block {
			return arms[:0]
		}
	}
	return arms
}

func flattenSwitch(f *ir.Func, block ir.Block, arms []arm) {
	end, join := f.Terminator(block), arms[0].into.Block
	cases, phis := slices.Clone(f.Args(end)), f.Phis(join)
	b, chosen := ir.Builder{F: f, Block: block, Pos: f.Insts[end].Pos}, make([]ir.Value, len(phis))
	f.Blocks[block].Insts = f.Blocks[block].Insts[:len(f.Blocks[block].Insts)-1]
	for i, a := range arms {
		for _, v := range a.insts {
			f.Append(block, v)
		}
		for j, phi := range phis {
			if arg := f.Args(phi)[a.into.Index]; i == 0 {
				chosen[j] = arg
			} else {
				chosen[j] = b.Select(b.Compare(ir.Equal, cases[0], cases[len(cases)-len(arms)+i]), arg, chosen[j])
			}
		}
	}
	for _, a := range arms {
		if a.block != ir.Entry {
			f.RemoveBlock(a.block)
		}
	}
	for i := len(f.Blocks[block].Succs) - 1; i >= 0; i-- {
		f.RemoveEdge(block, i)
	}
	f.Delete(end)
	b.Jump(join)
	for j, phi := range phis {
		f.AppendArg(phi, chosen[j])
	}
}
