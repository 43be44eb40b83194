package opt

import (
	"testing"

	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ir/irtest"
)

func TestFlattenSwitches(t *testing.T) {
	run := alone(Pass{Run: func(_ *Optimizer, f *ir.Func) { flattenSwitches(f) }})
	irtest.Golden(t, "testdata/switches/*.ir", run)
	irtest.CheckPass(t, 30**effort, irtest.Options{}, run)
}
