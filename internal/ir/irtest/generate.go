// Package irtest tests passes and back ends: it generates random kernels, runs them on any device,
// and compares what a pass makes of text files with the expectations that they hold.
package irtest

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/heddle-gpu/heddle/internal/ir"
)

// Options shape the programs that Generate makes. The zero value allows everything.
type Options struct {
	// Statements is roughly how long the kernel is; a statement takes about ten instructions.
	Statements int
	// Blocks and Threads shape the launch. By default there are two blocks of four threads.
	Blocks, Threads int
	// Rows, which must divide Threads, is a block's extent along Y.
	Rows int
	// WarpSize, if it is set, adds shuffles and ballots for warps of that many lanes.
	WarpSize int
	// Ragged lets threads end while the others have barriers still to come.
	Ragged bool
	// Pressure is how many values some statements keep alive.
	Pressure int
	// Unoptimized keeps most values in stack slots, as clang does at -O0.
	Unoptimized bool
	// ShortPointers makes shared, constant and local pointers 32 bits wide.
	ShortPointers bool
	// LongConstants exempts constant pointers from that.
	LongConstants bool
	// Frugal keeps to what R600 has: no F64 or BF16, no subnormal F32, no atomics of 64 bits, and only
	// calls that can be inlined.
	Frugal bool
	// Skip, if set, rules out opcodes. It is asked about the operand type and the result type of each
	// Foldable opcode, and with Void about OpCall, OpAlloca, OpAtomic, OpBarrier, OpLoadTuple (for
	// tuple stores too) and OpMemMove (for copies and fills too). The plain integer operations,
	// comparisons and conversions that keep a program defined appear regardless.
	Skip func(ir.Op, ir.Type) bool
}

func (o Options) withDefaults() Options {
	o.Statements, o.Blocks, o.Threads = cmp.Or(o.Statements, 40), cmp.Or(o.Blocks, 2), cmp.Or(o.Threads, 4)
	o.Rows = max(o.Rows, 1)
	return o
}

func (o Options) block() [3]int { return [3]int{o.Threads / o.Rows, o.Rows, 1} }

// The layout of a generated kernel's memory.
const (
	inputSize = 512

	// Each thread owns an area in global, in shared and in local memory. Every pointer that a program
	// passes around is aligned to pointerAlign, and has reach bytes of such an area after it.
	areaSize     = 96
	reach        = 64
	pointerAlign = 16

	// The output holds the counters of atomic operations, and then each thread's area and checksum.
	countersSize = 128
	threadSize   = areaSize + pointerAlign
)

// Generate returns a module with one kernel, for Options.Request to launch. The kernel ends, and its output
// depends on no unspecified result, NaN payload or order of threads. The bodies are swept.
func Generate(seed uint64, options Options) *ir.Module {
	const maxHelpers = 3
	g := &generator{Options: options.withDefaults(), Rand: rand.New(rand.NewPCG(seed, 0)), module: newModule(seed, options)}
	g.tile = g.declare(ir.Symbol{Name: "tile", Var: &ir.Variable{Size: g.Threads * areaSize, Align: pointerAlign}}, ir.Shared)
	table := &ir.Variable{Size: inputSize, Align: pointerAlign, ReadOnly: true, Data: input(^seed)}
	g.table = g.declare(ir.Symbol{Name: "table", Var: table}, ir.Constant)
	for g.allows(ir.OpCall, ir.Void) && len(g.helpers) < maxHelpers && !g.oneIn(4) {
		g.addHelper()
	}
	g.addKernel()
	return g.module
}

func newModule(seed uint64, options Options) *ir.Module {
	m := &ir.Module{File: fmt.Sprintf("seed%d", seed)}
	for space := range ir.Space(ir.NumSpaces) {
		m.Pointers[space] = ir.Pointer(space, 64)
		if options.ShortPointers && (space == ir.Shared || space == ir.Constant && !options.LongConstants || space == ir.Local) {
			m.Pointers[space] = ir.Pointer(space, 32)
		}
	}
	return m
}

// A generator makes one module.
type generator struct {
	Options
	*rand.Rand
	module      *ir.Module
	tile, table ir.SymbolID
	helpers     []ir.SymbolID
	collectives []ir.SymbolID // helpers that all threads of a block must call together
}

func (g *generator) oneIn(n int) bool { return g.IntN(n) == 0 }

func choose[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func (g *generator) allows(op ir.Op, t ir.Type) bool { return g.Skip == nil || !g.Skip(op, t) }

func (g *generator) declare(s ir.Symbol, space ir.Space) ir.SymbolID {
	if s.Type = g.module.Pointers[space]; s.Func == nil || s.Func.Attrs&ir.Kernel == 0 {
		s.Linkage = ir.Internal
	}
	g.module.Symbols = append(g.module.Symbols, s)
	return ir.SymbolID(len(g.module.Symbols) - 1)
}

// A body makes one function.
type body struct {
	*generator
	ir.Builder
	state
	used     map[ir.Value]bool
	uniform  map[ir.Value]bool // the same for all threads of a block that reach it together
	together bool              // all threads of the block that have not ended are here
	own      ir.Value          // in the kernel: the thread's part of the output
	shared   ir.Value          // and of the tile
	input    ir.Value
	counters ir.Value // in the kernel
	records  []record
	budget   int // statements still to make
	nesting  int // how many more levels of control flow are allowed
}

// A state is what is known at one point of a function.
type state struct {
	scope    []ir.Value // the values that may be used
	checksum ir.Value   // an I64 that depends on all that has been observed
}

func (g *generator) newBody(name string, info *ir.Function) *body {
	if info.Body = (&ir.Func{}); g.Ragged {
		info.Attrs |= ir.Ragged
	}
	info.Body.Reset(g.module, g.declare(ir.Symbol{Name: name, Func: info}, ir.Generic))
	b := &body{generator: g, Builder: ir.Builder{F: info.Body}, used: map[ir.Value]bool{}, input: info.Body.Params[0]}
	b.checksum, b.uniform = b.F.Const(ir.I64, 1), map[ir.Value]bool{}
	return b
}

func (b *body) finish() {
	if b.F.Sweep(); b.Unoptimized {
		b.demote()
	}
}

// scalarParams follow the kernel's input and output.
var scalarParams = [...]ir.Type{ir.I8, ir.I64, ir.I32}

// kernelInfo makes some of the promises that the launch keeps.
func (g *generator) kernelInfo() *ir.Function {
	input := ir.Scalar(g.module.Pointers[ir.Global])
	output := input
	if g.oneIn(2) {
		input.Attrs, output.Attrs, output.PointeeAlign = ir.NoAlias|ir.ReadOnly, ir.NoAlias, pointerAlign
	}
	info := &ir.Function{Attrs: ir.Kernel, Signature: ir.Signature{Params: []ir.Param{input, output}}}
	for _, t := range scalarParams {
		info.Params = append(info.Params, ir.Scalar(t))
	}
	if g.oneIn(3) {
		info.RequiredBlock = g.block()
	}
	return info
}

func (g *generator) addKernel() {
	b := g.newBody("random", g.kernelInfo())
	b.budget, b.nesting, b.counters, b.together = g.Statements, 2, b.F.Params[1], true
	b.uniformly(func() { b.scope = append(append(b.scope, b.F.Params[2:]...), b.special(ir.BlockX)) })

	thread := b.threadNumber()
	index := b.Binary(ir.OpAdd, b.WithConst(ir.OpMul, b.special(ir.BlockX), int64(g.Threads)), thread)
	own := b.Offset(b.element(b.counters, ir.OpZExt, index, threadSize), countersSize)
	shared, local := b.element(b.F.Address(g.tile), ir.OpZExt, thread, areaSize), b.F.NewSlot(areaSize, pointerAlign)
	const starts = (inputSize-3*areaSize)/wordSize + 1
	seed := b.element(b.input, ir.OpZExt, b.WithConst(ir.OpURem, index, starts), wordSize)
	b.copyWords(shared, seed, areaSize)
	b.copyWords(local, b.Offset(seed, areaSize), areaSize)
	b.copyWords(own, b.Offset(seed, 2*areaSize), areaSize)
	b.own, b.shared = own, shared
	b.add(index)
	b.addArea(own)
	b.addArea(shared)
	b.addArea(local)
	b.addRecords()

	for b.budget > 0 {
		b.statements()
		if g.Pressure > 0 && g.oneIn(4) {
			b.hoard()
		}
	}
	b.observeWords(shared, areaSize)
	b.observeWords(local, areaSize)
	b.observeRecords()
	b.storeChecksum()
	b.EmitList(ir.Inst{Op: ir.OpReturn})
	b.finish()
}

func (b *body) storeChecksum() {
	b.Store(b.own, b.checksum, ir.Aligned(pointerAlign).WithOffset(areaSize), 0)
}

func (b *body) special(s ir.Special) ir.Value {
	return b.Emit(ir.Inst{Op: ir.OpSpecial, Type: ir.I32, Imm: uint64(s)})
}

// threadNumber counts within the block.
func (b *body) threadNumber() ir.Value {
	if b.Rows == 1 {
		return b.special(ir.ThreadX)
	}
	return b.Binary(ir.OpAdd, b.Binary(ir.OpMul, b.special(ir.ThreadY), b.special(ir.BlockSizeX)), b.special(ir.ThreadX))
}

// statements makes a few statements, and observes the values of theirs that nothing uses.
func (b *body) statements() {
	start := len(b.scope)
	for n := b.IntN(5); n > 0 && b.budget > 0; n-- {
		b.budget--
		b.statement()
	}
	for _, v := range slices.Clone(b.scope[start:]) {
		if !b.used[v] && !b.F.Type(v).IsPointer() {
			b.observe(v)
		}
	}
}

func (b *body) statement() {
	for !choose(b.Rand,
		b.arithmetic, b.arithmetic, b.arithmetic, b.arithmetic, b.arithmetic, b.promise, b.chain, b.chain,
		b.floatChain, b.floatChain, b.uniformArithmetic,
		b.neighbours, b.neighbours, b.pointerChoice, b.bulk, b.atomic, b.alloca,
		b.recordAccess, b.recordAccess, b.recordCopy, b.call, b.region, b.region, b.countedLoop,
		b.exchange, b.warpOperation, b.quit,
	)() {
		continue // that kind of statement does not suit this place
	}
}

// observe makes the output depend on a value that is no pointer.
func (b *body) observe(v ir.Value) {
	b.used[v] = true
	bits := b.Resize(ir.OpZExt, ir.I64, b.Bits(b.settled(v)))
	b.checksum = b.Binary(ir.OpAdd, b.WithConst(ir.OpMul, b.checksum, 1_000_003), bits)
}
