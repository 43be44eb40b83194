package llvm_test

import (
	"fmt"
	"math"
	"math/big"

	"github.com/heddle-gpu/heddle/internal/ir"
)

// A floats is a floating-point scalar or vector, which programs make from integers and back.
type floats struct {
	value   // with its bits
	element ir.Type
}

var floatNames = map[ir.Type]string{ir.F16: "half", ir.BF16: "bfloat", ir.F32: "float", ir.F64: "double"}

func (f floats) typ() string { return f.like(floatNames[f.element]) }

func (f floats) String() string { return f.typ() + " " + f.text }

func (f floats) at(lane int) float64 { return f.element.FloatValue(f.holds[lane].Uint64()) }

func (p *program) floatType(s shape) floats {
	element := pick(p, ir.F16, ir.BF16, ir.F32, ir.F64)
	return floats{value{shape: s.withBits(element.Bits())}, element}
}

// floats returns a value of the type of f, whose lanes all satisfy ok.
func (p *program) floats(f floats, ok func(x float64) bool) floats {
	f.value = p.given(f.shape, func(int) *big.Int {
		for {
			moderate := math.Ldexp(p.NormFloat64(), p.IntN(pick(p, 4, 70, 310)))
			boundary := math.Ldexp(pick(p, 1.0, -1, 0, math.Inf(1), math.Inf(-1), math.NaN()), pick(p, 0, 7, 31, 63, 64, 127))
			bits := pick(p, p.bits(f.bits).Uint64(), f.element.FloatBits(moderate), f.element.FloatBits(boundary))
			if ok(f.element.FloatValue(bits)) {
				return new(big.Int).SetUint64(bits)
			}
		}
	})
	f.text = p.let("bitcast %v to %s", f.value, f.typ())
	return f
}

func isNumber(x float64) bool { return !math.IsNaN(x) }

func isFinite(x float64) bool { return isNumber(x) && !math.IsInf(x, 0) }

// floatResult is result for an instruction that has the type of f.
func (p *program) floatResult(f floats, instruction string, lane func(i int) float64) {
	bitcast := fmt.Sprintf("bitcast %s %s to %v", f.typ(), p.let("%s", instruction), f.shape)
	p.result(f.shape, bitcast+" ; "+instruction, func(i int) *big.Int {
		return new(big.Int).SetUint64(f.element.FloatBits(lane(i)))
	})
}

func (p *program) toFloat(s shape) {
	x, sign, to := p.operand(s), p.sign(), p.floatType(s)
	p.floatResult(to, fmt.Sprintf("%sitofp %v to %s", sign, x, to.typ()), func(i int) float64 {
		rounded, _ := new(big.Float).SetPrec(uint(to.element.FractionBits() + 1)).SetInt(x.read(sign, i)).Float64()
		return rounded
	})
}

// whole rounds toward zero. It gives 0 for NaN, and something too large for any type for an infinity.
func whole(x float64) *big.Int {
	n, _ := big.NewFloat(either(isNumber(x), min(max(x, -math.MaxFloat64), math.MaxFloat64), 0)).Int(nil)
	return n
}

func (p *program) fromFloat(s shape) {
	sign := p.sign()
	x := p.floats(p.floatType(s), func(x float64) bool { return isFinite(x) && clamped(whole(x), sign, s.bits).Cmp(whole(x)) == 0 })
	p.result(s, fmt.Sprintf("fpto%si %v to %v", sign, x, s), func(i int) *big.Int { return whole(x.at(i)) })
	x = p.floats(x, func(float64) bool { return true })
	call := p.intrinsic(s.String(), "fpto"+sign+"i.sat", []string{s.String(), x.typ()}, x.String())
	p.result(s, call, func(i int) *big.Int { return clamped(whole(x.at(i)), sign, s.bits) })
}

func (p *program) floatResize(s shape) {
	x, to := p.floats(p.floatType(s), isNumber), p.floatType(s)
	op := either(to.bits < x.bits, "fptrunc", "fpext")
	if to.bits != x.bits {
		p.floatResult(to, fmt.Sprintf("%s %v to %s", op, x, to.typ()), x.at)
	}
}

var roundings = map[string]func(float64) float64{
	"floor": math.Floor, "ceil": math.Ceil, "trunc": math.Trunc, "round": math.Round,
	"rint": math.RoundToEven, "nearbyint": math.RoundToEven, "roundeven": math.RoundToEven,
	"fabs": math.Abs, "sqrt": math.Sqrt, "canonicalize": func(x float64) float64 { return x },
}

func (p *program) rounding(s shape) {
	op := pick(p, "floor", "ceil", "trunc", "round", "rint", "nearbyint", "roundeven", "fabs", "sqrt", "canonicalize")
	x := p.floats(p.floatType(s), func(x float64) bool { return isNumber(roundings[op](x)) })
	p.floatResult(x, p.overloaded(op, x.String()), func(i int) float64 { return roundings[op](x.at(i)) })
}

// A double is wide enough that rounding to it first changes no narrower result of these.
var floatOperations = map[string]func(x, y float64) float64{
	"fadd": func(x, y float64) float64 { return x + y },
	"fsub": func(x, y float64) float64 { return x - y },
	"fmul": func(x, y float64) float64 { return x * y },
	"fdiv": func(x, y float64) float64 { return x / y },
	"frem": math.Mod, "minimum": math.Min, "maximum": math.Max, "minnum": math.Min, "maxnum": math.Max, "copysign": math.Copysign,
}

func (p *program) floatArithmetic(s shape) {
	op := pick(p, "fadd", "fsub", "fmul", "fdiv", "frem", "minimum", "maximum", "minnum", "maxnum", "copysign")
	x := p.floats(p.floatType(s), isFinite)
	y := p.floats(x, func(y float64) bool { return isFinite(y) && y != 0 })
	instruction := fmt.Sprintf("%s %v, %s", op, x, y.text)
	if op[0] != 'f' {
		instruction = p.overloaded(op, x.String(), y.String())
	}
	p.floatResult(x, instruction, func(i int) float64 { return floatOperations[op](x.at(i), y.at(i)) })
}

func (p *program) scaling(s shape) {
	x := p.floats(p.floatType(s), isNumber)
	n := p.given(s.withBits(32), func(int) *big.Int {
		return number(pick(p, 1, -1) * p.IntN(pick(p, 20, 3*x.element.Bias(), math.MaxInt32)))
	})
	call := p.intrinsic(x.typ(), "ldexp", []string{x.typ(), n.shape.String()}, x.String(), n.String())
	p.floatResult(x, call, func(i int) float64 { return math.Ldexp(x.at(i), int(n.signed(i).Int64())) })
}

func (p *program) splitting(s shape) {
	x, exponents := p.floats(p.floatType(s), isFinite), s.withBits(32)
	t := fmt.Sprintf("{ %s, %v }", x.typ(), exponents)
	pair := t + " " + p.let("%s", p.intrinsic(t, "frexp", []string{x.typ(), exponents.String()}, x.String()))
	p.floatResult(x, "extractvalue "+pair+", 0", func(i int) float64 {
		fraction, _ := math.Frexp(x.at(i))
		return fraction
	})
	p.result(exponents, "extractvalue "+pair+", 1", func(i int) *big.Int {
		_, exponent := math.Frexp(x.at(i))
		return number(exponent)
	})
	t = fmt.Sprintf("{ %[1]s, %[1]s }", x.typ())
	pair = t + " " + p.let("%s", p.intrinsic(t, "modf", []string{x.typ()}, x.String()))
	p.floatResult(x, "extractvalue "+pair+", 0", func(i int) float64 { return math.Copysign(math.Mod(x.at(i), 1), x.at(i)) })
	p.floatResult(x, "extractvalue "+pair+", 1", func(i int) float64 { return math.Trunc(x.at(i)) })
}

func (p *program) classification(s shape) {
	x, classes := p.floats(p.floatType(s), func(float64) bool { return true }), ir.Class(p.IntN(int(ir.AnyClass)+1))
	call := p.intrinsic(s.withBits(1).String(), "is.fpclass", []string{x.typ()}, x.String(), fmt.Sprint("i32 ", uint16(classes)))
	p.result(s.withBits(1), call, func(i int) *big.Int { return truth(x.element.ClassOf(x.holds[i].Uint64())&classes != 0) })
}
