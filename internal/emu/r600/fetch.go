package r600

import (
	"math/bits"
	"slices"
	"unsafe"

	"github.com/heddle-gpu/heddle/internal/emu"
	"github.com/heddle-gpu/heddle/internal/r600/isa"
)

func (w *wave) fetchClause(s *step) {
	w.inClause = true
	for w.position = 0; w.active != 0 && w.position < len(s.Fetches); w.position++ {
		switch f := &s.Fetches[w.position]; f.Op {
		case isa.VertexFetch:
			w.fetchVertex(f)
		case isa.ReadScratch:
			w.readScratch(f)
		default:
			w.fetchTexture(f)
		}
	}
	w.inClause = false
}

// choose returns a channel of v, or a constant.
func (v *Vec4) choose(channel isa.Chan) uint32 {
	switch {
	case channel <= isa.W:
		return v[channel]
	case channel == isa.Chan0:
		return 0
	case channel == isa.Chan1:
		return oneBits
	}
	return junk
}

// deliver writes what a lane has fetched to a register.
func (w *wave) deliver(dst uint8, swizzle isa.Swizzle, lane int, v *Vec4) {
	for channel, from := range swizzle {
		if from != isa.ChanNone {
			w.gpr(dst, isa.Chan(channel))[lane] = v.choose(from)
		}
	}
}

func (w *wave) fetchVertex(f *isa.Fetch) {
	number, indices := w.indexed(f.Resource, f.ResourceIndex), w.gpr(f.Src, f.SrcSwizzle[0])
	isGlobal := w.global != nil && number == isa.GlobalBuffer
	from := buffer{stride: 1}
	switch {
	case w.global != nil && number == isa.ReturnBuffer+isa.GlobalRAT:
		w.readReturned(f, indices)
		return
	case number < uint32(len(w.buffers)) && w.buffers[number].Region != nil:
		from = w.buffers[number]
	case !isGlobal:
		w.fail(0, "buffer %d is not bound", number)
	}
	components := wantedComponents(f)
	if isGlobal && w.monitor != nil {
		w.showFetch(f, indices, components)
	}
	if isGlobal && from.stride == 1 && w.fetchGlobalWords(f, *indices, uint32(components)) {
		return
	}
	for lane := range lanesOf(w.active) {
		address := uint64(indices[lane])*from.stride + uint64(f.Offset)
		if isGlobal {
			address %= 1 << 32
			from.Region = w.global.find(address)
		}
		v := w.loadComponents(f, lane, from.Region, address, components)
		w.deliver(f.Dst, f.DstSwizzle, lane, &v)
	}
}

// fetchGlobalWords is the short way for plain words of one buffer, and reports whether the fetch is of those.
func (w *wave) fetchGlobalWords(f *isa.Fetch, addresses vector, count uint32) bool {
	shape, offset := f.Data.Shape(), uint32(f.Offset)
	region := w.global.find(uint64(addresses[firstLane(w.active)] + offset))
	isOther := func(from isa.Chan) bool { return from != isa.ChanNone && uint32(from) >= count }
	if shape.Bytes != wordSize || f.Number != isa.NumberInteger && !shape.Float || slices.ContainsFunc(f.DstSwizzle[:], isOther) ||
		!holdsWords(region, w.active, &addresses, offset, count) {
		return false
	}
	for channel, from := range f.DstSwizzle {
		if from != isa.ChanNone {
			loadWords(w.gpr(f.Dst, isa.Chan(channel)), region, w.active, &addresses, offset+uint32(from)*wordSize)
		}
	}
	return true
}

func deliveredChannels(f *isa.Fetch) (channels mask) {
	for _, from := range f.DstSwizzle {
		if from <= isa.W {
			channels |= 1 << from
		}
	}
	return channels
}

// wantedComponents counts up to the last component that a fetch delivers. The others may be out of bounds.
func wantedComponents(f *isa.Fetch) uint64 {
	return uint64(min(bits.Len64(deliveredChannels(f)|1), int(f.Data.Shape().Components)))
}

// loadComponents lets its last component run past the end of the region, since bytes are often loaded by the word.
func (w *wave) loadComponents(f *isa.Fetch, lane int, region *emu.Region, address, count uint64) Vec4 {
	shape := f.Data.Shape()
	size, asInteger := uint64(shape.Bytes), f.Number == isa.NumberInteger && !shape.Float
	// llc counts on unaligned fetches, and Mesa avoids them.
	p := w.locate(lane, region, address, (count-1)*size+pick(address%size == 0, 1, size), pick(w.strict(), size, 1))
	v := Vec4{isa.W: pick[uint32](asInteger, 1, oneBits)}
	for i := range count {
		v[i] = loadFrom(unsafe.Add(p, i*size), size)
		if f.Signed {
			v[i] = signExtend(v[i], size)
		}
		if !asInteger && !shape.Float {
			v[i] = convertComponent(f, v[i], size)
		}
	}
	return v
}

// convertComponent makes a float of a fetched integer.
func convertComponent(f *isa.Fetch, bits uint32, size uint64) uint32 {
	number, largest := float64(bits), uint64(1)<<(8*size)-1
	if f.Signed {
		number, largest = float64(int32(bits)), largest/2
	}
	if f.Number == isa.NumberNormalized {
		number = max(number/float64(largest), -1)
	}
	return fromDouble(number)
}

func (w *wave) checkAcknowledged(lane int, awaited uint32) {
	if awaited > w.acks {
		w.fail(lane, "missing wait: it reads what was written with no WAIT_ACK since, or without the bits that ask for an ack")
	}
}

func (w *wave) readReturned(f *isa.Fetch, indices *vector) {
	w.checkAcknowledged(0, w.returnWrite)
	for lane := range lanesOf(w.active) {
		w.deliver(f.Dst, f.DstSwizzle, lane, &Vec4{*w.returnSlot(lane, indices[lane]), 0, 0, 1})
	}
}

func (w *wave) readScratch(f *isa.Fetch) {
	var index *vector
	if f.Indexed {
		indices := *w.gpr(f.Src, f.SrcSwizzle[0]) // a burst may overwrite them
		index = &indices
	}
	for further := range f.Array.Burst + 1 {
		for lane := range lanesOf(w.active) {
			element := w.element(lane, f.Array, index, further)
			w.checkAcknowledged(lane, w.scratchWrite[element])
			if w.monitor != nil {
				w.showScratch(emu.Read, lane, element, deliveredChannels(f))
			}
			var v Vec4
			for channel := range v {
				v[channel] = w.scratch[4*element+channel][lane]
			}
			w.deliver(f.Dst+further, f.DstSwizzle, lane, &v)
		}
	}
}
