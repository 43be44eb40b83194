package gpu

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"reflect"
	"time"
	"unsafe"

	"github.com/heddle-gpu/heddle/gpu/internal/cpu"
)

// runOnHost runs a launch on the cpu device, where host slices are used in place. As on a GPU, what
// the kernel itself does wrong is the stream's failure.
func (s *Stream) runOnHost(ctx context.Context, c *call, k Kernel, profile *Profile) error {
	if err := c.pointAtBuffers(s.device.host); err != nil {
		return err
	}
	c.noteWrites(s)
	launch := cpu.Launch{
		Grid: c.launch.Grid, Block: c.launch.Block, Shared: c.launch.Shared,
		NewKernel: c.threadBodies(k), Print: s.device.print,
	}
	start := time.Now()
	err := launch.Run(ctx)
	if profile != nil {
		profile.Time = time.Since(start)
	}
	if p, ok := errors.AsType[*cpu.Panic](err); ok {
		err = &PanicError{p.Message, p.File, p.Line, dimOf(p.Block), dimOf(p.Thread)}
	}
	s.failure = cmp.Or(s.failure, err)
	return nil
}

// pointAtBuffers puts the memory of each buffer in the receiver.
func (c *call) pointAtBuffers(memory *cpu.Device) error {
	for i, a := range c.arrays {
		if a.allocation == nil {
			continue
		}
		f := &c.layout.arrays[i]
		bytes, err := memory.Bytes(a.home.address(), a.size)
		if err != nil {
			return f.errorf("%w", err)
		}
		(*header)(unsafe.Add(c.address, f.offset)).data = unsafe.Pointer(unsafe.SliceData(bytes))
	}
	return nil
}

// threadBodies gives each thread its own copy of the receiver, even if k is a pointer.
func (c *call) threadBodies(k Kernel) func() func(*cpu.Thread) {
	if reflect.TypeOf(k) == c.receiver {
		patched, _ := reflect.TypeAssert[Kernel](c.value)
		body := func(t *cpu.Thread) {
			for ; t != nil; t = t.Next() {
				patched.Run(Thread{t})
			}
		}
		return func() func(*cpu.Thread) { return body }
	}
	original := unsafe.Slice((*byte)(c.address), c.receiver.Size())
	return func() func(*cpu.Thread) {
		own := reflect.New(c.receiver)
		kernel, _ := reflect.TypeAssert[Kernel](own)
		copied := unsafe.Slice((*byte)(own.UnsafePointer()), len(original))
		return func(t *cpu.Thread) {
			for ; t != nil; t = t.Next() {
				if !bytes.Equal(copied, original) { // comparing is quicker than copying, and few threads change theirs
					own.Elem().Set(c.value)
				}
				kernel.Run(Thread{t})
			}
		}
	}
}
