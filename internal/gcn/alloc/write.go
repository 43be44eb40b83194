package alloc

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// A writer puts the decisions into the function.
type writer struct {
	fresh []mir.InstID // the block that is being written
	pos   ir.Pos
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
	f.SGPRs, f.SpilledSGPRs = used.within(general).end(), a.spilled
	return used
}

func (a *Allocator) keep(id mir.InstID) { a.fresh = append(a.fresh, id) }

func (a *Allocator) writeBlock(b *block) {
	f, old := a.f, a.f.Blocks[b.id].Insts
	a.fresh = scratch.Emptied(a.fresh, len(old))
	for ; f.Insts[old[0]].Kind == mir.Phi; old = old[1:] {
		if !a.owns(f.List(f.Insts[old[0]].Defs)[0].Value) {
			a.keep(old[0])
		}
	}
	s := b.first + 1
	for i, id := range old {
		step := &a.steps[s]
		isStep := step.inst == id && s < b.last
		if isStep && step.moves != (span{}) {
			a.pos = f.Insts[id].Pos
			a.writeMoves(step.moves)
		}
		if i == len(old)-1 {
			a.writeEarlyEdges(b, id)
		}
		if !isStep {
			a.keep(id)
			continue
		}
		if step.kind != copying {
			a.writeStep(s, id)
		}
		s++
	}
	f.SetInsts(b.id, a.fresh)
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

func (a *Allocator) writeStep(s int32, id mir.InstID) {
	in, refs, base := &a.f.Insts[id], a.refsOf(s), a.bank.Base()
	if in.Kind != mir.Machine {
		a.writePseudo(refs, id)
		return
	}
	for i := range refs {
		if r := &refs[i]; r.operand != noOperand {
			if in.Values[r.operand] = mir.NoValue; in.Args[r.operand].Present() {
				in.Args[r.operand].Reg = base + isa.Reg(r.at)
			}
		}
	}
	a.keep(id)
}

func (a *Allocator) writePseudo(refs []ref, id mir.InstID) {
	for _, r := range refs {
		if r.operand != noOperand {
			o := &a.f.Operands[r.operand]
			o.Reg, o.Value = a.bank.Base()+isa.Reg(r.at), mir.NoValue
		}
	}
	in := &a.f.Insts[id]
	switch a.pos = in.Pos; {
	case a.bank == mir.Scalar && in.Kind == mir.Entry:
		a.keepCallersLanes(store)
		a.transferBorrowed(store)
	case a.bank == mir.Scalar && in.Kind == mir.Call:
		a.transferLanes(store, a.callFrame)
		a.keep(id)
		a.transferLanes(load, a.callFrame)
	default:
		a.keep(id)
	}
	if a.f.Insts[id].Kind == mir.Entry {
		a.writeMoves(a.afterEntry)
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
		target := f.Blocks[b.id].Succs[i]
		if len(f.Blocks[target].Preds) > 1 {
			target = f.SplitEdge(target, int(b.predIndex[i]))
		}
		old := f.Blocks[target].Insts
		phis := slices.IndexFunc(old, func(id mir.InstID) bool { return f.Insts[id].Kind != mir.Phi })
		a.pos, a.fresh = f.Terminator(b.id).Pos, append(a.fresh[:0], old[:phis]...)
		a.writeMoves(e.moves)
		a.fresh = append(a.fresh, old[phis:]...)
		f.SetInsts(target, a.fresh)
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
	a.keep(id)
	return in
}

// immediate returns a constant of one register, inline if it can be.
func (a *Allocator) immediate(bits int) mir.Operand {
	reg, literal, _ := isa.Immediate(a.f.Target, isa.B32, uint64(uint32(bits)))
	return mir.Operand{Operand: isa.Operand{Reg: reg, Size: 1}, Literal: literal}
}
