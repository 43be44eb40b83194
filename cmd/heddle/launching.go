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
	"github.com/heddle-gpu/heddle/internal/program"
)

// launchFlags are the flags that run and test share.
type launchFlags struct {
	device   string
	stats    bool
	sanitize bool
	link     linkFlags
}

func (f *launchFlags) declare(flags *flag.FlagSet) {
	flags.StringVar(&f.device, "device", "",
		"run on `D`: cuda:N, hip:N or emu:TARGET (default: $HEDDLE_DEVICE, else\nthe first GPU that can run the input, else an emulator)")
	f.link.declare(flags)
	flags.BoolVar(&f.stats, "stats", false, "print how many instructions the emulator executed and, for AMD, estimated cycles")
	flags.BoolVar(&f.sanitize, "sanitize", false,
		"on an emulator, report bad accesses, reads of uninitialized memory, data\n"+
			"races, divergent barriers and deadlocks (default: $HEDDLE_SANITIZE)")
}

// withProgram loads the input on the chosen device and hands it to use. Meanwhile Ctrl-C cancels
// the context, and a second one ends the process.
func (f *launchFlags) withProgram(
	ctx context.Context, std streams, in input, use func(context.Context, *program.Program) error,
) error {
	libraries, err := f.link.load(std)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	context.AfterFunc(ctx, stop)

	all, err := device.SanitizeAll()
	if err != nil {
		return usageError{err}
	}
	name, open := cmp.Or(f.device, os.Getenv("HEDDLE_DEVICE")), program.Open
	if f.sanitize || all && (name == "" || device.IsEmulator(name)) {
		open = program.OpenSanitized
	}
	loaded, err := open(ctx, name, in.name, in.text, libraries...)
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
