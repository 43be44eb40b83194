package ptx

import (
	"github.com/heddle-gpu/heddle/internal/cfg"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ptx/isa"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// An Emitter prints functions. It holds one worker's storage.
type Emitter struct {
	*Module
	f     *ir.Func
	pos   ir.Pos // of the instruction in hand
	lines ir.LineTracker

	out       []byte
	locals    []byte // declarations
	modifiers []byte // for the next instruction
	guard     operand

	registers []register // of each value; for a tuple, the index of its first in results
	results   []register
	counts    [numClasses]int
	declared  []bool  // slots
	offspring []uint8 // by value: how many addresses are computed from it, up to busyBase

	leaves leafState

	layout  *cfg.Loops
	block   ir.Block
	next    ir.Block // the one that the current block falls into
	labels  int
	phis    phiState
	tied    tiedState
	pairing pairing
	cases   []switchCase
	list    []operand

	pieces     []operand // those of the assembly in hand
	assemblies int       // how many the function has had
	seenTexts  [32]versionedText

	version, forAssembly isa.Version
	references           []ir.SymbolID
}

// Function prints a function that is legal and swept. It aborts on what PTX cannot express.
func (e *Emitter) Function(m *Module, f *ir.Func) Function {
	closeLoopsPositively(f)
	e.pairing.run(f, m.target)
	e.reset(m, f)
	if f.Has(ir.Kernel) {
		e.checkKernel()
	}
	order := e.layout.Order
	e.countOffspring()
	e.shareTied()
	e.coalesce()
	for i, b := range order {
		e.next = cfg.None
		if i+1 < len(order) {
			e.next = order[i+1]
		}
		e.startBlock(b, i)
		for _, v := range f.Blocks[b].Insts {
			e.pos = f.Insts[v].Pos
			e.lines.Note(len(e.out), e.pos)
			e.instruction(v)
		}
	}
	text := e.assemble()
	return Function{text: text, lines: e.takeLines(text), version: e.version, forAssembly: e.forAssembly, references: e.references}
}

func (e *Emitter) reset(m *Module, f *ir.Func) {
	const bytesPerInstruction = 48
	e.Module, e.f, e.layout = m, f, f.Loops()
	e.out = scratch.Emptied(e.out, bytesPerInstruction*cap(f.Insts)/2)
	e.leaves.reset(f)
	e.lines.Reset(m.ir)
	e.locals, e.modifiers, e.guard = e.locals[:0], e.modifiers[:0], operand{}
	e.registers = scratch.Zeroed(e.registers, len(f.Insts))
	e.results, e.counts = e.results[:0], [numClasses]int{}
	e.declared = scratch.Zeroed(e.declared, len(f.Slots))
	e.labels, e.assemblies, e.version, e.forAssembly, e.references = len(f.Blocks), 0, 0, 0, nil
}

func (e *Emitter) startBlock(b ir.Block, position int) {
	f := e.f
	isTarget, noUnroll := false, false
	for _, pred := range f.Blocks[b].Preds {
		from, exit := e.layout.Position(pred.Block), &f.Insts[f.Terminator(pred.Block)]
		isTarget = isTarget || from != position-1 || exit.Op != ir.OpJump
		noUnroll = noUnroll || from >= position && exit.Imm == ir.NoUnroll
	}
	if isTarget {
		e.place(label(b))
	}
	if noUnroll {
		e.out = append(e.out, "\t.pragma \"nounroll\";\n"...)
	}
	e.block, e.leaves.blockStart[b] = b, int32(len(e.out))
}

func (e *Emitter) assemble() []byte {
	head := e.appendHeader([]byte{'\n'}, e.f.ID)
	if e.f.Has(ir.Kernel) {
		head = e.appendLaunchBounds(head, e.f.Info())
	}
	head = append(head, "\n{\n"...)
	for class, count := range e.counts {
		if count > 0 {
			head = appendAll(head, "\t.reg ", classes[class].declared.Suffix(), " ", classes[class].prefix)
			head = append(appendNumbered(head, "<", count+1), ">;\n"...)
		}
	}
	text := make([]byte, 0, len(head)+len(e.locals)+len(e.leaves.text)+len(e.out)+len("\n}\n"))
	text = append(text, head...)
	text = append(text, e.locals...)
	text = append(text, '\n')
	return append(e.leaves.merge(text, e.out), "}\n"...)
}

func (e *Emitter) failf(format string, args ...any) { e.f.Failf(e.pos, format, args...) }

// instruction prints one instruction of the IR.
func (e *Emitter) instruction(v ir.Value) {
	in := &e.f.Insts[v]
	switch shape := in.Op.Info().Shape; {
	case e.isParameterView(in):
		e.receiveParameter(e.register(v), in.Args[0], in.Type)
	case e.isAlias(in):
		e.registers[v] = e.register(in.Args[0])
	case shape == ir.ShapeInt || in.Op == ir.OpMulWideU || in.Op == ir.OpMulWideS:
		e.integer(v, in)
	case shape == ir.ShapeFloat:
		e.float(v, in)
	case shape == ir.ShapeTest:
		e.compare(v, in)
	case shape == ir.ShapeConvert:
		e.convert(v, in)
	case in.Op.Is(ir.Addressed):
		e.memory(v, in)
	case in.Op.Is(ir.Terminator):
		e.terminator(v, in)
	default:
		e.other(v, in)
	}
}

func (e *Emitter) other(v ir.Value, in *ir.Inst) {
	x, y, z := value(in.Args[0]), value(in.Args[1]), value(in.Args[2])
	switch in.Op {
	case ir.OpPhi:
	case ir.OpExtract:
		e.extract(v, in)
	case ir.OpFreeze:
		e.move(e.register(v), x)
	case ir.OpSelect:
		e.emit(isa.Selp, selectType(in.Type), value(v), y, z, x)
	case ir.OpPtrAdd:
		e.emit(isa.Add, signedType(in.Type), value(v), x, y)
	case ir.OpIndexU, ir.OpIndexS:
		e.index(v, in)
	case ir.OpFence:
		e.fence(in.Access().Ordering(), in.Access().Scope())
	case ir.OpAlloca, ir.OpStackSave, ir.OpStackRestore:
		e.stack(v, in)
	case ir.OpSpecial:
		e.special(v, ir.Special(in.Imm))
	case ir.OpBarrier, ir.OpShuffle, ir.OpBallot:
		e.collective(v, in)
	case ir.OpCall:
		e.call(v, e.f.Args(v), e.f.Signatures[in.Imm])
	case ir.OpIntrinsic, ir.OpIntrinsicEffect:
		e.intrinsic(v, in)
	case ir.OpAsm:
		e.assembly(v, in)
	case ir.OpCheck:
		e.check(v)
	case ir.OpTrap:
		e.emit(isa.Trap, isa.Untyped)
	case ir.OpDebugLabel, ir.OpDebugPos:
		e.comment(in)
	default:
		panic("ptx: cannot select " + in.Op.String())
	}
}
