package isa

// A Chan is a channel of a register. In a Swizzle it can also be a constant, or nothing.
type Chan uint8

// The channels. Those of a register are also the numbers of the vector slots.
const (
	X Chan = iota
	Y
	Z
	W
	Chan0    // 0
	Chan1    // 1.0
	_        // reserved
	ChanNone // not written
)

// A Swizzle says for each channel where its value comes from.
type Swizzle [4]Chan

// XYZW is the swizzle that changes nothing.
var XYZW = Swizzle{X, Y, Z, W}

// A Sel selects what an ALU instruction reads. Those below NumGPRs are the registers.
type Sel uint32

// The selectors that the hardware has.
const (
	KCache0 Sel = 128 // the first of the KCacheSize constants of the clause's first lock
	KCache1 Sel = 160
	KCache2 Sel = 256 // this and the next need a ClauseExtension
	KCache3 Sel = 288

	QueueA    Sel = 219 // the oldest result of an LDS operation
	QueueB    Sel = 220
	QueueAPop Sel = 221 // the same, which is removed after the bundle
	QueueBPop Sel = 222

	MaskHigh     Sel = 229 // the active lanes from 32 on
	MaskLow      Sel = 230
	WaveID       Sel = 231 // tells apart the running waves of an engine
	SIMDID       Sel = 232
	EngineID     Sel = 233
	WaveInGroup  Sel = 235
	WavesInGroup Sel = 236

	Zero     Sel = 248
	One      Sel = 249 // 1.0
	OneInt   Sel = 250
	MinusOne Sel = 251 // the integer
	Half     Sel = 252 // 0.5
	Literal  Sel = 253 // the channel says which of the bundle's
	PV       Sel = 254 // the previous bundle's result in a vector slot
	PS       Sel = 255 // and in the trans slot

	Param Sel = 448 // the first of a pixel shader's NumParams parameters, for the Interp operations
)

// The selectors that have no encoding. They let a compiler pack bundles before it has formed clauses or
// allocated registers.
const (
	firstConstant Sel = 512

	// Virtual is the first virtual register.
	Virtual = firstConstant + NumConstantBuffers*ConstantBufferSize
)

// The sizes of constant memory, in constants of four channels, and the number of parameters.
const (
	NumConstantBuffers = 16
	ConstantBufferSize = 4096
	KCacheLine         = 16
	KCacheSize         = 2 * KCacheLine
	NumParams          = 32
)

// Constant returns a selector for a constant that no clause has locked yet.
func Constant(buffer, index int) Sel { return firstConstant + Sel(buffer*ConstantBufferSize+index) }

// Constant undoes the function of that name.
func (s Sel) Constant() (buffer, index int, ok bool) {
	n := int(s - firstConstant)
	return n / ConstantBufferSize, n % ConstantBufferSize, firstConstant <= s && s < Virtual
}

// KCache returns the selector of a constant in one of a clause's four locks.
func KCache(lock, index int) Sel {
	return [...]Sel{KCache0, KCache1, KCache2, KCache3}[lock] + Sel(index)
}

// KCache undoes the function of that name.
func (s Sel) KCache() (lock, index int, ok bool) {
	if n := s - KCache0; n < 2*KCacheSize {
		return int(n / KCacheSize), int(n % KCacheSize), true
	}
	n := s - KCache2
	return 2 + int(n/KCacheSize), int(n % KCacheSize), n < 2*KCacheSize
}

// IsGPR reports whether s is a real or a virtual register.
func (s Sel) IsGPR() bool { return s < NumGPRs || s >= Virtual }

// IsCached reports whether s is in a constant buffer, locked or not.
func (s Sel) IsCached() bool {
	return s-KCache0 < 2*KCacheSize || s-KCache2 < 2*KCacheSize || firstConstant <= s && s < Virtual
}

// IsQueue reports whether s is a result of an LDS operation.
func (s Sel) IsQueue() bool { return QueueA <= s && s <= QueueBPop }

// IsParam reports whether s is a parameter of a pixel shader.
func (s Sel) IsParam() bool { return s-Param < NumParams }

const oneBits, minusOneBits, halfBits = 0x3F800000, 0xFFFFFFFF, 0x3F000000

// inlineValues has the bits of the selectors from Zero to Half.
var inlineValues = [...]uint32{0, oneBits, 1, minusOneBits, halfBits}

// Inline returns the selector of an inline constant with the given bits.
func Inline(bits uint32) (Sel, bool) {
	switch bits {
	case 0:
		return Zero, true
	case oneBits:
		return One, true
	case 1:
		return OneInt, true
	case minusOneBits:
		return MinusOne, true
	case halfBits:
		return Half, true
	}
	return Literal, false
}

// Inline returns the bits of an inline constant.
func (s Sel) Inline() (uint32, bool) {
	if Zero <= s && s <= Half {
		return inlineValues[s-Zero], true
	}
	return 0, false
}

// A Source is an operand of an ALU instruction.
type Source struct {
	Sel      Sel
	Chan     Chan
	Neg, Abs bool // Abs applies first
	Rel      bool // AR is added to Sel
}
