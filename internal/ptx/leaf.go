package ptx

// Parameters, addresses and constants belong to no block. One that is needed in a register is loaded
// at the start of the last block that is in no loop and dominates those that ask. A path that fails
// loads its own, so that the others do not pay for them.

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
	loadOf     []int32    // by leaf: its latest entry in loads
	outside    []ir.Block // by block: the nearest dominator that is in no loop
}

// A leafLoad is a span of leafState.text, and the block that it belongs in.
type leafLoad struct {
	block      ir.Block
	start, end int32
}

func (s *leafState) reset(f *ir.Func) {
	s.text, s.loads = s.text[:0], s.loads[:0]
	s.blockStart, s.loadOf = scratch.Sized(s.blockStart, len(f.Blocks)), scratch.Sized(s.loadOf, len(f.Insts))
	s.outside = scratch.Sized(s.outside, len(f.Blocks))
	loops, dominators := f.Loops(), f.Dominators()
	for _, b := range loops.Order {
		s.outside[b] = b
		if loops.Header(b) != cfg.None {
			s.outside[b] = s.outside[dominators.Parent(b)]
		}
	}
}

// merge appends the body with the loads in their places.
func (s *leafState) merge(text, body []byte) []byte {
	slices.SortStableFunc(s.loads, func(a, b leafLoad) int { return cmp.Compare(s.blockStart[a.block], s.blockStart[b.block]) })
	done := int32(0)
	for _, load := range s.loads {
		at := s.blockStart[load.block]
		text = append(text, body[done:at]...)
		text = append(text, s.text[load.start:load.end]...)
		done = at
	}
	return append(text, body[done:]...)
}

// leaf returns a register that holds a leaf in the current block. It can be called in mid-line.
func (e *Emitter) leaf(v ir.Value, in *ir.Inst) register {
	s := &e.leaves
	if e.registers[v] != 0 && e.reaches(&s.loads[s.loadOf[v]]) {
		return e.registers[v]
	}
	r, block := e.newRegister(classOf(in.Type)), s.outside[e.block]
	if isByValue(e.f, v) { // its address must be taken only once
		block = ir.Entry
	}
	guard, modifiers, start := e.guard, e.modifiers, len(s.text)
	e.guard, e.modifiers = operand{}, modifiers[len(modifiers):]
	e.out, s.text = s.text, e.out
	e.loadLeaf(r, v, in)
	e.out, s.text = s.text, e.out
	e.guard, e.modifiers = guard, modifiers
	s.loads = append(s.loads, leafLoad{block, int32(start), int32(len(s.text))})
	e.registers[v], s.loadOf[v] = r, int32(len(s.loads)-1)
	return r
}

// reaches reports whether a load serves the current block, and moves it up if that is all it takes.
func (e *Emitter) reaches(load *leafLoad) bool {
	const furthest = 16
	dominators, block := e.f.Dominators(), load.block
	for climbed := 0; !dominators.Dominates(block, e.block); climbed++ {
		if climbed == furthest || e.layout.IsDoomed(e.block) {
			return false
		}
		block = e.leaves.outside[dominators.Parent(block)]
	}
	load.block = block
	return true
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
