package isa

import (
	"math"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
)

// A Reg is a register or a constant, numbered as in a nine-bit source field of RDNA 2. The encoder
// and decoder translate for the chips that number M0, null and the trap registers otherwise.
type Reg uint16

// The registers and constants.
const (
	S0            Reg = 0
	FlatScratchLo Reg = 102 // on gfx9; these four are plain SGPRs where the chip has that many
	FlatScratchHi Reg = 103
	XNACKMaskLo   Reg = 104
	XNACKMaskHi   Reg = 105
	VCC           Reg = 106
	VCCHi         Reg = 107
	TTMP0         Reg = 108 // to ttmp15, or on Southern Islands to ttmp11, after which come TBA and TMA
	TBA           Reg = 120
	TMA           Reg = 122
	M0            Reg = 124
	Null          Reg = 125
	EXEC          Reg = 126
	EXECHi        Reg = 127
	Zero          Reg = 128 // then 1 to 64, then -1 to -16
	SharedBase    Reg = 235
	SharedLimit   Reg = 236
	PrivateBase   Reg = 237
	PrivateLimit  Reg = 238
	ExitingWaveID Reg = 239
	Half          Reg = 240 // 0.5, then -0.5, 1, -1, 2, -2, 4, -4
	Inverse2Pi    Reg = 248
	VCCZ          Reg = 251
	EXECZ         Reg = 252
	SCC           Reg = 253
	LDSDirect     Reg = 254
	Literal       Reg = 255
	V0            Reg = 256
	A0            Reg = 512

	// NumVGPRs is the number of VGPRs that an instruction can name, and of AGPRs.
	NumVGPRs = 256

	maxInline  = 64
	negatives  = 16
	lastInline = Zero + maxInline + negatives
)

// IsScalar reports whether r is in the scalar register file: an SGPR, VCC, a trap register, M0, null or EXEC.
func (r Reg) IsScalar() bool { return r < Zero }

// IsVGPR reports whether r is one of v0 to v255.
func (r Reg) IsVGPR() bool { return V0 <= r && r < A0 }

// IsAGPR reports whether r is one of a0 to a255.
func (r Reg) IsAGPR() bool { return r >= A0 }

// IsVector reports whether r is a VGPR or an AGPR.
func (r Reg) IsVector() bool { return r >= V0 }

// IsInline reports whether r is a constant that takes no room.
func (r Reg) IsInline() bool { return Zero <= r && r <= lastInline || Half <= r && r <= Inverse2Pi }

// IsConstant reports whether r is an inline constant or the literal.
func (r Reg) IsConstant() bool { return r.IsInline() || r == Literal }

// inlineFloats holds the constants from Half on.
var inlineFloats = [...]struct {
	text string
	f16  uint16
	f32  uint32
	f64  uint64
}{
	{"0.5", 0x3800, 0x3f000000, 0x3fe0000000000000},
	{"-0.5", 0xb800, 0xbf000000, 0xbfe0000000000000},
	{"1.0", 0x3c00, 0x3f800000, 0x3ff0000000000000},
	{"-1.0", 0xbc00, 0xbf800000, 0xbff0000000000000},
	{"2.0", 0x4000, 0x40000000, 0x4000000000000000},
	{"-2.0", 0xc000, 0xc0000000, 0xc000000000000000},
	{"4.0", 0x4400, 0x40800000, 0x4010000000000000},
	{"-4.0", 0xc400, 0xc0800000, 0xc010000000000000},
	{"0.15915494", 0x3118, 0x3e22f983, 0x3fc45f306dc9c882},
}

// wide reports whether a constant of the type has 64 bits. A pair of 32-bit values takes a 32-bit
// constant, and an array one of its element's type.
func (t Type) wide() bool { return t.Element().Bits() == 64 }

// mask returns the bits that a constant of the type has.
func (t Type) mask() uint64 {
	switch {
	case t.wide():
		return math.MaxUint64
	case t.Bits() == 16:
		return math.MaxUint16
	default:
		return math.MaxUint32
	}
}

func (r Reg) integer() int64 {
	if r > Zero+maxInline {
		return int64(Zero+maxInline) - int64(r)
	}
	return int64(r - Zero)
}

// Value returns the bits that an operand of the given type reads from a constant.
// A pair of 16-bit floats gets an inline float in its lower half, and zero above it.
func (r Reg) Value(typ Type, literal uint32) uint64 {
	switch {
	case r == Literal && typ == F64:
		return uint64(literal) << 32
	case r == Literal && typ == I64:
		return uint64(int32(literal))
	case r == Literal:
		return uint64(literal) & typ.mask()
	case r <= lastInline:
		return uint64(r.integer()) & typ.mask()
	}
	constant := &inlineFloats[r-Half]
	switch {
	case typ.wide():
		return constant.f64
	case typ.Element() == F16:
		return uint64(constant.f16)
	case typ.Element() == BF16:
		return uint64(constant.f32 >> 16)
	default:
		return uint64(constant.f32) & typ.mask()
	}
}

// Constant returns the value of a source that is a constant, before its modifiers.
func (in *Inst) Constant(slot Slot) (bits uint64, ok bool) {
	reg := in.Args[slot].Reg
	if !reg.IsConstant() {
		return 0, false
	}
	return reg.Value(in.Spec(slot).Type, in.Literal), true
}

// Inline returns the inline constant that an operand of the given type reads as bits, if there is one.
func Inline(t chip.Target, typ Type, bits uint64) (Reg, bool) {
	mask := typ.mask()
	bits &= mask
	if bits <= maxInline {
		return Zero + Reg(bits), true
	}
	if negated := -bits & mask; negated <= negatives {
		return Zero + maxInline + Reg(negated), true
	}
	if typ.Bits() == 16 && !typ.Float() { // it would read the low half of an f32
		return 0, false
	}
	const shortestFraction = 1<<7 - 1 // a bfloat's, which is zero in a power of two
	first := Half
	if bits&shortestFraction != 0 {
		first = Inverse2Pi
	}
	for r := first; r < Inverse2Pi || r == Inverse2Pi && t.Has(chip.Inverse2Pi); r++ {
		if r.Value(typ, 0) == bits {
			return r, true
		}
	}
	return 0, false
}

// Immediate returns the inline constant or else the literal that an operand of the given type reads
// as bits. It fails for a 64-bit value that no literal can express.
func Immediate(t chip.Target, typ Type, bits uint64) (reg Reg, literal uint32, ok bool) {
	if reg, ok := Inline(t, typ, bits); ok {
		return reg, 0, true
	}
	bits &= typ.mask()
	literal = uint32(bits)
	if typ == F64 {
		literal = uint32(bits >> 32)
	}
	return Literal, literal, Literal.Value(typ, literal) == bits
}
