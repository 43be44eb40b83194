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
	for b := len(out.Blocks) - 1; b >= 0; b-- {
		insts := out.Blocks[b].Insts
		first, isHeld := len(insts), false
		for i := len(insts) - 1; i >= 0; i-- {
			id := insts[i]
			if in := &out.Insts[id]; s.isUsed[in.Values[isa.Dst]] || isHeld || s.isNeeded(in) {
				s.markUses(in)
				first, isHeld = first-1, in.Glued
				insts[first] = id
			}
		}
		out.Blocks[b].Insts = insts[:copy(insts, insts[first:])]
	}
}

func (s *Selector) markUses(in *mir.Inst) {
	if isUsed := s.isUsed; in.Kind == mir.Machine {
		for _, v := range in.Values[isa.Src0:] {
			isUsed[v] = true
		}
		isUsed[mir.NoValue] = false
		return
	}
	for _, o := range s.out.List(in.Uses) {
		s.isUsed[o.Value] = o.Value != mir.NoValue
	}
}

// isNeeded reports whether something other than a use of its Dst keeps an instruction.
func (s *Selector) isNeeded(in *mir.Inst) bool {
	switch in.Kind {
	case mir.Join, mir.Split, mir.Address:
		return slices.ContainsFunc(s.out.List(in.Defs), func(o mir.Operand) bool { return s.isUsed[o.Value] })
	case mir.Machine:
		return in.Values[isa.Dst] == mir.NoValue && !in.Op.Row().Has(isa.Compare) || s.isUsed[in.Values[isa.Dst2]] ||
			in.Op.Row().Has(isa.SideEffects|isa.Store|isa.Atomic) || in.Flags&ir.Volatile != 0 || in.Access.Ordering() != ir.Plain
	default:
		return true
	}
}
