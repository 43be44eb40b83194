package irtest

import (
	"fmt"
	"slices"

	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// The parameters that every helper starts with.
const (
	inputParam   = iota
	depthParam   // how many more times it may call itself
	pointerParam // into an area
	fixedParams
)

// addHelper makes a function that can call the earlier ones and itself. Its first result is its checksum.
func (g *generator) addHelper() {
	info := &ir.Function{Attrs: choose(g.Rand, 0, ir.AlwaysInline, ir.AlwaysInline, ir.NoInline), Signature: g.signature()}
	if len(g.helpers) > 0 && g.oneIn(3) { // so that one call can reach either
		info.Signature = g.module.Symbols[choose(g.Rand, g.helpers...)].Func.Signature
	}
	b := g.newBody(fmt.Sprint("helper", len(g.helpers)), info)
	b.budget, b.nesting = 1+g.Statements/5, 1
	b.together = g.oneIn(4)
	parts := b.F.Params[depthParam:]
	for _, param := range info.Params[depthParam:] {
		if param.Attrs&ir.ByValue != 0 {
			b.addRecord(parts[0], param.Size)
		} else {
			b.scope = append(b.scope, parts[:len(param.Parts)]...)
		}
		parts = parts[len(param.Parts):]
	}
	b.addRecords()
	for b.budget > 0 {
		b.statements()
		if g.oneIn(3) {
			b.leaveIf(b.steering(ir.I1), b.leave)
		}
	}
	if depth := b.F.Params[depthParam]; g.oneIn(4) && !g.Frugal && !b.together {
		b.leaveIf(b.CompareConst(ir.Equal, depth, 0), b.leave)
		b.emitCall(b.F.Address(b.F.ID), &info.Signature, b.WithConst(ir.OpSub, depth, 1))
	}
	b.leave()
	b.finish()
	if g.helpers = append(g.helpers, b.F.ID); b.together {
		g.collectives = append(g.collectives, b.F.ID)
	}
}

func (g *generator) signature() ir.Signature {
	pointers := &g.module.Pointers
	s := ir.Signature{Params: make([]ir.Param, fixedParams), Result: ir.Scalar(ir.I64)}
	s.Params[inputParam] = ir.Scalar(pointers[ir.Global])
	s.Params[depthParam] = ir.Scalar(ir.I32)
	s.Params[pointerParam] = ir.Scalar(pointers[ir.Generic])
	for range g.IntN(4) {
		byValue := ir.Scalar(pointers[ir.Generic])
		byValue.Size, byValue.Align, byValue.Attrs = wordSize, wordSize, ir.ByValue
		s.Params = append(s.Params, choose(g.Rand, ir.Scalar(g.numberType()), g.aggregate(g.storedType()), byValue))
	}
	if g.oneIn(2) {
		s.Result = g.aggregate(ir.I64)
	}
	return s
}

// aggregate returns a struct with a field of the given type and one or two more.
func (g *generator) aggregate(first ir.Type) ir.Param {
	p := ir.Param{Attrs: ir.Aggregate}
	for _, t := range []ir.Type{first, g.storedType(), g.storedType()}[:2+g.IntN(2)] {
		offset := arith.RoundUp(p.Size, t.Size())
		p.Parts = append(p.Parts, ir.Part{Type: t, Offset: offset})
		p.Size, p.Align = offset+t.Size(), max(p.Align, t.Size())
	}
	p.Size = arith.RoundUp(p.Size, p.Align)
	return p
}

func (b *body) leaveIf(cond ir.Value, leave func()) {
	early, rest, before := b.F.NewBlock(), b.F.NewBlock(), b.snapshot()
	if b.oneIn(2) {
		b.Branch(cond, early, rest)
	} else {
		b.Branch(b.Not(cond), rest, early)
	}
	b.Block = early
	leave()
	b.Block, b.state = rest, before
}

func (b *body) leave() {
	b.observeRecords()
	results := []ir.Value{b.checksum}
	for _, part := range b.F.Info().Result.Parts[1:] {
		results = append(results, b.operand(part.Type))
	}
	b.EmitList(ir.Inst{Op: ir.OpReturn}, results...)
}

// call calls a helper, sometimes through a pointer.
func (b *body) call() bool {
	if len(b.helpers) == 0 {
		return false
	}
	id, other := choose(b.Rand, b.helpers...), choose(b.Rand, b.helpers...)
	isCollective := slices.Contains(b.collectives, id) || slices.Contains(b.collectives, other)
	if isCollective && !b.together {
		return false
	}
	callee, signature := b.F.Address(id), &b.module.Symbols[id].Func.Signature
	if signature.PassedLike(&b.module.Symbols[other].Func.Signature) && !b.Frugal && (!isCollective || !b.Ragged) {
		callee = b.Select(b.choice(isCollective), callee, b.F.Address(other))
	}
	b.emitCall(callee, signature, b.WithConst(ir.OpAnd, b.operand(ir.I32), 1))
	return true
}

func (b *body) choice(isUniform bool) ir.Value {
	if isUniform {
		return b.steering(ir.I1)
	}
	return b.operand(ir.I1)
}

func (b *body) emitCall(callee ir.Value, signature *ir.Signature, depth ir.Value) {
	args := []ir.Value{inputParam: b.input, depthParam: depth, pointerParam: b.generic(b.pointer())}
	for _, param := range signature.Params[fixedParams:] {
		for _, part := range param.Parts {
			if param.Attrs&ir.ByValue != 0 {
				args = append(args, b.generic(choose(b.Rand, b.pointer(), b.open(choose(b.Rand, b.records...)))))
			} else {
				args = append(args, b.operand(part.Type))
			}
		}
	}
	in := ir.Inst{Op: ir.OpCall, Type: signature.Result.Type(), Imm: uint64(len(b.F.Signatures))}
	b.F.Signatures = append(b.F.Signatures, signature)
	result := b.EmitList(in, slices.Insert(args, 0, callee)...)
	if in.Type == ir.Tuple {
		for i, part := range signature.Result.Parts[1:] {
			b.add(b.Extract(part.Type, result, i+1))
		}
		result = b.Extract(ir.I64, result, 0)
	}
	b.observe(result)
}
