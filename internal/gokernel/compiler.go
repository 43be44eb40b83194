package gokernel

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"io"

	"github.com/heddle-gpu/heddle/gpu"
	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/emu/sanitizer"
	"github.com/heddle-gpu/heddle/internal/program"
	"github.com/heddle-gpu/heddle/internal/stored"
	"github.com/heddle-gpu/heddle/internal/variant"
)

// A compiler runs kernels on a GPU or an emulator, in the variants that package gpu would choose.
type compiler struct {
	device   driver.Device
	out      io.Writer
	variants []compiled
}

type compiled struct {
	kernel *kernel
	facts  variant.Facts
	module driver.Module
}

func (c *compiler) run(ctx context.Context, k *kernel, launch driver.Launch, r *receiver) (_ driver.Stats, err error) {
	launch.Args, launch.Shared = r.args(k.Params), r.shared
	code, err := c.variant(ctx, k, &launch)
	if err != nil {
		return driver.Stats{}, err
	}
	record, err := c.newRecord(k)
	if err != nil {
		return driver.Stats{}, err
	}
	defer func() { err = cmp.Or(err, c.device.Free(record)) }()
	launch.Args = append(launch.Args, driver.Arg{Bytes: binary.LittleEndian.AppendUint64(nil, uint64(record))})
	if k.DynamicShared {
		launch.Args = append(launch.Args, driver.Arg{Bytes: binary.LittleEndian.AppendUint32(nil, uint32(r.shared))})
	}
	stats, err := code.Launch(ctx, launch)
	failure := c.readRecord(k, record)
	if bugs, ok := errors.AsType[*sanitizer.Error](err); ok { // which may be why a thread panicked
		bugs.Cause = cmp.Or(bugs.Cause, failure)
	}
	return stats, cmp.Or(err, failure)
}

// variant returns the code for a launch. Each buffer is an allocation of its own, so all are aligned and none overlap.
func (c *compiler) variant(ctx context.Context, k *kernel, launch *driver.Launch) (driver.Kernel, error) {
	var facts variant.Facts
	facts.Observe(k.Kernel.Kernel, launch)
	for _, v := range c.variants {
		if v.kernel == k && v.facts.Equal(&facts) {
			return v.module.Kernels()[0], nil
		}
	}
	code, err := program.CompileIR(ctx, c.device.Info(), variant.Module(k.Kernel.Kernel, facts))
	if err != nil {
		return nil, err
	}
	loaded, err := c.device.Load("code of "+k.Name, code)
	if err != nil {
		return nil, err
	}
	c.variants = append(c.variants, compiled{k, facts, loaded})
	return loaded.Kernels()[0], nil
}

// newRecord allocates the memory in which a launch reports its panic and its output.
func (c *compiler) newRecord(k *kernel) (driver.Pointer, error) {
	head, capacity := make([]byte, stored.RecordLog), 0
	if len(k.Prints) > 0 {
		capacity = stored.LogCapacity
	}
	binary.LittleEndian.PutUint64(head[stored.RecordLogCapacity:], uint64(capacity/stored.WordSize))
	record, err := c.device.Alloc(len(head) + capacity)
	if err != nil {
		return 0, err
	}
	if err := c.device.Write(record, head); err != nil {
		return 0, errors.Join(err, c.device.Free(record))
	}
	return record, nil
}

// readRecord prints a launch's output, and returns its panic.
func (c *compiler) readRecord(k *kernel, record driver.Pointer) error {
	head := make([]byte, stored.RecordLog)
	if err := c.device.Read(head, record); err != nil {
		return err
	}
	text, outputErr := k.Output(head, func(log []byte) error { return c.device.Read(log, record+stored.RecordLog) })
	_, writeErr := c.out.Write(text)
	p, err := k.Panic(head)
	if p != nil {
		return k.panicked(gpu.PanicError{Message: p.Message, File: p.File, Line: p.Line, Block: dimOf(p.Block), Thread: dimOf(p.Thread)})
	}
	return cmp.Or(err, outputErr, writeErr)
}

func (c *compiler) close() (err error) {
	for _, v := range c.variants {
		err = errors.Join(err, v.module.Close())
	}
	return err
}
