package cpu

import (
	"fmt"
	"slices"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/emu"
)

// A block schedules the threads of one block after another.
type block struct {
	launch  *Launch
	number  int
	index   driver.Dim
	origin  driver.Dim // the position of its first thread in the grid
	threads []Thread
	fibers  fibers
	shared  sharedMemory

	// During a sprint the threads' states are not kept up. All before the running one have ended.
	sprinting bool
	running   int

	// A thread may come to the next barrier before another has left the last, so they alternate.
	barriers [2]syncPoint
	passed   int // how many barriers
	end      syncPoint
}

func newBlock(l *Launch) *block {
	b := &block{launch: l, threads: make([]Thread, l.Block.Volume())}
	for i := range b.threads {
		b.threads[i] = Thread{block: b, number: i, local: l.Block.Point(i)}
		if i > 0 {
			b.threads[i-1].following = &b.threads[i]
		}
	}
	return b
}

func (b *block) close() {
	b.fibers.close(b.threads)
	b.end.acquire()
}

func (b *block) run(number int) {
	b.number, b.index = number, b.launch.Grid.Point(number)
	for axis := range b.origin {
		b.origin[axis] = b.index[axis] * b.launch.Block[axis]
	}
	b.shared.reset(b.launch.Shared)
	if b.fibers.sprint(b) {
		return
	}
	for b.runToBarrier() {
		b.passed++
		for i := range b.threads {
			if t := &b.threads[i]; t.state == atBarrier {
				t.state = ready
			}
		}
	}
}

// runToBarrier runs each thread until it ends or comes to a barrier, and reports whether any came.
func (b *block) runToBarrier() (waiting bool) {
	for warp := range slices.Chunk(b.threads, WarpSize) {
		waiting = b.runWarp(warp) == atBarrier || waiting
	}
	return waiting
}

// runWarp runs a warp until it is at a barrier or has ended, and says which.
func (b *block) runWarp(warp []Thread) Operation {
	for {
		for i := range warp {
			b.advance(&warp[i])
		}
		switch op := b.agree(warp); op {
		case atBarrier, ended:
			return op
		default:
			exchange(op, warp)
		}
	}
}

// advance runs a thread until it has to wait for others.
func (b *block) advance(t *Thread) {
	for t.state == unstarted || t.state == ready || t.state == needsShared {
		if t.state == needsShared {
			t.refusal, t.state = b.shared.provide(t.wanted, t.site), ready
		}
		b.fibers.resume(t)
	}
}

// agree returns what the lanes that have not ended are waiting for. If they differ, none can ever
// go on, and it ends them all.
func (b *block) agree(warp []Thread) Operation {
	var first *Thread
	for i := range warp {
		switch t := &warp[i]; {
		case t.state == ended:
		case first == nil:
			first = t
		case t.state != first.state:
			b.launch.fail(first.place(), fmt.Errorf("deadlock in block %v: thread %v waits in %v, and thread %v of its warp in %v",
				b.index, first.local, first.state, t.local, t.state))
			b.abandon(warp)
			return ended
		}
	}
	if first == nil {
		return ended
	}
	return first.state
}

func (b *block) abandon(warp []Thread) {
	for i := range warp {
		for t := &warp[i]; t.state != ended; {
			t.state = abandoned
			b.fibers.resume(t)
		}
	}
}

// exchange completes a warp operation.
func exchange(op Operation, warp []Thread) {
	var votes uint64
	for i := range warp {
		if op == ballot && warp[i].state != ended {
			votes |= warp[i].offered << i
		}
	}
	for i := range warp {
		switch t := &warp[i]; {
		case op == ballot:
			t.received = votes
		case t.source < len(warp) && warp[t.source].state != ended:
			t.received = warp[t.source].offered
		default:
			t.received = emu.Junk
		}
	}
	for i := range warp {
		if warp[i].state != ended {
			warp[i].state = ready
		}
	}
}
