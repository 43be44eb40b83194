package ptx

// The declarations of functions and parameters, as the PTX interoperability guide lays them out.

import (
	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ptx/isa"
)

// The names of a function's own parameters and result, and of those of a call that it makes.
const (
	parameterPrefix = "$arg"
	resultPrefix    = "$result"
	argumentPrefix  = "$in"
	returnedPrefix  = "$out"

	placeholder = "_" // for every name in a prototype
)

// asBytes reports whether a parameter is declared as an array of bytes.
func asBytes(p *ir.Param) bool {
	return p.Attrs&(ir.Aggregate|ir.ByValue) != 0 || len(p.Parts) != 1 || classOf(p.Parts[0].Type) == shorts
}

// isRedeclared reports whether a kernel's parameter holds a generic address that is known to be of
// global memory, and so is declared as a global pointer.
func (m *Module) isRedeclared(p *ir.Param) bool {
	if asBytes(p) || !p.Parts[0].Type.IsPointer() {
		return false
	}
	t := p.Parts[0].Type
	return addressing(t) == ir.Generic && (t.Space() == ir.Constant || m.ir.GlobalArguments)
}

// appendParameter declares a parameter, which is named by a prefix and a number.
func (m *Module) appendParameter(out []byte, p *ir.Param, prefix string, number int, ofKernel bool) []byte {
	out = append(out, ".param "...)
	switch {
	case asBytes(p):
		out = append(appendNumbered(out, ".align ", max(1, p.Align)), " .b8"...)
	case ofKernel:
		out = m.appendKernelType(out, p)
	default:
		promoted := max(words, classOf(p.Parts[0].Type))
		out = append(out, classes[promoted].declared.Suffix()...)
	}
	out = appendAll(out, " ", prefix)
	if prefix != placeholder {
		out = appendInt(out, number)
	}
	if asBytes(p) {
		out = append(appendNumbered(out, "[", max(1, p.Size)), ']')
	}
	return out
}

// appendKernelType gives what a launcher needs to know of a scalar parameter.
func (m *Module) appendKernelType(out []byte, p *ir.Param) []byte {
	t := p.Parts[0].Type
	if t == ir.F32 || t == ir.F64 {
		return append(out, floatType(t).Suffix()...)
	}
	out = append(out, exactlyUnsigned[max(ir.I8, t.AsInt())].Suffix()...)
	space := t.Space()
	if m.isRedeclared(p) {
		space = ir.Global
	}
	if !t.IsPointer() || space == ir.Generic || space == ir.Parameter {
		return out
	}
	out = appendAll(out, " .ptr ", spaceSuffixes[space])
	return appendNumbered(out, " .align ", max(1, p.PointeeAlign))
}

// appendSignature writes the result, the name and the parameters of a function or a prototype.
func (m *Module) appendSignature(out []byte, s *ir.Signature, name string, ofKernel bool) []byte {
	result, parameter := resultPrefix, parameterPrefix
	if name == placeholder {
		result, parameter = placeholder, placeholder
	}
	if len(s.Result.Parts) > 0 {
		out = append(out, '(')
		out = m.appendParameter(out, &s.Result, result, 0, false)
		out = append(out, ") "...)
	}
	out = appendAll(out, name, "(")
	for i := range s.Params {
		if i > 0 {
			out = append(out, ',')
		}
		out = append(out, "\n\t"...)
		out = m.appendParameter(out, &s.Params[i], parameter, i, ofKernel)
	}
	return append(out, ')')
}

// appendHeader writes what the declaration and the definition of a function have in common.
func (m *Module) appendHeader(out []byte, id ir.SymbolID) []byte {
	source, directive := &m.ir.Symbols[id], ".func "
	if source.IsKernel() {
		directive = ".entry "
	}
	out = appendAll(out, linkageDirectives[source.Linkage], directive)
	return m.appendSignature(out, &source.Func.Signature, m.symbols[id].name, source.IsKernel())
}

func (m *Module) appendLaunchBounds(out []byte, kernel *ir.Function) []byte {
	if m.target.SM >= isa.FirstWithClusters { // as in llc, older targets ignore these
		if kernel.Cluster[0] != 0 {
			out = appendDirective(append(out, "\n.explicitcluster"...), ".reqnctapercluster", kernel.Cluster[:]...)
		} else {
			out = appendDirective(out, ".maxclusterrank", kernel.MaxClusterBlocks)
		}
	}
	if kernel.RequiredBlock[0] != 0 {
		out = appendDirective(out, ".reqntid", kernel.RequiredBlock[:]...)
	} else {
		out = appendDirective(out, ".maxntid", kernel.MaxBlock[:]...)
	}
	out = appendDirective(out, ".minnctapersm", kernel.MinBlocks)
	return appendDirective(out, ".maxnreg", kernel.MaxRegisters)
}

func appendDirective(out []byte, directive string, numbers ...int) []byte {
	if numbers[0] == 0 {
		return out
	}
	out = appendAll(out, "\n", directive)
	out = appendNumbered(out, " ", numbers[0])
	for _, n := range numbers[1:] {
		out = appendNumbered(out, ", ", max(n, 1))
	}
	return out
}

// A kernel's parameters can take so many bytes; the larger number needs a newer target and version.
const (
	usualParameterBytes = 4096
	mostParameterBytes  = 32764

	largeParametersSM              = 70
	largeParametersPTX isa.Version = 81
)

// checkKernel sees that a launch can call the function.
func (e *Emitter) checkKernel() {
	kernel := e.f.Info()
	if len(kernel.Result.Parts) > 0 {
		e.Module.failf(e.f.ID, "a kernel cannot return a value")
	}
	size, limit := 0, usualParameterBytes
	for i := range kernel.Params {
		p := &kernel.Params[i]
		size = arith.RoundUp(size, p.Align) + max(1, p.Size)
	}
	if size > limit && e.target.SM >= largeParametersSM {
		limit, e.version = mostParameterBytes, largeParametersPTX
	}
	if size > limit {
		e.Module.failf(e.f.ID, "the kernel's parameters take %d bytes, but %s allows %d", size, e.target.Name, limit)
	}
}
