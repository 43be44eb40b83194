package gcn

// Arithmetic sees every float as a float64. This file converts, keeping the payloads of NaNs.

import (
	"math"

	"github.com/heddle-gpu/heddle/internal/emu/softfloat"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

const (
	doubleFraction = 52
	doubleInfinity = 0x7FF << doubleFraction
	doubleQuiet    = 1 << (doubleFraction - 1)
	doubleSign     = 1 << 63

	singleInfinity = 0xFF << 23
	singleSign     = 1 << 31
)

func toFloat(bits uint64) float64 { return math.Float64frombits(bits) }
func toBits(x float64) uint64     { return math.Float64bits(x) }

func isNaN(x float64) bool       { return math.IsNaN(x) }
func isSignaling(x float64) bool { return isNaN(x) && toBits(x)&doubleQuiet == 0 }
func isFinite(x float64) bool    { return math.Abs(x) <= math.MaxFloat64 }
func quiet(nan float64) float64  { return toFloat(toBits(nan) | doubleQuiet) }

// invalid is the NaN of an invalid operation.
func invalid() float64 { return toFloat(doubleSign | doubleInfinity | doubleQuiet) }

func formatOf(typ isa.Type) softfloat.Format {
	switch typ {
	case isa.F16:
		return softfloat.Half
	case isa.BF16:
		return softfloat.Brain
	case isa.F32:
		return softfloat.Single
	}
	return softfloat.Double
}

func fractionMask(f softfloat.Format) uint64 { return 1<<f.FractionBits - 1 }
func infinityOf(f softfloat.Format) uint64   { return f.NaN() &^ fractionMask(f) }
func biasOf(f softfloat.Format) int          { return 1<<(f.ExponentBits-1) - 1 }
func smallestNormal(f softfloat.Format) float64 {
	return toFloat(uint64(biasOf(softfloat.Double)+1-biasOf(f)) << doubleFraction)
}

// widen decodes a float. A signaling NaN stays one.
func widen(f softfloat.Format, encoding uint64) float64 {
	if encoding&f.NaN() <= infinityOf(f) {
		return f.Decode(encoding)
	}
	sign, payload := bit(encoding&f.SignBit() != 0), encoding&fractionMask(f)
	return toFloat(sign*doubleSign | doubleInfinity | payload<<(doubleFraction-f.FractionBits))
}

// narrow rounds and encodes a float. A NaN becomes quiet.
func narrow(f softfloat.Format, x float64, rounding softfloat.Mode) uint64 {
	if !isNaN(x) {
		return f.Encode(f.Round(x, rounding))
	}
	payload := toBits(quiet(x)) >> (doubleFraction - f.FractionBits) & fractionMask(f)
	return bit(math.Signbit(x))*f.SignBit() | infinityOf(f) | payload
}

// widenLanes turns encodings into the bits of float64s.
func widenLanes(typ isa.Type, flush bool, to, from []uint64) {
	f, to := formatOf(typ), to[:len(from)]
	if flush {
		for i, encoding := range from {
			to[i] = f.Flush(encoding)
		}
		from = to
	}
	switch typ {
	case isa.F64:
		copy(to, from)
	case isa.F32:
		for i, encoding := range from {
			if uint32(encoding)&^singleSign <= singleInfinity {
				to[i] = toBits(float64(math.Float32frombits(uint32(encoding))))
			} else {
				to[i] = toBits(widen(f, encoding))
			}
		}
	default:
		for i, encoding := range from {
			to[i] = toBits(widen(f, encoding))
		}
	}
}

// narrowLanes is the inverse of widenLanes, in place.
func narrowLanes(typ isa.Type, flush bool, rounding softfloat.Mode, values []uint64) {
	f := formatOf(typ)
	switch {
	case typ == isa.F64:
	case typ == isa.F32 && rounding == softfloat.NearestEven:
		for i, bits := range values {
			values[i] = uint64(math.Float32bits(float32(toFloat(bits))))
		}
	default:
		for i, bits := range values {
			values[i] = narrow(f, toFloat(bits), rounding)
		}
	}
	if flush {
		for i, encoding := range values {
			values[i] = f.Flush(encoding)
		}
	}
}

// A byteFormat is a float of eight bits.
type byteFormat struct {
	fractionBits, bias int
	largest, nan       uint64 // encodings, without the sign
	hasInfinity        bool   // whose encoding follows largest
	unsignedZero       bool   // whether the encoding of -0 is the only NaN instead
}

const byteSign = 1 << 7

// byteFormatOf knows that CDNA 3 came before the standard formats.
func byteFormatOf(in *instruction, typ isa.Type) byteFormat {
	early := in.target.Set == chip.GFX942
	switch {
	case early && typ == isa.FP8:
		return byteFormat{fractionBits: 3, bias: 8, largest: 0x7F, nan: byteSign, unsignedZero: true}
	case early:
		return byteFormat{fractionBits: 2, bias: 16, largest: 0x7F, nan: byteSign, unsignedZero: true}
	case typ == isa.FP8:
		return byteFormat{fractionBits: 3, bias: 7, largest: 0x7E, nan: 0x7F}
	}
	return byteFormat{fractionBits: 2, bias: 15, largest: 0x7B, nan: 0x7E, hasInfinity: true}
}

func (f byteFormat) decode(encoding uint64) float64 {
	encoding &= math.MaxUint8
	magnitude, sign := encoding&^byteSign, 1-2*float64(encoding/byteSign)
	switch {
	case f.hasInfinity && magnitude == f.largest+1:
		return math.Inf(int(sign))
	case magnitude > f.largest, f.unsignedZero && encoding == f.nan:
		return invalid()
	}
	scale := max(int(magnitude>>f.fractionBits), 1)
	significand := int(magnitude) - (scale-1)<<f.fractionBits
	return sign * math.Ldexp(float64(significand), scale-f.bias-f.fractionBits)
}

// encode takes a function that rounds a number of units in the last place to a whole one.
func (f byteFormat) encode(x float64, saturate bool, round func(float64) float64) uint64 {
	if isNaN(x) {
		return f.nan
	}
	magnitude := f.largest + 1
	if isFinite(x) {
		scale := max(math.Ilogb(x)+f.bias, 1)
		units := round(math.Ldexp(math.Abs(x), f.fractionBits+f.bias-scale))
		magnitude = uint64(scale-1)<<f.fractionBits + uint64(units)
	}
	switch {
	case magnitude == 0 && f.unsignedZero:
		return 0
	case magnitude <= f.largest:
	case saturate:
		magnitude = f.largest
	case f.hasInfinity:
		magnitude = f.largest + 1
	default:
		magnitude = f.nan
	}
	return bit(math.Signbit(x))*byteSign | magnitude
}

func toSingle(bits uint64) float32 { return math.Float32frombits(uint32(bits)) }
func singleBits(x float32) uint64  { return uint64(math.Float32bits(x)) }
