package compile

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/heddle-gpu/heddle/internal/ir"
)

// A queue holds the functions that are known to be needed: those that the module exports, and those
// that a compiled one still refers to. So one that is always inlined is never compiled by itself.
type queue struct {
	mutex    sync.Mutex
	isWanted []bool // by symbol
	waiting  []ir.SymbolID
	weight   int // of those

	workers  int // that are running
	helpers  sync.WaitGroup
	bug      atomic.Pointer[error]
	inlining inliningBudget
}

// run compiles every function that is needed. It goes on after an error, so that the one which it
// returns is the same however the work falls.
func (j *job) run(ctx context.Context) error {
	symbols := len(j.module.Symbols)
	j.listings, j.errors, j.isWanted = make([][]byte, symbols), make([]error, symbols), make([]bool, symbols)
	if j.Workers <= 0 {
		j.Workers = runtime.GOMAXPROCS(0)
	}
	var roots []ir.SymbolID
	for id := range j.module.Symbols {
		if j.module.Symbols[id].IsRoot() {
			roots = append(roots, ir.SymbolID(id))
		}
	}
	// The largest go first: they size each worker's storage once, and the small ones then even out the end.
	slices.SortStableFunc(roots, func(a, b ir.SymbolID) int { return j.size(b) - j.size(a) })
	j.workers = 1
	j.inlining.open(j.module)
	j.contain(func() { j.work(ctx, roots) })
	j.helpers.Wait()
	if bug := j.bug.Load(); bug != nil {
		return *bug
	}
	if err := j.inlining.check(j.module); err != nil {
		return err
	}
	for _, err := range j.errors {
		if err != nil {
			return err
		}
	}
	return ctx.Err()
}

func (j *job) size(id ir.SymbolID) int {
	if f := j.module.Symbols[id].Func; f != nil {
		return f.Size()
	}
	return 0
}

// work adds some symbols to the queue, and then compiles until that is empty.
func (j *job) work(ctx context.Context, needed []ir.SymbolID) {
	w := newWorker(j)
	for id, ok := j.next(ctx, needed); ok; id, ok = j.next(ctx, needed) {
		needed, j.errors[id] = needed[:0], w.compile(ctx, id)
		if j.inlining.spent.Add(int64(w.optimizer.TakeInlined())); j.errors[id] != nil {
			if errors.Is(j.errors[id], context.Canceled) || errors.Is(j.errors[id], context.DeadlineExceeded) {
				return
			}
			w = newWorker(j) // the old one's storage may be in any state
		} else {
			needed = append(needed, w.references...)
		}
	}
	w.release()
}

// next adds some symbols, and takes a function. It starts a helper if enough work is left for one.
func (j *job) next(ctx context.Context, needed []ir.SymbolID) (id ir.SymbolID, ok bool) {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	j.want(needed)
	if len(j.waiting) == 0 || j.inlining.isOverspent() {
		j.workers--
		return 0, false
	}
	id, j.waiting = j.waiting[0], j.waiting[1:]
	j.weight -= j.size(id)
	if j.workers < j.Workers && (j.paysForHelper() || j.Stress) {
		j.workers++
		j.helpers.Go(func() { j.contain(func() { j.work(ctx, nil) }) })
	}
	return id, true
}

// paysForHelper reports whether the waiting functions take much longer than another worker's fresh memory
// does. That grows with the first one that it would take, though a huge one is worth a core anyway.
func (j *job) paysForHelper() bool {
	const instructionsPerWorker, reuses, huge = 5000, 3, 5000
	return len(j.waiting) > 0 && j.weight >= j.workers*(instructionsPerWorker+reuses*min(j.size(j.waiting[0]), huge))
}

// want queues the functions among some symbols, and those that the variables among them lead to.
func (j *job) want(ids []ir.SymbolID) {
	for ; len(ids) > 0; ids = ids[1:] {
		id, s := ids[0], &j.module.Symbols[ids[0]]
		if j.isWanted[id] || s.Linkage == ir.Imported || j.target.HasNoCalls && !s.IsEntry() {
			continue
		}
		if j.isWanted[id] = true; s.Func != nil {
			j.waiting, j.weight = append(j.waiting, id), j.weight+s.Func.Size()
			continue
		}
		for _, address := range s.Var.Addresses {
			ids = append(ids, address.Symbol)
		}
	}
}
