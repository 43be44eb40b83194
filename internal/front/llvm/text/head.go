package text

import (
	"github.com/heddle-gpu/heddle/internal/front/llvm/lower"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// A head is what an instruction says before its first operand. For the rarer forms it is only the opcode.
type head struct {
	form    form
	op      ir.Op
	cast    lower.Cast
	cond    ir.Cond
	flags   ir.Flags
	atomic  bool
	subject *lower.Type // what a load, a phi or a call gives, or what getelementptr indexes
	first   *lower.Type // of the first operand, or of the address that is called

	callee      *lower.Callee // if it is named
	resultAttrs lower.ParamAttrs
}

func (p *parser) head(h *head) {
	row := p.opcode()
	if p.modifiers(h, row); row.form <= formInsertValue {
		p.leadingTypes(h)
		return
	}
	switch row.form {
	case formPhi:
		h.subject = p.typ()
	case formCall:
		p.callHead(h)
	case formLoad, formStore:
		h.atomic, h.flags = p.acceptWord("atomic"), p.volatile().Flags
		p.leadingTypes(h)
	}
}

// expressionHead reads that of a constant expression, if one comes next.
func (p *parser) expressionHead(h *head) {
	word := p.peekWord()
	if word == "blockaddress" || word == "dso_local_equivalent" || word == "no_cfi" || word == "ptrauth" {
		p.failf("%s is not supported", word)
	}
	if row, _ := p.instructionIndex.find(word); row.makesConstants() {
		p.take(word)
		p.modifiers(h, row)
		p.expect('(')
		p.leadingTypes(h)
	}
}

// modifiers reads the flags and the predicate that follow an opcode.
func (p *parser) modifiers(h *head, row instructionRow) {
	if h.form, h.op, h.cast = row.form, row.op, row.cast; row.form <= formCall {
		h.flags = p.flags(row.flags)
	}
	switch row.op {
	case ir.OpFCmp:
		h.cond = expectKeyword(p, floatConds[:], "a predicate")
	case ir.OpICmp:
		h.cond = expectKeyword(p, intConds[:], "a predicate")
	}
}

func (p *parser) leadingTypes(h *head) {
	if h.form == formElementPointer || h.form == formLoad {
		h.subject = p.typ()
		p.expect(',')
	}
	h.first = p.typ()
}

func (p *parser) callHead(h *head) {
	p.callingConvention()
	p.paramAttrs(&h.resultAttrs)
	h.first = p.b.Pointer(p.addrSpace())
	if h.subject = p.typ(); p.peek() == '@' {
		h.callee = p.callee()
	}
}

func (p *parser) opcode() instructionRow {
	word := p.peekWord()
	row, _ := p.instructionIndex.find(word)
	switch {
	case row.form == formUnsupported:
		p.failf("the instruction %s is not supported", word)
	case row.form != formUnknown && p.byteAt(p.at+len(word)) != ':':
	case p.peek() == '}' || p.atLabel():
		p.failf("the block ends without a terminator such as br or ret")
	default:
		p.expected("an instruction")
	}
	p.take(word)
	if row.form == formCall && word != "call" {
		p.expectWord("call")
	}
	return row
}

// flags reads an instruction's flags, and returns those that the IR has.
func (p *parser) flags(allowed flagSet) ir.Flags {
	var flags flagSet
	for p.mayBeModifier() {
		word := p.peekWord()
		flag, ok := p.flagIndex.find(word)
		if !ok {
			break
		}
		if flag&^allowed != 0 {
			p.failf("this instruction cannot have the flag %s", word)
		}
		if p.take(word); flag == inRangeFlag {
			p.skipGroup()
		}
		flags |= flag
	}
	return ir.Flags(flags)
}
