package lower

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// A phiTable holds the operands of phis until all the edges are known.
type phiTable struct {
	phis     []pendingPhi
	incoming []incoming
	byLabel  []int32 // 1 + the index in incoming of the latest operand for each label
}

type pendingPhi struct {
	parts      []ir.Value
	block      ir.Block
	pos        ir.Pos
	start, end int32 // in incoming
}

type incoming struct {
	parts []ir.Value
	label ir.Block
	used  bool
}

// reset makes room for the phis that so many bytes of input tend to hold, since growing copies.
func (t *phiTable) reset(length int) {
	const bytesPerPhi = 256
	t.phis = scratch.Emptied(t.phis, length/bytesPerPhi)
	t.incoming = scratch.Emptied(t.incoming, 2*length/bytesPerPhi)
}

// StartBlock begins an LLVM basic block. Lowering may spread it over several of the IR's blocks.
func (b *Builder) StartBlock(label ir.Block) {
	if b.first == ir.Entry {
		b.first = label
	}
	b.Block, b.label = label, label
}

// InEntry builds a constant where every block can use it.
func (b *Builder) InEntry(build func() Value) Value {
	current := b.Block
	b.Block = ir.Entry
	v := build()
	b.Block = current
	return v
}

// StartPhi lowers a phi. Incoming then adds its operands.
func (b *Builder) StartPhi(t *Type) Value {
	v := b.fill(t, func(part ir.Type) ir.Value { return b.Phi(part) })
	next := int32(len(b.phis.incoming))
	b.phis.phis = append(b.phis.phis, pendingPhi{v.Parts, b.Block, b.Pos, next, next})
	return v
}

// Incoming gives the latest phi its value for the edges from an LLVM block.
func (b *Builder) Incoming(v Value, label ir.Block) {
	b.spend(len(v.Parts))
	b.phis.incoming = append(b.phis.incoming, incoming{parts: v.Parts, label: label})
	b.phis.phis[len(b.phis.phis)-1].end++
}

func (b *Builder) endBlock() {
	b.labels = scratch.Extended(b.labels, len(b.F.Blocks))
	b.labels[b.Block] = b.label
}

// Br lowers an unconditional br.
func (b *Builder) Br(to ir.Block) {
	b.endBlock()
	b.Jump(to)
}

// CondBr lowers a conditional br.
func (b *Builder) CondBr(cond Value, ifTrue, ifFalse ir.Block) {
	b.requireSame("the condition", cond.Type, b.I1)
	b.endBlock()
	b.Branch(cond.Parts[0], ifTrue, ifFalse)
}

// A Case is one arm of a switch.
type Case struct {
	Value Value
	To    ir.Block
}

// Switch lowers switch.
func (b *Builder) Switch(x Value, otherwise ir.Block, cases []Case) {
	b.require(x.Type.Kind == Int, "the operand of switch", x.Type)
	b.checkCases(x.Type, cases)
	if len(x.Parts) > 1 {
		b.switchByComparing(x, otherwise, cases)
		return
	}
	b.endBlock()
	b.F.AddEdge(b.Block, otherwise)
	b.operands = append(b.operands[:0], x.Parts[0])
	for _, c := range cases {
		b.operands = append(b.operands, c.Value.Parts[0])
		b.F.AddEdge(b.Block, c.To)
	}
	b.EmitList(ir.Inst{Op: ir.OpSwitch}, b.operands...)
}

func (b *Builder) checkCases(t *Type, cases []Case) {
	order := scratch.Sized(b.caseOrder, len(cases))
	for i, c := range cases {
		b.requireSame("a case", c.Value.Type, t)
		if slices.ContainsFunc(c.Value.Parts, func(part ir.Value) bool { return b.F.Op(part) != ir.OpConst }) {
			b.Failf("a case of a switch must be a constant integer")
		}
		order[i] = int32(i)
	}
	b.caseOrder = order
	// Equal constants are the same value.
	compare := func(i, j int32) int { return slices.Compare(cases[i].Value.Parts, cases[j].Value.Parts) }
	slices.SortFunc(order, compare)
	for i := 1; i < len(order); i++ {
		if compare(order[i-1], order[i]) == 0 {
			b.Failf("two cases of a switch have the same value")
		}
	}
}

func (b *Builder) switchByComparing(x Value, otherwise ir.Block, cases []Case) {
	for _, c := range cases {
		next := b.F.NewBlock()
		b.CondBr(b.Cmp(ir.OpICmp, ir.Equal, 0, x, c.Value), c.To, next)
		b.Block = next
		b.CheckGrowth()
	}
	b.Br(otherwise)
}

// Ret lowers ret. For a function with no result, v has the void type.
func (b *Builder) Ret(v Value) {
	b.requireSame("the returned value", v.Type, b.function.Elem)
	b.spend(len(v.Parts))
	b.EmitList(ir.Inst{Op: ir.OpReturn}, b.passed(v, &b.F.Info().Result)...)
}

// Finish completes the function once all its blocks are built.
func (b *Builder) Finish() {
	f := b.F
	if preds := f.Blocks[b.first].Preds; len(preds) > 0 {
		b.Pos = f.Insts[f.Terminator(preds[0].Block)].Pos
		b.Failf("a branch cannot lead to the entry block")
	}
	b.phis.byLabel = scratch.Zeroed(b.phis.byLabel, len(f.Blocks))
	for i := range b.phis.phis {
		b.connect(&b.phis.phis[i])
	}
	b.Block, b.Pos = ir.Entry, 0
	b.Jump(b.first)
	f.RemoveUnreachable()
	if v := f.UndominatedUse(); v != ir.NoValue {
		b.Pos = f.Insts[v].Pos
		b.Failf("an operand of this instruction is not defined on every path to it")
	}
}

// connect orders a phi's operands as its block's predecessors are ordered.
func (b *Builder) connect(phi *pendingPhi) {
	t := &b.phis
	b.Pos = phi.pos
	for i := phi.start; i < phi.end; i++ {
		in := &t.incoming[i]
		if earlier := t.byLabel[in.label] - 1; earlier >= phi.start && !slices.EqualFunc(t.incoming[earlier].parts, in.parts, b.mayBeSame) {
			b.Failf("the phi has two different values for one block")
		}
		t.byLabel[in.label] = i + 1
	}
	preds := b.F.Blocks[phi.block].Preds
	b.spend(len(phi.parts) * len(preds))
	for part, v := range phi.parts {
		args := b.operands[:0]
		for _, pred := range preds {
			index := t.byLabel[b.labels[pred.Block]] - 1
			if index < phi.start {
				b.Failf("the phi lacks a value for one of its block's predecessors")
			}
			t.incoming[index].used = true
			args = append(args, t.incoming[index].parts[part])
		}
		b.F.SetArgs(v, args)
		b.operands = args
	}
	for _, in := range t.incoming[phi.start:phi.end] {
		if len(phi.parts) > 0 && !t.incoming[t.byLabel[in.label]-1].used {
			b.Failf("the phi names a block that is not a predecessor")
		}
	}
}

// mayBeSame allows for a constant expression, which is built anew in the entry at each mention.
func (b *Builder) mayBeSame(x, y ir.Value) bool {
	x, y = b.F.Resolve(x), b.F.Resolve(y)
	in := &b.F.Insts[x]
	return x == y || in.Block == ir.Entry && !in.Op.Is(ir.Leaf)
}
