// Package compile takes a module of IR through the optimizer and a back end. Functions are compiled
// in parallel, each from start to end by one worker, and the output does not depend on how many
// workers there are.
package compile

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ir/irtext"
	"github.com/heddle-gpu/heddle/internal/opt"
	"github.com/heddle-gpu/heddle/internal/ptx"
	"github.com/heddle-gpu/heddle/internal/ptx/isa"
)

// Options say how to compile.
type Options struct {
	Target     *isa.Target
	NoOptimize bool
	Workers    int  // at most; zero for one on each core
	Verify     bool // check the IR after every pass
	EmitIR     bool // give the IR that the back end would get, as text
}

// A job is the compilation of one module.
type job struct {
	Options
	module  *ir.Module
	backEnd *ptx.Module
	target  opt.Target

	defined   []ir.SymbolID
	next      atomic.Int32   // in defined
	functions []ptx.Function // indexed by symbol, as the next two are
	listings  [][]byte
	errors    []error
}

// Module compiles a module, which it does not change.
func Module(ctx context.Context, m *ir.Module, options Options) ([]byte, error) {
	backEnd, err := ptx.NewModule(m, options.Target)
	if err != nil {
		return nil, err
	}
	j := &job{Options: options, module: m, backEnd: backEnd}
	defer j.forget()
	j.target = opt.Target{Legal: backEnd.Legal(), Prepare: backEnd.Prepare, Home: backEnd.Home}
	if err := j.run(ctx); err != nil {
		return nil, err
	}
	if !options.EmitIR {
		return backEnd.Link(j.functions)
	}
	text := irtext.AppendHeader(nil, m)
	for _, id := range j.defined {
		text = append(append(text, '\n'), j.listings[id]...)
	}
	return text, nil
}

// forget empties the job and its back end, which the passes of idle workers still point into.
func (j *job) forget() {
	*j.backEnd = ptx.Module{}
	*j = job{}
}

// run compiles every function. Functions are taken in order, and one that is begun is finished, so
// the first error is the same however the work falls.
func (j *job) run(ctx context.Context) error {
	symbols := len(j.module.Symbols)
	j.functions, j.listings, j.errors = make([]ptx.Function, symbols), make([][]byte, symbols), make([]error, symbols)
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
	const instructionsPerWorker = 5000 // fewer take less time than a worker's fresh memory does
	total, largest := 0, 0
	for id := range j.module.Symbols {
		if s := &j.module.Symbols[id]; s.Func != nil && s.Linkage != ir.Imported {
			weight := s.Func.Weight
			if s.Func.Body != nil {
				weight = len(s.Func.Body.Insts)
			}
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
