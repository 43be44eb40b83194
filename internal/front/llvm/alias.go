package llvm

import (
	"github.com/heddle-gpu/heddle/internal/front/llvm/lower"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// An alias is a second name for a function. Within the module it stands for its target; for other
// modules it becomes a function that calls the target.
type alias struct {
	name   string // that it is defined as, which may be another alias
	pos    ir.Pos
	target ir.SymbolID
}

// aliasDefinition reads what follows the word alias.
func (r *moduleReader) aliasDefinition(g *global) {
	g.typ = r.typ()
	r.expect(',')
	if r.peekWord() == "ptr" {
		r.typ()
	}
	if r.peek() != '@' {
		r.failf("an alias of anything but a function is not supported")
	}
	g.alias = &alias{pos: r.pos(), name: r.name()}
	r.variableOptions(&ir.Variable{})
}

func (r *moduleReader) finishAlias(symbol *ir.Symbol, g *global) {
	a := g.alias
	a.target = r.followAlias(a)
	target := &r.module.Symbols[a.target]
	switch {
	case target.Func == nil || target.Linkage == ir.Imported:
		r.failAt(a.pos, "an alias of anything but a function that the module defines is not supported")
	case target.Func.Attrs&ir.Kernel != 0:
		r.failAt(a.pos, "an alias of a kernel is not supported")
	}
	symbol.Type, symbol.Func = target.Type, &ir.Function{Signature: target.Func.Signature}
	if symbol.Linkage == ir.Internal {
		symbol.Linkage = ir.Imported // nothing refers to it, so it needs no body
	}
}

func (r *moduleReader) followAlias(a *alias) ir.SymbolID {
	next := a
	for range lower.MaxNesting {
		id := r.names.find(next.name)
		if id < 0 {
			r.failAt(next.pos, "@%s is not defined", next.name)
		}
		if next = r.globals[id].alias; next == nil {
			return ir.SymbolID(id)
		}
	}
	r.failAt(a.pos, "the alias leads back to itself, or through more than %d others", lower.MaxNesting)
	return ir.NoSymbol
}
