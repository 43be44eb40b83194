package emit

// This file solves the forward dataflow problems of waits and hazards. In both, a state lists dangers
// that may be open, and a pass rewrites a block so that it is safe from the state at its start.
//
// Blocks are swept in order, and one is rewritten afresh whenever its starting state has grown, so the
// last version of each is right and code without loops is visited once. Loops nested so deeply that a
// few sweeps do not settle them get a last one in which no danger is left open on a branch back. That
// keeps the cost linear.

import (
	"math"
	"slices"

	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// A danger can be joined with another about the same thing, which gives the more pressing of the two.
type danger[T any] interface {
	comparable
	join(other T) (joined T, ok bool)
}

// A state holds what may be so at a point in the code.
type state[T any] struct {
	dangers []T
	flags   flags
}

// flags are facts that are always safe to assume.
type flags [2]uint64

func allFlags() flags { return flags{math.MaxUint64, math.MaxUint64} }

// A flow is the storage for solving one problem.
type flow[T danger[T]] struct {
	state[T] // at the instruction in hand

	starts    []state[T] // by block, as the next two are
	stale     []bool
	rewritten [][]mir.InstID
	slab      scratch.Slab[T]
}

// solve applies rewrite to each block, starting from the flow's state. If rewrite is told to settle, it
// must leave no danger open but those that the block's branch causes.
func (fl *flow[T]) solve(e *Emitter, rewrite func(index int, settle bool)) {
	const exactSweeps = 8
	fl.slab.Reset()
	fl.starts = scratch.Zeroed(fl.starts, len(e.blocks))
	fl.stale = scratch.Filled(fl.stale, len(e.blocks), true)
	fl.rewritten = scratch.Sized(fl.rewritten, len(e.blocks))
	fl.flowInto(0)
	for sweeps := 0; sweeps <= exactSweeps && slices.Contains(fl.stale, true); sweeps++ {
		fl.sweep(e, rewrite, sweeps == exactSweeps)
	}
	for i := range e.blocks {
		e.blocks[i].insts = fl.rewritten[i]
	}
}

func (fl *flow[T]) sweep(e *Emitter, rewrite func(index int, settle bool), isLast bool) {
	for i := range e.blocks {
		b := &e.blocks[i]
		if !fl.stale[i] && !isLast {
			continue
		}
		fl.stale[i] = false
		fl.dangers, fl.flags = append(fl.dangers[:0], fl.starts[i].dangers...), fl.starts[i].flags
		if isLast && b.isLoop {
			fl.flags = allFlags()
		}
		rewrite(i, isLast && b.target != nowhere && int(b.target) <= i)
		fl.rewritten[i] = e.take()
		if b.target != nowhere {
			fl.flowInto(int(b.target))
		}
		if b.falls {
			fl.flowInto(i + 1)
		}
	}
}

// flowInto joins the state in hand into that at the start of a block.
func (fl *flow[T]) flowInto(index int) {
	start, grew := &fl.starts[index], false
	for i, word := range fl.flags {
		grew = grew || word&^start.flags[i] != 0
		start.flags[i] |= word
	}
	known := len(start.dangers)
dangers:
	for _, d := range fl.dangers {
		for i, old := range start.dangers[:known] {
			if joined, ok := old.join(d); ok {
				start.dangers[i], grew = joined, grew || joined != old
				continue dangers
			}
		}
		start.dangers, grew = fl.slab.Append(start.dangers, d), true
	}
	fl.stale[index] = fl.stale[index] || grew
}
