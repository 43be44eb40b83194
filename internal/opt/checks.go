package opt

// Lowering of checks that have a handler. Each becomes a branch to one copy of its handler for the
// whole function, so that a passing check costs one branch and no kernel needs a stack for calls.
// It needs a swept function and leaves one.

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/ir"
)

type checkLowerer struct {
	ir.Builder
	handlers []handlerCall
	old      []ir.Value
}

// A handlerCall is a block that calls a handler with its phis.
type handlerCall struct {
	handler ir.Value
	block   ir.Block
}

// run reports whether it found any check. The handlers are then still to be inlined.
func (c *checkLowerer) run(f *ir.Func) bool {
	c.F, c.handlers = f, c.handlers[:0]
	for b := range ir.Block(len(f.Blocks)) {
		if !slices.ContainsFunc(f.Blocks[b].Insts, c.hasHandler) {
			continue
		}
		c.Block = b
		c.old = f.Detach(b, c.old)
		for _, v := range c.old {
			if c.hasHandler(v) {
				c.lower(v)
			} else {
				f.Append(c.Block, v)
			}
		}
	}
	for _, h := range c.handlers {
		for _, phi := range f.Phis(h.block) {
			if sole := soleOperand(phi, f.Args(phi)); sole != ir.NoValue {
				f.Replace(phi, sole)
			}
		}
	}
	if len(c.handlers) > 0 {
		f.Sweep()
	}
	return len(c.handlers) > 0
}

func (c *checkLowerer) hasHandler(v ir.Value) bool {
	return c.F.Op(v) == ir.OpCheck && len(c.F.Args(v)) > 1
}

func (c *checkLowerer) isHandler(callee *ir.Function) bool {
	return slices.ContainsFunc(c.handlers, func(h handlerCall) bool { return c.infoOf(h.handler) == callee })
}

func (c *checkLowerer) infoOf(handler ir.Value) *ir.Function {
	return c.F.Module.Symbols[c.F.Insts[handler].Symbol()].Func
}

// lower gives a failing check a block of its own, where its arguments can be computed.
func (c *checkLowerer) lower(check ir.Value) {
	f := c.F
	c.Pos = f.Insts[check].Pos
	call, passed, failed := c.callFor(check), f.NewBlock(), f.NewBlock()
	f.MoveSuccs(c.Block, passed)
	c.Branch(f.Args(check)[0], passed, failed)
	c.Block = failed
	c.Jump(call)
	for i, phi := range f.Phis(call) {
		f.AppendArg(phi, f.Args(check)[2+i])
	}
	f.Delete(check)
	c.Block = passed
}

func (c *checkLowerer) callFor(check ir.Value) ir.Block {
	f, handler := c.F, c.F.Args(check)[1]
	if i := slices.IndexFunc(c.handlers, func(h handlerCall) bool { return h.handler == handler }); i >= 0 {
		return c.handlers[i].block
	}
	b, args := ir.Builder{F: f, Block: f.NewBlock(), Pos: c.Pos}, []ir.Value{handler}
	for i := 2; i < len(f.Args(check)); i++ {
		args = append(args, b.Phi(f.Type(f.Args(check)[i])))
	}
	b.EmitList(ir.Inst{Op: ir.OpCall, Imm: uint64(len(f.Signatures))}, args...)
	f.Signatures = append(f.Signatures, &c.infoOf(handler).Signature)
	b.Emit(ir.Inst{Op: ir.OpExit})
	c.handlers = append(c.handlers, handlerCall{handler, b.Block})
	return b.Block
}

// foldSpecials is the one simplification that inlined handlers need. They ask for the thread's position
// along every axis, and a kernel pays on each launch for the axes that it asks for.
func foldSpecials(f *ir.Func) {
	for v := range ir.Value(len(f.Insts)) {
		if f.Op(v) != ir.OpSpecial {
			continue
		}
		if least, most := f.SpecialRange(ir.Special(f.Insts[v].Imm)); least == most {
			f.Replace(v, f.Const(ir.I32, least))
		}
	}
	f.Sweep()
}
