package schedule

import (
	"slices"
	"testing"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/gcn/mirtest"
)

func TestRandomProgramsKeepTheirMeaning(t *testing.T) {
	var f mir.Func
	var s Scheduler
	const seeds = 240
	changed := 0
	for seed := range uint64(seeds) {
		target := chip.Named([]string{"tahiti", "gfx942", "gfx1100"}[seed%3]).Target()
		shape := mirtest.Shape{Statements: 100, Live: []int{8, 100}[seed%2], IsKernel: true, HasCalls: seed%5 == 0}
		mirtest.Generate(&f, target, shape, seed)
		want, _ := mirtest.Run(&f, seed)
		before := slices.Clone(f.Blocks[0].Insts)
		s.Run(&f)
		if err := f.Verify(); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if got, _ := mirtest.Run(&f, seed); got != want {
			t.Fatalf("seed %d: the meaning changed", seed)
		}
		if !slices.Equal(before, f.Blocks[0].Insts) {
			changed++
		}
	}
	if changed < seeds/4 {
		t.Errorf("only %d of %d entry blocks were reordered", changed, seeds)
	}
}
