package gcn

// Sources are extended to 64 bits, so the sums and products of narrower types are exact. The
// destination cuts or saturates them.

import (
	"math"
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

func integer(op operation) meaning { return meaning{integer: op} }

func (m *meanings) addIntegers() {
	m.addMoves()
	m.addSums()
	m.addProducts()
	m.addExtremes()
}

func (m *meanings) addMoves() {
	m.define(integer(identity), isa.FamilyMov, isa.FamilyMovk, isa.FamilyAccvgprMov, isa.FamilyAccvgprRead, isa.FamilyAccvgprWrite,
		isa.FamilyMovrels, isa.FamilyMovreld, isa.FamilyMovrelsd, isa.FamilyMovrelsd2)
	m.define(integer(identity).shaped(swapping), isa.FamilySwap, isa.FamilySwaprel)
	m.define(integer(identity).shaped(pairMove), isa.FamilyPkMov)

	choose := integer(chooseLanes)
	m.define(choose, isa.FamilyCndmask)
	m.define(choose.with(reversed), isa.FamilyCselect)
	m.define(choose.with(reversed|accumulates), isa.FamilyCmov, isa.FamilyCmovk)
}

func swapping(in *instruction, m meaning) []step {
	mirror := in.half(in.Inst)
	mirror.Args[isa.Dst], mirror.Args[isa.Src0] = in.Args[isa.Src0], in.Args[isa.Dst]
	return append(plain(in, m), plain(mirror, m)...)
}

// pairMove takes one register from each source, both chosen by op_sel.
func pairMove(in *instruction, m meaning) (steps []step) {
	for slot := range in.operands {
		steps = append(steps, m.step(in, isa.B32, []source{in.halfSource(slot, false)}, in.halfDestination(slot == isa.Src1)))
	}
	return steps
}

func (m *meanings) addSums() {
	add := meaning{integer: addLanes, condition: overflows, traits: saturates}
	subtract := meaning{integer: subtractLanes, condition: overflows, traits: saturates}
	m.define(add, isa.FamilyAdd, isa.FamilyAddNc, isa.FamilyPkAdd)
	m.define(add.with(accumulates), isa.FamilyAddk)
	m.define(subtract, isa.FamilySub, isa.FamilySubNc, isa.FamilyPkSub)
	m.define(subtract.with(reversed), isa.FamilySubrevNc)

	addWithCarry := meaning{integer: carrying(addThreeLanes), condition: overflows}
	subWithCarry := meaning{integer: carrying(ternary(func(_ *alu, a, b, c uint64) uint64 { return a - b - c })), condition: overflows}
	subToCarry := integer(carrying(subtractLanes))
	m.define(integer(carrying(addLanes)), isa.FamilyAddCo)
	m.define(addWithCarry, isa.FamilyAddCoCi, isa.FamilyAddc)
	m.define(subToCarry, isa.FamilySubCo)
	m.define(subToCarry.with(reversed), isa.FamilySubrevCo)
	m.define(subWithCarry, isa.FamilySubCoCi, isa.FamilySubb)
	m.define(subWithCarry.with(reversed), isa.FamilySubrevCoCi)

	m.define(integer(addThreeLanes), isa.FamilyAdd3)
	m.define(integer(ternary(func(_ *alu, a, b, c uint64) uint64 { return (a ^ b) + c })), isa.FamilyXad)
	m.define(integer(ternary(func(_ *alu, a, b, c uint64) uint64 { return (a + b) << (c % 32) })), isa.FamilyAddLshl)
	m.define(integer(shiftAndAddLanes), isa.FamilyLshlAdd)
	m.exceptions[isa.VLshlAddU64] = integer(shiftAndAdd64Lanes)
	for i, family := range [...]isa.Family{isa.FamilyLshl1Add, isa.FamilyLshl2Add, isa.FamilyLshl3Add, isa.FamilyLshl4Add} {
		m.define(meaning{integer: binary(func(_ *alu, a, b uint64) uint64 { return a<<(i+1) + b }), condition: overflows}, family)
	}
	m.define(integer(unary(func(_ *alu, a uint64) uint64 { return absolute(int32(a)) })), isa.FamilyAbs)
	m.define(integer(binary(func(_ *alu, a, b uint64) uint64 { return absolute(int32(a - b)) })), isa.FamilyAbsdiff)
}

func absolute(n int32) uint64 { return uint64(max(int64(n), -int64(n))) }

func shiftAndAdd64(a, b, c uint64) uint64 {
	const longest = 4 // a longer shift is none at all
	if b %= 8; b > longest {
		b = 0
	}
	return a<<b + c
}

func (m *meanings) addProducts() {
	multiply := integer(multiplyLanes)
	multiplyAdd := integer(multiplyAddLanes).with(saturates)
	m.define(multiply, isa.FamilyMulLo, isa.FamilyPkMulLo)
	m.define(multiply.with(saturates), isa.FamilyMul)
	m.define(multiply.with(accumulates), isa.FamilyMulk)
	m.define(integer(binary(func(_ *alu, a, b uint64) uint64 { return a * b >> 32 })), isa.FamilyMulHi)
	m.define(multiplyAdd, isa.FamilyMad, isa.FamilyMadLegacy, isa.FamilyPkMad)
	m.exceptions[isa.VMadU64U32] = integer(multiplyAddUnsigned64)
	m.exceptions[isa.VMadI64I32] = integer(flagged(multiplyAddSigned64))
}

func multiplyAddUnsigned64(x *alu, d, a, b, c []uint64) {
	a, b, c, flags := a[:len(d)], b[:len(d)], c[:len(d)], x.flags()[:len(d)]
	saturation := -bit(x.in.Has(isa.Clamp))
	for i := range d {
		sum, carried := bits.Add64(a[i]*b[i], c[i], 0)
		d[i], flags[i] = sum|saturation&-carried, carried
	}
}

// multiplyAddSigned64 gives bit 64 of the exact sum as the flag.
func multiplyAddSigned64(x *alu, a, b, c uint64) (sum, flag uint64) {
	sum, carried := bits.Add64(a*b, c, 0)
	if flag = (a*b^c)>>63 ^ carried; flag != sum>>63 && x.in.Has(isa.Clamp) {
		sum = math.MaxInt64 + flag
	}
	return sum, flag
}

// No minimum or maximum has more than 32 bits, so all can compare as signed.
func least(a, b uint64) uint64    { return uint64(min(int64(a), int64(b))) }
func greatest(a, b uint64) uint64 { return uint64(max(int64(a), int64(b))) }

func (m *meanings) addExtremes() {
	isLess := func(_ *alu, _, a, b uint64) bool { return int64(a) < int64(b) }
	m.define(meaning{integer: leastLanes, condition: isLess}, isa.FamilyMin, isa.FamilyPkMin)
	m.define(meaning{integer: greatestLanes, condition: isMaximum}, isa.FamilyMax, isa.FamilyPkMax)
	m.define(integer(ternary(func(_ *alu, a, b, c uint64) uint64 { return least(least(a, b), c) })), isa.FamilyMin3)
	m.define(integer(ternary(func(_ *alu, a, b, c uint64) uint64 { return greatest(greatest(a, b), c) })), isa.FamilyMax3)
	m.define(integer(ternary(func(_ *alu, a, b, c uint64) uint64 { return greatest(least(a, b), c) })), isa.FamilyMinmax)
	m.define(integer(ternary(func(_ *alu, a, b, c uint64) uint64 { return least(greatest(a, b), c) })), isa.FamilyMaxmin)
	m.define(integer(ternary(func(_ *alu, a, b, c uint64) uint64 { return greatest(least(a, b), least(greatest(a, b), c)) })), isa.FamilyMed3)
}

// isMaximum follows the manuals, of which those from CDNA 3 and RDNA 3 on count a tie for the first source.
func isMaximum(x *alu, _, a, b uint64) bool {
	set := x.in.target.Set
	return int64(a) > int64(b) || a == b && set >= chip.GFX942 && set != chip.GFX1030
}
