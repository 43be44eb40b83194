package gcn

// This file runs arithmetic. An instruction is one step or, if it is packed or dual, two. All of
// its steps compute before any stores, so they see the same registers.

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/emu/softfloat"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

const (
	maxSources = 3
	maxSteps   = 2
)

// An operation computes d from up to three sources, for some lanes. It may change only d and x.flags.
type operation func(x *alu, d, a, b, c []uint64)

// An alu is what an operation can know besides its sources.
type alu struct {
	*step
	mode       mode
	rounding   softfloat.Mode
	first, end int // the lanes of the slices

	sources     [maxSources + 1]vector // a load of two pairs borrows them all
	results     [maxSteps]vector
	flagStorage vector
}

// A step computes one result.
type step struct {
	in     *instruction
	op     operation
	inputs []source
	dst    destination
	typ    isa.Type // of the arithmetic, which is that of the first source
	bits   uint8
	format softfloat.Format // if that is a float
	single operation        // as in meaning
}

func newStep(in *instruction, op operation, typ isa.Type, inputs []source, dst destination) step {
	return step{in: in, op: op, inputs: inputs, dst: dst, typ: typ, bits: uint8(typ.Bits()), format: formatOf(typ)}
}

// unwidened returns steps that do the same in the usual mode, on the bits of singles, or nil if there are none.
func unwidened(steps []step) []step {
	steps = slices.Clone(steps)
	for i := range steps {
		s, d := &steps[i], &steps[i].dst
		if !s.typ.Float() && !d.typ.Float() {
			continue
		}
		isOther := func(input source) bool { return input.float != isa.F32 || input.flush == flushAlways }
		isPlain := d.isMask || d.typ == isa.F32 && !d.clamp && d.scale == 0 && d.flush != flushAlways && !d.ownRounding
		if s.single == nil || !isPlain || slices.ContainsFunc(s.inputs, isOther) {
			return nil
		}
		s.op, s.inputs = s.single, slices.Clone(s.inputs)
		for j := range s.inputs {
			s.inputs[j].float = isa.NoType
		}
		if !d.isMask {
			d.typ = isa.B32
		}
	}
	return steps
}

// compute returns a step's results, before they are encoded.
func (w *wave) compute(s *step, into *vector, first, end int) []uint64 {
	x, d := &w.alu, into[first:end]
	a, b, c := d, d, d
	switch inputs := s.inputs; len(inputs) {
	case maxSources:
		c = inputs[2].fetch(w, &x.sources[2], first, end)
		fallthrough
	case 2:
		b = inputs[1].fetch(w, &x.sources[1], first, end)
		fallthrough
	case 1:
		a = inputs[0].fetch(w, &x.sources[0], first, end)
	}
	x.begin(s, w.mode)
	x.first, x.end = first, end
	s.op(x, d, a, b, c)
	return d
}

func (x *alu) begin(s *step, m mode) {
	x.step, x.mode, x.rounding = s, m, softfloat.NearestEven
	if m&modeRounding != 0 {
		x.rounding = m.rounding(s.typ)
	}
}

// flags has a bit for each lane in hand: VCC for v_div_fmas, or what goes to Dst2.
func (x *alu) flags() []uint64 { return x.flagStorage[x.first:x.end] }

// computeScalar is compute and encode for one lane, with less ado. It leaves the sources in the alu.
func (w *wave) computeScalar(s *step, d []uint64) {
	x := &w.alu
	for i := range s.inputs {
		input, value := &s.inputs[i], x.sources[i][:1]
		if value[0] = input.value(w); input.adjusts || input.float != isa.NoType {
			input.convert(w, value, value)
		}
	}
	x.begin(s, w.mode)
	x.first, x.end = 0, 1
	s.op(x, d, x.sources[0][:1], x.sources[1][:1], x.sources[2][:1])
	if s.dst.typ.Float() {
		s.dst.encode(w, d)
	}
}

func (m *meanings) buildArithmetic(in *instruction) effect {
	if in.Form == isa.Dual {
		x, y := in.Halves()
		first, second := m.steps(in.half(x)), m.steps(in.half(y))
		if first == nil || second == nil {
			return nil
		}
		return m.vectorEffect(in, slices.Concat(first, second))
	}
	steps := m.steps(in)
	switch {
	case steps == nil:
		return nil
	case in.format().ScalarALU(), in.row.Operands[isa.Dst].Class == isa.ClassSGPR:
		return m.scalarEffect(in, steps)
	}
	return m.vectorEffect(in, steps)
}

func (in *instruction) half(inst isa.Inst) *instruction {
	return &instruction{Inst: inst, target: in.target, row: inst.Op.Row()}
}

func (m *meanings) vectorEffect(in *instruction, steps []step) effect {
	var permuted *permutation
	if in.Form.IsPermuted() {
		if permuted = newPermutation(in); permuted == nil {
			return nil
		}
	}
	readsFlags, writesEXEC := in.row.Family == isa.FamilyDivFmas, in.row.Writes&isa.StateEXEC != 0
	writesFlags := in.row.Operands[isa.Dst2].Class == isa.ClassMask
	vcc := source{arg: isa.Operand{Reg: isa.VCC, Size: in.target.MaskSize()}, isMask: true}
	general, usual := steps, unwidened(steps)
	m.spreadConstants(general)
	if m.spreadConstants(usual); usual == nil {
		usual = general
	}
	return func(w *wave) {
		x, lanes, steps := &w.alu, w.exec(), pick(w.mode.isUsualForSingles(), usual, general)
		if permuted != nil {
			lanes = permuted.written(lanes)
		}
		first, end := lanes.span()
		if readsFlags {
			vcc.fetch(w, &x.flagStorage, first, end)
		}
		for i := range steps {
			s := &steps[i]
			if results := w.compute(s, &x.results[i], first, end); s.dst.clamp || s.dst.typ.Float() {
				s.dst.encode(w, results)
			}
		}
		for i := range steps {
			steps[i].dst.store(w, x.results[i][first:end], lanes, first)
		}
		if writesFlags {
			w.setScalar(in.Args[isa.Dst2], uint64(toMask(x.flags(), first)&lanes))
		}
		if writesEXEC {
			w.setScalar(isa.Operand{Reg: isa.EXEC, Size: vcc.arg.Size}, uint64(toMask(x.results[0][first:end], first)&lanes))
		}
	}
}

// scalarEffect runs steps on one lane. SCC follows from the first.
func (m *meanings) scalarEffect(in *instruction, steps []step) effect {
	condition := m.meaningOf(in).condition
	if in.row.Writes&isa.StateSCC == 0 {
		condition = nil
	} else if condition == nil {
		condition = isNonzero
	}
	return func(w *wave) {
		x := &w.alu
		for i := len(steps) - 1; i >= 0; i-- {
			w.computeScalar(&steps[i], x.results[i][:1])
		}
		if condition != nil {
			w.scc = condition(x, x.results[0][0], x.sources[0][0], x.sources[1][0])
		}
		for i := range steps {
			steps[i].dst.store(w, x.results[i][:1], 1, 0)
		}
	}
}

// A condition gives SCC from a result, which is not yet cut to its type, and the sources.
type condition func(x *alu, result, a, b uint64) bool

func isNonzero(x *alu, result, _, _ uint64) bool { return result&lowBits(x.dst.width) != 0 }

// overflows gives the carry of unsigned arithmetic, and the overflow of signed.
func overflows(x *alu, result, _, _ uint64) bool { return saturate(int64(result), x.dst.typ) != result }
