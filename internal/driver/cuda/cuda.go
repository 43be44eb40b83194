// Package cuda runs PTX on NVIDIA's GPUs. It does not touch the driver library before Load.
package cuda

import (
	"cmp"
	"fmt"
	"runtime"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/driver/native"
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

// Load opens the driver library and asks it for its GPUs. The error says why there are none.
func Load() (*native.Driver, error) {
	if runtime.GOOS == "windows" {
		return load("nvcuda.dll")
	}
	return load("libcuda.so.1")
}

func load(path string) (*native.Driver, error) {
	l := new(library)
	l.Vendor, l.Kind = l, "cuda"
	l.Shared = native.SharedRules{Unasked: 48 << 10, ExternAlign: 1024, Probe: probePTX}
	if err := native.Bind("NVIDIA's driver", []string{path}, l.symbols()); err != nil {
		return nil, err
	}
	return &l.Driver, l.Start("CUDA")
}

func (l *library) Explain(code native.Status) (name, text string) {
	var nameStart, textStart *byte
	if l.getErrorName(code, &nameStart) != native.Success || l.getErrorString(code, &textStart) != native.Success {
		return "", ""
	}
	return native.GoString(nameStart), native.GoString(textStart)
}

func (l *library) Describe(ordinal int32) (info driver.Info, code native.Status) {
	var (
		device int32
		name   [256]byte
		memory uint64
	)
	code = cmp.Or(l.deviceGet(&device, ordinal), l.deviceGetName(&name[0], int32(len(name)-1), device), l.deviceTotalMem(&memory, device))
	attribute := func(which int32) int {
		var value int32
		code = cmp.Or(code, l.deviceGetAttribute(&value, which, device))
		return int(value)
	}
	l.devices = append(l.devices, device)
	info.Name, info.Memory = native.GoString(&name[0]), int64(memory)
	info.Target = fmt.Sprintf("sm_%d%d", attribute(deviceComputeCapabilityMajor), attribute(deviceComputeCapabilityMinor))
	info.WarpSize = attribute(deviceWarpSize)
	info.MaxBlockThreads = attribute(deviceMaxThreadsPerBlock)
	info.MaxBlockShared = attribute(deviceMaxSharedPerBlockOptIn)
	info.Multiprocessors = attribute(deviceMultiprocessorCount)
	return info, code
}

func (l *library) Retain(ordinal int32) (context native.Handle, code native.Status) {
	code = l.devicePrimaryCtxRetain(&context, l.devices[ordinal])
	return context, code
}

func (l *library) Release(ordinal int32) native.Status {
	return l.devicePrimaryCtxRelease(l.devices[ordinal])
}

func (l *library) Enter(c *native.Caller, context native.Handle) native.Status {
	return c.Invoke(l.ctxPushCurrent, uintptr(context))
}

func (l *library) Leave(c *native.Caller) { c.Save(l.ctxPopCurrent) }
