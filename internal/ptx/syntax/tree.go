// Package syntax parses PTX text from any compiler.
//
// It knows the grammar and the directives but no instruction: an instruction is a dotted name
// with operands, and giving it a meaning is left to the caller.
package syntax

import (
	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/driver"
)

// A Pos is a place in the text. Both numbers count from 1, and Col counts bytes.
type Pos struct {
	Line, Col int32
}

// Errorf returns a diagnostic at this position of a file.
func (p Pos) Errorf(file, format string, args ...any) *diag.Diagnostic {
	return diag.Errorf(file, int(p.Line), int(p.Col), format, args...)
}

// A Module is one PTX file.
type Module struct {
	File        string
	Version     Version
	Target      string // the architecture in .target: sm_90a
	TargetPos   Pos
	AddressSize int // in bits
	Variables   []*Variable
	Functions   []*Function // declarations and definitions, in the order of the text
	Aliases     []Alias
	Lines       Lines
}

// A Version is a release of the PTX language.
type Version struct {
	Major, Minor int
}

// An Alias gives a function a second name.
type Alias struct {
	Pos
	Name, Aliasee string
}

// A Function is a kernel or a device function.
type Function struct {
	Pos
	Name            string
	Kernel          bool
	Defined         bool // it has a body, even if that was skipped
	Results, Params []*Variable
	RequiredThreads driver.Dim // .reqntid, or zero
	MaxThreads      driver.Dim // .maxntid, or zero
	Cluster         driver.Dim // .reqnctapercluster, or zero
	Body            []Statement
}

// A Variable is a register, a parameter or a named piece of memory.
type Variable struct {
	Pos
	Name   string
	Space  Space
	Type   Type
	Vector int // elements in the type: 1 unless it is .v2, .v4 or .v8
	Size   int // in bytes; 0 for an array without a length
	Align  int // as written, or else the natural alignment
	Range  int // the N of %r<N>, which declares %r0 to %r(N-1); otherwise 0
	Extern bool

	Pointee Space // what a .ptr parameter points to; Generic if unsaid

	Initialized bool
	Data        []byte // the start of the initial value; the rest is zero
	Relocations []Relocation
}

// A Relocation is an address within an initial value.
type Relocation struct {
	Pos
	Offset, Size int // which bytes of the variable it fills
	Symbol       string
	Addend       int64
	Generic      bool // the generic address, not the one in the symbol's own space
	Shift        int  // how many low bits a byte mask drops
}

// A Statement is an *Instruction, *Label, *Variable, *Block, *Prototype or *Targets.
type Statement interface {
	statement()
}

// An Instruction is an operation with its operands.
type Instruction struct {
	Pos
	Guard        string // the predicate after @, if any
	GuardNegated bool
	Opcode       string // with its modifiers: ld.global.v2.f32
	Operands     []Operand
}

// A Label names the instruction that follows it.
type Label struct {
	Pos
	Name string
}

// A Block is a nested scope.
type Block struct {
	Body []Statement
}

// A Prototype is the signature of an indirect call.
type Prototype struct {
	Pos
	Name            string
	Results, Params []*Variable
}

// Targets is a named list of labels (.branchtargets) or of functions (.calltargets).
type Targets struct {
	Pos
	Name    string
	Symbols []string
}

func (*Instruction) statement() {}
func (*Label) statement()       {}
func (*Variable) statement()    {}
func (*Block) statement()       {}
func (*Prototype) statement()   {}
func (*Targets) statement()     {}

// An Operand is an argument of an instruction.
type Operand struct {
	Pos
	Kind    OperandKind
	Negated bool   // written after a !
	Name    string // of a Name, or of the base of an Address
	Value   uint64 // the bits of a literal, or the offset added to Name
	Elems   []Operand
}

// OperandKind is the written form of an operand.
type OperandKind uint8

// The forms of operand.
const (
	Name    OperandKind = iota // a register, variable, label or function; _ discards a result
	Indexed                    // name[Value], counting in elements
	Integer                    // 42
	Single                     // 0f3F800000
	Double                     // 1.5 or 0d3FF8000000000000
	Address                    // [name+Value]; Elems holds what follows a comma, as for textures
	Vector                     // {a, b}
	List                       // (a, b)
	Pair                       // a|b
)
