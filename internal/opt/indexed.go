package opt

// Small arrays with a variable index. Each such access becomes one for every element, with selects
// between them, so that promotion can then keep the array in registers.
// It needs a swept function and leaves one.

import (
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

type indexer struct {
	ir.Builder
	arrays []array // by slot
	old    []ir.Value
}

// An array is a slot that is only loaded and stored, in aligned elements of one size.
type array struct {
	element   int
	selects   int // that its accesses would take
	isRefused bool
}

// run reports whether it changed anything. An array can have up to limit elements.
func (x *indexer) run(f *ir.Func, limit int) (changed bool) {
	const mostSelects = 512
	if limit == 0 || len(f.Slots) == 0 {
		return false
	}
	x.F, x.arrays = f, scratch.Zeroed(x.arrays, len(f.Slots))
	for b := range f.Blocks {
		for _, v := range f.Blocks[b].Insts {
			x.note(v, limit)
		}
	}
	for i := range x.arrays {
		a := &x.arrays[i]
		a.isRefused = a.isRefused || a.selects == 0 || a.selects > mostSelects
		changed = changed || !a.isRefused
	}
	for b := ir.Block(0); changed && int(b) < len(f.Blocks); b++ {
		x.Block, x.old = b, f.Detach(b, x.old)
		for _, v := range x.old {
			if !x.spread(v) {
				f.Append(b, v)
			}
		}
	}
	if changed {
		f.Sweep()
	}
	return changed
}

// slotOf returns the slot that a pointer is, or is one step from, and that step.
func (x *indexer) slotOf(pointer ir.Value) (slot, index ir.Value) {
	if in := &x.F.Insts[pointer]; in.Op == ir.OpPtrAdd {
		pointer, index = in.Args[0], in.Args[1]
	}
	if x.F.Op(pointer) != ir.OpSlot {
		return ir.NoValue, ir.NoValue
	}
	return pointer, index
}

func (x *indexer) note(v ir.Value, limit int) {
	f, in := x.F, &x.F.Insts[v]
	for i, arg := range f.Args(v) {
		slot, index := x.slotOf(arg)
		if slot == ir.NoValue || in.Op == ir.OpPtrAdd && index == ir.NoValue {
			continue
		}
		a, whole := &x.arrays[f.Insts[slot].Imm], f.Slots[f.Insts[slot].Imm]
		if i != 0 || in.Op != ir.OpLoad && in.Op != ir.OpStore || in.IsOrdered() {
			a.isRefused = true
			continue
		}
		size := f.AccessSize(v)
		a.isRefused = a.isRefused || a.element != 0 && a.element != size || min(in.Access().Align(), whole.Align) < size ||
			whole.Size > limit*size || whole.Size < size
		if a.element = size; index != ir.NoValue {
			a.selects += whole.Size / size
		}
	}
}

// spread rewrites an access with a variable index, and reports whether v was one.
func (x *indexer) spread(v ir.Value) bool {
	f, in := x.F, x.F.Insts[v]
	if in.Op != ir.OpLoad && in.Op != ir.OpStore {
		return false
	}
	slot, index := x.slotOf(in.Args[0])
	if index == ir.NoValue || x.arrays[f.Insts[slot].Imm].isRefused {
		return false
	}
	x.Pos = in.Pos
	t, result := f.AccessType(v), ir.NoValue
	for offset := 0; offset+t.Size() <= f.Slots[f.Insts[slot].Imm].Size; offset += t.Size() {
		access := ir.Aligned(t.Size()).WithOffset(int64(offset))
		isThis, element := x.CompareConst(ir.Equal, index, int64(offset)-in.Access().Offset()), x.Load(t, slot, access, 0)
		switch {
		case in.Op == ir.OpStore:
			x.Store(slot, x.Select(isThis, f.Resolve(in.Args[1]), element), access, 0)
		case offset == 0:
			result = element
		default:
			result = x.Select(isThis, element, result)
		}
	}
	if in.Op == ir.OpStore {
		f.Delete(v)
	} else {
		f.Replace(v, result)
	}
	return true
}
