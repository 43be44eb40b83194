package ir_test

import (
	"math"
	"math/big"
	"sort"
	"testing"

	"github.com/heddle-gpu/heddle/internal/ir"
)

var floatTypes = []ir.Type{ir.F16, ir.BF16, ir.F32, ir.F64}

// wide returns a zero with room for any sum or product of float64 values, and with so much more
// that no quotient or root is taken for a tie.
func wide() *big.Float { return new(big.Float).SetPrec(4400) }

func isFinite(t ir.Type, x uint64) bool { return x&t.Infinity() != t.Infinity() }

// exact decodes the bits of a float. It reads an infinity as the power of two after the greatest number.
func exact(t ir.Type, x uint64) *big.Float {
	magnitude := x &^ t.SignBit()
	exponent, significand := int(magnitude>>t.FractionBits()), magnitude%(1<<t.FractionBits())
	if exponent > 0 {
		significand += 1 << t.FractionBits()
	}
	f := new(big.Float).SetUint64(significand)
	if f.SetMantExp(f, max(exponent, 1)-t.Bias()-t.FractionBits()); magnitude != x {
		f.Neg(f)
	}
	return f
}

// nearest rounds by searching the values of a type, which their bits put in order.
func nearest(t ir.Type, f *big.Float) uint64 {
	if f.Signbit() {
		return t.SignBit() | nearest(t, wide().Neg(f))
	}
	var below uint64
	for step := t.SignBit() >> 1; step > 0; step >>= 1 {
		if below+step < t.Infinity() && exact(t, below+step).Cmp(f) <= 0 {
			below += step
		}
	}
	side := wide().Add(f, f).Cmp(wide().Add(exact(t, below), exact(t, below+1)))
	return below + bit(side > 0 || side == 0 && below%2 == 1)
}

func truncate(f *big.Float) *big.Float {
	whole, _ := f.Int(nil)
	return wide().SetInt(whole)
}

func withSignOf(f, sign *big.Float) *big.Float {
	if f.Signbit() != sign.Signbit() {
		return f.Neg(f)
	}
	return f
}

// exactFloat returns the result of an operation on finite numbers before it is rounded, or nil if
// that is no finite number.
func exactFloat(op ir.Op, x, y, z *big.Float) *big.Float {
	if y.Sign() == 0 && (op == ir.OpFDiv || op == ir.OpFRem) || x.Sign() < 0 && op == ir.OpSqrt {
		return nil
	}
	xIsLess := x.Cmp(y) < 0 || x.Signbit() && !y.Signbit()
	switch r := wide(); op {
	case ir.OpFAdd:
		return r.Add(x, y)
	case ir.OpFSub:
		return r.Sub(x, y)
	case ir.OpFMul:
		return r.Mul(x, y)
	case ir.OpFDiv:
		return r.Quo(x, y)
	case ir.OpFRem:
		return withSignOf(r.Sub(x, wide().Mul(y, truncate(wide().Quo(x, y)))), x)
	case ir.OpFMA, ir.OpFMulAdd:
		return r.Add(wide().Mul(x, y), z)
	case ir.OpSqrt:
		return r.SetPrec(200).Sqrt(x)
	case ir.OpFNeg:
		return r.Neg(x)
	case ir.OpFAbs:
		return r.Abs(x)
	case ir.OpCopySign:
		return withSignOf(r.Set(x), y)
	case ir.OpMinNum, ir.OpMinimum, ir.OpMaxNum, ir.OpMaximum:
		if xIsLess == (op == ir.OpMinNum || op == ir.OpMinimum) {
			return x
		}
		return y
	}
	return exactRounding(op, x)
}

func exactRounding(op ir.Op, x *big.Float) *big.Float {
	whole := truncate(wide().Abs(x))
	half := wide().Sub(wide().Abs(x), whole).Cmp(big.NewFloat(0.5))
	isOdd := !wide().Quo(whole, big.NewFloat(2)).IsInt()
	away, known := map[ir.Op]bool{
		ir.OpFloor:     !x.IsInt() && x.Signbit(),
		ir.OpCeil:      !x.IsInt() && !x.Signbit(),
		ir.OpRoundZero: false,
		ir.OpRoundEven: half > 0 || half == 0 && isOdd,
		ir.OpRoundAway: half >= 0,
	}[op]
	if !known {
		panic("no reference for " + op.String())
	}
	return withSignOf(whole.Add(whole, wide().SetUint64(bit(away))), x)
}

func floatOps() (ops []ir.Op) {
	for op := range ir.Op(ir.NumOps) {
		if op.Info().Shape == ir.ShapeFloat && op.Is(ir.Foldable) {
			ops = append(ops, op)
		}
	}
	return ops
}

func TestEvalFiniteFloats(t *testing.T) {
	for _, op := range floatOps() {
		for _, typ := range floatTypes {
			eachOperands(t, typ, 600, func(x, y, z uint64) {
				if !isFinite(typ, x) || !isFinite(typ, y) || !isFinite(typ, z) {
					return
				}
				if want := exactFloat(op, exact(typ, x), exact(typ, y), exact(typ, z)); want != nil {
					checkEval(t, ir.Inst{Op: op, Type: typ}, typ, x, y, z, nearest(typ, want))
				}
			})
		}
	}
}

// The product is a tie between two floats, and the addend too small for a float64 to notice.
func TestEvalRoundsFMAOnce(t *testing.T) {
	x := ir.F32.FloatBits(1 + 0x1p-12)
	for _, addend := range []float64{0x1p-100, -0x1p-100} {
		z := ir.F32.FloatBits(addend)
		want := exactFloat(ir.OpFMA, exact(ir.F32, x), exact(ir.F32, x), exact(ir.F32, z))
		checkEval(t, ir.Inst{Op: ir.OpFMA, Type: ir.F32}, ir.F32, x, x, z, nearest(ir.F32, want))
	}
}

func TestEvalSpecialFloats(t *testing.T) {
	nan, inf := math.NaN(), math.Inf(1)
	for _, test := range []struct {
		op         ir.Op
		x, y, want float64
	}{
		{ir.OpFAdd, inf, -inf, nan}, {ir.OpFMul, inf, 0, nan}, {ir.OpFMA, inf, -1, -inf},
		{ir.OpFDiv, -1, 0, -inf}, {ir.OpFDiv, 0, 0, nan}, {ir.OpSqrt, -1, 0, nan},
		{ir.OpFRem, 1, 0, nan}, {ir.OpFRem, inf, 1, nan}, {ir.OpFRem, -3, inf, -3},
		{ir.OpMinNum, nan, 1, 1}, {ir.OpMaxNum, 1, nan, 1}, {ir.OpMinNum, nan, nan, nan},
		{ir.OpMinimum, -inf, nan, nan}, {ir.OpMaximum, nan, inf, nan}, {ir.OpRoundAway, -inf, 0, -inf},
		{ir.OpExp2, 3, 0, 8}, {ir.OpLog2, 0, 0, -inf}, {ir.OpSin, inf, 0, nan}, {ir.OpCos, 0, 0, 1},
	} {
		for _, typ := range floatTypes {
			checkEval(t, ir.Inst{Op: test.op, Type: typ}, typ, typ.FloatBits(test.x), typ.FloatBits(test.y), 0, typ.FloatBits(test.want))
		}
	}
}

func TestEvalPairs(t *testing.T) {
	for _, op := range floatOps() {
		eachOperands(t, ir.F16x2, 100, func(x, y, z uint64) {
			half := func(i uint64) uint64 {
				lane := func(x uint64) uint64 {
					return ir.Eval(&ir.Inst{Op: ir.OpLane, Type: ir.F16, Imm: i}, ir.F16x2, x, 0, 0)
				}
				return ir.Eval(&ir.Inst{Op: op, Type: ir.F16}, ir.F16, lane(x), lane(y), lane(z))
			}
			want := ir.Eval(&ir.Inst{Op: ir.OpPack, Type: ir.F16x2}, ir.F16, half(0), half(1), 0)
			checkEval(t, ir.Inst{Op: op, Type: ir.F16x2}, ir.F16x2, x, y, z, want)
		})
	}
}

func TestEvalFloatComparisons(t *testing.T) {
	for _, typ := range floatTypes {
		eachOperands(t, typ, 500, func(x, y, _ uint64) {
			result := outcome(exact(typ, x).Cmp(exact(typ, y)))
			if max(x&^typ.SignBit(), y&^typ.SignBit()) > typ.Infinity() {
				result = ir.Unordered
			}
			for cond := range ir.Cond(ir.NumConds) {
				checkComparison(t, ir.OpFCmp, cond, typ, x, y, cond&result != 0)
			}
		})
	}
}

// exactConversion returns the bits that a conversion to or from a float gives, if they are specified.
func exactConversion(op ir.Op, from, to ir.Type, x uint64) (bits uint64, ok bool) {
	switch {
	case from.IsInt():
		return nearest(to, wide().SetInt(number(op, from, x))), true
	case to.IsFloat():
		return nearest(to, exact(from, x)), isFinite(from, x)
	}
	whole, _ := exact(from, x).Int(nil)
	least, greatest := limits(to, readsSigned(op))
	return wrap(to, whole), isFinite(from, x) && whole.Cmp(least) >= 0 && whole.Cmp(greatest) <= 0
}

func TestEvalFloatConversions(t *testing.T) {
	for _, op := range []ir.Op{ir.OpFExt, ir.OpFTrunc, ir.OpFToU, ir.OpFToS, ir.OpUToF, ir.OpSToF} {
		for from := range ir.Tuple {
			for to := range ir.Tuple {
				if !op.Converts(from, to) {
					continue
				}
				eachOperands(t, from, 300, func(x, y, _ uint64) {
					for _, x := range []uint64{x, x ^ y} { // two edge values can make a tie, or a near miss
						if want, ok := exactConversion(op, from, to, x); ok {
							checkEval(t, ir.Inst{Op: op, Type: to}, from, x, 0, 0, want)
						}
					}
				})
			}
		}
	}
}

func TestIntegersRoundOnce(t *testing.T) {
	const justAboveTie = 1<<63 + 1<<39 + 1
	checkEval(t, ir.Inst{Op: ir.OpUToF, Type: ir.F32}, ir.I64, justAboveTie, 0, 0, ir.F32.FloatBits(1<<63)+1)
}

// Every value of a 16-bit type is decoded exactly, and rounding changes direction halfway to the next.
func TestEveryHalf(t *testing.T) {
	for _, typ := range []ir.Type{ir.F16, ir.BF16} {
		for x := range typ.Infinity() {
			value, _ := exact(typ, x).Float64()
			next, _ := exact(typ, x+1).Float64()
			tie := (value + next) / 2
			got := [...]uint64{
				typ.FloatBits(value), typ.FloatBits(-value),
				typ.FloatBits(math.Nextafter(tie, 0)), typ.FloatBits(tie), typ.FloatBits(math.Nextafter(tie, next)),
			}
			if typ.FloatValue(x) != value || got != [...]uint64{x, x | typ.SignBit(), x, x + x%2, x + 1} {
				t.Fatalf("%s %#x is %g, and its neighbourhood rounds to %#x", typ, x, typ.FloatValue(x), got)
			}
		}
	}
}

func TestClassOfEveryHalf(t *testing.T) {
	starts := []int{0, 1, 0x400, 0x7c00, 0x7c01, 0x7e00}
	positive := []ir.Class{ir.PositiveZero, ir.PositiveSubnormal, ir.PositiveNormal, ir.PositiveInf, ir.SignalingNaN, ir.QuietNaN}
	negative := []ir.Class{ir.NegativeZero, ir.NegativeSubnormal, ir.NegativeNormal, ir.NegativeInf, ir.SignalingNaN, ir.QuietNaN}
	for x := range ir.F16.SignBit() {
		i := sort.SearchInts(starts, int(x)+1) - 1
		if ir.F16.ClassOf(x) != positive[i] || ir.F16.ClassOf(x|ir.F16.SignBit()) != negative[i] {
			t.Fatalf("%#x or its negative is in the wrong class", x)
		}
	}
}
