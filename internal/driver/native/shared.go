package native

import (
	"context"
	"encoding/binary"
	"slices"

	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/driver"
)

// Neither library has shared-memory arguments, so each becomes an address in dynamic shared memory.
// A block's shared memory is laid out like this:
//
//	| reserved | static variables | extern array | argument | argument | ...
//	           ^ sharedStart      ^ dynamic shared memory

// SharedRules describe a vendor's shared memory.
type SharedRules struct {
	Unasked     int // how much a kernel can have without asking for more, or zero if it need never ask
	ExternAlign int // the most that the start of the extern array may be rounded up to
	// Probe is the code of a kernel named ProbeName, which stores the 32-bit address of its dynamic
	// shared memory through its one parameter. It is empty if nothing is reserved.
	Probe string
}

// ProbeName names the kernel of SharedRules.Probe.
const ProbeName = "heddle_shared_start"

const argumentAlign = 128 // that of OpenCL's widest type

// placeShared returns the launch with an address for each shared-memory argument, and with
// enough dynamic shared memory for them all.
func (d *device) placeShared(ctx context.Context, f *function, params []driver.Param, launch driver.Launch) (*driver.Launch, error) {
	if !f.takesShared {
		return &launch, nil
	}
	if d.sharedStart == nil {
		start, err := d.measureSharedStart(ctx)
		if err != nil {
			return nil, err
		}
		d.sharedStart = &start
	}
	staticEnd := *d.sharedStart + int(f.staticShared)
	next := staticEnd
	if launch.Shared > 0 {
		next = arith.RoundUp(next, d.Shared.ExternAlign) + launch.Shared
	}
	launch.Args = slices.Clone(launch.Args)
	for i, param := range params {
		if param.Kind == driver.ParamShared {
			address := arith.RoundUp(next, argumentAlign)
			next = address + launch.Args[i].Shared
			launch.Args[i] = addressArg(uint64(address))
		}
	}
	launch.Shared = next - staticEnd
	return &launch, nil
}

func (d *device) measureSharedStart(ctx context.Context) (int, error) {
	const action = "measuring shared memory"
	if d.Shared.Probe == "" {
		return 0, nil
	}
	probe, err := d.Vendor.LoadImage([]byte(d.Shared.Probe))
	if err != nil {
		return 0, err
	}
	f, err := d.function(probe, driver.Signature{Name: ProbeName})
	if err != nil {
		return 0, err
	}
	address := make([]byte, 4)
	var out driver.Pointer
	if err := d.Check(action, d.MemAlloc(&out, uint64(len(address)))); err != nil {
		return 0, err
	}
	one := driver.Dim{1, 1, 1}
	launch := driver.Launch{Grid: one, Block: one, Shared: 1, Args: []driver.Arg{addressArg(uint64(out))}}
	if err := d.launch(ctx, f, &launch); err != nil {
		return 0, err // without cleaning up, which would wait for a cancelled kernel
	}
	defer d.ModuleUnload(probe)
	defer d.MemFree(out)
	err = d.Check(action, d.MemcpyDtoH(address, out, uint64(len(address))))
	// The probe has no variables, but a driver may count the reserved part as static.
	return int(binary.LittleEndian.Uint32(address)) - int(f.staticShared), err
}

func addressArg(address uint64) driver.Arg {
	return driver.Arg{Bytes: binary.LittleEndian.AppendUint64(nil, address)}
}
