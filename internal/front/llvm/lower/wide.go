package lower

// Integers of any width: the primitive operations, limb by limb. Operands are scalars.

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/ir"
)

// trimmed clears the spare bits of a value that is still being built.
func (b *Builder) trimmed(v Value) Value {
	top := len(v.Parts) - 1
	if width := v.Type.partBits(top); width < v.Type.Scalar.Bits() {
		v.Parts[top] = b.WithConst(ir.OpAnd, v.Parts[top], int64(lowBits(width)))
	}
	return v
}

// signedTop returns the highest part of x, with the sign in its spare bits.
func (b *Builder) signedTop(x Value) ir.Value {
	top := len(x.Parts) - 1
	spare := int64(x.Type.Scalar.Bits() - x.Type.partBits(top))
	return b.WithConst(ir.OpAShr, b.WithConst(ir.OpShl, x.Parts[top], spare), spare)
}

// extended returns n limbs of type t that hold x, extended by OpZExt or OpSExt, or cut short.
func (b *Builder) extended(extend ir.Op, t ir.Type, n int, x Value) []ir.Value {
	limbs := b.allocate(n)
	for i := range limbs {
		switch top := len(x.Parts) - 1; {
		case i == top && extend == ir.OpSExt:
			limbs[i] = b.Resize(extend, t, b.signedTop(x))
		case i <= top:
			limbs[i] = b.Resize(extend, t, x.Parts[i])
		case extend == ir.OpZExt:
			limbs[i] = b.F.Const(t, 0)
		case i == top+1:
			limbs[i] = b.WithConst(ir.OpAShr, limbs[top], int64(t.Bits()-1))
		default:
			limbs[i] = limbs[i-1]
		}
	}
	return limbs
}

// resized truncates x to type t, or extends it by OpZExt or OpSExt.
func (b *Builder) resized(extend ir.Op, t *Type, x Value) Value {
	v := Value{t, b.extended(extend, t.Scalar, t.Parts, x)}
	if extend == ir.OpZExt && t.Bits >= x.Type.Bits {
		return v
	}
	return b.trimmed(v)
}

func (b *Builder) constant(t *Type, x int) Value { return b.Integer(t, uint64(x)) }

func (b *Builder) compare(cond ir.Cond, x, y Value) ir.Value {
	top := len(x.Parts) - 1
	var result ir.Value
	for i := range x.Parts {
		left, right, limbCond := x.Parts[i], y.Parts[i], cond|ir.Unsigned
		if i == top && cond&ir.Unsigned == 0 && !cond.IsEquality() {
			left, right, limbCond = b.signedTop(x), b.signedTop(y), cond
		}
		decided := b.Compare(limbCond, left, right)
		if i > 0 {
			decided = b.Select(b.Compare(ir.Equal, left, right), result, decided)
		}
		result = decided
	}
	return result
}

func (b *Builder) isNegative(x Value) ir.Value {
	return b.CompareConst(ir.Less, b.signedTop(x), 0)
}

func (b *Builder) bitwise(op ir.Op, x, y Value) Value {
	v := b.New(x.Type)
	for i := range v.Parts {
		v.Parts[i] = b.Binary(op, x.Parts[i], y.Parts[i])
	}
	return v
}

// carrying adds or subtracts one limb, and returns also the carry or borrow as a limb.
func (b *Builder) carrying(op ir.Op, x, y ir.Value) (result, carry ir.Value) {
	result = b.Binary(op, x, y)
	if op == ir.OpAdd {
		x, y = result, x
	}
	return result, b.Resize(ir.OpZExt, b.F.Type(x), b.Compare(ir.Less|ir.Unsigned, x, y))
}

// carryingTwice is carrying with two terms to add or subtract.
func (b *Builder) carryingTwice(op ir.Op, x, y, z ir.Value) (result, carry ir.Value) {
	result, first := b.carrying(op, x, y)
	result, second := b.carrying(op, result, z)
	return result, b.Binary(ir.OpAdd, first, second)
}

// sum applies OpAdd or OpSub.
func (b *Builder) sum(op ir.Op, x, y Value) Value {
	v, carry := b.New(x.Type), b.F.Const(x.Type.Scalar, 0)
	for i := range v.Parts {
		v.Parts[i], carry = b.carryingTwice(op, x.Parts[i], y.Parts[i], carry)
	}
	return b.trimmed(v)
}

func (b *Builder) negatedIf(cond ir.Value, x Value) Value {
	if b.F.IsConst(cond, 0) {
		return x
	}
	return b.choose(cond, b.sum(ir.OpSub, b.Zero(x.Type), x), x)
}

func (b *Builder) product(x, y Value) Value {
	v := b.Zero(x.Type)
	for i, factor := range x.Parts {
		carry := b.F.Const(x.Type.Scalar, 0)
		for j, other := range y.Parts[:len(v.Parts)-i] {
			low, high := b.Binary(ir.OpMul, factor, other), b.Binary(ir.OpMulHiU, factor, other)
			v.Parts[i+j], carry = b.carryingTwice(ir.OpAdd, v.Parts[i+j], low, carry)
			carry = b.Binary(ir.OpAdd, high, carry)
		}
	}
	return b.trimmed(v)
}

// shifted applies OpShl, OpLShr or OpAShr. The count is any IR integer, and is less than the width.
func (b *Builder) shifted(op ir.Op, x Value, count ir.Value) Value {
	t, n := x.Type, len(x.Parts)
	extend := ir.OpZExt
	if op == ir.OpAShr {
		extend = ir.OpSExt
	}
	count = b.Resize(ir.OpZExt, t.Scalar, count)
	limbs := b.extended(extend, t.Scalar, n+1, x)
	if n == 1 {
		return b.trimmed(b.Scalar(t, b.Binary(op, limbs[0], count)))
	}
	filler, direction := limbs[n], 1
	if op == ir.OpShl {
		direction = -1
	}
	at := func(i int) ir.Value {
		if i < 0 || i >= n {
			return filler
		}
		return limbs[i]
	}
	for distance := 1; distance < n; distance *= 2 { // whole limbs, one bit of the count at a time
		moves := b.CompareConst(ir.NotEqual, b.WithConst(ir.OpAnd, count, int64(distance*limbBits)), 0)
		moved := b.allocate(n)
		for i := range moved {
			moved[i] = b.Select(moves, at(i+direction*distance), at(i))
		}
		limbs = moved
	}
	v := b.New(t)
	for i := range v.Parts {
		if op == ir.OpShl {
			v.Parts[i] = b.Ternary(ir.OpFunnelLeft, at(i), at(i-1), count)
		} else {
			v.Parts[i] = b.Ternary(ir.OpFunnelRight, at(i+1), at(i), count)
		}
	}
	return b.trimmed(v)
}

func (b *Builder) shiftedBy(op ir.Op, x Value, count int) Value {
	return b.shifted(op, x, b.F.Int(ir.I32, int64(count)))
}

// divided returns the unsigned quotient and remainder.
func (b *Builder) divided(x, y Value) (quotient, remainder Value) {
	t, n := x.Type, len(x.Parts)
	if n == 1 {
		return b.Scalar(t, b.Binary(ir.OpUDiv, x.Parts[0], y.Parts[0])), b.Scalar(t, b.Binary(ir.OpURem, x.Parts[0], y.Parts[0]))
	}
	// Long division, a bit at a time: the dividend moves out at the top of quotient, and the result
	// moves in at the bottom.
	steps := b.F.Int(ir.I32, int64(t.Bits))
	state := slices.Concat(x.Parts, b.Zero(t).Parts, []ir.Value{steps})
	quotient, remainder = Value{t, state[:n]}, Value{t, state[n : 2*n]}
	b.While(state, func() ir.Value { return b.CompareConst(ir.NotEqual, state[2*n], 0) }, func() []ir.Value {
		shiftIn := func(v Value, bit ir.Value) Value {
			return b.bitwise(ir.OpOr, b.shiftedBy(ir.OpShl, v, 1), b.resized(ir.OpZExt, t, b.Scalar(b.I1, bit)))
		}
		doubled := shiftIn(remainder, b.isNegative(quotient))
		fits := b.Binary(ir.OpOr, b.isNegative(remainder), b.compare(ir.GreaterEqual|ir.Unsigned, doubled, y))
		reduced := b.choose(fits, b.sum(ir.OpSub, doubled, y), doubled)
		stepsLeft := b.WithConst(ir.OpSub, state[2*n], 1)
		return slices.Concat(shiftIn(quotient, fits).Parts, reduced.Parts, []ir.Value{stepsLeft})
	})
	return quotient, remainder
}

// counted applies OpLeadingZeros, OpTrailingZeros or OpPopCount, and gives one limb.
func (b *Builder) counted(op ir.Op, x Value) ir.Value {
	t, n := x.Type.Scalar, len(x.Parts)
	var total ir.Value
	for i := range n {
		limb := x.Parts[i]
		if op == ir.OpTrailingZeros {
			limb = x.Parts[n-1-i]
		}
		count := b.Unary(op, limb)
		switch {
		case i == 0:
			total = count
		case op == ir.OpPopCount:
			total = b.Binary(ir.OpAdd, total, count)
		default:
			total = b.Select(b.CompareConst(ir.Equal, limb, 0), b.Binary(ir.OpAdd, total, count), count)
		}
	}
	if op == ir.OpLeadingZeros {
		return b.WithConst(ir.OpSub, total, int64(n*t.Bits()-x.Type.Bits))
	}
	return b.WithConst(ir.OpUMin, total, int64(x.Type.Bits))
}

// reversed applies OpByteSwap or OpBitReverse.
func (b *Builder) reversed(op ir.Op, x Value) Value {
	whole := b.New(b.Int(len(x.Parts) * x.Type.Scalar.Bits()))
	for i, limb := range x.Parts {
		whole.Parts[len(x.Parts)-1-i] = b.Unary(op, limb)
	}
	return b.resized(ir.OpZExt, x.Type, b.shiftedBy(ir.OpLShr, whole, whole.Type.Bits-x.Type.Bits))
}
