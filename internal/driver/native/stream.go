package native

import (
	"context"
	"runtime"
	"time"

	"github.com/heddle-gpu/heddle/internal/driver"
)

// A main stream is the library's legacy default stream, which waits for the others and holds them up.
type stream struct {
	caller Caller
	handle Handle
}

func (d *device) NewStream(main bool) (driver.Stream, error) {
	s := &stream{caller: Caller{device: d}, handle: defaultStream}
	if main {
		return s, nil
	}
	if err := d.call("creating a stream", func() Status { return d.StreamCreate(&s.handle, 0) }); err != nil {
		return nil, err
	}
	return s, nil
}

func (d *device) Pin(pages []byte) (unpin func() error, err error) {
	const portable = 1 // for every GPU
	unpin = func() error { return d.call("unpinning memory", func() Status { return d.MemHostUnregister(pages) }) }
	return unpin, d.call("pinning memory", func() Status { return d.MemHostRegister(pages, uint64(len(pages)), portable) })
}

func (s *stream) Launch(k driver.Kernel, launch *driver.Launch) (driver.Stats, error) {
	f, placed, err := k.(*kernel).prepare(context.Background(), launch)
	if err != nil {
		return driver.Stats{}, err
	}
	return driver.Stats{}, s.caller.do(func() error { return s.caller.launch(f, placed, s.handle) })
}

// transfer queues a copy or a fill.
func (s *stream) transfer(action string, function Address, dst, src uintptr, size int) error {
	if size == 0 {
		return nil
	}
	c := &s.caller
	return c.do(func() error { return c.Check(action, c.Invoke(function, dst, src, uintptr(size), uintptr(s.handle))) })
}

func (s *stream) Write(dst driver.Pointer, src []byte) error {
	defer runtime.KeepAlive(src)
	return s.transfer("copying to the GPU", s.caller.MemcpyHtoDAsync, uintptr(dst), start(src), len(src))
}

func (s *stream) Read(dst []byte, src driver.Pointer) error {
	defer runtime.KeepAlive(dst)
	return s.transfer("copying from the GPU", s.caller.MemcpyDtoHAsync, start(dst), uintptr(src), len(dst))
}

func (s *stream) Copy(dst, src driver.Pointer, size int) error {
	return s.transfer("copying within the GPU", s.caller.MemcpyDtoDAsync, uintptr(dst), uintptr(src), size)
}

func (s *stream) Clear(dst driver.Pointer, size int) error {
	return s.transfer("clearing memory", s.caller.MemsetD8Async, uintptr(dst), 0, size)
}

func (s *stream) Finish(dst []byte, src driver.Pointer) error {
	defer runtime.KeepAlive(dst)
	c := &s.caller
	return c.do(func() error {
		copied := Success
		if len(dst) > 0 {
			copied = c.Invoke(c.MemcpyDtoHAsync, start(dst), uintptr(src), uintptr(len(dst)), uintptr(s.handle))
		}
		if err := c.waited(c.Invoke(c.StreamSynchronize, uintptr(s.handle))); err != nil {
			return err
		}
		return c.Check("copying from the GPU", copied)
	})
}

func (s *stream) call(action string, f func(*API) Status) error {
	return s.caller.do(func() error { return s.caller.Check(action, f(&s.caller.API)) })
}

func (s *stream) Record() (driver.Event, error) {
	e := &event{device: s.caller.device}
	err := s.call("recording an event", func(a *API) Status {
		code := a.EventCreate(&e.handle, 0)
		if code != Success {
			return code
		}
		if code = a.EventRecord(e.handle, s.handle); code != Success {
			a.EventDestroy(e.handle)
		}
		return code
	})
	if err != nil {
		return nil, err
	}
	return e, nil
}

func (s *stream) Await(e driver.Event) error {
	return s.call("awaiting an event", func(a *API) Status { return a.StreamWaitEvent(s.handle, e.(*event).handle, 0) })
}

func (s *stream) Handle() uintptr { return uintptr(s.handle) }

func (s *stream) Close() error {
	if s.handle == defaultStream {
		return nil
	}
	return s.call("destroying a stream", func(a *API) Status { return a.StreamDestroy(s.handle) })
}

type event struct {
	device *device
	handle Handle
}

// Wait takes a caller of its own, so that it holds up nobody.
func (e *event) Wait() error {
	d := e.device
	return (&Caller{device: d}).do(func() error { return d.waited(d.EventSynchronize(e.handle)) })
}

func (e *event) Since(start driver.Event) (time.Duration, error) {
	var milliseconds float32
	err := e.device.call("timing", func() Status { return e.device.EventElapsedTime(&milliseconds, start.(*event).handle, e.handle) })
	return time.Duration(float64(milliseconds) * float64(time.Millisecond)), err
}

func (e *event) Close() error {
	return e.device.call("destroying an event", func() Status { return e.device.EventDestroy(e.handle) })
}
