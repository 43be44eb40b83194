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
			case ir.OpPtrAdd:
				u.index(v, 1)
			case ir.OpAdd:
				u.index(v, 0)
				u.multiplyAdd(v, ir.OpMul, ir.OpMulAdd, 0)
			case ir.OpFSub:
				u.multiplySubtract(v)
			case ir.OpFAdd:
				u.multiplyAdd(v, ir.OpFMul, ir.OpFMulAdd, ir.Contract)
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
	if in.Op.Info().Arity != 2 || !in.Flags.Has(needed) || !u.table.IsLegal(fused, in.Type) {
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

// multiplySubtract fuses a difference where a constant can take the sign.
func (u *fuser) multiplySubtract(v ir.Value) {
	f := u.f
	in := f.Insts[v]
	negated := func(c ir.Value) ir.Value { return f.Fold(&ir.Inst{Op: ir.OpFNeg, Type: in.Type, Args: [3]ir.Value{c}}) }
	if !in.Flags.Has(ir.Contract) {
		return
	}
	if c := negated(in.Args[1]); c != ir.NoValue {
		in.Args[1] = c
	} else if product := f.Insts[in.Args[1]]; product.Op != ir.OpFMul || f.Uses[in.Args[1]] != 1 {
		return
	} else if c = negated(product.Args[1]); c != ir.NoValue {
		f.Insts[in.Args[1]].Args[1] = c
	} else {
		return
	}
	in.Op = ir.OpFAdd
	f.Insts[v], u.changed = in, true
	u.multiplyAdd(v, ir.OpFMul, ir.OpFMulAdd, ir.Contract)
}

// index absorbs a product into the address or the 64-bit sum v. Operands from first on are tried.
func (u *fuser) index(v ir.Value, first int) {
	f := u.f
	in := f.Insts[v]
	for i := first; i < 2 && in.Type != ir.I32 && u.table.IsLegal(ir.OpIndexS, in.Type); i++ {
		product, fused := f.Insts[in.Args[i]], ir.OpIndexS
		switch isShort := product.Type == ir.I32; {
		case product.Block != in.Block || f.Uses[in.Args[i]] > 1:
			continue
		case product.Op == ir.OpMulWideU:
			fused = ir.OpIndexU
		case product.Op == ir.OpShl && isShort && f.Op(product.Args[1]) == ir.OpConst:
			product.Args[1] = f.Const(ir.I32, 1<<f.Insts[product.Args[1]].Imm)
		case product.Op != ir.OpMulWideS && (product.Op != ir.OpMul || !isShort):
			continue
		}
		in.Op, in.Flags, in.Args = fused, 0, [3]ir.Value{in.Args[1-i], product.Args[0], product.Args[1]}
		f.Insts[v], u.changed = in, true
		return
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
