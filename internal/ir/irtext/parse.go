package irtext

import (
	"encoding/hex"
	"strconv"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// Parse reads and verifies a module. Its functions hold their bodies, which are not swept, so that
// unused instructions survive. The error is a *diag.Diagnostic.
func Parse(file string, text []byte) (_ *ir.Module, err error) {
	defer diag.Catch(&err)
	source := string(text)
	m := &ir.Module{File: file, Pointers: defaultPointers(), Locate: locator(file, source)}
	p := parser{scanner: scanner{module: m, source: source}, symbols: map[string]ir.SymbolID{}}
	p.next()
	if p.atEndOfLine() {
		p.endLine()
	}
	p.settings()
	for p.tok.text != "" {
		p.declaration()
		p.endLine()
	}
	for _, finish := range p.later {
		finish()
	}
	return m, nil
}

type parser struct {
	scanner
	symbols map[string]ir.SymbolID
	later   []func() // what must wait until every symbol is known
}

func (p *parser) settings() {
	if !p.accept("module") {
		return
	}
	for !p.atEndOfLine() {
		switch {
		case p.accept("globalarguments"):
			p.module.GlobalArguments = true
		case p.key("arch"):
			p.module.ArchPos = p.tok.pos
			p.module.Arch = p.quoted()
		case p.key("os"):
			p.module.OS = p.quoted()
		case p.peek().text == "=":
			space := expectName[ir.Space](&p.scanner, ir.NumSpaces, "an address space")
			p.expect("=")
			p.module.Pointers[space] = p.pointerType()
		default:
			t := p.pointerType()
			p.module.Pointers[t.Space()] = t
		}
	}
	p.endLine()
}

func (p *parser) symbolName(at token) string {
	if !at.has('@') {
		p.failf(at, "expected a symbol, found %s", at)
	}
	if name, err := strconv.Unquote(at.text[1:]); err == nil {
		return name
	}
	return at.text[1:]
}

func (p *parser) lookUp(at token) ir.SymbolID {
	id, ok := p.symbols[p.symbolName(at)]
	if !ok {
		p.failf(at, "%s is not declared", at.text)
	}
	return id
}

func (p *parser) declaration() {
	isVariable := p.accept("var")
	if !isVariable && !p.accept("func") {
		p.expected("var or func")
	}
	at := p.next()
	symbol := ir.Symbol{Name: p.symbolName(at), Pos: at.pos}
	if _, ok := p.symbols[symbol.Name]; ok {
		p.failf(at, "%s is declared twice", at.text)
	}
	id := ir.SymbolID(len(p.module.Symbols))
	p.symbols[symbol.Name] = id
	if isVariable {
		p.variable(&symbol)
	} else {
		p.function(id, &symbol)
	}
	p.module.Symbols = append(p.module.Symbols, symbol)
}

func (p *parser) acceptLinkage(s *ir.Symbol) bool {
	linkage, ok := acceptName[ir.Linkage](&p.scanner, ir.NumLinkages)
	if ok {
		s.Linkage = linkage
	}
	if p.accept("retained") {
		s.Retained, ok = true, true
	}
	return ok
}

func (p *parser) variable(s *ir.Symbol) {
	v := &ir.Variable{}
	s.Var, s.Type = v, p.pointerType()
	v.Size, v.Align = p.extent()
	p.acceptLinkage(s)
	v.ReadOnly = p.accept("readonly")
	if p.key("data") {
		at := p.tok
		data, err := hex.DecodeString(p.quoted())
		if err != nil || len(data) > v.Size {
			p.failf(at, "expected at most %d bytes in hexadecimal", v.Size)
		}
		v.Data = data
	}
	if !p.atEndOfLine() {
		p.bracketed("[", "]", func() { p.address(v) })
	}
}

func (p *parser) address(v *ir.Variable) {
	start := p.tok
	a := ir.Address{Offset: p.integer()}
	p.expect(":")
	a.Type = p.pointerType()
	target := p.next()
	if p.tok.isWord() {
		a.Addend = int64(p.integer())
	}
	i := len(v.Addresses)
	if a.Offset < 0 || a.Offset > v.Size-a.Type.Size() || i > 0 && a.Offset <= v.Addresses[i-1].Offset {
		p.failf(start, "the offsets of addresses must rise, and lie within the variable")
	}
	v.Addresses = append(v.Addresses, a)
	p.later = append(p.later, func() { v.Addresses[i].Symbol = p.lookUp(target) })
}

func (p *parser) function(id ir.SymbolID, s *ir.Symbol) {
	f := &ir.Function{}
	s.Func, s.Type = f, p.module.Pointers[ir.Generic]
	var names []token
	f.Signature, names = p.signature()
	for p.tok.isWord() {
		switch {
		case acceptFlag(&p.scanner, &f.Attrs, ir.AttrNames[:]), p.acceptLinkage(s), p.acceptProperty(functionProperties(f)):
		case p.key("type"):
			s.Type = p.pointerType()
		default:
			p.expected("an attribute")
		}
	}
	if s.Linkage == ir.Imported {
		return
	}
	p.expect("{")
	start := p.scanner
	p.later = append(p.later, func() {
		p.scanner = start
		f.Body = p.body(id, names)
	})
	p.skipBody()
}

// skipBody passes the brace that starts a line.
func (p *parser) skipBody() {
	for p.next().text != endOfLine || !p.accept("}") {
		if p.tok.text == "" {
			p.expected(`"}"`)
		}
	}
}

// signature also returns the name of each part of the parameters, which is empty if it has none.
func (p *parser) signature() (s ir.Signature, names []token) {
	p.bracketed("(", ")", func() { s.Params = append(s.Params, p.param(&names)) })
	if p.accept(arrow) {
		s.Result = p.param(new([]token))
	}
	return s, names
}

func (p *parser) param(names *[]token) (param ir.Param) {
	partType := func() ir.Type {
		var name token
		if p.tok.has('%') {
			name = p.next()
			p.expect(":")
		}
		*names = append(*names, name)
		return p.scalarType()
	}
	if p.tok.text == "{" {
		p.bracketed("{", "}", func() {
			t := partType()
			p.expect("at")
			param.Parts = append(param.Parts, ir.Part{Type: t, Offset: p.integer()})
		})
	} else {
		param = ir.Scalar(partType())
	}
	for more := true; more; {
		if p.key("max") {
			param.Max = uint64(p.integer())
		}
		more = p.acceptProperty(paramProperties(&param)) || acceptFlag(&p.scanner, &param.Attrs, ir.ParamAttrNames[:])
	}
	return param
}
