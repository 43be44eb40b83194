package text

import (
	"strings"

	"github.com/heddle-gpu/heddle/internal/front/llvm/lower"
	"github.com/heddle-gpu/heddle/internal/front/llvm/unit"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// instruction reads one instruction, and returns its form.
func (p *parser) instruction(previous form) form {
	for p.peek() == '#' {
		p.debugRecord()
		previous = formUnknown
	}
	p.b.Pos = p.pos()
	written := p.peek() == '%'
	name := p.resultName(written)
	if written {
		p.expect('=')
	}
	h := p.heads.read(p, '%', (*parser).head)
	if h.form == formPhi && previous != formPhi {
		p.b.Failf("a phi must come before the other instructions of its block")
	}
	v := p.operation(h)
	if p.peek() == ',' {
		p.trailer(nil)
	}
	p.b.CheckGrowth()
	if v.Type != nil && v.Type.Kind != lower.Void {
		p.define(name, v)
	} else if written {
		p.b.Failf("the instruction has no result to name %s", name)
	}
	return h.form
}

// debugRecord reads #dbg_value(...) and its kin. Only labels leave a trace.
func (p *parser) debugRecord() {
	p.b.Pos = p.pos()
	kind := p.name()
	if !strings.HasPrefix(kind, "dbg_") || p.peek() != '(' {
		p.b.Failf("expected a debug record, found #%s", kind)
	}
	if kind == "dbg_label" {
		p.b.DebugLabel()
	}
	p.skipGroup()
}

// operation reads what follows the head. The result has no type if there is none.
func (p *parser) operation(h *head) (v lower.Value) {
	switch h.form {
	case formCall:
		return p.callInstruction(h)
	case formNextArgument:
		list := p.typedValue()
		p.expect(',')
		return p.b.NextArgument(list, p.typ())
	case formLoad:
		return p.load(h)
	case formStore:
		p.store(h)
	case formAlloca:
		return p.alloca()
	case formAtomicRMW:
		return p.atomicRMW()
	case formCmpXchg:
		return p.cmpXchg()
	case formFence:
		p.fence()
	case formPhi:
		return p.phi(h.subject)
	case formBr:
		p.br()
	case formSwitch:
		p.switchInstruction()
	case formRet:
		p.ret()
	case formUnreachable:
		p.b.Emit(ir.Inst{Op: ir.OpUnreachable})
	default:
		return p.computation(h)
	}
	return v
}

// computation reads the operands of an instruction that has no effect.
func (p *parser) computation(h *head) lower.Value {
	x := p.value(h.first)
	switch h.form {
	case formArithmetic:
		return p.arithmetic(h.op, h.flags, x)
	case formElementPointer:
		return p.elementPointer(h, x)
	case formCompare:
		p.expect(',')
		return p.b.Cmp(h.op, h.cond, h.flags, x, p.value(x.Type))
	case formCast:
		p.expectWord("to")
		return p.b.Cast(h.cast, h.flags, x, p.typ())
	case formSelect:
		return p.b.Choose(x, p.nextValue(), p.nextValue())
	case formExtractElement:
		return p.b.ExtractElement(x, p.nextValue())
	case formInsertElement:
		return p.b.InsertElement(x, p.nextValue(), p.nextValue())
	case formShuffle:
		return p.b.Shuffle(x, p.nextValue(), p.nextValue())
	case formExtractValue:
		return p.b.ExtractValue(x, p.memberPath())
	case formInsertValue:
		return p.b.InsertValue(x, p.nextValue(), p.memberPath())
	}
	return p.b.Freeze(x)
}

// nextValue reads a comma, a type and a value.
func (p *parser) nextValue() lower.Value {
	p.expect(',')
	return p.typedValue()
}

// moreOperands reads a comma, unless it begins the instruction's metadata.
func (p *parser) moreOperands() bool {
	comma := p.at
	if !p.accept(',') {
		return false
	}
	if p.peek() == '!' {
		p.at = comma
		return false
	}
	return true
}

// acceptOption reads a comma and the word, if both come next.
func (p *parser) acceptOption(word string) bool {
	comma := p.at
	if p.accept(',') && p.acceptWord(word) {
		return true
	}
	p.at = comma
	return false
}

// trailer reads the metadata that ends an instruction. With nil options it is ignored.
func (p *parser) trailer(o *unit.Options) {
	for p.accept(',') {
		if p.peek() != '!' {
			p.expected("metadata")
		}
		if kind, node := p.attachment(); o != nil {
			p.meanings.Attach(kind, node, p.b.Pos, o)
		}
	}
}

// accuracy reads the trailer of a floating-point instruction.
func (p *parser) accuracy() ir.Flags {
	if p.peek() != ',' {
		return 0
	}
	var o unit.Options
	p.trailer(&o)
	return o.Flags & ir.Loose
}

func (p *parser) arithmetic(op ir.Op, flags ir.Flags, x lower.Value) lower.Value {
	if op == ir.OpFNeg {
		return p.b.Arithmetic(op, flags, x)
	}
	p.expect(',')
	y := p.value(x.Type)
	if op == ir.OpFDiv {
		flags |= p.accuracy()
	}
	return p.b.Arithmetic(op, flags, x, y)
}

func (p *parser) elementPointer(h *head, base lower.Value) lower.Value {
	bottom := len(p.values)
	for p.moreOperands() {
		if p.depth > 0 { // a constant, as LLVM 18 wrote it
			p.acceptWord("inrange")
		}
		index := p.typedValue()
		p.values = append(p.values, index)
	}
	indices := p.values[bottom:]
	p.values = p.values[:bottom]
	return p.b.ElementPointer(h.flags, h.subject, base, indices)
}

func (p *parser) memberPath() []int {
	p.expect(',')
	p.path = append(p.path[:0], p.number())
	for p.moreOperands() {
		p.path = append(p.path, p.number())
	}
	return p.path
}
