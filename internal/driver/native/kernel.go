package native

import (
	"context"
	"fmt"
	"math"
	"slices"
	"sync/atomic"
	"time"

	"github.com/heddle-gpu/heddle/internal/driver"
)

type kernel struct {
	module    *module
	signature driver.Signature
	found     atomic.Pointer[function] // at the first launch
}

// A function is a kernel as the driver has compiled it.
type function struct {
	handle       Handle
	maxThreads   int32 // in a block, given the registers that it takes
	staticShared int32 // bytes
	takesShared  bool  // whether a parameter points to shared memory
	sharedRaised atomic.Bool
}

func (k *kernel) Signature() driver.Signature { return k.signature }

// Launch counts nothing. A fault or a cancellation leaves the device unusable: nothing can stop
// a kernel.
func (k *kernel) Launch(ctx context.Context, launch driver.Launch) (driver.Stats, error) {
	if err := ctx.Err(); err != nil {
		return driver.Stats{}, err
	}
	f, placed, err := k.prepare(ctx, &launch)
	if err != nil {
		return driver.Stats{}, err
	}
	d := k.module.device
	return driver.Stats{}, d.do(func() error { return d.launch(ctx, f, placed) })
}

// prepare checks a launch, and returns one whose arguments are all bytes.
func (k *kernel) prepare(ctx context.Context, launch *driver.Launch) (f *function, placed *driver.Launch, err error) {
	if err := k.checkLaunch(launch); err != nil {
		return nil, nil, err
	}
	if f = k.found.Load(); f != nil && !f.takesShared {
		return f, launch, nil
	}
	d := k.module.device
	err = d.do(func() error {
		if f == nil {
			if f, err = d.function(k.module.handle, k.signature); err != nil {
				return err
			}
			k.found.Store(f)
		}
		placed, err = d.placeShared(ctx, f, k.signature.Params, *launch)
		return err
	})
	return f, placed, err
}

// checkLaunch refuses what the driver cannot: it reads as many bytes as each parameter has.
func (k *kernel) checkLaunch(launch *driver.Launch) error {
	name, params := k.signature.Name, k.signature.Params
	if len(launch.Args) != len(params) {
		return fmt.Errorf("kernel %s takes %d arguments, not %d", name, len(params), len(launch.Args))
	}
	sizeBits := launch.Shared
	for axis := range launch.Grid {
		sizeBits |= launch.Grid[axis] | launch.Block[axis]
	}
	for i, arg := range launch.Args {
		sizeBits |= arg.Shared
		if params[i].Kind != driver.ParamShared && len(arg.Bytes) != params[i].Size {
			return fmt.Errorf("parameter %d of kernel %s takes %d bytes, not %d", i, name, params[i].Size, len(arg.Bytes))
		}
	}
	if uint(sizeBits) > math.MaxInt32 {
		return fmt.Errorf("a size in the launch of kernel %s is negative or does not fit 31 bits", name)
	}
	return nil
}

func (d *device) function(module Handle, signature driver.Signature) (*function, error) {
	f := new(function)
	f.takesShared = slices.ContainsFunc(signature.Params, func(p driver.Param) bool { return p.Kind == driver.ParamShared })
	code := d.ModuleGetFunction(&f.handle, module, signature.Name)
	if code == Success {
		code = d.FuncGetAttribute(&f.maxThreads, functionMaxThreadsPerBlock, f.handle)
	}
	if code == Success {
		code = d.FuncGetAttribute(&f.staticShared, functionSharedSizeBytes, f.handle)
	}
	return f, d.Check("finding kernel "+signature.Name, code)
}

// launch runs a function whose arguments are all bytes, and waits for it.
func (d *device) launch(ctx context.Context, f *function, launch *driver.Launch) error {
	if err := d.caller.launch(f, launch, defaultStream); err != nil {
		return err
	}
	return d.wait(ctx)
}

// launch queues a function whose arguments are all bytes.
func (c *Caller) launch(f *function, launch *driver.Launch, stream Handle) error {
	grid, block := launch.Grid, launch.Block
	if threads := block.Volume(); threads > int(f.maxThreads) {
		return fmt.Errorf("the kernel allows %d threads in a block on %s, not %d", f.maxThreads, c.info.ID, threads)
	}
	if err := c.allowShared(f, launch.Shared); err != nil {
		return err
	}
	c.params = c.params[:0]
	for _, arg := range launch.Args {
		if len(arg.Bytes) == 0 {
			c.params = append(c.params, new(byte)) // an empty struct needs an address too
		} else {
			c.params = append(c.params, &arg.Bytes[0])
		}
	}
	return c.Check("launching the kernel", c.Invoke(c.LaunchKernel, uintptr(f.handle),
		uintptr(grid[0]), uintptr(grid[1]), uintptr(grid[2]),
		uintptr(block[0]), uintptr(block[1]), uintptr(block[2]),
		uintptr(launch.Shared), uintptr(stream), start(c.params), 0))
}

// allowShared asks for all the shared memory that there is, so that no launch lowers the limit
// under another.
func (d *device) allowShared(f *function, dynamic int) error {
	total, most := int(f.staticShared)+dynamic, d.info.MaxBlockShared
	switch {
	case total > max(most, d.Shared.Unasked):
		return fmt.Errorf("the launch needs %d bytes of shared memory, and %s has %d for a block", total, d.info.ID, most)
	case d.Shared.Unasked == 0 || total <= d.Shared.Unasked || f.sharedRaised.Load():
		return nil
	}
	code := d.FuncSetAttribute(f.handle, functionMaxDynamicSharedSize, int32(most)-f.staticShared)
	f.sharedRaised.Store(code == Success)
	return d.Check("asking for more shared memory", code)
}

// wait polls, because nothing can interrupt the driver's own wait. Each pause is a small part of
// the time so far, which bounds the delay that polling adds.
func (d *device) wait(ctx context.Context) error {
	const longestPause = 10 * time.Millisecond
	for start := time.Now(); ctx.Err() == nil; time.Sleep(min(time.Since(start)/16, longestPause)) {
		if code := d.StreamQuery(defaultStream); code != errorNotReady {
			return d.waited(code)
		}
	}
	d.ruin("a cancelled kernel is still running")
	return ctx.Err()
}
