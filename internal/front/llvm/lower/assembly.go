package lower

import (
	"strconv"
	"strings"

	"github.com/heddle-gpu/heddle/internal/ir"
)

// InlineAssembly is the callee of a call to asm, as LLVM writes it.
type InlineAssembly struct{ Text, Constraints string }

func (b *Builder) callAssembly(c *Call) Value {
	a := b.constrained(c.Assembly)
	results := assemblyResults(c.Result)
	if len(a.Outputs) != len(results) || len(a.Inputs) != len(c.Args) {
		b.Failf("the constraints name %d outputs and %d inputs, but the call has %d and %d",
			len(a.Outputs), len(a.Inputs), len(results), len(c.Args))
	}
	for i, t := range results {
		a.Outputs[i].Type = b.registerType(t)
	}
	operands := b.operands[:0]
	for i, arg := range c.Args {
		a.Inputs[i].Type = b.registerType(arg.Type)
		operands = append(operands, b.inRegister(arg))
	}
	b.operands = operands
	asm := b.EmitList(ir.Inst{Op: ir.OpAsm, Type: a.Type(), Imm: b.F.AddAssembly(a)}, operands...)
	if len(results) == 0 {
		return Value{Type: c.Result}
	}
	if len(results) == 1 {
		return Value{c.Result, b.fromRegister(results[0], asm).Parts}
	}
	v := b.New(c.Result)
	for i, output := range a.Outputs {
		copy(v.Member(i).Parts, b.fromRegister(results[i], b.Extract(output.Type, asm, i)).Parts)
	}
	return v
}

// constrained sorts the constraints into outputs, inputs and clobbers, as yet without types.
func (b *Builder) constrained(source *InlineAssembly) ir.Assembly {
	a := ir.Assembly{Text: source.Text}
	for _, written := range strings.FieldsFunc(source.Constraints, func(c rune) bool { return c == ',' }) {
		code := strings.TrimLeft(written, "=&%~")
		switch {
		case code == "" || strings.ContainsAny(code, "*|!"):
			b.Failf("the constraint %q is not supported", written)
		case written[0] == '~':
			a.Clobbers = append(a.Clobbers, strings.Trim(code, "{}"))
		case written[0] == '=':
			a.Outputs = append(a.Outputs, ir.Constraint{Code: code})
		default:
			if tied, err := strconv.Atoi(code); err == nil && (tied < 0 || tied >= len(a.Outputs)) {
				b.Failf("the constraint %q names no output", written)
			}
			a.Inputs = append(a.Inputs, ir.Constraint{Code: code})
		}
	}
	return a
}

func assemblyResults(t *Type) []*Type {
	switch t.Kind {
	case Void:
		return nil
	case Struct:
		return t.Fields
	}
	return []*Type{t}
}

// registerType returns the type in which assembly takes or gives a value of type t.
func (b *Builder) registerType(t *Type) ir.Type {
	if b.Sized(t); t.Kind == Vector && t.Len == 2 && t.Scalar == ir.F16 {
		return ir.F16x2
	}
	if !t.IsScalar() || !t.regular {
		b.Failf("inline assembly with an operand of type %s is not supported", t)
	}
	return t.Scalar
}

func (b *Builder) inRegister(v Value) ir.Value {
	if v.Type.Kind != Vector {
		return v.Parts[0]
	}
	return b.Emit(ir.Inst{Op: ir.OpPack, Type: ir.F16x2, Args: [3]ir.Value{v.Parts[0], v.Parts[1]}})
}

func (b *Builder) fromRegister(t *Type, register ir.Value) Value {
	if t.Kind != Vector {
		return b.Scalar(t, register)
	}
	return b.eachScalar(t, func(i int) ir.Value {
		return b.Emit(ir.Inst{Op: ir.OpLane, Type: ir.F16, Args: [3]ir.Value{register}, Imm: uint64(i)})
	})
}
