package ir_test

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ir/irtest"
)

var intTypes = []ir.Type{ir.I1, ir.I8, ir.I16, ir.I32, ir.I64}

// eachOperands tries edge values of a type, and stops at the first failure.
func eachOperands(t *testing.T, typ ir.Type, count int, try func(x, y, z uint64)) {
	r := rand.New(rand.NewPCG(uint64(typ), 1))
	for i := 0; i < count && !t.Failed(); i++ {
		try(irtest.EdgeBits(r, typ), irtest.EdgeBits(r, typ), irtest.EdgeBits(r, typ))
	}
}

func checkEval(t *testing.T, in ir.Inst, from ir.Type, x, y, z, want uint64) {
	t.Helper()
	if got := ir.Eval(&in, from, x, y, z); got != want {
		t.Errorf("%s %s #%d of %s %#x, %#x, %#x is %#x, not %#x", in.Op, in.Type, in.Imm, from, x, y, z, got, want)
	}
}

func power(n int) *big.Int { return new(big.Int).Lsh(big.NewInt(1), uint(n)) }

func unsigned(x uint64) *big.Int { return new(big.Int).SetUint64(x) }

func signed(t ir.Type, x uint64) *big.Int {
	n := unsigned(x)
	if n.Bit(t.Bits()-1) == 1 {
		n.Sub(n, power(t.Bits()))
	}
	return n
}

func wrap(t ir.Type, n *big.Int) uint64 { return new(big.Int).Mod(n, power(t.Bits())).Uint64() }

// limits returns the least and the greatest number of a type.
func limits(t ir.Type, isSigned bool) (least, greatest *big.Int) {
	if isSigned {
		return signed(t, t.SignBit()), unsigned(t.SignBit() - 1)
	}
	return unsigned(0), unsigned(t.Mask())
}

func readsSigned(op ir.Op) bool {
	return slices.Contains([]ir.Op{
		ir.OpMulHiS, ir.OpMulWideS, ir.OpSDiv, ir.OpSRem, ir.OpAShr, ir.OpSMin, ir.OpSMax, ir.OpAbs,
		ir.OpSAddSat, ir.OpSSubSat, ir.OpSExt, ir.OpSToF, ir.OpFToS,
	}, op)
}

func number(op ir.Op, t ir.Type, x uint64) *big.Int {
	if readsSigned(op) {
		return signed(t, x)
	}
	return unsigned(x)
}

// exactInt returns the result of an integer operation before it wraps, or nil if it is unspecified.
func exactInt(op ir.Op, t ir.Type, x, y, z uint64) *big.Int {
	a, b, r := number(op, t, x), number(op, t, y), new(big.Int)
	clamp := func(n *big.Int) *big.Int {
		least, greatest := limits(t, readsSigned(op))
		return slices.SortedFunc(slices.Values([]*big.Int{least, n, greatest}), (*big.Int).Cmp)[1]
	}
	switch op {
	case ir.OpAdd:
		return r.Add(a, b)
	case ir.OpSub:
		return r.Sub(a, b)
	case ir.OpMul, ir.OpMulWideU, ir.OpMulWideS:
		return r.Mul(a, b)
	case ir.OpMulAdd:
		return r.Add(r.Mul(a, b), unsigned(z))
	case ir.OpMulHiU, ir.OpMulHiS:
		return r.Rsh(r.Mul(a, b), uint(t.Bits()))
	case ir.OpUDiv, ir.OpSDiv, ir.OpURem, ir.OpSRem:
		if y == 0 {
			return nil
		}
		if op == ir.OpURem || op == ir.OpSRem {
			return r.Rem(a, b)
		}
		return r.Quo(a, b)
	case ir.OpUMin, ir.OpSMin:
		return slices.MinFunc([]*big.Int{a, b}, (*big.Int).Cmp)
	case ir.OpUMax, ir.OpSMax:
		return slices.MaxFunc([]*big.Int{a, b}, (*big.Int).Cmp)
	case ir.OpAbs:
		return r.Abs(a)
	case ir.OpUAddSat, ir.OpSAddSat:
		return clamp(r.Add(a, b))
	case ir.OpUSubSat, ir.OpSSubSat:
		return clamp(r.Sub(a, b))
	case ir.OpAnd:
		return r.And(a, b)
	case ir.OpOr:
		return r.Or(a, b)
	case ir.OpXor:
		return r.Xor(a, b)
	case ir.OpZExt, ir.OpSExt, ir.OpTrunc:
		return a
	}
	return exactDigits(op, t, x, y, z)
}

// exactDigits is exactInt for the operations that move or count bits, done on strings of digits.
func exactDigits(op ir.Op, t ir.Type, x, y, z uint64) *big.Int {
	width := t.Bits()
	digits := func(x uint64) string { return new(big.Int).SetBit(unsigned(x), width, 1).Text(2)[1:] }
	a, turn := digits(x), int(z%uint64(width))
	if (op == ir.OpShl || op == ir.OpLShr || op == ir.OpAShr) && y >= uint64(width) {
		return nil
	}
	var result string
	switch op {
	case ir.OpLeadingZeros:
		return big.NewInt(int64(width - len(strings.TrimLeft(a, "0"))))
	case ir.OpTrailingZeros:
		return big.NewInt(int64(width - len(strings.TrimRight(a, "0"))))
	case ir.OpPopCount:
		return big.NewInt(int64(strings.Count(a, "1")))
	case ir.OpShl:
		result = a + strings.Repeat("0", int(y))
	case ir.OpLShr:
		result = a[:width-int(y)]
	case ir.OpAShr:
		result = (strings.Repeat(a[:1], int(y)) + a)[:width]
	case ir.OpFunnelLeft:
		result = (a + digits(y))[turn:][:width]
	case ir.OpFunnelRight:
		result = (a + digits(y))[width-turn:][:width]
	case ir.OpBitReverse:
		result = reverseGroups(a, 1)
	case ir.OpByteSwap:
		result = reverseGroups(a, 8)
	default:
		panic("no reference for " + op.String())
	}
	n, _ := new(big.Int).SetString(result, 2)
	return n
}

func reverseGroups(digits string, size int) (reversed string) {
	for group := range slices.Chunk([]byte(digits), size) {
		reversed = string(group) + reversed
	}
	return reversed
}

func TestEvalIntegers(t *testing.T) {
	for op := range ir.Op(ir.NumOps) {
		for _, from := range intTypes {
			for _, to := range intTypes {
				if op.Info().Shape == ir.ShapeInt && from == to || op != ir.OpBitcast && op != ir.OpPack && op.Converts(from, to) {
					checkIntegers(t, ir.Inst{Op: op, Type: to}, from)
				}
			}
		}
	}
}

func checkIntegers(t *testing.T, in ir.Inst, from ir.Type) {
	try := func(x, y, z uint64) {
		if want := exactInt(in.Op, from, x, y, z); want != nil {
			checkEval(t, in, from, x, y, z, wrap(in.Type, want))
		}
	}
	eachOperands(t, from, 1000, try)
	if from == ir.I8 && in.Op.Info().Arity == 2 {
		for pair := uint64(0); pair < 1<<16 && !t.Failed(); pair++ {
			try(pair>>8, pair&0xff, 0)
		}
	}
}

func outcome(order int) ir.Cond { return []ir.Cond{ir.Less, ir.Equal, ir.Greater}[order+1] }

func bit(x bool) uint64 {
	if x {
		return 1
	}
	return 0
}

// checkComparison also checks the swapped and the inverted condition.
func checkComparison(t *testing.T, op ir.Op, cond ir.Cond, typ ir.Type, x, y uint64, holds bool) {
	t.Helper()
	with := func(c ir.Cond) ir.Inst { return ir.Inst{Op: op, Type: ir.I1, Imm: uint64(c)} }
	checkEval(t, with(cond), typ, x, y, 0, bit(holds))
	checkEval(t, with(cond.Swapped()), typ, y, x, 0, bit(holds))
	checkEval(t, with(cond.Inverted(op)), typ, x, y, 0, bit(!holds))
}

func TestEvalIntegerComparisons(t *testing.T) {
	for _, typ := range intTypes {
		eachOperands(t, typ, 500, func(x, y, _ uint64) {
			for cond := range ir.Unsigned {
				checkComparison(t, ir.OpICmp, cond, typ, x, y, cond&outcome(signed(typ, x).Cmp(signed(typ, y))) != 0)
				checkComparison(t, ir.OpICmp, cond|ir.Unsigned, typ, x, y, cond&outcome(unsigned(x).Cmp(unsigned(y))) != 0)
			}
		})
	}
}

func TestCombine(t *testing.T) {
	for _, test := range []struct {
		op                 ir.AtomicOp
		old, operand, want int64
	}{
		{ir.AtomicExchange, 1, 2, 2}, {ir.AtomicSub, 1, 2, -1}, {ir.AtomicNand, 3, 5, -2},
		{ir.AtomicSMin, -1, 2, -1}, {ir.AtomicUMin, -1, 2, 2}, {ir.AtomicSubSat, 1, 2, 0},
		{ir.AtomicIncrement, 4, 5, 5}, {ir.AtomicIncrement, 5, 5, 0}, {ir.AtomicIncrement, -1, 5, 0},
		{ir.AtomicDecrement, 5, 5, 4}, {ir.AtomicDecrement, 0, 5, 5}, {ir.AtomicDecrement, 9, 5, 5},
		{ir.AtomicSubIfFits, 5, 5, 0}, {ir.AtomicSubIfFits, 4, 5, 4},
	} {
		b := newBuilder()
		if v := b.Combine(test.op, b.F.Int(ir.I32, test.old), b.F.Int(ir.I32, test.operand)); !b.F.IsConst(v, test.want) {
			t.Errorf("%s of %d and %d is not %d", test.op, test.old, test.operand, test.want)
		}
	}
}
