package driver

import "time"

// A Stream does work in the order in which it is queued. One goroutine uses it at a time, and it
// is closed before its device.
//
// Host memory that is handed to a stream must stay alive and untouched until the stream is idle.
type Stream interface {
	// Launch queues a kernel of the stream's device. It is done with launch when it returns.
	Launch(kernel Kernel, launch *Launch) (Stats, error)
	Write(dst Pointer, src []byte) error
	Read(dst []byte, src Pointer) error
	// Copy queues a copy between two ranges that do not overlap.
	Copy(dst, src Pointer, size int) error
	Clear(dst Pointer, size int) error
	// Finish queues a last Read, which may be empty, and waits until the stream is idle.
	Finish(dst []byte, src Pointer) error

	// Record marks the point that the queued work has reached.
	Record() (Event, error)
	// Await holds later work back until an event of the same device has happened.
	Await(Event) error

	// Handle returns what the vendor's libraries know the stream by, or zero.
	Handle() uintptr
	Close() error
}

// An Event is a point in a stream's work. It is safe for concurrent use.
type Event interface {
	Wait() error
	// Since returns the time from start, an event of the same device. Both must have happened.
	Since(start Event) (time.Duration, error)
	Close() error
}

// An Asynchronous device works while the host does.
type Asynchronous interface {
	// NewStream returns a stream. Work on a main stream starts after everything that any stream of
	// the device has queued earlier, and ends before anything queued later starts.
	NewStream(main bool) (Stream, error)
	// Pin keeps whole pages of the host's memory in place, so that copies need not wait for them.
	Pin(pages []byte) (unpin func() error, err error)
}

// Async returns the device's own streams or, if it has none, ones that do their work at once.
func Async(d Device) Asynchronous {
	if async, ok := d.(Asynchronous); ok {
		return async
	}
	return immediate{d}
}
