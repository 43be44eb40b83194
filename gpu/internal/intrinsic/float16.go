package intrinsic

import (
	"math"

	"github.com/x448/float16"
)

// Float16Bits is an ir.OpFTrunc to F16, as bits.
func Float16Bits(f float32) uint16 { return float16.Fromfloat32(f).Bits() }

// Float16Value is an ir.OpFExt of the F16 that has the given bits.
func Float16Value(bits uint16) float32 { return float16.Frombits(bits).Float32() }

// BFloat16Bits is an ir.OpFTrunc to BF16, as bits.
func BFloat16Bits(f float32) uint16 {
	const (
		belowHalf = 1<<15 - 1
		quietBit  = 1 << 6
	)
	bits := math.Float32bits(f)
	if f != f {
		return uint16(bits>>16) | quietBit
	}
	odd := bits >> 16 & 1
	return uint16((bits + belowHalf + odd) >> 16)
}
