package lower

import (
	"math"

	"github.com/heddle-gpu/heddle/internal/ir"
)

// inBaseTwo turns an exponential or a logarithm into the one that GPUs approximate. Unless any
// approximation will do, the change of base adds no more than one rounding to that one's error.
func inBaseTwo(b *Builder, c *Call, row *Intrinsic) Value {
	return b.eachScalar(c.Result, func(i int) ir.Value {
		x, t := c.Args[0].Parts[i], c.Result.Scalar
		if t.Bits() >= ir.F32.Bits() || c.Flags.Has(ir.Approximate) {
			return b.rebased(row, c.Flags, x)
		}
		return b.Convert(ir.OpFTrunc, t, b.rebased(row, c.Flags, b.Convert(ir.OpFExt, ir.F32, x)))
	})
}

func (b *Builder) rebased(row *Intrinsic, flags ir.Flags, x ir.Value) ir.Value {
	t := b.F.Type(x)
	apply := func(op ir.Op, x, y ir.Value) ir.Value {
		return b.Emit(ir.Inst{Op: op, Type: t, Flags: flags, Args: [3]ir.Value{x, y}})
	}
	switch isRough := flags.Has(ir.Approximate); {
	case isRough && row.op == ir.OpExp2:
		return apply(ir.OpExp2, apply(ir.OpFMul, x, b.F.Float(t, row.scale)), ir.NoValue)
	case isRough:
		return apply(ir.OpFMul, apply(ir.OpLog2, x, ir.NoValue), b.F.Float(t, row.scale))
	case row.op == ir.OpExp2:
		// The rest is so small that 2 to its power is 1 + rest * ln 2.
		product, rest := b.splitProduct(x, row.scale)
		power := apply(ir.OpExp2, product, ir.NoValue)
		return b.corrected(power, b.fused(power, b.Binary(ir.OpFMul, rest, b.F.Float(t, math.Ln2)), power))
	}
	product, rest := b.splitProduct(apply(ir.OpLog2, x, ir.NoValue), row.scale)
	return b.corrected(product, b.Binary(ir.OpFAdd, product, rest))
}

// splitProduct returns x times a constant, and what rounding the constant and the product lost.
func (b *Builder) splitProduct(x ir.Value, constant float64) (product, rest ir.Value) {
	t := b.F.Type(x)
	rounded := t.FloatValue(t.FloatBits(constant))
	high, low := b.F.Float(t, rounded), b.F.Float(t, constant-rounded)
	product = b.Binary(ir.OpFMul, x, high)
	return product, b.fused(x, low, b.fused(x, high, b.Unary(ir.OpFNeg, product)))
}

func (b *Builder) fused(x, y, addend ir.Value) ir.Value {
	return b.Emit(ir.Inst{Op: ir.OpFMA, Type: b.F.Type(x), Args: [3]ir.Value{x, y, addend}})
}

// corrected prefers the better value, except for zeros and infinities, whose correction may be NaN.
func (b *Builder) corrected(rough, better ir.Value) ir.Value {
	return b.Select(b.isOrdinary(b.Unary(ir.OpFAbs, rough)), better, rough)
}
