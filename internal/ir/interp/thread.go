package interp

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/heddle-gpu/heddle/internal/ir"
)

// A thread is the state of one thread of a block.
type thread struct {
	*run
	*frame
	specials [ir.NumSpecials]uint64
	state    state
	stack    arena
	incoming []uint64 // for the phis of the block being entered
}

// A frame is one call of a function.
type frame struct {
	f       *ir.Func
	caller  *frame
	depth   int
	current ir.Value   // the instruction being executed
	rest    []ir.Value // of its block
	values  []uint64
	tuples  map[ir.Value][]uint64
	slots   []uint64
	floor   int // the length of the stack before the call
}

type state uint8

const (
	runnable state = iota
	atBarrier
	atExchange // in a shuffle or a ballot
	ended
)

// faultf ends the launch with an error at the current instruction.
func (t *thread) faultf(format string, args ...any) {
	t.f.Failf(t.f.Insts[t.current].Pos, "%s (in %s, thread %v of block %v)", fmt.Sprintf(format, args...),
		t.f.Symbol().Name, t.specials[ir.ThreadX:ir.ThreadZ+1], t.specials[ir.BlockX:ir.BlockZ+1])
}

func (t *thread) takeTurn() state {
	const turnSteps = 1000
	limit := cmp.Or(t.device.MaxSteps, DefaultMaxSteps)
	for range turnSteps {
		t.current, t.rest = t.rest[0], t.rest[1:]
		if t.steps++; t.steps > limit {
			t.faultf("the launch did not end within %d steps", limit)
		}
		in := &t.f.Insts[t.current]
		t.counts[in.Op]++
		t.execute(in)
		switch {
		case t.frame == nil:
			return ended
		case in.Op == ir.OpBarrier:
			return atBarrier
		case in.Op == ir.OpShuffle || in.Op == ir.OpBallot:
			return atExchange
		}
	}
	return runnable
}

func (t *thread) get(v ir.Value) uint64 {
	switch in := &t.f.Insts[v]; in.Op {
	case ir.OpConst:
		return in.Imm
	case ir.OpUndef:
		return t.device.undefined() & in.Type.Mask()
	case ir.OpSlot:
		return t.slots[in.Imm]
	case ir.OpSymbol:
		return t.addressOf(in.Symbol())
	}
	return t.values[v]
}

func (t *thread) addressOf(id ir.SymbolID) uint64 {
	s := &t.Symbols[id]
	if s.IsDynamicShared() {
		return t.dynamic
	}
	if t.addresses[id] == 0 {
		t.faultf("the variable %s is not defined", s.Name)
	}
	return t.addresses[id]
}

func (t *thread) getAll(values []ir.Value) []uint64 {
	bits := make([]uint64, len(values))
	for i, v := range values {
		bits[i] = t.get(v)
	}
	return bits
}

// set gives the current instruction its result.
func (t *thread) set(x uint64) { t.values[t.current] = x & t.f.Type(t.current).Mask() }

// setAll gives the current instruction any number of results.
func (t *thread) setAll(results []uint64) {
	if t.f.Type(t.current) == ir.Tuple {
		t.tuples[t.current] = results
	} else if len(results) > 0 {
		t.set(results[0])
	}
}

func (t *thread) execute(in *ir.Inst) {
	args := t.f.Args(t.current)
	switch info := in.Op.Info(); {
	case in.Op.Is(ir.Foldable | ir.Inexact):
		var x [3]uint64
		for i, arg := range args {
			x[i] = t.get(arg)
		}
		t.set(t.device.evaluate(in, t.f.Type(args[0]), x))
	case in.Op.Is(ir.Debug) || in.Op == ir.OpFence || in.Op == ir.OpBarrier || in.Op == ir.OpShuffle || in.Op == ir.OpBallot:
	case in.Op.Is(ir.Branches):
		t.branch(t.successor(in.Op, args))
	case in.Op.Is(ir.Addressed):
		t.access(in, args)
	case info.Imm == ir.ImmAccess:
		t.bulk(in, args)
	case info.Imm == ir.ImmSymbol:
		t.external(in.Symbol(), t.getAll(args))
	default:
		t.executeOther(in, args)
	}
}

func (t *thread) executeOther(in *ir.Inst, args []ir.Value) {
	switch in.Op {
	case ir.OpExtract:
		t.set(t.tuples[args[0]][in.Imm])
	case ir.OpSpaceCast:
		t.set(cast(t.get(args[0]), t.f.Type(args[0]).Space(), in.Type))
	case ir.OpSpecial:
		t.set(t.specials[in.Imm])
	case ir.OpAlloca:
		t.set(cast(t.allocate(int(t.get(args[0])), int(in.Imm)).base, ir.Local, in.Type))
	case ir.OpStackSave:
		t.set(cast(t.allocate(0, 1).base, ir.Local, in.Type))
	case ir.OpStackRestore:
		t.restoreStack(args[0])
	case ir.OpCall:
		t.call(args[0], args[1:])
	case ir.OpReturn:
		t.leave(t.getAll(args))
	case ir.OpCheck:
		t.check(args)
	case ir.OpAsm:
		t.faultf("inline assembly cannot be interpreted")
	case ir.OpExit:
		t.frame = nil
	default:
		t.faultf("reached %s", in.Op)
	}
}

func (t *thread) successor(op ir.Op, args []ir.Value) int {
	switch op {
	case ir.OpBranch:
		return int(t.get(args[0]) ^ 1)
	case ir.OpSwitch:
		x := t.get(args[0])
		return 1 + slices.IndexFunc(args[1:], func(v ir.Value) bool { return t.get(v) == x })
	}
	return 0
}

// branch follows an edge. The phis at its end all read before any of them writes.
func (t *thread) branch(successor int) {
	f := t.f
	e := f.Blocks[f.Insts[t.current].Block].Succs[successor]
	phis := f.Phis(e.Block)
	t.incoming = t.incoming[:0]
	for _, phi := range phis {
		t.incoming = append(t.incoming, t.get(f.Args(phi)[e.Index]))
	}
	for i, phi := range phis {
		t.values[phi] = t.incoming[i]
	}
	t.rest = f.Blocks[e.Block].Insts[len(phis):]
}
