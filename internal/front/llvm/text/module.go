package text

import (
	"github.com/heddle-gpu/heddle/internal/front/llvm/lower"
	"github.com/heddle-gpu/heddle/internal/front/llvm/unit"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// A global is what the parser knows of one before the rest of the module is read.
type global struct {
	unit.Global
	// The span of the initializer or the body in the text; start is zero if there is none.
	start, end int

	params    []paramName
	blockSize int    // the node that gives it, plus one
	target    string // the name that an alias is defined as
}

type paramName struct {
	at    int // offset of its %, or of where that would be
	named bool
}

// A moduleReader reads everything outside function bodies.
type moduleReader struct {
	*parser
	braces braceFinder

	fields     lists[*lower.Type]
	params     lists[lower.ParamAttrs]
	paramNames lists[paramName]
	attributes lists[unit.Attribute]
}

func (r *moduleReader) read() {
	r.moveTo(0)
	r.header()
	for r.at < len(r.text) {
		r.entity()
	}
	r.indexed = true
	for _, use := range r.earlyUses {
		r.nodeStart(use.node, use.pos)
	}
	for _, t := range r.typeOrder {
		_ = r.b.Complete(t) // a type that has no layout is an error only where one is needed
	}
}

// header reads the lines that name the target, which come before any type.
func (r *moduleReader) header() {
	target := unit.Target{TriplePos: r.base, LayoutPos: r.base}
	for r.atHeader() {
		switch {
		case r.word() == "source_filename":
			r.setting()
		case r.acceptWord("triple"):
			target.TriplePos, target.Triple = r.setting()
		default:
			r.expectWord("datalayout")
			target.LayoutPos, target.Layout = r.setting()
		}
	}
	r.Linker.Admit(r.Unit, target)
	r.b.Types = r.Types
}

func (r *moduleReader) atHeader() bool {
	word := r.peekWord()
	return word == "source_filename" || word == "target"
}

// setting reads = and a string.
func (r *moduleReader) setting() (ir.Pos, string) {
	r.expect('=')
	return r.pos(), r.quoted()
}

func (r *moduleReader) entity() {
	switch r.peek() {
	case '!':
		r.metadataDefinition()
	case '@':
		r.variable()
	case '%':
		r.typeDefinition()
	case '$', '^': // a comdat or a summary entry
		r.name()
		r.expect('=')
		r.skipOperand()
	default:
		r.keywordEntity()
	}
}

func (r *moduleReader) keywordEntity() {
	switch word := r.peekWord(); word {
	case "define", "declare":
		r.take(word)
		r.functionHeader(word == "define")
	case "attributes":
		r.take(word)
		r.attributeGroup()
	case "uselistorder", "uselistorder_bb":
		r.moveTo(r.lineEnd(r.at))
	case "module":
		r.failf("module-level assembly is not supported")
	case "target", "source_filename":
		r.failf("%s must come before everything else in the module", word)
	default:
		r.expected("a definition or a declaration")
	}
}

func (r *moduleReader) attributeGroup() {
	if r.peek() != '#' {
		r.expected("the number of an attribute group")
	}
	number := r.name()
	r.expect('=')
	r.expect('{')
	for len(r.attributes.chunk) <= unit.MaxAttributes && !r.accept('}') { // AddAttributes refuses more
		attr := r.functionAttr()
		r.attributes.add(attr)
		if inlining := r.inlining(attr); inlining != 0 {
			r.inliningGroups[number] |= inlining
		}
	}
	if earlier, isRepeated := r.groups[number]; isRepeated {
		r.groups[number] = r.AddAttributes(earlier, r.attributes.take()...)
	} else {
		r.groups[number] = r.AddAttributes(r.attributes.take())
	}
}

func (r *moduleReader) typeDefinition() {
	pos, named := r.pos(), r.namedType()
	r.expect('=')
	r.expectWord("type")
	if named.Kind != lower.Opaque {
		r.failAt(pos, "type %s is defined twice", named)
	}
	if r.acceptWord("opaque") {
		return
	}
	body := r.typ()
	if body.Kind != lower.Struct || body.Name != "" {
		r.failAt(pos, "a named type that is not a struct is not supported")
	}
	body.Name = named.Name
	*named = *body
}

var linkages = [...]keyword[unit.Linkage]{
	{"private", unit.Private},
	{"internal", unit.Private},
	{"appending", unit.Private},
	{"linkonce_odr", unit.LinkOnceODR},
	{"linkonce", unit.LinkOnce},
	{"weak_odr", unit.WeakODR},
	{"weak", unit.Weak},
	{"common", unit.Weak},
	{"available_externally", unit.Available},
	{"external", unit.Declared},
	{"extern_weak", unit.Declared},
}

// linkage reads the words that say who can see a symbol.
func (r *moduleReader) linkage() unit.Linkage {
	for linkage := unit.External; ; r.word() {
		switch word := r.peekWord(); word {
		case "dso_local", "dso_preemptable", "default", "hidden", "protected", "dllimport", "dllexport":
		default:
			named, ok := lookUp(linkages[:], word)
			if !ok {
				return linkage
			}
			linkage = named
		}
	}
}

// declare reads the name of a new global.
func (r *moduleReader) declare() *global {
	if r.peek() != '@' {
		r.expected("a global name")
	}
	pos, name := r.pos(), r.name()
	if _, isNew := r.Names.Add(name); !isNew {
		r.failAt(pos, "@%s is defined twice", name)
	}
	g := &global{Global: unit.Global{Pos: pos}}
	r.globals = append(r.globals, g)
	return g
}

// place reads a global's address space.
func (r *moduleReader) place(g *global) {
	_ = r.acceptWord("unnamed_addr") || r.acceptWord("local_unnamed_addr")
	pos := r.pos()
	g.AddrSpace = r.addrSpace()
	if pointer := r.b.Pointer(g.AddrSpace); pointer.Kind != lower.Pointer {
		r.failAt(pos, "type %s is not supported", pointer)
	}
}

// placement reads one of the options that matter only to linkers, and reports whether there was one.
func (r *moduleReader) placement() bool {
	switch word := r.peekWord(); word {
	case "section", "partition", "code_model", "gc":
		r.take(word)
		r.quoted()
	case "comdat":
		if r.take(word); r.peek() == '(' {
			r.skipGroup()
		}
	default:
		return false
	}
	return true
}
