package isa

import (
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
)

// HasForm reports whether a chip has an operation in the given form.
func HasForm(t chip.Target, op Op, form Form) bool {
	row, format := op.Row(), op.Format(t.Set)
	short := format == VOP1 || format == VOP2 || format == VOPC
	if withdrawn(t, op, form) {
		return false
	}
	switch form {
	case Native:
		return format != NoFormat
	case Long:
		return row.Has(HasLong) && (short || format == VINTRP && t.Generation > chip.GFX6)
	case SDWA:
		return short && row.Has(HasSDWA) && t.Has(chip.SDWA)
	case DPP, DPP8:
		return canPermute(t, op, form) && (short || t.Has(chip.LongDPP) && format != NoFormat)
	case LongDPP, LongDPP8:
		return canPermute(t, op, form) && short && row.Has(HasLong) && t.Has(chip.LongDPP)
	case Dual:
		return short && row.Has(DualIssue) && t.Has(chip.DualIssue) && t.Wave == 32
	case Scaled:
		return format == MAI && row.Family == FamilyMfmaF8f6f4
	default:
		return false
	}
}

// withdrawn reports whether RDNA lacks a form that an operation has on CDNA.
func withdrawn(t chip.Target, op Op, form Form) bool {
	switch op {
	case VDot2accF32F16, VDot4cI32I8:
		return t.Generation >= chip.GFX10 && (form == Long || form == LongDPP || form == LongDPP8)
	case VPkFmacF16:
		return t.Generation >= chip.GFX11 && form.IsPermuted()
	default:
		return false
	}
}

func canPermute(t chip.Target, op Op, form Form) bool {
	row := op.Row()
	switch {
	case !row.Has(HasDPP) || !t.Has(chip.DPP):
		return false
	case (form == DPP8 || form == LongDPP8) && !t.Has(chip.DPP8):
		return false
	case row.Has(Compare) && !t.Has(chip.LongDPP):
		return false
	default:
		return t.Has(chip.DPP64) || !row.hasWideOperand()
	}
}

func (r *Row) hasWideOperand() bool {
	for _, spec := range r.Operands {
		if spec.Size > 1 && spec.Class != ClassMask {
			return true
		}
	}
	return false
}

// A modSet has a bit for each Mod.
type modSet uint64

func (s modSet) has(m Mod) bool { return s>>m&1 != 0 }

func (s modSet) first() Mod { return Mod(bits.TrailingZeros64(uint64(s))) }

// mods returns the modifiers that are not zero.
func (in *Inst) mods() modSet {
	set := modSet(in.switches)
	for rest := in.nibbles; rest != 0; {
		i := bits.TrailingZeros64(rest) / nibbleBits
		set |= 1 << (firstNibble + Mod(i))
		rest &^= nibbleMask << (i * nibbleBits)
	}
	return set
}

const (
	cacheMods = 1<<GLC | 1<<SLC | 1<<DLC | 1<<SC1 | 1<<TH | 1<<Scope
	dppMods   = 1<<RowMask | 1<<BankMask | 1<<BoundCtrl | 1<<FetchInactive
	imageMods = 1<<DMask | 1<<Dim | 1<<Unorm | 1<<DA | 1<<R128 | 1<<A16 | 1<<TFE | 1<<LWE | 1<<D16
)

// when returns a set if a condition holds, and otherwise an empty one.
func when[Set ~uint8 | ~uint64](holds bool, set Set) Set {
	if holds {
		return set
	}
	return 0
}

// allowedMods returns the modifiers that mean something to an instruction. The chip's encoding may lack some.
func allowedMods(t chip.Target, in *Inst) modSet {
	row := in.Op.Row()
	accesses := row.Has(Load | Store)
	switch format := in.Op.Format(t.Set); format {
	case SMEM:
		return when[modSet](accesses, cacheMods) | when[modSet](t.Generation == chip.GFX9, 1<<OffEn)
	case DS:
		return when[modSet](hasGDS(t, in.Op), 1<<GDS)
	case MUBUF, MTBUF:
		return bufferMods(t, in)
	case Flat, Global, Scratch:
		return when[modSet](accesses, cacheMods) | 1<<Scope | when[modSet](row.Has(HasLDS) && format != Flat, 1<<LDS)
	case MIMG:
		if row.Counters == CounterBVH {
			return when[modSet](!row.Has(SideEffects), 1<<A16)
		}
		return cacheMods | imageMods&^when[modSet](!convertsTexels(in.Op), 1<<D16)
	case EXP:
		return 1<<Done | 1<<Compressed | 1<<ValidMask | 1<<RowEn
	case LDSDIR:
		return 1<<Wait | 1<<WaitVSrc
	case MAI:
		return 1<<CBSZ | when[modSet](row.Family != FamilyMfmaF8f6f4, 1<<ABID) | when[modSet](row.Family != FamilySmfmac, 1<<BLGP)
	default:
		return when(format.VectorALU(), vectorMods(t, in))
	}
}

// convertsTexels reports whether an image instruction converts its data from or to the image's format.
func convertsTexels(op Op) bool {
	switch op {
	case ImageLoad, ImageLoadMip, ImageStore, ImageStoreMip:
		return true
	default:
		return op.Row().Has(Sampled|Gather) && op != ImageGetLod
	}
}

func hasGDS(t chip.Target, op Op) bool {
	row := op.Row()
	switch {
	case row.Has(NeedsGDS):
		return true
	case t.Has(chip.UnifiedRegisters): // CDNA 2 kept only the global wave sync
		return false
	default:
		return op == DSSwizzleB32 || row.Has(Load|Store) && !row.Has(SideEffects)
	}
}

func bufferMods(t chip.Target, in *Inst) modSet {
	row := in.Op.Row()
	switch {
	case in.Op == BufferInv || in.Op == BufferWbl2:
		return when[modSet](t.Has(chip.ScopeBits), 1<<GLC|1<<SC1)
	case in.Op == BufferStoreLdsB32:
		return cacheMods | 1<<LDS
	case !row.Has(Load | Store):
		return 0
	}
	toLDS := row.Has(HasLDS) && (row.Operands[Dst].Size == 1 || t.Set == chip.GFX950)
	status := !row.Has(Store) && !in.Has(LDS)
	cache := cacheMods &^ when[modSet](row.Has(Atomic) && t.Generation == chip.GFX10, 1<<DLC)
	return cache | 1<<OffEn | 1<<IdxEn | when[modSet](!in.Has(OffEn) && !in.Has(IdxEn), 1<<Addr64) |
		when[modSet](toLDS, 1<<LDS) | when[modSet](status, 1<<TFE)
}

func vectorMods(t chip.Target, in *Inst) (set modSet) {
	row := in.Op.Row()
	switch in.Form {
	case SDWA:
		if row.unpacksFP8() {
			return 1<<DstSel | 1<<Src0Sel
		}
		return 1<<Clamp | 1<<DstSel | 1<<DstUnused | 1<<Src0Sel | when[modSet](row.Operands[Src1].Class != ClassNone, 1<<Src1Sel) |
			when[modSet](row.Operands[Dst].Type.Float(), 1<<OMod)
	case DPP, LongDPP:
		set = dppMods
	case DPP8, LongDPP8:
		set = 1 << FetchInactive
	}
	if !IsLong(t, in) {
		return set
	}
	old := t.Generation == chip.GFX6
	clamps := row.Has(HasClamp) && (!old || row.Operands[Dst].Type.Float()) || row.Has(HasIntClamp) && !old
	selects := row.Family == FamilySwmmac || row.Has(HasByteSel) && t.Generation >= chip.GFX12
	return set | when[modSet](clamps, 1<<Clamp) | when[modSet](row.Has(HasOMod), 1<<OMod) | when[modSet](selects, 1<<Select) |
		when[modSet](row.Imm == ImmAttribute && in.Form == Native, 1<<HighAttribute) | 1<<Wait
}

// OperandMods returns the modifiers that the operand in a slot can have.
func OperandMods(t chip.Target, in *Inst, slot Slot) OperandMod {
	row, format, spec := in.Op.Row(), in.Op.Format(t.Set), in.Spec(slot)
	source := slot >= Src0 && spec.Class != ClassNone && spec.Class != ClassMask && spec.Class != ClassLiteral
	switch {
	case !format.VectorALU() || in.Form == Dual:
		return 0
	case format == MAI:
		return when(in.Form == Scaled && slot >= Src3 && source, High|HighHi)
	case format == VOP3P:
		return when(source, packedMods(t, in, slot))
	}
	float := source && (row.Has(HasNeg) && spec.Type.Float() || row.Has(HasBitNeg))
	half := when(IsHalf(t, in, slot) && (in.Args[slot].Reg.IsVGPR() || IsLong(t, in)), High)
	switch {
	case in.Form == SDWA:
		return when(float, Neg|Abs) | when(source && !float && !row.unpacksFP8(), Sext)
	case !IsLong(t, in):
		return when(float && in.Form == DPP, Neg|Abs) | half
	case format == VINTERP || row.Operands[Dst2].Class == ClassMask:
		return when(float, Neg) | half
	default:
		return when(float, Neg|Abs) | when(selectsHalf(t, in, slot), High)
	}
}

// selectsHalf reports whether VOP3's op_sel has a bit for the slot.
func selectsHalf(t chip.Target, in *Inst, slot Slot) bool {
	row, spec := in.Op.Row(), in.Spec(slot)
	switch {
	case t.Generation == chip.GFX6 || slot == Dst2 || slot > Src2 || row.Operands[Dst].Class == ClassSGPR:
		return false
	case row.Has(HasByteSel) && t.Generation >= chip.GFX12:
		return false
	case row.Has(CrossLane): // v_permlane keeps its fi and bound_ctrl there
		return row.Has(HasOpSel) && (slot == Src0 || slot == Src1)
	case IsHalf(t, in, slot):
		return true
	case in.Form != Native && t.Generation < chip.GFX11:
		return false
	case !row.Has(HasOpSel):
		return t.Generation == chip.GFX10 && spec.Type.Bits() == 16
	default: // an instruction that writes one byte of Dst picks it with the bit of Src2 too
		return spec.Class != ClassNone || slot == Src2 && row.Has(HasByteSel)
	}
}

func packedMods(t chip.Target, in *Inst, slot Slot) OperandMod {
	row := in.Op.Row()
	switch {
	case row.Has(Mixed):
		return Neg | Abs | High | HighHi
	case in.Op == VMfmaLdScaleB32:
		return High | HighHi
	case row.Has(Packed):
		return Neg | NegHi | High | HighHi
	case row.Family == FamilyWmma && slot == Src2:
		upper := t.Generation == chip.GFX11 && row.Operands[Dst].Type != F32
		return when(row.Operands[Dst].Type.Float(), Neg|NegHi|when(upper, High))
	case row.Latency == LatencyMatrix && slot != Src2: // for integers, Neg says that they are signed
		return when(in.Spec(slot).Type.Float(), Neg|NegHi) | when(row.Operands[Dst].Type == I32, Neg)
	case row.Latency == LatencyMatrix || row.Family == FamilyAccvgprRead || row.Family == FamilyAccvgprWrite:
		return 0
	default: // a dot product of bytes or nibbles
		return when(slot == Src2 || !row.unpacksFP8(), Neg|NegHi)
	}
}
