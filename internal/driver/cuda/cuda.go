// Package cuda runs PTX on NVIDIA's GPUs. It calls the driver library without cgo, and does not
// touch it before Load. With the build tag nocuda, Load fails and nothing is linked dynamically.
package cuda

import (
	"fmt"

	"github.com/heddle-gpu/heddle/internal/driver"
)

// A Driver is NVIDIA's driver library.
type Driver struct {
	api
	gpus []gpu
}

// A gpu is what can be known of a device without starting a context on it.
type gpu struct {
	info driver.Info
	id   int32 // CUdevice
}

// Load opens the driver library and asks it for its GPUs. The error says why there are none.
func Load() (*Driver, error) {
	return load(libraryName)
}

func load(path string) (*Driver, error) {
	d := new(Driver)
	if err := d.bind(path); err != nil {
		return nil, err
	}
	if err := d.check("starting CUDA", d.init(0)); err != nil {
		return nil, err
	}
	var count int32
	if err := d.check("counting GPUs", d.deviceGetCount(&count)); err != nil {
		return nil, err
	}
	for ordinal := range count {
		gpu, err := d.describe(ordinal)
		if err != nil {
			return nil, err
		}
		d.gpus = append(d.gpus, gpu)
	}
	return d, nil
}

func (d *Driver) describe(ordinal int32) (gpu, error) {
	var (
		g      gpu
		err    error
		name   [256]byte
		memory uint64
	)
	g.info.ID = fmt.Sprintf("cuda:%d", ordinal)
	note := func(code status) {
		if err == nil {
			err = d.check("describing "+g.info.ID, code)
		}
	}
	attribute := func(which int32) int {
		var value int32
		note(d.deviceGetAttribute(&value, which, g.id))
		return int(value)
	}
	note(d.deviceGet(&g.id, ordinal))
	note(d.deviceGetName(&name[0], int32(len(name)-1), g.id))
	note(d.deviceTotalMem(&memory, g.id))
	g.info.Name = goString(&name[0])
	g.info.Memory = int64(memory)
	g.info.Target = fmt.Sprintf("sm_%d%d", attribute(deviceComputeCapabilityMajor), attribute(deviceComputeCapabilityMinor))
	g.info.WarpSize = attribute(deviceWarpSize)
	g.info.MaxBlockThreads = attribute(deviceMaxThreadsPerBlock)
	g.info.MaxBlockShared = attribute(deviceMaxSharedPerBlockOptIn)
	g.info.Multiprocessors = attribute(deviceMultiprocessorCount)
	return g, err
}

// GPUs describes the devices, in the order of their ordinals. A Target is the compute capability
// as the driver reports it, which the compiler may not know.
func (d *Driver) GPUs() []driver.Info {
	infos := make([]driver.Info, len(d.gpus))
	for i, gpu := range d.gpus {
		infos[i] = gpu.info
	}
	return infos
}

// Open starts a context on a GPU, which takes a good part of a second.
func (d *Driver) Open(ordinal int) (driver.Device, error) {
	if ordinal < 0 || ordinal >= len(d.gpus) {
		return nil, fmt.Errorf("there is no cuda:%d; the number of GPUs is %d", ordinal, len(d.gpus))
	}
	opened := &device{api: &d.api, gpu: d.gpus[ordinal]}
	opened.caller.device = opened
	if err := d.check("opening "+opened.info.ID, d.devicePrimaryCtxRetain(&opened.context, opened.id)); err != nil {
		return nil, err
	}
	return opened, nil
}
