package ptx

import (
	"math"

	"github.com/heddle-gpu/heddle/internal/ptx/syntax"
)

// A relation is the set of outcomes for which a comparison holds.
type relation uint8

// The number of an outcome's bit is 2(a≥b) + (a≤b).
const (
	unordered relation = 1 << iota
	less
	greater
	equal
)

func (r relation) holds(atLeast, atMost bool) uint64 {
	return uint64(r) >> ((2*bit(atLeast) + bit(atMost)) & 3) & 1
}

var orderedRelations = []named[relation]{
	{"eq", equal},
	{"ne", less | greater},
	{"lt", less},
	{"le", less | equal},
	{"gt", greater},
	{"ge", greater | equal},
}

var unsignedRelations = []named[relation]{
	{"lo", less},
	{"ls", less | equal},
	{"hi", greater},
	{"hs", greater | equal},
}

var floatRelations = []named[relation]{
	{"equ", unordered | equal},
	{"neu", unordered | less | greater},
	{"ltu", unordered | less},
	{"leu", unordered | less | equal},
	{"gtu", unordered | greater},
	{"geu", unordered | greater | equal},
	{"num", less | equal | greater},
	{"nan", unordered},
}

func (d *decoder) relation(t syntax.Type) relation {
	var others []named[relation]
	switch {
	case bitTypes.has(t):
		return choose(d, orderedRelations[:2])
	case t.IsFloat():
		others = floatRelations
	case !t.IsSigned():
		others = unsignedRelations
	}
	if r, ok := chooseOptional(d, others); ok {
		return r
	}
	return choose(d, orderedRelations)
}

// comparison returns an operation that gives 1 or 0. Of a pair, it compares the low halves.
func comparison(t syntax.Type, r relation) laneOp {
	switch {
	case t == syntax.F32:
		return func(m mask, d, a, b, _ *vector) {
			for i := range m.lanes {
				x, y := single(a[i]), single(b[i])
				d[i] = r.holds(x >= y, x <= y)
			}
		}
	case t.IsFloat():
		format := formatOf(t)
		return perLane(func(a, b, _ uint64) uint64 {
			x, y := format.Decode(a), format.Decode(b)
			return r.holds(x >= y, x <= y)
		})
	}
	n := integerOf(t)
	return func(m mask, d, a, b, _ *vector) {
		for i := range m.lanes {
			x, y := n.key(a[i]), n.key(b[i])
			d[i] = r.holds(x >= y, x <= y)
		}
	}
}

// A test is what set and setp have in common: a comparison, perhaps combined with a predicate.
type test struct {
	op          laneOp
	a, b, other operand
	combine     laneOp // nil without a predicate
	result      *syntax.Operand
}

func (d *decoder) test(t syntax.Type) test {
	op, form := comparison(t, d.relation(t)), d.floatForm(t, canFlush)
	combine, combined := chooseOptional(d, logicOps)
	operands := d.operands(3 + int(bit(combined)))
	a, b := d.read(&operands[1], t), d.read(&operands[2], t)
	result := test{op: op, a: d.flushed(form, a), b: d.flushed(form, b), combine: combine, result: &operands[0]}
	if combined {
		result.other = d.read(&operands[3], syntax.Pred)
	}
	return result
}

// outcome returns a comparison's result, combined with the test's predicate.
func (d *decoder) outcome(ts test, compared operand) operand {
	if ts.combine == nil {
		return compared
	}
	return d.compute(ts.combine, compared, ts.other)
}

// upperOutcome returns the outcome of a test for the upper halves of pairs.
func (d *decoder) upperOutcome(ts test) operand {
	shift, by := integerOf(syntax.B32).logicalShiftLanes, d.literal(16)
	return d.outcome(ts, d.compute(ts.op, d.compute(shift, ts.a, by), d.compute(shift, ts.b, by)))
}

func decodeSetp(d *decoder) {
	t := d.takeType(scalars | anyHalves)
	ts := d.test(t)
	if ts.combine == nil && ts.result.Kind != syntax.Pair {
		d.emit(ts.op, d.write(ts.result, syntax.Pred), ts.a, ts.b)
		return
	}
	compared := d.compute(ts.op, ts.a, ts.b)
	first := d.outcome(ts, compared)
	var second operand
	if halfPairs.has(t) {
		second = d.upperOutcome(ts)
	} else {
		second = d.outcome(ts, d.compute(notLanes, compared))
	}
	p, q := d.writePair(ts.result, syntax.Pred)
	d.emit(copyLanes, p, first)
	d.emit(copyLanes, q, second)
}

func decodeSet(d *decoder) {
	result := d.takeType(ints16 | ints32 | f32 | anyHalves)
	t := d.takeType(scalars | anyHalves)
	ts := d.test(t)
	truth := uint64(math.MaxUint64)
	if result.IsFloat() {
		truth = formatOf(result).Encode(1)
	}
	yes, no := d.literal(truth), d.literal(0)
	outcome, dst := d.outcome(ts, d.compute(ts.op, ts.a, ts.b)), d.write(ts.result, result)
	if !halfPairs.has(t) {
		d.emit(selectLanes, dst, yes, no, outcome)
		return
	}
	lower, upper := d.compute(selectLanes, yes, no, outcome), d.compute(selectLanes, yes, no, d.upperOutcome(ts))
	d.emit(integerOf(syntax.B16).prependLanes, dst, upper, lower)
}

func selectLanes(m mask, d, a, b, c *vector) {
	for i := range m.fastLanes {
		d[i] = blend(-(c[i] & 1), a[i], b[i])
	}
}

func decodeSelp(d *decoder) {
	t := d.takeType(scalars)
	d.simple(selectLanes, t, t, t, syntax.Pred)
}

func decodeSlct(d *decoder) {
	t, tested := d.takeType(scalars), d.takeType(s32|f32)
	form := d.floatForm(tested, canFlush)
	dst, sources := d.signature(t, t, t, tested)
	nonNegative := d.compute(comparison(tested, greater|equal), d.flushed(form, sources[2]), d.literal(0))
	d.emit(selectLanes, dst, sources[0], sources[1], nonNegative)
}

// A floatClass is a set of kinds of floating-point value.
type floatClass uint8

const (
	normalClass floatClass = 1 << iota // which for testp includes zero
	subnormalClass
	infiniteClass
	nanClass
)

var floatClasses = []named[floatClass]{
	{"finite", normalClass | subnormalClass},
	{"infinite", infiniteClass},
	{"number", normalClass | subnormalClass | infiniteClass},
	{"notanumber", nanClass},
	{"normal", normalClass},
	{"subnormal", subnormalClass},
}

func decodeTestp(d *decoder) {
	t, wanted := d.takeType(f32|f64), choose(d, floatClasses)
	format := formatOf(t)
	d.simple(perLane(func(a, _, _ uint64) uint64 {
		class := normalClass
		switch x := format.Decode(a); {
		case math.IsNaN(x):
			class = nanClass
		case math.IsInf(x, 0):
			class = infiniteClass
		case x != format.Decode(format.Flush(a)):
			class = subnormalClass
		}
		return bit(class&wanted != 0)
	}), syntax.Pred, t)
}
