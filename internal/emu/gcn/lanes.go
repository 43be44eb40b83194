package gcn

// This file moves values between lanes.

import (
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

const (
	quadLanes = 4
	rowLanes  = 16
	halfLanes = 32

	noLane = -1
)

// A permutation says which lane each lane reads from.
type permutation struct {
	from          [maxLanes]int8
	enabled       laneSet // by the row and bank masks
	fetchInactive bool
	readsZero     bool // whether a lane without a source reads zero, rather than being left alone
}

// newPermutation decodes DPP. It returns nil for a reserved control.
func newPermutation(in *instruction) *permutation {
	const groupOf8, selectorBits = 8, 3
	p := &permutation{fetchInactive: in.Has(isa.FetchInactive), readsZero: in.Has(isa.BoundCtrl)}
	for lane := range maxLanes {
		if in.Form == isa.DPP8 || in.Form == isa.LongDPP8 {
			p.from[lane] = int8(lane&^(groupOf8-1) | int(in.Imm)>>(lane%groupOf8*selectorBits)%groupOf8)
			p.enabled, p.readsZero = p.enabled|1<<lane, true
			continue
		}
		from, ok := dppSource(int(in.Imm), lane)
		if !ok {
			return nil
		}
		p.from[lane] = int8(from)
		p.enabled |= laneSet(in.Get(isa.RowMask)>>(lane/rowLanes)&(in.Get(isa.BankMask)>>(lane/quadLanes%quadLanes))&1) << lane
	}
	return p
}

// The controls of DPP. Those up to dppRowXor, but for the six in the middle, add an amount below 16.
const (
	dppRowLeft         = 0x100 // below it are the permutations of a quad
	dppRowRight        = 0x110
	dppRowRotate       = 0x120
	dppWaveLeft        = 0x130
	dppWaveRotateLeft  = 0x134
	dppWaveRight       = 0x138
	dppWaveRotateRight = 0x13C
	dppRowMirror       = 0x140
	dppHalfRowMirror   = 0x141
	dppBroadcast15     = 0x142
	dppBroadcast31     = 0x143
	dppRowShare        = 0x150
	dppRowXor          = 0x160
)

// inQuad applies four selectors of two bits.
func inQuad(selectors, lane int) int {
	return lane&^(quadLanes-1) | selectors>>(lane%quadLanes*2)%quadLanes
}

func dppSource(control, lane int) (from int, ok bool) {
	row, position, amount := lane&^(rowLanes-1), lane%rowLanes, control%rowLanes
	switch control - amount {
	case dppRowLeft:
		return pick(position+amount < rowLanes, lane+amount, noLane), true
	case dppRowRight:
		return pick(position >= amount, lane-amount, noLane), true
	case dppRowRotate:
		return row + (position+rowLanes-amount)%rowLanes, true
	case dppRowShare:
		return row + amount, true
	case dppRowXor:
		return lane ^ amount, true
	}
	switch control {
	case dppWaveLeft:
		return pick(lane+1 < maxLanes, lane+1, noLane), true
	case dppWaveRotateLeft:
		return (lane + 1) % maxLanes, true
	case dppWaveRight:
		return lane - 1, true
	case dppWaveRotateRight:
		return (lane + maxLanes - 1) % maxLanes, true
	case dppRowMirror:
		return lane ^ (rowLanes - 1), true
	case dppHalfRowMirror:
		return lane ^ (rowLanes/2 - 1), true
	case dppBroadcast15:
		return row - 1, true
	case dppBroadcast31:
		return lane&halfLanes - 1, true
	}
	return inQuad(control, lane), control < dppRowLeft
}

func (p *permutation) hasSource(lane int, exec laneSet) bool {
	return p.from[lane] != noLane && (p.fetchInactive || exec.has(int(p.from[lane])))
}

// written returns the lanes that get a result.
func (p *permutation) written(exec laneSet) laneSet {
	lanes := exec & p.enabled
	for lane := range lanes.all {
		if !p.readsZero && !p.hasSource(lane, exec) {
			lanes &^= 1 << lane
		}
	}
	return lanes
}

// gather permutes an operand into the active lanes of a vector.
func (p *permutation) gather(w *wave, arg isa.Operand, into *vector) {
	var pairs vector
	values, exec := w.readVector(arg, pairs[:], 0), w.exec()
	for lane := range exec.all {
		into[lane] = 0
		if p.hasSource(lane, exec) {
			into[lane] = values[p.from[lane]]
		}
	}
}

func crossLaneBuilders() map[isa.Family]builder {
	return map[isa.Family]builder{
		isa.FamilyReadfirstlane:  buildReadLane,
		isa.FamilyReadlane:       buildReadLane,
		isa.FamilyWritelane:      buildWriteLane,
		isa.FamilyPermlane16:     permuteRows(0),
		isa.FamilyPermlane16Var:  permuteRows(0),
		isa.FamilyPermlanex16:    permuteRows(rowLanes),
		isa.FamilyPermlanex16Var: permuteRows(rowLanes),
		isa.FamilyPermlane64:     buildSwapHalves,
		isa.FamilyPermlane16Swap: exchange(rowLanes),
		isa.FamilyPermlane32Swap: exchange(halfLanes),
		isa.FamilySwizzle:        buildSwizzle,
		isa.FamilyBpermute:       buildBackwardPermute,
		isa.FamilyBpermuteFi:     buildBackwardPermute,
		isa.FamilyPermute:        buildForwardPermute,
	}
}

func buildReadLane(in *instruction) effect {
	selector := in.uniform(isa.Src1)
	return func(w *wave) {
		lane, _ := w.exec().span()
		if in.Op == isa.VReadlaneB32 {
			lane = int(selector.value(w) % uint64(w.target.Wave))
		}
		w.setScalar(in.Args[isa.Dst], w.row(in.Args[isa.Src0].Reg)[lane])
	}
}

func buildWriteLane(in *instruction) effect {
	value, selector := in.uniform(isa.Src0), in.uniform(isa.Src1)
	return func(w *wave) {
		w.row(in.Args[isa.Dst].Reg)[selector.value(w)%uint64(w.target.Wave)] = value.value(w)
	}
}

// permute moves a register to Dst, each active lane reading from the lane that a function gives.
func (w *wave) permute(p permutation, arg isa.Operand, from func(lane int) int) {
	exec, values := w.exec(), &w.alu.results[0]
	p.enabled = exec
	for lane := range exec.all {
		p.from[lane] = int8(from(lane))
	}
	p.gather(w, arg, values)
	lanes := p.written(exec)
	first, end := lanes.span()
	w.writeVector(w.current.Args[isa.Dst].Reg, values[first:end], lanes)
}

// permuteRows reads from a lane's own row of 16, or from the other. op_sel holds DPP's two switches.
func permuteRows(otherRow int) builder {
	return func(in *instruction) effect {
		low, high := in.uniform(isa.Src1), in.uniform(isa.Src2)
		p := permutation{fetchInactive: in.Args[isa.Src0].Mods&isa.High != 0, readsZero: in.Args[isa.Src1].Mods&isa.High != 0}
		selector := func(w *wave, lane int) uint64 {
			if low.isVector() {
				return w.row(low.arg.Reg)[lane]
			}
			return (high.value(w)<<32 | low.value(w)) >> (lane % rowLanes * 4)
		}
		return func(w *wave) {
			w.permute(p, in.Args[isa.Src0], func(lane int) int { return lane&^(rowLanes-1) ^ otherRow | int(selector(w, lane)%rowLanes) })
		}
	}
}

func buildSwapHalves(in *instruction) effect {
	if in.target.Wave == halfLanes {
		return nothing
	}
	return func(w *wave) {
		w.permute(permutation{fetchInactive: true}, in.Args[isa.Src0], func(lane int) int { return lane ^ halfLanes })
	}
}

// exchange swaps the odd groups of lanes in Dst with the even groups in Src0.
func exchange(group int) builder {
	return func(in *instruction) effect {
		return func(w *wave) {
			dst, src := w.row(in.Args[isa.Dst].Reg), w.row(in.Args[isa.Src0].Reg)
			oldDst, oldSrc := *dst, *src
			for lane := range w.exec().all {
				if lane&group != 0 {
					dst[lane] = oldSrc[lane^group]
				} else {
					src[lane] = oldDst[lane^group]
				}
			}
		}
	}
}

func buildSwizzle(in *instruction) effect {
	pattern, modern := int(uint16(in.Imm)), in.target.Generation > chip.GFX6
	return func(w *wave) {
		w.permute(permutation{readsZero: true}, in.Args[isa.Addr], func(lane int) int {
			return lane&halfLanes | swizzle(pattern, lane%halfLanes, modern)%halfLanes
		})
	}
}

func swizzle(pattern, lane int, modern bool) int {
	const (
		quadMode, rotateMode, fftMode = 0x8000, 0xC000, 0xE000
		fieldBits                     = 5
	)
	first, second, third := pattern%halfLanes, pattern>>fieldBits%halfLanes, pattern>>(2*fieldBits)%halfLanes
	switch {
	case pattern >= fftMode && modern:
		return int(bits.Reverse8(uint8(lane)))>>(8-fieldBits)>>bits.OnesCount(uint(first)) | lane&first
	case pattern >= rotateMode && modern:
		return lane&first | (lane+pick(third&1 == 0, second, halfLanes-second))&^first
	case pattern >= quadMode:
		return inQuad(pattern, lane)
	}
	return (lane&first | second) ^ third
}

// addressedLane returns the lane that a lane's address means. RDNA 2 and 3 stay within 32 lanes.
func (w *wave) addressedLane(in *instruction, lane int) int {
	target := int(w.row(in.Args[isa.Addr].Reg)[lane]+uint64(uint16(in.Imm))) / dword % int(w.target.Wave)
	if generation := w.target.Generation; generation == chip.GFX10 || generation == chip.GFX11 {
		return lane&halfLanes | target%halfLanes
	}
	return target
}

func buildBackwardPermute(in *instruction) effect {
	p := permutation{readsZero: true, fetchInactive: in.row.Family == isa.FamilyBpermuteFi}
	return func(w *wave) {
		w.permute(p, in.Args[isa.Data], func(lane int) int { return w.addressedLane(in, lane) })
	}
}

func buildForwardPermute(in *instruction) effect {
	return func(w *wave) {
		var senders [maxLanes]int // one more than the last lane that sends to each
		for lane := range w.exec().all {
			senders[w.addressedLane(in, lane)] = lane + 1
		}
		w.permute(permutation{readsZero: true}, in.Args[isa.Data], func(lane int) int { return senders[lane] - 1 })
	}
}
