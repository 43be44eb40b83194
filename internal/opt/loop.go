package opt

import (
	"github.com/heddle-gpu/heddle/internal/cfg"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// A loop is a natural loop with one edge in and one edge back.
type loop struct {
	header      ir.Block
	entry, back int // indices among the header's predecessors
	body        []ir.Block
	forest      *cfg.Loops
}

// loopAt returns the loop that a block heads, if it has that simple form. The forest may be older
// than edits to other loops.
func loopAt(f *ir.Func, forest *cfg.Loops, header ir.Block) (l loop, ok bool) {
	preds := f.Blocks[header].Preds
	if forest.Header(header) != header || len(preds) != 2 {
		return l, false
	}
	l = loop{header: header, entry: 0, back: 1, body: forest.Body(header), forest: forest}
	if l.holds(preds[0].Block) {
		l.entry, l.back = 1, 0
	}
	return l, true
}

// holds reports whether a block was in the loop when the forest was found.
func (l *loop) holds(b ir.Block) bool {
	return int(b) < l.forest.Len() && l.forest.Contains(l.header, b)
}

func (l *loop) isInvariant(f *ir.Func, v ir.Value) bool { return !l.holds(f.Insts[v].Block) }

func (l *loop) entering(f *ir.Func) ir.Edge { return f.Blocks[l.header].Preds[l.entry] }

func (l *loop) latch(f *ir.Func) ir.Block { return f.Blocks[l.header].Preds[l.back].Block }

// isInnermost reports whether the loop holds no other. It stops at the first that it finds.
func (l *loop) isInnermost() bool {
	for _, b := range l.body[1:] {
		if l.forest.Header(b) != l.header {
			return false
		}
	}
	return true
}

// measure returns how many instructions some blocks have, and the flags of their opcodes. It stops
// counting past limit.
func measure(f *ir.Func, blocks []ir.Block, limit int) (size int, flags ir.OpFlags) {
	for _, b := range blocks {
		for _, v := range f.Blocks[b].Insts {
			if op := f.Op(v); op != ir.OpPhi && !op.Is(ir.Debug) {
				size, flags = size+1, flags|op.Info().Flags
			}
		}
		if size > limit {
			break
		}
	}
	return size, flags
}

// stepOf returns what each turn adds to a phi of the header, and the addition, if that is invariant.
func (l *loop) stepOf(f *ir.Func, phi ir.Value) (step, next ir.Value, ok bool) {
	if in := &f.Insts[phi]; in.Op != ir.OpPhi || in.Block != l.header {
		return ir.NoValue, ir.NoValue, false
	}
	next = f.Args(phi)[l.back]
	in := &f.Insts[next]
	if step = in.Args[1]; step == phi {
		step = in.Args[0]
	}
	return step, next, in.Op == ir.OpAdd && (in.Args[0] == phi || in.Args[1] == phi) && l.isInvariant(f, step)
}
