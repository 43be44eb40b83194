// Package gcn is an emulated AMD GPU, from Southern Islands to RDNA 4. It loads an object from any
// compiler as a driver would, starts waves as the hardware would, and executes their bytes.
//
// An instruction is decoded when a wave first reaches it, into a function that executes it and a
// list of the registers that it touches. From that list the wave checks what hardware does not:
// waits (waits.go), wait states (package hazard) and register counts.
//
// Arithmetic is written once for each family of instructions, on 64-bit integers or on float64,
// whatever the unit, the width and the generation. The operands do the rest: a source selects,
// extends and negates, and a destination rounds, clamps and merges.
package gcn

import (
	byteorder "encoding/binary"
	"errors"
	"math"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/emu"
	"github.com/heddle-gpu/heddle/internal/gcn/asm"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/object"
)

const (
	maxBlockThreads = 1024

	// addressBits is how much of an address a buffer resource holds.
	addressBits = 48
)

var le = byteorder.LittleEndian

type device struct {
	emu.Memory
	target   chip.Target
	meanings *meanings
}

// Open returns a new emulated device, for a target such as gfx942, gfx90a:xnack- or tahiti.
func Open(target string) (driver.Device, error) {
	t, err := chip.Parse(target)
	if err != nil {
		return nil, err
	}
	if err := emu.CheckHost(); err != nil {
		return nil, err
	}
	return &device{Memory: emu.Memory{AddressBits: addressBits}, target: t, meanings: newMeanings()}, nil
}

func (d *device) Info() driver.Info {
	return driver.Info{
		ID:              "emu:" + d.target.String(),
		Name:            "Heddle AMD emulator",
		Target:          d.target.String(),
		Memory:          emu.Capacity,
		WarpSize:        int(d.target.Wave),
		MaxBlockThreads: maxBlockThreads,
		MaxBlockShared:  d.target.LDS,
		GlobalOffsets:   true,
	}
}

func (d *device) limits() emu.Limits {
	return emu.Limits{
		Grid:         driver.Dim{math.MaxInt32, math.MaxUint16, math.MaxUint16},
		Block:        driver.Dim{maxBlockThreads, maxBlockThreads, maxBlockThreads},
		BlockThreads: maxBlockThreads,
		Shared:       d.target.LDS,
	}
}

func (d *device) Load(file string, code []byte) (driver.Module, error) {
	source, target, err := read(file, code)
	if err != nil {
		return nil, err
	}
	if !Runs(d.target, target) {
		return nil, diag.Errorf(file, 0, 0, "code for %s cannot run on %s", target, d.target)
	}
	// What the code leaves open is as the device has it. If that is open too, it must work both ways.
	if target.XNACK == chip.Any {
		target.XNACK = d.target.XNACK
	}
	if target.SRAMECC == chip.Any {
		target.SRAMECC = d.target.SRAMECC
	}
	m := &module{device: d, name: file, source: source, target: target}
	if err := m.load(); err != nil {
		return nil, errors.Join(diag.Errorf(file, 0, 0, "%v", err), m.Close())
	}
	return m, nil
}

// Runs reports whether a GPU accepts some code: for the same chip, with no setting that the two fix differently.
func Runs(gpu, code chip.Target) bool {
	agree := func(a, b chip.Setting) bool { return a == b || a == chip.Any || b == chip.Any }
	return gpu.Machine == code.Machine && agree(gpu.XNACK, code.XNACK) && agree(gpu.SRAMECC, code.SRAMECC)
}

// TargetOf returns the target that an object was compiled for.
func TargetOf(file string, code []byte) (string, error) {
	_, target, err := read(file, code)
	if err != nil {
		return "", err
	}
	return target.String(), nil
}

func read(file string, code []byte) (*object.File, chip.Target, error) {
	source, err := object.Read(file, code)
	if err != nil {
		return nil, chip.Target{}, err
	}
	target, err := targetOf(source)
	if err != nil {
		return nil, chip.Target{}, diag.Errorf(file, 0, 0, "%v", err)
	}
	return source, target, nil
}

func targetOf(f *object.File) (chip.Target, error) {
	if err := object.CheckVersion(f.Version); err != nil && f.ABI == object.HSA {
		return chip.Target{}, err
	}
	return asm.TargetOf(f)
}
