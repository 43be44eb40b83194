package object

// This file is the linker. There is only one input, so it has no symbols to merge: it groups the
// sections into segments, resolves what is relative, and leaves what is absolute to the loader.

import (
	"debug/elf"
	"errors"
	"fmt"
	"slices"

	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

const (
	pageSize     = 0x1000
	gotEntrySize = 8
	relaSize     = 24
	dynamicSize  = 16
)

type linker struct {
	*writer
	exports                           *symbolTable
	hash, relocations, got, directory *output

	gotOffset map[*Symbol]uint64
	deferred  []deferredRelocation
}

// A deferredRelocation is one that the loader applies.
type deferredRelocation struct {
	Relocation
	in *output
}

// Loadable returns the file as a code object, which a driver loads without linking. Global symbols
// are exported unless they are hidden; undefined ones are left for the loader to find.
func (f *File) Loadable() ([]byte, error) {
	if f.ABI == R600 {
		return nil, errors.New("R600 has no loadable code objects")
	}
	w, err := newWriter(f)
	if err != nil {
		return nil, err
	}
	l := newLinker(w)
	if err := l.planRelocations(); err != nil {
		return nil, err
	}
	end := l.layOut()
	if err := errors.Join(l.resolve(), l.fillRelocations()); err != nil {
		return nil, err
	}
	l.directory.Data = l.directoryData()
	symbols := w.newSymbolTable(newTable(".symtab", elf.SHT_SYMTAB, 0, 0, 0), newStrings(".strtab", 0), f.Symbols, isPrivate)
	w.add(symbols.output, symbols.link)
	w.fillSymbols(symbols)
	w.fillSymbols(l.exports)
	return w.finish(elf.ET_DYN, end), nil
}

// isPrivate reports whether a code object keeps a symbol to itself.
func isPrivate(s *Symbol) bool {
	return s.Bind == elf.STB_LOCAL || s.Visibility == elf.STV_HIDDEN || s.Visibility == elf.STV_INTERNAL
}

// isPreemptible reports whether the loader decides what a symbol refers to.
func isPreemptible(s *Symbol) bool {
	return !s.Defined() || !isPrivate(s) && s.Visibility == elf.STV_DEFAULT
}

func newLinker(w *writer) *linker {
	const data = elf.SHF_ALLOC | elf.SHF_WRITE
	l := &linker{
		writer:      w,
		hash:        newTable(".hash", elf.SHT_HASH, elf.SHF_ALLOC, 4, 4),
		relocations: newTable(".rela.dyn", elf.SHT_RELA, elf.SHF_ALLOC, w.word, relaSize),
		got:         newTable(".got", elf.SHT_PROGBITS, data, w.word, 0),
		directory:   newTable(".dynamic", elf.SHT_DYNAMIC, data, w.word, dynamicSize),
		gotOffset:   map[*Symbol]uint64{},
	}
	exported := slices.DeleteFunc(slices.Clone(w.Symbols), isPrivate)
	table, names := newTable(".dynsym", elf.SHT_DYNSYM, elf.SHF_ALLOC, 0, 0), newStrings(".dynstr", elf.SHF_ALLOC)
	l.exports = w.newSymbolTable(table, names, exported, isPrivate)
	l.hash.Data = hashTable(exported)
	l.hash.link, l.relocations.link, l.directory.link = table, table, names
	return l
}

// planRelocations sizes the global offset table and the loader's relocations.
func (l *linker) planRelocations() error {
	for _, section := range l.Sections {
		for _, r := range section.Relocations {
			switch rule := r.Type.rule(); {
			case r.Symbol == nil:
				return fmt.Errorf("%s is only for loaders", r.Type)
			case !r.Symbol.Defined() && (isPrivate(r.Symbol) || rule.relative && !rule.viaGOT):
				return fmt.Errorf("undefined symbol %s", r.Symbol.Name)
			case r.Symbol.Section != nil && l.outputOf[r.Symbol.Section] == nil:
				return fmt.Errorf("the section of symbol %s is not in the file", r.Symbol.Name)
			case rule.viaGOT:
				l.addGOTEntry(r.Symbol)
			case needsLoader(section, r):
				l.deferred = scratch.Append(l.deferred, deferredRelocation{r, l.outputOf[section]})
			}
		}
	}
	l.relocations.Data = make([]byte, len(l.deferred)*relaSize)
	l.directory.Data = l.directoryData()
	return nil
}

func needsLoader(in *Section, r Relocation) bool {
	return in.loaded() && !r.Type.rule().relative && !r.Symbol.Absolute
}

func (l *linker) addGOTEntry(symbol *Symbol) {
	if _, ok := l.gotOffset[symbol]; ok {
		return
	}
	offset := l.got.Size()
	l.gotOffset[symbol] = offset
	l.got.Data = le.AppendUint64(l.got.Data, symbol.Value)
	if !symbol.Absolute {
		l.deferred = scratch.Append(l.deferred, deferredRelocation{Relocation{Offset: offset, Type: Abs64, Symbol: symbol}, l.got})
	}
}

// layOut numbers the sections, and gives addresses and offsets to those that are loaded. It
// returns the offset that follows them.
func (l *linker) layOut() (end uint64) {
	var notes, constants, code, data, zeros, others []*output
	for _, section := range l.Sections {
		switch out := l.outputOf[section]; {
		case !out.loaded():
			others = append(others, out)
		case out.Type == elf.SHT_NOTE:
			notes = append(notes, out)
		case out.Type == elf.SHT_NOBITS:
			zeros = append(zeros, out)
		case out.Flags&elf.SHF_EXECINSTR != 0:
			code = append(code, out)
		case out.Flags&elf.SHF_WRITE != 0:
			data = append(data, out)
		default:
			constants = append(constants, out)
		}
	}
	tables := slices.DeleteFunc([]*output{l.exports.output, l.hash, l.exports.link, l.relocations}, isEmpty)
	pointers := slices.DeleteFunc([]*output{l.directory, l.got}, isEmpty)

	programs := 4 + min(len(code), 1) + len(notes) // PT_PHDR, PT_DYNAMIC and two or three loads
	headersSize := uint64(programs) * programHeaderSize
	l.addProgram(elf.PT_PHDR, elf.PF_R, &output{offset: l.header, Section: Section{Address: l.header, Zeros: headersSize, Align: l.word}})
	end = l.addLoad(elf.PF_R, l.header+headersSize, slices.Concat(notes, tables, constants))
	end = l.addLoad(elf.PF_R|elf.PF_X, end, code)
	end = l.addLoad(elf.PF_R|elf.PF_W, end, slices.Concat(pointers, data, zeros))
	l.addProgram(elf.PT_DYNAMIC, elf.PF_R|elf.PF_W, l.directory)
	for _, note := range notes {
		l.addProgram(elf.PT_NOTE, elf.PF_R, note)
	}
	l.add(others...)
	return end
}

func isEmpty(out *output) bool { return out.Size() == 0 }

func (l *linker) addProgram(kind elf.ProgType, flags elf.ProgFlag, out *output) {
	l.programs = append(l.programs, elf.Prog64{
		Type: uint32(kind), Flags: uint32(flags),
		Off: out.offset, Vaddr: out.Address, Filesz: out.Size(), Memsz: out.Size(), Align: max(out.Align, 1),
	})
}

// addLoad makes a segment of sections, from an offset in the file on, and returns where it ends.
// A segment starts on a page of its own in memory, without being padded to one in the file.
func (l *linker) addLoad(flags elf.ProgFlag, offset uint64, sections []*output) (end uint64) {
	if len(sections) == 0 {
		return offset
	}
	load := elf.Prog64{Type: uint32(elf.PT_LOAD), Flags: uint32(flags), Align: pageSize}
	for _, out := range sections {
		load.Align = max(load.Align, out.Align)
	}
	if previous := l.programs[len(l.programs)-1]; elf.ProgType(previous.Type) == elf.PT_LOAD {
		load.Off = arith.RoundUp(offset, sections[0].Align)
		load.Vaddr = arith.RoundUp(previous.Vaddr+previous.Memsz, load.Align) + load.Off%load.Align
	} else {
		load.Filesz, load.Memsz = offset, offset // the first segment holds the headers
	}
	for _, out := range sections {
		out.Address = arith.RoundUp(load.Vaddr+load.Memsz, out.Align)
		load.Memsz = out.Address - load.Vaddr + out.Size()
		out.offset = load.Off + load.Filesz
		if out.Type != elf.SHT_NOBITS {
			out.offset, load.Filesz = load.Off+out.Address-load.Vaddr, load.Memsz
		}
	}
	l.add(sections...)
	l.programs = append(l.programs, load)
	return load.Off + load.Filesz
}

// resolve applies the relocations that do not depend on where the object is loaded.
func (l *linker) resolve() error {
	for _, section := range l.Sections {
		out := l.outputOf[section]
		for _, r := range section.Relocations {
			if needsLoader(section, r) {
				continue
			}
			target := l.address(r.Symbol)
			if r.Type.rule().viaGOT {
				target = l.got.Address + l.gotOffset[r.Symbol]
			}
			if err := r.Type.apply(out.Data[r.Offset:], out.Address+r.Offset, target+uint64(r.Addend)); err != nil {
				return fmt.Errorf("%s: %w", r.Symbol.Name, err)
			}
		}
	}
	return nil
}

func (l *linker) fillRelocations() error {
	data := l.relocations.Data[:0]
	for _, r := range l.deferred {
		if r.Type == Abs64 && !isPreemptible(r.Symbol) {
			r.Type, r.Symbol, r.Addend = Relative64, nil, r.Addend+int64(l.address(r.Symbol))
		}
		if r.Symbol != nil && isPrivate(r.Symbol) {
			return fmt.Errorf("a code object cannot have %s of %s, which it does not export", r.Type, r.Symbol.Name)
		}
		symbol, err := l.exports.find(r.Symbol)
		if err != nil {
			return err
		}
		data = l.appendRelocation(data, r.in.Address+r.Offset, symbol, r.Type)
		data = l.appendWords(data, uint64(r.Addend))
	}
	l.relocations.Data = data
	return nil
}

// directoryData returns the dynamic section, which tells a loader where the other tables are.
func (l *linker) directoryData() []byte {
	var data []byte
	add := func(tag elf.DynTag, value uint64) { data = l.appendWords(data, uint64(tag), value) }
	if len(l.deferred) > 0 {
		add(elf.DT_RELA, l.relocations.Address)
		add(elf.DT_RELASZ, l.relocations.Size())
		add(elf.DT_RELAENT, relaSize)
	}
	add(elf.DT_SYMTAB, l.exports.Address)
	add(elf.DT_SYMENT, l.symbolSize)
	add(elf.DT_STRTAB, l.exports.link.Address)
	add(elf.DT_STRSZ, l.exports.link.Size())
	add(elf.DT_HASH, l.hash.Address)
	add(elf.DT_NULL, 0)
	return data
}

// hashTable returns System V's hash table, with a bucket for each entry of the symbol table.
func hashTable(symbols []*Symbol) []byte {
	n := uint32(len(symbols) + 1)
	buckets, chains := make([]uint32, n), make([]uint32, n)
	for i, symbol := range symbols {
		index, bucket := uint32(i+1), hashName(symbol.Name)%n
		chains[index], buckets[bucket] = buckets[bucket], index
	}
	var data []byte
	for _, word := range slices.Concat([]uint32{n, n}, buckets, chains) {
		data = le.AppendUint32(data, word)
	}
	return data
}

func hashName(name string) uint32 {
	const top = 0xF << 28
	var hash uint32
	for i := range len(name) {
		hash = hash<<4 + uint32(name[i])
		hash = (hash ^ hash&top>>24) &^ top
	}
	return hash
}
