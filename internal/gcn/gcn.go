// Package gcn is the back end for AMD's GPUs, from Southern Islands to RDNA 4. It takes legal IR
// through the stages that package mir describes, each of which has a package of its own.
package gcn

import (
	"fmt"
	"strings"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/gcn/alloc"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/emit"
	"github.com/heddle-gpu/heddle/internal/gcn/isel"
	"github.com/heddle-gpu/heddle/internal/gcn/linear"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/gcn/pack"
	"github.com/heddle-gpu/heddle/internal/gcn/schedule"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/legal"
	"github.com/heddle-gpu/heddle/internal/object"
)

// Options say what to make, and how.
type Options struct {
	Assembly    bool // text in place of an object file
	Relocatable bool // for a linker
	// Version is that of a code object. Zero asks for 5, unless the module is written for an older one.
	Version    int
	NoOptimize bool
	Verify     bool // check the machine IR, the allocation, and that each instruction is legal
	Stress     bool // force the rare paths of allocation and of branches
}

// A Module is an IR module on its way to machine code. Its methods can be called from many workers.
type Module struct {
	source    *ir.Module
	exiting   *ir.Module // see withExitResults
	selection *isel.Module
	options   Options
	output    emit.Options
	functions []emit.Function
}

// NewModule checks that a module suits the target.
func NewModule(source *ir.Module, target chip.Target, options Options) (*Module, error) {
	if source.Arch != "" && source.Arch != "amdgcn" {
		return nil, source.Errorf(source.ArchPos, "the module is for %s, but %s needs amdgcn", source.Arch, target.Name)
	}
	for _, space := range [...]ir.Space{ir.Generic, ir.Global, ir.Constant} {
		if source.Pointers[space].Bits() != 64 {
			return nil, source.Errorf(source.ArchPos, "32-bit %s pointers are not supported for %s", space, target.Name)
		}
	}
	if err := checkWaves(source, target); err != nil {
		return nil, err
	}
	output := emit.Options{Mesa: source.OS == "mesa3d", Assembly: options.Assembly, Relocatable: options.Relocatable, Version: options.Version}
	if written := source.CodeObjectVersion; written != 0 && !output.Mesa {
		if err := object.CheckVersion(written); err != nil {
			return nil, source.Errorf(source.ArchPos, "%v", err)
		}
		if written == object.OldestVersion { // its code finds the implicit arguments elsewhere
			output.Version = written
		}
	}
	selection := isel.NewModule(source, target, output.Mesa, !output.Relocatable)
	return &Module{source, withExitResults(source), selection, options, output, make([]emit.Function, len(source.Symbols))}, nil
}

// checkWaves refuses to give 32 lanes to a function that a front end has built for 64 on RDNA.
func checkWaves(source *ir.Module, target chip.Target) error {
	for id := range source.Symbols {
		s := &source.Symbols[id]
		if target.Wave == 32 && s.IsKernel() && strings.Contains(s.Func.Features, "+wavefrontsize64") {
			if written := chip.Named(s.Func.CPU); written != nil && written.Has(chip.Wave32) {
				return source.Errorf(s.Pos, "%s is for waves of 64 lanes, which heddle llc gives it", s.Name)
			}
		}
	}
	return nil
}

// Legal returns the legalizer's table.
func (m *Module) Legal() *legal.Table { return &m.selection.Legal }

// Link joins the functions that have been compiled, and reports on those that it keeps.
func (m *Module) Link() ([]byte, []emit.Report, error) {
	return emit.Link(m.source, m.selection.Target, m.output, m.functions)
}

// A Compiler holds one worker's storage.
type Compiler struct {
	lowerer    lowerer
	selector   isel.Selector
	packer     pack.Packer
	scheduler  schedule.Scheduler
	allocator  alloc.Allocator
	linearizer linear.Linearizer
	emitter    emit.Emitter
	machine    mir.Func
}

// Forget drops what the compiler holds of its module.
func (c *Compiler) Forget() { c.selector.Forget() }

// Machine returns the function in hand.
func (c *Compiler) Machine() *mir.Func { return &c.machine }

// Function compiles a legal, swept function, which it changes. It tells progress of each step.
func (c *Compiler) Function(m *Module, f *ir.Func, progress *diag.Progress) {
	out := &c.machine
	verify := func() {
		if !m.options.Verify {
			return
		}
		if err := out.Verify(); err != nil {
			panic(fmt.Sprintf("%v\n%s", err, out))
		}
	}
	progress.Begin("select")
	c.allocator.Check, c.emitter.Check = m.options.Verify, m.options.Verify
	c.allocator.Tiny, c.emitter.ShortReach = m.options.Stress, m.options.Stress
	var rare []ir.Block
	if m.exiting != nil {
		rare = lowerExits(f, m.exiting)
	}
	c.lowerer.run(f, m.selection.Target)
	for varying := c.selector.Analyze(m.selection, f); varying != nil; varying = c.selector.Analyze(m.selection, f) {
		c.lowerer.serveInTurn(f, varying)
	}
	c.selector.Select(out)
	c.selector.MarkRare(rare)
	if !m.options.NoOptimize {
		c.packer.Run(out, c.selector.TouchesShared())
	}
	verify()
	if progress.Begin("schedule"); !m.options.NoOptimize {
		c.scheduler.Run(out)
	}
	progress.Begin("allocate vectors")
	c.allocator.Vectors(out)
	progress.Begin("linearize")
	c.linearizer.Run(out)
	verify()
	progress.Begin("allocate scalars")
	c.allocator.Scalars(out)
	progress.Begin("emit")
	m.functions[f.ID] = c.emitter.Function(out, m.output)
}
