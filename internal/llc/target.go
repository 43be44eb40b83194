package llc

// The choice of a target, from the flags and from what the module says.

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unsafe"

	"github.com/heddle-gpu/heddle"
	"github.com/heddle-gpu/heddle/internal/compile"
	"github.com/heddle-gpu/heddle/internal/front/llvm"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/object"
	"github.com/heddle-gpu/heddle/internal/ptx/isa"
)

func (r *Request) read(file string, source []byte) (*ir.Module, error) {
	input := llvm.Input{File: file, Data: unsafe.String(unsafe.SliceData(source), len(source))}
	triple := r.values["mtriple"]
	if triple == "" {
		triple = llvm.Triple(input.Data)
	}
	if arch := r.values["march"]; arch != "" {
		_, rest, _ := strings.Cut(triple, "-")
		triple = arch + "-" + rest
	}
	if target, err := heddle.ParseTarget(r.values["mcpu"]); err == nil && triple == "" {
		triple = target.Arch()
	}
	return llvm.Read(input, llvm.Options{Triple: triple, Retargets: true})
}

// writtenFor returns the attributes target-cpu and target-features of the first kernel that has either,
// or else of the first function.
func writtenFor(m *ir.Module) (cpu, features string) {
	for _, wantsKernel := range [...]bool{true, false} {
		for id := range m.Symbols {
			s := &m.Symbols[id]
			if s.Func != nil && s.Linkage != ir.Imported && s.IsKernel() == wantsKernel && s.Func.CPU+s.Func.Features != "" {
				return s.Func.CPU, s.Func.Features
			}
		}
	}
	return "", ""
}

func (r *Request) chooseTarget(m *ir.Module, o *compile.Options) error {
	cpu, features := writtenFor(m)
	cpu = cmp.Or(r.values["mcpu"], cpu)
	if cpu == "" && m.Arch == "nvptx64" {
		cpu = isa.Targets[0].Name
	}
	if cpu == "" {
		return errors.New("the module names no GPU, so give one with -mcpu")
	}
	if err := o.SetTarget(cpu); err != nil {
		return err
	}
	if m.Processor = cpu; o.Target != nil && r.values["mcpu"] != "" {
		features = ""
	}
	for feature := range strings.SplitSeq(features, ",") {
		applyFeature(o, feature) // the rest tell what the chip has, and the code shows which of that it needs
	}
	leastPTX := o.PTXVersion
	o.PTXVersion = 0
	for feature := range strings.SplitSeq(r.values["mattr"], ",") {
		if feature != "" && !applyFeature(o, feature) {
			return fmt.Errorf("the feature %s is not supported on %s", feature, cpu)
		}
	}
	o.PTXVersion, o.IsPTXVersionFixed = cmp.Or(o.PTXVersion, leastPTX), o.PTXVersion != 0
	return nil
}

// applyFeature reports whether it could do as a feature such as +xnack asks.
func applyFeature(o *compile.Options, feature string) bool {
	name, isOff := strings.CutPrefix(strings.TrimPrefix(feature, "+"), "-")
	switch {
	case o.Target != nil:
		return applyPTXFeature(o, name, !isOff)
	case o.AMD.Chip != nil && applySetting(&o.AMD, name, !isOff):
		return true
	}
	isCapability := strings.HasSuffix(name, "-insts") || strings.HasSuffix(name, "-inst") || slices.Contains(capabilities[:], name)
	return isCapability && !isOff || isOff && slices.Contains(modes[:], name) || slices.Contains(tunings[:], name)
}

// The features of AMD's that need nothing done.
var (
	// capabilities can be on, as can those that name instructions: the chip's name says the same.
	capabilities = [...]string{
		"dpp", "s-memrealtime", "gws", "fp64", "fmaf", "flat-address-space", "atomic-fmin-fmax-global-f32",
		"atomic-fmin-fmax-global-f64", "permlane16-swap", "permlane32-swap", "architected-sgprs",
	}
	// modes can be off, as they always are.
	modes = [...]string{"cumode", "tgsplit", "precise-memory"}
	// tunings steer LLVM's own passes.
	tunings = [...]string{"promote-alloca", "load-store-opt", "real-true16", "flat-for-global", "enable-ds128"}
)

var ptxVersions = [...]isa.Version{
	32, 40, 41, 42, 43, 50, 60, 61, 62, 63, 64, 65, 70, 71, 72, 73, 74, 75, 76, 77, 78, 80, 81, 82, 83, 84, 85, 86, 87, 88, 90, 91,
}

func applyPTXFeature(o *compile.Options, name string, isOn bool) bool {
	digits, isVersion := strings.CutPrefix(name, "ptx")
	if !isVersion {
		return isa.FindTarget(name) != nil // as with llc, only -mcpu sets the target
	}
	version, err := strconv.ParseUint(digits, 10, 8)
	isKnown := err == nil && slices.Contains(ptxVersions[:], isa.Version(version))
	if isKnown && isOn {
		o.PTXVersion = max(o.PTXVersion, isa.Version(version))
	}
	return isKnown
}

func applySetting(t *chip.Target, name string, isOn bool) bool {
	switch name {
	case "xnack":
		turn(&t.XNACK, isOn)
	case "sramecc":
		turn(&t.SRAMECC, isOn)
	case "wavefrontsize32", "wavefrontsize64":
		wantsWide := isOn == (name == "wavefrontsize64")
		if !wantsWide && !t.Has(chip.Wave32) {
			return false
		}
		if t.Wave = 32; wantsWide {
			t.Wave = 64
		}
	default:
		return false
	}
	return true
}

// turn leaves alone a setting that the chip lacks, as llc does.
func turn(setting *chip.Setting, isOn bool) {
	switch {
	case *setting == chip.Unsupported:
	case isOn:
		*setting = chip.On
	default:
		*setting = chip.Off
	}
}

func (r *Request) chooseFormat(m *ir.Module, o *compile.Options) error {
	switch {
	case o.Target != nil && r.values["filetype"] == "obj":
		return errors.New("PTX has no object files: use -filetype=asm, and then ptxas")
	case o.Target != nil && r.isOn("nvptx-short-ptr") && m.Pointers[ir.Shared].Bits() != 32:
		return m.Errorf(m.ArchPos, "-nvptx-short-ptr needs a data layout with p3:32:32")
	case m.Arch == "amdgcn" && m.OS != "amdhsa" && m.OS != "mesa3d":
		return m.Errorf(m.ArchPos, "the triple must name amdhsa or mesa3d, as in -mtriple=amdgcn-amd-amdhsa")
	}
	asked, _ := strconv.Atoi(r.values["amdhsa-code-object-version"])
	o.CodeObjectVersion = cmp.Or(m.CodeObjectVersion, asked, object.NewestVersion)
	return nil
}
