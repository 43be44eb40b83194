package asm

// The directives that say what a file is for, and the ELF flags that record it.

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/object"
)

const (
	hsaTriple  = "amdgcn-amd-amdhsa--"
	mesaTriple = "amdgcn-mesa-mesa3d--"
)

// FullName returns a target's name with its triple.
func FullName(t chip.Target, abi object.ABI) string {
	if abi == object.Mesa {
		return mesaTriple + t.String()
	}
	return hsaTriple + t.String()
}

// Flags returns the ELF flags of an object for a target.
func Flags(t chip.Target, abi object.ABI) uint32 {
	flags := uint32(t.Machine)
	if abi == object.HSA {
		return flags | uint32(t.XNACK)*object.FlagXNACKAny | uint32(t.SRAMECC)*object.FlagSRAMECCAny
	}
	if t.XNACK.MayBeOn() {
		flags |= object.FlagMesaXNACK
	}
	if t.SRAMECC.MayBeOn() {
		flags |= object.FlagMesaSRAMECC
	}
	return flags
}

// TargetOf returns the target that an object is for, with the wave of its first kernel.
func TargetOf(file *object.File) (chip.Target, error) {
	c := chip.ByMachine(uint8(file.Flags & object.FlagsMachine))
	if c == nil {
		return chip.Target{}, fmt.Errorf("the object is for chip number %#x, which is not one of %s",
			file.Flags&object.FlagsMachine, strings.Join(chip.Names(), ", "))
	}
	t := c.Target()
	if file.ABI == object.HSA && c.Has(chip.XNACK) {
		t.XNACK = max(chip.Setting(file.Flags&object.FlagsXNACK/object.FlagXNACKAny), chip.Any)
	}
	if file.ABI == object.HSA && c.Has(chip.SRAMECC) {
		t.SRAMECC = max(chip.Setting(file.Flags&object.FlagsSRAMECC/object.FlagSRAMECCAny), chip.Any)
	}
	if file.ABI == object.Mesa && c.Has(chip.XNACK) && file.Flags&object.FlagMesaXNACK == 0 {
		t.XNACK = chip.Off
	}
	for _, s := range file.Symbols {
		if start := kernelStart(s); start != nil {
			if (*object.Descriptor)(start).Get(object.Wave32) == 0 {
				t.Wave = 64
			}
			break
		}
	}
	return t, nil
}

// kernelStart returns the descriptor or the header that a symbol names, if it names one.
func kernelStart(s *object.Symbol) []byte {
	size := uint64(len(object.Descriptor{}))
	if s.Type == object.TypeKernel {
		size = uint64(len(object.KernelHeader{}))
	} else if !strings.HasSuffix(s.Name, object.DescriptorSuffix) || s.Size != size {
		return nil
	}
	if s.Section == nil || s.Value > uint64(len(s.Section.Data)) || uint64(len(s.Section.Data))-s.Value < size {
		return nil
	}
	return s.Section.Data[s.Value:][:size]
}

// DeclaredTarget returns the name of the target that a text's directives give, or nothing.
func DeclaredTarget(text []byte) string {
	for _, triple := range [...]string{hsaTriple, mesaTriple} {
		if _, rest, found := bytes.Cut(text, []byte(`"`+triple)); found {
			name, _, _ := bytes.Cut(rest, []byte(`"`))
			return string(name)
		}
	}
	return ""
}

// DeclaresWave64 reports whether a text's first kernel asks for waves of 64 lanes where 32 are usual.
func DeclaresWave64(text []byte) bool {
	_, rest, found := bytes.Cut(text, []byte("wavefront_size32"))
	return found && bytes.HasPrefix(bytes.TrimLeft(rest, " \t="), []byte("0"))
}

// target reads a triple and a chip, which must agree with the target.
func (a *assembler) target(_, _ int) { a.declare() }

func (a *assembler) isaName(_, _ int) { a.file.AddNote(object.NoteISAName, a.declare()) }

func (a *assembler) declare() []byte {
	at, full := a.Mark(), a.Quoted()
	name, isHSA := strings.CutPrefix(string(full), hsaTriple)
	name, isMesa := strings.CutPrefix(name, mesaTriple)
	if !isHSA && !isMesa {
		a.Errorf(at, "the target must start with %s or %s", hsaTriple, mesaTriple)
	}
	declared, err := chip.Parse(name)
	if err != nil {
		a.Errorf(at, "%v", err)
	}
	t := &a.Target
	if declared.Name != t.Name || !narrow(&t.XNACK, declared.XNACK) || !narrow(&t.SRAMECC, declared.SRAMECC) {
		a.Errorf(at, "the file is for %s, but the target is %s", declared, t)
	}
	if a.file.ABI = object.HSA; isMesa {
		a.file.ABI = object.Mesa
	}
	return full
}

// narrow combines two settings, and reports whether they agree.
func narrow(setting *chip.Setting, other chip.Setting) bool {
	if *setting == chip.Any {
		*setting = other
	}
	return *setting == other || other == chip.Any
}

func (a *assembler) version(_, _ int) {
	a.file.Version = int(a.Number(object.OldestVersion, object.NewestVersion))
}

const metadataEnd = ".end_amdgpu_metadata"

func (a *assembler) metadata(at, _ int) {
	if a.Peek() != '\n' {
		a.Unexpected("the end of the line")
	}
	_, rest, _ := bytes.Cut(a.Text[a.At:], []byte("\n"))
	start := len(a.Text) - len(rest)
	text := beforeMetadataEnd(rest)
	if text == nil {
		a.Errorf(at, "there is no %s", metadataEnd)
	}
	contents, err := object.MetadataFromYAML(bytes.TrimRight(text, " \t"))
	if d, ok := errors.AsType[*diag.Diagnostic](err); ok {
		line, _ := a.Position(start)
		diag.Abort(diag.Errorf(a.File, line+max(d.Line, 1)-1, max(d.Col, 1), "%s", d.Message))
	} else if err != nil {
		a.Errorf(at, "%v", err)
	}
	a.file.AddNote(object.NoteMetadata, contents)
	a.Seek(start + len(text) + len(metadataEnd))
}

// beforeMetadataEnd returns nil if no line starts with the directive. Elsewhere it may be part of a name.
func beforeMetadataEnd(text []byte) []byte {
	end := 0
	for line := range bytes.Lines(text) {
		if end += len(line); bytes.HasPrefix(bytes.TrimLeft(line, " \t"), []byte(metadataEnd)) {
			return text[:end-len(bytes.TrimLeft(line, " \t"))]
		}
	}
	return nil
}

// lds reads ".amdgpu_lds NAME, SIZE, ALIGNMENT". llc has counted the variable in its kernel's size
// already, so it needs a symbol only if the code asks the loader for its address.
func (a *assembler) lds(_, _ int) {
	name := a.Name()
	a.Expect(',')
	s := a.symbolNamed(name).Symbol
	if s.Size = uint64(a.Number(0, int64(a.Target.LDS))); a.Accept(',') {
		a.alignment()
	}
}

// block reads lines up to a directive, and hands over the first word of each.
func (a *assembler) block(at int, end string, read func(word []byte, at int)) {
	for a.EndLine(); ; a.EndLine() {
		if a.At == len(a.Text) {
			a.Errorf(at, "there is no %s", end)
		}
		if a.Peek() == '\n' {
			continue
		}
		wordAt, word := a.Mark(), a.Name()
		if string(word) == end {
			return
		}
		read(word, wordAt)
	}
}
