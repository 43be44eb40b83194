package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"os/signal"
	"slices"

	"github.com/heddle-gpu/heddle/internal/device"
	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/gokernel"
	"github.com/heddle-gpu/heddle/internal/program"
)

// launchFlags are the flags that run and test share.
type launchFlags struct {
	device   string
	tags     string
	stats    bool
	sanitize bool
	link     linkFlags
}

func (f *launchFlags) declare(flags *flag.FlagSet) {
	flags.StringVar(&f.device, "device", "",
		"run on `D`: cuda:N, hip:N, emu:TARGET or, for Go, cpu (default: $HEDDLE_DEVICE,\n"+
			"else the first GPU that can run the input, else an emulator)")
	declareTags(flags, &f.tags)
	f.link.declare(flags)
	flags.BoolVar(&f.stats, "stats", false, "print how many instructions the emulator executed and, for AMD, estimated cycles")
	flags.BoolVar(&f.sanitize, "sanitize", false,
		"on an emulator, report bad accesses, reads of uninitialized memory, data\n"+
			"races, divergent barriers and deadlocks (default: $HEDDLE_SANITIZE)")
}

// An opener brings an input onto the named device, or onto its default if the name is empty.
type opener func(ctx context.Context, deviceName string, sanitized bool) (*program.Program, error)

// read takes in the input that a path names, as far as that needs no device.
func (f *launchFlags) read(std streams, path string) (opener, error) {
	if isGoPackage(path) {
		query, err := goQuery(path, f.tags, f.link)
		return func(ctx context.Context, deviceName string, sanitized bool) (*program.Program, error) {
			return gokernel.Open(ctx, path, query, gokernel.Options{Device: deviceName, Sanitized: sanitized, Out: std.out, Err: std.err})
		}, err
	}
	if f.tags != "" {
		return nil, usagef("-tags is for a Go package, and %s is not one", path)
	}
	in, err := std.readInput(path)
	if err != nil {
		return nil, err
	}
	libraries, err := f.link.load(std)
	return func(ctx context.Context, deviceName string, sanitized bool) (*program.Program, error) {
		if sanitized {
			return program.OpenSanitized(ctx, deviceName, in.name, in.text, libraries...)
		}
		return program.Open(ctx, deviceName, in.name, in.text, libraries...)
	}, err
}

// withProgram loads the input on the chosen device and hands it to use. Meanwhile Ctrl-C cancels
// the context, and a second one ends the process.
func (f *launchFlags) withProgram(ctx context.Context, open opener, use func(context.Context, *program.Program) error) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	context.AfterFunc(ctx, stop)

	all, err := device.SanitizeAll()
	if err != nil {
		return usageError{err}
	}
	name := cmp.Or(f.device, os.Getenv("HEDDLE_DEVICE"))
	loaded, err := open(ctx, name, f.sanitize || all && (name == "" || device.IsEmulator(name)))
	if errors.As(err, new(*device.NameError)) {
		return usageError{err}
	}
	if err == nil {
		defer loaded.Close()
		err = use(ctx, loaded)
	}
	return cmp.Or(ctx.Err(), err)
}

// printStats lists the executed instructions, the most frequent first, if the user asked for them.
func (f *launchFlags) printStats(w io.Writer, on driver.Device, launches ...driver.Stats) {
	if !f.stats {
		return
	}
	total := driver.Stats{ByOpcode: map[string]uint64{}}
	for _, stats := range launches {
		total.WarpInstructions += stats.WarpInstructions
		total.ThreadInstructions += stats.ThreadInstructions
		total.Cycles += stats.Cycles
		total.MemoryCycles += stats.MemoryCycles
		for opcode, count := range stats.ByOpcode {
			total.ByOpcode[opcode] += count
		}
	}
	if total.WarpInstructions == 0 {
		fmt.Fprintf(w, "%s counted no instructions\n", on.Info().ID)
		return
	}
	fmt.Fprintf(w, "%d warp instructions, %d thread instructions\n", total.WarpInstructions, total.ThreadInstructions)
	if total.Cycles > 0 {
		fmt.Fprintf(w, "an estimated %d warp cycles, %d of them waiting for memory\n", total.Cycles, total.MemoryCycles)
	}
	opcodes := slices.SortedFunc(maps.Keys(total.ByOpcode), func(a, b string) int {
		return cmp.Or(cmp.Compare(total.ByOpcode[b], total.ByOpcode[a]), cmp.Compare(a, b))
	})
	for _, opcode := range opcodes {
		fmt.Fprintf(w, "%12d  %s\n", total.ByOpcode[opcode], opcode)
	}
}
