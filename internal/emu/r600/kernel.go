package r600

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/emu"
	"github.com/heddle-gpu/heddle/internal/r600/isa"
)

type module struct {
	kernels []driver.Kernel
	closed  atomic.Bool
}

func (m *module) Kernels() []driver.Kernel { return m.kernels }

func (m *module) Close() error {
	m.closed.Store(true)
	return nil
}

type kernel struct {
	*program
	module *module
	global *memory
}

func (k *kernel) Signature() driver.Signature {
	if k.Kernel == nil {
		return driver.Signature{Name: k.Name, Undescribed: true}
	}
	return k.Kernel.Signature()
}

func (k *kernel) Launch(ctx context.Context, request driver.Launch) (driver.Stats, error) {
	if k.module.closed.Load() {
		return driver.Stats{}, errors.New("the module is closed")
	}
	if err := k.prepare(); err != nil {
		return driver.Stats{}, err
	}
	arguments, lds, err := k.bindArguments(request)
	if err != nil {
		return driver.Stats{}, err
	}
	bound := &resources{global: k.global}
	bound.constants[0] = arguments
	bound.buffers[isa.DataBuffer] = buffer{k.data, 1}
	bound.buffers[isa.ParameterBuffer] = buffer{arguments, 1}
	var groups []*group
	err = emu.Run(ctx, request, func() emu.Executor {
		g := newGroup(k.program, bound, lds, request.Block.Volume())
		g.size, groups = request.Block, append(groups, g)
		return g
	})
	if err != nil {
		return driver.Stats{}, err
	}
	return k.stats(groups), nil
}

// bindArguments checks the launch, and returns constant buffer 0 and the size of a group's LDS.
func (k *kernel) bindArguments(request driver.Launch) (buffer *emu.Region, lds int, err error) {
	const implicitSize, maxSize = 4 * wordSize, isa.ConstantBufferSize * constantSize
	layout := emu.LayoutOf(k.Signature(), k.Kernel, request.Args)
	request.Args = narrowPointers(request.Args, layout.Params)
	if err := layout.Check(limits, request, k.LDSBytes); err != nil {
		return nil, 0, err
	}
	end := layout.End()
	if k.Kernel != nil {
		end = max(end, int(k.Kernel.KernargSize))
	}
	implicit := isa.ArgumentOffset + arith.RoundUp(end, wordSize)
	if implicit+implicitSize > maxSize {
		return nil, 0, fmt.Errorf("cannot launch %s: its arguments take %d bytes, and do not fit in a constant buffer", k.Name, end)
	}
	data := emu.NewBytes(implicit + implicitSize)
	emu.FillJunk(data)
	grid, block, offset := request.Grid, request.Block, request.Offset
	emu.AppendWords(data[:0], grid[0], grid[1], grid[2], grid[0]*block[0], grid[1]*block[1], grid[2]*block[2], block[0], block[1], block[2])
	emu.AppendWords(data[:implicit], emu.Dimensions(request), offset[0], offset[1], offset[2])
	lds, err = layout.Bind(data[isa.ArgumentOffset:], request, k.LDSBytes, isa.MaxLDSBytes)
	return &emu.Region{Name: "the kernel's arguments", Data: data}, lds, err
}

// narrowPointers lets a parameter that is known to be a pointer take all 8 bytes of a driver.Pointer.
func narrowPointers(args []driver.Arg, params []driver.Param) []driver.Arg {
	args = slices.Clone(args)
	for i := range min(len(args), len(params)) {
		isPointer := params[i].Kind == driver.ParamGlobal || params[i].Kind == driver.ParamConstant
		if value := args[i].Bytes; isPointer && params[i].Size == pointerSize && len(value) == 8 && le.Uint64(value) < addressSpace {
			args[i].Bytes = value[:pointerSize]
		}
	}
	return args
}

// constantSize is the size in bytes of an element of a constant buffer.
const constantSize = 4 * wordSize

// A buffer is what a vertex fetch reads. Its elements are stride bytes apart.
type buffer struct {
	*emu.Region
	stride uint64
}

// resources is what a driver has bound for a run.
type resources struct {
	global    *memory // nil for a shader
	constants [isa.NumConstantBuffers]*emu.Region
	buffers   [isa.NumConstantBuffers]buffer
	Bindings
}

// A group holds the storage for one block of a kernel at a time, or for one wave of a shader.
type group struct {
	*program
	*resources
	block   *emu.Block // nil for a shader
	monitor emu.Monitor
	stored  [wordSize]byte // room for what the monitor is shown
	size    driver.Dim
	waves   []emu.Warp
	lds     emu.Region
	counts  []count // by step
}

// A count says how many waves and threads have run a step.
type count struct {
	waves, threads uint64
}

func newGroup(p *program, bound *resources, lds, threads int) *group {
	g := &group{program: p, resources: bound, counts: make([]count, len(p.steps))}
	g.lds = emu.Region{Name: "the LDS", Data: emu.NewBytes(lds)}
	for first := 0; first < threads; first += p.chip.WaveSize {
		g.waves = append(g.waves, newWave(g, len(g.waves)))
	}
	return g
}

func (g *group) Start(block *emu.Block) []emu.Warp {
	g.block, g.monitor = block, block.Monitor
	emu.FillJunk(g.lds.Data)
	for _, warp := range g.waves {
		w := warp.(*wave)
		first := w.number * g.chip.WaveSize
		w.start(min(g.chip.WaveSize, g.size.Volume()-first))
		if w.threads == nil {
			w.threads = g.positions(first)
		}
		for axis := range w.threads {
			copyLanes(w.gpr(0, isa.Chan(axis)), &w.threads[axis], w.active)
			copyLanes(w.gpr(1, isa.Chan(axis)), w.alu.sources[0][0].fill(uint32(block.Index[axis])), w.active)
		}
	}
	return g.waves
}

// positions returns those of the threads from the first on.
func (g *group) positions(first int) *[3]vector {
	var axes [3]vector
	for lane := range maxLanes {
		for axis, index := range g.size.Point(first + lane) {
			axes[axis][lane] = uint32(index)
		}
	}
	return &axes
}

// stats counts a bundle as one instruction of its wave, and each of its slots as one of every active thread.
func (p *program) stats(groups []*group) driver.Stats {
	stats := driver.Stats{ByOpcode: map[string]uint64{}}
	for i := range p.steps {
		var total count
		for _, g := range groups {
			total.waves, total.threads = total.waves+g.counts[i].waves, total.threads+g.counts[i].threads
		}
		s := &p.steps[i]
		stats.WarpInstructions += total.waves * uint64(1+len(s.Bundles)+len(s.Fetches))
		if total.threads == 0 {
			continue
		}
		for _, op := range s.ops() {
			stats.ThreadInstructions += total.threads
			stats.ByOpcode[op.String()] += total.threads
		}
	}
	return stats
}

func (s *step) ops() []isa.Op {
	ops := []isa.Op{s.Op}
	for _, f := range s.Fetches {
		ops = append(ops, f.Op)
	}
	for _, b := range s.bundles {
		for _, in := range b.instructions {
			ops = append(ops, in.Op)
		}
	}
	return ops
}
