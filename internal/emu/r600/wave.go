package r600

import (
	"errors"
	"fmt"
	"iter"
	"math/bits"
	"unsafe"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/emu"
	"github.com/heddle-gpu/heddle/internal/r600/isa"
)

const (
	maxLanes = 64

	fetchWords = 2

	// turnsPerRun is how many turns of loops a wave takes before it lets the others run.
	turnsPerRun = 1024

	junk = uint32(emu.Junk >> 32)
)

// A vector is one channel of a register, in every lane.
type vector [maxLanes]uint32

func fillJunk(vectors []vector) {
	emu.FillJunk(emu.BytesOf(vectors))
}

// A mask is a set of lanes.
type mask = uint64

func lanesOf(m mask) iter.Seq[int] {
	return func(yield func(int) bool) {
		for m != 0 && yield(firstLane(m)) {
			m &= m - 1
		}
	}
}

func firstLane(m mask) int { return bits.TrailingZeros64(m) % maxLanes }

// A frame is an entry of the control-flow stack.
type frame struct {
	active mask
	isLoop bool
	outer  loopState // of the enclosing loop
}

// A loopState holds the lanes that are done with a loop, or with its present turn.
type loopState struct {
	broken, continued mask
}

// A wave is the threads that run in lockstep.
type wave struct {
	*group
	number int // in its group
	file   []vector
	control

	threads *[3]vector // each lane's position in its group, by axis
	stack   []frame
	alu     aluState

	scratch      []vector // four for each element
	scratchWrite []uint32 // for each element, the value of acks that its last write is waiting for
	returned     vector
	gradients    [maxLanes][2]Vec4 // what SetGradientsH and V have left
	drawing      *drawing          // nil for a kernel
}

// control is the part of a wave that starts as zero.
type control struct {
	pc, position int // the step, and the place in its clause
	inClause     bool
	waiting      bool // at the barrier
	turns        int
	turnedAt     int // the step that ended the last

	active, killed mask
	loopState
	depth isa.Depth

	index        [isa.Index1 + 1]uint32 // by mode
	acks         uint32                 // how many WaitAcks there have been
	returnWrite  uint32                 // as in scratchWrite
	exportsBegun uint8                  // the types that still need an ExportDone
}

func newWave(g *group, number int) *wave {
	return &wave{
		group: g, number: number, file: make([]vector, g.firstQueued()+g.queued),
		scratch: make([]vector, 4*g.elements), scratchWrite: make([]uint32, g.elements),
	}
}

func (w *wave) start(lanes int) {
	w.control, w.stack = control{active: 1<<lanes - 1}, w.stack[:0]
	fillJunk(w.file[firstGPR:w.firstQueued()])
	fillJunk(w.scratch)
	fillJunk(unsafe.Slice(&w.returned, 1))
	clear(w.scratchWrite)
}

func (w *wave) gpr(number uint8, channel isa.Chan) *vector {
	return &w.file[gprPlace(int(number), channel)]
}

// fail ends the run. The lane is the one at fault, or 0 if they all are.
func (w *wave) fail(lane int, format string, args ...any) {
	var who string
	if w.drawing != nil {
		who = fmt.Sprintf("invocation %d", w.drawing.first+lane)
	} else {
		who = w.block.Describe(w.number*w.chip.WaveSize + lane)
	}
	message := fmt.Sprintf(format, args...)
	if w.monitor != nil {
		w.monitor.Blame(w.number, lane, w.site(), message)
	}
	text, offset := w.describe(splitSite(w.site()))
	diag.Abort(diag.Errorf(w.program.file, 0, 0, "%s: %s (%s)", text, message, who).From(w.sourceOf(offset)))
}

// describe returns the text of a step, or of what is at a position in its clause, and its offset in the function.
func (p *program) describe(pc, position int) (text string, offset int) {
	if pc >= len(p.steps) {
		return fmt.Sprint(p.Name, ": ", pc), pc * isa.WordSize
	}
	s, word := &p.steps[pc], pc
	var what fmt.Stringer = s.CF
	if position >= 0 && len(s.Bundles) > 0 {
		what, word = &s.Bundles[position], int(s.Address)
		for i := range position {
			word += s.Bundles[i].Words()
		}
	} else if position >= 0 {
		what, word = s.Fetches[position], int(s.Address)+fetchWords*position
	}
	return fmt.Sprintf("%s: %d: %s", p.Name, pc, what), word * isa.WordSize
}

// Run executes control-flow instructions until the wave ends, waits or has long been in a loop.
func (w *wave) Run() (state emu.State, err error) {
	defer diag.Catch(&err)
	for w.turns = 0; w.turns < turnsPerRun; {
		if w.pc >= len(w.steps) {
			w.fail(0, "the program has no end")
		}
		s := &w.steps[w.pc]
		next := w.execute(s)
		if w.waiting {
			return emu.Blocked, nil
		}
		if s.EndOfProgram || s.Op == isa.End {
			w.finish()
			return emu.Exited, nil
		}
		if next <= w.pc {
			w.turns, w.turnedAt = w.turns+pick(w.monitor == nil, 1, turnsPerRun/emu.WatchedTurns), w.pc
		}
		w.pc = next
	}
	return emu.Yielded, nil
}

func (w *wave) Release(emu.Tally) { w.waiting = false }

func (w *wave) Deadlock() error { return errors.New(w.Name + ": the barrier never completes") }

func (w *wave) finish() {
	if len(w.stack) > 0 {
		w.fail(0, "the program ends with %d entries on the stack", len(w.stack))
	}
	if w.exportsBegun != 0 {
		w.fail(0, "the last export of a type must be EXPORT_DONE")
	}
}

// execute runs a step, or the rest of one that stopped at a barrier, and returns the number of the next.
func (w *wave) execute(s *step) (next int) {
	if !w.inClause {
		c := &w.counts[w.pc]
		c.waves, c.threads = c.waves+1, c.threads+uint64(bits.OnesCount64(w.active))
	}
	switch s.Op.Format() {
	case isa.FormatALUClause:
		w.aluClause(s)
	case isa.FormatFetchClause:
		w.fetchClause(s)
	case isa.FormatExporting:
		w.export(&s.CF)
	case isa.FormatWrite:
		w.writeScratch(&s.CF)
	case isa.FormatRATWrite:
		w.writeRAT(&s.CF)
	case isa.FormatControl:
		if w.branches(s) {
			return int(s.Address)
		}
	}
	return w.pc + 1
}

// branches runs an instruction of FormatControl, and reports whether it goes to its target.
func (w *wave) branches(s *step) bool {
	switch s.Op {
	case isa.Push:
		w.push(false)
	case isa.Pop:
		w.pop(int(s.PopCount))
	case isa.Else:
		w.invert()
		return w.skips(s)
	case isa.Jump:
		return w.skips(s)
	case isa.LoopStart:
		if w.active == 0 {
			return true
		}
		w.push(true)
	case isa.LoopBreak:
		w.broken |= w.active
		return w.leaveTurn()
	case isa.LoopContinue:
		w.continued |= w.active
		return w.leaveTurn()
	case isa.LoopEnd:
		return w.endTurn()
	case isa.WaitAck:
		w.acks++
	}
	return false
}

// skips pops and reports true if no lane is active.
func (w *wave) skips(s *step) bool {
	if w.active != 0 {
		return false
	}
	w.pop(int(s.PopCount))
	return true
}

func (w *wave) push(isLoop bool) {
	w.stack = append(w.stack, frame{w.active, isLoop, w.loopState})
	if isLoop {
		w.depth.Loops++
		w.loopState = loopState{}
	} else {
		w.depth.Pushes++
	}
	needed := w.chip.LeastStackEntries(w.depth)
	if w.strict() {
		needed = w.chip.StackEntries(w.depth)
	}
	if needed > w.StackEntries {
		w.fail(0, "the stack is too small: %d loops and %d pushes need %d entries, and %d are declared",
			w.depth.Loops, w.depth.Pushes, needed, w.StackEntries)
	}
}

// top returns the last frame, which must be of the given kind.
func (w *wave) top(isLoop bool) *frame {
	if len(w.stack) == 0 || w.stack[len(w.stack)-1].isLoop != isLoop {
		w.fail(0, "the stack is empty, or its pushes and loops do not nest")
	}
	return &w.stack[len(w.stack)-1]
}

// inTurn returns those of the lanes that have not left the present turn of the loop.
func (w *wave) inTurn(lanes mask) mask { return lanes &^ (w.broken | w.continued) }

func (w *wave) pop(count int) {
	for range count {
		w.active = w.inTurn(w.top(false).active)
		w.stack = w.stack[:len(w.stack)-1]
		w.depth.Pushes--
	}
}

func (w *wave) invert() { w.active = w.inTurn(w.top(false).active &^ w.active) }

// innermostLoop returns the index of its frame.
func (w *wave) innermostLoop() int {
	for i := len(w.stack) - 1; i >= 0; i-- {
		if w.stack[i].isLoop {
			return i
		}
	}
	w.fail(0, "it is not in a loop")
	return 0
}

// leaveTurn follows a break or a continue. If no lane is left in the turn, it drops the turn's pushes and reports true.
func (w *wave) leaveTurn() bool {
	w.active = 0
	loop := w.innermostLoop()
	if w.inTurn(w.stack[loop].active) != 0 {
		return false
	}
	w.pop(len(w.stack) - 1 - loop)
	return true
}

// endTurn reports whether any lane goes round again, and otherwise ends the loop.
func (w *wave) endTurn() bool {
	loop := w.top(true)
	if w.active, w.continued = w.active|w.continued, 0; w.active != 0 {
		return true
	}
	w.active, w.loopState = loop.active, loop.outer
	w.stack = w.stack[:len(w.stack)-1]
	w.depth.Loops--
	return false
}
