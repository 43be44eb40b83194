package isel

import (
	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

const (
	wordBytes = 4
	wordBits  = 32
)

// A value is some registers, or a constant of one or two words. An I1 is a lane mask, and the bits of
// a word above a narrow type mean nothing.
type value struct {
	bits uint64
	id   mir.Value
	isa.Operand
}

func constant(bits uint64, size int) value {
	return value{bits: bits, Operand: isa.Operand{Reg: isa.Literal, Size: uint8(size)}}
}

func word(x int64) value { return constant(uint64(uint32(x)), 1) }

func physical(reg isa.Reg, size int) value { return register(mir.Physical(reg, size)) }

func register(o mir.Operand) value { return value{id: o.Value, Operand: o.Operand} }

func (v value) isConstant() bool { return v.Reg == isa.Literal }

func (v value) isVector() bool { return v.Reg.IsVector() }

func (v value) is(x int64) bool { return v == word(x) }

func (v value) negated() value {
	v.Mods ^= isa.Neg
	return v
}

func (v value) absolute() value {
	v.Mods = v.Mods&^isa.Neg | isa.Abs
	return v
}

func (v value) plain() value {
	v.Mods = 0
	return v
}

func (v value) operand() mir.Operand { return mir.Operand{Operand: v.Operand, Value: v.id} }

func anyVector(values ...value) bool {
	for _, v := range values {
		if v.isVector() {
			return true
		}
	}
	return false
}

func wordsOf(t ir.Type) int { return wordsFor(t.Size()) }

func wordsFor(bytes int) int { return arith.CeilDiv(bytes, wordBytes) }

// part returns some words of a value. Those of a pair that was joined come from what it was joined
// from, so that the pair itself is often never needed.
func (s *Selector) part(v value, offset, size int) value {
	if v.isConstant() && size == 1 {
		return word(int64(v.bits >> (wordBits * offset)))
	}
	if size == 1 && v.Size == 2 && int(v.id) < len(s.joined) && s.joined[v.id][0].Present() {
		return s.joined[v.id][offset]
	}
	v.Reg, v.Size = v.Reg+isa.Reg(offset), uint8(size)
	return v
}

func (s *Selector) low(v value) value { return s.part(v, 0, 1) }

func (s *Selector) high(v value) value { return s.part(v, 1, 1) }

func (s *Selector) pair(low, high value) value {
	switch {
	case low.isConstant() && high.isConstant():
		return constant(low.bits|high.bits<<wordBits, 2)
	case low.id != mir.NoValue && low.id == high.id && low.Reg+1 == high.Reg && low.Reg%2 == 0:
		low.Size = 2
		return low
	}
	v := s.join(bankOf(low, high), low, high)
	s.joined = scratch.Extended(s.joined, int(v.id)+1)
	s.joined[v.id] = [2]value{low, high}
	return v
}

func bankOf(values ...value) mir.Bank {
	if anyVector(values...) {
		return mir.Vector
	}
	return mir.Scalar
}

// join copies values into one new tuple.
func (s *Selector) join(bank mir.Bank, parts ...value) value {
	size, first := 0, len(s.out.Operands)
	for _, v := range parts {
		size += max(int(v.Size), 1) // an absent one is undefined
		if reg, ok := s.inlinePair(v); ok {
			s.out.Operands = append(s.out.Operands, mir.Physical(reg, 2))
		} else if v.isConstant() {
			for i := range int(v.Size) {
				s.out.Operands = append(s.out.Operands, s.immediate(s.part(v, i, 1)))
			}
		} else {
			s.out.Operands = append(s.out.Operands, v.operand())
		}
	}
	uses, result := mir.List{Start: int32(first), Len: int32(len(s.out.Operands) - first)}, s.out.NewValue(bank, size)
	in := s.emit(mir.Join)
	in.Uses, in.Defs = uses, s.out.NewList(result)
	return register(result)
}

func (s *Selector) inlinePair(v value) (isa.Reg, bool) {
	if !v.isConstant() || v.Size != 2 {
		return 0, false
	}
	return isa.Inline(s.target, isa.B64, v.bits)
}

func (s *Selector) immediate(v value) mir.Operand {
	reg, literal, _ := isa.Immediate(s.target, isa.B32, v.bits)
	return mir.Operand{Operand: isa.Operand{Reg: reg, Size: 1}, Literal: literal}
}

// split takes a tuple apart into pieces of the given sizes, and appends them to list.
func (s *Selector) split(list []value, tuple value, sizes ...int) []value {
	if len(sizes) == 1 {
		return append(list, tuple)
	}
	uses, defs := s.out.NewList(tuple.operand()), mir.List{Start: int32(len(s.out.Operands)), Len: int32(len(sizes))}
	for _, size := range sizes {
		piece := s.out.NewValue(bankOf(tuple), size)
		s.out.Operands, list = append(s.out.Operands, piece), append(list, register(piece))
	}
	in := s.emit(mir.Split)
	in.Uses, in.Defs = uses, defs
	return list
}

// A memo remembers something that was derived from a value in the current block.
type memo struct {
	from   value
	how    int64
	result value
	at     int // how many instructions there were after it
}

// The derivations that are no offset.
const (
	toScalarBank int64 = iota - 1<<63
	toVectorBank
	toResource
	toAddressResource
	toAligned
	toReciprocal
	toExponent
	toWidened
	toScale
	toScaledReciprocal

	// These are added to a number of bytes.
	toStep  = 1 << 61
	toWords = 1 << 62
)

// derive returns what build gives, or gave a short while ago. Holding it for longer would cost a register.
func (s *Selector) derive(from value, how int64, build func() value) value {
	const reach = 120
	key := from.bits ^ uint64(from.id)<<20 ^ uint64(from.Reg)<<40 ^ uint64(how)*31
	m := &s.memos[ir.Mix(key)>>wordBits%uint64(len(s.memos))]
	if m.from != from || m.how != how || m.at <= s.blockStart || m.result.isVector() && m.at+reach < len(s.out.Insts) {
		result := build()
		*m = memo{from: from, how: how, result: result}
	}
	m.at = len(s.out.Insts)
	return m.result
}

func (s *Selector) inVector(v value) value {
	if v.isVector() {
		return v
	}
	copied := s.derive(v.plain(), toVectorBank, func() value { return s.join(mir.Vector, v.plain()) })
	copied.Mods = v.Mods
	return copied
}

// inScalar moves a value that all lanes share to scalar registers.
func (s *Selector) inScalar(v value) value {
	if !v.isVector() && !v.isConstant() {
		return v
	}
	copied := s.derive(v.plain(), toScalarBank, func() value {
		if v.isConstant() {
			return s.join(mir.Scalar, v.plain())
		}
		if v.Size == 1 {
			return s.vector(isa.VReadfirstlaneB32, v.plain())
		}
		return s.pair(s.notVector(s.low(v)), s.notVector(s.high(v)))
	})
	copied.Mods = v.Mods
	return copied
}

// notVector is like inScalar, but leaves a constant alone.
func (s *Selector) notVector(v value) value {
	if v.isVector() {
		return s.inScalar(v)
	}
	return v
}

// whole returns a Value of its own in the given bank, as a phi needs.
func (s *Selector) whole(bank mir.Bank, v value) mir.Operand {
	if bank == mir.Scalar {
		v = s.notVector(v)
	}
	if v.id == mir.NoValue || bankOf(v) != bank || s.out.Values[v.id].Size != v.Size {
		v = s.join(bank, v)
	}
	return v.operand()
}
