package legal

import "github.com/heddle-gpu/heddle/internal/ir"

// expandMemory rewrites a memory operation, and returns its result if it has one.
func (l *Legalizer) expandMemory(in ir.Inst) ir.Value {
	switch in.Op {
	case ir.OpLoad:
		return l.loadInPieces(in)
	case ir.OpStore:
		l.storeInPieces(in)
	case ir.OpAtomic, ir.OpCmpXchg:
		return l.expandAtomic(in)
	case ir.OpMemCopy, ir.OpMemMove, ir.OpMemSet:
		l.bulk(in)
	default:
		panic("legal: no expansion of " + in.Op.String())
	}
	return ir.NoValue
}

// pieceType returns the widest integer that an under-aligned access of type t can be made of.
func pieceType(t ir.Type, access ir.Access) ir.Type {
	return ir.Int(8 * min(access.Align(), t.Size()/2))
}

func (l *Legalizer) loadInPieces(in ir.Inst) ir.Value {
	word, piece := in.Type.AsInt(), pieceType(in.Type, in.Access())
	result := l.F.Const(word, 0)
	for offset := 0; offset < word.Size(); offset += piece.Size() {
		part := l.Convert(ir.OpZExt, word, l.Load(piece, in.Args[0], in.Access().Advanced(offset), in.Flags))
		result = l.Binary(ir.OpOr, result, l.WithConst(ir.OpShl, part, int64(8*offset)))
	}
	return l.Bitcast(in.Type, result)
}

func (l *Legalizer) storeInPieces(in ir.Inst) {
	bits := l.Bits(in.Args[1])
	word := l.F.Type(bits)
	piece := pieceType(word, in.Access())
	for offset := 0; offset < word.Size(); offset += piece.Size() {
		part := l.Convert(ir.OpTrunc, piece, l.WithConst(ir.OpLShr, bits, int64(8*offset)))
		l.Store(in.Args[0], part, in.Access().Advanced(offset), in.Flags)
	}
}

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
		backward = l.Compare(ir.Greater|ir.Unsigned, l.generic(in.Args[0]), l.generic(in.Args[1]))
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

func (l *Legalizer) generic(pointer ir.Value) ir.Value {
	if generic := l.F.Module.Pointers[ir.Generic]; l.F.Type(pointer) != generic {
		return l.Convert(ir.OpSpaceCast, generic, pointer)
	}
	return pointer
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
