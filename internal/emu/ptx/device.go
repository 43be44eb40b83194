// Package ptx is an emulated NVIDIA GPU that runs PTX text from any compiler.
//
// Loading decodes each instruction once, into steps and an effect. A step is a loop over the lanes
// of a warp that computes one register from others. An effect is whatever else the instruction
// does: to memory, to other lanes or to control flow. Each family of instructions has a file that
// both decodes it and gives its meaning.
package ptx

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/emu"
	"github.com/heddle-gpu/heddle/internal/object"
	"github.com/heddle-gpu/heddle/internal/ptx/syntax"
)

const maxBlockThreads = 1024

type device struct {
	emu.Memory
	target string
	arch   architecture
}

// Open returns a new emulated device of an architecture such as sm_90 or sm_100a.
func Open(target string) (driver.Device, error) {
	arch, ok := parseArchitecture(target)
	if !ok || arch.sharedMemory() == 0 {
		return nil, fmt.Errorf("unknown NVIDIA target %q", target)
	}
	if err := emu.CheckHost(); err != nil {
		return nil, err
	}
	return &device{target: target, arch: arch}, nil
}

func (d *device) Info() driver.Info {
	return driver.Info{
		ID:              "emu:" + d.target,
		Name:            "Heddle PTX emulator",
		Target:          d.target,
		Memory:          emu.Capacity,
		WarpSize:        warpSize,
		MaxBlockThreads: maxBlockThreads,
		MaxBlockShared:  d.arch.sharedMemory(),
	}
}

func (d *device) Load(file string, code []byte) (driver.Module, error) {
	if object.IsObject(code) {
		return nil, diag.Errorf(file, 0, 0, "an ELF object cannot run on emu:%s, which takes PTX", d.target)
	}
	source, err := syntax.Parse(file, code)
	if err != nil {
		return nil, err
	}
	if !Runs(d.target, source.Target) {
		return nil, source.TargetPos.Errorf(file, "code for %s cannot run on %s", source.Target, d.target)
	}
	if source.AddressSize != 64 {
		return nil, source.TargetPos.Errorf(file, "only .address_size 64 is supported")
	}
	return load(d, source)
}

func (d *device) limits() emu.Limits {
	return emu.Limits{
		Grid:         driver.Dim{math.MaxInt32, math.MaxUint16, math.MaxUint16},
		Block:        driver.Dim{maxBlockThreads, maxBlockThreads, 64},
		BlockThreads: maxBlockThreads,
		Shared:       d.arch.sharedMemory(),
	}
}

// An architecture is a compute capability, such as 90, and a variant: "", "a" or "f".
type architecture struct {
	number  int
	variant string
}

func parseArchitecture(name string) (architecture, bool) {
	name, ok := strings.CutPrefix(name, "sm_")
	digits := strings.TrimRight(name, "af")
	number, err := strconv.ParseUint(digits, 10, 16)
	return architecture{int(number), name[len(digits):]}, ok && err == nil && len(name) <= len(digits)+1
}

// Runs reports whether a GPU of one target accepts code for another. Neither need be one that can be emulated.
func Runs(gpuTarget, codeTarget string) bool {
	gpu, isGPU := parseArchitecture(gpuTarget)
	code, isCode := parseArchitecture(codeTarget)
	return isGPU && isCode && gpu.runs(code)
}

// runs reports whether a GPU of this architecture accepts code for another.
func (a architecture) runs(code architecture) bool {
	switch code.variant {
	case "a":
		return a.number == code.number
	case "f":
		return a.number >= code.number && a.number/10 == code.number/10
	}
	return a.number >= code.number
}

// sharedMemory returns how many bytes a block can have, or 0 if there is no such architecture.
func (a architecture) sharedMemory() int {
	switch a.number {
	case 50, 52, 53, 60, 61, 62:
		return 48 << 10
	case 75:
		return 64 << 10
	case 70, 72:
		return 96 << 10
	case 86, 88, 89, 120, 121:
		return 99 << 10
	case 80, 87:
		return 163 << 10
	case 90, 100, 101, 103, 110:
		return 227 << 10
	}
	return 0
}
