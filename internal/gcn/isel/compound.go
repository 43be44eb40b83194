package isel

// Instructions that do the work of two or three operations on words.

import (
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// compounds lists the instructions that compute outer(inner(a, b), c).
var compounds = [...]struct {
	outer, inner ir.Op
	op           isa.Op
}{
	{ir.OpAdd, ir.OpShl, isa.VLshlAddU32},
	{ir.OpAdd, ir.OpXor, isa.VXadU32},
	{ir.OpOr, ir.OpShl, isa.VLshlOrB32},
	{ir.OpOr, ir.OpAnd, isa.VAndOrB32},
	{ir.OpShl, ir.OpAdd, isa.VAddLshlU32},
}

// compound returns the result of an operation on x and y, if it can do better than the plain one.
func (s *Selector) compound(in *ir.Inst, x, y value) value {
	if field := s.fieldOf(in); field.Present() || !anyVector(x, y) || x.is(0) || y.is(0) {
		return field
	}
	if in.Op == ir.OpMul {
		if short := s.shortProduct(in); short.multiply != isa.NoOp {
			return s.vector(short.multiply, short.x, short.y)
		}
		return value{}
	}
	if merged := s.bitSelect(in); merged.Present() {
		return merged
	}
	for i, other := range [...]value{y, x} {
		inner := s.sole(in.Args[i])
		if inner == &opaque {
			continue
		}
		if in.Op == ir.OpAdd && inner.Op == ir.OpMul && s.values[in.Args[i]].isVector() {
			if sum := s.productSum(inner, other); sum.Present() {
				return sum
			}
		}
		op := s.compoundOp(in.Op, inner)
		if op == isa.NoOp || i == 1 && !in.Op.Is(ir.Commutative) || !s.values[in.Args[i]].isVector() || s.isCompound(in.Args[i]) {
			continue
		}
		if a, b := s.use(inner.Args[0]), s.use(inner.Args[1]); s.busLoad(a, b, other) <= isa.BusLimit(s.target, op) {
			return s.vector(op, a, b, other)
		}
	}
	return value{}
}

func (s *Selector) compoundOp(outer ir.Op, inner *ir.Inst) (op isa.Op) {
	if outer == inner.Op {
		op = wordOps[outer].triple
	}
	for _, c := range &compounds {
		if c.outer == outer && c.inner == inner.Op {
			op = c.op
		}
	}
	if !s.has(op) {
		return isa.NoOp
	}
	return op
}

// isCompound reports whether v has absorbed an operand already, which absorbing v would bring back.
func (s *Selector) isCompound(v ir.Value) bool {
	const reach = 64
	id := s.values[v].id
	for i := len(s.out.Insts) - 1; i >= max(s.blockStart, len(s.out.Insts)-reach); i-- {
		if in := &s.out.Insts[i]; in.Values[isa.Dst] == id {
			return in.Args[isa.Src2].Present()
		}
	}
	return false
}

// busLoad estimates how much of the constant bus some sources of a long instruction take.
func (s *Selector) busLoad(sources ...value) (load int) {
	literals := 0
	for _, v := range sources {
		if !v.isVector() && !s.isInline(isa.B32, v) {
			if load++; v.isConstant() {
				literals++
			}
		}
	}
	if literals > 1 || literals > 0 && !s.target.Has(chip.LongLiteral) && load > 1 {
		return load + 1
	}
	return load
}

// shortBits is the width of the factors that are multiplied at full speed.
const shortBits = 24

// A shortProduct has the instructions for such factors, or NoOp.
type shortProduct struct {
	multiply, multiplyAdd isa.Op
	x, y                  value
}

func (s *Selector) shortProduct(in *ir.Inst) shortProduct {
	if s.fits24(in) {
		return shortProduct{isa.VMulU32U24, isa.VMadU32U24, s.use(in.Args[0]), s.use(in.Args[1])}
	}
	if x := s.signedShort(in.Args[0]); x != ir.NoValue {
		if y := s.signedShort(in.Args[1]); y != ir.NoValue {
			return shortProduct{isa.VMulI32I24, isa.VMadI32I24, s.use(x), s.use(y)}
		}
	}
	return shortProduct{}
}

func (s *Selector) fits24(product *ir.Inst) bool {
	return product.Type.Bits() < shortBits ||
		s.f.PossibleOnes(product.Args[0])>>shortBits == 0 && s.f.PossibleOnes(product.Args[1])>>shortBits == 0
}

// signedShort returns a word whose low 24 bits, with their sign extended, are v. It may be NoValue.
func (s *Selector) signedShort(v ir.Value) ir.Value {
	const spare = wordBits - shortBits
	fits := false
	switch in := s.def(v); in.Op {
	case ir.OpConst:
		fits = int32(in.Imm)<<spare>>spare == int32(in.Imm)
	case ir.OpSExt:
		fits = true
	case ir.OpAShr:
		count, _ := s.f.ConstBits(in.Args[1])
		if raised := s.def(in.Args[0]); count == spare && raised.Op == ir.OpShl && s.f.IsConst(raised.Args[1], spare) {
			return raised.Args[0]
		}
		fits = spare <= count && count < wordBits
	}
	if fits || s.f.PossibleOnes(v)>>(shortBits-1) == 0 {
		return v
	}
	return ir.NoValue
}

// productSum adds a product of words to another word, if one instruction can.
func (s *Selector) productSum(product *ir.Inst, addend value) value {
	if short := s.shortProduct(product); short.multiplyAdd != isa.NoOp {
		if s.busLoad(short.x, short.y, addend) > isa.BusLimit(s.target, short.multiplyAdd) {
			return value{}
		}
		return s.vector(short.multiplyAdd, short.x, short.y, addend)
	}
	x, y := s.use(product.Args[0]), s.use(product.Args[1])
	if !s.has(isa.VMadU64U32) || addend.isConstant() || isPowerOfTwo(y) || s.busLoad(x, y, addend) > isa.BusLimit(s.target, isa.VMadU64U32) {
		return value{}
	}
	wide := s.derive(addend, toWidened, func() value { return s.join(bankOf(addend), addend, value{}) })
	return s.low(s.vector(isa.VMadU64U32, x, y, wide))
}

// fieldOf finds (x >> a) & mask and (x << a) >> b.
func (s *Selector) fieldOf(in *ir.Inst) value {
	inner := s.sole(in.Args[0])
	if in.Type != ir.I32 || !isShift(inner.Op) {
		return value{}
	}
	c, isConstant := s.f.ConstBits(in.Args[1])
	count, isFixed := s.f.ConstBits(inner.Args[1])
	switch {
	case !isConstant || !isFixed || count >= wordBits:
	case in.Op == ir.OpAnd && inner.Op == ir.OpLShr && c&(c+1) == 0 && c != 0:
		return s.bitField(ir.OpZExt, s.use(inner.Args[0]), int(count), bits.Len64(c))
	case in.Op == ir.OpAShr && inner.Op == ir.OpShl && count <= c && c < wordBits:
		return s.bitField(ir.OpSExt, s.use(inner.Args[0]), int(c-count), int(wordBits-c))
	}
	return value{}
}

// bitSelect finds ((x ^ y) & mask) ^ y and (x & mask) | (y & ^mask).
func (s *Selector) bitSelect(in *ir.Inst) value {
	if in.Op != ir.OpXor && in.Op != ir.OpOr || s.f.Op(in.Args[0]) != ir.OpAnd && s.f.Op(in.Args[1]) != ir.OpAnd {
		return value{}
	}
	for i := range 8 {
		first, other := s.sole(in.Args[i&1]), in.Args[1-i&1]
		if first.Op != ir.OpAnd {
			continue
		}
		mask, x, k := first.Args[i>>1&1], first.Args[1-i>>1&1], i>>2
		if change := s.def(x); in.Op == ir.OpXor && change.Op == ir.OpXor && change.Args[k] == other {
			return s.vector(isa.VBfiB32, s.use(mask), s.use(change.Args[1-k]), s.use(other))
		}
		if second := s.sole(other); second.Op == ir.OpAnd {
			if not := s.def(second.Args[k]); s.isNot(not) && not.Args[0] == mask {
				return s.vector(isa.VBfiB32, s.use(mask), s.use(x), s.use(second.Args[1-k]))
			}
		}
	}
	return value{}
}
