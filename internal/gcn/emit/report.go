package emit

import (
	"bytes"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// A Report says what a function takes of the chip. Sizes are in bytes.
type Report struct {
	Name   string
	Kernel bool

	// The registers that it and its callees need. For a kernel, SGPRs includes VCC and those that the chip keeps.
	SGPRs, VGPRs, AGPRs int
	// How many registers it spills itself.
	SpilledSGPRs, SpilledVGPRs int

	LDS     int // for a block, without what a launch adds
	Scratch int // for a thread
	// DynamicStack says that recursion leaves the stack without a bound. Scratch then includes RecursionStack.
	DynamicStack bool
	CodeSize     int

	// Occupancy is how many waves of a kernel a SIMD can hold, and Limit names what keeps it from more.
	Occupancy int
	Limit     string
}

// RecursionStack is the room that a thread gets for recursive calls, beyond one frame of each function.
const RecursionStack = 16 << 10

// measure fills in a function's own report. It counts the registers in the finished code, since the
// allocator knows nothing of those that expansion and inline assembly bring in.
func (e *Emitter) measure(result *Function) {
	f := e.f
	r := Report{
		Name: f.Source.Module.Symbols[f.Source.ID].Name, Kernel: f.IsKernel(),
		SGPRs: f.SGPRs, VGPRs: f.VGPRs, AGPRs: f.AGPRs, SpilledSGPRs: f.SpilledSGPRs, SpilledVGPRs: f.SpilledVGPRs,
		LDS: f.LDS, Scratch: e.frameSize(), CodeSize: len(result.code),
	}
	named := &e.encoder.named
	r.SGPRs = max(r.SGPRs, named.count(isa.S0, e.t.SGPRs))
	r.VGPRs = max(r.VGPRs, named.count(isa.V0, isa.NumVGPRs))
	if e.t.Has(chip.Accumulators) {
		r.AGPRs = max(r.AGPRs, named.count(isa.A0, isa.NumVGPRs))
	}
	if r.Kernel {
		r.SGPRs, r.VGPRs = max(r.SGPRs, result.inputs.InitialSGPRs(e.t)), max(r.VGPRs, initialVGPRs(e.t, result.inputs))
	}
	result.Report, result.usesVCC = r, f.UsesVCC || named.count(isa.VCC, 2) > 0
}

// namedRegisters marks the last register of each operand.
type namedRegisters [numPlaces]byte

func (n *namedRegisters) add(in *isa.Inst) {
	for _, arg := range &in.Args {
		n[(arg.Reg+isa.Reg(arg.Size)-1)%numPlaces] = 1 // an absent one marks the last place, which is no register
	}
}

// count returns how many registers of a file it takes to cover those that are named.
func (n *namedRegisters) count(first isa.Reg, size int) int {
	return bytes.LastIndexByte(n[first:][:size], 1) + 1
}

// lastAxis returns the last dimension for which a kernel gets the thread's index.
func lastAxis(inputs mir.Inputs) int {
	switch {
	case inputs.Has(mir.ThreadZ):
		return 2
	case inputs.Has(mir.ThreadY):
		return 1
	}
	return 0
}

func initialVGPRs(t chip.Target, inputs mir.Inputs) int {
	if t.Has(chip.PackedWorkItemID) {
		return 1
	}
	return 1 + lastAxis(inputs)
}

// A usage is what a function needs, with all that it can call.
type usage struct {
	sgprs, vgprs, agprs, stack int
	services                   mir.Services
	vcc, recursive, shared     bool
}

func (u *usage) include(callee usage) {
	u.sgprs, u.vgprs, u.agprs = max(u.sgprs, callee.sgprs), max(u.vgprs, callee.vgprs), max(u.agprs, callee.agprs)
	u.services |= callee.services
	u.stack, u.vcc, u.recursive = max(u.stack, callee.stack), u.vcc || callee.vcc, u.recursive || callee.recursive
	u.shared = u.shared || callee.shared
}

// A callGraph finds usages by Tarjan's search for strongly connected components: functions that can call
// each other share one. Its last node stands for a call through a pointer.
type callGraph struct {
	module    *ir.Module
	functions []Function
	indirect  []ir.SymbolID // what such a call can reach
	nodes     []callNode
	open      []int // the nodes whose components are not complete
	low       int   // the first place in open that the node in hand leads to
	depth     int
	// A call of a node that isForeign may end up in another object, and need as much as foreign.
	isForeign []bool
	foreign   usage
}

// maxCallDepth bounds the search, whose recursion must not overflow the stack.
const maxCallDepth = 100_000

type callNode struct {
	usage
	place   int // in open, from 1
	isFinal bool
}

func (g *callGraph) usageOf(id ir.SymbolID) usage { return g.visit(int(id)) }

func (g *callGraph) visit(index int) usage {
	node := &g.nodes[index]
	switch {
	case node.isFinal:
		return node.usage
	case node.place != 0:
		g.low = min(g.low, node.place)
		u := node.usage // nothing yet, for a caller
		u.recursive = true
		return u
	case g.depth >= maxCallDepth && index < len(g.functions):
		diag.Abort(g.module.Errorf(g.module.Symbols[index].Pos, "calls nest deeper than the limit of %d", maxCallDepth))
	}
	outer := g.low
	g.open = append(g.open, index)
	node.place, g.low, g.depth = len(g.open), len(g.open), g.depth+1
	if node.usage = g.visitCallees(index); g.low == node.place {
		for _, member := range g.open[node.place-1:] {
			g.nodes[member].usage, g.nodes[member].isFinal = node.usage, true
		}
		g.open = g.open[:node.place-1]
	}
	g.low, g.depth = min(g.low, outer), g.depth-1
	return node.usage
}

func (g *callGraph) visitCallees(index int) (u usage) {
	if index < len(g.functions) {
		u = g.visitFunction(&g.functions[index])
	} else {
		for _, callee := range g.indirect {
			u.include(g.visit(int(callee)))
		}
	}
	if g.isForeign[index] {
		u.include(g.foreign)
	}
	return u
}

func (g *callGraph) visitFunction(f *Function) usage {
	u := usage{sgprs: f.Report.SGPRs, vgprs: f.Report.VGPRs, agprs: f.Report.AGPRs, vcc: f.usesVCC, shared: f.usesShared, services: f.services}
	for _, fixup := range f.fixups {
		if fixup.isCall {
			u.include(g.visit(int(fixup.symbol)))
		}
	}
	if f.callsIndirectly {
		u.include(g.visit(len(g.functions)))
	}
	u.stack += f.Report.Scratch
	return u
}
