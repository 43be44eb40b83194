// Package alloc gives registers to the Values of one bank at a time.
//
// It needs SSA form, and blocks in an order in which each follows its dominators. It guarantees legal
// registers within the limit that the size of a block sets, whatever the pressure, at a cost that
// grows in step with the function.
//
// What gets a register is a cell: 32 bits of a Value, with a lifetime of its own. The work is divided
// between a planner that sees the whole function and may fail, and an assigner that sees one
// instruction at a time and cannot:
//
//	scan.go      condenses the function to steps, and lets most Joins and Splits share their cells
//	cells.go     numbers the cells
//	live.go      finds when each cell is live
//	coalesce.go  gathers the tuples that copies connect into webs
//	plan.go      packs the webs into as few registers as it can, the awkward ones first
//	kept.go      uses the registers that a call keeps
//	adopt.go     takes the plan as it is, if that meets every constraint
//	assign.go    or else walks the code and follows it
//	repair.go    where it cannot, moves cells aside or spills those that are needed last
//	edges.go     reconciles the two ends of each edge
//	moves.go     puts parallel copies in sequence
//	check.go     proves the result right, if asked
//	write.go     rewrites the function, with copies.go and frame.go for the new instructions
package alloc

import (
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
)

// An Allocator holds one worker's storage. The zero value is ready to use.
type Allocator struct {
	// Check runs the symbolic checker on every allocation. It panics on a fault.
	Check bool
	// Tiny allows hardly more registers than one instruction needs, which forces the rare paths.
	Tiny bool

	f    *mir.Func
	bank mir.Bank
	// limit bounds the registers that the allocator picks, and allowed holds those below it that are
	// not reserved.
	limit   location
	allowed regSet

	program
	liveness
	planner
	assigner
	sequencer
	writer
}

// Vectors allocates the vector registers, on the logical graph.
func (a *Allocator) Vectors(f *mir.Func) { a.run(f, mir.Vector) }

// Scalars allocates the scalar registers, on the linear graph. It comes after Vectors.
func (a *Allocator) Scalars(f *mir.Func) { a.run(f, mir.Scalar) }

func (a *Allocator) run(f *mir.Func, bank mir.Bank) {
	a.allocate(f, bank)
	if a.Check {
		if err := a.check(); err != nil {
			panic("register allocation: " + err.Error())
		}
	}
	a.write()
}

// allocate makes every decision, and leaves the instructions as they are.
func (a *Allocator) allocate(f *mir.Func, bank mir.Bank) {
	a.f, a.bank = f, bank
	a.scan()
	a.setLimit()
	a.findLiveness()
	a.plan()
	if a.startAssigning(); !a.adoptPlan() {
		a.assign()
	}
	a.resolveEdges()
}

const (
	// The vector registers that are held back: one to carry a value between two slots, and two whose
	// lanes take spilled scalars.
	spareVGPRs = 3
	// The scalar registers that are held back; see temporaries.
	spareSGPRs = 6

	tinyLimit = 6
)

func (a *Allocator) setLimit() {
	var limit int
	switch {
	case a.bank == mir.Vector:
		limit = a.vectorLimit() - spareVGPRs
	case a.f.Target.Has(chip.Flat):
		limit = a.f.Target.SGPRs - spareSGPRs
	default:
		limit = int(mir.ScratchResource) - spareSGPRs
	}
	if a.Tiny {
		limit = min(limit, max(tinyLimit, a.widestStep()))
	}
	a.limit = location(limit)
	a.allowed = below(int(a.limit)).without(a.reserved())
}

// vectorLimit returns how many VGPRs the function can have.
func (a *Allocator) vectorLimit() int {
	return mir.VGPRBudget(a.f.Target, a.f.LeastWaves())
}

func (a *Allocator) reserved() (set regSet) {
	if a.bank == mir.Vector {
		return set
	}
	if !a.f.IsKernel() || a.f.HasCalls {
		set.add(location(mir.StackPointer), 1)
	}
	if !a.f.Target.Has(chip.Flat) {
		set.add(location(mir.ScratchResource), mir.ResourceSize)
	}
	return set
}

// widestStep returns a number of registers that is enough for any one instruction.
func (a *Allocator) widestStep() (widest int) {
	for s := range a.numSteps() {
		if a.steps[s].kind == entering {
			continue
		}
		fixed, others := 0, 0
		for _, r := range a.refsOf(s) {
			if r.is(pinned) && r.at < vcc {
				fixed = max(fixed, int(r.at)+int(r.size))
			} else {
				others += int(r.size) + 2*(a.alignment(int(r.size))-1)
			}
		}
		if a.steps[s].kind == assembly {
			others += len(a.clobbersOf(s)) * maxAlignment
		}
		widest = max(widest, fixed+others+1)
	}
	return widest
}

const maxAlignment = 4

// alignment returns what the first register of a tuple must be a multiple of.
func (a *Allocator) alignment(size int) int {
	switch {
	case size == 1:
		return 1
	case a.bank == mir.Scalar && size > 2:
		return maxAlignment
	case a.bank == mir.Scalar || a.f.Target.Has(chip.AlignedTuples):
		return 2
	default:
		return 1
	}
}

func (a *Allocator) isAligned(at location, size int) bool { return int(at)&(a.alignment(size)-1) == 0 }
