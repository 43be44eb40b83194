package cpu

import (
	"encoding/binary"
	"os"
	"reflect"

	"github.com/heddle-gpu/heddle/internal/driver"
)

// An Operation is what a thread is doing or waiting for.
type Operation uint8

// The operations.
const (
	unstarted Operation = iota
	ready
	needsShared
	abandoned // it must unwind
	ended
	atBarrier
	ballot
	ShuffleIndex
	ShuffleXor
	ShuffleUp
	ShuffleDown
)

var waitNames = [...]string{
	atBarrier: "Sync", ballot: "Ballot",
	ShuffleIndex: "Shuffle", ShuffleXor: "ShuffleXor", ShuffleUp: "ShuffleUp", ShuffleDown: "ShuffleDown",
}

func (op Operation) String() string { return waitNames[op] }

// A Thread is one thread of a launch. A nil Thread is the only thread of a grid of one.
type Thread struct {
	block     *block
	number    int // in the block
	local     driver.Dim
	following *Thread
	kernel    func(*Thread) // made when it is first needed
	fiber     *fiber
	state     Operation

	// The operands and the result of a warp operation.
	offered, received uint64
	source            int

	// A request for a shared variable, and why it was refused.
	wanted  reflect.Type
	site    uintptr
	refusal string
}

// Next returns the thread to run at once after t has returned, if there is one.
func (t *Thread) Next() *Thread {
	if !t.block.sprinting || t.following == nil {
		return nil
	}
	t.block.running++
	return t.following
}

// Global returns the thread's position in the grid. It is just small enough for gpu.Thread.Global to be inlined.
//
//go:norace
func (t *Thread) Global() (x, y, z int) {
	if t == nil {
		return
	}
	origin := &t.block.origin
	return origin[0] + t.local[0], origin[1] + t.local[1], origin[2] + t.local[2]
}

// Local returns the thread's position in its block.
func (t *Thread) Local() (x, y, z int) {
	if t == nil {
		return 0, 0, 0
	}
	return t.local[0], t.local[1], t.local[2]
}

// Block returns the block's position in the grid.
//
//go:norace
func (t *Thread) Block() (x, y, z int) {
	if t == nil {
		return 0, 0, 0
	}
	index := &t.block.index
	return index[0], index[1], index[2]
}

// BlockSize returns the threads in a block.
func (t *Thread) BlockSize() (x, y, z int) {
	if t == nil {
		return 1, 1, 1
	}
	size := &t.block.launch.Block
	return size[0], size[1], size[2]
}

// GridSize returns the blocks in the grid.
func (t *Thread) GridSize() (x, y, z int) {
	if t == nil {
		return 1, 1, 1
	}
	size := &t.block.launch.Grid
	return size[0], size[1], size[2]
}

// Lane returns the thread's position in its warp.
func (t *Thread) Lane() int {
	if t == nil {
		return 0
	}
	return t.number % WarpSize
}

// Print adds to the launch's output.
func (t *Thread) Print(text string) {
	if t == nil {
		_, _ = os.Stdout.WriteString(text)
		return
	}
	t.block.launch.Print(text)
}

// Sync waits for the threads of the block that have not ended.
func (t *Thread) Sync() {
	if t == nil {
		return
	}
	barrier := t.nextBarrier()
	barrier.release()
	t.wait(atBarrier)
	barrier.acquire()
}

// Ballot returns a bit for each lane that gives true.
func (t *Thread) Ballot(p bool) uint64 {
	var vote uint64
	if p {
		vote = 1
	}
	return t.offer(ballot, vote, 0)
}

// Shuffle replaces value by that of the source lane.
func (t *Thread) Shuffle(op Operation, value []byte, source int) {
	for len(value) > 0 {
		var word [8]byte
		copy(word[:], value)
		binary.NativeEndian.PutUint64(word[:], t.offer(op, binary.NativeEndian.Uint64(word[:]), source))
		value = value[copy(value, word[:]):]
	}
}

//go:norace
func (t *Thread) offer(op Operation, value uint64, source int) uint64 {
	if t == nil {
		return value
	}
	t.offered, t.source = value, source
	t.wait(op)
	return t.received
}

//go:norace
func (t *Thread) wait(op Operation) {
	t.block.fibers.pause(t, op)
	if t.state == abandoned {
		panic(unwinding{})
	}
}

//go:norace
func (t *Thread) nextBarrier() *syncPoint {
	return &t.block.barriers[t.block.passed%len(t.block.barriers)]
}

// place counts the threads of the grid that come before t.
//
//go:norace
func (t *Thread) place() int { return t.block.number*len(t.block.threads) + t.number }

// run runs the kernel. A thread that panics ends like any other.
func (t *Thread) run() {
	defer t.end()
	t.callKernel()
}

func (t *Thread) callKernel() {
	if t.kernel == nil {
		t.kernel = t.block.launch.NewKernel()
	}
	t.kernel(t)
}

//go:norace
func (t *Thread) end() {
	t.report(recover())
	t.state = ended
	t.nextBarrier().release()
	t.block.end.release()
}

// report makes an error of what a deferred call has recovered, if anything.
//
//go:norace
func (t *Thread) report(value any) {
	if value != nil && value != (unwinding{}) {
		t.block.launch.fail(t.place(), newPanic(value, t))
	}
}
