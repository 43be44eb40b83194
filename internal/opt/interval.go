package opt

import (
	"math"
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/ir"
)

// An interval holds the values that an integer can have, read as signed.
type interval struct{ lo, hi int64 }

// nothing is the empty interval, from which unions start.
var nothing = interval{math.MaxInt64, math.MinInt64}

func anyOf(t ir.Type) interval { return interval{t.Signed(t.SignBit()), int64(t.SignBit() - 1)} }

// unsignedOf returns the numbers that a type narrower than 64 bits holds when it is read as unsigned.
func unsignedOf(t ir.Type) interval { return interval{0, int64(t.Mask())} }

func exactly(x int64) interval { return interval{x, x} }

func (r interval) isEmpty() bool { return r.lo > r.hi }

func (r interval) within(outer interval) bool { return outer.lo <= r.lo && r.hi <= outer.hi }

func (r interval) union(other interval) interval {
	return interval{min(r.lo, other.lo), max(r.hi, other.hi)}
}

func (r interval) meet(other interval) interval {
	return interval{max(r.lo, other.lo), min(r.hi, other.hi)}
}

// widened moves the ends that other passes out to the next bound that matters, so that a loop's
// analysis takes few rounds.
func (r interval) widened(other interval, t ir.Type) interval {
	const huge = 1 << 62
	if other.lo < r.lo {
		r.lo = math.MinInt64
		for _, bound := range [...]int64{-huge, math.MinInt32, -1, 0} {
			if bound <= other.lo {
				r.lo = bound
			}
		}
	}
	if other.hi > r.hi {
		r.hi = math.MaxInt64
		for _, bound := range [...]int64{huge, math.MaxUint32, math.MaxInt32} {
			if bound >= other.hi {
				r.hi = bound
			}
		}
	}
	return r.meet(anyOf(t))
}

// The exact operations report whether the result fits 64 bits.

func exactSum(x, y int64) (int64, bool) { return x + y, (x+y^x)&(x+y^y) >= 0 }

func exactDifference(x, y int64) (int64, bool) { return x - y, (x^y)&(x-y^x) >= 0 }

func exactProduct(x, y int64) (int64, bool) {
	high, low := bits.Mul64(uint64(max(x, -x)), uint64(max(y, -y)))
	return x * y, high == 0 && low <= math.MaxInt64
}

// exact returns the true results of OpAdd, OpSub, OpMul or OpShl, if they fit 64 bits.
func exact(op ir.Op, x, y interval) (result interval, ok bool) {
	apply := exactProduct
	switch op {
	case ir.OpAdd:
		apply = exactSum
	case ir.OpSub:
		apply = exactDifference
	case ir.OpShl:
		if !y.within(interval{0, 62}) {
			return result, false
		}
		y = interval{1 << y.lo, 1 << y.hi}
	}
	result = nothing
	for _, corner := range [...][2]int64{{x.lo, y.lo}, {x.lo, y.hi}, {x.hi, y.lo}, {x.hi, y.hi}} {
		z, fits := apply(corner[0], corner[1])
		if !fits {
			return result, false
		}
		result = result.union(exactly(z))
	}
	return result, true
}

// transfer returns the results that an integer instruction can have, given those of two operands.
func transfer(in *ir.Inst, operand ir.Type, x, y interval) interval {
	all := anyOf(in.Type)
	result := all
	switch in.Op {
	case ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpShl:
		if z, ok := exact(in.Op, x, y); ok && (in.Op != ir.OpShl || y.hi < int64(in.Type.Bits())) {
			result = z
		}
	case ir.OpSExt, ir.OpTrunc:
		result = x
	case ir.OpZExt:
		if result = x; x.lo < 0 {
			result = unsignedOf(operand)
		}
	case ir.OpSMin:
		result = interval{min(x.lo, y.lo), min(x.hi, y.hi)}
	case ir.OpSMax:
		result = interval{max(x.lo, y.lo), max(x.hi, y.hi)}
	case ir.OpAbs:
		if x.lo > all.lo {
			result = interval{0, max(-x.lo, x.hi)}
		}
	case ir.OpLeadingZeros, ir.OpTrailingZeros, ir.OpPopCount:
		result = interval{0, int64(in.Type.Bits())}
	case ir.OpUDiv, ir.OpSDiv, ir.OpURem, ir.OpSRem:
		result = transferDivision(in.Op, all, x, y)
	default:
		result = transferBits(in.Op, in.Type, x, y)
	}
	if !result.within(all) {
		return all
	}
	return result
}

func transferDivision(op ir.Op, all, x, y interval) interval {
	switch {
	case y.lo <= 0:
	case op == ir.OpSDiv || op == ir.OpUDiv && x.lo >= 0:
		return interval{min(x.lo/y.lo, x.lo/y.hi), max(x.hi/y.lo, x.hi/y.hi)}
	case op == ir.OpSRem || op == ir.OpURem && x.lo >= 0:
		return interval{1 - y.hi, y.hi - 1}.meet(x.union(exactly(0)))
	case op == ir.OpURem:
		return interval{0, y.hi - 1}
	}
	return all
}

func transferBits(op ir.Op, t ir.Type, x, y interval) interval {
	all, isCount := anyOf(t), y.within(interval{0, int64(t.Bits()) - 1})
	switch bothPositive := x.lo >= 0 && y.lo >= 0; {
	case (op == ir.OpAnd || op == ir.OpUMin) && (x.lo >= 0 || y.lo >= 0):
		most := func(r interval) int64 {
			if r.lo < 0 {
				return all.hi
			}
			return r.hi
		}
		return interval{0, min(most(x), most(y))}
	case (op == ir.OpOr || op == ir.OpXor) && bothPositive:
		return interval{0, int64(ir.UpTo(uint64(x.hi | y.hi)))}
	case op == ir.OpUMax && bothPositive:
		return x.union(y)
	case isCount && (op == ir.OpAShr || op == ir.OpLShr && x.lo >= 0):
		return interval{min(x.lo>>y.lo, x.lo>>y.hi), max(x.hi>>y.lo, x.hi>>y.hi)}
	case isCount && op == ir.OpLShr && y.lo > 0:
		return interval{0, int64(t.Mask() >> y.lo)}
	}
	return all
}
