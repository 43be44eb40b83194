//go:build !race

package cpu

import "iter"

// threadsPerTurn is how many a core takes at once. Cores that run neighbouring blocks fight over the caches.
const threadsPerTurn = 1 << 14

// A fiber is a coroutine that runs threads. It is tied to one only while that thread waits, so a
// kernel that never waits needs a single fiber.
type fiber struct {
	next  func() (struct{}, bool)
	stop  func()
	yield func(struct{}) bool
	first *Thread // the thread to start with
	idle  bool
}

// fibers holds a block's idle fibers.
type fibers struct {
	idle     []*fiber
	sprinter *fiber // that of the last sprint
}

// sprint starts a block, and reports whether it has ended without any thread pausing.
func (fs *fibers) sprint(b *block) (done bool) {
	fs.sprinter = fs.take()
	fs.sprinter.first, b.sprinting = &b.threads[0], true
	fs.switchTo(fs.sprinter)
	return b.sprinting
}

// resume runs a thread until it pauses or ends. Later threads of its warp may run too.
func (fs *fibers) resume(t *Thread) {
	f := t.fiber
	if t.state == unstarted {
		f = fs.take()
		f.first = t
	}
	fs.switchTo(f)
}

func (fs *fibers) switchTo(f *fiber) {
	if f.next(); f.idle {
		fs.idle = append(fs.idle, f)
	}
}

// pause makes the running thread wait. That ends a sprint.
func (fs *fibers) pause(t *Thread, op Operation) {
	if b := t.block; b.sprinting {
		t.fiber, b.sprinting = fs.sprinter, false
		for i := range b.threads {
			if b.threads[i].state = unstarted; i < t.number {
				b.threads[i].state = ended
			}
		}
	}
	t.state = op
	t.fiber.yield(struct{}{})
}

func (fs *fibers) take() *fiber {
	if last := len(fs.idle) - 1; last >= 0 {
		f := fs.idle[last]
		fs.idle = fs.idle[:last]
		return f
	}
	f := new(fiber)
	f.next, f.stop = iter.Pull(f.work)
	return f
}

func (fs *fibers) close([]Thread) {
	for _, f := range fs.idle {
		f.stop()
	}
}

func (f *fiber) work(yield func(struct{}) bool) {
	f.yield = yield
	for more := true; more; more = yield(struct{}{}) {
		f.idle = false
		t := f.first
		for t != nil && t.block.sprinting {
			t = runSprint(t)
		}
		for ; t != nil; t = unstartedNeighbour(t) {
			t.fiber, t.state = f, ready
			t.run()
		}
		f.idle = true
	}
}

// runSprint runs threads until one has paused or panicked, and returns the next one to run, if any.
func runSprint(first *Thread) (next *Thread) {
	b := first.block
	defer func() {
		last := &b.threads[b.running]
		last.report(recover())
		if last.state, next = ended, last.following; !b.sprinting {
			next = unstartedNeighbour(last)
		}
	}()
	b.running = first.number
	first.callKernel()
	return nil
}

func unstartedNeighbour(t *Thread) *Thread {
	if next := t.following; next != nil && next.Lane() != 0 && next.state == unstarted {
		return next
	}
	return nil
}

// A syncPoint tells the race detector, where there is one, that threads have synchronized.
type syncPoint struct{}

func (*syncPoint) release() {}
func (*syncPoint) acquire() {}
