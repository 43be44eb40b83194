package mir

import (
	"github.com/heddle-gpu/heddle/internal/cfg"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

// An InstID indexes Func.Insts.
type InstID int32

// A Block names a basic block. The entry is block 0, and has no predecessors.
type Block = cfg.Node

// BlockData is a basic block, whose last instruction is its terminator. At most one edge joins two
// blocks.
type BlockData struct {
	Insts        []InstID
	Preds, Succs []Block
	// Next is the block after it in the code, or cfg.None. In that order each block comes after its
	// dominators, and every edge leads forward but the one that closes each loop.
	Next Block
	// IsEscape says that it begins a way to a fault. The wave takes it as soon as one lane does, and the
	// other lanes end there. If a Fork leads to it, nothing else does.
	IsEscape bool
	// IsRare says that lanes come here only on their way to exit, after a check has failed.
	IsRare bool
}

// A Func is a function. A worker keeps one and reuses its storage.
type Func struct {
	Target chip.Target
	// Source gives the function's name, attributes and positions, and reports errors.
	Source *ir.Func

	Insts      []Inst
	Blocks     []BlockData
	Values     []ValueInfo
	Operands   []Operand
	Assemblies []InlineAssembly

	Frame
	// Inputs says what a kernel asks the hardware for.
	Inputs Inputs
	// UsesImplicit says that a kernel reads the arguments that the runtime adds.
	UsesImplicit bool
	// Services says which of those the function reads by name.
	Services Services
	// LDS is how many bytes of it a kernel's variables take.
	LDS int
	// MaxThreads bounds the size of the blocks that run the function, and so its registers.
	MaxThreads int
	// MinWaves is how many waves a kernel wants a SIMD to hold, or zero.
	MinWaves int

	// Allocation sets these. The counts are one more than the highest register used, VCC aside.
	SGPRs, VGPRs, AGPRs        int
	UsesVCC                    bool
	SpilledSGPRs, SpilledVGPRs int

	lists scratch.Slab[InstID]
	edges scratch.Slab[Block]
}

// Reset empties the function, and gives it an entry block.
func (f *Func) Reset(target chip.Target, source *ir.Func) {
	*f = Func{
		Target: target, Source: source, lists: f.lists, edges: f.edges,
		Insts: f.Insts[:0], Blocks: f.Blocks[:0], Values: append(f.Values[:0], ValueInfo{}),
		Operands: f.Operands[:0], Assemblies: f.Assemblies[:0],
	}
	const perSource = 3 // room that is never used costs next to nothing, and growing costs a copy
	if source != nil && cap(f.Insts) < perSource*(len(source.Insts)+len(source.Blocks))/2 {
		size := perSource * (len(source.Insts) + len(source.Blocks))
		f.Blocks = make([]BlockData, 0, 2*len(source.Blocks))
		f.Insts, f.Values, f.Operands = make([]Inst, 0, size), make([]ValueInfo, 1, size), make([]Operand, 0, size)
	}
	f.lists.Reset()
	f.edges.Reset()
	f.Blocks = append(f.Blocks, BlockData{Next: cfg.None})
}

// IsKernel reports whether the function is a kernel.
func (f *Func) IsKernel() bool { return f.Source.Has(ir.Kernel) }

// LeastWaves returns how many waves a SIMD must hold for the function's largest block to run, or as it asks.
func (f *Func) LeastWaves() int { return max(chip.WavesOfBlock(f.Target, f.MaxThreads), f.MinWaves, 1) }

// VGPRBudget returns the part of chip.VectorBudget that an instruction can name as VGPRs.
func VGPRBudget(t chip.Target, waves int) int { return min(chip.VectorBudget(t, waves), isa.NumVGPRs) }

// NewValue returns an operand that covers a new Value.
func (f *Func) NewValue(bank Bank, size int) Operand {
	f.Values = append(f.Values, ValueInfo{Bank: bank, Size: uint8(size)})
	return f.Whole(Value(len(f.Values) - 1))
}

// NewMask returns an operand that covers a new lane mask.
func (f *Func) NewMask() Operand {
	mask := f.NewValue(Scalar, int(f.Target.MaskSize()))
	f.Values[mask.Value].IsMask = true
	return mask
}

// ForMasks returns the form of a scalar operation that suits a lane mask, given that for 32 bits.
func ForMasks(t chip.Target, op isa.Op) isa.Op {
	switch {
	case t.MaskSize() == 1:
		return op
	case op == isa.SAndSaveexecB32:
		return isa.SAndSaveexecB64
	}
	return op + 1
}

// Whole returns the operand that covers v.
func (f *Func) Whole(v Value) Operand {
	info := f.Values[v]
	return Operand{Operand: isa.Operand{Reg: info.Bank.Base(), Size: info.Size}, Value: v}
}

// Physical returns an operand for registers that are not allocated.
func Physical(reg isa.Reg, size int) Operand {
	return Operand{Operand: isa.Operand{Reg: reg, Size: uint8(size)}}
}

// NewList stores a copy of some operands.
func (f *Func) NewList(operands ...Operand) List {
	f.Operands = append(f.Operands, operands...)
	return List{int32(len(f.Operands) - len(operands)), int32(len(operands))}
}

// List returns a list's operands, which can be changed in place until the next NewList.
func (f *Func) List(l List) []Operand { return f.Operands[l.Start:][:l.Len] }

// Add creates an instruction that is in no block yet. Never hold a pointer to one across this.
func (f *Func) Add(in *Inst) InstID {
	f.Insts = append(f.Insts, *in)
	return InstID(len(f.Insts) - 1)
}

// New is like Add, for an empty instruction that the caller fills in.
func (f *Func) New() (InstID, *Inst) {
	id := len(f.Insts)
	f.Insts = scratch.Extended(f.Insts, id+1)
	return InstID(id), &f.Insts[id]
}

// Append puts an instruction at the end of a block.
func (f *Func) Append(b Block, id InstID) { f.Blocks[b].Insts = f.lists.Append(f.Blocks[b].Insts, id) }

// SetInsts makes a copy of a list the instructions of a block.
func (f *Func) SetInsts(b Block, list []InstID) {
	if data := &f.Blocks[b]; len(list) <= cap(data.Insts) {
		data.Insts = append(data.Insts[:0], list...)
	} else {
		data.Insts = f.lists.Clone(list)
	}
}

// Terminator returns the last instruction of a block.
func (f *Func) Terminator(b Block) *Inst {
	insts := f.Blocks[b].Insts
	return &f.Insts[insts[len(insts)-1]]
}

// NewBlock adds an empty block to the code, right after another.
func (f *Func) NewBlock(after Block) Block {
	b := Block(len(f.Blocks))
	f.Blocks = append(f.Blocks, BlockData{Next: f.Blocks[after].Next})
	f.Blocks[after].Next = b
	return b
}

// AddEdge makes to the next successor of from, and from the next predecessor of to.
func (f *Func) AddEdge(from, to Block) {
	f.Blocks[from].Succs = f.edges.Append(f.Blocks[from].Succs, to)
	f.Blocks[to].Preds = f.edges.Append(f.Blocks[to].Preds, from)
}

// SplitEdge puts a new block, which only jumps, on the edge from predecessor i of a block. In the code
// it follows that predecessor, as linearization needs. Phis need no change. A block on an edge of a
// Fork costs several instructions, so it is the last resort.
func (f *Func) SplitEdge(to Block, i int) Block {
	from := f.Blocks[to].Preds[i]
	middle := f.NewBlock(from)
	f.Append(middle, f.Add(&Inst{Kind: Jump, Pos: f.Terminator(from).Pos}))
	f.Blocks[middle].Preds, f.Blocks[middle].Succs = f.edges.Append(nil, from), f.edges.Append(nil, to)
	f.Blocks[to].Preds[i] = middle
	for j, succ := range f.Blocks[from].Succs {
		if succ == to {
			f.Blocks[from].Succs[j] = middle
		}
	}
	return middle
}

// Order appends the blocks, as the code has them, to list.
func (f *Func) Order(list []Block) []Block {
	for b := Block(0); b != cfg.None; b = f.Blocks[b].Next {
		list = append(list, b)
	}
	return list
}

// Graph describes the control-flow graph to package cfg.
func (f *Func) Graph(g *cfg.Graph) {
	g.Reset(len(f.Blocks))
	for b := range f.Blocks {
		g.AddNode()
		for _, succ := range f.Blocks[b].Succs {
			g.AddEdge(succ)
		}
	}
	g.Finish()
}

// IsInOffsetTable reports whether an Address gives the symbol's entry in the global offset table. That is
// so for a variable of another object, which the linker can then leave to the loader.
func IsInOffsetTable(s *ir.Symbol) bool { return s.Var != nil && s.Linkage == ir.Imported }
