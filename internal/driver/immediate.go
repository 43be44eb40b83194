package driver

import (
	"context"
	"time"
)

// chunkSize bounds the host memory that a copy or a clearing goes through.
const chunkSize = 256 << 10

// immediate is the Asynchronous and the Stream of a device that has neither.
type immediate struct{ device Device }

func (s immediate) NewStream(bool) (Stream, error) { return s, nil }

func (immediate) Pin([]byte) (func() error, error) { return func() error { return nil }, nil }

func (immediate) Launch(kernel Kernel, launch *Launch) (Stats, error) {
	return kernel.Launch(context.Background(), *launch)
}

func (s immediate) Write(dst Pointer, src []byte) error { return s.device.Write(dst, src) }
func (s immediate) Read(dst []byte, src Pointer) error  { return s.device.Read(dst, src) }

func (s immediate) Copy(dst, src Pointer, size int) error {
	return inChunks(size, func(chunk []byte, offset Pointer) error {
		if err := s.Read(chunk, src+offset); err != nil {
			return err
		}
		return s.Write(dst+offset, chunk)
	})
}

func (s immediate) Clear(dst Pointer, size int) error {
	return inChunks(size, func(zeros []byte, offset Pointer) error { return s.Write(dst+offset, zeros) })
}

func inChunks(size int, each func(chunk []byte, offset Pointer) error) error {
	chunk := make([]byte, min(size, chunkSize))
	for offset := 0; offset < size; offset += chunkSize {
		if err := each(chunk[:min(size-offset, chunkSize)], Pointer(offset)); err != nil {
			return err
		}
	}
	return nil
}

func (s immediate) Finish(dst []byte, src Pointer) error {
	if len(dst) == 0 {
		return nil
	}
	return s.Read(dst, src)
}

func (immediate) Record() (Event, error) { return moment{time.Now()}, nil }
func (immediate) Await(Event) error      { return nil }
func (immediate) Handle() uintptr        { return 0 }
func (immediate) Close() error           { return nil }

// A moment is an event that has happened by the time it is recorded.
type moment struct{ at time.Time }

func (moment) Wait() error  { return nil }
func (moment) Close() error { return nil }

func (m moment) Since(start Event) (time.Duration, error) { return m.at.Sub(start.(moment).at), nil }
