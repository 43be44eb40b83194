package gcn

// This file fits an operation to an instruction's operands.

import (
	"github.com/heddle-gpu/heddle/internal/emu/softfloat"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

// A meaning says what a family of instructions computes. Its sources are, in this order and as far as
// it has them: its operands, its immediate, its destination if it accumulates, and SCC.
type meaning struct {
	integer, float operation // by the type of the first source
	single         operation // the same as float on the bits of singles, if they round to nearest and are not flushed
	traits         trait
	condition      condition // if SCC is other than whether the result is nonzero
	shape          shape     // if it is other than one step
}

type trait uint16

const (
	reversed      trait = 1 << iota // the first two sources change places
	accumulates                     // the destination is a source
	saturates                       // clamp saturates the integer result; otherwise only if the row says so
	flushes                         // denormals are zeros whatever the mode
	flushesSingle                   // that holds for 32 bits only
	keepsSources                    // denormal sources are kept whatever the mode
	selects                         // the result is a source, so it is not flushed again
	rawSources                      // floats are not widened
	truncates                       // the result is rounded toward zero whatever the mode
	roundsToEven                    // or to nearest
)

// A shape makes the steps of an instruction.
type shape func(in *instruction, m meaning) []step

// define gives families a meaning, or the integer or float half of one.
func (m *meanings) define(what meaning, families ...isa.Family) {
	for _, family := range families {
		merged, old := what, m.arithmetic[family]
		if merged.integer == nil {
			merged.integer = old.integer
		}
		if merged.condition == nil {
			merged.condition = old.condition
		}
		merged.traits |= old.traits
		m.arithmetic[family] = merged
	}
}

func (m meaning) with(traits trait) meaning {
	m.traits |= traits
	return m
}

func (m meaning) shaped(s shape) meaning {
	m.shape = s
	return m
}

func (m meaning) has(traits trait) bool { return m.traits&traits != 0 }

func (m *meanings) meaningOf(in *instruction) meaning {
	if exception, ok := m.exceptions[in.Op]; ok {
		return exception
	}
	return m.arithmetic[in.row.Family]
}

// steps returns nil for an instruction that has no meaning.
func (m *meanings) steps(in *instruction) []step {
	switch what := m.meaningOf(in); {
	case what.integer == nil && what.float == nil:
		return nil
	case what.shape != nil:
		return what.shape(in, what)
	case in.row.Has(isa.Packed):
		return packed(in, what)
	default:
		return plain(in, what)
	}
}

// operands yields the slots of the sources.
func (in *instruction) operands(yield func(isa.Slot) bool) {
	for slot := isa.Src0; slot <= isa.Src2; slot++ {
		if in.Args[slot].Present() && !yield(slot) {
			return
		}
	}
}

func (in *instruction) typeOf(slot isa.Slot) isa.Type { return in.row.Operands[slot].Type }

func plain(in *instruction, m meaning) []step {
	var inputs []source
	for slot := range in.operands {
		inputs = append(inputs, in.source(slot, in.typeOf(slot)))
	}
	switch in.row.Imm {
	case isa.ImmSigned:
		inputs = append(inputs, constantSource(uint64(int16(in.Imm))))
	case isa.ImmUnsigned:
		inputs = append(inputs, constantSource(uint64(uint16(in.Imm))))
	}
	if m.has(accumulates) {
		inputs = append(inputs, in.source(isa.Dst, in.typeOf(isa.Dst)))
	}
	if in.row.Reads&isa.StateSCC != 0 {
		inputs = append(inputs, registerSource(isa.Operand{Reg: isa.SCC, Size: 1}))
	}
	return []step{m.step(in, in.arithmeticType(m), inputs, in.destination(in.typeOf(isa.Dst)))}
}

// arithmeticType returns the type of what becomes the first source.
func (in *instruction) arithmeticType(m meaning) isa.Type {
	switch {
	case m.has(reversed) && in.Args[isa.Src1].Present():
		return in.typeOf(isa.Src1).Element()
	case in.Args[isa.Src0].Present():
		return in.typeOf(isa.Src0).Element()
	}
	return in.typeOf(isa.Dst)
}

// step applies the traits.
func (m meaning) step(in *instruction, typ isa.Type, inputs []source, dst destination) step {
	op := m.integer
	if op == nil || typ.Float() && m.float != nil {
		op = m.float
	}
	if m.has(reversed) {
		inputs[0], inputs[1] = inputs[1], inputs[0]
	}
	for i := range inputs {
		inputs[i].flush = m.sourceFlushing(in, inputs[i].float)
		if m.has(rawSources) {
			inputs[i].float = isa.NoType
		}
	}
	switch {
	case m.has(flushes), m.has(flushesSingle) && dst.typ == isa.F32:
		dst.flush = flushAlways
	case m.has(selects):
		dst.flush = flushNever
	}
	if dst.ownRounding = m.has(truncates | roundsToEven); m.has(truncates) {
		dst.rounding = softfloat.TowardZero
	}
	if !dst.typ.Float() && (dst.typ.Bits() > 32 || !m.has(saturates) && !in.row.Has(isa.HasIntClamp)) {
		dst.clamp = false
	}
	s := newStep(in, op, typ, inputs, dst)
	s.single = m.single
	return s
}

func (m meaning) sourceFlushing(in *instruction, typ isa.Type) flushing {
	switch {
	case m.has(flushes), m.has(flushesSingle) && typ == isa.F32:
		return flushAlways
	case m.has(keepsSources), m.has(selects) && in.target.Generation == chip.GFX6:
		return flushNever
	}
	return flushByMode
}

// halfSource returns what a source gives to the lower or the upper half of a packed result.
func (in *instruction) halfSource(slot isa.Slot, upper bool) source {
	s, mods, typ := in.uniform(slot), in.Args[slot].Mods, in.typeOf(slot).Element()
	high, negated := mods&isa.High != 0, mods&isa.Neg != 0
	switch {
	case !in.row.Has(isa.Packed) || slot == isa.Dst:
		high = upper
	case upper:
		high, negated = mods&isa.HighHi != 0, mods&isa.NegHi != 0
	}
	if slot == isa.Src0 && in.Form.IsPermuted() {
		s.permuted = newPermutation(in)
	}
	if mods &= isa.Abs; negated {
		mods |= isa.Neg
	}
	width := uint8(typ.Bits())
	if width == 32 && s.arg.Size == 2 && s.isVector() { // one register of the pair will do
		s.arg.Reg, s.arg.Size, high = s.arg.Reg+isa.Reg(bit(high)), 1, false
	}
	s.interpret(typ, width*uint8(bit(high)), width, mods)
	return s
}

// halfDestination returns the lower or the upper half of a result that is a pair.
func (in *instruction) halfDestination(upper bool) destination {
	typ := in.typeOf(isa.Dst).Element()
	d := in.destination(in.typeOf(isa.Dst))
	d.typ, d.scale = typ, 0
	if typ.Bits() == 32 {
		d.arg, d.width = isa.Operand{Reg: d.arg.Reg + isa.Reg(bit(upper)), Size: 1}, 32
	} else {
		d.part(uint8(typ.Bits())*uint8(bit(upper)), uint8(typ.Bits()))
	}
	return d
}

// packed does the same to both halves.
func packed(in *instruction, m meaning) (steps []step) {
	for _, upper := range [...]bool{false, true} {
		var inputs []source
		for slot := range in.operands {
			inputs = append(inputs, in.halfSource(slot, upper))
		}
		if m.has(accumulates) {
			inputs = append(inputs, in.halfSource(isa.Dst, upper))
		}
		steps = append(steps, m.step(in, in.arithmeticType(m), inputs, in.halfDestination(upper)))
	}
	return steps
}

// packing makes each half of the result from one source.
func packing(in *instruction, m meaning) (steps []step) {
	for slot := range in.operands {
		typ := in.typeOf(slot)
		steps = append(steps, m.step(in, typ, []source{in.source(slot, typ)}, in.halfDestination(slot == isa.Src1)))
	}
	return steps
}

// withEXEC combines a source with EXEC. The result goes to EXEC, and Dst gets the old EXEC or the new.
func withEXEC(savesOld bool) shape {
	return func(in *instruction, m meaning) []step {
		typ, dst := in.typeOf(isa.Dst), in.destination(in.typeOf(isa.Dst))
		exec := isa.Operand{Reg: isa.EXEC, Size: dst.arg.Size}
		update := m.step(in, typ, []source{in.source(isa.Src0, typ), registerSource(exec)}, registerDestination(exec, typ))
		if savesOld {
			return []step{update, newStep(in, identity, typ, []source{registerSource(exec)}, dst)}
		}
		return []step{update, newStep(in, update.op, typ, update.inputs, dst)}
	}
}
