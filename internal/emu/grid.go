package emu

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"github.com/heddle-gpu/heddle/internal/driver"
)

const (
	// MaxResidentBlocks bounds how many blocks can wait for one another, as a GPU's size does.
	MaxResidentBlocks = 256

	// MaxThreadMemory is how many bytes the stacks and call frames of a launch's running threads may take.
	MaxThreadMemory int64 = 2 << 30
)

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
	reserved atomic.Int64 // bytes of the threads' own memory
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
	g := &grid{launch: launch, blocks: int64(launch.Grid.Volume()), newExecutor: newExecutor}
	g.stopAt.Store(math.MaxInt64)
	defer context.AfterFunc(ctx, func() { g.stop(-1, ctx.Err()) })()
	if supervisor, ok := ctx.Value(supervisorKey{}).(Supervisor); ok {
		if err := g.supervise(supervisor); err != nil {
			g.stop(0, err)
		}
	} else {
		for range runtime.GOMAXPROCS(0) {
			g.addWorker()
		}
	}
	g.running.Wait()
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.err
}

func (g *grid) supervise(s Supervisor) (err error) {
	defer contain(&err)
	return s(func(m Monitor) *Block { return &Block{Monitor: m, grid: g, executor: g.newExecutor()} })
}

// ErrInternal is in the chain of an error that comes from a bug in an emulator.
var ErrInternal = errors.New("internal error in the emulator")

// contain makes an error of a panic, which on a worker's goroutine would end the whole program.
func contain(err *error) {
	if r := recover(); r != nil {
		*err = fmt.Errorf("%w: %v\n%s", ErrInternal, r, debug.Stack())
	}
}

func (g *grid) addWorker() {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.workers >= max(MaxResidentBlocks, runtime.GOMAXPROCS(0)) {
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
	block := &Block{grid: g, executor: executor}
	for ok := true; ok; number, ok = g.take() {
		if err := block.run(number); err != nil && !errors.Is(err, ErrStopped) {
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
