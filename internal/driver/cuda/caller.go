package cuda

import (
	"fmt"
	"runtime"
	"unsafe"
)

// An address is a function of the driver library that takes only integers and pointers.
type address uintptr

// A caller is the storage that calls need, so that they allocate nothing. It lives on the heap, where
// nothing moves, and one goroutine uses it at a time.
type caller struct {
	*device
	args   [11]uintptr // as many as cuLaunchKernel has
	params []*byte
	popped [1]handle
}

// start returns the address of a slice that is on the heap. The caller keeps it alive.
func start[T any](s []T) uintptr { return uintptr(unsafe.Pointer(unsafe.SliceData(s))) }

func (c *caller) invoke(function address, args ...uintptr) status {
	return function.call(c.args[:copy(c.args[:], args)])
}

// do runs f with the context current. A context is current on an OS thread, so the goroutine must
// stay on one meanwhile.
func (c *caller) do(f func() error) error {
	if why := c.unusable.Load(); why != nil {
		return fmt.Errorf("%s can no longer be used: %w", c.info.ID, *why)
	}
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if err := c.check("entering the context", c.invoke(c.ctxPushCurrent, uintptr(c.context))); err != nil {
		return err
	}
	defer c.leave()
	return f()
}

func (c *caller) leave() { c.invoke(c.ctxPopCurrent, start(c.popped[:])) }
