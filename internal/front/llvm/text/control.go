package text

import (
	"strings"

	"github.com/heddle-gpu/heddle/internal/front/llvm/lower"
	"github.com/heddle-gpu/heddle/internal/front/llvm/unit"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

func (p *parser) phi(t *lower.Type) lower.Value {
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
	var o unit.Options
	p.trailer(&o)
	o.MarkLoop(&p.b)
}

func (p *parser) switchInstruction() {
	x := p.typedValue()
	p.expect(',')
	otherwise := p.label()
	p.expect('[')
	p.cases = p.cases[:0]
	for !p.accept(']') {
		t := p.typ()
		if p.peek() == '%' {
			p.failf("a case of a switch must be a constant integer")
		}
		value := p.value(t)
		p.expect(',')
		p.cases = scratch.Append(p.cases, lower.Case{Value: value, To: p.label()})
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

func (p *parser) callInstruction(h *head) lower.Value {
	c := &p.call
	c.Flags, c.ResultAttrs = h.flags, h.resultAttrs
	c.Type, c.Result, c.Callee, c.Assembly = nil, h.subject, h.callee, nil
	if c.Result.Kind == lower.Function {
		c.Type, c.Result = c.Result, c.Result.Elem
	}
	switch {
	case c.Callee != nil:
	case p.acceptWord("asm"):
		c.Assembly = p.inlineAssembly()
	default:
		c.Address = p.value(h.first)
	}
	c.Args, c.ArgAttrs = c.Args[:0], c.ArgAttrs[:0]
	p.list('(', ')', p.argument)
	if c.Callee != nil && c.Callee.Type == nil {
		c.Callee = c.Undeclared(c.Callee.Name)
	}
	for c.Inlining = 0; p.atFunctionAttr(); {
		if attr := p.functionAttr(); c.Callee == nil || !strings.HasPrefix(c.Callee.Name, "llvm.") {
			c.Inlining |= p.inlining(attr)
		}
	}
	if p.peek() == '[' { // operand bundles hold assumptions and convergence tokens
		p.skipGroup()
	}
	c.Flags |= p.accuracy()
	return p.b.Call(c)
}

// inlineAssembly reads what follows asm. All assembly is taken to have side effects.
func (p *parser) inlineAssembly() *lower.InlineAssembly {
	p.acceptWord("sideeffect")
	p.acceptWord("alignstack")
	text := p.quoted()
	p.expect(',')
	return &lower.InlineAssembly{Text: text, Constraints: p.quoted()}
}

// callee reads the name of a function. For an intrinsic with no declaration the result has only that.
func (p *parser) callee() *lower.Callee {
	pos, name := p.pos(), p.name()
	number := p.Names.Find(name)
	switch {
	case number >= 0:
	case strings.HasPrefix(name, "llvm."):
		return &lower.Callee{Name: name}
	default:
		p.failAt(pos, "@%s is not defined", name)
	}
	return p.Callee(number, pos)
}

func (p *parser) argument() {
	c, t := &p.call, p.typ()
	c.ArgAttrs = append(c.ArgAttrs, lower.ParamAttrs{})
	if p.peek() != '%' {
		p.paramAttrs(&c.ArgAttrs[len(c.ArgAttrs)-1])
	}
	if t.IsMetadata() {
		if start := p.at; c.NamesRegister() {
			c.Register, p.at = p.meanings.Text(p.usedNode(), p.b.Pos), start
		}
		p.skipOperand()
		c.Args = append(c.Args, lower.Value{Type: t})
	} else {
		c.Args = append(c.Args, p.value(t))
	}
}
