package legal

// Integer division from a floating-point reciprocal. Each estimate errs on the low side, so that a
// correction only ever adds one. A target that asks for this must give an Approximate quotient to
// within 1 ulp for F32, and 4 for F64.

import "github.com/heddle-gpu/heddle/internal/ir"

func (l *Legalizer) division(in ir.Inst) ir.Value {
	x, y := in.Args[0], in.Args[1]
	wantsQuotient := in.Op == ir.OpUDiv || in.Op == ir.OpSDiv
	if in.Op == ir.OpUDiv || in.Op == ir.OpURem {
		return l.unsignedDivision(x, y, wantsQuotient)
	}
	sign := x
	if wantsQuotient {
		sign = l.Binary(ir.OpXor, x, y)
	}
	sign = l.signOf(sign)
	return l.negatedIf(l.unsignedDivision(l.Unary(ir.OpAbs, x), l.Unary(ir.OpAbs, y), wantsQuotient), sign)
}

func (l *Legalizer) unsignedDivision(x, y ir.Value, wantsQuotient bool) ir.Value {
	if l.F.Type(x) == ir.I64 && l.F.PossibleOnes(x) <= ir.I32.Mask() {
		return l.shortDivision(x, y, wantsQuotient)
	}
	estimate, corrections := l.wordQuotient, 2
	if l.F.Type(x) == ir.I64 {
		estimate, corrections = l.wideQuotient, 1
	}
	quotient, rest := estimate(x, y)
	for range corrections {
		isShort := l.Compare(ir.GreaterEqual|ir.Unsigned, rest, y)
		quotient = l.Select(isShort, l.WithConst(ir.OpAdd, quotient, 1), quotient)
		rest = l.Select(isShort, l.Binary(ir.OpSub, rest, y), rest)
	}
	if wantsQuotient {
		return quotient
	}
	return rest
}

// shortDivision serves a dividend of 64 bits that fits in 32.
func (l *Legalizer) shortDivision(x, y ir.Value, wantsQuotient bool) ir.Value {
	low := func(v ir.Value) ir.Value { return l.Resize(ir.OpZExt, ir.I32, v) }
	ifLarge := low(x)
	if wantsQuotient {
		ifLarge = l.F.Int(ir.I32, 0)
	}
	isLarge := l.Compare(ir.NotEqual, low(l.WithConst(ir.OpLShr, y, int64(ir.I32.Bits()))), l.F.Int(ir.I32, 0))
	return l.Resize(ir.OpZExt, ir.I64, l.Select(isLarge, ifLarge, l.unsignedDivision(low(x), low(y), wantsQuotient)))
}

func (l *Legalizer) reciprocal(t ir.Type, y ir.Value, scale float64) ir.Value {
	return l.Binary(ir.OpFMul, l.approximately(ir.OpFDiv, l.F.Float(t, 1), l.Convert(ir.OpUToF, t, y)), l.F.Float(t, scale))
}

// wordQuotient is at most two short. It takes one Newton step in fixed point, after Rodeheffer's
// "Software Integer Division".
func (l *Legalizer) wordQuotient(x, y ir.Value) (quotient, rest ir.Value) {
	inverse := l.Convert(ir.OpFToU, ir.I32, l.reciprocal(ir.F32, y, 0x1p32-0x1p9))
	inverse = l.Binary(ir.OpAdd, inverse, l.Binary(ir.OpMulHiU, inverse, l.Binary(ir.OpMul, l.Neg(y), inverse)))
	quotient = l.Binary(ir.OpMulHiU, x, inverse)
	return quotient, l.Binary(ir.OpSub, x, l.Binary(ir.OpMul, quotient, y))
}

// wideQuotient is at most one short. Each step finds 47 bits with F64, or 20 with F32.
func (l *Legalizer) wideQuotient(x, y ir.Value) (quotient, rest ir.Value) {
	float, scale, steps := ir.F64, 1-0x1p-48, []ir.Type{ir.I64, ir.I32}
	if !l.table.hasDoubles() {
		float, scale, steps = ir.F32, 1-0x1p-21, []ir.Type{ir.I64, ir.I64, ir.I32, ir.I32}
	}
	inverse, rest := l.reciprocal(float, y, scale), x
	for i, t := range steps {
		part := l.Resize(ir.OpZExt, ir.I64, l.Convert(ir.OpFToU, t, l.Binary(ir.OpFMul, l.Convert(ir.OpUToF, float, rest), inverse)))
		if rest = l.Binary(ir.OpSub, rest, l.Binary(ir.OpMul, part, y)); i > 0 {
			part = l.Binary(ir.OpAdd, quotient, part)
		}
		quotient = part
	}
	return quotient, rest
}
