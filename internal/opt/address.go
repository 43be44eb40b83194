package opt

// Addresses are put in the form (base + variable terms) + constant. The constant then moves into
// the memory operation, neighbouring accesses share their base, and so they can be merged.

import "github.com/heddle-gpu/heddle/internal/ir"

func (s *simplifier) pointerAdd(in *ir.Inst) ir.Value {
	f, pointer, index := s.f, in.Args[0], in.Args[1]
	if f.IsConst(index, 0) {
		return pointer
	}
	isConstant := f.Op(index) == ir.OpConst
	if base, offset, ok := s.withConstant(pointer, ir.OpPtrAdd); ok {
		if isConstant {
			return s.withConst(ir.OpPtrAdd, base, offset+f.Insts[index].Imm)
		}
		return s.withConst(ir.OpPtrAdd, s.binary(ir.OpPtrAdd, base, index), offset)
	}
	const reach = 6
	whole := term{value: index, scale: 1}
	if isConstant || !s.holdsConstant(whole, reach) {
		return ir.NoValue
	}
	pointer, offset := s.addTerm(pointer, whole, reach)
	return s.withConst(ir.OpPtrAdd, pointer, offset)
}

// A term is part of an index: a value, extended to the pointer's width and scaled.
type term struct {
	value  ir.Value
	extend ir.Op // OpZExt, OpSExt, or OpNone if the value has that width
	scale  uint64
}

// split returns the one or two terms that a term is the sum of, if it can be opened.
func (s *simplifier) split(t term) (parts [2]term, n int) {
	in := &s.f.Insts[t.value]
	first := term{in.Args[0], t.extend, t.scale}
	second := term{in.Args[1], t.extend, t.scale}
	switch in.Op {
	case ir.OpSExt, ir.OpZExt:
		first.extend = in.Op
		if in.Flags&ir.NonNegative != 0 && !s.distributes(ir.OpZExt, first.value) {
			first.extend = ir.OpSExt
		}
		if t.extend == ir.OpNone {
			return [2]term{first}, 1
		}
	case ir.OpAdd, ir.OpSub, ir.OpOr:
		if in.Op == ir.OpSub {
			second.scale = -t.scale
		}
		if s.distributes(t.extend, t.value) {
			return [2]term{first, second}, 2
		}
	case ir.OpShl, ir.OpMul:
		if c, ok := s.f.ConstBits(in.Args[1]); ok && s.distributes(t.extend, t.value) {
			if first.scale = t.scale << c; in.Op == ir.OpMul {
				first.scale = s.constantOf(second)
			}
			return [2]term{first}, 1
		}
	}
	return parts, 0
}

// distributes reports whether extending the result of v equals extending its operands.
func (s *simplifier) distributes(extend ir.Op, v ir.Value) bool {
	switch in := &s.f.Insts[v]; {
	case in.Op == ir.OpOr:
		return in.Flags&ir.Disjoint != 0
	case extend == ir.OpNone:
		return true
	case extend == ir.OpSExt:
		return in.Flags&ir.NoSignedWrap != 0
	case in.Flags&ir.NoUnsignedWrap != 0:
		return true
	case in.Op == ir.OpAdd:
		return s.isNonNegative(in.Args[0]) && s.isNonNegative(in.Args[1])
	}
	return false
}

// constantOf returns the bytes that a term with a constant value stands for.
func (s *simplifier) constantOf(t term) uint64 {
	in := &s.f.Insts[t.value]
	if t.extend == ir.OpZExt {
		return in.Imm * t.scale
	}
	return uint64(in.Type.Signed(in.Imm)) * t.scale
}

// holdsConstant reports whether a term has a constant in it that is worth moving out.
func (s *simplifier) holdsConstant(t term, reach int) bool {
	if s.f.Op(t.value) == ir.OpConst {
		const largest = 1 << 23 // what instructions can hold
		offset := int64(s.constantOf(t))
		return offset != 0 && -largest <= offset && offset < largest
	}
	if reach == 0 {
		return false
	}
	parts, n := s.split(t)
	return n > 1 && s.holdsConstant(parts[1], reach-1) || n > 0 && s.holdsConstant(parts[0], reach-1)
}

// addTerm advances a pointer by a term, but for the constants in it, whose sum it returns.
func (s *simplifier) addTerm(pointer ir.Value, t term, reach int) (advanced ir.Value, offset uint64) {
	if s.f.Op(t.value) == ir.OpConst {
		return pointer, s.constantOf(t)
	}
	if !s.holdsConstant(t, reach) {
		index := s.resize(t.extend, s.f.Type(pointer).AsInt(), t.value)
		return s.binary(ir.OpPtrAdd, pointer, s.withConst(ir.OpMul, index, t.scale)), 0
	}
	parts, n := s.split(t)
	for _, part := range parts[:n] {
		var constant uint64
		pointer, constant = s.addTerm(pointer, part, reach-1)
		offset += constant
	}
	return pointer, offset
}

// absorbOffset moves a constant from the address of an Addressed operation into its Access.
func (s *simplifier) absorbOffset(v ir.Value) {
	f := s.f
	address := &f.Args(v)[0]
	if base, c, ok := s.withConstant(*address, ir.OpPtrAdd); ok {
		in := &f.Insts[v]
		// Half the range is left for the pieces that an access may yet be split into.
		if offset := in.Access().Offset() + f.Type(base).Signed(c); ir.FitsOffset(offset) && ir.FitsOffset(2*offset) {
			*address, in.Imm = base, uint64(in.Access().WithOffset(offset))
		}
	}
}
