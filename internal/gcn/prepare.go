package gcn

import "github.com/heddle-gpu/heddle/internal/ir"

// CallWeight is about how many instructions a call costs: the caller saves every value that it still needs.
const CallWeight = 50

// IndexedElements is the longest array for which a select on each element beats scratch memory.
const IndexedElements = 8

// Home returns the pointer type that best addresses what is derived from root.
func (m *Module) Home(f *ir.Func, root ir.Value) ir.Type {
	t := f.Type(root)
	switch space := t.Space(); {
	case space == ir.Shared || space == ir.Local:
		return ir.Pointer(space, 32)
	case space == ir.Generic && m.source.GlobalArguments && f.Has(ir.Kernel) && f.Op(root) == ir.OpParam:
		return m.source.Pointers[ir.Global]
	}
	return t
}

// Prepare copies to the stack what ByValue parameters point to. A function is given its caller's
// own bytes, and a kernel cannot write its arguments.
func (m *Module) Prepare(f *ir.Func) {
	b := ir.Builder{F: f, Block: ir.Entry}
	var entry []ir.Value
	for i, old := range f.Params {
		in := f.Insts[old]
		if space := in.Type.Space(); f.ParamOf(old).Attrs&ir.ByValue == 0 || space != ir.Generic && space != ir.Local {
			continue
		}
		if entry == nil {
			entry = f.Detach(ir.Entry, nil)
		}
		given := in
		if f.Has(ir.Kernel) {
			given.Type = m.source.Pointers[ir.Constant]
		}
		f.Params[i] = f.Add(given)
		f.Replace(old, b.CopyToStack(f.Params[i], f.ParamOf(f.Params[i]), in.Type))
	}
	for _, v := range entry {
		f.Append(ir.Entry, v)
	}
	if entry != nil {
		f.Sweep()
	}
}
