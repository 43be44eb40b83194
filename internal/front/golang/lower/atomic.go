package lower

import (
	"slices"
	"strings"

	"github.com/heddle-gpu/heddle/internal/front/golang/flow"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// atomicPrimitives are those of package sync/atomic. Each stands for every integer type.
func atomicPrimitives() []primitive {
	always := func(op ir.AtomicOp) lowering { return update(ir.Sequential, byKind[ir.AtomicOp]{op, op, op}) }
	add := func(f *function, call primitiveCall) value {
		return value{f.Binary(ir.OpAdd, always(ir.AtomicAdd)(f, call)[0], f.one(call.args[1]))}
	}
	return []primitive{
		{"Add", add, flow.WritesFirst},
		{"And", always(ir.AtomicAnd), flow.WritesFirst},
		{"CompareAndSwap", compareAndSwap, flow.WritesFirst},
		{"Load", atomicLoad, flow.NoEffect},
		{"Or", always(ir.AtomicOr), flow.WritesFirst},
		{"Store", atomicStore, flow.WritesFirst},
		{"Swap", always(ir.AtomicExchange), flow.WritesFirst},
	}
}

func withoutIntegerType(name string) string {
	for _, suffix := range [...]string{"Int32", "Int64", "Uint32", "Uint64", "Uintptr"} {
		name = strings.TrimSuffix(name, suffix)
	}
	return name
}

// atomicAccess returns the address and the access of an atomic operation. The access is plain if only
// this thread can reach the memory, for hardware has no atomic operations there.
func (f *function) atomicAccess(call primitiveCall, t ir.Type, ordering ir.Ordering) (ir.Value, ir.Access) {
	address, access, targets := f.dereference(call.args[0]), ir.Aligned(t.Size()), f.act.Targets(call.args[0])
	if !slices.ContainsFunc(targets, func(o *flow.Object) bool { return o.Kind == flow.External }) {
		return address, access
	}
	if slices.ContainsFunc(targets, func(o *flow.Object) bool { return o.Kind == flow.Local && !o.IsConstant() }) {
		f.refuse("an atomic operation cannot choose between a thread's own variable and memory that threads share")
	}
	return address, access.WithOrdering(ordering, ir.DeviceScope)
}

// update gives the old value.
func update(ordering ir.Ordering, ops byKind[ir.AtomicOp]) lowering {
	return func(f *function, call primitiveCall) value {
		operand, op := f.one(call.args[1]), ops.of(call.args[1].Type())
		t := f.F.Type(operand)
		address, access := f.atomicAccess(call, t, ordering)
		if access.Ordering() != ir.Plain {
			return value{f.Emit(ir.Inst{Op: ir.OpAtomic, Type: t, Args: [3]ir.Value{address, operand}, Imm: uint64(access.WithAtomicOp(op))})}
		}
		old := f.Load(t, address, access, 0)
		f.Store(address, f.Combine(op, old, operand), access, 0)
		return value{old}
	}
}

func compareAndSwap(f *function, call primitiveCall) value {
	expected, next := f.one(call.args[1]), f.one(call.args[2])
	t := f.F.Type(next)
	address, access := f.atomicAccess(call, t, ir.Sequential)
	if access.Ordering() != ir.Plain {
		old := f.Emit(ir.Inst{Op: ir.OpCmpXchg, Type: t, Args: [3]ir.Value{address, expected, next}, Imm: uint64(access)})
		return value{f.Compare(ir.Equal, old, expected)}
	}
	old := f.Load(t, address, access, 0)
	swaps := f.Compare(ir.Equal, old, expected)
	f.Store(address, f.Select(swaps, next, old), access, 0)
	return value{swaps}
}

func atomicLoad(f *function, call primitiveCall) value {
	t := f.scalar(call.result())
	address, access := f.atomicAccess(call, t, ir.Sequential)
	return value{f.Load(t, address, access, 0)}
}

func atomicStore(f *function, call primitiveCall) value {
	x := f.one(call.args[1])
	address, access := f.atomicAccess(call, f.F.Type(x), ir.Sequential)
	f.Store(address, x, access, 0)
	return nil
}
