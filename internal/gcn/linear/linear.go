// Package linear turns the graph that one lane follows into the graph that the wave follows.
//
// Lanes that part wait where structure.Plan says. If every lane that passed some earlier block comes
// to such a place, EXEC is simply saved there and restored. Otherwise the lanes that wait are gathered
// in a mask, and if that turns out empty the wave skips to the next place where some may be waiting.
package linear

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/cfg"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/scratch"
	"github.com/heddle-gpu/heddle/internal/structure"
)

// A Linearizer holds one worker's storage.
type Linearizer struct {
	f          *mir.Func
	order      []mir.Block
	graph      cfg.Graph
	dominators cfg.Dominators
	loops      cfg.Loops
	plan       structure.Plan
	blocks     []block     // of the lane's graph
	detours    []mir.Block // by the block that forks to each
	stack      []edge
	gathering
}

type edge struct{ from, to mir.Block }

type block struct {
	position int
	// before and after are the nearest places where lanes may wait, at its start and at its end.
	before, after mir.Block
	waits         [2]bool // for each successor

	// These are for a block where lanes wait.
	anchor  mir.Block // all of them have passed it, in this turn of any loop that holds both
	gathers bool      // they need a mask
	gate    mir.Block // where the wave enters it

	saves bool
	saved mir.Operand // EXEC at its end
}

// Run linearizes a function whose vector registers are allocated.
func (l *Linearizer) Run(f *mir.Func) {
	l.f, l.order = f, f.Order(l.order[:0])
	if !slices.ContainsFunc(l.order, func(b mir.Block) bool { return f.Terminator(b).Kind == mir.Fork }) {
		return
	}
	l.removeDetours()
	l.analyse()
	for changed := true; changed; changed = l.plan.Rewind() {
		for _, b := range l.order {
			l.planBlock(b)
		}
	}
	l.chooseEntries()
	l.arrivals.Reset()
	for _, b := range l.order {
		l.rewrite(b)
	}
	l.gatherAll()
}

// analyse finds the loops. A block that allocation has put on an exit runs in the middle of its
// loop, so every block between a header and its latch gets an edge back.
func (l *Linearizer) analyse() {
	f := l.f
	l.blocks, l.stack = scratch.Filled(l.blocks, len(f.Blocks), block{anchor: cfg.None}), l.stack[:0]
	for i, b := range l.order {
		l.blocks[b] = block{position: i, gate: b, anchor: cfg.None}
	}
	for _, b := range slices.Backward(l.order) {
		for _, to := range f.Blocks[b].Succs {
			if l.blocks[to].position <= l.blocks[b].position {
				l.stack = append(l.stack, edge{b, to})
			}
		}
		if n := len(l.stack) - 1; n >= 0 {
			if l.blocks[b].anchor = l.stack[n].to; l.stack[n].to == b {
				l.stack = l.stack[:n]
			}
		}
	}
	l.graph.Reset(len(f.Blocks))
	for b := range f.Blocks {
		l.graph.AddNode()
		for _, to := range f.Blocks[b].Succs {
			l.graph.AddEdge(to)
		}
		if header := l.blocks[b].anchor; header != cfg.None {
			l.graph.AddEdge(header)
		}
	}
	l.graph.Finish()
	l.dominators.Compute(&l.graph)
	l.loops.Compute(&l.graph, &l.dominators)
	l.plan.Reset(l.order, &l.loops)
}

func (l *Linearizer) isEscape(b mir.Block) bool { return l.f.Blocks[b].IsEscape }

// parts reports whether a block can send its lanes different ways, all of which go on.
func (l *Linearizer) parts(b mir.Block) bool {
	return l.f.Terminator(b).Kind == mir.Fork && !slices.ContainsFunc(l.f.Blocks[b].Succs, l.isEscape)
}

func (l *Linearizer) planBlock(b mir.Block) {
	info, parts := &l.blocks[b], l.parts(b)
	l.plan.Enter(b, l.isEscape(b))
	info.before = l.plan.Next()
	for i, to := range l.f.Blocks[b].Succs {
		switch {
		case l.isEscape(to):
		case !parts:
			info.waits[i] = l.plan.Follow(b, to)
		case !l.plan.Leads(b, to, len(l.f.Blocks[to].Preds)):
			info.waits[i] = true
			l.plan.Defer(b, to)
		}
	}
	info.after = l.plan.Next()
}

// chooseEntries decides how EXEC is set where lanes wait. It can be restored unless, since the
// anchor, some lanes have gone to wait further on.
func (l *Linearizer) chooseEntries() {
	f := l.f
	l.stack = l.stack[:0]
	for i, b := range l.order {
		for len(l.stack) > 0 && l.blocks[l.stack[len(l.stack)-1].to].position <= i {
			l.stack = l.stack[:len(l.stack)-1]
		}
		info := &l.blocks[b]
		if info.anchor = cfg.None; l.plan.IsAwaited(b) {
			f.Blocks[b].Preds = f.Blocks[b].Preds[:0]
			if f.Terminator(b).Kind != mir.Exit {
				l.chooseEntry(b, l.order[i-1])
			}
		}
		for j, to := range f.Blocks[b].Succs {
			if info.waits[j] {
				l.stack = append(l.stack, edge{b, to})
			}
		}
	}
}

func (l *Linearizer) chooseEntry(b, previous mir.Block) {
	info := &l.blocks[b]
	info.anchor = l.dominators.Parent(b)
	if header := structure.LeftLoop(&l.loops, info.anchor, b); header != cfg.None {
		info.anchor = l.dominators.Parent(header)
	}
	anchor := &l.blocks[info.anchor]
	info.gathers = len(l.stack) > 0 && l.blocks[l.stack[len(l.stack)-1].from].position >= anchor.position
	anchor.saves = anchor.saves || !info.gathers
	if info.gathers && info.before != cfg.None && !l.isWorthRunningEmpty(b) {
		info.gate = l.f.NewBlock(previous)
	}
}
