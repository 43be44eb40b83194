package object

import (
	"debug/elf"
	"fmt"

	"github.com/heddle-gpu/heddle/internal/arith"
)

// Place gives a relocatable object addresses and segments, so that Image can load it, as Mesa's
// loader does without linking. It leaves a code object as it is.
func (f *File) Place() {
	if f.Segments != nil {
		return
	}
	got := f.AddSection(".got", elf.SHT_PROGBITS, elf.SHF_ALLOC, gotEntrySize)
	for _, section := range f.Sections {
		for i := range section.Relocations {
			section.Relocations[i].bypassGOT(got)
		}
	}
	var end uint64
	for _, section := range f.Sections {
		if !section.loaded() {
			continue
		}
		section.Address = arith.RoundUp(end, max(section.Align, pageSize))
		end = section.Address + section.Size()
		segment := Segment{Address: section.Address, Data: section.Data, Size: section.Size(), Flags: elf.PF_R}
		if section.Flags&elf.SHF_WRITE != 0 {
			segment.Flags |= elf.PF_W
		}
		if section.Flags&elf.SHF_EXECINSTR != 0 {
			segment.Flags |= elf.PF_X
		}
		f.Segments = append(f.Segments, segment)
	}
}

// bypassGOT points a relocation that wants its symbol's entry in the global offset table at a new one.
func (r *Relocation) bypassGOT(got *Section) {
	if !r.Type.rule().viaGOT {
		return
	}
	got.Relocations = append(got.Relocations, Relocation{Offset: got.Size(), Type: Abs64, Symbol: r.Symbol})
	r.Symbol = &Symbol{Name: r.Symbol.Name, Section: got, Value: got.Size()}
	got.Data = le.AppendUint64(got.Data, 0)
}

// ImageSize returns how many bytes Image needs.
func (f *File) ImageSize() uint64 {
	var size uint64
	for _, segment := range f.Segments {
		size = max(size, segment.Address+segment.Size)
	}
	return size
}

// Image copies the segments into zeroed memory that has the given address, and relocates them.
func (f *File) Image(memory []byte, base uint64) error {
	for _, segment := range f.Segments {
		copy(memory[segment.Address:], segment.Data)
	}
	for _, section := range f.Sections {
		if !section.loaded() {
			continue
		}
		for _, r := range section.Relocations {
			place := section.Address + r.Offset
			if place+r.Type.rule().size > uint64(len(memory)) {
				return damaged(fmt.Errorf("section %s is in no segment", section.Name))
			}
			target, err := loadedAddress(r.Symbol, base)
			if err == nil {
				err = r.Type.apply(memory[place:], base+place, target+uint64(r.Addend))
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

func loadedAddress(symbol *Symbol, base uint64) (uint64, error) {
	switch {
	case symbol == nil:
		return base, nil
	case symbol.Section != nil:
		return base + symbol.Address(), nil
	case symbol.Absolute:
		return symbol.Value, nil
	case symbol.Bind == elf.STB_WEAK:
		return 0, nil
	}
	return 0, fmt.Errorf("undefined symbol %s", symbol.Name)
}
