package lower

import (
	"fmt"

	"github.com/heddle-gpu/heddle/internal/ir"
)

// ParamAttrs holds the attributes of a parameter, an argument or a result that affect the code.
type ParamAttrs struct {
	ByVal      *Type
	Align      int // of the pointee
	StackAlign int // of the parameter itself
	Flags      ir.ParamAttrs
}

// A Callee is a function as its calls see it.
type Callee struct {
	Symbol    ir.SymbolID
	Type      *Type
	Signature *ir.Signature // nil if Unusable is set
	// Unusable says why the function's type has no counterpart in the IR. Only a use is an error.
	Unusable error
	// Pure says that the declaration promises no side effect and no dependence on other threads.
	Pure      bool
	Intrinsic Intrinsic
}

// Signature lays out the parameters and the result of a Function type.
func (ts *Types) Signature(t *Type, params []ParamAttrs, result ParamAttrs) (ir.Signature, error) {
	var s ir.Signature
	if t.Variadic {
		return s, fmt.Errorf("a variable number of arguments is not supported")
	}
	var err error
	if t.Elem.Kind != Void {
		if s.Result, err = ts.param(t.Elem, result); err != nil {
			return s, err
		}
	}
	s.Params = make([]ir.Param, len(t.Fields))
	for i, field := range t.Fields {
		if s.Params[i], err = ts.param(field, params[i]); err != nil {
			return s, err
		}
	}
	return s, nil
}

func (ts *Types) param(t *Type, attrs ParamAttrs) (ir.Param, error) {
	bytes := t
	if attrs.ByVal != nil {
		if bytes = attrs.ByVal; t.Kind != Pointer {
			return ir.Param{}, fmt.Errorf("byval needs a pointer, not %s", t)
		}
	}
	if err := ts.Complete(bytes); err != nil {
		return ir.Param{}, err
	}
	if t.Parts > MaxParts || bytes.Size > maxFrame {
		return ir.Param{}, fmt.Errorf("type %s is too large to pass", bytes)
	}
	p := ir.Param{Size: bytes.Size, Align: max(bytes.Align, attrs.StackAlign), Attrs: attrs.Flags, PointeeAlign: attrs.Align}
	switch {
	case attrs.ByVal != nil:
		p.Parts, p.Align = []ir.Part{{Type: t.Scalar}}, max(p.Align, attrs.Align)
		p.Attrs |= ir.ByValue
	case t.IsScalar() && t.Parts == 1:
		p.Parts = []ir.Part{{Type: t.Scalar}}
	default:
		p.Parts = appendPieces(nil, t, 0)
		p.Attrs |= ir.Aggregate
	}
	return p, nil
}

// passed returns the IR operands that pass v as p.
func (b *Builder) passed(v Value, p *ir.Param) []ir.Value {
	switch {
	case p.Attrs&ir.Aggregate != 0:
		return b.ToMemory(v)
	case p.Attrs&ir.SignExtend != 0 && v.Type.Kind == Int && !v.Type.regular:
		return []ir.Value{b.signedTop(v)}
	}
	return v.Parts
}

// received is the inverse of passed.
func (b *Builder) received(t *Type, parts []ir.Value, p *ir.Param) Value {
	switch {
	case p.Attrs&ir.Aggregate != 0:
		return b.fromMemory(t, parts)
	case t.Kind == Int && !t.regular:
		return b.trimmed(b.Scalar(t, parts[0]))
	}
	return Value{t, parts}
}

// Parameters passes each parameter of the function, whose type is t, to bind.
func (b *Builder) Parameters(t *Type, bind func(i int, v Value)) {
	parts := b.F.Params
	for i := range t.Fields {
		param := &b.F.Info().Params[i]
		bind(i, b.received(t.Fields[i], parts[:len(param.Parts)], param))
		parts = parts[len(param.Parts):]
	}
}

// A Call is a call instruction.
type Call struct {
	Callee      *Callee // if it is named
	Address     Value   // if it is not
	Result      *Type
	Args        []Value
	ArgAttrs    []ParamAttrs
	ResultAttrs ParamAttrs
	Flags       ir.Flags
}

// Call lowers call. For a function with no result the value has the void type.
func (b *Builder) Call(c *Call) Value {
	if c.Callee == nil {
		return b.callIndirect(c)
	}
	if c.Callee.Intrinsic.lower != nil {
		return b.callIntrinsic(c)
	}
	b.checkDirect(c)
	if c.Callee.Intrinsic.known {
		in := ir.Inst{Op: ir.OpIntrinsicEffect, Imm: uint64(c.Callee.Symbol)}
		if c.Callee.Pure && c.Result.Parts == 1 {
			in.Op = ir.OpIntrinsic
		}
		return b.emitCall(in, b.operands[:0], c, c.Callee.Signature)
	}
	return b.callFunction(b.F.Address(c.Callee.Symbol), c, c.Callee.Signature)
}

func (b *Builder) calleeName(c *Call) string { return b.F.Module.Symbols[c.Callee.Symbol].Name }

func (b *Builder) checkDirect(c *Call) {
	t := c.Callee.Type
	if c.Callee.Unusable != nil {
		b.Failf("cannot call @%s: %v", b.calleeName(c), c.Callee.Unusable)
	}
	matches := t.Elem.Equal(c.Result) && len(t.Fields) == len(c.Args)
	for i := 0; matches && i < len(c.Args); i++ {
		matches = t.Fields[i].Equal(c.Args[i].Type)
	}
	if !matches {
		b.Failf("the call does not match @%s, whose type is %s", b.calleeName(c), t)
	}
}

func (b *Builder) callIndirect(c *Call) Value {
	b.require(c.Address.Type.Kind == Pointer, "a callee", c.Address.Type)
	t := &Type{Kind: Function, Elem: c.Result}
	for _, arg := range c.Args {
		t.Fields = append(t.Fields, arg.Type)
	}
	signature, err := b.Signature(t, c.ArgAttrs, c.ResultAttrs)
	if err != nil {
		b.Failf("%v", err)
	}
	return b.callFunction(c.Address.Parts[0], c, &signature)
}

func (b *Builder) callFunction(address ir.Value, c *Call, signature *ir.Signature) Value {
	in := ir.Inst{Op: ir.OpCall, Imm: uint64(len(b.F.Signatures))}
	b.F.Signatures = append(b.F.Signatures, signature)
	return b.emitCall(in, append(b.operands[:0], address), c, signature)
}

func (b *Builder) emitCall(in ir.Inst, operands []ir.Value, c *Call, signature *ir.Signature) Value {
	for i, arg := range c.Args {
		operands = append(operands, b.passed(arg, &signature.Params[i])...)
	}
	result := &signature.Result
	in.Type, b.operands = result.Type(), operands
	call := b.EmitList(in, operands...)
	parts := b.allocate(len(result.Parts))
	for i, part := range result.Parts {
		if parts[i] = call; in.Type == ir.Tuple {
			parts[i] = b.Extract(part.Type, call, i)
		}
	}
	return b.received(c.Result, parts, result)
}
