package ptx

import (
	"math"

	"github.com/heddle-gpu/heddle/internal/emu/softfloat"
	"github.com/heddle-gpu/heddle/internal/ptx/syntax"
)

// An approximate instruction gives the nearest value to the true result, which is within any bound
// that the manual sets, except where the manual prescribes something else.

// roundingOr returns the instruction's rounding mode, or nearest if it has one of the modifiers
// that allow a single-precision result to be approximate.
func (d *decoder) roundingOr(t syntax.Type, approximations ...string) softfloat.Mode {
	if t == syntax.F32 && d.option(approximations...) != "" {
		return softfloat.NearestEven
	}
	return choose(d, roundingModes)
}

func decodeFloatDiv(d *decoder) {
	t := d.takeType(f32 | f64)
	form := d.floatForm(t, canFlush)
	if t == syntax.F32 && d.flag("approx") {
		d.emitFloat(form, perLane(approximateQuotient), 2)
		return
	}
	d.emitRounded(form, d.roundingOr(t, "full"))
}

// approximateQuotient is a times a reciprocal that becomes zero where it would be subnormal.
func approximateQuotient(a, b, _ uint64) uint64 {
	if divisor := float64(single(b)); math.Abs(divisor) > 0x1p126 {
		return singleBits(single(a) * float32(math.Copysign(0, divisor)))
	}
	return singleBits(single(a) / single(b))
}

func decodeSqrt(d *decoder) {
	t := d.takeType(f32 | f64)
	d.emitRounded(d.floatForm(t, canFlush), d.roundingOr(t, "approx"))
}

func decodeRcp(d *decoder) {
	t := d.takeType(f32 | f64)
	if t == syntax.F64 && d.flag("approx") {
		d.choice("ftz")
		d.simple(upperWordOp(func(x float64) float64 { return 1 / x }), t, t)
		return
	}
	d.emitRounded(d.floatForm(t, canFlush), d.roundingOr(t, "approx"))
}

func decodeRsqrt(d *decoder) {
	d.choice("approx")
	t := d.takeType(f32 | f64)
	if t == syntax.F64 && d.flag("ftz") {
		d.simple(upperWordOp(reciprocalRoot), t, t)
		return
	}
	d.emitFloat(d.floatForm(t, canFlush), nearestOp(t, reciprocalRoot), 1)
}

func reciprocalRoot(x float64) float64 { return 1 / math.Sqrt(x) }

// upperWordOp applies a function to the upper 32 bits of a double, and gives only as many.
func upperWordOp(compute func(float64) float64) laneOp {
	upper := softfloat.Format{ExponentBits: 11, FractionBits: 20}
	return perLane(func(a, _, _ uint64) uint64 {
		result := upper.Round(compute(upper.Decode(upper.Flush(a>>32))), softfloat.NearestEven)
		return upper.Flush(upper.Encode(result)) << 32
	})
}

type transcendental struct {
	types   typeSet
	options floatOptions
	compute func(float64) float64
}

var transcendentals = []named[transcendental]{
	{"sin", transcendental{f32, canFlush, math.Sin}},
	{"cos", transcendental{f32, canFlush, math.Cos}},
	{"lg2", transcendental{f32, canFlush, log2}},
	{"ex2", transcendental{f32 | anyHalves, canFlush, math.Exp2}},
	{"tanh", transcendental{f32 | anyHalves, 0, math.Tanh}},
}

// log2 keeps its precision just above 1, where math.Log2 subtracts nearly equal numbers.
func log2(x float64) float64 { return math.Log(x) * math.Log2E }

func decodeTranscendental(d *decoder) {
	d.choice("approx")
	row := lookup(transcendentals, d.mnemonic)
	t := d.takeType(row.types)
	d.emitFloat(d.floatForm(t, row.options), nearestOp(t, row.compute), 1)
}
