package mir

// The calling convention is Heddle's own. Arguments and results are in Fixed registers, and a call
// may change any other register in the lanes that make it, but for the kept and reserved ones below. It keeps
// EXEC, and all vector registers in the other lanes.
//
// A private pointer is a byte offset into one thread's scratch memory. A kernel's frame starts at 0,
// and any other function's at StackPointer. A caller moves StackPointer past its own frame for the
// length of a call, so a frame's size need not be known until emission.

import (
	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/kernarg"
)

const (
	// ReturnAddress is the pair that a call sets. The callee's Entry defines it, and its Return uses it.
	ReturnAddress = isa.S0 + 30
	// StackPointer is reserved in every function that is not a kernel, or has calls.
	StackPointer = isa.S0 + 32
	// FirstKept is the first of NumKept registers that a callee must leave as it found them. They lie
	// above those that most functions need.
	FirstKept = isa.S0 + 48
	// NumKept counts them.
	NumKept = 40
	// ScratchResource is the first of the registers that describe scratch memory, with the wave's
	// offset added in. They are reserved in every function on a chip without chip.Flat.
	ScratchResource = isa.S0 + 96
	// ResourceSize counts them, and those that describe any other buffer.
	ResourceSize = 4

	// StackAlign divides the size of every frame.
	StackAlign = 16
)

// A Frame describes a function's part of the stack. Emission sets up scratch memory, before the Entry
// of a kernel, if its frame is not empty or it has calls.
type Frame struct {
	// Size counts the bytes so far: selection puts the slots first, and allocation adds the spills.
	Size     int
	HasCalls bool
}

// Allocate returns the offset of more bytes of the frame.
func (f *Frame) Allocate(size, align int) int {
	offset := arith.RoundUp(f.Size, align)
	f.Size = offset + size
	return offset
}

// An Input is something that the hardware can put in a kernel's registers.
type Input uint8

// The inputs, in the order of their registers.
const (
	PrivateSegmentBuffer Input = iota
	DispatchPointer
	ArgumentPointer
	FlatScratchInit
	BlockX
	BlockY
	BlockZ
	ScratchWaveOffset

	// The thread's X index always arrives.

	ThreadY
	ThreadZ
)

// Inputs is a set of inputs.
type Inputs uint16

// Has reports whether the set holds an input.
func (s Inputs) Has(input Input) bool { return s>>input&1 != 0 }

// With returns the set with one more input.
func (s Inputs) With(input Input) Inputs { return s | 1<<input }

// ScratchInputs returns what setting up scratch memory takes. Every kernel asks for it, since whether
// it spills is not known when its registers are laid out. ScratchWaveOffset comes last, so it can
// go again without moving the others.
func ScratchInputs(t chip.Target) Inputs {
	switch {
	case t.Has(chip.ArchitectedScratch):
		return 0
	case t.Has(chip.Flat):
		return Inputs(0).With(FlatScratchInit).With(ScratchWaveOffset)
	}
	return Inputs(0).With(PrivateSegmentBuffer).With(ScratchWaveOffset)
}

var inputSizes = [...]int{
	PrivateSegmentBuffer: 4, DispatchPointer: 2, ArgumentPointer: 2, FlatScratchInit: 2,
	BlockX: 1, BlockY: 1, BlockZ: 1, ScratchWaveOffset: 1,
}

// UserSGPRs returns how many user SGPRs the kernel declares, after which come those of the system.
func (s Inputs) UserSGPRs(t chip.Target) int {
	const leastInitial = 16
	if t.Has(chip.UserSGPRInitBug) && t.Wave == 32 {
		return max(s.count(PrivateSegmentBuffer, BlockX), leastInitial-s.count(BlockX, ScratchWaveOffset))
	}
	return s.count(PrivateSegmentBuffer, BlockX)
}

// InitialSGPRs returns how many scalar registers the hardware writes.
func (s Inputs) InitialSGPRs(t chip.Target) int { return s.UserSGPRs(t) + s.system(t, ThreadY) }

// Register returns where a scalar input arrives. Block indices that are architected are not here.
func (s Inputs) Register(t chip.Target, input Input) isa.Reg {
	if input < BlockX {
		return isa.S0 + isa.Reg(s.count(PrivateSegmentBuffer, input))
	}
	return isa.S0 + isa.Reg(s.UserSGPRs(t)+s.system(t, input))
}

func (s Inputs) system(t chip.Target, end Input) int {
	if t.Has(chip.ArchitectedWorkGroupID) {
		return s.count(ScratchWaveOffset, end)
	}
	return s.count(BlockX, end)
}

func (s Inputs) count(first, end Input) (registers int) {
	for input := first; input < end; input++ {
		if s.Has(input) {
			registers += inputSizes[input]
		}
	}
	return registers
}

// Arguments is the layout of a kernel's argument segment.
type Arguments struct {
	Offsets  []int // of each parameter
	End      int   // of the last
	Implicit int   // where those that the runtime adds begin
}

// LayOutArguments places a kernel's parameters, in the storage of offsets.
func LayOutArguments(s *ir.Signature, mesa bool, offsets []int) Arguments {
	var a Arguments
	implicitAlign := 8
	if mesa {
		implicitAlign = 4
	}
	a.Offsets, a.End = kernarg.LayOut(offsets[:0], s)
	a.Implicit = arith.RoundUp(a.End, implicitAlign)
	return a
}

// Services has a bit for each eight bytes of the implicit arguments. Some of those hold the address of a
// service, such as host calls, which the runtime sets up only for a kernel that asks.
type Services uint32

const serviceBytes = 8

// QueueAt is the offset of the queue's address in the implicit arguments, from code object version 5 on.
const QueueAt = 200

// With returns the set with the argument at an offset.
func (s Services) With(offset int64) Services { return s | 1<<(uint64(offset)/serviceBytes) }

// Has reports whether the set holds the argument at an offset.
func (s Services) Has(offset int64) bool { return s.With(offset) == s }

// OffsetLimit bounds the offset that a vector access to global or scratch memory can hold.
func OffsetLimit(t chip.Target) int64 {
	switch t.Generation {
	case chip.GFX10:
		return 1 << 11
	case chip.GFX12:
		return 1 << 23
	}
	return 1 << 12
}
