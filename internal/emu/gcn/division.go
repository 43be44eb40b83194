package gcn

// This file has the helpers for division and for the reduction of angles.
//
// The manuals' pseudocode for v_div_scale and v_div_fmas cannot give a right quotient as printed: it
// scales up where the denominator is huge, and undoes a scaling by 2^64 with one by 2^32. The
// scales here are the ones that cancel, and agree with CLRX's measurements of v_div_fmas.

import (
	"math"
	"slices"

	"github.com/heddle-gpu/heddle/internal/emu/softfloat"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

func (m *meanings) addDivision() {
	m.define(float(flagged(scaleForDivision)).with(keepsSources), isa.FamilyDivScale)
	m.define(float(fuseAndUnscale).with(keepsSources), isa.FamilyDivFmas)
	m.define(float(floatTernary(fixQuotient)), isa.FamilyDivFixup, isa.FamilyDivFixupLegacy)
	m.define(float(binary(twoOverPiSegment)), isa.FamilyTrigPreop)
}

// divisionScale returns the power of two by which the operands of a division are scaled.
func (x *alu) divisionScale() int { return 2 * int(x.bits) }

// biasedExponent returns the exponent field of a number.
func (x *alu) biasedExponent(a float64) int {
	if magnitude := math.Abs(a); smallestNormal(x.format) <= magnitude && magnitude <= math.MaxFloat32 {
		return int(toBits(magnitude)>>doubleFraction) - biasOf(softfloat.Double) + biasOf(x.format)
	}
	return int(narrow(x.format, a, softfloat.NearestEven) & x.format.NaN() >> x.format.FractionBits)
}

// scaleForDivision scales the numerator or the denominator, whichever is its first source, so that
// no step of the iteration is denormal. The flag says that the quotient has been scaled too.
func scaleForDivision(x *alu, chosen, denominatorBits, numeratorBits uint64) (result, flag uint64) {
	denominator, numerator := toFloat(denominatorBits), toFloat(numeratorBits)
	if denominator == 0 || numerator == 0 {
		return toBits(invalid()), 0
	}
	tiny, gap := smallestNormal(x.format), x.biasedExponent(numerator)-x.biasedExponent(denominator)
	hugeDenominator := math.Abs(denominator) > 1/tiny && isFinite(denominator)
	tinyQuotient := math.Abs(numerator)/tiny < math.Abs(denominator) && isFinite(denominator)
	var direction int
	switch {
	case gap >= (biasOf(x.format)+1)*3/4:
		direction, flag = int(bit(chosen == denominatorBits)), 1
	case math.Abs(denominator) < tiny:
		direction = 1
	case hugeDenominator && tinyQuotient:
		direction, flag = -int(bit(chosen == denominatorBits)), 1
	case hugeDenominator:
		direction = -1
	case tinyQuotient:
		direction, flag = int(bit(chosen == numeratorBits)), 1
	case x.biasedExponent(numerator) <= x.format.FractionBits+1:
		direction = 1
	}
	if direction == 0 {
		return chosen, flag
	}
	return toBits(math.Ldexp(toFloat(chosen), direction*x.divisionScale())), flag
}

// fuseAndUnscale undoes the scaling of a flagged quotient, whose size tells the direction.
func fuseAndUnscale(x *alu, d, a, b, c []uint64) {
	if x.typ == isa.F32 && x.rounding == softfloat.NearestEven && !slices.Contains(x.flags(), 1) {
		fuseNarrow(x, d, a, b, c)
		return
	}
	for i := range d {
		quotient, scale := toFloat(c[i]), int(x.flags()[i])*x.divisionScale()
		d[i] = toBits(x.format.ScaledFMA(toFloat(a[i]), toFloat(b[i]), quotient, pick(math.Abs(quotient) >= 2, scale, -scale), x.rounding))
	}
}

func fixQuotient(x *alu, quotient, denominator, numerator float64) float64 {
	sign := pick(math.Signbit(denominator) == math.Signbit(numerator), 1.0, -1.0)
	switch {
	case isNaN(numerator):
		return quiet(numerator)
	case isNaN(denominator):
		return quiet(denominator)
	case denominator == 0 && numerator == 0, !isFinite(denominator) && !isFinite(numerator):
		return invalid()
	case denominator == 0, !isFinite(numerator):
		return math.Inf(int(sign))
	case numerator == 0, !isFinite(denominator):
		return math.Copysign(0, sign)
	case x.biasedExponent(numerator)-x.biasedExponent(denominator) < -biasOf(x.format)-x.format.FractionBits:
		return x.multiply(sign*smallestNormal(x.format), smallestNormal(x.format))
	case !isFinite(quotient): // the iteration overflowed
		return x.multiply(sign*x.format.Max(), x.format.Max())
	}
	return math.Copysign(quotient, sign)
}

// twoOverPi holds the first 1,201 bits of the fraction of 2/π.
var twoOverPi = [...]uint64{
	0xA2F9836E4E441529, 0xFC2757D1F534DDC0, 0xDB6295993C439041, 0xFE5163ABDEBBC561,
	0xB7246E3A424DD2E0, 0x06492EEA09D1921C, 0xFE1DEB1CB129A73E, 0xE88235F52EBB4484,
	0xE99C7026B45F7E41, 0x3991D639835339F4, 0x9C845F8BBDF9283B, 0x1FF897FFDE05980F,
	0xEF2F118B5A0A6D1F, 0x6D367ECF27CB09B7, 0x4F463F669E5FEA2D, 0x7527BAC7EBE5F17B,
	0x3D0739F78A5292EA, 0x6BFB5FB11F8D5D08, 0x56033046FC7B0000,
}

// twoOverPiSegment returns 53 bits of 2/π, counting segments from the first bit that matters to an angle.
func twoOverPiSegment(x *alu, angle, segment uint64) uint64 {
	const (
		segmentBits, segments = 53, 32
		firstLarge            = 1077 // the exponent from which leading bits give only whole turns
		firstHuge, hugeScale  = 1968, 128
	)
	power := x.biasedExponent(toFloat(angle))
	start := int(segment%segments)*segmentBits + max(power-firstLarge, 0)
	word := func(i int) uint64 {
		if i < len(twoOverPi) {
			return twoOverPi[i]
		}
		return 0
	}
	digits := (word(start/64)<<(start%64) | word(start/64+1)>>(64-start%64)) >> (64 - segmentBits)
	scale := pick(power >= firstHuge, hugeScale, 0) - segmentBits - start
	return toBits(softfloat.Double.ScaledFMA(float64(digits), 1, 0, scale, softfloat.TowardZero))
}
