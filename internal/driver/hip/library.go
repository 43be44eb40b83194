package hip

import "github.com/heddle-gpu/heddle/internal/driver/native"

// A library is the HIP runtime, with the functions of hip_runtime_api.h that CUDA has no twin for.
type library struct {
	native.Driver

	getErrorName        func(code native.Status) *byte
	getErrorString      func(code native.Status) *byte
	getDeviceProperties func(p *properties, ordinal int32) native.Status
	moduleLoadData      func(module *native.Handle, image []byte) native.Status

	getDevice native.Address // (&ordinal)
	setDevice native.Address // (ordinal)
}

// properties is hipDeviceProp_tR0000, the 792 bytes that every release can fill in.
type properties struct {
	name            [256]byte
	memory          uint64
	maxBlockShared  uint64
	_               int32
	warpSize        int32
	maxBlockThreads int32
	_               [52]byte
	multiprocessors int32
	_               [56]byte
	target          [256]byte
	_               [140]byte
}

func (l *library) symbols() native.Symbols {
	return native.Symbols{
		"hipInit":                     &l.Init,
		"hipGetErrorName":             &l.getErrorName,
		"hipGetErrorString":           &l.getErrorString,
		"hipGetDeviceCount":           &l.DeviceGetCount,
		"hipGetDevicePropertiesR0000": &l.getDeviceProperties,
		"hipGetDevice":                &l.getDevice,
		"hipSetDevice":                &l.setDevice,
		"hipDeviceSetLimit":           &l.SetLimit,
		"hipMalloc":                   &l.MemAlloc,
		"hipFree":                     &l.MemFree,
		"hipMemcpyHtoD":               &l.MemcpyHtoD,
		"hipMemcpyDtoH":               &l.MemcpyDtoH,
		"hipModuleLoadData":           &l.moduleLoadData,
		"hipModuleUnload":             &l.ModuleUnload,
		"hipModuleGetFunction":        &l.ModuleGetFunction,
		"hipFuncGetAttribute":         &l.FuncGetAttribute,
		"hipStreamQuery":              &l.StreamQuery,
		"hipStreamCreateWithFlags":    &l.StreamCreate,
		"hipStreamDestroy":            &l.StreamDestroy,
		"hipStreamWaitEvent":          &l.StreamWaitEvent,
		"hipStreamSynchronize":        &l.StreamSynchronize,
		"hipEventCreateWithFlags":     &l.EventCreate,
		"hipEventDestroy":             &l.EventDestroy,
		"hipEventRecord":              &l.EventRecord,
		"hipEventSynchronize":         &l.EventSynchronize,
		"hipEventElapsedTime":         &l.EventElapsedTime,
		"hipHostRegister":             &l.MemHostRegister,
		"hipHostUnregister":           &l.MemHostUnregister,
		"hipMemcpyHtoDAsync":          &l.MemcpyHtoDAsync,
		"hipMemcpyDtoHAsync":          &l.MemcpyDtoHAsync,
		"hipMemcpyDtoDAsync":          &l.MemcpyDtoDAsync,
		"hipMemsetD8Async":            &l.MemsetD8Async,
		"hipModuleLaunchKernel":       &l.LaunchKernel,
	}
}
