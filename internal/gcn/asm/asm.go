// Package asm turns AMD assembly in LLVM's syntax into an object, and an object back into assembly.
//
// The assembler makes one pass, since no instruction's size depends on a label. An expression that
// cannot be worked out when it is met is remembered by its place in the text, and read again at the end.
package asm

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/syntax"
	"github.com/heddle-gpu/heddle/internal/object"
)

const (
	bytesPerSymbol = 1024 // of text, in what llc writes
)

type assembler struct {
	syntax.Parser
	file       *object.File
	section    int32 // the current one, counting from 1
	here       int64 // the offset in it of the statement being read
	filled     int64 // bytes that have been stored as repeats, in all sections
	symbols    []symbol
	symbolIDs  map[string]int32
	sectionIDs map[string]int32
	fixups     []fixup
	kernels    []*kernel

	headerFields map[string]object.Field
	headerValues []headerValue

	repeats     repeats
	entry       *repeat // for the line being read
	line        []byte
	namedSymbol bool // the instruction being read has done so

	finished bool // the whole text has been read, so what is not defined now never will be
	chain    int  // how many definitions are being evaluated, each for the one before
}

// Assemble turns a file's text into an object. It is for mesa3d if the text has that system's directives
// or the chip is too old for amdhsa. The text may narrow down the target's settings.
func Assemble(t chip.Target, name string, text []byte) (file *object.File, err error) {
	defer diag.Catch(&err)
	if reason := diag.NotText(text); reason != "" {
		return nil, diag.Errorf(name, 1, 1, "%s", reason)
	}
	a := &assembler{file: &object.File{ABI: object.HSA, Version: object.NewestVersion}}
	a.symbolIDs, a.sectionIDs = make(map[string]int32, len(text)/bytesPerSymbol), map[string]int32{}
	a.symbols, a.repeats = make([]symbol, 0, len(text)/bytesPerSymbol), newRepeats(text)
	a.Parser = syntax.Parser{Scanner: syntax.Scanner{File: name, Text: text, Symbols: a}, Target: t}
	if !t.Has(chip.Flat) {
		a.file.ABI = object.Mesa
	}
	a.switchTo(".text")
	a.current().Data = make([]byte, 0, len(text)/8)
	for a.Seek(0); a.At < len(text); {
		a.statement()
	}
	a.finish()
	return a.file, nil
}

func (a *assembler) current() *object.Section { return a.file.Sections[a.section-1] }

// statement reads a label, or the rest of a line.
func (a *assembler) statement() {
	if c := a.Peek(); c == '\n' || c == '#' {
		a.SkipLine()
		return
	}
	if a.here = int64(a.current().Size()); a.Peek() != '.' {
		var done bool
		if a.entry, a.line, done = a.repeated(); done {
			return
		}
	}
	at, name := a.Mark(), a.Name()
	switch {
	case a.Accept(':'):
		a.defineLabel(name, at)
		return
	case a.Accept('='):
		a.assign(name, at)
	case bytes.HasPrefix(name, []byte(".")):
		a.directive(name, at)
	default:
		a.instruction(name, at)
	}
	a.EndLine()
}

func (a *assembler) instruction(mnemonic []byte, at int) {
	section := a.dataSection(at)
	a.namedSymbol = false
	section.Data = a.Instruction(at, mnemonic, section.Data)
	switch {
	case !a.namedSymbol && a.At <= at+len(a.line) && int64(a.At) < math.MaxUint32 && a.section < math.MaxUint16:
		*a.entry = repeat{uint32(at), uint32(len(a.line)), uint32(a.here), uint16(a.section), uint8(len(section.Data) - int(a.here))}
	case a.Late == 0:
	case a.Inst.Op.Row().Imm == isa.ImmBranch:
		a.fixups = append(a.fixups, fixup{a.site(a.Late), a.here, 2, fixBranch})
	default:
		a.fixups = append(a.fixups, fixup{a.site(a.Late), int64(len(section.Data) - 4), 4, fixLiteral})
	}
}

// dataSection returns the current section, which must be able to hold bytes.
func (a *assembler) dataSection(at int) *object.Section {
	section := a.current()
	if section.Type == elf.SHT_NOBITS {
		a.Errorf(at, "%s can hold only zeros", section.Name)
	}
	return section
}

func (a *assembler) finish() {
	a.finished = true
	for _, k := range a.kernels {
		a.finishKernel(k)
	}
	for _, h := range a.headerValues {
		a.setHeader(h, a.evaluate(h.site))
	}
	for _, f := range a.fixups {
		a.fix(f)
	}
	a.exportSymbols()
	a.dropDebugSections()
	if a.file.Flags = Flags(a.Target, a.file.ABI); a.file.ABI != object.HSA {
		a.file.Version = 0
	}
}

// dropDebugSections leaves out debugging information, which would be incomplete without its line table.
func (a *assembler) dropDebugSections() {
	isDebug := func(s *object.Section) bool { return s != nil && strings.HasPrefix(s.Name, ".debug_") }
	a.file.Sections = slices.DeleteFunc(a.file.Sections, isDebug)
	a.file.Symbols = slices.DeleteFunc(a.file.Symbols, func(s *object.Symbol) bool { return isDebug(s.Section) })
}

// A fixup is a value in a section that is filled in at the end.
type fixup struct {
	site
	offset int64
	size   int
	kind   fixupKind
}

type fixupKind uint8

const (
	fixData fixupKind = iota
	fixLiteral
	fixBranch
)

// specifiers gives the relocation that each suffix of a symbol asks for.
var specifiers = [...]struct {
	text string
	kind object.RelocationType
}{
	{"rel32@lo", object.Rel32Lo}, {"rel32@hi", object.Rel32Hi}, {"abs32@lo", object.Abs32Lo}, {"abs32@hi", object.Abs32Hi},
	{"gotpcrel32@lo", object.GOTPCRel32Lo}, {"gotpcrel32@hi", object.GOTPCRel32Hi}, {"gotpcrel", object.GOTPCRel},
	{"rel64", object.Rel64},
}

func (a *assembler) fix(f fixup) {
	v, data := a.evaluate(f.site), a.file.Sections[f.section-1].Data[f.offset:][:f.size]
	switch {
	case f.kind == fixBranch:
		binary.LittleEndian.PutUint16(data, uint16(a.distance(f, v)))
	case v.IsNumber() && v.Specifier == "abs32@hi":
		a.store(data, v.Number>>32, f.at)
	case v.IsNumber() && v.Specifier == "abs32@lo":
		a.store(data, v.Number&math.MaxUint32, f.at)
	case v.IsNumber() && v.Specifier == "":
		a.store(data, v.Number, f.at)
	default:
		a.relocate(f, v)
	}
}

// store writes a number that must fit, with or without a sign.
func (a *assembler) store(data []byte, value int64, at int) {
	if bits := 8 * len(data); bits < 64 && (value < -1<<(bits-1) || value >= 1<<bits) {
		a.Errorf(at, "%d does not fit in %d bits", value, bits)
	}
	for i := range data {
		data[i] = byte(value >> (8 * i))
	}
}

// distance returns the operand of a branch.
func (a *assembler) distance(f fixup, target syntax.Value) int64 {
	const size = 4
	distance := target.Number - f.offset - size
	switch {
	case target.IsNumber():
		return a.Within(target, f.at, math.MinInt16, math.MaxUint16)
	case target.Base < 0:
		a.Errorf(f.at, "%s is not defined", a.symbols[target.Symbol-1].Name)
	case target.Base != f.section || target.Minus != 0 || target.Specifier != "":
		a.Errorf(f.at, "a branch cannot leave its section")
	case distance%size != 0:
		a.Errorf(f.at, "the target of the branch is not aligned")
	case distance/size != int64(int16(distance/size)):
		a.Errorf(f.at, "the target is %d bytes away, too far for a branch", distance)
	}
	return distance / size
}

func (a *assembler) relocate(f fixup, v syntax.Value) {
	kind, err := relocationType(f, v)
	if err != nil {
		a.Errorf(f.at, "%v", err)
	}
	target, addend := a.relocationTarget(v, f.at)
	if v.Minus != 0 {
		addend += f.offset
	}
	section := a.file.Sections[f.section-1]
	section.Relocations = append(section.Relocations, object.Relocation{Offset: uint64(f.offset), Type: kind, Symbol: target, Addend: addend})
}

func relocationType(f fixup, v syntax.Value) (object.RelocationType, error) {
	wide := f.size == 8
	switch {
	case v.Base == 0 || v.Minus != 0 && v.Minus != f.section || f.size < 4:
		return 0, errors.New("no relocation can express this value")
	case v.Minus != 0 && wide:
		return object.Rel64, nil
	case v.Minus != 0, v.Specifier == "" && f.kind == fixLiteral:
		return object.Rel32, nil
	case wide && (v.Specifier == "" || v.Specifier == "abs64"):
		return object.Abs64, nil
	case v.Specifier == "":
		return object.Abs32, nil
	}
	for _, s := range specifiers {
		if s.text == v.Specifier && wide == (s.kind == object.Rel64) {
			return s.kind, nil
		}
	}
	return 0, errors.New("@" + v.Specifier + " is no relocation of this size")
}
