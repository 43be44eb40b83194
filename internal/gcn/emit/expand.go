package emit

// This file replaces the remaining pseudo-instructions, and sets up what code takes for granted:
// scratch memory and the stack pointer.

import (
	"math"
	"slices"

	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// An expander carries what expansion knows from one instruction to the next.
type expander struct {
	*Emitter
	resource isa.Reg    // where mir.ScratchResource really is
	previous mir.InstID // in the block, or nowhere
}

func (e *Emitter) expand() {
	x := expander{Emitter: e, resource: e.scratchResource()}
	x.prologue()
	for i := range e.blocks {
		b := &e.blocks[i]
		x.previous = nowhere
		for _, id := range b.insts {
			x.instruction(id)
		}
		if b.end == isa.SCbranchVccz || b.end == isa.SCbranchVccnz {
			x.refreshVCCZ()
		}
		if b.end != isa.NoOp {
			x.endWith(b.end)
		}
		b.insts = e.take()
	}
}

// endWith ends a block with a branch, which takes the place of its terminator if it has one.
func (x *expander) endWith(op isa.Op) {
	if x.previous == nowhere {
		x.add(isa.Inst{Op: op}).Kind = mir.Branch
		return
	}
	in := x.inst(x.previous)
	in.Kind, in.Glued, in.Inst = mir.Branch, false, isa.Inst{Op: op}
	x.keep(x.previous)
}

func (x *expander) instruction(id mir.InstID) {
	in := x.inst(id)
	previous := x.previous
	x.pos, x.previous = in.Pos, id
	switch in.Kind {
	case mir.Machine:
		x.machine(id)
	case mir.Address:
		x.address(x.f.List(in.Defs)[0].Reg, in.Symbol, in.Imm, mir.Address)
	case mir.Fence:
		if previous == nowhere || !repeatsFence(x.inst(previous), in) {
			x.fence(in.Access, int(in.Imm))
		}
	case mir.Barrier:
		x.barrier()
	case mir.Assembly:
		x.inlineAssembly(*in)
	case mir.Call:
		x.call(in.Symbol, x.f.List(in.Uses))
	case mir.Return:
		x.await(allButStores)
		x.add(x.build(isa.SSetpcB64, mir.ReturnAddress)).Kind = mir.Return
	case mir.Exit:
		x.add(isa.Inst{Op: isa.SEndpgm})
	case mir.Jump, mir.Branch:
	default:
		panic("a pseudo-instruction has outlived allocation")
	}
}

func (x *expander) machine(id mir.InstID) {
	in := x.inst(id)
	in.Glued = false
	if !x.t.Has(chip.Flat) && in.Args[isa.Base].Reg == mir.ScratchResource && x.usesScratch() {
		in.Args[isa.Base].Reg = x.resource
	}
	if in.Op.Row().Has(isa.Load | isa.Store | isa.Atomic) {
		x.access(id)
		return
	}
	if in.Op == isa.VPkFmaF32 || in.Op == isa.VPkMulF32 || in.Op == isa.VPkAddF32 {
		widenSources(&in.Inst)
	}
	x.shorten(&in.Inst)
	x.keep(id)
}

// widenSources turns a word that serves both halves of a packed operation into the pair that holds it.
func widenSources(in *isa.Inst) {
	for slot := isa.Src0; slot <= isa.Src2; slot++ {
		arg := &in.Args[slot]
		if arg.Size != 1 {
			continue
		}
		if arg.Size = 2; !arg.Reg.IsConstant() && arg.Reg%2 == 1 {
			arg.Reg, arg.Mods = arg.Reg-1, arg.Mods|isa.High|isa.HighHi
		}
	}
}

func (e *Emitter) frameSize() int { return arith.RoundUp(e.f.Size, mir.StackAlign) }

func (e *Emitter) usesScratch() bool { return e.f.Size > 0 || e.f.HasCalls }

// inputs returns those of a kernel, less the one that it can drop when it has no scratch memory.
func (e *Emitter) inputs() mir.Inputs {
	if e.usesScratch() {
		return e.f.Inputs
	}
	return e.f.Inputs &^ mir.Inputs(0).With(mir.ScratchWaveOffset)
}

// scratchResource moves the resource down in a kernel that shares it with no callee, since the highest
// register in use decides how many waves fit.
func (e *Emitter) scratchResource() isa.Reg {
	if !e.f.IsKernel() || e.f.HasCalls || len(e.f.Assemblies) > 0 {
		return mir.ScratchResource
	}
	used := max(e.f.SGPRs, e.f.Inputs.InitialSGPRs(e.t))
	return min(isa.S0+isa.Reg(arith.RoundUp(used, mir.ResourceSize)), mir.ScratchResource)
}

func (x *expander) prologue() {
	f := x.f
	switch {
	case !f.IsKernel():
		x.await(allButStores)
	case x.usesScratch():
		x.setUpScratch()
	}
	if f.IsKernel() && f.HasCalls {
		x.addWithConstant(isa.SMovB32, x.frameSize(), mir.StackPointer)
	}
}

// The hardware registers that hold the address of a wave's scratch memory on RDNA 2.
const hwRegFlatScratchLo, hwRegFlatScratchHi = 20, 21

func (x *expander) setUpScratch() {
	t, inputs := x.t, x.f.Inputs
	addWaveOffset := func(sum, base isa.Reg) {
		x.add(x.build(isa.SAddU32, sum, base, inputs.Register(t, mir.ScratchWaveOffset)))
		x.add(x.build(isa.SAddcU32, sum+1, base+1, isa.Zero))
	}
	switch base := inputs.Register(t, mir.FlatScratchInit); {
	case t.Has(chip.ArchitectedScratch):
	case !t.Has(chip.Flat):
		buffer := inputs.Register(t, mir.PrivateSegmentBuffer)
		addWaveOffset(x.resource, buffer)
		x.add(x.build(isa.SMovB64, x.resource+2, buffer+2))
	case t.Generation == chip.GFX9:
		addWaveOffset(isa.FlatScratchLo, base)
	default:
		addWaveOffset(base, base)
		for half, id := range [...]uint8{hwRegFlatScratchLo, hwRegFlatScratchHi} {
			x.add(x.build(isa.SSetregB32, base+isa.Reg(half))).Imm = isa.HWReg{ID: id, Width: 32}.Join()
		}
	}
}

// address computes a symbol's address from the program counter. The two additions get the given kind,
// and have the offset from the symbol as their literal until they are encoded.
func (x *expander) address(dst isa.Reg, symbol ir.SymbolID, offset int32, kind mir.Kind) {
	x.add(x.build(isa.SGetpcB64, dst))
	if x.t.Generation >= chip.GFX12 { // which extends the 48 bits with zeros
		x.add(x.build(isa.SSextI32I16, dst+1, dst+1)).Glued = true
	}
	for half, op := range [...]isa.Op{isa.SAddU32, isa.SAddcU32} {
		in := x.add(x.build(op, dst+isa.Reg(half), dst+isa.Reg(half), isa.Literal))
		in.Kind, in.Symbol, in.Literal, in.Glued = kind, symbol, uint32(offset), true
	}
}

func (x *expander) call(symbol ir.SymbolID, uses []mir.Operand) {
	movesStack := !x.f.IsKernel() && x.frameSize() > 0
	if movesStack {
		x.addWithConstant(isa.SAddI32, x.frameSize(), mir.StackPointer, mir.StackPointer)
	}
	callee := mir.ReturnAddress
	if symbol == ir.NoSymbol {
		callee = uses[len(uses)-1].Reg
	} else {
		x.address(callee, symbol, 0, mir.Call)
	}
	in := x.add(x.build(isa.SSwappcB64, mir.ReturnAddress, callee))
	in.Kind, in.Symbol = mir.Call, symbol
	if movesStack {
		x.addWithConstant(isa.SAddI32, -x.frameSize(), mir.StackPointer, mir.StackPointer)
	}
}

func (x *expander) barrier() {
	const wholeBlock = -1 // the number of its barrier
	switch {
	case x.t.Generation >= chip.GFX12:
		x.addWithConstant(isa.SBarrierSignal, wholeBlock)
		x.add(withImm(isa.SBarrierWait, wholeBlock&math.MaxUint16))
		return
	case !x.t.Has(chip.BackOffBarrier):
		x.await(allCounters)
	}
	x.add(isa.Inst{Op: isa.SBarrier})
}

// refreshVCCZ comes before a branch on that flag. Before RDNA only an arithmetic instruction that writes
// all of VCC updates it, and on Southern Islands a scalar load can spoil it at any time until it ends.
func (x *expander) refreshVCCZ() {
	switch {
	case x.t.Generation == chip.GFX6:
		x.await(1 << scalarCounter)
	case x.lastWriteUpdatesVCCZ():
		return
	}
	move := isa.SMovB32
	if x.t.MaskSize() > 1 {
		move = isa.SMovB64
	}
	x.add(x.build(move, isa.VCC, isa.VCC))
}

func (x *expander) lastWriteUpdatesVCCZ() bool {
	if x.t.Generation >= chip.GFX10 {
		return true
	}
	vcc := isa.Operand{Reg: isa.VCC, Size: x.t.MaskSize()}
	for _, id := range slices.Backward(x.out[x.taken:]) {
		in := x.inst(id)
		for _, dst := range in.Args[:isa.Src0] {
			if dst.Overlaps(vcc) {
				return dst == vcc && !in.Op.Row().Has(isa.Load)
			}
		}
	}
	return false
}
