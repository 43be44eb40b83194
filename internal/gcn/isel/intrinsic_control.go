package isel

// The intrinsics that ask about the launch, or steer the wave.

import (
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/object"
)

func givenInput(s *Selector, c *invocation) value { return s.given[bits.TrailingZeros(uint(c.needs))] }

func implicitAddress(s *Selector, _ *invocation) value { return s.offsetPair(s.implicit()) }

func queueAddress(s *Selector, _ *invocation) value {
	if s.module.Mesa || s.f.Module.CodeObjectVersion == object.OldestVersion {
		return value{}
	}
	base, offset := s.implicit()
	s.out.Services = s.out.Services.With(mir.QueueAt)
	return s.scalarWords(base, offset+mir.QueueAt, 2, neverWritten)
}

func staticSharedSize(s *Selector, _ *invocation) value {
	if !s.out.IsKernel() {
		return value{}
	}
	return word(int64(s.out.LDS))
}

func isInShared(s *Selector, c *invocation) value { return s.isInSpace(c, ir.Shared) }

func isInPrivate(s *Selector, c *invocation) value { return s.isInSpace(c, ir.Local) }

func (s *Selector) isInSpace(c *invocation, space ir.Space) value {
	if p := s.argument(c, 0); p.Size == 2 {
		return s.compare(ir.Equal, s.high(p), s.aperture(space))
	}
	return value{}
}

func ignore(*Selector, *invocation) value { return nothing }

// keepOrder lets no memory access move past the call, and costs no instruction.
func keepOrder(s *Selector, _ *invocation) value {
	s.fence(ir.Access(0).WithOrdering(ir.AcquireRelease, ir.WarpScope))
	return nothing
}

func withImmediate(s *Selector, c *invocation) value {
	var imm uint16
	if len(c.parts) > 0 {
		imm = uint16(s.number(c, 0))
	}
	s.control(c.op, int32(imm))
	return nothing
}

func signalBarrier(s *Selector, c *invocation) value {
	s.scalar(c.op, s.low(s.argument(c, 0)))
	s.checkLast(c)
	return nothing
}

func message(s *Selector, c *invocation) value {
	s.setM0(s.notVector(s.argument(c, 1)))
	withImmediate(s, c)
	s.unboundShared()
	return nothing
}

func askMessage(s *Selector, c *invocation) value {
	op := isa.SSendmsgRtnB32
	if c.resultSize() > wordBytes {
		op = isa.SSendmsgRtnB64
	}
	return s.askHardware(op, int32(uint8(s.number(c, 0))))
}

func getRegister(s *Selector, c *invocation) value {
	return s.askHardware(c.op, int32(uint16(s.number(c, 0))))
}

func (s *Selector) askHardware(op isa.Op, what int32) value {
	result := s.scalar(op)
	s.last().Imm = what
	return result
}

func setRegister(s *Selector, c *invocation) value {
	s.scalar(c.op, s.inScalar(s.argument(c, 1)))
	s.last().Imm = int32(uint16(s.number(c, 0)))
	return nothing
}

func readClock(s *Selector, c *invocation) value { return s.scalar(c.op) }

func programCounter(s *Selector, c *invocation) value {
	address := s.scalar(c.op)
	if s.target.Generation >= chip.GFX12 { // which extends the 48 bits with zeros
		return s.pair(s.low(address), s.scalar(isa.SSextI32I16, s.high(address)))
	}
	return address
}

// cycleCount serves llvm.readcyclecounter. RDNA 3 counts in 20 bits, and RDNA 4 in two registers.
func cycleCount(s *Selector, _ *invocation) value {
	const cycles, upperCycles, narrowBits = 29, 30, 20
	read := func(id, width uint8) value {
		return s.askHardware(isa.SGetregB32, isa.HWReg{ID: id, Width: width}.Join())
	}
	switch {
	case s.has(isa.SMemtime):
		return s.scalar(isa.SMemtime)
	case s.target.Generation < chip.GFX12:
		return s.pair(read(cycles, narrowBits), word(0))
	}
	before, low, high := read(upperCycles, wordBits), read(cycles, wordBits), read(upperCycles, wordBits)
	s.compareInSCC(ir.Equal, before, high)
	return s.pair(s.selectBySCC(low, word(0)), high) // if it has just wrapped, the time when it did
}

// steadyCount serves llvm.readsteadycounter.
func steadyCount(s *Selector, _ *invocation) value {
	const getRealTime = 0x83
	switch {
	case s.has(isa.SMemrealtime):
		return s.scalar(isa.SMemrealtime)
	case s.has(isa.SSendmsgRtnB64):
		return s.askHardware(isa.SSendmsgRtnB64, getRealTime)
	}
	return constant(0, 2)
}

// generalIntrinsics are those of every target that reach this one by name, after "llvm.".
var generalIntrinsics = [...]intrinsic{
	{name: "ldexp", args: "xw", ops: byFloat{isa.VLdexpF32, isa.VLdexpF32, isa.VLdexpF64}, build: loadExponent},
	{name: "frexp", args: "x", ops: byFloat{isa.VFrexpMantF32, isa.VFrexpMantF32, isa.VFrexpMantF64}, build: fractionAndExponent},
	{name: "experimental.constrained.fadd", args: "xxzz", ops: byFloat{isa.VAddF16, isa.VAddF32, isa.VAddF64}},
	{name: "experimental.constrained.fsub", args: "xxzz", ops: byFloat{isa.VAddF16, isa.VAddF32, isa.VAddF64}, build: strictDifference},
	{name: "experimental.constrained.fmul", args: "xxzz", ops: byFloat{isa.VMulF16, isa.VMulF32, isa.VMulF64}},
	{name: "experimental.constrained.fma", args: "xxxzz", ops: byFloat{isa.VFmaF16, isa.VFmaF32, isa.VFmaF64}},
	{name: "readcyclecounter", build: cycleCount, isUniform: true},
	{name: "readsteadycounter", build: steadyCount, isUniform: true},
}
