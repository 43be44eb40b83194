package emit

// This file is about calls between objects that are compiled apart. A kernel cannot know what such a
// callee needs, so it provides a fixed amount. Each function that this suffices for exports a second
// symbol, its seal, which its callers refer to. The linker then reports a call that would go wrong: of
// a function that needs more, or of another compiler's, whose calling convention differs.

import (
	"debug/elf"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/object"
)

// sealSuffix follows a function's name in that of its seal.
const sealSuffix = ".heddle_callable"

// foreignUsage returns what a kernel provides for a callee that it cannot see.
func (l *linker) foreignUsage() usage {
	waves := chip.WavesOfBlock(l.t, chip.MaxThreads)
	return usage{sgprs: l.t.SGPRs, vgprs: mir.VGPRBudget(l.t, waves), vcc: true, recursive: true}
}

// isForeign reports whether a call of the symbol may end up in another object.
func (l *linker) isForeign(id ir.SymbolID) bool {
	s := &l.module.Symbols[id]
	return l.options.Relocatable && s.Func != nil && !s.IsKernel() && (s.Linkage == ir.Imported || s.Linkage == ir.Weak && !l.isPrivate(s))
}

// isPrivate reports whether an object keeps a symbol to itself. With its own copy of an inline function,
// it knows what that needs.
func (l *linker) isPrivate(s *ir.Symbol) bool {
	isInline := l.options.Relocatable && s.Func != nil && s.Weakness == ir.Discardable && !s.Retained
	return !s.IsKernel() && (s.Linkage == ir.Internal || isInline)
}

// seal defines the seal of a function, if a kernel in another object provides all that it needs.
func (l *linker) seal(id ir.SymbolID, u usage) {
	symbol, provided := l.symbols[id], l.calls.foreign
	if symbol.Bind == elf.STB_LOCAL || u.agprs > 0 || u.vgprs > provided.vgprs || u.stack > RecursionStack || u.shared {
		return
	}
	seal := l.sealOf(id)
	seal.Bind = symbol.Bind
	define(seal, l.constants(), 0, 1, nil)
}

// demandSeal makes the linker look for the seal of a function that is defined elsewhere.
func (l *linker) demandSeal(id ir.SymbolID) {
	section := l.constants()
	define(new(object.Symbol), section, dword, dword, nil)
	relocate(section, len(section.Data)-dword, object.Rel32Lo, l.sealOf(id), 0)
}

func (l *linker) sealOf(id ir.SymbolID) *object.Symbol {
	seal := l.export(id, l.symbols[id].Name+sealSuffix)
	seal.Bind, seal.Visibility = elf.STB_GLOBAL, elf.STV_HIDDEN
	return seal
}

// namesSharedVariable reports whether a function relies on its own module's layout of shared memory.
func namesSharedVariable(f *ir.Func) bool {
	for _, id := range f.AppendSymbols(nil) {
		if f.Module.Symbols[id].IsShared() {
			return true
		}
	}
	return false
}
