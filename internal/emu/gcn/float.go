package gcn

// An operation may return a float64 that its destination has yet to round. For a sum, product,
// quotient or root of narrower numbers, rounding that again to nearest gives the right result.

import (
	"math"

	"github.com/heddle-gpu/heddle/internal/emu"
	"github.com/heddle-gpu/heddle/internal/emu/softfloat"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

func float(op operation) meaning { return meaning{float: op} }

func (m *meanings) addFloats() {
	m.addFloatArithmetic()
	m.addMultiplyAdds()
	m.addFloatExtremes()
	m.addRoundings()
	m.addTranscendentals()
	m.addCubeMaps()
}

// byRounding uses the host's arithmetic where the mode allows.
func byRounding(nearest, directed operation) operation {
	return func(x *alu, d, a, b, c []uint64) {
		if x.rounding == softfloat.NearestEven {
			nearest(x, d, a, b, c)
		} else {
			directed(x, d, a, b, c)
		}
	}
}

func (x *alu) add(a, b float64) float64      { return x.format.Add(a, b, x.rounding) }
func (x *alu) multiply(a, b float64) float64 { return x.format.Mul(a, b, x.rounding) }

func (m *meanings) addFloatArithmetic() {
	add := float(byRounding(addFloatLanes, floatBinary((*alu).add)))
	multiply := float(byRounding(multiplyFloatLanes, floatBinary((*alu).multiply)))
	subtract := float(byRounding(subtractFloatLanes, floatBinary(func(x *alu, a, b float64) float64 { return x.add(a, -b) })))
	add.single, multiply.single, subtract.single = addSingleLanes, multiplySingleLanes, subtractSingleLanes
	m.define(add, isa.FamilyAdd, isa.FamilyPkAdd)
	m.define(multiply, isa.FamilyMul, isa.FamilyPkMul)
	m.define(subtract, isa.FamilySub)
	m.define(subtract.with(reversed), isa.FamilySubrev)
	m.define(float(floatBinary((*alu).multiplyZeroWins)), isa.FamilyMulDx9Zero)
	m.define(float(floatTernary(multiplyForLighting)), isa.FamilyMullit)
	m.define(float(binary(scaleByPowerOfTwo)), isa.FamilyLdexp)
}

// multiplyZeroWins follows Direct3D 9, where zero times anything is zero.
func (x *alu) multiplyZeroWins(a, b float64) float64 {
	if a == 0 || b == 0 {
		return 0
	}
	return x.multiply(a, b)
}

func multiplyForLighting(x *alu, a, b, c float64) float64 {
	if b > -math.MaxFloat32 && c > 0 {
		return x.multiplyZeroWins(a, b)
	}
	return -math.MaxFloat32
}

func scaleByPowerOfTwo(x *alu, a, exponent uint64) uint64 {
	const beyondAnyRange = 4096
	scale := max(-beyondAnyRange, min(int(int64(exponent)), beyondAnyRange))
	if x.typ != isa.F64 && x.rounding == softfloat.NearestEven && isFinite(toFloat(a)) {
		return toBits(toFloat(a) * powerOfTwo(scale)) // which is exact
	}
	if value := toFloat(a); value != 0 {
		return toBits(x.format.ScaledFMA(value, 1, 0, scale, x.rounding))
	}
	return a
}

// powerOfTwo limits the exponent to what takes any narrow number out of its range, but not out of a double's.
func powerOfTwo(exponent int) float64 {
	const limit = 512
	return toFloat(uint64(biasOf(softfloat.Double)+max(-limit, min(exponent, limit))) << doubleFraction)
}

func fuseNarrow(x *alu, d, a, b, c []uint64) {
	a, b, c = a[:len(d)], b[:len(d)], c[:len(d)]
	for i := range d {
		product, addend := float64(toFloat(a[i])*toFloat(b[i])), toFloat(c[i])
		sum := product + addend
		if !softfloat.RoundsOnce(sum, product, addend) {
			sum = x.fuse(toFloat(a[i]), toFloat(b[i]), addend)
		}
		d[i] = toBits(sum)
	}
}

func fuseSingleLanes(x *alu, d, a, b, c []uint64) {
	a, b, c = a[:len(d)], b[:len(d)], c[:len(d)]
	for i := range d {
		product, addend := float64(float64(toSingle(a[i]))*float64(toSingle(b[i]))), float64(toSingle(c[i]))
		sum := product + addend
		if !softfloat.RoundsOnce(sum, product, addend) {
			sum = x.fuse(float64(toSingle(a[i])), float64(toSingle(b[i])), addend)
		}
		d[i] = singleBits(float32(sum))
	}
}

func (x *alu) fuse(a, b, c float64) float64 { return x.format.FMA(a, b, c, x.rounding) }

// addProduct adds to a product that has been rounded, and flushes that first.
func (x *alu) addProduct(product, c float64) float64 {
	if math.Abs(product) < smallestNormal(x.format) {
		product = math.Copysign(0, product)
	}
	return x.add(product, c)
}

func (m *meanings) addMultiplyAdds() {
	fuseDouble := floatTernary(func(_ *alu, a, b, c float64) float64 { return math.FMA(a, b, c) })
	fused := float(byRounding(func(x *alu, d, a, b, c []uint64) {
		if x.typ == isa.F64 {
			fuseDouble(x, d, a, b, c)
		} else {
			fuseNarrow(x, d, a, b, c)
		}
	}, floatTernary((*alu).fuse)))
	fused.single = fuseSingleLanes
	m.define(fused, isa.FamilyFma, isa.FamilyFmaak, isa.FamilyFmamk, isa.FamilyFmaLegacy, isa.FamilyPkFma)
	m.define(fused.with(accumulates), isa.FamilyFmac)
	m.define(fused.with(accumulates).shaped(packed), isa.FamilyPkFmac)
	m.define(float(floatTernary((*alu).fuse)).shaped(mixed), isa.FamilyFmaMix, isa.FamilyFmaMixlo, isa.FamilyFmaMixhi)

	unfused := float(floatTernary(func(x *alu, a, b, c float64) float64 { return x.addProduct(x.multiply(a, b), c) }))
	m.define(unfused.with(flushes), isa.FamilyMad, isa.FamilyMadak, isa.FamilyMadmk, isa.FamilyMadLegacy)
	m.define(unfused.with(flushes|accumulates), isa.FamilyMac)
	m.define(unfused.with(flushesSingle).shaped(mixed), isa.FamilyMadMix, isa.FamilyMadMixlo, isa.FamilyMadMixhi)

	unfusedZeroWins := float(floatTernary(func(x *alu, a, b, c float64) float64 { return x.addProduct(x.multiplyZeroWins(a, b), c) }))
	m.exceptions[isa.VMadLegacyF32] = unfusedZeroWins.with(flushes)
	m.define(unfusedZeroWins.with(flushes|accumulates), isa.FamilyMacLegacy)
	m.define(float(floatTernary(fuseZeroWins)), isa.FamilyFmaDx9Zero)
	m.define(float(floatTernary(fuseZeroWins)).with(accumulates), isa.FamilyFmacDx9Zero)
}

func fuseZeroWins(x *alu, a, b, c float64) float64 {
	if a == 0 || b == 0 {
		return x.add(0, c)
	}
	return x.fuse(a, b, c)
}

// mixed computes in single precision, on sources and a result that may each be a half.
func mixed(in *instruction, m meaning) []step {
	const half = 16
	var inputs []source
	for slot := range in.operands {
		operand := in.half(in.Inst)
		typ := isa.F16
		if in.Args[slot].Mods&isa.HighHi == 0 {
			typ = isa.F32
			operand.Args[slot].Mods &^= isa.High
		}
		input := operand.source(slot, typ)
		if input.isConstant && input.arg.Reg.IsInline() {
			input.constant = input.arg.Reg.Value(typ, 0)
		}
		inputs = append(inputs, input)
	}
	dst := in.destination(isa.F32)
	if family := in.row.Family; family != isa.FamilyFmaMix && family != isa.FamilyMadMix {
		dst.typ = isa.F16
		dst.part(half*uint8(bit(family == isa.FamilyFmaMixhi || family == isa.FamilyMadMixhi)), half)
	}
	return []step{m.step(in, isa.F32, inputs, dst)}
}

// preferNumber returns the extreme of two numbers, or the number if the other is NaN. In IEEE mode,
// which RDNA 4 lacks, a signaling NaN wins.
func (x *alu) preferNumber(a, b, extreme float64) float64 {
	switch {
	case !isNaN(extreme):
		return extreme
	case x.mode&modeIEEE != 0 && isSignaling(a):
		return quiet(a)
	case x.mode&modeIEEE != 0 && isSignaling(b):
		return quiet(b)
	case !isNaN(b):
		return b
	case isNaN(a):
		return quiet(a)
	}
	return a
}

func (x *alu) min(a, b float64) float64 { return x.preferNumber(a, b, min(a, b)) }
func (x *alu) max(a, b float64) float64 { return x.preferNumber(a, b, max(a, b)) }

// preferNaN is for the minimum and maximum of IEEE 754-2019.
func preferNaN(a, b, extreme float64) float64 {
	switch {
	case isNaN(a):
		return quiet(a)
	case isNaN(b):
		return quiet(b)
	}
	return extreme
}

func minimum(_ *alu, a, b float64) float64 { return preferNaN(a, b, min(a, b)) }
func maximum(_ *alu, a, b float64) float64 { return preferNaN(a, b, max(a, b)) }

func (m *meanings) addFloatExtremes() {
	type extreme = func(x *alu, a, b float64) float64
	once := func(f extreme) meaning { return float(floatBinary(f)).with(selects) }
	twice := func(first, second extreme) meaning {
		return float(floatTernary(func(x *alu, a, b, c float64) float64 { return second(x, first(x, a, b), c) })).with(selects)
	}
	m.define(once((*alu).min), isa.FamilyMin, isa.FamilyPkMin)
	m.define(once((*alu).max), isa.FamilyMax, isa.FamilyPkMax)
	m.define(twice((*alu).min, (*alu).min), isa.FamilyMin3)
	m.define(twice((*alu).max, (*alu).max), isa.FamilyMax3)
	m.define(twice((*alu).min, (*alu).max), isa.FamilyMinmax)
	m.define(twice((*alu).max, (*alu).min), isa.FamilyMaxmin)
	m.define(float(floatTernary(median)).with(selects), isa.FamilyMed3)

	m.define(once(minimum), isa.FamilyMinimum, isa.FamilyPkMinimum)
	m.define(once(maximum), isa.FamilyMaximum, isa.FamilyPkMaximum)
	m.define(twice(minimum, minimum), isa.FamilyMinimum3, isa.FamilyPkMinimum3)
	m.define(twice(maximum, maximum), isa.FamilyMaximum3, isa.FamilyPkMaximum3)
	m.define(twice(minimum, maximum), isa.FamilyMinimummaximum)
	m.define(twice(maximum, minimum), isa.FamilyMaximumminimum)

	m.define(once(func(_ *alu, a, b float64) float64 { return pick(a < b, a, b) }), isa.FamilyMinLegacy)
	m.define(once(func(_ *alu, a, b float64) float64 { return pick(a >= b, a, b) }), isa.FamilyMaxLegacy)
}

func pick[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

func median(x *alu, a, b, c float64) float64 {
	if isNaN(a) || isNaN(b) || isNaN(c) {
		return x.min(x.min(a, b), c)
	}
	return max(min(a, b), min(max(a, b), c))
}

// function returns the meaning of a function of one number. A NaN goes through it.
func function(f func(x *alu, a float64) float64) meaning {
	return float(floatUnary(func(x *alu, a float64) float64 {
		if isNaN(a) {
			return quiet(a)
		}
		result := f(x, a)
		return pick(isNaN(result), invalid(), result)
	}))
}

func exactly(f func(float64) float64) meaning {
	return function(func(_ *alu, a float64) float64 { return f(a) })
}

func (m *meanings) addRoundings() {
	m.define(exactly(math.Trunc), isa.FamilyTrunc)
	m.define(exactly(math.Ceil), isa.FamilyCeil)
	m.define(exactly(math.Floor), isa.FamilyFloor)
	m.define(exactly(math.RoundToEven), isa.FamilyRndne)
	m.define(function(fractionalPart), isa.FamilyFract)
	m.define(function(significand), isa.FamilyFrexpMant)
	m.define(float(unary(exponent)), isa.FamilyFrexpExp)
}

func fractionalPart(x *alu, a float64) float64 {
	belowOne := 1 - math.Ldexp(1, -x.format.FractionBits-1)
	return min(x.add(a, -math.Floor(a)), belowOne)
}

// significand and exponent have Southern Islands' mistakes with what is not finite.
func significand(x *alu, a float64) float64 {
	fraction, _ := math.Frexp(a)
	return pick(!isFinite(a) && x.in.target.Generation == chip.GFX6, invalid(), fraction)
}

func exponent(x *alu, a uint64) uint64 {
	_, power := math.Frexp(toFloat(a))
	return uint64(pick(!isFinite(toFloat(a)) && x.in.target.Generation == chip.GFX6, -1, power))
}

// approximately is the true value rounded to nearest. For doubles, hardware has only about half
// the bits, and so does this: code that does not refine the result must go wrong.
// The number just above a power of two is kept. It is the reciprocal of a significand of all ones, which
// no Newton step can reach, so the usual sequence for division is exact only if it starts there.
func approximately(f func(x *alu, a float64) float64) meaning {
	const lost = 1 << 28
	return function(func(x *alu, a float64) float64 {
		result := f(x, a)
		isKept := toBits(result)&(1<<x.format.FractionBits-1) == 1
		if x.typ == isa.F64 && !isKept && isFinite(result) && math.Abs(result) >= smallestNormal(x.format) {
			return toFloat((toBits(result) + lost/2) &^ (lost - 1))
		}
		return result
	}).with(flushesSingle | roundsToEven)
}

func (m *meanings) addTranscendentals() {
	reciprocal := func(_ *alu, a float64) float64 { return 1 / a }
	reciprocalRoot := func(_ *alu, a float64) float64 { return 1 / math.Sqrt(a) }
	logarithm := func(_ *alu, a float64) float64 { return math.Log(a) * math.Log2E }
	infinityTo := func(largest bool, f func(*alu, float64) float64) meaning {
		return function(func(x *alu, a float64) float64 {
			result := f(x, a)
			return pick(math.IsInf(result, 0), math.Copysign(pick(largest, x.format.Max(), 0), result), result)
		}).with(flushesSingle | roundsToEven)
	}
	m.define(approximately(reciprocal), isa.FamilyRcp, isa.FamilyRcpIflag)
	m.define(approximately(reciprocalRoot), isa.FamilyRsq)
	m.define(approximately(func(_ *alu, a float64) float64 { return math.Sqrt(a) }), isa.FamilySqrt)
	m.define(approximately(func(_ *alu, a float64) float64 { return math.Exp2(a) }), isa.FamilyExp, isa.FamilyExpLegacy)
	m.define(approximately(logarithm), isa.FamilyLog, isa.FamilyLogLegacy)
	m.define(infinityTo(true, reciprocal), isa.FamilyRcpClamp)
	m.define(infinityTo(true, reciprocalRoot), isa.FamilyRsqClamp)
	m.define(infinityTo(true, logarithm), isa.FamilyLogClamp)
	m.define(infinityTo(false, reciprocal), isa.FamilyRcpLegacy)
	m.define(infinityTo(false, reciprocalRoot), isa.FamilyRsqLegacy)
	m.define(function(sine).with(roundsToEven), isa.FamilySin)
	m.define(function(cosine).with(roundsToEven), isa.FamilyCos)
}

// reduceTurns returns an angle between -1/2 and 1/2 of a turn. Before RDNA, large ones count as zero.
func (x *alu) reduceTurns(a float64) float64 {
	const mostTurns = 256
	if x.in.target.Generation < chip.GFX10 && math.Abs(a) > mostTurns && isFinite(a) {
		return 0
	}
	return pick(a == 0, a, a-math.Round(a))
}

func sine(x *alu, turns float64) float64 {
	turns = x.reduceTurns(turns)
	if math.Abs(turns) > 0.25 {
		turns = math.Copysign(0.5, turns) - turns
	}
	return math.Sin(2 * math.Pi * turns)
}

func cosine(x *alu, turns float64) float64 {
	return math.Sin(2 * math.Pi * (0.25 - math.Abs(x.reduceTurns(turns))))
}

func (m *meanings) addCubeMaps() {
	m.define(float(floatTernary(func(_ *alu, x, y, z float64) float64 { return float64(emu.FaceOf(x, y, z).Number) })), isa.FamilyCubeid)
	m.define(float(floatTernary(func(_ *alu, x, y, z float64) float64 { return emu.FaceOf(x, y, z).S })), isa.FamilyCubesc)
	m.define(float(floatTernary(func(_ *alu, x, y, z float64) float64 { return emu.FaceOf(x, y, z).T })), isa.FamilyCubetc)
	m.define(float(floatTernary(func(_ *alu, x, y, z float64) float64 { return 2 * emu.FaceOf(x, y, z).Major })), isa.FamilyCubema)
}
