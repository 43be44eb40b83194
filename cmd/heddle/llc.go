package main

import (
	"context"
	"flag"
	"io"

	"github.com/heddle-gpu/heddle/internal/llc"
)

const llcDetails = `
The flags are llc's, with one dash or two, and with = or a space before a value. @FILE reads more
from a file. Without INPUT it reads standard input. Without -o it writes INPUT.s or INPUT.o, less
any .ll or .bc. Heddle also does this when its own name is llc. docs/llc.md lists the flags that
are accepted and change nothing; any other is an error.`

func llcCommand() command {
	return command{
		name:          "llc",
		usage:         "[FLAGS] [INPUT]",
		summary:       "compile LLVM IR as llc does, with its flags",
		details:       llcDetails,
		describeFlags: llc.Help,
		setup:         func(*flag.FlagSet) action { return standInForLLC },
	}
}

func standInForLLC(ctx context.Context, std streams, args []string) error {
	request, err := llc.Parse(args)
	if err != nil {
		return usageError{err}
	}
	if request.WantsHelp() {
		llcCommand().printHelp(std.out)
		return nil
	}
	if text, ok := request.Information(release()); ok {
		_, err := io.WriteString(std.out, text)
		return err
	}
	output := request.Output()
	if isSameFile(request.Input, output) {
		return usagef("the output %s would overwrite the input", output)
	}
	deferCollection(request.Input)
	source, err := std.mapInput(request.Input)
	if err != nil {
		return err
	}
	code, err := request.Compile(ctx, source.name, source.text)
	if err != nil || output == "" {
		return blameTruncation(err, source.name, source.text)
	}
	return std.writeOutput(output, code)
}
