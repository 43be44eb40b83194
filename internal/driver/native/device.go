package native

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/heddle-gpu/heddle/internal/driver"
)

// A device is a GPU's primary context, which it shares with any other GPU code in the process.
type device struct {
	*Driver
	info    driver.Info
	ordinal int32
	context Handle

	unusable atomic.Pointer[error] // why the driver must not be called again

	// mutex makes goroutines take turns, apart from those that use streams and events.
	mutex       sync.Mutex
	caller      Caller
	stackRaised bool
	sharedStart *int // where a block's shared memory starts, once that has been measured
}

// do runs f with the context current.
func (d *device) do(f func() error) error {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return d.caller.do(f)
}

// ruin ends the use of the device, and reports whether it was usable.
func (d *device) ruin(why string) bool {
	err := errors.New(why)
	return d.unusable.CompareAndSwap(nil, &err)
}

// waited checks the status of a wait. After a fault a library serves only a new process.
func (d *device) waited(code Status) error {
	if code != Success {
		d.ruin("an earlier kernel faulted")
	}
	return d.Check("running the kernel", code)
}

// call runs a single driver function through do.
func (d *device) call(action string, f func() Status) error {
	return d.do(func() error { return d.Check(action, f()) })
}

func (d *device) Info() driver.Info { return d.info }

func (d *device) Alloc(size int) (driver.Pointer, error) {
	var pointer driver.Pointer
	err := d.call(fmt.Sprintf("allocating %d bytes", size), func() Status {
		return d.MemAlloc(&pointer, uint64(max(size, 1))) // the driver refuses 0
	})
	return pointer, err
}

func (d *device) Free(p driver.Pointer) error {
	return d.call("freeing memory", func() Status { return d.MemFree(p) })
}

func (d *device) Write(dst driver.Pointer, src []byte) error {
	return d.call("copying to the GPU", func() Status { return d.MemcpyHtoD(dst, src, uint64(len(src))) })
}

func (d *device) Read(dst []byte, src driver.Pointer) error {
	return d.call("copying from the GPU", func() Status { return d.MemcpyDtoH(dst, src, uint64(len(dst))) })
}

// Close leaves an unusable context to the end of the process: releasing it could wait for a
// kernel that never ends.
func (d *device) Close() error {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if !d.ruin("it is closed") {
		return nil
	}
	return d.Check("closing "+d.info.ID, d.Vendor.Release(d.ordinal))
}
