package main

import (
	"context"
	"flag"
	"os"

	"github.com/heddle-gpu/heddle"
	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/program"
)

const buildDetails = `
INPUT is LLVM IR as text, or - for standard input. A target is named as LLVM names it, such as
sm_80, sm_90a or sm_120; "heddle devices" has an emulator for each. A failed build leaves OUT as
it was.

INPUT can also be a Go package, as a directory or an import path. All its kernels are compiled,
those of its tests too, as for the usual launch: aligned slices that do not overlap, with sizes
below 2^31. A launch also knows its block size, which -block supplies.`

type buildFlags struct {
	target  string
	output  string
	emitIR  bool
	options heddle.Options
	golang  goFlags
}

func buildCommand() command {
	return command{
		name:    "build",
		usage:   "-target T [-S] [-o OUT] [-O0] [-j N] [-emit-ir] [-verify] INPUT",
		summary: "compile LLVM IR or a Go package to PTX",
		details: buildDetails,
		setup: func(flags *flag.FlagSet) action {
			f := new(buildFlags)
			flags.StringVar(&f.target, "target", "", "compile for the GPU `T`, such as sm_90")
			flags.StringVar(&f.output, "o", "-", "write to `OUT`; - is standard output")
			flags.BoolVar(&f.options.Assembly, "S", false, "write assembly, which PTX always is, in place of an object file")
			flags.BoolVar(&f.options.NoOptimize, "O0", false, "do not optimize")
			flags.IntVar(&f.options.Workers, "j", 0, "compile `N` functions at a time (default: one for each core)")
			flags.BoolVar(&f.emitIR, "emit-ir", false, "write Heddle's own IR, as the optimizer leaves it")
			flags.BoolVar(&f.options.Verify, "verify", false, "check the IR after every pass")
			f.golang.declare(flags)
			return f.build
		},
	}
}

func (f *buildFlags) build(ctx context.Context, std streams, operands []string) error {
	if err := f.check(operands); err != nil {
		return err
	}
	if isGoPackage(operands[0]) {
		code, err := f.buildGo(ctx, operands[0])
		if err != nil {
			return err
		}
		return std.writeOutput(f.output, code)
	}
	if f.golang != (goFlags{}) {
		return usagef("-kernel, -block, -general and -tags are for a Go package, and %s is not one", operands[0])
	}
	deferCollection()
	source, err := std.readInput(operands[0])
	if err != nil {
		return err
	}
	if program.IsPTX(source.text) {
		return diag.Errorf(source.name, 1, 1, "this looks like PTX, and build reads LLVM IR")
	}
	compile := heddle.Compile
	if f.emitIR {
		compile = heddle.EmitIR
	}
	code, err := compile(ctx, source.name, source.text, f.options)
	if err != nil {
		return err
	}
	return std.writeOutput(f.output, code)
}

// check judges the command line, and completes the options.
func (f *buildFlags) check(operands []string) (err error) {
	switch {
	case len(operands) != 1:
		return usagef("build takes one input, not %d", len(operands))
	case f.target == "":
		return usagef("build needs a target, as in -target sm_90")
	case f.output == "":
		return usagef("-o needs a file name")
	case f.options.Workers < 0:
		return usagef("-j cannot be negative")
	case isSameFile(operands[0], f.output):
		return usagef("the output %s would overwrite the input", f.output)
	}
	if f.options.Target, err = heddle.ParseTarget(f.target); err != nil {
		return usageError{err}
	}
	return nil
}

func isSameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && first.Mode().IsRegular() && os.SameFile(first, second)
}
