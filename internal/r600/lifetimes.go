package r600

import (
	"math"
	"sort"

	"github.com/heddle-gpu/heddle/internal/r600/isa"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// A span is a run of time, both ends included. Time starts at 1, and a step reads before it writes.
type span struct{ start, end int32 }

// lifetimes finds for each register one span that covers all its life. Structured code needs no dataflow
// for that: a register lives from its first mention to its last, and through any loop that it lives into.
type lifetimes struct {
	spans   []span
	outlive []int32 // by register: the last loop that it lives all through, plus one
	order   []reg   // by start
	loops   []span
	open    []int32
	inner   int32 // the start of the innermost open loop, or zero
}

// note takes in an instruction that runs at a position. Positions never fall.
func (l *lifetimes) note(p *program, in *inst, position int) {
	switch last := len(l.open) - 1; in.op {
	case isa.Loop:
		l.inner = readTime(position)
		l.open, l.loops = append(l.open, int32(len(l.loops))), append(l.loops, span{start: l.inner})
	case isa.EndLoop:
		l.loops[l.open[last]].end, l.open, l.inner = readTime(position), l.open[:last], 0
		if last > 0 {
			l.inner = l.loops[l.open[last-1]].start
		}
	default:
		reads, writes := p.operands(in)
		l.mention(reads, readTime(position))
		l.mention(writes, writeTime(position))
	}
}

// mention takes in some registers. Times never fall.
func (l *lifetimes) mention(regs []reg, time int32) {
	spans, inner := l.spans, l.inner
	for _, r := range regs {
		s := &spans[r]
		switch s.end = time; {
		case s.start > inner:
		case s.start == 0:
			s.start, l.order = time, append(l.order, r)
		default:
			l.carry(r)
		}
	}
}

// carry makes a register live through the outermost open loop that it has come into.
func (l *lifetimes) carry(r reg) {
	if known := l.outlive[r]; known == 0 || l.loops[known-1].end != 0 {
		s := l.spans[r]
		l.outlive[r] = 1 + l.open[sort.Search(len(l.open), func(i int) bool { return l.loops[l.open[i]].start > s.start })]
	}
}

func (l *lifetimes) finish() {
	l.spans[noReg] = span{}
	for r, loop := range l.outlive {
		if loop != 0 {
			l.spans[r].end = max(l.spans[r].end, l.loops[loop-1].end)
		}
	}
}

// start begins with the registers that have their values before the first instruction.
func (l *lifetimes) start(p *program) {
	l.spans, l.outlive = scratch.Zeroed(l.spans, len(p.registers)), scratch.Zeroed(l.outlive, len(p.registers))
	l.order, l.loops, l.open, l.inner = scratch.Emptied(l.order, len(p.registers)), l.loops[:0], l.open[:0], 0
	l.spans[noReg].start = math.MaxInt32 // so that mention need not test for it
	for r := reg(1); int(r) < len(p.registers) && p.registers[r].isInput; r++ {
		l.mention([]reg{r}, 1)
	}
}

func readTime(position int) int32 { return int32(2*position + 2) }

func writeTime(position int) int32 { return readTime(position) + 1 }

func positionOf(time int32) int { return int(time/2 - 1) }

// measure finds the lifetimes in the order of the program's instructions.
func (l *lifetimes) measure(p *program) {
	l.start(p)
	for i := range p.insts {
		l.note(p, &p.insts[i], i)
	}
	l.finish()
}
