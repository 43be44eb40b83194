package lower

// The primitives of package gpu.

import (
	"go/token"
	"go/types"
	"slices"

	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/front/golang/flow"
	"github.com/heddle-gpu/heddle/internal/front/golang/layout"
	"github.com/heddle-gpu/heddle/internal/ir"
)

const (
	axes ir.Special = 3
	// sharedUnit divides the address and the size of each shared variable. One store clears as much.
	sharedUnit = 16
)

func threadPrimitives() []primitive {
	return []primitive{
		{name: "Global", lower: globalPosition},
		{name: "Local", lower: specials(ir.ThreadX, axes)},
		{name: "Block", lower: specials(ir.BlockX, axes)},
		{name: "BlockSize", lower: specials(ir.BlockSizeX, axes)},
		{name: "GridSize", lower: specials(ir.GridSizeX, axes)},
		{name: "Lane", lower: specials(ir.Lane, 1)},
		{name: "WarpSize", lower: specials(ir.WarpSize, 1)},
		{name: "Sync", lower: barrier},
		{name: "Ballot", lower: ballot},
		{name: "ShuffleIndex", lower: shuffle(ir.ShuffleIndex)},
		{name: "ShuffleXor", lower: shuffle(ir.ShuffleXor)},
		{name: "ShuffleUp", lower: shuffle(ir.ShuffleUp)},
		{name: "ShuffleDown", lower: shuffle(ir.ShuffleDown)},
		{name: "Float16Bits", lower: narrowFloat(ir.F16)},
		{name: "BFloat16Bits", lower: narrowFloat(ir.BF16)},
		{name: "Float16Value", lower: widenFloat16},
		{"AtomicAdd", update(ir.Relaxed, byKind[ir.AtomicOp]{ir.AtomicAdd, ir.AtomicAdd, ir.AtomicFAdd}), flow.WritesFirst},
		{"AtomicMin", update(ir.Relaxed, byKind[ir.AtomicOp]{ir.AtomicSMin, ir.AtomicUMin, ir.AtomicMinimum}), flow.WritesFirst},
		{"AtomicMax", update(ir.Relaxed, byKind[ir.AtomicOp]{ir.AtomicSMax, ir.AtomicUMax, ir.AtomicMaximum}), flow.WritesFirst},
		{"Slice", uncheckedSlice, flow.GivesFirst},
		{"Shared", (*function).sharedVariable, flow.GivesNewRoot},
		{"DynamicShared", (*function).dynamicShared, flow.GivesNewRoot},
	}
}

func (b *builder) special(s ir.Special) ir.Value {
	return b.Emit(ir.Inst{Op: ir.OpSpecial, Type: ir.I32, Imm: uint64(s)})
}

func specials(first, count ir.Special) lowering {
	return func(f *function, _ primitiveCall) (result value) {
		for i := range count {
			result = append(result, f.Convert(ir.OpZExt, ir.I64, f.special(first+i)))
		}
		return result
	}
}

func globalPosition(f *function, call primitiveCall) (result value) {
	block, size, local := specials(ir.BlockX, axes)(f, call), specials(ir.BlockSizeX, axes)(f, call), specials(ir.ThreadX, axes)(f, call)
	for axis := range axes {
		result = append(result, f.Binary(ir.OpAdd, f.Binary(ir.OpMul, block[axis], size[axis]), local[axis]))
	}
	return result
}

func barrier(f *function, _ primitiveCall) value {
	f.Emit(ir.Inst{Op: ir.OpBarrier})
	return nil
}

func ballot(f *function, call primitiveCall) value {
	return value{f.Convert(ir.OpBallot, ir.I64, f.one(call.args[1]))}
}

func narrowFloat(t ir.Type) lowering {
	return func(f *function, call primitiveCall) value {
		return value{f.Bits(f.Convert(ir.OpFTrunc, t, f.one(call.args[0])))}
	}
}

func widenFloat16(f *function, call primitiveCall) value {
	return value{f.Convert(ir.OpFExt, ir.F32, f.Bitcast(ir.F16, f.one(call.args[0])))}
}

func uncheckedSlice(f *function, call primitiveCall) value {
	return value{f.one(call.args[0]), f.one(call.args[1]), f.one(call.args[1])}
}

func shuffle(mode ir.ShuffleMode) lowering {
	return func(f *function, call primitiveCall) value {
		t, x, which := call.result(), f.get(call.args[1]), f.Convert(ir.OpTrunc, ir.I32, f.one(call.args[2]))
		if layout.HasPointers(t) {
			return f.refuse("cannot shuffle %s, which holds a pointer", typeName(t))
		}
		if !f.isLarge(t) {
			return each(x, func(part ir.Value) ir.Value { return f.shufflePart(mode, part, which) })
		}
		result, unit := f.temporary(t), layout.Align(t)
		f.count(f.int(0), f.int(layout.Size(t)), f.int(unit), func(offset ir.Value) {
			part := f.Load(ir.Int(8*unit), f.Binary(ir.OpPtrAdd, x[0], offset), ir.Aligned(unit), 0)
			f.Store(f.Binary(ir.OpPtrAdd, result, offset), f.shufflePart(mode, part, which), ir.Aligned(unit), 0)
		})
		return value{result}
	}
}

func (b *builder) shufflePart(mode ir.ShuffleMode, x, which ir.Value) ir.Value {
	move := func(bits ir.Value) ir.Value {
		args := [3]ir.Value{b.Resize(ir.OpZExt, ir.I32, bits), which}
		return b.Emit(ir.Inst{Op: ir.OpShuffle, Type: ir.I32, Args: args, Imm: uint64(mode)})
	}
	t, bits := b.F.Type(x), b.Bits(x)
	if t.Bits() <= ir.I32.Bits() {
		return b.Bitcast(t, b.Resize(ir.OpZExt, t.AsInt(), move(bits)))
	}
	halves := [3]ir.Value{move(bits), move(b.WithConst(ir.OpLShr, bits, int64(ir.I32.Bits())))}
	return b.Bitcast(t, b.Emit(ir.Inst{Op: ir.OpPack, Type: ir.I64, Args: halves}))
}

// A sharedVariable is the block's one variable of a type.
type sharedVariable struct {
	typ    types.Type
	site   token.Pos // of the call that asks for it
	symbol ir.SymbolID
}

func (f *function) sharedVariable(call primitiveCall) value {
	t, site := layout.Elem(call.result()), f.Blame(f.act, f.instr)
	if layout.HasPointers(t) {
		return f.refuse("shared memory cannot hold %s, which holds a pointer", typeName(t))
	}
	i := slices.IndexFunc(f.shared, func(v sharedVariable) bool { return types.Identical(v.typ, t) })
	if i < 0 {
		size := arith.RoundUp(max(layout.Size(t), 1), sharedUnit)
		symbol := f.addVariable("shared", ir.Shared, ir.Variable{Size: size, Align: sharedUnit})
		i, f.shared = len(f.shared), append(f.shared, sharedVariable{t, site, symbol})
	}
	if other := f.shared[i].site; other != site {
		return f.refuse("gpu.Shared[%s] is also called at %s: give each shared variable a type of its own", typeName(t), f.Program.Where(other))
	}
	return value{f.generic(f.F.Address(f.shared[i].symbol))}
}

func (f *function) dynamicShared(call primitiveCall) value {
	if t := layout.Elem(call.result()); layout.HasPointers(t) {
		return f.refuse("shared memory cannot hold %s, which holds a pointer", typeName(t))
	}
	f.DynamicShared = true
	memory := f.once("dynamic", func() ir.SymbolID {
		variable := &ir.Variable{Align: sharedUnit}
		return f.addSymbol(ir.Symbol{Name: "dynamic", Linkage: ir.Imported, Type: f.Module.Pointers[ir.Shared], Var: variable})
	})
	return value{f.Binary(ir.OpPtrAdd, f.generic(f.F.Address(memory)), f.one(call.args[1]))}
}

// clearShared has the threads of a block zero its variables between them. All take the same turns,
// so that the loops unroll once the block's size is known.
func (b *builder) clearShared() {
	if len(b.shared) == 0 {
		return
	}
	first, stride := b.F.Int(ir.I32, 0), b.F.Int(ir.I32, sharedUnit)
	for axis := range axes {
		first = b.Binary(ir.OpAdd, b.Binary(ir.OpMul, b.special(ir.ThreadX+axis), stride), first)
		stride = b.Binary(ir.OpMul, b.special(ir.BlockSizeX+axis), stride)
	}
	zeros := slices.Repeat(value{b.F.Int(ir.I32, 0)}, sharedUnit/ir.I32.Size())
	store := ir.Inst{Op: ir.OpStoreTuple, Imm: uint64(ir.Aligned(sharedUnit).WithElements(len(zeros), ir.I32.Size()))}
	for _, v := range b.shared {
		size := b.F.Int(ir.I32, int64(b.Module.Symbols[v.symbol].Var.Size))
		b.count(b.F.Int(ir.I32, 0), size, stride, func(start ir.Value) {
			offset := b.Binary(ir.OpAdd, first, start)
			b.when(b.Compare(ir.Less|ir.Unsigned, offset, size), func() {
				address := b.Binary(ir.OpPtrAdd, b.F.Address(v.symbol), b.Convert(ir.OpZExt, ir.I64, offset))
				b.EmitList(store, slices.Concat(value{address}, zeros)...)
			})
		})
	}
	b.Emit(ir.Inst{Op: ir.OpBarrier})
}
