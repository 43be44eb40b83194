package lower

// The form of a value in memory. It is a row of pieces, each a whole number of bytes. For a plain
// type those are the value's parts; otherwise the bits are regrouped.

import (
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/ir"
)

// appendPieces lists the pieces of a value of type t that lies at the given offset.
func appendPieces(pieces []ir.Part, t *Type, offset int) []ir.Part {
	switch {
	case t.Parts == 0:
	case t.IsAggregate():
		for i := range t.Members() {
			member, memberOffset, _ := t.Member(i)
			pieces = appendPieces(pieces, member, offset+memberOffset)
		}
	case t.plain:
		for i := range t.Parts {
			pieces = append(pieces, ir.Part{Type: t.Scalar, Offset: offset + i*t.Scalar.Size()})
		}
	default:
		for left := (t.Bits + 7) / 8; left > 0; {
			size := min(limbBits/8, 1<<(bits.Len(uint(left))-1))
			pieces = append(pieces, ir.Part{Type: ir.Int(8 * size), Offset: offset})
			offset, left = offset+size, left-size
		}
	}
	return pieces
}

// Pieces lists the pieces of a complete type. The list is good until the next call.
func (b *Builder) Pieces(t *Type) []ir.Part {
	b.pieces = appendPieces(b.pieces[:0], t, 0)
	return b.pieces
}

// ToMemory returns the value of each piece of v.
func (b *Builder) ToMemory(v Value) []ir.Value {
	if v.Type.plain {
		return v.Parts
	}
	var values []ir.Value
	eachLeaf(v, func(leaf Value) {
		stream := bitStream{b: b, parts: leaf.Parts, width: leaf.Type.partBits}
		for _, piece := range b.Pieces(leaf.Type) {
			values = append(values, stream.take(piece.Type, piece.Type.Bits()))
		}
	})
	return values
}

// fromMemory is the inverse of ToMemory. The result may keep values.
func (b *Builder) fromMemory(t *Type, values []ir.Value) Value {
	if t.plain {
		return Value{t, values}
	}
	v := b.New(t)
	stream := bitStream{b: b, parts: values, width: func(i int) int { return b.F.Type(values[i]).Bits() }}
	eachLeaf(v, func(leaf Value) {
		for i := range leaf.Parts {
			leaf.Parts[i] = stream.take(leaf.Type.Scalar, leaf.Type.partBits(i))
		}
		if stream.used > 0 { // the rest of the last byte is padding
			stream.next, stream.used = stream.next+1, 0
		}
	})
	return v
}

// eachLeaf visits the scalars and vectors within v.
func eachLeaf(v Value, visit func(Value)) {
	if !v.Type.IsAggregate() {
		visit(v)
	} else if len(v.Parts) > 0 {
		for i := range v.Type.Members() {
			eachLeaf(v.Member(i), visit)
		}
	}
}
