package gcn

import (
	"fmt"
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/emu"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/hazard"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

const (
	maxLanes = 64
	dword    = 4

	// numRegs bounds isa's numbers for the registers.
	numRegs = isa.A0 + isa.NumVGPRs
)

// A vector has a value for each lane. A VGPR uses only the low 32 bits of each, and keeps the rest
// zero, so that arithmetic can read it in place.
type vector [maxLanes]uint64

// A laneSet has a bit for each lane.
type laneSet uint64

func (s laneSet) has(lane int) bool { return s>>lane&1 != 0 }

// all yields the lanes in order.
func (s laneSet) all(yield func(int) bool) {
	for ; s != 0; s &= s - 1 {
		if !yield(bits.TrailingZeros64(uint64(s)) % maxLanes) {
			return
		}
	}
}

// quickly is like all, with a plain loop if the lanes are the first few. It suits only loop bodies
// that are small enough for Go to inline twice.
func (s laneSet) quickly(yield func(int) bool) {
	if s&(s+1) == 0 {
		for lane := range bits.Len64(uint64(s)) {
			if !yield(lane % maxLanes) {
				return
			}
		}
		return
	}
	for s != 0 && yield(bits.TrailingZeros64(uint64(s))%maxLanes) {
		s &= s - 1
	}
}

// span returns the smallest range that holds the lanes.
func (s laneSet) span() (first, end int) {
	end = bits.Len64(uint64(s))
	return min(bits.TrailingZeros64(uint64(s)), end), end
}

type wave struct {
	*executor
	*kernel // the executor's, by a shorter way
	progress
	index int     // in the block
	lanes laneSet // all that a wave of this width has

	scalars [isa.Zero + 1]uint32 // with room to read EXEC's upper half as a pair
	vectors [numRegs - isa.V0]*vector
	storage []vector
	private [maxLanes][]byte // scratch memory, as far as it has been touched

	threadIndices []vector

	waits   waits
	hazards hazard.Tracker
	clock   clock
}

// progress is the part of a wave's state that is small, and starts afresh with each block.
type progress struct {
	pc          uint64 // of the next instruction
	current     *instruction
	scc         bool
	mode        mode
	flatScratch uint64 // on RDNA and CDNA 3; Vega has it among the scalar registers

	paused  bool // makes Run return the state
	state   emu.State
	barrier barrierState
	polled  bool // whether memory has been read since the last backward branch
	polls   int

	sgprsUsed, sgprsReserved int // the most so far
}

func newWave(e *executor, index int) *wave {
	w := &wave{executor: e, kernel: e.kernel, index: index, lanes: 1<<e.target.Wave - 1}
	w.threadIndices = w.findThreadIndices()
	w.storage = make([]vector, e.vgprs+e.agprs)
	for i := range e.vgprs {
		w.vectors[i] = &w.storage[i]
	}
	for i := range e.agprs {
		w.vectors[isa.NumVGPRs+i] = &w.storage[e.vgprs+i]
	}
	w.waits.init(e.target)
	return w
}

func (w *wave) row(reg isa.Reg) *vector { return w.vectors[reg-isa.V0] }

func (w *wave) scalar64(reg isa.Reg) uint64 {
	return uint64(w.scalars[reg]) | uint64(w.scalars[reg+1])<<32
}

func (w *wave) setScalar64(reg isa.Reg, value uint64) {
	w.scalars[reg], w.scalars[reg+1] = uint32(value), uint32(value>>32)
}

// setScalar writes an operand of one or two registers.
func (w *wave) setScalar(arg isa.Operand, value uint64) {
	switch {
	case arg.Reg == isa.Null:
	case arg.Size == 1:
		w.scalars[arg.Reg] = uint32(value)
	case arg.Size == 2:
		w.setScalar64(arg.Reg, value)
	}
}

// scalar reads an operand of one or two registers that is neither a vector nor a constant.
func (w *wave) scalar(arg isa.Operand) uint64 {
	var value uint64
	switch reg := arg.Reg; {
	case reg == isa.Null, !arg.Present():
	case reg.IsScalar():
		value = w.scalar64(reg)
	case reg == isa.SCC:
		value = bit(w.scc)
	case reg == isa.VCCZ:
		value = bit(w.mask(isa.VCC) == 0)
	case reg == isa.EXECZ:
		value = bit(w.exec() == 0)
	default:
		value = w.aperture(reg)
	}
	if arg.Size == 1 {
		return uint64(uint32(value))
	}
	return value
}

func (w *wave) aperture(reg isa.Reg) uint64 {
	switch reg {
	case isa.SharedBase:
		return sharedAperture
	case isa.SharedLimit:
		return sharedAperture + apertureSize - 1
	case isa.PrivateBase:
		return privateAperture
	case isa.PrivateLimit:
		return privateAperture + apertureSize - 1
	}
	w.fault("the emulator does not support this source")
	return 0
}

func (w *wave) mask(reg isa.Reg) laneSet { return laneSet(w.scalar64(reg)) & w.lanes }

func (w *wave) exec() laneSet { return w.mask(isa.EXEC) }

func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// Run executes instructions until one pauses the wave.
func (w *wave) Run() (_ emu.State, err error) {
	defer diag.Catch(&err)
	code := w.program
	for w.paused = false; !w.paused; {
		w.step(code.fetch(w.pc))
	}
	if w.block.Stopped() {
		return w.state, emu.ErrStopped
	}
	return w.state, nil
}

func (w *wave) pause(state emu.State) { w.paused, w.state = true, state }

func (w *wave) step(in *instruction) {
	if in == nil {
		w.fault("execution goes on at %#x, where there is no code", w.pc)
	}
	w.count(in)
	if in.indexed || w.mode&modeIndexing != 0 {
		in = w.applyIndex(in)
	}
	w.current = in
	if in.vgprs > w.vgprs || in.agprs > w.agprs || in.sgprs > w.sgprsUsed || in.reservedSGPRs > w.sgprsReserved {
		w.checkRegisters(in)
	}
	if w.waits.outstanding {
		w.checkWaits(in)
	}
	if violation := w.hazards.Issue(&in.hazards); violation != nil {
		w.fault("%s", w.describeHazard(violation))
	}
	w.clock.issue(in)
	w.pc += in.size
	in.execute(w)
	if in.streams != 0 {
		w.waits.issue(in, w.clock.now)
	}
}

func (w *wave) count(in *instruction) {
	if in.id >= len(w.counts) {
		w.counts = append(w.counts, make([]count, in.id+1)...)
	}
	c := &w.counts[in.id]
	c.waves++
	c.threads += uint64(bits.OnesCount64(uint64(w.exec())))
}

// checkRegisters holds an instruction to the descriptor's counts. Before RDNA, VCC and its like
// take the last of a wave's SGPRs, so the check has to remember what earlier instructions used.
func (w *wave) checkRegisters(in *instruction) {
	w.sgprsUsed, w.sgprsReserved = max(w.sgprsUsed, in.sgprs), max(w.sgprsReserved, in.reservedSGPRs)
	switch {
	case in.vgprs > w.vgprs:
		w.fault("v%d is beyond the kernel's %d VGPRs", in.vgprs-1, w.vgprs)
	case in.agprs > w.agprs:
		w.fault("a%d is beyond the kernel's %d AGPRs", in.agprs-1, w.agprs)
	case w.sgprsUsed > w.sgprs:
		w.fault("s%d is beyond the kernel's %d SGPRs", w.sgprsUsed-1, w.sgprs)
	case w.sgprsUsed+w.sgprsReserved > w.sgprs:
		w.fault("s%d is among the last %d of the kernel's %d SGPRs, which hold VCC and its like", w.sgprsUsed-1, w.sgprsReserved, w.sgprs)
	}
}

func (w *wave) describeHazard(v *hazard.Violation) string {
	message := "hazard: " + v.Rule.Name
	if v.Reg < numRegs {
		message = "hazard on " + registerName(v.Reg) + ": " + v.Rule.Name
	}
	if v.Needed > 0 {
		message += fmt.Sprintf(": it needs %d wait states, and has %d", v.Needed, v.Since)
	}
	return message
}

func registerName(reg isa.Reg) string {
	switch {
	case reg.IsAGPR():
		return fmt.Sprint("a", uint(reg-isa.A0))
	case reg.IsVGPR():
		return fmt.Sprint("v", uint(reg-isa.V0))
	case reg == isa.VCC, reg == isa.VCCHi:
		return "vcc"
	case reg == isa.EXEC, reg == isa.EXECHi:
		return "exec"
	case reg == isa.M0:
		return "m0"
	}
	return fmt.Sprint("s", uint(reg))
}

// fault ends the launch with a complaint about the current instruction, and blames the first active lane.
func (w *wave) fault(format string, args ...any) {
	first, _ := w.exec().span()
	w.laneFault(first, format, args...)
}

func (w *wave) laneFault(lane int, format string, args ...any) {
	diag.Abort(w.diagnose(lane, fmt.Sprintf(format, args...)))
}

func (w *wave) diagnose(lane int, message string) *diag.Diagnostic {
	in, thread := w.current, w.index*int(w.target.Wave)+lane
	if w.monitor != nil {
		w.monitor.Blame(w.index, lane, in.address, message)
	}
	inCode := diag.Errorf(w.name, 0, 0, "%s: %s%s (%s)", w.describe(in.address), in.label(), message, w.block.Describe(thread))
	return inCode.From(w.source.SourceOf(in.address - w.image.Base))
}

// Deadlock is called only when the wave is blocked at a barrier.
func (w *wave) Deadlock() error {
	if w.target.Generation >= chip.GFX12 && w.barrier == barrierIdle {
		return w.diagnose(0, "deadlock: the wave waits at a barrier that it has not signaled")
	}
	return w.diagnose(0, "deadlock: other waves never come to this barrier")
}
