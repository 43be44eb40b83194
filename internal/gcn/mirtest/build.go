package mirtest

import (
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// A Builder writes a function by hand, each block after the last.
type Builder struct {
	F     *mir.Func
	Block mir.Block
}

// Start resets f to an empty function for a target.
func Start(f *mir.Func, t chip.Target, isKernel bool) *Builder {
	info := &ir.Function{}
	if isKernel {
		info.Attrs = ir.Kernel
	}
	f.Reset(t, &ir.Func{Module: &ir.Module{Symbols: []ir.Symbol{{}, {Func: info}}}, ID: 1})
	f.MaxThreads = 1024
	return &Builder{F: f}
}

// Kernel starts a kernel for the named target, and returns its thread's index too.
func Kernel(target string) (b *Builder, thread mir.Operand) {
	t, err := chip.Parse(target)
	if err != nil {
		panic(err)
	}
	b = Start(new(mir.Func), t, true)
	thread = b.Vector(1)
	arriving := thread
	arriving.Fixed, arriving.At = true, isa.V0
	b.Pseudo(mir.Entry, []mir.Operand{arriving}, nil)
	return b, thread
}

// Instruction returns one with its operands in the slots from Dst on.
func Instruction(op isa.Op, form isa.Form, operands ...mir.Operand) *mir.Inst {
	in := &mir.Inst{Inst: isa.New(op, form)}
	for slot, o := range operands {
		in.SetOperand(isa.Slot(slot), o)
	}
	return in
}

// Vector returns a new Value.
func (b *Builder) Vector(size int) mir.Operand { return b.F.NewValue(mir.Vector, size) }

// Add appends an instruction to the block.
func (b *Builder) Add(in *mir.Inst) { b.F.Append(b.Block, b.F.Add(in)) }

// Pseudo appends an instruction that has its operands in lists.
func (b *Builder) Pseudo(kind mir.Kind, defs, uses []mir.Operand) {
	b.Add(&mir.Inst{Kind: kind, Defs: b.F.NewList(defs...), Uses: b.F.NewList(uses...)})
}

// Compute appends a vector instruction in its longest form, and returns its result.
func (b *Builder) Compute(op isa.Op, sources ...mir.Operand) mir.Operand {
	spec, form := op.Row().Operands[isa.Dst], isa.Native
	result := b.F.NewMask()
	if spec.Class != isa.ClassMask {
		result = b.Vector(int(spec.Size))
	}
	if isa.HasForm(b.F.Target, op, isa.Long) {
		form = isa.Long
	}
	b.Add(Instruction(op, form, append([]mir.Operand{result, {}}, sources...)...))
	return result
}

// Join appends a Join of vectors, and returns its result.
func (b *Builder) Join(parts ...mir.Operand) mir.Operand {
	size := 0
	for _, part := range parts {
		size += int(part.Size)
	}
	result := b.Vector(size)
	b.Pseudo(mir.Join, []mir.Operand{result}, parts)
	return result
}

// Load appends a load of one register from global memory.
func (b *Builder) Load(address mir.Operand) mir.Operand {
	in := Instruction(isa.GlobalLoadB32, isa.Native, b.Vector(1))
	in.SetOperand(isa.Addr, address)
	in.Space = ir.Global
	b.Add(in)
	return in.Operand(isa.Dst)
}

// Store appends a store of one register to global memory.
func (b *Builder) Store(address, data mir.Operand) {
	in := Instruction(isa.GlobalStoreB32, isa.Native, mir.Operand{}, mir.Operand{}, data)
	in.SetOperand(isa.Addr, address)
	in.Space = ir.Global
	b.Add(in)
}

// Open starts a block that some others lead to.
func (b *Builder) Open(preds ...mir.Block) mir.Block {
	b.Block = b.F.NewBlock(mir.Block(len(b.F.Blocks) - 1))
	for _, pred := range preds {
		b.F.AddEdge(pred, b.Block)
	}
	return b.Block
}

// Close ends the block with a terminator that has no operands, and returns the block.
func (b *Builder) Close(kind mir.Kind) mir.Block {
	in := &mir.Inst{Kind: kind}
	if kind == mir.Branch {
		in.Op = isa.SCbranchExecz
	}
	b.Add(in)
	return b.Block
}

// SetBackEdge gives the phis of a loop's header their second sources.
func (b *Builder) SetBackEdge(header mir.Block, sources ...mir.Operand) {
	for i, source := range sources {
		b.F.List(b.F.Insts[b.F.Blocks[header].Insts[i]].Uses)[1] = source
	}
	b.F.AddEdge(b.Block, header)
}

// Ops lists the machine instructions of a function, in the order of the code.
func Ops(f *mir.Func) (ops []isa.Op) {
	for _, b := range f.Order(nil) {
		for _, id := range f.Blocks[b].Insts {
			if in := &f.Insts[id]; in.Kind == mir.Machine {
				ops = append(ops, in.Op)
			}
		}
	}
	return ops
}
