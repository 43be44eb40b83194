package r600

// The steps of the nest become pseudo branches, and phis become copies.

import (
	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/r600/isa"
	"github.com/heddle-gpu/heddle/internal/structure"
)

func (s *selector) step(step structure.Step) {
	switch b := step.Block; step.Kind {
	case structure.Run:
		s.runBlock(b)
	case structure.IfTrue, structure.IfFalse:
		s.setPredicate(s.f.Insts[s.f.Terminator(b)].Args[0], step.Kind == structure.IfFalse)
		s.holdCopies()
		s.open(isa.If)
	case structure.IfChosen:
		s.effect(isa.PredSetEInt, s.selector.value(), constant(int64(s.nest.Label(b))))
		s.open(isa.If)
	case structure.IfBeyond:
		s.effect(isa.PredSetGTInt, s.selector.value(), constant(int64(s.nest.Label(b))))
		s.open(isa.If)
	case structure.Loop:
		s.hasWritten = s.hasWritten || s.f.Loops().Depth(b) == 1 && s.writesGlobal(s.f.Loops().Body(b)) // in an earlier turn
		s.open(isa.Loop)
	case structure.Else:
		s.effect(isa.Otherwise)
	case structure.Break:
		s.effect(isa.Break)
	case structure.EndIf:
		s.close(isa.EndIf)
	case structure.EndLoop:
		s.close(isa.EndLoop)
	}
}

func (s *selector) open(op isa.Op) {
	s.effect(op)
	s.depth++
}

func (s *selector) close(op isa.Op) {
	s.effect(op)
	s.depth--
}

func (s *selector) runBlock(b ir.Block) {
	f := s.f
	s.block = b
	insts, phis := f.Blocks[b].Insts, f.Phis(b)
	start, isHeader := int32(len(s.insts)), f.Loops().Header(b) == b
	for _, phi := range phis {
		out, variables := &s.values[phi], s.noteOn(phi).variable
		if out.low = s.enter(variables[0], start, isHeader); wordsOf(f.Type(phi)) > 1 {
			out.high = s.enter(variables[1], start, isHeader)
		}
	}
	for _, v := range insts[len(phis) : len(insts)-1] {
		s.instruction(v)
	}
	s.pos, s.firstCopy = f.Insts[f.Terminator(b)].Pos, len(s.insts)
	s.setSelector(b)
	for _, e := range f.Blocks[b].Succs {
		s.feedPhis(e)
	}
	s.holdCopies()
}

// enter returns a word of a phi whose block starts at a position. Only in a loop's header can the variable be
// written again while that is needed, so only there is it copied.
func (s *selector) enter(variable reg, start int32, isHeader bool) value {
	switch {
	case variable == noReg: // no edge has given it a value
		return undefined
	case !isHeader:
		s.merges = append(s.merges, merge{variable, start})
		return variable.value()
	}
	in := s.effect(isa.Copy, variable.value())
	in.traits, in.place, s.carried = entersBlock, start, append(s.carried, variable)
	return s.result(in)
}

func wordsOf(t ir.Type) int { return arith.CeilDiv(t.Bits(), wordBits) }

func (s *selector) variableOf(phi ir.Value, word int) reg {
	variable := &s.noteOn(phi).variable[word]
	if *variable == noReg {
		*variable = s.newReg(anyChannel)
	}
	return *variable
}

// feedPhis copies before the branch, which is harmless for lanes that go the other way. Even an undefined
// value is copied into a loop, where a life must not begin.
func (s *selector) feedPhis(e ir.Edge) {
	f := s.f
	entersLoop := f.Loops().Header(e.Block) == e.Block && !f.Loops().Contains(e.Block, s.block)
	for _, phi := range f.Phis(e.Block) {
		given := s.words(f.Args(phi)[e.Index])
		for i, word := range []value{given.low, given.high}[:wordsOf(f.Type(phi))] {
			if !word.isUndef() || entersLoop {
				s.copy(s.variableOf(phi, i), word)
				s.last().traits = leavesBlock
			}
		}
	}
}

// holdCopies makes the variables that the block has written live up to here.
func (s *selector) holdCopies() {
	for i := s.firstCopy; i < len(s.insts); i++ {
		if in := &s.insts[i]; in.traits&leavesBlock != 0 {
			in.place = int32(len(s.insts) - 1)
		}
	}
}

func (s *selector) setSelector(b ir.Block) {
	first, setsFirst := s.nest.Selection(b, 0)
	second, setsSecond := s.nest.Selection(b, 1)
	switch {
	case setsFirst && setsSecond:
		label := s.choose(&s.f.Insts[s.f.Terminator(b)], constant(int64(first)), constant(int64(second)))
		if len(s.insts) == s.firstCopy || s.last().writes[0] != label.reg() {
			s.alu(isa.Mov, label)
		}
	case setsFirst:
		s.alu(isa.Mov, constant(int64(first)))
	case setsSecond:
		s.alu(isa.Mov, constant(int64(second)))
	default:
		return
	}
	s.last().writes[0] = s.selector
}
