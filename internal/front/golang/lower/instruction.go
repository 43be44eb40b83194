package lower

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/heddle-gpu/heddle/internal/front/golang/flow"
	"github.com/heddle-gpu/heddle/internal/front/golang/layout"
	"github.com/heddle-gpu/heddle/internal/front/golang/source"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// maxVariable bounds one variable. It is all the memory that NVIDIA's GPUs give a thread.
const maxVariable = 512 << 10

func (f *function) instruction() {
	switch instr := f.instr.(type) {
	case *ssa.Jump:
		f.leave(nil)
	case *ssa.If:
		f.leave(instr.Cond)
	case *ssa.Return:
		f.doReturn(instr)
	case *ssa.Panic:
		f.doPanic(instr.X)
	case *ssa.Store:
		if f.soleValue(instr.Addr) == nil {
			f.store(f.dereference(instr.Addr), f.get(instr.Val), instr.Val.Type())
		}
	case *ssa.RunDefers:
	case ssa.Value:
		f.set(instr, f.compute(instr))
	default:
		f.unsupported()
	}
}

func (f *function) compute(v ssa.Value) value {
	switch v := v.(type) {
	case *ssa.Alloc:
		return f.alloc(v)
	case *ssa.BinOp:
		return f.binary(v)
	case *ssa.UnOp:
		return f.unary(v)
	case *ssa.Call:
		return f.call(v)
	case *ssa.Convert:
		return f.convert(v)
	case *ssa.ChangeType:
		return f.get(v.X)
	case *ssa.ChangeInterface:
		return f.get(v.X)
	case *ssa.Extract:
		return f.field(f.get(v.Tuple), v.Tuple.Type(), v.Index)
	case *ssa.Field:
		return f.field(f.get(v.X), v.X.Type(), v.Field)
	case *ssa.FieldAddr:
		return value{f.Offset(f.dereference(v.X), int64(layout.Fields(layout.Elem(v.X.Type()))[v.Field].Offset))}
	case *ssa.MakeClosure:
		return f.makeClosure(v)
	case *ssa.MakeInterface:
		return f.makeInterface(v)
	case *ssa.TypeAssert:
		return f.assert(v)
	}
	return f.sequenceOperation(v)
}

func (f *function) unsupported() value {
	switch f.instr.(type) {
	case *ssa.MakeMap, *ssa.MapUpdate, *ssa.Lookup:
		return f.refuse("a kernel cannot use a map")
	case *ssa.MakeChan, *ssa.Send, *ssa.Select, *ssa.UnOp:
		return f.refuse("a kernel cannot use a channel")
	case *ssa.Go:
		return f.refuse("a kernel cannot start a goroutine")
	case *ssa.Defer:
		return f.refuse("a kernel cannot use defer")
	}
	return f.refuse("a kernel cannot do this: %s", f.instr)
}

func (f *function) alloc(alloc *ssa.Alloc) value {
	t := layout.Elem(alloc.Type())
	if first := f.act.FirstIteration(alloc); first != nil {
		return f.get(first)
	}
	if sole := f.soleValue(alloc); sole != nil {
		return f.get(sole)
	}
	if size := layout.Size(t); size > maxVariable && !f.early {
		return f.refuse("a variable of %d bytes is too large for a thread, which has %d", size, maxVariable)
	}
	var address ir.Value
	if alloc.Heap || layout.Size(t) > maxVariable {
		address = f.storage(f.act.Object(alloc))
	} else {
		address = f.temporary(t)
	}
	if !flow.IsSetAtOnce(alloc) {
		f.clear(address, t)
	}
	return value{address}
}

// soleValue returns the large parameter that a variable holds, if nothing changes the variable or
// keeps its address. The variable then needs no memory of its own.
func (f *function) soleValue(address ssa.Value) ssa.Value {
	alloc, ok := address.(*ssa.Alloc)
	if !ok || alloc.Heap || !f.isLarge(layout.Elem(alloc.Type())) || !flow.IsSetAtOnce(alloc) {
		return nil
	}
	var sole ssa.Value
	for _, user := range *alloc.Referrers() {
		if store, ok := user.(*ssa.Store); ok && sole == nil {
			sole = store.Val
		} else if !onlyReads(user) {
			return nil
		}
	}
	if _, isParameter := sole.(*ssa.Parameter); !isParameter {
		return nil
	}
	return sole
}

func onlyReads(user ssa.Instruction) bool {
	switch user := user.(type) {
	case *ssa.UnOp:
		return true
	case *ssa.Call:
		builtin, ok := user.Call.Value.(*ssa.Builtin)
		return ok && builtin.Name() == "len"
	case *ssa.FieldAddr, *ssa.IndexAddr:
		return !slices.ContainsFunc(*user.(ssa.Value).Referrers(), func(next ssa.Instruction) bool { return !onlyReads(next) })
	}
	return false
}

func (f *function) unary(v *ssa.UnOp) value {
	switch x := f.get(v.X); {
	case v.Op == token.MUL && f.staysPut(v):
		return f.view(f.dereference(v.X), v.Type())
	case v.Op == token.MUL:
		return f.load(f.dereference(v.X), v.Type())
	case v.Op == token.ARROW:
		return f.unsupported()
	case v.Op != token.SUB:
		return value{f.Not(x[0])}
	case layout.Is(v.Type(), types.IsInteger):
		return value{f.Neg(x[0])}
	default:
		return each(x, func(part ir.Value) ir.Value { return f.Unary(ir.OpFNeg, part) })
	}
}

func each(v value, apply func(ir.Value) ir.Value) value {
	result := make(value, len(v))
	for i, part := range v {
		result[i] = apply(part)
	}
	return result
}

// staysPut reports whether what a load reads cannot change while the value is in use.
func (f *function) staysPut(load *ssa.UnOp) bool {
	if !f.isLarge(load.Type()) || f.soleValue(source.Root(load.X)) != nil {
		return true
	}
	if !f.early && !slices.ContainsFunc(f.act.Targets(load.X), func(o *flow.Object) bool { return !o.IsConstant() }) {
		return true
	}
	users, block := *load.Referrers(), load.Block().Instrs
	for _, next := range block[slices.Index(block, ssa.Instruction(load))+1:] {
		switch next.(type) {
		case *ssa.Store, *ssa.Return:
			return len(users) == 1 && users[0] == next
		case *ssa.FieldAddr, *ssa.IndexAddr:
		default:
			return false
		}
	}
	return false
}
