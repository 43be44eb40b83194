package isel

// Selection finds some instructions by adding to the number of another.

import (
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
)

func checkWidened(t *testing.T, narrow, wide isa.Op) {
	t.Helper()
	if want := strings.Replace(narrow.String(), "32", "64", 1); wide.String() != want {
		t.Errorf("the wide form of %s is %s, not %s", narrow, wide, want)
	}
}

func TestWideFormsFollowNarrowOnes(t *testing.T) {
	for _, op := range []isa.Op{
		wordOps[ir.OpAnd].scalar, wordOps[ir.OpOr].scalar, wordOps[ir.OpXor].scalar, isa.SCselectB32,
		isa.DSLoad2addrB32, isa.DSStore2addrB32, isa.VDivScaleF32, isa.VDivFmasF32, isa.VDivFixupF32,
	} {
		checkWidened(t, op, op+1)
	}
}

func TestMaskOperationsSuitTheWave(t *testing.T) {
	ops := []isa.Op{isa.SMovB32, isa.SAndSaveexecB32, isa.SAndNot0SaveexecB32}
	for _, op := range []ir.Op{ir.OpAnd, ir.OpOr, ir.OpXor} {
		ops = append(ops, maskOps[op].plain, maskOps[op].secondInverted)
	}
	for _, op := range ops {
		checkWidened(t, op, mir.ForMasks(chip.Target{Wave: 64}, op))
		if got := mir.ForMasks(chip.Target{Wave: 32}, op); got != op {
			t.Errorf("%s becomes %s for 32 lanes", op, got)
		}
	}
}

func TestComparisonsLieInTheOrderOfTheirConditions(t *testing.T) {
	meanings := map[ir.Cond]isa.Cond{ir.Equal: isa.Equal, ir.Less: isa.Less, ir.Greater: isa.Greater, ir.Unordered: isa.Unordered}
	for never, last := range map[isa.Op]ir.Cond{
		isa.VCmpFI32: ir.Ordered, isa.VCmpFI64: ir.Ordered, isa.VCmpFU32: ir.Ordered, isa.VCmpFU64: ir.Ordered,
		floatComparisons[0]: ir.NumConds - 1, floatComparisons[1]: ir.NumConds - 1, floatComparisons[2]: ir.NumConds - 1,
	} {
		for cond := range last {
			var want isa.Cond
			for outcome, meaning := range meanings {
				if cond&outcome != 0 {
					want |= meaning
				}
			}
			op := never + outcomes(cond)
			if row, first := op.Row(), never.Row(); row.Cond != want || row.Type != first.Type || row.Family != first.Family {
				t.Errorf("%s with the condition %s is %s", never, cond, op)
			}
		}
	}
}
