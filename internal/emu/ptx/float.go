package ptx

import (
	"math"

	"github.com/heddle-gpu/heddle/internal/emu/softfloat"
	"github.com/heddle-gpu/heddle/internal/ptx/syntax"
)

// formatOf returns the format of a floating-point type, or of its elements.
func formatOf(t syntax.Type) softfloat.Format {
	switch t {
	case syntax.F64:
		return softfloat.Double
	case syntax.F16, syntax.F16x2:
		return softfloat.Half
	case syntax.BF16, syntax.BF16x2:
		return softfloat.Brain
	case syntax.E4M3x2:
		return softfloat.E4M3
	case syntax.E5M2x2:
		return softfloat.E5M2
	}
	return softfloat.Single
}

var roundingModes = []named[softfloat.Mode]{
	{"rn", softfloat.NearestEven},
	{"rz", softfloat.TowardZero},
	{"rm", softfloat.Down},
	{"rp", softfloat.Up},
}

// A floatForm is a type with the modifiers that act before and after an operation.
type floatForm struct {
	typ   syntax.Type
	flush bool                  // .ftz
	clamp func(float64) float64 // .sat or .relu
}

// floatOptions is the set of those modifiers that an instruction can have.
type floatOptions uint8

const (
	canFlush floatOptions = 1 << iota
	canSaturate
	canRectify
)

func (d *decoder) floatForm(t syntax.Type, options floatOptions) floatForm {
	form := floatForm{typ: t, flush: options&canFlush != 0 && (f32 | anyHalves).has(t) && d.flag("ftz")}
	switch {
	case options&canSaturate != 0 && (f32 | ieeeHalves).has(t) && d.flag("sat"):
		form.clamp = saturate
	case options&canRectify != 0 && anyHalves.has(t) && d.flag("relu"):
		form.clamp = rectify
	}
	return form
}

// saturate clamps to [0, 1], and turns NaN into 0.
func saturate(x float64) float64 {
	if x > 0 {
		return min(x, 1)
	}
	return 0
}

// rectify clamps negative numbers to 0, and keeps NaN.
func rectify(x float64) float64 { return max(x, 0) }

func flushOp(t syntax.Type) laneOp {
	if t == syntax.F32 {
		return flushSingleLanes
	}
	format := formatOf(t)
	return perLane(elementwise(t, func(a, _, _ uint64) uint64 { return format.Flush(a) }))
}

// flushed returns a source as an instruction of the given form sees it.
func (d *decoder) flushed(form floatForm, source operand) operand {
	if !form.flush {
		return source
	}
	return d.compute(flushOp(form.typ), source)
}

// emitFloat decodes n sources and a result of the form's type, and applies op to them.
func (d *decoder) emitFloat(form floatForm, op laneOp, n int) {
	dst, sources := d.uniform(form.typ, n)
	for i, source := range sources {
		sources[i] = d.flushed(form, source)
	}
	d.emit(op, dst, sources...)
	if form.flush {
		d.emit(flushOp(form.typ), dst, dst)
	}
	if form.clamp != nil {
		d.emit(nearestOp(form.typ, form.clamp), dst, dst)
	}
}

// An arithmetic gives a result that is rounded to a format.
type arithmetic func(f softfloat.Format, a, b, c float64, mode softfloat.Mode) float64

func roundedOp(t syntax.Type, compute arithmetic, mode softfloat.Mode) scalarOp {
	f := formatOf(t)
	return elementwise(t, func(a, b, c uint64) uint64 {
		return f.Encode(compute(f, f.Decode(a), f.Decode(b), f.Decode(c), mode))
	})
}

// nearestOp applies a function in double precision, and rounds its result to nearest.
func nearestOp(t syntax.Type, compute func(float64) float64) laneOp {
	f := formatOf(t)
	if t == syntax.F32 {
		return perLane(func(a, _, _ uint64) uint64 { return singleBits(float32(compute(float64(single(a))))) })
	}
	return perLane(elementwise(t, func(a, _, _ uint64) uint64 {
		return f.Encode(f.Round(compute(f.Decode(a)), softfloat.NearestEven))
	}))
}

// A rounded is an operation that IEEE 754 defines exactly.
type rounded struct {
	sources        int
	compute        arithmetic
	single, double laneOp // the same in the host's arithmetic, for rounding to nearest
}

var roundedOps = []named[rounded]{
	{"add", rounded{2, softAdd, addSingleLanes, addDoubleLanes}},
	{"sub", rounded{2, softSub, subSingleLanes, subDoubleLanes}},
	{"mul", rounded{2, softMul, mulSingleLanes, mulDoubleLanes}},
	{"fma", rounded{3, softfloat.Format.FMA, fmaSingleLanes, fmaDoubleLanes}},
	{"mad", rounded{3, softfloat.Format.FMA, fmaSingleLanes, fmaDoubleLanes}},
	{"div", rounded{2, softDiv, divSingleLanes, divDoubleLanes}},
	{"rcp", rounded{1, softRcp, rcpSingleLanes, rcpDoubleLanes}},
	{"sqrt", rounded{1, softSqrt, sqrtSingleLanes, sqrtDoubleLanes}},
}

func softAdd(f softfloat.Format, a, b, _ float64, m softfloat.Mode) float64  { return f.Add(a, b, m) }
func softSub(f softfloat.Format, a, b, _ float64, m softfloat.Mode) float64  { return f.Add(a, -b, m) }
func softMul(f softfloat.Format, a, b, _ float64, m softfloat.Mode) float64  { return f.Mul(a, b, m) }
func softDiv(f softfloat.Format, a, b, _ float64, m softfloat.Mode) float64  { return f.Div(a, b, m) }
func softRcp(f softfloat.Format, a, _, _ float64, m softfloat.Mode) float64  { return f.Div(1, a, m) }
func softSqrt(f softfloat.Format, a, _, _ float64, m softfloat.Mode) float64 { return f.Sqrt(a, m) }

// emitRounded emits the operation in roundedOps that the mnemonic names.
func (d *decoder) emitRounded(form floatForm, mode softfloat.Mode) {
	row := lookup(roundedOps, d.mnemonic)
	switch {
	case mode == softfloat.NearestEven && form.typ == syntax.F32:
		d.emitFloat(form, row.single, row.sources)
	case mode == softfloat.NearestEven && form.typ == syntax.F64:
		d.emitFloat(form, row.double, row.sources)
	default:
		d.emitFloat(form, perLane(roundedOp(form.typ, row.compute, mode)), row.sources)
	}
}

// decodeRounded decodes add, sub, mul, fma and mad. Without a rounding modifier ptxas may fuse a
// product with a sum; the emulator never does.
func decodeRounded(d *decoder) {
	t, modes := d.takeType(floats), roundingModes
	if anyHalves.has(t) {
		modes = modes[:1]
	}
	if d.mnemonic == "fma" || d.mnemonic == "mad" {
		d.emitRounded(d.floatForm(t, canFlush|canSaturate|canRectify), choose(d, modes))
		return
	}
	mode, _ := chooseOptional(d, modes)
	d.emitRounded(d.floatForm(t, canFlush|canSaturate), mode)
}

func decodeFloatSign(d *decoder) {
	t := d.takeType(floats)
	form := d.floatForm(t, canFlush)
	signs := formatOf(t).SignBit()
	if halfPairs.has(t) {
		signs |= signs << 16
	}
	dst, sources := d.uniform(t, 1)
	if source := d.flushed(form, sources[0]); d.mnemonic == "neg" {
		d.emit(xorLanes, dst, source, d.literal(signs))
	} else {
		d.emit(andLanes, dst, source, d.literal(^signs))
	}
}

func decodeCopysign(d *decoder) {
	t := d.takeType(f32 | f64)
	dst, sources := d.uniform(t, 2)
	d.emit(perLane(blend), dst, d.literal(formatOf(t).SignBit()), sources[0], sources[1])
}

// An extremum is a form of min or max. It takes -0 to be less than 0.
type extremum struct {
	format   softfloat.Format
	greatest bool
	keepsNaN bool // otherwise a number wins over NaN
	absolute bool
	xorSign  bool
}

func (e extremum) of(a, b, _ uint64) uint64 {
	x, y := e.format.Decode(a), e.format.Decode(b)
	if e.absolute {
		x, y = math.Abs(x), math.Abs(y)
	}
	switch {
	case e.keepsNaN:
	case math.IsNaN(x):
		x = y
	case math.IsNaN(y):
		y = x
	}
	result := min(x, y)
	if e.greatest {
		result = max(x, y)
	}
	if e.xorSign && (a^b)&e.format.SignBit() != 0 {
		result = -result
	}
	return e.format.Encode(result)
}

func (d *decoder) extremum(t syntax.Type, name string) extremum {
	e := extremum{format: formatOf(t), greatest: name == "max"}
	if t != syntax.F64 {
		e.keepsNaN, e.absolute = d.flag("NaN"), d.flag("abs")
	}
	return e
}

func decodeFloatMinMax(d *decoder) {
	t := d.takeType(floats)
	form, e := d.floatForm(t, canFlush), d.extremum(t, d.mnemonic)
	if t == syntax.F32 && len(d.source.Operands) == 4 {
		d.emitFloat(form, perLane(func(a, b, c uint64) uint64 { return e.of(e.of(a, b, 0), c, 0) }), 3)
		return
	}
	e.xorSign = e.absolute && d.flag("xorsign")
	d.emitFloat(form, perLane(elementwise(t, e.of)), 2)
}
