package ir

import "github.com/heddle-gpu/heddle/internal/scratch"

// Sweep settles the function after a pass: it resolves every operand, counts the uses of every
// value, and drops the instructions that no effect depends on, cycles of phis included.
func (f *Func) Sweep() {
	f.Uses = scratch.Zeroed(f.Uses, len(f.Insts))
	if f.countUses() == 0 {
		return
	}
	uses := f.Uses
	for b := range f.Blocks {
		insts, live := f.Blocks[b].Insts, 0
		for _, v := range insts {
			count := uses[v]
			if insts[live], uses[v] = v, max(count, 0); count != passedOver {
				live++
			}
		}
		f.Blocks[b].Insts = insts[:live]
	}
}

// passedOver stands in Uses for an instruction that had no use yet when its turn came.
const passedOver = -1

// countUses goes backwards, so that it meets most values after their users. It returns how many are dead.
func (f *Func) countUses() (dead int) {
	insts, uses := f.Insts, f.Uses
	for b := len(f.Blocks) - 1; b >= 0; b-- {
		list := f.Blocks[b].Insts
		for at := len(list) - 1; at >= 0; at-- {
			v := list[at]
			if uses[v] == 0 && !insts[v].HasEffect() {
				uses[v] = passedOver
				dead++
				continue
			}
			for { // over v, and what it brings back to life
				args := f.Args(v)
				for i, arg := range args {
					if insts[arg].Op == OpForward {
						arg = f.follow(arg)
						args[i] = arg
					}
					if uses[arg] == passedOver {
						uses[arg], f.work = 0, append(f.work, arg)
						dead--
					}
					uses[arg]++
				}
				last := len(f.work) - 1
				if last < 0 {
					break
				}
				v, f.work = f.work[last], f.work[:last]
			}
		}
	}
	return dead
}
