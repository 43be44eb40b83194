// Package r600 is the back end for AMD's Evergreen and Cayman GPUs. It compiles kernels and shaders, with all
// their calls inlined. Compiler.Function lists its stages, each of which has a file.
package r600

import (
	"strings"

	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/kernarg"
	"github.com/heddle-gpu/heddle/internal/legal"
	"github.com/heddle-gpu/heddle/internal/object"
	"github.com/heddle-gpu/heddle/internal/r600/isa"
	"github.com/heddle-gpu/heddle/internal/structure"
)

// A Module is an IR module on its way to machine code. Its methods can be called from many workers.
type Module struct {
	source     *ir.Module
	chip       *isa.Chip
	legal      legal.Table
	intrinsics []*intrinsic // by symbol, as functions is
	functions  []object.R600Function
	lines      [][]ir.LineMark
}

// NewModule checks that a module suits the chip.
func NewModule(source *ir.Module, chip *isa.Chip) (*Module, error) {
	if source.Arch != "" && source.Arch != "r600" {
		return nil, source.Errorf(source.ArchPos, "the module is for %s, but %s needs r600", source.Arch, chip.Name)
	}
	m := &Module{source: source, chip: chip}
	m.intrinsics, m.functions = make([]*intrinsic, len(source.Symbols)), make([]object.R600Function, len(source.Symbols))
	m.lines = make([][]ir.LineMark, len(source.Symbols))
	m.describeLegality()
	for id := range source.Symbols {
		if name, ok := strings.CutPrefix(source.Symbols[id].Name, "llvm."); ok {
			m.intrinsics[id] = findIntrinsic(name)
		}
	}
	return m, nil
}

// Legal returns the legalizer's table.
func (m *Module) Legal() *legal.Table { return &m.legal }

// Compiled returns a function that has been compiled.
func (m *Module) Compiled(id ir.SymbolID) *object.R600Function { return &m.functions[id] }

// IndexedElements is the longest array for which a select on each element beats the address register.
const IndexedElements = 4

// Home returns the pointer type that best addresses what is derived from root. No memory needs over 32 bits.
func (m *Module) Home(f *ir.Func, root ir.Value) ir.Type {
	space := f.Type(root).Space()
	if space == ir.Generic && f.Op(root) == ir.OpParam {
		space = ir.Global
	}
	return ir.Pointer(space, wordBits)
}

// Prepare copies to the stack what ByValue parameters point to.
func (m *Module) Prepare(f *ir.Func) { f.CopyByValueParams(ir.Parameter) }

// A Compiler holds one worker's storage.
type Compiler struct {
	lowerer   lowerer
	shape     structure.Shape
	nest      structure.Nest
	legalizer legal.Legalizer
	selector  selector
	program   program
	lives     lifetimes
	coalescer coalescer
	spiller   spiller
	packer    packer
	allocator allocator
	emitter   emitter
}

// Function compiles a legal, swept kernel or shader, which it changes. It tells progress of each step.
func (c *Compiler) Function(m *Module, f *ir.Func, progress *diag.Progress) {
	progress.Begin("structure")
	size, limit := len(f.Insts), registerLimit(f, m.chip)
	c.lowerer.run(f, m.chip)
	if c.shape.Run(f); len(f.Insts) > size {
		c.legalizer.Run(f, &m.legal)
	}
	c.nest.Compute(f)
	// Each attempt after the first spills, and lets fewer values stay in registers than the one before.
	for budget := channels * limit; !c.attempt(m, f, limit, budget, progress); budget = budget * 3 / 4 {
		if budget == 0 {
			f.Failf(0, "%s needs more than the %d registers that it can have", f.Symbol().Name, limit)
		}
	}
	progress.Begin("emit")
	out := &m.functions[f.ID]
	*out = object.R600Function{Name: f.Symbol().Name, Stage: stageOf(f.Info()), GPRs: c.allocator.count, Kills: c.selector.kills}
	c.emitter.lines.reset(m.source)
	if c.emitter.run(&c.packer, c.allocator.gprs, out); out.StackEntries > isa.MaxStackEntries {
		f.Failf(0, "the loops of %s nest too deeply for the stack of %s", out.Name, m.chip.Name)
	}
	if m.source.Source != nil {
		m.lines[f.ID] = c.emitter.sourceLines(m.source)
	}
	out.LDSBytes = c.selector.sharedBytes
	out.Kernel = &object.Kernel{PrivateSegmentSize: uint32(c.program.scratchElements * isa.ScratchElement), WaveSize: uint32(m.chip.WaveSize)}
	if out.Stage == object.StageKernel {
		out.Kernel.MaxWorkgroupSize = uint32(kernarg.MaxThreads(f.Info(), isa.MaxGroupThreads))
		kernarg.Describe(out.Kernel, f.Info())
	}
}

// attempt takes the function from selection to allocation, and reports whether that succeeded.
func (c *Compiler) attempt(m *Module, f *ir.Func, limit, budget int, progress *diag.Progress) bool {
	p, spills, distance, rowLimit := &c.program, budget < channels*limit, usualReach, limit*2/3
	if budget < 2*limit {
		distance = shortReach
	}
	if budget < limit {
		rowLimit = 0
	}
	progress.Begin("select")
	c.selector.run(m, &c.lowerer, &c.nest, p, rowLimit)
	p.removeDead()
	progress.Begin("coalesce")
	c.coalescer.run(p, &c.lives, spills)
	if progress.Begin("spill"); spills {
		c.spiller.run(p, &c.lives, budget)
	}
	if p.scratchElements > maxScratchElements {
		f.Failf(0, "%s needs more private memory than the limit of %d words for %s", f.Symbol().Name, maxScratchElements, m.chip.Name)
	}
	progress.Begin("pack")
	p.predicateShortIfs()
	c.packer.run(p, m.chip, distance)
	progress.Begin("allocate")
	return c.allocator.run(&c.packer, &c.lives, limit)
}

// registerLimit returns how many GPRs a function can have. All waves of a group share the registers of one SIMD.
func registerLimit(f *ir.Func, chip *isa.Chip) int {
	limit := isa.MaxGPRs
	if f.Has(ir.Kernel) {
		limit = min(limit, isa.GPRsPerSIMD/arith.CeilDiv(kernarg.MaxThreads(f.Info(), isa.MaxGroupThreads), chip.WaveSize))
	}
	if asked := f.Info().MaxRegisters; asked != 0 {
		limit = min(limit, asked)
	}
	return limit
}

func stageOf(info *ir.Function) object.Stage {
	switch {
	case info.Attrs&ir.PixelShader != 0:
		return object.StagePixel
	case info.Attrs&ir.VertexShader != 0:
		return object.StageVertex
	}
	return object.StageKernel
}
