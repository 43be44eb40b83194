package r600

// Each kind of memory has instructions of its own, and each private array a place of its own. So every
// access needs the origin of its pointer, which forward dataflow finds. Slots that a pointer may confuse,
// or whose address escapes, go into one pool.

import (
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// An origin is one of the constants, or firstSlot plus the number of a slot.
type origin int32

const (
	unseen origin = iota
	anywhere
	inGlobal
	inData // the object's constants
	inArguments
	firstSlot
)

// Where a pointer's type does not say which memory it points to, a tag in its highest bits does. A pointer to
// constant data always has its tag, and one to global memory has none. One of 64 bits uses only its low word.
const (
	dataTag     = 0x4000_0000
	argumentTag = 0x6000_0000
	sharedTag   = 0x8000_0000
	localTag    = 0xc000_0000
)

var tags = [ir.NumSpaces]uint32{ir.Parameter: argumentTag, ir.Shared: sharedTag, ir.Local: localTag}

// readOnlySpaces is those that a global or a constant pointer can reach too, as in origins.exposed.
const readOnlySpaces = 1<<ir.Constant | 1<<ir.Parameter

type origins struct {
	f        *ir.Func
	of       []origin   // by pointer
	isPooled []bool     // by slot
	derived  []ir.Value // the instructions that give pointers, in the order of their blocks
	// exposed has a bit for each space that a generic pointer can reach; Constant stands for the data.
	exposed uint8
}

func (o *origins) compute(f *ir.Func) {
	const patience = 6 // rounds, after which phis are given up on
	o.f, o.of, o.isPooled = f, scratch.Zeroed(o.of, len(f.Insts)), scratch.Zeroed(o.isPooled, len(f.Slots))
	o.exposed = 1 << ir.Global
	for v, uses := range f.Uses {
		if in := &f.Insts[v]; uses > 0 && in.Op.Is(ir.Leaf) && in.Type.IsPointer() {
			o.of[v] = o.ofLeaf(ir.Value(v), in)
		}
	}
	o.derived = o.derived[:0]
	for _, b := range f.Dominators().Order {
		for _, v := range f.Blocks[b].Insts {
			if f.Type(v).IsPointer() {
				o.derived = scratch.Append(o.derived, v)
			}
		}
	}
	for round, changed := 0, true; changed; round++ {
		changed = false
		for _, v := range o.derived {
			changed = o.derive(v, round >= patience) || changed
		}
	}
	for b := 0; len(f.Slots) > 0 && b < len(f.Blocks); b++ {
		for _, v := range f.Blocks[b].Insts {
			o.findEscapes(v)
		}
	}
}

func (o *origins) ofLeaf(v ir.Value, in *ir.Inst) origin {
	switch space := in.Type.Space(); {
	case in.Op == ir.OpSlot:
		return firstSlot + origin(in.Imm)
	case in.Op == ir.OpUndef || in.Op == ir.OpConst && in.Imm == 0:
		return unseen
	case space == ir.Shared || space == ir.Local || in.Op == ir.OpConst:
		return anywhere
	case in.Op == ir.OpSymbol:
		o.exposed |= 1 << ir.Constant
		return inData
	case o.f.ParamOf(v).Attrs&ir.ByValue != 0:
		o.exposed |= 1 << ir.Parameter
		return inArguments
	}
	return inGlobal
}

// derive reports whether the origin of an instruction's result has changed.
func (o *origins) derive(v ir.Value, givesUp bool) (changed bool) {
	f, before := o.f, o.of[v]
	var sources []ir.Value
	switch in := &f.Insts[v]; {
	case in.Op == ir.OpSpaceCast && in.Type.Space() != f.Type(in.Args[0]).Space():
		o.exposed |= 1 << f.Type(in.Args[0]).Space() &^ (1 << ir.Constant)
		sources = in.Args[:1]
		o.pool(o.of[in.Args[0]])
	case in.Op == ir.OpPtrAdd || in.Op == ir.OpSpaceCast || in.Op == ir.OpFreeze:
		sources = in.Args[:1]
	case in.Op == ir.OpSelect:
		sources = in.Args[1:]
	case in.Op == ir.OpPhi:
		if sources = f.Args(v); givesUp {
			o.of[v] = o.meet(before, anywhere)
		}
	default:
		o.of[v] = anywhere
	}
	for _, source := range sources {
		o.of[v] = o.meet(o.of[v], o.of[source])
	}
	return o.of[v] != before
}

func (o *origins) meet(x, y origin) origin {
	if x == y || x == unseen || y == unseen {
		return max(x, y)
	}
	o.pool(x)
	o.pool(y)
	return anywhere
}

func (o *origins) pool(x origin) {
	if x >= firstSlot {
		o.isPooled[x-firstSlot] = true
	}
}

func (o *origins) findEscapes(v ir.Value) {
	in, args := &o.f.Insts[v], o.f.Args(v)
	switch {
	case in.Op.Is(ir.Addressed):
		args = args[1:]
	case in.Op == ir.OpICmp && o.of[args[0]] == o.of[args[1]], o.of[v] >= firstSlot:
		return
	}
	for _, arg := range args {
		o.pool(o.of[arg])
	}
}
