package alloc

import (
	"fmt"
	"testing"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/gcn/mirtest"
)

var targets = []string{"tahiti", "gfx900", "gfx908", "gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1200"}

func TestRandomPrograms(t *testing.T) {
	for _, test := range []struct {
		name  string
		shape mirtest.Shape
		tiny  bool
		seeds uint64
	}{
		{"light", mirtest.Shape{Statements: 60, Live: 8, IsKernel: true}, false, 160},
		{"calls", mirtest.Shape{Statements: 60, Live: 16, HasCalls: true}, false, 80},
		{"crowded calls", mirtest.Shape{Statements: 60, Live: 200, HasCalls: true}, false, 16},
		{"tiny", mirtest.Shape{Statements: 60, Live: 24, IsKernel: true}, true, 80},
		{"tiny with a large frame", mirtest.Shape{Statements: 60, Live: 24, HasCalls: true, Frame: 8180}, true, 80},
		{"crowded", mirtest.Shape{Statements: 40, Live: 200, IsKernel: true, Frame: 2000}, false, 16},
		{"long", mirtest.Shape{Statements: 2000, Live: 6, IsKernel: true}, false, 4},
	} {
		t.Run(test.name, func(t *testing.T) {
			var f mir.Func
			a := Allocator{Check: true, Tiny: test.tiny}
			for seed := range test.seeds {
				mirtest.Generate(&f, chip.Named(targets[seed%uint64(len(targets))]).Target(), test.shape, seed)
				if err := allocateAndCompare(&a, &f); err != nil {
					t.Fatalf("seed %d: %v", seed, err)
				}
			}
		})
	}
}

// allocateAndCompare allocates both banks, and checks that the function does what it did.
func allocateAndCompare(a *Allocator, f *mir.Func) error {
	const paths = 3
	old := len(f.Insts)
	// Allocation drops the entry, and with it the arguments.
	entry := f.Blocks[0].Insts[0]
	var want [paths]uint64
	for stage, run := range []func(*mir.Func){func(*mir.Func) {}, a.Vectors, a.Scalars} {
		run(f)
		if stage == 2 {
			f.Blocks[0].Insts = append([]mir.InstID{entry}, f.Blocks[0].Insts...)
		}
		if err := f.Verify(); err != nil {
			return fmt.Errorf("stage %d: %w", stage, err)
		}
		for path := range want {
			got, err := mirtest.Run(f, uint64(path))
			if stage == 0 {
				want[path] = got
			}
			if err != nil || got != want[path] {
				return fmt.Errorf("stage %d changed the meaning (%w)", stage, err)
			}
		}
	}
	return checkInstructions(f, mir.InstID(old))
}

// checkInstructions checks that the registers are within the counts, and that those from first on are legal.
func checkInstructions(f *mir.Func, first mir.InstID) error {
	if limit := chip.VectorBudget(f.Target, f.LeastWaves()); f.VGPRs > limit {
		return fmt.Errorf("%d VGPRs exceed the limit of %d", f.VGPRs, limit)
	}
	for _, block := range f.Blocks {
		for _, id := range block.Insts {
			in := &f.Insts[id]
			if id >= first && in.Kind == mir.Machine {
				if err := isa.Check(f.Target, &in.Inst); err != nil {
					return fmt.Errorf("%s: %w", f.Format(in), err)
				}
			}
			for o := range f.Results(in) {
				end := o.Reg + isa.Reg(o.Size)
				if o.Value != mir.NoValue || o.Reg < isa.VCC && int(end) > f.SGPRs || o.Reg.IsVGPR() && int(end-isa.V0) > f.VGPRs ||
					o.Reg.IsAGPR() && int(end-isa.A0) > f.AGPRs {
					return fmt.Errorf("%s: the result is not among the registers counted", f.Format(in))
				}
			}
		}
	}
	return nil
}
