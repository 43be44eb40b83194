package structure

import (
	"cmp"
	"slices"

	"github.com/heddle-gpu/heddle/internal/ir"
)

// A destination is where an edge leads, with the operands that it gives the phis there.
type destination struct {
	block ir.Block
	args  []ir.Value
}

func destinationOf(f *ir.Func, e ir.Edge) destination {
	d := destination{block: e.Block}
	for _, phi := range f.Phis(e.Block) {
		d.args = append(d.args, f.Args(phi)[e.Index])
	}
	return d
}

func (d destination) equal(other destination) bool {
	return d.block == other.block && slices.Equal(d.args, other.args)
}

// feed gives the phis their operands for an edge that has just been added.
func (d destination) feed(f *ir.Func) {
	for i, arg := range d.args {
		f.AppendArg(f.Blocks[d.block].Insts[i], arg)
	}
}

// A caseRange is a run of values that lead to one destination.
type caseRange struct {
	first, last uint64
	destination
}

// lowerSwitch turns the switch that ends a block into a tree of branches.
func lowerSwitch(f *ir.Func, block ir.Block) {
	v, succs := f.Terminator(block), f.Blocks[block].Succs
	args, otherwise := f.Args(v), destinationOf(f, succs[0])
	var cases []caseRange
	for i := 1; i < len(args); i++ {
		if to, bits := destinationOf(f, succs[i]), f.Insts[args[i]].Imm; !to.equal(otherwise) {
			cases = append(cases, caseRange{bits, bits, to})
		}
	}
	slices.SortFunc(cases, func(a, b caseRange) int { return cmp.Compare(a.first, b.first) })
	ranges := cases[:0]
	for _, c := range cases {
		if n := len(ranges) - 1; n >= 0 && ranges[n].last+1 == c.first && ranges[n].equal(c.destination) {
			ranges[n].last = c.last
		} else {
			ranges = append(ranges, c)
		}
	}
	if n := len(ranges) - 1; n >= 0 && f.Op(f.Blocks[otherwise.block].Insts[0]) == ir.OpUnreachable {
		ranges, otherwise = ranges[:n], ranges[n].destination
	}
	for i := len(succs) - 1; i >= 0; i-- {
		f.RemoveEdge(block, i)
	}
	data := &f.Blocks[block]
	data.Insts = data.Insts[:len(data.Insts)-1]
	search(ir.Builder{F: f, Block: block, Pos: f.Insts[v].Pos}, args[0], ranges, otherwise)
	f.Delete(v)
}

func search(b ir.Builder, x ir.Value, ranges []caseRange, otherwise destination) {
	const longestChain = 4
	f := b.F
	if len(ranges) > longestChain {
		half, low, high := len(ranges)/2, b, b
		low.Block, high.Block = f.NewBlock(), f.NewBlock()
		b.Branch(b.CompareConst(ir.Less|ir.Unsigned, x, int64(ranges[half].first)), low.Block, high.Block)
		search(low, x, ranges[:half], otherwise)
		search(high, x, ranges[half:], otherwise)
		return
	}
	for i, r := range ranges {
		cond, offset, limit := ir.Equal, x, r.first
		if r.first != r.last {
			cond, offset, limit = ir.LessEqual|ir.Unsigned, b.WithConst(ir.OpSub, x, int64(r.first)), r.last-r.first
		}
		next := otherwise
		if i < len(ranges)-1 {
			next = destination{block: f.NewBlock()}
		}
		b.Branch(b.CompareConst(cond, offset, int64(limit)), r.block, next.block)
		r.feed(f)
		next.feed(f)
		b.Block = next.block
	}
	if len(ranges) == 0 {
		b.Jump(otherwise.block)
		otherwise.feed(f)
	}
}
