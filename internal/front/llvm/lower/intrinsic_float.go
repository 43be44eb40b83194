package lower

import (
	"math"

	"github.com/heddle-gpu/heddle/internal/ir"
)

func (b *Builder) floatConstant(t *Type, x float64) Value {
	return b.eachScalar(t, func(int) ir.Value { return b.F.Float(t.Scalar, x) })
}

func convertSaturating(b *Builder, c *Call, row *Intrinsic) Value {
	return b.eachLane(c.Result, func(i int) Value { return b.saturatingCast(Cast(row.imm), c.Args[0].lane(i), c.Result.Lane()) })
}

func roundToInteger(b *Builder, c *Call, row *Intrinsic) Value {
	return b.Cast(FPToSI, 0, b.Arithmetic(row.op, c.Flags, c.Args[0]), c.Result)
}

func isClass(b *Builder, c *Call, _ *Intrinsic) Value {
	x, classes := c.Args[0], b.immediate(c, 1)&uint64(ir.AnyClass)
	return b.eachScalar(b.Like(x.Type, b.I1), func(i int) ir.Value {
		return b.Emit(ir.Inst{Op: ir.OpFClass, Type: ir.I1, Args: [3]ir.Value{x.Parts[i]}, Imm: classes})
	})
}

// canonicalize multiplies by one, which quiets a NaN and flushes whatever the function flushes.
func canonicalize(b *Builder, c *Call, _ *Intrinsic) Value {
	return b.Arithmetic(ir.OpFMul, 0, c.Args[0], b.floatConstant(c.Result, 1))
}

// integerPower squares and multiplies; LLVM leaves the order of the roundings open.
func integerPower(b *Builder, c *Call, _ *Intrinsic) Value {
	power := b.resized(ir.OpSExt, b.I64, c.Args[1]).Parts[0]
	return b.eachScalar(c.Result, func(i int) ir.Value {
		one := b.F.Float(c.Result.Scalar, 1)
		state := []ir.Value{one, c.Args[0].Parts[i], b.Unary(ir.OpAbs, power)}
		step := func() []ir.Value {
			product, square, left := state[0], state[1], state[2]
			product = b.Select(b.Convert(ir.OpTrunc, ir.I1, left), b.Binary(ir.OpFMul, product, square), product)
			return []ir.Value{product, b.Binary(ir.OpFMul, square, square), b.WithConst(ir.OpLShr, left, 1)}
		}
		if b.F.Op(power) != ir.OpConst {
			b.While(state, func() ir.Value { return b.CompareConst(ir.NotEqual, state[2], 0) }, step)
		}
		for b.F.Op(state[2]) == ir.OpConst && !b.F.IsConst(state[2], 0) {
			state = step()
		}
		return b.Select(b.CompareConst(ir.Less, power, 0), b.Binary(ir.OpFDiv, one, state[0]), state[0])
	})
}

// powerOfTwo returns 2 to the power of an I32 in the range of t's normal numbers.
func (b *Builder) powerOfTwo(t ir.Type, exponent ir.Value) ir.Value {
	biased := b.Resize(ir.OpZExt, t.AsInt(), b.WithConst(ir.OpAdd, exponent, int64(t.Bias())))
	return b.Bitcast(t, b.WithConst(ir.OpShl, biased, int64(t.FractionBits())))
}

func loadExponent(b *Builder, c *Call, _ *Intrinsic) Value {
	if b.hasAMDInstruction(c) && c.Args[1].Type.plain && c.Args[1].Type.Bits <= ir.I32.Bits() {
		return b.callByName(c)
	}
	b.require(c.Args[1].Type.Lane().Bits <= ir.I32.Bits(), "the exponent of ldexp", c.Args[1].Type)
	return b.eachScalar(c.Result, func(i int) ir.Value {
		x, exponent := c.Args[0].Parts[i], b.resized(ir.OpSExt, b.I32, c.Args[1].lane(i)).Parts[0]
		if t := c.Result.Scalar; t == ir.F16 { // too few exponents for the steps below
			return b.Convert(ir.OpFTrunc, t, b.scaled(b.Convert(ir.OpFExt, ir.F32, x), exponent))
		}
		return b.scaled(x, exponent)
	})
}

// scaled multiplies x by 2 to the power of exponent, in three steps. A step down stops short of the
// subnormals by the width of the significand, so that no result is rounded twice.
func (b *Builder) scaled(x, exponent ir.Value) ir.Value {
	t := b.F.Type(x)
	most, least := int64(t.Bias()), int64(1-t.Bias())
	up, down := b.F.Int(ir.I32, most), b.F.Int(ir.I32, least+int64(t.FractionBits())+1)
	for range 2 {
		step := b.Select(b.CompareConst(ir.Less, exponent, least), down, b.F.Int(ir.I32, 0))
		step = b.Select(b.CompareConst(ir.Greater, exponent, most), up, step)
		x, exponent = b.Binary(ir.OpFMul, x, b.powerOfTwo(t, step)), b.Binary(ir.OpSub, exponent, step)
	}
	exponent = b.WithConst(ir.OpSMin, b.WithConst(ir.OpSMax, exponent, least), most)
	return b.Binary(ir.OpFMul, x, b.powerOfTwo(t, exponent))
}

func fractionAndExponent(b *Builder, c *Call, _ *Intrinsic) Value {
	x, result := c.Args[0], c.Result
	if result.Kind != Struct || len(result.Fields) != 2 || !fitsLetter('j', result.Fields[1], c.Callee.Type.Fields) {
		b.failIntrinsic(c)
	}
	if b.hasAMDInstruction(c) && result.Fields[1].Equal(b.I32) {
		return b.callByName(c)
	}
	fractions := b.New(x.Type)
	exponents := b.eachLane(result.Fields[1], func(i int) Value {
		var exponent ir.Value
		fractions.Parts[i], exponent = b.split(x.Parts[i])
		return b.resized(ir.OpSExt, result.Fields[1].Lane(), b.Scalar(b.I32, exponent))
	})
	return b.structOf(fractions, exponents)
}

// split returns a fraction from 0.5 up to 1 and an I32 exponent, or x and 0 if there are none.
func (b *Builder) split(x ir.Value) (fraction, exponent ir.Value) {
	t := b.F.Type(x)
	width, magnitude, zero := int64(t.FractionBits()), b.Unary(ir.OpFAbs, x), b.F.Int(ir.I32, 0)
	isSubnormal := b.Compare(ir.Less, magnitude, b.F.Const(t, 1<<width))
	boost := b.Select(isSubnormal, b.F.Int(ir.I32, width), zero)
	bits := b.Bits(b.Binary(ir.OpFMul, x, b.powerOfTwo(t, boost)))
	stored := b.Resize(ir.OpZExt, ir.I32, b.WithConst(ir.OpLShr, b.WithConst(ir.OpAnd, bits, int64(t.Infinity())), width))
	exponent = b.Binary(ir.OpSub, b.WithConst(ir.OpSub, stored, int64(t.Bias()-1)), boost)
	fraction = b.Bitcast(t, b.WithConst(ir.OpOr, b.WithConst(ir.OpAnd, bits, ^int64(t.Infinity())), int64(t.FloatBits(0.5))))
	isOrdinary := b.isOrdinary(magnitude)
	return b.Select(isOrdinary, fraction, x), b.Select(isOrdinary, exponent, zero)
}

// isOrdinary tests whether a magnitude is finite and not zero.
func (b *Builder) isOrdinary(magnitude ir.Value) ir.Value {
	t := b.F.Type(magnitude)
	isPositive := b.Compare(ir.Greater, magnitude, b.F.Const(t, 0))
	return b.Binary(ir.OpAnd, isPositive, b.Compare(ir.Less, magnitude, b.F.Float(t, math.Inf(1))))
}

// fractionAndWhole gives both the sign of x. An infinity has no fraction.
func fractionAndWhole(b *Builder, c *Call, _ *Intrinsic) Value {
	x := c.Args[0]
	whole := b.Arithmetic(ir.OpRoundZero, c.Flags, x)
	isWhole := b.Cmp(ir.OpFCmp, ir.Equal, 0, x, whole)
	fraction := b.Choose(isWhole, b.Zero(x.Type), b.Arithmetic(ir.OpFSub, 0, x, whole))
	return b.structOf(b.Arithmetic(ir.OpCopySign, 0, fraction, x), whole)
}

func sineAndCosine(b *Builder, c *Call, _ *Intrinsic) Value {
	return b.structOf(b.Arithmetic(ir.OpSin, c.Flags, c.Args[0]), b.Arithmetic(ir.OpCos, c.Flags, c.Args[0]))
}

func toHalfBits(b *Builder, c *Call, _ *Intrinsic) Value {
	return b.Cast(BitCast, 0, b.Cast(FPTrunc, 0, c.Args[0], b.Half), b.I16)
}

func fromHalfBits(b *Builder, c *Call, _ *Intrinsic) Value {
	return b.Cast(FPExt, 0, b.Cast(BitCast, 0, c.Args[0], b.Half), c.Result)
}
