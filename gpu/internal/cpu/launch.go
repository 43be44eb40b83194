// Package cpu runs a kernel as ordinary Go.
//
// Each core takes the next few blocks, and runs the threads of one in turn, each on a coroutine that
// pauses at a barrier or a warp operation. The threads of a block therefore never run at once.
// Until the first of them pauses, a block is a sprint: one coroutine calls them in a plain loop.
//
// The race detector would take that for synchronization and miss every race within a block. So in
// a race build it is not told of a thread's pause, only of what a GPU promises too: barriers, and
// the start and the end of the launch. The scheduler's own data then looks raced over, which is
// why the functions that touch it on a thread's behalf are marked go:norace.
package cpu

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/heddle-gpu/heddle/internal/driver"
)

// WarpSize is how many threads a warp has.
const WarpSize = 32

// A Launch is one run of a kernel.
type Launch struct {
	Grid, Block driver.Dim
	Shared      int // bytes of dynamic shared memory
	// NewKernel returns a function that runs a thread, and then each Next one. No two calls of one such function overlap.
	NewKernel func() func(*Thread)
	Print     func(text string) // called from many goroutines

	next atomic.Int64 // the first block not yet taken

	mutex    sync.Mutex
	err      error
	errPlace int // of the thread that caused err, counting through the grid
}

// Run runs every block. Of several errors it returns that of the first thread in the grid, which
// is a *Panic if the thread panicked. Once the context is done, no block begins.
func (l *Launch) Run(ctx context.Context) error {
	const leastWorkers = 2 // so that the race detector sees blocks apart on one core too
	blocks := l.Grid.Volume()
	workers := min(blocks, max(runtime.GOMAXPROCS(0), leastWorkers))
	const turnsPerWorker = 16 // which even out the end
	turn := max(min(threadsPerTurn/l.Block.Volume(), blocks/(turnsPerWorker*workers)), 1)
	l.next.Store(int64(workers * turn))
	var cancelled atomic.Bool
	var running sync.WaitGroup
	for worker := range workers {
		running.Go(func() {
			b := newBlock(l)
			defer b.close()
			for first := worker * turn; first < blocks; first = int(l.next.Add(int64(turn))) - turn {
				for number := first; number < min(first+turn, blocks); number++ {
					if isCancelled(ctx, &cancelled) {
						return
					}
					b.run(number)
				}
			}
		})
	}
	running.Wait()
	if cancelled.Load() {
		return ctx.Err()
	}
	return l.err
}

// isCancelled also notes that a block is left out.
func isCancelled(ctx context.Context, cancelled *atomic.Bool) bool {
	if ctx.Err() == nil {
		return false
	}
	cancelled.Store(true)
	return true
}

func (l *Launch) fail(place int, err error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.err == nil || place < l.errPlace {
		l.err, l.errPlace = err, place
	}
}
