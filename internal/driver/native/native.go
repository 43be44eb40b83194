// Package native drives a GPU through its vendor's library, without cgo. HIP copies CUDA's driver
// API nearly call for call, so all but a Vendor's few methods serve both. With the build tag nocuda,
// Bind fails and nothing is linked dynamically.
package native

import (
	"fmt"
	"slices"

	"github.com/heddle-gpu/heddle/internal/driver"
)

// A Vendor does what the libraries do differently.
type Vendor interface {
	// Explain returns the name of a status and a sentence about it, or nothing if it is unknown.
	Explain(code Status) (name, text string)
	// Describe gives all that is known of a GPU before it is opened, but for its ID.
	Describe(ordinal int32) (driver.Info, Status)

	// Retain returns the context that the whole process shares on a GPU.
	Retain(ordinal int32) (Handle, Status)
	Release(ordinal int32) Status
	// Enter makes a context current on the calling thread, until Leave. Neither allocates.
	Enter(c *Caller, context Handle) Status
	Leave(c *Caller)

	// Inspect reads finished code without the library's help.
	Inspect(file string, code []byte) (*Image, error)
	// LoadImage loads an Image's code into the current context.
	LoadImage(code []byte) (Handle, error)
}

// A Driver is a vendor's library.
type Driver struct {
	API
	Vendor Vendor
	Kind   string // what the IDs of its devices start with
	Shared SharedRules

	gpus []driver.Info
}

// Start asks the library, which is bound, for its GPUs. The error says why there are none.
func (d *Driver) Start(name string) error {
	if err := d.Check("starting "+name, d.Init(0)); err != nil {
		return err
	}
	var count int32
	if err := d.Check("counting GPUs", d.DeviceGetCount(&count)); err != nil {
		return err
	}
	for ordinal := range count {
		info, code := d.Vendor.Describe(ordinal)
		info.ID = fmt.Sprintf("%s:%d", d.Kind, ordinal)
		if err := d.Check("describing "+info.ID, code); err != nil {
			return err
		}
		d.gpus = append(d.gpus, info)
	}
	return nil
}

// GPUs describes the devices, in the order of their ordinals. A Target is as the library reports
// it, and the compiler may not know it.
func (d *Driver) GPUs() []driver.Info { return slices.Clone(d.gpus) }

// Open starts a context on a GPU, which takes a good part of a second.
func (d *Driver) Open(ordinal int) (driver.Device, error) {
	if ordinal < 0 || ordinal >= len(d.gpus) {
		return nil, fmt.Errorf("there is no %s:%d; the number of GPUs is %d", d.Kind, ordinal, len(d.gpus))
	}
	opened := &device{Driver: d, info: d.gpus[ordinal], ordinal: int32(ordinal)}
	opened.caller.device = opened
	var code Status
	opened.context, code = d.Vendor.Retain(opened.ordinal)
	if err := d.Check("opening "+opened.info.ID, code); err != nil {
		return nil, err
	}
	return opened, nil
}

// Check turns the status of an action into an error, in the library's own words.
func (d *Driver) Check(action string, code Status) error {
	if code == Success {
		return nil
	}
	switch name, text := d.Vendor.Explain(code); {
	case name == "":
		return fmt.Errorf("%s: error %d", action, code)
	case code == errorOutOfMemory:
		return fmt.Errorf("%s: %w (%s)", action, driver.ErrOutOfMemory, name)
	default:
		return fmt.Errorf("%s: %s (%s)", action, text, name)
	}
}
