// Package chip describes the AMD GPUs that Heddle knows, and reads their target names.
// Code that depends on the chip tests a Feature or the Generation, never a name.
package chip

// A Generation is the major version of the architecture. Encodings change with it.
type Generation uint8

// The generations.
const (
	GFX6  Generation = 6  // Southern Islands
	GFX9  Generation = 9  // Vega and CDNA
	GFX10 Generation = 10 // RDNA 2
	GFX11 Generation = 11 // RDNA 3 and 3.5
	GFX12 Generation = 12 // RDNA 4
)

// A Set is an instruction set, named after the first chip that has it.
type Set uint8

// The instruction sets, in the order that the instruction table lists them.
const (
	GFX600 Set = iota
	GFX900
	GFX904
	GFX906
	GFX908
	GFX90A
	GFX942
	GFX950
	GFX1030
	GFX1100
	GFX1150
	GFX1200
	NumSets
)

// A Feature is a set of properties. Whether a chip has an instruction is the table's to say.
type Feature uint64

// The features.
const (
	XNACK                  Feature = 1 << iota // can replay a memory access after a page fault
	SRAMECC                                    // can protect registers; then a 16-bit load writes all 32 bits
	Wave32                                     // runs waves of 32 lanes as well as 64
	Flat                                       // has flat, global and scratch instructions
	FastFMA                                    // fuses a 32-bit multiply and add at full rate
	SDWA                                       // has the sub-dword encoding
	DPP                                        // has the lane-permuting encoding
	DPP8                                       // has its variant that permutes groups of eight freely
	DPP64                                      // can broadcast 64-bit operands within a row
	LongDPP                                    // can permute the lanes of a VOP3 or VOP3P instruction
	DualIssue                                  // has VOPD
	Accumulators                               // has the registers a0 to a255
	UnifiedRegisters                           // they share a file with the VGPRs, and memory instructions can use them
	AlignedTuples                              // vector tuples start at an even register
	Inverse2Pi                                 // 1/(2π) is an inline constant
	LongLiteral                                // VOP3 and VOP3P can have a literal
	NullRegister                               // has null, which reads as zero and drops what is written
	Halves                                     // 16-bit operands name either half of a VGPR
	CmpxOnlyExec                               // v_cmpx writes no mask but EXEC
	LDSLimit                                   // M0 bounds every LDS access
	ScopeBits                                  // cache policy is sc0, sc1 and nt
	TemporalHints                              // cache policy is th and scope
	StoreCounter                               // stores have a wait counter of their own
	SplitCounters                              // every kind of access has a wait counter of its own
	PackedWorkItemID                           // all three thread indices arrive in v0, ten bits each
	ArchitectedScratch                         // the hardware sets up each wave's scratch address
	ArchitectedWorkGroupID                     // block indices arrive in ttmp9 and ttmp7
	KernargPreload                             // kernel arguments can arrive in user SGPRs
	UserSGPRInitBug                            // a wave32 kernel must ask for at least 16 initial SGPRs
	WideShiftBug                               // a 64-bit shift goes wrong if its count is in the last VGPR that the wave has
	BackOffBarrier                             // a wave can come to a barrier with accesses outstanding
)

// The features of each family.
const (
	southernIslands = LDSLimit
	modern          = Flat | FastFMA | DPP | Inverse2Pi
	vega            = modern | XNACK | SDWA
	cdna1           = vega | SRAMECC | Accumulators
	cdna2           = cdna1 | UnifiedRegisters | AlignedTuples | DPP64 | PackedWorkItemID | KernargPreload | BackOffBarrier
	cdna3           = cdna2 | ScopeBits | ArchitectedScratch
	rdna            = modern | Wave32 | DPP8 | LongLiteral | NullRegister | CmpxOnlyExec | StoreCounter | BackOffBarrier
	rdna2           = rdna | SDWA
	rdna3           = rdna | LongDPP | DualIssue | Halves | PackedWorkItemID | ArchitectedScratch
	rdna4           = rdna3 | TemporalHints | SplitCounters | ArchitectedWorkGroupID
)

// Limits are the sizes of what the waves of a compute unit share.
type Limits struct {
	LDS          int // bytes that one block can have
	SGPRs        int // scalar registers that an instruction can name, VCC and the like aside
	VGPRFile     int // vector registers of a SIMD, at the chip's narrowest wave
	VGPRGranule  int // they are handed out in multiples of this, at that width
	WavesPerSIMD int
}

// A Chip is one model of GPU.
type Chip struct {
	Name       string // as gfx942
	Alias      string // as tahiti, or empty
	Machine    uint8  // EF_AMDGPU_MACH, the low byte of an ELF file's flags
	Generation Generation
	Set        Set
	Features   Feature
	*Limits
}

// Has reports whether the chip has all the features in f.
func (c *Chip) Has(f Feature) bool { return c.Features&f == f }

var (
	gcn1Limits      = Limits{LDS: 32 << 10, SGPRs: 104, VGPRFile: 256, VGPRGranule: 4, WavesPerSIMD: 10}
	vegaLimits      = Limits{LDS: 64 << 10, SGPRs: 102, VGPRFile: 256, VGPRGranule: 4, WavesPerSIMD: 10}
	cdna2Limits     = Limits{LDS: 64 << 10, SGPRs: 102, VGPRFile: 512, VGPRGranule: 8, WavesPerSIMD: 8}
	cdna4Limits     = Limits{LDS: 160 << 10, SGPRs: 102, VGPRFile: 512, VGPRGranule: 8, WavesPerSIMD: 8}
	smallRDNALimits = Limits{LDS: 64 << 10, SGPRs: 106, VGPRFile: 1024, VGPRGranule: 16, WavesPerSIMD: 16}
	largeRDNALimits = Limits{LDS: 64 << 10, SGPRs: 106, VGPRFile: 1536, VGPRGranule: 24, WavesPerSIMD: 16}
)

var chips = [...]Chip{
	{"gfx600", "tahiti", 0x20, GFX6, GFX600, southernIslands | FastFMA, &gcn1Limits},
	{"gfx601", "pitcairn", 0x21, GFX6, GFX600, southernIslands, &gcn1Limits},
	{"gfx601", "verde", 0x21, GFX6, GFX600, southernIslands, &gcn1Limits},
	{"gfx602", "hainan", 0x3a, GFX6, GFX600, southernIslands, &gcn1Limits},
	{"gfx602", "oland", 0x3a, GFX6, GFX600, southernIslands, &gcn1Limits},
	{"gfx900", "", 0x2c, GFX9, GFX900, vega, &vegaLimits},
	{"gfx902", "", 0x2d, GFX9, GFX900, vega, &vegaLimits},
	{"gfx904", "", 0x2e, GFX9, GFX904, vega, &vegaLimits},
	{"gfx906", "", 0x2f, GFX9, GFX906, vega | SRAMECC, &vegaLimits},
	{"gfx908", "", 0x30, GFX9, GFX908, cdna1, &vegaLimits},
	{"gfx909", "", 0x31, GFX9, GFX900, vega, &vegaLimits},
	{"gfx90a", "", 0x3f, GFX9, GFX90A, cdna2 | WideShiftBug, &cdna2Limits},
	{"gfx90c", "", 0x32, GFX9, GFX900, vega, &vegaLimits},
	{"gfx942", "", 0x4c, GFX9, GFX942, cdna3, &cdna2Limits},
	{"gfx950", "", 0x4f, GFX9, GFX950, cdna3, &cdna4Limits},
	{"gfx1030", "", 0x36, GFX10, GFX1030, rdna2, &smallRDNALimits},
	{"gfx1031", "", 0x37, GFX10, GFX1030, rdna2, &smallRDNALimits},
	{"gfx1032", "", 0x38, GFX10, GFX1030, rdna2, &smallRDNALimits},
	{"gfx1033", "", 0x39, GFX10, GFX1030, rdna2, &smallRDNALimits},
	{"gfx1034", "", 0x3e, GFX10, GFX1030, rdna2, &smallRDNALimits},
	{"gfx1035", "", 0x3d, GFX10, GFX1030, rdna2, &smallRDNALimits},
	{"gfx1036", "", 0x45, GFX10, GFX1030, rdna2, &smallRDNALimits},
	{"gfx1100", "", 0x41, GFX11, GFX1100, rdna3 | UserSGPRInitBug, &largeRDNALimits},
	{"gfx1101", "", 0x46, GFX11, GFX1100, rdna3, &largeRDNALimits},
	{"gfx1102", "", 0x47, GFX11, GFX1100, rdna3 | UserSGPRInitBug, &smallRDNALimits},
	{"gfx1103", "", 0x44, GFX11, GFX1100, rdna3, &smallRDNALimits},
	{"gfx1150", "", 0x43, GFX11, GFX1150, rdna3, &smallRDNALimits},
	{"gfx1151", "", 0x4a, GFX11, GFX1150, rdna3, &largeRDNALimits},
	{"gfx1152", "", 0x55, GFX11, GFX1150, rdna3, &smallRDNALimits},
	{"gfx1153", "", 0x58, GFX11, GFX1150, rdna3, &smallRDNALimits},
	{"gfx1200", "", 0x48, GFX12, GFX1200, rdna4, &largeRDNALimits},
	{"gfx1201", "", 0x4e, GFX12, GFX1200, rdna4, &largeRDNALimits},
}
