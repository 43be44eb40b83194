package text

import (
	"strings"

	"github.com/heddle-gpu/heddle/internal/front/llvm/lower"
	"github.com/heddle-gpu/heddle/internal/front/llvm/unit"
)

// functionHeader reads what follows define or declare, and steps over any body.
func (r *moduleReader) functionHeader(defined bool) {
	for r.peek() == '!' {
		r.attachment()
	}
	linkage, entry := r.linkage(), r.callingConvention()
	var resultAttrs lower.ParamAttrs
	r.paramAttrs(&resultAttrs)
	result := r.typ()
	switch {
	case !defined:
		linkage = unit.Declared
	case linkage == unit.Declared:
		linkage = unit.External
	}
	g := r.declare()
	r.Entries = append(r.Entries, unit.Entry{Kind: unit.Function, Linkage: linkage})
	g.Type, g.Result, g.Entry = &lower.Type{Kind: lower.Function, Elem: result}, resultAttrs, entry
	r.list('(', ')', func() { r.parameter(g) })
	g.Type.Fields, g.Params, g.params = r.fields.take(), r.params.take(), r.paramNames.take()
	r.place(g)
	if r.functionOptions(g, defined); defined {
		r.skipBody(g)
	}
}

func (r *moduleReader) skipBody(g *global) {
	if r.peek() != '{' {
		r.expected("the function's body")
	}
	g.start, g.end = r.at+1, r.braces.bodyEnd(&r.scanner)
	r.longest = max(r.longest, g.end-g.start)
	r.moveTo(g.end + 1)
}

func (r *moduleReader) parameter(g *global) {
	if r.acceptEllipsis(g.Type) {
		return
	}
	r.fields.add(r.typ())
	var attrs lower.ParamAttrs
	r.paramAttrs(&attrs)
	r.params.add(attrs)
	r.paramNames.add(paramName{at: r.at, named: r.peek() == '%'})
	if r.peek() == '%' {
		r.name()
	}
}

func (r *moduleReader) functionOptions(g *global, defined bool) {
	for {
		switch word := r.peekWord(); {
		case r.atFunctionAttr():
			g.Attributes = append(g.Attributes, r.functionAttr())
		case r.acceptWord("align"):
			r.alignment()
		case r.acceptWord("personality"): // of no use without invoke, which is refused
			r.typ()
			if r.peek() == '@' {
				r.name()
			} else {
				r.word()
				r.skipGroup()
			}
		case word == "prefix" || word == "prologue":
			r.failf("%s data is not supported", word)
		case defined && r.peek() == '!':
			if kind, node := r.attachment(); kind == unit.BlockSizeKind {
				g.blockSize = node + 1
			}
		case !r.placement():
			return
		}
	}
}

// Describe adds to a declaration what needs the rest of the module: attribute groups and metadata.
func (p *parser) Describe(number int) *unit.Global {
	g := p.globals[number]
	d := g.Global
	switch p.Entries[number].Kind {
	case unit.Alias:
		d.Target = p.globalNamed(g.target, g.TargetPos)
	case unit.Function:
		d.Attributes = p.expandGroups(g.Attributes)
		d.Weight = weigh(p.text[g.start:g.end], d.Entry == 0)
		if g.blockSize != 0 {
			d.BlockSize = p.meanings.BlockSize(g.blockSize-1, g.Pos)
		}
	}
	return &d
}

func (p *parser) expandGroups(attrs []unit.Attribute) []unit.Attribute {
	if len(attrs) == 1 && attrs[0].Key == "#" {
		return p.groups[attrs[0].Value]
	}
	var all []unit.Attribute
	for _, attr := range attrs {
		if attr.Key == "#" {
			all = p.AddAttributes(all, p.groups[attr.Value]...)
		} else {
			all = p.AddAttributes(all, attr)
		}
	}
	return all
}

// weigh returns the Weight of a body, in which each instruction is taken to begin a line.
func weigh(body string, exactly bool) (count int) {
	const bytesPerInstruction, longestInstruction = 64, 1 << 12
	s := scanner{text: body}
	for exactly && count < unit.ExactWeight && s.at < len(body) {
		for s.peek() == ' ' || s.peek() == '\t' {
			s.at++
		}
		c, next := s.peek(), min(s.lineEnd(s.at)+1, len(body))
		isCase := c == 'i' && isDigit(s.byteAt(s.at+1))
		if c == '%' || isLetter(c) && !isCase && s.byteAt(s.wordEnd(s.at)) != ':' && !strings.HasPrefix(body[s.at:], "uselistorder") {
			count += 1 + (next-s.at)/longestInstruction
		}
		s.at = next
	}
	return count + (len(body)-s.at)/bytesPerInstruction
}
