package syntax

import "strconv"

const (
	batch     = 128 // instructions or operands are allocated at once
	maxOpcode = 1000
)

// block parses statements in braces.
func (p *parser) block() []Statement {
	p.enter()
	defer p.leave()
	var body []Statement
	for p.expect("{"); !p.accept("}"); {
		switch {
		case p.tok.kind == wordToken, p.at("@"):
			body = append(body, p.labelOrInstruction())
		case p.at("{"):
			body = append(body, &Block{p.block()})
		case p.skipAnnotation(), p.accept(";"):
		case p.tok.kind == directiveToken:
			for _, v := range p.variables(p.linkage()) {
				body = append(body, v)
			}
		default:
			p.expected("a statement")
		}
	}
	return body
}

func (p *parser) labelOrInstruction() Statement {
	in := Instruction{Pos: p.tok.Pos}
	if p.accept("@") {
		in.GuardNegated = p.accept("!")
		in.Guard = p.name()
	}
	in.Opcode = p.name()
	if in.Guard == "" && p.accept(":") {
		return p.labelled(in.Pos, in.Opcode)
	}
	for p.tok.kind == directiveToken { // modifiers may stand apart
		if in.Opcode += p.next().text; len(in.Opcode) > maxOpcode {
			p.failAt(in.Pos, "an opcode can have at most %d bytes", maxOpcode)
		}
	}
	in.Operands = p.operandList()
	if len(p.instructions) == cap(p.instructions) {
		p.instructions = make([]Instruction, 0, batch)
	}
	p.instructions = append(p.instructions, in)
	return &p.instructions[len(p.instructions)-1]
}

func (p *parser) operandList() []Operand {
	const usualMost = 8
	if cap(p.operands) < usualMost {
		p.operands = make([]Operand, 0, batch)
	}
	list := p.operands
	p.enclosed(";", func() { list = append(list, p.operandOrPair()) })
	p.operands = list[len(list):]
	return list[:len(list):len(list)]
}

// labelled parses what a label names, which is the next instruction unless a directive says otherwise.
func (p *parser) labelled(pos Pos, name string) Statement {
	switch {
	case p.accept(".callprototype"):
		prototype := &Prototype{Pos: pos, Name: name, Results: p.parameters()}
		p.expect("_")
		prototype.Params = p.parameters()
		p.tuning(new(Function))
		p.expect(";")
		return prototype
	case p.accept(".branchtargets"), p.accept(".calltargets"):
		targets := &Targets{Pos: pos, Name: name}
		p.enclosed(";", func() { targets.Symbols = append(targets.Symbols, p.targetNames()...) })
		return targets
	}
	return &Label{pos, name}
}

// targetNames parses a name, or L<3> for L0, L1 and L2.
func (p *parser) targetNames() []string {
	name := p.name()
	if !p.accept("<") {
		return []string{name}
	}
	pos := p.tok.Pos
	count := p.count()
	if p.rangedLabels += count; p.rangedLabels > len(p.text) {
		p.failAt(pos, "there cannot be so many labels")
	}
	p.expect(">")
	names := make([]string, count)
	for i := range names {
		names[i] = name + strconv.Itoa(i)
	}
	return names
}

func (p *parser) operandOrPair() Operand {
	first := p.operand()
	if !p.accept("|") {
		return first
	}
	return Operand{Pos: first.Pos, Kind: Pair, Elems: []Operand{first, p.operand()}}
}

func (p *parser) operand() Operand {
	switch pos := p.tok.Pos; {
	case p.atName():
		return p.namedOperand()
	case p.accept("!"):
		return p.negatedOperand()
	case p.accept("["):
		return p.address(pos)
	case p.accept("{"):
		return Operand{Pos: pos, Kind: Vector, Elems: p.elements("}")}
	case p.at("(") && p.startsList():
		p.next()
		return Operand{Pos: pos, Kind: List, Elems: p.elements(")")}
	}
	return p.expression()
}

func (p *parser) atName() bool { return p.tok.kind == wordToken && !p.at(warpSizeName) }

// startsList tells a call's arguments from an expression in parentheses. One literal in
// parentheses reads as the literal.
func (p *parser) startsList() bool {
	saved := p.scanner
	defer func() { p.scanner = saved }()
	if p.next(); p.at(")") || p.atName() {
		return true
	}
	p.scanner = saved
	for depth := 0; p.tok.kind != endToken; p.next() {
		switch p.tok.text {
		case "(":
			depth++
		case ")":
			depth--
		case ",":
			return true
		}
		if depth == 0 {
			break
		}
	}
	return false
}

func (p *parser) namedOperand() Operand {
	name := p.next()
	o := Operand{Pos: name.Pos, Kind: Name, Name: name.text}
	if p.accept("[") {
		o.Kind, o.Value = Indexed, p.integerExpression()
		p.expect("]")
	} else {
		o.Value = p.offset()
	}
	return o
}

func (p *parser) negatedOperand() Operand {
	pos := p.tok.Pos
	if p.atName() {
		return Operand{Pos: pos, Kind: Name, Name: p.name(), Negated: true}
	}
	o := truth(p.unary().Value == 0).Operand
	o.Pos = pos
	return o
}

func (p *parser) address(pos Pos) Operand {
	o := Operand{Pos: pos, Kind: Address}
	if p.atName() {
		o.Name = p.name()
		o.Value = p.offset()
	} else {
		o.Value = p.integerExpression()
	}
	if p.accept(",") {
		o.Elems = p.elements("]")
	} else {
		p.expect("]")
	}
	return o
}

func (p *parser) elements(closer string) []Operand {
	p.enter()
	defer p.leave()
	var list []Operand
	p.enclosed(closer, func() { list = append(list, p.operand()) })
	return list
}
