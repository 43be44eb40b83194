package isa

// The encodings that are variants or parts of a format.
const (
	encodingVOP3B = numFormats + iota // VOP3 with a lane mask as Dst2
	encodingVOP3I                     // VOP3 with an attribute in the place of Src0
	encodingVOPD                      // two operations
	encodingSDWA                      // the dwords that follow an instruction
	encodingSDWAC                     // SDWA after a comparison
	encodingDPP
	encodingDPP8
	encodingVSAMPLE // MIMG with a sampler, on RDNA 4
	numEncodings
)

// A layout says where an encoding keeps its fields and modifiers.
type layout struct {
	dwords      int
	mask, match uint32 // the bits of the first dword that identify it
	fields      [numFields]span
	mods        [NumMods]span
}

// A span is a run of bits within one dword. An absent one has no width.
type span struct{ low, width uint8 }

func (s span) mask() uint32 { return 1<<s.width - 1 }

// A field is a name in encodings.txt.
type field uint8

const (
	fieldOp field = iota
	fieldOpHigh
	fieldOp2
	fieldDst
	fieldDst2
	fieldDstEnable
	fieldCarry
	fieldSrc0
	fieldSrc1
	fieldSrc2
	fieldSrc3
	fieldSrc4
	fieldImm
	fieldImm1
	fieldImm2
	fieldImmEnable
	fieldNeg
	fieldNeg1
	fieldNegHi
	fieldAbs
	fieldAbs1
	fieldSext
	fieldSext1
	fieldScalar0
	fieldScalar1
	fieldOpSel
	fieldOpSelHi
	fieldOpSelHi2
	fieldAcc
	fieldAcc0
	fieldAcc1
	fieldAttribute
	fieldChannel
	fieldEnable
	fieldData
	fieldData2
	fieldAddr
	fieldAddr4
	fieldAddrEnable
	fieldBase
	fieldOffset
	fieldOffsetEnable
	fieldSampler
	fieldScattered
	fieldSegment
	numFields
)
