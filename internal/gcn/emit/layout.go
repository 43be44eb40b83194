package emit

// This file turns terminators into branches. It keeps the order of the blocks, but sends branches
// past those that only jump, leaves out what is then unreachable, and falls through where it can.

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/cfg"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// A block is entered only at its start, and left only at its end.
type block struct {
	insts []mir.InstID
	// end is the branch or s_endpgm that expansion appends, if there is one.
	end    isa.Op
	target int32 // of the branch, as an index in Emitter.blocks; or nowhere
	falls  bool  // into the next block
	isLoop bool  // a branch leads back to it
}

const nowhere = -1

type layout struct {
	order []mir.Block
	exits []exit // by block, as the next two are
	// destination is the first block with work to do that control reaches from each.
	destination []mir.Block
	index       []int32 // in Emitter.blocks
}

// An exit says how a block ends: by a branch to taken if there is a condition and it holds, and
// otherwise by going on to next, unless that is cfg.None.
type exit struct {
	condition   isa.Op
	taken, next mir.Block
	reachable   bool
}

func (e *Emitter) layOut() {
	f, l := e.f, &e.layout
	l.order = f.Order(l.order[:0])
	l.exits = scratch.Zeroed(l.exits, len(f.Blocks))
	l.destination = scratch.Filled(l.destination, len(f.Blocks), cfg.None)
	l.index = scratch.Sized(l.index, len(f.Blocks))

	for _, b := range l.order {
		data := &f.Blocks[b]
		data.Insts = slices.DeleteFunc(data.Insts, func(id mir.InstID) bool { return isIdle(e.inst(id)) })
	}
	for _, b := range slices.Backward(l.order) {
		if e.holdsOnly(b, mir.Jump) {
			l.destination[b] = l.resolve(f.Blocks[b].Succs[0])
		}
	}
	for _, b := range l.order {
		l.exits[b] = e.findExit(b)
	}
	e.dropUnreachable()
	e.placeBlocks()
}

// isIdle reports whether an instruction does nothing.
func isIdle(in *mir.Inst) bool {
	return in.Kind == mir.Machine && in.Args[isa.Dst] == in.Args[isa.Src0] && in.Form <= isa.Long &&
		in.Op.Row().Has(isa.MoveImmediate) && in.Args[isa.Dst].Present()
}

func (e *Emitter) holdsOnly(b mir.Block, terminator mir.Kind) bool {
	return len(e.f.Blocks[b].Insts) == 1 && e.f.Terminator(b).Kind == terminator
}

// resolve looks twice, since a block that only jumps back was seen before the one that it leads to.
func (l *layout) resolve(b mir.Block) mir.Block {
	for range 2 {
		if l.destination[b] != cfg.None {
			b = l.destination[b]
		}
	}
	return b
}

func (e *Emitter) findExit(b mir.Block) exit {
	l, succs := &e.layout, e.f.Blocks[b].Succs
	switch last := e.f.Terminator(b); last.Kind {
	case mir.Jump:
		return exit{next: l.resolve(succs[0])}
	case mir.Branch:
		x := exit{condition: last.Op, taken: l.resolve(succs[0]), next: l.resolve(succs[1])}
		if x.condition == isa.SCbranchExecnz {
			x.invert()
		}
		if x.taken == x.next || x.condition == isa.SCbranchExecz && e.isCheapWithoutLanes(x.next, x.taken) {
			return exit{next: x.next}
		}
		return x
	}
	return exit{next: cfg.None}
}

var opposites = [...][2]isa.Op{
	{isa.SCbranchScc0, isa.SCbranchScc1}, {isa.SCbranchVccz, isa.SCbranchVccnz}, {isa.SCbranchExecz, isa.SCbranchExecnz},
}

func (x *exit) invert() {
	x.taken, x.next = x.next, x.taken
	for _, pair := range opposites {
		if i := slices.Index(pair[:], x.condition); i >= 0 {
			x.condition = pair[1-i]
			return
		}
	}
}

// isCheapWithoutLanes reports whether running a block while EXEC is zero leads to another, changes
// nothing, and takes no longer than a branch around it.
func (e *Emitter) isCheapWithoutLanes(b, join mir.Block) bool {
	const most = 6
	data := &e.f.Blocks[b]
	body := data.Insts[:len(data.Insts)-1]
	if len(body) > most || e.f.Terminator(b).Kind != mir.Jump || e.layout.resolve(data.Succs[0]) != join {
		return false
	}
	return !slices.ContainsFunc(body, func(id mir.InstID) bool { return !onlyWritesLanes(e.inst(id)) })
}

// onlyWritesLanes reports whether an instruction is quick arithmetic that affects nothing but a VGPR of each running lane.
func onlyWritesLanes(in *mir.Inst) bool {
	row := in.Op.Row()
	return in.Kind == mir.Machine && row.Latency == isa.LatencyVector && row.Reads&isa.StateEXEC != 0 &&
		!row.Has(isa.CrossLane) && in.Args[isa.Dst].Reg.IsVector() && !in.Args[isa.Dst2].Present()
}

// dropUnreachable needs one sweep, since a branch back leads to a block that has been reached before.
func (e *Emitter) dropUnreachable() {
	l := &e.layout
	l.exits[0].reachable = true
	l.order = slices.DeleteFunc(l.order, func(b mir.Block) bool {
		x := l.exits[b]
		if x.reachable && x.next != cfg.None {
			l.exits[x.next].reachable = true
		}
		if x.reachable && x.condition != isa.NoOp {
			l.exits[x.taken].reachable = true
		}
		return !x.reachable
	})
}

func (e *Emitter) placeBlocks() {
	l := &e.layout
	e.blocks = scratch.Emptied(e.blocks, len(l.order))
	for i, b := range l.order {
		following := cfg.None
		if i+1 < len(l.order) {
			following = l.order[i+1]
		}
		l.index[b] = int32(len(e.blocks))
		e.place(e.f.Blocks[b].Insts, l.exits[b], following)
	}
	for i := range e.blocks {
		if b := &e.blocks[i]; b.target != nowhere {
			if b.target = l.index[b.target]; int(b.target) <= i {
				e.blocks[b.target].isLoop = true
			}
		}
	}
}

// place appends one block, or two if it needs two branches. Their targets are still those of the function.
func (e *Emitter) place(insts []mir.InstID, x exit, following mir.Block) {
	if x.condition != isa.NoOp {
		if x.taken == following {
			x.invert()
		}
		e.blocks = append(e.blocks, block{insts: insts, end: x.condition, target: int32(x.taken), falls: true})
		if insts = nil; x.next == following {
			return
		}
	}
	b := block{insts: insts, target: nowhere}
	switch {
	case x.next == cfg.None:
	case x.next == following:
		b.falls = true
	case e.holdsOnly(x.next, mir.Exit):
		b.end = isa.SEndpgm
	default:
		b.end, b.target = isa.SBranch, int32(x.next)
	}
	e.blocks = append(e.blocks, b)
}
