// Package cases reads launch cases, runs them on any device and compares the results with the
// expected values. docs/command.md describes the file format.
package cases

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/launch"
)

// A Case is one launch and the values that it must leave in its buffers.
type Case struct {
	Name    string // the file's name for it, or else its kernel's
	Kernel  string
	Threads driver.Dim
	Block   driver.Dim // zero leaves the choice to Launch
	Offset  driver.Dim
	Shared  int // bytes of dynamic shared memory
	Args    []launch.Arg
	Expects []Expect

	Dimensions int // how many the file gives for Threads
}

// Run launches the case and checks its results. The module is one that the device has loaded.
func (c *Case) Run(ctx context.Context, device driver.Device, module driver.Module) (driver.Stats, error) {
	result, err := c.Launch(ctx, device, module)
	if err != nil {
		return driver.Stats{}, err
	}
	return result.Stats, c.Check(result)
}

// Launch runs the case's kernel and returns the buffers that have expected values.
func (c *Case) Launch(ctx context.Context, device driver.Device, module driver.Module) (launch.Result, error) {
	kernel, err := launch.Find(module, c.Kernel)
	if err != nil {
		return launch.Result{}, err
	}
	switch {
	case c.Offset == driver.Dim{}:
	case kernel.Signature().Fields:
		return launch.Result{}, fmt.Errorf("global_offset is %v, but a launch of a Go kernel has no offset", c.Offset)
	case !device.Info().GlobalOffsets:
		return launch.Result{}, fmt.Errorf("global_offset is %v, but a launch on an NVIDIA GPU has no offset", c.Offset)
	}
	request, err := c.Request(kernel.Signature().RequiredBlock)
	if err != nil {
		return launch.Result{}, err
	}
	return launch.Run(ctx, device, kernel, request)
}

// Request returns the launch, for a kernel that requires a block of some size, or of any if that is zero.
func (c *Case) Request(required driver.Dim) (launch.Request, error) {
	// A case that names no block may still use a shared variable as each thread's own, as some of
	// piglit's do. Only blocks of one thread are sure to be free of such races.
	block := cmp.Or(c.Block, required, driver.Dim{1, 1, 1})
	grid, exact := launch.Cover(c.Threads, block)
	if !exact {
		return launch.Request{}, fmt.Errorf("global_size %v is not a multiple of the block size %v", c.Threads, block)
	}
	return launch.Request{Grid: grid, Block: block, Shared: c.Shared, Args: c.Args, Offset: c.Offset, Dimensions: c.Dimensions}, nil
}

// Check compares what Launch returned with the expected values. The error has a line for each
// buffer that differs.
func (c *Case) Check(result launch.Result) error {
	var mismatches []error
	for _, expect := range c.Expects {
		mismatches = append(mismatches, expect.Compare(result.Outputs[expect.Arg]))
	}
	return errors.Join(mismatches...)
}
