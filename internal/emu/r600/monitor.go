package r600

// This file shows a wave to an emu.Monitor.

import (
	"hash/maphash"
	"math/bits"
	"unsafe"

	"github.com/heddle-gpu/heddle/internal/emu"
	"github.com/heddle-gpu/heddle/internal/r600/isa"
)

func (w *wave) Shape() (lanes int, lockstep bool) { return w.chip.WaveSize, true }

// A site has a step in its upper half. The lower is zero, or one more than the place in the step's clause.
const siteShift = 32

func (w *wave) site() uint64 {
	return uint64(w.pc)<<siteShift | uint64(pick(w.inClause, w.position+1, 0))
}

func splitSite(site uint64) (pc, position int) { return int(site >> siteShift), int(uint32(site)) - 1 }

func (w *wave) Position() (site uint64, lane int) {
	// A wave that waits is already past the barrier's bundle.
	return pick(w.inClause, w.site()-1, uint64(w.turnedAt)<<siteShift), bits.TrailingZeros64(w.active) % maxLanes
}

func (w *wave) Place(site uint64) emu.Place {
	text, offset := w.describe(splitSite(site))
	place := emu.Place{Code: w.program.file + ": " + text}
	place.File, place.Line, place.Col = w.sourceOf(offset)
	return place
}

func (w *wave) Fingerprint(h *maphash.Hash) {
	maphash.WriteComparable(h, [...]uint64{w.site(), w.active, w.broken, w.continued})
	maphash.WriteComparable(h, w.index)
	for _, f := range w.stack {
		maphash.WriteComparable(h, f)
	}
	for _, vectors := range [...][]vector{w.file, w.scratch, {w.returned}} {
		_, _ = h.Write(emu.BytesOf(vectors)) // it never fails
	}
}

// issue announces an access. The code does not show what an atomic orders, so each is taken to order everything.
func (w *wave) issue(effect emu.Effect, atomic, doubtful bool) {
	scope := pick(atomic || doubtful, emu.DeviceScope, emu.NoScope)
	w.monitor.Issue(w.number, w.site(), emu.Operation{Effect: effect, Atomic: scope, Acquires: scope, Releases: scope, Doubtful: doubtful})
}

// touch is for an access of up to a word. The value is nil unless the access is a store.
func (w *wave) touch(lane int, region *emu.Region, address, size uint64, value *uint32) {
	if region == nil {
		return
	}
	t := emu.Target{Space: pick(region == &w.lds, emu.Shared, emu.Global), Region: *region, Address: address, Size: size}
	if value != nil {
		t.Value = le.AppendUint32(w.stored[:0], *value)[:size]
	}
	w.monitor.Touch(lane, t)
}

// touchMasked takes an operation that replaces some bits for the store of their bytes, since compilers use it so.
func (w *wave) touchMasked(lane int, region *emu.Region, address uint64, replaced, value uint32) {
	if replaced != 0 {
		first, end := bits.TrailingZeros32(replaced)/8, (bits.Len32(replaced)+7)/8
		w.touch(lane, region, address+uint64(first), uint64(end-first), new(value>>(8*first)))
	}
}

func (w *wave) showFetch(f *isa.Fetch, indices *vector, components uint64) {
	w.issue(emu.Read, false, false)
	for lane := range lanesOf(w.active) {
		address := uint64(indices[lane] + uint32(f.Offset))
		w.touch(lane, w.global.find(address), address, components*uint64(f.Data.Shape().Bytes), nil)
	}
}

// effectOf is for the atomic operations.
func effectOf(op isa.Op) emu.Effect {
	switch op {
	case isa.RATReadRet:
		return emu.Read
	case isa.RATExchangeRet, isa.RATCompareExchange, isa.RATCompareExchangeRet, isa.LDSExchangeRet, isa.LDSCompareStore,
		isa.LDSCompareExchangeRet:
		return emu.Swap
	}
	return pick(op.Is(isa.Returns), emu.Update, emu.Reduce)
}

func (w *wave) showRAT(cf *isa.CF) {
	stores := cf.RATOp == isa.RATStoreRaw || cf.RATOp == isa.RATStoreDword || cf.RATOp == isa.RATStoreTyped
	masks := cf.RATOp == isa.RATMaskOr
	w.issue(pick(stores || masks, emu.Write, effectOf(cf.RATOp)), !stores && !masks, stores || masks)
	for lane := range lanesOf(w.active) {
		data, address := w.read(cf.GPR, lane), uint64(w.gpr(cf.IndexGPR, isa.X)[lane])*wordSize
		switch region := w.global.find(address); {
		case masks:
			w.touchMasked(lane, region, address, data[isa.W], data[isa.X])
		case stores:
			for channel := range lanesOf(pick(cf.RATOp == isa.RATStoreTyped, 1, mask(cf.Channels))) {
				w.touch(lane, region, address+uint64(channel)*wordSize, wordSize, &data[channel])
			}
		default:
			w.touch(lane, region, address, wordSize, nil)
		}
	}
}

// plainSizes has the operations on the LDS that are not atomic, with how many bytes they take at each address.
var plainSizes = [isa.NumOps]uint8{
	isa.LDSReadByte: 1, isa.LDSReadUbyte: 1, isa.LDSReadShort: 2, isa.LDSReadUshort: 2, isa.LDSWriteByte: 1, isa.LDSWriteShort: 2,
	isa.LDSRead: wordSize, isa.LDSRead2: wordSize, isa.LDSReadRel: wordSize,
	isa.LDSWrite: wordSize, isa.LDSWrite2: wordSize, isa.LDSWriteRel: wordSize, isa.LDSMaskOr: wordSize,
}

func (w *wave) showLDS(in *instruction, lanes mask, values *sources) {
	isPlain, stores := plainSizes[in.Op] != 0, !in.Op.Is(isa.Returns)
	size := uint64(pick(isPlain, plainSizes[in.Op], wordSize))
	w.issue(pick(isPlain, pick(stores, emu.Write, emu.Read), effectOf(in.Op)), !isPlain, isPlain)
	for lane := range lanesOf(lanes) {
		a, b, c := values[0][lane], values[1][lane], values[2][lane]
		if in.Op == isa.LDSMaskOr {
			w.touchMasked(lane, &w.lds, uint64(a), b, c)
			continue
		}
		w.touch(lane, &w.lds, uint64(a), size, pick(isPlain && stores, &b, nil))
		if in.Op == isa.LDSRead2 || in.Op == isa.LDSReadWrite {
			w.touch(lane, &w.lds, uint64(b), size, nil)
		} else if in.LDSOffset != 0 {
			w.touch(lane, &w.lds, uint64(a+secondOffset(in)), size, pick(stores, &c, nil))
		}
	}
}

// showScratch is for some channels of a lane's element.
func (w *wave) showScratch(effect emu.Effect, lane, element int, channels mask) {
	w.issue(effect, false, false)
	for channel := range lanesOf(channels) {
		word := 4*element + channel
		region := emu.Region{Name: "scratch memory", Base: uint64(word) * wordSize, Data: emu.BytesOf(unsafe.Slice(&w.scratch[word][lane], 1))}
		w.monitor.Touch(lane, emu.Target{Space: emu.Private, Region: region, Address: region.Base, Size: wordSize})
	}
}
