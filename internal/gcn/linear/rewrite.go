package linear

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/cfg"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
)

func (l *Linearizer) exec() mir.Operand { return mir.Physical(isa.EXEC, int(l.f.Target.MaskSize())) }

// operation makes an instruction on masks, given its form for 32 bits.
func (l *Linearizer) operation(op isa.Op, result mir.Operand, sources ...mir.Operand) {
	l.f.Insts = append(l.f.Insts, mir.Inst{})
	in := &l.f.Insts[len(l.f.Insts)-1]
	in.Op = mir.ForMasks(l.f.Target, op)
	in.SetOperand(isa.Dst, result)
	for i, o := range sources {
		in.SetOperand(isa.Src0+isa.Slot(i), o)
	}
}

// place puts the newest instruction at an index of a block.
func (l *Linearizer) place(b mir.Block, index int) {
	id := mir.InstID(len(l.f.Insts) - 1)
	l.f.Append(b, id)
	insts := l.f.Blocks[b].Insts
	copy(insts[index+1:], insts[index:])
	insts[index] = id
	if index+1 < len(insts) {
		next := &l.f.Insts[insts[index+1]]
		l.f.Insts[id].Pos, l.f.Insts[id].Glued = next.Pos, next.Glued
	}
}

func (l *Linearizer) placeLast(b mir.Block) { l.place(b, len(l.f.Blocks[b].Insts)-1) }

// compute adds an operation before the terminator of a block, and returns its result.
func (l *Linearizer) compute(b mir.Block, op isa.Op, sources ...mir.Operand) mir.Operand {
	result := l.f.NewValue(mir.Scalar, int(l.f.Target.MaskSize()))
	l.operation(op, result, sources...)
	l.placeLast(b)
	return result
}

func (l *Linearizer) setExec(b mir.Block, mask mir.Operand) {
	l.operation(isa.SMovB32, l.exec(), mask)
	l.place(b, 0)
}

// link adds an edge of the wave's graph. Where no lanes wait, the predecessors stay as they are.
func (l *Linearizer) link(from, to mir.Block) {
	if l.plan.IsAwaited(to) {
		l.f.AddEdge(from, l.blocks[to].gate)
	} else {
		l.f.Blocks[from].Succs = append(l.f.Blocks[from].Succs, to)
	}
}

func (l *Linearizer) end(b mir.Block, kind mir.Kind, op isa.Op) {
	in := l.f.Terminator(b)
	in.Kind, in.Op, in.Uses = kind, op, mir.List{}
}

func (l *Linearizer) rewrite(b mir.Block) {
	f, info := l.f, &l.blocks[b]
	l.rewriteEntry(b)
	var storage [2]mir.Block
	succs, parts := append(storage[:0], f.Blocks[b].Succs...), l.parts(b)
	f.Blocks[b].Succs = f.Blocks[b].Succs[:0]
	if l.detours[b] != cfg.None {
		l.rewriteDetour(b, succs)
		return
	}
	if parts {
		l.rewriteFork(b, succs)
		return
	}
	if info.saves {
		info.saved = l.compute(b, isa.SMovB32, l.exec())
	}
	if f.Terminator(b).Kind == mir.Fork {
		l.rewriteEscape(b, succs)
	}
	for i, to := range succs {
		from, next := b, l.destination(b, i, to)
		if len(succs) == 2 && (l.blocks[to].gathers || info.waits[i] && (i == 0 || !info.waits[0]) && next == l.destination(b, 1-i, succs[1-i])) {
			from = f.NewBlock(b)
			f.Append(from, f.Add(&mir.Inst{Kind: mir.Jump, Pos: f.Terminator(b).Pos}))
			f.AddEdge(b, from)
		}
		if l.blocks[to].gathers {
			l.arrivals.Add(to, arrival{source: b, block: from, lanes: l.exec()})
		}
		l.link(from, next)
	}
}

// destination returns where the wave goes when all its lanes take edge i of a block.
func (l *Linearizer) destination(b mir.Block, i int, to mir.Block) mir.Block {
	if l.blocks[b].waits[i] {
		return l.blocks[b].after
	}
	return to
}

func (l *Linearizer) rewriteEntry(b mir.Block) {
	f, info := l.f, &l.blocks[b]
	switch {
	case info.gate != b:
		f.Append(info.gate, f.Add(&mir.Inst{Kind: mir.Jump, Pos: f.Insts[f.Blocks[b].Insts[0]].Pos}))
		l.end(info.gate, mir.Branch, isa.SCbranchExecz)
		l.link(info.gate, info.before)
		f.AddEdge(info.gate, b)
	case info.anchor != cfg.None && !info.gathers:
		l.setExec(b, l.blocks[info.anchor].saved)
	}
}

// lanesOf returns the operation that gives, from EXEC and the mask of a Fork, the lanes of an edge.
func lanesOf(edge int) isa.Op { return [...]isa.Op{isa.SAndB32, isa.SAndNot1B32}[edge] }

func (l *Linearizer) rewriteEscape(b mir.Block, succs []mir.Block) {
	i := slices.IndexFunc(succs, l.isEscape)
	l.setExec(succs[i], l.branchIfAny(b, i, i))
}

// branchIfAny makes a Fork send the wave to a successor if any lane takes an edge, and returns those lanes.
func (l *Linearizer) branchIfAny(b mir.Block, edge, successor int) mir.Operand {
	lanes := l.compute(b, lanesOf(edge), l.exec(), l.f.List(l.f.Terminator(b).Uses)[0])
	l.end(b, mir.Branch, [...]isa.Op{isa.SCbranchScc1, isa.SCbranchScc0}[successor])
	l.f.Terminator(b).Glued = true
	return lanes
}

func (l *Linearizer) rewriteFork(b mir.Block, succs []mir.Block) {
	f, info := l.f, &l.blocks[b]
	mask, lead := f.List(f.Terminator(b).Uses)[0], slices.Index(info.waits[:], false)
	for i, to := range succs {
		if l.blocks[to].gathers {
			l.arrivals.Add(to, arrival{source: b, block: b, lanes: l.compute(b, lanesOf(i), l.exec(), mask)})
		}
	}
	l.narrowExec(b, lead, mask)
	switch {
	case lead < 0:
		l.end(b, mir.Jump, isa.NoOp)
		l.link(b, info.after)
	case l.blocks[succs[lead]].position > info.position && l.isWorthRunningEmpty(succs[lead]):
		l.end(b, mir.Jump, isa.NoOp)
		l.link(b, succs[lead])
	default:
		l.end(b, mir.Branch, isa.SCbranchExecnz)
		l.link(b, succs[lead])
		l.link(b, info.after)
	}
}

// narrowExec leaves running the lanes that take the leading edge, if there is one.
func (l *Linearizer) narrowExec(b mir.Block, lead int, mask mir.Operand) {
	info := &l.blocks[b]
	if info.saves && lead >= 0 {
		if op := [...]isa.Op{isa.SAndSaveexecB32, isa.SAndNot0SaveexecB32}[lead]; mir.ForMasks(l.f.Target, op).On(l.f.Target.Set) {
			info.saved = l.compute(b, op, mask)
			return
		}
	}
	if info.saves {
		info.saved = l.compute(b, isa.SMovB32, l.exec())
	}
	if lead >= 0 {
		l.operation(lanesOf(lead), l.exec(), l.exec(), mask)
		l.placeLast(b)
	}
}

// isWorthRunningEmpty reports whether a block, not yet rewritten, is harmless without any lanes,
// costs about as much as skipping it would, and ends where the skip would.
func (l *Linearizer) isWorthRunningEmpty(b mir.Block) bool {
	const longest = 10
	f, info := l.f, &l.blocks[b]
	insts := f.Blocks[b].Insts
	if len(insts) > longest || f.Terminator(b).Kind != mir.Jump || l.destination(b, 0, f.Blocks[b].Succs[0]) != info.before {
		return false
	}
	return !slices.ContainsFunc(insts[:len(insts)-1], func(id mir.InstID) bool {
		in := &f.Insts[id]
		return in.Kind > mir.Split || in.Op.Row().Has(isa.SideEffects|isa.Load|isa.Store|isa.Atomic|isa.CrossLane)
	})
}
