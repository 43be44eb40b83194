package isa

// Shortcuts for a compiler, whose instructions are legal as it builds them. Each gives the answer of the
// general code, to which it leaves all but the most common instructions.

import (
	"encoding/binary"
	"math"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
)

// EncodeLegal is Encode for an instruction that should be legal. It notices only what it cannot encode.
func EncodeLegal(t chip.Target, in *Inst, code []byte) ([]byte, error) {
	if longer, ok := appendSimple(t, in, code); ok {
		return longer, nil
	}
	c := coder{t: t, in: in}
	if problem := c.fill(); problem.exists() {
		return code, problem
	}
	return c.appendTo(code), nil
}

func (in *Inst) hasMods() bool { return in.switches != 0 || in.nibbles != 0 }

// simpleMods returns the modifiers of all operands, if none lies beyond Src2.
func (in *Inst) simpleMods() OperandMod {
	return in.Args[Dst].Mods | in.Args[Src0].Mods | in.Args[Src1].Mods | in.Args[Src2].Mods
}

// simpleFormats has a bit for those in which each slot has a field of its own, or none.
const simpleFormats = 1<<SOP1 | 1<<SOP2 | 1<<SOPC | 1<<SOPP | 1<<VOP1 | 1<<VOP2 | 1<<VOPC | 1<<VOP3

// isSimple reports whether a row has such a format, and puts nothing but its operands in their fields.
func (r *Row) isSimple(format Format) bool {
	switch {
	case uint32(simpleFormats)>>format&1 == 0:
		return false
	case r.Imm != ImmNone:
		return format == SOPP
	default: // v_fmamk has a source out of place, and v_cmpx may have no result
		return r.Operands[Src1].Class != ClassLiteral && (r.Writes&StateEXEC == 0 || format.ScalarALU())
	}
}

// appendSimple encodes an instruction of such a row, if it has no modifiers but Neg and Abs.
func appendSimple(t chip.Target, in *Inst, code []byte) (longer []byte, ok bool) {
	row, mods := in.Op.Row(), in.simpleMods()
	format := row.formats[t.Set]
	if !row.isSimple(format) || in.Form > Long || in.hasMods() || mods&^(Neg|Abs) != 0 || uint32(in.Imm) > math.MaxUint16 {
		return code, false
	}
	opcode := in.Op.Opcode(t.Set)
	if in.Form == Long || format == VOP3 {
		opcode += longBase(t.Generation, format)
		if format = VOP3; row.Operands[Dst2].Class == ClassMask {
			format = encodingVOP3B
		}
	}
	l := layoutsOf[t.Set][format]
	word := uint64(l.match) | l.fields[fieldOp].holding(uint32(opcode)) | l.fields[fieldImm].holding(uint32(in.Imm))
	hasLiteral := false
	for slot, f := range &slotFields {
		if arg := in.Args[slot]; arg.Present() {
			word |= l.fields[f].holding(numberOf(t.Generation, arg.Reg))
			hasLiteral = hasLiteral || arg.Reg == Literal
		}
	}
	if mods != 0 {
		word |= l.fields[fieldNeg].holding(in.modBits(Neg, Src0, Src1, Src2)) | l.fields[fieldAbs].holding(in.modBits(Abs, Src0, Src1, Src2))
	}
	if code = binary.LittleEndian.AppendUint32(code, uint32(word)); l.dwords > 1 {
		code = binary.LittleEndian.AppendUint32(code, uint32(word>>32))
	}
	if hasLiteral {
		code = binary.LittleEndian.AppendUint32(code, in.Literal)
	}
	return code, true
}

var slotFields = [...]field{Dst: fieldDst, Dst2: fieldCarry, Src0: fieldSrc0, Src1: fieldSrc1, Src2: fieldSrc2}

// holding returns two dwords that have the low bits of a value in the span.
func (s span) holding(value uint32) uint64 {
	return uint64(value) & (1<<(s.width%64) - 1) << (s.low % 64)
}

// IsLegalShort is IsLegal for a VOP1, VOP2 or VOPC instruction that stands for a legal one in VOP3, with the same operands.
func IsLegalShort(t chip.Target, in *Inst) bool {
	row := in.Op.Row()
	if in.simpleMods() != 0 || t.Has(chip.Halves) && mayNameDistantHalf(t, in) {
		return IsLegal(t, in)
	}
	for _, slot := range &[...]Slot{Dst, Dst2, Src1, Src2} {
		switch arg := in.Args[slot]; row.Operands[slot].Class {
		case ClassMask:
			if arg.Present() && arg.Reg != VCC {
				return false
			}
		case ClassAny, ClassVGPR:
			if !arg.Reg.IsVGPR() {
				return false
			}
		}
	}
	return in.Op.On(t.Set) && !in.hasMods()
}

// mayNameDistantHalf reports whether a 16-bit operand may lie beyond the reach of a short encoding.
func mayNameDistantHalf(t chip.Target, in *Inst) bool {
	numbers := in.Args[Dst].Reg | in.Args[Src0].Reg | in.Args[Src1].Reg | in.Args[Src2].Reg
	return numbers&highHalfBit != 0 && (IsHalf(t, in, Dst) || IsHalf(t, in, Src0) || IsHalf(t, in, Src1))
}

// IsLegalPair is IsLegal for the Pair of two legal instructions that have the form Dual.
func IsLegalPair(t chip.Target, in *Inst) bool {
	k := checker{t: t, in: in, row: in.Op.Row()}
	return !k.dual().exists() && !k.constantBus().exists()
}
