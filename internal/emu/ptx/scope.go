package ptx

import (
	"strconv"
	"strings"

	"github.com/heddle-gpu/heddle/internal/ptx/syntax"
)

// A symbol is anything that has a name in PTX.
type symbol struct {
	name     string
	kind     symbolKind
	scope    *scope
	variable *syntax.Variable

	address  uint64 // in its own state space, or within the frame
	data     []byte // of a global or constant variable
	readOnly bool

	function  *function // nil if it is only declared
	block     *block
	prototype *syntax.Prototype
	targets   *syntax.Targets

	register
}

type symbolKind uint8

const (
	registerSymbol symbolKind = iota
	staticSymbol              // a variable or a kernel's parameter, at a fixed address
	frameSymbol               // a .local variable, or a .param of a call
	externSymbol
	functionSymbol
	labelSymbol
	prototypeSymbol
	targetsSymbol
)

type scope struct {
	parent  *scope
	symbols map[string]*symbol
	ranges  map[string]*syntax.Variable // %r<9>, whose registers get symbols when they are first named
}

func newScope(parent *scope) *scope {
	return &scope{parent: parent, symbols: map[string]*symbol{}, ranges: map[string]*syntax.Variable{}}
}

func (l *loader) define(in *scope, pos syntax.Pos, s *symbol) *symbol {
	if in.symbols[s.name] != nil {
		l.failAt(pos, "%s is declared twice", s.name)
	}
	s.scope = in
	in.symbols[s.name] = s
	return s
}

// resolve returns the symbol for a name that must be declared and defined.
func (l *loader) resolve(in *scope, pos syntax.Pos, name string) *symbol {
	s := in.find(name)
	switch {
	case s == nil:
		l.failAt(pos, "%s is not declared", name)
	case s.kind == externSymbol, s.kind == functionSymbol && s.function == nil:
		l.failAt(pos, "%s is not defined in this module", name)
	}
	return s
}

// find returns the symbol for a name, or nil.
func (sc *scope) find(name string) *symbol {
	for in := sc; in != nil; in = in.parent {
		if s := in.symbols[name]; s != nil {
			return s
		}
		if v := in.rangeOf(name); v != nil {
			s := newRegister(name, v)
			in.symbols[name] = s
			return s
		}
	}
	return sc.findElement(name)
}

func (sc *scope) rangeOf(name string) *syntax.Variable {
	for split := len(strings.TrimRight(name, "0123456789")); split < len(name); split++ {
		if v := sc.ranges[name[:split]]; v != nil {
			if n, err := strconv.Atoi(name[split:]); err == nil && n < v.Range {
				return v
			}
		}
	}
	return nil
}

// findElement finds an element of a vector register, such as v.x.
func (sc *scope) findElement(name string) *symbol {
	name, suffix, _ := strings.Cut(name, ".")
	if len(suffix) != 1 {
		return nil
	}
	whole, index := sc.find(name), strings.Index("xyzwrgba", suffix)
	if whole == nil || index < 0 || index%4 >= len(whole.parts) || whole.variable.Vector == 1 {
		return nil
	}
	return whole.parts[index%4]
}
