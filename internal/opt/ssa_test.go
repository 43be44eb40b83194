package opt

import (
	"testing"

	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ir/irtest"
)

// TestSSARepair takes atomic operations for the definitions of one variable, and the
// operands of returns for its uses. It goes through the blocks backward, unreachable ones too.
func TestSSARepair(t *testing.T) {
	var s ssaBuilder
	irtest.Golden(t, "testdata/ssa/*.ir", func(f *ir.Func) {
		s.reset(f)
		x := s.newVariable(ir.I32)
		for b := ir.Block(len(f.Blocks)) - 1; b >= 0; b-- {
			for _, v := range f.Blocks[b].Insts {
				switch f.Op(v) {
				case ir.OpAtomic:
					s.define(x, b, v)
				case ir.OpReturn:
					value := s.use(x, b)
					f.Args(v)[0] = value
				}
			}
		}
		s.finish()
		f.Sweep()
	})
}
