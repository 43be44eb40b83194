package hazard

import (
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

// An Outline is a sort of instruction that is told at a glance. It bounds what Describe would find, which
// mostly shows that no rule concerns the instruction.
type Outline uint8

// The outlines.
const (
	Unusual Outline = iota // it can have any role
	scalarArithmetic
	vectorArithmetic
	maskArithmetic    // of the vector unit, with a scalar result
	shiftedArithmetic // see isShifted
	transcendental
	scalarAccess
	vectorAccess
	ldsAccess
)

const (
	anyInstruction = WaitState | NotSMEM | NotVMEM
	anyVectorALU   = anyInstruction | VALU | VALUOrNop

	vectorRoles = VALURead | PlainVALURead | MaskRead | PairRead | VALUWriteVGPR | NotDotAccumulate | PlainUse | PlainWrite
	maskRoles   = VALUWriteSGPR | VALUWriteNumbered | VALUWriteVCC | MaskOverwrite
)

var outlines = [...]struct {
	roles   Role
	classes Class
}{
	Unusual:           {^Role(0), WaitState},
	scalarArithmetic:  {SALURead | SALUWrite, anyInstruction},
	vectorArithmetic:  {vectorRoles, anyVectorALU},
	maskArithmetic:    {vectorRoles | maskRoles, anyVectorALU},
	shiftedArithmetic: {vectorRoles | maskRoles | ShiftedWrite, anyVectorALU},
	transcendental:    {vectorRoles | maskRoles | ShiftedWrite | TranscendentalWrite, anyVectorALU | Transcendental},
	scalarAccess: {
		SMEMRead | SMEMBufferRead | CorruptVCCZ | SMEMClauseRead | SMEMClauseWrite | LoadWrite,
		anyInstruction&^NotSMEM | Memory,
	},
	vectorAccess: {
		VMEMRead | NotDotAccumulate | WideStoreRead | VectorStore | VMEMClauseRead | VMEMClauseWrite | LoadWrite,
		anyInstruction&^NotVMEM | Memory | DrainsVALU,
	},
	ldsAccess: {LDSRead | NotDotAccumulate | LoadWrite, anyInstruction | DrainsVALU},
}

// isUnusual marks the families that Describe has a case for.
var isUnusual = [isa.NumFamilies]bool{
	isa.FamilyNop: true, isa.FamilySetpc: true, isa.FamilySwappc: true, isa.FamilyCall: true, isa.FamilyWaitcntDepctr: true,
	isa.FamilySetreg: true, isa.FamilySetregImm32: true, isa.FamilyGetreg: true, isa.FamilyTtracedata: true,
	isa.FamilyCbranchVccz: true, isa.FamilyCbranchVccnz: true,

	isa.FamilyDot2: true, isa.FamilyDot2acc: true, isa.FamilyDot2c: true, isa.FamilyDot4: true, isa.FamilyDot4c: true,
	isa.FamilyDot8: true, isa.FamilyDot8c: true, isa.FamilyDivFmas: true,
	isa.FamilyAccvgprWrite: true, isa.FamilyAccvgprRead: true,

	isa.FamilyLoadAddtid: true, isa.FamilyStoreAddtid: true, isa.FamilyLoadLds: true, isa.FamilyStoreLds: true,
}

// OutlineOf returns the outline of an instruction.
func OutlineOf(t chip.Target, in *isa.Inst) Outline {
	row := in.Op.Row()
	switch format := in.Op.Format(t.Set); {
	case isUnusual[row.Family] || row.Has(isa.Indexed):
		return Unusual
	case format.VectorALU():
		return outlineOfArithmetic(in, row)
	case row.Imm == isa.ImmMessage || in.Has(isa.LDS) || in.Has(isa.GDS):
		return Unusual
	case format.ScalarALU():
		return scalarArithmetic
	case format == isa.SMEM:
		return scalarAccess
	case format.VectorMemory():
		return vectorAccess
	default:
		return ldsAccess
	}
}

func outlineOfArithmetic(in *isa.Inst, row *isa.Row) Outline {
	isFlag := func(slot isa.Slot) bool { return in.Args[slot].Reg == isa.VCCZ || in.Args[slot].Reg == isa.EXECZ }
	switch {
	case row.Latency == isa.LatencyMatrix || row.Has(isa.CrossLane) || row.Writes&isa.StateEXEC != 0,
		in.Form.IsPermuted() || isUnusual[in.Second.Row().Family],
		isFlag(isa.Src0) || isFlag(isa.Src1) || isFlag(isa.Src2):
		return Unusual
	case isTranscendental(row):
		return transcendental
	case isShifted(in, row):
		return shiftedArithmetic
	case in.Args[isa.Dst].Reg.IsScalar() || row.Operands[isa.Dst2].Class == isa.ClassMask:
		return maskArithmetic
	default:
		return vectorArithmetic
	}
}

// Roles returns all that an instruction with the outline can have.
func (o Outline) Roles() Role { return outlines[o].roles }

// UsualRoles returns all that an instruction can have unless it is Unusual.
func UsualRoles() (roles Role) {
	for _, outline := range outlines[Unusual+1:] {
		roles |= outline.roles
	}
	return roles
}

// Classes returns those of an instruction with a usual outline that do not depend on its operands. It is one wait state.
func (o Outline) Classes() Class { return outlines[o].classes }

// Roles returns those of all the touches.
func (d *Description) Roles() (roles Role) {
	for i := range d.Touches {
		roles |= d.Touches[i].Roles
	}
	return roles
}
