package gcn

import (
	"math"
	"unsafe"

	"github.com/heddle-gpu/heddle/internal/emu"
	"github.com/heddle-gpu/heddle/internal/emu/softfloat"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

// An atomicUpdate returns the new value in memory. Its arguments are zero-extended bits.
type atomicUpdate func(k atomicKind, old, data, data2 uint64) uint64

// An atomicKind is the type of an atomic's arithmetic.
type atomicKind struct {
	typ   isa.Type
	flush bool
}

func atomicUpdates() map[isa.Family]atomicUpdate {
	swap := func(_ atomicKind, _, data, _ uint64) uint64 { return data }
	compareAndSwap := func(k atomicKind, old, data, expected uint64) uint64 { return pick(k.equal(old, expected), data, old) }
	subtractToZero := func(_ atomicKind, old, data, _ uint64) uint64 { return old - min(old, data) }
	return map[isa.Family]atomicUpdate{
		isa.FamilyAtomicSwap:       swap,
		isa.FamilyAtomicCmpswap:    compareAndSwap,
		isa.FamilyAtomicCmpstore:   compareAndSwap,
		isa.FamilyAtomicCmpst:      func(k atomicKind, old, expected, data uint64) uint64 { return compareAndSwap(k, old, data, expected) },
		isa.FamilyAtomicAdd:        atomicAdd,
		isa.FamilyAtomicPkAdd:      atomicAddPair,
		isa.FamilyAtomicSub:        func(_ atomicKind, old, data, _ uint64) uint64 { return old - data },
		isa.FamilyAtomicRsub:       func(_ atomicKind, old, data, _ uint64) uint64 { return data - old },
		isa.FamilyAtomicCsub:       subtractToZero,
		isa.FamilyAtomicSubClamp:   subtractToZero,
		isa.FamilyAtomicCondSub:    func(_ atomicKind, old, data, _ uint64) uint64 { return pick(old >= data, old-data, old) },
		isa.FamilyAtomicWrap:       func(_ atomicKind, old, data, data2 uint64) uint64 { return pick(old >= data, old-data, old+data2) },
		isa.FamilyAtomicInc:        func(_ atomicKind, old, data, _ uint64) uint64 { return pick(old >= data, 0, old+1) },
		isa.FamilyAtomicDec:        func(_ atomicKind, old, data, _ uint64) uint64 { return pick(old == 0 || old > data, data, old-1) },
		isa.FamilyAtomicMin:        func(k atomicKind, old, data, _ uint64) uint64 { return pick(k.replaces(old, data, old), data, old) },
		isa.FamilyAtomicMax:        func(k atomicKind, old, data, _ uint64) uint64 { return pick(k.replaces(old, old, data), data, old) },
		isa.FamilyAtomicAnd:        func(_ atomicKind, old, data, _ uint64) uint64 { return old & data },
		isa.FamilyAtomicOr:         func(_ atomicKind, old, data, _ uint64) uint64 { return old | data },
		isa.FamilyAtomicXor:        func(_ atomicKind, old, data, _ uint64) uint64 { return old ^ data },
		isa.FamilyAtomicMskor:      func(_ atomicKind, old, mask, data uint64) uint64 { return old&^mask | data },
		isa.FamilyAtomicCondxchg32: exchangeMarkedHalves,
	}
}

func (k atomicKind) widen(encoding uint64) float64 {
	f := formatOf(k.typ)
	return widen(f, pick(k.flush, f.Flush(encoding), encoding))
}

func (k atomicKind) equal(a, b uint64) bool {
	if k.typ.Float() {
		return k.widen(a) == k.widen(b)
	}
	return a == b
}

// replaces reports whether a is less than b, one of which is old. A number always replaces a NaN.
func (k atomicKind) replaces(old, a, b uint64) bool {
	switch width := uint8(k.typ.Bits()); {
	case k.typ.Float():
		p, q := k.widen(a), k.widen(b)
		return isNaN(k.widen(old)) || p < q || p == q && math.Signbit(p) && !math.Signbit(q)
	case k.typ.Signed():
		return int64(signExtend(a, width)) < int64(signExtend(b, width))
	}
	return a < b
}

func atomicAdd(k atomicKind, old, data, _ uint64) uint64 {
	if !k.typ.Float() {
		return old + data
	}
	f := formatOf(k.typ)
	sum := narrow(f, k.widen(old)+k.widen(data), softfloat.NearestEven)
	return pick(k.flush, f.Flush(sum), sum)
}

func atomicAddPair(k atomicKind, old, data, _ uint64) uint64 {
	return atomicAdd(k, old&math.MaxUint16, data&math.MaxUint16, 0) | atomicAdd(k, old>>16, data>>16, 0)<<16
}

// exchangeMarkedHalves stores each dword of data whose top bit is set, without that bit.
func exchangeMarkedHalves(_ atomicKind, old, data, _ uint64) uint64 {
	for _, shift := range [...]uint8{0, 32} {
		if half := field(data, shift, 32); half&singleSign != 0 {
			old = insertBits(old, half&^singleSign, shift, 32)
		}
	}
	return old
}

// kindAt knows that the LDS follows the mode, and that before CDNA 3 memory's 32-bit sums flush.
func (w *wave) kindAt(in *instruction, address uint64) atomicKind {
	k := atomicKind{typ: in.row.Type}
	if address >= sharedAperture {
		k.flush = k.typ == isa.F32 && w.mode.flushesSources(k.typ)
	} else {
		k.flush = k.typ == isa.F32 && in.row.Family == isa.FamilyAtomicAdd && w.target.Set < chip.GFX942
	}
	return k
}

func updateAtomically(place []byte, update atomicUpdate, k atomicKind, data, data2 uint64) (old uint64) {
	if len(place) == 0 {
		return 0
	}
	old, _ = emu.AtomicUpdate(unsafe.Pointer(&place[0]), len(place), func(old uint64) uint64 { return update(k, old, data, data2) })
	return old
}

// atomicOperands splits the data of a compare-and-swap that has both values in one operand.
func (in *instruction) atomicOperands() (data, data2 isa.Operand) {
	data, data2 = in.Args[isa.Data], in.Args[isa.Data2]
	if in.row.Family == isa.FamilyAtomicCmpswap {
		data.Size /= 2
		data2 = isa.Operand{Reg: data.Reg + isa.Reg(data.Size), Size: data.Size}
	}
	return data, data2
}

func (w *wave) laneValue(arg isa.Operand, lane int) (value uint64) {
	for i := range arg.Size {
		value |= w.row(arg.Reg + isa.Reg(i))[lane] << (32 * i)
	}
	return value
}

func (w *wave) setLaneValue(arg isa.Operand, lane int, value uint64) {
	for i := range arg.Size {
		w.row(arg.Reg + isa.Reg(i))[lane] = field(value, 32*i, 32)
	}
}

func (m *meanings) buildAtomic(in *instruction) effect {
	if family := in.row.Family; family == isa.FamilyAtomicAppend || family == isa.FamilyAtomicConsume {
		return buildCounter(in, m.atomics[pick(family == isa.FamilyAtomicAppend, isa.FamilyAtomicAdd, isa.FamilyAtomicSub)])
	}
	update := m.atomics[in.row.Family]
	if update == nil {
		return nil
	}
	data, data2 := in.atomicOperands()
	a := newAccess(in, int(data.Size)*dword)
	return func(w *wave) {
		t := a.run(w)
		w.polled = true
		for lane := range t.lanes.all {
			if t.addresses[lane] >= privateAperture && in.format() == isa.Flat {
				w.laneFault(lane, "scratch memory has no atomics")
			}
			old := updateAtomically(t.places[lane], update, w.kindAt(in, t.addresses[lane]), w.laneValue(data, lane), w.laneValue(data2, lane))
			w.setLaneValue(in.Args[isa.Dst], lane, old)
		}
	}
}

// buildCounter changes a counter in the LDS by the number of active lanes, and gives all its old value.
func buildCounter(in *instruction, update atomicUpdate) effect {
	a := newAccess(in, dword)
	return func(w *wave) {
		t := a.run(w)
		if t.lanes == 0 {
			return
		}
		first, _ := t.lanes.span()
		old := updateAtomically(t.places[first], update, atomicKind{typ: isa.U32}, ones(uint64(t.lanes)), 0)
		for lane := range t.lanes.all {
			w.setLaneValue(in.Args[isa.Dst], lane, old)
		}
	}
}
