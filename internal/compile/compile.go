// Package compile takes a module of IR through the optimizer and a back end. Functions are compiled
// in parallel, each from start to end by one worker, and the output does not depend on how many
// workers there are.
package compile

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/heddle-gpu/heddle/internal/gcn"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/emit"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ir/irtext"
	"github.com/heddle-gpu/heddle/internal/opt"
	"github.com/heddle-gpu/heddle/internal/ptx"
	"github.com/heddle-gpu/heddle/internal/ptx/isa"
)

// Options say how to compile.
type Options struct {
	Target     *isa.Target // if it is nil, AMD is the target
	AMD        chip.Target
	Assembly   bool              // give text for an AMD target too
	Report     func(emit.Report) // if it is set, hears what each function takes of an AMD chip
	NoOptimize bool
	Workers    int  // at most; zero for one on each core
	Verify     bool // check the IR after every pass
	EmitIR     bool // give the IR that the back end would get, as text
}

// A job is the compilation of one module.
type job struct {
	Options
	module   *ir.Module
	ptx      *ptx.Module // one of these two is set
	gcn      *gcn.Module
	target   opt.Target
	warpSize int

	defined   []ir.SymbolID
	next      atomic.Int32   // in defined
	functions []ptx.Function // indexed by symbol, as the next two are
	listings  [][]byte
	errors    []error
}

// Module compiles a module, which it does not change.
func Module(ctx context.Context, m *ir.Module, options Options) ([]byte, error) {
	j := &job{Options: options, module: m}
	defer j.forget()
	if err := j.chooseBackEnd(); err != nil {
		return nil, err
	}
	if err := j.run(ctx); err != nil {
		return nil, err
	}
	if !options.EmitIR {
		return j.link()
	}
	text := irtext.AppendHeader(nil, m)
	for _, id := range j.defined {
		text = append(append(text, '\n'), j.listings[id]...)
	}
	return text, nil
}

func (j *job) chooseBackEnd() (err error) {
	if j.Target != nil {
		if j.ptx, err = ptx.NewModule(j.module, j.Target); err == nil {
			j.target, j.warpSize = opt.Target{Legal: j.ptx.Legal(), Prepare: j.ptx.Prepare, Home: j.ptx.Home}, ptx.WarpSize
			j.functions = make([]ptx.Function, len(j.module.Symbols))
		}
		return err
	}
	if j.gcn, err = gcn.NewModule(j.module, j.AMD, gcn.Options{Assembly: j.Assembly, NoOptimize: j.NoOptimize, Verify: j.Verify}); err == nil {
		j.target, j.warpSize = opt.Target{Legal: j.gcn.Legal(), Prepare: j.gcn.Prepare, Home: j.gcn.Home}, int(j.AMD.Wave)
		j.target.CallWeight, j.target.IndexedElements = gcn.CallWeight, gcn.IndexedElements
	}
	return err
}

func (j *job) link() ([]byte, error) {
	if j.ptx != nil {
		return j.ptx.Link(j.functions)
	}
	code, reports, err := j.gcn.Link()
	if j.Report != nil && err == nil {
		for _, report := range reports {
			j.Report(report)
		}
	}
	return code, err
}

// forget empties the job and its back end, which the passes of idle workers still point into.
func (j *job) forget() {
	if j.ptx != nil {
		*j.ptx = ptx.Module{}
	}
	if j.gcn != nil {
		*j.gcn = gcn.Module{}
	}
	*j = job{}
}

// run compiles every function. Functions are taken in order, and one that is begun is finished, so
// the first error is the same however the work falls.
func (j *job) run(ctx context.Context) error {
	symbols := len(j.module.Symbols)
	j.listings, j.errors = make([][]byte, symbols), make([]error, symbols)
	var helpers sync.WaitGroup
	for range j.plan() - 1 {
		helpers.Go(func() { j.work(ctx) })
	}
	j.work(ctx)
	helpers.Wait()
	for _, err := range j.errors {
		if err != nil {
			return err
		}
	}
	return ctx.Err()
}

// plan lists the functions to compile, and returns how many workers they are worth.
func (j *job) plan() int {
	const instructionsPerWorker = 20000 // fewer take less time than a worker's fresh memory does
	total, largest := 0, 0
	for id := range j.module.Symbols {
		if s := &j.module.Symbols[id]; s.Func != nil && s.Linkage != ir.Imported {
			weight := s.Func.Size()
			j.defined, total, largest = append(j.defined, ir.SymbolID(id)), total+weight, max(largest, weight)
		}
	}
	limit := j.Workers
	if limit <= 0 {
		limit = runtime.GOMAXPROCS(0)
	}
	return min(limit, len(j.defined), 1+(total-largest)/instructionsPerWorker)
}

func (j *job) work(ctx context.Context) {
	w := newWorker(j)
	for {
		i := int(j.next.Add(1)) - 1
		if i >= len(j.defined) {
			w.release()
			return
		}
		id := j.defined[i]
		if j.errors[id] = w.compile(ctx, id); j.errors[id] != nil {
			j.next.Store(int32(len(j.defined)))
			return // its storage may be in any state, so it is not reused
		}
	}
}
