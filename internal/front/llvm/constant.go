package llvm

import (
	"math"
	"math/bits"
	"strconv"
	"strings"

	"github.com/heddle-gpu/heddle/internal/front/llvm/lower"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// typedValue reads a type and a value.
func (p *parser) typedValue() lower.Value { return p.value(p.typ()) }

// value reads a local name or a constant of type t.
func (p *parser) value(t *lower.Type) lower.Value {
	switch c := p.peek(); {
	case c == '%' && p.inBody:
		return p.use(t)
	case t.Kind == lower.Int && (isDigit(c) || c == '-'):
		return p.integer(t)
	case t.Kind == lower.Float && (isDigit(c) || c == '-' || c == '+'):
		return p.b.Scalar(t, p.b.F.Const(t.Scalar, p.floatBits(t.Scalar)))
	case c == '@':
		return p.globalAddress(t)
	case c == '<' || c == '[' || c == '{':
		return p.composite(t)
	}
	return p.keywordConstant(t)
}

func (p *parser) keywordConstant(t *lower.Type) lower.Value {
	switch word := p.peekWord(); {
	case word == "undef" || word == "poison":
		p.take(word)
		return p.b.Undef(t)
	case word == "zeroinitializer", word == "null" && t.Kind == lower.Pointer, word == "false" && t.Equal(p.b.I1):
		p.take(word)
		return p.b.Zero(t)
	case word == "true" && t.Equal(p.b.I1):
		p.take(word)
		return p.b.Integer(t, 1)
	case word == "c":
		text, v := p.byteString(t), p.b.New(t)
		for i := range v.Parts {
			v.Parts[i] = p.b.F.Const(ir.I8, uint64(text[i]))
		}
		return v
	case t.Kind == lower.Int && (strings.HasPrefix(word, "u0x") || strings.HasPrefix(word, "s0x")):
		return p.longInteger(t, word[len("u0x"):], 16, false)
	}
	p.enter()
	pos, v := p.pos(), p.expression(t)
	p.leave()
	if !v.Type.Equal(t) {
		p.failAt(pos, "the expression has type %s, but %s is needed", v.Type, t)
	}
	return v
}

// expression reads a constant expression, which is lowered like the instruction of its name.
func (p *parser) expression(t *lower.Type) (v lower.Value) {
	word := p.peekWord()
	row, _ := p.instructionIndex.find(word)
	switch {
	case word == "blockaddress" || word == "dso_local_equivalent" || word == "no_cfi" || word == "ptrauth":
		p.failf("%s is not supported", word)
	case word != "splat" && (row.form < formArithmetic || row.form > formLastConstant):
		p.b.Sized(t)
		p.expected("a value of type " + t.String())
	}
	p.take(word)
	flags := p.flags()
	p.expect('(')
	switch {
	case word == "splat":
		v = p.b.Splat(t, p.typedValue())
	case row.form == formArithmetic: // unlike the instruction, it repeats the type
		x := p.typedValue()
		v = p.b.Arithmetic(row.op, flags, x, p.nextValue())
	default:
		v = p.computation(row, flags)
	}
	p.expect(')')
	return v
}

func (p *parser) integer(t *lower.Type) lower.Value {
	start, negative := p.at, p.peek() == '-'
	if negative {
		start++
	}
	magnitude, end := p.digits(start)
	if end == start || isWordByte(p.byteAt(end)) {
		p.expected("an integer")
	}
	if end-start > exactDigits {
		return p.longInteger(t, p.text[start:end], 10, negative)
	}
	p.moveTo(end)
	if negative {
		magnitude = -magnitude
	}
	return p.b.Integer(t, magnitude)
}

// longInteger reads the current word, whose digits are given, modulo the width of t.
func (p *parser) longInteger(t *lower.Type, digits string, base int, negative bool) lower.Value {
	if len(digits) > lower.MaxIntBits {
		p.failf("the number is too large")
	}
	limbs := make([]uint64, t.Parts)
	for i := range len(digits) {
		carry, err := strconv.ParseUint(digits[i:i+1], base, 64)
		if err != nil {
			p.expected("an integer")
		}
		for j := range limbs {
			high, low := bits.Mul64(limbs[j], uint64(base))
			limbs[j], carry = bits.Add64(low, carry, 0)
			carry += high
		}
	}
	var borrow uint64
	for j := 0; negative && j < len(limbs); j++ {
		limbs[j], borrow = bits.Sub64(0, limbs[j], borrow)
	}
	p.word()
	return p.b.Integer(t, limbs...)
}

func (p *parser) floatBits(t ir.Type) uint64 {
	end := p.wordEnd(p.at + 1)
	if p.byteAt(end) == '+' { // of an exponent
		end = p.wordEnd(end + 1)
	}
	x, ok := parseFloat(t, p.text[p.at:end])
	if !ok {
		p.expected("a floating-point constant that fits the type")
	}
	p.moveTo(end)
	return x
}

func parseFloat(t ir.Type, text string) (x uint64, ok bool) {
	digits, isHex := strings.CutPrefix(text, "0x")
	if !isHex {
		value, err := strconv.ParseFloat(text, 64)
		return t.FloatBits(value), err == nil
	}
	if t == ir.F16 && strings.HasPrefix(digits, "H") || t == ir.BF16 && strings.HasPrefix(digits, "R") {
		x, err := strconv.ParseUint(digits[1:], 16, t.Bits())
		return x, err == nil
	}
	// Otherwise the digits are those of a double, whatever the type.
	x, err := strconv.ParseUint(digits, 16, 64)
	value := math.Float64frombits(x)
	if !math.IsNaN(value) {
		return t.FloatBits(value), err == nil && t.FloatValue(t.FloatBits(value)) == value
	}
	dropped := ir.F64.FractionBits() - t.FractionBits()
	payload := x &^ (ir.F64.SignBit() | ir.F64.Infinity())
	return x>>63*t.SignBit() | t.Infinity() | payload>>dropped, err == nil && payload>>dropped<<dropped == payload
}

// globalNamed reads @name.
func (p *parser) globalNamed() (ir.SymbolID, *global) {
	pos, name := p.pos(), p.name()
	id := p.names.find(name)
	if id < 0 {
		p.failAt(pos, "@%s is not defined", name)
	}
	return ir.SymbolID(id), p.globals[id]
}

func (p *parser) globalAddress(t *lower.Type) lower.Value {
	pos := p.pos()
	id, g := p.globalNamed()
	name := p.module.Symbols[id].Name
	if !g.pointer.Equal(t) {
		p.failAt(pos, "@%s has type %s, but %s is needed", name, g.pointer, t)
	}
	if g.typ.Kind == lower.Function && (strings.HasPrefix(name, "llvm.") || g.callee.Unusable != nil) {
		p.failAt(pos, "taking the address of @%s is not supported", name)
	}
	return p.b.SymbolAddress(t, id)
}

// byteString reads c"..." as an array of type t.
func (p *parser) byteString(t *lower.Type) string {
	pos := p.pos()
	p.at++
	text := p.quoted()
	if t.Kind != lower.Array || !t.Elem.Equal(p.b.I8) || t.Len != len(text) {
		p.failAt(pos, "a string of %d bytes cannot have type %s", len(text), t)
	}
	return text
}

func (p *parser) composite(t *lower.Type) lower.Value {
	v := p.b.New(t)
	p.members(t, func(i int) {
		member := v.Member(i)
		copy(member.Parts, p.value(member.Type).Parts)
	})
	return v
}

// members reads the brackets, commas and types of a vector, array or struct constant, and calls
// read for each value.
func (p *parser) members(t *lower.Type, read func(i int)) {
	brackets := "{}"
	switch {
	case t.Kind == lower.Vector:
		brackets = "<>"
	case t.Kind == lower.Array:
		brackets = "[]"
	case t.Kind != lower.Struct:
		p.expected("a value of type " + t.String())
	case t.Packed:
		p.expect('<')
	}
	p.enter()
	pos, count := p.pos(), 0
	p.list(brackets[0], brackets[1], func() {
		if count == t.Members() {
			p.failf("type %s has only %d members", t, count)
		}
		want, _, _ := t.Member(count)
		if at, got := p.pos(), p.typ(); !got.Equal(want) {
			p.failAt(at, "the member has type %s, but %s is needed", got, want)
		}
		read(count)
		count++
	})
	p.leave()
	if count < t.Members() {
		p.failAt(pos, "type %s has %d members, not %d", t, t.Members(), count)
	}
	if t.Packed {
		p.expect('>')
	}
}
