package r600

import "github.com/heddle-gpu/heddle/internal/r600/isa"

// updates says what the operations on the LDS and on a RAT store, given the old value and their two operands.
// Where there are two, the first is the mask or what to compare with.
var updates = [isa.NumOps]operation{
	isa.LDSAdd: addInt, isa.LDSAddRet: addInt, isa.RATAdd: addInt, isa.RATAddRet: addInt,
	isa.LDSSub: subInt, isa.LDSSubRet: subInt, isa.RATSub: subInt, isa.RATSubRet: subInt,
	isa.LDSRSub: subFrom, isa.LDSRSubRet: subFrom, isa.RATRSub: subFrom, isa.RATRSubRet: subFrom,
	isa.LDSInc: increment, isa.LDSIncRet: increment, isa.RATInc: increment, isa.RATIncRet: increment,
	isa.LDSDec: decrement, isa.LDSDecRet: decrement, isa.RATDec: decrement, isa.RATDecRet: decrement,
	isa.LDSMinInt: minInt, isa.LDSMinIntRet: minInt, isa.RATMinInt: minInt, isa.RATMinIntRet: minInt,
	isa.LDSMaxInt: maxInt, isa.LDSMaxIntRet: maxInt, isa.RATMaxInt: maxInt, isa.RATMaxIntRet: maxInt,
	isa.LDSMinUint: minUint, isa.LDSMinUintRet: minUint, isa.RATMinUint: minUint, isa.RATMinUintRet: minUint,
	isa.LDSMaxUint: maxUint, isa.LDSMaxUintRet: maxUint, isa.RATMaxUint: maxUint, isa.RATMaxUintRet: maxUint,
	isa.LDSAnd: and, isa.LDSAndRet: and, isa.RATAnd: and, isa.RATAndRet: and,
	isa.LDSOr: or, isa.LDSOrRet: or, isa.RATOr: or, isa.RATOrRet: or,
	isa.LDSXor: xor, isa.LDSXorRet: xor, isa.RATXor: xor, isa.RATXorRet: xor,
	isa.LDSMaskOr: maskOr, isa.LDSMaskOrRet: maskOr, isa.RATMaskOr: maskOr, isa.RATMaskOrRet: maskOr,

	isa.LDSCompareStore: swapIfEqual, isa.LDSCompareExchangeRet: swapIfEqual,
	isa.RATCompareExchange: swapIfEqual, isa.RATCompareExchangeRet: swapIfEqual,
	isa.LDSCompareStoreFloat: swapIfEqualFloat, isa.LDSCompareExchangeFloatRet: swapIfEqualFloat,

	isa.LDSWrite: replace, isa.LDSExchangeRet: replace, isa.RATExchangeRet: replace, isa.RATStoreTyped: replace,
	isa.LDSRead: move, isa.RATReadRet: move,
}

func subFrom(old, b, _ uint32) uint32          { return b - old }
func increment(old, b, _ uint32) uint32        { return pick(old >= b, 0, old+1) }
func decrement(old, b, _ uint32) uint32        { return pick(old == 0 || old > b, b, old-1) }
func maskOr(old, b, c uint32) uint32           { return old&^b | c }
func replace(_, b, _ uint32) uint32            { return b }
func swapIfEqual(old, b, c uint32) uint32      { return pick(old == b, c, old) }
func swapIfEqualFloat(old, b, c uint32) uint32 { return pick(toFloat(old) == toFloat(b), c, old) }

// accessLDS runs an LDS operation, a lane at a time.
func (w *wave) accessLDS(in *instruction, lanes mask, values *sources) {
	update := updates[in.Op]
	if in.LDSOffset != 0 && update != nil {
		w.fail(0, "an offset is supported only between two words")
	}
	if w.monitor != nil {
		w.showLDS(in, lanes, values)
	}
	if (in.Op == isa.LDSRead || in.Op == isa.LDSWrite) && holdsWords(&w.lds, lanes, values[0], 0, 1) {
		if in.Op == isa.LDSRead {
			loadWords(&w.file[in.queued[0]], &w.lds, lanes, values[0], 0)
		} else {
			storeWords(values[1], &w.lds, lanes, values[0], 0)
		}
		return
	}
	for lane := range lanesOf(lanes) {
		a, b, c := values[0][lane], values[1][lane], values[2][lane]
		var first, second uint32
		if update != nil {
			word := w.ldsWord(lane, a)
			first, *word = *word, update(*word, b, c)
		} else {
			first, second = w.accessOddly(in, lane, a, b, c)
		}
		if in.Op.Is(isa.Returns) {
			w.file[in.queued[0]][lane] = first
		}
		if in.Op.Is(isa.ReturnsTwo) {
			w.file[in.queued[1]][lane] = second
		}
	}
}

// ldsWord lets the last word run past the end, as a local argument need not fill it.
func (w *wave) ldsWord(lane int, address uint32) *uint32 {
	return (*uint32)(w.locate(lane, &w.lds, uint64(address), 1, wordSize))
}

// secondOffset returns how far apart the two words of an operation are.
func secondOffset(in *instruction) uint32 {
	const farStride = 64
	return uint32(in.LDSOffset) * wordSize * pick[uint32](in.Op == isa.LDSWrite2 || in.Op == isa.LDSExchange2Ret, farStride, 1)
}

// accessOddly runs the LDS operations that take less than a word, or two.
func (w *wave) accessOddly(in *instruction, lane int, a, b, c uint32) (first, second uint32) {
	offset := secondOffset(in)
	switch in.Op {
	case isa.LDSWriteByte:
		*(*uint8)(w.locate(lane, &w.lds, uint64(a), 1, 1)) = uint8(b)
	case isa.LDSWriteShort:
		*(*uint16)(w.locate(lane, &w.lds, uint64(a), 2, 2)) = uint16(b)
	case isa.LDSReadByte, isa.LDSReadUbyte, isa.LDSReadShort, isa.LDSReadUshort:
		size := pick[uint64](in.Op == isa.LDSReadByte || in.Op == isa.LDSReadUbyte, 1, 2)
		first = loadFrom(w.locate(lane, &w.lds, uint64(a), size, size), size)
		return pick(in.Op == isa.LDSReadByte || in.Op == isa.LDSReadShort, signExtend(first, size), first), 0
	case isa.LDSRead2:
		return *w.ldsWord(lane, a), *w.ldsWord(lane, b)
	case isa.LDSReadRel:
		return *w.ldsWord(lane, a), *w.ldsWord(lane, a+offset)
	case isa.LDSReadWrite:
		first = *w.ldsWord(lane, a)
		*w.ldsWord(lane, b) = c
	default:
		p, q := w.ldsWord(lane, a), w.ldsWord(lane, a+offset)
		first, second, *p, *q = *p, *q, b, c
	}
	return first, second
}
