package syntax

import (
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

// The places in a list of operands that are not slots.
const (
	placeImm    = isa.NumSlots + iota // Imm, as the row's ImmKind has it written
	placeImm2                         // Imm2, as a number
	placeOffset                       // SOffset if there is one, and otherwise Imm
	placeShared                       // Data if there is one, and otherwise Dst
)

const maxOperands = 8

var (
	plainOrder     = []isa.Slot{isa.Dst, isa.Dst2, isa.Src0, isa.Src1, isa.Src2, isa.Src3, isa.Src4, placeImm}
	immFirstOrder  = []isa.Slot{isa.Dst, placeImm, isa.Src0, isa.Src1, isa.Src2, isa.Src3}
	attributeOrder = []isa.Slot{isa.Dst, isa.Src1, placeImm, isa.Src2}
	scalarOrder    = []isa.Slot{placeShared, isa.Base, placeOffset}
	probeOrder     = []isa.Slot{placeImm2, isa.Base, placeOffset}
	prefetchOrder  = []isa.Slot{isa.Base, placeImm, isa.SOffset, placeImm2}
	pointerOrder   = []isa.Slot{isa.Dst, isa.Addr, isa.Data, isa.Data2, isa.Base}
	resourceOrder  = []isa.Slot{placeShared, isa.Addr, isa.Base, isa.SOffset}
)

// order lists the places that an operation's operands can have, as they are written.
func order(row *isa.Row, format isa.Format) []isa.Slot {
	switch {
	case row.Imm == isa.ImmHWReg || row.Imm == isa.ImmTarget:
		return immFirstOrder
	case row.Imm == isa.ImmAttribute:
		return attributeOrder
	case row.Imm == isa.ImmProbe:
		return probeOrder
	case row.Imm == isa.ImmPrefetch:
		return prefetchOrder
	case format < isa.SMEM || format.VectorALU():
		return plainOrder
	case format == isa.SMEM:
		return scalarOrder
	case format == isa.MUBUF || format == isa.MTBUF || format == isa.MIMG:
		return resourceOrder
	default:
		return pointerOrder
	}
}

// places returns the operands that an instruction is written with. An absent one among them is written "off".
func places(t chip.Target, in *isa.Inst, list []isa.Slot) []isa.Slot {
	row, format := in.Op.Row(), in.Op.Format(t.Set)
	for _, place := range order(row, format) {
		var written bool
		switch place {
		case placeImm:
			written = immIsOperand(row)
		case placeImm2:
			written = true
		case placeOffset:
			written = row.Operands[isa.SOffset].Class != isa.ClassNone
		case placeShared:
			written = isa.OperandSize(t, in, sharedSlot(row)) != 0
		case isa.Dst:
			written = isa.OperandSize(t, in, place) != 0
		default:
			written = row.Operands[place].Class != isa.ClassNone || in.Form == isa.Scaled && place >= isa.Src3
		}
		if written {
			list = append(list, place)
		}
	}
	return list
}

func immIsOperand(row *isa.Row) bool { return row.Imm != isa.ImmNone && row.Imm != isa.ImmTruth }

func sharedSlot(row *isa.Row) isa.Slot {
	if row.Operands[isa.Data].Class != isa.ClassNone {
		return isa.Data
	}
	return isa.Dst
}

// listSlots returns the operands that a list such as op_sel:[0,1,0] has entries for.
func listSlots(t chip.Target, in *isa.Inst, list []isa.Slot) []isa.Slot {
	if in.Form == isa.Scaled {
		return append(list, isa.Src3, isa.Src4, isa.Src5)
	}
	row, packed := in.Op.Row(), in.Op.Format(t.Set) == isa.VOP3P
	if row.Has(isa.CrossLane) && row.Has(isa.HasOpSel) && in.Op.Format(t.Set) == isa.VOP3 {
		return append(list, isa.Src0, isa.Src1)
	}
	for slot := isa.Src0; slot <= isa.Src2; slot++ {
		written := row.Operands[slot].Class != isa.ClassNone || row.Imm == isa.ImmAttribute || row.Family == isa.FamilyFmac
		if written || isa.OperandMods(t, in, slot) != 0 {
			list = append(list, slot)
		}
	}
	if !packed {
		list = append(list, isa.Dst)
	}
	return list
}

// operandLists names the modifiers that are written as lists.
var operandLists = [...]struct {
	name string
	mod  isa.OperandMod
}{{"op_sel", isa.High}, {"op_sel_hi", isa.HighHi}, {"neg_lo", isa.Neg}, {"neg_hi", isa.NegHi}}

// suffix returns what follows the mnemonic to name the encoding.
func suffix(t chip.Target, in *isa.Inst) string {
	switch permuted := in.Form.IsPermuted(); {
	case permuted && isa.IsLong(t, in):
		return "_e64_dpp"
	case permuted:
		return "_dpp"
	case in.Form == isa.SDWA:
		return "_sdwa"
	case in.Form == isa.Long:
		return "_e64"
	case in.Form == isa.Native && isa.HasForm(t, in.Op, isa.Long) && in.Op.Row().Operands != [isa.NumSlots]isa.Spec{}:
		return "_e32"
	default:
		return ""
	}
}

// The words that come after the v_ or v_mfma_ of a mnemonic, in the forms that have no suffix.
const (
	vectorPrefix = "v_"
	dualPrefix   = "v_dual_"
	matrixPrefix = "v_mfma_"
	scaledPrefix = "v_mfma_scale_"
)

// dualSpelling returns the mnemonic of half a dual-issue instruction.
func dualSpelling(set chip.Set, op isa.Op) string {
	return dualPrefix + op.Spelling(set)[len(vectorPrefix):]
}
