package linear

// A check that fails leads, through a block that prepares the arguments, to a handler that all checks share.
// If lanes waited at each such block, every check would cost a mask, and every wave would go through them all.
// So the block is a detour: the wave takes it at once, and only if some lane needs it. To the plan it is an edge.

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/cfg"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// removeDetours takes them out of the graph and of the order.
func (l *Linearizer) removeDetours() {
	f := l.f
	l.detours = scratch.Filled(l.detours, len(f.Blocks), cfg.None)
	for _, b := range l.order {
		for next := f.Blocks[b].Next; next != cfg.None && l.isDetour(next); next = f.Blocks[b].Next {
			detour := &f.Blocks[next]
			fork, handler := &f.Blocks[detour.Preds[0]], &f.Blocks[detour.Succs[0]]
			fork.Succs[slices.Index(fork.Succs, next)] = detour.Succs[0]
			handler.Preds[slices.Index(handler.Preds, next)] = detour.Preds[0]
			l.detours[detour.Preds[0]], f.Blocks[b].Next = next, detour.Next
			detour.Preds, detour.Succs, detour.Next = detour.Preds[:0], detour.Succs[:0], cfg.None
		}
	}
	l.order = f.Order(l.order[:0])
}

func (l *Linearizer) isDetour(b mir.Block) bool {
	f, data := l.f, &l.f.Blocks[b]
	if !data.IsRare || len(data.Preds) != 1 || f.Terminator(b).Kind != mir.Jump || !l.parts(data.Preds[0]) {
		return false
	}
	fork, handler := &f.Blocks[data.Preds[0]], data.Succs[0]
	if fork.IsRare || fork.Next == b || !slices.Contains(fork.Succs, fork.Next) || len(f.Blocks[fork.Next].Preds) > 1 {
		return false
	}
	hasPhis := func(b mir.Block) bool { return f.Insts[f.Blocks[b].Insts[0]].Kind == mir.Phi }
	return len(f.Blocks[handler].Preds) > 1 && !hasPhis(handler) && !hasPhis(fork.Next)
}

// rewriteDetour puts the detour of a Fork back, between it and the block that the other lanes go on to.
func (l *Linearizer) rewriteDetour(b mir.Block, succs []mir.Block) {
	f, info, detour := l.f, &l.blocks[b], l.detours[b]
	passed := f.Blocks[b].Next
	f.Blocks[b].Next, f.Blocks[detour].Next = detour, passed
	edge := 1 - slices.Index(succs, passed)
	if info.saves {
		info.saved = l.compute(b, isa.SMovB32, l.exec())
	}
	failing := l.branchIfAny(b, edge, 0)
	f.AddEdge(b, detour)
	l.link(b, passed)

	l.setExec(detour, failing)
	others := f.NewValue(mir.Scalar, int(f.Target.MaskSize()))
	l.operation(isa.SAndNot1B32, others, l.exec(), failing)
	l.place(detour, 0)
	if handler := succs[edge]; l.blocks[handler].gathers {
		l.arrivals.Add(handler, arrival{source: b, block: detour, lanes: failing})
	}
	l.operation(isa.SMovB32, l.exec(), others)
	l.placeLast(detour)
	l.end(detour, mir.Branch, isa.SCbranchExecnz)
	f.AddEdge(detour, passed)
	l.link(detour, info.after)
}
