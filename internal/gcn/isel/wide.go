package isel

// Integers of 64 bits.

import (
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/ir"
)

func (s *Selector) wideInteger(v ir.Value, in *ir.Inst) value {
	x, y := s.use(in.Args[0]), s.use(in.Args[1])
	if isShift(in.Op) {
		y = s.shiftCount(in.Args[1], 2*wordBits)
	}
	if s.worksUpward(in) && s.isOneWord(v) {
		return s.pair(s.lowWord(in.Op, in, s.low(x), s.low(y)), word(0))
	}
	switch in.Op {
	case ir.OpAdd:
		return s.wideSum(in)
	case ir.OpSub:
		return s.subtractPairs(x, y)
	case ir.OpMul:
		return s.multiplyPairs(x, y)
	case ir.OpShl, ir.OpLShr, ir.OpAShr:
		return s.shiftPair(in.Op, x, y)
	}
	if !anyVector(x, y) && !y.isConstant() && !s.high(x).isConstant() && !s.high(y).isConstant() {
		return s.scalar(wordOps[in.Op].scalar+1, x, y)
	}
	return s.pair(s.word(in.Op, s.low(x), s.low(y)), s.word(in.Op, s.high(x), s.high(y)))
}

// lowWord builds an operation that gives the low word of a pair.
func (s *Selector) lowWord(op ir.Op, in *ir.Inst, x, y value) value {
	if op == ir.OpMul && anyVector(x, y) && !isPowerOfTwo(y) && s.fits24(in) {
		return s.vector(isa.VMulU32U24, x, y)
	}
	return s.word(op, x, y)
}

func isPowerOfTwo(v value) bool { return v.isConstant() && bits.OnesCount64(v.bits) == 1 }

// worksUpward reports whether the low word of a result depends only on those of the operands.
func (s *Selector) worksUpward(in *ir.Inst) bool {
	switch in.Op {
	case ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpAnd, ir.OpOr, ir.OpXor:
		return true
	case ir.OpShl:
		count, ok := s.f.ConstBits(in.Args[1])
		return ok && count < wordBits
	}
	return false
}

// isOneWord reports whether the upper word of a pair can be taken for zero.
func (s *Selector) isOneWord(v ir.Value) bool {
	return !s.values[v].isWhole || s.f.PossibleOnes(v)>>wordBits == 0
}

// passesDemand reports whether an instruction needs the upper words of its operands only for that of its result.
func (s *Selector) passesDemand(in *ir.Inst) bool {
	return in.Type == ir.I64 && (in.Op == ir.OpPhi || s.worksUpward(in))
}

// demandOperands notes which pairs an instruction needs whole, and what those need in turn.
func (s *Selector) demandOperands(user ir.Value, in *ir.Inst) {
	if in.Op == ir.OpTrunc || in.Op == ir.OpShl && s.f.Op(in.Args[1]) == ir.OpConst && !s.worksUpward(in) {
		return
	}
	for work := s.demanded[:0]; ; user, work = work[len(work)-1], work[:len(work)-1] {
		for _, arg := range s.f.Args(user) {
			if def := &s.f.Insts[arg]; def.Type == ir.I64 && !s.values[arg].isWhole {
				if s.values[arg].isWhole = true; s.passesDemand(def) {
					work = append(work, arg)
				}
			}
		}
		if len(work) == 0 {
			s.demanded = work
			return
		}
	}
}

func (s *Selector) pointerSum(in *ir.Inst) value {
	if in.Type.Bits() > wordBits {
		return s.wideSum(in)
	}
	sum := *in
	sum.Op, sum.Type = ir.OpAdd, ir.I32
	return s.integer(&sum)
}

// wideSum adds two pairs, of which one may be a product that the sum can absorb.
func (s *Selector) wideSum(in *ir.Inst) value {
	const longestShift = 4 // that v_lshl_add_u64 can make
	for i := 1; i >= 0; i-- {
		term, addend := s.def(in.Args[i]), in.Args[1-i]
		if term.Block != s.block || term.Op != ir.OpShl && term.Op != ir.OpMulWideU && term.Op != ir.OpMulWideS {
			continue
		}
		product := s.use(in.Args[i])
		if !product.isVector() && (term.Op == ir.OpShl || s.f.Uses[in.Args[i]] > 1 || !s.use(addend).isVector()) {
			continue
		}
		x, y := s.use(term.Args[0]), s.use(term.Args[1])
		switch {
		case term.Op != ir.OpShl && s.has(isa.VMadU64U32) && (s.f.Uses[in.Args[i]] == 1 || y.isConstant() && !s.has(isa.VLshlAddU64)):
			return s.vector(wideProducts[term.Op-ir.OpMulWideU].fused, x, y, s.use(addend))
		case term.Op == ir.OpShl && y.isConstant() && y.bits <= longestShift && s.has(isa.VLshlAddU64) && s.f.Uses[in.Args[i]] == 1:
			return s.vector(isa.VLshlAddU64, x, s.low(y), s.use(addend))
		}
	}
	return s.addPairs(s.use(in.Args[0]), s.use(in.Args[1]))
}

func (s *Selector) addPairs(x, y value) value {
	if s.low(x).isConstant() {
		x, y = y, x
	}
	switch {
	case y.isConstant() && y.bits == 0:
		return x
	case s.low(y).is(0):
		return s.pair(s.low(x), s.word(ir.OpAdd, s.high(x), s.high(y)))
	case anyVector(x, y) && s.has(isa.VLshlAddU64):
		return s.vector(isa.VLshlAddU64, x, word(0), y)
	}
	return s.withCarry(x, y, [...]isa.Op{isa.SAddNcU64, isa.SAddU32, isa.SAddcU32, isa.VAddCoU32, isa.VAddCoCiU32})
}

func (s *Selector) subtractPairs(x, y value) value {
	return s.withCarry(x, y, [...]isa.Op{isa.SSubNcU64, isa.SSubU32, isa.SSubbU32, isa.VSubCoU32, isa.VSubCoCiU32})
}

// withCarry takes the scalar instructions for a pair, its low word and its high word, and the vector
// ones for the last two.
func (s *Selector) withCarry(x, y value, ops [5]isa.Op) value {
	switch {
	case anyVector(x, y):
		low := s.vector(ops[3], s.low(x), s.low(y))
		return s.pair(low, s.vector(ops[4], s.high(x), s.high(y), s.carry()))
	case s.has(ops[0]):
		return s.scalar(ops[0], x, y)
	}
	low := s.scalar(ops[1], s.low(x), s.low(y))
	return s.pair(low, s.glued(ops[2], s.high(x), s.high(y)))
}

var wideProducts = [...]struct {
	extend, high ir.Op
	fused        isa.Op
}{{ir.OpZExt, ir.OpMulHiU, isa.VMadU64U32}, {ir.OpSExt, ir.OpMulHiS, isa.VMadI64I32}}

// wideProduct multiplies two words, as OpMulWideU or OpMulWideS does.
func (s *Selector) wideProduct(op ir.Op, x, y value) value {
	kind := wideProducts[op-ir.OpMulWideU]
	switch {
	case isPowerOfTwo(y) && int32(y.bits) > 0 && (!x.isVector() || !s.has(kind.fused)):
		return s.shiftPair(ir.OpShl, s.extendWord(kind.extend, x), word(int64(bits.TrailingZeros64(y.bits))))
	case anyVector(x, y) && s.has(kind.fused):
		return s.vector(kind.fused, x, y, constant(0, 2))
	}
	return s.pair(s.word(ir.OpMul, x, y), s.word(kind.high, x, y))
}

func (s *Selector) extendWord(extend ir.Op, x value) value {
	if extend == ir.OpSExt {
		return s.pair(x, s.word(ir.OpAShr, x, word(wordBits-1)))
	}
	return s.pair(x, word(0))
}

func (s *Selector) multiplyPairs(x, y value) value {
	if !anyVector(x, y) && s.has(isa.SMulU64) {
		return s.scalar(isa.SMulU64, x, y)
	}
	product := s.wideProduct(ir.OpMulWideU, s.low(x), s.low(y))
	first, second := s.word(ir.OpMul, s.low(x), s.high(y)), s.word(ir.OpMul, s.high(x), s.low(y))
	if first.isVector() && second.isVector() && s.has(isa.VAdd3U32) {
		return s.pair(s.low(product), s.vector(isa.VAdd3U32, s.high(product), first, second))
	}
	return s.pair(s.low(product), s.word(ir.OpAdd, s.high(product), s.word(ir.OpAdd, first, second)))
}

var pairShifts = [...]struct{ scalar, reversed, vector isa.Op }{
	{isa.SLshlB64, isa.VLshlrevB64, isa.VLshlB64},
	{isa.SLshrB64, isa.VLshrrevB64, isa.VLshrB64},
	{isa.SAshrI64, isa.VAshrrevI64, isa.VAshrI64},
}

func (s *Selector) shiftPair(op ir.Op, x, count value) value {
	ops, beyond := pairShifts[op-ir.OpShl], word(int64(count.bits%wordBits))
	switch isFar := count.isConstant() && count.bits >= wordBits; {
	case count.is(0):
		return x
	case isFar && op == ir.OpShl:
		return s.pair(word(0), s.word(op, s.low(x), beyond))
	case isFar && op == ir.OpLShr:
		return s.pair(s.word(op, s.high(x), beyond), word(0))
	case isFar:
		return s.pair(s.word(op, s.high(x), beyond), s.word(op, s.high(x), word(wordBits-1)))
	case count.isConstant() && op != ir.OpShl && s.high(x).is(0):
		return s.pair(s.word(ir.OpLShr, s.low(x), count), word(0))
	case !anyVector(x, count):
		return s.scalar(ops.scalar, x, count)
	case count.isVector() && s.target.Has(chip.WideShiftBug):
		return s.shiftByWords(op, x, count)
	case s.has(ops.reversed):
		return s.vector(ops.reversed, count, x)
	}
	return s.vector(ops.vector, x, count)
}

func (s *Selector) shiftByWords(op ir.Op, x, count value) value {
	low, high, fill := s.low(x), s.high(x), word(0)
	isFar := s.wordToMask(s.word(ir.OpAnd, count, word(wordBits)))
	if op == ir.OpShl {
		moved := s.word(op, low, count)
		return s.pair(s.choose(isFar, fill, moved), s.choose(isFar, moved, s.funnelLeft(high, low, count)))
	}
	if op == ir.OpAShr {
		fill = s.word(op, high, word(wordBits-1))
	}
	moved := s.word(op, high, count)
	return s.pair(s.choose(isFar, moved, s.funnel(high, low, count)), s.choose(isFar, fill, moved))
}
