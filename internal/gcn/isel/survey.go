package isel

import (
	"cmp"
	"slices"

	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// A survey is what selection must know of a function before it starts.
type survey struct {
	needs           mir.Inputs
	returns, faults int
	implicitWords   uint8 // which of the first implicit arguments are loaded
	touchesShared   bool
	hasPermutations bool // selection has made a DPP move
	writes
	variables []ir.SymbolID // in shared memory
	demanded  []ir.Value    // a list in the making
	// tested is the latest word that was turned into a mask, and testedAs that mask.
	tested, testedAs value
}

// TouchesShared reports whether the function that was selected last accesses the LDS.
func (s *Selector) TouchesShared() bool { return s.touchesShared }

// implicitPointer stands among the needs for the arguments that the runtime adds.
const implicitPointer = mir.ThreadZ + 1

func inputSet(list ...mir.Input) (set mir.Inputs) {
	for _, input := range list {
		set = set.With(input)
	}
	return set
}

// passedOn is what a function can ask its caller for.
var passedOn = inputSet(mir.DispatchPointer, implicitPointer, mir.BlockX, mir.BlockY, mir.BlockZ, mir.ThreadY, mir.ThreadZ)

var specialNeeds = [ir.NumSpecials]mir.Inputs{
	ir.ThreadY: inputSet(mir.ThreadY), ir.ThreadZ: inputSet(mir.ThreadY, mir.ThreadZ),
	ir.BlockX: inputSet(mir.BlockX), ir.BlockY: inputSet(mir.BlockY), ir.BlockZ: inputSet(mir.BlockZ),
	ir.BlockSizeX: inputSet(implicitPointer), ir.BlockSizeY: inputSet(implicitPointer), ir.BlockSizeZ: inputSet(implicitPointer),
	ir.GridSizeX: inputSet(implicitPointer), ir.GridSizeY: inputSet(implicitPointer), ir.GridSizeZ: inputSet(implicitPointer),
}

func (s *Selector) surveyFunction() {
	f := s.f
	s.survey = survey{writes: writes{firstWrite: never, firstMeeting: never}, variables: s.variables[:0], demanded: s.demanded}
	if !f.Has(ir.Kernel) {
		s.firstWrite = 0
	}
	for position, b := range s.shape.Order {
		for i, v := range f.Blocks[b].Insts {
			in := &f.Insts[v]
			if shape := in.Op.Info().Shape; shape == ir.ShapeFloat || shape == ir.ShapeInt && in.Type != ir.I64 && in.Op != ir.OpOr {
				continue // most instructions, and nothing to note
			}
			s.now = momentOf(position, i)
			if s.note(v, in); !s.passesDemand(in) {
				s.demandOperands(v, in)
			}
		}
	}
	s.slots = scratch.Filled(s.slots, len(f.Slots), -1)
	for v := range f.Uses {
		switch in := &f.Insts[v]; {
		case f.Uses[v] == 0:
		case in.Op == ir.OpSlot && s.slots[in.Imm] < 0:
			s.placeSlot(int(in.Imm))
		case in.Op == ir.OpSymbol && f.Module.Symbols[in.Symbol()].IsShared():
			s.variables = append(s.variables, in.Symbol())
		}
	}
	s.placeVariables()
}

func (s *Selector) note(v ir.Value, in *ir.Inst) {
	switch in.Op {
	case ir.OpSExt:
		if s.f.Op(in.Args[0]) == ir.OpLoad && s.f.Uses[in.Args[0]] == 1 {
			s.values[in.Args[0]].extension = ir.OpSExt
		}
	case ir.OpOr, ir.OpPack:
		s.noteNeighbours(v, in)
	case ir.OpSpecial:
		if s.needs |= specialNeeds[in.Imm]; s.module.Mesa && specialNeeds[in.Imm].Has(implicitPointer) {
			s.needs = s.needs.With(mir.DispatchPointer)
		}
	case ir.OpReturn:
		s.returns++
	case ir.OpExit, ir.OpUnreachable:
		s.faults++
	case ir.OpCall:
		s.needs, s.out.HasCalls = s.needs|passedOn, true
		s.noteUnknown(in.Block)
	case ir.OpIntrinsic, ir.OpIntrinsicEffect:
		if known := s.module.intrinsics[in.Symbol()]; known != nil {
			s.needs |= known.needs
			if s.noteNeighbours(v, in); known.writes {
				s.noteUnknown(in.Block)
			}
		}
	case ir.OpAsm:
		s.noteUnknown(in.Block)
	case ir.OpFence, ir.OpBarrier:
		if s.noteMeeting(in.Block); in.Op == ir.OpFence && in.Access().Scope() < ir.BlockScope {
			s.noteUnknown(in.Block)
		}
	default:
		if in.Op.Is(ir.Addressed) {
			s.noteAccess(v, in)
		}
	}
}

func (s *Selector) noteAccess(v ir.Value, in *ir.Inst) {
	space, ordering := s.f.Type(s.f.Args(v)[0]).Space(), in.Access().Ordering()
	s.touchesShared = s.touchesShared || space == ir.Shared
	if space == ir.Constant && (in.Op == ir.OpLoad || in.Op == ir.OpLoadTuple) {
		s.noteImplicit(v, in)
	}
	s.meetingsReveal = s.meetingsReveal || ordering != ir.Plain || in.Flags&ir.Volatile != 0 && space != ir.Local
	if ordering.Acquires() || in.Op.Is(ir.Writes) && (space == ir.Global || space == ir.Generic) {
		s.noteWrite(in.Block)
	}
}

// noteImplicit lets the first implicit arguments be loaded along with the others.
func (s *Selector) noteImplicit(v ir.Value, in *ir.Inst) {
	offset, size := int(in.Access().Offset()), s.f.AccessSize(v)
	if s.isImplicitPointer(in.Args[0]) && 0 <= offset && offset+size <= nearImplicitBytes {
		for i := offset / wordBytes; i*wordBytes < offset+size; i++ {
			s.implicitWords |= 1 << i
		}
	}
}

func (s *Selector) isImplicitPointer(v ir.Value) bool {
	known := s.intrinsicOf(v)
	return known != nil && known.name == "implicitarg.ptr"
}

func (s *Selector) placeSlot(i int) {
	slot := s.f.Slots[i]
	if slot.Align > mir.StackAlign && !s.out.IsKernel() {
		slot = ir.Slot{Size: slot.Size + slot.Align, Align: mir.StackAlign} // see slotAddress
	}
	s.slots[i] = s.out.Allocate(slot.Size, max(slot.Align, wordBytes))
}

// placeVariables lays out shared memory: what functions use, then the kernel's own with the most
// aligned first, and last what the launch sizes.
func (s *Selector) placeVariables() {
	symbols, lds := s.f.Module.Symbols, mir.Frame{}
	if s.shared == nil {
		s.shared = map[ir.SymbolID]int{}
	}
	clear(s.shared)
	var common map[ir.SymbolID]int
	if s.module.placeShared != nil && (s.out.HasCalls || !s.out.IsKernel()) {
		if err := s.module.placeShared(); err != nil {
			s.abort(err)
		}
		common, lds.Size = s.module.shared, s.module.sharedEnd(ownerOf(s.f.ID))
	}
	rank := func(id ir.SymbolID) int {
		if symbols[id].Linkage == ir.Imported {
			return 0
		}
		return -symbols[id].Var.Align
	}
	slices.SortFunc(s.variables, func(a, b ir.SymbolID) int { return cmp.Or(rank(a)-rank(b), int(a-b)) })
	for _, id := range slices.Compact(s.variables) {
		switch offset, isPlaced := common[id]; {
		case isPlaced:
			s.shared[id] = offset
		case !s.out.IsKernel():
			s.f.Failf(0, "%s has no fixed size, so on %s only a kernel can name it", symbols[id].Name, s.target.Name)
		case symbols[id].Linkage == ir.Imported:
			s.shared[id] = lds.Allocate(0, max(symbols[id].Var.Align, tupleBytes))
		default:
			s.shared[id] = lds.Allocate(symbols[id].Var.Size, symbols[id].Var.Align)
		}
	}
	if lds.Size > s.target.LDS {
		s.f.Failf(0, "%s needs %d bytes of shared memory, and %s has %d", s.f.Symbol().Name, lds.Size, s.target.Name, s.target.LDS)
	}
	if s.out.IsKernel() {
		s.out.LDS = lds.Size
	}
}
