package structure

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/cfg"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// makeReducible gives cycles with several entries a header that dispatches to them, and reports
// whether it found any. Cycles within those may need another call.
func makeReducible(f *ir.Func) (changed bool) {
	dominators, loops := f.Dominators(), f.Loops()
	var found []ir.Block
	for _, b := range dominators.Order {
		for _, e := range f.Blocks[b].Succs {
			if loops.Position(e.Block) <= loops.Position(b) && !dominators.Dominates(e.Block, b) {
				found = append(found, e.Block)
			}
		}
	}
	if found == nil {
		return false
	}
	r := cycleFinder{f: f, dominators: dominators, marks: make([]int32, len(f.Blocks)), isTaken: make([]bool, len(f.Blocks))}
	var cycles [][]ir.Block
	for _, b := range found {
		if entries := r.entries(b); len(entries) > 1 {
			cycles = append(cycles, entries)
		}
	}
	for _, entries := range cycles {
		dispatch(f, dominators, entries, ir.Block(len(r.marks)))
	}
	return len(cycles) > 0
}

type cycleFinder struct {
	f          *ir.Func
	dominators *cfg.Dominators
	marks      []int32
	mark       int32
	isTaken    []bool // by a cycle that this round mends
}

// entries returns the blocks that share a cycle and an immediate dominator with start. It returns
// none if that cycle touches one that it has returned before.
func (r *cycleFinder) entries(start ir.Block) (entries []ir.Block) {
	if r.isTaken[start] {
		return nil
	}
	parent := r.dominators.Parent(start)
	r.flood(start, func(b *ir.BlockData) []ir.Edge { return b.Succs }, func(b ir.Block) bool {
		return b != parent && r.dominators.Dominates(parent, b)
	})
	reached := r.mark
	cycle := r.flood(start, func(b *ir.BlockData) []ir.Edge { return b.Preds }, func(b ir.Block) bool { return r.marks[b] == reached })
	if slices.ContainsFunc(cycle, func(b ir.Block) bool { return r.isTaken[b] }) {
		return nil
	}
	for _, b := range cycle {
		if r.isTaken[b] = true; r.dominators.Parent(b) == parent {
			entries = append(entries, b)
		}
	}
	return entries
}

func (r *cycleFinder) flood(start ir.Block, edges func(*ir.BlockData) []ir.Edge, admits func(ir.Block) bool) []ir.Block {
	r.mark++
	r.marks[start] = r.mark
	reached := []ir.Block{start}
	for i := 0; i < len(reached); i++ {
		for _, e := range edges(&r.f.Blocks[reached[i]]) {
			if r.marks[e.Block] != r.mark && admits(e.Block) {
				r.marks[e.Block], reached = r.mark, append(reached, e.Block)
			}
		}
	}
	return reached
}

// dispatch leads every edge into the entries, but those that close their own loops, through a new
// block, with a phi that says where it was going. The dominators know the blocks before firstNew.
func dispatch(f *ir.Func, dominators *cfg.Dominators, entries []ir.Block, firstNew ir.Block) {
	b := ir.Builder{F: f, Block: f.NewBlock(), Pos: f.Insts[f.Terminator(entries[0])].Pos}
	selector, merged := b.Phi(ir.I32), make([]destination, len(entries))
	var withPhis []int
	for i, entry := range entries {
		merged[i].block = entry
		for _, phi := range f.Phis(entry) {
			merged[i].args = append(merged[i].args, b.Phi(f.Type(phi)))
		}
		if merged[i].args != nil {
			withPhis = append(withPhis, i)
		}
	}
	cases := []ir.Value{selector}
	for i, entry := range entries {
		for j := len(f.Blocks[entry].Preds) - 1; j >= 0; j-- {
			pred := f.Blocks[entry].Preds[j]
			if pred.Block < firstNew && dominators.Dominates(entry, pred.Block) {
				continue
			}
			given := destinationOf(f, ir.Edge{Block: entry, Index: int32(j)})
			f.Redirect(pred.Block, int(pred.Index), b.Block)
			f.AppendArg(selector, f.Int(ir.I32, int64(i)))
			for _, other := range withPhis {
				for k, phi := range merged[other].args {
					if other == i {
						f.AppendArg(phi, given.args[k])
					} else {
						f.AppendArg(phi, f.Undef(f.Type(phi)))
					}
				}
			}
		}
		if i > 0 {
			cases = append(cases, f.Int(ir.I32, int64(i)))
		}
	}
	b.EmitList(ir.Inst{Op: ir.OpSwitch}, cases...)
	for _, to := range merged {
		f.AddEdge(b.Block, to.block)
		to.feed(f)
	}
}
