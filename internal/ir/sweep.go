package ir

import "github.com/heddle-gpu/heddle/internal/scratch"

// Sweep settles the function after a pass: it resolves every operand, counts the uses of every
// value, and drops the instructions that no effect depends on, cycles of phis included.
func (f *Func) Sweep() {
	f.Uses = scratch.Zeroed(f.Uses, len(f.Insts))
	for b := range f.Blocks {
		for _, v := range f.Blocks[b].Insts {
			if f.Insts[v].HasEffect() {
				f.markOperands(v)
			}
		}
	}
	for b := range f.Blocks {
		data := &f.Blocks[b]
		live := data.Insts[:0]
		for _, v := range data.Insts {
			if f.Uses[v] > 0 || f.Insts[v].HasEffect() {
				live = append(live, v)
			}
		}
		data.Insts = live
	}
}

// markOperands counts the uses that root makes, and those of each value that it first brings to life.
func (f *Func) markOperands(root Value) {
	f.work = append(f.work[:0], root)
	work := f.work
	for len(work) > 0 {
		args := f.Args(work[len(work)-1])
		work = work[:len(work)-1]
		for i, arg := range args {
			arg = f.Resolve(arg)
			args[i] = arg
			if f.Uses[arg]++; f.Uses[arg] == 1 && !f.Insts[arg].HasEffect() {
				work = append(work, arg)
			}
		}
	}
	f.work = work
}

// UndominatedUse returns an instruction in a reachable block that can run before one of its
// operands is defined, or NoValue. It leaves Uses meaningless.
func (f *Func) UndominatedUse() Value {
	dominators := f.Dominators()
	f.Uses = scratch.Zeroed(f.Uses, len(f.Insts))
	seen := f.Uses
	for _, b := range dominators.Preorder {
		for _, v := range f.Blocks[b].Insts {
			op := f.Op(v)
			if op <= OpForward {
				continue
			}
			for i, arg := range f.ResolveArgs(v) {
				def := &f.Insts[arg]
				if def.Op.Is(Leaf) {
					continue
				}
				if op == OpPhi {
					if pred := f.Blocks[b].Preds[i].Block; dominators.Reachable(pred) && !dominators.Dominates(def.Block, pred) {
						return v
					}
				} else if seen[arg] == 0 || !dominators.Dominates(def.Block, b) {
					return v
				}
			}
			seen[v] = 1
		}
	}
	return NoValue
}
