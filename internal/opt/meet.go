// Barriers for machines whose lanes share a program counter.
//
// A barrier waits for every thread that has not ended, but a wave passes one with whichever lanes are
// running, and serves the others later. This pass needs a function in which threads may end early. It
// guarantees that by then those others have nothing left to do. Where that is in doubt, the whole function
// becomes a loop round a single barrier, before which threads meet from every former barrier and on their way out.

package opt

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/scratch"
	"github.com/heddle-gpu/heddle/internal/structure"
)

type meetingPlanner struct {
	// By block: whether a path from its start comes to a barrier, and to any effect.
	reachesBarrier, reachesEffect []bool
	work                          []ir.Block
	sketch                        ir.Func
	shape                         structure.Shape
	divergence                    structure.Divergence
}

func (o *Optimizer) needsMeetings(f *ir.Func) bool { return o.Target.IsLockstep && f.Has(ir.Ragged) }

// inlineBarriers brings barriers into the kernel, since a lane that returns past one still has its callers' work to do.
func (o *Optimizer) inlineBarriers(f *ir.Func) {
	if !o.needsMeetings(f) || len(f.Signatures) == 0 {
		return
	}
	f.Sweep()
	o.inliner.policy = func(callee *ir.Function) bool { return o.inliner.barrierHolders(f)[callee] }
	o.inliner.run(f)
	o.inliner.policy = nil
}

// barrierHolders returns the functions of the module that have a barrier, or call one that has.
func (n *inliner) barrierHolders(f *ir.Func) map[*ir.Function]bool {
	if n.open(f); n.holders != nil {
		return n.holders
	}
	n.holders = map[*ir.Function]bool{}
	symbols, users := f.Module.Symbols, map[ir.SymbolID][]ir.SymbolID{}
	var found []ir.SymbolID
	for id := range ir.SymbolID(len(symbols)) {
		if s := &symbols[id]; s.Func == nil || s.IsKernel() || s.Linkage == ir.Imported {
			continue
		}
		body := n.load(id)
		for _, used := range body.AppendSymbols(nil) {
			users[used] = append(users[used], id)
		}
		if slices.ContainsFunc(body.Insts, func(in ir.Inst) bool { return in.Op == ir.OpBarrier }) {
			found = append(found, id)
		}
	}
	for ; len(found) > 0; found = found[1:] {
		if info := symbols[found[0]].Func; !n.holders[info] {
			n.holders[info], found = true, append(found, users[found[0]]...)
		}
	}
	return n.holders
}

func (o *Optimizer) meet(f *ir.Func) {
	if !o.needsMeetings(f) {
		return
	}
	waits := func(v ir.Value) bool {
		id, isCall := definedCallee(f, v)
		return f.Op(v) == ir.OpBarrier || isCall && o.inliner.barrierHolders(f)[f.Module.Symbols[id].Func]
	}
	f.Sweep()
	early := o.meetings.findEarlyBarrier(f, waits)
	if early == ir.NoValue {
		return
	}
	if !f.Has(ir.Kernel) || slices.ContainsFunc(instructions(f, waits), func(v ir.Value) bool { return f.Op(v) == ir.OpCall }) {
		f.Failf(f.Insts[early].Pos, "on this target, a barrier that some threads may skip cannot be used with one in a recursive function")
	}
	loopRoundBarrier(f, &o.duplicator)
}

// instructions lists the instructions of f that are wanted.
func instructions(f *ir.Func, wanted func(ir.Value) bool) (found []ir.Value) {
	for _, b := range f.Blocks {
		for _, v := range b.Insts {
			if wanted(v) {
				found = append(found, v)
			}
		}
	}
	return found
}

// findEarlyBarrier returns an instruction that waits, and that a wave might run while other lanes of it have work left.
func (m *meetingPlanner) findEarlyBarrier(f *ir.Func, waits func(ir.Value) bool) ir.Value {
	barriers := instructions(f, waits)
	if len(barriers) == 0 {
		return ir.NoValue
	}
	m.reachesBarrier = m.floodBack(f, m.reachesBarrier, barriers)
	m.reachesEffect = m.floodBack(f, m.reachesEffect, instructions(f, func(v ir.Value) bool {
		in := &f.Insts[v]
		return in.HasEffect() && !in.Op.Is(ir.Terminator|ir.Debug) || in.Op == ir.OpReturn && !f.Has(ir.Kernel)
	}))
	m.drawSketch(f)
	m.shape.Run(&m.sketch)
	m.divergence.Compute(&m.sketch, &m.shape, func(ir.SymbolID) bool { return false })
	for _, v := range barriers {
		if m.divergence.KeepsOthersWaiting(m.sketch.Insts[v].Block) {
			return v
		}
	}
	return ir.NoValue
}

// floodBack marks the blocks from which a path leads to one of the instructions.
func (m *meetingPlanner) floodBack(f *ir.Func, marks []bool, targets []ir.Value) []bool {
	marks, m.work = scratch.Zeroed(marks, len(f.Blocks)), m.work[:0]
	mark := func(b ir.Block) {
		if !marks[b] {
			marks[b], m.work = true, append(m.work, b)
		}
	}
	for _, v := range targets {
		mark(f.Insts[v].Block)
	}
	for i := 0; i < len(m.work); i++ { //nolint:intrange // mark appends to the list
		for _, e := range f.Blocks[m.work[i]].Preds {
			mark(e.Block)
		}
	}
	return marks
}

// drawSketch copies f so that lanes wait only if they matter, whatever order a back end gives the blocks.
// Those that skip a barrier with nothing left to do vanish, and all others wait at one end.
func (m *meetingPlanner) drawSketch(f *ir.Func) {
	sketch := &m.sketch
	sketch.CopyFrom(f)
	lastBlock := func(op ir.Op) ir.Block {
		b := ir.Builder{F: sketch, Block: sketch.NewBlock()}
		b.EmitList(ir.Inst{Op: op})
		return b.Block
	}
	end := lastBlock(ir.OpReturn)
	for b, data := range f.Blocks {
		if !slices.ContainsFunc(data.Succs, func(e ir.Edge) bool { return m.reachesBarrier[e.Block] }) {
			continue
		}
		for i, e := range data.Succs {
			if !m.reachesEffect[e.Block] {
				sketch.Redirect(ir.Block(b), i, lastBlock(ir.OpUnreachable))
			}
		}
	}
	for _, v := range threadEnds(f) {
		replaceWithJump(sketch, v, end)
	}
	sketch.RemoveUnreachable()
	sketch.Sweep()
}

func threadEnds(f *ir.Func) []ir.Value {
	return instructions(f, func(v ir.Value) bool { return f.Op(v) == ir.OpReturn || f.Op(v) == ir.OpExit })
}

// loopRoundBarrier leads every barrier and end of a kernel to one block, with a phi that says where to go on.
// A back end runs all of a loop's body before its latch, so long as no later pass threads jumps through that phi.
func loopRoundBarrier(f *ir.Func, d *duplicator) {
	const finished = 0 // and then the start, and what follows each barrier
	gatherExtracts(f)
	ends, barriers := threadEnds(f), instructions(f, func(v ir.Value) bool { return f.Op(v) == ir.OpBarrier })
	at := f.Insts[barriers[0]].Pos
	builder := func() *ir.Builder { return &ir.Builder{F: f, Block: f.NewBlock(), Pos: at} }
	head, meeting := builder(), builder()
	next := meeting.Phi(ir.I32)
	for _, v := range ends {
		replaceWithJump(f, v, meeting.Block)
		f.AppendArg(next, f.Int(ir.I32, finished))
	}
	places := []ir.Block{ir.Entry}
	for _, v := range slices.Backward(barriers) {
		before := ir.Builder{F: f, Block: f.Insts[v].Block, Pos: f.Insts[v].Pos}
		places = append(places, splitBefore(f, v))
		f.Delete(v)
		before.Jump(meeting.Block)
		f.AppendArg(next, f.Int(ir.I32, int64(len(places))))
	}
	places[0] = splitBefore(f, f.Terminator(ir.Entry))
	(&ir.Builder{F: f, Block: ir.Entry, Pos: at}).Jump(head.Block)

	last, latch := builder(), builder()
	meeting.Branch(meeting.CompareConst(ir.Equal, next, finished), last.Block, latch.Block)
	last.EmitList(ir.Inst{Op: ir.OpReturn})
	latch.Emit(ir.Inst{Op: ir.OpBarrier})
	latch.Jump(head.Block)
	cases := []ir.Value{head.Phi(ir.I32, f.Int(ir.I32, 1), next)}
	for i, place := range places {
		if f.AddEdge(head.Block, place); i > 0 {
			cases = append(cases, f.Int(ir.I32, int64(i+1)))
		}
	}
	head.EmitList(ir.Inst{Op: ir.OpSwitch}, cases...)

	d.reset(f)
	for b := ir.Entry + 1; int(b) < len(f.Blocks); b++ {
		d.claim([]ir.Block{b})
	}
	d.repair()
}

// gatherExtracts puts each extract right after its tuple, which no phi could carry to it.
func gatherExtracts(f *ir.Func) {
	extracts := map[ir.Value][]ir.Value{}
	for _, v := range instructions(f, func(v ir.Value) bool { return f.Op(v) == ir.OpExtract }) {
		tuple := f.Insts[v].Args[0]
		extracts[tuple] = append(extracts[tuple], v)
	}
	for b := range ir.Block(len(f.Blocks)) {
		for _, v := range f.Detach(b, nil) {
			if f.Op(v) != ir.OpExtract {
				f.Append(b, v)
			}
			for _, extract := range extracts[v] {
				f.Append(b, extract)
			}
		}
	}
}
