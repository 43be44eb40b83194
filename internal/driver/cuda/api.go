package cuda

import (
	"fmt"
	"unsafe"

	"github.com/heddle-gpu/heddle/internal/driver"
)

// The types and values in this file are those of cuda.h.

type (
	status uint32  // CUresult
	handle uintptr // CUcontext, CUmodule, CUfunction, CUstream or CUevent
)

const (
	success          status = 0
	errorOutOfMemory status = 2
	errorNotReady    status = 600
)

// CUdevice_attribute
const (
	deviceMaxThreadsPerBlock     = 1
	deviceWarpSize               = 10
	deviceMultiprocessorCount    = 16
	deviceComputeCapabilityMajor = 75
	deviceComputeCapabilityMinor = 76
	deviceMaxSharedPerBlockOptIn = 97
)

// CUfunction_attribute
const (
	functionMaxThreadsPerBlock   = 0
	functionSharedSizeBytes      = 1
	functionMaxDynamicSharedSize = 8
)

// CUjit_option
const (
	jitErrorLogBuffer     = 5
	jitErrorLogBufferSize = 6
)

const (
	limitStackSize        = 0 // CUlimit
	defaultStream  handle = 0
)

// jitOptionValues is the array of void* that goes with the two error log options.
type jitOptionValues struct {
	log  *byte
	size uintptr
}

// api holds the functions of the driver library.
type api struct {
	init                    func(flags uint32) status
	getErrorName            func(code status, name **byte) status
	getErrorString          func(code status, text **byte) status
	deviceGetCount          func(count *int32) status
	deviceGet               func(device *int32, ordinal int32) status
	deviceGetName           func(name *byte, size, device int32) status
	deviceGetAttribute      func(value *int32, attribute, device int32) status
	deviceTotalMem          func(bytes *uint64, device int32) status
	devicePrimaryCtxRetain  func(context *handle, device int32) status
	devicePrimaryCtxRelease func(device int32) status
	ctxSetLimit             func(limit int32, value uint64) status
	memAlloc                func(pointer *driver.Pointer, size uint64) status
	memFree                 func(pointer driver.Pointer) status
	memcpyHtoD              func(dst driver.Pointer, src []byte, size uint64) status
	memcpyDtoH              func(dst []byte, src driver.Pointer, size uint64) status
	moduleLoadDataEx        func(module *handle, image []byte, count uint32, options []int32, values *jitOptionValues) status
	moduleUnload            func(module handle) status
	moduleGetFunction       func(function *handle, module handle, name string) status
	funcGetAttribute        func(value *int32, attribute int32, function handle) status
	funcSetAttribute        func(function handle, attribute, value int32) status
	streamQuery             func(stream handle) status
	streamCreate            func(stream *handle, flags uint32) status
	streamDestroy           func(stream handle) status
	streamWaitEvent         func(stream, event handle, flags uint32) status
	eventCreate             func(event *handle, flags uint32) status
	eventDestroy            func(event handle) status
	eventRecord             func(event, stream handle) status
	eventSynchronize        func(event handle) status
	eventElapsedTime        func(milliseconds *float32, start, end handle) status
	memHostRegister         func(pages []byte, size uint64, flags uint32) status
	memHostUnregister       func(pages []byte) status

	// Every launch needs some of these, so they go through a caller: a Go function for one would
	// take five times as long, and allocate.
	ctxPushCurrent    address // (context)
	ctxPopCurrent     address // (&context)
	launchKernel      address // (function, grid x y z, block x y z, shared, stream, params, extra)
	memcpyHtoDAsync   address // (dst, src, size, stream)
	memcpyDtoHAsync   address // likewise
	memcpyDtoDAsync   address // likewise
	memsetD8Async     address // (dst, byte, size, stream)
	streamSynchronize address // (stream)
}

// bind finds every function in the library at path. Where a name has a _v2 twin, the plain one is
// kept for old programs, and takes 32-bit sizes and addresses.
func (a *api) bind(path string) error {
	return bindLibrary(path, []symbol{
		{"cuInit", &a.init},
		{"cuGetErrorName", &a.getErrorName},
		{"cuGetErrorString", &a.getErrorString},
		{"cuDeviceGetCount", &a.deviceGetCount},
		{"cuDeviceGet", &a.deviceGet},
		{"cuDeviceGetName", &a.deviceGetName},
		{"cuDeviceGetAttribute", &a.deviceGetAttribute},
		{"cuDeviceTotalMem_v2", &a.deviceTotalMem},
		{"cuDevicePrimaryCtxRetain", &a.devicePrimaryCtxRetain},
		{"cuDevicePrimaryCtxRelease_v2", &a.devicePrimaryCtxRelease},
		{"cuCtxPushCurrent_v2", &a.ctxPushCurrent},
		{"cuCtxPopCurrent_v2", &a.ctxPopCurrent},
		{"cuCtxSetLimit", &a.ctxSetLimit},
		{"cuMemAlloc_v2", &a.memAlloc},
		{"cuMemFree_v2", &a.memFree},
		{"cuMemcpyHtoD_v2", &a.memcpyHtoD},
		{"cuMemcpyDtoH_v2", &a.memcpyDtoH},
		{"cuModuleLoadDataEx", &a.moduleLoadDataEx},
		{"cuModuleUnload", &a.moduleUnload},
		{"cuModuleGetFunction", &a.moduleGetFunction},
		{"cuFuncGetAttribute", &a.funcGetAttribute},
		{"cuFuncSetAttribute", &a.funcSetAttribute},
		{"cuStreamQuery", &a.streamQuery},
		{"cuStreamCreate", &a.streamCreate},
		{"cuStreamDestroy_v2", &a.streamDestroy},
		{"cuStreamWaitEvent", &a.streamWaitEvent},
		{"cuStreamSynchronize", &a.streamSynchronize},
		{"cuEventCreate", &a.eventCreate},
		{"cuEventDestroy_v2", &a.eventDestroy},
		{"cuEventRecord", &a.eventRecord},
		{"cuEventSynchronize", &a.eventSynchronize},
		{"cuEventElapsedTime", &a.eventElapsedTime}, // its _v2 came only with CUDA 12.8
		{"cuMemHostRegister_v2", &a.memHostRegister},
		{"cuMemHostUnregister", &a.memHostUnregister},
		{"cuMemcpyHtoDAsync_v2", &a.memcpyHtoDAsync},
		{"cuMemcpyDtoHAsync_v2", &a.memcpyDtoHAsync},
		{"cuMemcpyDtoDAsync_v2", &a.memcpyDtoDAsync},
		{"cuMemsetD8Async", &a.memsetD8Async},
		{"cuLaunchKernel", &a.launchKernel},
	})
}

// A symbol pairs a function's name in the library with a pointer to the Go variable for it: a
// function or an address.
type symbol struct {
	name     string
	function any
}

// check turns the status of an action into an error, in the driver's own words.
func (a *api) check(action string, code status) error {
	if code == success {
		return nil
	}
	var name, text *byte
	if a.getErrorName(code, &name) != success || a.getErrorString(code, &text) != success {
		return fmt.Errorf("%s: CUDA error %d", action, code)
	}
	if code == errorOutOfMemory {
		return fmt.Errorf("%s: %w (%s)", action, driver.ErrOutOfMemory, goString(name))
	}
	return fmt.Errorf("%s: %s (%s)", action, goString(text), goString(name))
}

// goString copies a string that ends with a zero byte.
func goString(start *byte) string {
	length := 0
	for *(*byte)(unsafe.Add(unsafe.Pointer(start), length)) != 0 {
		length++
	}
	return string(unsafe.Slice(start, length))
}
