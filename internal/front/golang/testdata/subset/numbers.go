package subset

import (
	"math"
	"unsafe"
)

func numberCases() []Case {
	return []Case{
		of[integers[int8]](), of[integers[uint8]](), of[integers[int16]](), of[integers[uint16]](),
		of[integers[int32]](), of[integers[uint32]](), of[integers[int]](), of[integers[uintptr]](),
		of[floats[float32]](), of[floats[celsius]](), of[complexes[complex64]](), of[complexes[complex128]](),
		of[complexParts](), of[rounding](), of[loops](), of[jumps](), of[byKind[int16]](), of[byKind[float64]](), of[punning](),
	}
}

type celsius float64

func odd(n int) float64 {
	return pick(n, 0, math.Copysign(0, -1), 1, -2.5, 3.25, 1e30, math.Inf(1), math.Inf(-1), math.NaN(), 0.1, -7)
}

type integers[T int8 | uint8 | int16 | uint16 | int32 | uint32 | int | uintptr] struct{}

func (integers[T]) eval(a, b int) [16]T {
	x, y, count := T(a), T(b), uint(b)
	var steps T
	for i := range min(int8(x), 9) {
		steps += T(i)
	}
	return [...]T{
		x + y, x - y, x * y, x / (y | 1), x % (y | 1), x &^ y, x ^ ^y, -x, x << count, x >> count,
		x << uint8(y), x >> (y & 7), min(x, y, 100), max(x, y), steps, T(float32(x & 63)),
	}
}

type floats[T ~float32 | ~float64] struct{}

func (floats[T]) eval(a, b int) (r struct {
	Values [9]T
	Tests  [4]bool
}) {
	x, y := T(odd(a)), T(odd(b))
	r.Values = [...]T{x + y, x - y, x * y, x / y, -x, min(x, y), max(x, y), T(a), T(uint64(b))}
	r.Tests = [...]bool{x == y, x != y, x < y, !(x >= y)}
	return r
}

type complexes[T complex64 | complex128] struct{}

func (complexes[T]) eval(a, b int) (r struct {
	Values [6]T
	Same   bool
}) {
	x, y := T(complex(odd(a), odd(a/3+b))), T(complex(odd(b), odd(a*b+1)))
	r.Values, r.Same = [...]T{x + y, x - y, x * y, x / y, -x, x * 2i}, x == y
	return r
}

type complexParts struct{}

func (complexParts) eval(a, b int) [2]float32 {
	z := complex(float32(a), float32(b)) + (1 + 2i)
	return [...]float32{real(z), imag(z)}
}

// In rounding each product reaches its conversion by another route, and none may be fused.
type rounding struct{}

func square(x float64) float64 { return x * x }

func (rounding) eval(a, b int) [4]float64 {
	x := 1 + float64(a&3+1)*0x1p-27
	p, chosen, list := x*x, x*x, [3]float64{}
	if b&1 == 0 {
		chosen = -(x * (x + 0x1p-27))
	}
	list[b&1] = x * x
	return [...]float64{float64(p) - 1, float64(square(x)) - 1, float64(chosen) + 1, float64(list[b&1]) - 1}
}

type loops struct{}

func (loops) eval(a, b int) (sum int) {
	//heddle:unroll 4
	for i := 0; i < a&15; i++ {
		if i == b {
			continue
		}
		sum += i
	}
	//heddle:unroll
	for i, v := range [...]int{3, a, 5} {
		//heddle:unroll 1
		for range 3 {
			sum = sum*3 + i*v
		}
	}
	return sum
}

type jumps struct{}

func (jumps) eval(a, b int) (trace int) {
	n := a & 7
	if b&1 == 0 {
		goto second
	}
first:
	trace = trace*5 + 1
second:
	switch trace = trace*5 + 2; n {
	case 0, 1:
		return trace
	case 2:
		trace++
		fallthrough
	default:
		n--
		goto first
	}
}

// byKind has an arm that no kernel could run, for a type that none has.
type byKind[T any] struct{}

func (byKind[T]) eval(a, _ int) int {
	var zero T
	switch any(zero).(type) {
	case int16:
		return a + int(unsafe.Sizeof(zero))
	case float64:
		return -a
	}
	return len(make(map[int]int, a))
}

type punning struct{}

func (punning) eval(a, b int) [4]uint32 {
	words := [4]uint32{1, uint32(a), 3, 4}
	bytes := unsafe.Slice((*byte)(unsafe.Pointer(&words)), 16)
	bytes[b&15] = 0xff
	*(*float32)(unsafe.Add(unsafe.Pointer(&words), 8)) += 1
	*(*uint32)(unsafe.Pointer(uintptr(unsafe.Pointer(&words)) + 12)) *= 3
	return words
}
