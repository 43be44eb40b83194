package ptx

// Parameters, addresses and constants belong to no block. One that is needed in a register is loaded
// at the start of the first block that asks, or before that block's loops, and serves all that this
// dominates. So a path pays only for those that it uses.

import (
	"cmp"
	"slices"

	"github.com/heddle-gpu/heddle/internal/cfg"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ptx/isa"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

type leafState struct {
	text       []byte // of the loads
	loads      []leafLoad
	blockStart []int32    // in Emitter.out
	loadedIn   []ir.Block // by leaf
	outside    []ir.Block // by block: the nearest dominator that is in no loop
}

// A leafLoad is a span of leafState.text, and where in Emitter.out it belongs.
type leafLoad struct{ at, start, end int32 }

func (s *leafState) reset(f *ir.Func) {
	s.text, s.loads = s.text[:0], s.loads[:0]
	s.blockStart, s.loadedIn = scratch.Sized(s.blockStart, len(f.Blocks)), scratch.Sized(s.loadedIn, len(f.Insts))
	s.outside = scratch.Sized(s.outside, len(f.Blocks))
	loops, dominators := f.Loops(), f.Dominators()
	for _, b := range loops.Order {
		if s.outside[b] = b; loops.Header(b) != cfg.None {
			s.outside[b] = s.outside[dominators.Parent(b)]
		}
	}
}

// merge appends the body with the loads in their places.
func (s *leafState) merge(text, body []byte) []byte {
	slices.SortStableFunc(s.loads, func(a, b leafLoad) int { return cmp.Compare(a.at, b.at) })
	done := int32(0)
	for _, load := range s.loads {
		text, done = append(append(text, body[done:load.at]...), s.text[load.start:load.end]...), load.at
	}
	return append(text, body[done:]...)
}

// leaf returns a register that holds a leaf in the current block. It can be called in mid-line.
func (e *Emitter) leaf(v ir.Value, in *ir.Inst) register {
	s := &e.leaves
	if e.registers[v] != 0 && e.f.Dominators().Dominates(s.loadedIn[v], e.block) {
		return e.registers[v]
	}
	r, block := e.newRegister(classOf(in.Type)), s.outside[e.block]
	if isByValue(e.f, v) { // its address must be taken only once
		block = ir.Entry
	}
	guard, modifiers, start := e.guard, e.modifiers, len(s.text)
	e.out, s.text, e.guard, e.modifiers = s.text, e.out, operand{}, modifiers[len(modifiers):]
	e.loadLeaf(r, v, in)
	e.out, s.text, e.guard, e.modifiers = s.text, e.out, guard, modifiers
	s.loads = append(s.loads, leafLoad{s.blockStart[block], int32(start), int32(len(s.text))})
	e.registers[v], s.loadedIn[v] = r, block
	return r
}

func (e *Emitter) loadLeaf(r register, v ir.Value, in *ir.Inst) {
	switch in.Op {
	case ir.OpConst, ir.OpUndef:
		e.move(r, value(v))
	case ir.OpParam:
		e.loadParameter(r, v)
	default:
		e.emit(isa.MovName, unsignedType(in.Type), reg(r), name(v))
		if in.Op == ir.OpSymbol && e.ir.Symbols[in.Symbol()].Var != nil && addressing(in.Type) == ir.Generic {
			e.modify(spaceSuffixes[e.symbols[in.Symbol()].space]).emit(isa.Cvta, isa.U64, reg(r), reg(r))
		}
	}
}

// isParameterView reports whether an instruction can load its result straight from a kernel's
// parameter: the low half of it, or the global pointer that it is declared as.
func (e *Emitter) isParameterView(in *ir.Inst) bool {
	if in.Op != ir.OpTrunc && in.Op != ir.OpSpaceCast || e.f.Op(in.Args[0]) != ir.OpParam || !e.f.Has(ir.Kernel) {
		return false
	}
	param := e.f.ParamOf(in.Args[0])
	if in.Op == ir.OpTrunc {
		return !asBytes(param) && in.Type == ir.I32
	}
	return e.isRedeclared(param) && in.Type.Space() == ir.Global
}
