package lower

// Variable arguments, as NVPTX passes them: the caller lays them out like a struct on its stack, and
// passes its address after the fixed arguments. A va_list is one generic pointer into that buffer.

import "github.com/heddle-gpu/heddle/internal/ir"

// bufferArguments replaces the variable arguments of a call with the address of their buffer.
func (b *Builder) bufferArguments(c *Call) {
	fixed, layout := len(c.Type.Fields), &Type{Kind: Struct}
	args, attrs := c.Args[fixed:], c.ArgAttrs[fixed:]
	for i, arg := range args {
		t := arg.Type
		if attrs[i].ByVal != nil {
			b.require(t.Kind == Pointer, "a byval argument", t)
			t = attrs[i].ByVal
		}
		layout.Fields = append(layout.Fields, t)
	}
	b.Sized(layout)
	b.require(layout.Size <= maxFrame, "the variable arguments", layout)
	buffer := b.inSpace(b.Pointer(0), b.F.NewSlot(layout.Size, layout.Align))
	for i, arg := range args {
		t, offset, _ := layout.Member(i)
		place := b.Scalar(buffer.Type, b.Offset(buffer.Parts[0], int64(offset)))
		if attrs[i].ByVal == nil {
			b.StoreValue(arg, place, &Memory{})
			continue
		}
		in := ir.Inst{Op: ir.OpMemCopy, Imm: uint64(ir.Aligned(min(t.Align, max(attrs[i].Align, 1))))}
		in.Args = [3]ir.Value{place.Parts[0], arg.Parts[0], b.F.Int(ir.I32, int64(t.Size))}
		b.Emit(in)
	}
	c.Args, c.ArgAttrs = append(c.Args[:fixed], buffer), append(c.ArgAttrs[:fixed], ParamAttrs{})
}

func startList(b *Builder, c *Call, _ *Intrinsic) Value {
	if !b.function.Variadic {
		b.Failf("@%s needs a function with a variable number of arguments", c.Callee.Name)
	}
	buffer := b.F.Params[len(b.F.Params)-1]
	b.StoreValue(b.Scalar(b.Pointer(0), buffer), c.Args[0], &Memory{})
	return Value{Type: c.Result}
}

func copyList(b *Builder, c *Call, _ *Intrinsic) Value {
	b.StoreValue(b.LoadValue(b.Pointer(0), c.Args[1], &Memory{}), c.Args[0], &Memory{})
	return Value{Type: c.Result}
}

// NextArgument lowers va_arg.
func (b *Builder) NextArgument(list Value, t *Type) Value {
	b.Sized(t)
	pointer := b.Pointer(0)
	next := b.LoadValue(pointer, list, &Memory{}).Parts[0]
	padding := b.WithConst(ir.OpAnd, b.Neg(b.Bits(next)), int64(t.Align-1))
	next = b.advance(0, next, padding)
	b.StoreValue(b.Scalar(pointer, b.Offset(next, int64(t.Size))), list, &Memory{})
	return b.LoadValue(t, b.Scalar(pointer, next), &Memory{})
}
