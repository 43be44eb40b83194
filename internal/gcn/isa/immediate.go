package isa

import "github.com/heddle-gpu/heddle/internal/gcn/chip"

// A Waitcnt says how many operations of each kind s_waitcnt lets remain outstanding.
type Waitcnt struct{ VM, Exp, LGKM uint8 }

// waitcntFields says where s_waitcnt keeps its counts. vmcnt has more bits in vmHigh.
type waitcntFields struct{ vm, vmHigh, exp, lgkm span }

func waitcntFieldsOf(generation chip.Generation) waitcntFields {
	switch generation {
	case chip.GFX6:
		return waitcntFields{vm: span{0, 4}, exp: span{4, 3}, lgkm: span{8, 4}}
	case chip.GFX9:
		return waitcntFields{vm: span{0, 4}, vmHigh: span{14, 2}, exp: span{4, 3}, lgkm: span{8, 4}}
	case chip.GFX10:
		return waitcntFields{vm: span{0, 4}, vmHigh: span{14, 2}, exp: span{4, 3}, lgkm: span{8, 6}}
	default:
		return waitcntFields{vm: span{10, 6}, exp: span{0, 3}, lgkm: span{4, 6}}
	}
}

func (s span) extract(imm int32) uint8 { return uint8(uint32(imm) >> s.low & s.mask()) }

func (s span) deposit(value uint8) int32 { return int32(uint32(value) & s.mask() << s.low) }

// SplitWaitcnt takes the Imm of s_waitcnt apart.
func SplitWaitcnt(generation chip.Generation, imm int32) Waitcnt {
	f := waitcntFieldsOf(generation)
	return Waitcnt{f.vm.extract(imm) | f.vmHigh.extract(imm)<<f.vm.width, f.exp.extract(imm), f.lgkm.extract(imm)}
}

// NoWait returns the largest counts, which wait for nothing.
func NoWait(generation chip.Generation) Waitcnt { return SplitWaitcnt(generation, -1) }

// Join is the inverse of SplitWaitcnt. No count may exceed NoWait's.
func (w Waitcnt) Join(generation chip.Generation) int32 {
	f := waitcntFieldsOf(generation)
	return f.vm.deposit(w.VM) | f.vmHigh.deposit(w.VM>>f.vm.width) | f.exp.deposit(w.Exp) | f.lgkm.deposit(w.LGKM)
}

// An HWReg is a bit field of a hardware register.
type HWReg struct{ ID, Offset, Width uint8 }

// HWRegMode is the ID of the register that holds the rounding and denormal modes.
const HWRegMode = 1

var hwregID, hwregOffset, hwregWidth = span{0, 6}, span{6, 5}, span{11, 5}

// SplitHWReg takes the Imm of s_getreg or s_setreg apart.
func SplitHWReg(imm int32) HWReg {
	return HWReg{hwregID.extract(imm), hwregOffset.extract(imm), hwregWidth.extract(imm) + 1}
}

// Join is the inverse of SplitHWReg.
func (r HWReg) Join() int32 {
	return hwregID.deposit(r.ID) | hwregOffset.deposit(r.Offset) | hwregWidth.deposit(r.Width-1)
}
