package compile

// What keeps an input, or a bug, from taking down the program that calls.

import (
	"runtime/debug"
	"sync/atomic"

	"github.com/heddle-gpu/heddle/internal/ir"
)

// Inlining can copy this much into a whole module. The limit for one function is not enough: any number
// of tiny kernels can each reach it.
const (
	inlinedInAnyModule    = 1 << 22
	inlinedPerInstruction = 64
)

// An inliningBudget is spent by all workers. Whether it runs out does not depend on their order.
type inliningBudget struct {
	limit int64
	spent atomic.Int64
}

func (b *inliningBudget) open(m *ir.Module) {
	b.limit = inlinedInAnyModule
	for id := range m.Symbols {
		if f := m.Symbols[id].Func; f != nil {
			b.limit += inlinedPerInstruction * int64(f.Size())
		}
	}
}

func (b *inliningBudget) isOverspent() bool { return b.spent.Load() > b.limit }

func (b *inliningBudget) check(m *ir.Module) error {
	if !b.isOverspent() {
		return nil
	}
	return m.Errorf(0, "inlining copies more than the limit of %d instructions for a module of this size", b.limit)
}

// containBug makes an error of a panic outside any one function. It must be deferred.
func containBug(m *ir.Module, step *string, err *error) {
	if reason := recover(); reason != nil {
		*err = m.Errorf(0, "internal error in step %q: %v", *step, reason)
	}
}

// contain runs a worker. A panic must neither leave its goroutine, nor end the job while others use it.
func (j *job) contain(work func()) {
	var err error
	defer func() {
		if err != nil {
			j.bug.Store(&err)
		}
	}()
	defer containBug(j.module, new("queue"), &err)
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true)) // the source may be mapped from a file that shrinks
	work()
}
