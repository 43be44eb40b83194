package lower

import (
	"go/token"
	"go/types"

	"golang.org/x/tools/go/ssa"

	"github.com/heddle-gpu/heddle/internal/front/golang/flow"
	"github.com/heddle-gpu/heddle/internal/front/golang/layout"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// byKind holds an opcode, or the like, for each kind of number.
type byKind[T any] struct{ signed, unsigned, float T }

func (k byKind[T]) of(t types.Type) T {
	switch {
	case layout.Is(t, types.IsUnsigned):
		return k.unsigned
	case layout.Is(t, types.IsInteger):
		return k.signed
	}
	return k.float
}

var operators = [...]byKind[ir.Op]{
	token.ADD: {ir.OpAdd, ir.OpAdd, ir.OpFAdd},
	token.SUB: {ir.OpSub, ir.OpSub, ir.OpFSub},
	token.MUL: {ir.OpMul, ir.OpMul, ir.OpFMul},
	token.QUO: {ir.OpSDiv, ir.OpUDiv, ir.OpFDiv},
	token.REM: {signed: ir.OpSRem, unsigned: ir.OpURem},
	token.AND: {signed: ir.OpAnd, unsigned: ir.OpAnd},
	token.OR:  {signed: ir.OpOr, unsigned: ir.OpOr},
	token.XOR: {signed: ir.OpXor, unsigned: ir.OpXor},
	token.SHL: {signed: ir.OpShl, unsigned: ir.OpShl},
	token.SHR: {signed: ir.OpAShr, unsigned: ir.OpLShr},
}

var (
	extensions = byKind[ir.Op]{ir.OpSExt, ir.OpZExt, ir.OpFExt}
	toFloat    = byKind[ir.Op]{signed: ir.OpSToF, unsigned: ir.OpUToF}
	fromFloat  = byKind[ir.Op]{signed: ir.OpFToS, unsigned: ir.OpFToU}
)

func (f *function) binary(v *ssa.BinOp) value {
	t, x, y := v.X.Type(), f.get(v.X), f.get(v.Y)
	switch {
	case isRangeIndex(v.X):
		return x
	case layout.Is(v.Type(), types.IsBoolean):
		return value{f.comparison(v, x, y)}
	case layout.Is(t, types.IsString):
		return f.refuse("joining strings would need heap allocation")
	case layout.Is(t, types.IsComplex):
		return f.complexArithmetic(v.Op, x, y)
	case v.Op == token.AND_NOT:
		return value{f.Binary(ir.OpAnd, x[0], f.Not(y[0]))}
	}
	op := operators[v.Op].of(t)
	switch op {
	case ir.OpShl, ir.OpLShr, ir.OpAShr:
		return value{f.shift(op, x[0], y[0], v.Y.Type())}
	case ir.OpSDiv, ir.OpUDiv, ir.OpSRem, ir.OpURem:
		f.check(f.CompareConst(ir.NotEqual, y[0], 0), "integer divide by zero")
	case ir.OpFAdd, ir.OpFSub, ir.OpFMul:
		return value{f.Emit(ir.Inst{Op: op, Type: f.scalar(t), Flags: f.fusing(), Args: [3]ir.Value{x[0], y[0]}})}
	}
	return value{f.Binary(op, x[0], y[0])}
}

// fusing returns the flags of a sum or a product. Go lets any be fused; the standard library's are
// not, so that it gives the bits that it does on amd64.
func (f *function) fusing() ir.Flags {
	if home := f.Program.Home(f.act.Fn); home == nil || home.Standard {
		return 0
	}
	return ir.Contract
}

func (f *function) shift(op ir.Op, x, count ir.Value, countType types.Type) ir.Value {
	t := f.F.Type(x)
	if !layout.Is(countType, types.IsUnsigned) {
		f.check(f.isNatural(count), "negative shift amount")
	}
	if op == ir.OpAShr {
		return f.Binary(op, x, f.Resize(ir.OpZExt, t, f.WithConst(ir.OpUMin, count, int64(t.Bits()-1))))
	}
	inRange := f.CompareConst(ir.Less|ir.Unsigned, count, int64(t.Bits()))
	return f.Select(inRange, f.Binary(op, x, f.Resize(ir.OpZExt, t, count)), f.F.Const(t, 0))
}

// complexArithmetic multiplies and divides in double precision, as Go's compiler does.
func (f *function) complexArithmetic(op token.Token, x, y value) value {
	if op == token.ADD || op == token.SUB {
		partwise := operators[op].float
		return value{f.Binary(partwise, x[realPart], y[realPart]), f.Binary(partwise, x[imagPart], y[imagPart])}
	}
	t := f.F.Type(x[realPart])
	x, y = f.resizeFloats(x, ir.F64), f.resizeFloats(y, ir.F64)
	if op == token.QUO {
		return f.resizeFloats(f.support("DivideComplex", x, y), t)
	}
	product := func(i, j int) ir.Value { return f.Binary(ir.OpFMul, x[i], y[j]) }
	return f.resizeFloats(value{
		f.Binary(ir.OpFSub, product(realPart, realPart), product(imagPart, imagPart)),
		f.Binary(ir.OpFAdd, product(realPart, imagPart), product(imagPart, realPart)),
	}, t)
}

func (b *builder) resizeFloats(v value, t ir.Type) value {
	return each(v, func(x ir.Value) ir.Value {
		switch from := b.F.Type(x); {
		case from == t:
			return x
		case from.Bits() > t.Bits():
			return b.Convert(ir.OpFTrunc, t, x)
		}
		return b.Convert(ir.OpFExt, t, x)
	})
}

// word returns an integer as an I64.
func (f *function) word(v ssa.Value) ir.Value {
	return f.Resize(extensions.of(v.Type()), ir.I64, f.one(v))
}

func (f *function) convert(v *ssa.Convert) value {
	from, to, x := v.X.Type(), v.Type(), f.get(v.X)
	if !layout.Is(from, types.IsNumeric) || !layout.Is(to, types.IsNumeric) {
		return f.convertReference(v, x)
	}
	switch t, fromInteger, toInteger := f.scalar(to), layout.Is(from, types.IsInteger), layout.Is(to, types.IsInteger); {
	case fromInteger && toInteger:
		return value{f.Resize(extensions.of(from), t, x[0])}
	case fromInteger:
		return value{f.Convert(toFloat.of(from), t, x[0])}
	case toInteger && t.Bits() < ir.I32.Bits(): // programs count on these to wrap, as they do on hosts
		return value{f.Convert(ir.OpTrunc, t, f.Convert(ir.OpFToS, ir.I32, x[0]))}
	case toInteger:
		return value{f.Convert(fromFloat.of(to), t, x[0])}
	default:
		return f.resizeFloats(x, t)
	}
}

func (f *function) convertReference(v *ssa.Convert, x value) value {
	from, to := v.X.Type(), v.Type()
	switch {
	case layout.Is(from, types.IsString) || layout.Is(to, types.IsString):
		return f.convertString(v, x)
	case layout.Is(to, types.IsInteger):
		return value{f.Bits(x[0])}
	case layout.Is(from, types.IsInteger):
		if flow.PointerBehind(v.X) == nil {
			return f.refuse("a kernel can only make a pointer from a uintptr that the same expression takes from a pointer")
		}
		return value{f.Bitcast(pointer, x[0])}
	}
	if _, isTyped := to.Underlying().(*types.Pointer); isTyped && layout.HasPointers(layout.Elem(to)) {
		return f.refuse("a kernel cannot convert an unsafe.Pointer to %s, which points to a reference", typeName(to))
	}
	return x
}
