package lower

// Interfaces. One is the number of its dynamic type, which is 0 for nil, and a word. The word holds
// the value if that fits, and otherwise points to it.

import (
	"fmt"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/heddle-gpu/heddle/internal/front/golang/flow"
	"github.com/heddle-gpu/heddle/internal/front/golang/source"
	"github.com/heddle-gpu/heddle/internal/ir"
)

func indexOfType(all []types.Type, t types.Type) int {
	return slices.IndexFunc(all, func(other types.Type) bool { return types.Identical(t, other) })
}

func withType(all []types.Type, t types.Type) []types.Type {
	if indexOfType(all, t) < 0 {
		return append(all, t)
	}
	return all
}

func (b *builder) typeNumber(t types.Type) ir.Value {
	b.dynamicTypes = withType(b.dynamicTypes, t)
	return b.int(1 + indexOfType(b.dynamicTypes, t))
}

func (b *builder) hasType(v value, t types.Type) ir.Value {
	return b.Compare(ir.Equal, v[typePart], b.typeNumber(t))
}

func dynamicTypes(objects []*flow.Object) (all []types.Type) {
	for _, o := range objects {
		if o.Kind == flow.Interface {
			all = withType(all, o.Type)
		}
	}
	return all
}

// typesWithin returns the dynamic types of the interfaces in a value.
func (f *function) typesWithin(v ssa.Value) []types.Type { return dynamicTypes(f.act.Targets(v)) }

// typesInside returns the dynamic types of the interfaces in any t that is itself in an interface.
func (c *compiler) typesInside(t types.Type) []types.Type {
	var held []*flow.Object
	for _, o := range c.Objects {
		if o.Kind == flow.Interface && types.Identical(o.Type, t) {
			held = append(held, o.Holds()...)
		}
	}
	return dynamicTypes(held)
}

func (f *function) makeInterface(v *ssa.MakeInterface) value {
	t := v.X.Type()
	if users := *v.Referrers(); len(users) == 1 && isPanic(users[0]) && flow.TextMethod(t) == "" {
		return f.zero(v.Type()) // the panic looks at the operand
	}
	x, word := f.get(v.X), f.int(0)
	if flow.IsBoxed(t) {
		box := f.storage(f.act.Object(v))
		f.store(box, x, t)
		return value{f.typeNumber(t), box}
	}
	for i, part := range f.shapeOf(t).parts {
		if part.Type == pointer {
			return value{f.typeNumber(t), x[i]}
		}
		word = f.Binary(ir.OpOr, f.WithConst(ir.OpShl, f.Resize(ir.OpZExt, ir.I64, f.Bits(x[i])), int64(8*part.Offset)), word)
	}
	return value{f.typeNumber(t), f.Bitcast(pointer, word)}
}

// unbox returns the value in an interface, which must have the dynamic type t.
func (b *builder) unbox(v value, t types.Type) (x value) {
	if flow.IsBoxed(t) {
		return b.view(v[wordPart], t)
	}
	for _, part := range b.shapeOf(t).parts {
		if part.Type == pointer {
			return value{v[wordPart]}
		}
		bits := b.WithConst(ir.OpLShr, b.Bits(v[wordPart]), int64(8*part.Offset))
		x = append(x, b.Bitcast(part.Type, b.Resize(ir.OpZExt, part.Type.AsInt(), bits)))
	}
	return x
}

func (f *function) assert(v *ssa.TypeAssert) value {
	x, wanted, ok := f.get(v.X), v.AssertedType, f.F.Bool(false)
	if !v.CommaOk && f.mayBeNil(v.X) {
		f.fail(f.CompareConst(ir.NotEqual, x[typePart], 0), assertionFailure(v, nil))
	}
	for _, t := range f.typesWithin(v.X) {
		if flow.Matches(t, wanted) {
			ok = f.Binary(ir.OpOr, f.hasType(x, t), ok)
		} else if !v.CommaOk {
			f.fail(f.Not(f.hasType(x, t)), assertionFailure(v, t))
		}
	}
	contents := func() value {
		if types.IsInterface(wanted) {
			return x
		}
		return f.unbox(x, wanted)
	}
	if !v.CommaOk {
		return contents()
	}
	return append(f.either(ok, contents, func() value { return f.zero(wanted) }), ok)
}

// assertionFailure words the panic of an assertion on a dynamic type, which is nil for no value.
func assertionFailure(v *ssa.TypeAssert, dynamic types.Type) string {
	const prefix = "interface conversion: "
	wanted, toInterface := v.AssertedType.Underlying().(*types.Interface)
	switch asserted := typeName(v.AssertedType); {
	case dynamic == nil && toInterface:
		return prefix + "interface is nil, not " + asserted
	case dynamic == nil:
		return fmt.Sprintf("%s%s is nil, not %s", prefix, typeName(v.X.Type()), asserted)
	case toInterface:
		missing, _ := types.MissingMethod(dynamic, wanted, true)
		return fmt.Sprintf("%s%s is not %s: missing method %s", prefix, typeName(dynamic), asserted, missing.Name())
	default:
		return fmt.Sprintf("%s%s is %s, not %s", prefix, typeName(v.X.Type()), typeName(dynamic), asserted)
	}
}

// typeName returns a type as Go's run time words it.
func typeName(t types.Type) string { return source.ReflectString(t) }
