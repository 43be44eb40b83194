package opt

// Fuse forms the target's compound instructions: multiply-add for integers and, where the flags
// allow it, for floating point, and the widening multiply. It runs last, since no rule looks inside
// them. It needs a swept function and leaves one.

import (
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/legal"
)

type fuser struct {
	f       *ir.Func
	table   *legal.Table
	changed bool
}

func (u *fuser) run(f *ir.Func, table *legal.Table) {
	u.f, u.table, u.changed = f, table, false
	for _, b := range f.Dominators().Order {
		for _, v := range f.Blocks[b].Insts {
			switch f.Op(v) {
			case ir.OpAdd:
				u.multiplyAdd(v, ir.OpMul, ir.OpMulAdd, 0)
			case ir.OpFAdd:
				u.multiplyAdd(v, ir.OpFMul, ir.OpFMA, ir.Contract)
			case ir.OpMul, ir.OpShl:
				u.wideMultiply(v)
			}
		}
	}
	if u.changed {
		f.Sweep()
	}
}

// multiplyAdd absorbs a product that has no other use, and is not computed less often than the sum.
func (u *fuser) multiplyAdd(v ir.Value, multiply, fused ir.Op, needed ir.Flags) {
	f := u.f
	in := &f.Insts[v]
	if !in.Flags.Has(needed) || !u.table.IsLegal(fused, in.Type) {
		return
	}
	for i, arg := range in.Args[:2] {
		if product := &f.Insts[arg]; product.Op == multiply && product.Flags.Has(needed) && f.Uses[arg] == 1 && product.Block == in.Block {
			in.Op, in.Flags = fused, in.Flags&product.Flags&^noWrap
			in.Args = [3]ir.Value{product.Args[0], product.Args[1], in.Args[1-i]}
			u.changed = true
			return
		}
	}
}

// wideMultiply multiplies in 32 bits what was extended from there.
func (u *fuser) wideMultiply(v ir.Value) {
	f := u.f
	in := f.Insts[v]
	if in.Type != ir.I64 {
		return
	}
	x, y := f.Insts[in.Args[0]], f.Insts[in.Args[1]]
	if x.Op != ir.OpSExt && x.Op != ir.OpZExt || f.Type(x.Args[0]) != ir.I32 {
		return
	}
	factor, fused := y.Imm, ir.OpMulWideU
	if in.Op == ir.OpShl {
		factor = 1 << min(y.Imm, 63)
	}
	fits := factor <= ir.I32.Mask()
	if x.Op == ir.OpSExt {
		fits, fused = ir.I32.Signed(factor) == int64(factor), ir.OpMulWideS
	}
	switch {
	case !u.table.IsLegal(fused, in.Type):
		return
	case y.Op == ir.OpConst && fits:
		in.Args[1] = f.Const(ir.I32, factor)
	case in.Op == ir.OpMul && y.Op == x.Op && f.Type(y.Args[0]) == ir.I32:
		in.Args[1] = y.Args[0]
	default:
		return
	}
	in.Op, in.Flags, in.Args[0] = fused, 0, x.Args[0]
	f.Insts[v], u.changed = in, true
}
