package lower

import (
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/heddle-gpu/heddle/internal/front/golang/layout"
	"github.com/heddle-gpu/heddle/internal/ir"
)

var conditions = [...]ir.Cond{
	token.EQL: ir.Equal, token.NEQ: ir.NotEqual,
	token.LSS: ir.Less, token.LEQ: ir.LessEqual, token.GTR: ir.Greater, token.GEQ: ir.GreaterEqual,
}

func (f *function) comparison(v *ssa.BinOp, x, y value) ir.Value {
	t, cond := v.X.Type(), conditions[v.Op]
	switch {
	case cond == ir.NotEqual:
		return f.Not(f.equalOperands(v, x, y))
	case cond == ir.Equal:
		return f.equalOperands(v, x, y)
	case layout.Is(t, types.IsString):
		return f.CompareConst(cond, f.support("CompareStrings", x, y)[0], 0)
	case layout.Is(t, types.IsUnsigned):
		cond |= ir.Unsigned
	}
	return f.Compare(cond, x[0], y[0])
}

func (f *function) equalOperands(v *ssa.BinOp, x, y value) ir.Value {
	if types.IsInterface(v.X.Type()) && (isConstant(v.X) || isConstant(v.Y)) {
		return f.Compare(ir.Equal, x[typePart], y[typePart])
	}
	return f.equal(x, y, v.X.Type(), f.typesWithin(v.X))
}

// equal compares two values of one type. The interfaces in x hold only the given types.
func (f *function) equal(x, y value, t types.Type, dynamic []types.Type) ir.Value {
	switch u := layout.Under(t).(type) {
	case *types.Struct:
		fields := layout.Fields(u)
		return f.all(t, len(fields), func(i int) ir.Value {
			if fields[i].Name() == "_" {
				return f.F.Bool(true)
			}
			return f.equal(f.field(x, t, i), f.field(y, t, i), fields[i].Type(), dynamic)
		})
	case *types.Array:
		return f.equalArrays(x, y, u, dynamic)
	case *types.Interface:
		return f.equalInterfaces(x, y, dynamic)
	case *types.Slice: // with nil
		return f.Compare(ir.Equal, x[dataPart], y[dataPart])
	}
	if layout.Is(t, types.IsString) {
		return f.support("EqualStrings", x, y)[0]
	}
	return f.all(t, len(x), func(i int) ir.Value { return f.Compare(ir.Equal, x[i], y[i]) })
}

// all joins n tests on the parts of a type. Go stops at the first that fails, which only shows if a
// later one could panic.
func (f *function) all(t types.Type, n int, test func(i int) ir.Value) ir.Value {
	result, mayPanic := f.F.Bool(true), holdsInterface(t)
	for i := range n {
		if mayPanic {
			result = f.either(result, func() value { return value{test(i)} }, func() value { return value{f.F.Bool(false)} })[0]
		} else {
			result = f.Binary(ir.OpAnd, test(i), result)
		}
	}
	return result
}

func holdsInterface(t types.Type) bool {
	for _, reference := range layout.References(t, false) {
		if types.IsInterface(reference) {
			return true
		}
	}
	return false
}

func (f *function) equalArrays(x, y value, t *types.Array, dynamic []types.Type) ir.Value {
	elem := t.Elem()
	if !f.isLarge(t) {
		return f.all(t, min(int(t.Len()), len(x)), func(i int) ir.Value {
			return f.equal(f.element(x, t, i), f.element(y, t, i), elem, dynamic)
		})
	}
	const index, same = 0, 1
	state := value{index: f.int(0), same: f.F.Bool(true)}
	f.While(state, func() ir.Value {
		return f.Binary(ir.OpAnd, state[same], f.CompareConst(ir.Less|ir.Unsigned, state[index], t.Len()))
	}, func() []ir.Value {
		at := func(array value) value { return f.view(f.advance(array[0], state[index], elem), elem) }
		return value{index: f.WithConst(ir.OpAdd, state[index], 1), same: f.equal(at(x), at(y), elem, dynamic)}
	})
	return state[same]
}

func (f *function) equalInterfaces(x, y value, dynamic []types.Type) ir.Value {
	sameType := f.Compare(ir.Equal, x[typePart], y[typePart])
	test := func(i int) ir.Value { return f.Binary(ir.OpAnd, sameType, f.hasType(x, dynamic[i])) }
	return f.choose(len(dynamic)+1, test, func(i int) value {
		if i == len(dynamic) {
			return value{sameType} // they differ, or both are nil
		}
		t := dynamic[i]
		if !types.Comparable(t) {
			f.fail(f.F.Bool(false), runtimeError+"comparing uncomparable type "+typeName(t))
			return value{sameType}
		}
		if holdsInterface(t) && slices.Contains(f.comparing, t) {
			f.refuse("a kernel cannot compare interfaces that may hold a %s within a %[1]s", typeName(t))
			return value{sameType}
		}
		f.comparing = append(f.comparing, t)
		defer func() { f.comparing = f.comparing[:len(f.comparing)-1] }()
		return value{f.equal(f.unbox(x, t), f.unbox(y, t), t, f.typesInside(t))}
	})[0]
}
