package gcn

// This file has the hardware registers, the clock and the messages.

import (
	"github.com/heddle-gpu/heddle/internal/emu/softfloat"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/hazard"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

// A mode is the value of the MODE register.
type mode uint32

const (
	// These fields have two bits for 32-bit floats, and then two for the other widths.
	modeRoundShift    = 0
	modeDenormalShift = 4
	modeFieldMask     = 0xF

	modeRounding     mode = modeFieldMask << modeRoundShift
	modeDX10Clamp    mode = 1 << 8
	modeIEEE         mode = 1 << 9
	modeFP16Overflow mode = 1 << 23
	modeIndexing     mode = 1 << 27
	modeSkipVectors  mode = 1 << 28
)

func (m mode) field(shift int, typ isa.Type) mode {
	if typ != isa.F32 {
		shift += 2
	}
	return m >> shift & 3
}

func (m mode) rounding(typ isa.Type) softfloat.Mode {
	return [...]softfloat.Mode{softfloat.NearestEven, softfloat.Up, softfloat.Down, softfloat.TowardZero}[m.field(modeRoundShift, typ)]
}

// isUsualForSingles reports whether they round to nearest and keep their denormals.
func (m mode) isUsualForSingles() bool {
	const field = 3
	return m&(field<<modeRoundShift|field<<modeDenormalShift) == field<<modeDenormalShift
}

func (m mode) flushesSources(typ isa.Type) bool { return m.field(modeDenormalShift, typ)&1 == 0 }
func (m mode) flushesResults(typ isa.Type) bool { return m.field(modeDenormalShift, typ)&2 == 0 }

func setModeBits(shift int) builder {
	return func(in *instruction) effect {
		return func(w *wave) { w.mode = w.mode&^(modeFieldMask<<shift) | mode(in.Imm)&modeFieldMask<<shift }
	}
}

// The hardware registers that the emulator has, besides MODE.
const (
	registerMemoryBases    = 15
	registerFlatScratchLo  = 20
	registerFlatScratchHi  = 21
	registerShaderCycles   = 29
	registerShaderCyclesHi = 30
)

// A hardwareRegister cannot be written if it has no set.
type hardwareRegister struct {
	get func(w *wave) uint32
	set func(w *wave, value uint32)
}

func findHardwareRegister(t chip.Target, id uint8) (r hardwareRegister) {
	const sharedBaseShift = 16
	switch {
	case id == isa.HWRegMode:
		r.get, r.set = func(w *wave) uint32 { return uint32(w.mode) }, (*wave).setMode
	case id == registerMemoryBases && t.Has(chip.Flat):
		r.get = func(*wave) uint32 { return sharedAperture>>addressBits<<sharedBaseShift | privateAperture>>addressBits }
	case t.Generation < chip.GFX10:
	case id == registerFlatScratchLo, id == registerFlatScratchHi:
		shift := 32 * (id - registerFlatScratchLo)
		r.get = func(w *wave) uint32 { return uint32(w.flatScratch >> shift) }
		r.set = func(w *wave, value uint32) { w.flatScratch = insertBits(w.flatScratch, uint64(value), shift, 32) }
	case id == registerShaderCycles:
		r.get = func(w *wave) uint32 { return uint32(w.clock.now) }
	case id == registerShaderCyclesHi && t.Generation >= chip.GFX12:
		r.get = func(w *wave) uint32 { return uint32(w.clock.now >> 32) }
	}
	return r
}

func (w *wave) setMode(value uint32) {
	if w.mode = mode(value); w.target.Generation >= chip.GFX12 {
		w.mode = w.mode&^modeIEEE | modeDX10Clamp
	}
	if w.target.Generation != chip.GFX9 {
		w.mode &^= modeIndexing
	}
	if w.mode&modeSkipVectors != 0 && w.target.Generation < chip.GFX10 {
		w.fault("the emulator does not support VSKIP")
	}
}

func lowBits(n uint8) uint64 { return 1<<n - 1 }

func insertBits(into, value uint64, shift, width uint8) uint64 {
	return into&^(lowBits(width)<<shift) | value&lowBits(width)<<shift
}

func buildGetRegister(in *instruction) effect {
	field := isa.SplitHWReg(in.Imm)
	r := findHardwareRegister(in.target, field.ID)
	if r.get == nil {
		return nil
	}
	return func(w *wave) { w.setScalar(in.Args[isa.Dst], uint64(r.get(w))>>field.Offset&lowBits(field.Width)) }
}

func buildSetRegister(in *instruction) effect {
	field, value := isa.SplitHWReg(in.Imm), in.uniform(isa.Src0)
	r := findHardwareRegister(in.target, field.ID)
	if r.set == nil {
		return nil
	}
	return func(w *wave) {
		r.set(w, uint32(insertBits(uint64(r.get(w)), value.value(w), field.Offset, field.Width)))
	}
}

// buildTime reads the wave's estimate of its cycles.
func buildTime(in *instruction) effect {
	return func(w *wave) { w.setScalar(in.Args[isa.Dst], w.clock.now) }
}

func buildMessage(in *instruction) effect {
	const (
		interrupt   = 1
		getDoorbell = 128
		getRealTime = 131
	)
	switch {
	case in.Op == isa.SSendmsghalt:
		return (*wave).halt
	case in.Op == isa.SSendmsg:
		isHarmless := in.Imm == interrupt || in.Imm == hazard.MessageReleaseVGPRs && in.target.Generation >= chip.GFX11
		return pick(isHarmless, nothing, nil)
	case in.Imm == getRealTime:
		return buildTime(in)
	case in.Imm == getDoorbell:
		return func(w *wave) { w.setScalar(in.Args[isa.Dst], 0) }
	}
	return nil
}
