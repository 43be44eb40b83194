// Package r600 is an emulated Evergreen or Cayman GPU. It runs the kernels and the shaders of an object
// from any compiler, and executes their bytes.
//
// A function is decoded once, before its first run, and all that needs no data is checked then (decode.go):
// bundles, clause lengths, register counts, and that PV, PS, AR, the predicate and the LDS queues are set in
// the clause that uses them. Waves then run each instruction as a loop over their lanes.
//
// # What a compiler must do
//
// The conventions, with the instructions that follow them, are in abi.go of package isa. In short:
//
//   - R0.xyz is the thread in its group and R1.xyz the group. Constant buffer 0 has the sizes and the arguments.
//   - Loads fetch by byte address from buffer 1 (global), 2 (the object's .text) or 3 (the arguments).
//     Stores and atomics go to RAT 0, by the address over 4.
//   - An atomic that returns a value has its ack bits set, and its lane's place in the return buffer in data.y.
//     After a WAIT_ACK, the value is fetched from that place in buffer 160.
//   - A scratch write has its ack bits set, and a WAIT_ACK comes before its element is read.
//   - Code with Heddle's note is held to isa's StackEntries and PushBeforeFails, and to all of Check.
//     Other code is held only to what llc keeps to.
package r600

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/emu"
	"github.com/heddle-gpu/heddle/internal/object"
	"github.com/heddle-gpu/heddle/internal/r600/isa"
)

const (
	wordSize    = 4 // of memory, and of a channel
	pointerSize = 4
)

var le = binary.LittleEndian

var limits = emu.Limits{
	Grid:         driver.Dim{math.MaxInt32, math.MaxUint16, math.MaxUint16},
	Block:        driver.Dim{isa.MaxGroupThreads, isa.MaxGroupThreads, isa.MaxGroupThreads},
	BlockThreads: isa.MaxGroupThreads,
	Shared:       isa.MaxLDSBytes,
}

type device struct {
	memory
	chip *isa.Chip
}

// Open returns a new emulated device, for a chip such as cypress.
func Open(target string) (driver.Device, error) {
	chip := isa.ChipNamed(target)
	if chip == nil {
		return nil, fmt.Errorf("unknown R600 chip %q", target)
	}
	if err := emu.CheckHost(); err != nil {
		return nil, err
	}
	return &device{chip: chip}, nil
}

func (d *device) Info() driver.Info {
	return driver.Info{
		ID:              "emu:" + d.chip.Name,
		Name:            "Heddle R600 emulator",
		Target:          d.chip.Name,
		Memory:          addressSpace,
		WarpSize:        d.chip.WaveSize,
		MaxBlockThreads: isa.MaxGroupThreads,
		MaxBlockShared:  isa.MaxLDSBytes,
		GlobalOffsets:   true,
		NarrowPointers:  true,
	}
}

func (d *device) Load(file string, code []byte) (driver.Module, error) {
	chip, programs, err := read(file, code)
	if err != nil {
		return nil, err
	}
	if chip != d.chip {
		return nil, diag.Errorf(file, 0, 0, "code for %s cannot run on %s", chip.Name, d.chip.Name)
	}
	m := new(module)
	for _, p := range programs {
		if p.Stage == object.StageKernel {
			m.kernels = append(m.kernels, &kernel{program: p, module: m, global: &d.memory})
		}
	}
	return m, nil
}

// TargetOf returns the chip that an object was compiled for.
func TargetOf(file *object.File) (*isa.Chip, error) {
	if file.ABI != object.R600 {
		return nil, errors.New("the object is not for an R600 chip")
	}
	chip := isa.ChipOf(file.Flags)
	if chip == nil {
		return nil, fmt.Errorf("the object is for the R600 chip number %#x, which is neither Evergreen nor Cayman", file.Flags)
	}
	return chip, nil
}

func read(name string, code []byte) (chip *isa.Chip, programs []*program, err error) {
	file, err := object.Read(name, code)
	if err != nil {
		return nil, nil, err
	}
	if chip, err = TargetOf(file); err != nil {
		return nil, nil, diag.Errorf(name, 0, 0, "%v", err)
	}
	functions, text, err := file.R600Functions()
	if err != nil {
		return nil, nil, diag.Errorf(name, 0, 0, "%v", err)
	}
	data := &emu.Region{Name: "the object's code and constants", Data: emu.NewBytes(len(text))}
	copy(data.Data, text)
	for _, function := range functions {
		programs = append(programs, &program{R600Function: function, file: name, source: file, chip: chip, data: data})
	}
	return chip, programs, nil
}
