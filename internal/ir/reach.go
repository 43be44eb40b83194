package ir

// IsKernel reports whether the symbol is a kernel.
func (s *Symbol) IsKernel() bool { return s.Func != nil && s.Func.Attrs&Kernel != 0 }

// Reachable finds the symbols that a module's output must hold, and those among them that another
// refers to. It is told what the finished code of each function refers to.
func (m *Module) Reachable(references func(SymbolID) []SymbolID) (live, referenced []bool) {
	live, referenced = make([]bool, len(m.Symbols)), make([]bool, len(m.Symbols))
	var work []SymbolID
	for id := range m.Symbols {
		if s := &m.Symbols[id]; s.Linkage != Imported && (s.Linkage != Internal || s.Retained || s.IsKernel()) {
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
