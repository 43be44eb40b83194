package emu

import (
	"context"
	"errors"
	"math"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/heddle-gpu/heddle/internal/driver"
)

// maxResidentBlocks bounds how many blocks can wait for one another, as a GPU's size does.
const maxResidentBlocks = 256

// An Executor runs blocks of one launch, one after another, on one goroutine.
type Executor interface {
	// Start makes shared memory undefined, and returns the block's warps at the kernel's entry.
	Start(block *Block) []Warp
}

// ErrStopped is what a warp returns when its block's Stopped method has returned true.
var ErrStopped = errors.New("stopped")

// A grid is a launch in progress. Workers take its blocks in order.
type grid struct {
	launch      driver.Launch
	blocks      int64
	newExecutor func() Executor

	next     atomic.Int64 // the first block not yet taken
	finished atomic.Int64
	stopAt   atomic.Int64 // blocks from this one on are abandoned

	mu      sync.Mutex
	running sync.WaitGroup
	workers int
	err     error // what happened at stopAt
}

// Run runs every block of a launch that Limits.Check has accepted, on all cores. It calls
// newExecutor once for each goroutine, never concurrently.
//
// A fault stops only the blocks after its own, so the error is that of the first block that
// faults, however the blocks were timed.
func Run(ctx context.Context, launch driver.Launch, newExecutor func() Executor) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	g := &grid{launch: launch, blocks: int64(Volume(launch.Grid)), newExecutor: newExecutor}
	g.stopAt.Store(math.MaxInt64)
	defer context.AfterFunc(ctx, func() { g.stop(-1, ctx.Err()) })()
	for range runtime.GOMAXPROCS(0) {
		g.addWorker()
	}
	g.running.Wait()
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.err
}

func (g *grid) addWorker() {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.workers >= max(maxResidentBlocks, runtime.GOMAXPROCS(0)) {
		return
	}
	if first, ok := g.take(); ok {
		g.workers++
		executor := g.newExecutor()
		g.running.Go(func() { g.work(executor, first) })
	}
}

func (g *grid) take() (number int64, ok bool) {
	number = g.next.Add(1) - 1
	return number, number < min(g.blocks, g.stopAt.Load())
}

func (g *grid) work(executor Executor, number int64) {
	block := &Block{grid: g}
	for ok := true; ok; number, ok = g.take() {
		if err := block.run(executor, number); err != nil && !errors.Is(err, ErrStopped) {
			g.stop(number, err)
		}
		g.finished.Add(1)
	}
}

func (g *grid) stop(number int64, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if number < g.stopAt.Load() {
		g.stopAt.Store(number)
		g.err = err
	}
}

// relieve helps a block that has long been spinning while no other finished. It may be waiting
// for a block that has yet to start, so one more is started; or for one that has faulted, and then
// it has to give up.
func (g *grid) relieve() error {
	if g.stopAt.Load() != math.MaxInt64 {
		return ErrStopped
	}
	g.addWorker()
	return nil
}
