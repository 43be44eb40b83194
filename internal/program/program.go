// Package program brings a user's input onto a device, compiling it first unless it is finished code.
package program

import (
	"bytes"
	"context"
	"errors"
	"strings"

	"github.com/heddle-gpu/heddle"
	"github.com/heddle-gpu/heddle/internal/device"
	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/emu/gcn"
	"github.com/heddle-gpu/heddle/internal/emu/r600"
	"github.com/heddle-gpu/heddle/internal/front/llvm"
	"github.com/heddle-gpu/heddle/internal/object"
	"github.com/heddle-gpu/heddle/internal/ptx/syntax"
)

// MaxInput is the size of the largest input of any kind.
const MaxInput = llvm.MaxInput

// ErrTooLarge refuses a larger one.
var ErrTooLarge = errors.New("the input is larger than the limit of 1 GiB")

// A Program is a module and the device that was opened for it.
type Program struct {
	Device driver.Device
	Module driver.Module
}

// Open loads LLVM IR, PTX or an AMD object on the named device. Without a name it takes the first
// GPU that can run the input, or else an emulator.
func Open(ctx context.Context, deviceName, file string, source []byte, libraries ...heddle.Library) (*Program, error) {
	return open(ctx, deviceName, false, file, source, libraries)
}

// OpenSanitized is Open with the sanitizer, for which the device must be an emulator.
func OpenSanitized(ctx context.Context, deviceName, file string, source []byte, libraries ...heddle.Library) (*Program, error) {
	return open(ctx, deviceName, true, file, source, libraries)
}

func open(ctx context.Context, deviceName string, sanitized bool, file string, source []byte, libs []heddle.Library) (*Program, error) {
	if deviceName == "" {
		var err error
		if deviceName, err = defaultDevice(file, source); err != nil {
			return nil, err
		}
		if sanitized {
			deviceName = device.EmulatorOf(deviceName)
		}
	}
	opened, err := OpenDevice(deviceName, sanitized)
	if err != nil {
		return nil, err
	}
	module, err := Load(ctx, opened, file, source, libs...)
	if err != nil {
		return nil, errors.Join(err, opened.Close())
	}
	return &Program{opened, module}, nil
}

// OpenDevice opens a GPU or an emulator, with or without the sanitizer.
func OpenDevice(name string, sanitized bool) (driver.Device, error) {
	if sanitized {
		return device.OpenSanitized(name)
	}
	return device.Open(name)
}

// Close releases the module and the device.
func (p *Program) Close() error {
	return errors.Join(p.Module.Close(), p.Device.Close())
}

// Load loads LLVM IR, PTX or an AMD object on an open device.
func Load(ctx context.Context, on driver.Device, file string, source []byte, libraries ...heddle.Library) (driver.Module, error) {
	if len(source) > MaxInput {
		return nil, diag.Errorf(file, 0, 0, "%v", ErrTooLarge)
	}
	if source = diag.WithoutMark(source); IsPTX(source) || object.IsObject(source) {
		if len(libraries) > 0 {
			return nil, diag.Errorf(file, 0, 0, "this is finished code, and only LLVM IR can be linked with a library")
		}
		return on.Load(file, source)
	}
	code, err := compile(ctx, on.Info(), file, source, libraries)
	if err != nil {
		return nil, err
	}
	// A fault's position is in the code, and must not be taken for one in the source.
	if object.IsObject(code) {
		return on.Load("code of "+file, code)
	}
	return on.Load("PTX of "+file, code)
}

// IsPTX tells PTX from LLVM IR by how it starts. Only block comments are common to both.
func IsPTX(source []byte) bool {
	source = bytes.TrimSpace(source)
	for bytes.HasPrefix(source, []byte("/*")) {
		_, source, _ = bytes.Cut(source, []byte("*/"))
		source = bytes.TrimSpace(source)
	}
	return bytes.HasPrefix(source, []byte(".")) || bytes.HasPrefix(source, []byte("//"))
}

func defaultDevice(file string, source []byte) (string, error) {
	triple := llvm.Triple(string(source))
	namesTriple := func(arch string) bool { return strings.HasPrefix(triple, arch) }
	switch {
	case object.IsObject(source):
		target, err := targetOf(file, source)
		if err != nil {
			return "", err
		}
		return device.Default(target), nil
	case IsPTX(source):
		outline, err := syntax.ParseOutline(file, source)
		if err != nil {
			return "", err
		}
		return device.Default(outline.Target), nil
	case namesTriple("amdgcn"):
		return device.DefaultLike(device.DefaultAMDTarget), nil
	case namesTriple("r600"):
		return device.Default(device.DefaultR600Target), nil
	case namesTriple("nvptx"):
		return device.DefaultLike(device.DefaultTarget), nil
	}
	return device.Default(""), nil
}

// targetOf returns the target that an object was compiled for.
func targetOf(name string, code []byte) (string, error) {
	file, err := object.Read(name, code)
	if err != nil || file.ABI != object.R600 {
		return gcn.TargetOf(name, code)
	}
	chip, err := r600.TargetOf(file)
	if err != nil {
		return "", diag.Errorf(name, 0, 0, "%v", err)
	}
	return chip.Name, nil
}
