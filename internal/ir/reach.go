package ir

// IsKernel reports whether the symbol is a kernel.
func (s *Symbol) IsKernel() bool { return s.Func != nil && s.Func.Attrs&Kernel != 0 }

// IsEntry reports whether the symbol is a kernel or a shader.
func (s *Symbol) IsEntry() bool {
	return s.Func != nil && s.Func.Attrs&(Kernel|PixelShader|VertexShader) != 0
}

// IsShared reports whether the symbol is a variable in shared memory.
func (s *Symbol) IsShared() bool { return s.Var != nil && s.Type.Space() == Shared }

// IsDynamicShared reports whether the symbol names the shared memory whose size a launch gives.
func (s *Symbol) IsDynamicShared() bool { return s.IsShared() && s.Linkage == Imported }

// IsRoot reports whether a module's output must hold the symbol even if nothing in it refers to that.
func (s *Symbol) IsRoot() bool {
	isOptional := s.Linkage == Internal || s.Func != nil && s.Weakness&Discardable != 0
	return s.Linkage != Imported && (!isOptional || s.Retained || s.IsEntry())
}

// AppendSymbols appends the symbols that a swept function refers to.
func (f *Func) AppendSymbols(ids []SymbolID) []SymbolID {
	for v, uses := range f.Uses {
		if in := &f.Insts[v]; uses > 0 && in.Op == OpSymbol {
			ids = append(ids, in.Symbol())
		}
	}
	return ids
}

// Reachable finds the symbols that a module's output must hold, and those among them that another
// refers to. It is told what the finished code of each function refers to.
func (m *Module) Reachable(references func(SymbolID) []SymbolID) (live, referenced []bool) {
	live, referenced = make([]bool, len(m.Symbols)), make([]bool, len(m.Symbols))
	var work []SymbolID
	for id := range m.Symbols {
		if m.Symbols[id].IsRoot() {
			live[id], work = true, append(work, SymbolID(id))
		}
	}
	refer := func(id SymbolID) {
		if referenced[id] = true; !live[id] {
			live[id], work = true, append(work, id)
		}
	}
	for len(work) > 0 {
		id := work[len(work)-1]
		work = work[:len(work)-1]
		for _, other := range references(id) {
			refer(other)
		}
		if v := m.Symbols[id].Var; v != nil {
			for _, address := range v.Addresses {
				refer(address.Symbol)
			}
		}
	}
	return live, referenced
}
