package main

import (
	"context"
	"flag"

	"github.com/heddle-gpu/heddle/internal/gcn/asm"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/object"
)

const asDetails = `
FILE.s is AMD assembly in LLVM's syntax, as llc writes it. The output is a code object that a
driver loads without linking. For mesa3d it is a relocatable object, which is what Mesa loads.
On Southern Islands a file is taken for mesa3d unless its .amdgcn_target says amdhsa.

    heddle as -target gfx942 -o kernel.hsaco kernel.s`

// amdFlags are the flags that as and dis share.
type amdFlags struct {
	target, output string
	wave64         bool
}

func (f *amdFlags) declare(flags *flag.FlagSet, output string) {
	flags.StringVar(&f.target, "target", "", "the AMD `target`, as gfx942:xnack- or tahiti (default: the one that the input names)")
	flags.StringVar(&f.output, "o", output, "write to `OUT`; - is standard output")
	flags.BoolVar(&f.wave64, "wave64", false, "on RDNA, take waves to have 64 lanes (default: as the first kernel says, else 32)")
}

type asFlags struct {
	amdFlags
	relocatable bool
}

func asCommand() command {
	return command{
		name:    "as",
		usage:   "[-target T] [-c] -o OUT FILE.s",
		summary: "assemble code for an AMD GPU",
		details: asDetails,
		setup: func(flags *flag.FlagSet) action {
			f := new(asFlags)
			f.declare(flags, "")
			flags.BoolVar(&f.relocatable, "c", false, "write a relocatable object, for a linker")
			return f.assemble
		},
	}
}

func (f *asFlags) assemble(_ context.Context, std streams, operands []string) error {
	if len(operands) != 1 || f.output == "" {
		return usagef("as takes one input, and -o for the output")
	}
	deferCollection(operands[0])
	source, err := std.readInput(operands[0])
	if err != nil {
		return err
	}
	target, err := f.targetFor(source)
	if err != nil {
		return err
	}
	file, err := asm.Assemble(target, source.name, source.text)
	if err != nil {
		return err
	}
	write := file.Loadable
	if f.relocatable || file.ABI != object.HSA {
		write = file.Relocatable
	}
	data, err := write()
	if err != nil {
		return fileError(source.name, err)
	}
	return std.writeOutput(f.output, data)
}

func (f *asFlags) targetFor(source input) (chip.Target, error) {
	name := f.target
	if name == "" {
		name = asm.DeclaredTarget(source.text)
	}
	target, err := chip.Parse(name)
	switch {
	case name == "":
		return target, usagef("%s names no target, so give one with -target", source.name)
	case err != nil && f.target == "":
		return target, fileError(source.name, err)
	case err != nil:
		return target, usageError{err}
	case f.wave64 || target.Has(chip.Wave32) && asm.DeclaresWave64(source.text):
		target.Wave = 64
	}
	return target, nil
}
