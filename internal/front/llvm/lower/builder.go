// Package lower turns LLVM's types and instructions into Heddle's IR, whatever form they were read
// from. It splits vectors, aggregates and wide integers into scalars, and checks the types of
// operands. A failed check aborts with a diagnostic at the builder's position.
package lower

import (
	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// A Value is an LLVM value, split into scalars. An integer wider than 64 bits has a part for each
// 64, lowest first. Any bits of a part beyond the integer's width are zero. Parts never change.
type Value struct {
	Type  *Type
	Parts []ir.Value
}

// Member returns element or field i of a vector or an aggregate.
func (v Value) Member(i int) Value {
	t, _, first := v.Type.Member(i)
	return Value{t, v.Parts[first : first+t.Parts]}
}

// lane returns element i of a vector. A scalar is its own every lane.
func (v Value) lane(i int) Value {
	if v.Type.Kind != Vector {
		return v
	}
	return v.Member(i)
}

// A Builder builds one function at a time.
type Builder struct {
	ir.Builder
	*Types

	arena     []ir.Value // backs the Parts of values
	maxInsts  int
	partsLeft int
	function  *Type
	first     ir.Block // LLVM's entry block; the IR's own holds what must precede everything
	label     ir.Block // where the current LLVM block began
	labels    []ir.Block
	marks     uint64 // how many debug labels there are
	phis      phiTable
	caseOrder []int32
	pieces    []ir.Part
	operands  []ir.Value
	assembly  assemblyMemo
}

// A few bytes can ask for any amount of work on long vectors and wide integers, so a function has
// an allowance of instructions and of parts of values. Its length adds to both.
const (
	baseInsts, instsPerByte = 1 << 20, 1
	baseParts, partsPerByte = 1 << 24, 16
)

// Start begins to fill f, which has just been reset, with a function of the given type whose input
// has length bytes. There is no type if f only serves to evaluate constants.
func (b *Builder) Start(f *ir.Func, function *Type, length int) {
	b.Builder = ir.Builder{F: f, Block: ir.Entry}
	b.arena, b.function = b.arena[:0], function
	b.maxInsts, b.partsLeft = baseInsts+instsPerByte*length, baseParts+partsPerByte*length
	b.first, b.labels, b.marks = ir.Entry, b.labels[:0], 0
	b.phis.reset(length)
	b.assembly.types = b.assembly.types[:0]
}

// CheckGrowth aborts if the function has more instructions than its allowance.
func (b *Builder) CheckGrowth() {
	if len(b.F.Insts) > b.maxInsts {
		b.failGrowth()
	}
}

// spend charges parts of values, or operands, to the function's allowance.
func (b *Builder) spend(parts int) {
	if b.partsLeft -= parts; b.partsLeft < 0 {
		b.failGrowth()
	}
}

func (b *Builder) failGrowth() {
	b.Failf("the function is too large once its vectors, aggregates and wide integers are split into scalars")
}

// Failf aborts with a diagnostic at the current position.
func (b *Builder) Failf(format string, args ...any) {
	diag.Abort(b.F.Module.Errorf(b.Pos, format, args...))
}

func (b *Builder) require(ok bool, what string, t *Type) {
	if !ok {
		b.Failf("%s cannot have type %s", what, t)
	}
}

func (b *Builder) requireSame(what string, got, want *Type) {
	if !got.Equal(want) {
		b.Failf("%s has type %s, but %s is needed", what, got, want)
	}
}

// Sized makes sure that t has a size.
func (b *Builder) Sized(t *Type) {
	if err := b.Complete(t); err != nil {
		b.Failf("%v", err)
	}
}

// New returns a value of type t whose parts the caller must fill in.
func (b *Builder) New(t *Type) Value {
	if !t.complete || t.Parts > MaxParts {
		b.checkValueType(t)
	}
	return Value{t, b.allocate(t.Parts)}
}

func (b *Builder) checkValueType(t *Type) {
	if b.Sized(t); t.Parts > MaxParts {
		b.Failf("a value of type %s has more than the limit of %d scalars", t, MaxParts)
	}
}

func (b *Builder) allocate(n int) []ir.Value {
	used := len(b.arena)
	if used+n > cap(b.arena) {
		b.growArena(n)
		used = 0
	}
	b.arena = b.arena[:used+n]
	return b.arena[used : used+n : used+n]
}

func (b *Builder) growArena(n int) {
	const smallest, largest = 1 << 11, 1 << 20
	b.spend(len(b.arena))
	b.arena = make([]ir.Value, 0, max(n, min(largest, max(smallest, 4*cap(b.arena)))))
}

// Scalar wraps one IR value.
func (b *Builder) Scalar(t *Type, part ir.Value) Value {
	parts := b.allocate(1)
	parts[0] = part
	return Value{t, parts}
}

// fill returns a value of type t with each part made from its IR type.
func (b *Builder) fill(t *Type, part func(ir.Type) ir.Value) Value {
	v := b.New(t)
	fillParts(v, part)
	return v
}

func fillParts(v Value, part func(ir.Type) ir.Value) {
	if !v.Type.IsAggregate() {
		for i := range v.Parts {
			v.Parts[i] = part(v.Type.Scalar)
		}
	} else if len(v.Parts) > 0 {
		for i := range v.Type.Members() {
			fillParts(v.Member(i), part)
		}
	}
}

// Zero returns the value of type t with all bits clear.
func (b *Builder) Zero(t *Type) Value {
	return b.fill(t, func(part ir.Type) ir.Value { return b.F.Const(part, 0) })
}

// Undef returns LLVM's undef or poison.
func (b *Builder) Undef(t *Type) Value {
	if b.Sized(t); !t.regular {
		return b.Zero(t) // spare bits must be clear
	}
	return b.fill(t, b.F.Undef)
}

// Integer returns the constant of an Int type with the given 64-bit limbs, lowest first. If there
// are too few, the sign of the last one fills the rest.
func (b *Builder) Integer(t *Type, limbs ...uint64) Value {
	if t.Parts == 1 {
		return b.Scalar(t, b.F.Const(t.Scalar, limbs[0]&lowBits(t.Bits)))
	}
	v := b.New(t)
	var limb uint64
	for i := range v.Parts {
		if i < len(limbs) {
			limb = limbs[i]
		} else {
			limb = uint64(int64(limb) >> (limbBits - 1))
		}
		v.Parts[i] = b.F.Const(t.Scalar, limb&lowBits(t.partBits(i)))
	}
	return v
}

func lowBits(n int) uint64 { return 1<<n - 1 }

// Splat returns a vector with every element the same.
func (b *Builder) Splat(t *Type, element Value) Value {
	b.require(t.Kind == Vector, "a splat", t)
	b.requireSame("the element", element.Type, t.Elem)
	return b.eachLane(t, func(int) Value { return element })
}

// eachLane assembles a scalar or a vector from its lanes.
func (b *Builder) eachLane(t *Type, lane func(i int) Value) Value {
	if t.Kind != Vector {
		return lane(0)
	}
	v := b.New(t)
	for i := range t.Len {
		copy(v.Member(i).Parts, lane(i).Parts)
		b.CheckGrowth()
	}
	return v
}

// eachScalar builds a result of type t whose lanes are one part each.
func (b *Builder) eachScalar(t *Type, lane func(i int) ir.Value) Value {
	v := b.New(t)
	for i := range v.Parts {
		v.Parts[i] = lane(i)
		b.CheckGrowth()
	}
	return v
}

// Placeholder returns a stand-in for a value that is used before it is defined.
func (b *Builder) Placeholder(t *Type) Value {
	return b.fill(t, func(part ir.Type) ir.Value { return b.F.Add(ir.Inst{Type: part}) })
}

// Define gives a placeholder its value.
func (b *Builder) Define(placeholder, v Value) {
	for i, part := range v.Parts {
		if part = b.F.Resolve(part); part == placeholder.Parts[i] {
			// Only unreachable code may define a value as itself. Finish finds this use in any other.
			part = b.Unary(ir.OpFreeze, part)
		}
		b.F.Replace(placeholder.Parts[i], part)
	}
}

// Freeze lowers freeze.
func (b *Builder) Freeze(x Value) Value {
	v := b.New(x.Type)
	for i, part := range x.Parts {
		v.Parts[i] = b.Unary(ir.OpFreeze, part)
	}
	return v
}

// DebugLabel marks the place of a label in the source.
func (b *Builder) DebugLabel() {
	b.marks++
	b.Emit(ir.Inst{Op: ir.OpDebugLabel, Imm: b.marks})
}

// SymbolAddress returns the address of a symbol as a pointer of type t.
func (b *Builder) SymbolAddress(t *Type, id ir.SymbolID) Value {
	return b.inSpace(t, b.F.Address(id))
}

func (b *Builder) inSpace(t *Type, pointer ir.Value) Value {
	if b.F.Type(pointer) != t.Scalar {
		pointer = b.Convert(ir.OpSpaceCast, t.Scalar, pointer)
	}
	return b.Scalar(t, pointer)
}
