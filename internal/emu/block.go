package emu

import (
	"fmt"
	"runtime"

	"github.com/heddle-gpu/heddle/internal/driver"
)

// Barriers is how many barriers a block has.
const Barriers = 16

// stallRounds is how often a block's warps may all yield before the grid is asked for help.
const stallRounds = 2048

// A Warp is a group of threads that an executor runs together.
type Warp interface {
	// Run executes instructions until the warp can or should go no further.
	Run() (State, error)
	// Release ends the warp's wait at a barrier.
	Release(Tally)
	// Deadlock describes what a blocked warp is waiting for.
	Deadlock() error
}

// A State is why a warp stopped running.
type State uint8

// The states of a warp.
const (
	Yielded State = iota // it could go on, but may be waiting for another warp's store
	Blocked              // it cannot go on until it is released
	Exited
)

// A Tally counts the threads that came to a barrier, and those of them that voted true.
type Tally struct {
	Threads, Votes int
}

// An Arrival is a warp's coming to a barrier.
type Arrival struct {
	Barrier int
	Warps   int // how many warps complete the barrier, or 0 for the whole block
	Wait    bool
	Tally
}

type barrier struct {
	arrived, expected int
	waiting           []int
	tally             Tally
}

// A Block schedules the warps of one block, round robin, and keeps its barriers.
type Block struct {
	Index   driver.Dim
	Monitor Monitor // or nil

	grid     *grid
	executor Executor
	number   int64
	warps    []Warp
	states   []State
	live     int
	released bool // whether a barrier has completed in this round
	barriers [Barriers]barrier
}

// Stopped reports whether the block should be abandoned. Warps must ask often.
func (b *Block) Stopped() bool { return b.number >= b.grid.stopAt.Load() }

// Describe names a thread of the block, for a message.
func (b *Block) Describe(thread int) string {
	return DescribeThread(b.Index, b.grid.launch.Block.Point(thread))
}

// DescribeThread names a thread of a grid.
func DescribeThread(block, thread driver.Dim) string {
	return fmt.Sprintf("block %s, thread %s", formatDim(block), formatDim(thread))
}

// Reserve accounts for size more bytes of the threads' own memory, which last until the launch ends.
func (b *Block) Reserve(size int) error {
	if b.grid.reserved.Add(int64(size)) > MaxThreadMemory {
		return fmt.Errorf("%w: the running threads' stacks exceed the limit of %d MiB", driver.ErrOutOfMemory, MaxThreadMemory>>20)
	}
	return nil
}

// Begin makes the block the one of that number in the grid, and returns its warps.
func (b *Block) Begin(number int64) []Warp {
	b.number, b.Index = number, b.grid.launch.Grid.Point(int(number))
	b.warps = b.executor.Start(b)
	b.states = append(b.states[:0], make([]State, len(b.warps))...)
	b.live = len(b.warps)
	for i := range b.barriers {
		b.barriers[i].reset()
	}
	return b.warps
}

// State returns why a warp last stopped.
func (b *Block) State(warp int) State { return b.states[warp] }

// Done reports whether all warps have exited.
func (b *Block) Done() bool { return b.live == 0 }

func (b *Block) run(number int64) (err error) {
	defer contain(&err)
	b.Begin(number)
	stalled, finished := 0, b.grid.finished.Load()
	for !b.Done() {
		spinning, err := b.Round()
		if err != nil {
			return err
		}
		if !spinning {
			continue
		}
		runtime.Gosched()
		if now := b.grid.finished.Load(); now != finished {
			stalled, finished = 0, now
		} else if stalled++; stalled%stallRounds == 0 {
			if err := b.grid.relieve(); err != nil {
				return err
			}
		}
	}
	return nil
}

// Round runs each warp that is ready, and reports whether any of them yielded.
func (b *Block) Round() (spinning bool, err error) {
	if b.Stopped() {
		return false, ErrStopped
	}
	b.released = false
	for i, warp := range b.warps {
		if b.states[i] != Yielded {
			continue
		}
		if b.states[i], err = warp.Run(); err != nil {
			return false, err
		}
		spinning = spinning || b.states[i] == Yielded
		if b.states[i] == Exited {
			if b.live--; b.Monitor != nil {
				b.Monitor.Exit(i)
			}
			for id := range b.barriers {
				b.completeBarrier(id)
			}
		}
	}
	if !spinning && !b.released {
		for i, warp := range b.warps {
			if b.states[i] == Blocked {
				return false, warp.Deadlock()
			}
		}
	}
	return spinning, nil
}

// Arrive records that all live threads of a warp have come to a barrier. If the warp waits, its
// Release method is called when the barrier completes, which may be before Arrive returns.
func (b *Block) Arrive(warp int, arrival Arrival) error {
	bar := &b.barriers[arrival.Barrier]
	if arrival.Warps == 0 {
		arrival.Warps = len(b.warps)
	}
	if bar.arrived > 0 && bar.expected != arrival.Warps {
		return fmt.Errorf("barrier %d is in use for %d warps, not %d", arrival.Barrier, bar.expected, arrival.Warps)
	}
	if b.Monitor != nil {
		b.Monitor.Arrive(warp, arrival.Barrier)
	}
	bar.expected = arrival.Warps
	bar.arrived++
	bar.tally.Threads += arrival.Threads
	bar.tally.Votes += arrival.Votes
	if arrival.Wait {
		bar.waiting = append(bar.waiting, warp)
	}
	b.completeBarrier(arrival.Barrier)
	return nil
}

// completeBarrier releases a barrier's warps if enough have come, or if only exited ones are missing.
func (b *Block) completeBarrier(id int) {
	bar := &b.barriers[id]
	onlyExitedMissing := len(bar.waiting) == b.live && bar.expected <= len(b.warps)
	if bar.arrived == 0 || bar.arrived < bar.expected && !onlyExitedMissing {
		return
	}
	if b.Monitor != nil {
		b.Monitor.Complete(id, bar.waiting)
	}
	for _, warp := range bar.waiting {
		b.states[warp] = Yielded
		b.warps[warp].Release(bar.tally)
	}
	b.released = true
	bar.reset()
}

func (bar *barrier) reset() { *bar = barrier{waiting: bar.waiting[:0]} }
