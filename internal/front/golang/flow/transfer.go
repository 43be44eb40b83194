package flow

// What each instruction does with references.

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/heddle-gpu/heddle/internal/front/golang/layout"
	"github.com/heddle-gpu/heddle/internal/front/golang/source"
)

// A visitor passes once over an activation.
type visitor struct {
	*Analysis
	act   *Activation
	instr ssa.Instruction
}

func (a *Analysis) visit(act *Activation) {
	if act.round == a.round {
		return
	}
	act.round = a.round
	v := visitor{Analysis: a, act: act}
	for _, closure := range act.env.objects() {
		for i, field := range layout.Fields(closure.Type)[1:] {
			a.include(act.set(act.Fn.FreeVars[i]), 0, closure.holds.within(field.Offset, layout.Size(field.Type())))
		}
	}
	var operands []*ssa.Value
	for _, block := range act.Blocks {
		for _, v.instr = range block.Instrs {
			operands = v.instr.Operands(operands[:0])
			for _, operand := range operands {
				v.name(*operand)
			}
			v.step()
		}
	}
}

// name gives facts to an operand that no instruction defines.
func (v *visitor) name(operand ssa.Value) {
	switch operand := operand.(type) {
	case *ssa.Const:
		if operand.Value == nil && v.act.facts[operand] == nil {
			v.include(v.act.set(operand), 0, v.zero(operand.Type()))
		}
	case *ssa.Function:
		if v.named[operand] == nil {
			v.named[operand] = v.newObject(Function, nil, operand)
		}
		v.include(v.act.set(operand), 0, facts{{object: v.named[operand]}})
	case *ssa.Global:
		if v.named[operand] == nil {
			v.addVariable(operand)
		}
		v.include(v.act.set(operand), 0, facts{{object: v.named[operand]}})
	}
}

func (v *visitor) addVariable(global *ssa.Global) {
	o := v.newObject(Variable, layout.Elem(global.Type()), global)
	v.named[global], o.holds = o, v.zero(o.Type)
	if RuntimeError(global) != "" {
		return
	}
	switch fn, problem := v.Program.Initializer(global); {
	case problem != "":
		v.Errorf(v.act, v.instr, "a kernel can only read a package variable that is constant, and %s %s", global.Name(), problem)
	case fn != nil && v.common[commonKey{fn, true}] == nil: // one initializer can serve several variables
		o.Initializer = v.newActivation(fn, v.act, v.instr)
		o.Initializer.Early, o.Initializer.variable = true, o
		v.common[commonKey{fn, true}], v.roots = o.Initializer, append(v.roots, o.Initializer)
		v.visit(o.Initializer)
	}
	v.Variables = append(v.Variables, o)
}

func (v *visitor) of(value ssa.Value) facts {
	if set := v.act.facts[value]; set != nil {
		return *set
	}
	return nil
}

func (v *visitor) step() {
	switch instr := v.instr.(type) {
	case *ssa.Store:
		v.store(instr.Addr, v.of(instr.Val))
	case *ssa.Return:
		for i, field := range layout.Fields(v.act.Fn.Signature.Results()) {
			v.include(&v.act.results, field.Offset, v.of(instr.Results[i]))
		}
	case *ssa.Call:
		v.call(instr)
	case *ssa.Panic:
		v.describePanic(instr)
	case ssa.Value:
		if result := v.value(instr); len(result) > 0 {
			v.include(v.act.set(instr), 0, result)
		}
	}
}

func (v *visitor) value(value ssa.Value) facts {
	switch x := value.(type) {
	case *ssa.Alloc:
		return v.alloc(x)
	case *ssa.MakeSlice:
		return v.create(Local, layout.Elem(x.Type()), x, v.zero(layout.Elem(x.Type())))
	case *ssa.MakeInterface:
		return v.create(Interface, x.X.Type(), x, v.of(x.X))
	case *ssa.MakeClosure:
		return v.closure(x)
	case *ssa.Phi:
		return v.phi(x)
	case *ssa.UnOp:
		if x.Op == token.MUL {
			return v.load(x.X, x.Type())
		}
	case *ssa.FieldAddr:
		return advance(v.of(x.X), layout.Fields(layout.Elem(x.X.Type()))[x.Field].Offset)
	case *ssa.IndexAddr:
		return v.of(x.X).withoutNil()
	case *ssa.Field:
		return v.part(x.X, x.Field)
	case *ssa.Extract:
		return v.part(x.Tuple, x.Index)
	case *ssa.TypeAssert:
		return v.assert(x)
	case *ssa.Convert:
		return v.convert(x)
	case *ssa.Index:
		if layout.HasPointers(x.Type()) {
			return v.of(x.X)
		}
	case *ssa.Slice, *ssa.ChangeType, *ssa.ChangeInterface, *ssa.SliceToArrayPointer, *ssa.Range:
		return v.of(*v.instr.Operands(nil)[0])
	}
	return nil
}

// create returns a reference to the object that an instruction creates, which holds contents.
func (v *visitor) create(kind Kind, t types.Type, value ssa.Value, contents facts) facts {
	o := v.act.objects[value]
	if o == nil {
		o = v.newObject(kind, t, value)
		o.Creator, v.act.objects[value] = v.act, o
	}
	v.include(&o.holds, 0, contents)
	return facts{{object: o}}
}

func (v *visitor) alloc(alloc *ssa.Alloc) facts {
	if first := v.act.FirstIteration(alloc); first != nil {
		return v.of(first)
	}
	t := layout.Elem(alloc.Type())
	if IsSetAtOnce(alloc) {
		return v.create(Local, t, alloc, nil)
	}
	return v.create(Local, t, alloc, v.zero(t))
}

// ClosureType returns a struct of an int, for the ID of an Object, and a function's free variables.
func ClosureType(fn *ssa.Function) types.Type {
	fields := []types.Type{types.Typ[types.Int]}
	for _, free := range fn.FreeVars {
		fields = append(fields, free.Type())
	}
	return layout.Struct(fields...)
}

func (v *visitor) closure(x *ssa.MakeClosure) facts {
	t := ClosureType(x.Fn.(*ssa.Function))
	reference := v.create(Closure, t, x, nil)
	for i, field := range layout.Fields(t)[1:] {
		v.include(&reference[0].object.holds, field.Offset, v.of(x.Bindings[i]))
	}
	return reference
}

func (v *visitor) phi(phi *ssa.Phi) (all facts) {
	for _, edge := range phi.Edges {
		all = append(all, v.of(edge)...)
	}
	return all
}

func (v *visitor) part(whole ssa.Value, i int) facts {
	if len(v.of(whole)) == 0 {
		return nil
	}
	field := layout.Fields(whole.Type())[i]
	return v.of(whole).within(field.Offset, layout.Size(field.Type()))
}

// advance moves pointers on to a field. Offsets only matter in an object that can hold references.
func advance(pointers facts, bytes int) facts {
	moved := pointers.withoutNil()
	for i, f := range moved {
		if f.object.Type != nil && f.offset+bytes < layout.Size(f.object.Type) && layout.HasPointers(f.object.Type) {
			moved[i].offset += bytes
		}
	}
	return moved
}

func (v *visitor) load(address ssa.Value, t types.Type) (loaded facts) {
	if layout.HasPointers(t) {
		for _, f := range v.of(address) {
			loaded = append(loaded, f.object.holds.within(f.offset, layout.Size(t))...)
		}
	}
	return loaded
}

func (v *visitor) store(address ssa.Value, value facts) {
	_, isOwn := source.Root(address).(*ssa.Alloc)
	for _, f := range v.of(address).withoutNil() {
		v.include(&f.object.holds, f.offset, value)
		if !isOwn {
			v.include(&f.object.planted, f.offset, value)
		}
		if v.act.Early {
			continue
		}
		if f.object.Written = true; f.object.IsConstant() {
			v.Errorf(v.act, v.instr, "a kernel cannot write to a package variable, or to what one points to")
		}
	}
}

func (v *visitor) assert(x *ssa.TypeAssert) (result facts) {
	for _, o := range v.of(x.X).objects() {
		switch {
		case o.Kind == Host:
			result = append(result, fact{object: o})
		case o.Kind != Interface || !Matches(o.Type, x.AssertedType):
		case types.IsInterface(x.AssertedType):
			result = append(result, fact{object: o})
		default:
			result = append(result, o.holds...)
		}
	}
	if x.CommaOk {
		result = append(result, v.zero(x.AssertedType)...)
	}
	return result
}

// Matches reports whether a value of a dynamic type passes an assertion.
func Matches(dynamic, asserted types.Type) bool {
	if wanted, ok := asserted.Underlying().(*types.Interface); ok {
		return types.Implements(dynamic, wanted)
	}
	return types.Identical(dynamic, asserted)
}

func (v *visitor) convert(x *ssa.Convert) facts {
	if _, ok := x.Type().Underlying().(*types.Slice); ok {
		if text, ok := x.X.(*ssa.Const); ok {
			return v.create(Local, types.NewArray(layout.Elem(x.Type()), int64(len(Text(text)))), x, nil)
		}
	}
	if !layout.HasPointers(x.Type()) {
		return nil
	}
	if pointer := PointerBehind(x.X); pointer != nil {
		return v.of(pointer)
	}
	return v.of(x.X)
}

func (v *visitor) builtin(call *ssa.Call, name string) facts {
	args := call.Call.Args
	switch name {
	case "copy":
		v.store(args[0], v.load(args[1], layout.Elem(args[0].Type())))
	case "clear":
		v.store(args[0], v.zero(layout.Elem(args[0].Type())))
	case "append":
		elem := layout.Elem(args[0].Type())
		added := v.load(args[1], elem)
		if v.store(args[0], added); v.act.Early {
			return slices.Concat(v.of(args[0]), v.create(Local, elem, call, append(added, v.load(args[0], elem)...)))
		}
		return v.of(args[0])
	case "min", "max", "Add", "Slice", "SliceData", "String", "StringData", "ssa:wrapnilchk":
		var all facts
		for _, arg := range args {
			all = append(all, v.of(arg)...)
		}
		return all
	}
	return nil
}
