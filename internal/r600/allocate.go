package r600

// Allocation is a linear scan of the packed code. Registers have their channels already, so each channel is
// coloured by itself, but for the groups, which take the first GPR that is free in all of theirs.

import (
	"cmp"
	"math"

	"github.com/heddle-gpu/heddle/internal/r600/isa"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// unallocated is the GPR of a register whose value is only read as PV or PS, if at all.
const unallocated = math.MaxUint8

type gprSet [isa.NumGPRs / 64]uint64

func (s *gprSet) add(gpr uint8) { s[gpr/64] |= 1 << (gpr % 64) }

func (s *gprSet) has(gpr uint8) bool { return s[gpr/64]>>(gpr%64)&1 != 0 }

type allocator struct {
	gprs      []uint8 // by register
	count     int     // of the GPRs in use
	busyUntil [channels][isa.MaxGPRs]int32
}

// run reports whether the code fits in a number of GPRs.
func (a *allocator) run(p *packer, lives *lifetimes, limit int) bool {
	a.measure(p, lives)
	a.gprs, a.count = scratch.Filled(a.gprs, len(p.registers), unallocated), p.firstArrayRow
	for channel, rows := range p.arrayRows {
		clear(a.busyUntil[channel][:])
		for row := range rows {
			a.busyUntil[channel][p.firstArrayRow+row] = math.MaxInt32
		}
		a.count = max(a.count, p.firstArrayRow+rows)
	}
	for _, r := range lives.order {
		if a.gprs[r] != unallocated {
			continue
		}
		known := p.registers[r]
		var members []reg
		if known.group != 0 {
			members = p.groups[known.group][:]
		}
		gpr := int(known.group) - 1
		if start := lives.spans[r].start; !known.isInput {
			gpr = a.firstFree(known.channel, start, members, lives, a.addresses(p, start), limit)
		}
		if gpr >= limit {
			return false
		}
		a.take(gpr, known.channel, r, lives)
		for channel, member := range members {
			if member != noReg {
				a.take(gpr, isa.Chan(channel), member, lives)
			}
		}
	}
	return a.count <= limit
}

func (a *allocator) take(gpr int, channel isa.Chan, r reg, lives *lifetimes) {
	a.gprs[r], a.count = uint8(gpr), max(a.count, gpr+1)
	a.busyUntil[channel][gpr] = max(a.busyUntil[channel][gpr], lives.spans[r].end)
}

// firstFree returns the limit if no GPR is free. It takes one that is to be avoided only if it must. The channel
// and the start are those of a register, which comes first of its group if it has one.
func (a *allocator) firstFree(channel isa.Chan, start int32, members []reg, lives *lifetimes, avoided gprSet, limit int) int {
	fallback := limit
	for gpr, busyUntil := range a.busyUntil[channel][:limit] {
		switch {
		case busyUntil >= start, !a.isFree(gpr, members, lives):
		case avoided.has(uint8(gpr)):
			fallback = gpr
		default:
			return gpr
		}
	}
	return fallback
}

// addresses returns the GPRs that fetches read right after one that writes at a time. To write any channel
// of those would split the clause.
func (a *allocator) addresses(p *packer, time int32) (gprs gprSet) {
	first := positionOf(time)
	for i, s := range p.steps[first:min(len(p.steps), first+isa.MaxClauseFetches)] {
		if s.isBundle || !p.insts[s.index].op.Format().IsFetch() {
			break
		}
		if gpr := a.gprs[cmp.Or(p.transfers[p.insts[s.index].place].reads[:]...)]; i > 0 && gpr != unallocated {
			gprs.add(gpr)
		}
	}
	return gprs
}

func (a *allocator) isFree(gpr int, members []reg, lives *lifetimes) bool {
	for channel, r := range members {
		if start := lives.spans[r].start; start != 0 && a.busyUntil[channel][gpr] >= start {
			return false
		}
	}
	return true
}

// measure finds the lifetimes in the order of the steps. A result that no GPR need hold is not written.
func (a *allocator) measure(p *packer, lives *lifetimes) {
	lives.start(p.program)
	for position, s := range p.steps {
		if !s.isBundle {
			lives.note(p.program, &p.insts[s.index], position)
			continue
		}
		var results [isa.NumSlots]reg
		count := 0
		for _, in := range p.members(&p.bundles[s.index]) {
			lives.mention(in.reads[:], readTime(position))
			if !p.timings[in.writes[0]].isReadFromGPR && in.op.Format() == isa.FormatOp2 {
				in.writes[0] = noReg
			}
			results[count] = in.writes[0]
			count++
		}
		lives.mention(results[:count], writeTime(position))
	}
	lives.finish()
}
