package flow

import (
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/heddle-gpu/heddle/internal/front/golang/layout"
)

const (
	// maxNesting is how often one dynamic call can reach one function, through different closures,
	// on a path that is not taken for recursion.
	maxNesting = 8
	// maxActivations bounds the paths of calls in a kernel.
	maxActivations = 1 << 16
)

func (v *visitor) call(call *ssa.Call) {
	common := &call.Call
	args := make([]facts, len(common.Args))
	for i, arg := range common.Args {
		args[i] = v.of(arg)
	}
	var result facts
	switch callee := common.Value.(type) {
	case *ssa.Builtin:
		result = v.builtin(call, callee.Name())
	case *ssa.Function:
		result = v.enter(v.edge(callee, nil), args)
	default:
		for _, o := range v.of(callee).withoutNil().objects() {
			if common.IsInvoke() {
				result = append(result, v.invoke(o, common.Method.Pkg(), common.Method.Name(), args)...)
			} else {
				result = append(result, v.enter(v.edge(o.Fn(), o), args)...)
			}
		}
	}
	if len(result) > 0 {
		v.include(v.act.set(call), 0, result)
	}
}

func (v *visitor) invoke(receiver *Object, pkg *types.Package, name string, args []facts) facts {
	method := v.Program.SSA.LookupMethod(receiver.Type, pkg, name)
	return v.enter(v.edge(method, receiver), append([]facts{receiver.holds}, args...))
}

// describePanic follows the methods that word a panic.
func (v *visitor) describePanic(p *ssa.Panic) {
	for _, o := range v.of(p.X).withoutNil().objects() {
		if name := TextMethod(o.Type); name != "" {
			v.invoke(o, nil, name, nil)
		}
	}
}

// TextMethod returns the name of the method by which package fmt would print a type, if it has one.
func TextMethod(t types.Type) string {
	for _, name := range [...]string{"Error", "String"} {
		if selection := types.NewMethodSet(t).Lookup(nil, name); selection != nil {
			signature := selection.Type().(*types.Signature)
			results := signature.Results()
			if signature.Params().Len() == 0 && results.Len() == 1 && layout.Is(results.At(0).Type(), types.IsString) {
				return name
			}
		}
	}
	return ""
}

// edge returns the edge from the current instruction to a function.
func (v *visitor) edge(fn *ssa.Function, via *Object) *Edge {
	edges := v.act.edges[v.instr]
	if i := slices.IndexFunc(edges, func(e *Edge) bool { return e.Fn == fn && sameRoute(e.Via, via) }); i >= 0 {
		return edges[i]
	}
	e := &Edge{Fn: fn, Via: via}
	v.act.edges[v.instr] = append(edges, e)
	if _, isPrimitive := v.Primitive(fn); !isPrimitive && v.Program.HasBody(fn) {
		e.Callee = v.activate(fn, via)
	}
	return e
}

func sameRoute(a, b *Object) bool {
	return a == b || a.Kind == Interface && b.Kind == Interface && types.Identical(a.Type, b.Type)
}

// enter passes arguments along an edge, and returns what is known of the results.
func (v *visitor) enter(e *Edge, args []facts) facts {
	if e.Callee == nil {
		return v.primitive(e.Fn, args)
	}
	for i, arg := range args {
		if len(arg) > 0 {
			v.include(e.Callee.set(e.Fn.Params[i]), 0, arg)
		}
	}
	if e.Via != nil && e.Via.Kind == Closure {
		v.include(&e.Callee.env, 0, facts{{object: e.Via}})
	}
	v.visit(e.Callee)
	return e.Callee.results
}

func (v *visitor) primitive(fn *ssa.Function, args []facts) facts {
	switch effect, _ := v.Primitive(fn); effect {
	case WritesFirst:
		v.store(v.instr.(*ssa.Call).Call.Args[0], nil)
	case GivesFirst:
		return args[0]
	case GivesNewRoot:
		return v.create(External, nil, v.instr.(*ssa.Call), nil)
	}
	return nil
}

func (v *visitor) activate(fn *ssa.Function, via *Object) *Activation {
	if earlier := v.recursion(fn, via); earlier != nil {
		for act := v.act; act != earlier.Parent; act = act.Parent {
			act.recursive = true
		}
		return earlier
	}
	key, isCommon := commonKey{fn, v.act.Early}, !passesReferences(fn) && !v.isMachinery(fn)
	if isCommon && v.common[key] != nil {
		return v.common[key]
	}
	if len(v.activations) >= maxActivations {
		v.Errorf(v.roots[0], nil, "the kernel has more than %d paths of calls that pass references", maxActivations)
		return nil
	}
	act := v.newActivation(fn, v.act, v.instr)
	act.dynamic, act.closure = via != nil, via
	if isCommon {
		v.common[key] = act
	}
	return act
}

func passesReferences(fn *ssa.Function) bool {
	isReference := func(p *ssa.Parameter) bool { return layout.HasPointers(p.Type()) }
	return len(fn.FreeVars) > 0 || slices.ContainsFunc(fn.Params, isReference) || layout.HasPointers(fn.Signature.Results())
}

// recursion returns the activation that a call returns to, if it is recursive. A function can also be
// active twice without that, as when one loop over an iterator is inside another. So a cycle counts
// only if all its calls are static, or if it repeats a dynamic one.
func (v *visitor) recursion(fn *ssa.Function, via *Object) *Activation {
	static, repeats := via == nil, 0
	for act := v.act; act != nil; act = act.Parent {
		if act.Fn == fn && static {
			return act
		}
		if act.Fn == fn && via != nil && act.Site == v.instr {
			if repeats++; act.closure == via || repeats == maxNesting {
				return act
			}
		}
		if act.variable != nil {
			break
		}
		static = static && !act.dynamic
	}
	return nil
}
