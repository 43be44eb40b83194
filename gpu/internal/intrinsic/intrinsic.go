// Package intrinsic holds the primitives that the kernel side of package gpu is written over.
//
// The Go front end knows each exported function by name and puts IR in place of a call to it. The
// bodies here serve the cpu device alone, so they need not keep to the subset.
package intrinsic

import (
	"fmt"
	"unsafe"

	"github.com/heddle-gpu/heddle/gpu/internal/cpu"
)

// A Thread is the state of a thread on the cpu device. In compiled code it is nil, and no
// primitive looks at it.
type Thread = *cpu.Thread

// Global returns the thread's position in the grid: Block×BlockSize + Local.
func Global(t Thread) (x, y, z int) { return t.Global() }

// Local returns the thread's position in its block: ir.ThreadX, Y and Z, zero-extended.
func Local(t Thread) (x, y, z int) { return t.Local() }

// Block returns the block's position in the grid: ir.BlockX, Y and Z, zero-extended.
func Block(t Thread) (x, y, z int) { return t.Block() }

// BlockSize returns the threads in a block: ir.BlockSizeX, Y and Z, zero-extended.
func BlockSize(t Thread) (x, y, z int) { return t.BlockSize() }

// GridSize returns the blocks in the grid: ir.GridSizeX, Y and Z, zero-extended.
func GridSize(t Thread) (x, y, z int) { return t.GridSize() }

// Lane is ir.Lane, zero-extended.
func Lane(t Thread) int { return t.Lane() }

// WarpSize is ir.WarpSize, zero-extended.
func WarpSize() int { return cpu.WarpSize }

// Sync is ir.OpBarrier.
func Sync(t Thread) { t.Sync() }

// Printf records a line of output. Its one caller, gpu.Thread.Printf, passes its own arguments on.
func Printf(t Thread, format string, args ...any) { t.Print(fmt.Sprintf(format, args...)) }

// Slice returns the slice at data whose length and capacity are length, and checks nothing.
func Slice[T any](data *T, length int) []T {
	if data == nil && length > 0 {
		panic("gpu: the contents of a Buffer are only in reach of a kernel on its device")
	}
	return unsafe.Slice(data, length)
}
