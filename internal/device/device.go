// Package device turns the names that users give to devices into open devices, and chooses one
// when they give none.
package device

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/driver/cuda"
	emulator "github.com/heddle-gpu/heddle/internal/emu/ptx"
)

// DefaultTarget is emulated when neither the user nor the code names a target.
const DefaultTarget = "sm_90"

// A NameError says that a name could not be that of a device on any machine.
type NameError struct {
	Name   string
	Reason string
}

func (e *NameError) Error() string {
	return fmt.Sprintf("bad device %q: %s", e.Name, e.Reason)
}

// Open opens cuda:N or emu:TARGET.
func Open(name string) (driver.Device, error) {
	switch kind, which, _ := strings.Cut(name, ":"); kind {
	case "emu":
		emulated, err := emulator.Open(which)
		if err != nil {
			return nil, &NameError{name, err.Error()}
		}
		return emulated, nil
	case "cuda":
		ordinal, err := strconv.ParseUint(which, 10, 16)
		if err != nil {
			return nil, &NameError{name, "want a GPU's number, as in cuda:0"}
		}
		library, err := cuda.Load()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		return library.Open(int(ordinal))
	default:
		return nil, &NameError{name, "want cuda:N or emu:TARGET, as in cuda:0 or emu:" + DefaultTarget}
	}
}

// GPUs describes this machine's GPUs. The error says why it has none.
func GPUs() ([]driver.Info, error) {
	library, err := cuda.Load()
	if err != nil {
		return nil, err
	}
	return library.GPUs(), nil
}

// Default names the first GPU that can run code for a target, or else an emulator that can.
// The empty target stands for code that is yet to be compiled.
func Default(target string) string {
	gpus, _ := GPUs() // whatever hides them, the emulator serves
	for _, gpu := range gpus {
		if target == "" || Runs(gpu.Target, target) {
			return gpu.ID
		}
	}
	if target == "" {
		target = DefaultTarget
	}
	return "emu:" + target
}
