package isel

// The variables in shared memory that functions other than kernels name. Each has one offset for the whole
// module. Those that several kernels can reach come first, and the rest overlap from kernel to kernel.

import (
	"cmp"
	"iter"
	"slices"

	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// An owner is one more than the only kernel that can reach a symbol, or one of the following.
type owner int

const (
	noKernel  owner = 0
	anyKernel owner = -1
)

// ownership follows direct calls from the kernels.
type ownership struct {
	module *ir.Module
	loader ir.Loader
	owners []owner
	uses   [][]ir.SymbolID // by function: its callees and its variables in shared memory
	// escaping lists the functions whose addresses are taken.
	escaping []ir.SymbolID
}

// placeSharedVariables reads the kernels only if some other function names a variable.
func (m *Module) placeSharedVariables() error {
	symbols := m.source.Symbols
	o := ownership{module: m.source, loader: m.source.Loader()}
	if !o.mayFindVariables() {
		return nil
	}
	o.owners, o.uses = make([]owner, len(symbols)), make([][]ir.SymbolID, len(symbols))
	if err := o.read(false); err != nil {
		return err
	}
	named := slices.DeleteFunc(slices.Concat(o.uses...), func(id ir.SymbolID) bool { return symbols[id].Var == nil })
	if len(named) == 0 {
		return nil
	}
	if err := o.read(true); err != nil {
		return err
	}
	o.solve()
	m.shared, m.sharedEnds = map[ir.SymbolID]int{}, map[owner]int{}
	slices.SortStableFunc(named, func(a, b ir.SymbolID) int { return cmp.Compare(o.owners[a], o.owners[b]) })
	for _, id := range named {
		if _, isPlaced := m.shared[id]; !isPlaced {
			lds := mir.Frame{Size: m.sharedEnd(o.owners[id])}
			m.shared[id] = lds.Allocate(symbols[id].Var.Size, symbols[id].Var.Align)
			m.sharedEnds[o.owners[id]] = lds.Size
		}
	}
	return nil
}

func ownerOf(kernel ir.SymbolID) owner { return owner(kernel) + 1 }

// sharedEnd returns how much room a kernel that makes calls must leave for those variables.
func (m *Module) sharedEnd(kernel owner) int {
	return max(m.sharedEnds[anyKernel], m.sharedEnds[kernel])
}

// functions yields the kernels, or the other functions that the module defines.
func (o *ownership) functions(kernels bool) iter.Seq[ir.SymbolID] {
	return func(yield func(ir.SymbolID) bool) {
		for id := range ir.SymbolID(len(o.module.Symbols)) {
			if s := &o.module.Symbols[id]; s.Func != nil && s.Linkage != ir.Imported && s.IsKernel() == kernels && !yield(id) {
				return
			}
		}
	}
}

func (o *ownership) mayFindVariables() bool {
	skimmer, canSkim := o.loader.(ir.Skimmer)
	for id := range o.functions(false) {
		if !canSkim || skimmer.MayNameShared(id) {
			return true
		}
	}
	return false
}

func (o *ownership) read(kernels bool) error {
	var f ir.Func
	for id := range o.functions(kernels) {
		if err := o.loader.Load(id, &f); err != nil {
			return err
		}
		for _, block := range f.Blocks {
			for _, v := range block.Insts {
				o.readOperands(&f, v)
			}
		}
	}
	return nil
}

func (o *ownership) readOperands(f *ir.Func, v ir.Value) {
	for i, arg := range f.Args(v) {
		in := &f.Insts[f.Resolve(arg)]
		if in.Op != ir.OpSymbol {
			continue
		}
		switch s := &o.module.Symbols[in.Symbol()]; {
		case s.Func != nil && i == 0 && f.Op(v) == ir.OpCall, s.IsShared() && !s.IsDynamicShared():
			o.uses[f.ID] = append(o.uses[f.ID], in.Symbol())
		case s.Func != nil:
			o.escaping = append(o.escaping, in.Symbol())
		}
	}
}

func (o *ownership) solve() {
	for id := range o.module.Symbols {
		switch s := &o.module.Symbols[id]; {
		case s.IsKernel():
			o.spread(ir.SymbolID(id), ownerOf(ir.SymbolID(id)))
		case s.Func != nil && s.IsRoot():
			o.spread(ir.SymbolID(id), anyKernel)
		case s.Var != nil:
			for _, address := range s.Var.Addresses {
				o.spread(address.Symbol, anyKernel)
			}
		}
	}
	for _, id := range o.escaping {
		o.spread(id, anyKernel)
	}
	for id := range o.owners {
		if o.owners[id] == noKernel { // a later pass may yet call it
			o.spread(ir.SymbolID(id), anyKernel)
		}
	}
}

// spread notes that a symbol and all that it uses can be reached. Each changes its owner at most twice.
func (o *ownership) spread(root ir.SymbolID, from owner) {
	for work := []ir.SymbolID{root}; len(work) > 0; {
		id := work[len(work)-1]
		work = work[:len(work)-1]
		switch o.owners[id] {
		case from, anyKernel:
			continue
		case noKernel:
			o.owners[id] = from
		default:
			o.owners[id] = anyKernel
		}
		work = append(work, o.uses[id]...)
	}
}
