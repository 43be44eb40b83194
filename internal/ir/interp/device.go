// Package interp runs the IR itself, as a driver.Device, so that a program's results can be compared
// before and after any pass. It is strict where hardware is lenient: it faults on an access that is
// out of bounds or less aligned than it claims, and it scrambles the results that the IR leaves
// unspecified.
package interp

import (
	"cmp"
	"fmt"
	"sync"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ir/irtext"
)

const (
	// DefaultMaxSteps is the step limit of a Device that sets none.
	DefaultMaxSteps = 1 << 30

	defaultWarpSize = 32
	maxBlockThreads = 1024
	bufferAlign     = 256
)

// A Device interprets modules, one launch at a time. Its zero value is ready for use.
type Device struct {
	// MaxSteps bounds the instructions that the threads of one launch execute between them.
	MaxSteps uint64
	// External runs an intrinsic or an imported function. If it is nil, those are errors.
	External func(Call) (results []uint64, err error)
	// WarpSize is 32 if it is zero.
	WarpSize int
	// Contrary settles what the IR leaves open in another way: undefined values and memory, unspecified
	// results, the bits of a NaN, addresses on the stack, and the order of threads. A program that gives the
	// same results either way is unlikely to depend on them.
	Contrary bool
	// RefusesRaces makes it a fault if two threads of a block store different values to a byte,
	// with no barrier between them and not atomically.
	RefusesRaces bool

	mu     sync.Mutex
	global arena
}

var _ driver.Device = (*Device)(nil)

func (d *Device) warpSize() int { return cmp.Or(d.WarpSize, defaultWarpSize) }

// A Call is one thread's use of something that the module does not define.
type Call struct {
	Symbol   *ir.Symbol
	Args     []uint64 // the bits of each part
	Specials [ir.NumSpecials]uint64

	thread *thread
}

// Alloc returns the address of new global memory, which is zeroed. It serves during the call, when the
// Device's own methods would wait for the launch.
func (c Call) Alloc(size int) uint64 {
	const align = 16
	r := c.thread.device.global.add(size, align, globalSize)
	if r == nil {
		c.thread.faultf("cannot allocate %d bytes of global memory", size)
	}
	return r.base
}

// Info describes the interpreter.
func (d *Device) Info() driver.Info {
	return driver.Info{
		ID: "interp", Name: "IR interpreter", Target: "ir",
		Memory: globalSize, WarpSize: d.warpSize(), MaxBlockThreads: maxBlockThreads,
	}
}

// Load prepares a module from its text form.
func (d *Device) Load(file string, code []byte) (driver.Module, error) {
	m, err := irtext.Parse(file, code)
	if err != nil {
		return nil, err
	}
	return d.LoadModule(m)
}

// Alloc returns a new buffer.
func (d *Device) Alloc(size int) (driver.Pointer, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	r := d.global.add(size, bufferAlign, globalSize)
	if r == nil {
		return 0, fmt.Errorf("cannot allocate %d bytes of global memory", size)
	}
	fill(r.data, byte(d.undefined()))
	return driver.Pointer(r.base), nil
}

// Free releases a buffer.
func (d *Device) Free(p driver.Pointer) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if !d.global.remove(uint64(p)) {
		return fmt.Errorf("no buffer starts at %#x", p)
	}
	return nil
}

// Write copies bytes to the device.
func (d *Device) Write(dst driver.Pointer, src []byte) error {
	return d.withBytes(dst, len(src), func(memory []byte) { copy(memory, src) })
}

// Read copies bytes from the device.
func (d *Device) Read(dst []byte, src driver.Pointer) error {
	return d.withBytes(src, len(dst), func(memory []byte) { copy(dst, memory) })
}

func (d *Device) withBytes(p driver.Pointer, size int, use func([]byte)) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	memory, r := d.global.find(uint64(p), uint64(size))
	if r == nil {
		return fmt.Errorf("no buffer holds %d bytes at %#x", size, p)
	}
	use(memory)
	return nil
}

// Close releases all memory.
func (d *Device) Close() error {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.global = nil
	return nil
}
