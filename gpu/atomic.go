package gpu

import "github.com/heddle-gpu/heddle/gpu/internal/intrinsic"

// Number is every integer and floating-point type.
type Number interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 |
		~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr |
		~float32 | ~float64
}

// AtomicAdd adds v to *p in one step, and returns the old value.
//
// Like AtomicMin and AtomicMax, it orders no other access to memory. The functions of package
// sync/atomic work in kernels too, and do.
func AtomicAdd[T Number](p *T, v T) T { return intrinsic.AtomicAdd(p, v) }

// AtomicMin sets *p to min(*p, v) in one step, and returns the old value.
func AtomicMin[T Number](p *T, v T) T { return intrinsic.AtomicMin(p, v) }

// AtomicMax sets *p to max(*p, v) in one step, and returns the old value.
func AtomicMax[T Number](p *T, v T) T { return intrinsic.AtomicMax(p, v) }
