package r600

import (
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/r600/isa"
)

func (s *selector) integer(in *ir.Inst) value {
	switch x := s.use(in.Args[0]); in.Op {
	case ir.OpAdd:
		return s.sum(in)
	case ir.OpMul:
		if s.fits24(in.Args[0]) && s.fits24(in.Args[1]) {
			return s.alu(isa.MulUint24, x, s.use(in.Args[1]))
		}
	case ir.OpAnd, ir.OpOr, ir.OpXor:
		return s.bitwise(in, x, s.use(in.Args[1]))
	case ir.OpShl, ir.OpLShr, ir.OpAShr:
		return s.alu(instructions[in.Op], x, s.count(in.Args[1]))
	case ir.OpFunnelLeft:
		return s.funnelLeft(x, s.use(in.Args[1]), s.count(in.Args[2]))
	case ir.OpFunnelRight:
		return s.alu(isa.BitAlign, x, s.use(in.Args[1]), s.count(in.Args[2]))
	case ir.OpAbs:
		x = s.plain(x)
		return s.alu(isa.MaxInt, x, s.alu(isa.SubInt, constant(0), x))
	case ir.OpLeadingZeros, ir.OpTrailingZeros:
		return s.alu(isa.MinUint, s.direct(in), constant(wordBits))
	case ir.OpByteSwap:
		const evenBytes = 0x00ff00ff
		x = s.plain(x)
		return s.inserted(constant(evenBytes), s.funnelLeft(x, x, constant(8)), s.funnelLeft(x, x, constant(wordBits-8)))
	}
	return s.direct(in)
}

// fits24 reports whether the multiplier of the vector slots sees all of a value. The other takes the trans slot,
// or on Cayman a whole bundle.
func (s *selector) fits24(v ir.Value) bool { return s.f.PossibleOnes(v) < 1<<24 }

// sum adds two integers, or an integer to a pointer.
func (s *selector) sum(in *ir.Inst) value {
	x, y := s.use(in.Args[0]), s.use(in.Args[1])
	if x.is(0) {
		return y
	}
	if y.isNumber() && x.isLiteral() {
		return s.plus(x, int64(y.bits))
	}
	for i, addend := range [...]value{y, x} {
		if product := s.absorbed(in.Args[i], ir.OpMul); product != nil && s.fits24(product.Args[1]) && s.fits24(product.Args[0]) {
			return s.alu(isa.MulAddUint24, s.use(product.Args[0]), s.use(product.Args[1]), addend)
		}
		if shift := s.absorbed(in.Args[i], ir.OpShl); shift != nil {
			if count, ok := s.f.ConstBits(shift.Args[1]); ok && count < 24 && s.fits24(shift.Args[0]) {
				return s.alu(isa.MulAddUint24, s.use(shift.Args[0]), constant(1<<count), addend)
			}
		}
	}
	return s.alu(isa.AddInt, x, y)
}

// count returns a shift's count, of which the chip reads five bits.
func (s *selector) count(v ir.Value) value {
	if in := &s.f.Insts[v]; in.Op == ir.OpAnd && s.f.IsConst(in.Args[1], wordBits-1) {
		v = in.Args[0]
	}
	return s.use(v)
}

func (s *selector) funnelLeft(high, low, count value) value {
	switch {
	case count.isNumber() && count.bits%wordBits == 0:
		return high
	case count.isNumber():
		return s.alu(isa.BitAlign, high, low, constant(int64(-count.bits%wordBits)))
	case high == low:
		return s.alu(isa.BitAlign, high, low, s.alu(isa.SubInt, constant(0), count))
	}
	return s.alu(isa.BitAlign, s.shifted(isa.LShr, high, 1), s.alu(isa.BitAlign, high, low, constant(1)), s.inverted(count))
}

func (s *selector) bitwise(in *ir.Inst, x, y value) value {
	if in.Op == ir.OpXor && s.f.IsConst(in.Args[1], -1) {
		return s.inverted(x)
	}
	if result, ok := s.bitPattern(in); ok {
		return result
	}
	xIsInverted, yIsInverted := x.has(asInverse), y.has(asInverse)
	x, y = x.without(asInverse), y.without(asInverse)
	if xIsInverted && !yIsInverted {
		x, y = y, x
	}
	switch both, one := xIsInverted && yIsInverted, xIsInverted != yIsInverted; {
	case one && in.Op == ir.OpXor:
		return s.inverted(s.alu(isa.Xor, x, y))
	case one && in.Op == ir.OpAnd:
		return s.inserted(y, constant(0), x)
	case one:
		return s.inserted(y, x, constant(-1))
	case both && in.Op == ir.OpAnd:
		return s.inverted(s.alu(isa.Or, x, y))
	case both && in.Op == ir.OpOr:
		return s.inverted(s.alu(isa.And, x, y))
	}
	return s.alu(instructions[in.Op], x, y)
}

// bitPattern matches a field of a word, and the ways to write a choice of bits by a mask.
func (s *selector) bitPattern(in *ir.Inst) (result value, ok bool) {
	f := s.f
	if in.Op == ir.OpAnd {
		mask, isConstant := f.ConstBits(in.Args[1])
		if shift := s.absorbed(in.Args[0], ir.OpLShr); shift != nil && isConstant && mask&(mask+1) == 0 && mask < signBit {
			if count, ok := f.ConstBits(shift.Args[1]); ok && count < wordBits {
				return s.alu(isa.ExtractUint, s.use(shift.Args[0]), constant(int64(count)), constant(int64(bits.Len64(mask)))), true
			}
		}
		return result, false
	}
	for i := range 2 {
		if chosen := s.absorbed(in.Args[i], ir.OpAnd); chosen != nil {
			for j := range 2 {
				if result, ok = s.choiceOfBits(in.Op, chosen.Args[j], chosen.Args[1-j], in.Args[1-i]); ok {
					return result, true
				}
			}
		}
	}
	return result, false
}

// choiceOfBits matches (mask & x) op rest against mask&y | ^mask&z, and against mask&(y^z) ^ z.
func (s *selector) choiceOfBits(op ir.Op, mask, x, rest ir.Value) (result value, ok bool) {
	difference, other := s.absorbed(x, ir.OpXor), s.absorbed(rest, ir.OpAnd)
	for i := range 2 {
		if op == ir.OpXor && difference != nil && difference.Args[i] == rest {
			return s.inserted(s.use(mask), s.use(difference.Args[1-i]), s.use(rest)), true
		}
		if other != nil && s.isInverse(other.Args[i], mask) {
			return s.inserted(s.use(mask), s.use(x), s.use(other.Args[1-i])), true
		}
	}
	return result, false
}

func (s *selector) isInverse(v, of ir.Value) bool {
	in, bits := &s.f.Insts[v], s.f.Insts[of].Imm
	return in.Op == ir.OpXor && in.Args[0] == of && s.f.IsConst(in.Args[1], -1) || s.f.Op(of) == ir.OpConst && s.f.IsConst(v, ^int64(bits))
}
