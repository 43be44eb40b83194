package algo

import (
	"math"

	"github.com/heddle-gpu/heddle/gpu"
)

// Sort puts data in the order of the numbers that key gives for its elements. For numbers
// themselves, the key is [Ascending] or [Descending].
//
// The order is that of [cmp.Compare]: NaN comes first, and -0 equals +0. Equal elements keep their
// order, so sorting by one key after another sorts by several, with the last deciding first.
//
// It is a radix sort, which takes a pass for each byte of K and room for a second copy of the data.
func Sort[T any, K gpu.Number, D Data[T], F Func[T, K]](dev *gpu.Device, data D, key F) error {
	j := &job{dev: dev}
	home := bufferOf[T](data)
	src, dst := resident(j, home), temporary[T](j, home.Len())

	shares := partitionOf(home.Len(), sortTileLength)
	counts := temporary[int](j, radix*shares.blocks)
	starts := temporary[int](j, counts.Len())
	summer := newScanner(j, counts.Len(), Sum[int]{}, true)
	for shift := 0; shift < bitsOf[K](); shift += digitBits {
		p := pass[T, K, F]{src, shares.tiles, uint32(shift), key}
		j.launch(shares.blocks, countKernel[T, K, F]{p, counts})
		summer.scan(starts, counts)
		j.launch(shares.blocks, scatterKernel[T, K, F]{p, starts, dst})
		src, dst = dst, src
	}
	transfer(j, home, src)
	return j.finish()
}

// Ascending is the key that sorts numbers from least to greatest.
type Ascending[T gpu.Number] struct{}

// Apply returns v.
func (Ascending[T]) Apply(v T) T { return v }

// Descending is the key that sorts numbers from greatest to least. NaN still comes first.
type Descending[T gpu.Number] struct{}

// Apply returns -v for a floating-point type, and ^v for an integer.
func (Descending[T]) Apply(v T) T { return mirror(v) }

// digitOf returns the digit at shift of an unsigned number that is ordered as the key is.
func digitOf[K gpu.Number](key K, shift uint32) uint8 {
	if bitsOf[K]() == 64 {
		return uint8(ordinal(key, uint64(key), math.Float64bits(float64(key))) >> (shift % 64))
	}
	return uint8(ordinal(key, uint32(key), math.Float32bits(float32(key))) >> (shift % 32))
}

// ordinal numbers the values of K in order, given the key's bits as an integer and as a float.
func ordinal[K gpu.Number, U uint32 | uint64](key K, integer, float U) U {
	sign := U(1) << (bitsOf[K]() - 1)
	switch {
	case !isSigned[K]():
		return integer
	case !isFloat[K]():
		return integer ^ sign
	case key >= 0:
		return float | sign // -0 too
	case key < 0:
		return ^float
	}
	return 0 // NaN
}
