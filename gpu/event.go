package gpu

import (
	"errors"
	"runtime"
	"time"

	"github.com/heddle-gpu/heddle/internal/driver"
)

// An Event is a point in a stream's work. It needs no closing.
type Event struct {
	resource *resource
	event    driver.Event
}

// Record returns an event that happens when the work queued so far is done.
func (s *Stream) Record() (e *Event, err error) {
	err = s.use(func() error {
		event, err := s.queue.Record()
		if err != nil {
			return err
		}
		e = &Event{new(resource), event}
		s.device.own(e.resource, "event", ErrClosed, event.Close)
		runtime.AddCleanup(e, releaseEvent, e.resource)
		return nil
	})
	return e, err
}

// releaseEvent takes a goroutine of its own, since a cleanup must not block.
func releaseEvent(r *resource) {
	go func() { _ = r.device.use(r.disown) }() // a closed device has released it already
}

// Await makes the work that is queued from now on wait for an event of the same device.
func (s *Stream) Await(e *Event) error {
	defer runtime.KeepAlive(e)
	return s.use(func() error {
		if err := e.resource.usableOn(s.device); err != nil {
			return err
		}
		return s.queue.Await(e.event)
	})
}

// Wait waits until the event has happened. It is [Stream.Wait] that reports a kernel's panic.
func (e *Event) Wait() error {
	defer runtime.KeepAlive(e)
	return e.resource.device.use(e.event.Wait)
}

// Since waits for both events, and returns the time from start to e by the device's clock.
func (e *Event) Since(start *Event) (elapsed time.Duration, err error) {
	defer runtime.KeepAlive(e)
	defer runtime.KeepAlive(start)
	d := e.resource.device
	err = d.use(func() error {
		if err := start.resource.usableOn(d); err != nil {
			return err
		}
		elapsed, err = between(start.event, e.event)
		return err
	})
	return elapsed, err
}

func between(start, end driver.Event) (time.Duration, error) {
	if err := errors.Join(start.Wait(), end.Wait()); err != nil {
		return 0, err
	}
	return end.Since(start)
}
