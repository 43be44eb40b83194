// Package pack joins two independent instructions into one, where the chip has such a form. It needs the SSA form
// that selection gives, and keeps it. It is greedy: each instruction looks back a short way for a partner.
//
//	shared.go  two accesses to the LDS through one address
//	floats.go  two operations on F32, as CDNA 2 and later have, with seats.go to tell which registers are neighbours
package pack

import (
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// A Packer holds one worker's storage. The zero value is ready to use.
type Packer struct {
	f *mir.Func
	floatPacker
	loads []int // by their indices in the block, those from the LDS that wait for a partner

	old   []mir.InstID // the block in hand
	fates []fate       // by index in that; empty until something is replaced
}

// A fate says which new instructions stand for an old one.
type fate struct {
	isReplaced bool
	first, end mir.InstID
}

// Run packs what it can of a function.
func (p *Packer) Run(f *mir.Func, touchesShared bool) {
	p.f, p.words, p.time = f, p.words[:0], 0
	if touchesShared {
		p.eachBlock((*Packer).pairAccesses)
	}
	if isa.VPkFmaF32.On(f.Target.Set) {
		p.eachBlock((*Packer).packFloats)
	}
}

func (p *Packer) eachBlock(visit func(*Packer)) {
	f := p.f
	for b := range mir.Block(len(f.Blocks)) {
		p.old, p.fates = f.Blocks[b].Insts, p.fates[:0]
		if visit(p); len(p.fates) == 0 {
			continue
		}
		f.Blocks[b].Insts = nil
		for i, fate := range p.fates {
			if !fate.isReplaced {
				f.Append(b, p.old[i])
			}
			for id := fate.first; id < fate.end; id++ {
				f.Append(b, id)
			}
		}
	}
}

func (p *Packer) inst(index int) *mir.Inst { return &p.f.Insts[p.old[index]] }

// replace puts the instructions that were added since start at one index of the block, and drops that at another.
func (p *Packer) replace(kept, dropped int, start mir.InstID) {
	if len(p.fates) == 0 {
		p.fates = scratch.Zeroed(p.fates, len(p.old))
	}
	p.fates[kept], p.fates[dropped] = fate{true, start, mir.InstID(len(p.f.Insts))}, fate{isReplaced: true}
}

// addSplit adds an instruction whose result is the two Values, and the Split that takes them out.
func (p *Packer) addSplit(in *mir.Inst, low, high mir.Value) mir.Value {
	f := p.f
	both := f.NewValue(mir.Vector, 2*int(f.Values[low].Size))
	in.SetOperand(isa.Dst, both)
	f.Add(in)
	f.Add(&mir.Inst{Kind: mir.Split, Pos: in.Pos, Uses: f.NewList(both), Defs: f.NewList(f.Whole(low), f.Whole(high))})
	return both.Value
}

// isWall reports whether an instruction may change the lanes, the mode or M0 for those after it.
func isWall(in *mir.Inst) bool {
	return in.Kind == mir.Call || in.Kind == mir.Assembly || in.Args[isa.Dst].Reg == isa.M0 && in.Values[isa.Dst] == mir.NoValue ||
		in.Op.Row().Writes&(isa.StateEXEC|isa.StateMode|isa.StateM0) != 0
}
