package isel

// Calls. A callee gets the dispatch packet's address in s[0:1], that of the implicit arguments in
// s[2:3], the block's indices in s4 to s6 unless they are architected, and the thread's indices packed
// in v0. The words of its arguments are in v1 and on, and those of its result come back there. If
// either has more than wordsInRegisters, the next register points to room for the rest in the caller's frame.

import (
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
)

const (
	dispatchRegister = isa.S0
	implicitRegister = isa.S0 + 2
	blockRegister    = isa.S0 + 4
	firstWord        = isa.V0 + 1
	wordsInRegisters = 32
	overflowRegister = firstWord + wordsInRegisters
)

var onStack = accessKind{space: ir.Local, access: ir.Aligned(wordBytes)}

func countWords(params ...ir.Param) (count int) {
	for i := range params {
		for _, part := range params[i].Parts {
			count += wordsOf(part.Type)
		}
	}
	return count
}

func overflowWords(signature *ir.Signature) int {
	return max(0, max(countWords(signature.Params...), countWords(signature.Result))-wordsInRegisters)
}

// pass adds a value that must be in the given registers to the list in the making.
func (s *Selector) pass(at isa.Reg, v value) {
	o := s.whole(bankOf(physical(at, 1)), v)
	o.Fixed, o.At = true, at
	s.fixed = append(s.fixed, o)
}

func (s *Selector) passWords(words []value, overflow value) {
	for i, v := range words {
		if i < wordsInRegisters {
			s.pass(firstWord+isa.Reg(i), v)
		} else {
			a := s.scratchAddress(overflow, int64(i-wordsInRegisters)*wordBytes, true)
			s.memory(stores[a.unit][log2(wordBytes)], a, onStack, s.inVector(v))
		}
	}
}

// awaitWords appends to a list the words that arrive in registers.
func (s *Selector) awaitWords(words []value, count int) []value {
	for i := range min(count, wordsInRegisters) {
		words = append(words, s.arrive(firstWord+isa.Reg(i), 1))
	}
	return words
}

// fetchWords appends the rest.
func (s *Selector) fetchWords(words []value, count int, overflow value) []value {
	for i := range count - wordsInRegisters {
		a, result := s.scratchAddress(overflow, int64(i)*wordBytes, true), s.out.NewValue(mir.Vector, 1)
		s.memory(loads[a.unit][log2(wordBytes)], a, onStack).SetOperand(isa.Dst, result)
		words = append(words, register(result))
	}
	return words
}

// takeWords makes a value from the first words of a list, and returns the others.
func (s *Selector) takeWords(t ir.Type, words []value) (v value, rest []value) {
	if wordsOf(t) == 2 {
		return s.pair(words[0], words[1]), words[2:]
	}
	return words[0], words[1:]
}

func (s *Selector) appendWords(words []value, args []ir.Value) []value {
	for _, arg := range args {
		v := s.stored(arg)
		for i := range int(v.Size) {
			words = append(words, s.part(v, i, 1))
		}
	}
	return words
}

func (s *Selector) enterFunction() {
	signature := &s.f.Info().Signature
	s.given[mir.DispatchPointer], s.given[implicitPointer] = s.arrive(dispatchRegister, 2), s.arrive(implicitRegister, 2)
	for axis := range axes {
		if !s.target.Has(chip.ArchitectedWorkGroupID) {
			s.given[mir.BlockX+mir.Input(axis)] = s.arrive(blockRegister+isa.Reg(axis), 1)
		}
	}
	s.returnAddress, s.threadX, s.isPacked = s.arrive(mir.ReturnAddress, 2), s.arrive(isa.V0, 1), true
	count := countWords(signature.Params...)
	s.argumentWords = s.awaitWords(s.argumentWords[:0], count)
	if overflowWords(signature) > 0 {
		s.overflow = s.arrive(overflowRegister, 1)
	}
	defs := s.takeFixed()
	s.emit(mir.Entry).Defs = defs
	s.argumentWords = s.fetchWords(s.argumentWords, count, s.overflow)
	words := s.argumentWords
	for _, param := range s.f.Params {
		var v value
		v, words = s.takeWords(s.f.Type(param), words)
		s.define(param, s.loaded(s.f.Type(param), v))
	}
}

// createResults makes a phi for each word of the result, where the returns meet.
func (s *Selector) createResults() {
	s.results = s.results[:0]
	for range countWords(s.f.Info().Result) {
		s.results = append(s.results, s.newPhi(s.out.NewValue(mir.Vector, 1), s.returns))
	}
}

func (s *Selector) giveResults(ret ir.Value) {
	done := &s.out.Blocks[s.done]
	s.argumentWords = s.appendWords(s.argumentWords[:0], s.f.Args(ret))
	for i, v := range s.argumentWords {
		operand := s.whole(mir.Vector, v)
		s.out.List(s.out.Insts[done.Insts[i]].Uses)[len(done.Preds)] = operand
	}
}

func (s *Selector) leave() {
	s.passWords(s.results, s.overflow)
	s.pass(mir.ReturnAddress, s.returnAddress)
	uses := s.takeFixed()
	s.emit(mir.Return).Uses = uses
}

func (s *Selector) passContext() {
	s.pass(dispatchRegister, s.given[mir.DispatchPointer])
	s.pass(implicitRegister, s.offsetPair(s.implicit()))
	for axis := range axes {
		if !s.target.Has(chip.ArchitectedWorkGroupID) {
			s.pass(blockRegister+isa.Reg(axis), s.blockIndex(axis))
		}
	}
	threads := s.threadX
	for axis := 1; axis < axes && !s.isPacked; axis++ {
		threads = s.word(ir.OpOr, threads, s.word(ir.OpShl, s.special(ir.Special(axis)), word(int64(axis*threadIDBits))))
	}
	s.pass(isa.V0, threads)
}

// call needs all lanes to have the same callee.
func (s *Selector) call(v ir.Value) value {
	args, signature := s.f.Args(v), s.f.CallSignature(v)
	var overflow value
	if words := overflowWords(signature); words > 0 {
		overflow = s.frameAddress(s.out.Allocate(words*wordBytes, wordBytes))
		s.pass(overflowRegister, overflow)
	}
	s.argumentWords = s.appendWords(s.argumentWords[:0], args[1:])
	s.passWords(s.argumentWords, overflow)
	s.passContext()
	symbol := ir.NoSymbol
	if callee := &s.f.Insts[args[0]]; callee.Op == ir.OpSymbol {
		symbol = callee.Symbol()
	} else {
		s.fixed = append(s.fixed, s.whole(mir.Scalar, s.use(args[0])))
	}
	uses, count := s.takeFixed(), countWords(signature.Result)
	s.argumentWords = s.awaitWords(s.argumentWords[:0], count)
	defs, in := s.takeFixed(), s.emit(mir.Call)
	in.Symbol, in.Uses, in.Defs = symbol, uses, defs
	s.blockStart = len(s.out.Insts) // nothing is worth keeping across it
	s.unboundShared()
	s.argumentWords = s.fetchWords(s.argumentWords, count, overflow)
	first, words := len(s.elements), s.argumentWords
	for _, part := range signature.Result.Parts {
		var result value
		result, words = s.takeWords(part.Type, words)
		s.elements = append(s.elements, result)
	}
	return s.resultOf(s.f.Type(v), first)
}

// resultOf returns the value of an instruction whose results are the elements from first on.
func (s *Selector) resultOf(t ir.Type, first int) value {
	switch t {
	case ir.Void:
		return value{}
	case ir.Tuple:
		return s.tuple(first)
	}
	return s.loaded(t, s.elements[first])
}
