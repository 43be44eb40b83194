package lower

import (
	"errors"
	"fmt"
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// Limits on types, far above what programs use.
const (
	MaxIntBits   = 1 << 14
	MaxVectorLen = 1 << 16
	MaxParts     = 1 << 16 // scalars in one value
	MaxTypeSize  = 1 << 46
	MaxNesting   = 256 // of types and of constants
)

// limbBits is the width of the pieces that a wide integer is cut into.
const limbBits = 64

// Types makes types and lays them out. Each worker has its own, but the types are good anywhere.
type Types struct {
	layout *Layout

	Void, I1, I8, I16, I32, I64 *Type
	Half, BFloat, Float, Double *Type

	pointers     [commonAddrSpaces]*Type
	shortVectors [ir.F64 + 1][longestShortVector + 1]*Type
	derived      map[derivedKey]*Type
}

const (
	commonAddrSpaces   = 6
	longestShortVector = 16
)

type derivedKey struct {
	kind Kind
	n    int
	elem *Type
}

// NewTypes returns a table of types for the data layout.
func NewTypes(layout *Layout) *Types {
	ts := &Types{layout: layout, derived: map[derivedKey]*Type{}}
	ts.Void = &Type{Kind: Void, Name: "void"}
	ts.I1, ts.I8, ts.I16, ts.I32, ts.I64 = ts.newInt(1), ts.newInt(8), ts.newInt(16), ts.newInt(32), ts.newInt(64)
	ts.Half, ts.BFloat = newFloat("half", ir.F16), newFloat("bfloat", ir.BF16)
	ts.Float, ts.Double = newFloat("float", ir.F32), newFloat("double", ir.F64)
	for space := range ts.pointers {
		ts.pointers[space] = ts.newPointer(space)
	}
	return ts
}

// Fork returns a table for another worker, which shares the types made so far.
func (ts *Types) Fork() *Types {
	fork := *ts
	fork.derived = map[derivedKey]*Type{}
	return &fork
}

func newScalar(kind Kind, scalar ir.Type) *Type {
	return &Type{
		Kind: kind, Scalar: scalar, Bits: scalar.Bits(), Size: scalar.Size(), Align: scalar.Size(),
		Parts: 1, complete: true, regular: true, plain: true,
	}
}

func newFloat(name string, scalar ir.Type) *Type {
	t := newScalar(Float, scalar)
	t.Name = name
	return t
}

func (ts *Types) newInt(width int) *Type {
	t := newScalar(Int, ir.Int(min(width, limbBits)))
	t.regular = width == t.Bits
	t.plain = t.regular && width > 1
	t.Bits, t.Parts, t.Align = width, arith.CeilDiv(width, limbBits), ts.layout.intAlign(width)
	t.Size = arith.RoundUp((width+7)/8, t.Align)
	return t
}

func (ts *Types) newPointer(addrSpace int) *Type {
	if addrSpace == tensorSpace && !ts.layout.IsAMDGCN && !ts.layout.IsR600 {
		return ts.newTensorPointer()
	}
	scalar, known := ts.layout.Pointer(addrSpace)
	if ts.layout.IsAMDGCN && (addrSpace == fatPointerSpace || addrSpace == resourceSpace) {
		return ts.newBufferPointer(addrSpace)
	}
	if !known {
		return &Type{Kind: Opaque, Name: fmt.Sprintf("ptr addrspace(%d)", addrSpace)}
	}
	t := newScalar(Pointer, scalar)
	t.AddrSpace = addrSpace
	return t
}

func (ts *Types) newVector(n int, elem *Type) *Type {
	t := &Type{
		Kind: Vector, Scalar: elem.Scalar, Bits: n * elem.Bits, Len: n, Elem: elem,
		Parts: min(n*elem.Parts, MaxParts+1), complete: true, regular: elem.regular, plain: elem.plain,
	}
	t.Align = ts.layout.vectorAlign(t.Bits)
	t.Size = arith.RoundUp((t.Bits+7)/8, t.Align)
	return t
}

func (ts *Types) derive(key derivedKey, create func() *Type) *Type {
	t := ts.derived[key]
	if t == nil {
		t = create()
		ts.derived[key] = t
	}
	return t
}

// Int returns the integer type of a width from 1 up.
func (ts *Types) Int(width int) *Type {
	switch width {
	case 1:
		return ts.I1
	case 8:
		return ts.I8
	case 16:
		return ts.I16
	case 32:
		return ts.I32
	case 64:
		return ts.I64
	}
	return ts.derive(derivedKey{Int, width, nil}, func() *Type { return ts.newInt(width) })
}

// Pointer returns the pointer type of an address space. It is Opaque if the space is unknown.
func (ts *Types) Pointer(addrSpace int) *Type {
	if addrSpace < commonAddrSpaces {
		return ts.pointers[addrSpace]
	}
	return ts.derive(derivedKey{Pointer, addrSpace, nil}, func() *Type { return ts.newPointer(addrSpace) })
}

// Vector returns a vector of n scalars.
func (ts *Types) Vector(n int, elem *Type) *Type {
	if n > longestShortVector || !elem.regular || elem.Kind == Pointer || elem.IsHandle() {
		return ts.derive(derivedKey{Vector, n, elem}, func() *Type { return ts.newVector(n, elem) })
	}
	cached := &ts.shortVectors[elem.Scalar][n]
	if *cached == nil {
		*cached = ts.newVector(n, elem)
	}
	return *cached
}

// Array returns an array type.
func (ts *Types) Array(n int, elem *Type) *Type {
	return ts.derive(derivedKey{Array, n, elem}, func() *Type { return &Type{Kind: Array, Len: n, Elem: elem} })
}

// Like returns lane, or a vector of it if shape is a vector.
func (ts *Types) Like(shape, lane *Type) *Type {
	if shape.Kind == Vector {
		return ts.Vector(shape.Len, lane)
	}
	return lane
}

// Complete lays a type out, or says why it has no values. It changes nothing in a type that it has
// already accepted or refused, so workers can share such types.
func (ts *Types) Complete(t *Type) error {
	if t.complete {
		return nil
	}
	return layOut(t, 0)
}

func errTooLarge() error { return errors.New("the type is larger than the limit of 2^46 bytes") }

func errTooDeep() error {
	return fmt.Errorf("a type contains itself, or is nested more than %d deep", MaxNesting)
}

func layOut(t *Type, depth int) error {
	switch {
	case t.complete || t.refusal != nil:
	case depth > MaxNesting:
		return errTooDeep()
	case t.Kind == Array:
		t.refusal = layOutArray(t, depth)
	case t.Kind == Struct:
		t.refusal = layOutStruct(t, depth)
	case t.Kind == Opaque && t.Name[0] == '%':
		return fmt.Errorf("type %s is opaque or undefined", t)
	case t.Kind == Opaque:
		return fmt.Errorf("type %s is not supported", t)
	default:
		return fmt.Errorf("type %s has no values", t)
	}
	return t.refusal
}

// layOutMember lays out a member of the aggregate t.
func layOutMember(t, member *Type, depth int) error {
	if err := layOut(member, depth+1); err != nil {
		return err
	}
	if t.height = max(t.height, member.height+1); t.height > MaxNesting {
		return errTooDeep()
	}
	return nil
}

func layOutArray(t *Type, depth int) error {
	elem := t.Elem
	if err := layOutMember(t, elem, depth); err != nil {
		return err
	}
	if over, size := bits.Mul64(uint64(t.Len), uint64(elem.Size)); over != 0 || size > MaxTypeSize {
		return errTooLarge()
	}
	n := min(t.Len, MaxParts+1)
	t.Size, t.Align = t.Len*elem.Size, elem.Align
	t.setParts(n*elem.Parts, n*max(elem.Parts, elem.weight))
	t.complete, t.regular, t.plain = true, elem.regular, elem.plain
	return nil
}

func layOutStruct(t *Type, depth int) error {
	members := make([]member, len(t.Fields))
	size, align, parts, weight := 0, 1, 0, 0
	regular, plain := true, true
	for i, field := range t.Fields {
		if err := layOutMember(t, field, depth); err != nil {
			return err
		}
		if !t.Packed {
			size, align = arith.RoundUp(size, field.Align), max(align, field.Align)
		}
		members[i] = member{size, parts}
		if size += field.Size; size > MaxTypeSize {
			return errTooLarge()
		}
		parts, weight = parts+field.Parts, weight+max(1, field.Parts, field.weight)
		regular, plain = regular && field.regular, plain && field.plain
	}
	t.members, t.Size, t.Align = members, arith.RoundUp(size, align), align
	t.setParts(parts, weight)
	t.complete, t.regular, t.plain = true, regular, plain
	return nil
}

// setParts holds an aggregate to the limit by its weight, since empty members take time to visit.
func (t *Type) setParts(parts, weight int) {
	switch {
	case parts == 0:
	case weight > MaxParts:
		t.Parts = MaxParts + 1
	default:
		t.Parts, t.weight = parts, weight
	}
}
