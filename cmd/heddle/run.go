package main

import (
	"context"
	"flag"
	"fmt"
	"strconv"
	"strings"

	"github.com/heddle-gpu/heddle/internal/arguments"
	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/launch"
	"github.com/heddle-gpu/heddle/internal/npy"
	"github.com/heddle-gpu/heddle/internal/program"
)

const runDetails = `
INPUT is LLVM IR, a Go package, or PTX or an AMD object from any compiler.
There is an ARG for each of the kernel's parameters:

  f32:2.5  i32:-3  u64:0xff   a scalar; the types are i8 to i64, u8 to u64, f16, f32 and f64
  f32:1,2,3,4                 a vector
  i32:7+f32:0.5               a struct, with each field at its natural alignment
  in:f32:1,2,3                a buffer of these values
  in:f32x1024:0,1             a buffer of 1024 values, which repeats these
  in:i32x8x8:1..              an 8 by 8 matrix that counts up from 1
  in:x.npy                    a buffer from a NumPy file
  inout:f32:1,2,3             any of those buffers, printed afterwards
  out:f32x1024                a buffer of zeros, printed afterwards
  out:f32x1024=y.npy          saved instead of printed; also for inout
  local:256  local:f32x64     256 bytes of each block's shared memory

A Go kernel takes an ARG for each field, in order, and for each field of a nested struct. A slice
or a gpu.Buffer takes a buffer, whose size gives its length, or u64:0 for nil. A gpu.SharedSlice
takes local memory, an array of numbers a vector, an int i64 and a bool u8:0 or u8:1. Pointers,
strings and the like take no ARG, and stay nil. For -device cpu the go command builds the package.

For example:

  heddle run -threads 4 examples/saxpy.ll i32:4 f32:2 in:f32:1,2,3,4 inout:f32:10,20,30,40
  heddle run -threads 4 -kernel Saxpy ./examples/saxpy f32:2 in:f32:1,2,3,4 inout:f32:10,20,30,40`

type runFlags struct {
	launchFlags
	kernel               string
	threads, grid, block driver.Dim
	shared               int
}

func runCommand() command {
	return command{
		name:    "run",
		usage:   "[FLAGS] -threads X[,Y[,Z]] INPUT [ARG]...",
		summary: "launch one kernel, and print or save its results",
		details: runDetails,
		setup: func(flags *flag.FlagSet) action {
			f := new(runFlags)
			f.declare(flags)
			flags.StringVar(&f.kernel, "kernel", "", "launch the kernel called `NAME` (default: the only one)")
			flags.Func("threads", "launch enough whole blocks for `X[,Y[,Z]]` threads", dimSetter(&f.threads))
			flags.Func("grid", "launch `X[,Y[,Z]]` blocks, in place of -threads", dimSetter(&f.grid))
			flags.Func("block", "give a block `X[,Y[,Z]]` threads (default: what the kernel requires,\nelse a size that divides -threads)",
				dimSetter(&f.block))
			flags.IntVar(&f.shared, "shared", 0, "give a block `BYTES` of dynamic shared memory")
			return f.run
		},
	}
}

func dimSetter(dim *driver.Dim) func(string) error {
	return func(text string) (err error) {
		var extents []int
		for word := range strings.SplitSeq(text, ",") {
			extent, err := strconv.Atoi(word)
			if err != nil {
				return fmt.Errorf("%q is not a whole number", word)
			}
			extents = append(extents, extent)
		}
		*dim, err = launch.NewDim(extents)
		return err
	}
}

func isSet(dim driver.Dim) bool { return dim != driver.Dim{} }

func (f *runFlags) run(ctx context.Context, std streams, operands []string) error {
	switch {
	case len(operands) == 0:
		return usagef("run needs an input")
	case isSet(f.threads) == isSet(f.grid):
		return usagef("say how much to launch, with either -threads or -grid")
	case f.shared < 0:
		return usagef("-shared cannot be negative")
	case f.shared > 0 && isGoPackage(operands[0]):
		return usagef("-shared is not for a Go kernel: give each gpu.SharedSlice an argument, as in local:f32x64")
	}
	args, err := parseArguments(operands[1:])
	if err != nil {
		return err
	}
	open, err := f.read(std, operands[0])
	if err != nil {
		return err
	}
	return f.withProgram(ctx, open, func(ctx context.Context, loaded *program.Program) error {
		result, err := f.launch(ctx, loaded, args)
		if err != nil {
			return err
		}
		if err := deliver(std, args, result.Outputs); err != nil {
			return err
		}
		f.printStats(std.out, loaded.Device, result.Stats)
		return nil
	})
}

func parseArguments(words []string) ([]arguments.Argument, error) {
	args := make([]arguments.Argument, len(words))
	for i, word := range words {
		var err error
		if args[i], err = arguments.Parse(word); err != nil {
			return nil, usagef("argument %q: %w", word, err)
		}
		if err := args[i].Load(); err != nil {
			return nil, fileError(args[i].LoadFrom, err)
		}
	}
	return args, nil
}

func (f *runFlags) launch(ctx context.Context, loaded *program.Program, args []arguments.Argument) (launch.Result, error) {
	kernel, err := launch.Find(loaded.Module, f.kernel)
	if err != nil {
		return launch.Result{}, err
	}
	request := launch.Request{Grid: f.grid, Block: f.block, Shared: f.shared}
	if !isSet(f.block) {
		if isSet(f.grid) && !isSet(kernel.Signature().RequiredBlock) {
			return launch.Result{}, usagef("-grid needs -block, because the kernel requires no block size")
		}
		request.Block = launch.ChooseBlock(f.threads, kernel.Signature(), loaded.Device.Info())
	}
	if isSet(f.threads) {
		request.Grid, _ = launch.Cover(f.threads, request.Block)
	}
	for _, arg := range args {
		request.Args = append(request.Args, arg.Arg)
	}
	return launch.Run(ctx, loaded.Device, kernel, request)
}

// deliver prints or saves each output.
func deliver(std streams, args []arguments.Argument, outputs [][]byte) (err error) {
	for i, arg := range args {
		array := npy.Array{Type: arg.Type, Shape: arg.Shape, Data: outputs[i]}
		switch {
		case arg.SaveTo != "":
			err = std.writeOutput(arg.SaveTo, npy.Encode(array))
		case arg.Output:
			_, err = fmt.Fprintf(std.out, "args[%d]:%s\n", i, formatArray(array))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// formatArray puts a space before each value, and each row of a matrix on a line of its own.
func formatArray(array npy.Array) string {
	var text strings.Builder
	for i := range len(array.Data) / array.Type.Size {
		if rank := len(array.Shape); rank > 1 && i%array.Shape[rank-1] == 0 {
			text.WriteString("\n ")
		}
		text.WriteString(" " + array.Type.Format(array.Type.At(array.Data, i)))
	}
	return text.String()
}
