package text

import "strings"

// MayNameShared looks only at the names in a body, which is many times faster than building it.
func (p *parser) MayNameShared(number int) bool {
	const sharedSpace = 3 // on every GPU
	g := p.globals[number]
	for at := g.start; ; {
		distance := strings.IndexByte(p.text[at:g.end], '@')
		if distance < 0 {
			return false
		}
		at += distance + 1
		named := p.Names.Find(p.text[at:p.wordEnd(at)])
		if p.byteAt(at) == '"' || named >= 0 && p.globals[named].AddrSpace == sharedSpace {
			return true
		}
	}
}
