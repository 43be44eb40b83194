// Package launch runs a kernel on arguments that live on the host: it checks them against the
// kernel's parameters, moves buffers to the device and back, and chooses a block size.
package launch

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"

	"github.com/heddle-gpu/heddle/internal/driver"
)

// A Kind says how an argument reaches the kernel.
type Kind string

// The kinds of argument.
const (
	Scalar Kind = "scalar" // by value: a number, a vector or a struct
	Buffer Kind = "buffer" // as a pointer to global memory
	Local  Kind = "local"  // as a pointer to each block's shared memory
)

// An Arg is one argument of a launch.
type Arg struct {
	Kind   Kind
	Size   int    // in bytes
	Data   []byte // Size bytes; nil for a Local, and for a Buffer that starts undefined
	Output bool   // whether to read a Buffer back
}

// A Request is a launch that has not been placed on a device.
type Request struct {
	Grid   driver.Dim // in blocks
	Block  driver.Dim // in threads
	Shared int        // bytes of dynamic shared memory, besides those of Local arguments
	Args   []Arg

	Offset     driver.Dim // as in driver.Launch
	Dimensions int
}

// A Result is what a launch left behind.
type Result struct {
	Outputs [][]byte // by argument; nil where Output was not set
	Stats   driver.Stats
}

// undefined fills a buffer that has no data. Fresh memory often holds zeros or the last launch's
// results, and either could pass for the output of a kernel that wrote nothing.
const undefined = 0xcd

// A Finder is a module with rules of its own for the names of kernels.
type Finder interface {
	Find(name string) (driver.Kernel, error)
}

// Find returns the kernel of that name. The empty name stands for a module's only kernel.
func Find(module driver.Module, name string) (driver.Kernel, error) {
	if finder, ok := module.(Finder); ok {
		return finder.Find(name)
	}
	kernels := module.Kernels()
	names := make([]string, len(kernels))
	for i, kernel := range kernels {
		names[i] = kernel.Signature().Name
		if names[i] == name || name == "" && len(kernels) == 1 {
			return kernel, nil
		}
	}
	switch {
	case len(kernels) == 0:
		return nil, errors.New("the module has no kernels")
	case name == "":
		return nil, fmt.Errorf("name one of the module's kernels: %s", strings.Join(names, ", "))
	default:
		return nil, fmt.Errorf("there is no kernel %q; the module has %s", name, strings.Join(names, ", "))
	}
}

// Run launches a kernel of the device and waits for its outputs.
func Run(ctx context.Context, device driver.Device, kernel driver.Kernel, request Request) (Result, error) {
	if err := check(request, kernel.Signature(), device.Info()); err != nil {
		return Result{}, err
	}
	launch := driver.Launch{Grid: request.Grid, Block: request.Block, Shared: request.Shared}
	launch.Offset, launch.Dimensions = request.Offset, request.Dimensions
	pointers := make([]driver.Pointer, len(request.Args))
	for i, arg := range request.Args {
		switch arg.Kind {
		case Scalar:
			launch.Args = append(launch.Args, driver.Arg{Bytes: arg.Data})
		case Local:
			launch.Args = append(launch.Args, driver.Arg{Shared: arg.Size})
		case Buffer:
			pointer, err := upload(device, arg)
			if err != nil {
				return Result{}, fmt.Errorf("args[%d]: %w", i, err)
			}
			defer release(device, pointer)
			pointers[i] = pointer
			address := binary.LittleEndian.AppendUint64(nil, uint64(pointer))
			if params := kernel.Signature().Params; i >= len(params) || params[i].Size != len(address) {
				address = address[:device.Info().PointerSize()]
			}
			launch.Args = append(launch.Args, driver.Arg{Bytes: address, Extent: arg.Size})
		}
	}
	stats, err := kernel.Launch(ctx, launch)
	if err != nil {
		return Result{}, err
	}
	outputs, err := download(device, request.Args, pointers)
	return Result{Outputs: outputs, Stats: stats}, err
}

func upload(device driver.Device, arg Arg) (driver.Pointer, error) {
	pointer, err := device.Alloc(arg.Size)
	if err != nil {
		return 0, err
	}
	data := arg.Data
	if data == nil && device.Info().Sanitized { // which has filled it, and knows that it is undefined
		return pointer, nil
	}
	if data == nil {
		data = bytes.Repeat([]byte{undefined}, arg.Size)
	}
	if err := device.Write(pointer, data); err != nil {
		release(device, pointer)
		return 0, err
	}
	return pointer, nil
}

func download(device driver.Device, args []Arg, pointers []driver.Pointer) ([][]byte, error) {
	outputs := make([][]byte, len(args))
	for i, arg := range args {
		if !arg.Output {
			continue
		}
		outputs[i] = make([]byte, arg.Size)
		if err := device.Read(outputs[i], pointers[i]); err != nil {
			return nil, fmt.Errorf("args[%d]: %w", i, err)
		}
	}
	return outputs, nil
}

// release frees a buffer. That fails only on a ruined device, which the launch has reported.
func release(device driver.Device, pointer driver.Pointer) {
	_ = device.Free(pointer)
}
