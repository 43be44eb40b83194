package isel

import (
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/kernarg"
)

const (
	axes         = 3
	threadIDBits = 10
	gridSizesAt  = 0 // in the implicit arguments
	blockSizesAt = 12
	// nearImplicitBytes of those are there under every runtime.
	nearImplicitBytes = 16
	architectedX      = isa.TTMP0 + 9
	architectedYZ     = isa.TTMP0 + 7
)

// inputs is what a function is given when it starts.
type inputs struct {
	given         [implicitPointer + 1]value
	threadX       value // or all three indices, if isPacked
	isPacked      bool
	returnAddress value
	overflow      value // points to the arguments that are not in registers
	kernelArguments
	fixed         []mir.Operand // a list in the making
	argumentWords []value
	wordSizes     []int
	results       []value
}

var neverWritten = accessKind{space: ir.Constant, flags: ir.Invariant}

// arrive adds a new value in the given registers to the list in the making.
func (s *Selector) arrive(at isa.Reg, size int) value {
	o := s.out.NewValue(bankOf(physical(at, size)), size)
	o.Fixed, o.At = true, at
	s.fixed = append(s.fixed, o)
	return register(o)
}

// takeFixed ends the list in the making.
func (s *Selector) takeFixed() mir.List {
	list := s.out.NewList(s.fixed...)
	s.fixed = s.fixed[:0]
	return list
}

func (s *Selector) enter() {
	s.pos, s.given, s.fixed = s.f.Symbol().Pos, [len(s.given)]value{}, s.fixed[:0]
	s.homes = s.homes[:0]
	s.out.MaxThreads = s.maxThreads()
	if s.out.IsKernel() {
		s.out.MinWaves = min(s.f.Info().MinWaves, s.target.WavesPerSIMD)
		s.enterKernel()
	} else {
		s.enterFunction()
	}
	s.unboundShared()
}

// unboundShared lifts the limit that M0 puts on LDS addresses.
func (s *Selector) unboundShared() {
	if s.touchesShared && s.target.Has(chip.LDSLimit) {
		s.setM0(word(-1))
	}
}

func (s *Selector) setM0(v value) {
	s.scalar(isa.SMovB32, v)
	s.last().SetOperand(isa.Dst, mir.Physical(isa.M0, 1))
}

func (s *Selector) maxThreads() int {
	if s.out.IsKernel() {
		return kernarg.MaxThreads(s.f.Info(), chip.MaxThreads)
	}
	return s.module.largestBlock
}

func (s *Selector) enterKernel() {
	f, t, set := s.f, s.target, s.needs&^inputSet(implicitPointer)|mir.ScratchInputs(s.target)
	s.arguments = mir.LayOutArguments(&f.Info().Signature, s.module.Mesa, s.arguments.Offsets)
	if s.out.UsesImplicit = s.needs.Has(implicitPointer); s.out.UsesImplicit || len(f.Params) > 0 {
		set = set.With(mir.ArgumentPointer)
	}
	s.out.Inputs, s.firstGiven = set, mir.Value(len(s.out.Values))
	for _, input := range [...]mir.Input{mir.DispatchPointer, mir.ArgumentPointer} {
		if set.Has(input) {
			s.given[input] = s.arrive(set.Register(t, input), 2)
		}
	}
	for input := mir.BlockX; input <= mir.BlockZ; input++ {
		if set.Has(input) && !t.Has(chip.ArchitectedWorkGroupID) {
			s.given[input] = s.arrive(set.Register(t, input), 1)
		}
	}
	s.threadX, s.isPacked = s.arrive(isa.V0, 1), t.Has(chip.PackedWorkItemID)
	for input := mir.ThreadY; input <= mir.ThreadZ; input++ {
		if set.Has(input) && !s.isPacked {
			s.given[input] = s.arrive(isa.V0+1+isa.Reg(input-mir.ThreadY), 1)
		}
	}
	defs := s.takeFixed()
	s.emit(mir.Entry).Defs = defs
	s.planArguments()
	s.loadArguments(ir.Entry)
	s.endOfGiven = mir.Value(len(s.out.Values))
}

// implicit returns the address of the implicit arguments, in two terms.
func (s *Selector) implicit() (base value, offset int64) {
	if s.out.IsKernel() {
		return s.given[mir.ArgumentPointer], int64(s.arguments.Implicit)
	}
	return s.given[implicitPointer], 0
}

// PacketBlockSizesAt is where the dispatch packet has them, since Mesa's implicit arguments do not.
const PacketBlockSizesAt = 4

func (s *Selector) special(which ir.Special) value {
	axis := int(which % axes)
	base, offset := s.implicit()
	switch which {
	case ir.Lane:
		return s.lane()
	case ir.WarpSize:
		return word(int64(s.target.Wave))
	case ir.ThreadX, ir.ThreadY, ir.ThreadZ:
		switch isLast := axis < axes-1 && s.out.IsKernel() && !s.needs.Has(mir.ThreadY+mir.Input(axis)); {
		case s.isPacked && isLast: // the hardware gives only those that are asked for
			return s.word(ir.OpLShr, s.threadX, word(int64(axis*threadIDBits)))
		case s.isPacked:
			return s.bitField(ir.OpZExt, s.threadX, axis*threadIDBits, threadIDBits)
		}
		return [...]value{s.threadX, s.given[mir.ThreadY], s.given[mir.ThreadZ]}[axis]
	case ir.BlockX, ir.BlockY, ir.BlockZ:
		return s.blockIndex(axis)
	}
	switch {
	case s.module.Mesa && which >= ir.GridSizeX:
		s.failf("%s is not supported for Mesa's runtime", which)
	case s.module.Mesa:
		base, offset = s.given[mir.DispatchPointer], PacketBlockSizesAt
	case which >= ir.GridSizeX:
		return s.launchWords(base, offset+gridSizesAt+int64(axis*wordBytes), 1)
	default:
		offset += blockSizesAt
	}
	sizes := s.launchWords(base, offset+int64(axis/2*wordBytes), 1)
	return s.bitField(ir.OpZExt, sizes, axis%2*halfBits, halfBits)
}

func (s *Selector) blockIndex(axis int) value {
	switch {
	case !s.target.Has(chip.ArchitectedWorkGroupID):
		return s.given[mir.BlockX+mir.Input(axis)]
	case axis == 0:
		return physical(architectedX, 1)
	}
	return s.bitField(ir.OpZExt, physical(architectedYZ, 1), (axis-1)*halfBits, halfBits)
}
