package isel

import (
	"slices"
	"strings"

	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// An intrinsic is one of LLVM's llvm.amdgcn functions.
type intrinsic struct {
	name string
	// ops holds the instruction, if it is just one, by the type of its first operand. An integer counts as F32.
	ops   byFloat
	build func(s *Selector, result ir.Type, args []ir.Value) value
	// arity is the number of operands that build needs.
	arity     int
	needs     mir.Inputs
	isUniform bool
}

var intrinsics = []intrinsic{
	{name: "dispatch.ptr", build: givenInput(mir.DispatchPointer), needs: inputSet(mir.DispatchPointer), isUniform: true},
	{name: "kernarg.segment.ptr", build: givenInput(mir.ArgumentPointer), needs: inputSet(mir.ArgumentPointer), isUniform: true},
	{name: "implicitarg.ptr", build: implicitAddress, needs: inputSet(implicitPointer), isUniform: true},
	{name: "ballot", build: ballot, arity: 1, isUniform: true},
	{name: "readfirstlane", build: readLane, arity: 1, isUniform: true},
	{name: "readlane", build: readLane, arity: 2, isUniform: true},
	{name: "ds.bpermute", build: permute(isa.DSBpermuteB32), arity: 2},
	{name: "ds.permute", build: permute(isa.DSPermuteB32), arity: 2},
	{name: "s.sendmsg", build: message(isa.SSendmsg), arity: 2},
	{name: "s.sendmsghalt", build: message(isa.SSendmsghalt), arity: 2},
	{name: "s.sleep", build: withImmediate(isa.SSleep), arity: 1},
	{name: "s.setprio", build: withImmediate(isa.SSetprio), arity: 1},
	{name: "wave.barrier", build: waveBarrier},

	{name: "rcp", ops: byFloat{isa.VRcpF16, isa.VRcpF32, isa.VRcpF64}},
	{name: "rsq", ops: byFloat{isa.VRsqF16, isa.VRsqF32, isa.VRsqF64}},
	{name: "sqrt", ops: byFloat{isa.VSqrtF16, isa.VSqrtF32, isa.VSqrtF64}},
	{name: "exp2", ops: byFloat{isa.VExpF16, isa.VExpF32}},
	{name: "log", ops: byFloat{isa.VLogF16, isa.VLogF32}},
	{name: "sin", ops: byFloat{isa.VSinF16, isa.VSinF32}},
	{name: "cos", ops: byFloat{isa.VCosF16, isa.VCosF32}},
	{name: "fract", ops: byFloat{isa.VFractF16, isa.VFractF32, isa.VFractF64}},
	{name: "frexp.mant", ops: byFloat{isa.VFrexpMantF16, isa.VFrexpMantF32, isa.VFrexpMantF64}},
	{name: "frexp.exp", ops: byFloat{isa.VFrexpExpI16F16, isa.VFrexpExpI32F32, isa.VFrexpExpI32F64}},
	{name: "fmed3", ops: byFloat{isa.VMed3F16, isa.VMed3F32}},
	{name: "class", ops: classTests},
	{name: "div.fixup", ops: byFloat{isa.VDivFixupF16, isa.VDivFixupF32, isa.VDivFixupF64}},
	{name: "trig.preop", ops: byFloat{2: isa.VTrigPreopF64}},
	{name: "mbcnt.lo", ops: byFloat{1: isa.VMbcntLoU32B32}},
	{name: "mbcnt.hi", ops: byFloat{1: isa.VMbcntHiU32B32}},
	{name: "mul.u24", ops: byFloat{1: isa.VMulU32U24}},
	{name: "mul.i24", ops: byFloat{1: isa.VMulI32I24}},
	{name: "ubfe", ops: byFloat{1: isa.VBfeU32}},
	{name: "sbfe", ops: byFloat{1: isa.VBfeI32}},
	{name: "perm", ops: byFloat{1: isa.VPermB32}},
	{name: "alignbyte", ops: byFloat{1: isa.VAlignbyteB32}},
	{name: "sad.u8", ops: byFloat{1: isa.VSadU8}},
}

// findIntrinsic looks up a name, which may end in the types that it is for.
func findIntrinsic(name string) *intrinsic {
	for {
		if i := slices.IndexFunc(intrinsics, func(known intrinsic) bool { return known.name == name }); i >= 0 {
			return &intrinsics[i]
		}
		dot := strings.LastIndexByte(name, '.')
		if dot < 0 || !slices.Contains([]string{"i16", "i32", "i64", "f16", "f32", "f64"}, name[dot+1:]) {
			return nil
		}
		name = name[:dot]
	}
}

func (s *Selector) intrinsic(v ir.Value, in *ir.Inst) (result value) {
	known, args := s.module.intrinsics[in.Symbol()], s.f.Args(v)
	switch {
	case known == nil:
	case known.build == nil:
		result = s.instruction(known, args)
	case len(args) == known.arity:
		result = known.build(s, in.Type, args)
	}
	size := wordsOf(in.Type)
	if in.Type == ir.I1 {
		size = int(s.target.MaskSize())
	}
	if in.Type == ir.Void && result != nothing || in.Type != ir.Void && int(result.Size) != size {
		s.failf("%s is not supported for %s", s.f.Module.Symbols[in.Symbol()].Name, s.target.Name)
	}
	return result
}

// nothing is what an intrinsic without a result gives when it succeeds.
var nothing = value{bits: 1}

func (s *Selector) instruction(known *intrinsic, args []ir.Value) value {
	var sources [3]value
	if len(args) == 0 || len(args) > len(sources) {
		return value{}
	}
	op := known.ops[1]
	if t := s.f.Type(args[0]); t.IsFloat() {
		op = known.ops.of(t)
	}
	for i := range sources {
		if i < len(args) {
			sources[i] = s.modified(args[i])
		}
		if !s.has(op) || op.Row().Operands[isa.Src0+isa.Slot(i)].Size != sources[i].Size {
			return value{}
		}
	}
	return s.vector(op, sources[:len(args)]...)
}

func givenInput(input mir.Input) func(*Selector, ir.Type, []ir.Value) value {
	return func(s *Selector, _ ir.Type, _ []ir.Value) value { return s.given[input] }
}

func implicitAddress(s *Selector, _ ir.Type, _ []ir.Value) value { return s.offsetPair(s.implicit()) }

func ballot(s *Selector, result ir.Type, args []ir.Value) value {
	if s.f.Type(args[0]) != ir.I1 {
		return value{}
	}
	return s.ballot(args[0], wordsOf(result))
}

func readLane(s *Selector, _ ir.Type, args []ir.Value) value {
	x := s.use(args[0])
	if len(args) == 1 {
		return s.notVector(x)
	}
	read := func(x value) value { return s.shuffle(ir.ShuffleIndex, x, s.low(s.use(args[1])), false) }
	if x.Size == 2 {
		return s.pair(read(s.low(x)), read(s.high(x)))
	}
	return read(x)
}

func permute(op isa.Op) func(*Selector, ir.Type, []ir.Value) value {
	return func(s *Selector, _ ir.Type, args []ir.Value) value {
		if !s.has(op) {
			return value{}
		}
		return s.crossLanes(op, address{vector: s.inVector(s.low(s.use(args[0])))}, s.inVector(s.low(s.use(args[1]))))
	}
}

func withImmediate(op isa.Op) func(*Selector, ir.Type, []ir.Value) value {
	return func(s *Selector, _ ir.Type, args []ir.Value) value {
		imm, ok := s.f.ConstBits(args[0])
		if !ok {
			return value{}
		}
		s.control(op, int32(uint16(imm)))
		return nothing
	}
}

func message(op isa.Op) func(*Selector, ir.Type, []ir.Value) value {
	return func(s *Selector, t ir.Type, args []ir.Value) value {
		s.setM0(s.notVector(s.low(s.use(args[1]))))
		result := withImmediate(op)(s, t, args)
		s.unboundShared()
		return result
	}
}

func waveBarrier(s *Selector, _ ir.Type, _ []ir.Value) value {
	s.fence(ir.Access(0).WithOrdering(ir.AcquireRelease, ir.WarpScope))
	return nothing
}
