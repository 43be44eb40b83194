package object

import (
	"debug/elf"
	"errors"
	"fmt"
	"slices"

	"github.com/heddle-gpu/heddle/internal/arith"
)

// A class gives the sizes of ELF's records, in bytes.
type class struct {
	id                                elf.Class
	word, header, section, symbolSize uint64
}

func (a ABI) class() class {
	if a == R600 {
		return class{elf.ELFCLASS32, 4, 52, 40, elf.Sym32Size}
	}
	return class{elf.ELFCLASS64, 8, 64, 64, elf.Sym64Size}
}

// programHeaderSize is that of 64-bit files; no others are loadable.
const programHeaderSize = 56

// appendWords appends addresses, offsets or sizes.
func (c class) appendWords(out []byte, words ...uint64) []byte {
	for _, word := range words {
		out = le.AppendUint64(out, word)[:uint64(len(out))+c.word]
	}
	return out
}

// appendRelocation appends a record without its addend.
func (c class) appendRelocation(out []byte, offset uint64, symbol uint32, kind RelocationType) []byte {
	if c.id == elf.ELFCLASS32 {
		return c.appendWords(out, offset, uint64(elf.R_INFO32(symbol, uint32(kind))))
	}
	return c.appendWords(out, offset, elf.R_INFO(symbol, uint32(kind)))
}

// An output is a section as it is written.
type output struct {
	Section
	index     uint32
	offset    uint64
	link      *output
	info      uint32
	entrySize uint64
}

// A writer holds what relocatable and loadable files have in common.
type writer struct {
	*File
	class
	outputs  []*output
	outputOf map[*Section]*output
	programs []elf.Prog64
}

func newWriter(f *File) (*writer, error) {
	if err := CheckVersion(f.Version); err != nil && f.ABI == HSA {
		return nil, err
	}
	if 2*len(f.Sections) > int(elf.SHN_LORESERVE)-16 { // each may need another for its relocations
		return nil, fmt.Errorf("%d sections are too many", len(f.Sections))
	}
	w := &writer{File: f, class: f.ABI.class(), outputOf: make(map[*Section]*output, len(f.Sections))}
	for _, section := range f.Sections {
		for _, relocation := range section.Relocations {
			if err := relocation.check(section); err != nil {
				return nil, err
			}
		}
		out := &output{Section: *section}
		out.Address = 0
		if len(out.Relocations) > 0 {
			out.Data = slices.Clone(out.Data)
		}
		w.outputOf[section] = out
	}
	for _, symbol := range f.Symbols {
		if symbol.Section != nil && w.outputOf[symbol.Section] == nil {
			return nil, fmt.Errorf("the section of symbol %s is not in the file", symbol.Name)
		}
	}
	return w, nil
}

// add gives sections the next indices.
func (w *writer) add(outputs ...*output) {
	for _, out := range outputs {
		w.outputs = append(w.outputs, out)
		out.index = uint32(len(w.outputs))
	}
}

func newTable(name string, kind elf.SectionType, flags elf.SectionFlag, align, entrySize uint64) *output {
	return &output{Section: Section{Name: name, Type: kind, Flags: flags, Align: align}, entrySize: entrySize}
}

func newStrings(name string, flags elf.SectionFlag) *output {
	table := newTable(name, elf.SHT_STRTAB, flags, 1, 0)
	table.Data = []byte{0}
	return table
}

// addString appends to a string table, and returns the string's offset.
func (o *output) addString(s string) uint32 {
	if s == "" {
		return 0
	}
	offset := len(o.Data)
	o.Data = append(append(o.Data, s...), 0)
	return uint32(offset)
}

// A symbolTable is .symtab or .dynsym. Its link is its string table.
type symbolTable struct {
	*output
	symbols []*Symbol
	names   []uint32
	indexOf map[*Symbol]uint32
}

// newSymbolTable sizes a table of symbols, which it puts in ELF's order, with the local ones first.
func (w *writer) newSymbolTable(table, names *output, symbols []*Symbol, isLocal func(*Symbol) bool) *symbolTable {
	t := &symbolTable{output: table, indexOf: make(map[*Symbol]uint32, len(symbols))}
	for _, wantLocal := range []bool{true, false} {
		t.info = uint32(len(t.symbols) + 1) // ends as the index of the first global symbol
		for _, symbol := range symbols {
			if isLocal(symbol) == wantLocal {
				t.symbols = append(t.symbols, symbol)
				t.names = append(t.names, names.addString(symbol.Name))
				t.indexOf[symbol] = uint32(len(t.symbols))
			}
		}
	}
	t.link, t.Align, t.entrySize = names, w.word, w.symbolSize
	t.Data = make([]byte, uint64(len(symbols)+1)*w.symbolSize)
	return t
}

func (t *symbolTable) find(symbol *Symbol) (uint32, error) {
	index, ok := t.indexOf[symbol]
	if !ok && symbol != nil {
		return 0, errors.New("a relocation's symbol " + symbol.Name + " is not in the file")
	}
	return index, nil
}

// address returns where the layout has put a symbol.
func (w *writer) address(symbol *Symbol) uint64 {
	if symbol.Section == nil {
		return symbol.Value
	}
	return w.outputOf[symbol.Section].Address + symbol.Value
}

// fillSymbols writes a table's records, once sections have their indices and addresses.
func (w *writer) fillSymbols(t *symbolTable) {
	t.Data = t.Data[:w.symbolSize]
	for i, symbol := range t.symbols {
		section, bind := elf.SHN_UNDEF, symbol.Bind
		if symbol.Section != nil {
			section = elf.SectionIndex(w.outputOf[symbol.Section].index)
		} else if symbol.Absolute {
			section = elf.SHN_ABS
		}
		if uint32(i+1) < t.info {
			bind = elf.STB_LOCAL
		}
		t.Data = le.AppendUint32(t.Data, t.names[i])
		if w.id == elf.ELFCLASS32 {
			t.Data = w.appendWords(t.Data, w.address(symbol), symbol.Size)
		}
		t.Data = append(t.Data, elf.ST_INFO(bind, symbol.Type), byte(symbol.Visibility))
		t.Data = le.AppendUint16(t.Data, uint16(section))
		if w.id == elf.ELFCLASS64 {
			t.Data = w.appendWords(t.Data, w.address(symbol), symbol.Size)
		}
	}
}

// finish places the sections that have no offset yet from the given one on, and returns the file.
func (w *writer) finish(kind elf.Type, end uint64) []byte {
	names := newStrings(".shstrtab", 0)
	w.add(names)
	nameOffsets := make([]uint32, len(w.outputs))
	for i, out := range w.outputs {
		nameOffsets[i] = names.addString(out.Name)
	}
	for _, out := range w.outputs {
		if out.offset == 0 {
			out.offset = arith.RoundUp(end, out.Align)
			end = out.offset + uint64(len(out.Data))
		}
	}
	headers := arith.RoundUp(end, w.word)
	file := make([]byte, headers+w.section, headers+uint64(len(w.outputs)+1)*w.section+8)
	copy(file, w.fileHeader(kind, headers))
	for i, out := range w.outputs {
		copy(file[out.offset:], out.Data)
		file = w.appendSectionHeader(file, out, nameOffsets[i])
	}
	return file
}

func (w *writer) appendSectionHeader(file []byte, out *output, name uint32) []byte {
	var link uint32
	if out.link != nil {
		link = out.link.index
	}
	file = le.AppendUint32(le.AppendUint32(file, name), uint32(out.Type))
	file = w.appendWords(file, uint64(out.Flags), out.Address, out.offset, out.Size())
	file = le.AppendUint32(le.AppendUint32(file, link), out.info)
	return w.appendWords(file, max(out.Align, 1), out.entrySize)
}

// fileHeader returns the ELF header and the program headers. The last section holds the names.
func (w *writer) fileHeader(kind elf.Type, sectionHeaders uint64) []byte {
	out := make([]byte, elf.EI_NIDENT, w.header)
	copy(out, elf.ELFMAG)
	out[elf.EI_CLASS], out[elf.EI_DATA], out[elf.EI_VERSION] = byte(w.id), byte(elf.ELFDATA2LSB), byte(elf.EV_CURRENT)
	switch w.ABI {
	case HSA:
		out[elf.EI_OSABI], out[elf.EI_ABIVERSION] = byte(osabiHSA), byte(w.Version-versionBias)
	case Mesa:
		out[elf.EI_OSABI] = byte(osabiMesa)
	}
	var programHeaders, programSize uint64
	if len(w.programs) > 0 {
		programHeaders, programSize = w.header, programHeaderSize
	}
	const entry = 0
	out = le.AppendUint16(le.AppendUint16(out, uint16(kind)), uint16(elf.EM_AMDGPU))
	out = le.AppendUint32(out, uint32(elf.EV_CURRENT))
	out = w.appendWords(out, entry, programHeaders, sectionHeaders)
	out = le.AppendUint32(out, w.Flags)
	sections := uint64(len(w.outputs))
	for _, n := range []uint64{w.header, programSize, uint64(len(w.programs)), w.section, sections + 1, sections} {
		out = le.AppendUint16(out, uint16(n))
	}
	for _, p := range w.programs {
		out = le.AppendUint32(le.AppendUint32(out, p.Type), p.Flags)
		out = w.appendWords(out, p.Off, p.Vaddr, p.Vaddr, p.Filesz, p.Memsz, p.Align)
	}
	return out
}
