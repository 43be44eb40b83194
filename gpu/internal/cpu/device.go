package cpu

import (
	"errors"
	"runtime"

	"github.com/pbnjay/memory"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/emu"
)

// Name is what users select the device by.
const Name = "cpu"

// The limits are those of an H100, so that a launch which works here is likely to on a GPU.
const (
	maxBlockThreads = 1024
	maxBlockShared  = 227 << 10
)

// A Device is the host's memory, handed out as a GPU's is.
type Device struct{ emu.Memory }

// Open returns a new device.
func Open() *Device {
	d := new(Device)
	d.Limit = min(int64(memory.TotalMemory()), emu.MaxLimit)
	if d.Limit == 0 { // the system does not say
		d.Limit = emu.Capacity
	}
	return d
}

// Info describes the device.
func (d *Device) Info() driver.Info {
	return driver.Info{
		ID:              Name,
		Name:            "Go on " + runtime.GOARCH,
		Memory:          d.Limit,
		WarpSize:        WarpSize,
		MaxBlockThreads: maxBlockThreads,
		MaxBlockShared:  maxBlockShared,
	}
}

// ErrNoModules says why the device cannot load code.
var ErrNoModules = errors.New("the cpu device runs only Go kernels: load the module on a GPU or an emulator")

// Load fails.
func (*Device) Load(string, []byte) (driver.Module, error) { return nil, ErrNoModules }
