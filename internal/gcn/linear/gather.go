package linear

// The mask of the lanes that wait at a block is a variable, which is empty at the block's anchor and
// grows with each arrival. This file gives it SSA form. It visits only the blocks where the value can
// change, since the masks of many places may span most of a function.

import (
	"slices"
	"sort"

	"github.com/heddle-gpu/heddle/internal/cfg"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

type gathering struct {
	arrivals  scratch.Lists[mir.Block, arrival] // by place
	wave      []waveBlock
	positions []int // in wave, by block

	// These are for the place in hand.
	at        int   // the position of the walk
	stops     []int // that the next arrival needs, the nearest last
	stretches []stretch
	open      []openPhi
	list      []arrival
}

// An arrival is some lanes that begin to wait, at the end of a block of the wave's graph.
type arrival struct {
	source, block mir.Block // source is of the lane's graph
	lanes         mir.Operand
}

// A stretch gives the mask at the end of each block from a position on. An absent operand is empty.
type stretch struct {
	start int
	lanes mir.Operand
}

// A waveBlock is an entry in the order of the wave's graph. The numbers are positions there.
type waveBlock struct {
	id mir.Block
	// earliest is its first predecessor, and beyond the next block that has an earlier one.
	earliest, beyond int
}

type openPhi struct {
	block mir.Block
	uses  mir.List
}

// gatherAll builds the mask of each place that needs one.
func (l *Linearizer) gatherAll() {
	l.wave = l.wave[:0]
	for _, b := range l.order {
		if !l.blocks[b].gathers {
			continue
		}
		if len(l.wave) == 0 {
			l.orderWave()
		}
		l.gather(b)
	}
}

func (l *Linearizer) orderWave() {
	f := l.f
	l.wave, l.positions = scratch.Emptied(l.wave, len(f.Blocks)), scratch.Filled(l.positions, len(f.Blocks), -1)
	for b := mir.Block(0); b != cfg.None; b = f.Blocks[b].Next {
		l.positions[b], l.wave = len(l.wave), append(l.wave, waveBlock{id: b})
	}
	for at := len(l.wave) - 1; at >= 0; at-- {
		w := &l.wave[at]
		w.earliest = -1
		for i, pred := range f.Blocks[w.id].Preds {
			if i == 0 || l.positions[pred] < w.earliest {
				w.earliest = l.positions[pred]
			}
		}
		w.beyond = l.nextEntered(at+1, w.earliest, len(l.wave))
	}
}

// nextEntered returns the first position from at on whose block can be entered from before start, or else limit.
func (l *Linearizer) nextEntered(at, start, limit int) int {
	for at < limit && l.wave[at].earliest >= start {
		at = l.wave[at].beyond
	}
	return min(at, limit)
}

func (l *Linearizer) gather(place mir.Block) {
	f, info := l.f, &l.blocks[place]
	l.list, l.open = slices.AppendSeq(l.list[:0], l.arrivals.All(place)), l.open[:0]
	l.stretches, l.stops = append(l.stretches[:0], stretch{start: -1}), l.stops[:0]
	rest := l.list
	var lanes mir.Operand
	for l.at = l.positions[info.anchor]; ; l.advance(rest, l.positions[info.gate]) {
		b := l.wave[l.at].id
		if b != info.anchor {
			lanes = l.merge(b, rest)
		}
		if b == info.gate {
			break
		}
		// The lanes for a detour are none if the wave skips it, so the first need no phi.
		if len(rest) > 0 && (rest[0].block == b || !lanes.Present() && rest[0].source == b && rest[0].block == l.detours[b]) {
			lanes, rest = l.add(lanes, rest[0]), rest[1:]
			l.stops = l.stops[:0]
		}
		if lanes != l.stretches[len(l.stretches)-1].lanes {
			l.stretches = append(l.stretches, stretch{l.at, lanes})
		}
	}
	for _, phi := range l.open {
		for i, pred := range f.Blocks[phi.block].Preds {
			given := l.lanesAt(pred)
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

// advance moves on to the next block that can change the mask: one that is entered from before the
// last stretch, or one that concerns the next arrival, as the headers of the loops around it do.
func (l *Linearizer) advance(rest []arrival, limit int) {
	if len(l.stops) == 0 && len(rest) > 0 {
		source := rest[0].source
		l.stops = append(l.stops, l.positions[rest[0].block], l.positions[source])
		for header := l.loops.Header(source); header != cfg.None && l.positions[header] > l.at; header = l.loops.Outer(header) {
			l.stops = append(l.stops, l.positions[header])
		}
	}
	for len(l.stops) > 0 && l.stops[len(l.stops)-1] <= l.at {
		l.stops = l.stops[:len(l.stops)-1]
	}
	if len(l.stops) > 0 {
		limit = min(limit, l.stops[len(l.stops)-1])
	}
	l.at = l.nextEntered(l.at+1, l.stretches[len(l.stretches)-1].start, limit)
}

// lanesAt returns the mask at the end of a block. It is empty where the walk has not been.
func (l *Linearizer) lanesAt(b mir.Block) mir.Operand {
	at := l.positions[b]
	if at >= l.at {
		return mir.Operand{}
	}
	return l.stretches[sort.Search(len(l.stretches), func(i int) bool { return l.stretches[i].start > at })-1].lanes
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
func (l *Linearizer) merge(b mir.Block, rest []arrival) mir.Operand {
	f, preds := l.f, l.f.Blocks[b].Preds
	if len(preds) == 0 {
		return mir.Operand{}
	}
	lanes := l.lanesAt(preds[0])
	if int(b) < len(l.blocks) && l.loops.Header(b) == b {
		if len(rest) == 0 || !l.loops.Contains(b, rest[0].source) {
			if !lanes.Present() {
				lanes = l.lanesAt(preds[1])
			}
			return lanes
		}
	} else if !slices.ContainsFunc(preds, func(pred mir.Block) bool { return l.lanesAt(pred) != lanes }) {
		return lanes
	}
	result, uses := f.NewValue(mir.Scalar, int(f.Target.MaskSize())), mir.List{Start: int32(len(f.Operands)), Len: int32(len(preds))}
	f.Operands = scratch.Extended(f.Operands, len(f.Operands)+len(preds))
	f.Add(&mir.Inst{Kind: mir.Phi, Defs: f.NewList(result), Uses: uses})
	l.place(b, 0)
	l.open = append(l.open, openPhi{b, uses})
	return result
}
