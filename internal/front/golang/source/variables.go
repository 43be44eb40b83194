package source

// Whether a package variable is constant. Its value is compiled into a kernel, so nothing but its
// initializer may write to it, or to what it points to. The test follows every reference that is
// derived from the variable, through all the code that is loaded, until the reference is written
// through or is lost from sight.

import (
	"go/ast"
	"go/token"
	"go/types"
	"iter"
	"maps"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/heddle-gpu/heddle/internal/front/golang/layout"
)

// Initializer returns the function that gives a package variable its value, or nil if that is zero.
// If the variable is not constant it says why.
func (p *Program) Initializer(v *ssa.Global) (fn *ssa.Function, problem string) {
	pkg := p.Package(v.Pkg.Pkg)
	if !p.build(pkg) {
		return nil, "belongs to the host"
	}
	if i, ok := pkg.initializers[v.Object()]; ok {
		fn = pkg.SSA.Func(initializerName(i))
	} else if p.isSetElsewhere(v) {
		return nil, "gets its value outside Go"
	}
	if p.uses == nil {
		p.uses = &useIndex{of: map[string][]use{}, indexed: map[*Package]bool{}}
	}
	for _, user := range p.packages {
		if user.Path() == pkg.Path() || user.HasBodies && !user.Standard && token.IsExported(v.Name()) {
			p.uses.add(p, user)
		}
	}
	t := tracker{Program: p, trusted: pkg.Standard, seen: map[reference]bool{}}
	for _, u := range p.uses.of[v.String()] {
		if user := u.instr.Parent(); fn == nil || !IsInitializer(user) || p.Where(user.Pos()) != p.Where(fn.Pos()) {
			t.use(reference{value: u.value}, u.instr)
		}
	}
	return fn, t.problem
}

// isSetElsewhere reports whether a variable with no initializer has a value all the same.
func (p *Program) isSetElsewhere(v *ssa.Global) bool {
	decl, ok := p.Declaration(v.Pos()).(*ast.GenDecl)
	if !ok {
		return true
	}
	spec := decl.Specs[slices.IndexFunc(decl.Specs, func(s ast.Spec) bool { return contains(s, v.Pos()) })].(*ast.ValueSpec)
	return len(spec.Values) > 0 || slices.ContainsFunc([]*ast.CommentGroup{decl.Doc, spec.Doc}, func(doc *ast.CommentGroup) bool {
		return hasDirective(doc, "//go:embed") || hasDirective(doc, "//go:linkname")
	})
}

// A useIndex finds the uses of package variables and functions, for which package ssa keeps no list.
// It goes by name, so that it sees what a package's tests do to their own copy of the package.
type useIndex struct {
	of      map[string][]use
	indexed map[*Package]bool
}

type use struct {
	value ssa.Value
	instr ssa.Instruction
}

func (x *useIndex) add(p *Program, pkg *Package) {
	if x.indexed[pkg] {
		return
	}
	x.indexed[pkg] = true
	for _, fn := range p.Functions(pkg) {
		for instr := range Instructions(fn) {
			for _, operand := range instr.Operands(nil) {
				switch v := (*operand).(type) {
				case *ssa.Global, *ssa.Function:
					x.of[v.String()] = append(x.of[v.String()], use{v, instr})
				}
			}
		}
	}
}

// Functions returns the functions, methods and function literals of a package that has bodies.
func (p *Program) Functions(pkg *Package) []*ssa.Function {
	pkg.SSA.Build()
	var all []*ssa.Function
	for _, name := range slices.Sorted(maps.Keys(pkg.SSA.Members)) {
		switch member := pkg.SSA.Members[name].(type) {
		case *ssa.Function:
			all = append(all, member)
		case *ssa.Type:
			if named, ok := member.Type().(*types.Named); ok {
				for method := range named.Methods() {
					all = append(all, p.SSA.FuncValue(method))
				}
			}
		}
	}
	for i := 0; i < len(all); i++ {
		all = append(all, all[i].AnonFuncs...)
	}
	return all
}

// Instructions yields the instructions of a function.
func Instructions(fn *ssa.Function) iter.Seq[ssa.Instruction] {
	return func(yield func(ssa.Instruction) bool) {
		for _, block := range fn.Blocks {
			for _, instr := range block.Instrs {
				if !yield(instr) {
					return
				}
			}
		}
	}
}

// A reference is a value through which the variable's memory can be reached.
type reference struct {
	value ssa.Value
	// indirect says that the value points to a local variable, which in turn holds the reference.
	indirect bool
}

type tracker struct {
	*Program
	trusted bool // only a write that is in plain sight counts
	seen    map[reference]bool
	problem string
}

func (t *tracker) fail(instr ssa.Instruction, what string) {
	pos := instr.Pos()
	if pos == token.NoPos {
		pos = instr.Parent().Pos()
	}
	if t.problem == "" {
		t.problem = what + " at " + t.Where(pos)
	}
}

func (t *tracker) lose(instr ssa.Instruction) {
	if !t.trusted {
		t.fail(instr, "may be changed through the reference that is given away")
	}
}

func (t *tracker) follow(v ssa.Value, indirect bool) {
	r := reference{v, indirect}
	if t.seen[r] || !canWriteThrough(v.Type()) {
		return
	}
	t.seen[r] = true
	for _, instr := range *v.Referrers() {
		t.use(r, instr)
	}
}

func canWriteThrough(t types.Type) bool {
	if _, isParameter := types.Unalias(t).(*types.TypeParam); isParameter {
		return true
	}
	switch u := layout.Under(t).(type) {
	case *types.Pointer, *types.Slice:
		return true
	case *types.Array:
		return canWriteThrough(u.Elem())
	case *types.Struct:
		return slices.ContainsFunc(slices.Collect(u.Fields()), func(f *types.Var) bool { return canWriteThrough(f.Type()) })
	}
	return t.Underlying() == types.Typ[types.UnsafePointer]
}

func (t *tracker) use(r reference, instr ssa.Instruction) {
	switch instr := instr.(type) {
	case *ssa.Store:
		t.store(r, instr)
	case *ssa.UnOp:
		t.follow(instr, false)
	case ssa.CallInstruction:
		t.call(r, instr)
	case *ssa.MakeClosure:
		t.follow(instr.Fn.(*ssa.Function).FreeVars[slices.Index(instr.Bindings, r.value)], r.indirect)
	case *ssa.MakeInterface:
		t.box(r, instr)
	case *ssa.Return:
		t.result(r, instr)
	case *ssa.Send, *ssa.MapUpdate, *ssa.Select:
		t.lose(instr)
	case ssa.Value:
		t.follow(instr, r.indirect)
	}
}

func (t *tracker) store(r reference, store *ssa.Store) {
	if store.Addr == r.value && !r.indirect {
		t.fail(store, "is assigned")
	}
	if store.Val != r.value {
		return
	}
	switch root := Root(store.Addr).(type) {
	case *ssa.Alloc:
		if t.follow(root, true); r.indirect {
			t.lose(store)
		}
	case *ssa.Global: // another variable shares the memory
		for _, u := range t.uses.of[root.String()] {
			if alias := (reference{u.value, true}); !t.seen[reference{value: root}] && u.instr != ssa.Instruction(store) {
				defer t.use(alias, u.instr)
			}
		}
		t.seen[reference{value: root}] = true
	default:
		t.lose(store)
	}
}

// Root returns the pointer or slice that an address is a field or an element of.
func Root(address ssa.Value) ssa.Value {
	for {
		switch part := address.(type) {
		case *ssa.FieldAddr:
			address = part.X
		case *ssa.IndexAddr:
			address = part.X
		default:
			return address
		}
	}
}

func (t *tracker) call(r reference, call ssa.CallInstruction) {
	common := call.Common()
	if builtin, ok := common.Value.(*ssa.Builtin); ok {
		if slices.Contains([]string{"copy", "clear"}, builtin.Name()) && common.Args[0] == r.value && !r.indirect {
			t.fail(call, "is assigned")
		}
		if call.Value() != nil && (builtin.Name() != "append" || common.Args[0] == r.value) {
			t.follow(call.Value(), r.indirect)
		}
		return
	}
	switch callee := common.StaticCallee(); {
	case common.IsInvoke() && common.Method.Name() == "Write": // which promises not to
	case callee != nil && t.Home(callee) != nil && t.Home(callee).Path() == "sync/atomic":
		if !strings.HasPrefix(callee.Name(), "Load") && !r.indirect {
			t.fail(call, "is assigned")
		}
	case callee != nil && t.Home(callee) != nil && t.Home(callee).Path() == GPU && strings.HasPrefix(callee.Name(), "Upload"):
	case callee == nil || t.trusted || !t.HasBody(callee):
		t.lose(call)
	default:
		for i, arg := range common.Args {
			if arg == r.value {
				t.follow(callee.Params[i], r.indirect)
			}
		}
		if call.Value() != nil {
			t.follow(call.Value(), r.indirect) // it may hand the reference back
		}
	}
}

// box lets a slice or a struct be printed, compared or launched, but not sorted.
func (t *tracker) box(r reference, boxed *ssa.MakeInterface) {
	if _, isPointer := r.value.Type().Underlying().(*types.Pointer); isPointer && !r.indirect {
		t.lose(boxed)
	}
	for _, instr := range *boxed.Referrers() {
		if call, ok := instr.(*ssa.Call); ok {
			if callee := call.Call.StaticCallee(); callee != nil && callee.Pkg != nil && callee.Pkg.Pkg.Path() == "sort" {
				t.fail(call, "is sorted")
			}
		}
	}
}

func (t *tracker) result(r reference, ret *ssa.Return) {
	for _, u := range t.uses.of[ret.Parent().String()] {
		if call, ok := u.instr.(*ssa.Call); ok && call.Call.Value == u.value {
			t.follow(call, r.indirect)
		}
	}
}
