package text

import (
	"strconv"

	"github.com/heddle-gpu/heddle/internal/front/llvm/lower"
	"github.com/heddle-gpu/heddle/internal/front/llvm/unit"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// function is the parser's state within a body.
type function struct {
	inBody     bool
	body       *global
	locals     []local
	numbered   unit.Numbers // 1 + the index in locals of each %N
	localNames unit.Names
	named      []int32 // the index in locals of each name in localNames
	nextNumber int     // of the next unnamed value or block
	undefined  int     // how many locals are used and not yet defined

	values []lower.Value // a stack of operands
	cases  []lower.Case
	path   []int
	call   lower.Call
}

// A local is a value or a block. Until it is defined, its value is a placeholder.
type local struct {
	value   lower.Value // with no type, for a block
	block   ir.Block
	mention ir.Pos // its first use, or zero once it is defined
}

// Body parses a function's body into f.
func (p *parser) Body(number int, id ir.SymbolID, f *ir.Func) {
	g := p.globals[number]
	p.startFunction(id, g, f)
	p.b.Pos = g.Pos
	p.b.Parameters(func(i int, v lower.Value) {
		p.at = g.params[i].at
		p.define(p.resultName(g.params[i].named), v)
	})
	p.moveTo(g.start)
	for p.basicBlock(); p.at < g.end; {
		p.basicBlock()
	}
	if p.at != g.end {
		p.failAt(p.posAt(g.end), "unexpected closing brace")
	}
	if p.undefined > 0 {
		p.failUndefined()
	}
	p.b.Finish()
}

func (p *parser) startFunction(id ir.SymbolID, g *global, f *ir.Func) {
	// Rough shares of the text, with room for what later passes add.
	const bytesPerInst, bytesPerLocal, bytesPerBlock = 16, 24, 96
	if p.locals == nil { // the first body that a worker loads sets the size for all
		f.Reserve(p.longest/bytesPerInst, p.longest/bytesPerBlock)
		p.locals = make([]local, 0, p.longest/bytesPerLocal)
	}
	f.Reset(p.Module, id)
	p.b.Start(f, g.Type, g.end-g.start)
	p.inBody, p.body, p.depth, p.nextNumber, p.undefined = true, g, 0, 0, 0
	p.locals, p.named, p.values = p.locals[:0], p.named[:0], p.values[:0]
	p.numbered.Reset()
	p.localNames.Reset()
}

func (p *parser) failUndefined() {
	for _, l := range p.locals {
		if l.mention != 0 {
			p.at = int(l.mention - p.base)
			p.failAt(l.mention, "%%%s is not defined", p.name())
		}
	}
}

// A localName is the name of a local as the text gives it.
type localName struct {
	text   string // empty if it is a number
	number int
	pos    ir.Pos
}

func (n localName) String() string {
	if n.text == "" {
		return "%" + strconv.Itoa(n.number)
	}
	return "%" + n.text
}

// nameAt reads a local's name that begins at offset start, after any sigil.
func (p *parser) nameAt(start int) localName {
	pos := p.pos()
	if number, end := p.digits(start); p.isNumber(start, end) {
		p.moveTo(end)
		return localName{number: int(number), pos: pos}
	}
	p.at = start - 1
	return localName{text: p.name(), pos: pos}
}

// isNumber reports whether the digits between two offsets are the whole of a name.
func (s *scanner) isNumber(start, end int) bool {
	return uint(end-start-1) < exactDigits && !isWordByte(s.byteAt(end))
}

// resultName reads the name that a definition gives, or else takes the next number.
func (p *parser) resultName(written bool) localName {
	if written {
		return p.nameAt(p.at + 1)
	}
	return localName{number: p.nextNumber, pos: p.pos()}
}

// find returns a local, and whether this is its first mention.
func (p *parser) find(name localName) (l *local, isNew bool) {
	next := int32(len(p.locals))
	if name.text == "" {
		if known := p.numbered.Get(name.number); known != 0 {
			return &p.locals[known-1], false
		}
		p.numbered.Set(name.number, next+1)
	} else {
		if p.localNames.IsFull() {
			p.reserveNames()
		}
		number, isNew := p.localNames.Add(name.text)
		if !isNew {
			return &p.locals[p.named[number]], false
		}
		p.named = append(p.named, next)
	}
	p.locals = scratch.Append(p.locals, local{})
	return &p.locals[next], true
}

// reserveNames expects the rest of the body to have as many names for its length as what has been read.
// It leaps only so far, since the start may not be like the rest.
func (p *parser) reserveNames() {
	const longestLeap = 16
	count := p.localNames.Len()
	share := float64(p.body.end-p.body.start) / float64(max(p.at-p.body.start, 1))
	count = int(float64(count) * min(share, longestLeap))
	p.localNames.Reserve(count)
	p.named = scratch.Grown(p.named, count-min(count, len(p.named)))
}

// use reads %name as a value of type t.
func (p *parser) use(t *lower.Type) lower.Value {
	if number, end := p.digits(p.at + 1); p.isNumber(p.at+1, end) { // most are numbered, and known
		if known := p.numbered.Get(int(number)); known != 0 && p.locals[known-1].value.Type == t {
			if p.at = end; !startsToken(p.byteAt(end)) {
				p.moveTo(end)
			}
			return p.locals[known-1].value
		}
	}
	name := p.nameAt(p.at + 1)
	l, isNew := p.find(name)
	switch {
	case isNew:
		l.value, l.mention = p.b.Placeholder(t), name.pos
		p.undefined++
	case l.value.Type == nil:
		p.failAt(name.pos, "%s is a block, not a value", name)
	case !l.value.Type.Equal(t):
		p.failAt(name.pos, "%s has type %s, but %s is needed", name, l.value.Type, t)
	}
	return l.value
}

// claim finds the local that a definition names, and reports whether it was used before.
func (p *parser) claim(name localName) (l *local, wasUsed bool) {
	if name.text == "" {
		p.nextNumber = name.number + 1
	}
	l, isNew := p.find(name)
	if isNew {
		return l, false
	}
	if l.mention == 0 {
		p.failAt(name.pos, "%s is defined twice", name)
	}
	p.undefined--
	return l, true
}

func (p *parser) define(name localName, v lower.Value) {
	if name.text == "" && len(p.locals) < cap(p.locals) && p.numbered.Claim(name.number, int32(len(p.locals)+1)) {
		p.locals, p.nextNumber = append(p.locals, local{value: v}), name.number+1
		return
	}
	l, wasUsed := p.claim(name)
	if wasUsed {
		if l.value.Type == nil || !l.value.Type.Equal(v.Type) {
			p.failAt(l.mention, "%s has type %s, which does not suit this use", name, v.Type)
		}
		p.b.Define(l.value, v)
	}
	*l = local{value: v}
}

// blockNamed reads %name as a block.
func (p *parser) blockNamed() ir.Block {
	if p.peek() != '%' {
		p.expected("the name of a block")
	}
	name := p.nameAt(p.at + 1)
	l, isNew := p.find(name)
	if isNew {
		l.block, l.mention = p.b.F.NewBlock(), name.pos
		p.undefined++
	} else if l.value.Type != nil {
		p.failAt(name.pos, "%s is a value, not a block", name)
	}
	return l.block
}

// label reads label %name.
func (p *parser) label() ir.Block {
	if p.follows("label %") {
		p.at += len("label ")
	} else {
		p.expectWord("label")
	}
	return p.blockNamed()
}

// atLabel reports whether a block's name and a colon come next.
func (p *parser) atLabel() bool {
	if p.peek() == '"' {
		return p.byteAt(p.stringEnd(p.at)) == ':'
	}
	end := p.wordEnd(p.at)
	return end > p.at && p.byteAt(end) == ':'
}

func (p *parser) basicBlock() {
	name := localName{number: p.nextNumber, pos: p.pos()}
	if p.atLabel() {
		name = p.nameAt(p.at)
		p.expect(':')
	}
	l, wasUsed := p.claim(name)
	if !wasUsed {
		l.block = p.b.F.NewBlock()
	} else if l.value.Type != nil {
		p.failAt(l.mention, "%s is a block, not a value", name)
	}
	l.mention = 0
	p.b.StartBlock(l.block)
	for previous := formPhi; previous < formFirstTerminator; {
		previous = p.instruction(previous)
	}
	for p.acceptWord("uselistorder") {
		p.moveTo(p.lineEnd(p.at))
	}
}
