package syntax

import (
	"encoding/binary"
	"math"
	"math/bits"
)

const (
	maxVariableSize    = 1 << 40
	maxInitializedSize = 1 << 28
	maxAlign           = 1 << 16
)

// variables parses a declaration of one or more variables, with its semicolon.
func (p *parser) variables(extern bool) []*Variable {
	shared := p.qualifiers()
	shared.Extern = extern
	var list []*Variable
	p.separated(func() { list = append(list, p.declarator(shared)) })
	p.expect(";")
	return list
}

// parameters parses a list in parentheses, if there is one.
func (p *parser) parameters() []*Variable {
	var list []*Variable
	if p.accept("(") {
		p.enclosed(")", func() {
			if !p.at(".param") && !p.at(".reg") {
				p.expected("a parameter")
			}
			list = append(list, p.declarator(p.qualifiers()))
		})
	}
	return list
}

// qualifiers parses what comes before the names in a declaration.
func (p *parser) qualifiers() Variable {
	v := Variable{Vector: 1}
	var ok bool
	if v.Space, ok = p.space(); !ok {
		p.expected("a declaration")
	}
	for p.tok.kind == directiveToken {
		p.qualifier(&v)
	}
	if v.Type == 0 {
		p.expected("a type")
	}
	v.Size = v.Type.Size() * v.Vector
	if v.Align == 0 {
		v.Align = v.Size
	}
	return v
}

func (p *parser) qualifier(v *Variable) {
	switch p.tok.text {
	case ".align":
		v.Align = p.alignment()
	case ".v2", ".v4", ".v8":
		v.Vector = int(p.next().text[2] - '0')
	case ".attribute":
		p.skipAttribute()
	case ".ptr":
		p.next()
		v.Pointee, _ = p.space()
		if p.at(".align") { // of the memory pointed to
			p.alignment()
		}
	default:
		t, ok := TypeNamed(p.tok.text[1:])
		if !ok || v.Type != 0 {
			p.failAt(p.tok.Pos, "unexpected %s in a declaration", p.tok.text)
		}
		v.Type = t
		p.next()
	}
}

func (p *parser) space() (Space, bool) {
	if p.tok.kind != directiveToken {
		return Generic, false
	}
	space, ok := SpaceNamed(p.tok.text[1:])
	if ok {
		p.next()
	}
	return space, ok
}

func (p *parser) alignment() int {
	pos := p.next().Pos
	n := p.count()
	if bits.OnesCount(uint(n)) != 1 || n > maxAlign {
		p.failAt(pos, "an alignment must be a power of two up to %d", maxAlign)
	}
	return n
}

func (p *parser) skipAttribute() {
	if !p.accept(".attribute") {
		return
	}
	p.expect("(")
	p.enclosed(")", func() {
		p.next()
		if p.accept("(") {
			p.skipUntil(")")
		}
	})
}

// declarator parses a name with its lengths and initial value.
func (p *parser) declarator(v Variable) *Variable {
	v.Pos = p.tok.Pos
	v.Name = p.name()
	if p.accept("<") {
		v.Range = p.count()
		p.expect(">")
	}
	lengths := p.lengths(&v)
	if p.accept("=") {
		p.initializer(&v, lengths)
	}
	return &v
}

// lengths parses array dimensions and scales v's size by them. An omitted first length is 0.
func (p *parser) lengths(v *Variable) []int {
	var lengths []int
	for p.accept("[") {
		n := 0
		if len(lengths) > 0 || !p.at("]") {
			n = p.bounded(p.expression())
		}
		p.expect("]")
		if n == 0 && len(lengths) > 0 {
			p.failAt(v.Pos, "%s has an empty inner dimension", v.Name)
		}
		if n > 0 && v.Size > maxVariableSize/n {
			p.failAt(v.Pos, "%s is too large", v.Name)
		}
		v.Size *= max(n, 1)
		lengths = append(lengths, n)
	}
	if len(lengths) > 0 && lengths[0] == 0 {
		v.Size = 0
	}
	return lengths
}

func (p *parser) initializer(v *Variable, lengths []int) {
	v.Initialized = true
	if p.outline {
		for !p.at(";") && p.tok.kind != endToken {
			p.next()
		}
		return
	}
	if v.Vector > 1 {
		lengths = append(lengths, v.Vector)
	}
	if size := p.initialValue(v, lengths, 0); v.Size == 0 {
		v.Size = size
	}
	p.initialBytes += len(v.Data)
}

// initialValue parses the value of an element or a subarray, and returns the bytes that it spans.
func (p *parser) initialValue(v *Variable, lengths []int, offset int) int {
	if p.initialBytes+offset > maxInitializedSize {
		p.failAt(p.tok.Pos, "the initial value of %s is too large: a module's can take %d MiB", v.Name, maxInitializedSize>>20)
	}
	if len(lengths) == 0 {
		p.initialElement(v, offset)
		return v.Type.Size()
	}
	p.enter()
	defer p.leave()
	stride, count := v.Type.Size(), 0
	for _, n := range lengths[1:] {
		stride *= n
	}
	p.expect("{")
	p.enclosed("}", func() {
		if count == lengths[0] && count > 0 {
			p.failAt(p.tok.Pos, "too many values for %s", v.Name)
		}
		p.initialValue(v, lengths[1:], offset+count*stride)
		count++
	})
	return count * stride
}

func (p *parser) initialElement(v *Variable, offset int) {
	size := v.Type.Size()
	value, relocation := p.maskedValue()
	if relocation.Symbol != "" {
		relocation.Offset = offset
		if relocation.Size == 0 {
			relocation.Size = min(size, 8)
		}
		v.Relocations = append(v.Relocations, relocation)
	}
	var encoded [16]byte
	binary.LittleEndian.PutUint64(encoded[:], value.As(v.Type))
	v.Data = append(v.Data, make([]byte, max(offset-len(v.Data), 0))...)
	v.Data = append(v.Data, encoded[:size]...)
}

// maskedValue parses a number or an address, of which a mask may pick one byte: 0xFF00(x).
func (p *parser) maskedValue() (Operand, Relocation) {
	mask, relocation := p.numberOrAddress()
	if relocation.Symbol != "" || !p.accept("(") {
		return mask, relocation
	}
	shift := bits.TrailingZeros64(mask.Value)
	if mask.Kind != Integer || shift%8 != 0 || mask.Value>>shift != math.MaxUint8 {
		p.failAt(mask.Pos, "a mask must select one byte")
	}
	value, relocation := p.numberOrAddress()
	p.expect(")")
	value.Value = value.Value & mask.Value >> shift
	relocation.Shift, relocation.Size = shift, 1
	return value, relocation
}

func (p *parser) numberOrAddress() (Operand, Relocation) {
	if p.tok.kind != wordToken || p.at(warpSizeName) {
		return p.expression(), Relocation{}
	}
	name := p.next()
	r := Relocation{Pos: name.Pos, Symbol: name.text}
	if r.Symbol == "generic" && p.accept("(") {
		r.Generic, r.Symbol = true, p.name()
		r.Addend = int64(p.offset())
		p.expect(")")
	}
	r.Addend += int64(p.offset())
	return Operand{Kind: Integer}, r
}
