package lower

import (
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/ir"
)

// A Memory holds the options of a memory instruction.
type Memory struct {
	Align      int // zero for the type's own
	Ordering   ir.Ordering
	Scope      ir.Scope
	AliasClass int
	Flags      ir.Flags
	Promises   ir.Promises
}

// maxFrame bounds one stack allocation, and the size of a value that is moved whole.
const maxFrame = 1 << 30

func (b *Builder) access(address Value, t *Type, m *Memory) ir.Access {
	b.require(address.Type.Kind == Pointer, "an address", address.Type)
	if !t.complete || t.Parts > MaxParts {
		b.checkValueType(t)
	}
	b.require(t.Size <= maxFrame, "a value in memory", t)
	align := m.Align
	if align == 0 {
		align = t.Align
	}
	access := ir.Aligned(align).WithAliasClass(m.AliasClass).WithOffset(b.layout.bankOffset(address.Type))
	if m.Ordering == ir.Plain {
		return access
	}
	if t.IsAggregate() || t.Bits > limbBits || t.Bits < 8 || bits.OnesCount(uint(t.Bits)) != 1 {
		b.Failf("an atomic operation on %s is not supported", t)
	}
	if align < t.Bits/8 {
		b.Failf("an atomic operation on %s that is aligned to only %d is not supported", t, align)
	}
	return access.WithOrdering(m.Ordering, m.Scope)
}

// LoadValue lowers load.
func (b *Builder) LoadValue(t *Type, address Value, m *Memory) Value {
	if address.Type.isFatPointer() {
		return b.loadFromBuffer(t, address, m)
	}
	access := b.access(address, t, m)
	switch {
	case t.plain && t.IsScalar():
		return b.Scalar(t, b.Load(t.Scalar, address.Parts[0], access, m.Flags))
	case m.Ordering != ir.Plain:
		return b.regrouped(b.LoadValue(b.Int(t.Bits), address, m), t)
	}
	pieces := b.Pieces(t)
	values := b.allocate(len(pieces))
	for i, piece := range pieces {
		values[i] = b.Load(piece.Type, address.Parts[0], access.Advanced(piece.Offset), m.Flags)
	}
	return b.fromMemory(t, values)
}

// StoreValue lowers store.
func (b *Builder) StoreValue(v, address Value, m *Memory) {
	if address.Type.isFatPointer() {
		b.storeToBuffer(v, address, m)
		return
	}
	access := b.access(address, v.Type, m)
	if m.Ordering != ir.Plain && v.Type.Kind == Vector {
		v = b.regrouped(v, b.Int(v.Type.Bits))
	}
	if v.Type.plain && v.Type.IsScalar() {
		b.Store(address.Parts[0], v.Parts[0], access, m.Flags)
		return
	}
	values := b.ToMemory(v)
	for i, piece := range b.Pieces(v.Type) {
		b.Store(address.Parts[0], values[i], access.Advanced(piece.Offset), m.Flags)
	}
}

// AtomicRMW lowers atomicrmw. Each element of a vector is atomic by itself.
func (b *Builder) AtomicRMW(op ir.AtomicOp, address, operand Value, m *Memory) Value {
	t, lane := operand.Type, operand.Type.Lane()
	fits := op == ir.AtomicExchange && t.IsScalar() || op.IsFloat() && t.Of(Float) || !op.IsFloat() && t.Kind == Int
	b.require(fits, "the operand of this atomicrmw", t)
	if address.Type.isFatPointer() {
		return b.inBuffer(address, t.Size, t, func(address Value) Value { return b.AtomicRMW(op, address, operand, m) })
	}
	access := b.access(address, lane, m).WithAtomicOp(op).WithPromises(m.Promises)
	update := func(t ir.Type, access ir.Access, x ir.Value) ir.Value {
		return b.Emit(ir.Inst{Op: ir.OpAtomic, Type: t, Flags: m.Flags, Args: [3]ir.Value{address.Parts[0], x}, Imm: uint64(access)})
	}
	switch addsPair := t.Parts == 2 && op == ir.AtomicFAdd && m.Align >= t.Size && b.F.Module.Arch == "amdgcn"; {
	case addsPair && t.Scalar == ir.BF16:
		old := update(ir.I32, access.WithAtomicOp(ir.AtomicAddBFloats), b.PackBFloats(operand.Parts[0], operand.Parts[1]))
		return b.eachScalar(t, func(i int) ir.Value { return b.BFloatIn(old, i) })
	case addsPair && t.Scalar == ir.F16:
		old := update(ir.F16x2, access, b.Pack(operand.Parts[0], operand.Parts[1]))
		return b.eachScalar(t, func(i int) ir.Value { return b.Lane(old, i) })
	}
	return b.eachScalar(t, func(i int) ir.Value { return update(lane.Scalar, access.Advanced(i*lane.Size), operand.Parts[i]) })
}

// CmpXchg lowers cmpxchg.
func (b *Builder) CmpXchg(address, expected, replacement Value, m *Memory) Value {
	t := expected.Type
	b.require(t.Kind == Int || t.Kind == Pointer, "an operand of cmpxchg", t)
	b.requireSame("the new value", replacement.Type, t)
	if address.Type.isFatPointer() {
		old := b.inBuffer(address, t.Size, t, func(address Value) Value { return b.CmpXchg(address, expected, replacement, m).Member(0) })
		return b.structOf(old, b.Cmp(ir.OpICmp, ir.Equal, 0, old, expected))
	}
	in := ir.Inst{Op: ir.OpCmpXchg, Type: t.Scalar, Flags: m.Flags, Imm: uint64(b.access(address, t, m))}
	in.Args = [3]ir.Value{address.Parts[0], expected.Parts[0], replacement.Parts[0]}
	old := b.Emit(in)
	return b.structOf(b.Scalar(t, old), b.Scalar(b.I1, b.Compare(ir.Equal, old, expected.Parts[0])))
}

// Fence lowers fence.
func (b *Builder) Fence(m *Memory) {
	b.Emit(ir.Inst{Op: ir.OpFence, Imm: uint64(ir.Access(0).WithOrdering(m.Ordering, m.Scope))})
}

// Alloca lowers alloca. Its result has the given pointer type.
func (b *Builder) Alloca(t *Type, count Value, align int, pointer *Type) Value {
	b.Sized(t)
	b.require(count.Type.Kind == Int, "the count of an alloca", count.Type)
	space := pointer.Scalar.Space()
	b.require(pointer.Kind == Pointer && (space == ir.Generic || space == ir.Local), "an alloca", pointer)
	align = max(align, t.Align)
	if n, ok := b.constantIndex(count); ok && b.label == b.first {
		if over, size := bits.Mul64(n, uint64(t.Size)); over != 0 || size > maxFrame {
			b.Failf("an alloca is larger than the limit of %d bytes", maxFrame)
		}
		return b.inSpace(pointer, b.F.NewSlot(int(n)*t.Size, align))
	}
	local := b.F.Module.Pointers[ir.Local]
	size := b.WithConst(ir.OpMul, b.Resize(ir.OpZExt, local.AsInt(), count.Parts[0]), int64(t.Size))
	return b.inSpace(pointer, b.Emit(ir.Inst{Op: ir.OpAlloca, Type: local, Args: [3]ir.Value{size}, Imm: uint64(align)}))
}

// ElementPointer lowers getelementptr. Of the flags it heeds ir.InBounds.
func (b *Builder) ElementPointer(flags ir.Flags, source *Type, base Value, indices []Value) Value {
	if base.Type.isFatPointer() {
		return b.fatElementPointer(source, base, indices)
	}
	b.require(base.Type.Of(Pointer), "the base of getelementptr", base.Type)
	b.Sized(source)
	shape := base.Type
	for _, index := range indices {
		b.require(index.Type.Of(Int), "an index", index.Type)
		if index.Type.Kind == Vector {
			b.require(shape.Kind != Vector || shape.Len == index.Type.Len, "this index", index.Type)
			shape = index.Type
		}
	}
	pointer := base.Type.Lane()
	v := b.New(b.Like(shape, pointer))
	for lane := range v.Parts {
		v.Parts[lane] = b.laneAddress(flags&ir.InBounds, source, base.lane(lane).Parts[0], indices, lane)
		b.CheckGrowth()
	}
	return v
}

// laneAddress adds the variable indices in order, and the constant ones last.
func (b *Builder) laneAddress(flags ir.Flags, t *Type, pointer ir.Value, indices []Value, lane int) ir.Value {
	word, offset := b.F.Type(pointer).AsInt(), int64(0)
	for depth := range indices {
		index := indices[depth].lane(lane)
		switch {
		case depth == 0:
		case t.Kind == Struct:
			field, ok := b.constantIndex(index)
			if !ok || index.Type.Bits != ir.I32.Bits() || field >= uint64(len(t.Fields)) {
				b.Failf("the index into %s must be an i32 constant below %d", t, len(t.Fields))
			}
			t, offset = t.Fields[field], offset+int64(t.members[field].offset)
			continue
		case t.Kind == Array || t.Kind == Vector:
			t = t.Elem
		default:
			b.Failf("getelementptr cannot index into %s", t)
		}
		position := index.Parts[0]
		if !index.Type.regular && len(index.Parts) == 1 {
			position = b.signedTop(index)
		}
		if c, ok := b.F.ConstBits(position); ok {
			offset += b.F.Type(position).Signed(c) * int64(t.Size)
			continue
		}
		if offset != 0 {
			flags = 0 // without the offset, which comes last, the pointer may leave its object
		}
		position = b.Resize(ir.OpSExt, word, position)
		if t.Size != 1 {
			position = b.WithConst(ir.OpMul, position, int64(t.Size))
		}
		pointer = b.advance(flags, pointer, position)
	}
	if offset == 0 {
		return pointer
	}
	return b.advance(flags, pointer, b.F.Int(word, offset))
}

func (b *Builder) advance(flags ir.Flags, pointer, bytes ir.Value) ir.Value {
	return b.Emit(ir.Inst{Op: ir.OpPtrAdd, Type: b.F.Type(pointer), Flags: flags, Args: [3]ir.Value{pointer, bytes}})
}
