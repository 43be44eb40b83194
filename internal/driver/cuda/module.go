package cuda

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/ptx/syntax"
)

// The driver sizes a thread's stack by itself only if it can bound the depth of calls. Otherwise
// a thread gets defaultStack bytes, which recursion soon overruns.
const (
	defaultStack = 1 << 10
	raisedStack  = 16 << 10
)

const jitLogSize = 16 << 10

type module struct {
	device  *device
	handle  handle
	kernels []driver.Kernel
}

// Load hands PTX to the driver's compiler. The signatures come from the text, because the driver
// does not say which parameters point to shared memory.
func (d *device) Load(file string, code []byte) (driver.Module, error) {
	outline, err := syntax.ParseOutline(file, code)
	if err != nil {
		return nil, err
	}
	m := &module{device: d}
	for _, function := range outline.Kernels() {
		m.kernels = append(m.kernels, &kernel{module: m, signature: function.Signature()})
	}
	err = d.do(func() (err error) {
		if mayOverrunStack(outline, code) {
			if err := d.raiseStackLimit(); err != nil {
				return err
			}
		}
		m.handle, err = d.compile(code)
		return err
	})
	if err != nil {
		return nil, &diag.Diagnostic{File: file, Message: err.Error()}
	}
	return m, nil
}

func (d *device) compile(ptx []byte) (handle, error) {
	var compiled handle
	log := make([]byte, jitLogSize+1)
	options := []int32{jitErrorLogBuffer, jitErrorLogBufferSize}
	values := jitOptionValues{log: &log[0], size: jitLogSize}
	code := d.moduleLoadDataEx(&compiled, append(slices.Clip(ptx), 0), uint32(len(options)), options, &values)
	err := d.check("loading PTX", code)
	if complaints := strings.TrimSpace(goString(&log[0])); err != nil && complaints != "" {
		err = fmt.Errorf("%w\n%s", err, complaints)
	}
	return compiled, err
}

func mayOverrunStack(outline *syntax.Module, code []byte) bool {
	isCallable := func(f *syntax.Function) bool { return f.Defined && !f.Kernel }
	return slices.ContainsFunc(outline.Functions, isCallable) || bytes.Contains(code, []byte("alloca."))
}

// raiseStackLimit settles for less when memory is short. The driver reserves a stack for every
// thread that the GPU can hold, which comes to gigabytes.
func (d *device) raiseStackLimit() error {
	if d.stackRaised {
		return nil
	}
	d.stackRaised = true
	for size := uint64(raisedStack); size > defaultStack; size /= 2 {
		if code := d.ctxSetLimit(limitStackSize, size); code != errorOutOfMemory {
			return d.check("raising the stack limit", code)
		}
	}
	return nil
}

func (m *module) Kernels() []driver.Kernel { return m.kernels }

func (m *module) Close() error {
	return m.device.call("unloading a module", func() status { return m.device.moduleUnload(m.handle) })
}
