package golang

import (
	"go/token"
	"go/types"
	"maps"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/heddle-gpu/heddle/internal/front/golang/layout"
	"github.com/heddle-gpu/heddle/internal/front/golang/source"
	"github.com/heddle-gpu/heddle/internal/stored"
)

// A certainty says why a type is taken for a kernel, and so what it means if it does not compile.
type certainty uint8

const (
	boxed     certainty = iota // it is put in some other interface, and may be asserted to be a kernel
	declared                   // the package declares it
	converted                  // it is converted to gpu.Kernel
)

type candidate struct {
	typ       types.Type
	certainty certainty
}

// A finder looks for kernels in a package's functions, and in the generic instances that they lead to.
type finder struct {
	program    *source.Program
	candidates []candidate
	seen       map[*ssa.Function]bool
	outer      map[*types.TypeName]*ssa.Function
}

func findKernels(program *source.Program, pkg *source.Package) *finder {
	f := &finder{program: program, seen: map[*ssa.Function]bool{}, outer: map[*types.TypeName]*ssa.Function{}}
	if pkg.SSA == nil || !pkg.HasBodies {
		return f
	}
	for _, fn := range program.Functions(pkg) {
		if fn.Parent() == nil && fn.TypeParams().Len() == 0 {
			f.search(fn)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(pkg.SSA.Members)) {
		member, ok := pkg.SSA.Members[name].(*ssa.Type)
		if !ok {
			continue
		}
		if named, ok := member.Type().(*types.Named); ok && named.TypeParams().Len() == 0 {
			f.addDeclared(named)
		}
	}
	for _, assertion := range pkg.Assertions {
		if types.IsInterface(assertion.Interface) && isKernel(assertion.Interface) {
			f.addDeclared(assertion.Concrete)
		}
	}
	return f
}

// addDeclared adds a type or a pointer to it, unless its Run method is only that of an interface.
func (f *finder) addDeclared(t types.Type) {
	if !isKernel(t) {
		t = types.NewPointer(t)
	}
	run := types.NewMethodSet(t).Lookup(nil, "Run")
	if run != nil && !types.IsInterface(run.Obj().(*types.Func).Signature().Recv().Type()) {
		f.add(t, declared)
	}
}

// isKernel reports whether a type, which may be an interface, has the method of a gpu.Kernel.
func isKernel(t types.Type) bool {
	run := types.NewMethodSet(t).Lookup(nil, "Run")
	if run == nil {
		return false
	}
	signature := run.Type().(*types.Signature)
	return signature.Results().Len() == 0 && signature.Params().Len() == 1 &&
		types.Unalias(signature.Params().At(0).Type()).String() == source.GPU+".Thread"
}

func (f *finder) add(t types.Type, why certainty) {
	if !isKernel(t) {
		return
	}
	if i := slices.IndexFunc(f.candidates, func(c candidate) bool { return types.Identical(c.typ, t) }); i >= 0 {
		f.candidates[i].certainty = max(f.candidates[i].certainty, why)
	} else {
		f.candidates = append(f.candidates, candidate{t, why})
	}
}

func (f *finder) search(fn *ssa.Function) {
	if f.seen[fn] {
		return
	}
	f.seen[fn] = true
	for instr := range source.Instructions(fn) {
		for _, operand := range instr.Operands(nil) {
			if callee, ok := (*operand).(*ssa.Function); ok && (callee.Pkg == nil || callee.Parent() != nil) {
				for _, argument := range callee.TypeArgs() {
					f.noteLocalTypes(argument, fn)
				}
				f.search(callee)
			}
		}
		if conversion, ok := instr.(*ssa.MakeInterface); ok {
			f.conversion(conversion)
		}
	}
}

func (f *finder) conversion(conversion *ssa.MakeInterface) {
	t, why := conversion.X.Type(), boxed
	if isKernel(conversion.Type()) {
		why = converted
	}
	f.noteLocalTypes(t, conversion.Parent())
	f.add(t, why)
	// The methods of a generic instance can now be called without being named.
	for method := range f.program.SSA.MethodSets.MethodSet(t).Methods() {
		if object := method.Obj().(*types.Func); object.Origin() != object {
			if fn := f.program.SSA.MethodValue(method); fn != nil {
				f.search(fn)
			}
		}
	}
}

// noteLocalTypes remembers which instance of a generic function declares each of the types in t.
func (f *finder) noteLocalTypes(t types.Type, fn *ssa.Function) {
	for fn.Parent() != nil {
		fn = fn.Parent()
	}
	if len(fn.TypeArgs()) == 0 || fn.Syntax() == nil {
		return
	}
	for named := range namedTypesIn(t) {
		if pos := named.Obj().Pos(); fn.Syntax().Pos() <= pos && pos < fn.Syntax().End() && f.outer[named.Obj()] == nil {
			f.outer[named.Obj()] = fn
		}
	}
}

// namedTypesIn returns the named types that a type is made from, not counting what it only points to
// through functions, interfaces, maps and channels.
func namedTypesIn(t types.Type) map[*types.Named]bool {
	all := map[*types.Named]bool{}
	var visit func(types.Type)
	visit = func(t types.Type) {
		switch t := types.Unalias(t).(type) {
		case *types.Named:
			if !all[t] {
				all[t] = true
				visit(t.Underlying())
				for argument := range t.TypeArgs().Types() {
					visit(argument)
				}
			}
		case *types.Struct:
			for field := range t.Fields() {
				visit(field.Type())
			}
		case *types.Pointer, *types.Slice, *types.Array:
			visit(layout.Elem(t))
		}
	}
	visit(t)
	return all
}

// keys returns the keys of a kernel, as stored.Key gives them, and the positions of the local types
// whose numbers they hold.
func (f *finder) keys(t types.Type) (keys []string, locals []token.Pos) {
	namer := source.Namer{Program: f.program, Outer: f.outer, Local: func(name *types.TypeName) { locals = append(locals, name.Pos()) }}
	pointer, isPointer := types.Unalias(t).(*types.Pointer)
	if isPointer {
		t = pointer.Elem()
	}
	for _, namer.AsCommand = range []bool{false, true} {
		shape := shapeOf(&namer, t, true)
		shape.Pointer = isPointer
		keys = append(keys, shape.Key())
	}
	return slices.Compact(keys), locals
}

func shapeOf(namer *source.Namer, t types.Type, inFull bool) stored.Shape {
	shape := stored.Shape{Kind: layout.Kind(t), Size: layout.Size(t)}
	if !inFull {
		return shape
	}
	if named, ok := types.Unalias(t).(*types.Named); ok && named.Obj().Pkg() != nil {
		shape.Name = namer.Qualified(named)
	}
	if _, isStruct := t.Underlying().(*types.Struct); isStruct {
		for _, field := range layout.Fields(t) {
			inner := shapeOf(namer, field.Type(), field.Embedded())
			inner.Offset = field.Offset
			shape.Fields = append(shape.Fields, inner)
		}
	}
	return shape
}
