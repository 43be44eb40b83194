package gcn

import (
	"math"

	"github.com/heddle-gpu/heddle/internal/emu/softfloat"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

func (m *meanings) addConversions() {
	convert := meaning{integer: fromInteger, float: fromFloat(math.Trunc)}
	m.define(convert, isa.FamilyCvt)
	m.define(convert.shaped(packing), isa.FamilyCvtPk, isa.FamilyPack)
	m.define(convert.shaped(packing).with(truncates), isa.FamilyCvtPkRtz)
	m.define(convert.shaped(upperHalf), isa.FamilyCvtHi)
	m.exceptions[isa.VCvtPkBf16F32] = convert.shaped(packing).with(roundsToEven)
	m.exceptions[isa.SCvtPkRtzF16F32] = float(binary(packTruncated)).shaped(intoBits)

	m.define(float(fromFloat(math.Floor)), isa.FamilyCvtFloor)
	m.define(float(fromFloat(func(a float64) float64 { return math.Floor(a + 0.5) })), isa.FamilyCvtNearest)
	m.define(float(unary(normalize)), isa.FamilyCvtNorm)
	m.define(float(unary(normalize)).shaped(packing), isa.FamilyCvtPkNorm)
	m.define(integer(unary(func(_ *alu, a uint64) uint64 { return toBits(float64(int64(signExtend(a, 4))) / 16) })), isa.FamilyCvtOff)
	for i, family := range [...]isa.Family{isa.FamilyCvtUbyte0, isa.FamilyCvtUbyte1, isa.FamilyCvtUbyte2, isa.FamilyCvtUbyte3} {
		m.define(integer(unary(func(_ *alu, a uint64) uint64 { return toBits(float64(byteOf(a, i))) })), family)
	}
	m.exceptions[isa.VCvtPkU8F32] = float(ternary(insertAsByte))
	m.define(float(ternary(insertAsByte)).with(accumulates), isa.FamilyCvtPkaccum)
	m.define(integer(unary(saturateHalvesToBytes)), isa.FamilySatPk)
	m.exceptions[isa.VAshrPkI8I32] = shiftToBytes(isa.I8)
	m.exceptions[isa.VAshrPkU8I32] = shiftToBytes(isa.U8)

	m.addByteFloats(isa.FP8, isa.VCvtF32Fp8, isa.VCvtPkF32Fp8, isa.VCvtPkFp8F32, isa.VCvtSrFp8F32)
	m.addByteFloats(isa.BF8, isa.VCvtF32Bf8, isa.VCvtPkF32Bf8, isa.VCvtPkBf8F32, isa.VCvtSrBf8F32)
}

// fromInteger is exact, and leaves the rounding to the destination.
func fromInteger(x *alu, d, a, _, _ []uint64) {
	isFloat := x.dst.typ.Float()
	for i := range d {
		if isFloat {
			d[i] = toBits(float64(int64(a[i])))
		} else {
			d[i] = saturate(int64(a[i]), x.dst.typ)
		}
	}
}

func fromFloat(round func(float64) float64) operation {
	return unary(func(x *alu, a uint64) uint64 {
		if x.dst.typ.Float() {
			return a
		}
		return toInteger(round(toFloat(a)), x.dst.typ)
	})
}

// toInteger saturates a whole number, and gives zero for NaN.
func toInteger(a float64, typ isa.Type) uint64 {
	if isNaN(a) {
		return 0
	}
	least, greatest := integerRange(typ)
	return uint64(int64(max(float64(least), min(a, float64(greatest)))))
}

// toNormalized maps the numbers from -1 or 0 to 1 onto the integers of some width.
func toNormalized(a float64, width uint8, signed bool) uint64 {
	if isNaN(a) {
		return 0
	}
	a = max(pick(signed, -1.0, 0), min(a, 1))
	return uint64(int64(math.RoundToEven(a * float64(lowBits(width-uint8(bit(signed)))))))
}

func normalize(x *alu, a uint64) uint64 {
	return toNormalized(toFloat(a), uint8(x.dst.typ.Bits()), x.dst.typ.Signed())
}

func upperHalf(in *instruction, m meaning) []step {
	return []step{m.step(in, isa.F16, []source{in.halfSource(isa.Src0, true)}, in.destination(in.typeOf(isa.Dst)))}
}

// intoBits is for an operation that encodes its result itself.
func intoBits(in *instruction, m meaning) []step {
	steps := plain(in, m)
	steps[0].dst.typ = isa.B32
	return steps
}

func packTruncated(x *alu, a, b uint64) uint64 {
	halves := []uint64{a, b}
	narrowLanes(isa.F16, x.mode.flushesResults(isa.F16), softfloat.TowardZero, halves)
	return halves[0] | halves[1]<<16
}

func insertAsByte(x *alu, a, index, into uint64) uint64 {
	return insertBits(into, toInteger(softfloat.RoundToInteger(toFloat(a), x.rounding), isa.U8), 8*uint8(index%dword), 8)
}

func packBytes(low, high int64, typ isa.Type) uint64 {
	return byteOf(saturate(low, typ), 0) | byteOf(saturate(high, typ), 0)<<8
}

func saturateHalvesToBytes(_ *alu, a uint64) uint64 {
	return packBytes(int64(int16(a)), int64(int16(a>>16)), isa.U8)
}

func shiftToBytes(typ isa.Type) meaning {
	return integer(ternary(func(_ *alu, a, b, c uint64) uint64 { return packBytes(int64(a)>>(c%32), int64(b)>>(c%32), typ) }))
}

func (m *meanings) addByteFloats(typ isa.Type, widen, widenPair, narrowPair, narrowStochastic isa.Op) {
	decode := integer(unary(func(x *alu, a uint64) uint64 { return toBits(byteFormatOf(x.in, typ).decode(a)) }))
	encode := func(x *alu, a uint64, round func(float64) float64) uint64 {
		return byteFormatOf(x.in, typ).encode(toFloat(a), x.mode&modeFP16Overflow != 0, round)
	}
	m.exceptions[widen] = decode.shaped(fromBytes)
	m.exceptions[widenPair] = decode.shaped(fromBytes)
	m.exceptions[narrowPair] = float(binary(func(x *alu, a, b uint64) uint64 {
		return encode(x, a, math.RoundToEven) | encode(x, b, math.RoundToEven)<<8
	})).shaped(intoBytes)
	m.exceptions[narrowStochastic] = float(binary(func(x *alu, a, random uint64) uint64 {
		return encode(x, a, func(units float64) float64 { return math.Floor(units + float64(random)/(1<<32)) })
	})).shaped(intoBytes)
}

// fromBytes converts the byte, or the two, that SDWA, op_sel or byte_sel chooses.
func fromBytes(in *instruction, m meaning) (steps []step) {
	dst := in.typeOf(isa.Dst)
	for i := range uint8(dst.Bits() / 32) {
		input := in.source(isa.Src0, isa.B8)
		input.shift += 8 * (i + in.Get(isa.Select))
		result := in.destination(dst)
		if dst != isa.F32 {
			result = in.halfDestination(i == 1)
		}
		result.shift, result.width = 0, 32
		steps = append(steps, m.step(in, isa.B8, []source{input}, result))
	}
	return steps
}

// intoBytes writes the half that op_sel chooses, or for one source a byte.
func intoBytes(in *instruction, m meaning) []step {
	steps := plain(in, m)
	upper := uint8(bit(in.Args[isa.Dst].Mods&isa.High != 0))
	switch {
	case in.row.Family != isa.FamilyCvtSr:
		steps[0].dst.part(16*upper, 16)
	case in.target.Generation >= chip.GFX12:
		steps[0].dst.part(8*in.Get(isa.Select), 8)
	default:
		steps[0].dst.part(16*upper+8*uint8(bit(in.Args[isa.Src2].Mods&isa.High != 0)), 8)
	}
	return steps
}
