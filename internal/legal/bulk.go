package legal

import "github.com/heddle-gpu/heddle/internal/ir"

const (
	widestPiece   = 4  // bytes that a bulk operation moves at once; merging then widens them
	widestStride  = 16 // bytes that one turn of its loop moves
	maxUnrolledBy = 64 // pieces that are moved without a loop
)

// bulk expands OpMemCopy, OpMemMove and OpMemSet.
func (l *Legalizer) bulk(in ir.Inst) {
	align := in.Access().Align()
	size, isConstant := l.F.ConstBits(in.Args[2])
	if isConstant && size <= uint64(maxUnrolledBy*min(align, widestPiece)) {
		l.moveBytes(in, in.Args[0], in.Args[1], int(size), align)
		return
	}
	count := l.Resize(ir.OpZExt, max(l.F.Type(in.Args[2]), ir.I32), in.Args[2])
	stride := min(align, widestStride)
	whole := l.WithConst(ir.OpAnd, count, -int64(stride))
	backward := l.F.Bool(false)
	if in.Op == ir.OpMemMove {
		backward = l.mayLieAbove(in.Args[0], in.Args[1])
	}
	// Going backward, the odd bytes at the end come first.
	zero := l.F.Const(l.F.Type(count), 0)
	if stride > 1 && in.Op == ir.OpMemMove {
		l.bulkLoop(in, whole, l.Select(backward, count, whole), 1, backward)
	}
	l.bulkLoop(in, zero, whole, stride, backward)
	if stride > 1 {
		l.bulkLoop(in, whole, l.Select(backward, whole, count), 1, backward)
	}
}

// mayLieAbove builds a test that holds if to lies above from in one object, and not if below it.
func (l *Legalizer) mayLieAbove(to, from ir.Value) ir.Value {
	switch toType, fromType := l.F.Type(to), l.F.Type(from); {
	case toType == fromType:
	case toType.Space() == fromType.Space() || toType.Space() == ir.Generic && fromType.Space() != ir.Parameter:
		from = l.Convert(ir.OpSpaceCast, toType, from)
	case fromType.Space() == ir.Generic:
		to = l.Convert(ir.OpSpaceCast, fromType, to)
	default:
		return l.F.Bool(false) // the spaces are apart
	}
	return l.Compare(ir.Greater|ir.Unsigned, to, from)
}

// bulkLoop moves the bytes from offset start up to end, stride at a time.
func (l *Legalizer) bulkLoop(in ir.Inst, start, end ir.Value, stride int, backward ir.Value) {
	if start == end {
		return
	}
	at := []ir.Value{start}
	l.while(at, func() ir.Value { return l.Compare(ir.NotEqual, at[0], end) }, func() []ir.Value {
		next, offset := l.WithConst(ir.OpAdd, at[0], int64(stride)), at[0]
		if in.Op == ir.OpMemMove {
			offset = l.Select(backward, l.Binary(ir.OpSub, l.Binary(ir.OpAdd, start, end), next), offset)
		}
		advanced := func(pointer ir.Value) ir.Value {
			return l.Binary(ir.OpPtrAdd, pointer, l.Resize(ir.OpZExt, l.F.Type(pointer).AsInt(), offset))
		}
		from := in.Args[1]
		if in.Op != ir.OpMemSet {
			from = advanced(from)
		}
		l.moveBytes(in, advanced(in.Args[0]), from, stride, stride)
		return []ir.Value{next}
	})
}

// moveBytes moves a few bytes. For OpMemSet, from is the byte. All loads come before the stores.
func (l *Legalizer) moveBytes(in ir.Inst, to, from ir.Value, size, align int) {
	const everyByte = 0x01010101
	var values []ir.Value
	access := ir.Aligned(align)
	for offset, piece := 0, min(align, widestPiece); offset < size; offset += piece {
		for piece > size-offset {
			piece /= 2
		}
		t := ir.Int(8 * piece)
		if in.Op == ir.OpMemSet {
			values = append(values, l.WithConst(ir.OpMul, l.Resize(ir.OpZExt, t, from), everyByte))
		} else {
			values = append(values, l.Load(t, from, access.Advanced(offset), in.Flags))
		}
	}
	offset := 0
	for _, value := range values {
		l.Store(to, value, access.Advanced(offset), in.Flags&^ir.Invariant)
		offset += l.F.Type(value).Size()
	}
}
