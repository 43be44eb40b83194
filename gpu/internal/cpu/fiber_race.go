//go:build race

package cpu

import (
	"runtime"
	"unsafe"
)

// threadsPerTurn keeps neighbouring blocks on different goroutines, where their races are seen.
const threadsPerTurn = 1

// A fiber is a goroutine for one thread of a block. The race detector learns that the scheduler's
// work comes before the thread's, but not the reverse, which would order the threads.
type fiber struct {
	turn    chan struct{} // handed to and fro
	resumed syncPoint
	stopped bool
}

type fibers struct{}

// sprint only prepares a block, since each thread needs its own goroutine.
func (*fibers) sprint(b *block) (done bool) {
	for i := range b.threads {
		b.threads[i].state = unstarted
	}
	return false
}

// resume runs a thread until it pauses or ends.
func (*fibers) resume(t *Thread) {
	if t.fiber == nil {
		t.fiber = &fiber{turn: make(chan struct{})}
		go t.fiber.work(t)
	}
	t.fiber.resumed.release()
	t.fiber.give()
	t.fiber.take()
}

func (*fibers) close(threads []Thread) {
	for i := range threads {
		threads[i].fiber.stopped = true
		threads[i].fiber.give()
	}
}

func (f *fiber) work(t *Thread) {
	for f.take() {
		f.resumed.acquire()
		t.run()
		f.give()
	}
}

//go:norace
func (*fibers) pause(t *Thread, op Operation) {
	f := t.fiber
	t.state = op
	f.give()
	f.take()
	f.resumed.acquire()
}

//go:norace
func (f *fiber) give() {
	runtime.RaceDisable()
	f.turn <- struct{}{}
	runtime.RaceEnable()
}

//go:norace
func (f *fiber) take() (goOn bool) {
	runtime.RaceDisable()
	<-f.turn
	runtime.RaceEnable()
	return !f.stopped
}

// A syncPoint tells the race detector that what precedes a release precedes a later acquire.
type syncPoint struct{ _ int64 }

func (p *syncPoint) release() { runtime.RaceReleaseMerge(unsafe.Pointer(p)) }
func (p *syncPoint) acquire() { runtime.RaceAcquire(unsafe.Pointer(p)) }
