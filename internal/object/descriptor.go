package object

// A Descriptor tells the hardware how to start an amdhsa kernel. It is the data of the symbol
// NAME.kd, aligned to its size. Its EntryOffset is filled by a Rel64 relocation of the kernel's
// symbol, with EntryOffset.Byte() as both its offset in the descriptor and its addend.
type Descriptor [64]byte

// DescriptorSuffix turns a kernel's name into that of its Descriptor.
const DescriptorSuffix = ".kd"

// Get returns a field.
func (d *Descriptor) Get(f Field) uint64 { return f.get(d[:]) }

// Set stores the low bits of a value in a field.
func (d *Descriptor) Set(f Field, value uint64) { f.set(d[:], value) }

// A Field is a range of bits in a Descriptor or a KernelHeader.
type Field uint32

// A Field is the sum of a width and a position, which counts in these units.
const (
	atBit  = 1 << 8
	atByte = 8 * atBit
)

// KeepDenormals is the value of Denormals32 or Denormals64 that flushes neither inputs nor results.
const KeepDenormals = 3

// The words that hold bit fields.
const (
	inResources3 = 44 * atByte
	inResources1 = 48 * atByte
	inResources2 = 52 * atByte
	inProperties = 56 * atByte
	inPreload    = 58 * atByte
)

// The fields that a Descriptor and a KernelHeader share.
const (
	EntryOffset Field = 16*atByte + 64 // from the descriptor or header to the first instruction

	Resources1    Field = inResources1 + 32          // COMPUTE_PGM_RSRC1, which holds those that follow
	VGPRGranules  Field = inResources1 + 0*atBit + 6 // less one
	SGPRGranules  Field = inResources1 + 6*atBit + 4 // less one; unused from gfx10 on
	Priority      Field = inResources1 + 10*atBit + 2
	FloatMode     Field = inResources1 + 12*atBit + 8 // holds the next four
	RoundMode32   Field = inResources1 + 12*atBit + 2
	RoundMode64   Field = inResources1 + 14*atBit + 2 // and 16
	Denormals32   Field = inResources1 + 16*atBit + 2
	Denormals64   Field = inResources1 + 18*atBit + 2 // and 16
	Privileged    Field = inResources1 + 20*atBit + 1
	DX10Clamp     Field = inResources1 + 21*atBit + 1 // before gfx12
	RoundRobin    Field = inResources1 + 21*atBit + 1 // from gfx12 on
	DebugMode     Field = inResources1 + 22*atBit + 1
	IEEEMode      Field = inResources1 + 23*atBit + 1 // before gfx12
	FP16Overflow  Field = inResources1 + 26*atBit + 1
	WGPMode       Field = inResources1 + 29*atBit + 1
	MemoryOrdered Field = inResources1 + 30*atBit + 1
	FwdProgress   Field = inResources1 + 31*atBit + 1

	Resources2        Field = inResources2 + 32          // COMPUTE_PGM_RSRC2, which holds those that follow
	PrivateSegment    Field = inResources2 + 0*atBit + 1 // enables scratch and, where there is one, its offset SGPR
	UserSGPRCount     Field = inResources2 + 1*atBit + 5
	TrapHandler       Field = inResources2 + 6*atBit + 1
	WorkgroupIDX      Field = inResources2 + 7*atBit + 1
	WorkgroupIDY      Field = inResources2 + 8*atBit + 1
	WorkgroupIDZ      Field = inResources2 + 9*atBit + 1
	WorkgroupInfo     Field = inResources2 + 10*atBit + 1
	WorkitemID        Field = inResources2 + 11*atBit + 2 // the last dimension that is supplied
	ExceptionsHigh    Field = inResources2 + 13*atBit + 2
	LDSGranules       Field = inResources2 + 15*atBit + 9
	Exceptions        Field = inResources2 + 24*atBit + 7 // holds the next seven
	TrapInvalid       Field = inResources2 + 24*atBit + 1
	TrapDenormal      Field = inResources2 + 25*atBit + 1
	TrapDivideByZero  Field = inResources2 + 26*atBit + 1
	TrapOverflow      Field = inResources2 + 27*atBit + 1
	TrapUnderflow     Field = inResources2 + 28*atBit + 1
	TrapInexact       Field = inResources2 + 29*atBit + 1
	TrapIntegerDivide Field = inResources2 + 30*atBit + 1

	// These enable the user SGPRs, which are assigned in this order.
	UserPrivateSegmentBuffer Field = inProperties + 0*atBit + 1
	UserDispatchPointer      Field = inProperties + 1*atBit + 1
	UserQueuePointer         Field = inProperties + 2*atBit + 1
	UserKernargPointer       Field = inProperties + 3*atBit + 1
	UserDispatchID           Field = inProperties + 4*atBit + 1
	UserFlatScratchInit      Field = inProperties + 5*atBit + 1
	UserPrivateSegmentSize   Field = inProperties + 6*atBit + 1

	Wave32 Field = inProperties + 10*atBit + 1
)

// The fields that only a Descriptor has.
const (
	GroupSegmentSize   Field = 0*atByte + 32
	PrivateSegmentSize Field = 4*atByte + 32 // for one thread
	KernargSize        Field = 8*atByte + 32

	Resources3        Field = inResources3 + 32           // COMPUTE_PGM_RSRC3, which holds those that follow
	AccumOffset       Field = inResources3 + 0*atBit + 6  // from gfx90a to gfx950: the first AGPR's place over 4, less one
	ThreadgroupSplit  Field = inResources3 + 16*atBit + 1 // likewise
	SharedVGPRCount   Field = inResources3 + 0*atBit + 4  // gfx10 and gfx11
	PrefetchSizeGFX11 Field = inResources3 + 4*atBit + 6
	PrefetchSizeGFX12 Field = inResources3 + 4*atBit + 8

	DynamicStack  Field = inProperties + 11*atBit + 1
	PreloadLength Field = inPreload + 0*atBit + 7 // dwords of arguments that arrive in user SGPRs
	PreloadOffset Field = inPreload + 7*atBit + 9
)

// Width returns how many bits the field has.
func (f Field) Width() int { return int(f % atBit) }

// Byte returns the offset of the field's first byte.
func (f Field) Byte() int { return int(f / atByte) }

// Max returns the largest value that the field holds.
func (f Field) Max() uint64 { return 1<<f.Width() - 1 }

// word returns the aligned 64 bits that hold the field, and its place in them.
func (f Field) word(data []byte) (word []byte, shift int) {
	return data[f.Byte()&^7:], int(f/atBit) % 64
}

func (f Field) get(data []byte) uint64 {
	word, shift := f.word(data)
	return le.Uint64(word) >> shift & f.Max()
}

func (f Field) set(data []byte, value uint64) {
	word, shift := f.word(data)
	le.PutUint64(word, le.Uint64(word)&^(f.Max()<<shift)|value&f.Max()<<shift)
}
