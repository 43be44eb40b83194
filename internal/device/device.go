// Package device turns the names that users give to devices into open devices, and chooses one
// when they give none.
package device

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/driver/cuda"
	"github.com/heddle-gpu/heddle/internal/driver/hip"
	"github.com/heddle-gpu/heddle/internal/driver/native"
	"github.com/heddle-gpu/heddle/internal/emu/gcn"
	"github.com/heddle-gpu/heddle/internal/emu/ptx"
	"github.com/heddle-gpu/heddle/internal/emu/r600"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
)

// DefaultTarget is emulated when neither the user nor the code names a target.
const DefaultTarget = "sm_90"

// CPU names the host's own cores, which run only Go kernels.
const CPU = "cpu"

// A NameError says that a name could not be that of a device on any machine.
type NameError struct {
	Name   string
	Reason string
}

func (e *NameError) Error() string {
	return fmt.Sprintf("bad device %q: %s", e.Name, e.Reason)
}

// Open opens cuda:N, hip:N or emu:TARGET.
func Open(name string) (driver.Device, error) {
	switch kind, which, _ := strings.Cut(name, ":"); kind {
	case "emu":
		emulated, err := openEmulator(which)
		if err != nil {
			return nil, &NameError{name, err.Error()}
		}
		return emulated, nil
	case "cuda":
		return openGPU(name, cuda.Load)
	case "hip":
		return openGPU(name, hip.Load)
	}
	if name == CPU {
		return nil, &NameError{name, "it runs only Go kernels; other code needs a GPU or an emulator, such as emu:" + DefaultTarget}
	}
	return nil, &NameError{name, "want cuda:N, hip:N or emu:TARGET, as in cuda:0 or emu:" + DefaultTarget + ", or cpu for Go kernels"}
}

func openEmulator(target string) (driver.Device, error) {
	if name, _, _ := strings.Cut(target, ":"); strings.HasPrefix(name, "gfx") || chip.Named(name) != nil {
		return gcn.Open(target)
	}
	if IsR600(target) {
		return r600.Open(target)
	}
	return ptx.Open(target)
}

func openGPU(name string, load func() (*native.Driver, error)) (driver.Device, error) {
	kind, which, _ := strings.Cut(name, ":")
	ordinal, err := strconv.ParseUint(which, 10, 16)
	if err != nil {
		return nil, &NameError{name, "want a GPU's number, as in " + kind + ":0"}
	}
	library, err := load()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return library.Open(int(ordinal))
}

// GPUs describes this machine's GPUs, NVIDIA's first. The error says why it has none.
func GPUs() ([]driver.Info, error) {
	nvidia, nvidiaErr := gpusOf(cuda.Load())
	amd, amdErr := gpusOf(hip.Load())
	switch {
	case len(nvidia)+len(amd) > 0:
		return append(nvidia, amd...), nil
	case nvidiaErr == nil || amdErr == nil || nvidiaErr.Error() == amdErr.Error():
		return nil, cmp.Or(nvidiaErr, amdErr)
	}
	return nil, fmt.Errorf("%w; %w", nvidiaErr, amdErr)
}

func gpusOf(library *native.Driver, err error) ([]driver.Info, error) {
	if err != nil {
		return nil, err
	}
	return library.GPUs(), nil
}

// Default names the first GPU that can run code for a target, or else an emulator that can.
// The empty target stands for code that is yet to be compiled.
func Default(target string) string {
	return first(cmp.Or(target, DefaultTarget), func(gpu string) bool { return target == "" || Runs(gpu, target) })
}

// DefaultAMDTarget is what is emulated for source that only AMD's GPUs can run.
const DefaultAMDTarget = "gfx942"

// DefaultR600Target is what is emulated for source that names the R600 triple.
const DefaultR600Target = "cypress"

// DefaultLike names the first GPU from the maker of a target, or else the target's emulator.
func DefaultLike(target string) string {
	return first(target, func(gpu string) bool { return IsNVIDIA(gpu) == IsNVIDIA(target) })
}

// first names the first GPU whose target suits, or else the emulator of a target.
func first(target string, suits func(string) bool) string {
	gpus, _ := GPUs() // whatever hides them, the emulator serves
	for _, gpu := range gpus {
		if suits(gpu.Target) {
			return gpu.ID
		}
	}
	return "emu:" + target
}
