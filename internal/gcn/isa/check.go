package isa

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
)

// A Problem is the reason that an instruction is illegal.
type Problem struct {
	Slot   Slot // the operand at fault, or NumSlots
	Mod    Mod  // the modifier at fault, if OfMod is set; then Reason is what follows its name
	OfMod  bool
	Reason string
}

func (p Problem) Error() string {
	if p.OfMod {
		return p.Mod.String() + " " + p.Reason
	}
	return p.Reason
}

func (p Problem) exists() bool { return p.Reason != "" }

func modProblem(m Mod, reason string) Problem {
	return Problem{Slot: NumSlots, Mod: m, OfMod: true, Reason: reason}
}

func absenceProblem() Problem {
	return Problem{Slot: NumSlots, Reason: "the chip does not have this instruction in this encoding"}
}

func immProblem() Problem {
	return Problem{Slot: NumSlots, Reason: "the offset or immediate is out of range"}
}

// Check returns a Problem if the chip cannot execute an instruction, and otherwise nil.
func Check(t chip.Target, in *Inst) error {
	c := coder{t: t, in: in}
	if problem := c.encode(); problem.exists() {
		return problem
	}
	return nil
}

// IsLegal reports whether Check would pass an instruction. It does not allocate.
func IsLegal(t chip.Target, in *Inst) bool {
	c := coder{t: t, in: in}
	return !c.encode().exists()
}

// check finds every problem but a value that is too large for its field.
func check(t chip.Target, in *Inst) Problem {
	if in.Op >= NumOps || !HasForm(t, in.Op, in.Form) || in.Form == Dual && !HasForm(t, in.Second, Dual) {
		return absenceProblem()
	}
	if mods := in.mods(); mods != 0 {
		if extra := mods &^ allowedMods(t, in); extra != 0 {
			return modProblem(extra.first(), "is not available here")
		}
	}
	k := checker{t: t, in: in, row: in.Op.Row(), format: in.Op.Format(t.Set), long: IsLong(t, in)}
	for slot := range NumSlots {
		if in.Args[slot] == (Operand{}) && in.Form < Dual && k.row.Operands[slot].Class == ClassNone {
			continue
		}
		if reason := k.operand(slot); reason != "" {
			return Problem{Slot: slot, Reason: reason}
		}
	}
	switch {
	case in.Imm != 0 && k.row.Imm == ImmNone && !in.Form.IsPermuted() && !k.takesOffset(),
		in.Imm2 != 0 && !k.row.Has(TwoOffsets) && k.format != MTBUF && k.row.Imm < ImmProbe:
		return Problem{Slot: NumSlots, Reason: "the instruction takes no such offset"}
	case k.row.Imm == ImmAttribute && in.Imm>>channelBits > lastAttribute, k.row.Imm == ImmIndexMode && in.Imm > nibbleMask,
		k.row.Imm >= ImmProbe && in.Imm2 > lastPrefetch:
		return immProblem()
	case k.format.VectorALU():
		return k.vectorALU()
	case k.format.ScalarALU():
		return k.scalarALU()
	default:
		return k.memory()
	}
}

const lastAttribute, lastPrefetch = 32, 31

type checker struct {
	t      chip.Target
	in     *Inst
	row    *Row
	format Format
	long   bool
}

func (k *checker) takesOffset() bool {
	switch k.format {
	case SMEM:
		return k.row.Operands[SOffset].Class != ClassNone
	case DS:
		return k.in.Op != DSNop
	default:
		return k.format.VectorMemory() && k.format != MIMG && k.row.Has(Load|Store)
	}
}

// operand returns what is wrong with an operand in itself.
func (k *checker) operand(slot Slot) string {
	arg, size := k.in.Args[slot], OperandSize(k.t, k.in, slot)
	switch {
	case arg.Mods != 0 && arg.Mods&^OperandMods(k.t, k.in, slot) != 0:
		return "the operand cannot have this modifier"
	case !arg.Present() && (size == 0 || IsOptional(k.t, k.in, slot)):
		return ""
	case !arg.Present():
		return "an operand is missing"
	case size == 0:
		return "there can be no operand here"
	}
	if reason := k.class(slot); reason != "" {
		return reason
	}
	switch {
	case arg.Size != size:
		return "the operand has the wrong number of registers"
	case arg.Reg.IsVector():
		return k.vectorRegister(slot)
	case arg.Reg.IsScalar():
		return k.scalarRegister(slot)
	default:
		return k.constant(slot)
	}
}

// narrowedClass returns what the encoding leaves of the class that the row allows.
func (k *checker) narrowedClass(slot Slot) Class {
	class, form := k.in.Spec(slot).Class, k.in.Form
	switch {
	case class == ClassVector && k.format != MAI && !k.t.Has(chip.UnifiedRegisters):
		return ClassVGPR
	case k.format == MAI && slot == Dst && !k.t.Has(chip.UnifiedRegisters):
		return ClassAGPR
	case class == ClassScalar && slot == SOffset && k.t.Generation >= chip.GFX12:
		return ClassSGPR
	case class != ClassAny || form == SDWA:
		return class
	case form.IsPermuted() && (slot == Src0 || slot == Src1 && (k.t.Set < chip.GFX1150 || k.row.Has(Mixed)) || k.row.Family == FamilyDot4):
		return ClassVGPR
	case !k.long && slot != Src0 && slot != Src3:
		return ClassVGPR
	default:
		return class
	}
}

func (k *checker) class(slot Slot) string {
	reg := k.in.Args[slot].Reg
	switch class := k.narrowedClass(slot); {
	case class == ClassMask && reg != VCC && !k.long && (k.in.Form != SDWA || slot != Dst):
		return "this encoding needs VCC here"
	case (class == ClassSGPR || class == ClassMask) && !reg.IsScalar():
		return "expected a scalar register"
	case class == ClassScalar && reg.IsVector():
		return "expected a scalar register or a constant"
	case class == ClassVGPR && !reg.IsVGPR():
		return "expected a VGPR"
	case class == ClassAGPR && !reg.IsAGPR():
		return "expected an AGPR"
	case class == ClassVector && !reg.IsVector():
		return "expected a VGPR or an AGPR"
	case class == ClassAddend && !reg.IsVector() && (!reg.IsInline() || k.t.Set == chip.GFX908):
		return "expected a vector register or an inline constant"
	case k.in.Op == VAccvgprWriteB32 && !reg.IsVector() && !reg.IsInline() && !k.t.Has(chip.UnifiedRegisters):
		return "expected a VGPR or an inline constant"
	case reg.IsAGPR() && (class == ClassAny || !k.t.Has(chip.Accumulators)):
		return "an AGPR cannot be used here"
	case class == ClassLiteral && reg != Literal:
		return "expected a literal"
	case class == ClassParameter && (reg < Zero || reg > Zero+2):
		return "expected p10, p20 or p0"
	default:
		return ""
	}
}

func (k *checker) vectorRegister(slot Slot) string {
	arg := k.in.Args[slot]
	switch number := int(arg.Reg % NumVGPRs); {
	case arg.Reg >= A0+NumVGPRs || number+int(arg.Size) > NumVGPRs:
		return "there is no such register"
	case arg.Size > 1 && number%2 != 0 && k.t.Has(chip.AlignedTuples) && k.in.Op != DSLoadB96TrB6:
		return "a vector tuple must start at an even register"
	case k.row.Has(NeedsGDS) && number%2 != 0 && k.t.Has(chip.AlignedTuples):
		return "the register must be even"
	case number >= highHalfBit && !k.long && IsHalf(k.t, k.in, slot):
		return "this encoding reaches the halves of v0 to v127 only"
	default:
		return ""
	}
}

// scalarBlockEnd returns the register after the last of the block that r is in, or zero if the chip lacks r.
func scalarBlockEnd(t chip.Target, r Reg) Reg {
	switch sgprs := Reg(t.SGPRs); {
	case r < sgprs:
		return sgprs
	case r < VCC && t.Generation != chip.GFX9, r == Null && !t.Has(chip.NullRegister):
		return 0
	case r == M0 || r == Null:
		return r + 1
	case r < TTMP0 || r >= EXEC || r >= TBA && t.Generation == chip.GFX6:
		return r&^1 + 2
	case t.Generation == chip.GFX6:
		return TBA
	default:
		return M0
	}
}

func (k *checker) scalarRegister(slot Slot) string {
	arg := k.in.Args[slot]
	end := scalarBlockEnd(k.t, arg.Reg)
	switch {
	case end == 0:
		return "the chip does not have this register"
	case arg.Reg == Null && (slot < Base || k.format != SMEM && k.format != MIMG && slot != Base || k.format.VectorALU()):
		return ""
	case arg.Reg == Null || arg.Reg >= M0 && k.needsPlainSGPR(slot):
		return "this register cannot be used here"
	case arg.Reg+Reg(arg.Size) > end, arg.Size == 3 && arg.Reg >= TTMP0:
		return "there is no such register"
	case arg.Size == 2 && arg.Reg%2 != 0, arg.Size > 2 && arg.Reg%4 != 0:
		return "the scalar tuple is not aligned"
	default:
		return ""
	}
}

// needsPlainSGPR reports whether a slot refuses M0 and EXEC.
func (k *checker) needsPlainSGPR(slot Slot) bool {
	if k.format.VectorALU() {
		scalarResult := slot == Dst && k.row.Operands[Dst].Class == ClassSGPR
		return scalarResult && (k.in.Args[Dst].Reg == M0 || k.row.Latency == LatencyTranscendental)
	}
	return k.format == SMEM && slot <= Data || slot == Base
}

// constant checks a source that is no register.
func (k *checker) constant(slot Slot) string {
	arg, generation := k.in.Args[slot], k.t.Generation
	switch reg := arg.Reg; {
	case reg == Literal && !k.takesLiteral(slot):
		return "a literal cannot be used here"
	case reg == Literal, reg.IsInline() && (reg != Inverse2Pi || k.t.Has(chip.Inverse2Pi)), reg == SCC,
		(reg == VCCZ || reg == EXECZ) && generation < chip.GFX11,
		SharedBase <= reg && reg <= PrivateLimit && generation > chip.GFX6,
		reg == ExitingWaveID && (generation == chip.GFX9 || generation == chip.GFX10):
		return ""
	case reg == LDSDirect && generation < chip.GFX11 && !k.t.Has(chip.UnifiedRegisters):
		reversed := slices.Contains([]Family{FamilySubrev, FamilySubrevNc, FamilySubrevCo, FamilySubrevCoCi,
			FamilyLshlrev, FamilyLshrrev, FamilyAshrrev, FamilyPkLshlrev, FamilyPkLshrrev, FamilyPkAshrrev}, k.row.Family)
		if slot != Src0 || arg.Size != 1 || k.in.Spec(slot).Class != ClassAny || k.in.Form == SDWA || reversed {
			return "lds_direct cannot be used here"
		}
		return ""
	default:
		return "the chip does not have this operand"
	}
}

func (k *checker) takesLiteral(slot Slot) bool {
	switch {
	case k.format.ScalarALU():
		return k.in.Op != SCbranchGFork
	case !k.format.VectorALU() || k.in.Form == SDWA || k.in.Form.IsPermuted():
		return false
	case k.row.Has(CrossLane) && k.row.Family != FamilyPermlane16 && k.row.Family != FamilyPermlanex16 && slot == Src1:
		return false
	default:
		return !k.long || k.t.Has(chip.LongLiteral)
	}
}
