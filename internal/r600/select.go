package r600

// Selection goes through the nest once. A pattern reads the operands of the instructions that it absorbs,
// and what was built for those is removed later if nothing else needs it.

import (
	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/kernarg"
	"github.com/heddle-gpu/heddle/internal/r600/isa"
	"github.com/heddle-gpu/heddle/internal/scratch"
	"github.com/heddle-gpu/heddle/internal/structure"
)

type selector struct {
	*program
	frame
	module  *Module
	chip    *isa.Chip
	f       *ir.Func
	lowered *lowerer
	nest    *structure.Nest

	values    []pair  // by IR value
	noteIndex []int32 // by IR value: in notes, plus one
	notes     []note
	parts     []value // of tuples
	arguments []int   // their offsets
	implicit  int     // the offset of those that the driver adds
	block     ir.Block

	selector   reg
	returnSlot value
	depth      int
	firstCopy  int // the position from which the last block feeds phis
	exports    [3]export
	kills      bool
	hasWritten bool // global memory, on some way here

	readsData, readsItsNamesake bool // the constant data, and the constant buffer with the number of its buffer
}

// A note is what few IR values have beside their words.
type note struct {
	variable [2]reg // of a phi
	// The block that has computed the rest: from a pointer, and from a divisor.
	block          ir.Block
	byByte, byWord reg
	inverse, scale reg
}

// noteOn returns a pointer that lasts until the next call.
func (s *selector) noteOn(v ir.Value) *note {
	if s.noteIndex[v] == 0 {
		s.notes = scratch.Append(s.notes, note{})
		s.noteIndex[v] = int32(len(s.notes))
	}
	return &s.notes[s.noteIndex[v]-1]
}

func (s *selector) run(m *Module, lowered *lowerer, nest *structure.Nest, p *program, rowLimit int) {
	f := lowered.F
	*s = selector{
		program: p, frame: s.frame, module: m, chip: m.chip, f: f, lowered: lowered, nest: nest,
		values: scratch.Zeroed(s.values, len(f.Insts)), noteIndex: scratch.Zeroed(s.noteIndex, len(f.Insts)),
		notes: s.notes[:0], parts: s.parts[:0], arguments: s.arguments[:0],
	}
	p.reset(len(f.Insts))
	if f.Has(ir.Kernel) {
		s.enterKernel()
	} else {
		s.enterShader()
	}
	s.layOutMemory(rowLimit)
	s.selector = s.newReg(anyChannel)
	for _, step := range nest.Steps {
		s.step(step)
	}
	s.finishExports()
	s.effect(isa.Exit)
}

func (s *selector) failf(format string, args ...any) { s.f.Failf(s.pos, format, args...) }

// input returns the next GPR that has its value when the thread starts.
func (s *selector) input() group {
	g := s.newGroup(allChannels)
	for _, r := range g {
		s.registers[r].isInput = true
	}
	s.firstArrayRow++
	return g
}

func (s *selector) enterKernel() {
	f := s.f
	s.input() // the thread
	s.input() // the group
	s.arguments, s.implicit = kernarg.LayOut(s.arguments, &f.Info().Signature)
	if s.implicit = isa.ArgumentOffset + arith.RoundUp(s.implicit, wordBytes); s.implicit > constantBytes*(isa.ConstantBufferSize-1) {
		s.failf("the arguments of %s do not fit in a constant buffer", f.Symbol().Name)
	}
	for _, v := range f.Params {
		t, offset := f.Type(v), isa.ArgumentOffset+s.arguments[f.ParamIndex(v)]+f.PartOf(v).Offset
		switch {
		case f.Uses[v] == 0:
		case f.ParamOf(v).Attrs&ir.ByValue == 0:
			s.values[v] = pair{s.argument(offset, t), s.argument(offset+wordBytes, t)}
		default:
			s.values[v] = pair{constant(int64(offset) + argumentTag - int64(tags[t.Space()])), constant(0)}
		}
	}
	if s.lowered.updates {
		s.findReturnSlot()
	}
}

func (s *selector) argument(offset int, t ir.Type) value {
	v, within := cached(0, offset), offset%wordBytes
	if within+min(t.Size(), wordBytes) > wordBytes {
		return s.alu(isa.BitAlign, cached(0, offset+wordBytes), v, constant(int64(8*within)))
	}
	if v = s.shifted(isa.LShr, v, 8*within); t == ir.I1 {
		return s.alu(isa.ExtractInt, v, constant(0), constant(1))
	}
	return v
}

const constantBytes = channels * wordBytes

// cached returns the word that holds a byte of a constant buffer.
func cached(buffer, offset int) value {
	return value{bits: uint32(isa.Constant(buffer, offset/constantBytes)), kind: cachedKind, channel: isa.Chan(offset / wordBytes % channels)}
}

// The start of a kernel's first constant buffer.
const (
	gridSizesAt   = 0
	globalSizesAt = 12
	blockSizesAt  = 24
)

func (s *selector) special(which ir.Special) value {
	const axes = 3
	switch axis := int(which % axes); {
	case which == ir.WarpSize:
		return constant(int64(s.chip.WaveSize))
	case !s.f.Has(ir.Kernel):
		s.failf("a shader has no %s", which)
	case which >= ir.GridSizeX:
		return cached(0, gridSizesAt+axis*wordBytes)
	case which >= ir.BlockSizeX:
		return cached(0, blockSizesAt+axis*wordBytes)
	}
	return reg(1 + which/axes*channels + which%axes).value()
}

// instructions has, for each opcode that is one instruction on words, which it is.
var instructions = [ir.NumOps]isa.Op{
	ir.OpAdd: isa.AddInt, ir.OpSub: isa.SubInt, ir.OpMul: isa.MulLoInt, ir.OpMulHiU: isa.MulHiUint, ir.OpMulHiS: isa.MulHiInt,
	ir.OpAnd: isa.And, ir.OpOr: isa.Or, ir.OpXor: isa.Xor, ir.OpShl: isa.LShl, ir.OpLShr: isa.LShr, ir.OpAShr: isa.AShr,
	ir.OpUMin: isa.MinUint, ir.OpUMax: isa.MaxUint, ir.OpSMin: isa.MinInt, ir.OpSMax: isa.MaxInt,
	ir.OpLeadingZeros: isa.FirstBitHighUint, ir.OpTrailingZeros: isa.FirstBitLow, ir.OpPopCount: isa.BitCount, ir.OpBitReverse: isa.BitReverse,

	ir.OpFAdd: isa.Add, ir.OpFMul: isa.MulIEEE, ir.OpFMA: isa.FMA, ir.OpFMulAdd: isa.MulAddIEEE, ir.OpSqrt: isa.Sqrt,
	ir.OpFloor: isa.Floor, ir.OpCeil: isa.Ceil, ir.OpRoundZero: isa.Trunc, ir.OpRoundEven: isa.RoundEven,
	ir.OpMinNum: isa.MinDX10, ir.OpMaxNum: isa.MaxDX10,
	ir.OpExp2: isa.Exp, ir.OpLog2: isa.Log, ir.OpRsqrt: isa.RecipSqrt, ir.OpSin: isa.Sin, ir.OpCos: isa.Cos,

	ir.OpFExt: isa.HalfToFloat, ir.OpFTrunc: isa.FloatToHalf,
	ir.OpFToU: isa.FloatToUint, ir.OpFToS: isa.FloatToInt, ir.OpUToF: isa.UintToFloat, ir.OpSToF: isa.IntToFloat,
}

// direct builds the instruction that the table has for an opcode.
func (s *selector) direct(in *ir.Inst) value {
	var sources [3]value
	arity := in.Op.Info().Arity
	for i, arg := range in.Args[:arity] {
		sources[i] = s.use(arg)
	}
	return s.alu(instructions[in.Op], sources[:arity]...)
}

// absorbed returns the instruction behind a value if it has the opcode, is in this block and has no other user.
func (s *selector) absorbed(v ir.Value, op ir.Op) *ir.Inst {
	if in := &s.f.Insts[v]; in.Op == op && in.Block == s.block && s.f.Uses[v] == 1 {
		return in
	}
	return nil
}

func (s *selector) instruction(v ir.Value) {
	in, out := &s.f.Insts[v], &s.values[v]
	s.pos = in.Pos
	switch shape := in.Op.Info().Shape; {
	case shape == ir.ShapeInt && in.Type == ir.I64: // the shift in Builder.Halves
		*out = pair{s.words(in.Args[0]).high, constant(0)}
	case shape == ir.ShapeInt:
		out.low = s.integer(in)
	case shape == ir.ShapeFloat:
		out.low = s.float(in)
	case shape == ir.ShapeConvert:
		*out = s.convert(in)
	case shape == ir.ShapeTest:
		out.low = s.compare(in)
	case in.Op.Is(ir.Addressed):
		*out = s.access(v, in)
	default:
		*out = s.other(v, in)
	}
}

func (s *selector) other(v ir.Value, in *ir.Inst) (out pair) {
	switch in.Op {
	case ir.OpExtract:
		return s.extract(in)
	case ir.OpFreeze:
		out = s.words(in.Args[0])
		out = pair{out.low.without(unspecified), out.high.without(unspecified)}
	case ir.OpSelect:
		x, y := s.words(in.Args[1]), s.words(in.Args[2])
		if out.low = s.choose(in, x.low, y.low); in.Type.Bits() > wordBits {
			out.high = s.choose(in, x.high, y.high)
		}
	case ir.OpPtrAdd:
		out = s.words(in.Args[0])
		out.low = s.sum(in)
	case ir.OpSpecial:
		out.low = s.special(ir.Special(in.Imm))
	case ir.OpBarrier:
		if !s.f.Has(ir.Kernel) {
			s.failf("a shader has no barriers")
		}
		s.awaitWrites()
		s.effect(isa.GroupBarrier)
	case ir.OpFence:
		s.awaitWrites()
	case ir.OpTrap:
		s.trap()
	case ir.OpIntrinsic, ir.OpIntrinsicEffect:
		return s.intrinsic(v, in)
	case ir.OpCall:
		s.failf("%s has no calls, and this one cannot be inlined: %s", s.chip.Name, s.whyNotInlined(v))
	case ir.OpDebugLabel, ir.OpDebugPos:
	default:
		s.failf("%s is not supported for %s", in.Op, s.chip.Name)
	}
	return out
}

func (s *selector) whyNotInlined(call ir.Value) string {
	f := s.f
	target := &f.Insts[f.Args(call)[0]]
	if target.Op != ir.OpSymbol {
		return "it goes through a pointer"
	}
	switch callee := &f.Module.Symbols[target.Symbol()]; {
	case callee.Linkage == ir.Imported:
		return callee.Name + " is not defined"
	case callee.Func == nil || !f.CallSignature(call).PassedLike(&callee.Func.Signature):
		return "its type is not that of " + callee.Name
	default:
		return callee.Name + " is recursive, or makes " + f.Symbol().Name + " too large"
	}
}

func (s *selector) convert(in *ir.Inst) (out pair) {
	x, from := s.words(in.Args[0]), s.f.Type(in.Args[0])
	switch out.high = constant(0); in.Op {
	case ir.OpBitcast:
		return x
	case ir.OpTrunc:
		out.low = x.low.without(zeroExtended)
	case ir.OpZExt:
		out.low = s.extended(x.low, from.Bits())
	case ir.OpSExt:
		out.low = s.alu(isa.ExtractInt, x.low, constant(0), constant(int64(from.Bits())))
	case ir.OpPack:
		if in.Type == ir.I64 {
			return pair{x.low, s.use(in.Args[1])}
		}
		out.low = s.joined(x.low, s.use(in.Args[1]), ir.F16.Bits())
	case ir.OpLane:
		out.low = s.shifted(isa.LShr, x.low, int(in.Imm)*ir.F16.Bits()).extendedIf(in.Imm == 1)
	case ir.OpSpaceCast:
		out.low = s.plus(x.low, int64(tags[from.Space()])-int64(tags[in.Type.Space()]))
	case ir.OpFToU, ir.OpFToS:
		out.low = s.toInteger(in)
	default:
		out.low = s.direct(in)
	}
	return out
}

// joined puts a value above the given number of another's bits.
func (s *selector) joined(low, high value, bits int) value {
	return s.inserted(constant(1<<bits-1), low, s.shifted(isa.LShl, high, bits))
}
