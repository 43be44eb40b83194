package r600

// Accesses to private memory, which is in GPRs that the address register indexes, or in scratch memory.

import "github.com/heddle-gpu/heddle/internal/r600/isa"

// privateIndex returns the first word of a place in its region, in two terms. The first is 0 if the word is known.
func (s *selector) privateIndex(p *place, r *region) (base value, further int64, isInside bool) {
	base, further = s.splitWordIndex(p, isa.AShr)
	if base.isNumber() {
		base, further = constant(0), int64(int32(base.bits))
	}
	if isInside = 0 <= further && int(further)+p.words() <= r.words; !isInside && !base.isNumber() {
		return s.plus(base, further), 0, p.words() <= r.words
	}
	return base, further, isInside
}

// element names a word of a region in scratch memory.
func (s *selector) element(base value, word int) (isa.Scratch, value) {
	if base.isNumber() {
		return isa.Scratch{Element: word}, undefined
	}
	return isa.Scratch{Indexed: true}, s.plus(base, int64(word))
}

func (s *selector) loadPrivate(p *place) (words payload) {
	r := s.regionOf(p.access)
	base, further, isInside := s.privateIndex(p, r)
	if isInside && !r.inScratch && !base.isNumber() {
		s.effect(isa.MovAddress, base)
	}
	for i := range p.words() {
		switch word := r.first + int(further) + i; {
		case !isInside:
			words[i] = undefined
		case r.inScratch:
			element, index := s.element(base, word)
			source := noReg
			if element.Indexed {
				source = s.inRegister(index)
			}
			words[i] = s.newReg(anyChannel).value()
			s.readScratch(element, source, isa.X, words[i].reg())
		default:
			row, tie := fixed(isa.Sel(word), r.channel), traits(0)
			if !base.isNumber() {
				row, tie = row.with(asIndexed), inSameClause
			}
			words[i] = s.alu(isa.Mov, row)
			s.last().traits = tie
		}
	}
	return words
}

func (s *selector) storePrivate(p *place, words payload) {
	if p.size < wordBytes {
		mask, bits := s.field(p, words[0])
		words[0] = s.inserted(mask, bits, s.loadPrivate(p)[0])
	}
	if r := s.regionOf(p.access); r.inScratch {
		s.storeScratch(p, r, words)
	} else {
		s.storeRows(p, r, words)
	}
}

func (s *selector) storeScratch(p *place, r *region, words payload) {
	base, further, isInside := s.privateIndex(p, r)
	for i := 0; isInside && i < p.words(); i++ {
		element, index := s.element(base, r.first+int(further)+i)
		word := s.plain(words[i].without(unspecified))
		s.writeScratch(element, s.grouped(index)[isa.X], s.grouped(word), 1<<isa.X)
	}
}

func (s *selector) storeRows(p *place, r *region, words payload) {
	base, further, isInside := s.privateIndex(p, r)
	if !isInside {
		return
	}
	writing := writesArray
	for i := range p.words() {
		if words[i] = s.plain(words[i]); words[i].kind == cachedKind && !base.isNumber() { // one clause may not lock them all
			words[i] = s.inRegister(words[i]).value()
		}
	}
	if !base.isNumber() {
		s.effect(isa.MovAddress, base)
		writing |= indexesArray | inSameClause
	}
	for i := range p.words() {
		move := s.effect(isa.Mov, words[i])
		move.traits, move.place = writing, int32((r.first+int(further)+i)*channels+int(r.channel))
	}
}
