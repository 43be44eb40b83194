package isel

// Operations that involve the other lanes, or the launch.

import (
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// trapNumber is the one that the HSA runtime takes for llvm.trap.
const trapNumber = 2

func (s *Selector) waveOperation(in *ir.Inst) value {
	switch in.Op {
	case ir.OpSpecial:
		return s.special(ir.Special(in.Imm))
	case ir.OpBallot:
		return s.ballot(in.Args[0], 2)
	case ir.OpShuffle:
		if s.f.Op(in.Args[1]) == ir.OpUndef {
			return s.notVector(s.use(in.Args[0]))
		}
		return s.shuffle(ir.ShuffleMode(in.Imm), s.use(in.Args[0]), s.use(in.Args[1]), s.divergence.IsDivergent(in.Args[1], s.block))
	case ir.OpFence:
		s.fence(in.Access())
	case ir.OpBarrier:
		s.barrier(in)
	case ir.OpTrap:
		s.control(isa.STrap, trapNumber)
	case ir.OpDebugLabel, ir.OpDebugPos:
	default:
		s.failf("%s is not supported for %s", in.Op, s.target.Name)
	}
	return value{}
}

func (s *Selector) fence(access ir.Access) {
	if access.Scope() == ir.BlockScope && s.out.MaxThreads <= int(s.target.Wave) {
		access = access.WithOrdering(access.Ordering(), ir.WarpScope)
	}
	in := s.emit(mir.Fence)
	in.Access, in.Imm = access, mir.FenceLocal|mir.FenceGlobal
}

func (s *Selector) barrier(in *ir.Inst) {
	if in.Imm == ir.Unfenced && s.out.MaxThreads > int(s.target.Wave) {
		s.emit(mir.Barrier)
		return
	}
	s.fence(ir.Access(0).WithOrdering(ir.Release, ir.BlockScope))
	if s.out.MaxThreads > int(s.target.Wave) {
		s.emit(mir.Barrier)
	}
	s.fence(ir.Access(0).WithOrdering(ir.Acquire, ir.BlockScope))
}

func (s *Selector) ballot(condition ir.Value, words int) value {
	mask := s.onMasks(isa.SAndB32, s.use(condition), s.exec())
	if words > int(mask.Size) {
		return s.pair(mask, word(0))
	}
	return s.part(mask, 0, words)
}

func (s *Selector) lane() value {
	return s.derive(s.exec(), toVectorBank, func() value {
		lane := s.vector(isa.VMbcntLoU32B32, word(-1), word(0))
		if s.target.MaskSize() == 2 {
			return s.vector(isa.VMbcntHiU32B32, word(-1), lane)
		}
		return lane
	})
}

// FirstLane returns an index for which a shuffle reads the first lane that runs. An undefined one may name any.
func FirstLane(f *ir.Func) ir.Value { return f.Undef(ir.I32) }

// ShufflesAtOnce reports whether a chip without ds_bpermute_b32 has one instruction for a shuffle.
func ShufflesAtOnce(f *ir.Func, in *ir.Inst) bool {
	which, isConstant := f.ConstBits(in.Args[1])
	return isConstant && (ir.ShuffleMode(in.Imm) == ir.ShuffleIndex || ir.ShuffleMode(in.Imm) == ir.ShuffleXor && which < swizzleLanes)
}

const swizzleLanes = 32

func (s *Selector) shuffle(mode ir.ShuffleMode, x, which value, isDivergent bool) value {
	const xorShift = 10
	switch {
	case !x.isVector():
		return x
	case mode == ir.ShuffleIndex && (!isDivergent || !s.has(isa.DSBpermuteB32)): // lowering then left only indices that lanes share
		if which.isConstant() {
			which.bits %= uint64(s.target.Wave)
		}
		return s.vector(isa.VReadlaneB32, x, s.notVector(which))
	case mode == ir.ShuffleXor && which.isConstant() && which.bits < swizzleLanes:
		return s.crossLanes(isa.DSSwizzleB32, address{vector: x, offset: int32(which.bits<<xorShift | (swizzleLanes - 1))})
	case mode == ir.ShuffleXor:
		which = s.word(ir.OpXor, s.lane(), which)
	case mode != ir.ShuffleIndex:
		step := ir.OpAdd
		if mode == ir.ShuffleUp {
			step = ir.OpSub
		}
		which = s.word(step, s.lane(), which)
		which = s.choose(s.compare(ir.Less|ir.Unsigned, which, word(int64(s.target.Wave))), which, s.lane())
	}
	return s.crossLanes(isa.DSBpermuteB32, address{vector: s.inVector(s.word(ir.OpShl, which, word(2)))}, x)
}

// crossLanes builds an LDS instruction that touches no memory.
func (s *Selector) crossLanes(op isa.Op, a address, data ...value) value {
	result := s.out.NewValue(mir.Vector, 1)
	s.memory(op, a, accessKind{space: ir.Shared, flags: ir.Invariant}, data...).SetOperand(isa.Dst, result)
	return register(result)
}
