package isa

import "github.com/heddle-gpu/heddle/internal/gcn/chip"

// An Op names a row of the table. Zero is no operation.
type Op uint16

// A Family groups the rows that differ only in unit, address space, type or condition.
// FamilyMin holds s_min_u32 and v_min_f64; FamilyAtomicMin holds ds_min_rtn_i32 and flat_atomic_min_f64.
type Family uint16

// A Row holds the facts about an operation.
type Row struct {
	Name     string // RDNA 3's spelling, where there is one
	Family   Family
	Type     Type // the last type in the name: what is compared, loaded or converted from
	Cond     Cond // of a comparison
	Flags    Flag
	Reads    State // besides the operands; see also Inst.Implicit
	Writes   State
	Swapped  Op // gives the same result with Src0 and Src1 exchanged; a chip may lack it
	Counters Counter
	Latency  Latency
	Passes   uint8 // of a matrix instruction; see Op.Passes
	Imm      ImmKind
	Dual     uint8 // the opcode in VOPD, if the flag DualIssue is set
	Operands [NumSlots]Spec

	formats    [chip.NumSets]Format // NoFormat where a set lacks it
	placements []placement
}

// A placement says how a range of instruction sets number and spell an operation.
type placement struct {
	first, last chip.Set
	opcode      uint16
	spelling    string
}

// Row returns the facts about op, which must not be changed.
func (op Op) Row() *Row { return &rows[op] }

func (op Op) String() string { return rows[op].Name }

// Has reports whether the row has any of the flags.
func (r *Row) Has(flags Flag) bool { return r.Flags&flags != 0 }

// unpacksFP8 reports whether the row converts from floats of eight bits. Its SDWA selects only the source.
func (r *Row) unpacksFP8() bool { return r.Type == FP8 || r.Type == BF8 }

var nowhere placement

func (op Op) placement(set chip.Set) *placement {
	placements := rows[op].placements
	for i := range placements {
		if p := &placements[i]; p.first <= set && set <= p.last {
			return p
		}
	}
	return &nowhere
}

// On reports whether an instruction set has op.
func (op Op) On(set chip.Set) bool { return op.Format(set) != NoFormat }

// Format returns the format of op's shortest encoding, or NoFormat if the set lacks it.
func (op Op) Format(set chip.Set) Format { return rows[op].formats[set] }

// Opcode returns op's number within its Format.
func (op Op) Opcode(set chip.Set) int { return int(op.placement(set).opcode) }

// Spelling returns op's mnemonic on a set, without a suffix such as _e32.
func (op Op) Spelling(set chip.Set) string { return op.placement(set).spelling }

// Passes returns how many passes of four cycles a matrix instruction takes on CDNA.
func (op Op) Passes(set chip.Set) int {
	row := op.Row()
	if row.Has(FasterOnCDNA3) && set >= chip.GFX942 {
		return int(row.Passes) / 2
	}
	return int(row.Passes)
}

// A Format is a class of encodings, under the manuals' name.
type Format uint8

// The formats.
const (
	NoFormat Format = iota
	SOP1
	SOP2
	SOPK
	SOPC
	SOPP
	SMEM // SMRD on Southern Islands
	VOP1
	VOP2
	VOPC
	VOP3
	VOP3P
	MAI // the matrix instructions of CDNA
	VINTRP
	VINTERP
	LDSDIR
	DS
	MUBUF
	MTBUF
	MIMG
	Flat
	Global
	Scratch
	EXP
	numFormats
)

// ScalarALU reports whether the format belongs to the scalar unit, memory aside.
func (f Format) ScalarALU() bool { return SOP1 <= f && f <= SOPP }

// VectorALU reports whether the format belongs to the vector unit, memory aside.
func (f Format) VectorALU() bool { return VOP1 <= f && f <= VINTERP }

// VectorMemory reports whether the format is a buffer, image, flat, global or scratch access.
func (f Format) VectorMemory() bool { return MUBUF <= f && f <= Scratch }

// A Flag is a set of properties of a row.
type Flag uint64

// The flags that say what an instruction does.
const (
	Commutable    Flag = 1 << iota // Src0 and Src1 can be exchanged
	Compare                        // Cond and Type say what it compares
	MoveImmediate                  // given a constant, it does nothing but put it in Dst
	SideEffects                    // it matters even if nothing uses what it writes
	Load                           // reads memory
	Store                          // writes memory
	Atomic                         // does both; outside the LDS it has a Dst only if it returns the old value
	Branch                         // may change the program counter
	Call                           // and keeps the return address
	Terminator                     // never goes on to the next instruction
	ReadsDst                       // Dst is a source too, or is only partly written
	WritesSrc0                     // Src0 is a destination too
	CrossLane                      // a lane's result depends on other lanes
	Indexed                        // M0 selects the registers that it uses
	EarlyClobber                   // Dst must not overlap a source
	Packed                         // works on two halves, which High and HighHi select
	Mixed                          // HighHi says that a source is f16, and High which half
	Signaling                      // a comparison that raises an exception for any NaN
	TwoOffsets                     // an LDS access at Imm and Imm2, which count elements
	Sampled                        // an image instruction with a sampler
	Gather                         // which returns one channel of four texels
	Gradients                      // its address holds derivatives
	HalfGradients                  // of 16 bits
	Level                          // its address ends with a level of detail, or a limit on one
	FasterOnCDNA3                  // a matrix instruction that takes half its Passes there

	// The flags that say which encodings and modifiers it can have.

	DualIssue   // can be half of a VOPD instruction
	HasLong     // a VOP1, VOP2 or VOPC instruction that has a VOP3 form too
	HasSDWA     // where the chip and the format have it
	HasDPP      // likewise
	HasClamp    // in its long form
	HasIntClamp // likewise, but not on Southern Islands
	HasOMod     // likewise
	HasNeg      // its floating-point sources take neg and abs
	HasBitNeg   // so do Src0 and Src1, whatever their type
	HasOpSel    // op_sel, in VOP3
	HasByteSel  // byte_sel, on RDNA 4
	HasLDS      // a buffer or global load that can write to the LDS instead
	NeedsGDS    // it exists only for the global data share
)

// A State is a set of the registers that instructions use without naming them.
type State uint8

// The implicit registers. In a row that has a lane mask among its operands, StateVCC stands for
// that operand, which only the long form can choose.
const (
	StateEXEC State = 1 << iota
	StateVCC
	StateSCC
	StateM0
	StateMode // rounding, denormals and the other hardware registers
)

// A Counter is a set of wait counters, as RDNA 4 divides them. Older chips count loads, samples and
// rays in vmcnt, stores there too or in vscnt, and CounterDS with CounterKM in lgkmcnt.
type Counter uint8

// The counters.
const (
	CounterLoad Counter = 1 << iota
	CounterStore
	CounterSample
	CounterBVH
	CounterExport
	CounterDS
	CounterKM // scalar memory and messages
)

// A Latency is a class of instructions that take about equally long.
type Latency uint8

// The latency classes.
const (
	LatencyScalar Latency = iota
	LatencyBranch
	LatencyVector
	LatencyQuarter // at a quarter of the rate: wide multiplies and shifts
	LatencyTranscendental
	LatencyDouble
	LatencyDoubleTranscendental
	LatencyMatrix
	LatencyScalarMemory
	LatencyLDS
	LatencyVectorMemory
	LatencyExport
)

// A Cond is the set of outcomes for which a comparison is true.
type Cond uint8

// The outcomes. Integers are never unordered.
const (
	Less Cond = 1 << iota
	Equal
	Greater
	Unordered
)

// An ImmKind says what Inst.Imm means to a row.
type ImmKind uint8

// The kinds. With ImmNone, Imm is the offset of a memory access, the control of DPP, or nothing.
const (
	ImmNone      ImmKind = iota
	ImmCount             // a number
	ImmOptional          // a number that is left out when it is zero
	ImmUnsigned          // a number, shown in hexadecimal
	ImmSigned            // likewise, and sign-extended
	ImmBranch            // a signed distance in dwords from the next instruction
	ImmWaitcnt           // see SplitWaitcnt
	ImmHWReg             // see SplitHWReg
	ImmMessage           // of s_sendmsg
	ImmDepCtr            // of s_waitcnt_depctr
	ImmDelay             // of s_delay_alu
	ImmIndexMode         // a bit each for Src0, Src1, Src2 and Dst
	ImmAttribute         // four times an attribute, plus its channel
	ImmTruth             // the truth table of v_bitop3
	ImmSwizzle           // the pattern of ds_swizzle_b32
	ImmTarget            // of an export
	ImmProbe             // an offset, while Imm2 is the mode of a probe or the length of a prefetch
	ImmPrefetch          // likewise
)

// A Spec says what an operand can be.
type Spec struct {
	Class Class
	Type  Type
	Size  uint8 // in registers, unless that depends on the wave or the modifiers: see OperandSize
}

// A Class is the set of registers and constants that an operand allows at most.
// An encoding may allow fewer.
type Class uint8

// The classes.
const (
	ClassNone      Class = iota
	ClassSGPR            // a scalar register
	ClassScalar          // that, or a constant
	ClassVGPR            // a vector register
	ClassAGPR            // an accumulator register
	ClassVector          // a VGPR, or an AGPR where the chip allows that
	ClassAddend          // that, or an inline constant
	ClassAny             // a VGPR, a scalar register or a constant
	ClassMask            // a scalar register with a bit for each lane
	ClassLiteral         // the literal that follows the instruction
	ClassParameter       // P10, P20 or P0, as the inline constants 0, 1 and 2
)

// A Type says how an instruction reads or writes an operand.
type Type uint8

// The types. An operand of more registers than its type needs is an array of it.
const (
	NoType Type = iota
	I4
	U4
	B8
	I8
	U8
	FP8
	BF8
	B16
	I16
	U16
	F16
	BF16
	I24
	U24
	B32
	I32
	U32
	F32
	I16x2
	U16x2
	F16x2
	BF16x2
	B64
	I64
	U64
	F64
	B32x2
	F32x2
	B96
	B128
	B256
	B512
	numTypes
)

type number uint8

const (
	unsigned number = iota
	signed
	float
)

var types = [numTypes]struct {
	name    string
	bits    int
	number  number
	element Type // of a pair
}{
	I4:     {"i4", 4, signed, NoType},
	U4:     {"u4", 4, unsigned, NoType},
	B8:     {"b8", 8, unsigned, NoType},
	I8:     {"i8", 8, signed, NoType},
	U8:     {"u8", 8, unsigned, NoType},
	FP8:    {"fp8", 8, unsigned, NoType},
	BF8:    {"bf8", 8, unsigned, NoType},
	B16:    {"b16", 16, unsigned, NoType},
	I16:    {"i16", 16, signed, NoType},
	U16:    {"u16", 16, unsigned, NoType},
	F16:    {"f16", 16, float, NoType},
	BF16:   {"bf16", 16, float, NoType},
	I24:    {"i24", 24, signed, NoType},
	U24:    {"u24", 24, unsigned, NoType},
	B32:    {"b32", 32, unsigned, NoType},
	I32:    {"i32", 32, signed, NoType},
	U32:    {"u32", 32, unsigned, NoType},
	F32:    {"f32", 32, float, NoType},
	I16x2:  {"i16x2", 32, signed, I16},
	U16x2:  {"u16x2", 32, unsigned, U16},
	F16x2:  {"f16x2", 32, float, F16},
	BF16x2: {"bf16x2", 32, float, BF16},
	B64:    {"b64", 64, unsigned, NoType},
	I64:    {"i64", 64, signed, NoType},
	U64:    {"u64", 64, unsigned, NoType},
	F64:    {"f64", 64, float, NoType},
	B32x2:  {"b32x2", 64, unsigned, B32},
	F32x2:  {"f32x2", 64, float, F32},
	B96:    {"b96", 96, unsigned, NoType},
	B128:   {"b128", 128, unsigned, NoType},
	B256:   {"b256", 256, unsigned, NoType},
	B512:   {"b512", 512, unsigned, NoType},
}

func (t Type) String() string { return types[t].name }

// Bits returns the type's width.
func (t Type) Bits() int { return types[t].bits }

// Signed reports whether t is a signed integer, or a pair of them.
func (t Type) Signed() bool { return types[t].number == signed }

// Float reports whether t is a floating-point number of 16 bits or more, or a pair of them.
func (t Type) Float() bool { return types[t].number == float }

// Element returns the type of each half of a pair, and any other type itself.
func (t Type) Element() Type {
	if element := types[t].element; element != NoType {
		return element
	}
	return t
}
