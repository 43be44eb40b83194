package main

import (
	"context"
	"flag"
	"fmt"
	"strings"

	"github.com/heddle-gpu/heddle/internal/device"
	"github.com/heddle-gpu/heddle/internal/program"
)

func devicesCommand() command {
	return command{
		name:    "devices",
		summary: "list the GPUs and the emulators",
		details: "The first word of a line is a name for -device or $HEDDLE_DEVICE.",
		setup:   func(*flag.FlagSet) action { return devices },
	}
}

func devices(_ context.Context, std streams, operands []string) error {
	if len(operands) > 0 {
		return usagef("devices takes no arguments")
	}
	gpus, err := device.GPUs()
	if err != nil {
		fmt.Fprintln(std.err, "no GPU:", err)
	}
	var list strings.Builder
	for _, gpu := range gpus {
		fmt.Fprintf(&list, "%-12s %s, %s, %d MiB\n", gpu.ID, gpu.Name, gpu.Target, gpu.Memory>>20)
	}
	for _, target := range program.TargetNames() {
		kind := "AMD"
		if device.IsNVIDIA(target) {
			kind = "PTX"
		} else if device.IsR600(target) {
			kind = "R600"
		}
		fmt.Fprintf(&list, "%-12s %s emulator\n", "emu:"+target, kind)
	}
	fmt.Fprintf(&list, "%-12s this machine's cores, for Go kernels\n", device.CPU)
	return std.writeOutput("-", []byte(list.String()))
}
