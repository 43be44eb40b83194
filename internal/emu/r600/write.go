package r600

// This file has the control-flow instructions that write memory.

import (
	"math"
	"math/bits"
	"sync/atomic"

	"github.com/heddle-gpu/heddle/internal/emu"
	"github.com/heddle-gpu/heddle/internal/r600/isa"
)

// read returns a lane's register.
func (w *wave) read(number uint8, lane int) (v Vec4) {
	for channel := range v {
		v[channel] = w.gpr(number, isa.Chan(channel))[lane]
	}
	return v
}

// awaited returns what acks must reach before a write is known to be done.
func (w *wave) awaited(cf *isa.CF) uint32 {
	return pick(isAcknowledged(cf), w.acks+1, math.MaxUint32)
}

func isAcknowledged(cf *isa.CF) bool { return cf.Mark && cf.Type&isa.WriteAck != 0 }

func (w *wave) writeRAT(cf *isa.CF) {
	target := w.indexed(cf.RAT, cf.RATIndex)
	if w.monitor != nil {
		w.showRAT(cf)
	}
	isPlain := cf.RATOp == isa.RATStoreRaw || cf.RATOp == isa.RATStoreDword
	if isPlain && w.global != nil && target == isa.GlobalRAT && w.storeGlobalWords(cf, w.active&^w.killed) {
		return
	}
	for lane := range lanesOf(w.active &^ w.killed) {
		data := w.read(cf.GPR, lane)
		address := uint64(w.gpr(cf.IndexGPR, isa.X)[lane]) * wordSize
		switch {
		case w.global == nil && cf.RATOp == isa.RATStoreTyped:
			w.storeTexel(lane, target, w.read(cf.IndexGPR, lane), data)
		case w.global == nil || target != isa.GlobalRAT:
			w.fail(lane, "RAT %d is not bound for this operation", target)
		case isPlain:
			for channel := range lanesOf(mask(cf.Channels)) {
				*w.globalWord(lane, address+uint64(channel)*wordSize, wordSize) = data[channel]
			}
		default:
			w.updateGlobal(cf, lane, address, data)
		}
	}
}

// storeGlobalWords is the short way for a plain store to one buffer, and reports whether it is one.
func (w *wave) storeGlobalWords(cf *isa.CF, lanes mask) bool {
	var addresses vector
	indices, allBits := w.gpr(cf.IndexGPR, isa.X), uint32(0)
	for lane := range lanesOf(lanes) {
		addresses[lane], allBits = indices[lane]*wordSize, allBits|indices[lane]
	}
	region := w.global.find(uint64(addresses[firstLane(lanes)]))
	if allBits >= addressSpace/wordSize || !holdsWords(region, lanes, &addresses, 0, uint32(bits.Len64(mask(cf.Channels)))) {
		return false
	}
	for channel := range lanesOf(mask(cf.Channels)) {
		storeWords(w.gpr(cf.GPR, isa.Chan(channel)), region, lanes, &addresses, uint32(channel)*wordSize)
	}
	return true
}

// globalWord returns a word of which the first size bytes are in bounds.
func (w *wave) globalWord(lane int, address, size uint64) *uint32 {
	return (*uint32)(w.locate(lane, w.global.find(address), address, size, wordSize))
}

func (w *wave) updateGlobal(cf *isa.CF, lane int, address uint64, data Vec4) {
	b, c, size := data[isa.X], data[isa.X], wordSize
	switch cf.RATOp {
	case isa.RATMaskOr, isa.RATMaskOrRet:
		b = data[isa.W]
		size = (bits.Len32(b|c) + 7) / 8
	case isa.RATCompareExchange, isa.RATCompareExchangeRet:
		b = data[w.chip.CompareChannel()]
	}
	word, update := w.globalWord(lane, address, uint64(size)), updates[cf.RATOp]
	old := atomic.LoadUint32(word)
	for !atomic.CompareAndSwapUint32(word, old, update(old, b, c)) {
		old = atomic.LoadUint32(word)
	}
	// llc takes the returning opcodes for atomics whose value it does not want, and gives them no place.
	if cf.RATOp.Is(isa.Returns) && (isAcknowledged(cf) || w.strict()) {
		*w.returnSlot(lane, data[isa.Y]), w.returnWrite = old, w.awaited(cf)
	}
}

// returnSlot returns a word of the return buffer, which must be one of the wave's own.
func (w *wave) returnSlot(lane int, index uint32) *uint32 {
	first := (engineID*isa.WavesPerEngine + w.special(isa.WaveID)) * isa.ReturnsPerWave
	if index-first >= isa.ReturnsPerWave {
		w.fail(lane, "word %d of the return buffer is not the wave's, whose words start at %d", index, first)
	}
	return &w.returned[index-first]
}

// element returns the number of an element of scratch, which may be some way into a burst.
func (w *wave) element(lane int, array isa.Array, index *vector, further uint8) int {
	number := int(array.Base)
	if index != nil {
		if index[lane] > uint32(array.Last) {
			w.fail(lane, "out of bounds: element %d in a scratch array of %d", int32(index[lane]), array.Last+1)
		}
		number = int(index[lane])
	}
	if number += int(further); number >= w.elements {
		w.fail(lane, "out of bounds: element %d in scratch memory of %d", number, w.elements)
	}
	return number
}

func (w *wave) writeScratch(cf *isa.CF) {
	index := pick(cf.Type&isa.WriteIndexed != 0, w.gpr(cf.IndexGPR, isa.X), nil)
	for further := range cf.Array.Burst + 1 {
		for lane := range lanesOf(w.active) {
			element := w.element(lane, cf.Array, index, further)
			if w.monitor != nil {
				w.showScratch(emu.Write, lane, element, mask(cf.Channels))
			}
			for channel := range lanesOf(mask(cf.Channels)) {
				w.scratch[4*element+channel][lane] = w.gpr(cf.GPR+further, isa.Chan(channel))[lane]
			}
			w.scratchWrite[element] = w.awaited(cf)
		}
	}
}
