package device

import (
	"strings"

	"github.com/heddle-gpu/heddle/internal/emu/gcn"
	"github.com/heddle-gpu/heddle/internal/emu/ptx"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/r600/isa"
)

// Runs reports whether a GPU can run code for a target.
func Runs(gpuTarget, codeTarget string) bool {
	if IsNVIDIA(gpuTarget) {
		return ptx.Runs(gpuTarget, codeTarget)
	}
	gpu, gpuErr := chip.Parse(gpuTarget)
	code, codeErr := chip.Parse(codeTarget)
	return gpuErr == nil && codeErr == nil && gcn.Runs(gpu, code)
}

// IsNVIDIA tells the targets of PTX from AMD's.
func IsNVIDIA(target string) bool { return strings.HasPrefix(target, "sm_") }

// IsR600 reports whether a target is an Evergreen or Cayman chip, which only an emulator stands for.
func IsR600(target string) bool { return isa.ChipNamed(target) != nil }

// Nearest returns the one of targets to compile for when a device asks for wanted: that target
// itself, or else the newest older one whose code every later GPU runs. An AMD GPU runs only its own
// code, which is best compiled for its settings.
func Nearest(wanted string, targets []string) (target string, ok bool) {
	if !IsNVIDIA(wanted) {
		if _, err := chip.Parse(wanted); err != nil && !IsR600(wanted) {
			return "", false
		}
		return wanted, true
	}
	for _, candidate := range targets {
		if candidate == wanted {
			return candidate, true
		}
		portable := !strings.ContainsAny(candidate, "af")
		if portable && Runs(wanted, candidate) && (target == "" || Runs(candidate, target)) {
			target = candidate
		}
	}
	return target, target != ""
}
