// Package layout says how Go's types lie in a device's memory. That is as they do on a 64-bit host,
// so data is copied between the two unchanged.
package layout

import (
	"go/types"
	"iter"
	"reflect"
)

// Word is the size of an int and of a pointer.
const Word = 8

// Sizes returns the sizes that type checking must use.
func Sizes() types.Sizes { return types.SizesFor("gc", "amd64") }

// Size returns the bytes in a value of type t.
func Size(t types.Type) int { return int(Sizes().Sizeof(concrete(t))) }

// Align returns the alignment of type t.
func Align(t types.Type) int { return int(Sizes().Alignof(concrete(t))) }

// concrete gives a size to the types that have none in Go: untyped constants and tuples.
func concrete(t types.Type) types.Type {
	switch t := t.(type) {
	case *types.Tuple:
		var elements []types.Type
		for v := range t.Variables() {
			elements = append(elements, v.Type())
		}
		return Struct(elements...)
	case *types.Basic:
		if t.Kind() == types.UntypedNil || t.Kind() == types.Invalid {
			return types.Typ[types.UnsafePointer]
		}
	}
	return types.Default(t)
}

// Struct returns a struct with fields of the given types.
func Struct(fields ...types.Type) *types.Struct {
	vars := make([]*types.Var, len(fields))
	for i, t := range fields {
		vars[i] = types.NewField(0, nil, "_", concrete(t), false)
	}
	return types.NewStruct(vars, nil)
}

// Under returns the underlying type of t, with a tuple as a struct.
func Under(t types.Type) types.Type { return concrete(t).Underlying() }

// A Field is a field of a struct or an element of a tuple.
type Field struct {
	*types.Var
	Offset int
}

// Fields returns the fields of a struct or the elements of a tuple.
func Fields(t types.Type) []Field {
	vars := make([]*types.Var, 0, 4)
	for v := range Under(t).(*types.Struct).Fields() {
		vars = append(vars, v)
	}
	fields := make([]Field, len(vars))
	for i, offset := range Sizes().Offsetsof(vars) {
		fields[i] = Field{vars[i], int(offset)}
	}
	return fields
}

// Elem returns the type of what a pointer, a slice, an array or a string holds.
func Elem(t types.Type) types.Type {
	if container, ok := t.Underlying().(interface{ Elem() types.Type }); ok {
		return container.Elem()
	}
	return types.Typ[types.Byte]
}

// Is reports whether t is a basic type with any of the properties.
func Is(t types.Type, info types.BasicInfo) bool {
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&info != 0
}

// HasPointers reports whether a value of type t can refer to anything.
func HasPointers(t types.Type) bool {
	for range References(t, false) {
		return true
	}
	return false
}

// References yields the offset and type of everything in t that is not made of numbers and booleans
// alone. Unless everyElement is set, the first element of an array stands for all.
func References(t types.Type, everyElement bool) iter.Seq2[int, types.Type] {
	return func(yield func(int, types.Type) bool) { references(t, 0, everyElement, yield) }
}

func references(t types.Type, offset int, everyElement bool, yield func(int, types.Type) bool) bool {
	switch u := Under(t).(type) {
	case *types.Struct:
		for _, field := range Fields(u) {
			if !references(field.Type(), offset+field.Offset, everyElement, yield) {
				return false
			}
		}
		return true
	case *types.Array:
		count, size := int(u.Len()), Size(u.Elem())
		if !everyElement || !HasPointers(u.Elem()) {
			count = min(count, 1)
		}
		for i := range count {
			if !references(u.Elem(), offset+i*size, everyElement, yield) {
				return false
			}
		}
		return true
	}
	return Is(t, types.IsNumeric|types.IsBoolean) || yield(offset, t)
}

// Kind returns the kind that package reflect gives a type.
func Kind(t types.Type) reflect.Kind {
	switch u := Under(t).(type) {
	case *types.Basic:
		if u.Kind() <= types.Complex128 {
			return reflect.Bool + reflect.Kind(u.Kind()-types.Bool) // the two packages list these alike
		}
		if u.Kind() == types.String {
			return reflect.String
		}
		return reflect.UnsafePointer
	case *types.Array:
		return reflect.Array
	case *types.Chan:
		return reflect.Chan
	case *types.Interface:
		return reflect.Interface
	case *types.Map:
		return reflect.Map
	case *types.Pointer:
		return reflect.Pointer
	case *types.Signature:
		return reflect.Func
	case *types.Slice:
		return reflect.Slice
	}
	return reflect.Struct
}
