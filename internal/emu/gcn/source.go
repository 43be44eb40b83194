package gcn

import (
	"math"

	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

// A source turns an operand into what arithmetic takes: an integer that is extended to 64 bits
// according to its type, or the bits of a float64.
type source struct {
	arg        isa.Operand
	isConstant bool
	constant   uint64
	spread     *vector      // the converted constant in every lane, or nil
	isMask     bool         // whether each lane takes one bit of the operand
	permuted   *permutation // for DPP

	// The register is shifted right, cut to a width and extended; then some bits are kept, and some flipped.
	shift, width uint8
	signed       bool
	keep, flip   uint64
	adjusts      bool // whether any of that changes anything

	float isa.Type // if it is to be widened
	flush flushing
}

// flushing says whether denormal numbers become zero.
type flushing uint8

const (
	flushByMode flushing = iota
	flushAlways
	flushNever
)

func (f flushing) applies(byMode bool) bool { return f == flushAlways || f == flushByMode && byMode }

func constantSource(value uint64) source { return source{isConstant: true, constant: value} }

// registerSource reads whole registers.
func registerSource(arg isa.Operand) source { return source{arg: arg} }

// uniform returns the bits of an operand, without its modifiers.
func (in *instruction) uniform(slot isa.Slot) source {
	s := registerSource(in.Args[slot])
	s.constant, s.isConstant = in.Constant(slot)
	return s
}

// source returns an operand as a type, with the modifiers that an instruction has if it is not packed.
func (in *instruction) source(slot isa.Slot, typ isa.Type) source {
	const half = 16
	s, mods := in.uniform(slot), in.Args[slot].Mods
	if in.Spec(slot).Class == isa.ClassMask {
		s.isMask = true
		return s
	}
	shift, width := uint8(0), uint8(typ.Bits())
	switch {
	case in.Form == isa.SDWA && (slot == isa.Src0 || slot == isa.Src1):
		shift, width = subDword(in.Get(isa.Src0Sel + isa.Mod(slot-isa.Src0)))
	case mods&isa.High != 0:
		shift = half
	}
	if slot == isa.Src0 && in.Form.IsPermuted() {
		s.permuted = newPermutation(in)
	}
	s.interpret(typ, shift, width, mods)
	return s
}

// subDword returns the bits that an SDWA selector stands for.
func subDword(selector uint8) (shift, width uint8) {
	switch {
	case selector <= isa.SelByte3:
		return 8 * (selector - isa.SelByte0), 8
	case selector <= isa.SelWord1:
		return 16 * (selector - isa.SelWord0), 16
	}
	return 0, 32
}

// interpret makes the source a value of a type, which is taken from some of the operand's bits.
func (s *source) interpret(typ isa.Type, shift, width uint8, mods isa.OperandMod) {
	bits := uint8(typ.Bits())
	s.shift, s.width, s.signed, s.keep = shift, width, mods&isa.Sext != 0, lowBits(bits)
	if width >= bits {
		s.width, s.signed = bits, false
	}
	if typ.Signed() && typ == typ.Element() {
		s.signed, s.keep = s.signed || width >= bits, math.MaxUint64
	}
	sign := uint64(1) << (bits - 1)
	if mods&isa.Abs != 0 {
		s.keep &^= sign
	}
	if mods&isa.Neg != 0 {
		s.flip = sign
	}
	whole := shift == 0 && (s.width == 64 || s.width == 32 && !s.signed && s.arg.Size == 1)
	s.adjusts = !whole || mods&(isa.Abs|isa.Neg) != 0
	if typ.Float() && typ == typ.Element() {
		s.float = typ
	}
}

func (s *source) isVector() bool { return s.isMask || !s.isConstant && s.arg.Reg.IsVector() }

// value returns the bits of an operand that is not a vector.
func (s *source) value(w *wave) uint64 {
	if s.isConstant {
		return s.constant
	}
	return w.scalar(s.arg)
}

// spreadConstants spares the steps filling a vector each time. Floats depend on the mode, so they are left.
func (m *meanings) spreadConstants(steps []step) {
	for _, step := range steps {
		for i := range step.inputs {
			s := &step.inputs[i]
			if !s.isConstant || s.isMask || s.float != isa.NoType {
				continue
			}
			value := s.convert(nil, make([]uint64, 1), []uint64{s.constant})[0]
			spread, isKnown := m.constants.Load(value)
			if !isKnown {
				filled := new(vector)
				fill(filled[:], value)
				spread, _ = m.constants.LoadOrStore(value, filled)
			}
			s.spread = spread.(*vector)
		}
	}
}

// fetch returns the values of a range of lanes. It uses scratch if it cannot return a register itself.
func (s *source) fetch(w *wave, scratch *vector, first, end int) []uint64 {
	if s.spread != nil {
		return s.spread[first:end]
	}
	if s.arg.Size == 1 && !s.adjusts && s.float == isa.NoType && s.permuted == nil && !s.isConstant && s.arg.Reg.IsVector() {
		return w.row(s.arg.Reg)[first:end]
	}
	out := scratch[first:end]
	switch {
	case len(out) == 0:
	case s.isMask:
		mask := s.value(w) >> first
		for i := range out {
			out[i] = mask & 1
			mask >>= 1
		}
	case !s.isVector():
		out[0] = s.value(w)
		s.convert(w, out[:1], out[:1])
		fill(out, out[0])
	case s.permuted != nil:
		s.permuted.gather(w, s.arg, scratch)
		return s.convert(w, out, out)
	default:
		return s.convert(w, out, w.readVector(s.arg, out, first))
	}
	return out
}

// The hottest loops take this many lanes in a turn.
const unrolled = 4

func fill(values []uint64, value uint64) {
	i := 0
	for ; i <= len(values)-unrolled; i += unrolled {
		*(*[unrolled]uint64)(values[i:]) = [...]uint64{value, value, value, value}
	}
	for ; i < len(values); i++ {
		values[i] = value
	}
}

// readVector returns some lanes of a register, or joins those of a pair in scratch.
func (w *wave) readVector(arg isa.Operand, scratch []uint64, first int) []uint64 {
	low := w.row(arg.Reg)[first:][:len(scratch)]
	if arg.Size == 1 {
		return low
	}
	high := w.row(arg.Reg + 1)[first:][:len(scratch)]
	for i := range scratch {
		scratch[i] = low[i] | high[i]<<32
	}
	return scratch
}

// convert returns the result, which is in scratch unless there was nothing to do.
func (s *source) convert(w *wave, scratch, values []uint64) []uint64 {
	if s.adjusts {
		s.adjust(scratch, values)
		values = scratch
	}
	if s.float == isa.NoType {
		return values
	}
	flush := s.flush.applies(w.mode.flushesSources(s.float))
	if s.float == isa.F64 && !flush {
		return values
	}
	widenLanes(s.float, flush, scratch, values)
	return scratch
}

func (s *source) adjust(to, from []uint64) {
	up, down := (64-s.shift-s.width)%64, (64-s.width)%64
	keep, flip := s.keep, s.flip
	if !s.signed {
		keep &= lowBits(s.width)
	}
	to = to[:len(from)]
	for i, value := range from {
		to[i] = uint64(int64(value<<up)>>down)&keep ^ flip
	}
}
