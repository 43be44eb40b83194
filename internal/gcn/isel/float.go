package isel

import (
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// A byFloat holds an instruction for F16, F32, F64 and F16x2.
type byFloat [4]isa.Op

func (ops *byFloat) of(t ir.Type) isa.Op {
	switch t {
	case ir.F16:
		return ops[0]
	case ir.BF16:
		return isa.NoOp
	}
	return ops[1+t-ir.F32]
}

// floatOps lists the operations that are one instruction.
var floatOps = [...]byFloat{
	ir.OpFAdd:      {isa.VAddF16, isa.VAddF32, isa.VAddF64, isa.VPkAddF16},
	ir.OpFSub:      {isa.VSubF16, isa.VSubF32, isa.VAddF64, isa.VPkAddF16},
	ir.OpFMul:      {isa.VMulF16, isa.VMulF32, isa.VMulF64, isa.VPkMulF16},
	ir.OpFMA:       {isa.VFmaF16, isa.VFmaF32, isa.VFmaF64, isa.VPkFmaF16},
	ir.OpFMulAdd:   {isa.VFmaF16, isa.VFmaF32, isa.VFmaF64, isa.VPkFmaF16},
	ir.OpMinNum:    {isa.VMinF16, isa.VMinF32, isa.VMinF64, isa.VPkMinF16},
	ir.OpMaxNum:    {isa.VMaxF16, isa.VMaxF32, isa.VMaxF64, isa.VPkMaxF16},
	ir.OpMinimum:   {isa.VMinimumF16, isa.VMinimumF32, isa.VMinimumF64, isa.VPkMinimumF16},
	ir.OpMaximum:   {isa.VMaximumF16, isa.VMaximumF32, isa.VMaximumF64, isa.VPkMaximumF16},
	ir.OpFloor:     {isa.VFloorF16, isa.VFloorF32, isa.VFloorF64},
	ir.OpCeil:      {isa.VCeilF16, isa.VCeilF32, isa.VCeilF64},
	ir.OpRoundZero: {isa.VTruncF16, isa.VTruncF32, isa.VTruncF64},
	ir.OpRoundEven: {isa.VRndneF16, isa.VRndneF32, isa.VRndneF64},
}

func floatConstant(t ir.Type, x float64) value { return constant(t.FloatBits(x), wordsOf(t)) }

func single(x float64) value { return floatConstant(ir.F32, x) }

func double(x float64) value { return floatConstant(ir.F64, x) }

// modified returns a source, with any change of sign made by modifiers.
func (s *Selector) modified(v ir.Value) value { return s.modifiedWithin(v, negationReach) }

// negationReach bounds the negations that are looked through. Only unoptimized code has a chain of them.
const negationReach = 8

func (s *Selector) modifiedWithin(v ir.Value, reach int) value {
	switch in := s.def(v); {
	case reach == 0:
	case in.Op == ir.OpFNeg:
		return s.modifiedWithin(in.Args[0], reach-1).negated()
	case in.Op == ir.OpFAbs && in.Type != ir.F16x2:
		return s.modifiedWithin(in.Args[0], reach-1).absolute()
	case in.Op == ir.OpPack && in.Type == ir.F16x2:
		if swizzled := s.swizzled(in); swizzled.Present() {
			return swizzled
		}
	}
	return s.use(v)
}

func (s *Selector) float(in *ir.Inst) value {
	t := in.Type
	switch in.Op {
	case ir.OpFNeg, ir.OpFAbs, ir.OpCopySign:
		return s.changeSign(in)
	case ir.OpFDiv:
		return s.quotient(in)
	case ir.OpSqrt:
		return s.squareRoot(in)
	case ir.OpExp2, ir.OpLog2, ir.OpRsqrt, ir.OpSin, ir.OpCos:
		return s.transcendental(in.Op, s.modified(in.Args[0]))
	case ir.OpMinNum, ir.OpMaxNum:
		return s.extreme(in)
	case ir.OpFAdd, ir.OpFSub:
		return s.sum(in)
	}
	var storage [3]value
	op, sources := floatOps[in.Op].of(t), storage[:in.Op.Info().Arity]
	for i := range sources {
		sources[i] = s.modified(in.Args[i])
	}
	if in.Op == ir.OpFMulAdd && s.hasMad(t) {
		return s.multiplyAdd(isa.VMadF32, sources[0], sources[1], sources[2])
	}
	if in.Op == ir.OpFMulAdd && t == ir.F32 && !s.target.Has(chip.FastFMA) {
		return s.vector(isa.VAddF32, s.vector(isa.VMulF32, sources[0], sources[1]), sources[2])
	}
	if op == isa.VFmaF32 && s.has(isa.VFmaMixF32) && s.takesHalves(in, sources) {
		op = isa.VFmaMixF32
	}
	if op == isa.VFmaF32 {
		return s.fma(t, sources[0], sources[1], sources[2])
	}
	return s.vector(op, sources...)
}

// takesHalves replaces the sources of a fused product that were extended from F16 only for it, as a
// mixed-precision instruction wants them, and reports whether there were any.
func (s *Selector) takesHalves(in *ir.Inst, sources []value) (found bool) {
	for i := range sources {
		if extension := s.sole(in.Args[i]); extension.Op == ir.OpFExt && s.f.Type(extension.Args[0]) == ir.F16 {
			half := s.modified(extension.Args[0])
			if half.isConstant() {
				continue
			}
			if from := s.originOf(half); from.at == halfBytes {
				from.word.Mods = half.Mods | isa.High
				half = from.word
			}
			half.Mods |= isa.HighHi
			sources[i], found = half, true
		}
	}
	return found
}

// extreme builds a minimum or a maximum, which can absorb another.
func (s *Selector) extreme(in *ir.Inst) value {
	t, inner := in.Type, s.sole(in.Args[0])
	if in.Op == ir.OpMinNum && inner.Op == ir.OpMaxNum && t != ir.F16x2 &&
		s.use(in.Args[1]) == floatConstant(t, 1) && s.use(inner.Args[1]) == floatConstant(t, 0) {
		x := s.inVector(s.modified(inner.Args[0]))
		result := s.vector(floatOps[ir.OpMaxNum].of(t), x, x)
		s.last().Set(isa.Clamp, 1) // which makes a NaN zero, as the maximum would
		return result
	}
	if in.Op == ir.OpMinNum && inner.Op == ir.OpMaxNum && t == ir.F32 {
		if low, high := s.use(inner.Args[1]), s.use(in.Args[1]); s.isRange(low, high) {
			return s.vector(isa.VMed3F32, s.quieted(inner, 0), low, high) // which gives low for a NaN
		}
	}
	for i := range 2 {
		if inner = s.sole(in.Args[i]); t == ir.F32 && inner.Op == in.Op && !s.isCompound(in.Args[i]) {
			op := [...]isa.Op{isa.VMin3F32, isa.VMax3F32}[in.Op-ir.OpMinNum]
			return s.vector(op, s.quieted(inner, 0), s.quieted(inner, 1), s.quieted(in, 1-i))
		}
	}
	return s.vector(floatOps[in.Op].of(t), s.quieted(in, 0), s.quieted(in, 1))
}

// isRange reports whether two F32 are inline constants, of which the first is less.
func (s *Selector) isRange(low, high value) bool {
	return s.isInline(isa.F32, low) && s.isInline(isa.F32, high) && ir.F32.FloatValue(low.bits) < ir.F32.FloatValue(high.bits)
}

// hasMad reports whether v_mad_f32 is the best multiply-add. It rounds twice, and always flushes.
func (s *Selector) hasMad(t ir.Type) bool {
	return t == ir.F32 && s.flushes() && s.has(isa.VMadF32) && !s.has(isa.VFmacF32)
}

func (s *Selector) fma(t ir.Type, x, y, z value) value {
	if t == ir.F32 {
		return s.multiplyAdd(isa.VFmaF32, x, y, z)
	}
	return s.vector(floatOps[ir.OpFMA].of(t), x, y, z)
}

// multiplyAdd builds v_fma_f32 or v_mad_f32, or one of its short forms.
func (s *Selector) multiplyAdd(op isa.Op, x, y, z value) value {
	if short := op.ShortForms(); !s.target.Has(chip.LongLiteral) && s.has(short.LiteralAddend) && x.Mods|y.Mods|z.Mods == 0 {
		if !y.isVector() {
			x, y = y, x
		}
		// Only these short forms can hold a literal here.
		switch isLiteral := func(v value) bool { return v.isConstant() && !s.isInline(isa.F32, v) }; {
		case x.isVector() && y.isVector() && isLiteral(z):
			return s.machine(short.LiteralAddend, isa.Native, []value{x, y, z})
		case isLiteral(x) && y.isVector() && z.isVector():
			return s.machine(short.LiteralFactor, isa.Native, []value{y, x, z})
		}
	}
	return s.vector(op, x, y, z)
}

func (s *Selector) times(t ir.Type, x, y value) value {
	return s.vector(floatOps[ir.OpFMul].of(t), x, y)
}

// sum builds an OpFAdd or an OpFSub, which may absorb a product.
func (s *Selector) sum(in *ir.Inst) value {
	t, op, terms := in.Type, in.Op, [...]value{s.modified(in.Args[0]), s.modified(in.Args[1])}
	for i := range terms {
		product := s.sole(in.Args[i])
		contracts := (product.Flags & in.Flags).Has(ir.Contract)
		if !contracts && !s.hasMad(t) {
			continue
		}
		x, y := s.factorsOf(product)
		if !y.Present() {
			continue
		}
		z := terms[1-i]
		if op == ir.OpFSub && i == 0 {
			z = z.negated()
		} else if op == ir.OpFSub {
			x = x.negated()
		}
		if s.hasMad(t) {
			return s.multiplyAdd(isa.VMadF32, x, y, z)
		}
		return s.fma(t, x, y, z)
	}
	if op == ir.OpFSub && floatOps[op].of(t) == floatOps[ir.OpFAdd].of(t) {
		terms[1] = terms[1].negated()
	}
	return s.vector(floatOps[op].of(t), terms[0], terms[1])
}

// factorsOf returns the operands of an instruction that becomes one multiplication, and otherwise absent values.
func (s *Selector) factorsOf(in *ir.Inst) (x, y value) {
	switch in.Op {
	case ir.OpFMul:
		return s.modified(in.Args[0]), s.modified(in.Args[1])
	case ir.OpFDiv:
		return s.modified(in.Args[0]), s.inverseConstant(in)
	}
	return x, y
}

// changeSign works on the bits, so that it keeps subnormal numbers and NaNs as they are.
func (s *Selector) changeSign(in *ir.Inst) value {
	x, last := s.use(in.Args[0]), wordsOf(in.Type)-1
	sign := int64(in.Type.SignBit() >> (wordBits * last))
	if in.Type == ir.F16x2 {
		sign |= sign >> halfBits
	}
	top := s.part(x, last, 1)
	switch in.Op {
	case ir.OpFNeg:
		top = s.word(ir.OpXor, top, word(sign))
	case ir.OpFAbs:
		top = s.word(ir.OpAnd, top, word(^sign))
	default:
		top = s.vector(isa.VBfiB32, word(^sign), top, s.part(s.use(in.Args[1]), last, 1))
	}
	if last == 1 {
		return s.pair(s.low(x), top)
	}
	return top
}

// quieted returns an operand of a minimum or a maximum, which before RDNA 4 must not be a signaling NaN.
func (s *Selector) quieted(in *ir.Inst, i int) value {
	x := s.modified(in.Args[i])
	if in.Flags.Has(ir.NoNaN) || s.target.Generation >= chip.GFX12 || s.isQuiet(in.Args[i], 3) {
		return x
	}
	if in.Type == ir.F32 && s.target.Generation == chip.GFX6 {
		return s.times(in.Type, single(1), x)
	}
	return s.vector(floatOps[ir.OpMaxNum].of(in.Type), x, x)
}

func (s *Selector) isQuiet(v ir.Value, reach int) bool {
	switch in := &s.f.Insts[v]; in.Op {
	case ir.OpConst:
		return in.Type != ir.F16x2 && in.Type.ClassOf(in.Imm) != ir.SignalingNaN
	case ir.OpFNeg, ir.OpFAbs, ir.OpCopySign:
		return reach > 0 && s.isQuiet(in.Args[0], reach-1)
	case ir.OpSelect:
		return reach > 0 && s.isQuiet(in.Args[1], reach-1) && s.isQuiet(in.Args[2], reach-1)
	case ir.OpUToF, ir.OpSToF, ir.OpFExt, ir.OpFTrunc:
		return true
	default:
		return in.Op.Info().Shape == ir.ShapeFloat
	}
}
