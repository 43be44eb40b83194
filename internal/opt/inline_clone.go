package opt

import (
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// A cloner copies the body of a callee into its caller.
type cloner struct {
	f, callee  *ir.Func
	values     []ir.Value // by the callee's value: its copy
	firstBlock ir.Block   // the copy of the callee's entry; the others follow in order
	firstSlot  uint64
	returns    []ir.Value // the callee's, in the order of the edges that stand for them
	args       []ir.Value
	results    []ir.Value
}

// inline ends a block, which has been filled up to a call, with a copy of the callee. It returns
// the block where the caller goes on, which takes over the successors, and the parts of the result.
func (c *cloner) inline(f *ir.Func, block ir.Block, call ir.Value, callee *inlineBody) (ir.Block, []ir.Value) {
	c.f, c.callee = f, &callee.Func
	c.values, c.returns = scratch.Zeroed(c.values, len(callee.Insts)), c.returns[:0]
	c.firstBlock, c.firstSlot = ir.Block(len(f.Blocks)), uint64(len(f.Slots))
	f.Slots = append(f.Slots, callee.Slots...)
	f.ReserveMore(len(callee.Insts), len(callee.Blocks)+1)
	b := ir.Builder{F: f, Block: block, Pos: f.Insts[call].Pos}
	c.passArguments(&b, call)
	if callee.isStraight {
		c.copyStraight(&b)
		return block, c.results
	}
	for range callee.Blocks {
		f.NewBlock()
	}
	after := f.NewBlock()
	f.MoveSuccs(block, after)

	stack := ir.NoValue
	if callee.hasAlloca {
		stack = b.Emit(ir.Inst{Op: ir.OpStackSave, Type: f.Module.Pointers[ir.Local]})
	}
	b.Jump(c.firstBlock)
	c.copyBlocks(after, b.Pos)
	c.copyOperands()

	b.Block = after
	c.mergeResults(&b)
	if stack != ir.NoValue {
		b.Convert(ir.OpStackRestore, ir.Void, stack)
	}
	return after, c.results
}

func (c *cloner) passArguments(b *ir.Builder, call ir.Value) {
	f, part := c.f, 0
	c.args = append(c.args[:0], f.ResolveArgs(call)[1:]...)
	for _, param := range c.callee.Info().Params {
		if param.Attrs&ir.ByValue != 0 {
			c.args[part] = b.CopyToStack(c.args[part], &param, param.Type())
		}
		part += len(param.Parts)
	}
	for i, param := range c.callee.Params {
		c.values[param] = c.args[i]
	}
}

// adopt returns one of the callee's instructions as the caller must have it, but for its operands.
// What has no position, as in Go's libraries, gets that of the call.
func (c *cloner) adopt(v ir.Value, call ir.Pos) ir.Inst {
	in := c.callee.Insts[v]
	if in.Pos == 0 {
		in.Pos = call
	}
	switch in.Op {
	case ir.OpCall:
		in.Imm = uint64(len(c.f.Signatures))
		c.f.Signatures = append(c.f.Signatures, c.callee.CallSignature(v))
	case ir.OpAsm:
		in.Imm = c.f.AddAssembly(c.callee.Assemblies[in.Imm])
	}
	return in
}

// copyStraight copies a callee of one block into the block of the call.
func (c *cloner) copyStraight(b *ir.Builder) {
	insts := c.callee.Blocks[ir.Entry].Insts
	for _, v := range insts[:len(insts)-1] {
		c.args = c.appendOperands(c.args[:0], v)
		c.values[v] = c.f.Add(c.adopt(v, b.Pos))
		c.setOperands(c.values[v])
		c.f.Append(b.Block, c.values[v])
	}
	c.results = c.appendOperands(c.results[:0], insts[len(insts)-1])
}

// appendOperands appends the copies of the operands of one of the callee's instructions.
func (c *cloner) appendOperands(list []ir.Value, v ir.Value) []ir.Value {
	for _, arg := range c.callee.Args(v) {
		list = append(list, c.value(arg))
	}
	return list
}

// setOperands gives c.args to a copy.
func (c *cloner) setOperands(v ir.Value) {
	if c.f.Op(v).Is(ir.Variadic) {
		c.f.SetArgs(v, c.args)
	} else {
		copy(c.f.Args(v), c.args)
	}
}

// copyBlocks copies the edges, and the instructions without their operands. Returns become jumps.
func (c *cloner) copyBlocks(after ir.Block, call ir.Pos) {
	f := c.f
	for i, from := range c.callee.Blocks {
		block := c.firstBlock + ir.Block(i)
		for _, e := range from.Succs {
			f.AddEdge(block, c.firstBlock+e.Block)
		}
		for _, v := range from.Insts {
			in := c.adopt(v, call)
			if in.Op == ir.OpReturn {
				in = ir.Inst{Op: ir.OpJump, Pos: in.Pos}
				f.AddEdge(block, after)
				c.returns = append(c.returns, v)
			}
			c.values[v] = f.Add(in)
			f.Append(block, c.values[v])
		}
	}
}

func (c *cloner) copyOperands() {
	f := c.f
	for i, from := range c.callee.Blocks {
		for _, v := range from.Insts {
			op, args := c.callee.Op(v), c.callee.Args(v)
			c.args = c.args[:0]
			switch op {
			case ir.OpReturn:
				continue
			case ir.OpPhi: // the copy of its block may list its predecessors in another order
				for _, e := range f.Blocks[c.firstBlock+ir.Block(i)].Preds {
					original := c.callee.Blocks[e.Block-c.firstBlock].Succs[e.Index]
					c.args = append(c.args, c.value(args[original.Index]))
				}
			default:
				c.args = c.appendOperands(c.args, v)
			}
			c.setOperands(c.values[v])
		}
	}
}

// value returns the copy of one of the callee's values. Leaves are copied when they are first needed.
func (c *cloner) value(v ir.Value) ir.Value {
	if c.values[v] == ir.NoValue {
		leaf := c.callee.Insts[v]
		if leaf.Op == ir.OpSlot {
			leaf.Imm += c.firstSlot
		}
		c.values[v] = c.f.Leaf(leaf.Op, leaf.Type, leaf.Imm)
	}
	return c.values[v]
}

func (c *cloner) mergeResults(b *ir.Builder) {
	c.results = c.results[:0]
	for i, part := range c.callee.Info().Result.Parts {
		c.args = c.args[:0]
		for _, exit := range c.returns {
			c.args = append(c.args, c.value(c.callee.Args(exit)[i]))
		}
		if len(c.args) == 1 {
			c.results = append(c.results, c.args[0])
		} else {
			c.results = append(c.results, b.Phi(part.Type, c.args...))
		}
	}
}
