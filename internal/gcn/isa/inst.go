package isa

import "github.com/heddle-gpu/heddle/internal/gcn/chip"

// An Inst is one machine instruction. It holds no pointer, and == compares two.
type Inst struct {
	Op     Op
	Second Op // the other half of a dual-issue instruction; see Halves
	Form   Form
	// Imm2 is the second offset of a TwoOffsets access, or the format of a typed buffer access.
	Imm2 uint8
	Args [NumSlots]Operand
	// Scattered is the number of operands that an image's address is split into, if that is more
	// than one. Args[Addr] is the first, and Extra holds the VGPR numbers of the rest; see Address.
	Scattered uint8
	// Imm is what Row.Imm says. Otherwise it is the offset of a memory access, in bytes, or the
	// control of DPP, or the eight three-bit lane numbers of DPP8.
	Imm int32

	switches uint32 // the one-bit modifiers
	nibbles  uint64 // the others

	// Literal is the value of every operand whose Reg is Literal.
	Literal uint32
	Extra   [maxAddressParts - 1]uint8
}

const maxAddressParts = 12

// A Form chooses among the encodings of a vector operation.
type Form uint8

// The forms.
const (
	Native   Form = iota // the format that Op.Format names
	Long                 // VOP3, for an operation whose format is shorter
	SDWA                 // with DstSel, DstUnused, Src0Sel and Src1Sel
	DPP                  // Src0 comes from the lanes that Imm selects
	DPP8                 // likewise
	LongDPP              // Long with DPP; an operation whose format is VOP3 or VOP3P uses plain DPP
	LongDPP8             // likewise
	Dual                 // VOPD
	Scaled               // a matrix instruction whose factors are scaled by Src3 and Src4
	NumForms
)

// A Slot is the place of an operand in Inst.Args and Row.Operands.
type Slot uint8

// The slots.
const (
	Dst  Slot = iota // the result; of a vector comparison, the lane mask
	Dst2             // the carry or the other lane mask that some instructions write too
	Src0
	Src1
	Src2 // also the carry or condition that is read, and the K of fmaak
	Src3
	Src4
	Src5
	NumSlots
)

// The slots of a memory access. An absent address, base or offset is zero. Where the encoding has one
// field for what is stored and what is returned, Dst and Data name the same first register.
const (
	Data    = Src0 // what is stored; a cmpswap outside the LDS holds the new value, then the old
	Data2   = Src1 // the second value of an LDS instruction
	Addr    = Src2 // the address, offset or index in VGPRs
	Base    = Src3 // the base address or the resource in SGPRs
	SOffset = Src4 // the scalar offset
	Sampler = Src4
)

// An Operand is a register, a tuple of them, or a constant. The zero value is an absent operand.
type Operand struct {
	Reg  Reg
	Size uint8 // in registers; a constant has the size of what it stands for
	Mods OperandMod
}

// Present reports whether there is an operand.
func (o Operand) Present() bool { return o.Size != 0 }

// Overlaps reports whether two operands share a register.
func (o Operand) Overlaps(other Operand) bool {
	return o.Present() && other.Present() && !o.Reg.IsConstant() && !other.Reg.IsConstant() &&
		o.Reg < other.Reg+Reg(other.Size) && other.Reg < o.Reg+Reg(o.Size)
}

// An OperandMod is a set of modifiers of one operand.
type OperandMod uint8

// The modifiers of operands.
const (
	Neg    OperandMod = 1 << iota // after Abs; of a packed source, neg_lo
	Abs                           // the absolute value
	Sext                          // SDWA extends the selected part with its sign
	High                          // op_sel, or v1.h: the upper half, in place of the lower
	HighHi                        // op_sel_hi: a packed result's upper half uses this source's upper half
	NegHi                         // neg_hi
)

// A Mod is a modifier of a whole instruction.
type Mod uint8

// The modifiers of one bit.
const (
	Clamp         Mod = iota
	BoundCtrl         // DPP reads zero from a missing lane, instead of leaving Dst alone
	FetchInactive     // DPP reads inactive lanes too
	HighAttribute     // an interpolation uses the attribute's upper half
	WaitVSrc          // wait_vm_vsrc
	GLC               // also sc0; with it, an atomic returns the old value
	SLC               // also nt
	DLC
	SC1    // also scc
	OffEn  // Addr holds an offset, after the index if there is one
	IdxEn  // Addr holds an index
	Addr64 // Addr holds a 64-bit address
	LDS    // the load writes to the LDS at M0, and has no Dst
	TFE    // the load writes one more register, with a status
	GDS
	Unorm
	DA
	R128
	A16
	LWE
	D16
	Done
	Compressed
	ValidMask
	RowEn

	// The modifiers of up to four bits.

	OMod      // 1, 2 and 3 multiply the result by 2, 4 and 0.5
	DstSel    // SelByte0 to SelDword
	DstUnused // UnusedPad to UnusedPreserve
	Src0Sel
	Src1Sel
	RowMask
	BankMask
	CBSZ
	ABID
	BLGP
	Wait   // wait_exp or wait_vdst
	Select // byte_sel or index_key
	TH     // with bit 0 set, an atomic returns the old value
	Scope
	DMask
	Dim
	NumMods

	firstNibble = OMod
	nibbleBits  = 4
	nibbleMask  = 1<<nibbleBits - 1
)

// The parts of a register that SDWA can select.
const (
	SelByte0 = iota
	SelByte1
	SelByte2
	SelByte3
	SelWord0
	SelWord1
	SelDword
)

// What SDWA does with the rest of the destination.
const (
	UnusedPad      = iota // zeros
	UnusedSext            // the sign above, zeros below
	UnusedPreserve        // nothing
)

// Has reports whether a modifier is not zero.
func (in *Inst) Has(m Mod) bool { return in.Get(m) != 0 }

// Get returns a modifier's value, which is zero if the instruction has no such modifier.
func (in *Inst) Get(m Mod) uint8 {
	if m < firstNibble {
		return uint8(in.switches >> m & 1)
	}
	return uint8(in.nibbles >> ((m - firstNibble) * nibbleBits) & nibbleMask)
}

// Set changes a modifier, keeping as many of value's low bits as it has.
func (in *Inst) Set(m Mod, value uint8) {
	if m < firstNibble {
		in.switches = in.switches&^(1<<m) | uint32(value&1)<<m
		return
	}
	shift := (m - firstNibble) * nibbleBits
	in.nibbles = in.nibbles&^(nibbleMask<<shift) | uint64(value&nibbleMask)<<shift
}

// New returns an instruction without operands, whose modifiers have the values that change nothing.
// Those include HighHi on the sources of a packed instruction, so fill it in with SetArg.
func New(op Op, form Form) Inst {
	in := Inst{Op: op, Form: form}
	row := op.Row()
	switch form {
	case SDWA:
		in.Set(Src0Sel, SelDword)
		if row.Operands[Src1].Class != ClassNone {
			in.Set(Src1Sel, SelDword)
		}
		if !row.Has(Compare) {
			in.Set(DstSel, SelDword)
		}
		if !row.Has(Compare) && !row.unpacksFP8() {
			in.Set(DstUnused, UnusedPreserve)
		}
	case DPP, LongDPP:
		in.Set(RowMask, nibbleMask)
		in.Set(BankMask, nibbleMask)
	}
	if row.Has(Packed) {
		for slot := Src0; slot <= Src2; slot++ {
			if row.Operands[slot].Class != ClassNone {
				in.Args[slot].Mods = HighHi
			}
		}
	}
	return in
}

// SetArg puts a register or constant in a slot, with the size that the slot needs, and keeps the
// slot's modifiers. Set first what the size depends on: a Base, DMask, OffEn and the like.
func (in *Inst) SetArg(t chip.Target, slot Slot, reg Reg) {
	in.Args[slot].Reg, in.Args[slot].Size = reg, OperandSize(t, in, slot)
}

// Halves returns the two instructions that a dual-issue instruction executes. Both read their
// sources before either writes.
func (in *Inst) Halves() (x, y Inst) {
	x = Inst{Op: in.Op, Literal: in.Literal}
	y = Inst{Op: in.Second, Literal: in.Literal}
	x.Args[Dst], y.Args[Dst] = in.Args[Dst], in.Args[Dst2]
	copy(x.Args[Src0:Src3], in.Args[Src0:])
	copy(y.Args[Src0:Src3], in.Args[Src3:])
	return x, y
}

// Pair is the inverse of Halves. It fails if the two have different literals; Check says whether
// they meet the other conditions.
func Pair(x, y *Inst) (pair Inst, ok bool) {
	pair = Inst{Op: x.Op, Second: y.Op, Form: Dual, Args: x.Args}
	pair.Args[Dst2] = y.Args[Dst]
	copy(pair.Args[Src3:], y.Args[Src0:])
	if x.HasLiteral() {
		pair.Literal = x.Literal
		return pair, !y.HasLiteral() || x.Literal == y.Literal
	}
	if y.HasLiteral() {
		pair.Literal = y.Literal
	}
	return pair, true
}

// HasLiteral reports whether a literal follows the instruction.
func (in *Inst) HasLiteral() bool {
	for slot := Src0; slot < NumSlots; slot++ {
		if in.Args[slot].Reg == Literal {
			return true
		}
	}
	return false
}

// Spec returns what the row allows in a slot, or in a dual-issue instruction the row of that half.
func (in *Inst) Spec(slot Slot) Spec {
	if in.Form < Dual {
		return rows[in.Op].Operands[slot]
	}
	return in.doubleSpec(slot)
}

func (in *Inst) doubleSpec(slot Slot) Spec {
	switch {
	case in.Form == Dual && slot == Dst2:
		return in.Second.Row().Operands[Dst]
	case in.Form == Dual && slot >= Src3:
		return in.Second.Row().Operands[slot-Src3+Src0]
	case in.Form == Scaled && (slot == Src3 || slot == Src4):
		return Spec{ClassVGPR, B32, 1}
	default:
		return in.Op.Row().Operands[slot]
	}
}

// Implicit returns the state that the instruction uses besides its operands. Unlike the row, it
// knows the chip and the modifiers, and leaves out a VCC that is an operand.
func (in *Inst) Implicit(t chip.Target) (reads, writes State) {
	row := in.Op.Row()
	reads, writes = row.Reads, row.Writes
	if row.Operands[Src2].Class == ClassMask {
		reads &^= StateVCC
	}
	if row.Operands[Dst].Class == ClassMask || row.Operands[Dst2].Class == ClassMask {
		writes &^= StateVCC
	}
	if in.Has(GDS) || in.Has(LDS) || t.Has(chip.LDSLimit) && in.Op.Format(t.Set) == DS && row.Has(Load|Store) {
		reads |= StateM0
	}
	return reads | in.Second.Row().Reads&^StateVCC, writes
}

// Counters returns the counters that rise when the instruction issues. Unlike the row, it knows
// whether an atomic returns a value.
func (in *Inst) Counters() Counter {
	row := in.Op.Row()
	switch {
	case !row.Has(Atomic):
		return row.Counters
	case in.Args[Dst].Present():
		return row.Counters &^ CounterStore
	default:
		return row.Counters &^ CounterLoad
	}
}
