package native

import (
	"unsafe"

	"github.com/heddle-gpu/heddle/internal/driver"
)

// The types and values in this file are the same in cuda.h and in hip_runtime_api.h.

// A Status is a CUresult or a hipError_t.
type Status uint32

// Success is the Status of a call that worked.
const Success Status = 0

const (
	errorOutOfMemory Status = 2
	errorNotReady    Status = 600
)

// A Handle is a context, module, function, stream or event.
type Handle uintptr

// The attributes of a function.
const (
	functionMaxThreadsPerBlock   = 0
	functionSharedSizeBytes      = 1
	functionMaxDynamicSharedSize = 8
)

const (
	limitStackSize        = 0
	defaultStream  Handle = 0
)

// API holds the functions that both libraries have, under CUDA's names.
type API struct {
	Init              func(flags uint32) Status
	DeviceGetCount    func(count *int32) Status
	SetLimit          func(limit int32, value uint64) Status
	MemAlloc          func(pointer *driver.Pointer, size uint64) Status
	MemFree           func(pointer driver.Pointer) Status
	MemcpyHtoD        func(dst driver.Pointer, src []byte, size uint64) Status
	MemcpyDtoH        func(dst []byte, src driver.Pointer, size uint64) Status
	ModuleUnload      func(module Handle) Status
	ModuleGetFunction func(function *Handle, module Handle, name string) Status
	FuncGetAttribute  func(value *int32, attribute int32, function Handle) Status
	FuncSetAttribute  func(function Handle, attribute, value int32) Status // only for SharedRules.Unasked
	StreamQuery       func(stream Handle) Status
	StreamCreate      func(stream *Handle, flags uint32) Status
	StreamDestroy     func(stream Handle) Status
	StreamWaitEvent   func(stream, event Handle, flags uint32) Status
	EventCreate       func(event *Handle, flags uint32) Status
	EventDestroy      func(event Handle) Status
	EventRecord       func(event, stream Handle) Status
	EventSynchronize  func(event Handle) Status
	EventElapsedTime  func(milliseconds *float32, start, end Handle) Status
	MemHostRegister   func(pages []byte, size uint64, flags uint32) Status
	MemHostUnregister func(pages []byte) Status

	// Every launch needs some of these, so they go through a Caller: a Go function for one would
	// take five times as long, and allocate.
	LaunchKernel      Address // (function, grid x y z, block x y z, shared, stream, params, extra)
	MemcpyHtoDAsync   Address // (dst, src, size, stream)
	MemcpyDtoHAsync   Address // likewise
	MemcpyDtoDAsync   Address // likewise
	MemsetD8Async     Address // (dst, byte, size, stream)
	StreamSynchronize Address // (stream)
}

// Symbols maps the names in a library to pointers to their Go variables: functions or Addresses.
type Symbols map[string]any

// GoString copies a string that ends with a zero byte. It takes nil for the empty one.
func GoString(start *byte) string {
	length := 0
	for start != nil && *(*byte)(unsafe.Add(unsafe.Pointer(start), length)) != 0 {
		length++
	}
	return string(unsafe.Slice(start, length))
}
