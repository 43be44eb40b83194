package cuda

import (
	"errors"
	"fmt"
	"runtime"
	"sync"

	"github.com/heddle-gpu/heddle/internal/driver"
)

// A device is a GPU's primary context, which it shares with any other CUDA code in the process.
type device struct {
	*api
	gpu
	context handle

	// mutex makes goroutines take turns. It costs little: their work would queue on one stream anyway.
	mutex       sync.Mutex
	unusable    error // why the driver must not be called again
	stackRaised bool
	sharedStart *int // where a block's shared memory starts, once that has been measured
}

// do runs f with the context current. A context is current on an OS thread, so the goroutine must
// stay on one meanwhile.
func (d *device) do(f func() error) error {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if d.unusable != nil {
		return fmt.Errorf("%s can no longer be used: %w", d.info.ID, d.unusable)
	}
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if err := d.check("entering the context", d.ctxPushCurrent(d.context)); err != nil {
		return err
	}
	defer d.ctxPopCurrent(new(handle))
	return f()
}

// call runs a single driver function through do.
func (d *device) call(action string, f func() status) error {
	return d.do(func() error { return d.check(action, f()) })
}

func (d *device) Info() driver.Info { return d.info }

func (d *device) Alloc(size int) (driver.Pointer, error) {
	var pointer driver.Pointer
	err := d.call(fmt.Sprintf("allocating %d bytes", size), func() status {
		return d.memAlloc(&pointer, uint64(max(size, 1))) // the driver refuses 0
	})
	return pointer, err
}

func (d *device) Free(p driver.Pointer) error {
	return d.call("freeing memory", func() status { return d.memFree(p) })
}

func (d *device) Write(dst driver.Pointer, src []byte) error {
	return d.call("copying to the GPU", func() status { return d.memcpyHtoD(dst, src, uint64(len(src))) })
}

func (d *device) Read(dst []byte, src driver.Pointer) error {
	return d.call("copying from the GPU", func() status { return d.memcpyDtoH(dst, src, uint64(len(dst))) })
}

// Close leaves an unusable context to the end of the process: releasing it could wait for a
// kernel that never ends.
func (d *device) Close() error {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if d.unusable != nil {
		return nil
	}
	d.unusable = errors.New("it is closed")
	return d.check("closing "+d.info.ID, d.devicePrimaryCtxRelease(d.id))
}
