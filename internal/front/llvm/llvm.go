// Package llvm reads LLVM IR, as text or bitcode, and links it with libraries.
//
// Packages text and bitcode each present an input as a unit.Unit, and feed its instructions to package
// lower. This one gives the units' globals their symbols. It takes every global of the main input,
// whose bodies each worker reads when it compiles them, and from a library only what is referred to.
package llvm

import (
	"cmp"
	"math"
	"sort"
	"strings"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/front/llvm/bitcode"
	"github.com/heddle-gpu/heddle/internal/front/llvm/lower"
	"github.com/heddle-gpu/heddle/internal/front/llvm/text"
	"github.com/heddle-gpu/heddle/internal/front/llvm/unit"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// MaxInput is the size of the largest module that is read.
const MaxInput = 1 << 30

// An Input is a module as text or bitcode, and the name that diagnostics give it.
type Input struct{ File, Data string }

// Options say what a module is read for.
type Options struct {
	// Processor names the chip, as in sm_90a, gfx942:xnack- or cypress. If it is empty, AMD's control
	// constants and the functions of runtime.go are left to whoever links the output.
	Processor string
	WarpSize  int // of an AMD chip
	// Triple is taken for that of a module which names none. If it is empty, the Processor's usual one is.
	Triple string
	// Retargets makes Triple override the module's. If its architecture differs, so does the data layout.
	Retargets bool
	// Libraries supply what the module declares and does not define.
	Libraries []Input
}

// Read reads a module and links it. The result refers to the inputs' data.
func Read(main Input, options Options) (_ *ir.Module, err error) {
	defer diag.Catch(&err)
	l := &linker{Options: options, imports: map[string]*lower.Callee{}}
	l.module = &ir.Module{
		File: main.File, Processor: options.Processor, Optimized: true, Locate: l.locate, Within: l.within, NewLoader: l.newLoader,
	}
	l.image.Module = l.module
	l.open(main)
	for _, library := range options.Libraries {
		l.open(library)
	}
	l.openRuntime()
	l.link()
	return l.module, nil
}

// Triple returns the triple that a module names, if it names one and can be read that far.
func Triple(data string) (triple string) {
	var stopped error
	defer diag.Catch(&stopped)
	openUnit(&unit.Unit{Data: data, Module: &ir.Module{}, Linker: tripleFinder{&triple}})
	return triple
}

// A tripleFinder stops a unit's reader once that has found the target.
type tripleFinder struct{ triple *string }

func (f tripleFinder) Admit(u *unit.Unit, target unit.Target) {
	*f.triple = target.Triple
	u.Failf(0, "found")
}

func (tripleFinder) Bind(*unit.Unit, int) *lower.Callee { return nil }

func openUnit(u *unit.Unit) {
	if u.Named = map[string][]int{}; bitcode.Is(u.Data) {
		bitcode.Open(u)
	} else {
		text.Open(u)
	}
}

// open lists the globals of an input, whose positions follow those of the inputs before it.
func (l *linker) open(in Input) {
	if len(in.Data) > MaxInput {
		diag.Abort(diag.Errorf(in.File, 1, 1, "the input is larger than the limit of 1 GiB"))
	}
	if uint64(l.lastPos)+uint64(len(in.Data))+1 > math.MaxUint32 {
		diag.Abort(diag.Errorf(in.File, 0, 0, "the input and its libraries are larger than the limit of 4 GiB"))
	}
	s := &source{Unit: &unit.Unit{File: in.File, Data: in.Data, Base: l.lastPos + 1, Module: l.module, Linker: l}}
	l.lastPos, l.sources = s.Base+ir.Pos(len(in.Data)), append(l.sources, s)
	openUnit(s.Unit)
	s.Bindings, s.describer = make([]*lower.Callee, len(s.Entries)), s.Form.NewReader()
	if len(s.Named["llvm.dbg.cu"]) > 0 {
		l.module.Source = l.source
	}
}

// Admit takes the target from the main input. A library gets its data layout, as it would from LLVM.
func (l *linker) Admit(u *unit.Unit, target unit.Target) {
	m, main := l.module, l.sources[0]
	if u != main.Unit {
		if arch := architecture(target.Triple); arch != "" && m.Arch != "" && arch != m.Arch {
			u.Failf(target.TriplePos, "the library is for %s, but %s is for %s", arch, m.File, m.Arch)
		}
		u.Types = main.Types
		return
	}
	if l.Retargets {
		if written := architecture(target.Triple); written != "" && written != architecture(l.Triple) {
			target.Layout = ""
		}
		target.Triple = l.Triple
	}
	triple := cmp.Or(target.Triple, l.Triple, usualTriple(l.Processor))
	m.Arch, m.ArchPos, m.OS = architecture(triple), target.TriplePos, operatingSystem(triple)
	layout, err := lower.ParseLayout(cmp.Or(target.Layout, lower.DefaultLayout(m.Arch)))
	if err != nil {
		u.Failf(target.LayoutPos, "%v", err)
	}
	layout.IsAMDGCN, layout.IsR600 = m.Arch == "amdgcn", m.Arch == "r600"
	u.Types, m.Pointers = lower.NewTypes(layout), layout.Pointers()
	m.GlobalArguments = m.OS == "cuda" || m.OS == "amdhsa"
}

func usualTriple(processor string) string {
	switch {
	case processor == "":
		return ""
	case strings.HasPrefix(processor, "sm_"):
		return "nvptx64-nvidia-cuda"
	case strings.HasPrefix(processor, "gfx"):
		return "amdgcn-amd-amdhsa"
	}
	return "r600"
}

func architecture(triple string) string {
	arch, _, _ := strings.Cut(triple, "-")
	return arch
}

// operatingSystem returns the part of a triple that says how kernels are launched, if any does.
func operatingSystem(triple string) string {
	for part := range strings.SplitSeq(triple, "-") {
		if name := strings.TrimRight(part, "0123456789."); name == "amdhsa" || name == "mesa3d" || name == "cuda" {
			return name
		}
	}
	return ""
}

// sourceAt returns the input that holds a position.
func (l *linker) sourceAt(pos ir.Pos) *source {
	return l.sources[sort.Search(len(l.sources), func(i int) bool { return l.sources[i].Base > pos })-1]
}

func (l *linker) locate(pos ir.Pos) (file string, line, col int) {
	s := l.sourceAt(pos)
	line, col = s.Form.Locate(pos)
	return s.File, line, col
}

func (l *linker) within(pos ir.Pos) string { return l.sourceAt(pos).Form.Within(pos) }

func (l *linker) source(pos ir.Pos) (file string, line, col int) {
	if pos == 0 {
		return "", 0, 0
	}
	s := l.sourceAt(pos)
	if len(s.Named["llvm.dbg.cu"]) == 0 {
		return "", 0, 0
	}
	if place := s.Form.Source(pos); place.Line != 0 {
		return place.File, place.Line, place.Col
	}
	return "", 0, 0
}
