package softfloat

import (
	"math"
	"math/bits"
)

// Add returns a+b.
func (f Format) Add(a, b float64, mode Mode) float64 { return f.FMA(a, 1, b, mode) }

// Mul returns a×b.
func (f Format) Mul(a, b float64, mode Mode) float64 {
	if !ordinary(a) || !ordinary(b) {
		return a * b
	}
	return f.round(product(a, b).narrow(), mode)
}

// FMA returns a×b+c with one rounding.
func (f Format) FMA(a, b, c float64, mode Mode) float64 { return f.ScaledFMA(a, b, c, 0, mode) }

// ScaledFMA returns (a×b+c)×2^scale with one rounding.
func (f Format) ScaledFMA(a, b, c float64, scale int, mode Mode) float64 {
	var total wide
	switch {
	case !ordinary(a) || !ordinary(b):
		p := float64(a * b) // a zero, an infinity or NaN, so exact
		if p == 0 && c == 0 && math.Signbit(p) != math.Signbit(c) {
			return cancelled(mode)
		}
		if !ordinary(p + c) {
			return p + c
		}
		total = product(c, 1)
	case c == 0:
		total = product(a, b)
	case !ordinary(c):
		return c
	default:
		total = sum(product(a, b), product(c, 1))
	}
	if total.hi|total.lo == 0 {
		return cancelled(mode)
	}
	total.exponent += scale
	return f.round(total.narrow(), mode)
}

// RoundsOnce lets the host's doubles stand in for FMA on singles or halves, whose products they hold exactly. It
// reports whether narrowing their sum to nearest is as good as rounding once. That can go wrong only if the sum
// was inexact, and landed on a number with few bits.
func RoundsOnce(sum, product, addend float64) bool {
	const extraBits = 1<<28 - 1
	return math.Float64bits(sum)&extraBits != 0 || sum-product == addend && sum-addend == product || !(math.Abs(sum) <= math.MaxFloat64)
}

// cancelled returns the sum of two opposite numbers.
func cancelled(mode Mode) float64 { return withSign(0, mode == Down) }

// Div returns a/b.
func (f Format) Div(a, b float64, mode Mode) float64 {
	if !ordinary(a) || !ordinary(b) {
		return a / b
	}
	const scale = 62 // gives a quotient of 62 or 63 bits
	x, y := unpack(a), unpack(b)
	quotient, remainder := bits.Div64(x.significand>>(64-scale), x.significand<<scale, y.significand)
	return f.round(exact{x.negative != y.negative, quotient | sticky(remainder), x.exponent - y.exponent - scale}, mode)
}

// Sqrt returns the square root of a.
func (f Format) Sqrt(a float64, mode Mode) float64 {
	if !ordinary(a) || a < 0 {
		return math.Sqrt(a)
	}
	x := unpack(a)
	scale := 58 + x.exponent&1 // leaves an even exponent, and a root of 56 bits
	radicand := wide{hi: x.significand >> (64 - scale), lo: x.significand << scale}
	// The host's root is within a few units, so count down from just above it.
	root := uint64(math.Sqrt(math.Ldexp(float64(x.significand), scale))) + 8
	for radicand.less(square(root)) {
		root--
	}
	if square(root).less(radicand) {
		root |= 1
	}
	return f.round(exact{false, root, (x.exponent - scale) / 2}, mode)
}

func sticky(lost uint64) uint64 { return min(lost, 1) }

// A wide is like an exact, with a significand of 128 bits.
type wide struct {
	negative bool
	hi, lo   uint64
	exponent int
}

func square(n uint64) wide {
	hi, lo := bits.Mul64(n, n)
	return wide{hi: hi, lo: lo}
}

// product multiplies two ordinary numbers. The result has 125 or 126 bits, of which the low 20 are
// zero: room for a carry above, and for cancellation below.
func product(a, b float64) wide {
	const pad = 10
	x, y := unpack(a), unpack(b)
	hi, lo := bits.Mul64(x.significand<<pad, y.significand<<pad)
	return wide{x.negative != y.negative, hi, lo, x.exponent + y.exponent - 2*pad}
}

// less compares significands.
func (x wide) less(y wide) bool { return x.hi < y.hi || x.hi == y.hi && x.lo < y.lo }

// scaledTo returns x with an exponent that is no smaller, keeping a trace of any bits that it drops.
func (x wide) scaledTo(exponent int) wide {
	shift := exponent - x.exponent
	x.exponent = exponent
	if shift >= 64 {
		x.hi, x.lo = 0, x.hi|sticky(x.lo)
		shift = min(shift-64, 64)
	}
	x.hi, x.lo = x.hi>>shift, x.hi<<(64-shift)|x.lo>>shift|sticky(x.lo<<(64-shift))
	return x
}

func sum(x, y wide) wide {
	exponent := max(x.exponent, y.exponent)
	x, y = x.scaledTo(exponent), y.scaledTo(exponent)
	if x.less(y) {
		x, y = y, x
	}
	var carry uint64
	if x.negative == y.negative {
		x.lo, carry = bits.Add64(x.lo, y.lo, 0)
		x.hi += y.hi + carry
	} else {
		x.lo, carry = bits.Sub64(x.lo, y.lo, 0)
		x.hi -= y.hi + carry
	}
	return x
}

func (x wide) narrow() exact {
	x = x.scaledTo(x.exponent + bits.Len64(x.hi))
	return exact{x.negative, x.lo, x.exponent}
}
