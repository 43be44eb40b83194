package legal

import "github.com/heddle-gpu/heddle/internal/ir"

// widen computes a narrow operation in 32 bits. It returns NoValue if that cannot be done.
func (l *Legalizer) widen(in ir.Inst) ir.Value {
	switch shape := in.Op.Info().Shape; {
	case in.Op == ir.OpAtomic || in.Op == ir.OpCmpXchg:
		return l.atomicInWord(in)
	case in.Op == ir.OpICmp || in.Op == ir.OpFCmp:
		signed := in.Cond()&ir.Unsigned == 0 && !in.Cond().IsEquality()
		in.Args[0], in.Args[1] = l.extended(in.Args[0], signed), l.extended(in.Args[1], signed)
		return l.Emit(in)
	case shape == ir.ShapeConvert:
		return l.widenResult(in)
	case shape == ir.ShapeFloat:
		return l.widenFloat(in)
	case shape == ir.ShapeInt:
		return l.Convert(ir.OpTrunc, in.Type, l.widenInt(in))
	}
	return ir.NoValue
}

// extended returns a narrow integer as an I32, or a narrow float as an F32.
func (l *Legalizer) extended(x ir.Value, signed bool) ir.Value {
	switch {
	case l.F.Type(x).IsFloat():
		return l.Convert(ir.OpFExt, ir.F32, x)
	case signed:
		return l.Convert(ir.OpSExt, ir.I32, x)
	}
	return l.Convert(ir.OpZExt, ir.I32, x)
}

func (l *Legalizer) widenResult(in ir.Inst) ir.Value {
	switch t := in.Type; in.Op {
	case ir.OpFToU, ir.OpFToS:
		in.Type = ir.I32
		return l.Convert(ir.OpTrunc, t, l.Emit(in))
	case ir.OpUToF, ir.OpSToF:
		return l.Convert(ir.OpFTrunc, t, l.integerRoundedToOdd(in))
	}
	return ir.NoValue
}

// widenFloat relies on F32 having more than twice the precision, so that rounding twice does no
// harm. That does not hold for a fused multiply-add.
func (l *Legalizer) widenFloat(in ir.Inst) ir.Value {
	if in.Op == ir.OpFMA {
		return l.Convert(ir.OpFTrunc, in.Type, l.fusedRoundedToOdd(in))
	}
	t := in.Type
	in.Type, in.Flags = ir.F32, in.Flags&^ir.Contract
	for i := range in.Op.Info().Arity {
		in.Args[i] = l.extended(in.Args[i], true)
	}
	return l.Convert(ir.OpFTrunc, t, l.Emit(in))
}

// widenInt returns an I32 whose low bits are the result.
func (l *Legalizer) widenInt(in ir.Inst) ir.Value {
	width := int64(in.Type.Bits())
	spare := int64(ir.I32.Bits()) - width
	wide := ir.Inst{Op: in.Op, Type: ir.I32}
	for i := range in.Op.Info().Arity {
		wide.Args[i] = l.extended(in.Args[i], readsSigned(in.Op, int(i)))
	}
	x, y := wide.Args[0], wide.Args[1]
	switch in.Op {
	case ir.OpMulHiU, ir.OpMulHiS:
		return l.WithConst(ir.OpLShr, l.Binary(ir.OpMul, x, y), width)
	case ir.OpLeadingZeros:
		return l.WithConst(ir.OpSub, l.Emit(wide), spare)
	case ir.OpTrailingZeros:
		return l.Unary(in.Op, l.WithConst(ir.OpOr, x, 1<<width))
	case ir.OpByteSwap:
		return l.WithConst(ir.OpLShr, l.Emit(wide), spare&^7)
	case ir.OpBitReverse:
		return l.WithConst(ir.OpLShr, l.Emit(wide), spare)
	case ir.OpFunnelLeft, ir.OpFunnelRight:
		pair, count := l.Binary(ir.OpOr, l.WithConst(ir.OpShl, x, width), y), l.WithConst(ir.OpAnd, wide.Args[2], width-1)
		if in.Op == ir.OpFunnelRight {
			return l.Binary(ir.OpLShr, pair, count)
		}
		return l.WithConst(ir.OpLShr, l.Binary(ir.OpShl, pair, count), width)
	case ir.OpUAddSat:
		return l.WithConst(ir.OpUMin, l.Binary(ir.OpAdd, x, y), 1<<width-1)
	case ir.OpSAddSat:
		return l.clampSigned(l.Binary(ir.OpAdd, x, y), width)
	case ir.OpSSubSat:
		return l.clampSigned(l.Binary(ir.OpSub, x, y), width)
	}
	return l.Emit(wide)
}

func (l *Legalizer) clampSigned(x ir.Value, width int64) ir.Value {
	return l.WithConst(ir.OpSMax, l.WithConst(ir.OpSMin, x, 1<<(width-1)-1), -1<<(width-1))
}

// readsSigned reports whether an integer opcode takes operand i to be signed.
func readsSigned(op ir.Op, i int) bool {
	switch op {
	case ir.OpMulHiS, ir.OpSDiv, ir.OpSRem, ir.OpSMin, ir.OpSMax, ir.OpAbs, ir.OpSAddSat, ir.OpSSubSat:
		return true
	}
	return op == ir.OpAShr && i == 0
}

func (l *Legalizer) widenSwitch(v ir.Value) ir.Value {
	for i := range l.F.Args(v) {
		wide := l.extended(l.F.Args(v)[i], false)
		l.F.Args(v)[i] = wide
	}
	return v
}
