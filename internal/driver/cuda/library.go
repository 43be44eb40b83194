package cuda

import "github.com/heddle-gpu/heddle/internal/driver/native"

// A library is NVIDIA's driver, with the functions of cuda.h that HIP has no twin for.
type library struct {
	native.Driver
	devices []int32 // the CUdevice of each ordinal

	getErrorName            func(code native.Status, name **byte) native.Status
	getErrorString          func(code native.Status, text **byte) native.Status
	deviceGet               func(device *int32, ordinal int32) native.Status
	deviceGetName           func(name *byte, size, device int32) native.Status
	deviceGetAttribute      func(value *int32, attribute, device int32) native.Status
	deviceTotalMem          func(bytes *uint64, device int32) native.Status
	devicePrimaryCtxRetain  func(context *native.Handle, device int32) native.Status
	devicePrimaryCtxRelease func(device int32) native.Status
	moduleLoadDataEx        func(module *native.Handle, image []byte, count uint32, options []int32, values *jitOptionValues) native.Status

	ctxPushCurrent native.Address // (context)
	ctxPopCurrent  native.Address // (&context)
}

// symbols lists every function. Where a name has a _v2 twin, the plain one is kept for old
// programs, and takes 32-bit sizes and addresses.
func (l *library) symbols() native.Symbols {
	return native.Symbols{
		"cuInit":                       &l.Init,
		"cuGetErrorName":               &l.getErrorName,
		"cuGetErrorString":             &l.getErrorString,
		"cuDeviceGetCount":             &l.DeviceGetCount,
		"cuDeviceGet":                  &l.deviceGet,
		"cuDeviceGetName":              &l.deviceGetName,
		"cuDeviceGetAttribute":         &l.deviceGetAttribute,
		"cuDeviceTotalMem_v2":          &l.deviceTotalMem,
		"cuDevicePrimaryCtxRetain":     &l.devicePrimaryCtxRetain,
		"cuDevicePrimaryCtxRelease_v2": &l.devicePrimaryCtxRelease,
		"cuCtxPushCurrent_v2":          &l.ctxPushCurrent,
		"cuCtxPopCurrent_v2":           &l.ctxPopCurrent,
		"cuCtxSetLimit":                &l.SetLimit,
		"cuMemAlloc_v2":                &l.MemAlloc,
		"cuMemFree_v2":                 &l.MemFree,
		"cuMemcpyHtoD_v2":              &l.MemcpyHtoD,
		"cuMemcpyDtoH_v2":              &l.MemcpyDtoH,
		"cuModuleLoadDataEx":           &l.moduleLoadDataEx,
		"cuModuleUnload":               &l.ModuleUnload,
		"cuModuleGetFunction":          &l.ModuleGetFunction,
		"cuFuncGetAttribute":           &l.FuncGetAttribute,
		"cuFuncSetAttribute":           &l.FuncSetAttribute,
		"cuStreamQuery":                &l.StreamQuery,
		"cuStreamCreate":               &l.StreamCreate,
		"cuStreamDestroy_v2":           &l.StreamDestroy,
		"cuStreamWaitEvent":            &l.StreamWaitEvent,
		"cuStreamSynchronize":          &l.StreamSynchronize,
		"cuEventCreate":                &l.EventCreate,
		"cuEventDestroy_v2":            &l.EventDestroy,
		"cuEventRecord":                &l.EventRecord,
		"cuEventSynchronize":           &l.EventSynchronize,
		"cuEventElapsedTime":           &l.EventElapsedTime, // its _v2 came only with CUDA 12.8
		"cuMemHostRegister_v2":         &l.MemHostRegister,
		"cuMemHostUnregister":          &l.MemHostUnregister,
		"cuMemcpyHtoDAsync_v2":         &l.MemcpyHtoDAsync,
		"cuMemcpyDtoHAsync_v2":         &l.MemcpyDtoHAsync,
		"cuMemcpyDtoDAsync_v2":         &l.MemcpyDtoDAsync,
		"cuMemsetD8Async":              &l.MemsetD8Async,
		"cuLaunchKernel":               &l.LaunchKernel,
	}
}
