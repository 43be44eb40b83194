package subset

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"image/color"
	"math"
	"math/bits"
	"math/cmplx"
	"math/rand/v2"
	"slices"
	"sort"
	"strings"
	"sync/atomic"
	"time"
	"unicode"
	"unicode/utf8"
)

func libraryCases() []Case {
	return []Case{
		of[exactMath](), of[elementaryMath](), of[complexMath](), of[bitCounts](), of[wideArithmetic](), of[sorting](),
		of[searching](), of[editing](), of[ownAtomics](), of[textLibrary](), of[otherPackages](),
	}
}

type exactMath struct{}

func (exactMath) eval(a, b int) [18]float64 {
	x, y := odd(a), odd(b)
	fraction, exponent := math.Frexp(x)
	whole, _ := math.Modf(x)
	return [...]float64{
		math.Abs(x), math.Ceil(x), math.Floor(x), math.Trunc(x), math.Round(x), math.RoundToEven(x), math.Sqrt(x), math.FMA(x, y, 0.1),
		math.Mod(x, y), math.Remainder(x, y), math.Max(x, y), math.Dim(x, y), fraction, float64(exponent), whole,
		math.Ldexp(x, b%2000), math.Nextafter(x, y), math.Pow10(a % 400),
	}
}

// coarse drops the last bits, in which a host's assembly and its fusing may differ.
func coarse(x float64) float32 { return float32(x) }

type elementaryMath struct{}

func (elementaryMath) eval(a, b int) (r [16]float32) {
	x, y := odd(a), odd(b)
	logGamma, _ := math.Lgamma(x)
	for i, v := range [...]float64{
		math.Sin(x), math.Cos(x), math.Tan(x), math.Exp(x), math.Log(x), math.Pow(x, y), math.Atan2(x, y), math.Cbrt(x),
		math.Hypot(x, y), math.Tanh(x), math.Erf(x), math.Gamma(x), logGamma, math.Log1p(x), math.J0(x), math.Asin(x),
	} {
		r[i] = coarse(v)
	}
	return r
}

type complexMath struct{}

func (complexMath) eval(a, b int) [4]complex64 {
	z := complex(float64(a%7)+0.5, float64(b%5)-0.25)
	return [...]complex64{complex64(cmplx.Sqrt(z)), complex64(cmplx.Exp(z)), complex64(cmplx.Pow(z, 1.5i)), complex(coarse(cmplx.Abs(z)), 0)}
}

type bitCounts struct{}

func (bitCounts) eval(a, b int) [12]int {
	return [...]int{
		bits.Len(uint(a)), bits.Len16(uint16(a)), bits.LeadingZeros8(uint8(a)), bits.TrailingZeros8(uint8(a)), bits.TrailingZeros64(uint64(a)),
		bits.OnesCount16(uint16(a)), int(bits.Reverse8(uint8(a))), int(bits.ReverseBytes16(uint16(a))), int(bits.Reverse32(uint32(a))),
		int(bits.RotateLeft16(uint16(a), b)), int(bits.RotateLeft(uint(a), b)), pick(b, bits.Len32, bits.OnesCount32)(uint32(a)),
	}
}

type wideArithmetic struct{}

func (wideArithmetic) eval(a, b int) (r [8]uint64) {
	x, y := uint64(a), uint64(b)
	r[0], r[1] = bits.Mul64(x, y)
	r[2], r[3] = bits.Add64(x, y, 1)
	high, low := bits.Mul32(uint32(x), uint32(y))
	r[4], r[5] = uint64(high), uint64(low)
	r[6], r[7] = bits.Div64(x, 12345, y) // which can panic in two ways
	return r
}

func scrambled(a, b int) (all [20]int) {
	for i := range all {
		all[i] = (a*i*i + b*i) % 23
	}
	return all
}

type byLastDigit []int

func (s byLastDigit) Len() int           { return len(s) }
func (s byLastDigit) Less(i, j int) bool { return s[i]%10 < s[j]%10 }
func (s byLastDigit) Swap(i, j int)      { s[i], s[j] = s[j], s[i] }

type sorting struct{}

func (sorting) eval(a, b int) (r [3][20]int) {
	r[0], r[1], r[2] = scrambled(a, b), scrambled(a, b), scrambled(a, b)
	slices.Sort(r[0][:])
	slices.SortStableFunc(r[1][:], func(x, y int) int { return cmp.Or(cmp.Compare(x&3, y&3), y/8-x/8) })
	sort.Sort(byLastDigit(r[2][:]))
	return r
}

type searching struct{}

func (searching) eval(a, b int) [7]int {
	all := scrambled(a, b)
	position, _ := slices.BinarySearch(primes, int16(a))
	sum := 0
	for i, v := range slices.Backward(all[:4]) {
		sum = sum*5 + i*v
	}
	for chunk := range slices.Chunk(all[:], 6) {
		sum += slices.Min(chunk)
	}
	return [...]int{
		position, slices.Max(all[:]), slices.Index(all[:], b), slices.IndexFunc(all[:], func(n int) bool { return n > a }),
		slices.Compare(all[:5], all[5:]), sort.Search(100, func(n int) bool { return n*n >= b }), sum,
	}
}

type editing struct{}

func (editing) eval(a, b int) [20]int {
	all := scrambled(a, b)
	slices.Reverse(all[2:])
	s := slices.Delete(slices.Compact(all[:]), 0, b&1)
	all[19] = len(slices.DeleteFunc(s, func(n int) bool { return n&3 == 1 }))
	return all
}

type ownAtomics struct{}

func (ownAtomics) eval(a, b int) [3]int64 {
	var n atomic.Int64
	var flag atomic.Bool
	n.Store(int64(a))
	flag.Store(n.CompareAndSwap(int64(b), 77))
	if flag.Load() {
		n.Or(0x100)
	}
	return [...]int64{n.Add(2), n.Swap(5), n.Load()}
}

type textLibrary struct{}

func (textLibrary) eval(a, b int) (r [8]int) {
	text, buffer := pick(a, "  Hello, 世界 ", "abcab", ""), [4]byte{}
	before, _, _ := strings.Cut(text, word(b))
	letter, _ := utf8.DecodeRuneInString(strings.TrimSpace(text))
	size := utf8.EncodeRune(buffer[:], rune(b))
	if strings.HasPrefix(text, word(b)) || bytes.Equal(buffer[:size], []byte{1}) || unicode.IsUpper(rune(b&0x3ff)) {
		r[7] = 1
	}
	copy(r[:], []int{
		strings.Index(text, word(b)), len(before), int(unicode.ToLower(letter)), size,
		utf8.RuneCountInString(text), bytes.IndexByte(buffer[:], 0),
	})
	return r
}

type otherPackages struct{}

func (otherPackages) eval(a, b int) [5]uint64 {
	var buffer [8]byte
	var order binary.ByteOrder = binary.BigEndian
	order.PutUint64(buffer[:], uint64(a))
	random := rand.New(rand.NewPCG(uint64(a), uint64(b)))
	gray := color.GrayModel.Convert(color.RGBA{uint8(a), uint8(b), 9, 255}).(color.Gray)
	return [...]uint64{
		uint64(binary.LittleEndian.Uint32(buffer[4:])), random.Uint64(), uint64(random.IntN(1000)), uint64(gray.Y),
		uint64(time.Duration(a).Round(7 * time.Nanosecond)),
	}
}
