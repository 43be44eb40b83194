package math32

import "math/bits"

// Sin returns the sine of x radians, and NaN for an infinity.
func Sin(x float32) float32 {
	sin, _ := Sincos(x)
	return sin
}

// Cos returns the cosine of x radians, and NaN for an infinity.
func Cos(x float32) float32 {
	_, cos := Sincos(x)
	return cos
}

// Sincos returns Sin(x) and Cos(x), for little more than the cost of one.
func Sincos(x float32) (sin, cos float32) {
	quadrant, r := reduceAngle(Abs(x))
	sin, cos = smallSin(r), smallCos(r)
	if quadrant&1 != 0 {
		sin, cos = cos, -sin
	}
	halfTurn := quadrant >> 1 << 31
	return flipSign(sin, halfTurn^Float32bits(x)), flipSign(cos, halfTurn)
}

// Tan returns the tangent of x radians, and NaN for an infinity.
func Tan(x float32) float32 {
	quadrant, r := reduceAngle(Abs(x))
	z := r * r
	p := FMA(0.009602576, z, 0.0027559395)
	p = FMA(p, z, 0.02465495)
	p = FMA(p, z, 0.053348977)
	p = FMA(p, z, 0.13339542)
	p = FMA(p, z, 0.3333313)
	tan := FMA(p*z, r, r)
	if quadrant&1 != 0 {
		tan = -1 / tan
	}
	return flipSign(tan, Float32bits(x))
}

// flipSign negates x if the top bit of sign is set.
func flipSign(x float32, sign uint32) float32 { return Float32frombits(Float32bits(x) ^ sign&signBit) }

// smallSin returns Sin(r) for |r| up to a little over π/4.
func smallSin(r float32) float32 {
	z := r * r
	p := FMA(-0.00019506797, z, 0.008332102)
	p = FMA(p, z, -0.16666654)
	return FMA(p*z, r, r)
}

// smallCos returns Cos(r) for |r| up to a little over π/4.
func smallCos(r float32) float32 {
	z := r * r
	p := FMA(2.4429872e-05, z, -0.0013887297)
	p = FMA(p, z, 0.041666646)
	p = FMA(p, z, -0.5)
	return FMA(p, z, 1)
}

// π/2 as the sum of three float32 values.
const (
	halfPiHi  = 0x1.921fb6p0
	halfPiMid = -0x1.777a5cp-25
	halfPiLo  = Pi/2 - halfPiHi - halfPiMid
)

// reduceAngle writes a, which is not negative, as quadrant × π/2 + r, by Cody and Waite's method.
// Only the low two bits of the quadrant count.
func reduceAngle(a float32) (quadrant uint32, r float32) {
	if a > 1e5 {
		return reduceHugeAngle(a)
	}
	sum := FMA(a, 2/Pi, rounder)
	n := sum - rounder
	r = FMA(n, -halfPiHi, a)
	r = FMA(n, -halfPiMid, r)
	return Float32bits(sum), FMA(n, -halfPiLo, r)
}

// twoOverPi holds the bits of 2/π, after a word of zeros that stands before the binary point.
var twoOverPi = [...]uint64{0, 0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561}

// reduceHugeAngle is reduceAngle by Payne and Hanek's method: it multiplies by 2/π in fixed point,
// leaving out the leading bits, which only contribute whole turns.
func reduceHugeAngle(a float32) (quadrant uint32, r float32) {
	if a > MaxFloat32 {
		return 0, NaN()
	}
	mantissa := uint64(Float32bits(a)&fractionMask | 1<<fractionBits)
	// a is mantissa × 2**e. The first bit of 2/π that matters has the weight 2**(1-e).
	first := Float32bits(a)>>fractionBits - exponentBias - fractionBits + 62
	word, shift := first/64, first%64
	high := twoOverPi[word]<<shift | twoOverPi[word+1]>>(64-shift)
	low := twoOverPi[word+1]<<shift | twoOverPi[word+2]>>(64-shift)

	carry, _ := bits.Mul64(mantissa, low)
	turns := mantissa*high + carry // the fraction of a turn, in units of 2**-64
	const eighthTurn = 1 << 61
	return uint32((turns + eighthTurn) >> 62), float32(float64(int64(turns<<2)) * (Pi / 2 * 0x1p-64))
}
