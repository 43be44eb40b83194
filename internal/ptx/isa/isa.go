// Package isa describes the PTX instructions that the back end emits, and the targets that run them.
package isa

// A Type is the type suffix of an instruction.
type Type uint8

// The types.
const (
	Untyped Type = iota
	Pred
	B8
	B16
	B32
	B64
	B128
	U8
	U16
	U32
	U64
	S8
	S16
	S32
	S64
	F16
	F16x2
	BF16
	BF16x2
	F32
	F64

	numTypes
)

var types = [numTypes]struct {
	suffix string
	bits   uint8
}{
	{"", 0}, {".pred", 1},
	{".b8", 8}, {".b16", 16}, {".b32", 32}, {".b64", 64}, {".b128", 128},
	{".u8", 8}, {".u16", 16}, {".u32", 32}, {".u64", 64},
	{".s8", 8}, {".s16", 16}, {".s32", 32}, {".s64", 64},
	{".f16", 16}, {".f16x2", 32}, {".bf16", 16}, {".bf16x2", 32}, {".f32", 32}, {".f64", 64},
}

// Suffix returns the type as it is written, dot included.
func (t Type) Suffix() string { return types[t].suffix }

// Bits returns the width of the type.
func (t Type) Bits() int { return int(types[t].bits) }

// A TypeSet has a bit for each Type.
type TypeSet uint32

// Has reports whether t is in the set.
func (s TypeSet) Has(t Type) bool { return s>>t&1 != 0 }

// An Operand says what can stand in one place of an instruction.
type Operand uint8

// The kinds of operand. Unless its name says otherwise, a register or an immediate has the
// instruction's type.
const (
	none Operand = iota
	Dst
	DstPred
	Dst32
	DstWide
	Reg
	RegPred
	Src // a register or an immediate
	Src32
	SrcWide
	Imm
	Address
	Label
	Name // a function, a variable or a special register
	List // registers or parameters, in brackets
)

var operands = [...]struct {
	letter byte // in a signature
	bits   int  // zero for the instruction's own, and negative for twice that
}{
	Dst: {'r', 0}, DstPred: {'p', 1}, Dst32: {'r', 32}, DstWide: {'r', -1},
	Reg: {'r', 0}, RegPred: {'p', 1}, Src: {'r', 0}, Src32: {'r', 32}, SrcWide: {'r', -1}, Imm: {'i', 32},
	Address: {'a', 64}, Label: {'l', 0}, Name: {'n', 0}, List: {'v', 0},
}

// TakesImmediate reports whether a constant can stand for the operand.
func (o Operand) TakesImmediate() bool { return Src <= o && o <= SrcWide }

// Bits returns the operand's width in an instruction of type t.
func (o Operand) Bits(t Type) int {
	switch bits := operands[o].bits; {
	case bits < 0:
		return 2 * t.Bits()
	case bits > 0:
		return bits
	}
	return t.Bits()
}

// Flags are facts about an instruction.
type Flags uint16

// The facts.
const (
	Commutative Flags = 1 << iota // in its first two sources
	Compare
	Move
	Select
	Load
	Store
	SideEffects
	Convergent
	Branch
	Terminator
	Call
	Rounds      // takes a rounding mode, such as .rn
	Fusable     // without a rounding mode, the assembler may fuse it with a neighbour
	Flushes     // takes .ftz for f32
	Approximate // is not correctly rounded
	Integral    // rounds to a whole number of its own type, which is written twice
)

// FlagNames gives the name of each flag, lowest bit first.
var FlagNames = [...]string{
	"commutative", "compare", "move", "select", "load", "store", "side-effects", "convergent",
	"branch", "terminator", "call", "rounds", "fusable", "ftz", "approximate", "integral",
}

// Names returns the names of the flags that are set.
func (f Flags) Names() (names []string) {
	for i, name := range FlagNames {
		if f>>i&1 != 0 {
			names = append(names, name)
		}
	}
	return names
}

// A Row describes a family of instructions that differ only in type and modifiers.
type Row struct {
	Name string
	// Modifiers lists what follows the name, besides what Rounds and Flushes allow. Groups are
	// separated by spaces and their alternatives by bars; a group in braces is optional.
	Modifiers string
	Types     TypeSet
	Operands  Operands
	Flags     Flags
	SM        int     // the oldest architecture that has it, as in sm_70
	PTX       Version // the oldest version of the language that has it
}

// Operands lists an instruction's operands, destinations first.
type Operands [6]Operand

// Len returns how many operands there are.
func (list *Operands) Len() (n int) {
	for n < len(list) && list[n] != none {
		n++
	}
	return n
}
