package ptx

import (
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ptx/isa"
)

// memoryType returns the type that moves a value of the given size. A load fills a wider register
// with zeros, and a store ignores the excess.
func memoryType(size int, c class) isa.Type {
	switch {
	case size == 1:
		return isa.U8
	case size == 2 && c != shorts:
		return isa.U16
	}
	return classes[c].declared
}

// elementClass returns the registers that a tuple access moves; they must all be alike.
func elementClass(size int) class {
	switch size {
	case 2:
		return shorts
	case 8:
		return longs
	}
	return words
}

// vectors gives the modifier and the instructions for a tuple with some number of elements.
var vectors = [tupleElements + 1]struct {
	modifier                 string
	load, nonCoherent, store isa.Op
}{
	2: {".v2", isa.LdPair, isa.LdPairNonCoherent, isa.StPair},
	4: {".v4", isa.LdQuad, isa.LdQuadNonCoherent, isa.StQuad},
}

func (e *Emitter) memory(v ir.Value, in *ir.Inst) {
	pointer, access := e.f.Args(v)[0], in.Access()
	space := e.f.Type(pointer).Space()
	address := addressAt(pointer, access.Offset())
	if in.Op.Is(ir.Writes) && (space == ir.Constant || space == ir.Parameter) {
		e.emit(isa.Trap, isa.Untyped) // undefined, but it may never be reached
		return
	}
	ordering := access.Ordering()
	if !isCommon(space) {
		ordering = ir.Plain
	}
	e.fenceBefore(in.Op, ordering, access.Scope())
	switch in.Op {
	case ir.OpAtomic, ir.OpCmpXchg:
		e.atomic(v, in, space, address)
	case ir.OpLoad:
		op := loads[e.accessModifiers(in, pointer)]
		e.emit(op, memoryType(in.Type.Size(), classOf(in.Type)), value(v), address)
	case ir.OpStore:
		op, t := stores[e.accessModifiers(in, pointer)], e.f.Type(in.Args[1])
		e.emit(op, memoryType(t.Size(), classOf(t)), address, value(in.Args[1]))
	case ir.OpLoadTuple:
		e.loadTuple(v, in, address)
	default:
		e.storeTuple(v, in, address)
	}
	e.fenceAfter(in.Op, ordering, access.Scope())
}

// isCommon reports whether one thread can see another's writes to a space.
func isCommon(space ir.Space) bool {
	return space == ir.Generic || space == ir.Global || space == ir.Shared
}

// An accessKind says which family of loads or stores an access belongs to.
type accessKind uint8

const (
	plainAccess accessKind = iota
	volatileAccess
	orderedAccess
	nonCoherentAccess
)

var (
	loads = [...]isa.Op{
		plainAccess: isa.Ld, volatileAccess: isa.LdVolatile, orderedAccess: isa.LdOrdered, nonCoherentAccess: isa.LdNonCoherent,
	}
	stores = [...]isa.Op{plainAccess: isa.St, volatileAccess: isa.StVolatile, orderedAccess: isa.StOrdered}
)

// accessModifiers gives a load or a store its ordering and its space.
func (e *Emitter) accessModifiers(in *ir.Inst, pointer ir.Value) (kind accessKind) {
	t, access := e.f.Type(pointer), in.Access()
	switch {
	case !isCommon(t.Space()):
	case access.Ordering() != ir.Plain && e.hasMemoryModel():
		e.modify(orderingSuffix(in.Op, access.Ordering())).modify(e.scopeSuffix(access.Scope()))
		kind = orderedAccess
	case in.IsOrdered():
		kind = volatileAccess
	case in.Flags&ir.Invariant != 0 && t.Space() == ir.Global && in.Op.Is(ir.Reads):
		return nonCoherentAccess
	}
	e.modify(spaceSuffixes[addressing(t)])
	return kind
}

func (e *Emitter) loadTuple(v ir.Value, in *ir.Inst, address operand) {
	count, size := in.Access().Elements()
	op, element, results := vectors[count].load, elementClass(size), e.listOf()
	e.newResults(v)
	for range count {
		e.list = append(e.list, reg(e.newResult(element)))
	}
	if e.accessModifiers(in, in.Args[0]) == nonCoherentAccess {
		op = vectors[count].nonCoherent
	}
	e.modify(vectors[count].modifier).emit(op, memoryType(size, element), results, address)
}

func (e *Emitter) storeTuple(v ir.Value, in *ir.Inst, address operand) {
	count, size := in.Access().Elements()
	args, element, values := e.f.Args(v), elementClass(size), e.listOf()
	for _, x := range args[1:] {
		e.list = append(e.list, reg(e.inClass(element, e.register(x))))
	}
	e.accessModifiers(in, args[0])
	e.modify(vectors[count].modifier).emit(vectors[count].store, memoryType(size, element), address, values)
}

// stack handles the operations on the dynamic stack, whose pointers have 64 bits.
func (e *Emitter) stack(v ir.Value, in *ir.Inst) {
	const leastAlign = 8
	if in.Op == ir.OpStackRestore {
		e.emit(isa.StackRestore, isa.U64, reg(e.inClass(longs, e.register(in.Args[0]))))
		return
	}
	pointer := e.newRegister(longs)
	if in.Op == ir.OpStackSave {
		e.emit(isa.StackSave, isa.U64, reg(pointer))
	} else {
		size := e.newRegister(longs)
		e.extend(size, in.Args[0], false)
		e.emit(isa.Alloca, isa.U64, reg(pointer), reg(size), immediate(max(leastAlign, int64(in.Imm))))
	}
	e.move(e.register(v), reg(pointer))
}
