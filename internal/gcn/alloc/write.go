package alloc

import (
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// A writer puts the decisions into the function.
type writer struct {
	target mir.Block // where instructions are being added
	pos    ir.Pos
	old    []mir.InstID
	frame
	// borrowed holds the kept registers that must be restored, from borrowedSlots on.
	borrowed      regSet
	borrowedSlots location
}

func (a *Allocator) write() {
	a.borrowKept(a.countRegisters())
	a.layOutFrame()
	for p := range a.blocks {
		a.writeBlock(&a.blocks[p])
	}
	for p := range a.blocks {
		a.writeLateEdges(&a.blocks[p])
	}
}

// countRegisters notes how many the function needs, and returns those that it uses.
func (a *Allocator) countRegisters() regSet {
	f, used := a.f, a.touched
	for _, code := range f.Assemblies {
		for _, reg := range code.Clobbers {
			switch {
			case reg.IsAGPR():
				f.AGPRs = max(f.AGPRs, int(reg-isa.A0)+1)
			case reg.IsVGPR() == (a.bank == mir.Vector):
				used.insert(location(reg - a.bank.Base()))
			}
		}
	}
	if a.bank == mir.Vector {
		f.VGPRs, f.SpilledVGPRs = used.end(), a.spilled
		return used
	}
	f.UsesVCC = f.UsesVCC || used.meets(vcc, 2) || f.HasCalls
	if !f.IsKernel() || f.HasCalls {
		used.insert(location(mir.StackPointer))
	}
	general := below(f.Target.SGPRs)
	f.SGPRs, f.SpilledSGPRs = used.without(used.without(general)).end(), a.spilled
	return used
}

func (a *Allocator) writeBlock(b *block) {
	f := a.f
	a.target, a.old = b.id, f.Detach(b.id, a.old)
	s := b.first + 1
	for i, id := range a.old {
		isStep := s < b.last && a.steps[s].inst == id
		if isStep && a.steps[s].moves != (span{}) {
			a.pos = f.Insts[id].Pos
			a.writeMoves(a.steps[s].moves)
		}
		if i == len(a.old)-1 {
			a.writeEarlyEdges(b, id)
		}
		switch {
		case isStep:
			a.writeStep(s)
			s++
		case s > b.first+1 || f.Insts[id].Kind != mir.Phi || !a.owns(f.List(f.Insts[id].Defs)[0].Value):
			f.Append(b.id, id)
		}
	}
}

func (a *Allocator) writeEarlyEdges(b *block, terminator mir.InstID) {
	a.pos = a.f.Insts[terminator].Pos
	for _, e := range b.edges {
		if e.isEarly {
			a.writeMoves(e.moves)
		}
	}
	if a.f.Insts[terminator].Kind == mir.Return {
		a.transferBorrowed(load)
		a.keepCallersLanes(load)
	}
}

func (a *Allocator) writeStep(s int32) {
	f, id := a.f, a.steps[s].inst
	if a.steps[s].kind == copying {
		return
	}
	in := &f.Insts[id]
	for _, r := range a.refsOf(s) {
		reg := a.bank.Base() + isa.Reg(r.at)
		switch {
		case r.operand == noOperand:
		case in.Kind != mir.Machine:
			f.Operands[r.operand].Reg, f.Operands[r.operand].Value = reg, mir.NoValue
		default:
			if in.Values[r.operand] = mir.NoValue; in.Args[r.operand].Present() {
				in.Args[r.operand].Reg = reg
			}
		}
	}
	switch a.pos = in.Pos; {
	case a.bank == mir.Scalar && in.Kind == mir.Entry:
		a.keepCallersLanes(store)
		a.transferBorrowed(store)
	case a.bank == mir.Scalar && in.Kind == mir.Call:
		a.transferLanes(store, a.callFrame)
		f.Append(a.target, id)
		a.transferLanes(load, a.callFrame)
	default:
		f.Append(a.target, id)
	}
}

// writeLateEdges puts the moves that could not come before a branch at the start of a block that only
// their edge reaches.
func (a *Allocator) writeLateEdges(b *block) {
	f := a.f
	for i, e := range b.edges {
		if e.isEarly || e.moves == (span{}) {
			continue
		}
		if a.target = f.Blocks[b.id].Succs[i]; len(f.Blocks[a.target].Preds) > 1 {
			a.target = f.SplitEdge(a.target, int(b.predIndex[i]))
		}
		a.pos, a.old = f.Terminator(b.id).Pos, f.Detach(a.target, a.old)
		isWritten := false
		for _, id := range a.old {
			if !isWritten && f.Insts[id].Kind != mir.Phi {
				a.writeMoves(e.moves)
				isWritten = true
			}
			f.Append(a.target, id)
		}
	}
}

// emit adds an instruction with a result, which may be absent, and sources from Src0 on.
func (a *Allocator) emit(op isa.Op, dst mir.Operand, sources ...mir.Operand) *mir.Inst {
	id, in := a.f.New()
	in.Inst, in.Pos = isa.New(op, isa.Native), a.pos
	in.SetOperand(isa.Dst, dst)
	for i, source := range sources {
		source.Mods |= in.Args[isa.Src0+isa.Slot(i)].Mods
		in.SetOperand(isa.Src0+isa.Slot(i), source)
	}
	a.f.Append(a.target, id)
	return in
}

// immediate returns a constant of one register, inline if it can be.
func (a *Allocator) immediate(bits int) mir.Operand {
	reg, literal, _ := isa.Immediate(a.f.Target, isa.B32, uint64(uint32(bits)))
	return mir.Operand{Operand: isa.Operand{Reg: reg, Size: 1}, Literal: literal}
}
