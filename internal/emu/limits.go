package emu

import (
	"fmt"

	"github.com/heddle-gpu/heddle/internal/driver"
)

// Limits says which launches a device accepts.
type Limits struct {
	Grid, Block  driver.Dim
	BlockThreads int
	Shared       int // bytes for a block, static and dynamic together
}

func formatDim(d driver.Dim) string { return fmt.Sprintf("(%d,%d,%d)", d[0], d[1], d[2]) }

// Check reports why hardware would refuse the launch of a kernel that has staticShared bytes of
// shared variables, or returns nil.
func (l Limits) Check(kernel driver.Signature, launch driver.Launch, staticShared int) error {
	err := l.checkShape(kernel, launch)
	if err == nil {
		err = l.checkArgs(kernel, launch, staticShared)
	}
	if err != nil {
		return fmt.Errorf("cannot launch %s: %w", kernel.Name, err)
	}
	return nil
}

func (l Limits) checkShape(kernel driver.Signature, launch driver.Launch) error {
	if err := checkExtent("grid", launch.Grid, l.Grid); err != nil {
		return err
	}
	if err := checkExtent("block", launch.Block, l.Block); err != nil {
		return err
	}
	most := l.BlockThreads
	if kernel.MaxBlockThreads > 0 {
		most = min(most, kernel.MaxBlockThreads)
	}
	if threads := launch.Block.Volume(); threads > most {
		return fmt.Errorf("a block has %d threads, and the limit is %d", threads, most)
	}
	if required := kernel.RequiredBlock; required != (driver.Dim{}) && required != launch.Block {
		return fmt.Errorf("the block is %s, and the kernel requires %s", formatDim(launch.Block), formatDim(required))
	}
	return nil
}

func checkExtent(what string, extent, most driver.Dim) error {
	for axis, n := range extent {
		if n < 1 || n > most[axis] {
			return fmt.Errorf("the %s is %s, and must be from (1,1,1) to %s", what, formatDim(extent), formatDim(most))
		}
	}
	return nil
}

func (l Limits) checkArgs(kernel driver.Signature, launch driver.Launch, staticShared int) error {
	if len(launch.Args) != len(kernel.Params) {
		return fmt.Errorf("it takes %d arguments, not %d", len(kernel.Params), len(launch.Args))
	}
	sharedSizes := []int{staticShared, launch.Shared}
	for i, param := range kernel.Params {
		switch arg := launch.Args[i]; {
		case param.Kind == driver.ParamShared && len(arg.Bytes) == 0:
			sharedSizes = append(sharedSizes, arg.Shared)
		case param.Kind == driver.ParamShared:
			return fmt.Errorf("argument %d takes a size of shared memory, not a value", i)
		case len(arg.Bytes) != param.Size:
			return fmt.Errorf("argument %d takes %d bytes, not %d", i, param.Size, len(arg.Bytes))
		}
	}
	free := l.Shared
	for _, size := range sharedSizes {
		if size < 0 || size > free {
			return fmt.Errorf("%d bytes of shared memory do not fit in the %d that are left of %d", size, free, l.Shared)
		}
		free -= size
	}
	return nil
}
