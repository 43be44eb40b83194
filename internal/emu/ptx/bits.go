package ptx

import (
	"math"
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/ptx/syntax"
)

// notFound is the result of a search that finds no bit.
const notFound = math.MaxUint32

var logicOps = []named[laneOp]{{"and", andLanes}, {"or", orLanes}, {"xor", xorLanes}}

func andLanes(m mask, d, a, b, _ *vector) {
	for i := range m.fastLanes {
		d[i] = a[i] & b[i]
	}
}

func orLanes(m mask, d, a, b, _ *vector) {
	for i := range m.fastLanes {
		d[i] = a[i] | b[i]
	}
}

func xorLanes(m mask, d, a, b, _ *vector) {
	for i := range m.fastLanes {
		d[i] = a[i] ^ b[i]
	}
}

func notLanes(m mask, d, a, _, _ *vector) {
	for i := range m.fastLanes {
		d[i] = ^a[i]
	}
}

func decodeLogic(d *decoder) {
	t := d.takeType(pred | bitTypes)
	d.simple(lookup(logicOps, d.mnemonic), t, t, t)
}

func decodeNot(d *decoder) {
	t := d.takeType(pred | bitTypes)
	d.simple(notLanes, t, t)
}

func decodeCnot(d *decoder) {
	t := d.takeType(bitTypes)
	dst, sources := d.uniform(t, 1)
	d.emit(comparison(t, equal), dst, sources[0], d.literal(0))
}

func decodeLop3(d *decoder) {
	t := d.takeType(b32)
	combine, hasPredicate := chooseOptional(d, logicOps[:2])
	operands := d.operands(5 + int(bit(hasPredicate)))
	a, b, c := d.read(&operands[1], t), d.read(&operands[2], t), d.read(&operands[3], t)
	op := truthTable(d.immediate(&operands[4]))
	if !hasPredicate {
		d.emit(op, d.write(&operands[0], t), a, b, c)
		return
	}
	other := d.read(&operands[5], syntax.Pred)
	dst, predicate := d.writePair(&operands[0], t)
	d.emit(op, dst, a, b, c)
	d.emit(combine, predicate, d.compute(comparison(t, less|greater), dst, d.literal(0)), other)
}

// truthTable returns the function of three bits whose value for a, b, c is bit 4a+2b+c of table.
func truthTable(table uint64) laneOp {
	var row [8]uint64
	for n := range row {
		row[n] = -(table >> n & 1)
	}
	return perLane(func(a, b, c uint64) uint64 {
		whenSet := blend(b, blend(c, row[7], row[6]), blend(c, row[5], row[4]))
		whenClear := blend(b, blend(c, row[3], row[2]), blend(c, row[1], row[0]))
		return blend(a, whenSet, whenClear)
	})
}

// blend takes the bits of a where selector is set, and those of b elsewhere.
func blend(selector, a, b uint64) uint64 { return b ^ (a^b)&selector }

// Shifts by the width or more give what they would in a wider register, as Go's do.

func shiftLeftLanes(m mask, d, a, b, _ *vector) {
	for i := range m.fastLanes {
		d[i] = a[i] << uint32(b[i])
	}
}

func (n integer) logicalShiftLanes(m mask, d, a, b, _ *vector) {
	for i := range m.fastLanes {
		d[i] = a[i] & n.mask >> uint32(b[i])
	}
}

func (n integer) arithmeticShiftLanes(m mask, d, a, b, _ *vector) {
	for i := range m.fastLanes {
		d[i] = uint64(int64(n.extend(a[i])) >> uint32(b[i]))
	}
}

func decodeShl(d *decoder) {
	t := d.takeType(bitTypes)
	d.simple(shiftLeftLanes, t, t, syntax.U32)
}

func decodeShr(d *decoder) {
	t := d.takeType(bitTypes | ints)
	op := integerOf(t).logicalShiftLanes
	if t.IsSigned() {
		op = integerOf(t).arithmeticShiftLanes
	}
	d.simple(op, t, t, syntax.U32)
}

// A limit is what .wrap or .clamp does to a count of bits: it keeps these bits, and at most 32.
type limit uint32

var limits = []named[limit]{{"wrap", 31}, {"clamp", math.MaxUint32}}

func (l limit) apply(count uint64) uint64 { return min(count&uint64(l), 32) }

// join returns the 64 bits whose halves are in two 32-bit registers.
func join(low, high uint64) uint64 { return high<<32 | low&math.MaxUint32 }

func (l limit) funnelLeftLanes(m mask, d, a, b, c *vector) {
	for i := range m.fastLanes {
		d[i] = join(a[i], b[i]) << (l.apply(c[i]) & 63) >> 32
	}
}

func (l limit) funnelRightLanes(m mask, d, a, b, c *vector) {
	for i := range m.fastLanes {
		d[i] = join(a[i], b[i]) >> (l.apply(c[i]) & 63)
	}
}

func decodeShf(d *decoder) {
	t, l := d.takeType(b32), choose(d, limits)
	op := l.funnelLeftLanes
	if d.choice("l", "r") == "r" {
		op = l.funnelRightLanes
	}
	d.simple(op, t, t, t, t)
}

func decodePopc(d *decoder) {
	t := d.takeType(b32 | b64)
	n := integerOf(t)
	d.simple(perLane(func(a, _, _ uint64) uint64 { return uint64(bits.OnesCount64(a & n.mask)) }), syntax.U32, t)
}

func decodeClz(d *decoder) {
	t := d.takeType(b32 | b64)
	n := integerOf(t)
	d.simple(perLane(func(a, _, _ uint64) uint64 { return uint64(n.bits - bits.Len64(a&n.mask)) }), syntax.U32, t)
}

func decodeBrev(d *decoder) {
	t := d.takeType(b32 | b64)
	n := integerOf(t)
	d.simple(perLane(func(a, _, _ uint64) uint64 { return bits.Reverse64(a) >> (64 - n.bits) }), t, t)
}

func decodeBfind(d *decoder) {
	t, fromTop := d.takeType(ints32|ints64), d.flag("shiftamt")
	n := integerOf(t)
	d.simple(perLane(func(a, _, _ uint64) uint64 {
		length := bits.Len64(pick(n.negative(a), ^a, a) & n.mask)
		if length == 0 {
			return notFound
		}
		return pick(fromTop, uint64(n.bits-length), uint64(length-1))
	}), syntax.U32, t)
}

func decodeFns(d *decoder) {
	t := d.takeType(b32)
	d.simple(perLane(findNthSet), t, t, t, t)
}

func findNthSet(set, base, offset uint64) uint64 {
	position, count, direction := uint32(base), int64(int32(offset)), uint32(1)
	switch {
	case count == 0:
		return pick(mask(set)>>position&1 != 0, base, notFound)
	case count < 0:
		count, direction = -count, math.MaxUint32
	}
	for ; position < 32; position += direction {
		if count -= int64(set >> position & 1); count == 0 {
			return uint64(position)
		}
	}
	return notFound
}

// field returns the low length bits of x, extended as the type's signedness says.
func (n integer) field(x, length uint64) uint64 {
	if length == 0 {
		return 0
	}
	return newInteger(int(min(length, 64)), n.sign != 0).extend(x)
}

func decodeBfe(d *decoder) {
	t := d.takeType(ints32 | ints64)
	n := integerOf(t)
	d.simple(perLane(func(a, position, length uint64) uint64 {
		shifted := pick(n.negative(a), ^(^n.extend(a) >> uint8(position)), n.extend(a)>>uint8(position))
		return n.field(shifted, length&math.MaxUint8)
	}), t, t, syntax.U32, syntax.U32)
}

func decodeBfi(d *decoder) {
	t := d.takeType(b32 | b64)
	dst, sources := d.signature(t, t, t, syntax.U32, syntax.U32)
	inserted, base, position, length := sources[0], sources[1], sources[2], sources[3]
	selector := d.compute(perLane(func(position, length, _ uint64) uint64 {
		return lowBits(length&math.MaxUint8) << uint8(position)
	}), position, length)
	shifted := d.compute(perLane(func(a, position, _ uint64) uint64 { return a << uint8(position) }), inserted, position)
	d.emit(perLane(blend), dst, selector, shifted, base)
}

func decodeBmsk(d *decoder) {
	t, l := d.takeType(b32), choose(d, limits)
	d.simple(perLane(func(position, length, _ uint64) uint64 {
		return lowBits(l.apply(length)) << l.apply(position)
	}), t, t, t)
}

func decodeSzext(d *decoder) {
	t, l := d.takeType(ints32), choose(d, limits)
	n := integerOf(t)
	d.simple(perLane(func(a, length, _ uint64) uint64 { return n.field(a, l.apply(length)) }), t, t, t)
}

// permuteModes gives, for each mode of prmt, the selectors that its two control bits stand for.
var permuteModes = []named[[4]uint64]{
	{"f4e", [4]uint64{0x3210, 0x4321, 0x5432, 0x6543}},
	{"b4e", [4]uint64{0x5670, 0x6701, 0x7012, 0x0123}},
	{"rc8", [4]uint64{0x0000, 0x1111, 0x2222, 0x3333}},
	{"ecl", [4]uint64{0x3210, 0x3211, 0x3222, 0x3333}},
	{"ecr", [4]uint64{0x0000, 0x1110, 0x2210, 0x3210}},
	{"rc16", [4]uint64{0x1010, 0x3232, 0x1010, 0x3232}},
}

func decodePrmt(d *decoder) {
	t, op := d.takeType(b32), permute
	if selectors, ok := chooseOptional(d, permuteModes); ok {
		op = func(a, b, c uint64) uint64 { return permute(a, b, selectors[c%4]) }
	}
	d.simple(perLane(op), t, t, t, t)
}

// permute picks four of eight bytes. The top bit of a selector asks for the byte's sign instead.
func permute(a, b, selectors uint64) uint64 {
	source, result := join(a, b), uint64(0)
	for n := range 4 {
		selector := selectors >> (4 * n)
		chosen := int8(source >> (selector & 7 * 8))
		if selector&8 != 0 {
			chosen >>= 7
		}
		result |= uint64(uint8(chosen)) << (8 * n)
	}
	return result
}
