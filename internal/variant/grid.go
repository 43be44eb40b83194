package variant

import (
	"fmt"
	"math"

	"github.com/heddle-gpu/heddle/internal/driver"
)

// Every device has these limits, so that what runs on one runs on the others.
const (
	maxBlocksX  = math.MaxInt32
	maxThreadsZ = 64
)

// CheckGrid says why a Go kernel cannot run on a grid, on a device that allows maxThreads in a block.
func CheckGrid(blocks, threads driver.Dim, maxThreads int) error {
	switch {
	case min(threads[0], threads[1], threads[2]) < 1:
		return fmt.Errorf("a block of %s threads has none", formatExtent(threads))
	case max(threads[0], threads[1], threads[2]) > maxThreads || threads[0]*threads[1]*threads[2] > maxThreads:
		return fmt.Errorf("a block of %s threads is too large: the limit is %d threads", formatExtent(threads), maxThreads)
	case threads[2] > maxThreadsZ:
		return fmt.Errorf("a block of %s threads is too large: the limit along Z is %d", formatExtent(threads), maxThreadsZ)
	case min(blocks[0], blocks[1], blocks[2]) < 0:
		return fmt.Errorf("a grid of %s blocks has a negative extent", formatExtent(blocks))
	case blocks[0] > maxBlocksX || max(blocks[1], blocks[2]) > MaxGridYZ:
		return fmt.Errorf("a grid of %s blocks is too large: the limit is %s",
			formatExtent(blocks), formatExtent(driver.Dim{maxBlocksX, MaxGridYZ, MaxGridYZ}))
	}
	return nil
}

func formatExtent(d driver.Dim) string { return fmt.Sprintf("%d×%d×%d", d[0], d[1], d[2]) }
