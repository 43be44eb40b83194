package syntax

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
)

// warpSizeName is PTX's one predefined constant.
const (
	warpSizeName = "WARP_SZ"
	warpSize     = 32
)

// As returns the bits of a literal when it is used at the given type.
func (o Operand) As(t Type) uint64 {
	switch {
	case t == Pred:
		return truth(o.Value != 0).Value
	case o.Kind == Integer && t != F32 && t != F64:
		return o.Value
	case t.Size() == 4 && o.Kind != Single:
		return uint64(math.Float32bits(float32(o.float())))
	case t.Size() == 8 && o.Kind != Double:
		return math.Float64bits(o.float())
	}
	return o.Value
}

func (o Operand) float() float64 {
	switch o.Kind {
	case Single:
		return float64(math.Float32frombits(uint32(o.Value)))
	case Double:
		return math.Float64frombits(o.Value)
	}
	return float64(int64(o.Value))
}

// A constant is the value of an expression. As in C, integers are signed unless marked.
type constant struct {
	Operand
	unsigned bool
}

func integer(value uint64, unsigned bool) constant {
	return constant{Operand{Kind: Integer, Value: value}, unsigned}
}

func double(value float64) constant {
	return constant{Operand: Operand{Kind: Double, Value: math.Float64bits(value)}}
}

func truth(holds bool) constant {
	if holds {
		return integer(1, false)
	}
	return integer(0, false)
}

// count parses a literal that is a size or a number of things.
func (p *parser) count() int {
	if p.tok.kind != numberToken {
		p.expected("a number")
	}
	pos := p.tok.Pos
	n := p.literal()
	n.Pos = pos
	return p.bounded(n.Operand)
}

func (p *parser) bounded(n Operand) int {
	if n.Kind != Integer || n.Value > maxVariableSize {
		p.failAt(n.Pos, "expected a whole number from 0 to %d", int64(maxVariableSize))
	}
	return int(n.Value)
}

// offset parses the +4 or -4 that may follow a name.
func (p *parser) offset() uint64 {
	if !p.at("+") && !p.at("-") {
		return 0
	}
	return p.integerExpression()
}

func (p *parser) integerExpression() uint64 {
	n := p.expression()
	if n.Kind != Integer {
		p.failAt(n.Pos, "expected an integer")
	}
	return n.Value
}

// expression parses and evaluates a constant expression.
func (p *parser) expression() Operand {
	pos := p.tok.Pos
	value := p.conditional().Operand
	value.Pos = pos
	return value
}

func (p *parser) conditional() constant {
	condition := p.binary(1)
	if !p.accept("?") {
		return condition
	}
	p.enter()
	defer p.leave()
	ifTrue := p.conditional()
	p.expect(":")
	ifFalse := p.conditional()
	if condition.Value != 0 {
		return ifTrue
	}
	return ifFalse
}

// operators lists the binary operators, from the loosest binding to the tightest.
var operators = [...][]string{
	1: {"||"}, {"&&"}, {"|"}, {"^"}, {"&"}, {"==", "!="}, {"<", ">", "<=", ">="}, {"<<", ">>"}, {"+", "-"}, {"*", "/", "%"},
}

// precedence returns how tightly the current token binds, or 0 if it is no binary operator.
func (p *parser) precedence() int {
	if p.tok.kind != punctToken || p.at(",") || p.at(";") || p.at("]") { // by far the most common
		return 0
	}
	return max(0, slices.IndexFunc(operators[:], func(level []string) bool {
		return slices.Contains(level, p.tok.text)
	}))
}

func (p *parser) binary(loosest int) constant {
	x := p.unary()
	for level := p.precedence(); level >= loosest; level = p.precedence() {
		op := p.next()
		if y := p.binary(level + 1); x.Kind == Integer && y.Kind == Integer {
			x = p.applyInteger(op, x, y)
		} else {
			x = p.applyFloat(op, x.float(), y.float())
		}
	}
	return x
}

func (p *parser) applyInteger(op token, x, y constant) constant {
	a, b, unsigned := x.Value, y.Value, x.unsigned || y.unsigned
	switch op.text {
	case "+":
		return integer(a+b, unsigned)
	case "-":
		return integer(a-b, unsigned)
	case "*":
		return integer(a*b, unsigned)
	case "/", "%":
		return p.divide(op, a, b, unsigned)
	case "&":
		return integer(a&b, true)
	case "|":
		return integer(a|b, true)
	case "^":
		return integer(a^b, true)
	case "&&":
		return truth(a != 0 && b != 0)
	case "||":
		return truth(a != 0 || b != 0)
	case "<<":
		return integer(a<<b, x.unsigned)
	case ">>":
		if x.unsigned {
			return integer(a>>b, true)
		}
		return integer(uint64(int64(a)>>b), false)
	}
	if unsigned {
		return p.compare(op, cmp.Compare(a, b))
	}
	return p.compare(op, cmp.Compare(int64(a), int64(b)))
}

func (p *parser) divide(op token, a, b uint64, unsigned bool) constant {
	switch {
	case b == 0:
		p.failAt(op.Pos, "division by zero")
	case op.text == "%": // unlike C's, always on unsigned operands
		return integer(a%b, false)
	case unsigned:
		return integer(a/b, true)
	}
	return integer(uint64(int64(a)/int64(b)), false)
}

func (p *parser) applyFloat(op token, a, b float64) constant {
	switch op.text {
	case "+":
		return double(a + b)
	case "-":
		return double(a - b)
	case "*":
		return double(a * b)
	case "/":
		return double(a / b)
	}
	return p.compare(op, cmp.Compare(a, b))
}

func (p *parser) compare(op token, order int) constant {
	switch op.text {
	case "==":
		return truth(order == 0)
	case "!=":
		return truth(order != 0)
	case "<":
		return truth(order < 0)
	case "<=":
		return truth(order <= 0)
	case ">":
		return truth(order > 0)
	case ">=":
		return truth(order >= 0)
	}
	p.failAt(op.Pos, "%s needs integers", op.text)
	return constant{}
}

func (p *parser) unary() constant {
	if p.tok.kind == numberToken {
		return p.literal()
	}
	p.enter()
	defer p.leave()
	switch {
	case p.accept(warpSizeName):
		return integer(warpSize, false)
	case p.accept("+"):
		return p.unary()
	case p.accept("-"):
		return negate(p.unary())
	case p.accept("!"):
		return truth(p.unary().Value == 0)
	case p.accept("~"):
		return integer(^p.unary().Value, true)
	case !p.accept("("):
		p.expected("an operand")
	case p.at(".s64"), p.at(".u64"):
		unsigned := p.next().text == ".u64"
		p.expect(")")
		return integer(p.unary().Value, unsigned)
	}
	x := p.conditional()
	p.expect(")")
	return x
}

func negate(x constant) constant {
	switch x.Kind {
	case Single:
		x.Value ^= 1 << 31
	case Double:
		x.Value ^= 1 << 63
	default:
		x.Value = -x.Value
	}
	return x
}

func (p *parser) literal() constant {
	tok := p.next()
	value, ok := parseLiteral(tok.text)
	if !ok {
		p.failAt(tok.Pos, "malformed number %v", tok)
	}
	return value
}

func parseLiteral(text string) (constant, bool) {
	var radix byte
	if len(text) > 2 && text[0] == '0' {
		radix = text[1] | 0x20
	}
	switch {
	case radix == 'f':
		return parseFloatBits(Single, text[2:], 8)
	case radix == 'd':
		return parseFloatBits(Double, text[2:], 16)
	case radix != 'x' && strings.ContainsAny(text, ".eE"):
		value, err := strconv.ParseFloat(text, 64)
		return double(value), err == nil
	}
	digits, unsigned := strings.CutSuffix(text, "U")
	value, err := strconv.ParseUint(digits, 0, 64)
	return integer(value, unsigned || value > math.MaxInt64), err == nil
}

func parseFloatBits(kind OperandKind, digits string, length int) (constant, bool) {
	value, err := strconv.ParseUint(digits, 16, 64)
	return constant{Operand: Operand{Kind: kind, Value: value}}, err == nil && len(digits) == length
}
