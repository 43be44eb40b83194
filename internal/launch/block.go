package launch

import (
	"fmt"
	"math"

	"github.com/heddle-gpu/heddle/internal/driver"
)

// usualBlockThreads threads fit in a block however many registers each of them takes.
const usualBlockThreads = 256

// usualBlock bounds a chosen block along each axis. NVIDIA's GPUs allow only 64 threads along Z.
var usualBlock = driver.Dim{usualBlockThreads, usualBlockThreads, 64}

// NewDim makes a Dim of one to three positive extents. Those that are missing are 1.
func NewDim(extents []int) (driver.Dim, error) {
	dim := driver.Dim{1, 1, 1}
	if len(extents) == 0 || len(extents) > len(dim) {
		return dim, fmt.Errorf("a size has 1 to 3 dimensions, not %d", len(extents))
	}
	for axis, extent := range extents {
		if extent < 1 || extent > math.MaxInt32 {
			return dim, fmt.Errorf("a size is between 1 and %d, not %d", math.MaxInt32, extent)
		}
		dim[axis] = extent
	}
	return dim, nil
}

// ChooseBlock returns the block that the kernel requires, or else a large one that it accepts and
// that divides threads along every axis.
func ChooseBlock(threads driver.Dim, kernel driver.Signature, device driver.Info) driver.Dim {
	if kernel.RequiredBlock != (driver.Dim{}) {
		return kernel.RequiredBlock
	}
	var block driver.Dim
	room := min(usualBlockThreads, blockLimit(kernel, device))
	for axis, extent := range threads {
		size := min(extent, room, usualBlock[axis])
		for extent%size != 0 {
			size--
		}
		block[axis] = size
		room /= size
	}
	return block
}

// Cover returns the smallest grid of whole blocks that holds threads, and whether it holds no more.
func Cover(threads, block driver.Dim) (grid driver.Dim, exact bool) {
	exact = true
	for axis := range grid {
		grid[axis] = (threads[axis] + block[axis] - 1) / block[axis]
		exact = exact && threads[axis]%block[axis] == 0
	}
	return grid, exact
}

func blockLimit(kernel driver.Signature, device driver.Info) int {
	if kernel.MaxBlockThreads > 0 {
		return min(kernel.MaxBlockThreads, device.MaxBlockThreads)
	}
	return device.MaxBlockThreads
}

func checkBlock(block driver.Dim, kernel driver.Signature, device driver.Info) error {
	if required := kernel.RequiredBlock; required != (driver.Dim{}) && block != required {
		return fmt.Errorf("kernel %s requires blocks of %v threads, not %v", kernel.Name, required, block)
	}
	limit := blockLimit(kernel, device)
	if limit/block[0]/block[1]/block[2] == 0 { // the product could overflow
		return fmt.Errorf("a block of %v threads is too large: kernel %s allows %d on %s", block, kernel.Name, limit, device.ID)
	}
	return nil
}
