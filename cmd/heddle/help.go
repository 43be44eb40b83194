package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"strings"
)

func helpCommand() command {
	return command{
		name:    "help",
		usage:   "[COMMAND]",
		summary: "describe a command and its flags",
		setup:   func(*flag.FlagSet) action { return help },
	}
}

func help(_ context.Context, std streams, operands []string) error {
	if len(operands) == 0 {
		printOverview(std.out)
		return nil
	}
	if len(operands) > 1 {
		return usagef("help takes one command")
	}
	cmd, err := findCommand(operands[0])
	if err != nil {
		return err
	}
	cmd.printHelp(std.out)
	return nil
}

func printOverview(w io.Writer) {
	fmt.Fprint(w, "Heddle compiles Go and LLVM IR for GPUs, and runs the code on a GPU or an emulator.\n\n")
	fmt.Fprint(w, "Usage: heddle COMMAND [FLAGS] ...\n\n")
	for _, cmd := range commands() {
		fmt.Fprintf(w, "  %-9s %s\n", cmd.name, cmd.summary)
	}
	fmt.Fprint(w, `
For example:

  heddle build -target sm_90 -o saxpy.ptx examples/saxpy.ll
  heddle run -threads 4 examples/saxpy.ll i32:4 f32:2 in:f32:1,2,3,4 inout:f32:10,20,30,40
  heddle test examples/saxpy.ll examples/saxpy.json

The exit status is 0, 1 for bad input or a failed case, or 2 for bad usage.
`)
}

func (c command) printHelp(w io.Writer) {
	fmt.Fprintln(w, strings.TrimSpace("Usage: heddle "+c.name+" "+c.usage))
	fmt.Fprintf(w, "\n%s%s.\n", strings.ToUpper(c.summary[:1]), c.summary[1:])
	if c.details != "" {
		fmt.Fprintf(w, "\n%s\n", strings.TrimSpace(c.details))
	}
	var described strings.Builder
	flags, _ := c.flags()
	flags.SetOutput(&described)
	flags.PrintDefaults()
	if c.describeFlags != nil {
		described.WriteString(c.describeFlags())
	}
	if described.Len() > 0 {
		fmt.Fprintf(w, "\nFlags:\n%s", &described)
	}
}
