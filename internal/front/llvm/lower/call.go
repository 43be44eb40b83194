package lower

import (
	"errors"
	"fmt"
	"strings"

	"github.com/heddle-gpu/heddle/internal/ir"
)

// ParamAttrs holds the attributes of a parameter, an argument or a result that affect the code.
type ParamAttrs struct {
	ByVal      *Type
	ByRef      *Type // which only a kernel takes as ByVal
	Align      int   // of the pointee
	StackAlign int   // of the parameter itself
	Flags      ir.ParamAttrs
}

// A Callee is a function as its calls see it.
type Callee struct {
	Name      string
	Symbol    ir.SymbolID
	Type      *Type
	Signature *ir.Signature // nil if Unusable is set
	// Unusable says why the function's type has no counterpart in the IR. Only a use is an error.
	Unusable error
	// Pure says that the declaration promises no side effect and no dependence on other threads.
	Pure      bool
	Intrinsic Intrinsic
}

// Signature lays out the parameters and the result of a Function type. A variadic function gets
// one more parameter, which points to the rest of its arguments.
func (ts *Types) Signature(t *Type, params []ParamAttrs, result ParamAttrs) (s ir.Signature, err error) {
	room := make([]ir.Part, len(t.Fields)+1)
	if t.Elem.Kind != Void {
		if s.Result, err = ts.param(t.Elem, result, room[len(t.Fields):]); err != nil {
			return s, err
		}
	}
	s.Params = make([]ir.Param, len(t.Fields))
	parts := 0
	for i, field := range t.Fields {
		if s.Params[i], err = ts.param(field, params[i], room[i:i+1:i+1]); err != nil {
			return s, err
		}
		if parts += field.Parts; parts > MaxParts {
			return s, fmt.Errorf("the parameters have more than the limit of %d scalars", MaxParts)
		}
	}
	if t.Variadic {
		s.Params = append(s.Params, ir.Scalar(ts.Pointer(0).Scalar))
	}
	return s, nil
}

// param puts the part of a scalar in room, which has one element.
func (ts *Types) param(t *Type, attrs ParamAttrs, room []ir.Part) (ir.Param, error) {
	if t.IsMetadata() { // of an intrinsic, which has no use for it
		return ir.Param{}, nil
	}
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
		room[0].Type, p.Parts, p.Align = t.Scalar, room, max(p.Align, attrs.Align)
		p.Attrs |= ir.ByValue
	case t.IsScalar() && t.Parts == 1:
		room[0].Type, p.Parts = t.Scalar, room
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

// Parameters passes each parameter of the function to bind.
func (b *Builder) Parameters(bind func(i int, v Value)) {
	t, parts := b.function, b.F.Params
	for i := range t.Fields {
		param := &b.F.Info().Params[i]
		bind(i, b.received(t.Fields[i], parts[:len(param.Parts)], param))
		parts = parts[len(param.Parts):]
	}
}

// A Call is a call instruction.
type Call struct {
	Callee      *Callee         // if it is named
	Address     Value           // if it is not
	Type        *Type           // of the function, if the call spells it out
	Assembly    *InlineAssembly // in place of either
	Result      *Type
	Args        []Value
	ArgAttrs    []ParamAttrs
	ResultAttrs ParamAttrs
	Flags       ir.Flags
	Register    string   // the text of its metadata argument, if it NamesRegister
	Inlining    ir.Attrs // as in ir.Signature
}

// Call lowers call. For a function with no result the value has the void type.
func (b *Builder) Call(c *Call) Value {
	if c.Type != nil && !c.fits(c.Type) {
		b.Failf("the arguments do not match the call's type %s", c.Type)
	}
	switch callee := c.Callee; {
	case c.Assembly != nil:
		return b.callAssembly(c)
	case callee == nil:
		b.require(c.Address.Type.Kind == Pointer, "a callee", c.Address.Type)
		return b.callAsWritten(c.Address.Parts[0], c)
	case callee.Intrinsic.lower != nil:
		return b.callIntrinsic(c)
	case callee.Intrinsic.known:
		return b.callByName(c)
	case callee.Unusable != nil || c.isVariadic() || callee.Type.Variadic || !c.fits(callee.Type):
		return b.callAsWritten(b.F.Address(callee.Symbol), c)
	}
	return b.callFunction(b.F.Address(c.Callee.Symbol), c, c.Callee.Signature)
}

// NamesRegister reports whether the callee is an intrinsic whose argument of metadata matters.
func (c *Call) NamesRegister() bool {
	return c.Callee != nil && strings.HasPrefix(c.Callee.Name, "llvm.read_")
}

func (c *Call) isVariadic() bool { return c.Type != nil && c.Type.Variadic }

// fits reports whether the arguments and the result suit a Function type.
func (c *Call) fits(t *Type) bool {
	if len(c.Args) < len(t.Fields) || len(c.Args) > len(t.Fields) && !t.Variadic {
		return false
	}
	for i, field := range t.Fields {
		if !field.Equal(c.Args[i].Type) {
			return false
		}
	}
	return t.Elem.Equal(c.Result)
}

// function returns the Function type that the arguments and the result make.
func (c *Call) function() *Type {
	t := &Type{Kind: Function, Elem: c.Result}
	for _, arg := range c.Args {
		t.Fields = append(t.Fields, arg.Type)
	}
	return t
}

// Undeclared returns the callee for an intrinsic that only this call describes. It has no symbol,
// which those that go to the back end need.
func (c *Call) Undeclared(name string) *Callee {
	t := c.function()
	return &Callee{Name: name, Type: t, Intrinsic: FindIntrinsic(name, t), Unusable: errors.New("it needs a declaration")}
}

// callByName leaves an intrinsic to the back end.
func (b *Builder) callByName(c *Call) Value {
	callee := c.Callee
	if callee.Unusable != nil {
		b.Failf("cannot call @%s: %v", callee.Name, callee.Unusable)
	}
	if callee.Type.Variadic {
		b.Failf("the intrinsic %s is not supported", c.Callee.Name)
	}
	if !c.fits(callee.Type) {
		b.failIntrinsic(c)
	}
	in := ir.Inst{Op: ir.OpIntrinsicEffect, Imm: uint64(callee.Symbol)}
	if callee.Pure && len(callee.Signature.Result.Parts) == 1 {
		in.Op = ir.OpIntrinsic
	}
	return b.emitCall(in, b.operands[:0], c, callee.Signature)
}

// callAsWritten takes the signature from the call itself, whatever the callee's may be.
func (b *Builder) callAsWritten(address ir.Value, c *Call) Value {
	if c.isVariadic() {
		b.bufferArguments(c)
	}
	signature, err := b.Signature(c.function(), c.ArgAttrs, c.ResultAttrs)
	if err != nil {
		b.Failf("%v", err)
	}
	return b.callFunction(address, c, &signature)
}

func (b *Builder) callFunction(address ir.Value, c *Call, signature *ir.Signature) Value {
	if c.Inlining != 0 {
		signature = &ir.Signature{Params: signature.Params, Result: signature.Result, Inlining: c.Inlining}
	}
	in := ir.Inst{Op: ir.OpCall, Imm: uint64(len(b.F.Signatures))}
	b.F.Signatures = append(b.F.Signatures, signature)
	return b.emitCall(in, append(b.operands[:0], address), c, signature)
}

func (b *Builder) emitCall(in ir.Inst, operands []ir.Value, c *Call, signature *ir.Signature) Value {
	for i, arg := range c.Args {
		b.spend(len(arg.Parts))
		operands = append(operands, b.passed(arg, &signature.Params[i])...)
	}
	result := &signature.Result
	in.Type, b.operands = result.Type(), operands
	return b.received(c.Result, b.results(b.EmitList(in, operands...), result), result)
}

// results returns the parts that a call gives.
func (b *Builder) results(call ir.Value, result *ir.Param) []ir.Value {
	parts := b.allocate(len(result.Parts))
	for i, part := range result.Parts {
		if parts[i] = call; len(parts) > 1 {
			parts[i] = b.Extract(part.Type, call, i)
		}
	}
	return parts
}

// Forward builds the whole body of a function that only calls another with the same signature.
func (b *Builder) Forward(to *Callee) {
	operands := append([]ir.Value{b.F.Address(to.Symbol)}, b.F.Params...)
	call := b.EmitList(ir.Inst{Op: ir.OpCall, Type: to.Signature.Result.Type()}, operands...)
	b.F.Signatures = append(b.F.Signatures, to.Signature)
	b.EmitList(ir.Inst{Op: ir.OpReturn}, b.results(call, &to.Signature.Result)...)
}
