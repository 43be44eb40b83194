package lower

import "github.com/heddle-gpu/heddle/internal/ir"

func reverseLanes(b *Builder, c *Call, _ *Intrinsic) Value {
	return b.eachLane(c.Result, func(i int) Value { return c.Args[0].lane(c.Result.Lanes() - 1 - i) })
}

func laneNumbers(b *Builder, c *Call, _ *Intrinsic) Value {
	return b.eachLane(c.Result, func(i int) Value { return b.constant(c.Result.Elem, i) })
}

// subvector returns the parts of whole that a shorter vector covers from the call's last argument on.
func (b *Builder) subvector(c *Call, whole Value, short *Type) []ir.Value {
	first := b.immediate(c, len(c.Args)-1)
	if whole.Type.Kind != Vector || !whole.Type.Elem.Equal(short.Elem) {
		b.failIntrinsic(c)
	}
	if short.Len > whole.Type.Len || first > uint64(whole.Type.Len-short.Len) {
		b.Failf("%s does not fit in %s from element %d on", short, whole.Type, first)
	}
	return whole.Parts[int(first)*short.Elem.Parts:][:short.Parts]
}

func extractVector(b *Builder, c *Call, _ *Intrinsic) Value {
	return Value{c.Result, b.subvector(c, c.Args[0], c.Result)}
}

func insertVector(b *Builder, c *Call, _ *Intrinsic) Value {
	v := b.clone(c.Args[0])
	copy(b.subvector(c, v, c.Args[1].Type), c.Args[1].Parts)
	return v
}

// A maskedAccess moves those elements of a vector whose bits in a mask are set.
type maskedAccess struct {
	address Value // of the whole vector, or a vector with one for each element
	align   int
	mask    Value
}

// maskedAccess reads the address at argument i, and the mask after it. Before LLVM 22 the alignment
// stood between them. It returns also the arguments that follow.
func (b *Builder) maskedAccess(c *Call, i int, t *Type) (m maskedAccess, rest []Value) {
	m.address, m.align, rest = c.Args[i], c.ArgAttrs[i].Align, c.Args[i+1:]
	if len(rest) > 1 && rest[0].Type.Kind == Int {
		m.align, rest = int(min(b.immediate(c, i+1), ir.MaxAlign)), rest[1:]
	}
	addresses := m.address.Type
	if !addresses.Of(Pointer) || addresses.Kind == Vector && addresses.Len != t.Len || !rest[0].Type.Equal(b.Like(t, b.I1)) {
		b.failIntrinsic(c)
	}
	b.require(t.Elem.Bits%8 == 0 || addresses.Kind == Vector, "a masked access", t)
	m.mask, m.align = rest[0], max(m.align, 1)
	return m, rest[1:]
}

// element returns where element i of a vector of type t lies.
func (b *Builder) element(m maskedAccess, t *Type, i int) (Value, *Memory) {
	if m.address.Type.Kind == Vector {
		return m.address.Member(i), &Memory{Align: m.align}
	}
	_, offset, _ := t.Member(i)
	address := b.Scalar(m.address.Type, b.Offset(m.address.Parts[0], int64(offset)))
	return address, &Memory{Align: ir.Aligned(m.align).Advanced(offset).Align()}
}

// guarded builds code that runs only if cond is true. It gives that code's value, or else otherwise.
func (b *Builder) guarded(cond ir.Value, otherwise Value, build func() Value) Value {
	taken, after := b.F.NewBlock(), b.F.NewBlock()
	b.Branch(cond, taken, after)
	b.Block = taken
	x := build()
	b.Jump(after)
	b.Block = after
	v := Value{otherwise.Type, b.allocate(len(otherwise.Parts))}
	for i, part := range otherwise.Parts {
		v.Parts[i] = b.Phi(b.F.Type(part), part, x.Parts[i])
	}
	b.CheckGrowth()
	return v
}

func maskedLoad(b *Builder, c *Call, _ *Intrinsic) Value {
	t := c.Result
	m, rest := b.maskedAccess(c, 0, t)
	if len(rest) != 1 || !rest[0].Type.Equal(t) {
		b.failIntrinsic(c)
	}
	return b.eachLane(t, func(i int) Value {
		return b.guarded(m.mask.Parts[i], rest[0].Member(i), func() Value {
			address, memory := b.element(m, t, i)
			return b.LoadValue(t.Elem, address, memory)
		})
	})
}

func maskedStore(b *Builder, c *Call, _ *Intrinsic) Value {
	v, nothing := c.Args[0], Value{Type: c.Result}
	m, rest := b.maskedAccess(c, 1, v.Type)
	if len(rest) != 0 {
		b.failIntrinsic(c)
	}
	for i, enabled := range m.mask.Parts {
		b.guarded(enabled, nothing, func() Value {
			address, memory := b.element(m, v.Type, i)
			b.StoreValue(v.Member(i), address, memory)
			return nothing
		})
	}
	return nothing
}
