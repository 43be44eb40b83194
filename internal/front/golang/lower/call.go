package lower

// Calls. Package flow has found all that a function value or an interface can hold, so every call
// becomes a choice among direct ones, and mostly a choice of one.
//
// A function value is the address of a closure, which starts with its object's number, or else an odd
// number that names a function with no bindings.

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/heddle-gpu/heddle/internal/front/golang/flow"
	"github.com/heddle-gpu/heddle/internal/front/golang/layout"
	"github.com/heddle-gpu/heddle/internal/front/golang/source"
	"github.com/heddle-gpu/heddle/internal/ir"
)

func functionBits(o *flow.Object) uint64 { return 2*uint64(o.ID) + 1 }

func (f *function) makeClosure(v *ssa.MakeClosure) value {
	o := f.act.Object(v)
	address, fields := f.storage(o), layout.Fields(o.Type)
	f.store(address, value{f.int(o.ID)}, fields[0].Type())
	for i, binding := range v.Bindings {
		f.store(f.Offset(address, int64(fields[i+1].Offset)), f.get(binding), binding.Type())
	}
	return value{address}
}

func (f *function) call(call *ssa.Call) value {
	common := &call.Call
	if builtin, ok := common.Value.(*ssa.Builtin); ok {
		return f.builtin(call, builtin.Name())
	}
	if wordsPanic(call) {
		return f.zero(call.Type())
	}
	edges := f.act.Edges(call)
	if common.StaticCallee() == nil {
		f.dereference(common.Value)
	}
	if len(edges) == 0 {
		return f.uncallable(common)
	}
	// Only when it is known not to be a plain function can the value be followed to a closure.
	edges = slices.SortedStableFunc(slices.Values(edges), func(a, b *flow.Edge) int { return int(b.Via.Kind) - int(a.Via.Kind) })
	return f.choose(len(edges), func(i int) ir.Value { return f.leadsTo(f.get(common.Value), edges[i].Via) }, func(i int) value {
		e := edges[i]
		if e.Callee == nil {
			return f.callByName(e)
		}
		var args value
		if common.IsInvoke() {
			args = f.unbox(f.get(common.Value), e.Via.Type)
		} else if len(e.Fn.FreeVars) > 0 {
			args = f.get(common.Value)
		}
		for _, arg := range common.Args {
			args = slices.Concat(args, f.get(arg))
		}
		return f.callActivation(e.Callee, args)
	})
}

// uncallable handles a call through what is always nil, as the receiver's functions and interfaces are.
func (f *function) uncallable(common *ssa.CallCommon) value {
	if slices.ContainsFunc(f.act.Targets(common.Value), func(o *flow.Object) bool { return o.Kind == flow.Host }) {
		if common.IsInvoke() {
			return f.refuse("the concrete type behind this interface is only known to the host; make it a type parameter of the kernel")
		}
		return f.refuse("this function value is only known to the host; make it a method of a type parameter of the kernel")
	}
	return f.zero(f.instr.(*ssa.Call).Type())
}

func (f *function) leadsTo(callee value, o *flow.Object) ir.Value {
	switch o.Kind {
	case flow.Interface:
		return f.hasType(callee, o.Type)
	case flow.Function:
		return f.Compare(ir.Equal, callee[0], f.F.Const(pointer, functionBits(o)))
	}
	return f.CompareConst(ir.Equal, f.view(callee[0], types.Typ[types.Int])[0], int64(o.ID))
}

// callByName calls a function that has no activation.
func (f *function) callByName(e *flow.Edge) value {
	if p := findPrimitive(e.Fn); p != nil && (e.Via == nil || e.Via.Kind == flow.Function) {
		return p.lower(f, primitiveCall{e.Fn, f.instr.(*ssa.Call).Call.Args})
	}
	name := flow.Name(e.Fn)
	switch home := f.Program.Home(e.Fn); {
	case home != nil && (home.Path() == "reflect" || home.Path() == "internal/reflectlite"):
		return f.refuse("a kernel cannot use reflection, as %s does", name)
	case home != nil && home.Path() == "fmt":
		return f.refuse("%s would need heap allocation and reflection; a kernel prints with Thread.Printf", name)
	case home != nil && source.IsHostOnly(home.Path()) || findPrimitive(e.Fn) != nil:
		return f.refuse("%s cannot run on a GPU", name)
	}
	return f.refuse("%s has no body in Go, so it cannot run on a GPU", name)
}

// callActivation calls a function with its closure, if it has one, and its arguments.
func (f *function) callActivation(callee *flow.Activation, args value) (result value) {
	results, args := callee.Fn.Signature.Results(), slices.Concat(value{f.record}, args)
	large := len(args)
	for v := range results.Variables() {
		if f.isLarge(v.Type()) {
			args = append(args, f.temporary(v.Type()))
		}
	}
	for _, o := range callee.Borrowed {
		args = append(args, f.storage(o))
	}
	parts := f.callSymbol(f.callee(callee), args...)
	for v := range results.Variables() {
		if n := len(f.shapeOf(v.Type()).parts); f.isLarge(v.Type()) {
			result, large = append(result, args[large]), large+1
		} else {
			result, parts = append(result, parts[:n]...), parts[n:]
		}
	}
	return result
}

func (b *builder) callSymbol(id ir.SymbolID, args ...ir.Value) (results value) {
	signature := &b.Module.Symbols[id].Func.Signature
	in := ir.Inst{Op: ir.OpCall, Type: signature.Result.Type(), Imm: uint64(len(b.F.Signatures))}
	b.F.Signatures = append(b.F.Signatures, signature)
	call := b.EmitList(in, slices.Concat(value{b.F.Address(id)}, args)...)
	if len(signature.Result.Parts) == 1 {
		return value{call}
	}
	for i, part := range signature.Result.Parts {
		results = append(results, b.Extract(part.Type, call, i))
	}
	return results
}

// support calls a function of package support.
func (f *function) support(name string, args ...value) value {
	return f.callActivation(f.Support(name, f.early), slices.Concat(args...))
}
