package diff

// AMD's kernels read the launch's sizes from memory that the runtime fills. The interpreter has no
// such memory, so for it those loads become special values.

import "github.com/heddle-gpu/heddle/internal/ir"

// A launchField is three numbers in a row, one for each axis. Each is the product of the special
// values for its axis, or zero if there are none.
type launchField struct {
	intrinsic    string
	offset, size int64
	factors      []ir.Special
}

var hsaFields = []launchField{
	packetBlock,
	packetThreads,
	{"llvm.amdgcn.implicitarg.ptr", 0, 4, []ir.Special{ir.GridSizeX}},
	{"llvm.amdgcn.implicitarg.ptr", 12, 2, []ir.Special{ir.BlockSizeX}},
	{"llvm.amdgcn.implicitarg.ptr", 18, 2, nil}, // the size of a last, partial block
	{"llvm.amdgcn.implicitarg.ptr", 40, 8, nil}, // the global offset
}

var (
	packetBlock   = launchField{"llvm.amdgcn.dispatch.ptr", 4, 2, []ir.Special{ir.BlockSizeX}}
	packetThreads = launchField{"llvm.amdgcn.dispatch.ptr", 12, 4, []ir.Special{ir.BlockSizeX, ir.GridSizeX}}

	// Mesa's implicit arguments are the number of dimensions, and then the global offset.
	mesaFields = []launchField{packetBlock, packetThreads, {"llvm.amdgcn.implicitarg.ptr", 4, 4, nil}}
	r600Fields = []launchField{{"llvm.r600.implicitarg.ptr", 4, 4, nil}}
)

func withoutLaunchMemory(m *ir.Module) *ir.Module {
	var fields []launchField
	switch {
	case m.Arch == "r600":
		fields = r600Fields
	case m.OS == "amdhsa":
		fields = hsaFields
	case m.OS == "mesa3d":
		fields = mesaFields
	default:
		return m
	}
	return edited(m, func(f *ir.Func) {
		f.RemoveUnreachable()
		rewrite(f, func(b *ir.Builder, in ir.Inst) ir.Value { return fieldValue(b, in, fields) })
	})
}

// fieldValue builds what an instruction gives if it loads a launchField, and else returns NoValue.
func fieldValue(b *ir.Builder, load ir.Inst, fields []launchField) ir.Value {
	const axes = 3
	if load.Op != ir.OpLoad || !load.Type.IsInt() {
		return ir.NoValue
	}
	f, offset := b.F, load.Access().Offset()
	base := f.Insts[load.Args[0]]
	for ; base.Op == ir.OpPtrAdd && f.Op(base.Args[1]) == ir.OpConst; base = f.Insts[base.Args[0]] {
		offset += int64(f.Insts[base.Args[1]].Imm)
	}
	for _, field := range fields {
		within := offset - field.offset
		if base.Op != ir.OpIntrinsic || f.Module.Symbols[base.Symbol()].Name != field.intrinsic ||
			within < 0 || within >= axes*field.size || within%field.size != 0 || int64(load.Type.Size()) > field.size {
			continue
		}
		product := f.Int(ir.I32, int64(min(1, len(field.factors))))
		for _, factor := range field.factors {
			product = b.Binary(ir.OpMul, product, b.Emit(ir.Inst{Op: ir.OpSpecial, Type: ir.I32, Imm: uint64(factor) + uint64(within/field.size)}))
		}
		return b.Resize(ir.OpZExt, load.Type, product)
	}
	return ir.NoValue
}
