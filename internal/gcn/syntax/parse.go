package syntax

import (
	"bytes"
	"errors"
	"slices"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

// A Parser reads instructions. It reads the whole of one before it gives the operands their slots,
// because the modifiers at the end decide the form and which operands there are.
type Parser struct {
	Scanner
	Target chip.Target

	// Inst is the instruction that was read last.
	Inst isa.Inst
	// Late is the offset of its expression that involves labels, or zero. The caller must fill in that
	// value later: a branch's distance in its first two bytes, or the literal in its last four.
	Late int

	statement
	operands  [maxOperands]operand
	addresses []isa.Operand // the parts of an image's address
}

// A statement is what is known of the instruction being read.
type statement struct {
	start   int
	written isa.Inst // the operation and the modifiers
	given   uint64   // a bit for each isa.Mod that is written
	lists   [len(operandLists)]struct {
		given bool
		bits  uint8
	}
	permutation isa.Form // DPP or DPP8, if a control is written
	hasOffset   bool
	hasFormat   bool
	count       int // of operands
	slotAt      [isa.NumSlots + 1]int32
}

// An operand is as it is written.
type operand struct {
	isa.Operand
	kind    operandKind
	literal bool // lit() forbids an inline constant
	at      int
	integer int64
	float   float64
}

type operandKind uint8

const (
	kindRegister operandKind = iota
	kindOff
	kindInteger
	kindFloat
	kindLate      // an expression with labels
	kindImmediate // it has gone to Imm already
	kindList      // it is in addresses
)

// Parse assembles one instruction that names no symbol.
func Parse(t chip.Target, text []byte) (in isa.Inst, code []byte, err error) {
	defer diag.Catch(&err)
	p := Parser{Scanner: Scanner{Text: text}, Target: t}
	p.Seek(0)
	code = p.Instruction(p.Mark(), p.Word(), nil)
	p.EndLine()
	return p.Inst, code, nil
}

// Instruction reads the operands that follow a mnemonic, which is at the given offset, and appends the machine code.
func (p *Parser) Instruction(at int, mnemonic []byte, code []byte) []byte {
	p.Late = 0
	forms := p.read(at, mnemonic)
	if forms[0] == isa.Dual {
		return p.dual(code)
	}
	var problem error
	for _, form := range forms {
		if form = p.refine(form); !isa.HasForm(p.Target, p.written.Op, form) {
			continue
		}
		p.bind(form)
		var longer []byte
		if longer, problem = isa.Encode(p.Target, &p.Inst, code); problem == nil {
			return longer
		}
	}
	if problem == nil {
		p.Errorf(at, "%s does not have %s in this encoding", p.Target.Name, p.written.Op.Spelling(p.Target.Set))
	}
	p.refuse(problem)
	return nil
}

func (p *Parser) refuse(err error) {
	at := p.start
	if problem, ok := errors.AsType[isa.Problem](err); ok && p.slotAt[problem.Slot] != 0 {
		at += int(p.slotAt[problem.Slot])
	}
	p.Errorf(at, "%v", err)
}

var (
	anyForm    = []isa.Form{isa.Native, isa.Long}
	dualForm   = []isa.Form{isa.Dual}
	scaledForm = []isa.Form{isa.Scaled}
	suffixes   = [...]struct {
		text  string
		forms []isa.Form
	}{
		{"_e32", []isa.Form{isa.Native}},
		{"_e64", []isa.Form{isa.Long}},
		{"_sdwa", []isa.Form{isa.SDWA}},
		{"_e64_dpp", []isa.Form{isa.LongDPP}},
		{"_dpp", []isa.Form{isa.DPP}},
	}
)

// lookup returns the operation that a mnemonic names, and the forms to try.
func (p *Parser) lookup(at int, mnemonic []byte) (isa.Op, []isa.Form) {
	var buffer [64]byte
	name, forms := mnemonic, anyForm
	switch {
	case len(name) == 0:
		p.Unexpected("an instruction")
	case name[0] != 'v':
	case bytes.HasPrefix(name, []byte(dualPrefix)):
		name, forms = append(append(buffer[:0], vectorPrefix...), name[len(dualPrefix):]...), dualForm
	case bytes.HasPrefix(name, []byte(scaledPrefix)):
		name, forms = append(append(buffer[:0], matrixPrefix...), name[len(scaledPrefix):]...), scaledForm
	default:
		for i := range suffixes {
			if stem := len(name) - len(suffixes[i].text); stem > 0 && name[stem] == '_' && string(name[stem:]) == suffixes[i].text {
				name, forms = name[:stem], suffixes[i].forms
				break
			}
		}
	}
	op, ok := isa.Lookup(p.Target.Set, name)
	switch {
	case ok:
	case op != isa.NoOp && op.On(p.Target.Set):
		p.Errorf(at, "on %s, %s is spelled %s", p.Target.Name, string(name), op.Spelling(p.Target.Set))
	case op != isa.NoOp:
		p.Errorf(at, "%s does not have %s", p.Target.Name, mnemonic)
	case !bytes.Equal(mnemonic, bytes.ToLower(mnemonic)):
		return p.lookup(at, bytes.ToLower(mnemonic))
	default:
		p.Errorf(at, "unknown instruction %s", mnemonic)
	}
	return op, forms
}

const sdwaMods = 1<<isa.DstSel | 1<<isa.DstUnused | 1<<isa.Src0Sel | 1<<isa.Src1Sel

// refine turns the form that the mnemonic allows into the one that the modifiers ask for.
func (p *Parser) refine(form isa.Form) isa.Form {
	format := p.written.Op.Format(p.Target.Set)
	long := form == isa.Long || form == isa.LongDPP
	if long && (format == isa.VOP3 || format == isa.VOP3P || format == isa.MAI) {
		form, long = isa.Native, false
	}
	switch {
	case p.permutation == isa.Native && form.IsPermuted():
		p.Errorf(p.At, "expected a control for DPP, such as row_shr:1")
	case p.permutation != isa.Native && long:
		return p.permutation + isa.LongDPP - isa.DPP
	case p.permutation != isa.Native && form != isa.SDWA:
		return p.permutation
	case p.given&sdwaMods != 0 && form == isa.Native:
		return isa.SDWA
	}
	return form
}

// read reads an instruction, or half of a dual-issue one, and returns the forms to try.
func (p *Parser) read(at int, mnemonic []byte) []isa.Form {
	op, forms := p.lookup(at, mnemonic)
	p.statement = statement{start: at, written: isa.Inst{Op: op}}
	row, immAt := op.Row(), -1
	if immIsOperand(row) && row.Imm != isa.ImmSwizzle {
		var list [maxOperands]isa.Slot
		immAt = slices.Index(places(p.Target, &p.written, list[:0]), placeImm)
	}
	format := op.Format(p.Target.Set)
	for more := p.Peek() != '\n' && (immAt == 0 || !p.atModifier()); more; p.count++ {
		if p.count == maxOperands {
			p.Errorf(p.At, "too many operands")
		}
		o := &p.operands[p.count]
		*o = operand{at: p.At}
		if p.count == immAt {
			o.kind = kindImmediate
			p.immediate()
		} else {
			p.operand(o)
		}
		more = p.Accept(',') && (format != isa.MTBUF || !p.oldFormat()) || format == isa.EXP && p.count == 0
	}
	for p.Peek() != '\n' && p.Peek() != ':' {
		p.modifier()
		p.Accept(',')
	}
	return forms
}

// atModifier reports whether an instruction that may have no operands starts with a modifier.
func (p *Parser) atModifier() bool {
	row := p.written.Op.Row()
	return row.Operands == [isa.NumSlots]isa.Spec{} && !immIsOperand(row)
}

// operand reads an operand within its modifiers, which nest as neg, abs, lit.
func (p *Parser) operand(o *operand) {
	var isNumber bool
	if o.integer, isNumber = p.lone(); isNumber {
		o.kind = kindInteger
		return
	}
	if p.register(&o.Operand) {
		return
	}
	closers := make([]byte, 0, len(")|)"))
	switch {
	case p.acceptCall("sext"):
		o.Mods, closers = isa.Sext, append(closers, ')')
	case p.acceptCall("neg"):
		o.Mods, closers = isa.Neg, append(closers, ')')
	case p.Peek() == '-' && p.negatesOperand():
		o.Mods = isa.Neg
	}
	switch {
	case p.acceptCall("abs"):
		o.Mods, closers = o.Mods|isa.Abs, append(closers, ')')
	case p.Accept('|'):
		o.Mods, closers = o.Mods|isa.Abs, append(closers, '|')
	}
	if o.literal = p.acceptCall("lit"); o.literal {
		closers = append(closers, ')')
	}
	p.bareOperand(o, len(closers) > 0 && closers[len(closers)-1] == '|')
	for _, closer := range slices.Backward(closers) {
		p.Expect(closer)
	}
}

// negatesOperand consumes a minus sign that is a modifier, and no part of a number.
func (p *Parser) negatesOperand() bool {
	minus := p.At
	p.Accept('-')
	after := p.At
	if p.Peek() == '|' || p.acceptCall("abs") || p.register(new(isa.Operand)) {
		p.Seek(after)
		return true
	}
	p.Seek(minus)
	return false
}

func (p *Parser) bareOperand(o *operand, withinBars bool) {
	var isFloat bool
	if o.float, isFloat = p.float(); isFloat {
		o.kind = kindFloat
		return
	}
	switch word := p.PeekWord(); {
	case len(word) > 0 && isDigit(word[0]):
	case p.register(&o.Operand):
		return
	case string(word) == "off":
		o.kind = kindOff
		p.Word()
		return
	case p.written.Op == isa.VInterpMovF32:
		o.Reg = isa.Zero + isa.Reg(p.choice(parameters[:]))
		return
	case p.Accept('['):
		p.registerList(o)
		return
	}
	at, value := p.At, Value{}
	if withinBars {
		value = p.unary(0)
	} else {
		value = p.Expression()
	}
	if o.kind, o.integer = kindInteger, value.Number; value.Late || !value.IsNumber() {
		if p.Late != 0 {
			p.Errorf(at, "an instruction can have only one literal")
		}
		o.kind, p.Late = kindLate, at
	}
}

// registerList reads the parts of an image's address, or elsewhere the consecutive registers of a tuple.
func (p *Parser) registerList(o *operand) {
	scattered := p.written.Op.Format(p.Target.Set) == isa.MIMG && p.Target.Generation >= chip.GFX10 && p.count == 1
	var parts []isa.Operand
	for more := true; more; more = p.Accept(',') {
		var part isa.Operand
		switch at := p.At; {
		case !p.register(&part):
			p.Unexpected("a register")
		case len(parts) == 0:
			o.Operand = part
		case scattered && part.Reg.IsVGPR() && len(parts) <= len(p.Inst.Extra):
			o.kind = kindList
		case !scattered && part.Reg == o.Reg+isa.Reg(o.Size) && o.Size < maxTuple:
			o.Size += part.Size
		default:
			p.Errorf(at, "this register cannot come next in the list")
		}
		parts = append(parts, part)
	}
	if p.Expect(']'); scattered {
		p.addresses = parts
	}
}

// dual reads the second half of a dual-issue instruction, and appends the whole.
func (p *Parser) dual(code []byte) []byte {
	p.bind(isa.Native)
	first, start := p.Inst, p.start
	p.Expect(':')
	p.Expect(':')
	at := p.At
	if p.read(at, p.Word())[0] != isa.Dual {
		p.Errorf(at, "expected an instruction that starts with %s", dualPrefix)
	}
	p.bind(isa.Native)
	pair, ok := isa.Pair(&first, &p.Inst)
	switch {
	case !ok || p.Late != 0 && first.HasLiteral() && p.Inst.HasLiteral():
		p.Errorf(at, "the two halves have different literals")
	case first != withArgs(first) || p.Inst != withArgs(p.Inst):
		p.Errorf(start, "a dual-issue instruction can have no modifiers")
	}
	p.Inst = pair
	code, err := isa.Encode(p.Target, &p.Inst, code)
	if err != nil {
		p.Errorf(start, "%v", err)
	}
	return code
}

// withArgs returns an instruction without its modifiers.
func withArgs(in isa.Inst) isa.Inst { return isa.Inst{Op: in.Op, Args: in.Args, Literal: in.Literal} }
