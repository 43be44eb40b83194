package r600

// This file has the arithmetic on floats. It takes and gives their bits, rounds to nearest, and flushes
// subnormal sources and results to zero.

import (
	"math"

	"github.com/heddle-gpu/heddle/internal/emu/softfloat"
	"github.com/heddle-gpu/heddle/internal/r600/isa"
)

const (
	signBit      = 1 << 31
	exponentBits = 0xFF << 23
	oneBits      = 0x3F800000
	nanBits      = 0xFFC00000
)

func flush(bits uint32) uint32 {
	if bits&exponentBits == 0 {
		return bits & signBit
	}
	return bits
}

func toFloat(bits uint32) float32  { return math.Float32frombits(flush(bits)) }
func toDouble(bits uint32) float64 { return float64(toFloat(bits)) }

// fromFloat gives every NaN the same bits, so that results do not depend on the host.
func fromFloat(f float32) uint32 {
	if f != f {
		return nanBits
	}
	return flush(math.Float32bits(f))
}

func fromDouble(f float64) uint32 { return fromFloat(float32(f)) }

func pick[T any](condition bool, ifTrue, ifFalse T) T {
	if condition {
		return ifTrue
	}
	return ifFalse
}

func isNaN(bits uint32) bool  { return bits&^signBit > exponentBits }
func isZero(bits uint32) bool { return bits&exponentBits == 0 }

func add(a, b, _ uint32) uint32     { return fromFloat(toFloat(a) + toFloat(b)) }
func mulIEEE(a, b, _ uint32) uint32 { return fromFloat(toFloat(a) * toFloat(b)) }

// mul is Direct3D 9's product, in which zero times anything is zero.
func mul(a, b, _ uint32) uint32 { return pick(isZero(a) || isZero(b), 0, mulIEEE(a, b, 0)) }

func mulAdd(a, b, c uint32) uint32     { return add(mul(a, b, 0), c, 0) }
func mulAddIEEE(a, b, c uint32) uint32 { return add(mulIEEE(a, b, 0), c, 0) }

func fma(a, b, c uint32) uint32 {
	product := toDouble(a) * toDouble(b)
	sum := product + toDouble(c)
	if !softfloat.RoundsOnce(sum, product, toDouble(c)) {
		sum = softfloat.Single.FMA(toDouble(a), toDouble(b), toDouble(c), softfloat.NearestEven)
	}
	return fromDouble(sum)
}

func maxLegacy(a, b, _ uint32) uint32 { return flush(pick(toFloat(a) >= toFloat(b), a, b)) }
func minLegacy(a, b, _ uint32) uint32 { return flush(pick(toFloat(a) < toFloat(b), a, b)) }

func maxDX10(a, b, _ uint32) uint32 {
	a, b = pick(isNaN(a), b, a), pick(isNaN(b), a, b)
	return fromFloat(max(toFloat(a), toFloat(b)))
}

func minDX10(a, b, _ uint32) uint32 { return maxDX10(a^signBit, b^signBit, 0) ^ signBit }

func fract(a, _, _ uint32) uint32 {
	const belowOne = 1 - 1.0/(1<<24)
	return fromDouble(min(toDouble(a)-math.Floor(toDouble(a)), belowOne))
}

func recip(a, _, _ uint32) uint32     { return fromFloat(1 / toFloat(a)) }
func recipSqrt(a, _, _ uint32) uint32 { return fromDouble(1 / math.Sqrt(toDouble(a))) }
func log2(a, _, _ uint32) uint32      { return fromDouble(math.Log2(toDouble(a))) }

// replaceInfinity gives an infinite result another magnitude.
func replaceInfinity(bits, magnitude uint32) uint32 {
	return pick(bits&^signBit == exponentBits, bits&signBit|magnitude, bits)
}

const largestBits = exponentBits - 1

// sine returns the sine of an angle in turns, moved on by some quarters. Beyond 256 turns the angle counts as zero.
func sine(a uint32, quarters float64) uint32 {
	const mostTurns = 256
	turns := toDouble(a)
	if math.Abs(turns) > mostTurns && !math.IsInf(turns, 0) {
		turns = 0
	}
	// Folding into a quarter turn either side of zero is exact, and keeps the zeros exact.
	if turns = math.Remainder(turns+quarters/4, 1); math.Abs(turns) > 0.25 {
		turns = math.Copysign(0.5, turns) - turns
	}
	return fromDouble(math.Sin(2 * math.Pi * turns))
}

// saturate converts a whole number to an integer between two bounds. NaN gives zero.
func saturate(f, least, most float64) uint32 {
	if f != f {
		return 0
	}
	return uint32(int64(min(max(f, least), most)))
}

func toInt(f float64) uint32 { return saturate(f, math.MinInt32, math.MaxInt32) }

func floatToHalf(a, _, _ uint32) uint32 {
	return uint32(softfloat.Half.Encode(softfloat.Half.Round(toDouble(a), softfloat.NearestEven)))
}

func scaleAndClamp(bits uint32, scale isa.Scale, clamp bool) uint32 {
	f := toFloat(bits) * [...]float32{isa.Unscaled: 1, isa.Times2: 2, isa.Times4: 4, isa.Halved: 0.5}[scale]
	if clamp {
		f = pick(f > 0, min(f, 1), 0)
	}
	return fromFloat(f)
}
