package emit

// This file joins pairs of vector instructions for dual issue. It is greedy: each candidate takes the
// first partner, within a short window, that can move up to it and whose registers are in other banks.
// Nothing moves across a memory access, whose wait would then come sooner.

import (
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
)

const pairingWindow = 8

func (e *Emitter) pair() {
	if !isa.HasForm(e.t, isa.VMovB32, isa.Dual) {
		return
	}
	for i := range e.blocks {
		for rest := e.blocks[i].insts; len(rest) > 0; rest = rest[1:] {
			e.keep(rest[0])
			if !canPair(e.inst(rest[0])) {
				continue
			}
			if partner := e.joinPartner(rest[:min(len(rest), pairingWindow)]); partner > 0 {
				copy(rest[1:], rest[:partner])
				rest = rest[1:]
			}
		}
		e.blocks[i].insts = e.take()
	}
}

func canPair(in *mir.Inst) bool {
	return in.Kind == mir.Machine && in.Form == isa.Native && in.Op.Row().Has(isa.DualIssue)
}

// joinPartner merges a later instruction of the window into the first, and returns where it was, or zero.
func (e *Emitter) joinPartner(window []mir.InstID) int {
	first := &e.inst(window[0]).Inst
	for i := 1; i < len(window); i++ {
		in := e.inst(window[i])
		if !canBePassed(in) {
			break
		}
		if canPair(in) && mayShareCycle(first, &in.Inst) && e.canPass(&in.Inst, window[1:i]) && e.join(first, &in.Inst) {
			return i
		}
	}
	return 0
}

// canBePassed reports whether an instruction's operands tell all that a vector instruction needs to know of it.
func canBePassed(in *mir.Inst) bool {
	row := in.Op.Row()
	isArithmetic := row.Latency < isa.LatencyMatrix && row.Latency != isa.LatencyBranch
	return in.Kind == mir.Machine && isArithmetic && !row.Has(isa.SideEffects|isa.Indexed|isa.WritesSrc0) &&
		row.Writes&(isa.StateEXEC|isa.StateMode) == 0 && in.Args[isa.Dst].Reg&^1 != isa.EXEC
}

func mayShareCycle(first, second *isa.Inst) bool {
	return (first.Args[isa.Dst].Reg^second.Args[isa.Dst].Reg)&1 != 0 && !names(second, first.Args[isa.Dst])
}

// canPass reports whether an instruction is independent of those before it.
func (e *Emitter) canPass(in *isa.Inst, earlier []mir.InstID) bool {
	for _, id := range earlier {
		other := &e.inst(id).Inst
		if names(other, in.Args[isa.Dst]) || names(in, other.Args[isa.Dst]) || names(in, other.Args[isa.Dst2]) {
			return false
		}
	}
	return true
}

// names reports whether an instruction has any of some registers among its operands.
func names(in *isa.Inst, regs isa.Operand) bool {
	if !regs.Present() {
		return false
	}
	for i := range in.Args {
		if arg := &in.Args[i]; arg.Reg < regs.Reg+isa.Reg(regs.Size) && regs.Reg < arg.Reg+isa.Reg(arg.Size) {
			return true
		}
	}
	return false
}

// join makes first the pair of itself and second, if some order of the two and of their sources is legal.
// The half that is encoded first never overwrites a source of the other.
func (e *Emitter) join(first, second *isa.Inst) bool {
	x, y := *first, *second
	if sharesBank(&x, &y) && (!swapVectorSources(&y) || sharesBank(&x, &y)) {
		if y = *second; !swapVectorSources(&x) || sharesBank(&x, &y) {
			return false
		}
	}
	if !x.Op.Row().CanLeadPair() {
		if x, y = y, x; !x.Op.Row().CanLeadPair() || names(&y, x.Args[isa.Dst]) {
			return false
		}
	}
	pair, ok := isa.Pair(&x, &y)
	if !ok || !isa.IsLegalPair(e.t, &pair) {
		return false
	}
	*first = pair
	return true
}

// swapVectorSources exchanges the sources of half a pair, if it then still is one.
func swapVectorSources(in *isa.Inst) bool {
	return in.Args[isa.Src0].Reg.IsVGPR() && in.Args[isa.Src1].Reg.IsVGPR() && in.Op.Row().Swapped.Row().Has(isa.DualIssue) && swapSources(in)
}

// sharesBank finds the usual obstacle to a pair, in less time than the full check takes.
func sharesBank(x, y *isa.Inst) bool {
	for slot := isa.Src0; slot <= isa.Src1; slot++ {
		if a, b := x.Args[slot].Reg, y.Args[slot].Reg; a.IsVGPR() && b.IsVGPR() && a.Bank() == b.Bank() {
			return true
		}
	}
	return false
}
