package gpu

import "github.com/heddle-gpu/heddle/gpu/internal/intrinsic"

// A Kernel is a struct whose Run method every thread of a launch calls. Its fields are its
// arguments, and each thread has its own copy of them.
type Kernel interface{ Run(Thread) }

// A Thread tells a kernel which thread it is, and lets it work with the others.
//
// The zero Thread is the only thread of a grid of one, so host code can call a Run method.
type Thread struct{ state intrinsic.Thread }

// Global returns the thread's position in the grid.
func (t Thread) Global() Dim {
	x, y, z := intrinsic.Global(t.state)
	return Dim{x, y, z}
}

// Local returns the thread's position in its block.
func (t Thread) Local() Dim {
	x, y, z := intrinsic.Local(t.state)
	return Dim{x, y, z}
}

// Block returns the position of the thread's block in the grid.
func (t Thread) Block() Dim {
	x, y, z := intrinsic.Block(t.state)
	return Dim{x, y, z}
}

// BlockSize returns how many threads a block has. It is a constant to the optimizer.
func (t Thread) BlockSize() Dim {
	x, y, z := intrinsic.BlockSize(t.state)
	return Dim{x, y, z}
}

// GridSize returns how many blocks the grid has.
func (t Thread) GridSize() Dim {
	x, y, z := intrinsic.GridSize(t.state)
	return Dim{x, y, z}
}

// Sync waits until every thread of the block has called Sync, and makes what they wrote before
// visible. A thread that has returned or panicked does not hold it up.
func (t Thread) Sync() { intrinsic.Sync(t.state) }

// Printf formats as [fmt.Printf] does, and writes to the device's output by the end of the launch.
// The format must be a constant, and the arguments numbers, booleans or constant strings.
func (t Thread) Printf(format string, args ...any) { intrinsic.Printf(t.state, format, args...) }
