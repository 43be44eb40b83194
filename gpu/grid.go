package gpu

import (
	"cmp"
	"fmt"
	"math"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/variant"
)

// A Dim is a position or an extent in three dimensions.
type Dim struct{ X, Y, Z int }

// A Grid is the shape of a launch: so many blocks, of so many threads each. An unset Y or Z is 1.
// With no blocks along X, nothing is launched.
type Grid struct{ Blocks, Threads Dim }

// Over returns whole blocks that cover an extent of one to three dimensions, so the last of them
// may have threads to spare. The blocks are 256, 32×8 or 8×8×4 threads. Over(0) launches nothing,
// and launching over a negative extent is an error. Over panics if it has no extent, or more than three.
func Over(n ...int) Grid {
	shapes := [...]driver.Dim{1: {256, 1, 1}, 2: {32, 8, 1}, 3: {8, 8, 4}}
	if len(n) == 0 || len(n) >= len(shapes) {
		panic(fmt.Sprintf("gpu.Over takes one to three extents, not %d", len(n)))
	}
	threads, blocks, empty := shapes[len(n)], driver.Dim{1, 1, 1}, false
	for axis, extent := range n {
		blocks[axis] = extent
		if extent > 0 {
			blocks[axis] = (extent-1)/threads[axis] + 1
		}
		empty = empty || extent == 0
	}
	if empty {
		blocks[0] = min(blocks[0], 0)
	}
	return Grid{Blocks: dimOf(blocks), Threads: dimOf(threads)}
}

func dimOf(d driver.Dim) Dim { return Dim{d[0], d[1], d[2]} }

func (d Dim) extent() driver.Dim { return driver.Dim{d.X, cmp.Or(d.Y, 1), cmp.Or(d.Z, 1)} }

// Every device has these limits, so that what runs on one runs on the others.
const (
	maxBlocksX  = math.MaxInt32
	maxBlocksYZ = variant.MaxGridYZ
	maxThreadsZ = 64
)

// check returns the extents of a grid that a device with the given limit can run.
func (g Grid) check(maxThreads int) (blocks, threads driver.Dim, err error) {
	blocks, threads = g.Blocks.extent(), g.Threads.extent()
	switch {
	case min(threads[0], threads[1], threads[2]) < 1:
		err = fmt.Errorf("a block of %s threads has none", formatExtent(threads))
	case max(threads[0], threads[1], threads[2]) > maxThreads || threads[0]*threads[1]*threads[2] > maxThreads:
		err = fmt.Errorf("a block of %s threads is too large: the limit is %d threads", formatExtent(threads), maxThreads)
	case threads[2] > maxThreadsZ:
		err = fmt.Errorf("a block of %s threads is too large: the limit along Z is %d", formatExtent(threads), maxThreadsZ)
	case min(blocks[0], blocks[1], blocks[2]) < 0:
		err = fmt.Errorf("a grid of %s blocks has a negative extent", formatExtent(blocks))
	case blocks[0] > maxBlocksX || max(blocks[1], blocks[2]) > maxBlocksYZ:
		err = fmt.Errorf("a grid of %s blocks is too large: the limit is %s",
			formatExtent(blocks), formatExtent(driver.Dim{maxBlocksX, maxBlocksYZ, maxBlocksYZ}))
	}
	return blocks, threads, err
}

func formatExtent(d driver.Dim) string { return fmt.Sprintf("%d×%d×%d", d[0], d[1], d[2]) }
