package opt

// A plan sees one function, so by itself it would give each of a module's kernels its own copy of a
// large function that they share.

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/ir"
)

// isBetterShared reports whether the copies in all of a function's callers would pass the budget, and
// would tell nothing about where its pointers lead.
func (n *inliner) isBetterShared(id ir.SymbolID) bool {
	info, size := n.f.Module.Symbols[id].Func, n.plan.nodes[id].size
	if n.smallWeight == 0 || size <= 2*smallCallee || info.Linked || !n.bodies[id].wasUnoptimized {
		return false
	}
	for _, param := range info.Params {
		for _, part := range param.Parts {
			if t := part.Type; t.IsPointer() && (t.Space() == ir.Generic || t.Space() == ir.Local) {
				return false
			}
		}
	}
	if n.callers == nil {
		n.countCallers()
	}
	return (n.callers[id]-1)*size > repeatBudget
}

// countCallers finds how many functions call each. It counts none in a module with shared memory of
// no fixed size, which on some targets only a kernel can name.
func (n *inliner) countCallers() {
	symbols := n.module.Symbols
	n.callers = make([]int, len(symbols))
	if slices.ContainsFunc(symbols, func(s ir.Symbol) bool { return s.IsDynamicShared() }) {
		return
	}
	var calls []planCall
	latest := make([]int, len(symbols)) // by callee: one more than the caller that was counted last
	for id := range symbols {
		// A function that does not load is reported if it is ever needed.
		if s := &symbols[id]; s.Func == nil || s.Linkage == ir.Imported || s.Func.Linked || n.loader.Load(ir.SymbolID(id), &n.loaded) != nil {
			continue
		}
		calls, _ = appendCalls(calls[:0], &n.loaded)
		for _, call := range calls {
			if latest[call.callee] != id+1 {
				latest[call.callee] = id + 1
				n.callers[call.callee]++
			}
		}
	}
}
