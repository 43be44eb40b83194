package object

import (
	"fmt"
	"strconv"
)

// A Relocation asks for a symbol's address to be put into a section.
type Relocation struct {
	Offset uint64 // in the section
	Type   RelocationType
	Symbol *Symbol // one of File.Symbols; nil only for Relative64
	Addend int64   // the writers store it in the section's data if the ABI wants it there
}

// A RelocationType says what is computed from the symbol S, the addend A, the place P of the
// relocation, the symbol's entry G in the global offset table and the load address B.
type RelocationType uint32

// The relocations, with the numbers of R_AMDGPU_*.
const (
	Abs32Lo      RelocationType = 1  // the low half of S+A
	Abs32Hi      RelocationType = 2  // the high half of S+A
	Abs64        RelocationType = 3  // S+A
	Rel32        RelocationType = 4  // S+A-P
	Rel64        RelocationType = 5  // S+A-P
	Abs32        RelocationType = 6  // S+A
	GOTPCRel     RelocationType = 7  // G+A-P
	GOTPCRel32Lo RelocationType = 8  // the low half of G+A-P
	GOTPCRel32Hi RelocationType = 9  // the high half of G+A-P
	Rel32Lo      RelocationType = 10 // the low half of S+A-P
	Rel32Hi      RelocationType = 11 // the high half of S+A-P
	Relative64   RelocationType = 13 // B+A
	Rel16        RelocationType = 14 // (S+A-P-4)/4, the operand of a branch
)

type relocationRule struct {
	name     string
	size     uint64 // in bytes
	high     bool   // whether the place takes the value's high half
	relative bool   // whether P is subtracted
	viaGOT   bool
}

var relocationRules = [...]relocationRule{
	Abs32Lo:      {name: "ABS32_LO", size: 4},
	Abs32Hi:      {name: "ABS32_HI", size: 4, high: true},
	Abs64:        {name: "ABS64", size: 8},
	Rel32:        {name: "REL32", size: 4, relative: true},
	Rel64:        {name: "REL64", size: 8, relative: true},
	Abs32:        {name: "ABS32", size: 4},
	GOTPCRel:     {name: "GOTPCREL", size: 4, relative: true, viaGOT: true},
	GOTPCRel32Lo: {name: "GOTPCREL32_LO", size: 4, relative: true, viaGOT: true},
	GOTPCRel32Hi: {name: "GOTPCREL32_HI", size: 4, relative: true, viaGOT: true, high: true},
	Rel32Lo:      {name: "REL32_LO", size: 4, relative: true},
	Rel32Hi:      {name: "REL32_HI", size: 4, relative: true, high: true},
	Relative64:   {name: "RELATIVE64", size: 8},
	Rel16:        {name: "REL16", size: 2, relative: true},
}

// rule returns the zero rule for an unknown type.
func (t RelocationType) rule() relocationRule {
	if int(t) < len(relocationRules) {
		return relocationRules[t]
	}
	return relocationRule{}
}

// String returns the name that ELF tools print.
func (t RelocationType) String() string {
	if name := t.rule().name; name != "" {
		return "R_AMDGPU_" + name
	}
	return "relocation type " + strconv.Itoa(int(t))
}

// check reports a relocation that could not be applied to a section.
func (r Relocation) check(section *Section) error {
	size, length := r.Type.rule().size, uint64(len(section.Data))
	switch {
	case size == 0:
		return fmt.Errorf("%s in %s is not supported", r.Type, section.Name)
	case r.Offset > length || size > length-r.Offset:
		return fmt.Errorf("%s at offset %#x is outside %s", r.Type, r.Offset, section.Name)
	case r.Symbol == nil && r.Type != Relative64:
		return fmt.Errorf("%s at offset %#x of %s has no symbol", r.Type, r.Offset, section.Name)
	}
	return nil
}

// apply stores the relocation of a target, which is S+A or its like, in the bytes at an address.
func (t RelocationType) apply(place []byte, address, target uint64) error {
	rule := t.rule()
	if rule.relative {
		target -= address
	}
	if rule.high {
		target >>= 32
	}
	if t == Rel16 {
		words := int64(target)/4 - 1
		if words != int64(int16(words)) {
			return fmt.Errorf("a branch cannot reach %d bytes", int64(target))
		}
		target = uint64(words)
	}
	t.store(place, target)
	return nil
}

func (t RelocationType) store(place []byte, value uint64) {
	for i := range t.rule().size {
		place[i] = byte(value >> (8 * i))
	}
}

// storedAddend returns the addend of a relocation that keeps it in its place.
func (t RelocationType) storedAddend(place []byte) int64 {
	var word [8]byte
	unused := 8 - t.rule().size
	copy(word[unused:], place)
	return int64(le.Uint64(word[:])) >> (8 * unused)
}
