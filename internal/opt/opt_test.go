package opt

import (
	"flag"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ir/irtest"
	"github.com/heddle-gpu/heddle/internal/legal"
)

var effort = flag.Int("effort", 1, "multiplies the number of random programs")

// permissive returns an optimizer for a target that has every instruction, and short shared pointers.
func permissive() *Optimizer {
	table, all := &legal.Table{}, ir.Types()
	for op := range ir.Op(ir.NumOps) {
		table.Set(legal.Legal, all, op)
		if ir.OpZExt <= op && op <= ir.OpBitcast {
			table.SetConversions(legal.Legal, all, all, op)
		}
	}
	for op := range table.Atomics {
		for _, t := range all {
			table.Atomics[op][t] = legal.Legal
		}
	}
	table.TupleBytes, table.TupleElements = 16, 4
	home := func(f *ir.Func, root ir.Value) ir.Type {
		if t := f.Type(root); t.Space() == ir.Shared {
			return ir.Pointer(ir.Shared, 32)
		}
		return f.Type(root)
	}
	return &Optimizer{Target: &Target{Legal: table, Prepare: func(*ir.Func) {}, Home: home, IndexedElements: 8, IsLockstep: true}}
}

func (o *Optimizer) runAll(f *ir.Func) {
	for _, pass := range Passes {
		pass.Run(o, f)
	}
}

// forUnoptimized returns an optimizer that has found its function unoptimized.
func forUnoptimized() *Optimizer {
	o := permissive()
	o.isUnoptimized, o.simplifier.knowsIdioms = true, true
	return o
}

func alone(pass Pass) func(*ir.Func) {
	o := forUnoptimized()
	return func(f *ir.Func) {
		f.RemoveUnreachable()
		f.Sweep()
		pass.Run(o, f)
	}
}

func TestEachPassKeepsResults(t *testing.T) {
	for _, pass := range Passes {
		t.Run(pass.Name, func(t *testing.T) { irtest.CheckPass(t, 12**effort, irtest.Options{}, alone(pass)) })
	}
	t.Run("all", func(t *testing.T) { irtest.CheckPass(t, 40**effort, irtest.Options{}, permissive().runAll) })
	t.Run("all, as LLVM IR", func(t *testing.T) {
		o := permissive()
		irtest.CheckPass(t, 40**effort, irtest.Options{}, func(f *ir.Func) {
			f.Module.Optimized = true
			o.runAll(f)
		})
	})
}

func TestPassesGolden(t *testing.T) {
	for _, pass := range Passes {
		switch pass.Name {
		case "gather", "prepare", "legalize", "simplify expansions": // tested elsewhere
		default:
			t.Run(pass.Name, func(t *testing.T) {
				irtest.Golden(t, "testdata/"+strings.ReplaceAll(pass.Name, " ", "_")+"/*.ir", alone(pass))
			})
		}
	}
}
