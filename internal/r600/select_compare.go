package r600

// Comparisons, selects and predicates. The chip compares only for equal, not equal, greater, and greater or
// equal; the legalizer has swapped or inverted the rest.

import (
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/r600/isa"
)

// A test is the instructions for a condition.
type test struct {
	mask      isa.Op // gives -1 or 0
	number    isa.Op // gives 1.0 or 0.0
	predicate isa.Op
	choice    isa.Op // compares with zero and selects
	isFlipped bool   // the choice tests the opposite
}

var intTests = [ir.NumConds]test{
	ir.Equal:                      {mask: isa.SetEInt, predicate: isa.PredSetEInt, choice: isa.CndEInt},
	ir.NotEqual:                   {mask: isa.SetNEInt, predicate: isa.PredSetNEInt, choice: isa.CndEInt, isFlipped: true},
	ir.Greater:                    {mask: isa.SetGTInt, predicate: isa.PredSetGTInt, choice: isa.CndGTInt},
	ir.GreaterEqual:               {mask: isa.SetGEInt, predicate: isa.PredSetGEInt, choice: isa.CndGEInt},
	ir.Greater | ir.Unsigned:      {mask: isa.SetGTUint, predicate: isa.PredSetGTUint, choice: isa.CndEInt, isFlipped: true},
	ir.GreaterEqual | ir.Unsigned: {mask: isa.SetGEUint, predicate: isa.PredSetGEUint},
}

var floatTests = [ir.NumConds]test{
	ir.Equal:                   {isa.SetEDX10, isa.SetE, isa.PredSetE, isa.CndE, false},
	ir.NotEqual | ir.Unordered: {isa.SetNEDX10, isa.SetNE, isa.PredSetNE, isa.CndE, true},
	ir.Greater:                 {isa.SetGTDX10, isa.SetGT, isa.PredSetGT, isa.CndGT, false},
	ir.GreaterEqual:            {isa.SetGEDX10, isa.SetGE, isa.PredSetGE, isa.CndGE, false},
}

// A comparison is a condition on two words.
type comparison struct {
	op   ir.Op // OpICmp or OpFCmp, or OpNone if the condition is something else
	cond ir.Cond
	x, y value
}

func (c *comparison) test() test {
	if c.op == ir.OpFCmp {
		return floatTests[c.cond]
	}
	return intTests[c.cond]
}

// invert makes the comparison its opposite, if the chip has that.
func (c *comparison) invert() (ok bool) {
	inverse := comparison{c.op, c.cond.Inverted(c.op), c.x, c.y}
	if inverse.test().mask == isa.None {
		inverse.cond, inverse.x, inverse.y = inverse.cond.Swapped(), c.y, c.x
	}
	if ok = inverse.test().mask != isa.None; ok {
		*c = inverse
	}
	return ok
}

func (s *selector) comparisonOf(in *ir.Inst) comparison {
	return comparison{in.Op, in.Cond(), s.use(in.Args[0]), s.use(in.Args[1])}
}

// condition looks through inversions for a comparison in this block. It returns the value that they invert.
func (s *selector) condition(v ir.Value) (c comparison, mask value, isInverted bool) {
	for in := &s.f.Insts[v]; in.Op == ir.OpXor && s.f.IsConst(in.Args[1], 1); in = &s.f.Insts[v] {
		v, isInverted = in.Args[0], !isInverted
	}
	if in := &s.f.Insts[v]; in.Op.Info().Shape == ir.ShapeTest && (in.Block == s.block || s.f.Uses[v] == 1) {
		c = s.comparisonOf(in)
	}
	mask = s.use(v)
	return c, mask.without(asInverse), isInverted != mask.has(asInverse)
}

func (s *selector) compare(in *ir.Inst) value {
	c := s.comparisonOf(in)
	return s.alu(c.test().mask, c.x, c.y)
}

func (s *selector) setPredicate(condition ir.Value, negates bool) {
	switch c, mask, isInverted := s.condition(condition); {
	case c.op != ir.OpNone && (isInverted == negates || c.invert()):
		s.effect(c.test().predicate, c.x, c.y)
	case isInverted == negates:
		s.effect(isa.PredSetNEInt, mask, constant(0))
	default:
		s.effect(isa.PredSetEInt, mask, constant(0))
	}
}

// choose gives x where the first operand of an instruction holds, and y elsewhere.
func (s *selector) choose(in *ir.Inst, x, y value) value {
	c, mask, isInverted := s.condition(in.Args[0])
	if isInverted {
		x, y = y, x
	}
	switch {
	case x == y || y.isUndef():
		return x
	case x.isUndef():
		return y
	case x.is(-1) && y.is(0):
		return mask
	case x.is(0) && y.is(-1):
		return s.inverted(mask)
	}
	if c.op != ir.OpNone {
		if result, ok := s.chooseAtOnce(c, x, y, in.Type == ir.F32); ok {
			return result
		}
	}
	if in.Type == ir.F32 && (x.has(asNegative) || y.has(asNegative)) { // a mask of ones is a NaN, and so not zero
		return s.alu(isa.CndE, mask, y, x)
	}
	return s.alu(isa.CndEInt, mask, y, x)
}

// chooseAtOnce compares and selects in one instruction, if there is one for that.
func (s *selector) chooseAtOnce(c comparison, x, y value, isFloat bool) (result value, ok bool) {
	if x.is(0) && y.isNumber() && c.invert() {
		x, y = y, x
	}
	switch t := c.test(); {
	case x.isFloatOne() && y.is(0) && t.number != isa.None:
		return s.alu(t.number, c.x, c.y), true
	case x.is(1) && y.is(0) && t.mask == isa.SetGTUint:
		return s.alu(isa.SubBorrow, c.y, c.x), true
	case c.op == ir.OpFCmp && !isFloat: // the float forms may flush what they select
		return result, false
	}
	if !s.againstZero(&c, &x, &y) || c.test().choice == isa.None {
		return result, false
	}
	if c.test().isFlipped {
		x, y = y, x
	}
	return s.alu(c.test().choice, c.x, x, y), true
}

// againstZero rewrites a comparison and its arms so that its second operand is zero, if that can be done.
func (s *selector) againstZero(c *comparison, x, y *value) bool {
	isInt := c.op == ir.OpICmp
	if isInt && (c.x.is(0) || c.x.is(1) && c.cond == ir.Greater) && c.invert() {
		*x, *y = *y, *x
	}
	switch {
	case isInt && c.cond == ir.Greater && c.y.is(-1):
		c.cond = ir.GreaterEqual
	case isInt && c.cond == ir.GreaterEqual && c.y.is(1):
		c.cond = ir.Greater
	case !isInt && c.x.is(0):
		c.x = s.negated(c.y)
	default:
		return c.y.is(0)
	}
	return true
}
