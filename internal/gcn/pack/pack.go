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

	old      []mir.InstID // the block in hand
	detached []mir.InstID // a copy, while it is rewritten
	fates    []fate       // by index in it; empty until something is joined
}

// A fate says what stands in the place of an instruction. The zero value is just the instruction.
type fate struct {
	isGone bool
	// Joins for its sources come before it, and a Split of its result after it.
	firstJoin, endOfJoins mir.InstID
	split                 mir.InstID // or zero, which comes too early to be one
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
		p.detached, f.Blocks[b].Insts = append(p.detached[:0], p.old...), p.old[:0]
		for i, fate := range p.fates {
			for id := fate.firstJoin; id < fate.endOfJoins; id++ {
				f.Append(b, id)
			}
			if !fate.isGone {
				f.Append(b, p.detached[i])
			}
			if fate.split != 0 {
				f.Append(b, fate.split)
			}
		}
	}
}

func (p *Packer) inst(index int) *mir.Inst { return &p.f.Insts[p.old[index]] }

// drop takes the instruction at an index out of the block.
func (p *Packer) drop(index int) {
	if len(p.fates) == 0 {
		p.fates = scratch.Zeroed(p.fates, len(p.old))
	}
	p.fates[index].isGone = true
}

// combine gives the instruction at one index a result that holds two Values, and turns that at another into their Split.
func (p *Packer) combine(kept, dropped int, low, high mir.Value) mir.Value {
	f := p.f
	both := f.NewValue(mir.Vector, 2*int(f.Values[low].Size))
	p.inst(kept).SetOperand(isa.Dst, both)
	*p.inst(dropped) = mir.Inst{Kind: mir.Split, Pos: p.inst(kept).Pos, Uses: f.NewList(both), Defs: f.NewList(f.Whole(low), f.Whole(high))}
	p.drop(dropped)
	p.fates[kept].split = p.old[dropped]
	return both.Value
}

// isWall reports whether an instruction may change the lanes, the mode or M0 for those after it.
func isWall(in *mir.Inst) bool {
	return in.Kind == mir.Call || in.Kind == mir.Assembly || in.Args[isa.Dst].Reg == isa.M0 && in.Values[isa.Dst] == mir.NoValue ||
		in.Op.Row().Writes&(isa.StateEXEC|isa.StateMode|isa.StateM0) != 0
}
