package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"strings"

	"github.com/heddle-gpu/heddle/internal/cases"
	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/program"
)

const testDetails = `
INPUT is LLVM IR, a Go package, or PTX or an AMD object from any compiler. A Go kernel is named
by its type, and its arguments are its fields, as "heddle help run" describes.
CASES.json looks like this:

  {"cases": [{"name": "copies", "kernel": "copy", "global_size": [2], "local_size": null,
              "args": [{"kind": "buffer", "size": 8, "data": "0100000002000000"},
                       {"kind": "buffer", "size": 8,
                        "expect": {"type": "int", "data": "0100000002000000"}}]}]}

Sizes count threads or bytes, and data is little-endian hexadecimal. An argument's kind is
scalar, buffer or local. An expectation may have a "tolerance", counted in units in the last
place if "ulp" is true. The output ends with the line "N passed, N failed".`

type testFlags struct {
	launchFlags
	verbose bool
}

func testCommand() command {
	return command{
		name:    "test",
		usage:   "[-device D] [-stats] [-sanitize] [-link LIB]... [-tags LIST] [-v] INPUT CASES.json",
		summary: "run launch cases and compare the results with the expected values",
		details: testDetails,
		setup: func(flags *flag.FlagSet) action {
			f := new(testFlags)
			f.declare(flags)
			flags.BoolVar(&f.verbose, "v", false, "name the device, and list the cases that pass too")
			return f.test
		},
	}
}

func (f *testFlags) test(ctx context.Context, std streams, operands []string) error {
	if len(operands) != 2 {
		return usagef("test takes two files, the input and its cases")
	}
	open, err := f.read(std, operands[0])
	if err != nil {
		return err
	}
	file, err := std.readInput(operands[1])
	if err != nil {
		return err
	}
	suite, err := cases.Parse(file.name, file.text)
	if err != nil {
		return err
	}
	return f.withProgram(ctx, open, func(ctx context.Context, loaded *program.Program) error {
		return f.runSuite(ctx, std.out, loaded, suite)
	})
}

func (f *testFlags) runSuite(ctx context.Context, w io.Writer, loaded *program.Program, suite []cases.Case) error {
	if info := loaded.Device.Info(); f.verbose {
		fmt.Fprintf(w, "on %s (%s)\n", info.ID, info.Name)
	}
	var launches []driver.Stats
	failed := 0
	for i, c := range suite {
		stats, err := c.Run(ctx, loaded.Device, loaded.Module)
		launches = append(launches, stats)
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case err != nil:
			failed++
			fmt.Fprintf(w, "FAIL cases[%d] %s: %s\n", i, c.Name, strings.ReplaceAll(err.Error(), "\n", "\n     "))
		case f.verbose:
			fmt.Fprintf(w, "ok   cases[%d] %s\n", i, c.Name)
		}
	}
	f.printStats(w, loaded.Device, launches...)
	fmt.Fprintf(w, "%d passed, %d failed\n", len(suite)-failed, failed)
	if failed > 0 {
		return errReported
	}
	return nil
}
