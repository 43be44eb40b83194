package asm

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/object"
)

const (
	maxSectionSize = 1 << 30
	maxAlignment   = 16 // as a power of two
)

// A directive reads its operands. It is told where its name is, and the number in its row of the table.
type directive struct {
	name string
	read func(a *assembler, at, argument int)
	with int
}

// directives starts with those that llc writes most often.
var directives = [...]directive{
	{".set", (*assembler).set, 0},
	{".long", (*assembler).integers, 4},
	{".section", (*assembler).sectionDirective, 0},
	{".text", (*assembler).namedSection, 0},
	{".byte", (*assembler).integers, 1},
	{".short", (*assembler).integers, 2},
	{".quad", (*assembler).integers, 8},
	{".p2align", (*assembler).alignToPower, 1},
	{".type", (*assembler).symbolType, 0},
	{".size", (*assembler).symbolSize, 0},
	{".globl", (*assembler).binding, int(elf.STB_GLOBAL)},
	{".global", (*assembler).binding, int(elf.STB_GLOBAL)},
	{".weak", (*assembler).binding, int(elf.STB_WEAK)},
	{".local", (*assembler).binding, int(elf.STB_LOCAL)},
	{".protected", (*assembler).visibility, int(elf.STV_PROTECTED)},
	{".hidden", (*assembler).visibility, int(elf.STV_HIDDEN)},
	{".internal", (*assembler).visibility, int(elf.STV_INTERNAL)},
	{".equ", (*assembler).set, 0},
	{".data", (*assembler).namedSection, 0},
	{".rodata", (*assembler).namedSection, 0},
	{".bss", (*assembler).namedSection, 0},
	{".int", (*assembler).integers, 4},
	{".2byte", (*assembler).integers, 2},
	{".4byte", (*assembler).integers, 4},
	{".8byte", (*assembler).integers, 8},
	{".uleb128", (*assembler).varint, 0},
	{".sleb128", (*assembler).varint, 1},
	{".ascii", (*assembler).strings, 0},
	{".asciz", (*assembler).strings, 1},
	{".string", (*assembler).strings, 1},
	{".zero", (*assembler).space, 0},
	{".space", (*assembler).space, 0},
	{".skip", (*assembler).space, 0},
	{".fill", (*assembler).fill, 0},
	{".p2alignl", (*assembler).alignToPower, 4},
	{".align", (*assembler).alignToBytes, 1},
	{".balign", (*assembler).alignToBytes, 1},
	{".comm", (*assembler).common, 0},
	{".ident", (*assembler).ident, 0},
	{".amdhsa_kernel", (*assembler).kernelBlock, 0},
	{".amdhsa_code_object_version", (*assembler).version, 0},
	{".amdgcn_target", (*assembler).target, 0},
	{".amdgpu_metadata", (*assembler).metadata, 0},
	{".amdgpu_hsa_kernel", (*assembler).mesaKernel, 0},
	{".amd_kernel_code_t", (*assembler).headerBlock, 0},
	{".amd_amdgpu_isa", (*assembler).isaName, 0},
	{".amdgpu_lds", (*assembler).lds, 0},
}

// ignored are the beginnings of the directives that serve only debuggers and linkers.
var ignored = [...]string{".file", ".loc", ".cfi_", ".addrsig"}

func (a *assembler) directive(name []byte, at int) {
	for i := range directives {
		if d := &directives[i]; d.name == string(name) {
			d.read(a, at, d.with)
			return
		}
	}
	if !slices.ContainsFunc(ignored[:], func(prefix string) bool { return bytes.HasPrefix(name, []byte(prefix)) }) {
		a.Errorf(at, "unknown directive %s", name)
	}
	line, _, _ := bytes.Cut(a.Text[a.At:], []byte("\n"))
	a.At += len(line)
}

func (a *assembler) set(_, _ int) {
	at, name := a.Mark(), a.Name()
	a.Expect(',')
	a.assign(name, at)
}

func (a *assembler) binding(_, bind int) {
	for more := true; more; more = a.Accept(',') {
		s := a.symbolNamed(a.Name())
		s.Bind, s.bound = elf.SymBind(bind), true
	}
}

func (a *assembler) visibility(_, visibility int) {
	for more := true; more; more = a.Accept(',') {
		a.symbolNamed(a.Name()).Visibility = elf.SymVis(visibility)
	}
}

var symbolTypes = [...]string{elf.STT_NOTYPE: "notype", elf.STT_OBJECT: "object", elf.STT_FUNC: "function"}

func (a *assembler) symbolType(_, _ int) {
	name := a.Name()
	a.Expect(',')
	a.Expect('@')
	s, typ := a.symbolNamed(name), slices.Index(symbolTypes[:], string(a.PeekWord()))
	if typ < 0 {
		a.Unexpected("function, object or notype")
	}
	if a.Word(); s.Type != object.TypeKernel {
		s.Type = elf.SymType(typ)
	}
}

func (a *assembler) symbolSize(_, _ int) {
	name := a.Name()
	a.Expect(',')
	size := a.site(a.At)
	a.Expression()
	a.symbolNamed(name).size = size
}

// sectionFlags gives the letters of the flags that an object keeps.
var sectionFlags = [...]struct {
	letter string
	flag   elf.SectionFlag
}{{"a", elf.SHF_ALLOC}, {"w", elf.SHF_WRITE}, {"x", elf.SHF_EXECINSTR}}

// usualKind returns the type and the flags that a section's name implies.
func usualKind(name string) (elf.SectionType, elf.SectionFlag) {
	stem, _, _ := strings.Cut(strings.TrimPrefix(name, "."), ".")
	switch stem {
	case "text":
		return elf.SHT_PROGBITS, elf.SHF_ALLOC | elf.SHF_EXECINSTR
	case "rodata":
		return elf.SHT_PROGBITS, elf.SHF_ALLOC
	case "data":
		return elf.SHT_PROGBITS, elf.SHF_ALLOC | elf.SHF_WRITE
	case "bss":
		return elf.SHT_NOBITS, elf.SHF_ALLOC | elf.SHF_WRITE
	default:
		return elf.SHT_PROGBITS, 0
	}
}

func (a *assembler) switchTo(name string) {
	for i := len(a.sectionIDs); i < len(a.file.Sections); i++ { // a note adds its section too
		a.sectionIDs[a.file.Sections[i].Name] = int32(i + 1)
	}
	if a.section = a.sectionIDs[name]; a.section != 0 {
		return
	}
	kind, flags := usualKind(name)
	section := a.file.AddSection(name, kind, flags, 1)
	if a.section = int32(len(a.file.Sections)); flags&elf.SHF_EXECINSTR != 0 {
		section.Align = 4
	}
	if name == object.ConfigSection {
		a.file.ABI = object.Mesa
	}
}

// namedSection reads a directive that is the name of a section.
func (a *assembler) namedSection(at, _ int) {
	a.Seek(at)
	a.switchTo(string(a.Name()))
}

func (a *assembler) sectionDirective(_, _ int) {
	a.switchTo(string(a.Name()))
	section := a.current()
	if !a.Accept(',') {
		return
	}
	letters := string(a.Quoted())
	for _, f := range sectionFlags {
		if strings.Contains(letters, f.letter) {
			section.Flags |= f.flag
		}
	}
	if !a.Accept(',') {
		return
	}
	a.Expect('@')
	switch at, kind := a.Mark(), string(a.Word()); {
	case kind == "nobits" && len(section.Data) == 0:
		section.Type = elf.SHT_NOBITS
	case kind == "note":
		section.Type = elf.SHT_NOTE
	case kind != "progbits":
		a.Errorf(at, "%s cannot have the type @%s", section.Name, kind)
	}
	for a.Accept(',') { // the size of entries and the group matter only among several objects
		a.Name()
	}
}

func (a *assembler) integers(at, size int) {
	section := a.dataSection(at)
	for more := true; more; more = a.Accept(',') {
		a.here = int64(len(section.Data))
		section.Data = append(section.Data, make([]byte, size)...)
		if at, v := a.Mark(), a.Expression(); v.IsNumber() && v.Specifier == "" {
			a.store(section.Data[a.here:], v.Number, at)
		} else {
			a.fixups = append(a.fixups, fixup{a.site(at), a.here, size, fixData})
		}
	}
}

func (a *assembler) varint(at, signed int) {
	const payload, more, sign = 0x7f, 0x80, 0x40
	section, value := a.dataSection(at), a.Number(math.MinInt64, math.MaxInt64)
	if signed == 0 {
		section.Data = binary.AppendUvarint(section.Data, uint64(value))
		return
	}
	for ; value < -sign || value >= sign; value >>= 7 {
		section.Data = append(section.Data, byte(value)|more)
	}
	section.Data = append(section.Data, byte(value)&payload)
}

func (a *assembler) strings(at, zeros int) {
	section := a.dataSection(at)
	for more := true; more; more = a.Accept(',') {
		section.Data = append(append(section.Data, a.Quoted()...), make([]byte, zeros)...)
	}
}

// optional reads a comma and a number, if they come next.
func (a *assembler) optional(otherwise, low, high int64) int64 {
	if !a.Accept(',') {
		return otherwise
	}
	return a.Number(low, high)
}

func (a *assembler) space(at, _ int) {
	count := a.Number(0, maxSectionSize)
	a.repeat(at, count, 1, a.optional(0, math.MinInt8, math.MaxUint8))
}

func (a *assembler) fill(at, _ int) {
	count, size := a.Number(0, maxSectionSize), a.optional(1, 0, 8)
	a.repeat(at, count, size, int64(uint32(a.optional(0, math.MinInt32, math.MaxUint32))))
}

// maxFilled bounds what repeat stores. Fuzzing lowers it, to tell a runaway from a large object that was asked for.
var maxFilled int64 = maxSectionSize

// repeat adds the low bytes of a value count times.
func (a *assembler) repeat(at int, count, size, value int64) {
	section := a.current()
	switch {
	case int64(section.Size())+count*size > maxSectionSize:
		a.Errorf(at, "%s would be larger than %d bytes", section.Name, maxSectionSize)
	case section.Type == elf.SHT_NOBITS && value == 0:
		section.Zeros += uint64(count * size)
	case a.filled+count*size > maxFilled:
		a.Errorf(at, "the sections together would be larger than %d bytes", maxFilled)
	default:
		a.filled += count * size
		pattern := binary.LittleEndian.AppendUint64(nil, uint64(value))[:size]
		section = a.dataSection(at)
		section.Data = append(section.Data, bytes.Repeat(pattern, int(count))...)
	}
}

func (a *assembler) alignToPower(at, size int) {
	a.alignWithFill(at, 1<<a.Number(0, maxAlignment), int64(size))
}

func (a *assembler) alignToBytes(at, size int) { a.alignWithFill(at, a.alignment(), int64(size)) }

func (a *assembler) alignment() int64 {
	at, alignment := a.Mark(), a.Number(1, 1<<maxAlignment)
	if bits.OnesCount64(uint64(alignment)) != 1 {
		a.Errorf(at, "an alignment must be a power of two")
	}
	return alignment
}

// alignWithFill reads what to pad with. In code, that is s_nop unless the directive says otherwise.
func (a *assembler) alignWithFill(at int, alignment, size int64) {
	given := a.Peek() == ','
	value := a.optional(0, -1<<(8*size-1), 1<<(8*size)-1)
	if a.current().Flags&elf.SHF_EXECINSTR != 0 && !given {
		nop, _ := isa.Encode(a.Target, &isa.Inst{Op: isa.SNop}, nil) // every chip has it
		value, size = int64(binary.LittleEndian.Uint32(nop)), int64(len(nop))
	}
	a.align(at, alignment, size, value)
}

func (a *assembler) align(at int, alignment, size, value int64) {
	section := a.current()
	section.Align = max(section.Align, uint64(alignment))
	gap := arith.RoundUp(int64(section.Size()), alignment) - int64(section.Size())
	a.repeat(at, gap%size, 1, 0)
	a.repeat(at, gap/size, size, value)
	a.here = int64(section.Size())
}

// common reads ".comm NAME, SIZE, LOG2ALIGNMENT". With no linker to merge it with others, the symbol goes in .bss.
func (a *assembler) common(at, _ int) {
	name, resume := a.Name(), a.section
	a.Expect(',')
	size, alignment := a.Number(0, maxSectionSize), int64(1)<<a.optional(0, 0, maxAlignment)
	a.switchTo(".bss")
	a.align(at, alignment, 1, 0)
	a.defineLabel(name, at)
	a.repeat(at, size, 1, 0)
	s := a.symbolNamed(name)
	if s.Type, s.Size, a.section = elf.STT_OBJECT, uint64(size), resume; !s.bound {
		s.Bind = elf.STB_GLOBAL
	}
}

func (a *assembler) ident(at, _ int) {
	resume := a.section
	if a.switchTo(".comment"); a.current().Size() == 0 {
		a.repeat(at, 1, 1, 0)
	}
	a.strings(at, 1)
	a.section = resume
}
