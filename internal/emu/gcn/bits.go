package gcn

import (
	"math"
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

// notFound is the position of a bit that is not there.
const notFound = math.MaxUint32

func (m *meanings) addBits() {
	m.addLogic()
	m.addShifts()
	m.addFields()
	m.addCounts()
}

func (m *meanings) addLogic() {
	nand := integer(binary(func(_ *alu, a, b uint64) uint64 { return ^(a & b) }))
	nor := integer(binary(func(_ *alu, a, b uint64) uint64 { return ^(a | b) }))
	xnor := integer(binary(func(_ *alu, a, b uint64) uint64 { return ^(a ^ b) }))
	andNot := integer(binary(func(_ *alu, a, b uint64) uint64 { return a &^ b }))
	orNot := integer(binary(func(_ *alu, a, b uint64) uint64 { return a | ^b }))
	for _, row := range []struct {
		meaning
		plain, saveExec isa.Family
	}{
		{integer(andLanes), isa.FamilyAnd, isa.FamilyAndSaveexec},
		{integer(orLanes), isa.FamilyOr, isa.FamilyOrSaveexec},
		{integer(xorLanes), isa.FamilyXor, isa.FamilyXorSaveexec},
		{nand, isa.FamilyNand, isa.FamilyNandSaveexec},
		{nor, isa.FamilyNor, isa.FamilyNorSaveexec},
		{xnor, isa.FamilyXnor, isa.FamilyXnorSaveexec},
		{andNot, isa.FamilyAndNot1, isa.FamilyAndNot1Saveexec},
		{orNot, isa.FamilyOrNot1, isa.FamilyOrNot1Saveexec},
	} {
		m.define(row.meaning, row.plain)
		m.define(row.shaped(withEXEC(true)), row.saveExec)
	}
	m.define(andNot.with(reversed).shaped(withEXEC(true)), isa.FamilyAndNot0Saveexec)
	m.define(orNot.with(reversed).shaped(withEXEC(true)), isa.FamilyOrNot0Saveexec)
	m.define(andNot.with(reversed).shaped(withEXEC(false)), isa.FamilyAndNot0Wrexec)
	m.define(andNot.shaped(withEXEC(false)), isa.FamilyAndNot1Wrexec)

	m.define(integer(unary(func(_ *alu, a uint64) uint64 { return ^a })), isa.FamilyNot)
	m.define(integer(ternary(func(_ *alu, a, b, c uint64) uint64 { return a | b | c })), isa.FamilyOr3)
	m.define(integer(ternary(func(_ *alu, a, b, c uint64) uint64 { return a ^ b ^ c })), isa.FamilyXor3)
	m.define(integer(ternary(func(_ *alu, a, b, c uint64) uint64 { return a&b | c })), isa.FamilyAndOr)
	m.define(integer(ternary(func(_ *alu, a, b, c uint64) uint64 { return a&b | c&^a })), isa.FamilyBfi)
	m.define(integer(ternary(lookUpBits)), isa.FamilyBitop3)
}

// lookUpBits indexes a truth table, in which a is the highest bit.
func lookUpBits(x *alu, a, b, c uint64) (result uint64) {
	literal := func(value uint64, isSet int) uint64 { return value ^ uint64(isSet&1-1) }
	for row := range 8 {
		if x.in.Imm>>row&1 != 0 {
			result |= literal(a, row>>2) & literal(b, row>>1) & literal(c, row)
		}
	}
	return result
}

// position cuts the number of a bit down to the width of the arithmetic.
func (x *alu) position(n uint64) uint64 { return n & uint64(x.bits-1) % 64 }

func (m *meanings) addShifts() {
	left, right, signed := integer(shiftLeftLanes), integer(shiftRightLanes), integer(shiftSignedLanes)
	m.define(left, isa.FamilyLshl)
	m.define(right, isa.FamilyLshr)
	m.define(signed, isa.FamilyAshr)
	m.define(left.with(reversed), isa.FamilyLshlrev, isa.FamilyPkLshlrev)
	m.define(right.with(reversed), isa.FamilyLshrrev, isa.FamilyPkLshrrev)
	m.define(signed.with(reversed), isa.FamilyAshrrev, isa.FamilyPkAshrrev)
	m.define(integer(shiftAndOrLanes), isa.FamilyLshlOr)
	m.define(integer(alignBitsLanes), isa.FamilyAlignbit)
	m.define(integer(ternary(func(_ *alu, a, b, c uint64) uint64 { return (a<<32 | b) >> (c % 4 * 8) })), isa.FamilyAlignbyte)
	m.define(integer(unary(func(x *alu, a uint64) uint64 { return bits.Reverse64(a) >> (64 - x.bits) })), isa.FamilyBrev, isa.FamilyBfrev)
	m.define(integer(unary(nextRandom)), isa.FamilyPrng)
}

func nextRandom(_ *alu, a uint64) uint64 {
	const feedback = 197
	return a<<1 ^ a>>31*feedback
}

func signExtend(value uint64, width uint8) uint64 {
	return uint64(int64(value<<(64-width)) >> (64 - width))
}

func (x *alu) extract(value, offset, width uint64) uint64 {
	width = min(width, uint64(x.bits))
	if x.typ.Signed() {
		return signExtend(uint64(int64(value)>>x.position(offset)), uint8(width))
	}
	return value >> x.position(offset) & lowBits(uint8(width))
}

func (m *meanings) addFields() {
	const half, scalarWidths = 16, 128
	m.define(integer(ternary(func(x *alu, a, b, c uint64) uint64 { return x.extract(a, b, c%32) })), isa.FamilyBfe)
	for _, op := range [...]isa.Op{isa.SBfeU32, isa.SBfeI32, isa.SBfeU64, isa.SBfeI64} {
		m.exceptions[op] = integer(binary(func(x *alu, a, b uint64) uint64 { return x.extract(a, b, b>>half%scalarWidths) }))
	}
	inResult := func(x *alu, n uint64) uint8 { return uint8(n) % x.dst.width }
	m.define(integer(binary(func(x *alu, a, b uint64) uint64 { return lowBits(inResult(x, a)) << inResult(x, b) })), isa.FamilyBfm)
	m.define(integer(binary(func(x *alu, a, d uint64) uint64 { return d &^ (1 << inResult(x, a)) })).with(accumulates), isa.FamilyBitset0)
	m.define(integer(binary(func(x *alu, a, d uint64) uint64 { return d | 1<<inResult(x, a) })).with(accumulates), isa.FamilyBitset1)
	m.define(integer(unary(func(x *alu, a uint64) uint64 { return signExtend(a, uint8(x.in.row.Type.Bits())) })), isa.FamilySext)

	for i, family := range [...]isa.Family{isa.FamilyPackLl, isa.FamilyPackHl, isa.FamilyPackLh, isa.FamilyPackHh} {
		first, second := half*(i%2), half*(i/2)
		m.define(integer(binary(func(_ *alu, a, b uint64) uint64 { return a>>first&lowBits(half) | b>>second<<half })), family)
	}
	m.define(integer(ternary(permuteBytes)), isa.FamilyPerm)
	m.define(regroup(4, 4), isa.FamilyWqm)
	m.define(regroup(4, 1), isa.FamilyQuadmask)
	m.define(regroup(1, 2), isa.FamilyBitreplicate)
}

// regroup turns each group of bits into one of another size, which is all ones if any of its bits was.
func regroup(from, to uint8) meaning {
	return integer(unary(func(x *alu, a uint64) (result uint64) {
		for group := range x.bits / from {
			result |= bit(a>>(group*from)&lowBits(from) != 0) * lowBits(to) << (group * to)
		}
		return result
	}))
}

func permuteBytes(_ *alu, a, b, selectors uint64) (result uint64) {
	const firstSign, zero = 8, 12 // the selectors below pick a byte, and those above give all ones
	pool := a<<32 | b
	for i := range dword {
		chosen := uint64(math.MaxUint8)
		switch selector := byteOf(selectors, i); {
		case selector < firstSign:
			chosen = byteOf(pool, int(selector))
		case selector < zero:
			chosen *= pool >> (16*(selector-firstSign) + 15) & 1
		case selector == zero:
			chosen = 0
		}
		result |= chosen << (8 * i)
	}
	return result
}

func byteOf(value uint64, i int) uint64 { return value >> (8 * i) & math.MaxUint8 }

func ones(value uint64) uint64 { return uint64(bits.OnesCount64(value)) }

func lowestBit(value uint64) uint64 {
	if value == 0 {
		return notFound
	}
	return uint64(bits.TrailingZeros64(value))
}

func (x *alu) leadingZeros(value uint64) uint64 {
	if value == 0 {
		return notFound
	}
	return uint64(x.bits) - uint64(bits.Len64(value))
}

func (m *meanings) addCounts() {
	m.define(integer(unary(func(x *alu, a uint64) uint64 { return uint64(x.bits) - ones(a) })), isa.FamilyBcnt0)
	m.define(integer(unary(func(_ *alu, a uint64) uint64 { return ones(a) })), isa.FamilyBcnt1)
	m.define(integer(binary(func(_ *alu, a, b uint64) uint64 { return ones(a) + b })), isa.FamilyBcnt)
	m.define(integer(unary(func(_ *alu, a uint64) uint64 { return lowestBit(a) })), isa.FamilyCtz)
	m.define(integer(unary(func(x *alu, a uint64) uint64 { return lowestBit(^a & lowBits(x.bits)) })), isa.FamilyFf0)
	m.define(integer(unary((*alu).leadingZeros)), isa.FamilyClz)
	m.define(integer(unary(func(x *alu, a uint64) uint64 { return x.leadingZeros(a ^ uint64(int64(a)>>63)) })), isa.FamilyCls)
	m.define(countEarlierLanes(0), isa.FamilyMbcntLo)
	m.define(countEarlierLanes(32), isa.FamilyMbcntHi)
}

// countEarlierLanes takes a mask of the 32 lanes from some lane on.
func countEarlierLanes(from int) meaning {
	return integer(func(x *alu, d, a, b, _ []uint64) {
		for i := range d {
			d[i] = ones(a[i]<<from&lowBits(uint8(x.first+i))) + b[i]
		}
	})
}
