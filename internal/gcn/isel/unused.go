package isel

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// removeUnused goes backward once. That is enough, since every phi is needed.
func (s *Selector) removeUnused() {
	out := s.out
	s.isUsed = scratch.Zeroed(s.isUsed, len(out.Values))
	for b := range out.Blocks {
		for _, id := range out.Blocks[b].Insts {
			if out.Insts[id].Kind != mir.Phi {
				break
			}
			s.markUses(&out.Insts[id])
		}
	}
	for b := range slices.Backward(out.Blocks) {
		insts := out.Blocks[b].Insts
		first, isHeld := len(insts), false
		for _, id := range slices.Backward(insts) {
			if in := &out.Insts[id]; isHeld || s.isNeeded(in) {
				s.markUses(in)
				first, isHeld = first-1, in.Glued
				insts[first] = id
			}
		}
		out.Blocks[b].Insts = insts[:copy(insts, insts[first:])]
	}
}

func (s *Selector) markUses(in *mir.Inst) {
	for _, v := range in.Values[isa.Src0:] {
		s.isUsed[v] = true
	}
	for _, o := range s.out.List(in.Uses) {
		s.isUsed[o.Value] = true
	}
}

func (s *Selector) isNeeded(in *mir.Inst) bool {
	switch in.Kind {
	case mir.Join, mir.Split, mir.Address:
		return slices.ContainsFunc(s.out.List(in.Defs), func(o mir.Operand) bool { return s.isUsed[o.Value] })
	case mir.Machine:
		result, second := in.Values[isa.Dst], in.Values[isa.Dst2]
		return result == mir.NoValue && !in.Op.Row().Has(isa.Compare) || result != mir.NoValue && s.isUsed[result] ||
			second != mir.NoValue && s.isUsed[second] ||
			in.Op.Row().Has(isa.SideEffects|isa.Store|isa.Atomic) || in.Flags&ir.Volatile != 0 || in.Access.Ordering() != ir.Plain
	default:
		return true
	}
}
