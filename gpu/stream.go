package gpu

import (
	"cmp"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/heddle-gpu/heddle/internal/driver"
)

// A Stream is a queue of launches and copies that a GPU works through, in order, while the host
// goes on. Different streams run in any order, or at once, unless an [Event] orders them.
//
// The cpu device and the emulators do each piece of work as it is queued.
type Stream struct {
	device *Device
	queue  driver.Stream
	// epoch counts the times that the stream has been idle with no failure left to report.
	epoch atomic.Uint64

	mutex   sync.Mutex
	closed  bool
	busy    bool  // work has been queued since the stream was last idle
	failure error // the first that has yet to be reported
	calls   calls
	records records
	staging []stagingBlock
}

// NewStream returns an empty stream.
func (d *Device) NewStream() (s *Stream, err error) {
	err = d.use(func() error {
		s, err = d.newStream(false)
		return err
	})
	return s, err
}

func (d *Device) newStream(main bool) (*Stream, error) {
	queue, err := d.async.NewStream(main)
	if err != nil {
		return nil, err
	}
	s := &Stream{device: d, queue: queue, calls: calls{}}
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.streams[s] = struct{}{}
	return s, nil
}

// Wait waits for the queued work, and returns the first failure since the last Wait, such as a
// [*PanicError]. A failure does not cancel the work that follows it.
func (s *Stream) Wait() error { return s.use(s.wait) }

// Handle returns the stream as cuBLAS and NCCL take it: a CUstream of the GPU's primary context. It
// is zero on cpu and the emulators. Wait covers the work that such a library queues too.
func (s *Stream) Handle() uintptr { return s.queue.Handle() }

// Close waits as Wait does, and releases the stream. Closing again does nothing.
func (s *Stream) Close() error {
	s.device.life.RLock()
	defer s.device.life.RUnlock()
	return public(s.close())
}

func (s *Stream) close() error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.closed {
		return nil
	}
	err := cmp.Or(s.wait(), s.trimStaging(0), s.records.free(s.device), s.queue.Close())
	s.closed, s.calls = true, nil
	s.device.mutex.Lock()
	defer s.device.mutex.Unlock()
	delete(s.device.streams, s)
	return err
}

// use runs f as the only user of an open stream.
func (s *Stream) use(f func() error) error {
	return s.device.use(func() error {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		if s.closed {
			return fmt.Errorf("stream %w", ErrClosed)
		}
		return f()
	})
}

// finish waits until the stream is idle, and notes what has failed.
func (s *Stream) finish() {
	s.failure = cmp.Or(s.failure, s.records.collect(s))
	s.busy = false
}

// wait finishes, and hands over the failure.
func (s *Stream) wait() error {
	s.finish()
	err := s.failure
	s.failure = nil
	s.epoch.Add(1)
	return err
}

// drain waits for the stream on behalf of another's user. It returns the failure, and leaves it to
// be reported by Wait too.
func (s *Stream) drain() error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.busy {
		s.finish()
	}
	if s.failure == nil {
		s.epoch.Add(1)
	}
	return s.failure
}

// pending remembers which streams have queued work that some memory depends on.
type pending struct {
	mutex sync.Mutex
	marks []mark
}

type mark struct {
	stream *Stream
	epoch  uint64
}

func (m mark) isPast() bool { return m.stream.epoch.Load() != m.epoch }

// add is called by the stream's user.
func (p *pending) add(s *Stream) {
	if s == s.device.main { // it is idle whenever its user is done
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if now := (mark{s, s.epoch.Load()}); !slices.Contains(p.marks, now) {
		p.marks = append(slices.DeleteFunc(p.marks, mark.isPast), now)
	}
}

// drain waits for that work. It fails if one of the streams has a failure to report, since the
// memory may then not hold what it should.
func (p *pending) drain() error {
	p.mutex.Lock()
	marks := slices.Clone(p.marks)
	p.mutex.Unlock()
	var err error
	for _, m := range marks {
		if !m.isPast() {
			err = cmp.Or(err, m.stream.drain())
		}
	}
	return err
}
