package gcn

import (
	"math"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

// The places of the fields in a buffer resource, which has two halves of 64 bits.
const (
	strideShift, strideBits = addressBits, 14
	swizzleShift            = 62 // two bits from RDNA 3 on; before, only the upper

	recordBits                        = 32
	channelsShift                     = 32 // four selectors of three bits
	formatShift, formatBits           = 44, 7
	elementSizeShift, elementSizeBits = 51, 2 // on Southern Islands
	indexStrideShift, indexStrideBits = 53, 2
	addLaneShift                      = 55
	rangeCheckShift, rangeCheckBits   = 60, 2 // from RDNA on
)

// The kinds of range check, as RDNA numbers them.
const (
	checkStructured = iota
	checkIndex
	checkNothing
	checkRaw
)

// A resource describes a buffer.
type resource struct {
	base, stride, records    uint64
	elementSize, indexStride uint64 // zero unless it is swizzled
	addsLane                 bool
	rangeCheck               uint64
	channels, format         uint64
}

func field(word uint64, shift, width uint8) uint64 { return word >> shift & lowBits(width) }

// scratchResource returns the private segment buffer, which interleaves the lanes' dwords.
func scratchResource(t chip.Target) []uint32 {
	const fourBytes, stride32 = 1, 2
	low := uint64(scratchRing) | 1<<pick(t.Generation >= chip.GFX11, swizzleShift, swizzleShift+1)
	high := math.MaxUint32 | uint64(stride32+t.Wave/64)<<indexStrideShift | 1<<addLaneShift
	if t.Generation == chip.GFX6 {
		high |= fourBytes << elementSizeShift
	} else if t.Generation >= chip.GFX10 {
		high |= checkNothing << rangeCheckShift
	}
	return append(halves(low), halves(high)...)
}

func (w *wave) resource(in *instruction) resource {
	var low, high uint64
	if reg := in.Args[isa.Base].Reg; reg != isa.Null {
		low, high = w.scalar64(reg), w.scalar64(reg+2)
	}
	r := resource{
		base: field(low, 0, addressBits), stride: field(low, strideShift, strideBits), records: field(high, 0, recordBits),
		addsLane: field(high, addLaneShift, 1) != 0, rangeCheck: field(high, rangeCheckShift, rangeCheckBits),
		channels: high >> channelsShift, format: field(high, formatShift, formatBits),
	}
	generation := w.target.Generation
	switch swizzle := field(low, swizzleShift, 2); {
	case generation >= chip.GFX11:
		r.elementSize = [...]uint64{0, 4, 0, 16}[swizzle]
	case swizzle < 2:
	case generation == chip.GFX6:
		r.elementSize = 2 << field(high, elementSizeShift, elementSizeBits)
	default:
		r.elementSize = dword
	}
	r.indexStride = 8 << field(high, indexStrideShift, indexStrideBits)
	switch {
	case generation >= chip.GFX10:
	case in.Has(isa.Addr64), r.addsLane && !in.Has(isa.IdxEn):
		r.rangeCheck = checkNothing
	case in.Has(isa.IdxEn) && r.stride != 0:
		r.rangeCheck = checkIndex
	default:
		r.rangeCheck = checkRaw
	}
	return r
}

// room returns how many bytes from an offset in a record are within the buffer's range.
func (r *resource) room(index, offset, scalarOffset uint64) uint64 {
	limit := r.records - min(scalarOffset, r.records)
	switch {
	case r.rangeCheck == checkNothing:
		return math.MaxUint64
	case r.rangeCheck == checkRaw && (r.elementSize == 0 || r.stride == 0):
	case index >= r.records:
		return 0
	case r.rangeCheck == checkIndex:
		return math.MaxUint64
	default:
		limit = r.stride
	}
	return limit - min(offset, limit)
}

func (r *resource) offsetOf(index, offset uint64) uint64 {
	if r.elementSize == 0 {
		return index*r.stride + offset
	}
	within := offset % r.elementSize
	return (index/r.indexStride*r.stride+offset-within)*r.indexStride + index%r.indexStride*r.elementSize + within
}

func bufferAddressing(in *instruction, size int) addressing {
	scalarOffset := in.uniform(isa.SOffset)
	return func(w *wave, t *transfer) {
		r := w.resource(in)
		w.addressBuffer(t, in, &r, scalarOffset.value(w), uint64(size))
	}
}

func (w *wave) addressBuffer(t *transfer, in *instruction, r *resource, scalarOffset, size uint64) {
	if in.Has(isa.Addr64) {
		w.addOperand(t, in, r.base+scalarOffset+uint64(in.Imm))
		for lane := range t.lanes.all { // llc relies on the wrap: it puts a negative offset in the base
			t.addresses[lane] %= 1 << addressBits
		}
		return
	}
	unit := pick(in.row.Has(isa.Atomic), size, min(size, dword)) // what is in range or out of it as a whole
	t.clipped = true
	for lane := range t.lanes.all {
		index, offset := w.bufferIndex(in, lane)
		t.sizes[lane] = uint8(min(r.room(index, offset, scalarOffset), size) / unit * unit)
		if r.addsLane {
			index += uint64(lane)
		}
		address := r.base + scalarOffset + r.offsetOf(index, offset)
		switch {
		case r.base-scratchRing < scratchRing:
			address = w.unswizzle(lane, address, r)
		case r.elementSize != 0 && offset%r.elementSize+size > r.elementSize:
			w.laneFault(lane, "%d bytes at offset %d span two elements of a swizzled buffer", size, offset)
		case address >= sharedAperture:
			w.laneFault(lane, "address %#x is not in global memory", address)
		}
		t.addresses[lane] = address
	}
}

func (w *wave) bufferIndex(in *instruction, lane int) (index, offset uint64) {
	reg := in.Args[isa.Addr].Reg
	if in.Has(isa.IdxEn) {
		index = w.row(reg)[lane]
		reg++
	}
	if in.Has(isa.OffEn) {
		offset = w.row(reg)[lane]
	}
	return index, uint64(uint32(offset) + uint32(in.Imm))
}

// unswizzle turns an address in the scratch ring into one in the private aperture.
func (w *wave) unswizzle(lane int, address uint64, r *resource) uint64 {
	lanes, offset := uint64(w.target.Wave), address-w.scratchBase()
	if offset >= 1<<waveScratchShift || offset/dword%lanes != uint64(lane) || r.elementSize != dword {
		w.laneFault(lane, "out of bounds: offset %d from the wave's scratch memory is not in the thread's part of it", int64(offset))
	}
	return privateAperture + offset/dword/lanes*dword + offset%dword
}
