package gokernel

// Which argument fills which part of a receiver.

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"go/types"
	"slices"
	"strings"

	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/front/golang"
	"github.com/heddle-gpu/heddle/internal/front/golang/layout"
	"github.com/heddle-gpu/heddle/internal/front/golang/source"
	"github.com/heddle-gpu/heddle/internal/stored"
	"github.com/heddle-gpu/heddle/internal/variant"
)

// A field is a part of a receiver that takes one argument.
type field struct {
	driver.Param
	typ      types.Type
	offset   int
	elemSize int // of a slice, a Buffer or a SharedSlice
}

// A slice, a Buffer and a SharedSlice all start with where their elements are, and how many. A slice goes on.
const (
	lengthOffset   = layout.Word
	capacityOffset = 2 * layout.Word
)

func receiverType(k *golang.Kernel) types.Type {
	if pointer, ok := k.Type.Underlying().(*types.Pointer); ok {
		return pointer.Elem()
	}
	return k.Type
}

func fieldsOf(k *golang.Kernel) []field { return flatten(k.Params, receiverType(k), "", 0) }

// flatten lists the fields of the part of a receiver that has the given type, path and offset.
func flatten(params []stored.Param, t types.Type, path string, offset int) (fields []field) {
	if layout.Size(t) == 0 {
		return nil
	}
	one := func(kind driver.ParamKind, size, elemSize int) []field {
		name := cmp.Or(path, "the receiver") + " " + source.ReflectString(t)
		return []field{{driver.Param{Name: name, Kind: kind, Size: size}, t, offset, elemSize}}
	}
	isData := func(p stored.Param) bool {
		return p.Path == path && p.Offset == offset && (p.Role == stored.SliceData || p.Role == stored.BufferData)
	}
	if i := slices.IndexFunc(params, isData); i >= 0 {
		return one(driver.ParamGlobal, layout.Word, params[i].ElemSize)
	}
	if elem := sharedElem(t); elem != nil {
		return one(driver.ParamShared, 0, layout.Size(elem))
	}
	if isPlain(t) && !isStruct(t) {
		return one(driver.ParamBytes, layout.Size(t), 0)
	}
	switch u := t.Underlying().(type) {
	case *types.Struct:
		for _, f := range layout.Fields(u) {
			if f.Name() != "_" {
				fields = append(fields, flatten(params, f.Type(), strings.TrimPrefix(path+"."+f.Name(), "."), offset+f.Offset)...)
			}
		}
	case *types.Array:
		for i := range int(u.Len()) {
			fields = append(fields, flatten(params, u.Elem(), fmt.Sprintf("%s[%d]", path, i), offset+i*layout.Size(u.Elem()))...)
		}
	}
	if layout.HasPointers(t) && isOfGPU(t) { // a Buffer of pointers, which must stay empty
		return nil
	}
	return fields
}

func isStruct(t types.Type) bool {
	_, ok := t.Underlying().(*types.Struct)
	return ok
}

// isOfGPU reports whether a type is, or is defined as, one of package gpu's structs.
func isOfGPU(t types.Type) bool {
	s, ok := t.Underlying().(*types.Struct)
	return ok && s.NumFields() > 0 && s.Field(0).Pkg().Path() == source.GPU
}

// sharedElem returns T for a gpu.SharedSlice[T], and otherwise nil.
func sharedElem(t types.Type) types.Type {
	if isOfGPU(t) {
		if fields := layout.Fields(t); fields[len(fields)-1].Type().String() == source.GPU+".sharedPlace" {
			return layout.Elem(fields[0].Type())
		}
	}
	return nil
}

// isPlain reports whether a value is only numbers and booleans, and so can be given as its bytes.
func isPlain(t types.Type) bool {
	switch u := t.Underlying().(type) {
	case *types.Array:
		return isPlain(u.Elem())
	case *types.Struct:
		return sharedElem(t) == nil && !slices.ContainsFunc(layout.Fields(u), func(f layout.Field) bool { return !isPlain(f.Type()) })
	}
	return !layout.HasPointers(t)
}

// A receiver is a kernel's value for one launch.
type receiver struct {
	image  []byte // as it lies in memory, but with every pointer nil
	arrays []array
	shared int // bytes of dynamic shared memory
}

// An array is the elements of a slice or a Buffer that is not nil.
type array struct {
	offset  int // of its field
	pointer driver.Pointer
	size    int
}

// bind puts arguments, which suit the kernel's signature, into their fields.
func (k *kernel) bind(args []driver.Arg) (*receiver, error) {
	r := &receiver{image: make([]byte, layout.Size(receiverType(k.Kernel)))}
	for i, f := range k.fields {
		if err := r.set(f, args[i]); err != nil {
			return nil, fmt.Errorf("args[%d], for %s: %w", i, f.Name, err)
		}
	}
	return r, nil
}

func (r *receiver) set(f field, arg driver.Arg) error {
	switch f.Kind {
	case driver.ParamShared:
		r.setWord(f.offset, r.shared)
		r.shared += arith.RoundUp(arg.Shared, variant.SharedAlign)
		return r.setLength(f, arg.Shared)
	case driver.ParamGlobal:
		if pointer := driver.Pointer(binary.LittleEndian.Uint64(arg.Bytes)); pointer != 0 {
			r.arrays = append(r.arrays, array{f.offset, pointer, arg.Extent})
		}
		return r.setLength(f, arg.Extent)
	}
	if layout.Is(f.typ, types.IsBoolean) && arg.Bytes[0] > 1 {
		return fmt.Errorf("a bool is 0 or 1, not %d", arg.Bytes[0])
	}
	copy(r.image[f.offset:], arg.Bytes)
	return nil
}

func (r *receiver) setLength(f field, size int) error {
	if size == 0 {
		return nil
	}
	if f.elemSize == 0 || size%f.elemSize != 0 {
		return fmt.Errorf("%d bytes are not a whole number of elements of %d bytes", size, f.elemSize)
	}
	r.setWord(f.offset+lengthOffset, size/f.elemSize)
	if !isStruct(f.typ) {
		r.setWord(f.offset+capacityOffset, size/f.elemSize)
	}
	return nil
}

func (r *receiver) setWord(offset, value int) {
	binary.LittleEndian.PutUint64(r.image[offset:], uint64(value))
}

// args returns what the compiled kernel takes for its fields.
func (r *receiver) args(params []stored.Param) (args []driver.Arg) {
	image := slices.Clone(r.image)
	for _, a := range r.arrays {
		binary.LittleEndian.PutUint64(image[a.offset:], uint64(a.pointer))
	}
	for _, p := range params {
		if p.Role == stored.SliceLen || p.Role == stored.SliceCap || p.Role == stored.BufferLen {
			p.Offset += lengthOffset
		}
		args = append(args, driver.Arg{Bytes: image[p.Offset:][:p.Size]})
	}
	return args
}
