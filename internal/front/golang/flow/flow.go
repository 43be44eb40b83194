// Package flow finds out what a kernel's pointers, function values and interfaces can refer to. That
// tells the front end which functions each call reaches, whose stack frame can hold each variable
// that Go would put on the heap, and which slices the kernel writes.
//
// The algorithm is Andersen's inclusion-based analysis. It tells fields apart but not the elements of
// an array, ignores the order of statements, and studies a function afresh for each path of calls to
// it, unless the function neither takes nor gives a reference.
package flow

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/heddle-gpu/heddle/internal/front/golang/layout"
	"github.com/heddle-gpu/heddle/internal/front/golang/source"
)

// An Analysis covers one kernel, and the initializers of the package variables that it reads.
type Analysis struct {
	Program *source.Program
	// Declared is where the kernel type is, and takes the blame when no code of the user's can.
	Declared token.Pos
	// Primitive says whether the compiler knows a function by name, and if so what it does to memory.
	Primitive func(*ssa.Function) (Effect, bool)

	// Variables lists the package variables in use, in the order that Go initializes them.
	Variables []*Object
	// Objects lists all objects by ID.
	Objects []*Object

	roots       []*Activation
	activations []*Activation
	common      map[commonKey]*Activation // of the functions that are studied only once
	named       map[ssa.Value]*Object     // package variables and functions
	null        *Object
	changed     bool
	round       int

	problems []error
	reported map[token.Pos]bool
}

type commonKey struct {
	fn    *ssa.Function
	early bool
}

// An Effect is what a primitive does with references.
type Effect uint8

// The effects.
const (
	NoEffect     Effect = iota
	WritesFirst         // it writes what its first operand points to
	GivesFirst          // its result points where its first operand does
	GivesNewRoot        // its result points to memory that outlives the thread
)

// An Activation is a function as one path of calls reaches it.
type Activation struct {
	Fn     *ssa.Function
	Parent *Activation // the first caller; nil for the kernel
	Site   ssa.Instruction
	// Early says that it runs when the kernel is compiled, to initialize a package variable.
	Early bool
	// Blocks lists those that can run, each after its dominators.
	Blocks []*ssa.BasicBlock
	// Borrowed lists the objects that it or its callees create, but that outlive it. Its caller
	// supplies their storage.
	Borrowed []*Object

	variable  *Object // that it is the initializer of
	recursive bool
	dynamic   bool // it is reached through a function value or an interface
	closure   *Object
	facts     map[ssa.Value]*facts
	env       facts // the closures that it runs as
	results   facts
	edges     map[ssa.Instruction][]*Edge
	objects   map[ssa.Value]*Object
	round     int
}

// An Edge is one function that a call can reach.
type Edge struct {
	Fn     *ssa.Function
	Callee *Activation // nil for a primitive, and for a function with no body
	// Via is the function value that leads there, or one of the interface values; or nil.
	Via *Object
}

// Edges returns what a call can reach. For a panic, those are the methods that give its message.
func (a *Activation) Edges(site ssa.Instruction) []*Edge { return a.edges[site] }

// Object returns the object that an Alloc, a MakeClosure or a MakeInterface creates.
func (a *Activation) Object(v ssa.Value) *Object { return a.objects[v] }

// Targets returns the objects that a pointer, a slice, a function value or an interface can refer to.
func (a *Activation) Targets(v ssa.Value) []*Object {
	if set := a.facts[v]; set != nil {
		return set.objects()
	}
	return nil
}

// A Kind is a kind of object.
type Kind uint8

// The kinds of object.
const (
	Nil       Kind = iota
	Host           // what a host pointer in the receiver points to; on a device the pointer is nil
	Local          // a variable of a function
	Closure        // of a ClosureType
	Function       // a function value with no bindings
	Interface      // the value in an interface, whose dynamic type is Type
	Variable       // a package variable
	External       // the elements of a slice in the receiver, or shared memory
)

// An Object stands for all that one place in the program creates, on one path of calls.
type Object struct {
	ID    int
	Kind  Kind
	Type  types.Type
	Value ssa.Value // what creates or names it
	// Creator runs Value, and Owner has the object in its frame.
	Creator, Owner *Activation
	// Initializer computes a Variable, unless that is zero.
	Initializer *Activation
	// Written says that the kernel may write to it.
	Written bool

	holds   facts
	planted facts // the part of holds that was stored through a pointer of unknown origin
}

// Fn returns the function of a Closure or a Function.
func (o *Object) Fn() *ssa.Function {
	if closure, ok := o.Value.(*ssa.MakeClosure); ok {
		return closure.Fn.(*ssa.Function)
	}
	return o.Value.(*ssa.Function)
}

// IsNil reports whether a reference to the object is nil.
func (o *Object) IsNil() bool { return o.Kind == Nil || o.Kind == Host }

// Holds returns the objects that the object can refer to.
func (o *Object) Holds() []*Object { return o.holds.objects() }

// IsConstant reports whether the object is complete before the kernel starts.
func (o *Object) IsConstant() bool { return o.Kind == Variable || o.Creator != nil && o.Creator.Early }

// NeedsStorage reports whether an object that a function creates takes any memory.
func (o *Object) NeedsStorage() bool { return o.Kind != Interface || IsBoxed(o.Type) }

// IsBoxed reports whether an interface points to a value of type t, rather than holding it.
func IsBoxed(t types.Type) bool { return layout.Size(t) > layout.Word }

// A fact says that the word at some offset in a value or an object can point into an object.
type fact struct {
	at     int
	object *Object
	offset int
}

type facts []fact

// within returns the facts about a part of a value, as facts about that part.
func (s facts) within(start, size int) (part facts) {
	for _, f := range s {
		if start <= f.at && f.at < start+size {
			f.at -= start
			part = append(part, f)
		}
	}
	return part
}

func (s facts) objects() (objects []*Object) {
	for _, f := range s {
		if !slices.Contains(objects, f.object) {
			objects = append(objects, f.object)
		}
	}
	return objects
}

func (s facts) withoutNil() facts {
	return slices.DeleteFunc(slices.Clone(s), func(f fact) bool { return f.object.IsNil() })
}

// include adds facts about a value that lies at some offset in another.
func (a *Analysis) include(set *facts, at int, more facts) {
	for _, f := range more {
		if f.at += at; !slices.Contains(*set, f) {
			*set, a.changed = append(*set, f), true
		}
	}
}

// New returns an empty analysis.
func New(p *source.Program, primitive func(*ssa.Function) (Effect, bool)) *Analysis {
	a := &Analysis{Program: p, Primitive: primitive}
	a.common, a.named, a.reported = map[commonKey]*Activation{}, map[ssa.Value]*Object{}, map[token.Pos]bool{}
	a.null = a.newObject(Nil, nil, nil)
	return a
}

func (a *Analysis) newObject(kind Kind, t types.Type, v ssa.Value) *Object {
	o := &Object{ID: len(a.Objects), Kind: kind, Type: t, Value: v}
	a.Objects = append(a.Objects, o)
	return o
}

// Kernel analyses a Run method whose receiver, or what that points to, has the given type and holds
// slices at the given offsets. It returns an object for the elements of each.
func (a *Analysis) Kernel(run *ssa.Function, receiver types.Type, sliceOffsets []int) (*Activation, []*Object) {
	root := a.newActivation(run, nil, nil)
	a.roots = append(a.roots, root)
	contents, elements := a.zero(receiver), make([]*Object, len(sliceOffsets))
	host := a.newObject(Host, nil, nil)
	for i := range contents {
		contents[i].object = host
	}
	for i, offset := range sliceOffsets {
		elements[i] = a.newObject(External, nil, nil)
		contents = append(contents, fact{at: firstElement(receiver, offset), object: elements[i]})
	}
	if !types.Identical(run.Params[0].Type(), receiver) {
		copied := a.newObject(Local, receiver, nil)
		copied.holds, contents = contents, facts{{object: copied}}
	}
	a.include(root.set(run.Params[0]), 0, contents)
	a.solve()
	a.placeObjects()
	slices.SortStableFunc(a.Variables, func(x, y *Object) int {
		return a.Program.CompareInitialization(x.Value.(*ssa.Global), y.Value.(*ssa.Global))
	})
	return root, elements
}

// firstElement returns the offset that stands for another when all elements of an array are one.
func firstElement(t types.Type, offset int) int {
	switch u := layout.Under(t).(type) {
	case *types.Array:
		return firstElement(u.Elem(), offset%layout.Size(u.Elem()))
	case *types.Struct:
		for _, field := range layout.Fields(u) {
			if field.Offset <= offset && offset < field.Offset+layout.Size(field.Type()) {
				return field.Offset + firstElement(field.Type(), offset-field.Offset)
			}
		}
	}
	return offset
}

// Support analyses a function of package support, for a call that the compiler makes.
func (a *Analysis) Support(name string, early bool) *Activation {
	fn := a.Program.Support.SSA.Func(name)
	key := commonKey{fn, early}
	if a.common[key] == nil && a.Program.HasBody(fn) {
		act := a.newActivation(fn, nil, nil)
		act.Early, a.common[key], a.roots = early, act, append(a.roots, act)
		a.solve()
	}
	return a.common[key]
}

func (a *Analysis) solve() {
	for a.changed = true; a.changed; {
		a.changed = false
		a.round++
		for _, root := range a.roots {
			a.visit(root)
		}
	}
}

func (a *Analysis) newActivation(fn *ssa.Function, parent *Activation, site ssa.Instruction) *Activation {
	act := &Activation{Fn: fn, Parent: parent, Site: site, Early: parent != nil && parent.Early, Blocks: liveBlocks(fn)}
	act.facts, act.edges, act.objects = map[ssa.Value]*facts{}, map[ssa.Instruction][]*Edge{}, map[ssa.Value]*Object{}
	a.activations, a.changed = append(a.activations, act), true
	return act
}

func (a *Activation) set(v ssa.Value) *facts {
	if a.facts[v] == nil {
		a.facts[v] = new(facts)
	}
	return a.facts[v]
}

// zero returns the facts about the zero value of a type.
func (a *Analysis) zero(t types.Type) (zero facts) {
	for at := range layout.References(t, false) {
		zero = append(zero, fact{at: at, object: a.null})
	}
	return zero
}
