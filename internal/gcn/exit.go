package gcn

// A thread that exits must leave the rest of its wave running, and only a whole wave can end. So an
// exit becomes a return, and every function gives one more result, which tells its caller to do the same.

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/ir"
)

// withExitResults returns a module whose functions have that result, or nil if no thread can exit.
// Modules that load their bodies from text have no way to say so.
func withExitResults(source *ir.Module) *ir.Module {
	isExit := func(in ir.Inst) bool { return in.Op == ir.OpExit }
	canExit := func(s ir.Symbol) bool {
		return s.Func != nil && s.Func.Body != nil && slices.ContainsFunc(s.Func.Body.Insts, isExit)
	}
	if !slices.ContainsFunc(source.Symbols, canExit) {
		return nil
	}
	m := *source
	m.Symbols = slices.Clone(m.Symbols)
	for id, s := range m.Symbols {
		if s.Func != nil && !s.IsKernel() && s.Linkage != ir.Imported {
			function := *s.Func
			function.Signature = *withExitResult(&function.Signature)
			m.Symbols[id].Func = &function
		}
	}
	return &m
}

func withExitResult(s *ir.Signature) *ir.Signature {
	extended := *s
	extended.Result.Parts = append(slices.Clip(s.Result.Parts), ir.Part{Type: ir.I1, Offset: s.Result.Size})
	return &extended
}

// lowerExits moves a function into the module that withExitResults has made. It returns the blocks that led only to an exit.
func lowerExits(f *ir.Func, m *ir.Module) (doomed []ir.Block) {
	f.Module = m
	count, loops := len(f.Blocks), f.Loops()
	for _, b := range loops.Order {
		if loops.IsDoomed(b) {
			doomed = append(doomed, b)
		}
	}
	e := exitLowerer{Builder: ir.Builder{F: f}, exit: f.NewBlock()}
	for b := range ir.Block(count) {
		e.Block = b
		for _, v := range f.Detach(b, nil) {
			e.Pos = f.Insts[v].Pos
			e.lower(v)
		}
	}
	var results []ir.Value
	for _, part := range f.Info().Result.Parts {
		results = append(results, f.Undef(part.Type))
	}
	if !f.Has(ir.Kernel) {
		results[len(results)-1] = f.Bool(true)
	}
	e.Block = e.exit
	e.EmitList(ir.Inst{Op: ir.OpReturn}, results...)
	f.RemoveUnreachable()
	f.Sweep()
	return doomed
}

type exitLowerer struct {
	ir.Builder
	exit ir.Block
}

func (e *exitLowerer) lower(v ir.Value) {
	f := e.F
	switch op, args := f.Op(v), slices.Clone(f.Args(v)); {
	case op == ir.OpExit:
		f.Delete(v)
		e.Jump(e.exit)
	case op == ir.OpCall:
		e.exitIf(e.extendCall(v, args))
	case op == ir.OpCheck && len(args) > 1:
		f.Delete(v)
		passed, failed := e.continuation(), f.NewBlock()
		e.Branch(args[0], passed, failed)
		e.Block = failed
		e.call(&f.Module.Symbols[f.Insts[args[1]].Symbol()].Func.Signature, args[1:])
		e.Jump(e.exit)
		e.Block = passed
	default:
		if f.Append(e.Block, v); op == ir.OpReturn && !f.Has(ir.Kernel) {
			f.AppendArg(v, f.Bool(false))
		}
	}
}

// extendCall builds a call again with the further result, which it returns.
func (e *exitLowerer) extendCall(old ir.Value, args []ir.Value) ir.Value {
	f, signature := e.F, e.F.CallSignature(old)
	call, results := e.call(withExitResult(signature), args), len(signature.Result.Parts)
	switch results {
	case 0:
		f.Delete(old)
		return call
	case 1:
		f.Replace(old, e.Extract(f.Type(old), call, 0))
	default:
		f.Replace(old, call)
	}
	return e.Extract(ir.I1, call, results)
}

func (e *exitLowerer) call(signature *ir.Signature, args []ir.Value) ir.Value {
	e.F.Signatures = append(e.F.Signatures, signature)
	return e.EmitList(ir.Inst{Op: ir.OpCall, Type: signature.Result.Type(), Imm: uint64(len(e.F.Signatures) - 1)}, args...)
}

func (e *exitLowerer) exitIf(condition ir.Value) {
	rest := e.continuation()
	e.Branch(condition, e.exit, rest)
	e.Block = rest
}

// continuation returns a new block that takes over the successors of the current one.
func (e *exitLowerer) continuation() ir.Block {
	rest := e.F.NewBlock()
	e.F.MoveSuccs(e.Block, rest)
	return rest
}
