package ir

import (
	"slices"

	"github.com/heddle-gpu/heddle/internal/diag"
)

// A Module is a set of functions and variables. It does not change while it is compiled, so any
// number of workers can read it. Function bodies are loaded one at a time into a worker's own Func.
type Module struct {
	File    string // the input's name
	Arch    string // what the input was written for, as a triple names it; empty if it suits any target
	OS      string // likewise: "amdhsa", "mesa3d", "cuda" or empty
	ArchPos Pos
	// Processor names the chip that it is compiled for, which a body may ask about when it is loaded.
	Processor string
	// CodeObjectVersion is the format that an AMD module was written for, or zero.
	CodeObjectVersion int
	Symbols           []Symbol
	// Pointers gives the type of a pointer into each space.
	Pointers [NumSpaces]Type
	// Optimized says that another compiler may have been over the bodies. Few passes are then worth
	// their time, except on a body that shows it has not.
	Optimized bool
	// GlobalArguments says that a generic pointer passed to a kernel points to global memory.
	GlobalArguments bool
	// Overrides take effect as bodies are loaded.
	Overrides Overrides
	// Locate decodes a Pos into a place in the input, for diagnostics. It may be nil.
	Locate func(Pos) (file string, line, col int)
	// Within says where a Pos is in an input that has no lines. It may be nil.
	Within func(Pos) string
	// Source decodes a Pos into a place in the source that the input was made from: the innermost, if
	// the code was inlined. The line is 0 if there is none. Source is nil in a module without source
	// lines. Workers may call it at the same time.
	Source func(Pos) (file string, line, col int)
	// NewLoader returns a Loader for one worker. If it is nil, each Function holds its Body.
	NewLoader func() Loader
}

// A Loader builds the bodies of a module's functions.
type Loader interface {
	// Load replaces the contents of f with the body of a defined function.
	Load(id SymbolID, f *Func) error
}

// A Skimmer is a Loader that can rule something out without building a body.
type Skimmer interface {
	// MayNameShared is false only for a function that names no variable in shared memory.
	MayNameShared(id SymbolID) bool
}

// Loader returns a Loader for one worker.
func (m *Module) Loader() Loader {
	if m.NewLoader == nil {
		return storedBodies{m}
	}
	return m.NewLoader()
}

type storedBodies struct{ module *Module }

func (s storedBodies) Load(id SymbolID, f *Func) error {
	f.CopyFrom(s.module.Symbols[id].Func.Body)
	return nil
}

// Position decodes pos. The line is 0 if it is unknown.
func (m *Module) Position(pos Pos) (file string, line, col int) {
	if pos == 0 || m.Locate == nil {
		return m.File, 0, 0
	}
	return m.Locate(pos)
}

// Errorf returns a diagnostic at pos.
func (m *Module) Errorf(pos Pos, format string, args ...any) *diag.Diagnostic {
	file, line, col := m.Position(pos)
	d := diag.Errorf(file, line, col, format, args...)
	if pos != 0 && m.Within != nil {
		if where := m.Within(pos); where != "" {
			d.Message = where + ": " + d.Message
		}
	}
	return d
}

// A SymbolID indexes Module.Symbols.
type SymbolID int32

// A Symbol is a function or a variable: one of Func and Var is set.
type Symbol struct {
	Name     string
	Pos      Pos
	Linkage  Linkage
	Retained bool // kept even if it is Internal and nothing refers to it
	Weakness Weakness
	Type     Type // of its address
	Func     *Function
	Var      *Variable
}

// Linkage says who else can see a symbol.
type Linkage uint8

// The linkages.
const (
	Exported Linkage = iota
	Internal
	Weak     // exported, unless another module defines it
	Imported // declared here and defined elsewhere

	// NumLinkages bounds the linkages, for tables indexed by them.
	NumLinkages = int(iota)
)

var linkageNames = [NumLinkages]string{"exported", "internal", "weak", "imported"}

func (l Linkage) String() string { return linkageNames[l] }

// Weakness says more of a Weak symbol.
type Weakness uint8

// The facts about a Weak symbol.
const (
	Discardable Weakness = 1 << iota // every module that uses it defines it
	Replaceable                      // another module's definition may mean something else
)

// A Variable is memory that lasts as long as its space does.
type Variable struct {
	Size, Align int
	ReadOnly    bool
	// Data holds the first bytes of its initial value. The rest are zero, except in shared memory,
	// which starts undefined.
	Data []byte
	// Addresses lists, by rising offset, the pointers that the loader writes over Data.
	Addresses []Address
}

// An Address is a pointer in a variable's initial value.
type Address struct {
	Offset int
	Type   Type // the symbol's own, or a generic pointer
	Symbol SymbolID
	Addend int64
}

// A Function is what callers and launchers know of a function.
type Function struct {
	Signature
	Attrs Attrs
	// CPU and Features are the target that it was written for, as LLVM spells them, or empty.
	CPU, Features string
	// HasDenormalMode says that the input chose whether it has FlushF32.
	HasDenormalMode bool
	// Linked says that it comes from a library, so no optimizer has seen it together with its callers.
	Linked bool
	// TestedSpace, unless it is Generic, marks an intrinsic that tells whether its one operand points into that space.
	TestedSpace Space
	// RequiredBlock and MaxBlock bound the threads in a block along each axis. Here and in the next
	// four, zero means no bound.
	RequiredBlock, MaxBlock [3]int
	MaxGrid                 [3]int // in blocks
	MaxThreads              int    // in a block
	MinBlocks               int    // that a multiprocessor should be able to hold
	MinWaves                int    // that one of AMD's SIMDs should be able to hold
	MaxRegisters            int
	Cluster                 [3]int // the blocks in a cluster along each axis, if the kernel fixes them
	MaxClusterBlocks        int
	Weight                  int   // roughly how many instructions it has, if it has no Body
	Body                    *Func // if the module has no NewLoader
}

// Attrs are facts about a function.
type Attrs uint16

// The attributes of a function.
const (
	Kernel Attrs = 1 << iota
	AlwaysInline
	NoInline
	FlushF32 // subnormal F32 operands and results may be taken for zero
	Ragged   // some threads of a block may have ended when the rest reach one of its barriers; no indirect call leads to one
	PixelShader
	VertexShader

	// NumAttrs is how many attributes there are.
	NumAttrs = iota
)

// AttrNames gives the name of each attribute, lowest bit first.
var AttrNames = [NumAttrs]string{"kernel", "alwaysinline", "noinline", "flushf32", "ragged", "pixel", "vertex"}

// A Signature gives the parameters and the result of a function. The IR passes their scalar parts;
// the grouping is kept because calling conventions depend on it.
type Signature struct {
	Params []Param
	Result Param // with no parts if there is none
	// Inlining is the AlwaysInline or NoInline of one call, which overrides the callee's.
	Inlining Attrs
}

// A Param is a parameter or a result, as the source language declared it.
type Param struct {
	Parts []Part
	// Size and Align describe the bytes that are passed: for ByValue, those that the part points to.
	Size, Align  int
	Attrs        ParamAttrs
	PointeeAlign int    // what a pointer is known to be a multiple of, or zero
	Max          uint64 // what an integer, read as unsigned, is known not to exceed; or zero
}

// A Part is one scalar of a Param.
type Part struct {
	Type   Type
	Offset int
}

// ParamAttrs are facts about a parameter.
type ParamAttrs uint8

// The attributes of a parameter.
const (
	Aggregate  ParamAttrs = 1 << iota // passed as bytes: a vector, array, struct or wide integer
	ByValue                           // a pointer to the callee's own copy of the caller's bytes
	SignExtend                        // a narrow integer fills its register with its sign
	NoAlias                           // memory written during the call is reached only, or never, through it
	ReadOnly                          // nothing is written through it

	// NumParamAttrs is how many attributes there are.
	NumParamAttrs = iota
)

// ParamAttrNames gives the name of each attribute, lowest bit first.
var ParamAttrNames = [NumParamAttrs]string{"aggregate", "byvalue", "signextend", "noalias", "readonly"}

// Scalar returns a parameter that is one value of type t.
func Scalar(t Type) Param {
	return Param{Parts: []Part{{Type: t}}, Size: t.Size(), Align: t.Size()}
}

// Type returns the type of a call that gives p as its result.
func (p *Param) Type() Type {
	switch len(p.Parts) {
	case 0:
		return Void
	case 1:
		return p.Parts[0].Type
	}
	return Tuple
}

// PassedLike reports whether p and other occupy the same bytes in a call.
func (p *Param) PassedLike(other *Param) bool {
	return p.Size == other.Size && (p.Attrs^other.Attrs)&(Aggregate|ByValue) == 0 && slices.Equal(p.Parts, other.Parts)
}

// Size returns roughly how many instructions the function has.
func (f *Function) Size() int {
	if f.Body != nil {
		return len(f.Body.Insts)
	}
	return f.Weight
}
