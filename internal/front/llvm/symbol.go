package llvm

import (
	"strings"

	"github.com/heddle-gpu/heddle/internal/front/llvm/lower"
	"github.com/heddle-gpu/heddle/internal/front/llvm/unit"
	"github.com/heddle-gpu/heddle/internal/ir"
)

var linkages = [...]struct {
	linkage  ir.Linkage
	weakness ir.Weakness
}{
	unit.Private:     {ir.Internal, 0},
	unit.Declared:    {ir.Imported, 0},
	unit.Available:   {ir.Internal, 0},
	unit.LinkOnce:    {ir.Weak, ir.Discardable | ir.Replaceable},
	unit.LinkOnceODR: {ir.Weak, ir.Discardable},
	unit.Weak:        {ir.Weak, ir.Replaceable},
	unit.WeakODR:     {ir.Weak, 0},
	unit.External:    {ir.Exported, 0},
}

func linkageOf(linkage unit.Linkage) (ir.Linkage, ir.Weakness) {
	return linkages[linkage].linkage, linkages[linkage].weakness
}

// addSymbol makes the symbol of a function or a variable. One that a library defines is internal.
func (l *linker) addSymbol(d definition, g *unit.Global) *lower.Callee {
	callee := &lower.Callee{Name: d.name(), Symbol: ir.SymbolID(len(l.origins)), Type: g.Type}
	symbol := ir.Symbol{Name: d.name(), Pos: g.Pos, Type: l.addressType(d, g)}
	symbol.Linkage, symbol.Weakness = linkageOf(d.entry().Linkage)
	isLinked := d.source != l.sources[0] && symbol.Linkage != ir.Imported
	if isLinked {
		symbol.Linkage, symbol.Weakness = ir.Internal, 0
	}
	if d.entry().Kind == unit.Function {
		symbol.Func = &ir.Function{Linked: isLinked, Weight: g.Weight, RequiredBlock: g.BlockSize}
		l.describeFunction(d, g, &symbol, callee)
	} else if l.describeVariable(d, g, &symbol); symbol.Linkage != ir.Imported {
		l.pending = append(l.pending, callee.Symbol)
	}
	l.origins = append(l.origins, origin{source: d.source, global: d.global, isQuery: l.noteQuery(&symbol)})
	l.module.Symbols = append(l.module.Symbols, symbol)
	return callee
}

// addressType returns the type of a global's address. A variable in no space is in global memory.
func (l *linker) addressType(d definition, g *unit.Global) ir.Type {
	pointer := d.Types.Pointer(g.AddrSpace)
	switch {
	case pointer.Kind != lower.Pointer:
		d.Failf(g.Pos, "type %s is not supported", pointer)
	case d.entry().Kind == unit.Variable && g.AddrSpace == 0:
		return l.module.Pointers[ir.Global]
	}
	return pointer.Scalar
}

func (l *linker) describeVariable(d definition, g *unit.Global, symbol *ir.Symbol) {
	v := &ir.Variable{ReadOnly: g.ReadOnly, Align: g.Align}
	symbol.Var = v
	for _, a := range d.annotations[d.global] {
		d.Failf(a.pos, "the annotation %q on a variable is not supported", a.key)
	}
	if err := d.Types.Complete(g.Type); err != nil {
		if symbol.Linkage != ir.Imported || g.Type.Kind == lower.Function {
			d.Failf(g.Pos, "%v", err)
		}
		v.Align = max(v.Align, 1)
		return
	}
	if (symbol.Name == "llvm.global_ctors" || symbol.Name == "llvm.global_dtors") && g.Type.Size > 0 {
		d.Failf(g.Pos, "@%s is not supported", symbol.Name)
	}
	if v.Size = g.Type.Size; v.Align == 0 {
		v.Align = g.Type.Align
	}
}

func (l *linker) describeFunction(d definition, g *unit.Global, symbol *ir.Symbol, callee *lower.Callee) {
	info, isDefined := symbol.Func, symbol.Linkage != ir.Imported
	f := function{Unit: d.Unit, name: symbol.Name, global: g, info: info}
	callee.Pure = f.applyAttributes()
	for _, a := range d.annotations[d.global] {
		f.applyAnnotation(a)
	}
	for i := range g.Params {
		if attrs := &g.Params[i]; attrs.ByRef != nil && symbol.IsKernel() {
			attrs.ByVal = attrs.ByRef
		}
	}
	if !isDefined {
		callee.Intrinsic, info.TestedSpace = lower.FindIntrinsic(symbol.Name, g.Type), testedSpace(symbol.Name)
	}
	info.Signature, callee.Unusable = d.Types.Signature(g.Type, g.Params, g.Result)
	l.countParts(d, symbol)
	switch {
	case g.AddrSpace != 0:
		d.Failf(g.Pos, "a function outside address space 0 is not supported")
	case isDefined && strings.HasPrefix(symbol.Name, "llvm."):
		d.Failf(g.Pos, "@%s is an intrinsic, and cannot be defined", symbol.Name)
	case g.Type.Variadic && symbol.IsKernel():
		d.Failf(g.Pos, "a kernel cannot have a variable number of arguments")
	case callee.Unusable == nil:
		callee.Signature = &info.Signature
	case isDefined:
		d.Failf(g.Pos, "%v", callee.Unusable)
	default:
		info.Signature = ir.Signature{}
	}
}

func testedSpace(intrinsic string) ir.Space {
	switch intrinsic {
	case "llvm.nvvm.isspacep.global":
		return ir.Global
	case "llvm.nvvm.isspacep.const":
		return ir.Constant
	case "llvm.nvvm.isspacep.shared", "llvm.nvvm.isspacep.shared.cluster", "llvm.amdgcn.is.shared":
		return ir.Shared
	case "llvm.nvvm.isspacep.local", "llvm.amdgcn.is.private":
		return ir.Local
	}
	return ir.Generic
}

// countParts bounds the memory that declarations with large types can take.
func (l *linker) countParts(d definition, symbol *ir.Symbol) {
	const baseParts = 1 << 22
	l.parts += len(symbol.Func.Result.Parts)
	for i := range symbol.Func.Params {
		l.parts += max(1, len(symbol.Func.Params[i].Parts))
	}
	if l.parts > baseParts+int(l.lastPos) {
		d.Failf(symbol.Pos, "the module's parameters and results are too large once they are split into scalars")
	}
}

// addForwarder exports an alias. Within the module it stands for its target; for other modules it
// becomes a function that calls the target.
func (l *linker) addForwarder(d definition, to *lower.Callee) {
	g, target := d.describer.Describe(d.global), &l.module.Symbols[to.Symbol]
	if target.IsKernel() {
		d.Failf(g.TargetPos, "an alias of a kernel is not supported")
	}
	symbol := ir.Symbol{Name: d.name(), Pos: g.TargetPos, Type: target.Type, Func: &ir.Function{Signature: target.Func.Signature}}
	symbol.Linkage, symbol.Weakness = linkageOf(d.entry().Linkage)
	l.origins = append(l.origins, origin{source: d.source, global: d.global, forward: to})
	l.module.Symbols = append(l.module.Symbols, symbol)
}
