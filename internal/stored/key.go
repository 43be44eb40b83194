package stored

import (
	"fmt"
	"reflect"
	"strings"
)

// A Shape is what a key says about a type. Names alone are not enough: reflect gives two local types
// the same one. But a local type has no methods of its own, so what it embeds, and where, decides
// what it does.
type Shape struct {
	Pointer bool // the type is a pointer to the one described
	// Name is the package's path, a dot and the name as reflect gives it, type arguments included.
	// It is empty for an unnamed type, and for a field that is not embedded.
	Name         string
	Kind         reflect.Kind
	Offset, Size int
	Fields       []Shape // of the kernel type, and of the structs that it embeds
}

// Key returns the string under which a kernel of this shape is registered.
func (s Shape) Key() string {
	var key strings.Builder
	if s.Pointer {
		key.WriteByte('*')
	}
	s.write(&key)
	return key.String()
}

func (s Shape) write(key *strings.Builder) {
	fmt.Fprintf(key, "%s(%s %d", s.Name, s.Kind, s.Size)
	for _, field := range s.Fields {
		fmt.Fprintf(key, " %d", field.Offset)
		field.write(key)
	}
	key.WriteByte(')')
}

// Key returns the key of a kernel type.
func Key(t reflect.Type) string {
	isPointer := t.Kind() == reflect.Pointer
	if isPointer {
		t = t.Elem()
	}
	shape := shapeOf(t, true)
	shape.Pointer = isPointer
	return shape.Key()
}

func shapeOf(t reflect.Type, inFull bool) Shape {
	shape := Shape{Kind: t.Kind(), Size: int(t.Size())}
	if !inFull {
		return shape
	}
	if t.PkgPath() != "" {
		shape.Name = t.PkgPath() + "." + t.Name()
	}
	if t.Kind() == reflect.Struct {
		for field := range t.Fields() {
			inner := shapeOf(field.Type, field.Anonymous)
			inner.Offset = int(field.Offset)
			shape.Fields = append(shape.Fields, inner)
		}
	}
	return shape
}
