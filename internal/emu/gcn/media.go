package gcn

// This file has the instructions that treat a register as a short vector and sum over it.

import (
	"math"

	"github.com/heddle-gpu/heddle/internal/emu/softfloat"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

func (m *meanings) addMedia() {
	const half = 16
	m.define(integer(ternary(func(x *alu, a, b, c uint64) uint64 { return differences(a, b, x.elementBits(), false) + c })), isa.FamilySad)
	m.define(integer(ternary(func(_ *alu, a, b, c uint64) uint64 { return differences(a, b, 8, false)<<half + c })), isa.FamilySadHi)
	m.define(integer(ternary(func(_ *alu, a, b, c uint64) uint64 { return differences(a, b, 8, true) + c })), isa.FamilyMsad)
	m.define(slidingDifferences(false), isa.FamilyQsadPk)
	m.define(slidingDifferences(true), isa.FamilyMqsadPk)
	m.define(integer(ternary(wideDifferences)).shaped(quadruple), isa.FamilyMqsad)
	m.define(integer(ternary(averageBytes)), isa.FamilyLerp)

	dot := meaning{integer: ternary(integerDot), float: floatDot, traits: saturates, shape: dotProduct}
	m.define(dot, isa.FamilyDot2, isa.FamilyDot4, isa.FamilyDot8, isa.FamilyDot4Iu8, isa.FamilyDot8Iu4)
	m.define(dot.with(accumulates), isa.FamilyDot2acc, isa.FamilyDot2c, isa.FamilyDot4c, isa.FamilyDot8c)
	for op, types := range map[isa.Op][2]isa.Type{
		isa.VDot4F32Fp8Fp8: {isa.FP8, isa.FP8}, isa.VDot4F32Fp8Bf8: {isa.FP8, isa.BF8},
		isa.VDot4F32Bf8Fp8: {isa.BF8, isa.FP8}, isa.VDot4F32Bf8Bf8: {isa.BF8, isa.BF8},
	} {
		m.exceptions[op] = meaning{float: byteDot(types), shape: dotProduct}
	}
}

// elementBits returns the width of the last type in the instruction's name.
func (x *alu) elementBits() uint8 { return uint8(x.in.row.Type.Bits()) }

// differences sums the distances between elements. If masked, it skips those where b is zero.
func differences(a, b uint64, width uint8, masked bool) (sum uint64) {
	for shift := uint8(0); shift < 32; shift += width {
		if p, q := a>>shift&lowBits(width), b>>shift&lowBits(width); q != 0 || !masked {
			sum += max(p, q) - min(p, q)
		}
	}
	return sum
}

// slidingDifferences compares b with a at each of four byte offsets, into four sums of 16 bits.
func slidingDifferences(masked bool) meaning {
	return integer(ternary(func(x *alu, a, b, c uint64) (sums uint64) {
		for i := range 4 {
			sum := differences(a>>(8*i), b, 8, masked) + c>>(16*i)&math.MaxUint16
			if x.in.Has(isa.Clamp) {
				sum = min(sum, math.MaxUint16)
			}
			sums |= sum & math.MaxUint16 << (16 * i)
		}
		return sums
	}))
}

// wideDifferences gives two of the four 32-bit sums of v_mqsad_u32_u8.
func wideDifferences(x *alu, a, b, c uint64) (sums uint64) {
	for i := range 2 {
		sum := differences(a>>(8*i), b, 8, true) + c>>(32*i)&math.MaxUint32
		if x.in.Has(isa.Clamp) {
			sum = min(sum, math.MaxUint32)
		}
		sums |= sum & math.MaxUint32 << (32 * i)
	}
	return sums
}

// quadruple splits the four registers of v_mqsad_u32_u8 into pairs.
func quadruple(in *instruction, m meaning) (steps []step) {
	for pair := range uint8(2) {
		pairOf := func(slot isa.Slot) isa.Operand { return isa.Operand{Reg: in.Args[slot].Reg + 2*isa.Reg(pair), Size: 2} }
		window := in.uniform(isa.Src0)
		window.interpret(isa.B64, 16*pair, 64-16*pair, 0)
		inputs := []source{window, in.uniform(isa.Src1), registerSource(pairOf(isa.Src2))}
		steps = append(steps, m.step(in, isa.B64, inputs, registerDestination(pairOf(isa.Dst), isa.B64)))
	}
	return steps
}

func averageBytes(_ *alu, a, b, roundUp uint64) (result uint64) {
	for i := range dword {
		result |= (byteOf(a, i) + byteOf(b, i) + byteOf(roundUp, i)&1) / 2 << (8 * i)
	}
	return result
}

// dotProduct passes the factors as they are, since their modifiers depend on the elements.
func dotProduct(in *instruction, m meaning) []step {
	a, b, sum := in.uniform(isa.Src0), in.uniform(isa.Src1), isa.Src2
	if in.Form.IsPermuted() {
		a.permuted = newPermutation(in)
	}
	if m.has(accumulates) {
		sum = isa.Dst
	}
	typ := in.typeOf(isa.Dst)
	if typ != isa.F16 {
		m.traits |= flushes
	}
	return []step{m.with(roundsToEven).step(in, typ, []source{a, b, in.source(sum, typ)}, in.destination(typ))}
}

// factor returns an element of a source of a dot product. Pairs can be selected and negated.
func (x *alu) factor(slot isa.Slot, value uint64, index, width uint8) uint64 {
	mods := x.in.Args[slot].Mods
	if width != 16 {
		return value >> (index * width) & lowBits(width)
	}
	high, negated := index == 1, mods&isa.Neg != 0
	if x.in.row.Has(isa.Packed) && high {
		high, negated = mods&isa.HighHi != 0, mods&isa.NegHi != 0
	} else if x.in.row.Has(isa.Packed) {
		high = mods&isa.High != 0
	}
	const sign = 1 << 15
	return value>>(16*bit(high))&math.MaxUint16&^(sign*bit(mods&isa.Abs != 0)) ^ sign*bit(negated)
}

func integerDot(x *alu, a, b, sum uint64) uint64 {
	width, signed := x.elementBits(), [2]bool{x.in.row.Type.Signed(), x.in.row.Type.Signed()}
	if family := x.in.row.Family; family == isa.FamilyDot4Iu8 || family == isa.FamilyDot8Iu4 { // neg says which are signed
		width = 4 << bit(family == isa.FamilyDot4Iu8)
		signed = [2]bool{x.in.Args[isa.Src0].Mods&isa.Neg != 0, x.in.Args[isa.Src1].Mods&isa.Neg != 0}
	}
	for index := range 32 / width {
		factors := [2]uint64{x.factor(isa.Src0, a, index, width), x.factor(isa.Src1, b, index, width)}
		for i := range factors {
			if signed[i] {
				factors[i] = signExtend(factors[i], width)
			}
		}
		sum += factors[0] * factors[1]
	}
	return sum
}

// floatDot rounds once. The manuals leave the precision of the partial sums open.
func floatDot(x *alu, d, a, b, c []uint64) {
	f := formatOf(x.in.row.Type)
	element := func(slot isa.Slot, value uint64, index uint8) float64 {
		encoding := x.factor(slot, value, index, 16)
		if f == softfloat.Brain {
			encoding = f.Flush(encoding)
		}
		return widen(f, encoding)
	}
	for i := range d {
		sum := toFloat(c[i])
		for index := range uint8(2) {
			sum += element(isa.Src0, a[i], index) * element(isa.Src1, b[i], index)
		}
		d[i] = toBits(sum)
	}
}

func byteDot(types [2]isa.Type) operation {
	return ternary(func(x *alu, a, b, c uint64) uint64 {
		sum := toFloat(c)
		for i := range dword {
			sum += byteFormatOf(x.in, types[0]).decode(byteOf(a, i)) * byteFormatOf(x.in, types[1]).decode(byteOf(b, i))
		}
		return toBits(sum)
	})
}
