package text

import (
	"strings"

	"github.com/heddle-gpu/heddle/internal/front/llvm/lower"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// typedValue reads a type and a value.
func (p *parser) typedValue() lower.Value { return p.value(p.typ()) }

// value reads a local name or a constant of type t.
func (p *parser) value(t *lower.Type) lower.Value {
	switch c := p.peek(); {
	case c == '%' && p.inBody && p.depth == 0:
		return p.use(t)
	case t.Kind == lower.Int && (isDigit(c) || c == '-'):
		return p.integer(t)
	case t.Kind == lower.Float && (isDigit(c) || c == '-' || c == '+'):
		return p.b.Scalar(t, p.b.F.Const(t.Scalar, p.floatBits(t)))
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
	case word == "zeroinitializer", word == "null" && (t.Kind == lower.Pointer || t.IsHandle()), word == "false" && t.Equal(p.b.I1):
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
		return p.hexInteger(t, word)
	}
	p.enter()
	pos, v := p.pos(), p.expression(t)
	p.leave()
	if !v.Type.Equal(t) {
		p.failAt(pos, "the expression has type %s, but %s is needed", v.Type, t)
	}
	p.b.CheckGrowth()
	return v
}

// expression reads a constant expression, which is lowered like the instruction of its name.
func (p *parser) expression(t *lower.Type) (v lower.Value) {
	if p.acceptWord("splat") {
		p.expect('(')
		v = p.b.Splat(t, p.typedValue())
		p.expect(')')
		return v
	}
	switch h := *p.expressions.read(p, '@', (*parser).expressionHead); {
	case h.form == formUnknown:
		p.b.Sized(t)
		p.expected("a value of type " + t.String())
	case h.form == formCompare: // unlike the instructions, these two repeat the type
		v = p.b.Cmp(h.op, h.cond, h.flags, p.value(h.first), p.nextValue())
	case h.form == formArithmetic && h.op != ir.OpFNeg:
		v = p.b.Arithmetic(h.op, h.flags, p.value(h.first), p.nextValue())
	default:
		v = p.computation(&h)
	}
	p.expect(')')
	return v
}

// globalNamed returns the number of a global that is mentioned at pos.
func (p *parser) globalNamed(name string, pos ir.Pos) int {
	number := p.Names.Find(name)
	if number < 0 {
		p.failAt(pos, "@%s is not defined", name)
	}
	return number
}

// global reads @name, which is most often the same as the last.
func (p *parser) global() int {
	start := p.at
	if end := start + len(p.lastGlobalText); end > start && p.follows(p.lastGlobalText) && !isWordByte(p.byteAt(end)) {
		p.moveTo(end)
		return p.lastGlobal
	}
	number := p.globalNamed(p.name(), p.posAt(start))
	if end := p.wordEnd(start + 1); end > start+1 { // and so not in quotes
		p.lastGlobal, p.lastGlobalText = number, p.text[start:end]
	}
	return number
}

func (p *parser) globalAddress(t *lower.Type) lower.Value {
	pos, number := p.pos(), p.global()
	if pointer := p.b.Pointer(p.globals[number].AddrSpace); !pointer.Equal(t) {
		p.failAt(pos, "@%s has type %s, but %s is needed", p.Names.Name(number), pointer, t)
	}
	return p.Address(&p.b, number, t, pos)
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
