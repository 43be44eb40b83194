package text

import (
	"strings"

	"github.com/heddle-gpu/heddle/internal/front/llvm/lower"
)

func (p *parser) enter() {
	if p.depth++; p.depth > lower.MaxNesting {
		p.failf("brackets are nested more than %d deep", lower.MaxNesting)
	}
}

func (p *parser) leave() { p.depth-- }

// mayBeModifier reports whether a word comes next that is not one of the commonest types. It spares
// most instructions the search for flags and attributes.
func (s *scanner) mayBeModifier() bool {
	c := s.peek()
	if !isLetter(c) || c == 'i' && isDigit(s.byteAt(s.at+1)) {
		return false
	}
	return !s.follows("float ") && !s.follows("ptr ")
}

// typ reads a type.
func (p *parser) typ() *lower.Type {
	t := p.baseType()
	for p.pointee = nil; ; {
		switch c := p.peek(); {
		case c == '(':
			t = p.functionType(t)
		case c == '*' || c == 'a' && p.peekWord() == "addrspace": // as before opaque pointers
			t, p.pointee = p.b.Pointer(p.addrSpace()), t
			p.expect('*')
		default:
			return t
		}
	}
}

func (p *parser) baseType() *lower.Type {
	switch p.peek() {
	case 'i':
		if width, end := p.digits(p.at + 1); end > p.at+1 && !isWordByte(p.byteAt(end)) {
			if width == 0 || width > lower.MaxIntBits || end-p.at > exactDigits {
				p.failf("an integer must have from 1 to %d bits", lower.MaxIntBits)
			}
			p.moveTo(end)
			return p.b.Int(int(width))
		}
	case 'f':
		if p.follows("float ") {
			p.take("float ")
			return p.b.Float
		}
	case 'p':
		if space := p.byteAt(p.at + len("ptr addrspace(")); isDigit(space) && p.followsPointer() {
			p.take("ptr addrspace(1)")
			return p.b.Pointer(int(space - '0'))
		}
		if p.follows("ptr ") {
			p.take("ptr ")
			return p.b.Pointer(p.addrSpace())
		}
	case '%':
		return p.namedType()
	case '[', '<', '{':
		return p.repeatedType()
	}
	return p.keywordType()
}

// followsPointer reports whether ptr addrspace(N) comes next, with one byte for N. Each comparison is one load.
func (s *scanner) followsPointer() bool {
	rest := s.text[s.at:]
	return len(rest) >= 16 && rest[:8] == "ptr addr" && rest[8:14] == "space(" && rest[15] == ')'
}

func (p *parser) keywordType() *lower.Type {
	word := p.peekWord()
	var t *lower.Type
	switch word {
	case "ptr":
		p.take(word)
		return p.b.Pointer(p.addrSpace())
	case "float":
		t = p.b.Float
	case "double":
		t = p.b.Double
	case "half":
		t = p.b.Half
	case "bfloat":
		t = p.b.BFloat
	case "void":
		t = p.b.Void
	case "metadata", "label", "token", "fp128", "x86_fp80", "ppc_fp128", "x86_amx":
		t = &lower.Type{Kind: lower.Opaque, Name: word}
	case "target":
		start := p.at
		p.take(word)
		p.skipGroup()
		return &lower.Type{Kind: lower.Opaque, Name: strings.TrimSpace(p.text[start:p.at])}
	default:
		p.expected("a type")
	}
	p.take(word)
	return t
}

// addrSpace reads an optional addrspace(N).
func (p *parser) addrSpace() int {
	if p.peek() != 'a' || !p.acceptRest("addrspace") {
		return 0
	}
	return p.parenthesized()
}

// namedType reads %name. Outside bodies it may precede its definition, and is Opaque until then.
func (p *parser) namedType() *lower.Type {
	pos, name := p.pos(), p.name()
	t := p.namedTypes[name]
	if t == nil {
		if p.inBody {
			p.failAt(pos, "expected a type, found %q", "%"+name)
		}
		t = &lower.Type{Kind: lower.Opaque, Name: "%" + name}
		p.namedTypes[name] = t
		p.typeOrder = append(p.typeOrder, t)
	}
	return t
}

// repeatedType reads a type in brackets, which in a body is most often the same as the last.
func (p *parser) repeatedType() *lower.Type {
	if p.lastBracketed != nil && p.depth == 0 && p.follows(p.lastBracketedText) {
		p.take(p.lastBracketedText)
		return p.lastBracketed
	}
	start := p.at
	p.enter()
	t := p.bracketedType()
	p.leave()
	if text := strings.TrimSpace(p.text[start:p.at]); p.inBody && p.depth == 0 && !hasComment(text) {
		p.lastBracketed, p.lastBracketedText = t, text
	}
	return t
}

func hasComment(text string) bool { return strings.Contains(text, ";") || strings.Contains(text, "/") }

func (p *parser) bracketedType() *lower.Type {
	switch {
	case p.accept('['):
		n := p.number()
		p.expectWord("x")
		t := p.b.Array(n, p.typ())
		p.expect(']')
		return t
	case !p.accept('<'):
		return p.structType(false)
	case p.peek() == '{':
		t := p.structType(true)
		p.expect('>')
		return t
	}
	return p.vectorType()
}

func (p *parser) vectorType() *lower.Type {
	pos := p.pos()
	if p.acceptWord("vscale") {
		p.failAt(pos, "scalable vectors are not supported")
	}
	n := p.number()
	p.expectWord("x")
	elem := p.typ()
	p.expect('>')
	if n == 0 || n > lower.MaxVectorLen {
		p.failAt(pos, "a vector must have from 1 to %d elements", lower.MaxVectorLen)
	}
	if !elem.IsScalar() {
		p.failAt(pos, "a vector of %s is not supported", elem)
	}
	return p.b.Vector(n, elem)
}

func (p *parser) structType(packed bool) *lower.Type {
	t := &lower.Type{Kind: lower.Struct, Packed: packed}
	p.list('{', '}', func() { t.Fields = append(t.Fields, p.typ()) })
	return t
}

func (p *parser) functionType(result *lower.Type) *lower.Type {
	if result.Kind == lower.Function {
		p.failf("a function cannot return a function")
	}
	t := &lower.Type{Kind: lower.Function, Elem: result}
	p.enter()
	p.list('(', ')', func() {
		if !p.acceptEllipsis(t) {
			t.Fields = append(t.Fields, p.typ())
		}
	})
	p.leave()
	return t
}

// acceptEllipsis reads the ... that can end the parameters of a function of type t.
func (p *parser) acceptEllipsis(t *lower.Type) bool {
	if t.Variadic = p.acceptWord("..."); t.Variadic && p.peek() != ')' {
		p.expected("')'")
	}
	return t.Variadic
}

// list reads items that are separated by commas, between two brackets.
func (p *parser) list(opening, closing byte, item func()) {
	p.expect(opening)
	if p.accept(closing) {
		return
	}
	for item(); p.accept(','); {
		item()
	}
	p.expect(closing)
}
