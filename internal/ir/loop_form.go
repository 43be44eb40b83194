package ir

// NormalizeLoops gives every natural loop one edge back, and one edge in from a block that leads
// nowhere else. It needs a swept function and leaves one.
func (f *Func) NormalizeLoops() {
	forest, changed := f.Loops(), false
	for _, header := range forest.Order {
		if forest.Header(header) != header {
			continue
		}
		inside := func(b Block) bool { return int(b) < forest.Len() && forest.Contains(header, b) }
		if f.funnel(header, func(b Block) bool { return !inside(b) }) {
			changed = true
		}
		for _, pred := range f.Blocks[header].Preds {
			if !inside(pred.Block) && len(f.Blocks[pred.Block].Succs) > 1 {
				f.SplitEdge(pred.Block, int(pred.Index))
				changed = true
			}
		}
		changed = f.funnel(header, inside) || changed
	}
	if changed {
		f.Sweep()
	}
}

// funnel leads the edges into a block from the chosen predecessors through one new block, if there
// are several, and reports whether there were.
func (f *Func) funnel(target Block, chosen func(Block) bool) bool {
	count := 0
	for _, pred := range f.Blocks[target].Preds {
		if chosen(pred.Block) {
			count++
		}
	}
	if count < 2 {
		return false
	}
	b, phis := Builder{F: f, Block: f.NewBlock()}, f.Phis(target)
	for _, phi := range phis {
		b.Phi(f.Type(phi))
	}
	merged, hint := f.Blocks[b.Block].Insts, uint64(0)
	for i := len(f.Blocks[target].Preds) - 1; i >= 0; i-- {
		if pred := f.Blocks[target].Preds[i]; chosen(pred.Block) {
			for j, phi := range phis {
				f.AppendArg(merged[j], f.Args(phi)[i])
			}
			hint = max(hint, f.Insts[f.Terminator(pred.Block)].Imm)
			f.Redirect(pred.Block, int(pred.Index), b.Block)
		}
	}
	for j, phi := range phis {
		f.AppendArg(phi, merged[j])
	}
	b.Jump(target)
	f.Insts[f.Terminator(b.Block)].Imm = hint
	return true
}
