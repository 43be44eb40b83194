package gcn

// An instruction whose registers are selected by M0 runs as the plain instruction that names them,
// so that all checks apply to the registers that it really touches.

import "github.com/heddle-gpu/heddle/internal/gcn/isa"

// The fields of M0 while VGPR indexing is on, and for the moves that have two indices.
const (
	indexMask      = 0xFF
	indexModeShift = 12
	indexModeMask  = 0xF << indexModeShift

	twoIndexMask  = 0x3FF
	twoIndexShift = 16
)

// A variant is an instruction with some value of M0.
type variant struct {
	of *instruction
	m0 uint32
}

func (w *wave) applyIndex(in *instruction) *instruction {
	if !in.indexed && !in.format().VectorALU() {
		return in
	}
	key := variant{in, w.scalars[isa.M0]}
	if known := w.variants[key]; known != nil {
		return known
	}
	w.current = in
	inst := in.Inst
	for slot, offset := range in.indexOffsets(key.m0) {
		arg := &inst.Args[slot]
		if offset == 0 || !arg.Present() || !in.indexed && !arg.Reg.IsVGPR() {
			continue
		}
		end := isa.Reg(w.target.SGPRs)
		if arg.Reg.IsVector() {
			end = isa.A0
		}
		if uint64(arg.Reg)+uint64(offset)+uint64(arg.Size) > uint64(end) {
			w.fault("M0 adds %d to %s, and there is no such register", int32(offset), registerName(arg.Reg))
		}
		arg.Reg += isa.Reg(offset)
	}
	shifted := w.device.meanings.prepare(w.target, inst)
	shifted.address, shifted.size = in.address, in.size
	w.variants[key] = shifted
	return shifted
}

func (in *instruction) indexOffsets(m0 uint32) (offsets [isa.NumSlots]uint32) {
	switch in.row.Family {
	case isa.FamilyMovrels:
		offsets[isa.Src0] = m0
	case isa.FamilyMovreld:
		offsets[isa.Dst] = m0
	case isa.FamilyMovrelsd:
		offsets[isa.Src0], offsets[isa.Dst] = m0, m0
	case isa.FamilyMovrelsd2, isa.FamilySwaprel:
		offsets[isa.Src0], offsets[isa.Dst] = m0&twoIndexMask, m0>>twoIndexShift&twoIndexMask
	default:
		for i, slot := range [...]isa.Slot{isa.Src0, isa.Src1, isa.Src2, isa.Dst} {
			offsets[slot] = m0 >> (indexModeShift + i) & 1 * (m0 & indexMask)
		}
	}
	return offsets
}

func setIndexBits(w *wave, mask, value uint32) {
	w.scalars[isa.M0] = w.scalars[isa.M0]&^mask | value&mask
}

func buildIndexControl(in *instruction) effect {
	index, enables := in.uniform(isa.Src0), uint32(in.Imm)<<indexModeShift
	return func(w *wave) {
		if in.Args[isa.Src0].Present() {
			setIndexBits(w, indexMask, uint32(index.value(w)))
		}
		if in.row.Imm == isa.ImmIndexMode {
			setIndexBits(w, indexModeMask, enables)
		}
		switch in.Op {
		case isa.SSetGprIdxOn:
			w.mode |= modeIndexing
		case isa.SSetGprIdxOff:
			w.mode &^= modeIndexing
		}
	}
}
