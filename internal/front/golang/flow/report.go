package flow

import (
	"fmt"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/heddle-gpu/heddle/internal/front/golang/source"
)

// Problems returns all that has been reported.
func (a *Analysis) Problems() []error { return a.problems }

// Errorf reports, once for each position, that an instruction cannot run on a device. The message
// ends with the calls that lead there. A fault in a library is laid at the user's call into it.
func (a *Analysis) Errorf(act *Activation, instr ssa.Instruction, format string, args ...any) {
	message, pos := fmt.Sprintf(format, args...), act.Position(instr)
	chain := act.chain()
	if a.IsLibrary(act.Fn) {
		inner := a.Program.Portable(pos)
		for a.IsLibrary(act.Fn) && act.Parent != nil {
			pos, act = act.Parent.Position(act.Site), act.Parent
		}
		if act.Fn.Syntax() == nil && a.Declared != token.NoPos {
			pos = a.Declared
		}
		if inner.IsValid() && !strings.HasPrefix(inner.Filename, source.GPU+"/") {
			message += fmt.Sprintf(", at %s:%d", inner.Filename, inner.Line)
		}
	}
	if !a.reported[pos] {
		a.reported[pos] = true
		a.problems = append(a.problems, a.Program.Errorf(pos, "%s (in %s)", message, chain))
	}
}

// IsLibrary reports whether a function belongs to Go or to package gpu.
func (a *Analysis) IsLibrary(fn *ssa.Function) bool {
	home := a.Program.Home(fn)
	return home == nil || home.Standard || a.isMachinery(fn)
}

// Blame returns the position that a panic in an instruction is reported at.
func (a *Analysis) Blame(act *Activation, instr ssa.Instruction) token.Pos {
	for a.isMachinery(act.Fn) && act.Parent != nil {
		act, instr = act.Parent, act.Site
	}
	return act.Position(instr)
}

// isMachinery reports whether a function is one that users do not think of as having a frame.
func (a *Analysis) isMachinery(fn *ssa.Function) bool {
	if fn.Syntax() == nil { // a wrapper
		return true
	}
	file := a.Program.File(fn.Pos())
	if file == nil || strings.HasSuffix(file.Name, "_test.go") {
		return file == nil
	}
	path := file.Package.Path()
	return path == source.GPU || path == "sync/atomic" || path == "math/bits" || strings.HasPrefix(path, source.GPU+"/internal/")
}

// Position returns the position of an instruction, or failing that of the nearest one that has any.
func (a *Activation) Position(instr ssa.Instruction) token.Pos {
	if instr == nil {
		return a.Fn.Pos()
	}
	if pos := instr.Pos(); pos != token.NoPos {
		return pos
	}
	block := instr.Block().Instrs
	i := slices.Index(block, instr)
	before := slices.Clone(block[:i])
	slices.Reverse(before)
	for _, other := range slices.Concat(block[i:], before) {
		if _, isPhi := other.(*ssa.Phi); !isPhi && other.Pos() != token.NoPos {
			return other.Pos()
		}
	}
	return a.Fn.Pos()
}

func (a *Activation) chain() string {
	var names []string
	for act := a; act != nil; act = act.Parent {
		if act.variable != nil {
			names = append(names, "the initializer of "+act.variable.Value.Name())
		} else if act.Fn.Syntax() != nil || act.Parent == nil {
			names = append(names, Name(act.Fn))
		}
	}
	slices.Reverse(names)
	return strings.Join(slices.Compact(names), " → ")
}

// Name returns the name of a function as its users write it, without type arguments.
func Name(fn *ssa.Function) string {
	if fn.Parent() != nil {
		if fn.Synthetic != "" { // the body of a loop over a function
			return Name(fn.Parent())
		}
		return fmt.Sprintf("%s.func%d", Name(fn.Parent()), slices.Index(fn.Parent().AnonFuncs, fn)+1)
	}
	object, ok := fn.Object().(*types.Func)
	if !ok || object.Pkg() == nil {
		return fn.Name()
	}
	name := object.Name()
	if receiver := object.Signature().Recv(); receiver != nil {
		t := types.Unalias(receiver.Type())
		if pointer, ok := t.(*types.Pointer); ok {
			t = types.Unalias(pointer.Elem())
		}
		if named, ok := t.(*types.Named); ok {
			name = named.Obj().Name() + "." + name
		}
	}
	return object.Pkg().Name() + "." + name
}
