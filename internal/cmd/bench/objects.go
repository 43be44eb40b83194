package main

// Reading what compiled code takes.

import (
	"debug/elf"
	"encoding/binary"
	"os"
	"slices"
	"strings"

	"github.com/heddle-gpu/heddle/internal/device"
	"github.com/heddle-gpu/heddle/internal/object"
)

// A cost is what a module's code takes.
type cost struct {
	size      int // SASS instructions, or bytes of AMD code
	registers int // summed over the kernels
	scratch   int // bytes for a thread, summed over the kernels
}

// cost measures a file of loadable code. For PTX, it measures what ptxas makes of that.
func (b *bench) cost(code, target string) (cost, error) {
	if device.IsNVIDIA(target) {
		cubin, printed, err := b.output(ptxasJob(code, target))
		if err != nil {
			return cost{}, err
		}
		size, err := countSASS(cubin)
		return cost{size, int(total(printed, `Used (\d+) registers`)), int(total(printed, `(\d+) bytes stack frame`))}, err
	}
	data, err := os.ReadFile(code)
	if err != nil {
		return cost{}, err
	}
	return amdCost(code, data)
}

// countSASS counts the instructions of a cubin, without the NOPs that pad each function.
func countSASS(cubin string) (count int, err error) {
	const instructionSize, opcodeMask, nop = 16, 0xFFF, 0x918
	file, err := elf.Open(cubin)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	for _, section := range file.Sections {
		if !strings.HasPrefix(section.Name, ".text") {
			continue
		}
		code, err := section.Data()
		if err != nil {
			return 0, err
		}
		for instruction := range slices.Chunk(code, instructionSize) {
			if binary.LittleEndian.Uint16(instruction)&opcodeMask != nop {
				count++
			}
		}
	}
	return count, nil
}

// amdCost measures an AMD object. Its registers are the vector ones; R600 has only a size.
func amdCost(name string, data []byte) (c cost, err error) {
	file, err := object.Read(name, data)
	if err != nil {
		return c, err
	}
	for _, s := range file.Symbols {
		switch s.Type {
		case elf.STT_FUNC:
			c.size += int(s.Size)
		case object.TypeKernel:
			c.size += int(s.Size) - len(object.KernelHeader{})
		}
	}
	kernels, err := kernelsOf(file)
	for _, kernel := range kernels {
		c.registers += int(kernel.VGPRs)
		c.scratch += int(kernel.PrivateSegmentSize)
	}
	return c, err
}

// readKernels describes the kernels of a file that has just been made, unless that failed.
func readKernels(path string, err error) ([]object.Kernel, error) {
	if err != nil {
		return nil, err
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	file, err := object.Read(path, data)
	if err != nil {
		return nil, err
	}
	return kernelsOf(file)
}

// kernelsOf gives the metadata of an object's kernels or, if it has none, what their headers say.
func kernelsOf(file *object.File) (kernels []object.Kernel, err error) {
	switch metadata, err := file.Metadata(); {
	case err != nil:
		return nil, err
	case metadata != nil:
		return metadata.Kernels, nil
	}
	for _, s := range file.Symbols {
		if s.Type != object.TypeKernel {
			continue
		}
		header := object.KernelHeader(s.Section.Data[s.Value:])
		kernels = append(kernels, object.Kernel{
			Name: s.Name, VGPRs: uint32(header.Get(object.HeaderVGPRCount)), SGPRs: uint32(header.Get(object.HeaderSGPRCount)),
			GroupSegmentSize: uint32(header.Get(object.HeaderGroupSize)), PrivateSegmentSize: uint32(header.Get(object.HeaderPrivateSize)),
		})
	}
	return kernels, nil
}
