//go:build !race

package cpu

import "iter"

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
type fibers struct{ idle []*fiber }

// resume runs a thread until it pauses or ends. Later threads of its warp may run too.
func (fs *fibers) resume(t *Thread) {
	f := t.fiber
	if t.state == unstarted {
		f = fs.take()
		f.first = t
	}
	if f.next(); f.idle {
		fs.idle = append(fs.idle, f)
	}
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
		for t := f.first; t != nil; t = unstartedNeighbour(t) {
			t.fiber, t.state = f, ready
			t.run()
		}
		f.idle = true
	}
}

func unstartedNeighbour(t *Thread) *Thread {
	threads, next := t.block.threads, t.number+1
	if next%WarpSize == 0 || next == len(threads) || threads[next].state != unstarted {
		return nil
	}
	return &threads[next]
}

func (f *fiber) pause() { f.yield(struct{}{}) }

// A syncPoint tells the race detector, where there is one, that threads have synchronized.
type syncPoint struct{}

func (*syncPoint) release() {}
func (*syncPoint) acquire() {}
