package lower

import "github.com/heddle-gpu/heddle/internal/ir"

// A function that is called from several places stays a call if it would be larger than this with all
// its own calls inlined. The standard library's gain little from knowing their callers.
const maxInlinedLibrary, maxInlined = 1000, 10_000

// limitInlining marks the functions that must not be inlined: one on each cycle of calls, and those
// whose copies would swell the kernel.
func (u *unit) limitInlining() {
	symbols := u.Module.Symbols
	callees, callers, limits := make([][]ir.SymbolID, len(symbols)), make([]int, len(symbols)), make([]int, len(symbols))
	for f := range bodies(u.Module) {
		for v, in := range instructions(f) {
			if in.Op == ir.OpCall {
				callee := f.Insts[f.Args(v)[0]].Symbol()
				callees[f.ID] = append(callees[f.ID], callee)
				callers[callee]++
			}
		}
	}
	for act, id := range u.callees {
		if limits[id] = maxInlined; u.IsLibrary(act.Fn) {
			limits[id] = maxInlinedLibrary
		}
	}
	const measuring = -1
	sizes := make([]int, len(symbols))
	var measure func(ir.SymbolID) int // gives what a call costs its caller
	measure = func(id ir.SymbolID) int {
		function := symbols[id].Func
		if sizes[id] == 0 {
			size := len(function.Body.Insts)
			sizes[id] = measuring
			for _, callee := range callees[id] {
				size += measure(callee)
			}
			sizes[id] = size
		}
		if sizes[id] == measuring || callers[id] > 1 && sizes[id] > limits[id] {
			function.Attrs |= ir.NoInline
		}
		if function.Attrs&ir.NoInline != 0 {
			return 0
		}
		return sizes[id]
	}
	measure(u.Entry)
}
