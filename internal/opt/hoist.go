package opt

// Hoist moves pure instructions out of the loops that they do not vary in. Each takes a register for
// the whole loop, so a loop takes in only so many. It needs normalized loops and a swept function,
// and leaves it so.

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/cfg"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

const (
	maxHoisted     = 48 // values that one loop gains
	maxHoistLevels = 8
)

type hoister struct {
	f       *ir.Func
	forest  *cfg.Loops
	hoisted []int32 // by header
}

func (h *hoister) run(f *ir.Func) {
	h.f, h.forest, h.hoisted = f, f.Loops(), scratch.Zeroed(h.hoisted, len(f.Blocks))
	for _, b := range h.forest.Order {
		if h.forest.Header(b) != cfg.None {
			f.Blocks[b].Insts = slices.DeleteFunc(f.Blocks[b].Insts, h.hoist)
		}
	}
}

// hoist moves v out of as many loops as it can, and reports whether it moved.
func (h *hoister) hoist(v ir.Value) bool {
	f := h.f
	from := f.Insts[v].Block
	if !f.Op(v).Is(ir.Pure) {
		return false
	}
	to := from
	for range maxHoistLevels {
		header := h.forest.Header(to)
		if header == cfg.None || h.hoisted[header] >= maxHoisted {
			break
		}
		l, ok := loopAt(f, h.forest, header)
		if !ok || slices.ContainsFunc(f.Args(v), func(arg ir.Value) bool { return !l.isInvariant(f, arg) }) {
			break
		}
		to = l.entering(f).Block
		// An operand that only v uses gives up its register.
		if !slices.ContainsFunc(f.Args(v), func(arg ir.Value) bool { return f.Uses[arg] == 1 && f.Op(arg) != ir.OpConst }) {
			h.hoisted[header]++
		}
	}
	if to != from {
		beforeTerminator(f, to, func(*ir.Builder) { f.Append(to, v) })
	}
	return to != from
}
