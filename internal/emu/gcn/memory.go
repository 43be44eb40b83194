package gcn

// This file moves data between vector registers and any kind of memory.

import (
	"math/bits"
	"unsafe"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

// An access finds the bytes that an instruction's lanes touch.
type access struct {
	address     addressing
	size, align uint64
	writes      bool
	byDwords    bool        // whether only loadDword and storeDword will use the transfer
	data        isa.Operand // what a plain store stores
}

func newAccess(in *instruction, size int) access {
	a := access{address: addressingOf(in, size), size: uint64(size), align: 1, writes: in.row.Has(isa.Store), data: in.storedData(isa.Data)}
	switch {
	case in.row.Has(isa.Atomic):
		a.align = a.size
	case in.target.Generation == chip.GFX6 && in.format() == isa.DS:
		a.align = a.size
	case in.target.Generation == chip.GFX6, in.row.Has(isa.TwoOffsets):
		a.align = min(a.size, dword)
	}
	return a
}

// run returns the transfer, with the places of the active lanes.
func (a *access) run(w *wave) *transfer {
	t := &w.transfer
	t.lanes, t.clipped, t.region = w.exec(), false, nil
	if t.lanes == 0 {
		return t
	}
	a.address(w, t)
	if a.byDwords && !t.clipped && w.monitor == nil {
		t.region = w.commonRegion(t, a.size, a.writes)
	}
	if t.region == nil {
		w.locate(t, a.size, a.writes)
	}
	w.followAccess(t, a.size, a.writes)
	if a.align > 1 {
		w.checkAlignment(t, a.size, a.align)
	}
	if w.monitor != nil {
		w.show(t, a.writes, a.data)
	}
	return t
}

func (m *meanings) buildAccess(in *instruction) effect {
	size := in.row.Type.Bits() / 8
	switch family := in.row.Family; {
	case in.row.Has(isa.TwoOffsets):
		return buildTwoAccesses(in)
	case in.row.Has(isa.Atomic):
		return m.buildAtomic(in)
	case isFormatted(family):
		return buildFormatted(in)
	case in.Has(isa.LDS) && family == isa.FamilyLoad, family == isa.FamilyLoadLds:
		return buildLoadToLDS(in, size)
	}
	switch in.row.Family {
	case isa.FamilyLoad, isa.FamilyLoadAddtid:
		return buildLoad(in, newAccess(in, size), in.Args[isa.Dst].Reg)
	case isa.FamilyLoadD16, isa.FamilyLoadD16Hi:
		return buildHalfLoad(in, newAccess(in, size))
	case isa.FamilyStore, isa.FamilyStoreAddtid, isa.FamilyStoreD16Hi:
		return buildStore(in, newAccess(in, size), in.Args[isa.Data].Reg)
	case isa.FamilyLoadTr:
		return buildTransposedLoad(in)
	case isa.FamilyLoadBlock, isa.FamilyStoreBlock:
		return buildBlockAccess(in)
	}
	return nil
}

// readBytes returns up to 8 bytes, or zero for none.
func readBytes(place []byte) uint64 {
	switch len(place) {
	case 1:
		return uint64(place[0])
	case 2:
		return uint64(le.Uint16(place))
	case 4:
		return uint64(le.Uint32(place))
	case 8:
		return le.Uint64(place)
	}
	return 0
}

func writeBytes(place []byte, value uint64) {
	for i := range place {
		place[i] = byte(value >> (8 * i))
	}
}

// loadDword gives a register the dword at an offset of each place, or zero if the place is clipped.
func (t *transfer) loadDword(row *vector, offset int) {
	if t.region != nil {
		data, base := unsafe.Pointer(&t.region.Data[offset]), t.region.Base
		for lane := range t.lanes.quickly {
			row[lane] = uint64(le.Uint32((*[dword]byte)(unsafe.Add(data, t.addresses[lane]-base))[:]))
		}
		return
	}
	for lane := range t.lanes.all {
		if place := t.places[lane]; len(place) >= offset+dword {
			row[lane] = uint64(le.Uint32(place[offset:]))
		} else {
			row[lane] = 0
		}
	}
}

func (t *transfer) storeDword(row *vector, offset int) {
	if t.region != nil {
		data, base := unsafe.Pointer(&t.region.Data[offset]), t.region.Base
		for lane := range t.lanes.quickly {
			le.PutUint32((*[dword]byte)(unsafe.Add(data, t.addresses[lane]-base))[:], uint32(row[lane]))
		}
		return
	}
	for lane := range t.lanes.all {
		if place := t.places[lane]; len(place) >= offset+dword {
			le.PutUint32(place[offset:], uint32(row[lane]))
		}
	}
}

// extended returns the byte or the half at a place, extended as the instruction's type says.
func (in *instruction) extended(place []byte) uint64 {
	if typ := in.row.Type; typ.Signed() {
		return uint64(uint32(signExtend(readBytes(place), uint8(typ.Bits()))))
	}
	return readBytes(place)
}

func buildLoad(in *instruction, a access, dst isa.Reg) effect {
	if a.size < dword {
		return func(w *wave) {
			t, row := a.run(w), w.row(dst)
			for lane := range t.lanes.all {
				row[lane] = in.extended(t.places[lane])
			}
		}
	}
	a.byDwords = true
	return func(w *wave) {
		t := a.run(w)
		for i := range int(a.size / dword) {
			t.loadDword(w.row(dst+isa.Reg(i)), i*dword)
		}
	}
}

// setHalf puts a loaded value into half of a register. With ECC the other half becomes zero, so if
// the code must run both with and without, it becomes undefined.
func (w *wave) setHalf(register *uint64, value uint64, upper bool) {
	switch w.target.SRAMECC {
	case chip.On:
		*register = 0
	case chip.Any:
		*register = uint64(junk)
	}
	*register = insertBits(*register, value, 16*uint8(bit(upper)), 16)
}

func buildHalfLoad(in *instruction, a access) effect {
	upper := in.row.Family == isa.FamilyLoadD16Hi
	return func(w *wave) {
		t, row := a.run(w), w.row(in.Args[isa.Dst].Reg)
		for lane := range t.lanes.all {
			w.setHalf(&row[lane], in.extended(t.places[lane]), upper)
		}
	}
}

func buildStore(in *instruction, a access, data isa.Reg) effect {
	if a.size < dword {
		shift := 16 * bit(in.row.Family == isa.FamilyStoreD16Hi)
		return func(w *wave) {
			t, row := a.run(w), w.row(data)
			for lane := range t.lanes.all {
				writeBytes(t.places[lane], row[lane]>>shift)
			}
		}
	}
	a.byDwords = true
	return func(w *wave) {
		t := a.run(w)
		for i := range int(a.size / dword) {
			t.storeDword(w.row(data+isa.Reg(i)), i*dword)
		}
	}
}

// buildTwoAccesses serves the LDS instructions with two offsets. It loads into scratch first, since
// the results may land on the address or the data.
func buildTwoAccesses(in *instruction) effect {
	const longStride = 64
	size := in.row.Type.Bits() / 8
	stride := size
	switch in.row.Family {
	case isa.FamilyLoad2addrStride64, isa.FamilyStore2addrStride64, isa.FamilyAtomicStorexchg2addrStride64:
		stride *= longStride
	}
	var accesses [2]access
	for i, offset := range [...]int{int(in.Imm), int(in.Imm2)} {
		accesses[i] = newAccess(in, size)
		accesses[i].byDwords = true
		accesses[i].address, accesses[i].data = ldsAddressing(in, uint64(offset*stride), size), in.storedData(isa.Data+isa.Slot(i))
	}
	dwords, dst := size/dword, in.Args[isa.Dst]
	return func(w *wave) {
		loaded := &w.alu.sources
		for i := range accesses {
			t, data := accesses[i].run(w), in.Args[isa.Data+isa.Slot(i)]
			for j := range dwords {
				if dst.Present() {
					t.loadDword(&loaded[i*dwords+j], j*dword)
				}
				if data.Present() {
					t.storeDword(w.row(data.Reg+isa.Reg(j)), j*dword)
				}
			}
		}
		first, end := w.exec().span()
		for i := range dst.Size {
			w.writeVector(dst.Reg+isa.Reg(i), loaded[i][first:end], w.exec())
		}
	}
}

// buildLoadToLDS gives each lane a dword of the LDS, or four for the wide loads.
func buildLoadToLDS(in *instruction, size int) effect {
	const wideStride, m0Bits = 16, 18
	from := newAccess(in, size)
	from.writes = false
	stride := uint64(pick(size > dword, wideStride, dword))
	return func(w *wave) {
		t := from.run(w)
		var written vector
		base := sharedAperture + uint64(w.scalars[isa.M0])&lowBits(m0Bits) + uint64(in.Imm)
		for lane := range t.lanes.all {
			written[lane] = base + uint64(lane)*stride
			to := w.find(lane, written[lane], uint64(max(size, dword)), true)
			w.showOne(lane, written[lane], uint64(len(to)), true)
			if size < dword {
				writeBytes(to, in.extended(t.places[lane]))
			} else {
				clear(to[copy(to, t.places[lane]):])
			}
		}
		w.noteCopy(t.lanes, &written, stride)
	}
}

// buildBlockAccess moves those of 32 registers that M0 selects.
func buildBlockAccess(in *instruction) effect {
	address := addressingOf(in, 0)
	return func(w *wave) {
		chosen := w.scalars[isa.M0]
		a := access{address: address, size: uint64(bits.Len32(chosen)) * dword, writes: in.row.Has(isa.Store)}
		t := a.run(w)
		for i := range laneSet(chosen).all {
			if a.writes {
				t.storeDword(w.row(in.Args[isa.Data].Reg+isa.Reg(i)), i*dword)
			} else {
				t.loadDword(w.row(in.Args[isa.Dst].Reg+isa.Reg(i)), i*dword)
			}
		}
	}
}
