package source

// Whether a package variable is constant. Its value is compiled into a kernel, so nothing but its
// initializer may write to it, or to what it points to. The test follows every reference that is
// derived from the variable, through all the code that is loaded, until the reference is written
// through or is lost from sight.

import (
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/heddle-gpu/heddle/internal/front/golang/layout"
)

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
	entry   ssa.Instruction // the user's call into the standard library, while that is followed
	problem string
}

func (t *tracker) fail(instr ssa.Instruction, what string) {
	if t.entry != nil {
		instr = t.entry
	}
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
	case t.trusted:
	case callee != nil:
		t.enter(r, call, callee, common.Args)
	default: // it may be any function in sight that fits
		for _, fn := range t.uses.functions {
			if types.Identical(fn.Signature, common.Signature()) && (!common.IsInvoke() || fn.Name() == common.Method.Name()) {
				t.enter(r, call, fn, common.Args)
			}
		}
	}
	if call.Value() != nil && !t.trusted {
		t.follow(call.Value(), r.indirect) // it may hand the reference back
	}
}

// enter follows a reference into a function. The arguments are its last ones.
func (t *tracker) enter(r reference, call ssa.Instruction, callee *ssa.Function, args []ssa.Value) {
	home := t.Home(callee)
	switch {
	case home != nil && home.Path() == "sync/atomic":
		if !strings.HasPrefix(callee.Name(), "Load") && !r.indirect {
			t.fail(call, "is assigned")
		}
		return
	case home != nil && home.Path() == GPU && strings.HasPrefix(callee.Name(), "Upload"):
		return
	case callee.Name() == "Write" && callee.Signature.Recv() != nil && home != nil && home.Standard: // which promises not to
		return
	case !t.HasBody(callee):
		t.lose(call)
		return
	case t.entry == nil && home != nil && home.Standard:
		t.entry = call
		defer func() { t.entry = nil }()
	}
	params := callee.Params[len(callee.Params)-len(args):]
	for i, arg := range args {
		if arg == r.value {
			t.follow(params[i], r.indirect)
		}
	}
}

// box lets a slice or a struct be printed, compared or launched, but not sorted. A pointer can only be
// put where nothing but its methods will see it.
func (t *tracker) box(r reference, boxed *ssa.MakeInterface) {
	methods := boxed.Type().Underlying().(*types.Interface)
	if _, isPointer := r.value.Type().Underlying().(*types.Pointer); isPointer && !r.indirect && methods.Empty() {
		t.lose(boxed)
	}
	for method := range methods.Methods() {
		selection := t.SSA.MethodSets.MethodSet(r.value.Type()).Lookup(method.Pkg(), method.Name())
		if selection == nil || t.trusted {
			continue
		}
		if fn := t.SSA.MethodValue(selection); fn != nil && t.HasBody(fn) {
			t.follow(fn.Params[0], r.indirect)
		}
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
