// Package hip runs code objects on AMD's GPUs, through the HIP runtime of ROCm 6 or 7. It does not
// touch that library before Load.
package hip

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/driver/native"
)

// Load opens the runtime and asks it for its GPUs. The error says why there are none.
func Load() (*native.Driver, error) {
	if runtime.GOOS == "windows" {
		return load("amdhip64_7.dll", "amdhip64_6.dll")
	}
	// AMD's own packages do not always tell the dynamic linker where they are.
	const newer, older = "libamdhip64.so.7", "libamdhip64.so.6"
	rocm := filepath.Join(cmp.Or(os.Getenv("ROCM_PATH"), "/opt/rocm"), "lib")
	return load(newer, older, filepath.Join(rocm, newer), filepath.Join(rocm, older))
}

func load(paths ...string) (*native.Driver, error) {
	l := new(library)
	l.Vendor, l.Kind = l, "hip"
	l.Shared = native.SharedRules{ExternAlign: 1} // a compiler pads the static variables instead
	if err := native.Bind("AMD's HIP runtime", paths, l.symbols()); err != nil {
		return nil, err
	}
	return &l.Driver, l.Start("HIP")
}

func (l *library) Explain(code native.Status) (name, text string) {
	return native.GoString(l.getErrorName(code)), native.GoString(l.getErrorString(code))
}

// Describe names the target with its settings, as in gfx942:sramecc+:xnack-.
func (l *library) Describe(ordinal int32) (driver.Info, native.Status) {
	var p properties
	code := l.getDeviceProperties(&p, ordinal)
	return driver.Info{
		Name: native.GoString(&p.name[0]), Target: native.GoString(&p.target[0]), Memory: int64(p.memory),
		WarpSize: int(p.warpSize), MaxBlockThreads: int(p.maxBlockThreads),
		MaxBlockShared: int(p.maxBlockShared), Multiprocessors: int(p.multiprocessors),
	}, code
}

// Retain returns the ordinal: HIP has one context for each GPU, which lasts as long as the process.
func (*library) Retain(ordinal int32) (native.Handle, native.Status) {
	return native.Handle(ordinal), native.Success
}

func (*library) Release(int32) native.Status { return native.Success }

// Enter remembers the thread's device, which other HIP code in the process may rely on.
func (l *library) Enter(c *native.Caller, ordinal native.Handle) native.Status {
	if code := c.Save(l.getDevice); code != native.Success {
		return code
	}
	return c.Invoke(l.setDevice, uintptr(ordinal))
}

func (l *library) Leave(c *native.Caller) { c.Invoke(l.setDevice, uintptr(c.Saved())) }
