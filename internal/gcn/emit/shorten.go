package emit

// This file gives an instruction a shorter encoding of the same effect, now that its registers are
// known. Each rule proposes a replacement, and the instruction table has the last word.

import (
	"math"
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

func (e *Emitter) shorten(in *isa.Inst) {
	switch {
	case in.Form == isa.Long:
		e.narrow(in)
	case in.Form == isa.Native && (in.Op.Row().Family == isa.FamilyFma || in.Op.Row().Family == isa.FamilyMad):
		e.shortenMultiplyAdd(in)
		return
	}
	if in.Form == isa.Native && (in.Args[isa.Src0].Reg == isa.Literal || in.Args[isa.Src1].Reg == isa.Literal) {
		e.dropLiteral(in)
	}
}

// swapSources exchanges Src0 and Src1, if some opcode then gives the same result.
func swapSources(in *isa.Inst) bool {
	switch row := in.Op.Row(); {
	case row.Swapped != isa.NoOp:
		in.Op = row.Swapped
	case !row.Has(isa.Commutable):
		return false
	}
	in.Args[isa.Src0], in.Args[isa.Src1] = in.Args[isa.Src1], in.Args[isa.Src0]
	return true
}

// narrow tries the encoding that has no modifiers, a VGPR for Src1, and VCC for any mask.
func (e *Emitter) narrow(in *isa.Inst) {
	row := in.Op.Row()
	for _, slot := range &[...]isa.Slot{isa.Dst, isa.Dst2, isa.Src2} {
		if row.Operands[slot].Class == isa.ClassMask && in.Args[slot].Present() && in.Args[slot].Reg != isa.VCC {
			return
		}
	}
	short := *in
	if short.Form = isa.Native; (in.Args[isa.Src0].Mods|in.Args[isa.Src1].Mods)&isa.Neg != 0 {
		absorbNegation(&short)
	}
	if second := short.Args[isa.Src1]; second.Present() && !second.Reg.IsVGPR() {
		if !short.Args[isa.Src0].Reg.IsVGPR() || !swapSources(&short) {
			return
		}
	}
	if (short.Args[isa.Src0].Mods|short.Args[isa.Src1].Mods)&(isa.Neg|isa.Abs) == 0 && isa.IsLegalShort(e.t, &short) {
		*in = short
	}
}

var sums = [...]struct{ add, subtract isa.Op }{{isa.VAddF32, isa.VSubF32}, {isa.VAddF16, isa.VSubF16}}

// absorbNegation turns the addition of a negated value into a subtraction, and the reverse.
func absorbNegation(in *isa.Inst) {
	for _, sum := range sums {
		if in.Op == sum.add && in.Args[isa.Src0].Mods&isa.Neg != 0 {
			swapSources(in)
		}
		switch second := &in.Args[isa.Src1]; {
		case second.Mods&isa.Neg == 0:
		case in.Op == sum.add:
			in.Op, second.Mods = sum.subtract, second.Mods&^isa.Neg
		case in.Op == sum.subtract:
			in.Op, second.Mods = sum.add, second.Mods&^isa.Neg
		}
	}
}

func (e *Emitter) shortenMultiplyAdd(in *isa.Inst) {
	forms := in.Op.ShortForms()
	if forms.Accumulate == isa.NoOp {
		return
	}
	short := *in
	if !short.Args[isa.Src1].Reg.IsVGPR() {
		swapSources(&short)
	}
	switch addend := in.Args[isa.Src2]; {
	case addend == in.Args[isa.Dst]:
		short.Op, short.Args[isa.Src2] = forms.Accumulate, isa.Operand{}
	case addend.Reg == isa.Literal:
		short.Op = forms.LiteralAddend
	case short.Args[isa.Src0].Reg == isa.Literal:
		swapSources(&short)
		short.Op = forms.LiteralFactor
	default:
		return
	}
	if isa.IsLegalShort(e.t, &short) {
		*in = short
	}
}

// dropLiteral finds a way to do without the extra dword.
func (e *Emitter) dropLiteral(in *isa.Inst) {
	switch value := in.Literal; {
	case in.Op == isa.SMovB32:
		if !e.embed(in, isa.SMovkI32) && !e.derive(in, isa.SBrevB32, bits.Reverse32(value)) {
			e.makeBitField(in)
		}
	case in.Op == isa.VMovB32:
		if !e.derive(in, isa.VBfrevB32, bits.Reverse32(value)) {
			e.derive(in, isa.VNotB32, ^value)
		}
	case in.Op == isa.SAddI32:
		e.embedInPlace(in, isa.SAddkI32)
	case in.Op == isa.SMulI32:
		e.embedInPlace(in, isa.SMulkI32)
	case in.Op.Row().Has(isa.Compare) && in.Op.Format(e.t.Set) == isa.SOPC:
		e.embedInComparison(in)
	}
}

// embed replaces an instruction with one that holds the literal in 16 bits, and has the given sources.
func (e *Emitter) embed(in *isa.Inst, op isa.Op, sources ...isa.Operand) bool {
	short := withImm(op, int32(in.Literal))
	if short.Imm < math.MinInt16 || short.Imm > math.MaxUint16 {
		return false
	}
	short.Args[isa.Dst] = in.Args[isa.Dst]
	copy(short.Args[isa.Src0:], sources)
	if !isa.IsLegal(e.t, &short) {
		return false
	}
	*in = short
	return true
}

func (e *Emitter) embedInPlace(in *isa.Inst, op isa.Op) {
	if dst := in.Args[isa.Dst]; dst == in.Args[isa.Src0] || dst == in.Args[isa.Src1] {
		e.embed(in, op)
	}
}

func (e *Emitter) embedInComparison(in *isa.Inst) {
	ordered := *in
	if ordered.Args[isa.Src0].Reg == isa.Literal && !swapSources(&ordered) {
		return
	}
	row := ordered.Op.Row()
	isEquality := row.Cond == isa.Equal || row.Cond == isa.Less|isa.Greater
	for op := isa.SCmpkEqI32; op <= isa.SCmpkLeU32; op++ {
		short := op.Row()
		suits := short.Type == row.Type || isEquality && (row.Type == isa.I32 || row.Type == isa.U32)
		if short.Cond == row.Cond && suits && e.embed(in, op, ordered.Args[isa.Src0]) {
			return
		}
	}
}

// derive replaces a move with an operation on a value, if that is an inline constant.
func (e *Emitter) derive(in *isa.Inst, op isa.Op, value uint32) bool {
	constant, ok := isa.Inline(e.t, isa.B32, uint64(value))
	if ok {
		*in = e.build(op, in.Args[isa.Dst].Reg, constant)
	}
	return ok
}

// makeBitField replaces a scalar move of one run of ones.
func (e *Emitter) makeBitField(in *isa.Inst) {
	width, offset := bits.OnesCount32(in.Literal), bits.TrailingZeros32(in.Literal)
	if width == bits.Len32(in.Literal)-offset && in.Literal != math.MaxUint32 {
		*in = e.build(isa.SBfmB32, in.Args[isa.Dst].Reg, isa.Zero+isa.Reg(width), isa.Zero+isa.Reg(offset))
	}
}
