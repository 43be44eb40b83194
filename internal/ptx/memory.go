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

var vectorSuffixes = [...]string{2: ".v2", 4: ".v4"}

func (e *Emitter) memory(v ir.Value, in *ir.Inst) {
	pointer, access := e.f.Args(v)[0], in.Access()
	space := addressing(e.f.Type(pointer))
	address := operand{kind: addressOperand, n: int32(pointer), x: access.Offset()}
	if in.Op.Is(ir.Writes) && (space == ir.Constant || space == ir.Parameter) {
		e.emit(isa.Trap, isa.Untyped) // undefined, but it may never be reached
		return
	}
	ordering := access.Ordering()
	if space != ir.Generic && space != ir.Global && space != ir.Shared {
		ordering = ir.Plain // no other thread can change it
	}
	e.fenceBefore(in.Op, ordering, access.Scope())
	switch in.Op {
	case ir.OpAtomic, ir.OpCmpXchg:
		e.atomic(v, in, space, address)
	case ir.OpLoad, ir.OpLoadTuple:
		e.load(v, in, e.accessModifiers(in, ordering, space), address)
	default:
		e.store(v, in, ordering, space, address)
	}
	if ordering.Acquires() && in.Op.Is(ir.Reads) && !e.hasMemoryModel() {
		e.fence(ordering, access.Scope())
	}
}

// hasMemoryModel reports whether accesses can carry their own ordering.
func (e *Emitter) hasMemoryModel() bool { return e.target.Has(isa.Fence, isa.Untyped) }

func (e *Emitter) fenceBefore(op ir.Op, ordering ir.Ordering, scope ir.Scope) {
	if ordering == ir.Sequential || ordering.Releases() && op.Is(ir.Writes) && !e.hasMemoryModel() {
		e.fence(ordering, scope)
	}
}

func (e *Emitter) scopeSuffix(scope ir.Scope) string {
	const firstWithClusters = 90
	switch {
	case scope == ir.SystemScope:
		return ".sys"
	case scope == ir.ClusterScope && e.target.SM >= firstWithClusters:
		return ".cluster"
	case scope <= ir.ClusterScope:
		return ".gpu"
	}
	return ".cta"
}

func (e *Emitter) fence(ordering ir.Ordering, scope ir.Scope) {
	switch suffix := e.scopeSuffix(scope); {
	case scope == ir.ThreadScope:
	case !e.hasMemoryModel() && suffix == ".gpu":
		e.modify(".gl").emit(isa.Membar, isa.Untyped)
	case !e.hasMemoryModel():
		e.modify(suffix).emit(isa.Membar, isa.Untyped)
	case ordering == ir.Sequential:
		e.modify(".sc").modify(suffix).emit(isa.Fence, isa.Untyped)
	default:
		e.modify(".acq_rel").modify(suffix).emit(isa.Fence, isa.Untyped)
	}
}

// orderingSuffix returns the part of an ordering that an access can carry.
func orderingSuffix(op ir.Op, ordering ir.Ordering) string {
	acquires, releases := ordering.Acquires() && op.Is(ir.Reads), ordering.Releases() && op.Is(ir.Writes)
	switch {
	case acquires && releases:
		return ".acq_rel"
	case acquires:
		return ".acquire"
	case releases:
		return ".release"
	}
	return ".relaxed"
}

// An accessKind says which family of loads or stores the modifiers have been given for.
type accessKind uint8

const (
	plainAccess accessKind = iota
	orderedAccess
	nonCoherentAccess
)

func (e *Emitter) accessModifiers(in *ir.Inst, ordering ir.Ordering, space ir.Space) (kind accessKind) {
	switch {
	case ordering != ir.Plain && e.hasMemoryModel():
		e.modify(orderingSuffix(in.Op, ordering)).modify(e.scopeSuffix(in.Access().Scope()))
		kind = orderedAccess
	case ordering != ir.Plain || in.Flags&ir.Volatile != 0 && space <= ir.Shared:
		e.modify(".volatile")
	case in.Flags&ir.Invariant != 0 && space == ir.Global:
		return nonCoherentAccess
	}
	e.modify(spaceSuffixes[space])
	return kind
}

func (e *Emitter) load(v ir.Value, in *ir.Inst, kind accessKind, address operand) {
	if in.Op == ir.OpLoad {
		op := [...]isa.Op{plainAccess: isa.Ld, orderedAccess: isa.LdOrdered, nonCoherentAccess: isa.LdNonCoherent}[kind]
		e.emit(op, memoryType(in.Type.Size(), classOf(in.Type)), value(v), address)
		return
	}
	op := isa.LdVector
	if kind == nonCoherentAccess {
		op = isa.LdVectorNonCoherent
	}
	count, size := e.tupleShape(in)
	results := e.listOf()
	e.newResults(v)
	for range count {
		e.list = append(e.list, reg(e.newResult(elementClass(size))))
	}
	e.modify(vectorSuffixes[count]).emit(op, memoryType(size, elementClass(size)), results, address)
}

func (e *Emitter) tupleShape(in *ir.Inst) (count, size int) {
	count, size = in.Access().Elements()
	if count != 2 && count != 4 || count*size > min(tupleBytes, in.Access().Align()) {
		e.failf("an access of %d elements of %d bytes, aligned to %d, is not supported", count, size, in.Access().Align())
	}
	return count, size
}

func (e *Emitter) store(v ir.Value, in *ir.Inst, ordering ir.Ordering, space ir.Space, address operand) {
	if in.Op == ir.OpStore {
		op, t := isa.St, e.f.Type(in.Args[1])
		if e.accessModifiers(in, ordering, space) == orderedAccess {
			op = isa.StOrdered
		}
		e.emit(op, memoryType(t.Size(), classOf(t)), address, value(in.Args[1]))
		return
	}
	count, size := e.tupleShape(in)
	values := e.listOf()
	for _, x := range e.f.Args(v)[1:] {
		e.list = append(e.list, reg(e.inClass(elementClass(size), e.register(x))))
	}
	e.accessModifiers(in, ordering, space)
	e.modify(vectorSuffixes[count]).emit(isa.StVector, memoryType(size, elementClass(size)), address, values)
}

var atomics = [ir.NumAtomicOps]selection{
	ir.AtomicExchange:  {reading: asBits, op: isa.AtomBits, modifier: ".exch"},
	ir.AtomicAnd:       {reading: asBits, op: isa.AtomBits, modifier: ".and"},
	ir.AtomicOr:        {reading: asBits, op: isa.AtomBits, modifier: ".or"},
	ir.AtomicXor:       {reading: asBits, op: isa.AtomBits, modifier: ".xor"},
	ir.AtomicAdd:       {reading: asUnsigned, op: isa.AtomAdd, modifier: ".add"},
	ir.AtomicSMin:      {reading: asSigned, op: isa.AtomExtreme, modifier: ".min"},
	ir.AtomicSMax:      {reading: asSigned, op: isa.AtomExtreme, modifier: ".max"},
	ir.AtomicUMin:      {reading: asUnsigned, op: isa.AtomExtreme, modifier: ".min"},
	ir.AtomicUMax:      {reading: asUnsigned, op: isa.AtomExtreme, modifier: ".max"},
	ir.AtomicIncrement: {reading: asUnsigned, op: isa.AtomWrap, modifier: ".inc"},
	ir.AtomicDecrement: {reading: asUnsigned, op: isa.AtomWrap, modifier: ".dec"},
}

// chooseAtomic returns the instruction for an atomic operation. Its type is Untyped if there is none.
func chooseAtomic(op ir.AtomicOp, t ir.Type) (instruction isa.Op, suffix isa.Type, modifier string) {
	switch selected := &atomics[op]; {
	case op == ir.AtomicFAdd && t == ir.F16:
		return isa.AtomAddH, isa.F16, ".add.noftz"
	case op == ir.AtomicFAdd && t == ir.F32:
		return isa.AtomAddF32, isa.F32, ".add"
	case op == ir.AtomicFAdd && t == ir.F64:
		return isa.AtomAddF64, isa.F64, ".add"
	case selected.reading != unselected && t.Bits() >= 32:
		return selected.op, selected.reading.typeOf(t), selected.modifier
	}
	return instruction, isa.Untyped, ""
}

func (e *Emitter) atomic(v ir.Value, in *ir.Inst, space ir.Space, address operand) {
	const firstWithScopes = 60
	access := in.Access()
	if e.hasMemoryModel() {
		e.modify(orderingSuffix(in.Op, access.Ordering()))
	}
	if e.target.SM >= firstWithScopes {
		e.modify(e.scopeSuffix(access.Scope()))
	}
	if e.modify(spaceSuffixes[space]); in.Op == ir.OpCmpXchg {
		e.modify(".cas").emit(isa.AtomCas, bitsType(in.Type), value(v), address, value(in.Args[1]), value(in.Args[2]))
		return
	}
	op, t, modifier := chooseAtomic(access.AtomicOp(), in.Type)
	e.modify(modifier).emit(op, t, value(v), address, value(in.Args[1]))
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
