package softfloat

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

// exactBits is enough to hold any product of doubles plus another double.
const exactBits = 4400

var (
	formats = []Format{Double, Single, Half, Brain, Tensor, E5M2, E4M3}
	modes   = []Mode{NearestEven, TowardZero, Down, Up, NearestAway}
)

func toBig(x float64) *big.Float { return new(big.Float).SetPrec(exactBits).SetFloat64(x) }

// reference rounds a nonzero number with math/big. Adding a constant of the same sign gives a
// subnormal number the spacing of the smallest normal ones.
func reference(f Format, x *big.Float, mode Mode) float64 {
	bigModes := [...]big.RoundingMode{
		NearestEven: big.ToNearestEven, TowardZero: big.ToZero, Down: big.ToNegativeInf,
		Up: big.ToPositiveInf, NearestAway: big.ToNearestAway,
	}
	sign := float64(x.Sign())
	offset := toBig(sign * f.Decode(1<<f.FractionBits))
	if new(big.Float).Quo(x, offset).Cmp(toBig(1)) >= 0 {
		offset = toBig(0)
	}
	rounded := new(big.Float).SetPrec(uint(f.FractionBits+1)).SetMode(bigModes[mode]).Add(x, offset)
	result, _ := toBig(0).Sub(rounded, offset).Float64()
	if math.Abs(result) > f.Max() {
		result = math.Inf(1)
		if mode == TowardZero || mode == Down && sign > 0 || mode == Up && sign < 0 {
			result = f.Max()
		}
	}
	return math.Copysign(result, sign)
}

// random returns an ordinary number, often one with few bits set, few clear, or a size near 1.
func random(r *rand.Rand, f Format) float64 {
	for {
		encoding := r.Uint64()
		switch r.IntN(4) {
		case 0:
			encoding &= r.Uint64() & r.Uint64() & r.Uint64()
		case 1:
			encoding |= r.Uint64() | r.Uint64() | r.Uint64()
		}
		x := f.Decode(encoding)
		if r.IntN(2) == 0 {
			fraction, _ := math.Frexp(x)
			x = f.Round(math.Ldexp(fraction, r.IntN(8)), TowardZero)
		}
		if ordinary(x) {
			return x
		}
	}
}

func TestRoundingMatchesBig(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, f := range formats {
		for range 1500 {
			a, b, c, d := random(r, f), random(r, f), random(r, f), random(r, Double)
			if near := f.Round(-a*b, TowardZero); r.IntN(3) == 0 && ordinary(near) {
				c = near
			}
			n := r.Uint64()>>r.IntN(64) | 1
			product := toBig(0).Mul(toBig(a), toBig(b))
			operations := []struct {
				name  string
				exact *big.Float
				got   func(Mode) float64
			}{
				{"add", toBig(0).Add(toBig(a), toBig(b)), func(m Mode) float64 { return f.Add(a, b, m) }},
				{"mul", product, func(m Mode) float64 { return f.Mul(a, b, m) }},
				{"fma", toBig(0).Add(product, toBig(c)), func(m Mode) float64 { return f.FMA(a, b, c, m) }},
				{"div", toBig(0).Quo(toBig(a), toBig(b)), func(m Mode) float64 { return f.Div(a, b, m) }},
				{"sqrt", sqrt(math.Abs(a)), func(m Mode) float64 { return f.Sqrt(math.Abs(a), m) }},
				{"round", toBig(d), func(m Mode) float64 { return f.Round(d, m) }},
				{"integer", toBig(0).Neg(toBig(0).SetUint64(n)), func(m Mode) float64 { return f.FromInteger(true, n, m) }},
			}
			for _, op := range operations {
				for _, mode := range modes {
					want := cancelled(mode)
					if op.exact.Sign() != 0 {
						want = reference(f, op.exact, mode)
					}
					if got := op.got(mode); math.Float64bits(got) != math.Float64bits(want) {
						t.Fatalf("%v %s mode %d of a=%x b=%x c=%x d=%x n=%d: got %x, want %x", f, op.name, mode, a, b, c, d, n, got, want)
					}
				}
			}
		}
	}
}

// sqrt returns a root that is exact if it can be, which big.Float.Sqrt does not promise.
func sqrt(x float64) *big.Float {
	root := toBig(math.Sqrt(x))
	if toBig(0).Mul(root, root).Cmp(toBig(x)) == 0 {
		return root
	}
	return new(big.Float).SetPrec(300).Sqrt(toBig(x))
}

func TestEncodingsRoundTrip(t *testing.T) {
	for _, f := range []Format{Half, Brain, E5M2, E4M3} {
		for encoding := range uint64(1) << f.Bits() {
			x, want := f.Decode(encoding), encoding
			if math.IsNaN(x) {
				want = f.NaN()
			}
			if got := f.Encode(x); got != want {
				t.Fatalf("%v: %#x decodes to %v, which encodes to %#x", f, encoding, x, got)
			}
		}
	}
}

func TestSpecialValues(t *testing.T) {
	inf, minusZero := math.Inf(1), math.Copysign(0, -1)
	tests := []struct {
		name      string
		got, want float64
	}{
		{"largest half", Half.Max(), 65504},
		{"largest e4m3", E4M3.Max(), 448},
		{"largest e5m2", E5M2.Max(), 57344},
		{"smallest half", Half.Decode(1), 0x1p-24},
		{"brain is the top of a single", Brain.Decode(0xC049), float64(math.Float32frombits(0xC0490000))},
		{"opposite zeros", Single.Add(0, minusZero, NearestEven), 0},
		{"opposite zeros, down", Single.Add(0, minusZero, Down), minusZero},
		{"equal zeros, down", Single.Add(0, 0, Down), 0},
		{"a huge product is still finite", Double.FMA(1e300, 1e300, -inf, Up), -inf},
		{"infinity is exact", Single.Mul(inf, 2, TowardZero), inf},
		{"division by zero is exact", Single.Div(-1, 0, TowardZero), -inf},
		{"root of minus zero", Double.Sqrt(minusZero, Up), minusZero},
		{"zero times infinity", Half.Decode(Half.Encode(Half.FMA(0, inf, 1, Up))), math.NaN()},
	}
	for _, test := range tests {
		if math.Float64bits(test.got) != math.Float64bits(test.want) {
			t.Errorf("%s: got %v, want %v", test.name, test.got, test.want)
		}
	}
}
