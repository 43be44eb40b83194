// Package ptx is the back end for NVIDIA GPUs. It prints PTX straight from legal IR: the assembler
// does its own scheduling and register allocation, so there is no machine IR.
//
// Integers of up to 32 bits live in 32-bit registers, whose spare bits mean nothing. A 64-bit pointer
// to constant memory is a generic address, since a launch can pass any buffer as one; only the
// 32-bit pointers that the optimizer derives from a variable address the constant bank.
package ptx

import (
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/legal"
	"github.com/heddle-gpu/heddle/internal/ptx/isa"
	"github.com/heddle-gpu/heddle/internal/ptx/nvvm"
)

// A Module is an IR module on its way to PTX. Its methods can be called from many workers.
type Module struct {
	// Version is the least to declare. If it is fixed, code that needs a later one is an error.
	Version        isa.Version
	IsVersionFixed bool

	ir      *ir.Module
	target  *isa.Target
	legal   legal.Table
	symbols []symbol
}

type symbol struct {
	name      string
	space     ir.Space                       // where a variable is put
	intrinsic atomic.Pointer[nvvm.Intrinsic] // once a call has needed it
}

// A Function is the finished text of one function.
type Function struct {
	text        []byte
	lines       []ir.LineMark
	version     isa.Version
	forAssembly isa.Version // enough for its inline assembly, but perhaps more than that needs
	references  []ir.SymbolID
}

// constantBank is how many bytes of constant memory a module has.
const constantBank = 64 << 10

// NewModule checks that a module suits the target, and names and places its symbols.
func NewModule(source *ir.Module, target *isa.Target) (*Module, error) {
	if source.Arch != "" && source.Arch != "nvptx64" {
		return nil, source.Errorf(source.ArchPos, "the module is for %s, but %s needs nvptx64", source.Arch, target.Name)
	}
	if source.Pointers[ir.Generic].Bits() != 64 || source.Pointers[ir.Global].Bits() != 64 {
		return nil, source.Errorf(source.ArchPos, "32-bit generic or global pointers are not supported for %s", target.Name)
	}
	m := &Module{ir: source, target: target, symbols: make([]symbol, len(source.Symbols))}
	m.describeLegality()
	for id := range source.Symbols {
		from, to := &source.Symbols[id], &m.symbols[id]
		to.name, to.space = identifier(from.Name, id), from.Type.Space()
	}
	return m, m.placeConstants()
}

// placeConstants fills the constant bank, first with what can be nowhere else, and puts the
// constants that do not fit in global memory.
func (m *Module) placeConstants() error {
	used := 0
	for _, movable := range [...]bool{false, true} {
		for id := range m.ir.Symbols {
			s := &m.ir.Symbols[id]
			if s.Var == nil || s.Type.Space() != ir.Constant || movable != (s.Type.Bits() == 64 && s.Linkage != ir.Imported) {
				continue
			}
			switch {
			case arith.RoundUp(used, s.Var.Align)+s.Var.Size <= constantBank:
				used += s.Var.Size + s.Var.Align - 1 // the order, and so the padding, is not known yet
			case movable:
				m.symbols[id].space = ir.Global
			default:
				return m.ir.Errorf(s.Pos, "%s does not fit in the %d bytes of constant memory", s.Name, constantBank)
			}
		}
	}
	return nil
}

// Legal returns the legalizer's table.
func (m *Module) Legal() *legal.Table { return &m.legal }

// IsLockstep reports whether the lanes of a warp share a program counter, as they do before sm_70.
func (m *Module) IsLockstep() bool { return m.target.SM < isa.FirstWithOrderings }

// reservedNames are those that ptxas refuses. The manual lists only some of them.
var reservedNames = [...]string{"", placeholder, "WARP_SZ", "function_name", "inlined_at", "A7"}

// identifier returns a name that PTX accepts. Those that the back end invents begin with $.
func identifier(name string, id int) string {
	isPlain := func(c rune) bool {
		return c == '_' || c == '$' || '0' <= c && c <= '9' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
	}
	cleaned := strings.Map(func(c rune) rune {
		if isPlain(c) {
			return c
		}
		return '_'
	}, name)
	if cleaned == name && !slices.Contains(reservedNames[:], name) && name[0] > '9' { // neither a digit nor $
		return name
	}
	return "$" + strconv.Itoa(id) + "_" + cleaned
}

func (m *Module) failf(id ir.SymbolID, format string, args ...any) {
	diag.Abort(m.ir.Errorf(m.ir.Symbols[id].Pos, format, args...))
}

var linkageDirectives = [ir.NumLinkages]string{ir.Exported: ".visible ", ir.Weak: ".weak ", ir.Imported: ".extern "}

var spaceSuffixes = [ir.NumSpaces]string{
	ir.Global: ".global", ir.Shared: ".shared", ir.Constant: ".const", ir.Local: ".local", ir.Parameter: ".param",
}
