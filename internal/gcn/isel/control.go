package isel

import (
	"github.com/heddle-gpu/heddle/internal/cfg"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// createBlocks makes the blocks, numbered in order, and their phis. One more block follows those
// that can return, and one those that fail.
func (s *Selector) createBlocks() {
	s.blocks, s.done, s.failed = scratch.Sized(s.blocks, len(s.f.Blocks)), cfg.None, cfg.None
	s.current = 0
	for i, b := range s.shape.Order {
		if i > 0 {
			s.current = s.out.NewBlock(s.current)
		}
		s.blocks[b], s.out.Blocks[s.current].IsEscape = s.current, s.shape.IsEscape(b)
		if preds := len(s.f.Blocks[b].Preds); preds > 1 || s.divergence.IsAwaited(b) {
			previous := ir.NoValue
			for _, phi := range s.f.Phis(b) {
				lower := previous
				if previous = phi; s.sharesPhi(lower, phi) {
					s.values[phi].lower = lower
					continue
				}
				s.pos = s.f.Insts[phi].Pos
				s.values[phi].value = s.newPhi(s.phiResult(phi, b), preds)
				s.values[phi].phi = mir.InstID(len(s.out.Insts) - 1)
			}
		}
		switch {
		case i != s.shape.Failing-1 || s.returns == 0:
		case s.out.IsKernel() && s.f.Op(s.f.Blocks[b].Insts[0]) == ir.OpReturn:
			s.done = s.current
		default:
			s.done = s.out.NewBlock(s.current)
			s.current = s.done
			s.createResults()
		}
	}
	if s.faults > 0 {
		s.failed = s.out.NewBlock(s.current)
	}
}

// MarkRare sets IsRare on what Select has made of some blocks.
func (s *Selector) MarkRare(blocks []ir.Block) {
	for _, b := range blocks {
		if len(s.f.Blocks[b].Insts) > 0 {
			s.out.Blocks[s.blocks[b]].IsRare = true
		}
	}
}

func (s *Selector) phiResult(phi ir.Value, b ir.Block) mir.Operand {
	t := s.f.Type(phi)
	if s.isHalved(phi) {
		t = ir.I32
	}
	switch {
	case t == ir.I1 && !s.divergence.IsAwaited(b):
		return s.out.NewMask()
	case t.IsFloat() || s.divergence.IsDivergent(phi, b):
		return s.out.NewValue(mir.Vector, wordsOf(t))
	default:
		return s.out.NewValue(mir.Scalar, wordsOf(t))
	}
}

// isHalved reports whether a phi of a pair need only hold the low word.
func (s *Selector) isHalved(phi ir.Value) bool {
	return s.f.Type(phi) == ir.I64 && !s.values[phi].isWhole
}

func (s *Selector) newPhi(result mir.Operand, preds int) value {
	in, first := s.emit(mir.Phi), len(s.out.Operands)
	s.out.Operands = scratch.Extended(s.out.Operands, first+preds)
	in.Uses, in.Defs = mir.List{Start: int32(first), Len: int32(preds)}, s.out.NewList(result)
	return register(result)
}

func (s *Selector) phi(v ir.Value, in *ir.Inst) value {
	switch result := s.values[v].value; {
	case s.values[v].lower != ir.NoValue:
		return s.shiftedBytes(s.values[s.values[v].lower].value, halfBytes)
	case !result.Present():
		return s.use(s.f.Args(v)[0])
	case in.Type == ir.I1 && result.isVector():
		return s.wordToMask(result)
	case s.isHalved(v):
		return s.pair(result, word(0))
	default:
		return result
	}
}

// follow adds an edge, and gives the phis at its end their operands.
func (s *Selector) follow(e ir.Edge) {
	to := s.blocks[e.Block]
	index := len(s.out.Blocks[to].Preds)
	s.out.AddEdge(s.current, to)
	if len(s.f.Blocks[e.Block].Preds) == 1 && !s.divergence.IsAwaited(e.Block) {
		return
	}
	phis := s.f.Phis(e.Block)
	for i, phi := range phis {
		id, arg, upper := s.values[phi].phi, s.f.Args(phi)[e.Index], ir.NoValue
		if i+1 < len(phis) && s.values[phis[i+1]].lower == phi {
			upper = s.f.Args(phis[i+1])[e.Index]
		}
		if s.f.Op(arg) == ir.OpUndef && upper == ir.NoValue || s.values[phi].lower != ir.NoValue {
			continue
		}
		bank, given := bankOf(register(s.out.List(s.out.Insts[id].Defs)[0])), s.use(arg)
		switch {
		case bank == mir.Vector && s.f.Type(arg) == ir.I1:
			given = s.wordFor(given)
		case upper != ir.NoValue:
			given = s.pack(halfBytes, given, s.use(upper))
		case s.isHalved(phi):
			given = s.low(given)
		}
		var operand mir.Operand
		if bank == mir.Vector && given.isConstant() && len(s.f.Args(phi)) == 2 {
			operand = s.startingValue(given, s.f.Args(phi)[1-e.Index])
		} else {
			operand = s.whole(bank, given)
		}
		s.out.List(s.out.Insts[id].Uses)[index] = operand
	}
}

// A start is a constant in a register, which a block gave to a phi that otherwise takes some value.
type start struct {
	constant value
	other    ir.Value
	block    ir.Block
	operand  mir.Operand
}

// startingValue lets a sum be cleared once, where the phi in its loop and the phi after a guard both want that.
func (s *Selector) startingValue(constant value, other ir.Value) mir.Operand {
	known, preds := &s.starts[int(other)%len(s.starts)], s.f.Blocks[s.block].Preds
	if known.other != other || known.constant != constant || len(preds) != 1 || preds[0].Block != known.block {
		*known = start{constant, other, s.block, s.whole(mir.Vector, constant)}
	}
	return known.operand
}

func (s *Selector) terminator(v ir.Value, in *ir.Inst) {
	for _, e := range s.f.Blocks[s.block].Succs {
		s.follow(e)
	}
	switch in.Op {
	case ir.OpBranch:
		s.branch(in.Args[0])
		return
	case ir.OpReturn:
		if s.current == s.done {
			return
		}
		s.giveResults(v)
		s.out.AddEdge(s.current, s.done)
	case ir.OpExit, ir.OpUnreachable:
		s.out.AddEdge(s.current, s.failed)
	}
	s.emit(mir.Jump)
}

func (s *Selector) branch(condition ir.Value) {
	if s.divergence.IsDivergent(condition, s.block) {
		succs := s.out.Blocks[s.current].Succs
		mask := s.use(condition)
		isNear := func(i int) bool { return succs[i] <= s.current || succs[i] == s.current+1 }
		if isNear(1) && !isNear(0) || succs[1] <= s.current {
			if inverse, ok := s.inverse(condition); ok {
				mask, succs[0], succs[1] = inverse, succs[1], succs[0]
			}
		}
		uses := s.out.NewList(s.whole(mir.Scalar, mask))
		s.emit(mir.Fork).Uses = uses
		return
	}
	op := isa.SCbranchScc0
	if s.test(condition) {
		op = isa.SCbranchScc1
	}
	in := s.emit(mir.Branch)
	in.Op, in.Glued = op, true
}

// finish fills the blocks where the function ends.
func (s *Selector) finish() {
	if s.current, s.blockStart = s.done, len(s.out.Insts); s.done != cfg.None {
		if s.out.IsKernel() {
			s.emit(mir.Exit)
		} else {
			s.leave()
		}
	}
	if s.current = s.failed; s.failed != cfg.None {
		s.emit(mir.Exit)
	}
}
