package alloc

import (
	"testing"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/gcn/mirtest"
)

// shiftRef moves the first operand that has a role to the next place with its alignment.
func shiftRef(matches func(*ref) bool) func(*Allocator) bool {
	return func(a *Allocator) bool {
		for i := range a.refs {
			if r := &a.refs[i]; r.operand != noOperand && matches(r) {
				r.at += maxAlignment
				return true
			}
		}
		return false
	}
}

// cancelMoves turns some moves into ones that do nothing.
func cancelMoves(matches func(move) bool) func(*Allocator) bool {
	return func(a *Allocator) (planted bool) {
		for i, m := range a.moves {
			if matches(m) {
				a.moves[i], planted = move{to: m.to, from: m.to}, true
			}
		}
		return planted
	}
}

func overlapEarlyResult(a *Allocator) bool {
	for s := range a.numSteps() {
		if refs := a.refsOf(s); a.steps[s].kind == plain && len(refs) > 1 && refs[len(refs)-1].is(early) {
			refs[len(refs)-1].at = refs[0].at
			return true
		}
	}
	return false
}

func hoistEveryEdge(a *Allocator) (planted bool) {
	for p := range a.blocks {
		for i := range a.blocks[p].edges {
			e := &a.blocks[p].edges[i]
			planted = planted || !e.isEarly && e.moves != span{}
			e.isEarly = true
		}
	}
	return planted
}

func TestCheckerCatchesPlantedFaults(t *testing.T) {
	for name, plant := range map[string]func(*Allocator) bool{
		"a source in the wrong register": shiftRef(func(r *ref) bool { return r.role == 0 }),
		"a fixed operand elsewhere":      shiftRef(func(r *ref) bool { return r.is(pinned) }),
		"a result that is not tied":      shiftRef(func(r *ref) bool { return r.is(result) && r.is(tied) }),
		"an early result on its source":  overlapEarlyResult,
		"no stores":                      cancelMoves(func(m move) bool { return m.to.isSlot() }),
		"no reloads":                     cancelMoves(func(m move) bool { return m.from.isSlot() }),
		"no constants":                   cancelMoves(func(m move) bool { return m.from == outside }),
		"copies before every branch":     hoistEveryEdge,
	} {
		t.Run(name, func(t *testing.T) {
			var f mir.Func
			a, planted := Allocator{Tiny: true}, 0
			for seed := range uint64(10) {
				mirtest.Generate(&f, chip.Named("gfx942").Target(), mirtest.Shape{Statements: 150, Live: 24, HasCalls: true}, seed)
				a.allocate(&f, mir.Vector)
				if err := a.check(); err != nil {
					t.Fatalf("seed %d, before planting: %v", seed, err)
				}
				if !plant(&a) {
					continue
				}
				if planted++; a.check() == nil {
					t.Errorf("seed %d: the checker saw nothing", seed)
				}
			}
			if planted == 0 {
				t.Error("no program had a place for the fault")
			}
		})
	}
}
