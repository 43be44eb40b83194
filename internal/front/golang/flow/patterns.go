package flow

// Shapes of SSA code that the analysis and the lowering must both recognize.

import (
	"go/constant"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/heddle-gpu/heddle/internal/front/golang/layout"
)

// Successors returns the blocks that can follow one. Code under a constant false is often not fit
// for a device: it calls assembly, or handles the other cases of a type parameter.
func Successors(block *ssa.BasicBlock) []*ssa.BasicBlock {
	if branch, ok := block.Instrs[len(block.Instrs)-1].(*ssa.If); ok {
		if taken := constantOf(branch.Cond); taken != nil && constant.BoolVal(taken) {
			return block.Succs[:1]
		} else if taken != nil {
			return block.Succs[1:]
		}
	}
	return block.Succs
}

// constantOf returns the value of a boolean or an integer if it is evidently constant, or else nil.
func constantOf(v ssa.Value) constant.Value {
	switch v := v.(type) {
	case *ssa.Const:
		if layout.Is(v.Type(), types.IsBoolean|types.IsInteger) {
			return v.Value
		}
	case *ssa.UnOp:
		if x := constantOf(v.X); x != nil && v.Op == token.NOT {
			return constant.UnaryOp(v.Op, x, 0)
		}
	case *ssa.BinOp:
		if layout.Is(v.Type(), types.IsBoolean) {
			if x, y := constantOf(v.X), constantOf(v.Y); x != nil && y != nil {
				return constant.MakeBool(constant.Compare(x, v.Op, y))
			}
		}
	case *ssa.Call:
		if builtin, ok := v.Call.Value.(*ssa.Builtin); ok && builtin.Name() == "Sizeof" {
			return constant.MakeInt64(int64(layout.Size(v.Call.Args[0].Type())))
		}
	case *ssa.Extract:
		if assertion, ok := v.Tuple.(*ssa.TypeAssert); ok && v.Index == 1 {
			if boxed, ok := assertion.X.(*ssa.MakeInterface); ok {
				return constant.MakeBool(Matches(boxed.X.Type(), assertion.AssertedType))
			}
		}
	}
	return nil
}

func liveBlocks(fn *ssa.Function) []*ssa.BasicBlock {
	live := make([]bool, len(fn.Blocks))
	for work := fn.Blocks[:1:1]; len(work) > 0; work = work[1:] {
		if !live[work[0].Index] {
			live[work[0].Index] = true
			work = append(work, Successors(work[0])...)
		}
	}
	return slices.DeleteFunc(fn.DomPreorder(), func(b *ssa.BasicBlock) bool { return !live[b.Index] })
}

// Text returns the value of a constant string.
func Text(c *ssa.Const) string {
	if c.Value == nil {
		return ""
	}
	if c.Value.Kind() == constant.Int { // a conversion that package ssa has left undone
		code, exact := constant.Int64Val(c.Value)
		if !exact || code != int64(rune(code)) {
			code = -1
		}
		return string(rune(code))
	}
	return constant.StringVal(c.Value)
}

// IsSetAtOnce reports whether a variable is assigned as a whole before anything can read it.
func IsSetAtOnce(alloc *ssa.Alloc) bool {
	block := alloc.Block().Instrs
	for _, instr := range block[slices.Index(block, ssa.Instruction(alloc))+1:] {
		if slices.Contains(*alloc.Referrers(), instr) {
			store, ok := instr.(*ssa.Store)
			return ok && store.Addr == alloc && store.Val != alloc
		}
	}
	return false
}

// FirstIteration recognizes the variable of a three-clause loop whose address is taken. Each
// iteration has its own copy, but they can share storage unless one is kept. Given the Alloc of the
// later copies, or the Phi of the current one, it returns the Alloc of the first; otherwise nil.
func (a *Activation) FirstIteration(v ssa.Value) *ssa.Alloc {
	phi, ok := v.(*ssa.Phi)
	if !ok {
		phi = iterationPhi(v)
	}
	if a.Early || phi == nil || !isIterationPhi(phi) || phi.Edges[0] == v {
		return nil
	}
	return phi.Edges[0].(*ssa.Alloc)
}

// nextIteration is the inverse of FirstIteration: it returns the Phi, or nil.
func nextIteration(first ssa.Value) *ssa.Phi {
	if phi := iterationPhi(first); phi != nil && phi.Edges[0] == first {
		return phi
	}
	return nil
}

func iterationPhi(v ssa.Value) *ssa.Phi {
	if _, ok := v.(*ssa.Alloc); ok {
		for _, user := range *v.Referrers() {
			if phi, ok := user.(*ssa.Phi); ok && isIterationPhi(phi) {
				return phi
			}
		}
	}
	return nil
}

func isIterationPhi(phi *ssa.Phi) bool {
	return phi.Pos() != token.NoPos && !slices.ContainsFunc(phi.Edges, func(edge ssa.Value) bool {
		_, isAlloc := edge.(*ssa.Alloc)
		return !isAlloc || edge.Pos() != phi.Pos()
	})
}

// PointerBehind returns the pointer that a uintptr is computed from in the one way that package
// unsafe allows, or nil.
func PointerBehind(v ssa.Value) ssa.Value {
	switch v := v.(type) {
	case *ssa.Convert:
		if v.X.Type().Underlying() == types.Typ[types.UnsafePointer] && layout.Is(v.Type(), types.IsInteger) {
			return v.X
		}
	case *ssa.BinOp:
		if pointer := PointerBehind(v.X); pointer != nil {
			return pointer
		}
		return PointerBehind(v.Y)
	}
	return nil
}

// RuntimeError returns the message of an error that the run time lends to package math/bits.
func RuntimeError(v *ssa.Global) string {
	switch v.String() {
	case "math/bits.overflowError":
		return "runtime error: integer overflow"
	case "math/bits.divideError":
		return "runtime error: integer divide by zero"
	}
	return ""
}
