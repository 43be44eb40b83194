package syntax

import (
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

// Portable reports whether llvm-mc 22 reads an instruction's text. The chips have a few that are beyond it.
func Portable(t chip.Target, in *isa.Inst) bool {
	row := in.Op.Row()
	switch {
	case t.Generation >= chip.GFX12 && namesHalves(t, in):
		return false
	case row.Has(isa.Gather) && in.Has(isa.TFE) && in.Has(isa.D16):
		return false
	case row.Imm == isa.ImmTarget:
		return exportTargets.text(t.Set, in.Imm) != ""
	case row.Has(isa.Atomic) && in.Get(isa.TH) == bypassHint && in.Get(isa.Scope) == systemScope:
		return false
	}
	if row.Has(isa.Atomic) && row.Type.Float() { // it drops the modifier, or refuses it
		if agpr := in.Args[isa.Data].Reg.IsAGPR(); in.Has(isa.SC1) && (agpr || !t.Has(chip.ScopeBits)) || in.Returns() && agpr {
			return false
		}
	}
	for slot := isa.Src0; slot < isa.NumSlots; slot++ {
		arg := in.Args[slot]
		if arg.Reg.IsConstant() && !portableConstant(t, in, slot) || lacksOpSel(in.Op) && arg.Mods&isa.High != 0 && !arg.Reg.IsVGPR() {
			return false
		}
	}
	return true
}

// lacksOpSel reports whether LLVM takes an operation's halves from .l and .h alone.
func lacksOpSel(op isa.Op) bool { return op == isa.VCndmaskB16 || op == isa.VFmacF16 }

func portableConstant(t chip.Target, in *isa.Inst, slot isa.Slot) bool {
	arg, typ := in.Args[slot], constantType(in, slot)
	narrow := typ.Bits() == 16 || isa.IsHalf(t, in, slot)
	switch {
	case arg.Reg == isa.Literal:
		_, needsLit := inlineInteger(t, typ, int64(in.Literal))
		return (!narrow || fits(int64(in.Literal), 16)) && (arg.Mods&(isa.Abs|isa.Neg) == 0 || typ != isa.F64 && !needsLit) &&
			(!needsLit || typ == typ.Element())
	case in.Op == isa.VPkFmacF16:
		return arg.Reg < isa.Half
	case narrow && t.Generation == chip.GFX6:
		return false
	case narrow && in.Form.IsPermuted():
		return typ.Float() || arg.Reg != isa.Inverse2Pi
	default:
		return in.Form != isa.SDWA || typ.Float() || arg.Reg < isa.Half && in.Op != isa.VLdexpF16
	}
}

// namesHalves reports whether an instruction's 16-bit VGPRs are written as v1.l and v1.h. For RDNA 4
// LLVM does that only with +real-true16, so there they are only where op_sel cannot say the same.
func namesHalves(t chip.Target, in *isa.Inst) bool {
	if t.Generation == chip.GFX11 {
		return true
	}
	hasList := in.Op.Row().Has(isa.HasOpSel) && isa.IsLong(t, in)
	for slot, arg := range in.Args {
		if arg.Mods&isa.High != 0 && isa.IsHalf(t, in, isa.Slot(slot)) && !hasList {
			return true
		}
	}
	return in.Op == isa.VMovB16 || in.Op == isa.VSwapB16
}
