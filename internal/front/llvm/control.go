package llvm

import (
	"github.com/heddle-gpu/heddle/internal/front/llvm/lower"
	"github.com/heddle-gpu/heddle/internal/ir"
)

func (p *parser) phi() lower.Value {
	p.flags()
	t := p.typ()
	v := p.b.StartPhi(t)
	for more := p.peek() == '['; more; more = p.moreOperands() {
		p.expect('[')
		incoming := p.b.InEntry(func() lower.Value { return p.value(t) })
		p.expect(',')
		p.b.Incoming(incoming, p.blockNamed())
		p.expect(']')
	}
	return v
}

func (p *parser) br() {
	if p.peek() == 'l' {
		p.b.Br(p.label())
	} else {
		cond := p.typedValue()
		p.expect(',')
		ifTrue := p.label()
		p.expect(',')
		p.b.CondBr(cond, ifTrue, p.label())
	}
	var o options
	if p.trailer(&o); o.noUnroll {
		f := p.b.F
		f.Insts[f.Terminator(p.b.Block)].Imm = ir.NoUnroll
	}
}

func (p *parser) switchInstruction() {
	x := p.typedValue()
	p.expect(',')
	otherwise := p.label()
	p.expect('[')
	p.cases = p.cases[:0]
	for !p.accept(']') {
		value := p.typedValue()
		p.expect(',')
		p.cases = append(p.cases, lower.Case{Value: value, To: p.label()})
	}
	p.b.Switch(x, otherwise, p.cases)
}

func (p *parser) ret() {
	if t := p.typ(); t.Kind == lower.Void {
		p.b.Ret(lower.Value{Type: t})
	} else {
		p.b.Ret(p.value(t))
	}
}

func (p *parser) callInstruction() lower.Value {
	c := &p.call
	c.Flags = p.flags()
	p.callingConvention()
	c.ResultAttrs = p.paramAttrs()
	pointer := p.b.Pointer(p.addrSpace())
	if c.Result = p.typ(); c.Result.Kind == lower.Function {
		if c.Result.Variadic && p.peek() != '@' {
			p.b.Failf("a variable number of arguments is not supported")
		}
		c.Result = c.Result.Elem
	}
	switch c.Callee = nil; {
	case p.peekWord() == "asm":
		p.failf("inline assembly is not supported")
	case p.peek() == '@':
		p.namedCallee(c)
	default:
		c.Address = p.value(pointer)
	}
	c.Args, c.ArgAttrs = c.Args[:0], c.ArgAttrs[:0]
	p.list('(', ')', p.argument)
	for p.atFunctionAttr() {
		p.functionAttr()
	}
	if p.peek() == '[' { // operand bundles hold assumptions and convergence tokens
		p.skipGroup()
	}
	c.Flags |= p.accuracy()
	return p.b.Call(c)
}

func (p *parser) namedCallee(c *lower.Call) {
	pos := p.pos()
	id, g := p.globalNamed()
	if g.typ.Kind != lower.Function {
		p.failAt(pos, "@%s is not a function", p.module.Symbols[id].Name)
	}
	c.Callee = &g.callee
}

func (p *parser) argument() {
	c, t := &p.call, p.typ()
	c.ArgAttrs = append(c.ArgAttrs, p.paramAttrs())
	if t.Kind == lower.Opaque && t.Name == "metadata" {
		p.skipOperand()
		c.Args = append(c.Args, lower.Value{Type: t})
	} else {
		c.Args = append(c.Args, p.value(t))
	}
}
