package ptx

import (
	"math"

	"github.com/heddle-gpu/heddle/internal/emu/softfloat"
	"github.com/heddle-gpu/heddle/internal/ptx/syntax"
)

var integerRoundingModes = []named[softfloat.Mode]{
	{"rni", softfloat.NearestEven},
	{"rzi", softfloat.TowardZero},
	{"rmi", softfloat.Down},
	{"rpi", softfloat.Up},
}

func decodeCvt(d *decoder) {
	if d.flag("pack") {
		decodeCvtPack(d)
		return
	}
	const convertible = ints8 | ints | floats | quarterPairs
	to, from := d.takeType(convertible|1<<syntax.TF32), d.takeType(convertible)
	flush := (to == syntax.F32 || from == syntax.F32) && d.flag("ftz")
	input := floatForm{typ: from, flush: flush && from == syntax.F32}
	if pairs := halfPairs | quarterPairs; pairs.has(to) || pairs.has(from) {
		d.convertPair(to, input)
		return
	}
	op := d.conversion(to, from)
	operands := d.operands(2)
	source := d.flushed(input, d.readFitting(&operands[1], from, orWider))
	dst := d.writeFitting(&operands[0], to, orWider)
	d.emit(op, dst, source)
	if flush && to == syntax.F32 {
		d.emit(flushSingleLanes, dst, dst)
	}
}

// conversion takes the modifiers of a conversion between scalars. An integer result is extended to
// 64 bits, since its register may be wider than its type.
func (d *decoder) conversion(to, from syntax.Type) laneOp {
	switch {
	case to.IsFloat() && from.IsFloat():
		return perLane(d.floatToFloat(to, from))
	case to.IsFloat():
		return d.integerToFloat(to, integerOf(from))
	case from.IsFloat():
		d.flag("sat") // which it does anyway
		return floatToInteger(integerOf(to), from, choose(d, integerRoundingModes))
	}
	result, source := integerOf(to), integerOf(from)
	if d.flag("sat") {
		return perLane(func(a, _, _ uint64) uint64 { return result.saturate(a, source) })
	}
	return func(m mask, d, a, _, _ *vector) {
		for i := range m.fastLanes {
			d[i] = result.extend(source.extend(a[i]))
		}
	}
}

func (d *decoder) integerToFloat(to syntax.Type, n integer) laneOp {
	format, mode, saturates := formatOf(to), choose(d, roundingModes), d.flag("sat")
	if to == syntax.F32 && mode == softfloat.NearestEven && n.bits < 64 && !saturates {
		return func(m mask, d, a, _, _ *vector) {
			for i := range m.fastLanes {
				d[i] = singleBits(float32(float64(int64(n.extend(a[i])))))
			}
		}
	}
	return perLane(func(a, _, _ uint64) uint64 {
		x := format.FromInteger(n.negative(a), n.magnitude(a), mode)
		if saturates {
			x = saturate(x)
		}
		return format.Encode(x)
	})
}

func floatToInteger(n integer, from syntax.Type, mode softfloat.Mode) laneOp {
	format := formatOf(from)
	least, beyond := -float64(n.sign), math.Ldexp(1, n.bits-int(bit(n.sign != 0)))
	var ofNaN uint64
	if from == syntax.F64 || n.bits == 64 {
		ofNaN = n.extend(1 << (n.bits - 1))
	}
	return perLane(func(a, _, _ uint64) uint64 {
		switch x := softfloat.RoundToInteger(format.Decode(a), mode); {
		case math.IsNaN(x):
			return ofNaN
		case x >= beyond:
			return n.greatest()
		case x < 0:
			return uint64(int64(max(x, least)))
		default:
			return uint64(x)
		}
	})
}

// floatToFloat takes the modifiers of a conversion between floats, or between elements of pairs.
func (d *decoder) floatToFloat(to, from syntax.Type) scalarOp {
	source, result := formatOf(from), formatOf(to)
	precision := result
	if to == syntax.TF32 { // which is stored as a single
		precision = softfloat.Tensor
	}
	round, clamp := d.floatRounding(precision, source), d.floatClamp(to)
	limit := math.Inf(1)
	if !(f32 | f64).has(to) && d.flag("satfinite") {
		limit = precision.Max()
	}
	return func(a, _, _ uint64) uint64 {
		x := round(source.Decode(a))
		if math.Abs(x) > limit {
			x = math.Copysign(limit, x)
		}
		if clamp != nil {
			x = clamp(x)
		}
		return result.Encode(x)
	}
}

func (d *decoder) floatRounding(to, from softfloat.Format) func(float64) float64 {
	if to == from {
		if mode, ok := chooseOptional(d, integerRoundingModes); ok {
			return func(x float64) float64 { return softfloat.RoundToInteger(x, mode) }
		}
	}
	var mode softfloat.Mode
	switch {
	case to.FractionBits >= from.FractionBits && to.ExponentBits >= from.ExponentBits:
		chooseOptional(d, roundingModes)
		return func(x float64) float64 { return x }
	case to == softfloat.Tensor && d.flag("rna"):
		mode = softfloat.NearestAway
	case to.Bits() == from.Bits(): // between .f16 and .bf16
		mode, _ = chooseOptional(d, roundingModes)
	default:
		mode = choose(d, roundingModes)
	}
	return func(x float64) float64 { return to.Round(x, mode) }
}

func (d *decoder) floatClamp(to syntax.Type) func(float64) float64 {
	switch {
	case d.flag("sat"):
		return saturate
	case !(f32 | f64).has(to) && d.flag("relu"):
		return rectify
	}
	return nil
}

// convertPair decodes a conversion to a pair: from two singles, or from another pair.
func (d *decoder) convertPair(to syntax.Type, input floatForm) {
	from, pairs := input.typ, halfPairs|quarterPairs
	if !pairs.has(to) || !(pairs | f32).has(from) {
		d.fail("unsupported conversion %s", d.source.Opcode)
	}
	convert, toBits, fromBits := d.floatToFloat(to, from), formatOf(to).Bits(), formatOf(from).Bits()
	both := func(upper, lower, _ uint64) uint64 { return convert(upper, 0, 0)<<toBits | convert(lower, 0, 0) }
	if from != syntax.F32 {
		d.simple(perLane(func(a, _, _ uint64) uint64 { return both(a>>fromBits, a, 0) }), to, from)
		return
	}
	dst, sources := d.signature(to, from, from)
	d.emit(perLane(both), dst, d.flushed(input, sources[0]), d.flushed(input, sources[1]))
}

var packedWidths = []named[int]{
	{"u16", 16}, {"s16", 16}, {"u8", 8}, {"s8", 8}, {"u4", 4}, {"s4", 4}, {"u2", 2}, {"s2", 2},
}

// decodeCvtPack decodes the saturation of two integers into the low bits of a word.
func decodeCvtPack(d *decoder) {
	d.choice("sat")
	name := operation(d, packedWidths)
	n, t := newInteger(lookup(packedWidths, name), name[0] == 's'), d.takeType(s32)
	source := integerOf(t)
	op := perLane(func(a, b, rest uint64) uint64 {
		return (rest<<n.bits|n.saturate(a, source)&n.mask)<<n.bits | n.saturate(b, source)&n.mask
	})
	if n.bits == 16 {
		d.simple(op, syntax.U32, t, t)
	} else {
		d.simple(op, syntax.U32, t, t, d.takeType(b32))
	}
}
