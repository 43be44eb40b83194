package syntax

import (
	"math"

	"github.com/x448/float16"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
)

// fits reports whether a number fits in so many bits, with or without a sign.
func fits(value int64, bits int) bool { return -1<<(bits-1) <= value && value < 1<<bits }

// constantType returns the type that LLVM gives a constant in a slot.
func constantType(in *isa.Inst, slot isa.Slot) isa.Type {
	if in.Op.Row().Has(isa.Mixed) {
		return isa.F16
	}
	return in.Spec(slot).Type
}

// constantBits returns the width of a constant in an operand of the type.
func constantBits(typ isa.Type) int {
	switch {
	case typ.Element().Bits() == 64:
		return 64
	case typ.Bits() == 16:
		return 16
	default:
		return 32
	}
}

// inlineInteger returns the inline constant that LLVM takes an integer for.
func inlineInteger(t chip.Target, typ isa.Type, value int64) (isa.Reg, bool) {
	bits := constantBits(typ)
	if reg, ok := isa.Inline(t, typ, uint64(value)<<32); ok && typ == isa.F64 && fits(value, 32) {
		return reg, true
	}
	if bits == 16 && !typ.Float() {
		typ, bits = isa.I32, 32
	}
	if bits < 64 && !fits(value, bits) {
		return 0, false
	}
	return isa.Inline(t, typ, uint64(value))
}

// integerLiteral returns the literal for an integer. For an f64, one of 32 bits gives the upper half.
func integerLiteral(typ isa.Type, value int64) (literal uint32, ok bool) {
	if typ == isa.F64 && !fits(value, 32) {
		return uint32(value >> 32), uint32(value) == 0
	}
	return uint32(value), fits(value, 32)
}

// floatBits rounds a number to the format that an operand of the type reads.
func floatBits(typ isa.Type, value float64) (bits uint64, ok bool) {
	single := float32(value)
	switch element := typ.Element(); {
	case constantBits(typ) == 64:
		return math.Float64bits(value), true
	case element == isa.BF16:
		const belowHalf = 1<<15 - 1
		wide := math.Float32bits(single)
		if uint64(wide) == isa.Inverse2Pi.Value(isa.F32, 0) { // the inline constant is cut short, not rounded
			return isa.Inverse2Pi.Value(isa.BF16, 0), true
		}
		return uint64((wide + belowHalf + wide>>16&1) >> 16), !math.IsInf(float64(single), 0)
	case element == isa.F16:
		narrow := float16.Fromfloat32(single)
		return uint64(narrow.Bits()), narrow.IsFinite() && (narrow.Float32() != 0 || value == 0)
	default:
		return uint64(math.Float32bits(single)), !math.IsInf(float64(single), 0) && (single != 0 || value == 0)
	}
}

// floatConstant returns the inline constant for a floating-point number, or else its literal.
func floatConstant(t chip.Target, typ isa.Type, value float64, inline bool) (reg isa.Reg, literal uint32, ok bool) {
	bits, ok := floatBits(typ, value)
	narrowInteger := typ.Element().Bits() == 16 && !typ.Float()
	inlineType := typ
	if narrowInteger {
		inlineType = isa.F32
	}
	if reg, isInline := isa.Inline(t, inlineType, bits); ok && isInline && inline {
		return reg, 0, true
	}
	switch {
	case constantBits(typ) == 64:
		return isa.Literal, uint32(bits >> 32), typ == isa.F64 && uint32(bits) == 0
	case narrowInteger && typ.Bits() == 16:
		return isa.Literal, 0, false
	default:
		return isa.Literal, uint32(bits), ok
	}
}
