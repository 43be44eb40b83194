// Package emit is the last stage of the AMD back end. An Emitter turns a function whose registers are
// allocated into machine code, and Link joins such functions into an object file.
//
// The passes work on a list of blocks in their final order, and keep instructions in the function's
// own table. After expansion every instruction is a real one, and its Kind tells what it came from.
// Glued then says that no branch may be placed before it.
package emit

import (
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// Options say what to write.
type Options struct {
	Mesa     bool // an object for mesa3d, in place of a code object for amdhsa
	Assembly bool // text that assembles to it
	// Relocatable asks for an object that a linker has yet to go over, which can refer to others.
	Relocatable bool
	Version     int // of a code object
}

// A Function is finished code, with what the linker must know of it.
type Function struct {
	// References lists the symbols that it calls or takes the address of, perhaps more than once.
	References []ir.SymbolID
	// Report covers the function alone. Those that Link returns include what it calls.
	Report Report

	code            []byte
	fixups          []fixup
	callsIndirectly bool
	inputs          mir.Inputs
	services        mir.Services
	usesImplicit    bool
	maxThreads      int
	usesVCC         bool
	usesShared      bool // only known if the output is relocatable
	lines           []ir.LineMark
}

// An Emitter holds one worker's storage. The zero value is ready to use.
type Emitter struct {
	// Check makes sure that each instruction is legal.
	Check bool
	// ShortReach gives islands to code that is too small to need them, to test them.
	ShortReach bool

	f       *mir.Func
	t       chip.Target
	options Options
	pos     ir.Pos // for the instructions that are added

	blocks []block
	// out backs the blocks' lists. Each pass appends its version of a block, and then takes it.
	out   []mir.InstID
	taken int

	layout  layout
	waits   waitPass
	hazards hazardPass
	delays  delayPass
	encoder encoder
	lines   ir.LineTracker
}

// Function finishes f, which it uses up. An error aborts through f.Source.Failf.
func (e *Emitter) Function(f *mir.Func, options Options) Function {
	e.f, e.t, e.options, e.pos = f, f.Target, options, 0
	const versions = 6 // of each block, as a rule
	e.out, e.taken = scratch.Emptied(e.out, versions*len(f.Insts)), 0

	e.layOut()
	e.expand()
	e.pair()
	e.insertWaits()
	e.preventHazards()
	e.formClauses()
	e.insertDelays()

	result := e.encode()
	result.inputs, result.usesImplicit, result.maxThreads = e.inputs(), f.UsesImplicit, f.MaxThreads
	result.usesShared = options.Relocatable && !f.IsKernel() && namesSharedVariable(f.Source)
	result.services = f.Services
	e.measure(&result)
	return result
}

func (e *Emitter) inst(id mir.InstID) *mir.Inst { return &e.f.Insts[id] }

// keep passes an instruction on to the block that is being written.
func (e *Emitter) keep(id mir.InstID) { e.out = append(e.out, id) }

// add appends a new instruction to that block. Pointers to other instructions do not survive it.
func (e *Emitter) add(in isa.Inst) *mir.Inst {
	id, added := e.f.New()
	added.Inst, added.Pos = in, e.pos
	e.keep(id)
	return added
}

// take ends the block that is being written, and returns its instructions.
func (e *Emitter) take() []mir.InstID {
	insts := e.out[e.taken:len(e.out):len(e.out)]
	e.taken = len(e.out)
	return insts
}

// withImm returns an instruction that has no operand but an immediate.
func withImm(op isa.Op, imm int32) isa.Inst { return isa.Inst{Op: op, Imm: imm} }

// build returns an instruction in its shortest encoding. The operands begin with the result, if it has one.
func (e *Emitter) build(op isa.Op, operands ...isa.Reg) isa.Inst {
	in := isa.Inst{Op: op}
	for slot := isa.Dst; len(operands) > 0; slot++ {
		if in.Spec(slot).Class != isa.ClassNone {
			in.SetArg(e.t, slot, operands[0])
			operands = operands[1:]
		}
	}
	return in
}

// addWithConstant adds a scalar instruction whose last operand is a 32-bit constant.
func (e *Emitter) addWithConstant(op isa.Op, value int, operands ...isa.Reg) {
	reg, literal, _ := isa.Immediate(e.t, isa.B32, uint64(value))
	in := e.build(op, append(operands, reg)...)
	in.Literal = literal
	e.shorten(&e.add(in).Inst)
}
