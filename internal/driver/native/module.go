package native

import (
	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/driver"
)

// A library sizes a thread's stack by itself only if the depth of calls has a bound. Otherwise
// a thread gets DefaultStack bytes, which recursion soon overruns.
const (
	DefaultStack = 1 << 10
	raisedStack  = 16 << 10
)

// An Image is finished code as the library wants it, with what the library would not tell of it.
type Image struct {
	Code           []byte
	Kernels        []driver.Signature
	UnboundedStack bool
}

type module struct {
	device  *device
	image   *Image // which the library may go on reading
	handle  Handle
	kernels []driver.Kernel
}

func (d *device) Load(file string, code []byte) (driver.Module, error) {
	image, err := d.Vendor.Inspect(file, code)
	if err != nil {
		return nil, err
	}
	m := &module{device: d, image: image}
	for _, signature := range image.Kernels {
		m.kernels = append(m.kernels, &kernel{module: m, signature: signature})
	}
	err = d.do(func() (err error) {
		if image.UnboundedStack {
			if err := d.raiseStackLimit(); err != nil {
				return err
			}
		}
		m.handle, err = d.Vendor.LoadImage(image.Code)
		return err
	})
	if err != nil {
		return nil, &diag.Diagnostic{File: file, Message: err.Error()}
	}
	return m, nil
}

// raiseStackLimit settles for less when memory is short. The driver reserves a stack for every
// thread that the GPU can hold, which comes to gigabytes.
func (d *device) raiseStackLimit() error {
	if d.stackRaised {
		return nil
	}
	d.stackRaised = true
	for size := uint64(raisedStack); size > DefaultStack; size /= 2 {
		if code := d.SetLimit(limitStackSize, size); code != errorOutOfMemory {
			return d.Check("raising the stack limit", code)
		}
	}
	return nil
}

func (m *module) Kernels() []driver.Kernel { return m.kernels }

func (m *module) Close() error {
	return m.device.call("unloading a module", func() Status { return m.device.ModuleUnload(m.handle) })
}
