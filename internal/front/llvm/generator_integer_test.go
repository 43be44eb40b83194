package llvm_test

import (
	"fmt"
	"math/big"
	"strings"
)

type bigOperation func(z, x, y *big.Int) *big.Int

var bigOperations = map[string]bigOperation{
	"add": (*big.Int).Add, "sub": (*big.Int).Sub, "mul": (*big.Int).Mul,
	"and": (*big.Int).And, "or": (*big.Int).Or, "xor": (*big.Int).Xor,
	"div": (*big.Int).Quo, "rem": (*big.Int).Rem,
	"shl": func(z, x, y *big.Int) *big.Int { return z.Lsh(x, uint(y.Uint64())) },
	"shr": func(z, x, y *big.Int) *big.Int { return z.Rsh(x, uint(y.Uint64())) },
	"min": func(_, x, y *big.Int) *big.Int { return either(x.Cmp(y) < 0, x, y) },
	"max": func(_, x, y *big.Int) *big.Int { return either(x.Cmp(y) > 0, x, y) },
}

func either[T any](cond bool, x, y T) T {
	if cond {
		return x
	}
	return y
}

// read returns a lane as sign, which is "s" or "u", says to read it.
func (v value) read(sign string, lane int) *big.Int {
	return either(sign == "s", v.signed(lane), v.holds[lane])
}

// exact applies an operation to one lane, without wrapping.
func exact(operation, sign string, x, y value, lane int) *big.Int {
	ySign := either(strings.HasPrefix(operation, "sh"), "u", sign)
	return bigOperations[operation](new(big.Int), x.read(sign, lane), y.read(ySign, lane))
}

func clamped(x *big.Int, sign string, bits int) *big.Int {
	least, limit := number(0), power(bits)
	if sign == "s" {
		limit = power(bits - 1)
		least.Neg(limit)
	}
	return bigOperations["max"](nil, least, bigOperations["min"](nil, x, limit.Sub(limit, number(1))))
}

func (p *program) sign() string { return pick(p, "s", "u") }

// overloaded calls an intrinsic that is named after the type of its first argument, and returns one.
func (p *program) overloaded(stem string, args ...string) string {
	t := typeOf(args[0])
	return p.intrinsic(t, stem, []string{t}, args...)
}

func (p *program) arithmetic(s shape) {
	op, x, y := pick(p, "add", "sub", "mul", "and", "or", "xor"), p.operand(s), p.operand(s)
	p.result(s, fmt.Sprintf("%s %v, %s", op, x, y.text), func(i int) *big.Int { return exact(op, "u", x, y, i) })
}

func (p *program) division(s shape) {
	op, sign, x := pick(p, "div", "rem"), either(s.bits == 1, "u", p.sign()), p.operand(s)
	y := p.given(s, func(i int) *big.Int {
		y := p.bits(s.bits)
		overflows := sign == "s" && signed(y, s.bits).Cmp(number(-1)) == 0 && x.holds[i].Cmp(power(s.bits-1)) == 0
		return either(y.Sign() == 0 || overflows, number(1), y)
	})
	p.result(s, fmt.Sprintf("%s%s %v, %s", sign, op, x, y.text), func(i int) *big.Int { return exact(op, sign, x, y, i) })
}

func (p *program) count(s shape) value {
	return p.given(s, func(int) *big.Int { return number(pick(p, p.IntN(s.bits), p.IntN(s.bits)&^63, s.bits-1)) })
}

func (p *program) shift(s shape) {
	name, x, y := pick(p, "shl", "lshr", "ashr"), p.operand(s), p.count(s)
	p.result(s, fmt.Sprintf("%s %v, %s", name, x, y.text), func(i int) *big.Int {
		return exact(name[len(name)-3:], either(name == "ashr", "s", "u"), x, y, i)
	})
}

func (p *program) extreme(s shape) {
	op, sign, x, y := pick(p, "min", "max"), p.sign(), p.operand(s), p.operand(s)
	p.result(s, p.overloaded(sign+op, x.String(), y.String()), func(i int) *big.Int { return exact(op, sign, x, y, i) })
}

func (p *program) saturation(s shape) {
	op, sign, x, y := pick(p, "add", "sub", "shl"), p.sign(), p.operand(s), p.operand(s)
	if op == "shl" {
		y = p.count(s)
	}
	p.result(s, p.overloaded(sign+op+".sat", x.String(), y.String()), func(i int) *big.Int {
		return clamped(exact(op, sign, x, y, i), sign, s.bits)
	})
}

func (p *program) overflow(s shape) {
	op, sign, x, y := pick(p, "add", "sub", "mul"), p.sign(), p.operand(s), p.operand(s)
	t := fmt.Sprintf("{ %v, %v }", s, s.withBits(1))
	pair := p.let("%s", p.intrinsic(t, sign+op+".with.overflow", []string{s.String()}, x.String(), y.String()))
	low := p.result(s, fmt.Sprintf("extractvalue %s %s, 0", t, pair), func(i int) *big.Int { return exact(op, sign, x, y, i) })
	p.result(s.withBits(1), fmt.Sprintf("extractvalue %s %s, 1", t, pair), func(i int) *big.Int {
		return truth(low.read(sign, i).Cmp(exact(op, sign, x, y, i)) != 0)
	})
}

func (p *program) funnel(s shape) {
	side, x, y, z := pick(p, "l", "r"), p.operand(s), p.operand(s), p.operand(s)
	p.result(s, p.overloaded("fsh"+side, x.String(), y.String(), z.String()), func(i int) *big.Int {
		pair := value{shape: s, holds: []*big.Int{y.holds[i], x.holds[i]}}.joined()
		n := int(new(big.Int).Mod(z.holds[i], number(s.bits)).Int64())
		return pair.Rsh(pair, uint(either(side == "l", s.bits-n, n)))
	})
}

// reversed reverses the order of the groups of bits in x.
func reversed(x *big.Int, bits, group int) *big.Int {
	y := new(big.Int)
	for i := range bits {
		y.SetBit(y, bits-group-i/group*group+i%group, x.Bit(i))
	}
	return y
}

var unaryOperations = map[string]func(x *big.Int, bits int) *big.Int{
	"abs":        func(x *big.Int, bits int) *big.Int { return new(big.Int).Abs(signed(x, bits)) },
	"ctlz":       func(x *big.Int, bits int) *big.Int { return number(bits - x.BitLen()) },
	"cttz":       func(x *big.Int, bits int) *big.Int { return number(bits - reversed(x, bits, 1).BitLen()) },
	"ctpop":      func(x *big.Int, _ int) *big.Int { return number(strings.Count(x.Text(2), "1")) },
	"bitreverse": func(x *big.Int, bits int) *big.Int { return reversed(x, bits, 1) },
	"bswap":      func(x *big.Int, bits int) *big.Int { return reversed(x, bits, 8) },
}

func (p *program) unary(s shape) {
	op := pick(p, "abs", "ctlz", "cttz", "ctpop", "bitreverse", "bswap")
	if op == "bswap" {
		s.bits = (s.bits + 15) &^ 15
	}
	x := p.operand(s)
	args := []string{x.String()}
	if op == "abs" || op == "ctlz" || op == "cttz" {
		args = append(args, "i1 false")
	}
	p.result(s, p.overloaded(op, args...), func(i int) *big.Int { return unaryOperations[op](x.holds[i], s.bits) })
}

func (p *program) comparison(s shape) {
	sign, x, y := p.sign(), p.operand(s), p.operand(s)
	order := func(i int) int { return x.read(sign, i).Cmp(y.read(sign, i)) }
	holdsFor := map[string]string{"eq": "=", "ne": "<>", sign + "lt": "<", sign + "le": "<=", sign + "gt": ">", sign + "ge": ">="}
	predicate := pick(p, "eq", "ne", sign+"lt", sign+"le", sign+"gt", sign+"ge")
	cond := p.result(s.withBits(1), fmt.Sprintf("icmp %s %v, %s", predicate, x, y.text), func(i int) *big.Int {
		return truth(strings.IndexByte(holdsFor[predicate], "<=>"[1+order(i)]) >= 0)
	})
	p.result(s, fmt.Sprintf("select %v, %v, %v", cond, x, y), func(i int) *big.Int {
		return either(cond.holds[i].Sign() != 0, x, y).holds[i]
	})
	to := s.withBits(1 + p.shape().bits)
	call := p.intrinsic(to.String(), sign+"cmp", []string{to.String(), s.String()}, x.String(), y.String())
	p.result(to, call, func(i int) *big.Int { return number(order(i)) })
}

func (p *program) reduction(s shape) {
	s.lanes = s.count()
	name, x := pick(p, "add", "mul", "and", "or", "xor", "smin", "smax", "umin", "umax"), p.operand(s)
	op, sign := name, "u"
	if len(name) == len("smin") {
		op, sign = name[1:], name[:1]
	}
	total, element := x.read(sign, 0), shape{bits: s.bits}
	for i := 1; i < s.lanes; i++ {
		total = bigOperations[op](new(big.Int), total, x.read(sign, i))
	}
	call := p.intrinsic(element.String(), "vector.reduce."+name, []string{s.String()}, x.String())
	p.result(element, call, func(int) *big.Int { return total })
}

func (p *program) resize(s shape) {
	x, to, sign := p.operand(s), s.withBits(p.shape().bits), p.sign()
	op := either(to.bits < s.bits, "trunc", either(sign == "s", "sext", "zext"))
	if to == s {
		p.same(x, "freeze %v", x)
		return
	}
	p.result(to, fmt.Sprintf("%s %v to %v", op, x, to), func(i int) *big.Int { return x.read(sign, i) })
}
