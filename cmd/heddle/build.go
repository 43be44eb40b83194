package main

import (
	"context"
	"flag"
	"os"

	"github.com/heddle-gpu/heddle"
	"github.com/heddle-gpu/heddle/internal/compile"
	"github.com/heddle-gpu/heddle/internal/device"
	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/program"
)

const buildDetails = `
INPUT is LLVM IR as text or bitcode, or - for standard input. A target is named as in LLVM, such as
sm_90a, gfx1100, gfx942:xnack- or tahiti; "heddle devices" has an emulator for each. The output is
PTX for NVIDIA, and for AMD a code object, or an object for Mesa if the triple says mesa3d. A failed
build leaves OUT as it was.

INPUT can also be a Go package, as a directory or an import path. All its kernels are compiled,
those of its tests too, as for the usual launch: aligned slices that do not overlap, with sizes
below 2^31. A launch also knows its block size, which -block supplies.`

type buildFlags struct {
	target  string
	output  string
	emitIR  bool
	report  bool
	options heddle.Options
	golang  goFlags
	link    linkFlags
}

func buildCommand() command {
	return command{
		name:    "build",
		usage:   "-target T [-S] [-o OUT] [-O0] [-j N] [-link LIB]... [-report] [-emit-ir] [-verify] INPUT",
		summary: "compile LLVM IR or a Go package to PTX or AMD machine code",
		details: buildDetails,
		setup: func(flags *flag.FlagSet) action {
			f := new(buildFlags)
			flags.StringVar(&f.target, "target", "", "compile for the GPU `T`, such as sm_90 or gfx942")
			flags.StringVar(&f.output, "o", "-", "write to `OUT`; - is standard output")
			flags.BoolVar(&f.options.Assembly, "S", false, "write assembly, which PTX always is, in place of an object file")
			flags.BoolVar(&f.report, "report", false, "AMD: print each function's registers, memory, size and occupancy on standard error")
			flags.BoolVar(&f.options.NoOptimize, "O0", false, "do not optimize")
			flags.IntVar(&f.options.Workers, "j", 0, "compile `N` functions at a time (default: one for each core)")
			flags.BoolVar(&f.emitIR, "emit-ir", false, "write Heddle's own IR, as the optimizer leaves it")
			flags.BoolVar(&f.options.Verify, "verify", false, "check the IR after every pass")
			flags.StringVar(&f.options.SkipFrom, "skip-from", "", "skip the optional passes from `PASS` on, to find one that is at fault")
			f.link.declare(flags)
			f.golang.declare(flags)
			return f.build
		},
	}
}

func (f *buildFlags) build(ctx context.Context, std streams, operands []string) error {
	if err := f.check("build", operands); err != nil {
		return err
	}
	var reports []heddle.Report
	f.options.Report = func(r heddle.Report) { reports = append(reports, r) }
	code, err := f.compile(ctx, std, operands[0])
	if err == nil {
		err = std.writeOutput(f.output, code)
	}
	if err != nil || !f.report {
		return err
	}
	return printReports(std.err, reports)
}

func (f *buildFlags) compile(ctx context.Context, std streams, input string) ([]byte, error) {
	if isGoPackage(input) {
		return f.buildGo(ctx, input)
	}
	deferCollection(input)
	source, err := f.readIR(std, input)
	if err != nil {
		return nil, err
	}
	translate := heddle.Compile
	if f.emitIR {
		translate = heddle.EmitIR
	}
	code, err := translate(ctx, source.name, source.text, f.options)
	for _, library := range f.options.Libraries {
		err = blameTruncation(err, library.File, library.Source)
	}
	return code, blameTruncation(err, source.name, source.text)
}

// readIR reads an input that is no Go package, and puts its libraries in the options.
func (f *buildFlags) readIR(std streams, path string) (source input, err error) {
	if f.golang != (goFlags{}) {
		return source, usagef("-kernel, -block, -general and -tags are for a Go package, and %s is not one", path)
	}
	if source, err = std.mapInput(path); err != nil {
		return source, err
	}
	if program.IsPTX(source.text) {
		return source, diag.Errorf(source.name, 1, 1, "this looks like PTX, and the compiler reads LLVM IR")
	}
	f.options.Libraries, err = f.link.load(std)
	return source, err
}

// check judges the command line, and completes the options.
func (f *buildFlags) check(command string, operands []string) (err error) {
	switch {
	case len(operands) != 1:
		return usagef("%s takes one input, not %d", command, len(operands))
	case f.target == "":
		return usagef("%s needs a target, as in -target sm_90", command)
	case f.output == "":
		return usagef("-o needs a file name")
	case f.options.Workers < 0:
		return usagef("-j cannot be negative")
	case f.report && device.IsNVIDIA(f.target):
		return usagef("-report is for AMD targets: NVIDIA's assembler allocates the registers of PTX, and ptxas -v reports them")
	case f.report && device.IsR600(f.target):
		return usagef("-report is not available for R600: heddle dis gives the registers, stack and LDS of each function")
	case f.report && f.emitIR:
		return usagef("-report needs machine code, and -emit-ir stops before there is any")
	case isSameFile(operands[0], f.output) || f.link.names(f.output):
		return usagef("the output %s would overwrite the input", f.output)
	}
	if err := compile.CheckSkipFrom(f.options.SkipFrom); err != nil {
		return usageError{err}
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
