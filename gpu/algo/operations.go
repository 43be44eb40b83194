package algo

import (
	"math"
	"unsafe"

	"github.com/heddle-gpu/heddle/gpu"
)

// A Func computes an Out from an In. An algorithm may apply it to one element more than once.
type Func[In, Out any] interface{ Apply(In) Out }

// An Op combines two values into one. It must be associative, but need not be commutative: left
// always stands for earlier elements than right. Combining with the identity changes nothing.
type Op[T any] interface {
	Combine(left, right T) T
	Identity() T
}

// Sum is the [Op] that adds.
type Sum[T gpu.Number] struct{}

// Combine returns left + right.
func (Sum[T]) Combine(left, right T) T { return left + right }

// Identity returns 0.
func (Sum[T]) Identity() T { return 0 }

// Product is the [Op] that multiplies.
type Product[T gpu.Number] struct{}

// Combine returns left * right.
func (Product[T]) Combine(left, right T) T { return left * right }

// Identity returns 1.
func (Product[T]) Identity() T { return 1 }

// Min is the [Op] of the built-in min, for which any NaN gives NaN.
type Min[T gpu.Number] struct{}

// Combine returns the lesser value.
func (Min[T]) Combine(left, right T) T { return min(left, right) }

// Identity returns the greatest T, which for a floating-point type is +Inf.
func (Min[T]) Identity() T { return greatest[T]() }

// Max is the [Op] of the built-in max, for which any NaN gives NaN.
type Max[T gpu.Number] struct{}

// Combine returns the greater value.
func (Max[T]) Combine(left, right T) T { return max(left, right) }

// Identity returns the least T, which for a floating-point type is -Inf.
func (Max[T]) Identity() T { return mirror(greatest[T]()) }

// unchanged is the Func that returns its argument.
type unchanged[T any] struct{}

func (unchanged[T]) Apply(v T) T { return v }

// The questions about T below have constant answers once the compiler knows T.

func isFloat[T gpu.Number]() bool { return T(1)/2 != 0 }

func isSigned[T gpu.Number]() bool {
	var zero T
	return zero-1 < 0
}

func bitsOf[T gpu.Number]() int {
	var zero T
	return 8 * int(unsafe.Sizeof(zero))
}

func greatest[T gpu.Number]() T {
	switch {
	case isFloat[T]():
		return T(math.Inf(1))
	case isSigned[T]():
		return T(uint64(1)<<(bitsOf[T]()-1) - 1)
	}
	return mirror(T(0))
}

// mirror reverses the order of all values of T. For an integer that is ^v, since -v can overflow.
func mirror[T gpu.Number](v T) T {
	if isFloat[T]() {
		return -v
	}
	return -v - 1
}
