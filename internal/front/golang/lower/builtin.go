package lower

import (
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/heddle-gpu/heddle/internal/front/golang/layout"
	"github.com/heddle-gpu/heddle/internal/ir"
)

func (f *function) builtin(call *ssa.Call, name string) value {
	args := call.Call.Args
	if name == "recover" || name == "ssa:deferstack" {
		return f.refuse("a kernel cannot use defer or recover")
	}
	if name == "print" || name == "println" {
		return f.refuse("a kernel prints with Thread.Printf, not %s", name)
	}
	x, t := f.get(args[0]), args[0].Type()
	switch t.Underlying().(type) {
	case *types.Map:
		return f.refuse("a kernel cannot use a map")
	case *types.Chan:
		return f.refuse("a kernel cannot use a channel")
	}
	switch name {
	case "len":
		return value{x[lenPart]}
	case "cap":
		return value{x[capPart]}
	case "real":
		return value{x[realPart]}
	case "imag":
		return value{x[imagPart]}
	case "complex":
		return value{x[0], f.one(args[1])}
	case "min":
		return f.extreme(args, ir.Less, byKind[ir.Op]{ir.OpSMin, ir.OpUMin, ir.OpMinimum})
	case "max":
		return f.extreme(args, ir.Greater, byKind[ir.Op]{ir.OpSMax, ir.OpUMax, ir.OpMaximum})
	case "copy":
		from := f.get(args[1])
		count := f.Binary(ir.OpUMin, x[lenPart], from[lenPart])
		f.copySlice(x[dataPart], from[dataPart], count, layout.Elem(t))
		return value{count}
	case "clear":
		f.bulk(ir.OpMemSet, x[dataPart], f.F.Const(ir.I8, 0), f.bytes(x[lenPart], layout.Elem(t)), layout.Elem(t))
		return nil
	case "append":
		return f.doAppend(call)
	case "ssa:wrapnilchk":
		return value{f.dereference(args[0])}
	}
	return f.unsafeBuiltin(call, name, x)
}

func (f *function) extreme(args []ssa.Value, better ir.Cond, ops byKind[ir.Op]) value {
	best, t := f.get(args[0]), args[0].Type()
	if len(args) == 1 && layout.Is(t, types.IsFloat) { // as package source marks a conversion
		return value{f.Unary(ir.OpFreeze, best[0])}
	}
	for _, arg := range args[1:] {
		next := f.get(arg)
		if layout.Is(t, types.IsString) {
			wins := f.CompareConst(better, f.support("CompareStrings", next, best)[0], 0)
			best = value{f.Select(wins, next[dataPart], best[dataPart]), f.Select(wins, next[lenPart], best[lenPart])}
		} else {
			best = value{f.Binary(ops.of(t), best[0], next[0])}
		}
	}
	return best
}

func (f *function) unsafeBuiltin(call *ssa.Call, name string, x value) value {
	args := call.Call.Args
	switch name {
	case "Sizeof":
		return value{f.int(layout.Size(args[0].Type()))}
	case "Alignof":
		return value{f.int(layout.Align(args[0].Type()))}
	case "Add":
		return value{f.Binary(ir.OpPtrAdd, x[0], f.word(args[1]))}
	case "SliceData", "StringData":
		return value{x[dataPart]}
	case "Slice", "String":
		length := f.word(args[1])
		f.check(f.isNatural(length), "unsafe."+name+": len out of range")
		if f.mayBeNil(args[0]) {
			valid := f.Binary(ir.OpOr, f.Compare(ir.NotEqual, x[0], f.null()), f.CompareConst(ir.Equal, length, 0))
			f.check(valid, "unsafe."+name+": ptr is nil and len is not zero")
		}
		return value{x[0], length, length}[:len(f.shapeOf(call.Type()).parts)]
	}
	return f.refuse("a kernel cannot use %s here", name)
}
