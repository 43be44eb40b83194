package isel

import (
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// wordOps gives the instructions for each operation on words.
var wordOps = [ir.NumOps]struct {
	scalar, vector isa.Op
	triple         isa.Op // does it twice
}{
	ir.OpAdd:        {isa.SAddI32, isa.VAddNcU32, isa.VAdd3U32},
	ir.OpSub:        {isa.SSubI32, isa.VSubNcU32, isa.NoOp},
	ir.OpMul:        {isa.SMulI32, isa.VMulLoU32, isa.NoOp},
	ir.OpMulHiU:     {isa.SMulHiU32, isa.VMulHiU32, isa.NoOp},
	ir.OpMulHiS:     {isa.SMulHiI32, isa.VMulHiI32, isa.NoOp},
	ir.OpAnd:        {isa.SAndB32, isa.VAndB32, isa.NoOp},
	ir.OpOr:         {isa.SOrB32, isa.VOrB32, isa.VOr3B32},
	ir.OpXor:        {isa.SXorB32, isa.VXorB32, isa.VXor3B32},
	ir.OpShl:        {isa.SLshlB32, isa.VLshlrevB32, isa.NoOp},
	ir.OpLShr:       {isa.SLshrB32, isa.VLshrrevB32, isa.NoOp},
	ir.OpAShr:       {isa.SAshrI32, isa.VAshrrevI32, isa.NoOp},
	ir.OpUMin:       {isa.SMinU32, isa.VMinU32, isa.VMin3U32},
	ir.OpUMax:       {isa.SMaxU32, isa.VMaxU32, isa.VMax3U32},
	ir.OpSMin:       {isa.SMinI32, isa.VMinI32, isa.VMin3I32},
	ir.OpSMax:       {isa.SMaxI32, isa.VMaxI32, isa.VMax3I32},
	ir.OpBitReverse: {isa.SBrevB32, isa.VBfrevB32, isa.NoOp},
}

func isShift(op ir.Op) bool { return op == ir.OpShl || op == ir.OpLShr || op == ir.OpAShr }

// word builds an operation on two words. It folds the constants that the halves of pairs bring.
func (s *Selector) word(op ir.Op, x, y value) value {
	if x.isConstant() && op.Is(ir.Commutative) {
		x, y = y, x
	}
	ops := &wordOps[op]
	switch {
	case x.isConstant() && y.isConstant():
		return constant(ir.Eval(&ir.Inst{Op: op, Type: ir.I32}, ir.I32, x.bits, y.bits, 0), 1)
	case y.is(0) && (op == ir.OpAnd || op == ir.OpMul || op == ir.OpMulHiU), y.is(-1) && op == ir.OpOr:
		return y
	case y.is(0) && (op == ir.OpAdd || op == ir.OpSub || op == ir.OpOr || op == ir.OpXor || isShift(op)), y.is(-1) && op == ir.OpAnd:
		return x
	case op == ir.OpMul && isPowerOfTwo(y):
		return s.word(ir.OpShl, x, word(int64(bits.TrailingZeros64(y.bits))))
	case op == ir.OpXor && y.is(-1):
		return s.either(isa.SNotB32, isa.VNotB32, x)
	case !anyVector(x, y) && s.has(ops.scalar):
		return s.scalar(ops.scalar, x, y)
	case isShift(op):
		return s.vector(ops.vector, y, x)
	case op == ir.OpAdd && !s.has(ops.vector) && x.isVector() && y.isConstant() && !s.isInline(isa.B32, y):
		return s.machine(isa.VAddCoU32, isa.Native, []value{y, x}) // only this form has room for a literal
	case op == ir.OpAdd && !s.has(ops.vector):
		return s.vector(isa.VAddCoU32, x, y)
	case op == ir.OpSub && !s.has(ops.vector):
		return s.vector(isa.VSubCoU32, x, y)
	}
	return s.vector(ops.vector, x, y)
}

func (s *Selector) integer(in *ir.Inst) value {
	x := s.use(in.Args[0])
	switch in.Op {
	case ir.OpAbs:
		if !x.isVector() {
			return s.scalar(isa.SAbsI32, x)
		}
		return s.word(ir.OpSMax, x, s.word(ir.OpSub, word(0), x))
	case ir.OpLeadingZeros:
		return s.word(ir.OpUMin, s.either(isa.SClzI32U32, isa.VClzI32U32, x), word(wordBits))
	case ir.OpTrailingZeros:
		return s.word(ir.OpUMin, s.either(isa.SCtzI32B32, isa.VCtzI32B32, x), word(wordBits))
	case ir.OpPopCount:
		if !x.isVector() {
			return s.scalar(isa.SBcnt1I32B32, x)
		}
		return s.vector(isa.VBcntU32B32, x, word(0))
	case ir.OpBitReverse:
		return s.either(isa.SBrevB32, isa.VBfrevB32, x)
	case ir.OpByteSwap:
		if s.has(isa.VPermB32) {
			return s.vector(isa.VPermB32, word(0), x, word(0x00010203))
		}
		return s.vector(isa.VBfiB32, word(0x00ff00ff), s.funnel(x, x, word(24)), s.funnel(x, x, word(8)))
	case ir.OpFunnelRight:
		return s.funnel(x, s.use(in.Args[1]), s.use(in.Args[2]))
	case ir.OpFunnelLeft:
		return s.funnelLeft(x, s.use(in.Args[1]), s.use(in.Args[2]))
	}
	y := s.use(in.Args[1])
	if isShift(in.Op) {
		y = s.shiftCount(in.Args[1], wordBits)
	}
	if in.Op == ir.OpOr {
		if result := s.regathered(in); result.Present() {
			return result
		}
	}
	if result := s.compound(in, x, y); result.Present() {
		return result
	}
	switch {
	case !y.isConstant() || y.bits%8 != 0 || !x.isVector():
	case in.Op == ir.OpLShr:
		return s.shiftedBytes(x, int(y.bits/8))
	case in.Op == ir.OpShl && y.bits == halfBits:
		return s.inUpperHalf(in.Args[0])
	case in.Op == ir.OpShl && y.bits == 8:
		return s.raisedByte(in.Args[0], x)
	}
	return s.word(in.Op, x, y)
}

// shiftCount skips a mask that the hardware applies anyway.
func (s *Selector) shiftCount(count ir.Value, width int64) value {
	if in := s.def(count); in.Op == ir.OpAnd && s.f.IsConst(in.Args[1], width-1) {
		count = in.Args[0]
	}
	v := s.low(s.use(count))
	if v.isConstant() {
		v.bits %= uint64(width)
	}
	return v
}

// funnel returns the low word of a pair that is shifted right.
func (s *Selector) funnel(high, low, count value) value {
	if count.isConstant() {
		if count.bits %= wordBits; count.bits == 0 {
			return low
		}
		if !anyVector(high, low) {
			return s.low(s.scalar(isa.SLshrB64, s.pair(low, high), count))
		}
	}
	return s.vector(isa.VAlignbitB32, high, low, count)
}

func (s *Selector) funnelLeft(high, low, count value) value {
	switch {
	case count.isConstant() && count.bits%wordBits == 0:
		return high
	case count.isConstant() || high == low:
		return s.funnel(high, low, s.word(ir.OpSub, word(0), count))
	}
	return s.funnel(s.word(ir.OpLShr, high, word(1)), s.funnel(high, low, word(1)), s.word(ir.OpXor, count, word(-1)))
}

// bitField extracts some bits of a word, and extends them.
func (s *Selector) bitField(extend ir.Op, x value, offset, width int) value {
	shift, scalar, vector := ir.OpLShr, isa.SBfeU32, isa.VBfeU32
	if extend == ir.OpSExt {
		shift, scalar, vector = ir.OpAShr, isa.SBfeI32, isa.VBfeI32
	}
	switch {
	case offset+width >= wordBits:
		return s.word(shift, x, word(int64(offset)))
	case offset == 0 && extend == ir.OpZExt:
		return s.word(ir.OpAnd, x, word(1<<width-1))
	case x.isVector():
		return s.vector(vector, x, word(int64(offset)), word(int64(width)))
	}
	return s.scalar(scalar, x, word(int64(width<<16|offset)))
}
