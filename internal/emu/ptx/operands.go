package ptx

import "github.com/heddle-gpu/heddle/internal/ptx/syntax"

// sink is the name of a result that is not wanted.
const sink = "_"

// operands returns the instruction's operands, of which there must be n.
func (d *decoder) operands(n int) []syntax.Operand {
	d.checkModifiers() // an unknown one is the likelier cause of a wrong count
	if len(d.source.Operands) != n {
		d.fail("%s takes %d operands, not %d", d.source.Opcode, n, len(d.source.Operands))
	}
	return d.source.Operands
}

// signature decodes a result and sources of the given types.
func (d *decoder) signature(result syntax.Type, sources ...syntax.Type) (operand, []operand) {
	operands := d.operands(1 + len(sources))
	read := make([]operand, len(sources))
	for i, t := range sources {
		read[i] = d.read(&operands[1+i], t)
	}
	return d.write(&operands[0], result), read
}

// uniform decodes a result and n sources, all of one type.
func (d *decoder) uniform(t syntax.Type, n int) (operand, []operand) {
	return d.signature(t, []syntax.Type{t, t, t}[:n]...)
}

// simple decodes an instruction that is one step.
func (d *decoder) simple(op laneOp, result syntax.Type, sources ...syntax.Type) {
	dst, read := d.signature(result, sources...)
	d.emit(op, dst, read...)
}

// A fit says which registers can stand for a type.
type fit bool

const (
	sameSize fit = false
	orWider  fit = true // as ld, st and cvt allow
)

func (d *decoder) read(o *syntax.Operand, t syntax.Type) operand {
	return d.readFitting(o, t, sameSize)
}

func (d *decoder) write(o *syntax.Operand, t syntax.Type) operand {
	return d.writeFitting(o, t, sameSize)
}

// readFitting decodes a source: a literal, a register, or a name that stands for its address.
func (d *decoder) readFitting(o *syntax.Operand, t syntax.Type, f fit) operand {
	switch o.Kind {
	case syntax.Integer, syntax.Single, syntax.Double:
		if o.Kind != syntax.Integer && t.Size() < 4 {
			d.failAt(o.Pos, "a floating-point literal cannot be a .%s", t)
		}
		return d.literal(o.As(t))
	case syntax.Name, syntax.Indexed:
	default:
		d.failAt(o.Pos, "expected a register or a literal")
	}
	if d.scope.find(o.Name) == nil && o.Name[0] == '%' {
		return d.special(o)
	}
	s := d.resolve(d.scope, o.Pos, o.Name)
	if s.kind != registerSymbol {
		return d.addressValue(o, s, t)
	}
	d.checkRegister(o, s, t, f)
	value := d.slotOf(s, false)
	switch {
	case o.Kind == syntax.Indexed, o.Negated && t != syntax.Pred, o.Value != 0 && t.IsFloat():
		d.failAt(o.Pos, "expected a plain register")
	case o.Negated:
		return d.compute(notLanes, value)
	case o.Value != 0:
		return d.compute(addLanes, value, d.literal(o.Value))
	}
	return value
}

func (d *decoder) writeFitting(o *syntax.Operand, t syntax.Type, f fit) operand {
	if o.Name == sink {
		return d.temporary()
	}
	s := d.register(o)
	d.checkRegister(o, s, t, f)
	return d.slotOf(s, true)
}

// register returns the symbol of an operand that must be a register's bare name.
func (d *decoder) register(o *syntax.Operand) *symbol {
	if o.Kind == syntax.Name && !o.Negated && o.Value == 0 {
		if s := d.resolve(d.scope, o.Pos, o.Name); s.kind == registerSymbol {
			return s
		}
	}
	d.failAt(o.Pos, "expected a register")
	return nil
}

func (d *decoder) checkRegister(o *syntax.Operand, s *symbol, t syntax.Type, f fit) {
	fits := s.typ.Size() == t.Size() || f == orWider && s.typ.Size() > t.Size()
	if !fits || s.parts != nil || (s.typ == syntax.Pred) != (t == syntax.Pred) {
		d.failAt(o.Pos, "%s does not fit here: %s needs a .%s", s.name, d.source.Opcode, t)
	}
}

// writePair decodes a result that may have a predicate beside it: d|p.
func (d *decoder) writePair(o *syntax.Operand, t syntax.Type) (value, predicate operand) {
	if o.Kind != syntax.Pair {
		return d.write(o, t), d.temporary()
	}
	return d.write(&o.Elems[0], t), d.write(&o.Elems[1], syntax.Pred)
}

// elements decodes n values of a type: one operand, a list in braces, or a vector register.
// A .b128 comes as its two halves.
func (d *decoder) elements(o *syntax.Operand, t syntax.Type, n int, written bool) []operand {
	decode := d.readFitting
	if written {
		decode = d.writeFitting
	}
	var list []operand
	switch {
	case o.Kind == syntax.Vector && len(o.Elems) == n:
		for i := range o.Elems {
			list = append(list, d.elements(&o.Elems[i], t, 1, written)...)
		}
	case o.Kind == syntax.Vector:
		d.failAt(o.Pos, "expected %d elements, not %d", n, len(o.Elems))
	case n == 1 && t != syntax.B128:
		list = append(list, decode(o, t, orWider))
	default:
		s := d.register(o)
		if s.parts == nil || s.variable.Vector != n || s.typ.Size() != t.Size() {
			d.failAt(o.Pos, "%s does not fit here: %s needs %d of .%s", s.name, d.source.Opcode, n, t)
		}
		for _, part := range s.parts {
			list = append(list, d.slotOf(part, written))
		}
	}
	return list
}

// immediate decodes an operand that must be an integer literal.
func (d *decoder) immediate(o *syntax.Operand) uint64 {
	if o.Kind != syntax.Integer {
		d.failAt(o.Pos, "expected an integer literal")
	}
	return o.Value
}

// addressValue decodes the name of a variable or a function that is used as a value.
func (d *decoder) addressValue(o *syntax.Operand, s *symbol, t syntax.Type) operand {
	offset := o.Value
	if o.Kind == syntax.Indexed && s.variable != nil {
		offset *= uint64(s.variable.Type.Size() * s.variable.Vector)
	}
	base, displacement := d.addressOf(o.Pos, s)
	if t.IsFloat() || t.Size() < 4 || t.Size() == 4 && displacement >= windowSize {
		d.failAt(o.Pos, "the address of %s does not fit in a .%s", s.name, t)
	}
	if base.bank == constantBank {
		return d.literal(displacement + offset)
	}
	return d.compute(addLanes, base, d.literal(displacement+offset))
}

// addressOf returns a symbol's address in its own space, as a register or zero plus a constant.
func (d *decoder) addressOf(pos syntax.Pos, s *symbol) (base operand, displacement uint64) {
	switch {
	case s.kind == frameSymbol:
		base = operand{registerBank, frameRegister}
	case s.kind == functionSymbol, s.kind == staticSymbol && s.variable.Space == syntax.Shared:
		d.function.uses = append(d.function.uses, s)
	case s.kind != staticSymbol:
		d.failAt(pos, "%s has no address", s.name)
	}
	return base, s.address
}
