package gogen

import (
	"fmt"
	"slices"
	"strings"
)

// usualDepth is how many levels of operators an expression has at most.
const usualDepth = 2

// risk reports whether to make an operation that may panic.
func (g *generator) risk() bool {
	if !g.mayPanic || g.oneIn(2) {
		return false
	}
	g.mayPanic = false
	return true
}

// place returns an addressable variable, field or element of a wanted type, or "" if there is none.
func (g *generator) place(want func(*typ) bool, isWritten bool, depth int) (string, *typ) {
	var found *variable
	for i, v := range slices.Backward(g.variables) {
		if (!isWritten || !v.isReadOnly) && v.typ.leadsTo(want) {
			if found = &g.variables[i]; g.oneIn(3) {
				break
			}
		}
	}
	if found == nil {
		return "", nil
	}
	text, t := found.name, found.typ
	for {
		var ways []int
		for i, part := range t.parts {
			if part.leadsTo(want) {
				ways = append(ways, i)
			}
		}
		if len(ways) == 0 || want(t) && g.oneIn(3) {
			return text, t
		}
		i := choose(g, ways...)
		switch t.kind {
		case record:
			text = fmt.Sprintf("%s.F%d", text, i)
		case pointer:
			text = "(*" + text + ")"
		default:
			text = fmt.Sprintf("%s[%s]", text, g.index(text, t, depth-1))
		}
		t = t.parts[i]
	}
}

// index returns one into an array or a slice.
func (g *generator) index(of string, t *typ, depth int) string {
	length := t.length
	if t == words {
		length = inputWords
	}
	for _, v := range slices.Backward(g.variables) {
		if v.bound > 0 && v.bound <= length && g.oneIn(2) {
			return fmt.Sprintf("%s+%d", v.name, g.IntN(length-v.bound+1))
		}
	}
	switch {
	case depth < 0 || g.oneIn(3):
		return fmt.Sprint(g.IntN(max(length, 1)))
	case g.risk():
		return g.expression(g.integer(), depth) + choose(g, "", fmt.Sprint("%", max(length, 3)), fmt.Sprint("%", max(length, 3)+1))
	case length > 0 && length&(length-1) == 0:
		return fmt.Sprintf("%s&%d", g.expression(g.integer(), depth), length-1)
	}
	return fmt.Sprintf("uint(%s)%%%s", g.expression(g.integer(), depth), lengthOf(of, t, "uint"))
}

// lengthOf does not evaluate an array again.
func lengthOf(text string, t *typ, as string) string {
	if t.kind == array {
		return fmt.Sprint(t.length)
	}
	return fmt.Sprintf("%s(len(%s))", as, text)
}

// operand is expression, or now and then a constant.
func (g *generator) operand(t *typ, depth int) string {
	if t.isScalar() && g.oneIn(3) {
		return g.constant(t)
	}
	return g.expression(t, depth)
}

// expression returns a value that is no constant, and can be an operand without parentheses.
func (g *generator) expression(t *typ, depth int) string {
	if t.kind >= slice {
		return g.reference(t)
	}
	if depth <= 0 || g.oneIn(5) {
		return g.leaf(t, depth)
	}
	if call := g.pureCall(t, depth-1); call != "" {
		return call
	}
	if g.oneIn(10) {
		return fmt.Sprintf("Pick(%s, %s, %s)", g.expression(boolType, depth-1), g.expression(t, depth-1), g.operand(t, depth-1))
	}
	switch t.kind {
	case signed, unsigned:
		return g.integerExpression(t, depth-1)
	case floating:
		return g.floatExpression(t, depth-1)
	case complexNumber:
		x, op, y := g.operand(t, depth-1), choose(g, "+", "-", "*", "/"), g.expression(t, depth-1)
		if op == "/" {
			y = fmt.Sprintf("%s(Divisor(complex128(%s)))", t, y)
		}
		return fmt.Sprintf("(%s %s %s)", x, op, y)
	case boolean:
		return g.condition(depth - 1)
	}
	return g.leaf(t, depth)
}

func (g *generator) leaf(t *typ, depth int) string {
	if !g.oneIn(6) {
		if text, _ := g.place(is(t), false, depth); text != "" {
			return text
		}
	}
	word, _ := g.place(func(t *typ) bool { return t == words }, false, 0)
	switch word = fmt.Sprintf("%s[%s]", word, g.index(word, words, -1)); t.kind {
	case signed, unsigned:
		return fmt.Sprintf("%s(%s)", t, word)
	case floating:
		return choose(g, fmt.Sprintf("Float%d(%s)", t.bits, word), fmt.Sprintf("%s(%[1]s(int16(%s))/8)", t, word))
	case complexNumber:
		return fmt.Sprintf("complex(%s, %s)", g.leaf(t.half(), 0), g.operand(t.half(), 0))
	case boolean:
		return fmt.Sprintf("(%s&%d != 0)", word, 1<<g.IntN(3))
	}
	return "(" + g.literal(t, func(t *typ) string { return g.operand(t, 0) }) + ")"
}

// reference returns a pointer or a slice that can be written through, if need be to a new variable.
func (g *generator) reference(t *typ) string {
	element := t.parts[0]
	if t.kind == pointer {
		if text, _ := g.place(is(element), true, 1); text != "" {
			return "(&" + text + ")"
		}
		return fmt.Sprintf("new(%s)", element)
	}
	holds := func(u *typ) bool { return (u.kind == array || u.kind == slice) && u.parts[0].name == element.name }
	text, whole := g.place(holds, true, 0)
	if text == "" {
		return fmt.Sprintf("make(%s, %d)", t, 1+g.IntN(4))
	}
	within := fmt.Sprintf("uint(%s)%%%s", g.expression(g.integer(), 0), lengthOf(text, whole, "uint"))
	return text + choose(g, "[:]", "["+within+":]", "[:1+"+within+"]")
}

// pureCall now and then calls a function or a method that gives a t.
func (g *generator) pureCall(t *typ, depth int) string {
	for _, c := range g.callables {
		if c.isPure && c.result.name == t.name && g.oneIn(8) {
			return c.start + g.operand(c.param, depth) + ")"
		}
	}
	if g.getter.result != nil && g.getter.result.name == t.name && g.oneIn(5) {
		if receiver, _ := g.place(func(t *typ) bool { return t.hasMethods || t.kind == iface }, false, depth); receiver != "" {
			return fmt.Sprintf("%s.get(in, %s)", receiver, g.operand(g.getter.param, depth))
		}
	}
	return ""
}

// binary applies one of some operators to two values, of which one may be a constant.
func (g *generator) binary(t *typ, depth int, operators string) string {
	x, y := g.expression(t, depth), g.operand(t, depth)
	if g.oneIn(5) {
		x, y = y, x
	}
	return fmt.Sprintf("(%s %s %s)", x, choose(g, strings.Fields(operators)...), y)
}

func (g *generator) integerExpression(t *typ, depth int) string {
	switch g.IntN(12) {
	case 0:
		return fmt.Sprintf("(%s %s %s)", g.expression(t, depth), choose(g, "/", "%"), g.divisor(t, depth))
	case 1, 2:
		return fmt.Sprintf("(%s %s %s)", g.expression(t, depth), choose(g, "<<", ">>"), g.count(t, depth))
	case 3:
		return fmt.Sprintf("(%s%s)", choose(g, "-", "^"), g.expression(t, depth))
	case 4:
		return fmt.Sprintf("%s(%s, %s)", choose(g, "min", "max"), g.expression(t, depth), g.operand(t, depth))
	case 5, 6:
		return g.conversion(t, depth)
	case 7:
		if g.oneIn(2) {
			return fmt.Sprintf("Bits(%d, %s, %s)", g.IntN(100), g.expression(t, depth), g.operand(t, depth))
		}
		return fmt.Sprintf("%s(%s[%s])", t, choose(g, "Cubes", "Text"), g.expression(uint8Type, depth))
	}
	return g.binary(t, depth, "+ + - - * & | ^ &^")
}

func (g *generator) divisor(t *typ, depth int) string {
	if c := g.constant(t); g.oneIn(2) && !strings.HasSuffix(c, "(0)") {
		return c
	}
	if g.risk() {
		return g.expression(t, depth)
	}
	return "(" + g.expression(t, depth) + " | 1)"
}

// count returns that of a shift, which may exceed the width.
func (g *generator) count(t *typ, depth int) string {
	switch {
	case g.oneIn(2):
		return fmt.Sprint(g.IntN(t.bits + 2))
	case g.risk():
		return fmt.Sprintf("(%s%%70 + 50)", g.expression(intType, depth))
	case g.oneIn(3):
		return g.expression(choose(g, uint8Type, uint64Type), depth)
	}
	return fmt.Sprintf("(%s & %d)", g.expression(g.integer(), depth), choose(g, 7, 31, 63, 127))
}

// conversion gives an integer or a float from any number. A float is first put in range.
func (g *generator) conversion(t *typ, depth int) string {
	from := g.scalar()
	if from.kind == boolean {
		from = choose(g, integers...)
	}
	x := g.expression(from, depth)
	if from.kind == complexNumber {
		x = choose(g, "real(", "imag(") + x + ")"
	}
	switch {
	case from.isInteger() || !t.isInteger():
	case t.kind == signed:
		x = fmt.Sprintf("Within(%s, -0x1p%d, 0x1p%[2]d)", x, t.bits-1)
	default:
		x = fmt.Sprintf("Within(%s, -1, 0x1p%d)", x, t.bits)
	}
	return fmt.Sprintf("%s(%s)", t, x)
}

func (g *generator) floatExpression(t *typ, depth int) string {
	switch g.IntN(9) {
	case 0:
		return "(-" + g.expression(t, depth) + ")"
	case 1:
		return fmt.Sprintf("%s(%s, %s)", choose(g, "min", "max"), g.expression(t, depth), g.operand(t, depth))
	case 2:
		return fmt.Sprintf("Round(%d, %s)", g.IntN(100), g.expression(t, depth))
	case 3, 4:
		return g.conversion(t, depth)
	}
	return t.name + g.binary(t, depth, "+ - * * /")
}

func (g *generator) condition(depth int) string {
	switch t := g.anyType(); {
	case t.kind == boolean:
		return choose(g, "(!", "(") + g.binary(t, depth, "&& && || || == !=") + ")"
	case t.kind <= floating:
		return g.binary(t, depth, "< <= > >= == !=")
	default:
		return g.binary(t, depth, "== !=")
	}
}
