package gcn

import (
	"sync"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/hazard"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/syntax"
)

// An effect is what an instruction does to a wave.
type effect func(w *wave)

// An instruction is decoded once, and shared by all waves.
type instruction struct {
	isa.Inst
	target        chip.Target
	row           *isa.Row
	id            int
	address, size uint64
	execute       effect
	indexed       bool // whether M0 has yet to be added to its register numbers

	reads, writes []registers
	// These are one more than the highest register that it names.
	vgprs, agprs, sgprs int
	reservedSGPRs       int // how many special ones it needs after the numbered ones

	streams streamSet
	hazards hazard.Step
	cost    cost
}

// registers is a range of them.
type registers struct{ first, end isa.Reg }

// meanings says what the families of instructions do.
type meanings struct {
	arithmetic map[isa.Family]meaning
	exceptions map[isa.Op]meaning // members of a family that differ from the rest
	control    map[isa.Family]builder
	crossLane  map[isa.Family]builder
	atomics    map[isa.Family]atomicUpdate
	constants  sync.Map // a *vector that is full of each value
}

// A builder returns the effect of an instruction, or nil if it does not support it.
type builder func(in *instruction) effect

func newMeanings() *meanings {
	m := &meanings{
		arithmetic: map[isa.Family]meaning{}, exceptions: map[isa.Op]meaning{},
		control: controlBuilders(), crossLane: crossLaneBuilders(), atomics: atomicUpdates(),
	}
	m.addIntegers()
	m.addBits()
	m.addMedia()
	m.addFloats()
	m.addDivision()
	m.addConversions()
	m.addComparisons()
	return m
}

// decode never fails. What cannot run faults if it is reached, since the text may hold data too.
func (p *program) decode(code []byte, address uint64) *instruction {
	inst, size, err := isa.Decode(p.target, code)
	if err != nil {
		invalid := func(w *wave) { w.fault("%v", err) }
		return &instruction{target: p.target, row: inst.Op.Row(), address: address, execute: invalid}
	}
	in := p.device.meanings.prepare(p.target, inst)
	in.address, in.size, in.indexed = address, uint64(size), in.row.Has(isa.Indexed)
	return in
}

func (m *meanings) prepare(t chip.Target, inst isa.Inst) *instruction {
	in := &instruction{Inst: inst, target: t, row: inst.Op.Row(), hazards: hazard.NewStep(t, &inst)}
	in.listRegisters()
	in.streams, in.cost = streamsOf(in), costOf(in)
	if in.execute = m.build(in); in.execute == nil {
		in.execute = func(w *wave) { w.fault("the emulator does not support this instruction") }
	}
	return in
}

func (m *meanings) build(in *instruction) effect {
	family := in.row.Family
	switch format := in.format(); {
	case in.Has(isa.GDS) || in.Has(isa.TFE):
		return nil
	case in.row.Latency == isa.LatencyMatrix:
		return buildMatrixProduct(in)
	case format == isa.MIMG:
		return m.buildImageAccess(in)
	case m.crossLane[family] != nil:
		return m.crossLane[family](in)
	case m.control[family] != nil:
		return m.control[family](in)
	case format.ScalarALU(), format.VectorALU():
		return m.buildArithmetic(in)
	case format == isa.SMEM:
		return m.buildScalarAccess(in)
	case format == isa.DS, format.VectorMemory():
		return m.buildAccess(in)
	}
	return nil
}

func (in *instruction) format() isa.Format { return in.Op.Format(in.target.Set) }

func (in *instruction) mnemonics() []string {
	if in.Form == isa.Dual {
		return []string{in.Op.Spelling(in.target.Set), in.Second.Spelling(in.target.Set)}
	}
	return []string{in.Op.Spelling(in.target.Set)}
}

// label starts a message about the instruction.
func (in *instruction) label() string {
	if in.size == 0 {
		return ""
	}
	return string(syntax.Print(in.target, &in.Inst, nil)) + ": "
}

func (in *instruction) listRegisters() {
	for slot, arg := range in.Args {
		slot := isa.Slot(slot)
		if slot >= isa.Src0 {
			in.use(&in.reads, arg)
		}
		if slot < isa.Src0 || slot == isa.Src0 && in.row.Has(isa.WritesSrc0) {
			in.use(&in.writes, arg)
		}
	}
	for i := 1; i < int(in.Scattered); i++ {
		in.use(&in.reads, in.Address(in.target, i))
	}
	reads, writes := in.Implicit(in.target)
	in.useState(&in.reads, reads)
	in.useState(&in.writes, writes)
	if in.target.Generation == chip.GFX9 && (in.format() == isa.Scratch) {
		in.reservedSGPRs = max(in.reservedSGPRs, reservedFor(in.target, isa.FlatScratchLo))
	}
}

// useState leaves out EXEC and M0, which no load can write.
func (in *instruction) useState(list *[]registers, state isa.State) {
	if state&isa.StateVCC != 0 {
		in.use(list, isa.Operand{Reg: isa.VCC, Size: in.target.MaskSize()})
	}
}

func (in *instruction) use(list *[]registers, arg isa.Operand) {
	end := arg.Reg + isa.Reg(arg.Size)
	switch {
	case !arg.Present() || arg.Reg == isa.Null:
		return
	case arg.Reg.IsAGPR():
		in.agprs = max(in.agprs, int(end-isa.A0))
	case arg.Reg.IsVGPR():
		in.vgprs = max(in.vgprs, int(end-isa.V0))
	case int(arg.Reg) < in.target.SGPRs:
		in.sgprs = max(in.sgprs, int(end))
	case arg.Reg.IsScalar():
		in.reservedSGPRs = max(in.reservedSGPRs, reservedFor(in.target, arg.Reg))
	default:
		return
	}
	*list = append(*list, registers{arg.Reg, min(end, numRegs)})
}

// reservedFor returns how far from the end of a wave's SGPRs a special register is kept.
func reservedFor(t chip.Target, reg isa.Reg) int {
	if t.Generation >= chip.GFX10 || reg > isa.VCCHi {
		return 0
	}
	return int(isa.VCCHi + 1 - reg&^1)
}
