// Package hazard lists the dependences between instructions that AMD's chips do not resolve by
// themselves, apart from those on memory, which the wait counters cover.
//
// Describe reduces an instruction to the roles in which it touches registers, and to the classes
// that it counts as when it stands between two others. A Rule is stated in those terms alone, so
// the emulator, which faults on a hazard, and the pass that prevents one can both be blind to the
// particular rules. A Tracker follows the rules along one path through the code.
//
// The rules come from the manuals' tables of wait states, from Mesa's notes on errata, and from
// what llc does. Where those differ, the stricter is here, unless llc's code breaks it.
package hazard

import "github.com/heddle-gpu/heddle/internal/gcn/chip"

// A Rule says that an instruction which touches a register as a Victim must keep its distance from
// one that touched it as a Cause.
type Rule struct {
	Name        string
	First, Last chip.Set // the range of instruction sets that have the hazard
	Only        Condition

	// If there is a Primer, a Cause matters only on a register that was earlier touched in that
	// role, and with none of PrimerGaps since.
	Primer     Role
	PrimerGaps []Gap

	Cause, Victim Role
	Gaps          []Gap // any one is enough; the first is the usual remedy
	Cancel        Role  // touching the register in this role is enough too
	// Lags adds the Lag of the Cause to the gap. SparesSame excuses a Victim of exactly the Cause's registers.
	Lags, SparesSame bool
	// SparesOtherHalf lets a Victim have one half of a register and the Cause the other. Only a Tracker heeds it.
	SparesOtherHalf bool
}

// A Gap is a number of instructions of one Class.
type Gap struct {
	Count uint8
	Of    Class
}

// A Condition narrows a rule to some of the targets that have its instruction sets.
type Condition uint8

// The conditions.
const (
	Always Condition = iota
	WithXNACK
	InWave64
)

// Applies reports whether code for a target must keep to the rule.
func (r *Rule) Applies(t chip.Target) bool {
	switch {
	case t.Set < r.First || t.Set > r.Last:
		return false
	case r.Only == WithXNACK:
		return t.XNACK.MayBeOn()
	case r.Only == InWave64:
		return t.Wave == 64
	}
	return true
}

// LagOf returns what a Cause adds to the rule's gap.
func (r *Rule) LagOf(cause Touch) uint8 {
	if r.Lags {
		return cause.Lag
	}
	return 0
}

// Rules returns the whole table, which must not be changed.
func Rules() []Rule { return rules[:] }

// clauseReach is how far llc looks back in a clause. The manuals set no limit, so it is safer to end one.
const clauseReach = 5

// maskUseGaps end the vector unit's use of an SGPR as a mask.
var maskUseGaps = []Gap{{1, WaitsForSALU}, {1, WaitsForSGPRs}, {1, WaitsForVCC}, {1, VALUWithScalar}, {1, Jump}}

const (
	anyAddend    = XDLAddendRead | GEMMAddendRead
	anyButAddend = PlainUse | FactorRead | VMEMRead | LDSRead | LoadWrite
)

var rules = [...]Rule{
	// Southern Islands.
	{
		Name:  "a scalar load reads an SGPR that the vector unit wrote",
		First: chip.GFX600, Last: chip.GFX600,
		Cause: VALUWriteSGPR, Victim: SMEMRead, Gaps: []Gap{{4, WaitState}},
	},
	{
		Name:  "a scalar buffer load reads an SGPR that the scalar unit wrote",
		First: chip.GFX600, Last: chip.GFX600,
		Cause: SALUWrite, Victim: SMEMBufferRead, Gaps: []Gap{{4, WaitState}},
	},
	{
		Name:  "a branch tests VCCZ, which a scalar load has corrupted until VCC is written",
		First: chip.GFX600, Last: chip.GFX600,
		Cause: CorruptVCCZ, Victim: BranchOnVCCZ, Cancel: SALUWrite | VALUWriteSGPR,
	},
	{
		Name:  "s_setreg follows another of the same register",
		First: chip.GFX600, Last: chip.GFX600,
		Cause: SetRegister, Victim: SetRegister, Gaps: []Gap{{1, WaitState}},
	},

	// Southern Islands, Vega and CDNA.
	{
		Name:  "s_getreg follows s_setreg",
		First: chip.GFX600, Last: chip.GFX950,
		Cause: SetRegister, Victim: GetRegister, Gaps: []Gap{{2, WaitState}},
	},
	{
		Name:  "v_div_fmas reads a VCC that the vector unit wrote",
		First: chip.GFX600, Last: chip.GFX950,
		Cause: VALUWriteSGPR, Victim: DivFMASRead, Gaps: []Gap{{4, WaitState}},
	},
	{
		Name:  "a lane is selected by an SGPR that the vector unit wrote",
		First: chip.GFX600, Last: chip.GFX950,
		Cause: VALUWriteSGPR, Victim: LaneSelect, Gaps: []Gap{{4, WaitState}},
	},
	{
		Name:  "VCCZ or EXECZ is a source after the vector unit wrote the mask",
		First: chip.GFX600, Last: chip.GFX950,
		Cause: VALUWriteSGPR, Victim: ZeroFlagRead, Gaps: []Gap{{5, WaitState}},
	},

	// Vega and CDNA.
	{
		Name:  "s_setreg follows another of the same register",
		First: chip.GFX900, Last: chip.GFX950,
		Cause: SetRegister, Victim: SetRegister, Gaps: []Gap{{2, WaitState}},
	},
	{
		Name:  "a vector memory access reads an SGPR that the vector unit wrote",
		First: chip.GFX900, Last: chip.GFX950,
		Cause: VALUWriteSGPR, Victim: VMEMRead, Gaps: []Gap{{5, WaitState}},
	},
	{
		Name:  "M0 is used just after the scalar unit wrote it",
		First: chip.GFX900, Last: chip.GFX950,
		Cause: SALUWrite, Victim: EarlyM0Read, Gaps: []Gap{{1, WaitState}},
	},
	{
		Name:  "DPP reads a VGPR that was just written",
		First: chip.GFX900, Last: chip.GFX950,
		Cause: VALUWriteVGPR, Victim: DPPRead, Gaps: []Gap{{2, WaitState}},
	},
	{
		Name:  "DPP follows a vector write of EXEC",
		First: chip.GFX900, Last: chip.GFX950,
		Cause: VALUWriteSGPR, Victim: DPPRead, Gaps: []Gap{{5, WaitState}},
	},
	{
		Name:  "the data of a wide store is overwritten",
		First: chip.GFX900, Last: chip.GFX90A,
		Cause: WideStoreRead, Victim: VALUWriteVGPR, Gaps: []Gap{{1, WaitState}},
	},

	// After a page fault, XNACK replays a whole run of memory instructions.
	{
		Name:  "a clause overwrites what its replay would read",
		First: chip.GFX900, Last: chip.GFX950, Only: WithXNACK,
		Cause: SMEMClauseRead, Victim: SMEMClauseWrite, Gaps: []Gap{{1, NotSMEM}, {clauseReach, WaitState}},
	},
	{
		Name:  "a clause overwrites what its replay would read",
		First: chip.GFX900, Last: chip.GFX950, Only: WithXNACK,
		Cause: VMEMClauseRead, Victim: VMEMClauseWrite, Gaps: []Gap{{1, NotVMEM}, {clauseReach, WaitState}},
	},

	// CDNA 1.
	{
		Name:  "v_accvgpr_write reads a VGPR that was just written",
		First: chip.GFX908, Last: chip.GFX908,
		Cause: VALUWriteVGPR, Victim: AccumulatorWriteRead, Gaps: []Gap{{2, WaitState}},
	},
	{
		Name:  "v_accvgpr_write follows a vector write of EXEC",
		First: chip.GFX908, Last: chip.GFX908,
		Cause: VALUWriteSGPR, Victim: AccumulatorWriteRead, Gaps: []Gap{{4, WaitState}},
	},
	{
		Name:  "a matrix product reads a factor that was just written",
		First: chip.GFX908, Last: chip.GFX908,
		Cause: PlainWrite, Victim: FactorRead, Gaps: []Gap{{2, WaitState}},
	},
	{
		Name:  "a matrix product follows a vector write of EXEC",
		First: chip.GFX908, Last: chip.GFX908,
		Cause: VALUWriteSGPR, Victim: FactorRead, Gaps: []Gap{{4, WaitState}},
	},
	{
		Name:  "a matrix product reads the addend that v_accvgpr_write just wrote",
		First: chip.GFX908, Last: chip.GFX908,
		Cause: AccumulatorWrite, Victim: XDLAddendRead, Gaps: []Gap{{1, WaitState}},
	},
	{
		Name:  "v_accvgpr_read follows v_accvgpr_write",
		First: chip.GFX908, Last: chip.GFX908,
		Cause: AccumulatorWrite, Victim: VALURead, Gaps: []Gap{{3, WaitState}},
	},
	{
		Name:  "a memory access reads the result of v_accvgpr_read",
		First: chip.GFX908, Last: chip.GFX908,
		Cause: AccumulatorReadWrite, Victim: VMEMRead | LDSRead, Gaps: []Gap{{2, WaitState}},
	},

	// CDNA 2 and later.
	{
		Name:  "the result of a dot product is used, other than as the addend of the next",
		First: chip.GFX90A, Last: chip.GFX950,
		Cause: DotWrite, Victim: NotDotAccumulate, Gaps: []Gap{{3, WaitState}},
	},

	// CDNA 3 and later.
	{
		Name:  "the data of a wide store is overwritten",
		First: chip.GFX942, Last: chip.GFX950,
		Cause: WideStoreRead, Victim: VALUWriteVGPR, Gaps: []Gap{{2, WaitState}},
	},
	{
		Name:  "the vector unit reads an SGPR that it just wrote",
		First: chip.GFX942, Last: chip.GFX950,
		Cause: VALUWriteSGPR, Victim: VALURead, Gaps: []Gap{{2, WaitState}},
	},
	{
		Name:  "a lane is read or written after a vector write of EXEC",
		First: chip.GFX942, Last: chip.GFX950,
		Cause: VALUWriteSGPR, Victim: LaneAccess, Gaps: []Gap{{4, WaitState}},
	},
	{
		Name:  "a lane is read from a VGPR that was just written",
		First: chip.GFX942, Last: chip.GFX950,
		Cause: VALUWriteVGPR, Victim: LaneAccess, Gaps: []Gap{{1, WaitState}},
	},
	{
		Name:  "a transcendental result is used at once",
		First: chip.GFX942, Last: chip.GFX950,
		Cause: TranscendentalWrite, Victim: PlainVALURead, Gaps: []Gap{{1, WaitState}},
	},
	{
		Name:  "a result that was shifted within its register is used at once",
		First: chip.GFX942, Last: chip.GFX950,
		Cause: ShiftedWrite, Victim: VALURead, Gaps: []Gap{{1, WaitState}},
	},
	{
		Name:  "lanes are swapped in a VGPR that was just written",
		First: chip.GFX950, Last: chip.GFX950,
		Cause: VALUWriteVGPR, Victim: PermuteRead, Gaps: []Gap{{2, WaitState}},
	},
	{
		Name:  "lanes are swapped after a vector write of EXEC",
		First: chip.GFX950, Last: chip.GFX950,
		Cause: VALUWriteSGPR, Victim: PermuteRead, Gaps: []Gap{{4, WaitState}},
	},

	// Matrix products on CDNA 2 and later.
	{
		Name:  "a matrix product reads a VGPR that was just written",
		First: chip.GFX90A, Last: chip.GFX950,
		Cause: PlainWrite, Victim: FactorRead | anyAddend, Gaps: []Gap{{2, WaitState}},
	},
	{
		Name:  "a matrix product follows a vector write of EXEC",
		First: chip.GFX90A, Last: chip.GFX950,
		Cause: VALUWriteSGPR, Victim: FactorRead, Gaps: []Gap{{4, WaitState}},
	},
	{
		Name:  "a matrix product's result is used too soon",
		First: chip.GFX90A, Last: chip.GFX950, Lags: true,
		Cause: XDLWrite, Victim: anyButAddend, Gaps: []Gap{{3, WaitState}},
	},
	{
		Name:  "a matrix product's result is used too soon",
		First: chip.GFX942, Last: chip.GFX950, Lags: true,
		Cause: SGEMMWrite, Victim: anyButAddend, Gaps: []Gap{{2, WaitState}},
	},
	{
		Name:  "a matrix product's result is used too soon",
		First: chip.GFX90A, Last: chip.GFX942,
		Cause: LargeDGEMMWrite, Victim: anyButAddend, Gaps: []Gap{{11, WaitState}},
	},
	{
		Name:  "a matrix product's result is used too soon",
		First: chip.GFX950, Last: chip.GFX950,
		Cause: LargeDGEMMWrite, Victim: PlainUse | FactorRead | LoadWrite, Gaps: []Gap{{19, WaitState}},
	},
	{
		Name:  "a matrix product's result is used too soon",
		First: chip.GFX90A, Last: chip.GFX950,
		Cause: LargeDGEMMWrite, Victim: VMEMRead | LDSRead, Gaps: []Gap{{18, WaitState}},
	},
	{
		Name:  "a matrix product's result is used too soon",
		First: chip.GFX90A, Last: chip.GFX950,
		Cause: SmallDGEMMWrite, Victim: anyButAddend, Gaps: []Gap{{6, WaitState}},
	},
	{
		Name:  "a matrix product's result is used too soon",
		First: chip.GFX90A, Last: chip.GFX950,
		Cause: SmallDGEMMWrite, Victim: VMEMRead | LDSRead, Gaps: []Gap{{9, WaitState}},
	},
	{
		Name:  "a matrix product adds to part of another's result",
		First: chip.GFX90A, Last: chip.GFX90A, Lags: true, SparesSame: true,
		Cause: XDLWrite, Victim: XDLAddendRead, Gaps: []Gap{{0, WaitState}},
	},
	{
		Name:  "a matrix product adds to part of another's result",
		First: chip.GFX90A, Last: chip.GFX90A, Lags: true, SparesSame: true,
		Cause: XDLWrite, Victim: GEMMAddendRead, Gaps: []Gap{{1, WaitState}},
	},
	{
		Name:  "a matrix product adds to part of another's result",
		First: chip.GFX942, Last: chip.GFX950, Lags: true, SparesSame: true,
		Cause: XDLWrite, Victim: anyAddend, Gaps: []Gap{{1, WaitState}},
	},
	{
		Name:  "a matrix product adds to part of another's result",
		First: chip.GFX950, Last: chip.GFX950, SparesSame: true,
		Cause: ShortMatrixWrite, Victim: XDLAddendRead, Gaps: []Gap{{4, WaitState}},
	},
	{
		Name:  "a matrix product adds to part of another's result",
		First: chip.GFX942, Last: chip.GFX950, Lags: true, SparesSame: true,
		Cause: SGEMMWrite, Victim: anyAddend, Gaps: []Gap{{0, WaitState}},
	},
	{
		Name:  "a matrix product adds to part of another's result",
		First: chip.GFX90A, Last: chip.GFX942, SparesSame: true,
		Cause: LargeDGEMMWrite, Victim: GEMMAddendRead, Gaps: []Gap{{9, WaitState}},
	},
	{
		Name:  "a matrix product adds to part of another's result",
		First: chip.GFX950, Last: chip.GFX950, SparesSame: true,
		Cause: LargeDGEMMWrite, Victim: GEMMAddendRead, Gaps: []Gap{{17, WaitState}},
	},
	{
		Name:  "a matrix product adds to the result of a short one",
		First: chip.GFX90A, Last: chip.GFX950,
		Cause: SmallDGEMMWrite, Victim: GEMMAddendRead, Gaps: []Gap{{4, WaitState}},
	},
	{
		Name:  "a matrix product adds to the result of a short one",
		First: chip.GFX942, Last: chip.GFX950,
		Cause: ShortMatrixWrite, Victim: anyAddend, Gaps: []Gap{{2, WaitState}},
	},
	{
		Name:  "the addend of a matrix product is overwritten",
		First: chip.GFX90A, Last: chip.GFX950, Lags: true,
		Cause: XDLAddendRead, Victim: PlainWrite | LoadWrite, Gaps: []Gap{{1, WaitState}},
	},

	// RDNA 3 and later.
	{
		Name:  "a matrix product multiplies by the result of the one before",
		First: chip.GFX1100, Last: chip.GFX1200,
		Cause: WMMAWrite, Victim: FactorRead, Gaps: []Gap{{1, VALUOrNop}},
	},
	{
		Name:  "v_permlane follows v_cmpx",
		First: chip.GFX1100, Last: chip.GFX1200,
		Cause: CompareWriteEXEC, Victim: PermuteRead, Gaps: []Gap{{1, VALU}},
	},
	{
		Name:  "a transcendental result is used too soon",
		First: chip.GFX1100, Last: chip.GFX1100,
		Cause: TranscendentalWrite, Victim: VALURead, Gaps: []Gap{{1, DrainsVALU}, {6, VALU}, {2, Transcendental}}, SparesOtherHalf: true,
	},
	{
		Name:  "the scalar unit writes and reads an SGPR that the vector unit is using as a mask",
		First: chip.GFX1100, Last: chip.GFX1150, Only: InWave64,
		Primer: MaskRead, PrimerGaps: maskUseGaps,
		Cause: SALUWrite, Victim: SALURead, Gaps: []Gap{{1, WaitsForSALU}},
	},
	{
		Name:  "the vector unit overwrites an SGPR that it is using as a mask, and that is then read",
		First: chip.GFX1100, Last: chip.GFX1150, Only: InWave64,
		Primer: MaskRead, PrimerGaps: maskUseGaps,
		Cause: MaskOverwrite, Victim: SALURead | VALURead, Gaps: []Gap{{1, WaitsForSGPRs}, {1, WaitsForVCC}},
	},
	{
		Name:  "the VGPRs are released with no s_nop since a store",
		First: chip.GFX1100, Last: chip.GFX1200,
		Cause: VectorStore, Victim: ReleaseVGPRs, Gaps: []Gap{{1, Nop}},
	},

	// RDNA 4 forwards stale values of any pair of SGPRs that the vector unit has read.
	{
		Name:  "an SGPR that the vector unit has read is used after a scalar write",
		First: chip.GFX1200, Last: chip.GFX1200,
		Primer: PairRead, Cause: SALUWrite, Victim: SALURead | VALURead, Cancel: VALUWriteSGPR,
		Gaps: []Gap{{1, WaitsForSALU}, {1, Memory}},
	},
	{
		Name:  "an SGPR that the vector unit has read is used after a vector write",
		First: chip.GFX1200, Last: chip.GFX1200,
		Primer: PairRead, Cause: VALUWriteNumbered, Victim: VALURead, Cancel: SALUWrite,
		Gaps: []Gap{{1, WaitsForSGPRs}, {1, SALUWithSGPR}, {1, Memory}},
	},
	{
		Name:  "VCC, which the vector unit has read, is used after a vector write",
		First: chip.GFX1200, Last: chip.GFX1200,
		Primer: PairRead, Cause: VALUWriteVCC, Victim: VALURead, Cancel: SALUWrite,
		Gaps: []Gap{{1, WaitsForVCC}, {1, SALUWithVCC}, {1, Memory}},
	},
}
