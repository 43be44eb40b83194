package cuda

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/heddle-gpu/heddle/internal/driver"
)

// defaultMaxShared is how much shared memory a kernel can have without asking for more.
const defaultMaxShared = 48 << 10

type kernel struct {
	module    *module
	signature driver.Signature
}

// A function is a kernel as the driver has compiled it.
type function struct {
	handle       handle
	maxThreads   int32 // in a block, given the registers that it takes
	staticShared int32 // bytes
}

func (k *kernel) Signature() driver.Signature { return k.signature }

// Launch counts nothing. A fault or a cancellation leaves the device unusable: CUDA cannot stop a
// kernel, and after a fault it serves only a new process.
func (k *kernel) Launch(ctx context.Context, launch driver.Launch) (driver.Stats, error) {
	if err := ctx.Err(); err != nil {
		return driver.Stats{}, err
	}
	if err := k.checkLaunch(launch); err != nil {
		return driver.Stats{}, err
	}
	d := k.module.device
	return driver.Stats{}, d.do(func() error {
		f, err := d.function(k.module.handle, k.signature.Name)
		if err != nil {
			return err
		}
		if launch, err = d.placeShared(ctx, f, k.signature.Params, launch); err != nil {
			return err
		}
		return d.launch(ctx, f, launch)
	})
}

// checkLaunch refuses what the driver cannot: it reads as many bytes as each parameter has.
func (k *kernel) checkLaunch(launch driver.Launch) error {
	name, params := k.signature.Name, k.signature.Params
	if len(launch.Args) != len(params) {
		return fmt.Errorf("kernel %s takes %d arguments, not %d", name, len(params), len(launch.Args))
	}
	sizes := slices.Concat(launch.Grid[:], launch.Block[:], []int{launch.Shared})
	for i, arg := range launch.Args {
		sizes = append(sizes, arg.Shared)
		if params[i].Kind != driver.ParamShared && len(arg.Bytes) != params[i].Size {
			return fmt.Errorf("parameter %d of kernel %s takes %d bytes, not %d", i, name, params[i].Size, len(arg.Bytes))
		}
	}
	if slices.Min(sizes) < 0 || slices.Max(sizes) > math.MaxInt32 {
		return fmt.Errorf("a size in the launch of kernel %s is negative or does not fit 31 bits", name)
	}
	return nil
}

func (d *device) function(module handle, name string) (function, error) {
	var f function
	code := d.moduleGetFunction(&f.handle, module, name)
	if code == success {
		code = d.funcGetAttribute(&f.maxThreads, functionMaxThreadsPerBlock, f.handle)
	}
	if code == success {
		code = d.funcGetAttribute(&f.staticShared, functionSharedSizeBytes, f.handle)
	}
	return f, d.check("finding kernel "+name, code)
}

// launch runs a function whose arguments are all bytes, and waits for it.
func (d *device) launch(ctx context.Context, f function, launch driver.Launch) error {
	grid, block := launch.Grid, launch.Block
	if threads := block[0] * block[1] * block[2]; threads > int(f.maxThreads) {
		return fmt.Errorf("the kernel allows %d threads in a block on %s, not %d", f.maxThreads, d.info.ID, threads)
	}
	if err := d.allowShared(f, launch.Shared); err != nil {
		return err
	}
	params := make([]*byte, len(launch.Args))
	for i, arg := range launch.Args {
		params[i] = &append(slices.Clip(arg.Bytes), 0)[0] // an empty struct needs an address too
	}
	code := d.launchKernel(f.handle,
		uint32(grid[0]), uint32(grid[1]), uint32(grid[2]),
		uint32(block[0]), uint32(block[1]), uint32(block[2]),
		uint32(launch.Shared), defaultStream, params, nil)
	if err := d.check("launching the kernel", code); err != nil {
		return err
	}
	return d.wait(ctx)
}

func (d *device) allowShared(f function, dynamic int) error {
	total := int(f.staticShared) + dynamic
	switch {
	case total <= defaultMaxShared:
		return nil
	case total > d.maxShared:
		return fmt.Errorf("the launch needs %d bytes of shared memory, and %s has %d for a block", total, d.info.ID, d.maxShared)
	default:
		return d.check("asking for more shared memory", d.funcSetAttribute(f.handle, functionMaxDynamicSharedSize, int32(dynamic)))
	}
}

// wait polls, because nothing can interrupt the driver's own wait. Each pause is a small part of
// the time so far, which bounds the delay that polling adds.
func (d *device) wait(ctx context.Context) error {
	const longestPause = 10 * time.Millisecond
	for start := time.Now(); ctx.Err() == nil; time.Sleep(min(time.Since(start)/16, longestPause)) {
		code := d.streamQuery(defaultStream)
		if code == errorNotReady {
			continue
		}
		if code != success {
			d.unusable = errors.New("an earlier kernel faulted")
		}
		return d.check("running the kernel", code)
	}
	d.unusable = errors.New("a cancelled kernel is still running")
	return ctx.Err()
}
