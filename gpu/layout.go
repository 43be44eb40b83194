package gpu

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"unsafe"

	"github.com/heddle-gpu/heddle/gpu/internal/cpu"
	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/variant"
)

// A layout lists the fields of a receiver that a launch has to look at, however deep they lie.
type layout struct {
	arrays       []field // slices and buffers
	shared       []field
	hostPointers []field // which must be nil
}

// A field is a part of a receiver.
type field struct {
	path     string
	typ      reflect.Type
	offset   int
	elemSize int
	isBuffer bool
}

// A header starts both a slice and a Buffer.
type header struct {
	data   unsafe.Pointer
	length int
}

func layoutOf(typ reflect.Type) *layout {
	l := new(layout)
	l.add(field{typ: typ})
	return l
}

func (l *layout) add(f field) {
	switch typ := f.typ; {
	case typ.Size() == 0 || typ.Kind() <= reflect.Complex128:
	case typ.Kind() == reflect.Slice:
		l.addRun(&l.arrays, f, typ.Elem())
	case endsWith[home](typ):
		f.isBuffer = true
		l.addRun(&l.arrays, f, typ.Field(0).Type.Elem())
	case endsWith[sharedPlace](typ):
		l.addRun(&l.shared, f, typ.Field(0).Type.Elem())
	case typ.Kind() == reflect.Struct:
		for inner := range typ.Fields() {
			if inner.Name != "_" {
				l.add(field{path: join(f.path, inner.Name), typ: inner.Type, offset: f.offset + int(inner.Offset)})
			}
		}
	case typ.Kind() == reflect.Array:
		l.addElements(f)
	default:
		l.hostPointers = append(l.hostPointers, f)
	}
}

// addRun adds a field that has elements to a list, unless they hold pointers.
func (l *layout) addRun(list *[]field, f field, element reflect.Type) {
	if f.elemSize = int(element.Size()); cpu.HasPointers(element) {
		list = &l.hostPointers
	}
	*list = append(*list, f)
}

func (l *layout) addElements(f field) {
	element := f.typ.Elem()
	if one := layoutOf(element); len(one.arrays)+len(one.shared)+len(one.hostPointers) == 0 {
		return
	}
	for i := range f.typ.Len() {
		l.add(field{path: fmt.Sprintf("%s[%d]", f.path, i), typ: element, offset: f.offset + i*int(element.Size())})
	}
}

// endsWith recognizes this package's generic types by their last fields.
func endsWith[Last any](typ reflect.Type) bool {
	return typ.Kind() == reflect.Struct && typ.NumField() > 0 && typ.Field(typ.NumField()-1).Type == reflect.TypeFor[Last]()
}

func join(path, name string) string {
	if path == "" {
		return name
	}
	return path + "." + name
}

func (f *field) errorf(format string, args ...any) error {
	return fmt.Errorf("field %s: %w", cmp.Or(f.path, "of type "+f.typ.String()), fmt.Errorf(format, args...))
}

// extent returns the elements of a slice or a buffer. It cuts a slice's capacity to its length,
// since what lies beyond is not copied to a device.
func (f *field) extent(receiver unsafe.Pointer) extent {
	p := unsafe.Add(receiver, f.offset)
	h := (*header)(p)
	if f.isBuffer {
		return locate((*Buffer[struct{}])(p).home, h.data, h.length*f.elemSize)
	}
	slice := (*[]struct{})(p)
	*slice = slices.Clip(*slice)
	return locate(home{}, h.data, h.length*f.elemSize)
}

func (l *layout) checkPointers(receiver unsafe.Pointer) error {
	for i := range l.hostPointers {
		f := &l.hostPointers[i]
		if value := reflect.NewAt(f.typ, unsafe.Add(receiver, f.offset)).Elem(); !value.IsZero() {
			return f.errorf("type %v refers to the host's memory: %w", f.typ, ErrHostPointer)
		}
	}
	return nil
}

// placeShared gives each SharedSlice its offset, and returns the bytes that they take together.
func (l *layout) placeShared(receiver unsafe.Pointer, d *Device) (total int, err error) {
	for i := range l.shared {
		f := &l.shared[i]
		place := (*sharedPlace)(unsafe.Add(receiver, f.offset))
		place.offset = total
		size, err := d.sharedSize(place.length, f.elemSize, total)
		if err != nil {
			return 0, f.errorf("%w", err)
		}
		total += arith.RoundUp(size, variant.SharedAlign)
	}
	return total, nil
}

// sharedSize returns the bytes of a SharedSlice, if they fit beside those that are taken.
func (d *Device) sharedSize(length, elemSize, taken int) (int, error) {
	const unknownLimit = 1 << 24 // the device has the last word
	limit := cmp.Or(d.info.MaxBlockShared, unknownLimit)
	if length < 0 || elemSize > 0 && length > (limit-taken)/elemSize {
		return 0, fmt.Errorf("%d elements of %d bytes do not fit in shared memory: %s has %d bytes for a block",
			length, elemSize, d.Name(), limit)
	}
	return length * elemSize, nil
}
