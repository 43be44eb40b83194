package gcn

// Every access is reduced to flat addresses, in which the LDS and each lane's own scratch memory
// have apertures. This file finds those addresses, and the bytes behind them.

import (
	"errors"
	"fmt"

	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/emu"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

// A transfer is the state of one vector memory access.
type transfer struct {
	lanes     laneSet
	addresses vector
	// A buffer's range can cut an access short. If clipped, each lane has a size of its own.
	clipped bool
	sizes   [maxLanes]uint8
	places  [maxLanes][]byte
	// An access of dwords that all lie in one region needs no places. Otherwise this is nil.
	region *emu.Region

	readable, writable emu.Region // the last that were used; they spare most searches
}

// An addressing fills the addresses of a transfer's lanes.
type addressing func(w *wave, t *transfer)

func addressingOf(in *instruction, size int) addressing {
	switch in.format() {
	case isa.DS:
		return ldsAddressing(in, uint64(uint16(in.Imm)), size)
	case isa.MUBUF, isa.MTBUF:
		return bufferAddressing(in, size)
	case isa.Scratch:
		return in.addressScratch
	}
	return in.addressGlobal
}

// addOperand sets each address to base plus the lane's part: Addr, or its own number in dwords.
func (w *wave) addOperand(t *transfer, in *instruction, base uint64) {
	first, end := t.lanes.span()
	addresses := t.addresses[first:end]
	switch arg := in.Args[isa.Addr]; {
	case arg.Present():
		for i, part := range w.readVector(arg, addresses, first)[:len(addresses)] {
			addresses[i] = base + part
		}
	case in.row.Family == isa.FamilyLoadAddtid, in.row.Family == isa.FamilyStoreAddtid:
		for i := range addresses {
			addresses[i] = base + uint64(first+i)*dword
		}
	default:
		fill(addresses, base)
	}
}

// farthest returns the most that a lane's address lies after a base. One before it wraps around.
func (t *transfer) farthest(base uint64) (distance uint64) {
	for lane := range t.lanes.quickly {
		distance = max(distance, t.addresses[lane]-base)
	}
	return distance
}

// intoAperture makes flat addresses of 32-bit ones.
func (t *transfer) intoAperture(aperture uint64) {
	first, end := t.lanes.span()
	addresses := t.addresses[first:end]
	for i, address := range addresses {
		addresses[i] = aperture + address%apertureSize
	}
}

func (in *instruction) addressGlobal(w *wave, t *transfer) {
	offset := uint64(in.Imm)
	w.addOperand(t, in, w.scalar(in.Args[isa.Base])+offset)
	if t.farthest(0) < sharedAperture {
		return
	}
	for lane := range t.lanes.all {
		switch address := t.addresses[lane]; {
		case address < sharedAperture:
		case in.format() != isa.Flat:
			w.laneFault(lane, "address %#x is not in global memory", address)
		case (address-offset)/apertureSize != address/apertureSize:
			w.laneFault(lane, "the offset takes address %#x into another aperture, and hardware chooses by the register", address-offset)
		case address >= privateAperture:
			w.checkFlatScratch()
		}
	}
}

func (w *wave) scratchBase() uint64 { return scratchRing + uint64(waveScratchOffset(w.index)) }

func (w *wave) checkFlatScratch() {
	base := w.flatScratch
	if w.target.Generation == chip.GFX9 && !w.target.Has(chip.ArchitectedScratch) {
		base = w.scalar64(isa.FlatScratchLo)
	}
	if base != w.scratchBase() {
		w.fault("FLAT_SCRATCH is %#x, and the wave's scratch memory is at %#x", base, w.scratchBase())
	}
}

func (in *instruction) addressScratch(w *wave, t *transfer) {
	w.checkFlatScratch()
	w.addOperand(t, in, w.scalar(in.Args[isa.Base])+uint64(in.Imm))
	t.intoAperture(privateAperture)
}

func ldsAddressing(in *instruction, offset uint64, size int) addressing {
	const m0Bits = 16
	addsM0 := !in.Args[isa.Addr].Present() && in.target.Generation < chip.GFX12 || in.row.Family == isa.FamilyLoadAddtid ||
		in.row.Family == isa.FamilyStoreAddtid
	return func(w *wave, t *transfer) {
		base := offset
		if addsM0 {
			base += uint64(w.scalars[isa.M0]) & lowBits(m0Bits)
		}
		w.addOperand(t, in, base)
		if !addsM0 && w.target.Has(chip.LDSLimit) {
			w.checkLDSLimit(t, size)
		}
		t.intoAperture(sharedAperture)
	}
}

// checkLDSLimit is for Southern Islands, where an address does not wrap, so its register cannot be negative.
func (w *wave) checkLDSLimit(t *transfer, size int) {
	limit := uint64(w.scalars[isa.M0])
	for lane := range t.lanes.all {
		if t.addresses[lane]+uint64(size) > limit || w.scalars[isa.M0] == junk {
			w.laneFault(lane, "LDS address %#x is beyond the limit in M0, %#x", t.addresses[lane], limit)
		}
	}
}

// commonRegion returns the region that holds the bytes of all lanes, if there is one.
func (w *wave) commonRegion(t *transfer, size uint64, writes bool) *emu.Region {
	region := pick(writes, &t.writable, &t.readable)
	if first, _ := t.lanes.span(); t.addresses[first]-region.Base >= uint64(len(region.Data)) {
		w.find(first, t.addresses[first], size, writes)
	}
	if length := uint64(len(region.Data)); size > length || t.farthest(region.Base) > length-size {
		return nil
	}
	return region
}

// locate finds the bytes of each lane.
func (w *wave) locate(t *transfer, size uint64, writes bool) {
	region := pick(writes, &t.writable, &t.readable)
	base, data := region.Base, region.Data
	for lane := range t.lanes.all {
		length := size
		if t.clipped {
			length = uint64(t.sizes[lane])
		}
		if offset := t.addresses[lane] - base; offset < uint64(len(data)) && length <= uint64(len(data))-offset {
			t.places[lane] = data[offset : offset+length]
			continue
		}
		t.places[lane] = w.find(lane, t.addresses[lane], length, writes)
		base, data = region.Base, region.Data
	}
}

// followAccess checks an access against the stores that have not finished, or notes it as one.
func (w *wave) followAccess(t *transfer, size uint64, writes bool) {
	if writes {
		w.noteStore(t.lanes, &t.addresses, size)
		return
	}
	if w.waits.hasCopied {
		w.checkCopied(t.lanes, &t.addresses, size)
	}
	if w.polled = true; w.unfinishedStores > 0 {
		w.checkPublished(t.lanes, &t.addresses, size)
	}
}

// find is the slow path of locate.
func (w *wave) find(lane int, address, size uint64, writes bool) []byte {
	if size == 0 {
		return nil
	}
	if address-privateAperture < apertureSize {
		return w.findPrivate(lane, address-privateAperture, size)
	}
	region, err := w.findRegion(address, size, writes)
	if err != nil {
		w.accessFault(lane, address, size, err)
	}
	*pick(writes, &w.transfer.writable, &w.transfer.readable) = region
	return region.Data[address-region.Base:][:size]
}

func (w *wave) accessFault(lane int, address, size uint64, err error) {
	where := fmt.Sprintf("global address %#x", address)
	switch address &^ (apertureSize - 1) {
	case sharedAperture:
		where = fmt.Sprintf("LDS address %#x", address%apertureSize)
	case privateAperture:
		where = fmt.Sprintf("scratch address %#x", address%apertureSize)
	}
	w.laneFault(lane, "%d bytes at %s: %v", size, where, err)
}

func (e *executor) findRegion(address, size uint64, writes bool) (emu.Region, error) {
	var found segment
	var region *emu.Region
	var err error
	switch {
	case address-sharedAperture < apertureSize:
		found = segment{Region: emu.Region{Name: "the block's LDS", Base: sharedAperture, Data: e.shared}, writable: true}
	case address < scratchRing:
		region, err = e.runtime.Find(address, size)
	default:
		region, err = e.global.Find(address, size)
		found.writable = true
	}
	switch {
	case region == e.image:
		found = *e.segmentAt(address)
	case err != nil:
		return emu.Region{}, err
	case region != nil:
		found.Region = *region
	}
	if writes && !found.writable {
		return emu.Region{}, errors.New("a store to " + found.Name)
	}
	return found.Region, found.Check(address, size)
}

// findPrivate grows a lane's scratch memory on demand, since a dynamic stack may be large.
func (w *wave) findPrivate(lane int, offset, size uint64) []byte {
	const chunk = 256
	private := w.private[lane]
	if offset+size <= uint64(len(private)) {
		return private[offset:][:size]
	}
	limit := w.scratchSize()
	if err := emu.CheckBounds("the thread's scratch memory", limit, uint64(int32(offset)), size); err != nil {
		w.accessFault(lane, privateAperture+offset, size, err)
	}
	length := min(arith.RoundUp(int(offset+size), chunk), limit)
	if length > cap(private) {
		if err := w.block.Reserve(min(2*length, limit) - cap(private)); err != nil {
			w.laneFault(lane, "%v", err)
		}
		private = append(emu.NewBytes(min(2*length, limit))[:0], private...)
	}
	emu.FillJunk(private[len(private):length])
	w.private[lane] = private[:length]
	return private[offset : offset+size]
}

// checkAlignment faults on the first lane whose address is not a multiple of align.
func (w *wave) checkAlignment(t *transfer, size, align uint64) {
	for lane := range t.lanes.all {
		if address := t.addresses[lane]; address&(align-1) != 0 && (t.region != nil || len(t.places[lane]) > 0) {
			w.accessFault(lane, address, size, fmt.Errorf("misaligned: it must be a multiple of %d", align))
		}
	}
}
