package alloc

// Moves become instructions here, several at once where they are neighbours. None of them changes SCC.

import (
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
)

func (a *Allocator) writeMoves(s span) {
	for moves := a.movesOf(s); len(moves) > 0; {
		m, done := moves[0], 1
		switch {
		case m.isSwap:
			a.swap(a.register(m.to, 1), a.register(m.from, 1))
		case m.to.isSlot():
			done = a.spill(store, m.from, m.to, runLength(moves))
		case m.from.isSlot():
			done = a.spill(load, m.to, m.from, runLength(moves))
		case len(moves) > 1 && a.copyPair(m, moves[1]):
			done = 2
		default:
			a.copyOne(m)
		}
		moves = moves[done:]
	}
}

// runLength counts the moves, up to what one access can take, that continue the first at both ends.
func runLength(moves []move) int {
	first, n := moves[0], 1
	for n < min(len(moves), len(scratchOps)) && first.to != carrier && first.from != carrier {
		next := move{to: first.to + location(n), from: first.from + location(n)}
		if moves[n] != next || next.to == carrier || next.from == carrier {
			break
		}
		n++
	}
	return n
}

func (a *Allocator) register(l location, size int) mir.Operand {
	if l == carrier {
		return a.temporary(carrying)
	}
	return mir.Physical(a.bank.Base()+isa.Reg(l), size)
}

func (a *Allocator) copyOne(m move) {
	op, source := isa.SMovB32, m.source
	if a.bank == mir.Vector {
		op = isa.VMovB32
	}
	switch {
	case m.from != outside:
		source = a.register(m.from, 1)
	case source.IsConstant():
		source = a.immediate(int(source.Literal))
	}
	a.emit(op, a.register(m.to, 1), source)
}

// copyPair makes one instruction of two moves, if it can.
func (a *Allocator) copyPair(low, high move) bool {
	if low.to%2 != 0 || high.to != low.to+1 || low.to == carrier || high.isSwap {
		return false
	}
	source, ok := a.pairSource(low, high)
	switch set, to := a.f.Target.Set, a.register(low.to, 2); {
	case !ok:
		return false
	case a.bank == mir.Scalar:
		a.emit(isa.SMovB64, to, source)
	case isa.VMovB64.On(set):
		a.emit(isa.VMovB64, to, source)
	case isa.VPkMovB32.On(set) && !source.IsConstant():
		a.emit(isa.VPkMovB32, to, source, source).Args[isa.Src1].Mods |= isa.High
	default:
		return false
	}
	return true
}

func (a *Allocator) pairSource(low, high move) (source mir.Operand, ok bool) {
	switch {
	case low.from != outside:
		if low.from%2 != 0 || high.from != low.from+1 || low.from == carrier {
			return source, false
		}
		return a.register(low.from, 2), true
	case low.source.IsConstant() && high.source.IsConstant():
		reg, ok := isa.Inline(a.f.Target, isa.B64, uint64(high.source.Literal)<<cellBits|uint64(low.source.Literal))
		return mir.Physical(reg, 2), ok
	default:
		isPair := low.source.Reg%2 == 0 && low.source.Reg != isa.M0 && high.source == low.source.Part(1, 1)
		return low.source.Part(0, 2), isPair
	}
}

func (a *Allocator) swap(x, y mir.Operand) {
	if isa.VSwapB32.On(a.f.Target.Set) {
		a.emit(isa.VSwapB32, x, y)
		return
	}
	a.emit(isa.VXorB32, x, x, y)
	a.emit(isa.VXorB32, y, x, y)
	a.emit(isa.VXorB32, x, x, y)
}
