package variant

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/ir"
)

// SharedAlign divides the size of dynamic shared memory, and the offset of each slice in it.
const SharedAlign = 16

// clearDynamicShared makes the threads of a block zero its dynamic shared memory before they start.
func clearDynamicShared(f *ir.Func) {
	const entry, word = ir.Block(0), 4
	memory := slices.IndexFunc(f.Module.Symbols, func(s ir.Symbol) bool { return s.IsDynamicShared() })
	size := f.AppendParam(ir.I32)
	if memory < 0 { // its uses were all optimized away
		return
	}
	rest := f.NewBlock()
	for _, v := range f.Detach(entry, nil) {
		f.Append(rest, v)
	}
	f.MoveSuccs(entry, rest)

	b := ir.Builder{F: f, Block: entry}
	base := f.Address(ir.SymbolID(memory))
	first, stride := f.Int(ir.I32, 0), f.Int(ir.I32, word)
	special := func(s ir.Special) ir.Value {
		return b.Emit(ir.Inst{Op: ir.OpSpecial, Type: ir.I32, Imm: uint64(s)})
	}
	for axis := range ir.Special(3) {
		first = b.Binary(ir.OpAdd, first, b.Binary(ir.OpMul, special(ir.ThreadX+axis), stride))
		stride = b.Binary(ir.OpMul, stride, special(ir.BlockSizeX+axis))
	}
	offset := []ir.Value{first}
	b.While(offset, func() ir.Value { return b.Compare(ir.Less|ir.Unsigned, offset[0], size) }, func() []ir.Value {
		address := b.Binary(ir.OpPtrAdd, base, b.Resize(ir.OpZExt, f.Type(base).AsInt(), offset[0]))
		b.Store(address, f.Int(ir.I32, 0), ir.Aligned(word), 0)
		return []ir.Value{b.Binary(ir.OpAdd, offset[0], stride)}
	})
	b.Emit(ir.Inst{Op: ir.OpBarrier})
	b.Jump(rest)
}
