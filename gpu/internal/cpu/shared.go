package cpu

import (
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"unsafe"

	"github.com/heddle-gpu/heddle/internal/emu"
)

// sharedMemory holds a block's shared variables. Each block gets new storage.
type sharedMemory struct {
	variables []sharedVariable
	dynamic   unsafe.Pointer
}

type sharedVariable struct {
	typ     reflect.Type
	site    string    // where the source asks for it
	callers []uintptr // the copies of that site, which inlining makes
	storage unsafe.Pointer
}

func (s *sharedMemory) reset(dynamicBytes int) {
	for i := range s.variables {
		s.variables[i].storage = reflect.New(s.variables[i].typ).UnsafePointer()
	}
	const spare = 16 // so that an empty slice at the end still points into the storage
	if s.dynamic == nil || dynamicBytes > 0 {
		s.dynamic = unsafe.Pointer(unsafe.SliceData(emu.NewBytes(dynamicBytes + spare)))
	}
}

// provide makes the variable of a type available to a caller, or says why it cannot be.
func (s *sharedMemory) provide(typ reflect.Type, caller uintptr) (refusal string) {
	frame, _ := runtime.CallersFrames([]uintptr{caller}).Next()
	site := fmt.Sprintf("%s:%d", frame.File, frame.Line)
	i := slices.IndexFunc(s.variables, func(v sharedVariable) bool { return v.typ == typ })
	if i < 0 {
		i = len(s.variables)
		s.variables = append(s.variables, sharedVariable{typ: typ, site: site, storage: reflect.New(typ).UnsafePointer()})
	}
	v := &s.variables[i]
	if v.site != site {
		return fmt.Sprintf("gpu.Shared[%v] is also called at %s: give each shared variable a type of its own", typ, v.site)
	}
	v.callers = append(v.callers, caller)
	return ""
}

// Shared returns the block's variable of a type, for the call that returns to caller.
//
//go:norace
func (t *Thread) Shared(typ reflect.Type, caller uintptr) unsafe.Pointer {
	for {
		for i := range t.block.shared.variables {
			v := &t.block.shared.variables[i]
			for j := 0; v.typ == typ && j < len(v.callers); j++ {
				if v.callers[j] == caller {
					return v.storage
				}
			}
		}
		// Were this thread to make the variable, the others would race with its zeroing.
		t.wanted, t.site = typ, caller
		if t.wait(needsShared); t.refusal != "" {
			panic(t.refusal)
		}
	}
}

// DynamicShared returns the start of the block's dynamic shared memory.
//
//go:norace
func (t *Thread) DynamicShared() unsafe.Pointer { return t.block.shared.dynamic }

// HasPointers reports whether a value of a type can refer to memory.
func HasPointers(typ reflect.Type) bool {
	switch kind := typ.Kind(); kind {
	case reflect.Array:
		return typ.Len() > 0 && HasPointers(typ.Elem())
	case reflect.Struct:
		for i := range typ.NumField() {
			if HasPointers(typ.Field(i).Type) {
				return true
			}
		}
		return false
	default:
		return kind > reflect.Complex128
	}
}
