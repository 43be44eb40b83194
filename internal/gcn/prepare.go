package gcn

import (
	"github.com/heddle-gpu/heddle/internal/gcn/isel"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// CallWeight is about how many instructions a call costs: the caller saves every vector register that it still needs.
const CallWeight = 50

// IndexedElements is the longest array for which a select on each element beats scratch memory.
const IndexedElements = 8

// Home returns the pointer type that best addresses what is derived from root.
func (m *Module) Home(f *ir.Func, root ir.Value) ir.Type {
	t := f.Type(root)
	switch space := t.Space(); {
	case space == ir.Shared || space == ir.Local:
		return ir.Pointer(space, 32)
	case space == ir.Generic && m.source.GlobalArguments && f.Has(ir.Kernel) && isArgument(f, root):
		return m.source.Pointers[ir.Global]
	}
	return t
}

// isArgument reports whether v is a kernel's parameter, or is loaded from one that is passed by value.
func isArgument(f *ir.Func, v ir.Value) bool {
	if f.Op(v) != ir.OpLoad {
		return f.Op(v) == ir.OpParam
	}
	base, _ := f.ConstantBase(f.Args(v)[0])
	return f.Op(base) == ir.OpParam && f.ParamOf(base).Attrs&ir.ByValue != 0 && f.Type(base).Space() == ir.Constant
}

// Prepare copies to the stack what ByValue parameters point to, and folds what is known of the launch.
func (m *Module) Prepare(f *ir.Func) {
	if f.CopyByValueParams(ir.Constant); f.Has(ir.Kernel) && f.Info().RequiredBlock[0] != 0 && !m.options.NoOptimize {
		foldBlockSizes(f)
	}
}

func isDispatchPointer(f *ir.Func, v ir.Value) bool {
	in := &f.Insts[v]
	return (in.Op == ir.OpIntrinsic || in.Op == ir.OpIntrinsicEffect) && f.Module.Symbols[in.Symbol()].Name == "llvm.amdgcn.dispatch.ptr"
}

// foldBlockSizes replaces what a kernel reads of the size of its block, which it has fixed, in the dispatch packet.
func foldBlockSizes(f *ir.Func) {
	const each = 2
	required, folded := f.Info().RequiredBlock, false
	for v := range ir.Value(len(f.Insts)) {
		in := &f.Insts[v]
		if in.Op != ir.OpLoad || in.Type != ir.I16 || in.IsOrdered() {
			continue
		}
		base, offset := f.ConstantBase(in.Args[0])
		offset += in.Access().Offset() - isel.PacketBlockSizesAt
		if isDispatchPointer(f, base) && 0 <= offset && offset < each*int64(len(required)) && offset%each == 0 && required[offset/each] != 0 {
			f.Replace(v, f.Int(ir.I16, int64(required[offset/each])))
			folded = true
		}
	}
	if folded {
		f.Sweep()
	}
}
