package object

import (
	"debug/elf"
	"errors"
	"fmt"
	"slices"

	"github.com/tinylib/msgp/msgp"

	"github.com/heddle-gpu/heddle/internal/arith"
)

// A NoteKind says what a note holds.
type NoteKind struct {
	Owner string
	Type  uint32
}

// The notes of AMD objects.
var (
	NoteMetadata = NoteKind{"AMDGPU", 32} // Metadata, as MessagePack
	NoteISAName  = NoteKind{"AMD", 11}    // mesa3d's triple and chip, as in amdgcn-mesa-mesa3d--gfx600
)

const (
	noteSection    = ".note"
	noteAlign      = 4
	noteHeaderSize = 12
)

// AddNote appends a note to the section .note, which it creates if need be.
func (f *File) AddNote(kind NoteKind, contents []byte) {
	section := f.Section(noteSection)
	if section == nil {
		section = f.AddSection(noteSection, elf.SHT_NOTE, 0, noteAlign)
		if f.ABI == HSA {
			section.Flags = elf.SHF_ALLOC
		}
	}
	section.Data = appendNote(section.Data, kind, contents)
}

func appendNote(data []byte, kind NoteKind, contents []byte) []byte {
	for _, word := range []uint32{uint32(len(kind.Owner) + 1), uint32(len(contents)), kind.Type} {
		data = le.AppendUint32(data, word)
	}
	data = pad(append(append(data, kind.Owner...), 0), noteAlign)
	return pad(append(data, contents...), noteAlign)
}

// Note returns the contents of the first note of a kind, or nil.
func (f *File) Note(kind NoteKind) ([]byte, error) {
	_, contents, err := f.findNote(kind)
	return contents, err
}

// findNote returns the first whole note of a kind, with its header and padding, and its contents.
func (f *File) findNote(kind NoteKind) (whole, contents []byte, err error) {
	notes, err := f.findNotes(kind)
	if len(notes) == 0 {
		return nil, nil, err
	}
	return notes[0].whole, notes[0].contents, nil
}

type note struct{ whole, contents []byte }

func (f *File) findNotes(kind NoteKind) (notes []note, err error) {
	for _, section := range f.Sections {
		if section.Type != elf.SHT_NOTE {
			continue
		}
		for data := section.Data; len(data) >= noteHeaderSize; {
			ownerEnd := noteHeaderSize + uint64(le.Uint32(data))
			start := arith.RoundUp(ownerEnd, noteAlign)
			end := start + uint64(le.Uint32(data[4:]))
			if end > uint64(len(data)) {
				return nil, damaged(errors.New("a note is longer than its section"))
			}
			next := min(arith.RoundUp(end, noteAlign), uint64(len(data)))
			if le.Uint32(data[8:]) == kind.Type && string(data[noteHeaderSize:ownerEnd]) == kind.Owner+"\x00" {
				notes = append(notes, note{data[:next], data[start:end]})
			}
			data = data[next:]
		}
	}
	return notes, nil
}

// AddMetadata adds the note that describes the kernels. A mesa3d or R600 object may have one too,
// though llc's do not.
func (f *File) AddMetadata(m *Metadata) error {
	contents, err := m.MarshalMsg(nil)
	if err == nil {
		f.AddNote(NoteMetadata, contents)
	}
	return err
}

// Metadata returns the description of the kernels, or nil if the file has none. A linker keeps the note
// of each of its inputs; of a kernel that several describe, it takes the first.
func (f *File) Metadata() (all *Metadata, err error) {
	notes, err := f.findNotes(NoteMetadata)
	seen := map[string]bool{}
	for _, n := range notes {
		m := new(Metadata)
		// Skipping first shows that the lengths are honest, before memory is allocated for them.
		if _, err = msgp.Skip(n.contents); err == nil {
			_, err = m.UnmarshalMsg(n.contents)
		}
		if err != nil {
			return nil, damaged(fmt.Errorf("metadata: %w", err))
		}
		if all == nil {
			all = m
		} else {
			all.Kernels = append(all.Kernels, slices.DeleteFunc(slices.Clone(m.Kernels), func(k Kernel) bool { return seen[k.Name] })...)
		}
		for i := range m.Kernels {
			seen[m.Kernels[i].Name] = true
		}
	}
	return all, err
}

// ShrinkMetadata overwrites the metadata in the bytes that the file was read from, so that nothing
// else moves. The new metadata must leave room for a note that fills the gap.
func (f *File) ShrinkMetadata(m *Metadata) error {
	old, _, err := f.findNote(NoteMetadata)
	if err != nil {
		return err
	}
	contents, err := m.MarshalMsg(nil)
	if err != nil {
		return err
	}
	filler := NoteKind{Owner: "pad"}
	notes := appendNote(nil, NoteMetadata, contents)
	gap := len(old) - len(notes) - len(appendNote(nil, filler, nil))
	if gap < 0 {
		return errors.New("the changed metadata does not fit in the place of the old")
	}
	copy(old, appendNote(notes, filler, make([]byte, gap)))
	return nil
}
