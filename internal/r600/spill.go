package r600

// Spilling, for when allocation has failed. Wherever more registers are live than a budget allows, the one
// that lives longest moves to scratch memory: each write is followed by a store, and each read follows a load.

import (
	"cmp"
	"slices"

	"github.com/heddle-gpu/heddle/internal/r600/isa"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// A home is where a register is in scratch memory.
type home struct {
	element   int32
	channel   isa.Chan
	isSpilled bool
}

type spiller struct {
	*program
	homes  []home
	active []reg // by falling end
	old    []inst
	// busy has, for each channel, when each element that the spills use is last needed.
	busy [channels][]int32
}

// run spills so that at most budget registers with long lives are live at once.
func (s *spiller) run(p *program, lives *lifetimes, budget int) {
	s.program, s.homes, s.active = p, scratch.Zeroed(s.homes, len(p.registers)), s.active[:0]
	lives.measure(p)
	s.choose(lives, budget)
	s.house(lives)
	s.old, p.insts, p.pos = p.insts, s.old[:0], 0
	for i := 0; i < len(s.old); {
		tied := tiedAt(s.old, i)
		s.rewrite(tied)
		i += len(tied)
	}
}

func (s *spiller) choose(lives *lifetimes, budget int) {
	const shortest = 4 * 2 * channels // what the copies for one instruction take
	for _, r := range lives.order {
		life := lives.spans[r]
		for n := len(s.active); n > 0 && lives.spans[s.active[n-1]].end < life.start; n-- {
			s.active = s.active[:n-1]
		}
		if s.registers[r].isInput || life.end-life.start <= shortest {
			continue
		}
		at, _ := slices.BinarySearchFunc(s.active, life.end, func(other reg, end int32) int { return cmp.Compare(end, lives.spans[other].end) })
		if s.active = slices.Insert(s.active, at, r); len(s.active) > budget {
			s.homes[s.active[0]].isSpilled = true
			s.active = slices.Delete(s.active, 0, 1)
		}
	}
}

// house gives the spilled registers their homes. A store cannot move a value to another channel.
func (s *spiller) house(lives *lifetimes) {
	first, turn := s.scratchElements, isa.X
	for channel := range s.busy {
		s.busy[channel] = s.busy[channel][:0]
	}
	for _, r := range lives.order {
		h, life := &s.homes[r], lives.spans[r]
		if !h.isSpilled {
			continue
		}
		if h.channel = s.registers[r].channel; h.channel == anyChannel {
			h.channel, turn = turn, (turn+1)%channels
		}
		busy := &s.busy[h.channel]
		free := slices.IndexFunc(*busy, func(until int32) bool { return until < life.start })
		if free < 0 {
			free, *busy = len(*busy), append(*busy, 0)
		}
		(*busy)[free], h.element = life.end, int32(first+free)
		if s.scratchElements = max(s.scratchElements, first+free+1); s.scratchElements > maxScratchElements {
			return
		}
	}
}

func (s *spiller) rewrite(tied []inst) {
	for i := range tied {
		s.reload(&tied[i])
	}
	first := len(s.insts)
	s.insts = append(s.insts, tied...)
	for i := range tied {
		s.store(first + i)
	}
}

// reload loads the spilled registers that an instruction is about to read.
func (s *spiller) reload(in *inst) {
	reads, _ := s.operands(in)
	for i := range reads {
		reads, _ = s.operands(in) // a load may have moved them
		if h := s.homes[reads[i]]; h.isSpilled {
			reads[i] = s.newReg(s.registers[reads[i]].channel)
			s.readScratch(isa.Scratch{Element: int(h.element)}, noReg, h.channel, reads[i])
		}
	}
}

// store stores the spilled registers that the instruction at a position has written.
func (s *spiller) store(position int) {
	_, writes := s.operands(&s.insts[position])
	for i := range writes {
		_, writes = s.operands(&s.insts[position]) // a store may have moved them
		h := s.homes[writes[i]]
		if !h.isSpilled {
			continue
		}
		if s.registers[writes[i]].group == 0 {
			writes[i] = s.newReg(h.channel)
		}
		var data group
		data[h.channel] = writes[i]
		s.writeScratch(isa.Scratch{Element: int(h.element)}, noReg, data, 1<<h.channel)
	}
}

const maxScratchElements = isa.MaxScratchBytes / isa.ScratchElement

func (p *program) readScratch(from isa.Scratch, index reg, channel isa.Chan, result reg) {
	p.addTransfer(transfer{fetch: isa.ScratchRead(from, 0, isa.Swizzle{channel})}, group{index}, noReg, group{result})
}

func (p *program) writeScratch(to isa.Scratch, index reg, data group, mask uint8) {
	p.addTransfer(transfer{write: isa.ScratchWrite(to, 0, mask)}, data, index, group{})
}
