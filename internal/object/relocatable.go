package object

import "debug/elf"

// Relocatable returns the file as an object that a linker or Mesa's loader takes. Addends go where
// llc puts them: in the relocation for amdhsa, and otherwise in the section's data.
func (f *File) Relocatable() ([]byte, error) {
	w, err := newWriter(f)
	if err != nil {
		return nil, err
	}
	isLocal := func(s *Symbol) bool { return s.Bind == elf.STB_LOCAL && s.Defined() }
	symbols := w.newSymbolTable(newTable(".symtab", elf.SHT_SYMTAB, 0, 0, 0), newStrings(".strtab", 0), f.Symbols, isLocal)
	for _, section := range f.Sections {
		out := w.outputOf[section]
		w.add(out)
		if len(out.Relocations) == 0 {
			continue
		}
		table, err := w.relocationTable(out, symbols)
		if err != nil {
			return nil, err
		}
		w.add(table)
	}
	w.add(symbols.output, symbols.link)
	w.fillSymbols(symbols)
	return w.finish(elf.ET_REL, w.header), nil
}

func (w *writer) relocationTable(target *output, symbols *symbolTable) (*output, error) {
	table := newTable(".rel"+target.Name, elf.SHT_REL, elf.SHF_INFO_LINK, w.word, 2*w.word)
	if w.ABI == HSA {
		table = newTable(".rela"+target.Name, elf.SHT_RELA, elf.SHF_INFO_LINK, w.word, 3*w.word)
	}
	table.link, table.info = symbols.output, target.index
	for _, r := range target.Relocations {
		symbol, err := symbols.find(r.Symbol)
		if err != nil {
			return nil, err
		}
		table.Data = w.appendRelocation(table.Data, r.Offset, symbol, r.Type)
		if table.Type == elf.SHT_RELA {
			table.Data = w.appendWords(table.Data, uint64(r.Addend))
		} else {
			r.Type.store(target.Data[r.Offset:], uint64(r.Addend))
		}
	}
	return table, nil
}
