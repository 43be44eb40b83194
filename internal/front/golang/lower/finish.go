package lower

// What is done once the optimizer has inlined the calls.

import (
	"fmt"
	"iter"

	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/opt"
)

func (u *unit) finish() error {
	if u.printsText {
		u.Text = string(u.text)
	}
	u.limitInlining()
	if err := opt.Neutral(u.Module); err != nil {
		return err
	}
	u.dropUnusedSymbols()
	for f := range bodies(u.Module) {
		keepRoundings(f)
	}
	relaxAtomics(u.Module)
	return nil
}

func bodies(m *ir.Module) iter.Seq[*ir.Func] {
	return func(yield func(*ir.Func) bool) {
		for _, s := range m.Symbols {
			if s.Func != nil && !yield(s.Func.Body) {
				return
			}
		}
	}
}

func instructions(f *ir.Func) iter.Seq2[ir.Value, *ir.Inst] {
	return func(yield func(ir.Value, *ir.Inst) bool) {
		for _, block := range f.Blocks {
			for _, v := range block.Insts {
				if !yield(v, &f.Insts[v]) {
					return
				}
			}
		}
	}
}

// dropUnusedSymbols keeps what the entry reaches, under distinct names.
func (u *unit) dropUnusedSymbols() {
	m := u.Module
	var kept []ir.Symbol
	renumbered, names := map[ir.SymbolID]ir.SymbolID{}, map[string]bool{}
	keep := func(id ir.SymbolID) ir.SymbolID {
		if _, isKept := renumbered[id]; !isKept {
			s := m.Symbols[id]
			for names[s.Name] {
				s.Name = fmt.Sprint(s.Name, "_", len(kept))
			}
			renumbered[id], names[s.Name], kept = ir.SymbolID(len(kept)), true, append(kept, s)
		}
		return renumbered[id]
	}
	u.Entry = keep(u.Entry)
	for id := u.Entry; int(id) < len(kept); id++ {
		Renumber(&kept[id], id, keep)
	}
	m.Symbols = kept
}

// Renumber makes a symbol the one with the given ID, and changes the IDs of those that it names.
func Renumber(s *ir.Symbol, id ir.SymbolID, change func(ir.SymbolID) ir.SymbolID) {
	if s.Var != nil {
		for i, address := range s.Var.Addresses {
			s.Var.Addresses[i].Symbol = change(address.Symbol)
		}
		return
	}
	f := s.Func.Body
	f.ID = id
	for v := range instructions(f) {
		for i := range f.Args(v) {
			if arg := f.Insts[f.Args(v)[i]]; arg.Op == ir.OpSymbol {
				renamed := f.Leaf(ir.OpSymbol, arg.Type, uint64(change(arg.Symbol())))
				f.Args(v)[i] = renamed
			}
		}
	}
	f.Sweep()
}

// keepRoundings removes the OpFreeze that marks each conversion between floats, and forbids fusing
// across it: in the product that it takes if that is in sight, and otherwise in the sums that it feeds.
func keepRoundings(f *ir.Func) {
	rounded := map[ir.Value]bool{} // the operands that may yet turn out to be products
	for v, in := range instructions(f) {
		if in.Op != ir.OpFreeze || !in.Type.IsFloat() {
			continue
		}
		rounded[v] = !unfuse(f, in.Args[0], map[ir.Value]bool{})
	}
	for v, in := range instructions(f) {
		for _, arg := range f.Args(v) {
			if rounded[arg] && in.Op != ir.OpFMul {
				in.Flags &^= ir.Contract
			}
		}
	}
	for v := range rounded {
		f.Replace(v, f.Insts[v].Args[0])
	}
	f.Sweep()
}

// unfuse forbids fusing the products that a value can be, and reports whether it has seen them all.
func unfuse(f *ir.Func, v ir.Value, seen map[ir.Value]bool) (complete bool) {
	if seen[v] {
		return true
	}
	seen[v], complete = true, true
	switch in := &f.Insts[v]; in.Op {
	case ir.OpFMul:
		in.Flags &^= ir.Contract
	case ir.OpPhi, ir.OpSelect, ir.OpFNeg, ir.OpFreeze:
		for _, arg := range f.Args(v) {
			complete = unfuse(f, arg, seen) && complete
		}
	case ir.OpLoad:
		return false
	}
	return complete
}

// relaxAtomics drops the ordering of package sync/atomic if no thread can tell. That is so when the
// kernel only counts with it: nothing is loaded, stored or swapped, and no result is used.
func relaxAtomics(m *ir.Module) {
	var counters []*ir.Inst
	for f := range bodies(m) {
		for v, in := range instructions(f) {
			if !in.Op.Is(ir.Addressed) || in.Access().Ordering() != ir.Sequential {
				continue
			}
			if in.Op != ir.OpAtomic || f.Uses[v] > 0 || in.Access().AtomicOp() == ir.AtomicExchange {
				return
			}
			counters = append(counters, in)
		}
	}
	for _, in := range counters {
		in.Imm = uint64(in.Access().WithOrdering(ir.Relaxed, ir.DeviceScope))
	}
}
