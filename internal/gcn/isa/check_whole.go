package isa

// The rules that tie several operands or modifiers together.

import (
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
)

func (k *checker) scalarALU() Problem {
	source := k.in.Args[Src0].Reg
	switch k.in.Op {
	case SWaitcntVscnt, SWaitcntVmcnt, SWaitcntExpcnt, SWaitcntLgkmcnt:
		if source != Null && k.t.Generation >= chip.GFX11 {
			return Problem{Slot: Src0, Reason: "expected null"}
		}
	case SBarrierSignal, SBarrierSignalIsfirst, SBarrierInit, SBarrierJoin, SGetBarrierState:
		if source != M0 && (source < Zero || source > lastInline) {
			return Problem{Slot: Src0, Reason: "expected m0 or a small integer"}
		}
	}
	return Problem{}
}

func (k *checker) vectorALU() Problem {
	in := k.in
	if problem := k.constantBus(); problem.exists() {
		return problem
	}
	for slot := Src0; slot <= Src2 && k.row.Has(EarlyClobber); slot++ {
		if in.Args[Dst].Overlaps(in.Args[slot]) {
			return Problem{Slot: slot, Reason: "the source must not overlap the destination"}
		}
	}
	for slot := Src0; slot <= Src2 && k.row.Family == FamilyDot2 && k.t.Has(chip.ScopeBits); slot++ {
		if in.Args[slot].Mods&(High|HighHi) != HighHi {
			return Problem{Slot: slot, Reason: "a dot product cannot select halves on this chip"}
		}
	}
	switch {
	case in.Form == Dual:
		return k.dual()
	case k.format == MAI:
		return k.matrix()
	case k.row.Family == FamilySwmmac && in.Get(Select) >= k.indexKeys():
		return modProblem(Select, "is out of range")
	case in.Form == SDWA:
		return k.selections()
	case (in.Form == DPP || in.Form == LongDPP) && !k.permutationExists():
		return Problem{Slot: NumSlots, Reason: "the chip cannot permute this instruction's lanes that way"}
	default:
		return Problem{}
	}
}

// BusLimit returns how many different scalar registers and literals a vector instruction can read.
func BusLimit(t chip.Target, op Op) int {
	if t.Generation < chip.GFX10 || op == VLshlrevB64 || op == VLshrrevB64 || op == VAshrrevI64 {
		return 1
	}
	return 2
}

func (k *checker) constantBus() Problem {
	var seen [NumSlots]Operand
	count := 0
	if k.row.Reads&StateM0 != 0 {
		seen[count], count = Operand{Reg: M0, Size: 1}, count+1
	}
	if k.row.Family == FamilyDivFmas {
		seen[count], count = Operand{Reg: VCC, Size: k.t.MaskSize()}, count+1
	}
sources:
	for slot := Src0; slot < NumSlots; slot++ {
		arg := k.in.Args[slot]
		if arg.Mods = 0; !arg.Present() || arg.Reg.IsVector() || arg.Reg.IsInline() || arg.Reg == Null || arg.Reg == LDSDirect ||
			k.in.Op == VWritelaneB32 && arg.Reg == M0 && slot == Src1 {
			continue
		}
		for _, other := range seen[:count] {
			if other == arg {
				continue sources
			}
		}
		if seen[count], count = arg, count+1; count > BusLimit(k.t, k.in.Op) {
			return Problem{Slot: slot, Reason: "the instruction reads too many scalar registers and literals"}
		}
	}
	return Problem{}
}

// The register file has four banks, and the halves of a dual-issue instruction must not meet in one.
const (
	banks         = 4
	firstOnlyDual = 16 // the first half's opcodes are below this
)

// Bank returns the bank of a VGPR.
func (r Reg) Bank() int { return int(r % banks) }

// CanLeadPair reports whether an operation that has DualIssue can be the first half.
func (r *Row) CanLeadPair() bool { return r.Dual < firstOnlyDual }

func (k *checker) dual() Problem {
	in := k.in
	if !k.row.CanLeadPair() {
		return Problem{Slot: NumSlots, Reason: "this instruction can only be the second of a pair"}
	}
	if in.Args[Dst].Reg%2 == in.Args[Dst2].Reg%2 {
		return Problem{Slot: Dst2, Reason: "one destination must be even and the other odd"}
	}
	if k.t.Generation >= chip.GFX12 && in.Op == VMovB32 && in.Second == VMovB32 {
		return Problem{} // the second reads through the port of Src2
	}
	args := in.Args
	if k.row.Has(ReadsDst) {
		args[Src2] = args[Dst]
	}
	if in.Second.Row().Has(ReadsDst) {
		args[Src5] = args[Dst2]
	}
	for i, bankBits := range [...]Reg{banks - 1, banks - 1, 1} {
		a, b := args[Src0+Slot(i)].Reg, args[Src3+Slot(i)].Reg
		if a.IsVGPR() && b.IsVGPR() && (a^b)&bankBits == 0 {
			return Problem{Slot: Src3 + Slot(i), Reason: "the two halves read the same register bank"}
		}
	}
	return Problem{}
}

func (k *checker) matrix() Problem {
	const smallest = 4 // results of up to this many registers are written after all is read
	dst, addend := k.in.Args[Dst], k.in.Args[Src2]
	switch {
	case k.row.Family == FamilyMfmaF8f6f4 && min(narrowFactors[k.in.Get(CBSZ)], narrowFactors[k.in.Get(BLGP)]) == 0:
		return Problem{Slot: NumSlots, Reason: "cbsz and blgp must name the formats of the factors"}
	case k.row.Family == FamilySmfmac || !addend.Reg.IsVector():
		return Problem{}
	case dst.Reg.IsAGPR() != addend.Reg.IsAGPR():
		return Problem{Slot: Src2, Reason: "the addend and the result must be in the same register file"}
	case dst.Size > smallest && dst.Overlaps(addend) && dst.Reg != addend.Reg:
		return Problem{Slot: Src2, Reason: "the addend must not partly overlap the result"}
	default:
		return Problem{}
	}
}

// indexKeys returns how many sets of indices fit in the last source of a sparse product on RDNA.
func (k *checker) indexKeys() uint8 {
	switch k.in.Op {
	case VSwmmacI32_16x16x64Iu4:
		return k.t.MaskSize()
	case VSwmmacI32_16x16x32Iu4:
		return 2
	default:
		return 2 * k.t.MaskSize()
	}
}

func (k *checker) selections() Problem {
	for _, m := range [...]Mod{DstSel, Src0Sel, Src1Sel} {
		if k.in.Get(m) > SelDword || m == DstSel && k.row.unpacksFP8() && k.in.Get(m) != SelDword {
			return modProblem(m, "is out of range")
		}
	}
	if k.in.Get(DstUnused) > UnusedPreserve {
		return modProblem(DstUnused, "is out of range")
	}
	return Problem{}
}

// The controls of DPP. Those that take an amount add it, from 1 to 15, or a lane from 0 to 15.
const (
	DPPQuadPerm      = 0x000 // plus two bits for each lane of four
	DPPRowShl        = 0x100
	DPPRowShr        = 0x110
	DPPRowRor        = 0x120
	DPPWaveShl       = 0x130 // by one lane; these four and the broadcasts end with gfx9
	DPPWaveRol       = 0x134
	DPPWaveShr       = 0x138
	DPPWaveRor       = 0x13c
	DPPRowMirror     = 0x140
	DPPRowHalfMirror = 0x141
	DPPRowBcast15    = 0x142
	DPPRowBcast31    = 0x143
	DPPRowShare      = 0x150 // row_newbcast on CDNA
	DPPRowXmask      = 0x160

	// DPPRowLanes is the number of lanes in a row.
	DPPRowLanes = 16
)

func (k *checker) permutationExists() bool {
	control, rdna := k.in.Imm, k.t.Generation >= chip.GFX10
	kind, amount := control&^(DPPRowLanes-1), control%DPPRowLanes
	switch {
	case kind == DPPRowShare:
		return rdna || k.t.Has(chip.DPP64)
	case k.row.hasWideOperand():
		return false
	case control < DPPRowShl, control == DPPRowMirror, control == DPPRowHalfMirror:
		return true
	case kind <= DPPRowRor:
		return amount != 0
	case kind == DPPWaveShl:
		return !rdna && amount%(DPPWaveRol-DPPWaveShl) == 0
	case control == DPPRowBcast15 || control == DPPRowBcast31:
		return !rdna
	default:
		return kind == DPPRowXmask && rdna
	}
}

func (k *checker) memory() Problem {
	in := k.in
	dst, data, data2 := in.Args[Dst], in.Args[Data], in.Args[Data2]
	shared := k.format == SMEM || k.format == MUBUF || k.format == MIMG
	switch {
	case shared && dst.Present() && data.Present() && dst.Reg != data.Reg:
		return Problem{Slot: Dst, Reason: "the old value returns in the registers of the new one"}
	case inOtherFiles(data, dst) || inOtherFiles(data, data2):
		return Problem{Slot: Data, Reason: "the data must be all VGPRs or all AGPRs"}
	case k.row.Has(NeedsGDS) && !in.Has(GDS):
		return modProblem(GDS, "is required")
	case in.Op == BufferStoreLdsB32 && !in.Has(LDS):
		return modProblem(LDS, "is required")
	case k.row.Has(Atomic) && dst.Present() && k.t.Set == chip.GFX908 && k.format != DS && k.row.Type.Float():
		return modProblem(GLC, "is not available: this chip's floating-point atomics return nothing")
	case in.Has(TH) && !k.hintExists():
		return modProblem(TH, "has a reserved value")
	case k.format == MIMG:
		return k.image()
	default:
		return Problem{}
	}
}

func inOtherFiles(a, b Operand) bool {
	return a.Present() && b.Present() && a.Reg.IsAGPR() != b.Reg.IsAGPR()
}

func (k *checker) hintExists() bool {
	const returns, cascades, lastForLoads = 1, 4, 6
	hint := k.in.Get(TH)
	if k.row.Has(Atomic) {
		return hint&(returns|cascades) != returns|cascades
	}
	return hint <= lastForLoads || k.row.Has(Store)
}

func (k *checker) image() Problem {
	in := k.in
	const firstMultisampled = 6
	values := 1
	if in.Op == ImageAtomicCmpswap || in.Op == ImageAtomicFcmpswap {
		values = 2
	}
	parts, channels := AddressParts(k.t, in), bits.OnesCount8(in.Get(DMask))
	switch {
	case in.Scattered != 0 && (int(in.Scattered) != parts || parts == 1),
		in.Scattered == 0 && parts > 1 && k.t.Generation >= chip.GFX12:
		return Problem{Slot: Addr, Reason: "the address has the wrong number of parts"}
	case k.row.Has(Gather) && channels != 1:
		return modProblem(DMask, "must select one channel")
	case k.row.Has(Atomic) && (in.Get(DMask) != 1<<channels-1 || channels != values && channels != 2*values):
		return modProblem(DMask, "must cover the atomic's data exactly")
	case in.Op == ImageMsaaLoad && in.Get(Dim) < firstMultisampled:
		return modProblem(Dim, "must be multisampled")
	case k.row.Has(Sampled|Level) && in.Op != ImageGetResinfo && in.Get(Dim) >= firstMultisampled:
		return modProblem(Dim, "cannot be multisampled")
	}
	for i := 1; i < int(in.Scattered); i++ {
		if part := in.Address(k.t, i); part.Reg+Reg(part.Size) > A0 {
			return Problem{Slot: Addr, Reason: "there is no such register"}
		}
	}
	return Problem{}
}
