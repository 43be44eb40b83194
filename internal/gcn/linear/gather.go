package linear

// The mask of the lanes that wait at a block is a variable, which is empty at the block's anchor and
// grows with each arrival. This file gives it SSA form.

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// An arrival is some lanes that begin to wait, at the end of a block of the wave's graph.
type arrival struct {
	source, block mir.Block // source is of the lane's graph
	lanes         mir.Operand
}

// gathered is the value of the mask for some place at the end of a block. An absent operand is empty.
type gathered struct {
	place mir.Block
	lanes mir.Operand
}

type openPhi struct {
	block mir.Block
	uses  mir.List
}

func (l *Linearizer) gather(place mir.Block) {
	f, info := l.f, &l.blocks[place]
	l.list, l.open = slices.AppendSeq(l.list[:0], l.arrivals.All(place)), l.open[:0]
	rest := l.list
	var lanes mir.Operand
	for b := info.anchor; ; b = f.Blocks[b].Next {
		if b != info.anchor {
			lanes = l.merge(place, b, rest)
		}
		if b == info.gate {
			break
		}
		// The lanes for a detour are none if the wave skips it, so the first need no phi.
		if len(rest) > 0 && (rest[0].block == b || !lanes.Present() && rest[0].source == b && rest[0].block == l.detours[b]) {
			lanes, rest = l.add(lanes, rest[0]), rest[1:]
		}
		l.masks[b] = gathered{place, lanes}
	}
	for _, phi := range l.open {
		for i, pred := range f.Blocks[phi.block].Preds {
			given := l.lanesAt(place, pred)
			if !given.Present() {
				given = l.emptyMask(pred)
			}
			f.List(phi.uses)[i] = given
		}
	}
	phis := 0
	for f.Insts[f.Blocks[info.gate].Insts[phis]].Kind == mir.Phi {
		phis++
	}
	l.operation(isa.SMovB32, l.exec(), lanes)
	l.place(info.gate, phis)
}

func (l *Linearizer) lanesAt(place, b mir.Block) mir.Operand {
	if l.masks[b].place != place {
		return mir.Operand{}
	}
	return l.masks[b].lanes
}

func (l *Linearizer) add(lanes mir.Operand, a arrival) mir.Operand {
	switch {
	case lanes.Present():
		return l.compute(a.block, isa.SOrB32, lanes, a.lanes)
	case a.lanes.Value == mir.NoValue:
		return l.compute(a.block, isa.SMovB32, a.lanes)
	}
	return a.lanes
}

func (l *Linearizer) emptyMask(b mir.Block) mir.Operand {
	f, size := l.f, int(l.f.Target.MaskSize())
	result := f.NewValue(mir.Scalar, size)
	f.Add(&mir.Inst{Kind: mir.Join, Defs: f.NewList(result), Uses: f.NewList(mir.Physical(isa.Zero, size))})
	l.placeLast(b)
	return result
}

// merge returns the mask at the start of a block, given the arrivals from there on.
func (l *Linearizer) merge(place, b mir.Block, rest []arrival) mir.Operand {
	f, preds := l.f, l.f.Blocks[b].Preds
	if len(preds) == 0 {
		return mir.Operand{}
	}
	lanes := l.lanesAt(place, preds[0])
	if int(b) < len(l.blocks) && l.loops.Header(b) == b {
		if len(rest) == 0 || !l.loops.Contains(b, rest[0].source) {
			if !lanes.Present() {
				lanes = l.lanesAt(place, preds[1])
			}
			return lanes
		}
	} else if !slices.ContainsFunc(preds, func(pred mir.Block) bool { return l.lanesAt(place, pred) != lanes }) {
		return lanes
	}
	result, uses := f.NewValue(mir.Scalar, int(f.Target.MaskSize())), mir.List{Start: int32(len(f.Operands)), Len: int32(len(preds))}
	f.Operands = scratch.Extended(f.Operands, len(f.Operands)+len(preds))
	f.Add(&mir.Inst{Kind: mir.Phi, Defs: f.NewList(result), Uses: uses})
	l.place(b, 0)
	l.open = append(l.open, openPhi{b, uses})
	return result
}
