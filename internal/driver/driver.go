// Package driver defines what it takes to run finished code. GPUs and emulators meet the same
// interface, so that nothing above it can tell them apart.
package driver

import (
	"context"
	"errors"
	"io"
)

// ErrOutOfMemory is in the chain of an error from a device that has too little memory left.
var ErrOutOfMemory = errors.New("out of memory")

// A Device holds memory and runs kernels. It is safe for concurrent use.
type Device interface {
	Info() Info
	// Load prepares finished code. Diagnostics call it by the given file name.
	Load(file string, code []byte) (Module, error)
	// Alloc returns size bytes of global memory with undefined contents.
	Alloc(size int) (Pointer, error)
	Free(p Pointer) error
	Write(dst Pointer, src []byte) error
	Read(dst []byte, src Pointer) error
	Close() error
}

// A Pointer is an address in a device's global memory.
type Pointer uint64

// Info describes a device.
type Info struct {
	ID              string // as users select it: cuda:0, emu:sm_90
	Name            string // as its maker calls it
	Target          string // what to compile for: sm_90
	Memory          int64  // bytes of global memory
	WarpSize        int
	MaxBlockThreads int
	GlobalOffsets   bool // whether a Launch may have an Offset
	NarrowPointers  bool // whether a kernel takes a Pointer as 4 bytes, not 8
	Sanitized       bool // whether launches are checked, as for reads of what nothing has written
	MaxBlockShared  int  // bytes of shared memory, or zero if that is unknown
	Multiprocessors int  // or zero where blocks run on the host's cores
}

// PointerSize returns how many bytes of a Pointer a kernel takes.
func (i Info) PointerSize() int {
	if i.NarrowPointers {
		return 4
	}
	return 8
}

// A Module is loaded code with its variables.
type Module interface {
	// Kernels lists the kernels in the order of their definitions.
	Kernels() []Kernel
	Close() error
}

// A Kernel is an entry point of a Module.
type Kernel interface {
	Signature() Signature
	// Launch runs the kernel and waits for it.
	Launch(ctx context.Context, launch Launch) (Stats, error)
}

// A Signature says how a kernel is launched.
type Signature struct {
	Name            string
	Params          []Param
	RequiredBlock   Dim // the only block size that the kernel accepts, or zero
	MaxBlockThreads int // the kernel's own limit, or zero
	// Undescribed says that the code does not list its parameters. It takes any arguments, and each
	// is aligned to its size.
	Undescribed bool
	// Fields says that the parameters are the fields of a Go kernel. Their names mean something to the
	// user, and no ParamBytes is a pointer.
	Fields bool
}

// A Param is one of a kernel's parameters.
type Param struct {
	Name        string
	Kind        ParamKind
	Size, Align int
}

// ParamKind says what the code reveals about a parameter.
type ParamKind uint8

// The kinds of parameter.
const (
	ParamBytes    ParamKind = iota // a scalar, an aggregate, or a pointer that is not marked as one
	ParamGlobal                    // a pointer to global memory
	ParamConstant                  // a pointer to constant memory, which takes a buffer
	ParamShared                    // a pointer to shared memory, which the launch allocates
)

// A Dim is an extent along X, Y and Z.
type Dim [3]int

// Volume returns how many points the extent has.
func (d Dim) Volume() int { return d[0] * d[1] * d[2] }

// Point returns the nth of them, counting along X first.
func (d Dim) Point(n int) Dim { return Dim{n % d[0], n / d[0] % d[1], n / d[0] / d[1]} }

// A Launch is one run of a kernel.
type Launch struct {
	Grid   Dim // in blocks
	Block  Dim // in threads
	Shared int // bytes of dynamic shared memory, besides those of Args
	Args   []Arg
	// Output takes what an emulated kernel prints. If it is nil that goes to standard output, as on a GPU.
	Output io.Writer

	// These are OpenCL's, and only AMD's kernels can ask for them.
	Offset     Dim // added to the threads' global indices
	Dimensions int // 1 to 3; zero stands for as many as Grid and Block use
}

// An Arg is the value of one parameter.
type Arg struct {
	Bytes  []byte // little-endian; a buffer is passed as its Pointer
	Shared int    // for a ParamShared, in place of Bytes: how many bytes to allocate
	Extent int    // for a buffer, its size in bytes, from which a Go kernel's slice gets its length
}

// Stats describes a finished launch. A device leaves zero what it cannot count.
type Stats struct {
	WarpInstructions   uint64
	ThreadInstructions uint64
	// ByOpcode splits ThreadInstructions by mnemonic.
	ByOpcode map[string]uint64
	// Cycles estimates the time of each warp as if it ran alone, and sums over the warps.
	// MemoryCycles is the part of that which is spent waiting for memory.
	Cycles, MemoryCycles uint64
}
