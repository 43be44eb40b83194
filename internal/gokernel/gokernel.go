// Package gokernel presents the kernels of Go packages as a driver.Module, so that they are launched as
// any other code is, with an argument for each field. It needs no generated files.
package gokernel

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/heddle-gpu/heddle/gpu"
	"github.com/heddle-gpu/heddle/internal/device"
	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/front/golang"
	"github.com/heddle-gpu/heddle/internal/front/golang/source"
	"github.com/heddle-gpu/heddle/internal/program"
	"github.com/heddle-gpu/heddle/internal/variant"
)

// Options say where kernels run.
type Options struct {
	Device    string // empty for the first GPU, or else an emulator
	Sanitized bool
	Out       io.Writer // takes what a kernel prints
	Err       io.Writer // is the standard error of the program that runs on cpu
}

// Open loads the kernels that a query finds. Messages call them by the name input.
func Open(ctx context.Context, input string, query source.Query, options Options) (*program.Program, error) {
	on, run, err := options.open(query)
	if err != nil {
		return nil, err
	}
	m := &module{input: input, executor: run, info: on.Info()}
	if err := m.load(ctx, query); err != nil {
		return nil, errors.Join(err, on.Close())
	}
	return &program.Program{Device: on, Module: m}, nil
}

// An executor runs kernels on one kind of device.
type executor interface {
	run(ctx context.Context, k *kernel, launch driver.Launch, r *receiver) (driver.Stats, error)
	close() error
}

func (o Options) open(query source.Query) (driver.Device, executor, error) {
	if o.Device == device.CPU && !o.Sanitized {
		h, err := openHost(query, o)
		return h, h, err
	}
	if o.Device == "" {
		if o.Device = device.Default(""); o.Sanitized {
			o.Device = device.EmulatorOf(o.Device)
		}
	}
	on, err := program.OpenDevice(o.Device, o.Sanitized)
	return on, &compiler{device: on, out: o.Out}, err
}

type module struct {
	input    string
	executor executor
	info     driver.Info
	packages []*golang.Package
	kernels  []*kernel
}

func (m *module) load(ctx context.Context, query source.Query) (err error) {
	if m.packages, err = golang.Compile(ctx, query); err != nil {
		return err
	}
	all, err := Select(m.input, m.packages, "")
	for _, k := range all {
		m.kernels = append(m.kernels, &kernel{Kernel: k, module: m, fields: fieldsOf(k)})
	}
	return err
}

func (m *module) Kernels() (kernels []driver.Kernel) {
	for _, k := range m.kernels {
		kernels = append(kernels, k)
	}
	return kernels
}

// Find is Select for a launch, which needs exactly one kernel.
func (m *module) Find(name string) (driver.Kernel, error) {
	chosen, err := Select(m.input, m.packages, name)
	if err != nil {
		return nil, err
	}
	// Several packages may launch one type.
	if slices.ContainsFunc(chosen, func(k *golang.Kernel) bool { return k.Keys[0] != chosen[0].Keys[0] }) {
		var names []string
		for _, k := range chosen {
			names = append(names, k.Name)
		}
		return nil, fmt.Errorf("name one of the kernels of %s: %s", m.input, strings.Join(names, ", "))
	}
	return m.kernels[slices.IndexFunc(m.kernels, func(k *kernel) bool { return k.Kernel == chosen[0] })], nil
}

func (m *module) Close() error { return m.executor.close() }

type kernel struct {
	*golang.Kernel
	module *module
	fields []field
}

func (k *kernel) Signature() driver.Signature {
	signature := driver.Signature{Name: shortName(k.Kernel), Fields: true}
	for _, f := range k.fields {
		signature.Params = append(signature.Params, f.Param)
	}
	return signature
}

func (k *kernel) Launch(ctx context.Context, launch driver.Launch) (driver.Stats, error) {
	if err := variant.CheckGrid(launch.Grid, launch.Block, k.module.info.MaxBlockThreads); err != nil {
		return driver.Stats{}, err
	}
	if launch.Shared > 0 {
		return driver.Stats{}, errors.New("a Go kernel gets shared memory only by a local argument for each gpu.SharedSlice")
	}
	r, err := k.bind(launch.Args)
	if err != nil {
		return driver.Stats{}, err
	}
	return k.module.executor.run(ctx, k, launch, r)
}

// panicked words a panic as a diagnostic. Compiled code names a file after its package, and the user wants a path.
func (k *kernel) panicked(p gpu.PanicError) error {
	for i, s := range k.Sources {
		if p.File == s.Package+"/"+s.File || p.File == s.Package+"_test/"+s.File {
			p.File = filepath.Join(k.Places[i].Dir, s.File)
		}
	}
	p.File = source.Relative(p.File)
	return &diag.Diagnostic{Message: p.Error()}
}

func dimOf(d driver.Dim) gpu.Dim { return gpu.Dim{X: d[0], Y: d[1], Z: d[2]} }
