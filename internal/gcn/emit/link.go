package emit

import (
	"cmp"
	"debug/elf"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/heddle-gpu/heddle/internal/arith"
	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/gcn/asm"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/gcn/mir"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/object"
	"github.com/heddle-gpu/heddle/internal/scratch"
)

const (
	usualVersion = 5 // of a code object
	kernelAlign  = 256

	// The chip fetches code in lines, and some lines ahead.
	codeLine, linesAhead, linesAheadOnCDNA = 128, 3, 8
)

type linker struct {
	module    *ir.Module
	t         chip.Target
	options   Options
	functions []Function

	file     object.File
	text     *object.Section
	symbols  []*object.Symbol // by ID; nil for what is left out
	names    map[string]bool
	calls    callGraph
	metadata object.Metadata
	reports  []Report
	lines    []object.Line
	stored   int // bytes of variables in the file
}

// Link joins the functions, which are indexed by symbol, with the variables that they need. It leaves
// out what nothing exported refers to, and reports on the functions that remain.
func Link(m *ir.Module, t chip.Target, options Options, functions []Function) (code []byte, reports []Report, err error) {
	defer diag.Catch(&err)
	l := &linker{module: m, t: t, options: options, functions: functions}
	l.file = object.File{ABI: object.HSA, Version: cmp.Or(options.Version, usualVersion)}
	if options.Mesa {
		l.file = object.File{ABI: object.Mesa}
	}
	l.file.Flags = asm.Flags(t, l.file.ABI)
	live, _ := m.Reachable(func(id ir.SymbolID) []ir.SymbolID { return functions[id].References })
	l.declare(live)
	l.findIndirectCallees(live)
	l.text = l.section(".text", elf.SHT_PROGBITS, elf.SHF_ALLOC|elf.SHF_EXECINSTR)
	l.text.Data = make([]byte, 0, l.roomForCode())
	for id, symbol := range l.symbols {
		switch {
		case symbol == nil:
		case m.Symbols[id].Linkage == ir.Imported:
			if m.Symbols[id].Func != nil {
				l.demandSeal(ir.SymbolID(id))
			}
		case m.Symbols[id].Func != nil:
			l.function(ir.SymbolID(id))
		default:
			l.variable(ir.SymbolID(id))
		}
	}
	l.endCode()
	code, err = l.write()
	return code, l.reports, err
}

// roomForCode bounds the size of the code, with its padding and headers.
func (l *linker) roomForCode() int {
	room := (linesAheadOnCDNA + 1) * codeLine
	for id, symbol := range l.symbols {
		if code := l.functions[id].code; symbol != nil && code != nil {
			room += len(code) + 2*kernelAlign
		}
	}
	return room
}

func (l *linker) failf(id ir.SymbolID, format string, args ...any) {
	diag.Abort(l.module.Errorf(l.module.Symbols[id].Pos, format, args...))
}

// declare makes the symbols. Those that are exported come first, since only they must keep their names.
func (l *linker) declare(live []bool) {
	l.symbols, l.names = make([]*object.Symbol, len(live)), make(map[string]bool, len(live))
	for _, exported := range [...]bool{true, false} {
		for i, isLive := range live {
			id, s := ir.SymbolID(i), &l.module.Symbols[i]
			switch {
			case !isLive || s.IsShared():
			case s.Linkage == ir.Imported && !l.options.Relocatable:
				l.failf(id, "undefined symbol %s: a code object cannot refer to another", s.Name)
			case exported == l.isPrivate(s):
			case exported:
				l.symbols[id] = l.export(id, s.Name)
			default:
				l.symbols[id] = l.addSymbol(l.privateName(s.Name))
			}
		}
	}
}

func (l *linker) addSymbol(name string) *object.Symbol {
	symbol := &object.Symbol{Name: name}
	l.names[name], l.file.Symbols = true, append(l.file.Symbols, symbol)
	return symbol
}

// isUsable reports whether a name is free, and can be written both in a string table and in assembly.
func (l *linker) isUsable(name string) bool {
	isSpecial := func(c rune) bool { return c < ' ' || c == '"' || c == '\\' }
	return name != "" && !l.names[name] && utf8.ValidString(name) && !strings.ContainsFunc(name, isSpecial)
}

func (l *linker) export(id ir.SymbolID, name string) *object.Symbol {
	if !l.isUsable(name) {
		l.failf(id, "%q cannot be exported: a name must be unique, be UTF-8, and have no quote, backslash or control character", name)
	}
	symbol := l.addSymbol(name)
	symbol.Bind, symbol.Visibility = elf.STB_GLOBAL, elf.STV_PROTECTED
	if s := &l.module.Symbols[id]; s.Linkage == ir.Weak {
		symbol.Bind = elf.STB_WEAK
	} else if mir.IsInOffsetTable(s) {
		symbol.Visibility = elf.STV_DEFAULT
	}
	return symbol
}

// privateName keeps a name unless it could be taken for a descriptor, a label or a section.
func (l *linker) privateName(name string) string {
	for n := len(l.names); !l.isUsable(name) || name[0] == '.' || strings.HasSuffix(name, object.DescriptorSuffix); n++ {
		name = "__unnamed_" + strconv.Itoa(n)
	}
	return name
}

// findIndirectCallees lists the functions whose addresses code, data or the host can have.
func (l *linker) findIndirectCallees(live []bool) {
	escapes := make([]bool, len(live))
	for id, isLive := range live {
		s := &l.module.Symbols[id]
		if !isLive {
			continue
		}
		escapes[id] = escapes[id] || s.Linkage != ir.Internal
		for _, fixup := range l.functions[id].fixups {
			escapes[fixup.symbol] = escapes[fixup.symbol] || !fixup.isCall
		}
		if s.Var != nil {
			for _, address := range s.Var.Addresses {
				escapes[address.Symbol] = true
			}
		}
	}
	l.calls = callGraph{module: l.module, functions: l.functions, nodes: make([]callNode, len(l.functions)+1)}
	l.calls.isForeign, l.calls.foreign = make([]bool, len(l.calls.nodes)), l.foreignUsage()
	l.calls.isForeign[len(l.functions)] = l.options.Relocatable // a pointer can come from any object
	for id, escaped := range escapes {
		l.calls.isForeign[id] = l.isForeign(ir.SymbolID(id))
		if s := &l.module.Symbols[id]; escaped && s.Func != nil && !s.IsKernel() {
			l.calls.indirect = append(l.calls.indirect, ir.SymbolID(id))
		}
	}
}

func (l *linker) section(name string, kind elf.SectionType, flags elf.SectionFlag) *object.Section {
	if section := l.file.Section(name); section != nil {
		return section
	}
	return l.file.AddSection(name, kind, flags, 1)
}

func (l *linker) constants() *object.Section {
	return l.section(".rodata", elf.SHT_PROGBITS, elf.SHF_ALLOC)
}

// define gives a symbol the next bytes of a section that holds data, which begin with contents.
func define(symbol *object.Symbol, section *object.Section, size, align int, contents []byte) {
	offset := arith.RoundUp(int(section.Size()), align)
	symbol.Section, symbol.Type, symbol.Value, symbol.Size = section, elf.STT_OBJECT, uint64(offset), uint64(size)
	section.Align = max(section.Align, uint64(align))
	if section.Type == elf.SHT_NOBITS {
		section.Zeros = uint64(offset + size)
		return
	}
	section.Data = append(section.Data, make([]byte, offset+size-len(section.Data))...)
	copy(section.Data[offset:], contents)
}

func (l *linker) variable(id ir.SymbolID) {
	const writable, largestStored = elf.SHF_ALLOC | elf.SHF_WRITE, 1 << 30
	v, symbol := l.module.Symbols[id].Var, l.symbols[id]
	isZero := len(v.Addresses) == 0 && !slices.ContainsFunc(v.Data, func(b byte) bool { return b != 0 })
	var section *object.Section
	switch fits := l.stored+v.Size <= largestStored; {
	case isZero && (!v.ReadOnly || !fits):
		section = l.section(".bss", elf.SHT_NOBITS, writable)
	case !fits:
		l.failf(id, "%s has an initial value of %d bytes, and the limit for all together is %d", symbol.Name, v.Size, largestStored)
	case v.ReadOnly && len(v.Addresses) == 0:
		section = l.constants()
	default: // the loader writes the addresses, even in a constant
		section = l.section(".data", elf.SHT_PROGBITS, writable)
	}
	if section.Type != elf.SHT_NOBITS {
		l.stored += v.Size
	}
	define(symbol, section, v.Size, max(v.Align, 1), v.Data)
	for _, address := range v.Addresses {
		target := l.symbols[address.Symbol]
		if target == nil || address.Type.Bits() != 64 {
			l.failf(id, "the initial value of %s cannot hold the address of %s", symbol.Name, l.module.Symbols[address.Symbol].Name)
		}
		relocate(section, int(symbol.Value)+address.Offset, object.Abs64, target, address.Addend)
	}
}

func relocate(section *object.Section, offset int, kind object.RelocationType, symbol *object.Symbol, addend int64) {
	r := object.Relocation{Offset: uint64(offset), Type: kind, Symbol: symbol, Addend: addend}
	section.Relocations = scratch.Append(section.Relocations, r)
}

// padCode lengthens the code with copies of an instruction.
func (l *linker) padCode(size int, op isa.Op) {
	word, _ := isa.Encode(l.t, &isa.Inst{Op: op}, nil)
	for len(l.text.Data) < size {
		l.text.Data = append(l.text.Data, word...)
	}
}

func (l *linker) function(id ir.SymbolID) {
	f, symbol, align := &l.functions[id], l.symbols[id], dword
	if f.Report.Kernel {
		align = kernelAlign
	}
	l.padCode(arith.RoundUp(len(l.text.Data), align), isa.SNop)
	l.text.Align = max(l.text.Align, uint64(align))
	symbol.Section, symbol.Type, symbol.Value = l.text, elf.STT_FUNC, uint64(len(l.text.Data))

	u := l.calls.usageOf(id)
	report := f.Report
	report.SGPRs, report.VGPRs, report.AGPRs, report.Scratch, report.DynamicStack = u.sgprs, u.vgprs, u.agprs, u.stack, u.recursive
	if u.recursive {
		report.Scratch += RecursionStack
	}
	if report.Kernel {
		l.kernel(id, &report, u)
	} else if l.options.Mesa {
		l.configure(&object.KernelHeader{}, &report)
	}
	if l.options.Relocatable && !report.Kernel {
		l.seal(id, u)
	}
	l.reports = scratch.Append(l.reports, report)

	l.addLines(f.lines)
	for _, fixup := range f.fixups {
		relocate(l.text, len(l.text.Data)+fixup.at, fixup.kind, l.symbols[fixup.symbol], fixup.addend)
	}
	l.text.Data = append(l.text.Data, f.code...)
	symbol.Size = uint64(len(l.text.Data)) - symbol.Value
}

// addLines describes the function that comes next. Its first line covers the code that sets it up too.
func (l *linker) addLines(marks []ir.LineMark) {
	start := len(l.text.Data)
	if len(marks) == 0 && len(l.lines) > 0 {
		marks = []ir.LineMark{{File: l.lines[len(l.lines)-1].File}}
	}
	for i, mark := range marks {
		if i == 0 {
			mark.Offset = 0
		}
		l.lines = append(l.lines, object.Line{Offset: uint64(start + mark.Offset), File: mark.File, Line: mark.Line, Col: mark.Col})
	}
}

// endCode leaves room for the chip to fetch ahead of the last instruction.
func (l *linker) endCode() {
	switch end := arith.RoundUp(len(l.text.Data), codeLine); {
	case l.options.Mesa || end == 0:
	case isa.SCodeEnd.On(l.t.Set):
		l.padCode(end+linesAhead*codeLine, isa.SCodeEnd)
	case l.t.Has(chip.UnifiedRegisters):
		l.padCode(end+linesAheadOnCDNA*codeLine, isa.SNop)
	}
}

func (l *linker) write() ([]byte, error) {
	l.metadata.Version = []uint32{object.MetadataMajor, object.MetadataMinor}
	if l.file.Version == object.OldestVersion {
		l.metadata.Version[1]--
	}
	if len(l.lines) > 0 {
		l.file.AddLines(l.text, l.lines)
	}
	l.metadata.Target = asm.FullName(l.t, l.file.ABI)
	if l.options.Mesa {
		l.file.AddNote(object.NoteISAName, []byte(l.metadata.Target))
	}
	if err := l.file.AddMetadata(&l.metadata); err != nil {
		return nil, err
	}
	switch {
	case l.options.Assembly:
		return asm.Listing{Target: l.t, Lines: l.lines}.Disassemble(&l.file)
	case l.options.Mesa:
		l.relocateBySection()
		return l.file.Relocatable()
	case l.options.Relocatable:
		return l.file.Relocatable()
	}
	return l.file.Loadable()
}

// relocateBySection refers to each local symbol by its place in its section, as LLVM does. Mesa's objects
// keep that in the code.
func (l *linker) relocateBySection() {
	for _, section := range l.file.Sections {
		for i := range section.Relocations {
			r := &section.Relocations[i]
			if r.Symbol.Bind != elf.STB_LOCAL {
				continue
			}
			r.Symbol, r.Addend = l.file.StartOf(r.Symbol.Section), r.Addend+int64(r.Symbol.Value)
		}
	}
}
