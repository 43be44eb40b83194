package r600

// Packing puts instructions into bundles and clauses, and gives each register its channel. It is operation
// scheduling: the instructions are taken in order, and each goes into the earliest recent bundle that has
// room for it, so the cost is linear and the pressure stays near that of the source's order.
//
// Code is a series of phases, each of which is bundles and then transfers. Two are open at a time: one
// gathers transfers and what their addresses need, and the next takes what uses the fetched values.

import (
	"math"

	"github.com/heddle-gpu/heddle/internal/r600/isa"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// A moment is a phase and a place in it: the index of a bundle, or amongTransfers.
type moment int64

const amongTransfers = 1 << 31

func momentOf(phase, index int) moment { return moment(phase)<<32 | moment(index) }

func (m moment) phase() int { return int(m >> 32) }

func (m moment) index() int { return int(uint32(m)) }

// A step is a bundle, or else an instruction that is a transfer or a control mark.
type step struct {
	index    int32
	isBundle bool
}

type phase struct {
	bundles, transfers []int32
}

// timing is when a register was last used.
type timing struct {
	written, read moment
	readsLeft     int32
	slot          uint8         // that wrote it
	predicate     isa.Predicate // under which it did
	isLive        bool
	isReadFromGPR bool // and not only as PV or PS
}

// A reach says how far instructions may move, and so how much pressure packing may add.
type reach struct {
	bundles      int // that are searched for room, which are at most window
	instructions int // that can pass a transfer
	words        int // that the transfers of a phase may read and write
}

var (
	usualReach = reach{bundles: window, instructions: 160, words: 48}
	shortReach = reach{bundles: 4, instructions: 8, words: 8}
)

type packer struct {
	*program
	bundler
	reach reach
	steps []step

	phases    [2]phase // the one numbered gathering, and the next
	gathering int
	since     int // the position of its first transfer
	words     int // that its transfers move

	timings []timing
	live    [channels]int
	order
}

// order has the latest of each thing that keeps its order, though no register says so.
type order struct{ shared, arrayRead, arrayWritten, address, predicate moment }

func (p *packer) run(code *program, chip *isa.Chip, r reach) {
	p.program, p.reach, p.steps = code, r, scratch.Emptied(p.steps, len(code.insts))
	p.bundler.reset(chip, len(code.insts))
	p.timings, p.live = scratch.Zeroed(p.timings, len(code.registers)), code.arrayRows
	p.gathering, p.order = 1, order{}
	for i := range p.insts {
		reads, _ := p.operands(&p.insts[i])
		for _, r := range reads {
			p.timings[r].readsLeft++
		}
	}
	for i := 0; i < len(p.insts); i++ {
		if len(p.phases[0].transfers) > 0 && i-p.since > r.instructions && !p.insts[i].isTied() {
			p.advance()
		}
		switch in := &p.insts[i]; {
		case in.isControl():
			p.advance()
			p.advance()
			p.steps = append(p.steps, step{index: int32(i)})
		case in.isTransfer():
			p.placeTransfer(i)
		default:
			tied := tiedAt(p.insts, i)
			p.placeALU(i, tied)
			i += len(tied) - 1
		}
	}
}

// tiedAt returns the instruction at a position, and those that are tied to it.
func tiedAt(insts []inst, first int) []inst {
	end := first + 1
	for end < len(insts) && insts[end].isTied() {
		end++
	}
	return insts[first:end]
}

// advance closes the gathering phase.
func (p *packer) advance() {
	closed := p.phases[0]
	for _, b := range closed.bundles {
		p.steps = append(p.steps, step{b, true})
	}
	for _, position := range closed.transfers {
		p.steps = append(p.steps, step{index: position})
	}
	p.phases = [2]phase{p.phases[1], {closed.bundles[:0], closed.transfers[:0]}}
	p.gathering, p.words = p.gathering+1, 0
}

// earliest returns the first moment that an instruction's registers allow it.
func (p *packer) earliest(reads, writes []reg) (m moment) {
	for _, r := range reads {
		m = max(m, p.timings[r].written)
	}
	m++
	for _, r := range writes {
		if t := &p.timings[r]; r != noReg {
			m = max(m, t.written+1, t.read)
		}
	}
	return m
}

// noteRead says that a register is read at a moment.
func (p *packer) noteRead(r reg, at moment, fromGPR bool) {
	t := &p.timings[r]
	t.read, t.isReadFromGPR = max(t.read, at), t.isReadFromGPR || fromGPR
	if t.readsLeft--; t.readsLeft == 0 && t.isLive {
		p.live[p.registers[r].channel]--
	}
}

// noteWrite says that a register, which has its channel, is written at a moment.
func (p *packer) noteWrite(r reg, at moment, slot int, predicate isa.Predicate) {
	t := &p.timings[r]
	if t.written, t.slot, t.predicate = at, uint8(slot), predicate; !t.isLive && t.readsLeft > 0 {
		t.isLive = true
		p.live[p.registers[r].channel]++
	}
}

// settle gives a register that has no channel the emptiest.
func (p *packer) settle(r reg) {
	if known := &p.registers[r]; r != noReg && known.channel == anyChannel {
		known.channel = p.emptiest(allChannels)
	}
}

// emptiest returns the last of some channels that has the fewest live registers, since X is in most demand.
func (p *packer) emptiest(mask uint8) isa.Chan {
	rank := func(channel isa.Chan) int { // which needs no branch
		isExcluded := int(^mask >> channel & 1)
		return (isExcluded*(math.MaxInt/2/channels)+p.live[channel])*channels + int(isa.W-channel)
	}
	return isa.W - isa.Chan(min(rank(isa.X), rank(isa.Y), rank(isa.Z), rank(isa.W))&(channels-1))
}

// placeTransfer keeps transfers in their order.
func (p *packer) placeTransfer(position int) {
	reads, writes := p.operands(&p.insts[position])
	words := 0
	for _, list := range [...][]reg{reads, writes} {
		for _, r := range list {
			if p.settle(r); r != noReg {
				words++
			}
		}
	}
	if p.earliest(reads, writes).phase() > p.gathering || p.words > 0 && p.words+words > p.reach.words {
		p.advance()
	}
	gathered := &p.phases[0].transfers
	if len(*gathered) == 0 {
		p.since = position
	}
	*gathered, p.words = append(*gathered, int32(position)), p.words+words
	at := momentOf(p.gathering, amongTransfers)
	for _, r := range reads {
		p.noteRead(r, at, true)
	}
	for _, r := range writes {
		if r != noReg {
			p.noteWrite(r, at, 0, isa.Always)
		}
	}
}

// mayBeOrdered is false for what only computes a register from others, as most instructions do.
func (in *inst) mayBeOrdered() bool {
	return in.writes[0] == noReg || in.src[0].kind == fixedKind || in.predicate != isa.Always
}

// ordered returns the first moment that all but its registers allow an instruction, and the parts of the order that
// must move to where it goes.
func (p *packer) ordered(in *inst) (m moment, moved [3]*moment) {
	switch first := in.src[0]; {
	case in.op.Format() == isa.FormatLDS || first.isQueue():
		m, moved[0] = p.shared+1, &p.shared
	case in.op == isa.MovAddress:
		m, moved[0] = p.address+1, &p.address
	case in.op.Is(isa.SetsPredicate):
		m, moved[0] = p.predicate+1, &p.predicate
	case in.traits&writesArray != 0:
		m, moved[0] = max(p.arrayRead, p.arrayWritten+1), &p.arrayWritten
	case first.kind == fixedKind && first.sel() < isa.NumGPRs:
		m, moved[0] = p.arrayWritten+1, &p.arrayRead
	}
	if in.traits&indexesArray != 0 || in.src[0].has(asIndexed) {
		moved[1] = &p.address
	}
	if in.predicate != isa.Always {
		moved[2] = &p.predicate
	}
	return m, moved
}

// keepOrder says that an instruction runs at a moment.
func (p *packer) keepOrder(in *inst, at moment) {
	_, moved := p.ordered(in)
	for _, latest := range moved {
		if latest != nil {
			*latest = max(*latest, at)
		}
	}
}

// ready returns the first moment at which an ALU instruction can run.
func (p *packer) ready(in *inst) moment {
	at := p.earliest(in.reads[:], in.writes[:])
	if in.mayBeOrdered() {
		allowed, _ := p.ordered(in)
		at = max(at, allowed)
	}
	if at.index() >= amongTransfers {
		return momentOf(at.phase()+1, 0)
	}
	return at
}

// placeALU places the instructions that are tied together from a position on.
func (p *packer) placeALU(position int, insts []inst) {
	first, followers := &insts[0], insts[1:]
	isLast := first.op.Is(isa.SetsPredicate|isa.Kills|isa.Synchronizes) && first.traits&guards == 0
	if isLast && len(p.phases[0].transfers) > 0 {
		p.advance()
	}
	number, at := p.gathering, p.ready(first)
	if first.traits&feedsFetch == 0 && len(p.phases[1].bundles) > 0 {
		number++
	}
	for i := range followers {
		number = max(number, p.ready(&followers[i]).phase())
	}
	number = max(number, at.phase())
	switch count := len(p.phases[number-p.gathering].bundles); {
	case len(followers) > 0 && followers[0].traits&inSameBundle != 0:
		p.placeTogether(position, insts, number)
		return
	case isLast && first.op.Is(isa.Synchronizes):
		at = momentOf(number, count)
	case isLast:
		at = max(at, momentOf(number, max(count-1, 0)))
	}
	at = p.place(position, max(at, momentOf(number, 0)), followers)
	for i := range followers {
		p.place(position+1+i, max(at+1, p.ready(&followers[i])), nil)
	}
	if isLast && first.op.Is(isa.Kills|isa.Synchronizes) {
		p.advance() // which ends the clause, and keeps all that follows behind
	}
}

// place puts an instruction into the first bundle from a moment on that takes it. If it has followers, that
// must be in the last clause, where they can have new bundles.
func (p *packer) place(position int, from moment, followers []inst) moment {
	in, number := &p.insts[position], from.phase()
	list := &p.phases[number-p.gathering].bundles
	var c candidate
	c.inst, c.position, c.followers = in, int32(position), followers
	c.placement, c.channels = p.chip.Placement(in.op), p.channelsFor(in)
	for index := max(from.index(), len(*list)-p.reach.bundles); index < len(*list); index++ {
		b, at := &p.bundles[(*list)[index]], momentOf(number, index)
		if isInLastClause := len(followers) == 0 || b.clause == p.bundles[(*list)[len(*list)-1]].clause; isInLastClause && p.offer(&c, b, at) {
			return at
		}
	}
	b, at := p.addBundle(list, number)
	if p.offer(&c, b, at) {
		return at
	}
	if p.startClause(b); in.isTied() || !p.offer(&c, b, at) {
		panic("r600: " + in.op.String() + " fits no bundle")
	}
	return at
}

// placeTogether gives the instructions a new bundle, in which each has the slot of its index.
func (p *packer) placeTogether(position int, insts []inst, number int) {
	b, at := p.addBundle(&p.phases[number-p.gathering].bundles, number)
	if trial := p.clauses[b.clause]; trial.words+len(insts)+isa.MaxLiterals/2 > isa.MaxClauseWords || !trial.lockAll(insts) {
		p.startClause(b)
	}
	for slot := range insts {
		c := candidate{inst: &insts[slot], position: int32(position + slot)}
		if !p.fit(&c, b, at, slot, isa.Chan(slot), 1<<slot) {
			panic("r600: " + c.op.String() + " fits no bundle")
		}
	}
}

// channelsFor returns the channels that an instruction's result may have. Those with much more in them than
// the emptiest are left out, since the fullest decides how many GPRs there are.
func (p *packer) channelsFor(in *inst) uint8 {
	const slack = 3
	switch result := in.writes[0]; {
	case in.traits&writesArray != 0:
		return 1 << (in.place % channels)
	case result == noReg:
		return allChannels
	case p.registers[result].channel != anyChannel:
		return 1 << p.registers[result].channel
	}
	most := min(p.live[isa.X], p.live[isa.Y], p.live[isa.Z], p.live[isa.W]) + slack
	hasRoom := func(channel isa.Chan) (bit uint8) {
		if p.live[channel] <= most {
			bit = 1
		}
		return bit << channel
	}
	return hasRoom(isa.X) | hasRoom(isa.Y) | hasRoom(isa.Z) | hasRoom(isa.W)
}
