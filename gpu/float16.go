package gpu

import (
	"math"
	"strconv"

	"github.com/heddle-gpu/heddle/gpu/internal/intrinsic"
)

// A Float16 is an IEEE 754 half-precision number, for storage: compute in float32. The zero value
// is 0. The operator == compares bits.
type Float16 struct{ bits uint16 }

// NewFloat16 rounds f to the nearest Float16, ties to even.
func NewFloat16(f float32) Float16 { return Float16{intrinsic.Float16Bits(f)} }

// Float16FromBits returns the Float16 with the given encoding.
func Float16FromBits(bits uint16) Float16 { return Float16{bits} }

// Float32 returns h exactly.
func (h Float16) Float32() float32 { return intrinsic.Float16Value(h.bits) }

// Bits returns the encoding of h.
func (h Float16) Bits() uint16 { return h.bits }

func (h Float16) String() string { return formatFloat32(h.Float32()) }

// A BFloat16 is the upper half of a float32, for storage: compute in float32. The zero value is 0.
// The operator == compares bits.
type BFloat16 struct{ bits uint16 }

// NewBFloat16 rounds f to the nearest BFloat16, ties to even.
func NewBFloat16(f float32) BFloat16 { return BFloat16{intrinsic.BFloat16Bits(f)} }

// BFloat16FromBits returns the BFloat16 with the given encoding.
func BFloat16FromBits(bits uint16) BFloat16 { return BFloat16{bits} }

// Float32 returns b exactly.
func (b BFloat16) Float32() float32 { return math.Float32frombits(uint32(b.bits) << 16) }

// Bits returns the encoding of b.
func (b BFloat16) Bits() uint16 { return b.bits }

func (b BFloat16) String() string { return formatFloat32(b.Float32()) }

func formatFloat32(f float32) string { return strconv.FormatFloat(float64(f), 'g', -1, 32) }
