package legal

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/cfg"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// A Legalizer holds one worker's storage.
type Legalizer struct {
	Editor
	table *Table
	old   []ir.Value
	// exits holds the successors of the block being rewritten, once an expansion has split it.
	exits ir.Block
}

// Run makes every instruction of f Legal, or aborts with a diagnostic. It needs resolved operands.
// If it changes anything it says so, and leaves the function swept.
func (l *Legalizer) Run(f *ir.Func, table *Table) (changed bool) {
	// Each round undoes one level of expansion; only a table with a cycle needs more.
	const maxRounds = 16
	l.F, l.table, l.extracts = f, table, nil
	for b := ir.Block(0); int(b) < len(f.Blocks); b++ {
		for round := 0; slices.ContainsFunc(f.Blocks[b].Insts, l.isIllegal); round++ {
			if round == maxRounds {
				panic("legal: the table's actions never end")
			}
			l.rewriteBlock(b)
			changed = true
		}
	}
	if changed {
		f.Sweep()
	}
	return changed
}

func (l *Legalizer) isIllegal(v ir.Value) bool {
	return l.table.action(l.F, v) != Legal && l.F.Op(v) > ir.OpForward
}

// rewriteBlock applies each instruction's action once. Any new blocks get their turn later.
func (l *Legalizer) rewriteBlock(b ir.Block) {
	f := l.F
	l.Block, l.exits = b, cfg.None
	l.old = f.Detach(b, l.old)
	for _, v := range l.old {
		if !l.isIllegal(v) {
			f.Append(l.Block, v)
			continue
		}
		f.ResolveArgs(v)
		l.Pos = f.Insts[v].Pos
		switch result := l.rewrite(v); {
		case result == v:
			f.Append(l.Block, v)
		case f.Type(v) == ir.Void || result == ir.NoValue:
			f.Delete(v)
		default:
			f.Replace(v, result)
		}
	}
	if l.exits != cfg.None {
		f.MoveSuccs(l.exits, l.Block)
	}
}

// rewrite returns what stands for v, or NoValue if nothing needs it any more.
func (l *Legalizer) rewrite(v ir.Value) ir.Value {
	in, result := l.F.Insts[v], ir.NoValue
	switch action := l.table.action(l.F, v); {
	case action == Widen && in.Op == ir.OpSwitch:
		return l.widenSwitch(v)
	case action == Widen:
		result = l.widen(in)
	case action == WidenSource:
		in.Args[0] = l.extended(in.Args[0], in.Op == ir.OpSToF)
		result = l.Emit(in)
	case action == Split:
		result = l.split(in)
	case action == Expand && in.Op.Is(ir.Reads|ir.Writes):
		return l.expandMemory(v, in)
	case action == Expand:
		result = l.expand(in)
	case action == Refine && in.Op == ir.OpFDiv:
		result = l.refinedQuotient(in.Args[0], in.Args[1])
	case action == Refine:
		result = l.refinedRoot(in.Args[0])
	case action == Custom:
		result = l.table.Custom(&l.Builder, v)
	}
	if result == ir.NoValue {
		l.unsupported(v)
	}
	return result
}

func (l *Legalizer) unsupported(v ir.Value) {
	in := &l.F.Insts[v]
	what := in.Op.String()
	if in.Op == ir.OpAsm {
		l.F.Failf(in.Pos, "inline assembly is not supported for %s", l.table.Target)
	}
	if in.Op == ir.OpAtomic {
		what += " " + in.Access().AtomicOp().String()
	}
	if in.Op.Info().Shape == ir.ShapeConvert {
		what = "a conversion from " + l.F.Type(in.Args[0]).String() + " to " + in.Type.String()
	} else if key := keyType(l.F, v, in); key != ir.Void && !key.IsPointer() {
		what += " on " + key.String()
	}
	l.F.Failf(in.Pos, "%s is not supported for %s", what, l.table.Target)
}

// while is Builder.While in the middle of a block.
func (l *Legalizer) while(variables []ir.Value, test func() ir.Value, step func() []ir.Value) {
	if l.exits == cfg.None {
		l.exits = l.F.NewBlock()
		l.F.MoveSuccs(l.Block, l.exits)
	}
	l.While(variables, test, step)
}
