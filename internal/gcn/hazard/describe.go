package hazard

import (
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

// A Description is all that the rules know of an instruction.
type Description struct {
	Touches    []Touch
	Classes    Class
	WaitStates uint8

	halves [2]isa.Inst // of a dual-issue instruction, kept here so that describing one allocates nothing
}

// A Touch is a use of consecutive registers.
type Touch struct {
	Reg   isa.Reg
	Size  uint8
	Roles Role
	Lag   uint8 // wait states that depend on the length of a matrix product; see Rule.Lags
	Half  Half
}

// A Half says which 16 bits of a VGPR an operand is. The zero value stands for all.
type Half uint8

const (
	lowHalf Half = 1 + iota
	highHalf
)

type describer struct {
	*Description
	t   chip.Target
	in  *isa.Inst
	row *isa.Row
}

// Describe returns the roles and classes of an instruction.
func Describe(t chip.Target, in *isa.Inst) (d Description) {
	d.Describe(t, in)
	return d
}

// Describe replaces a description with that of an instruction, in the same storage.
func (d *Description) Describe(t chip.Target, in *isa.Inst) {
	d.Touches, d.WaitStates, d.Classes = d.Touches[:0], 1, anyInstruction
	if in.Form != isa.Dual {
		d.add(t, in)
		return
	}
	d.halves[0], d.halves[1] = in.Halves()
	d.add(t, &d.halves[0])
	d.add(t, &d.halves[1])
}

func (d *Description) add(t chip.Target, in *isa.Inst) {
	(&describer{Description: d, t: t, in: in, row: in.Op.Row()}).instruction()
}

func (d *describer) instruction() {
	switch format := d.in.Op.Format(d.t.Set); {
	case format.ScalarALU():
		d.scalarALU()
	case d.row.Latency == isa.LatencyMatrix:
		d.matrix()
	case format.VectorALU():
		d.vectorALU()
	case format == isa.SMEM:
		d.scalarMemory()
	case format.VectorMemory():
		d.vectorMemory()
	default:
		d.Classes |= DrainsVALU
		d.sources(LDSRead | NotDotAccumulate)
		d.touch(d.in.Args[isa.Dst], LoadWrite)
		d.usesM0(d.row.Family == isa.FamilyLoadAddtid || d.row.Family == isa.FamilyStoreAddtid || d.in.Has(isa.GDS))
	}
}

func (d *describer) touch(arg isa.Operand, roles Role) {
	if arg.Present() && (arg.Reg.IsScalar() || arg.Reg.IsVector()) && arg.Reg != isa.Null {
		d.Touches = append(d.Touches, Touch{Reg: arg.Reg, Size: arg.Size, Roles: roles})
	}
}

func (d *describer) touchOne(reg isa.Reg, roles Role) { d.touch(isa.Operand{Reg: reg, Size: 1}, roles) }

func (d *describer) mask(reg isa.Reg) isa.Operand {
	return isa.Operand{Reg: reg, Size: d.t.MaskSize()}
}

func (d *describer) sources(roles Role) {
	for _, arg := range d.in.Args[isa.Src0:] {
		if arg.Present() {
			d.touch(arg, roles)
		}
	}
}

func (d *describer) usesM0(early bool) {
	if early {
		d.touchOne(isa.M0, EarlyM0Read)
	}
}

// implicit touches the registers in a set of implicit ones.
func (d *describer) implicit(state isa.State, roles Role) {
	if state&isa.StateEXEC != 0 {
		d.touch(d.mask(isa.EXEC), roles)
	}
	if state&isa.StateVCC != 0 {
		d.touch(d.mask(isa.VCC), roles)
	}
	if state&isa.StateM0 != 0 {
		d.touchOne(isa.M0, roles)
	}
}

func (d *describer) scalarALU() {
	reads, writes := d.in.Implicit(d.t)
	d.sources(SALURead)
	d.implicit(reads, SALURead)
	if d.row.Has(isa.ReadsDst) {
		d.touch(d.in.Args[isa.Dst], SALURead)
	}
	for _, read := range d.Touches {
		if read.Reg < isa.VCC {
			d.Classes |= SALUWithSGPR
		} else if read.Reg <= isa.VCCHi {
			d.Classes |= SALUWithVCC
		}
	}
	if !d.row.Has(isa.Call) { // the jump outlasts any hazard on the return address
		d.touch(d.in.Args[isa.Dst], SALUWrite)
	}
	d.implicit(writes, SALUWrite)
	d.usesM0(d.row.Has(isa.Indexed) || d.row.Imm == isa.ImmMessage || d.in.Op == isa.STtracedata)

	switch register := HardwareRegisters + isa.Reg(isa.SplitHWReg(d.in.Imm).ID); d.row.Family {
	case isa.FamilyNop:
		d.WaitStates += uint8(d.in.Imm & d.longestNop())
		d.Classes |= Nop
	case isa.FamilySetpc, isa.FamilySwappc, isa.FamilyCall:
		d.Classes |= Jump
	case isa.FamilySendmsg:
		if d.in.Imm == MessageReleaseVGPRs {
			d.touchOne(VGPRFile, ReleaseVGPRs)
		}
	case isa.FamilySetreg, isa.FamilySetregImm32:
		d.touchOne(register, SetRegister)
	case isa.FamilyGetreg:
		d.touchOne(register, GetRegister)
	case isa.FamilyCbranchVccz, isa.FamilyCbranchVccnz:
		d.touchOne(isa.VCC, BranchOnVCCZ)
	case isa.FamilyWaitcntDepctr:
		d.dependencyWait()
	}
}

// longestNop returns the bits of its operand that s_nop heeds.
func (d *describer) longestNop() int32 {
	if d.t.Generation == chip.GFX6 {
		return 1<<3 - 1
	}
	return 1<<4 - 1
}

var waitFields = [...]struct {
	bits  int32
	class Class
}{{FieldSASDst, WaitsForSALU}, {FieldVAVCC, WaitsForVCC}, {FieldVASDst, WaitsForSGPRs}, {FieldVAVDst, DrainsVALU}}

// WaitFields returns the fields to clear in s_waitcnt_depctr, so that it has all of some classes that it can.
func WaitFields(classes Class) (bits int32) {
	for _, field := range waitFields {
		if classes&field.class != 0 {
			bits |= field.bits
		}
	}
	return bits
}

func (d *describer) dependencyWait() {
	for _, field := range waitFields {
		if d.in.Imm&field.bits == 0 {
			d.Classes |= field.class
		}
	}
}

func isTranscendental(row *isa.Row) bool {
	return row.Latency == isa.LatencyTranscendental || row.Latency == isa.LatencyDoubleTranscendental
}

func (d *describer) dotProduct() bool {
	switch d.row.Family {
	case isa.FamilyDot2, isa.FamilyDot2acc, isa.FamilyDot2c, isa.FamilyDot4, isa.FamilyDot4c, isa.FamilyDot8, isa.FamilyDot8c:
		return true
	}
	return false
}

// specialRead returns the role that an instruction has for its VGPRs and for EXEC, besides the usual ones.
func (d *describer) specialRead() Role {
	switch d.row.Family {
	case isa.FamilyReadlane, isa.FamilyReadfirstlane, isa.FamilyWritelane:
		return LaneAccess
	case isa.FamilyPermlane16, isa.FamilyPermlanex16, isa.FamilyPermlane16Var, isa.FamilyPermlanex16Var,
		isa.FamilyPermlane64, isa.FamilyPermlane16Swap, isa.FamilyPermlane32Swap:
		return PermuteRead
	case isa.FamilyAccvgprWrite:
		return AccumulatorWriteRead
	}
	if d.in.Form.IsPermuted() {
		return DPPRead
	}
	return 0
}

func (d *describer) vectorALU() {
	if d.Classes |= VALUOrNop; d.in.Op != isa.VNop {
		d.Classes |= VALU
	}
	read := VALURead | PlainVALURead
	if isTranscendental(d.row) {
		read = VALURead
		d.Classes |= Transcendental
	}
	special := d.specialRead()
	d.touch(d.mask(isa.EXEC), special)
	for slot := isa.Src0; slot < isa.NumSlots; slot++ {
		if d.in.Args[slot].Present() {
			d.vectorSource(slot, read, special)
		}
	}
	if d.row.Family == isa.FamilyDivFmas {
		d.scalarSource(d.mask(isa.VCC), read|MaskRead|DivFMASRead)
	}
	dst := d.in.Args[isa.Dst]
	keepsRest := d.in.Form == isa.SDWA && isShifted(d.in, d.row) && d.in.Get(isa.DstUnused) == isa.UnusedPreserve
	if d.row.Has(isa.ReadsDst) || keepsRest || special == DPPRead && dst.Reg.IsVector() && d.t.Generation == chip.GFX9 {
		d.touch(dst, read|special&^LaneAccess)
	}
	d.vectorResult(dst)
	d.noteHalf(isa.Dst)
	if second := d.in.Args[isa.Dst2]; second.Present() {
		d.vectorResult(second)
	}
	if d.row.Has(isa.WritesSrc0) {
		d.vectorResult(d.in.Args[isa.Src0])
	}
	if d.row.Writes&isa.StateEXEC != 0 {
		d.touch(d.mask(isa.EXEC), VALUWriteSGPR|CompareWriteEXEC)
	}
}

func (d *describer) vectorSource(slot isa.Slot, read, special Role) {
	switch arg := d.in.Args[slot]; {
	case arg.Reg.IsVector() && slot == isa.Src2 && d.dotProduct():
		d.touch(arg, read|special|PlainUse)
	case arg.Reg.IsVector():
		d.touch(arg, read|special|NotDotAccumulate|PlainUse)
		d.noteHalf(slot)
	case arg.Reg == isa.VCCZ:
		d.touch(d.mask(isa.VCC), ZeroFlagRead)
	case arg.Reg == isa.EXECZ:
		d.touch(d.mask(isa.EXEC), ZeroFlagRead)
	case arg.Reg == isa.Literal:
		d.Classes |= VALUWithScalar
	case !arg.Reg.IsScalar():
	case d.row.Operands[slot].Class == isa.ClassMask:
		d.scalarSource(arg, read|MaskRead)
	case special == LaneAccess && slot == isa.Src1:
		d.scalarSource(arg, read|LaneSelect)
	default:
		d.scalarSource(arg, read)
	}
}

// noteHalf narrows the last touch, which is of the operand in a slot.
func (d *describer) noteHalf(slot isa.Slot) {
	const halfBits = 16
	if arg := d.in.Args[slot]; arg.Reg.IsVector() && d.row.Operands[slot].Type.Bits() == halfBits && !d.row.Has(isa.Packed|isa.Mixed) {
		last := &d.Touches[len(d.Touches)-1]
		if last.Half = lowHalf; arg.Mods&isa.High != 0 {
			last.Half = highHalf
		}
	}
}

func (d *describer) scalarSource(arg isa.Operand, roles Role) {
	d.Classes |= VALUWithScalar
	d.touch(arg, roles)
	if arg.Reg <= isa.VCCHi {
		d.touch(isa.Operand{Reg: arg.Reg &^ 1, Size: max(arg.Size, 2)}, PairRead)
	}
}

// isShifted reports whether the result is moved within its register. The manual means op_sel and SDWA,
// but llc also counts a packed or mixed instruction whose first source has op_sel_hi.
func isShifted(in *isa.Inst, row *isa.Row) bool {
	return in.Form == isa.SDWA && !row.Has(isa.Compare) && in.Get(isa.DstSel) != isa.SelDword ||
		in.Args[isa.Dst].Mods&isa.High != 0 ||
		in.Args[isa.Src0].Mods&isa.HighHi != 0 ||
		row.Family == isa.FamilyCvtSr
}

func (d *describer) scalarResult(arg isa.Operand) {
	roles := VALUWriteSGPR | VALUWriteNumbered
	if arg.Reg == isa.VCC || arg.Reg == isa.VCCHi {
		roles = VALUWriteSGPR | VALUWriteVCC
	}
	if d.row.Operands[isa.Src2].Class != isa.ClassMask || !arg.Overlaps(d.in.Args[isa.Src2]) {
		roles |= MaskOverwrite
	}
	d.touch(arg, roles)
}

func (d *describer) vectorResult(arg isa.Operand) {
	if arg.Reg.IsScalar() {
		d.scalarResult(arg)
		return
	}
	roles := VALUWriteVGPR | NotDotAccumulate
	switch {
	case d.dotProduct():
		roles = VALUWriteVGPR | DotWrite
	case isTranscendental(d.row):
		roles |= TranscendentalWrite
	case d.row.Family == isa.FamilyAccvgprWrite:
		roles |= AccumulatorWrite
	case d.row.Family == isa.FamilyAccvgprRead:
		roles |= AccumulatorReadWrite
	}
	if roles |= PlainUse | PlainWrite; isShifted(d.in, d.row) {
		roles |= ShiftedWrite
	}
	d.touch(arg, roles)
}

func (d *describer) matrix() {
	const shortest, smallDouble = 2, 2 // passes, and registers
	d.Classes |= VALU | VALUOrNop
	dst, passes := d.in.Args[isa.Dst], uint8(d.in.Op.Passes(d.t.Set))
	addend, result, lag := GEMMAddendRead, SGEMMWrite, passes
	switch {
	case d.t.Generation > chip.GFX9:
		addend, result = 0, WMMAWrite
	case d.row.Type == isa.F64 && dst.Size == smallDouble:
		result = SmallDGEMMWrite
	case d.row.Type == isa.F64:
		result = LargeDGEMMWrite
	case d.t.Set < chip.GFX942 || d.row.Type != isa.F32 || d.in.Args[isa.Src0].Size > 1:
		if addend, result = XDLAddendRead, XDLWrite; d.t.Set == chip.GFX950 && passes > shortest {
			lag++
		}
	}
	if passes == shortest {
		result |= ShortMatrixWrite
	}
	d.touch(d.mask(isa.EXEC), FactorRead)
	d.touch(d.in.Args[isa.Src0], VALURead|NotDotAccumulate|FactorRead)
	d.touch(d.in.Args[isa.Src1], VALURead|NotDotAccumulate|FactorRead)
	if arg := d.in.Args[isa.Src2]; arg.Reg.IsVector() {
		if d.t.Set != chip.GFX908 { // where it is read later than other operands
			addend |= VALURead
		}
		d.Touches = append(d.Touches, Touch{arg.Reg, arg.Size, NotDotAccumulate | addend, max(passes, shortest) - shortest, 0})
	}
	d.Touches = append(d.Touches, Touch{dst.Reg, dst.Size, VALUWriteVGPR | NotDotAccumulate | result, lag, 0})
}

func (d *describer) scalarMemory() {
	d.Classes = d.Classes&^NotSMEM | Memory
	read := SMEMRead
	if d.row.Operands[isa.Base].Type == isa.B128 {
		read |= SMEMBufferRead
	}
	d.sources(read)
	d.touchOne(isa.VCC, CorruptVCCZ)
	d.clause(SMEMClauseRead, SMEMClauseWrite)
}

func (d *describer) vectorMemory() {
	const narrowStore = 2 // registers
	d.Classes = d.Classes&^NotVMEM | Memory | DrainsVALU
	d.sources(VMEMRead | NotDotAccumulate)
	d.touch(d.mask(isa.EXEC), VMEMRead)
	d.usesM0(d.in.Has(isa.LDS) || d.row.Family == isa.FamilyLoadLds || d.row.Family == isa.FamilyStoreLds)
	offset := d.in.Args[isa.SOffset]
	if data := d.in.Args[isa.Data]; data.Size > narrowStore && (!offset.Present() || offset.Reg.IsConstant()) {
		d.touch(data, WideStoreRead)
	}
	if d.row.Has(isa.Store) {
		d.touchOne(VGPRFile, VectorStore)
	}
	d.clause(VMEMClauseRead, VMEMClauseWrite)
}

func (d *describer) clause(read, write Role) {
	dst := d.in.Args[isa.Dst]
	spoilsInput := d.row.Has(isa.Store)
	if dst.Present() {
		d.sources(read)
		d.touch(dst, write|LoadWrite)
		d.touchOne(ClauseInput, read)
		d.touchOne(ClauseEnd, write)
	}
	for _, source := range d.in.Args[isa.Src0:] {
		if dst.Overlaps(source) {
			spoilsInput = true
			d.touchOne(ClauseEnd, read)
		}
	}
	if spoilsInput {
		d.touchOne(ClauseInput, write)
	}
}
