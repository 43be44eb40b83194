package opt

// Rotation turns a loop that tests at the top into one that tests at the bottom, behind a copy of
// the test. Each turn then takes one branch, and the body dominates the exit test.
//
// It needs normalized loops, and leaves the function swept.

import "github.com/heddle-gpu/heddle/internal/ir"

func rotateLoops(f *ir.Func, d *duplicator) (changed bool) {
	const longestTest = 16
	d.reset(f)
	forest := f.Loops()
	for _, header := range forest.Order {
		l, ok := loopAt(f, forest, header)
		if !ok || len(l.body) == 1 || f.Op(f.Terminator(header)) != ir.OpBranch || f.Op(f.Terminator(l.latch(f))) != ir.OpJump {
			continue
		}
		succs := f.Blocks[header].Succs
		size, flags := measure(f, l.body[:1], longestTest)
		if l.holds(succs[0].Block) == l.holds(succs[1].Block) || size > longestTest || flags&ir.Convergent != 0 {
			continue
		}
		d.claim(l.body[:1])
		hint := &f.Insts[f.Terminator(l.latch(f))].Imm
		unroll := *hint
		*hint = 0
		d.divert(l.body[:1], l.entering(f), false)
		f.Insts[f.Terminator(header)].Imm = unroll // the test now closes the loop
	}
	return d.repair()
}
