package opt

// The edits of blocks and edges that passes are built from.

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/ir"
)

// beforeTerminator lets build add instructions at the end of a finished block.
func beforeTerminator(f *ir.Func, block ir.Block, build func(b *ir.Builder)) {
	data, terminator := &f.Blocks[block], f.Terminator(block)
	data.Insts = data.Insts[:len(data.Insts)-1]
	build(&ir.Builder{F: f, Block: block, Pos: f.Insts[terminator].Pos})
	f.Append(block, terminator)
}

// prepend puts instructions at the start of a block. It uses buffer as scratch space.
func prepend(f *ir.Func, block ir.Block, insts []ir.Value, buffer *[]ir.Value) {
	if len(insts) == 0 {
		return
	}
	*buffer = f.Detach(block, *buffer)
	for _, list := range [...][]ir.Value{insts, *buffer} {
		for _, v := range list {
			f.Append(block, v)
		}
	}
}

// splitBefore moves v, what follows it and its block's successors to a new block.
func splitBefore(f *ir.Func, v ir.Value) ir.Block {
	from, to := f.Insts[v].Block, f.NewBlock()
	insts := f.Blocks[from].Insts
	at := slices.Index(insts, v)
	for _, moved := range insts[at:] {
		f.Append(to, moved)
	}
	f.Blocks[from].Insts = insts[:at]
	f.MoveSuccs(from, to)
	return to
}

// replaceWithJump replaces a terminator that has no successors.
func replaceWithJump(f *ir.Func, v ir.Value, to ir.Block) {
	in := &f.Insts[v]
	*in = ir.Inst{Op: ir.OpJump, Pos: in.Pos, Block: in.Block}
	f.AddEdge(in.Block, to)
}

// keepOnly makes a block jump to its successor i.
func keepOnly(f *ir.Func, b ir.Block, i int) {
	f.SwapSuccs(b, 0, i)
	for last := len(f.Blocks[b].Succs) - 1; last > 0; last-- {
		f.RemoveEdge(b, last)
	}
	in := &f.Insts[f.Terminator(b)]
	in.Op, in.Args = ir.OpJump, [3]ir.Value{}
}

// takeOver gives a block the successors of the only one that it has, which is then empty.
func takeOver(f *ir.Func, block, next ir.Block) {
	f.Blocks[block].Succs = nil
	f.MoveSuccs(next, block)
	f.Blocks[next] = ir.BlockData{}
}
