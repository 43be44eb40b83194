package asm

import (
	"bytes"
	"debug/elf"
	"slices"
	"strings"

	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/syntax"
	"github.com/heddle-gpu/heddle/internal/object"
)

// temporaryPrefix starts the names that stay out of the symbol table.
const temporaryPrefix = ".L"

// A symbol is a name in the text. Its ID is its index plus one. In a syntax.Value, a positive Base
// is a section's number, and a negative one is minus the ID of an undefined symbol.
type symbol struct {
	*object.Symbol
	// A variable can be assigned again, and a label that is a number defined again.
	// A use means the last definition before it, or else the first.
	definitions []definition
	label       bool
	bound       bool // a directive has given its binding
	relocated   bool // a relocation names it
	size        site // of its .size, if it has one
}

type definition struct {
	site
	end        int // of the statement
	value      syntax.Value
	evaluating bool
}

// A site is an expression's place in the text, and what "." means there.
type site struct {
	at      int
	section int32
	here    int64
}

func (a *assembler) site(at int) site { return site{at, a.section, a.here} }

// evaluate reads an expression again.
func (a *assembler) evaluate(s site) syntax.Value {
	resume := a.site(a.At)
	a.At, a.section, a.here = s.at, s.section, s.here
	value := a.Expression()
	a.At, a.section, a.here = resume.at, resume.section, resume.here
	return value
}

func (a *assembler) symbolID(name []byte) int32 {
	id, found := a.symbolIDs[string(name)]
	if !found {
		id = a.addSymbol(string(name))
		a.symbolIDs[a.symbols[id-1].Name] = id
	}
	return id
}

func (a *assembler) addSymbol(name string) int32 {
	a.symbols = append(a.symbols, symbol{Symbol: &object.Symbol{Name: name}})
	return int32(len(a.symbols))
}

// symbolNamed returns a pointer that is good until the next symbol is added.
func (a *assembler) symbolNamed(name []byte) *symbol {
	id := a.symbolID(name)
	return &a.symbols[id-1]
}

func isNumeral(name []byte) bool {
	return len(name) > 0 && !slices.ContainsFunc(name, func(c byte) bool { return c < '0' || c > '9' })
}

func (a *assembler) defineLabel(name []byte, at int) {
	id := a.symbolID(name)
	s := &a.symbols[id-1]
	if len(s.definitions) > 0 && !isNumeral(name) {
		a.redefined(s, at)
	}
	value := syntax.Value{Number: a.here, Base: a.section, Symbol: id, Late: true}
	if isNumeral(name) {
		value.Symbol = 0
	}
	s.definitions, s.label = append(s.definitions, definition{site: a.site(at), end: at, value: value}), true
}

func (a *assembler) redefined(s *symbol, at int) {
	line, _ := a.Position(s.definitions[0].at)
	a.Errorf(at, "%s is already defined, on line %d", s.Name, line)
}

// assign reads the expression that a variable is set to.
func (a *assembler) assign(name []byte, at int) {
	if string(name) == "." {
		a.Errorf(at, "the location counter cannot be assigned; use .zero or .p2align")
	}
	d := definition{site: a.site(a.At)}
	d.value = a.Expression()
	d.end = a.At
	s := a.symbolNamed(name)
	if s.label {
		a.redefined(s, at)
	}
	s.definitions = append(s.definitions, d)
}

// Value implements syntax.Symbols.
func (a *assembler) Value(name []byte, at int) syntax.Value {
	if a.namedSymbol = true; string(name) == "." {
		return syntax.Value{Number: a.here, Base: a.section, Late: true}
	}
	direction := byte(0)
	if last := len(name) - 1; last > 0 && name[0] <= '9' && isNumeral(name[:last]) { // as 1b or 1f
		name, direction = name[:last], name[last]
	}
	id := a.symbolID(name)
	definitions := a.symbols[id-1].definitions
	next, _ := slices.BinarySearchFunc(definitions, at, func(d definition, at int) int { return d.end - at })
	if direction == 'b' || direction == 0 && next > 0 {
		next--
	}
	switch {
	case 0 <= next && next < len(definitions):
		return a.valueOf(id, &definitions[next])
	case !a.finished:
		return syntax.Value{Pending: true, Late: true}
	case direction != 0 || bytes.HasPrefix(name, []byte(temporaryPrefix)):
		a.Errorf(at, "%s is not defined", name)
	}
	return syntax.Value{Base: -id, Symbol: id, Late: true}
}

func (a *assembler) valueOf(id int32, d *definition) syntax.Value {
	if d.value.Pending && a.finished {
		if d.evaluating {
			a.Errorf(d.at, "%s is defined in terms of itself", a.symbols[id-1].Name)
		}
		const maxChain = 1000 // bounds the recursion
		if a.chain++; a.chain > maxChain {
			a.Errorf(d.at, "symbols are defined by later ones more than %d deep", maxChain)
		}
		d.evaluating = true
		d.value = a.evaluate(d.site)
		a.chain--
	}
	return d.value
}

// Call implements syntax.Symbols, with the functions by which llc adds up a kernel's resources.
func (a *assembler) Call(name []byte, args []int64, at int) (result int64) {
	const agprAlignment = 4
	switch function := string(name); {
	case function == "max":
		return slices.Max(args)
	case function == "or":
		for _, arg := range args {
			result |= arg
		}
		return result
	case function == "alignto" && len(args) == 2 && args[1] > 0:
		return arith.RoundUp(args[0], args[1])
	case function == "extrasgprs" && len(args) == 3:
		return ExtraSGPRs(a.Target, args[0] != 0, args[1] != 0, args[2] != 0)
	case function == "totalnumvgprs" && len(args) == 2 && a.Target.Has(chip.UnifiedRegisters) && args[0] != 0:
		return arith.RoundUp(args[1], agprAlignment) + args[0]
	case function == "totalnumvgprs" && len(args) == 2:
		return slices.Max(args)
	}
	a.Errorf(at, "there is no function %s of these %d arguments", name, len(args))
	return 0
}

// relocationTarget returns the symbol that an address is to be relocated by, and the distance from it.
func (a *assembler) relocationTarget(v syntax.Value, at int) (*object.Symbol, int64) {
	if v.Symbol == 0 { // the address has no name, so it gets one for the start of its section
		v.Symbol = a.symbolID([]byte(temporaryPrefix + a.file.Sections[v.Base-1].Name + ".start"))
		a.symbols[v.Symbol-1].definitions = []definition{{site: a.site(at), value: syntax.Value{Base: v.Base}}}
	}
	s := &a.symbols[v.Symbol-1]
	s.relocated = true
	if len(s.definitions) == 0 {
		return s.Symbol, v.Number
	}
	return s.Symbol, v.Number - s.definitions[0].value.Number
}

// exportSymbols fills in the symbol table.
func (a *assembler) exportSymbols() {
	for i := 0; i < len(a.symbols); i++ { //nolint:intrange // evaluating can add symbols
		s := a.symbols[i]
		temporary := strings.HasPrefix(s.Name, temporaryPrefix) || isNumeral([]byte(s.Name))
		if !s.relocated && (temporary || len(s.definitions) == 0 && !s.bound) {
			continue
		}
		if s.size.at != 0 {
			s.Size = uint64(a.Within(a.evaluate(s.size), s.size.at, 0, maxSectionSize))
		}
		if len(s.definitions) == 0 {
			s.Bind = max(s.Bind, elf.STB_GLOBAL)
			a.file.Symbols = append(a.file.Symbols, s.Symbol)
			continue
		}
		v := a.valueOf(int32(i+1), &s.definitions[len(s.definitions)-1])
		if s.Value, s.Absolute = uint64(v.Number), v.IsNumber(); v.Base > 0 && v.Minus == 0 {
			s.Section = a.file.Sections[v.Base-1]
		}
		if s.Defined() {
			a.file.Symbols = append(a.file.Symbols, s.Symbol)
		}
	}
}
