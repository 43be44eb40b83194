package irtext

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/heddle-gpu/heddle/internal/ir"
)

// Print returns the text of a module: its header, and then each function that it defines.
func Print(m *ir.Module) ([]byte, error) {
	text := AppendHeader(nil, m)
	loader := m.Loader()
	var f ir.Func
	for id := range m.Symbols {
		if !isDefinition(&m.Symbols[id]) {
			continue
		}
		if err := loader.Load(ir.SymbolID(id), &f); err != nil {
			return nil, err
		}
		if len(text) > 0 {
			text = append(text, '\n')
		}
		text = AppendFunc(text, &f)
	}
	return text, nil
}

// AppendHeader appends all of a module but the functions that it defines: its settings, variables
// and imported functions.
func AppendHeader(dst []byte, m *ir.Module) []byte {
	p := printer{text: dst, module: m}
	p.settings()
	for id := range m.Symbols {
		switch s := &m.Symbols[id]; {
		case s.Var != nil:
			p.variable(s)
		case !isDefinition(s):
			p.function(s, nil)
			p.printf("\n")
		}
	}
	return p.text
}

func isDefinition(s *ir.Symbol) bool { return s.Func != nil && s.Linkage != ir.Imported }

type printer struct {
	text   []byte
	module *ir.Module
}

func (p *printer) printf(format string, args ...any) { p.text = fmt.Appendf(p.text, format, args...) }

// comma separates item i of a list from the one before.
func (p *printer) comma(i int) {
	if i > 0 {
		p.printf(", ")
	}
}

func (p *printer) flags(set uint, names []string) {
	for i, name := range names {
		if set>>i&1 != 0 {
			p.printf(" %s", name)
		}
	}
}

func (p *printer) properties(actual, defaults []property) {
	for i, property := range actual {
		if *property.value != *defaults[i].value {
			p.printf(" %s=%d", property.key, *property.value)
		}
	}
}

func symbolName(s *ir.Symbol) string {
	if s.Name == "" || slices.ContainsFunc([]byte(s.Name), func(c byte) bool { return !isNameByte(c) }) {
		return "@" + strconv.Quote(s.Name)
	}
	return "@" + s.Name
}

func (p *printer) settings() {
	m, defaults := p.module, defaultPointers()
	if m.Pointers == defaults && !m.GlobalArguments && m.Arch == "" && m.OS == "" {
		return
	}
	p.printf("module")
	if m.Arch != "" {
		p.printf(" arch=%q", m.Arch)
	}
	if m.OS != "" {
		p.printf(" os=%q", m.OS)
	}
	for space, t := range m.Pointers {
		if t != defaults[space] && t.IsPointer() {
			p.printf(" ")
			if t.Space() != ir.Space(space) {
				p.printf("%s=", ir.Space(space))
			}
			p.printf("%s", t)
		}
	}
	if m.GlobalArguments {
		p.printf(" globalarguments")
	}
	p.printf("\n")
}

func (p *printer) linkage(s *ir.Symbol) {
	if s.Linkage != ir.Exported {
		p.printf(" %s", s.Linkage)
	}
	if s.Retained {
		p.printf(" retained")
	}
}

func (p *printer) variable(s *ir.Symbol) {
	v := s.Var
	p.printf("var %s %s size=%d align=%d", symbolName(s), s.Type, v.Size, v.Align)
	p.linkage(s)
	if v.ReadOnly {
		p.printf(" readonly")
	}
	if len(v.Data) > 0 {
		p.printf(` data="%x"`, v.Data)
	}
	if len(v.Addresses) > 0 {
		p.printf(" [")
		for i, a := range v.Addresses {
			p.comma(i)
			p.printf("%d: %s %s%+d", a.Offset, a.Type, symbolName(&p.module.Symbols[a.Symbol]), a.Addend)
		}
		p.printf("]")
	}
	p.printf("\n")
}

// function prints a function's header. If nameNext is not nil, it prints the name of each part.
func (p *printer) function(s *ir.Symbol, nameNext func()) {
	p.printf("func %s", symbolName(s))
	p.signature(&s.Func.Signature, nameNext)
	p.flags(uint(s.Func.Attrs), ir.AttrNames[:])
	p.linkage(s)
	p.properties(functionProperties(s.Func), functionProperties(&ir.Function{}))
	if s.Type != p.module.Pointers[ir.Generic] {
		p.printf(" type=%s", s.Type)
	}
}

func (p *printer) signature(s *ir.Signature, nameNext func()) {
	p.printf("(")
	for i := range s.Params {
		p.comma(i)
		p.param(&s.Params[i], nameNext)
	}
	p.printf(")")
	if len(s.Result.Parts) > 0 || s.Result.Size > 0 {
		p.printf(" -> ")
		p.param(&s.Result, nil)
	}
}

func (p *printer) param(param *ir.Param, nameNext func()) {
	part := func(t ir.Type) {
		if nameNext != nil {
			nameNext()
		}
		p.printf("%s", t)
	}
	var defaults ir.Param
	if isScalar(param) {
		part(param.Type())
		defaults = ir.Scalar(param.Type())
	} else {
		p.printf("{")
		for i, each := range param.Parts {
			p.comma(i)
			part(each.Type)
			p.printf(" at %d", each.Offset)
		}
		p.printf("}")
	}
	p.properties(paramProperties(param), paramProperties(&defaults))
	if param.Max != 0 {
		p.printf(" max=%d", param.Max)
	}
	p.flags(uint(param.Attrs), ir.ParamAttrNames[:])
}
