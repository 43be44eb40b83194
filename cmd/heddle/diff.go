package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"runtime"
	"strings"
	"time"

	"github.com/heddle-gpu/heddle"
	"github.com/heddle-gpu/heddle/internal/device"
	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/diff"
	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/program"
)

const diffDetails = `
INPUT is LLVM IR, and CODE is what another compiler made of it for the same target. Each kernel
runs from both in the emulator, on several generated inputs, and its buffers are compared. Floats
may differ a little only if the IR allows that. A kernel is "not run" if no input makes both codes
finish and write something. The output ends with the line "N same, N differ, N not run".`

type diffFlags struct {
	target   string
	options  heddle.Options
	patience time.Duration
	verbose  bool
	link     linkFlags
}

func diffCommand() command {
	return command{
		name:    "diff",
		usage:   "-target T [-O0] [-link LIB]... [-timeout D] [-v] INPUT CODE",
		summary: "compare the kernels of LLVM IR with another compiler's code for them",
		details: diffDetails,
		setup: func(flags *flag.FlagSet) action {
			f := new(diffFlags)
			flags.StringVar(&f.target, "target", "", "compile for the GPU `T`, and emulate it")
			flags.BoolVar(&f.options.NoOptimize, "O0", false, "do not optimize")
			flags.DurationVar(&f.patience, "timeout", time.Second, "take a launch to loop if both codes run for longer than `D`")
			flags.BoolVar(&f.verbose, "v", false, "list the kernels that are the same too")
			f.link.declare(flags)
			return f.diff
		},
	}
}

func (f *diffFlags) diff(ctx context.Context, std streams, operands []string) (err error) {
	switch {
	case len(operands) != 2:
		return usagef("diff takes two files, the input and another compiler's code")
	case f.target == "":
		return usagef("diff needs a target, as in -target sm_90")
	case f.patience <= 0:
		return usagef("-timeout must be positive")
	}
	if f.options.Target, err = heddle.ParseTarget(f.target); err != nil {
		return usageError{err}
	}
	source, err := std.readInput(operands[0])
	if err != nil {
		return err
	}
	code, err := std.readInput(operands[1])
	if err != nil {
		return err
	}
	if f.options.Libraries, err = f.link.load(std); err != nil {
		return err
	}
	// On one core the emulator takes blocks in order, so races between them end alike for both codes.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	emulator, err := device.Open("emu:" + f.target)
	if err != nil {
		return err
	}
	return errors.Join(f.compare(ctx, std.out, emulator, source, code), emulator.Close())
}

func (f *diffFlags) compare(ctx context.Context, w io.Writer, on driver.Device, source, theirs input) error {
	if program.IsPTX(source.text) {
		return diag.Errorf(source.name, 1, 1, "this looks like PTX, and the LLVM IR comes first")
	}
	ours, err := heddle.Compile(ctx, source.name, source.text, f.options)
	if err != nil {
		return err
	}
	module, err := readModule(source, f.options)
	if err != nil {
		return err
	}
	side := func(name, file string, code []byte) diff.Code {
		return diff.Code{Name: name, Device: on, Load: func() (driver.Module, error) { return on.Load(file, code) }}
	}
	comparison := diff.Comparison{
		Source:   module,
		Ours:     side("heddle", "code of "+source.name, ours),
		Theirs:   side(theirs.name, theirs.name, theirs.text),
		Patience: f.patience,
	}
	return f.print(ctx, w, comparison)
}

func (f *diffFlags) print(ctx context.Context, w io.Writer, comparison diff.Comparison) error {
	labels := [diff.NumVerdicts]string{diff.Same: "same", diff.Differ: "DIFFER", diff.NotRun: "not run"}
	var counts [diff.NumVerdicts]int
	err := comparison.Run(ctx, func(result diff.Result) {
		counts[result.Verdict]++
		if f.verbose || result.Verdict != diff.Same {
			fmt.Fprintf(w, "%-7s %s: %s\n", labels[result.Verdict], result.Kernel, strings.ReplaceAll(result.Detail, "\n", "\n        "))
		}
	})
	if err != nil {
		return err
	}
	fmt.Fprintf(w, "%d same, %d differ, %d not run\n", counts[diff.Same], counts[diff.Differ], counts[diff.NotRun])
	if counts[diff.Differ] > 0 {
		return errReported
	}
	return nil
}
