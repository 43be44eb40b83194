// Package object reads and writes the ELF files that hold code for AMD GPUs.
//
// A producer fills a File with sections, symbols and relocations, and calls Relocatable for an
// object like llc's, or Loadable for a code object like that of ld.lld -shared. Read gives a File
// back from either, and Image places a code object at an address, as a driver's loader does.
//
// What describes a kernel is plain section data: a Descriptor and Metadata for amdhsa, and a
// KernelHeader and a Config for mesa3d. This package knows their layouts, but not the chips, so
// the caller supplies the ELF flags and turns register counts into granules.
package object

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"fmt"

	"github.com/heddle-gpu/heddle/internal/arith"
)

// An ABI is the operating system of a target triple.
type ABI uint8

// The ABIs. R600 has no operating system, and 32-bit ELF files.
const (
	R600 ABI = iota
	HSA
	Mesa
)

// The values that ELF headers have for AMD GPUs.
const (
	osabiHSA  elf.OSABI = 64
	osabiMesa elf.OSABI = 66

	// versionBias is a code object's version less its EI_ABIVERSION.
	versionBias = 2
)

// The versions of the code object format. The oldest has fewer implicit arguments, and no dynamic stack.
const (
	OldestVersion = 4
	NewestVersion = 6
)

// The parts of File.Flags.
const (
	FlagsMachine = 0xFF // the chip: EF_AMDGPU_MACH

	// These are for amdhsa. If a chip lacks the feature, its two bits are zero.
	FlagsXNACK      = 3 << 8
	FlagXNACKAny    = 1 << 8
	FlagXNACKOff    = 2 << 8
	FlagXNACKOn     = 3 << 8
	FlagsSRAMECC    = 3 << 10
	FlagSRAMECCAny  = 1 << 10
	FlagSRAMECCOff  = 2 << 10
	FlagSRAMECCOn   = 3 << 10
	FlagGenericUnit = 1 << 24 // times the version of a generic target

	// These are for mesa3d, and mean "on or any".
	FlagMesaXNACK   = 1 << 8
	FlagMesaSRAMECC = 1 << 9
)

// A File is an object without the tables that ELF needs to store it.
type File struct {
	ABI      ABI
	Version  int    // of the code object format: 4 to 6 for HSA, and otherwise 0
	Flags    uint32 // ELF's e_flags
	Sections []*Section
	Symbols  []*Symbol

	// Segments is what a loader maps. Read sets it for a code object, and the writers ignore it.
	Segments []Segment
}

// A Section is a named piece of code or data.
type Section struct {
	Name        string
	Type        elf.SectionType // SHT_PROGBITS, SHT_NOBITS or SHT_NOTE
	Flags       elf.SectionFlag
	Align       uint64 // a power of two, or 0 for none
	Data        []byte
	Zeros       uint64 // the size of an SHT_NOBITS section, which has no Data
	Relocations []Relocation

	// Address is the section's place in a code object. Read sets it, and the writers ignore it.
	Address uint64

	start *Symbol // see File.StartOf
}

// Size returns how many bytes the section has in memory.
func (s *Section) Size() uint64 { return uint64(len(s.Data)) + s.Zeros }

func (s *Section) loaded() bool { return s.Flags&elf.SHF_ALLOC != 0 }

// TypeKernel is the type of a mesa3d kernel's symbol, which points at its KernelHeader.
const TypeKernel elf.SymType = 10

// A Symbol names a place in a section, a number, or something that the file does not define.
type Symbol struct {
	Name       string
	Section    *Section // nil if the symbol is absolute or undefined
	Absolute   bool
	Value      uint64 // the offset in Section, in code objects too
	Size       uint64
	Type       elf.SymType
	Bind       elf.SymBind
	Visibility elf.SymVis
}

// Defined reports whether the file gives the symbol a value.
func (s *Symbol) Defined() bool { return s.Section != nil || s.Absolute }

// Address returns the symbol's place in a code object that has been read.
func (s *Symbol) Address() uint64 {
	if s.Section == nil {
		return s.Value
	}
	return s.Section.Address + s.Value
}

// A Segment is a part of a code object that has one set of permissions in memory.
type Segment struct {
	Address uint64
	Data    []byte
	Size    uint64 // zeros follow Data up to this size
	Flags   elf.ProgFlag
}

// IsObject reports whether data starts like an ELF file.
func IsObject(data []byte) bool { return bytes.HasPrefix(data, []byte(elf.ELFMAG)) }

// Section returns the first section of that name, or nil.
func (f *File) Section(name string) *Section {
	for _, section := range f.Sections {
		if section.Name == name {
			return section
		}
	}
	return nil
}

// Symbol returns the first symbol of that name, or nil.
func (f *File) Symbol(name string) *Symbol {
	for _, symbol := range f.Symbols {
		if symbol.Name == name {
			return symbol
		}
	}
	return nil
}

// AddSection appends an empty section and returns it.
func (f *File) AddSection(name string, kind elf.SectionType, flags elf.SectionFlag, align uint64) *Section {
	section := &Section{Name: name, Type: kind, Flags: flags, Align: align}
	f.Sections = append(f.Sections, section)
	return section
}

// StartOf returns the symbol that stands for a section, which it adds if need be.
func (f *File) StartOf(section *Section) *Symbol {
	if section.start == nil {
		section.start = &Symbol{Section: section, Type: elf.STT_SECTION}
		f.Symbols = append(f.Symbols, section.start)
	}
	return section.start
}

// CheckVersion reports a version of the code object format that is not supported.
func CheckVersion(version int) error {
	if version < OldestVersion || version > NewestVersion {
		return fmt.Errorf("code object version %d is not supported: want 4, 5 or 6", version)
	}
	return nil
}

// le is the byte order of every AMD GPU.
var le = binary.LittleEndian

// pad appends zeros to data until its length is a multiple of align.
func pad(data []byte, align uint64) []byte {
	return append(data, make([]byte, arith.RoundUp(uint64(len(data)), align)-uint64(len(data)))...)
}
