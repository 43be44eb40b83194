package isa

import "github.com/heddle-gpu/heddle/internal/gcn/chip"

const (
	highHalfBit  = 0x80 // of the number of a 16-bit VGPR operand, outside VOP3
	channelBits  = 2
	truthLowBits = 3 // v_bitop3 keeps its table in neg, abs and omod, lowest bits first
	allSources   = 0b111
)

func (c *coder) vectorALU() {
	switch form := c.in.Form; {
	case form == Dual:
		c.dual()
	case c.format == MAI:
		c.matrix()
	case c.format == VOP3P:
		c.packed()
	case IsLong(c.t, c.in):
		c.long()
	case c.format == VINTRP:
		c.part(VINTRP, 0)
		c.opcode(0)
		c.vector(fieldDst, Dst, V0)
		c.attribute()
		c.interpolated(V0)
	case form == SDWA:
		c.subDword()
	default:
		c.short()
	}
}

// IsLong reports whether a vector instruction has a nine-bit field for every source.
func IsLong(t chip.Target, in *Inst) bool {
	format := in.Op.Format(t.Set)
	return format == VOP3 || format == VOP3P || format == MAI || format == VINTERP ||
		in.Form == Long || in.Form == LongDPP || in.Form == LongDPP8
}

// IsPermuted reports whether the form is some kind of DPP.
func (f Form) IsPermuted() bool { return DPP <= f && f <= LongDPP8 }

// short moves VOP1, VOP2 and VOPC.
func (c *coder) short() {
	c.part(c.format, 0)
	c.opcode(0)
	c.impliedOperands()
	switch c.row.Operands[Dst].Class {
	case ClassMask:
	case ClassSGPR:
		c.source(fieldDst, Dst)
	default:
		c.halfOrWhole(fieldDst, Dst, c.file(Dst))
	}
	if second := c.secondSource(Src0); c.row.Operands[second].Class == ClassScalar {
		c.source(fieldSrc1, second)
	} else {
		c.halfOrWhole(fieldSrc1, second, V0)
	}
	if !c.in.Form.IsPermuted() {
		c.halfOrWhole(fieldSrc0, Src0, S0)
		return
	}
	c.permutation()
	c.halfOrWhole(fieldSrc0, Src0, V0)
	c.sourceMods()
}

// secondSource returns the slot of the second source that takes a field.
func (c *coder) secondSource(first Slot) Slot {
	if c.in.Spec(first+1).Class == ClassLiteral {
		return first + 2
	}
	return first + 1
}

// impliedOperands decodes the operands that a short encoding has no field for.
func (c *coder) impliedOperands() {
	for slot := Dst; slot < NumSlots && c.decoding; slot++ {
		if class := c.in.Spec(slot).Class; class == ClassMask && c.wants(slot) {
			c.found(slot, VCC)
		} else if class == ClassLiteral {
			c.found(slot, Literal)
		}
	}
}

// file returns the first register of the only vector file that a slot can use.
func (c *coder) file(slot Slot) Reg {
	if c.row.Operands[slot].Class == ClassAGPR {
		return A0
	}
	return V0
}

// halfOrWhole moves an operand of a short encoding. With S0 as first, the field is a source field.
func (c *coder) halfOrWhole(f field, slot Slot, first Reg) {
	if first == S0 {
		c.source(f, slot)
	} else {
		c.vector(f, slot, first)
	}
	arg := &c.in.Args[slot]
	switch {
	case !arg.Reg.IsVGPR():
	case c.decoding && c.file(slot) == A0:
		arg.Reg += NumVGPRs
	case !IsHalf(c.t, c.in, slot):
	case c.decoding && arg.Reg&highHalfBit != 0:
		arg.Reg, arg.Mods = arg.Reg&^highHalfBit, arg.Mods|High
	case arg.Mods&High != 0:
		c.constant(f, highHalfBit)
	}
}

// permutation marks src0 in the part in hand, and starts the dword of DPP.
func (c *coder) permutation() {
	if c.in.Form == DPP || c.in.Form == LongDPP {
		c.constant(fieldSrc0, markDPP)
		c.part(encodingDPP, 0)
	} else {
		mark := c.move(fieldSrc0, markDPP8+uint32(c.in.Get(FetchInactive)))
		c.in.Set(FetchInactive, uint8(mark-markDPP8))
		c.placed |= 1 << FetchInactive
		c.part(encodingDPP8, 0)
	}
	c.immediate(fieldImm, false, 0)
}

// sourceMods moves neg and abs in the dword of SDWA or DPP.
func (c *coder) sourceMods() {
	c.operandMods(fieldNeg, Neg, Src0)
	c.operandMods(fieldAbs, Abs, Src0)
	c.operandMods(fieldNeg1, Neg, Src1)
	c.operandMods(fieldAbs1, Abs, Src1)
}

func (c *coder) subDword() {
	c.part(c.format, 0)
	c.opcode(0)
	c.impliedOperands()
	c.constant(fieldSrc0, markSDWA)
	c.vector(fieldSrc1, Src1, V0)
	if c.format != VOPC {
		c.vector(fieldDst, Dst, V0)
		c.part(encodingSDWA, 0)
	} else {
		c.part(encodingSDWAC, 0)
		if c.wants(Dst) && c.flag(fieldDstEnable, c.in.Args[Dst].Reg != VCC) {
			c.source(fieldDst, Dst)
		}
	}
	c.vector(fieldSrc0, Src0, V0)
	for i, f := range [...]field{fieldScalar0, fieldScalar1} {
		if arg := &c.in.Args[Src0+Slot(i)]; arg.Present() && c.flag(f, !arg.Reg.IsVGPR()) {
			arg.Reg %= NumVGPRs
		}
	}
	c.sourceMods()
	c.operandMods(fieldSext, Sext, Src0)
	c.operandMods(fieldSext1, Sext, Src1)
}

// long moves VOP3 and VINTERP.
func (c *coder) long() {
	switch {
	case c.format == VINTERP:
		c.part(VINTERP, 0)
	case c.row.Operands[Dst2].Class == ClassMask:
		c.part(encodingVOP3B, 0)
		c.source(fieldCarry, Dst2)
	case c.row.Imm == ImmAttribute:
		c.part(encodingVOP3I, 0)
		c.attribute()
	case c.row.Imm == ImmTruth:
		c.part(VOP3, 1<<OMod)
	default:
		c.part(VOP3, 0)
	}
	c.opcode(longBase(c.t.Generation, c.format))
	switch class := c.row.Operands[Dst].Class; {
	case class == ClassMask && !c.wants(Dst):
		c.constant(fieldDst, uint32(EXEC))
	case class == ClassMask, class == ClassSGPR:
		c.source(fieldDst, Dst)
	default:
		c.vector(fieldDst, Dst, V0)
	}
	if c.row.Imm == ImmTruth {
		c.truthTable()
	} else {
		c.operandMods(fieldNeg, Neg, Src0, Src1, Src2)
		c.operandMods(fieldAbs, Abs, Src0, Src1, Src2)
	}
	if c.row.Has(HasByteSel) && c.t.Generation >= chip.GFX12 {
		c.byteSelect()
	} else {
		c.operandMods(fieldOpSel, High, Src0, Src1, Src2, Dst)
	}
	c.longSources()
}

func (c *coder) longSources() {
	for i, f := range [...]field{fieldSrc0, fieldSrc1, fieldSrc2} {
		switch slot := Src0 + Slot(i); {
		case slot == Src0 && c.in.Form.IsPermuted():
		case c.row.Operands[slot].Class == ClassParameter:
			c.interpolated(S0)
		default:
			c.source(f, slot)
		}
	}
	if c.decoding && c.file(Src0) == A0 {
		c.in.Args[Src0].Reg += NumVGPRs
	}
	if c.in.Form.IsPermuted() {
		c.permutation()
		c.vector(fieldSrc0, Src0, V0)
	}
}

func (c *coder) attribute() {
	imm := uint32(c.in.Imm)
	c.in.Imm = int32(c.move(fieldAttribute, imm>>channelBits)<<channelBits | c.move(fieldChannel, imm%(1<<channelBits)))
}

// interpolated moves the Src1 of an interpolation.
func (c *coder) interpolated(first Reg) {
	if c.row.Operands[Src1].Class != ClassParameter {
		c.vector(fieldSrc1, Src1, first)
		return
	}
	c.found(Src1, Zero+Reg(c.move(fieldSrc1, uint32(c.in.Args[Src1].Reg-Zero))))
}

func (c *coder) truthTable() {
	table, top := uint32(c.in.Imm), c.layout.mods[OMod]
	low := c.move(fieldNeg, table&allSources) | c.move(fieldAbs, table>>truthLowBits&allSources)<<truthLowBits
	c.write(top, table>>(2*truthLowBits))
	if table = c.read(top)<<(2*truthLowBits) | low; !c.decoding && table != uint32(c.in.Imm) {
		c.refuse(immProblem())
		return
	}
	c.in.Imm = int32(table)
}

// byteSelect moves byte_sel, which borrows the bits of op_sel: the upper two for a byte of Dst, and the
// lower two, reversed, for a byte of Src0.
func (c *coder) byteSelect() {
	reverse := func(v uint32) uint32 { return v&1<<1 | v>>1&1 }
	value := uint32(c.in.Get(Select))
	if c.row.Has(ReadsDst) {
		value = c.move(fieldOpSel, value<<2) >> 2
	} else {
		value = reverse(c.move(fieldOpSel, reverse(value)))
	}
	c.selected(value)
}

func (c *coder) selected(value uint32) {
	if c.decoding || value == uint32(c.in.Get(Select)) {
		c.in.Set(Select, uint8(value))
		c.placed |= 1 << Select
	}
}

func (c *coder) packed() {
	c.part(VOP3P, 0)
	c.opcode(0)
	c.vector(fieldDst, Dst, c.file(Dst))
	c.operandMods(fieldNeg, Neg, Src0, Src1, Src2)
	if c.row.Has(Mixed) {
		c.operandMods(fieldNegHi, Abs, Src0, Src1, Src2)
	} else {
		c.operandMods(fieldNegHi, NegHi, Src0, Src1, Src2)
	}
	if c.row.Family == FamilySwmmac {
		c.selected(c.move(fieldOpSel, uint32(c.in.Get(Select))))
	} else {
		c.operandMods(fieldOpSel, High, Src0, Src1, Src2)
	}
	if c.row.Has(Packed | Mixed) {
		c.operandMods(fieldOpSelHi, HighHi, Src0, Src1)
	} else {
		c.constant(fieldOpSelHi, allSources>>1)
	}
	if c.row.Has(Packed|Mixed) && c.wants(Src2) {
		c.operandMods(fieldOpSelHi2, HighHi, Src2)
	} else {
		c.constant(fieldOpSelHi2, 1)
	}
	c.longSources()
}

func (c *coder) matrix() {
	var fixed modSet
	if c.in.Form == Scaled {
		c.part(VOP3P, 0)
		c.constant(fieldOp, uint32(VMfmaLdScaleB32.Opcode(c.t.Set)))
		c.source(fieldSrc0, Src3)
		c.source(fieldSrc1, Src4)
		c.operandMods(fieldOpSel, High, Src3, Src4)
		c.operandMods(fieldOpSelHi, HighHi, Src3, Src4)
		fixed = 1 << ABID
	}
	c.part(MAI, fixed)
	if c.in.Form == Scaled {
		c.write(c.layout.mods[ABID], 1) // says that the scales apply
	}
	c.opcode(0)
	results := A0
	if c.has(fieldAcc) {
		results = c.accumulators(fieldAcc, Dst)
	}
	c.vector(fieldDst, Dst, results)
	c.matrixSource(fieldSrc0, Src0, c.accumulators(fieldAcc0, Src0))
	c.matrixSource(fieldSrc1, Src1, c.accumulators(fieldAcc1, Src1))
	if c.row.Operands[Src2].Class == ClassVGPR {
		results = V0
	}
	c.matrixSource(fieldSrc2, Src2, results)
}

// accumulators moves a bit that says whether some operands are AGPRs, and returns their file.
func (c *coder) accumulators(f field, slots ...Slot) Reg {
	agpr := false
	for _, slot := range slots {
		agpr = agpr || c.in.Args[slot].Reg.IsAGPR()
	}
	if c.flag(f, agpr) {
		return A0
	}
	return V0
}

func (c *coder) matrixSource(f field, slot Slot, file Reg) {
	c.source(f, slot)
	if reg := c.in.Args[slot].Reg; reg.IsVGPR() {
		c.found(slot, reg-V0+file)
	}
}

func (c *coder) dual() {
	in := c.in
	c.part(encodingVOPD, 0)
	c.constant(fieldOp, uint32(c.row.Dual))
	c.constant(fieldOp2, uint32(in.Second.Row().Dual))
	c.impliedOperands()
	c.vector(fieldDst, Dst, V0)
	// The second destination is odd if the first is even, and the reverse.
	pair := Reg(c.move(fieldDst2, uint32(in.Args[Dst2].Reg%NumVGPRs/2)))
	c.found(Dst2, V0+2*pair+1-in.Args[Dst].Reg%2)
	c.source(fieldSrc0, Src0)
	c.vector(fieldSrc1, c.secondSource(Src0), V0)
	c.source(fieldSrc3, Src3)
	c.vector(fieldSrc4, c.secondSource(Src3), V0)
}
