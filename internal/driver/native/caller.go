package native

import (
	"fmt"
	"runtime"
	"unsafe"
)

// An Address is a function of the library that takes only integers and pointers.
type Address uintptr

// A Caller is the storage that calls need, so that they allocate nothing. It lives on the heap, where
// nothing moves, and one goroutine uses it at a time.
type Caller struct {
	*device
	args   [11]uintptr // as many as a launch has
	params []*byte
	saved  [1]Handle
}

// start returns the address of a slice that is on the heap. The caller keeps it alive.
func start[T any](s []T) uintptr { return uintptr(unsafe.Pointer(unsafe.SliceData(s))) }

// Invoke calls a function of the library.
func (c *Caller) Invoke(function Address, args ...uintptr) Status {
	return function.call(c.args[:copy(c.args[:], args)])
}

// Save calls a function that gives its result through a pointer, and keeps that for Saved.
func (c *Caller) Save(function Address) Status { return c.Invoke(function, start(c.saved[:])) }

// Saved returns the result of the last Save.
func (c *Caller) Saved() Handle { return c.saved[0] }

// do runs f with the context current. A context is current on an OS thread, so the goroutine must
// stay on one meanwhile.
func (c *Caller) do(f func() error) error {
	if why := c.unusable.Load(); why != nil {
		return fmt.Errorf("%s can no longer be used: %w", c.info.ID, *why)
	}
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if err := c.Check("entering the context", c.Vendor.Enter(c, c.context)); err != nil {
		return err
	}
	defer c.Vendor.Leave(c)
	return f()
}
