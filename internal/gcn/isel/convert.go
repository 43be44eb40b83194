package isel

import (
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/ir"
)

var conversions = [...]struct {
	op          ir.Op
	from, to    ir.Type
	instruction isa.Op
}{
	{ir.OpSToF, ir.I32, ir.F32, isa.VCvtF32I32}, {ir.OpUToF, ir.I32, ir.F32, isa.VCvtF32U32},
	{ir.OpFToS, ir.F32, ir.I32, isa.VCvtI32F32}, {ir.OpFToU, ir.F32, ir.I32, isa.VCvtU32F32},
	{ir.OpSToF, ir.I32, ir.F64, isa.VCvtF64I32}, {ir.OpUToF, ir.I32, ir.F64, isa.VCvtF64U32},
	{ir.OpFToS, ir.F64, ir.I32, isa.VCvtI32F64}, {ir.OpFToU, ir.F64, ir.I32, isa.VCvtU32F64},
	{ir.OpFExt, ir.F16, ir.F32, isa.VCvtF32F16}, {ir.OpFExt, ir.F32, ir.F64, isa.VCvtF64F32},
	{ir.OpFTrunc, ir.F32, ir.F16, isa.VCvtF16F32}, {ir.OpFTrunc, ir.F64, ir.F32, isa.VCvtF32F64},
}

func (s *Selector) conversion(v ir.Value, in *ir.Inst) value {
	switch in.Op {
	case ir.OpBitcast:
		return s.use(in.Args[0])
	case ir.OpSpaceCast:
		return s.spaceCast(in)
	case ir.OpTrunc:
		if source := s.sourceOfBits(in.Args[0], in.Type); source != ir.NoValue {
			return s.use(source)
		}
		return s.truncated(in.Args[0])
	case ir.OpZExt, ir.OpSExt:
		x := s.extended(in.Op, in.Args[0])
		if in.Type == ir.I64 {
			return s.extendWord(in.Op, x)
		}
		return x
	case ir.OpLane:
		return s.shiftedBytes(s.use(in.Args[0]), int(in.Imm)*halfBytes)
	case ir.OpPack:
		if in.Type == ir.I64 {
			return s.pair(s.use(in.Args[0]), s.use(in.Args[1]))
		}
		return s.pack(halfBytes, s.use(in.Args[0]), s.use(in.Args[1]))
	case ir.OpMulWideU, ir.OpMulWideS:
		x, y := s.use(in.Args[0]), s.use(in.Args[1])
		if s.isOneWord(v) {
			return s.pair(s.lowWord(ir.OpMul, in, x, y), word(0))
		}
		return s.wideProduct(in.Op, x, y)
	}
	return s.convertNumber(v, in)
}

func (s *Selector) convertNumber(v ir.Value, in *ir.Inst) value {
	from := s.f.Type(in.Args[0])
	for _, c := range conversions {
		if c.op != in.Op || c.from != from || c.to != in.Type {
			continue
		}
		if c.instruction == isa.VCvtF32F16 {
			return s.widenHalf(s.modified(in.Args[0]))
		}
		result := s.vector(c.instruction, s.modified(in.Args[0]))
		if in.Type == ir.I32 && !s.divergence.IsDivergent(v, s.block) { // so that a uniform division goes on in the scalar unit
			return s.inScalar(result)
		}
		return result
	}
	s.failf("%s from %s to %s is not supported for %s", in.Op, from, in.Type, s.target.Name)
	return value{}
}

// truncated returns the low word of v, for which a shift needs less work.
func (s *Selector) truncated(v ir.Value) value {
	if in := s.sole(v); in.Type == ir.I64 && (in.Op == ir.OpLShr || in.Op == ir.OpAShr) {
		if x, count := s.use(in.Args[0]), s.use(in.Args[1]); x.isVector() && count.isConstant() && count.bits < wordBits && !s.high(x).is(0) {
			return s.funnel(s.high(x), s.low(x), s.low(count))
		}
	}
	return s.low(s.use(v))
}

// extended returns an integer of up to a word as a word.
func (s *Selector) extended(extend ir.Op, v ir.Value) value {
	x, width := s.use(v), s.f.Type(v).Bits()
	if width == wordBits || s.values[v].extension == extend {
		return x
	}
	switch in := s.def(v); in.Op {
	case ir.OpExtract:
		if load := &s.f.Insts[in.Args[0]]; load.Op == ir.OpLoadTuple {
			container, offset := s.element(in)
			return s.bitField(extend, container, offset, width)
		}
	case ir.OpTrunc:
		source := in.Args[0]
		isClear := extend == ir.OpZExt && s.f.PossibleOnes(source)>>width == 0 && s.f.Type(source).Bits() >= wordBits
		if isClear && x == s.low(s.use(source)) { // the truncation may have found its bits in another register
			return x
		}
		if shift := s.def(source); shift.Op == ir.OpLShr && shift.Type == ir.I32 {
			if count, ok := s.f.ConstBits(shift.Args[1]); ok && count <= uint64(wordBits-width) {
				return s.bitField(extend, s.use(shift.Args[0]), int(count), width)
			}
		}
	}
	return s.bitField(extend, x, 0, width)
}
