package isel

// Building instructions whose operands the encoding can hold.

import (
	"math"
	"slices"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
)

// emit appends an instruction, which the caller fills in before it builds another.
func (s *Selector) emit(kind mir.Kind) *mir.Inst {
	out := s.out
	out.Append(s.current, mir.InstID(len(out.Insts)))
	out.Insts = append(out.Insts, mir.Inst{})
	in := s.last()
	in.Kind, in.Pos, in.Glued = kind, s.pos, s.isGlued
	return in
}

// last returns the instruction built last.
func (s *Selector) last() *mir.Inst { return &s.out.Insts[len(s.out.Insts)-1] }

func (s *Selector) has(op isa.Op) bool { return op.On(s.target.Set) }

// machine appends an instruction with sources that are legal already, and gives it new results.
func (s *Selector) machine(op isa.Op, form isa.Form, sources []value) value {
	row, in := op.Row(), s.emit(mir.Machine)
	in.Op, in.Form = op, form
	for i := range sources {
		v, slot := &sources[i], isa.Src0+isa.Slot(i)
		arg := &in.Args[slot]
		*arg, in.Values[slot] = v.Operand, v.id
		if v.isConstant() {
			var literal uint32
			if arg.Reg, literal, _ = isa.Immediate(s.target, row.Operands[slot].Type, v.bits); arg.Reg == isa.Literal {
				in.Literal = literal
			}
		}
		if row.Has(isa.Packed) {
			arg.Mods ^= isa.HighHi | isa.NegHi*(arg.Mods&isa.Neg)
		}
	}
	var result value
	if row.Operands[isa.Dst2].Class != isa.ClassNone {
		result = s.newResult(in, isa.Dst2, row.Operands[isa.Dst2])
	}
	if row.Operands[isa.Dst].Class != isa.ClassNone {
		result = s.newResult(in, isa.Dst, row.Operands[isa.Dst])
	}
	return result
}

func (s *Selector) newResult(in *mir.Inst, slot isa.Slot, spec isa.Spec) value {
	info := mir.ValueInfo{Bank: mir.Vector, Size: spec.Size}
	switch spec.Class {
	case isa.ClassMask:
		info = mir.ValueInfo{Bank: mir.Scalar, Size: s.target.MaskSize(), IsMask: true}
	case isa.ClassSGPR:
		info.Bank = mir.Scalar
	}
	result := value{id: mir.Value(len(s.out.Values)), Operand: isa.Operand{Reg: info.Bank.Base(), Size: info.Size}}
	s.out.Values, in.Args[slot], in.Values[slot] = append(s.out.Values, info), result.Operand, result.id
	return result
}

// carry returns the mask that the last instruction wrote besides its result.
func (s *Selector) carry() value { return register(s.last().Operand(isa.Dst2)) }

// A literalUse tracks the one literal that an instruction can have.
type literalUse struct {
	bits    uint64
	isTaken bool
}

// take reports whether a constant that is not inline can be the literal.
func (l *literalUse) take(typ isa.Type, v value) bool {
	fits := v.Size == 1 || typ == isa.F64 && uint32(v.bits) == 0 || typ != isa.F64 && v.bits <= math.MaxInt32
	if !fits || l.isTaken && (l.bits != v.bits || v.Size > 1) {
		return false
	}
	l.bits, l.isTaken = v.bits, true
	return true
}

func (s *Selector) isInline(typ isa.Type, v value) bool {
	if !v.isConstant() {
		return false
	}
	_, ok := isa.Inline(s.target, typ, v.bits)
	return ok
}

// scalar builds an instruction of the scalar unit.
func (s *Selector) scalar(op isa.Op, given ...value) value {
	var storage [2]value
	var literal literalUse
	sources := append(storage[:0], given...)
	for i, v := range sources {
		if typ := op.Row().Operands[isa.Src0+isa.Slot(i)].Type; v.isConstant() && !s.isInline(typ, v) && !literal.take(typ, v) {
			sources[i] = s.inScalar(v)
		}
	}
	return s.machine(op, isa.Native, sources)
}

// glued builds a scalar instruction that reads the SCC which the last one left.
func (s *Selector) glued(op isa.Op, sources ...value) value {
	s.isGlued = true
	result := s.scalar(op, sources...)
	s.isGlued = false
	return result
}

// control builds an instruction that has nothing but an immediate.
func (s *Selector) control(op isa.Op, imm int32) {
	in := s.emit(mir.Machine)
	in.Op, in.Imm = op, imm
}

// vector builds an instruction of the vector unit. Sources that the constant bus cannot carry are
// copied to vector registers first.
func (s *Selector) vector(op isa.Op, given ...value) value {
	var storage [3]value
	sources := append(storage[:0], given...)
	if len(sources) > 1 && sources[0].isVector() && !sources[1].isVector() { // the short form wants it the other way
		if row := op.Row(); row.Has(isa.Commutable) {
			sources[0], sources[1] = sources[1], sources[0]
		} else if row.Swapped != isa.NoOp && s.has(row.Swapped) {
			op, sources[0], sources[1] = row.Swapped, sources[1], sources[0]
		}
	}
	form := isa.Native
	if isa.HasForm(s.target, op, isa.Long) && !s.needsShortForm(op, sources) {
		form = isa.Long
	}
	if slices.ContainsFunc(sources, func(v value) bool { return !v.isVector() }) {
		s.fitBus(op, sources, s.target.Has(chip.LongLiteral) || form == isa.Native && op.Format(s.target.Set) < isa.VOP3)
	}
	return s.machine(op, form, sources)
}

// needsShortForm reports whether the first source is a literal that only the short form can take.
func (s *Selector) needsShortForm(op isa.Op, sources []value) bool {
	row, first := op.Row(), sources[0]
	if s.target.Has(chip.LongLiteral) || !first.isConstant() || first.Mods != 0 || s.isInline(row.Operands[isa.Src0].Type, first) ||
		row.Operands[isa.Dst].Class == isa.ClassMask || row.Operands[isa.Dst2].Class == isa.ClassMask {
		return false
	}
	return len(sources) == 1 || len(sources) == 2 && sources[1].isVector() && sources[1].Mods == 0
}

func (s *Selector) fitBus(op isa.Op, sources []value, allowsLiteral bool) {
	var storage [3]value
	var literal literalUse
	row, room, onBus := op.Row(), isa.BusLimit(s.target, op), storage[:0]
	if row.Family == isa.FamilyDivFmas {
		room--
	}
	if last := len(sources) - 1; row.Operands[isa.Src0+isa.Slot(last)].Class == isa.ClassMask {
		sources[last], sources, room = s.inScalar(sources[last]), sources[:last], room-1
	}
	for i, v := range sources {
		switch spec := row.Operands[isa.Src0+isa.Slot(i)]; {
		case v.isVector():
		case spec.Class == isa.ClassVGPR:
			sources[i] = s.inVector(v)
		case s.isInline(spec.Type, v) && (!row.Has(isa.Packed|isa.Mixed) || v.bits == 0):
		case !v.isConstant() && slices.Contains(onBus, v.plain()):
		case len(onBus) == room:
			sources[i] = s.inVector(v)
		default:
			if v.isConstant() && (!allowsLiteral || row.Has(isa.Packed|isa.Mixed) || !literal.take(spec.Type, v)) {
				sources[i] = s.inScalar(v)
			}
			onBus = append(onBus, sources[i].plain())
		}
	}
}

// either builds an operation in the scalar unit if it can.
func (s *Selector) either(scalar, vector isa.Op, sources ...value) value {
	if !anyVector(sources...) && s.has(scalar) {
		return s.scalar(scalar, sources...)
	}
	return s.vector(vector, sources...)
}

// onMasks builds a scalar operation on lane masks, given its form for 32 bits.
func (s *Selector) onMasks(op isa.Op, sources ...value) value {
	return s.asMask(s.scalar(mir.ForMasks(s.target, op), sources...))
}

func (s *Selector) asMask(v value) value {
	s.out.Values[v.id].IsMask = true
	return v
}

func (s *Selector) maskOf(holds bool) value {
	size := int(s.target.MaskSize())
	if holds {
		return constant(math.MaxUint64>>(64-s.target.Wave), size)
	}
	return constant(0, size)
}

func (s *Selector) exec() value { return physical(isa.EXEC, int(s.target.MaskSize())) }
