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
	sign = l.WithConst(ir.OpAShr, sign, int64(in.Type.Bits()-1))
	magnitude := l.unsignedDivision(l.Unary(ir.OpAbs, x), l.Unary(ir.OpAbs, y), wantsQuotient)
	return l.Binary(ir.OpSub, l.Binary(ir.OpXor, magnitude, sign), sign)
}

func (l *Legalizer) unsignedDivision(x, y ir.Value, wantsQuotient bool) ir.Value {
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

func (l *Legalizer) reciprocal(t ir.Type, y ir.Value, scale float64) ir.Value {
	args := [3]ir.Value{l.F.Float(t, 1), l.Convert(ir.OpUToF, t, y)}
	return l.Binary(ir.OpFMul, l.Emit(ir.Inst{Op: ir.OpFDiv, Type: t, Flags: ir.Approximate, Args: args}), l.F.Float(t, scale))
}

// wordQuotient is at most two short. It takes one Newton step in fixed point, after Rodeheffer's
// "Software Integer Division".
func (l *Legalizer) wordQuotient(x, y ir.Value) (quotient, rest ir.Value) {
	inverse := l.Convert(ir.OpFToU, ir.I32, l.reciprocal(ir.F32, y, 0x1p32-0x1p9))
	inverse = l.Binary(ir.OpAdd, inverse, l.Binary(ir.OpMulHiU, inverse, l.Binary(ir.OpMul, l.Neg(y), inverse)))
	quotient = l.Binary(ir.OpMulHiU, x, inverse)
	return quotient, l.Binary(ir.OpSub, x, l.Binary(ir.OpMul, quotient, y))
}

// wideQuotient is at most one short. Its first step finds 47 bits, and its second the other 17.
func (l *Legalizer) wideQuotient(x, y ir.Value) (quotient, rest ir.Value) {
	inverse := l.reciprocal(ir.F64, y, 1-0x1p-48)
	step := func(t ir.Type, x ir.Value) (quotient, rest ir.Value) {
		quotient = l.Resize(ir.OpZExt, ir.I64, l.Convert(ir.OpFToU, t, l.Binary(ir.OpFMul, l.Convert(ir.OpUToF, ir.F64, x), inverse)))
		return quotient, l.Binary(ir.OpSub, x, l.Binary(ir.OpMul, quotient, y))
	}
	first, rest := step(ir.I64, x)
	second, rest := step(ir.I32, rest)
	return l.Binary(ir.OpAdd, first, second), rest
}
