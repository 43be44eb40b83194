package gcn

// This file does the dispatcher's part of a launch: it gives a wave its first register values.

import (
	"fmt"

	"github.com/heddle-gpu/heddle/internal/emu"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/object"
)

const (
	maxUserSGPRs = 16

	// waveScratchShift spaces the waves' parts of the scratch ring.
	waveScratchShift = 26

	// junk is the value of an undefined register.
	junk = uint32(emu.Junk >> 32)
)

func halves(value uint64) []uint32 { return []uint32{uint32(value), uint32(value >> 32)} }

// userSGPRValues returns the values that all waves of a launch start with.
func (l *launch) userSGPRValues() (values []uint32) {
	const dispatchID = 0
	add := func(enable object.Field, words ...uint32) {
		if l.has(enable) {
			values = append(values, words...)
		}
	}
	add(object.UserPrivateSegmentBuffer, scratchResource(l.target)...)
	add(object.UserDispatchPointer, halves(packetAddress)...)
	add(object.UserQueuePointer, halves(queueAddress)...)
	add(object.UserKernargPointer, halves(argumentsAddress)...)
	add(object.UserDispatchID, halves(dispatchID)...)
	add(object.UserFlatScratchInit, halves(scratchRing)...)
	add(object.UserPrivateSegmentSize, uint32(l.scratchSize()))
	if l.source.ABI == object.Mesa {
		add(object.HeaderGroupCountX, uint32(l.Grid[0]))
		add(object.HeaderGroupCountY, uint32(l.Grid[1]))
		add(object.HeaderGroupCountZ, uint32(l.Grid[2]))
		return values
	}
	arguments := l.runtime.Regions[argumentsAddress>>runtimeShift].Data
	for i := range l.config.Get(object.PreloadLength) {
		value := junk
		if offset := int(l.config.Get(object.PreloadOffset)+i) * dword; offset < len(arguments) {
			value = le.Uint32(arguments[offset:])
		}
		values = append(values, value)
	}
	return values
}

// systemSGPRValues appends the values that follow the user SGPRs.
func (l *launch) systemSGPRValues(values []uint32, block [3]int, wave int) []uint32 {
	add := func(enable object.Field, word int) {
		if l.has(enable) {
			values = append(values, uint32(word))
		}
	}
	if !l.target.Has(chip.ArchitectedWorkGroupID) {
		add(object.WorkgroupIDX, block[0])
		add(object.WorkgroupIDY, block[1])
		add(object.WorkgroupIDZ, block[2])
	}
	add(object.WorkgroupInfo, l.workgroupInfo(wave))
	if !l.target.Has(chip.ArchitectedScratch) {
		add(object.PrivateSegment, waveScratchOffset(wave))
	}
	return values
}

func (l *launch) workgroupInfo(wave int) int {
	const firstWave, waveShift = 1 << 31, 20
	info := (l.Block.Volume()-1)/int(l.target.Wave) + 1
	if wave == 0 {
		info |= firstWave
	}
	if l.target.Generation >= chip.GFX10 {
		info |= wave << waveShift
	}
	return info
}

// waveScratchOffset is never zero, so that code which forgets to add it faults.
func waveScratchOffset(wave int) int { return (wave + 1) << waveScratchShift }

func (l *launch) checkInitialSGPRs() error {
	l.user = l.userSGPRValues()
	initial := l.userSGPRs + len(l.systemSGPRValues(nil, [3]int{}, 0))
	var complaint string
	switch {
	case len(l.user) > l.userSGPRs:
		complaint = fmt.Sprintf("it enables %d user SGPRs, but counts %d", len(l.user), l.userSGPRs)
	case l.userSGPRs > maxUserSGPRs:
		complaint = fmt.Sprintf("it has %d user SGPRs, and the limit is %d", l.userSGPRs, maxUserSGPRs)
	case l.target.Has(chip.UserSGPRInitBug) && l.target.Wave == 32 && initial < maxUserSGPRs:
		complaint = fmt.Sprintf("it starts with %d SGPRs, and %s needs at least %d", initial, l.target, maxUserSGPRs)
	default:
		return nil
	}
	return fmt.Errorf("cannot launch %s: %s", l.signature.Name, complaint)
}

// start makes the wave ready to run the executor's block from the kernel's entry.
func (w *wave) start() {
	w.progress = progress{pc: w.entry, mode: w.initialMode()}
	w.waits.reset()
	w.hazards.Reset()
	w.clock.start()
	for lane := range w.private {
		w.private[lane] = w.private[lane][:0]
	}
	w.startScalars()
	w.startVectors()
}

func (k *kernel) initialMode() mode {
	m := mode(k.config.Get(object.FloatMode))
	if k.has(object.FP16Overflow) {
		m |= modeFP16Overflow
	}
	if k.has(object.DX10Clamp) || k.target.Generation >= chip.GFX12 {
		m |= modeDX10Clamp
	}
	if k.has(object.IEEEMode) && k.target.Generation < chip.GFX12 {
		m |= modeIEEE
	}
	return m
}

func (w *wave) startScalars() {
	for i := range w.scalars {
		w.scalars[i] = junk
	}
	copy(w.scalars[:], w.user)
	w.systemSGPRValues(w.scalars[:w.userSGPRs], w.block.Index, w.index)
	w.scalars[isa.Null] = 0
	lanes := int(w.target.Wave)
	threads := min(w.Block.Volume()-w.index*lanes, lanes)
	w.setScalar64(isa.EXEC, 1<<threads-1)
	w.flatScratch = emu.Junk
	if w.target.Has(chip.ArchitectedScratch) {
		w.flatScratch = w.scratchBase()
	}
	if w.target.Has(chip.ArchitectedWorkGroupID) {
		w.startTrapRegisters()
	}
}

func (w *wave) startTrapRegisters() {
	const (
		blockYZ, waveID, blockX = isa.TTMP0 + 7, isa.TTMP0 + 8, isa.TTMP0 + 9
		zShift, waveShift       = 16, 25
	)
	index := w.block.Index
	w.scalars[blockX], w.scalars[waveID] = uint32(index[0]), uint32(w.index)<<waveShift
	if w.has(object.WorkgroupIDZ) {
		w.scalars[blockYZ] = uint32(index[1] | index[2]<<zShift)
	} else if w.has(object.WorkgroupIDY) {
		w.scalars[blockYZ] = uint32(index[1])
	}
}

func (w *wave) startVectors() {
	lanes := int(w.target.Wave)
	undefined := w.storage[0][:lanes]
	fill(undefined, uint64(junk))
	for i := range w.storage[1:] {
		copy(w.storage[i+1][:], undefined)
	}
	for axis, indices := range w.threadIndices {
		copy(w.row(isa.V0 + isa.Reg(axis))[:lanes], indices[:])
	}
}

// findThreadIndices returns the first values of v0 and of the registers after it.
func (w *wave) findThreadIndices() []vector {
	const packedBits = 10
	axes := min(int(w.config.Get(object.WorkitemID))+1, len(w.Block))
	rows := make([]vector, axes)
	if w.target.Has(chip.PackedWorkItemID) {
		rows = rows[:1]
	}
	for lane := range int(w.target.Wave) {
		thread := w.Block.Point(w.index*int(w.target.Wave) + lane)
		for axis, index := range thread[:axes] {
			if len(rows) == axes {
				rows[axis][lane] = uint64(index)
			} else {
				rows[0][lane] |= uint64(index) << (packedBits * axis)
			}
		}
	}
	return rows
}
