package gpu

import (
	"cmp"
	"fmt"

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

// check returns the extents of a grid that a device with the given limit can run.
func (g Grid) check(maxThreads int) (blocks, threads driver.Dim, err error) {
	blocks, threads = g.Blocks.extent(), g.Threads.extent()
	return blocks, threads, variant.CheckGrid(blocks, threads, maxThreads)
}
