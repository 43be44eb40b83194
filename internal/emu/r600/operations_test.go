package r600

import (
	"math"
	"testing"

	"github.com/heddle-gpu/heddle/internal/r600/isa"
)

func TestEdgesOfArithmetic(t *testing.T) {
	f := math.Float32bits
	const infinity, subnormal, all = exponentBits, 5, math.MaxUint32
	for _, c := range []struct {
		op            isa.Op
		a, b, c, want uint32
	}{
		{isa.Mov, subnormal, 0, 0, subnormal},
		{isa.Add, subnormal, subnormal, 0, 0},
		{isa.MulIEEE, f(-0x1p-126), f(0.5), 0, signBit},
		{isa.Mul, 0, infinity, 0, 0},
		{isa.MulIEEE, 0, infinity, 0, nanBits},
		{isa.MulAddIEEE, f(1 + 0x1p-12), f(1 + 0x1p-12), f(-1), f(0x1p-11)},
		{isa.FMA, f(1 + 0x1p-12), f(1 + 0x1p-12), f(-1), f(0x1p-11 + 0x1p-24)},
		{isa.FMA, f(1 + 0x1p-12), f(1 + 0x1p-12), f(0x1p-100), f(1 + 0x1p-11 + 0x1p-23)},
		{isa.Max, f(1), nanBits, 0, nanBits},
		{isa.MaxDX10, f(1), nanBits, 0, f(1)},
		{isa.MinDX10, nanBits, f(1), 0, f(1)},
		{isa.SetE, subnormal, 0, 0, f(1)},
		{isa.SetNEDX10, nanBits, nanBits, 0, all},
		{isa.CndE, signBit, subnormal, 1, subnormal},
		{isa.Fract, f(-0x1p-30), 0, 0, f(1 - 0x1p-24)},
		{isa.RecipClamped, signBit, 0, 0, f(-math.MaxFloat32)},
		{isa.RecipSqrtFF, 0, 0, 0, 0},
		{isa.Sin, f(0.25), 0, 0, f(1)},
		{isa.Sin, f(-3.5), 0, 0, 0},
		{isa.Cos, f(0.5), 0, 0, f(-1)},
		{isa.Cos, f(300.5), 0, 0, f(1)},
		{isa.FloatToInt, f(2.75), 0, 0, 3},
		{isa.FloatToInt, f(-1e20), 0, 0, signBit},
		{isa.FloatToUint, f(2.75), 0, 0, 2},
		{isa.FloatToUint, f(-3), 0, 0, 0},
		{isa.FloatToIntFloor, f(-0.5), 0, 0, all},
		{isa.HalfToFloat, 0xFFFF0001, 0, 0, f(0x1p-24)},
		{isa.LShl, 1, 33, 0, 2},
		{isa.RecipUint, 1, 0, 0, all},
		{isa.MulInt24, 0x7FFFFFFF, 3, 0, all - 2},
		{isa.MulHiUint24, all, all, 0, 0xFFFF},
		{isa.FirstBitHighInt, all - 1, 0, 0, 31},
		{isa.FirstBitLow, 0, 0, 0, all},
		{isa.BitMask, 3, 4, 0, 0x70},
		{isa.ExtractInt, 0x80, 4, 4, all - 7},
		{isa.ExtractInt, all, 4, 32, 0},
		{isa.ExtractUint, signBit, 28, 8, 8},
		{isa.ByteAlign, 0x11223344, 0x55667788, 5, 0x44556677},
	} {
		if got := operations[c.op](c.a, c.b, c.c); got != c.want {
			t.Errorf("%s %#x, %#x, %#x is %#x, want %#x", c.op, c.a, c.b, c.c, got, c.want)
		}
	}
}

func TestEveryOperationWithAResultHasAMeaning(t *testing.T) {
	for op := range isa.NumOps {
		acrossLanes := op.Is(isa.Reduction) || op == isa.CountLanesLow || op == isa.CountLanesHigh
		if op.Format().IsALU() && (!op.Is(isa.NoResult) || op.Is(isa.Kills)) && !acrossLanes && operations[op] == nil {
			t.Errorf("%s has no meaning", op)
		}
		if op.Format() == isa.FormatRAT && op.Is(isa.Reads) && updates[op] == nil {
			t.Errorf("%s on a RAT has no meaning", op)
		}
	}
}

func TestLoopsAgreeWithOperations(t *testing.T) {
	samples := []uint32{0, 1, 5, 31, 32, 1 << 24, oneBits, oneBits | signBit, exponentBits, nanBits, signBit, 0x3EAAAAAB, math.MaxUint32}
	var a, b, c, got vector
	for op, loop := range loops {
		for n := 0; loop != nil && n < len(samples)*len(samples)*len(samples); n += maxLanes {
			for lane := range maxLanes {
				i := n + lane
				a[lane], b[lane], c[lane] = samples[i%len(samples)], samples[i/len(samples)%len(samples)], samples[i%11]
			}
			loop(got[:], &a, &b, &c)
			for lane := range maxLanes {
				if want := operations[op](a[lane], b[lane], c[lane]); got[lane] != want {
					t.Fatalf("%v of %#x, %#x and %#x is %#x, not %#x", isa.Op(op), a[lane], b[lane], c[lane], got[lane], want)
				}
			}
		}
	}
}
