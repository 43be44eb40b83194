package ptx

// Atomic operations and the memory model. From sm_70 an access carries its ordering and scope, and a
// sequentially consistent one follows a fence.sc. Before that an ordered access is volatile, with a
// membar before it if it releases or is sequentially consistent, and after it if it acquires.

import (
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ptx/isa"
)

// hasMemoryModel reports whether accesses can carry their own ordering.
func (e *Emitter) hasMemoryModel() bool { return e.target.SM >= isa.FirstWithOrderings }

func (e *Emitter) fenceBefore(op ir.Op, ordering ir.Ordering, scope ir.Scope) {
	if ordering == ir.Sequential || ordering.Releases() && op.Is(ir.Writes) && !e.hasMemoryModel() {
		e.fence(ordering, scope)
	}
}

func (e *Emitter) fenceAfter(op ir.Op, ordering ir.Ordering, scope ir.Scope) {
	if ordering.Acquires() && op.Is(ir.Reads) && !e.hasMemoryModel() {
		e.fence(ordering, scope)
	}
}

func (e *Emitter) scopeSuffix(scope ir.Scope) string {
	switch {
	case scope == ir.SystemScope:
		return ".sys"
	case scope == ir.ClusterScope && e.target.SM >= isa.FirstWithClusters:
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
	case op == ir.AtomicFAdd && t == ir.F32: // flushes subnormals in global memory, as CUDA's atomicAdd does
		return isa.AtomAddF32, isa.F32, ".add"
	case op == ir.AtomicFAdd && t == ir.F64:
		return isa.AtomAddF64, isa.F64, ".add"
	case selected.reading != unselected && t.Bits() >= 32:
		return selected.op, selected.reading.typeOf(t), selected.modifier
	}
	return instruction, isa.Untyped, ""
}

func (e *Emitter) atomic(v ir.Value, in *ir.Inst, space ir.Space, address operand) {
	access := in.Access()
	if e.hasMemoryModel() {
		e.modify(orderingSuffix(in.Op, access.Ordering()))
	}
	if e.target.SM >= isa.FirstWithScopes {
		e.modify(e.scopeSuffix(access.Scope()))
	}
	e.modify(spaceSuffixes[space])
	if in.Op == ir.OpCmpXchg {
		e.modify(".cas").emit(isa.AtomCas, bitsType(in.Type), value(v), address, value(in.Args[1]), value(in.Args[2]))
		return
	}
	op, t, modifier := chooseAtomic(access.AtomicOp(), in.Type)
	e.modify(modifier).emit(op, t, value(v), address, value(in.Args[1]))
}
