package cuda

import (
	"context"
	"encoding/binary"
	"slices"

	"github.com/heddle-gpu/heddle/internal/driver"
)

// CUDA has no shared-memory arguments, so each becomes an address in dynamic shared memory.
// A block's shared memory is laid out like this:
//
//	| reserved | static variables | .extern array | argument | argument | ...
//	           ^ sharedStart      ^ dynamic shared memory
//
// Both sm_80 and sm_90 reserve a kilobyte, but only on sm_90 does it come first. Nothing promises
// either, so a small kernel measures where the rest starts.

const (
	argumentAlign = 128  // that of OpenCL's widest type
	externAlign   = 1024 // the most that the .extern array is taken to ask for
)

const (
	probeName = "heddle_shared_start"
	probePTX  = `.version 4.0
.target sm_50
.address_size 64
.extern .shared .align 4 .b8 dynamic[];
.visible .entry ` + probeName + `(.param .u64 out)
{
	.reg .b32 %address;
	.reg .b64 %out;
	ld.param.u64 %out, [out];
	mov.u32 %address, dynamic;
	st.u32 [%out], %address;
	ret;
}
`
)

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
		next = alignUp(next, externAlign) + launch.Shared
	}
	launch.Args = slices.Clone(launch.Args)
	for i, param := range params {
		if param.Kind == driver.ParamShared {
			address := alignUp(next, argumentAlign)
			next = address + launch.Args[i].Shared
			launch.Args[i] = addressArg(uint64(address))
		}
	}
	launch.Shared = next - staticEnd
	return &launch, nil
}

func (d *device) measureSharedStart(ctx context.Context) (int, error) {
	const action = "measuring shared memory"
	probe, err := d.compile([]byte(probePTX))
	if err != nil {
		return 0, err
	}
	f, err := d.function(probe, driver.Signature{Name: probeName})
	if err != nil {
		return 0, err
	}
	address := make([]byte, 4)
	var out driver.Pointer
	if err := d.check(action, d.memAlloc(&out, uint64(len(address)))); err != nil {
		return 0, err
	}
	one := driver.Dim{1, 1, 1}
	launch := driver.Launch{Grid: one, Block: one, Shared: 1, Args: []driver.Arg{addressArg(uint64(out))}}
	if err := d.launch(ctx, f, &launch); err != nil {
		return 0, err // without cleaning up, which would wait for a cancelled kernel
	}
	defer d.moduleUnload(probe)
	defer d.memFree(out)
	err = d.check(action, d.memcpyDtoH(address, out, uint64(len(address))))
	// The probe has no variables, but a driver may count the reserved part as static.
	return int(binary.LittleEndian.Uint32(address)) - int(f.staticShared), err
}

func addressArg(address uint64) driver.Arg {
	return driver.Arg{Bytes: binary.LittleEndian.AppendUint64(nil, address)}
}

func alignUp(n, align int) int {
	return (n + align - 1) / align * align
}
