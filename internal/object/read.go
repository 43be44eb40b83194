package object

import (
	"bytes"
	"debug/elf"
	"errors"
	"fmt"
	"io"

	"github.com/heddle-gpu/heddle/internal/diag"
)

// maxMemory bounds the addresses and sizes that a file may ask for.
const maxMemory = 1 << 32

type reader struct {
	*File
	elf      *elf.File
	data     []byte
	sections []*Section // by index; nil for ELF's own tables

	static, dynamic []*Symbol // by index, less one
}

// Read parses a relocatable object or a code object. The result shares memory with data. The
// relocations of a code object are those that are left for its loader. Errors carry the file's name.
func Read(name string, data []byte) (*File, error) {
	r := &reader{File: new(File), data: data}
	if err := r.readHeader(); err != nil {
		return nil, diag.Errorf(name, 0, 0, "%v", err)
	}
	for _, step := range []func() error{r.readSections, r.readSegments, r.readSymbols, r.readRelocations} {
		if err := step(); err != nil {
			return nil, diag.Errorf(name, 0, 0, "%v", damaged(err))
		}
	}
	return r.File, nil
}

func damaged(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("damaged object: it is cut short")
	}
	return fmt.Errorf("damaged object: %w", err)
}

func (r *reader) readHeader() (err error) {
	if !IsObject(r.data) {
		return errors.New("not an ELF object")
	}
	if r.elf, err = elf.NewFile(bytes.NewReader(r.data)); err != nil {
		return damaged(err)
	}
	switch header := r.elf.FileHeader; {
	case header.Machine != elf.EM_AMDGPU || header.Data != elf.ELFDATA2LSB:
		return fmt.Errorf("the object is for %v, not for an AMD GPU", header.Machine)
	case header.Type != elf.ET_REL && header.Type != elf.ET_DYN:
		return fmt.Errorf("the object is %v, and must be relocatable or shared", header.Type)
	case header.Class == elf.ELFCLASS32:
		r.ABI = R600
	case header.OSABI == osabiHSA:
		r.ABI, r.Version = HSA, int(header.ABIVersion)+versionBias
	case header.OSABI == osabiMesa:
		r.ABI = Mesa
	default:
		return fmt.Errorf("the object's OS ABI is %d, which is neither amdhsa nor mesa3d", header.OSABI)
	}
	const afterFlags = 16 // debug/elf does not give the flags, which lie this far from the header's end
	r.Flags = le.Uint32(r.data[r.ABI.class().header-afterFlags:])
	return nil
}

func (r *reader) bytes(what string, offset, size uint64) ([]byte, error) {
	if length := uint64(len(r.data)); offset > length || size > length-offset {
		return nil, fmt.Errorf("%s lies outside the file", what)
	}
	return r.data[offset : offset+size : offset+size], nil
}

func (r *reader) readSections() (err error) {
	r.sections = make([]*Section, len(r.elf.Sections))
	for i, s := range r.elf.Sections {
		if s.Type != elf.SHT_PROGBITS && s.Type != elf.SHT_NOBITS && s.Type != elf.SHT_NOTE {
			continue
		}
		if s.Addralign&(s.Addralign-1) != 0 || s.Addralign > 1<<16 || s.Addr > maxMemory || s.Size > maxMemory {
			return fmt.Errorf("section %s has an impossible address, size or alignment", s.Name)
		}
		section := r.AddSection(s.Name, s.Type, s.Flags, s.Addralign)
		r.sections[i], section.Address = section, s.Addr
		if s.Type == elf.SHT_NOBITS {
			section.Zeros = s.Size
		} else if section.Data, err = r.bytes("section "+s.Name, s.Offset, s.FileSize); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) readSegments() error {
	if r.elf.Type == elf.ET_REL {
		return nil
	}
	for _, p := range r.elf.Progs {
		if p.Type != elf.PT_LOAD {
			continue
		}
		data, err := r.bytes("a segment", p.Off, p.Filesz)
		if err != nil {
			return err
		}
		if p.Filesz > p.Memsz || p.Memsz > maxMemory || p.Vaddr > maxMemory {
			return errors.New("a segment has an impossible address or size")
		}
		r.Segments = append(r.Segments, Segment{Address: p.Vaddr, Data: data, Size: p.Memsz, Flags: p.Flags})
	}
	if len(r.Segments) == 0 {
		return errors.New("it has no segments")
	}
	return nil
}

// readSymbols merges the two symbol tables, since a stripped code object has only the dynamic one.
func (r *reader) readSymbols() (err error) {
	if r.static, err = r.symbolTable(r.elf.Symbols()); err != nil {
		return err
	}
	if r.dynamic, err = r.symbolTable(r.elf.DynamicSymbols()); err != nil {
		return err
	}
	exported := make(map[string]*Symbol, len(r.dynamic))
	for _, symbol := range r.static {
		r.Symbols = append(r.Symbols, symbol)
		if symbol.Bind != elf.STB_LOCAL {
			exported[symbol.Name] = symbol
		}
	}
	for i, symbol := range r.dynamic {
		if same := exported[symbol.Name]; same != nil {
			r.dynamic[i] = same
		} else {
			r.Symbols = append(r.Symbols, symbol)
		}
	}
	return nil
}

func (r *reader) symbolTable(table []elf.Symbol, err error) ([]*Symbol, error) {
	if err != nil && !errors.Is(err, elf.ErrNoSymbols) {
		return nil, err
	}
	symbols := make([]*Symbol, len(table))
	for i, s := range table {
		symbol := &Symbol{
			Name: s.Name, Value: s.Value, Size: s.Size,
			Type: elf.ST_TYPE(s.Info), Bind: elf.ST_BIND(s.Info), Visibility: elf.ST_VISIBILITY(s.Other),
		}
		switch index := int(s.Section); {
		case s.Section == elf.SHN_UNDEF, s.Section >= elf.SHN_LORESERVE && s.Section != elf.SHN_ABS:
		case s.Section != elf.SHN_ABS && index >= len(r.sections):
			return nil, fmt.Errorf("symbol %s is in section %d, which does not exist", s.Name, index)
		case s.Section == elf.SHN_ABS, r.sections[index] == nil:
			symbol.Absolute = true
		default:
			symbol.Section = r.sections[index]
			symbol.Value -= symbol.Section.Address
			if size := symbol.Section.Size(); symbol.Value > size || symbol.Size > size-symbol.Value {
				return nil, fmt.Errorf("symbol %s lies outside section %s", s.Name, symbol.Section.Name)
			}
		}
		symbols[i] = symbol
	}
	return symbols, nil
}

func (r *reader) readRelocations() error {
	word := r.ABI.class().word
	for _, table := range r.elf.Sections {
		size := 2 * word
		if table.Type == elf.SHT_RELA {
			size += word
		} else if table.Type != elf.SHT_REL {
			continue
		}
		data, err := r.bytes("section "+table.Name, table.Offset, table.FileSize)
		for ; err == nil && uint64(len(data)) >= size; data = data[size:] {
			err = r.addRelocation(table, data[:size])
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) addRelocation(table *elf.Section, record []byte) error {
	var offset uint64
	var symbol, kind uint32
	if r.ABI == R600 {
		info := le.Uint32(record[4:])
		offset, symbol, kind = uint64(le.Uint32(record)), elf.R_SYM32(info), elf.R_TYPE32(info)
	} else {
		info := le.Uint64(record[8:])
		offset, symbol, kind = le.Uint64(record), elf.R_SYM64(info), elf.R_TYPE64(info)
	}
	section, symbols := r.relocated(table, offset)
	if section == nil || int(symbol) > len(symbols) {
		return fmt.Errorf("a relocation in %s has no such section or symbol", table.Name)
	}
	relocation := Relocation{Offset: offset - section.Address, Type: RelocationType(kind)}
	if symbol > 0 {
		relocation.Symbol = symbols[symbol-1]
	}
	if err := relocation.check(section); err != nil {
		return err
	}
	switch {
	case table.Type == elf.SHT_REL:
		relocation.Addend = relocation.Type.storedAddend(section.Data[relocation.Offset:])
	case r.ABI == R600:
		relocation.Addend = int64(int32(le.Uint32(record[8:])))
	default:
		relocation.Addend = int64(le.Uint64(record[16:]))
	}
	section.Relocations = append(section.Relocations, relocation)
	return nil
}

// relocated returns the section that a relocation applies to, and the symbols that it can name.
func (r *reader) relocated(table *elf.Section, offset uint64) (*Section, []*Symbol) {
	if r.elf.Type == elf.ET_REL {
		if int(table.Info) >= len(r.sections) {
			return nil, nil
		}
		return r.sections[table.Info], r.static
	}
	for _, section := range r.Sections {
		if section.loaded() && offset-section.Address < section.Size() {
			return section, r.dynamic
		}
	}
	return nil, nil
}
