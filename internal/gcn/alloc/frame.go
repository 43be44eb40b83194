package alloc

// The first slots are registers: AGPRs for vectors, and for scalars the lanes of VGPRs above those that
// the vectors took. The rest are in scratch memory. A scalar gets there through one more VGPR, with only
// its own lane running.

import (
	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// A frame says where the slots are.
type frame struct {
	near     int     // how many are in registers
	nearBase isa.Reg // the first of those registers
	farBase  int     // the offset of the rest in scratch memory

	lanes    int // how many scalars a VGPR takes
	carriers int // how many VGPRs the scalars use, with the one on the way to memory last
	// Those are kept at callFrame while a callee runs, and the caller's at ownFrame.
	callFrame, ownFrame int

	temporaries location // the first of them, or nowhere until one is needed
}

type direction uint8

const (
	load direction = iota
	store
)

const (
	cellBytes = cellBits / 8
	tinySlots = 4 // how many AGPRs, or lanes of a VGPR, Tiny allows
)

func (a *Allocator) layOutFrame() {
	a.frame = frame{temporaries: nowhere}
	switch slots := len(a.slotEnds); {
	case slots == 0:
	case a.bank == mir.Vector:
		a.layOutVectorSlots(slots)
	default:
		a.layOutScalarSlots(slots)
	}
}

func (a *Allocator) reserve(cells int) int {
	if cells == 0 {
		return 0
	}
	return a.f.Allocate(cells*cellBytes, cellBytes)
}

func (a *Allocator) layOutVectorSlots(slots int) {
	f, accumulators := a.f, 0
	switch {
	case !f.Target.Has(chip.Accumulators) || !f.IsKernel() || f.HasCalls:
	case a.Tiny:
		accumulators = tinySlots
	case f.Target.Has(chip.UnifiedRegisters):
		accumulators = chip.VectorBudget(f.Target, f.LeastWaves()) - a.vectorLimit()
	default:
		accumulators = a.vectorLimit()
	}
	a.near, a.nearBase = max(0, min(slots, accumulators-f.AGPRs)), isa.A0+isa.Reg(f.AGPRs)
	f.AGPRs += a.near
	a.farBase = a.reserve(slots - a.near)
}

func (a *Allocator) layOutScalarSlots(slots int) {
	f := a.f
	room := max(a.vectorLimit()-f.VGPRs, 1)
	if a.lanes = int(f.Target.Wave); a.Tiny {
		a.lanes, room = tinySlots, 2
	}
	needed := arith.CeilDiv(slots, a.lanes)
	a.near, a.nearBase, a.carriers = slots, isa.V0+isa.Reg(f.VGPRs), min(needed, room)
	if needed > room {
		a.near = (room - 1) * a.lanes
		a.farBase = a.reserve(needed - (room - 1))
	}
	if f.VGPRs += a.carriers; f.VGPRs > isa.NumVGPRs {
		a.failForRegisters()
	}
	if f.HasCalls {
		a.callFrame = a.reserve(a.carriers)
	}
	if !f.IsKernel() {
		a.ownFrame = a.reserve(a.carriers)
	}
}

func (a *Allocator) failForRegisters() {
	a.f.Source.Failf(a.pos, "inline assembly leaves no register for spill code")
}

// The temporaries, as offsets from the first. The vector bank has only one.
const (
	carrying location = iota
	addressing
	savedEXEC // two registers
	_
	savedSCC
	numTemporaries
)

// temporary returns a register that no cell is ever given. While vectors are allocated, the scalar ones
// are new Values.
func (a *Allocator) temporary(which location) mir.Operand {
	f := a.f
	if a.bank == mir.Vector && which != carrying {
		return f.NewValue(mir.Scalar, 1)
	}
	count, size, needed, all := &f.SGPRs, 1, int(numTemporaries), f.Target.SGPRs
	if a.bank == mir.Vector {
		count, needed, all = &f.VGPRs, 1, isa.NumVGPRs
	}
	if which == savedEXEC {
		size = int(f.Target.MaskSize())
	}
	if a.temporaries == nowhere {
		a.temporaries = a.findTemporaries(below(all).without(a.touched).without(a.reserved()).without(a.kept()), needed)
	}
	*count = max(*count, int(a.temporaries+which)+size)
	return a.register(a.temporaries+which, size)
}

func (a *Allocator) findTemporaries(unused regSet, needed int) location {
	for at := range unused.all() {
		if unused.holds(at, needed) && a.isAligned(at, min(needed, 2)) {
			return at
		}
	}
	a.failForRegisters()
	return nowhere
}

// spill moves up to n registers to or from consecutive slots, and returns how many it moved.
func (a *Allocator) spill(d direction, r, slot location, n int) int {
	index := int(slot - firstSlot)
	switch {
	case a.bank == mir.Scalar:
		a.spillScalar(d, a.register(r, 1), index)
	case index >= a.near:
		if !a.isAligned(r, n) || !a.f.Target.Has(chip.Flat) {
			n = 1
		}
		a.access(d, a.register(r, n), a.farBase+(index-a.near)*cellBytes)
		return n
	case d == store:
		a.emit(isa.VAccvgprWriteB32, mir.Physical(a.nearBase+isa.Reg(index), 1), a.register(r, 1))
	default:
		a.emit(isa.VAccvgprReadB32, a.register(r, 1), mir.Physical(a.nearBase+isa.Reg(index), 1))
	}
	return 1
}

func (a *Allocator) spillScalar(d direction, scalar mir.Operand, index int) {
	lane := a.immediate(index % a.lanes)
	vector := mir.Physical(a.nearBase+isa.Reg(min(index/a.lanes, a.carriers-1)), 1)
	if d == store {
		a.emit(isa.VWritelaneB32, vector, scalar, lane)
	}
	if index >= a.near {
		exec := a.saveEXEC()
		a.emit(a.forMask(isa.SBfmB32, isa.SBfmB64), exec, a.immediate(1), lane)
		a.access(d, vector, a.farBase+(index-a.near)/a.lanes*cellBytes)
		a.setEXEC(a.temporary(savedEXEC))
	}
	if d == load {
		a.emit(isa.VReadlaneB32, scalar, vector, lane)
	}
}

func (a *Allocator) forMask(narrow, wide isa.Op) isa.Op {
	if a.f.Target.MaskSize() == 1 {
		return narrow
	}
	return wide
}

// saveEXEC copies EXEC to its temporary, and returns the operand for EXEC.
func (a *Allocator) saveEXEC() mir.Operand {
	exec := mir.Physical(isa.EXEC, int(a.f.Target.MaskSize()))
	a.emit(a.forMask(isa.SMovB32, isa.SMovB64), a.temporary(savedEXEC), exec)
	return exec
}

func (a *Allocator) setEXEC(mask mir.Operand) {
	mask.Size = a.f.Target.MaskSize()
	a.emit(a.forMask(isa.SMovB32, isa.SMovB64), mir.Physical(isa.EXEC, int(mask.Size)), mask)
}

// transferLanes saves or restores the running lanes of the VGPRs that hold scalars.
func (a *Allocator) transferLanes(d direction, offset int) {
	for i := range a.carriers {
		a.access(d, mir.Physical(a.nearBase+isa.Reg(i), 1), offset+i*cellBytes)
	}
}

// keepCallersLanes saves or restores all lanes of those, since the caller may have values in the ones
// that do not run.
func (a *Allocator) keepCallersLanes(d direction) {
	if a.carriers == 0 || a.f.IsKernel() {
		return
	}
	a.saveEXEC()
	a.setEXEC(a.immediate(-1))
	a.transferLanes(d, a.ownFrame)
	a.setEXEC(a.temporary(savedEXEC))
}

// The instructions that move from one to four registers, by direction.
var (
	scratchOps = [...][2]isa.Op{
		{isa.ScratchLoadB32, isa.ScratchStoreB32}, {isa.ScratchLoadB64, isa.ScratchStoreB64},
		{isa.ScratchLoadB96, isa.ScratchStoreB96}, {isa.ScratchLoadB128, isa.ScratchStoreB128},
	}
	bufferOps = [2]isa.Op{isa.BufferLoadB32, isa.BufferStoreB32}
)

// access loads or stores VGPRs at an offset in the function's frame.
func (a *Allocator) access(d direction, data mir.Operand, offset int) {
	t := a.f.Target
	rest := offset % int(mir.OffsetLimit(t))
	var in *mir.Inst
	if t.Has(chip.Flat) {
		base := a.frameAddress(offset - rest)
		if base.IsConstant() {
			base = a.scratchBase(base)
		}
		in = a.emit(scratchOps[data.Size-1][d], mir.Operand{})
		in.SetOperand(isa.Base, base)
	} else {
		base := a.bufferOffset(a.frameAddress(offset - rest))
		in = a.emit(bufferOps[d], mir.Operand{})
		in.SetOperand(isa.Base, mir.Physical(mir.ScratchResource, mir.ResourceSize))
		in.SetOperand(isa.SOffset, base)
	}
	in.Imm, in.Space, in.Access = int32(rest), ir.Local, ir.Aligned(cellBytes)
	if d == load {
		in.SetOperand(isa.Dst, data)
	} else {
		in.SetOperand(isa.Data, data)
	}
}

// frameAddress returns a constant or a scalar register with the address of an offset in the frame.
func (a *Allocator) frameAddress(offset int) mir.Operand {
	stack := mir.Physical(mir.StackPointer, 1)
	switch {
	case a.f.IsKernel():
		return a.immediate(offset)
	case offset == 0:
		return stack
	}
	sum, condition := a.temporary(addressing), a.temporary(savedSCC)
	a.emit(isa.SCselectB32, condition, a.immediate(1), a.immediate(0))
	a.emit(isa.SAddU32, sum, stack, a.immediate(offset))
	a.emit(isa.SCmpLgU32, mir.Operand{}, condition, a.immediate(0))
	return sum
}

// scratchBase returns the base of a scratch instruction for a constant address.
func (a *Allocator) scratchBase(address mir.Operand) mir.Operand {
	needsRegister := a.f.Target.Generation == chip.GFX9 && !a.f.Target.Has(chip.ArchitectedScratch)
	if address.Reg == isa.Zero && !needsRegister {
		return mir.Operand{}
	}
	base := a.temporary(addressing)
	a.emit(isa.SMovB32, base, address)
	return base
}

// bufferOffset turns a thread's address into the wave's, in which the lanes are interleaved.
func (a *Allocator) bufferOffset(address mir.Operand) mir.Operand {
	if address.Reg == isa.Zero {
		return address
	}
	offset := a.temporary(addressing)
	a.emit(isa.SMulI32, offset, address, a.immediate(int(a.f.Target.Wave)))
	return offset
}
