package gpu_test

import (
	"bytes"
	"cmp"
	"slices"
	"sync"
	"time"

	"github.com/heddle-gpu/heddle/internal/driver"
)

// A lazyDevice is an emulator that puts off queued work for as long as a GPU may, so that a missing
// wait shows. It also keeps count of what it is asked to do.
type lazyDevice struct {
	driver.Device
	mutex   sync.Mutex
	streams []*lazyStream

	live      int // allocations
	modules   int // that were ever loaded
	bytesRead int // by Read alone
}

type lazyStream struct {
	device *lazyDevice
	eager  driver.Stream
	main   bool
	work   []func() error
	done   int
	err    error
}

type lazyEvent struct {
	stream *lazyStream
	place  int
}

func (d *lazyDevice) locked(f func()) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	f()
}

func (d *lazyDevice) Alloc(size int) (driver.Pointer, error) {
	p, err := d.Device.Alloc(size)
	if err == nil {
		d.locked(func() { d.live++ })
	}
	return p, err
}

func (d *lazyDevice) Free(p driver.Pointer) error {
	d.locked(func() { d.live-- })
	return d.Device.Free(p)
}

func (d *lazyDevice) Load(file string, code []byte) (driver.Module, error) {
	d.locked(func() { d.modules++ })
	return d.Device.Load(file, code)
}

func (d *lazyDevice) Pin(pages []byte) (func() error, error) {
	return driver.Async(d.Device).Pin(pages)
}

func (d *lazyDevice) NewStream(main bool) (driver.Stream, error) {
	s := &lazyStream{device: d, eager: must(driver.Async(d.Device).NewStream(main)), main: main}
	d.locked(func() { d.streams = append(d.streams, s) })
	return s, nil
}

func (s *lazyStream) queue(work func() error) error {
	s.device.locked(func() {
		for _, other := range s.device.streams {
			if other != s && (s.main || other.main) {
				other.runTo(len(other.work))
			}
		}
		s.work = append(s.work, work)
	})
	return nil
}

func (s *lazyStream) runTo(place int) {
	for s.done < place {
		s.done++
		s.err = cmp.Or(s.err, s.work[s.done-1]())
	}
}

func (s *lazyStream) Launch(k driver.Kernel, launch *driver.Launch) (driver.Stats, error) {
	own := *launch
	own.Args = slices.Clone(own.Args)
	for i := range own.Args {
		own.Args[i].Bytes = bytes.Clone(own.Args[i].Bytes)
	}
	return driver.Stats{}, s.queue(func() error {
		_, err := s.eager.Launch(k, &own)
		return err
	})
}

func (s *lazyStream) Write(dst driver.Pointer, src []byte) error {
	return s.queue(func() error { return s.eager.Write(dst, src) })
}

func (s *lazyStream) Read(dst []byte, src driver.Pointer) error {
	return s.queue(func() error {
		s.device.bytesRead += len(dst)
		return s.eager.Read(dst, src)
	})
}

func (s *lazyStream) Copy(dst, src driver.Pointer, size int) error {
	return s.queue(func() error { return s.eager.Copy(dst, src, size) })
}

func (s *lazyStream) Clear(dst driver.Pointer, size int) error {
	return s.queue(func() error { return s.eager.Clear(dst, size) })
}

func (s *lazyStream) Finish(dst []byte, src driver.Pointer) (err error) {
	s.device.locked(func() {
		s.runTo(len(s.work))
		err, s.err = cmp.Or(s.err, s.eager.Finish(dst, src)), nil
	})
	return err
}

func (s *lazyStream) Record() (e driver.Event, err error) {
	s.device.locked(func() { e = lazyEvent{s, len(s.work)} })
	return e, nil
}

func (s *lazyStream) Await(e driver.Event) error {
	return s.queue(func() error {
		e.(lazyEvent).stream.runTo(e.(lazyEvent).place)
		return nil
	})
}

func (s *lazyStream) Handle() uintptr { return 0 }
func (s *lazyStream) Close() error    { return nil }

func (e lazyEvent) Wait() error {
	e.stream.device.locked(func() { e.stream.runTo(e.place) })
	return nil
}

func (e lazyEvent) Since(start driver.Event) (time.Duration, error) {
	return time.Duration(e.place - start.(lazyEvent).place), nil
}

func (e lazyEvent) Close() error { return nil }
