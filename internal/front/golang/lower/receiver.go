package lower

// The kernel's entry, which takes the receiver apart as parameters and calls Run.

import (
	"fmt"
	"go/token"
	"go/types"
	"reflect"
	"slices"
	"strings"

	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/front/golang/flow"
	"github.com/heddle-gpu/heddle/internal/front/golang/layout"
	"github.com/heddle-gpu/heddle/internal/front/golang/source"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/stored"
)

// maxParamBytes is what every GPU can pass to a kernel, less room for the launcher's own parameters.
const maxParamBytes = 4096 - 2*layout.Word

// A receiver is the value that a kernel's Run method is called on.
type receiver struct {
	program  *source.Program
	kernel   *stored.Kernel
	typ      types.Type
	pos      token.Pos  // of the type
	params   []ir.Param // as the kernel's are
	offsets  []int      // where each goes
	bytes    int
	problems []error
}

// A member is a field, an element or the whole of the receiver.
type member struct {
	typ      types.Type
	path     string
	offset   int
	constant bool
	pos      token.Pos
}

// describeReceiver sets the kernel's Params and HostPointers.
func describeReceiver(p *source.Program, t types.Type, kernel *stored.Kernel) *receiver {
	if _, isPointer := t.Underlying().(*types.Pointer); isPointer {
		t = layout.Elem(t)
	}
	r, whole := &receiver{program: p, kernel: kernel, typ: t}, member{typ: t}
	if named, ok := types.Unalias(t).(*types.Named); ok {
		r.pos, whole.pos = named.Obj().Pos(), named.Obj().Pos()
	}
	if r.describe(whole); r.bytes > maxParamBytes {
		r.refuse(whole, "the fields of kernel %s take more than the %d bytes that a launch can pass; use a slice", kernel.Name, maxParamBytes)
	}
	return r
}

func (r *receiver) refuse(m member, format string, args ...any) {
	r.problems = append(r.problems, r.program.Errorf(m.pos, format, args...))
}

func (r *receiver) describe(m member) {
	if layout.Size(m.typ) == 0 || r.bytes > maxParamBytes {
		return
	}
	if m.constant && layout.HasPointers(m.typ) {
		r.refuse(m, "only numbers and booleans can be constant, and field %s is a %s", m.path, typeName(m.typ))
		return
	}
	if elem := bufferElem(m.typ); elem != nil {
		r.elements(m, elem, stored.BufferData, stored.BufferLen)
		return
	}
	switch u := m.typ.Underlying().(type) {
	case *types.Struct:
		r.fields(m, u)
	case *types.Array:
		r.array(m, u)
	case *types.Slice:
		r.elements(m, u.Elem(), stored.SliceData, stored.SliceLen, stored.SliceCap)
	default:
		r.scalar(m)
	}
}

// bufferElem returns T for a gpu.Buffer[T], or a type defined as one, and otherwise nil.
func bufferElem(t types.Type) types.Type {
	if s, ok := t.Underlying().(*types.Struct); ok && s.NumFields() > 0 {
		if first := s.Field(0); first.Name() == "data" && first.Pkg().Path() == source.GPU && layout.Kind(first.Type()) == reflect.Pointer {
			return layout.Elem(first.Type())
		}
	}
	return nil
}

func (r *receiver) fields(m member, s *types.Struct) {
	for i, field := range layout.Fields(s) {
		inner := member{field.Type(), strings.TrimPrefix(m.path+"."+field.Name(), "."), m.offset + field.Offset, m.constant, field.Pos()}
		if tag, isTagged := reflect.StructTag(s.Tag(i)).Lookup("gpu"); tag == "const" {
			inner.constant = true
		} else if isTagged {
			r.refuse(inner, `unknown tag gpu:%q; there is only gpu:"const"`, tag)
		}
		if field.Name() != "_" {
			r.describe(inner)
		}
	}
}

func (r *receiver) array(m member, array *types.Array) {
	size := layout.Size(array.Elem())
	if array.Len() > maxArrayParts && !m.constant && !layout.HasPointers(array) {
		param := ir.Param{Parts: []ir.Part{{Type: pointer}}, Size: layout.Size(array), Align: layout.Align(array), Attrs: ir.ByValue}
		r.add(stored.Param{Path: m.path, Role: stored.Bytes, Offset: m.offset}, param, m.offset)
		return
	}
	for i := 0; i < int(array.Len()) && r.bytes <= maxParamBytes; i++ {
		r.describe(member{array.Elem(), fmt.Sprintf("%s[%d]", m.path, i), m.offset + i*size, m.constant, m.pos})
	}
}

func (r *receiver) elements(m member, elem types.Type, roles ...stored.Role) {
	if layout.HasPointers(elem) {
		r.hostPointer(m)
		return
	}
	data := ir.Scalar(pointer)
	data.PointeeAlign = layout.Align(elem)
	described := stored.Param{Path: m.path, Role: roles[0], Offset: m.offset, ElemSize: layout.Size(elem), ElemAlign: data.PointeeAlign}
	r.add(described, data, m.offset)
	for i, role := range roles[1:] {
		r.add(stored.Param{Path: m.path, Role: role, Offset: m.offset}, ir.Scalar(ir.I64), m.offset+(i+1)*layout.Word)
	}
}

func (r *receiver) scalar(m member) {
	if layout.HasPointers(m.typ) {
		r.hostPointer(m)
		return
	}
	role := stored.Value
	if kind := layout.Kind(m.typ); kind == reflect.Int || kind == reflect.Uint {
		role = stored.Int
	}
	for i, t := range scalarParts(m.typ) {
		offset := m.offset + i*t.Size()
		r.add(stored.Param{Path: m.path, Role: role, Offset: offset, Constant: m.constant}, ir.Scalar(max(t, ir.I8)), offset)
	}
}

func (r *receiver) hostPointer(m member) {
	host := stored.HostPointer{Path: m.path, Type: typeName(m.typ), Offset: m.offset, Size: layout.Size(m.typ)}
	r.kernel.HostPointers = append(r.kernel.HostPointers, host)
}

func (r *receiver) add(described stored.Param, param ir.Param, offset int) {
	described.Size = param.Size
	r.bytes = arith.RoundUp(r.bytes, param.Align) + param.Size
	r.kernel.Params, r.params, r.offsets = append(r.kernel.Params, described), append(r.params, param), append(r.offsets, offset)
}

// slices returns the parameters that point to elements.
func (r *receiver) slices() (params []*stored.Param) {
	for i, param := range r.kernel.Params {
		if param.Role == stored.SliceData || param.Role == stored.BufferData {
			params = append(params, &r.kernel.Params[i])
		}
	}
	return params
}

func (r *receiver) sliceOffsets() (offsets []int) {
	for _, param := range r.slices() {
		offsets = append(offsets, param.Offset)
	}
	return offsets
}

func (r *receiver) markWritten(elements []*flow.Object) {
	for i, param := range r.slices() {
		param.Written = elements[i].Written
	}
}

// buildEntry builds the kernel and all that it calls.
func (u *unit) buildEntry(run *flow.Activation, r *receiver) {
	entry := &ir.Function{Attrs: ir.Kernel | ir.Ragged}
	entry.Params = append(slices.Clone(r.params), ir.Scalar(pointer))
	entry.Params[len(r.params)].PointeeAlign = stored.WordSize
	name := u.Name[strings.IndexByte(u.Name, '.')+1:]
	u.Entry = u.addSymbol(ir.Symbol{Name: name, Pos: u.pos(run.Fn.Pos()), Type: pointer, Func: entry})
	u.callee(run)
	u.buildQueued()

	f := u.newFunction(u.Entry, run)
	f.record = f.F.Params[len(r.params)]
	f.clearShared()
	self := value{f.temporary(r.typ)}
	if len(u.HostPointers) > 0 || !u.isLarge(r.typ) || layout.HasPointers(r.typ) {
		f.clear(self[0], r.typ)
	}
	for i, param := range r.params {
		address := f.Offset(self[0], int64(r.offsets[i]))
		if param.Attrs&ir.ByValue != 0 {
			f.Emit(ir.Inst{Op: ir.OpMemCopy, Args: [3]ir.Value{address, f.F.Params[i], f.int(param.Size)}, Imm: uint64(ir.Aligned(param.Align))})
		} else {
			f.Store(address, f.F.Params[i], ir.Aligned(param.Align), 0)
		}
	}
	if types.Identical(run.Fn.Params[0].Type(), r.typ) {
		self = f.view(self[0], r.typ)
	}
	f.callActivation(run, slices.Concat(self, f.zero(run.Fn.Params[1].Type())))
	f.EmitList(ir.Inst{Op: ir.OpReturn})
}
