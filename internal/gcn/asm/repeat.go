package asm

import (
	"bytes"
	"hash/maphash"
	"math/bits"
)

// repeats remembers the code of recent lines. Compilers write the same waits, moves and loads again
// and again, and copying their code is several times faster than assembling it.
type repeats struct {
	seed  maphash.Seed
	lines []repeat // a power of two of them
}

func newRepeats(text []byte) repeats {
	const bytesPerEntry, most = 128, 1 << 14
	return repeats{maphash.MakeSeed(), make([]repeat, min(1<<bits.Len(uint(len(text)/bytesPerEntry)), most))}
}

// A repeat is an instruction that names no symbol: where its line is in the text, and its code in a section.
type repeat struct {
	at, length uint32
	offset     uint32
	section    uint16
	size       uint8
}

// repeated assembles the rest of the line if it is a known instruction. Otherwise it returns the
// entry to fill in for it.
func (a *assembler) repeated() (entry *repeat, line []byte, done bool) {
	line, _, _ = bytes.Cut(a.Text[a.At:], []byte("\n"))
	entry = &a.repeats.lines[maphash.Bytes(a.repeats.seed, line)&uint64(len(a.repeats.lines)-1)]
	if int32(entry.section) != a.section || !bytes.Equal(line, a.Text[entry.at:][:entry.length]) {
		return entry, line, false
	}
	section := a.current()
	section.Data = append(section.Data, section.Data[entry.offset:][:entry.size]...)
	a.Seek(min(a.At+len(line)+1, len(a.Text)))
	return entry, line, true
}
