// Heddle compiles Go and LLVM IR for GPUs, and runs the code on a GPU or an emulator.
// See "heddle help" and docs/command.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/llc"
)

// The exit statuses.
const (
	exitOK          = 0
	exitFailure     = 1 // bad input, or a failed case
	exitUsage       = 2
	exitInterrupted = 130 // as shells report Ctrl-C
)

// A command is one of heddle's subcommands.
type command struct {
	name    string
	usage   string // what follows the name
	summary string // one line, for the list of commands
	details string // for the command's own help
	// describeFlags is set if the command parses its own flags, and so gets all arguments as operands.
	describeFlags func() string
	// setup declares the command's flags, and returns what to do once they are parsed.
	setup func(flags *flag.FlagSet) action
}

// An action carries out a command on its operands, which are the arguments that are not flags.
type action func(ctx context.Context, std streams, operands []string) error

// streams are standard input, output and error.
type streams struct {
	in       io.Reader
	out, err io.Writer
}

// commands lists the subcommands in the order that help shows them.
func commands() []command {
	return []command{
		buildCommand(),
		genCommand(),
		runCommand(),
		testCommand(),
		diffCommand(),
		exploreCommand(),
		llcCommand(),
		asCommand(),
		disCommand(),
		isaCommand(),
		devicesCommand(),
		versionCommand(),
		helpCommand(),
	}
}

// A usageError is a mistake on the command line.
type usageError struct{ error }

func usagef(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

// errReported ends a command that has already said what failed.
var errReported = errors.New("failed")

func main() {
	args := os.Args[1:]
	if llc.IsName(os.Args[0]) {
		args = append([]string{"llc"}, args...)
	}
	os.Exit(execute(context.Background(), streams{os.Stdin, os.Stdout, os.Stderr}, args))
}

// execute runs a command line and returns its exit status.
func execute(ctx context.Context, std streams, args []string) int {
	if len(args) == 0 {
		printOverview(std.err)
		return exitUsage
	}
	cmd, err := findCommand(args[0])
	if err != nil {
		return report(std.err, err, "heddle help")
	}
	return report(std.err, cmd.execute(ctx, std, args[1:]), "heddle help "+cmd.name)
}

func findCommand(name string) (command, error) {
	switch name {
	case "-h", "-help", "--help":
		name = "help"
	case "-version", "--version":
		name = "version"
	}
	for _, cmd := range commands() {
		if cmd.name == name {
			return cmd, nil
		}
	}
	return command{}, usagef("unknown command %q", name)
}

func (c command) execute(ctx context.Context, std streams, args []string) (err error) {
	defer recoverBug(&err)
	debug.SetPanicOnFault(true) // a mapped input can shrink
	flags, act := c.flags()
	if c.describeFlags != nil {
		return act(ctx, std, args)
	}
	operands, err := parseFlags(flags, args)
	if errors.Is(err, flag.ErrHelp) {
		c.printHelp(std.out)
		return nil
	}
	if err != nil {
		return usageError{err}
	}
	return act(ctx, std, operands)
}

func (c command) flags() (*flag.FlagSet, action) {
	flags := flag.NewFlagSet(c.name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	return flags, c.setup(flags)
}

// parseFlags lets flags and operands come in any order, up to a "--".
func parseFlags(flags *flag.FlagSet, args []string) (operands []string, err error) {
	for {
		if err := flags.Parse(args); err != nil {
			return nil, err
		}
		rest := flags.Args()
		if parsed := args[:len(args)-len(rest)]; len(rest) == 0 || len(parsed) > 0 && parsed[len(parsed)-1] == "--" {
			return append(operands, rest...), nil
		}
		operands, args = append(operands, rest[0]), rest[1:]
	}
}

// recoverBug turns a panic into an error, unless GOTRACEBACK asks for the stack trace.
func recoverBug(err *error) {
	if os.Getenv("GOTRACEBACK") != "" {
		return
	}
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("internal error: %v (this is a bug in Heddle; GOTRACEBACK=single shows where)", cause)
	}
}

// report prints a command's error and returns the exit status for it.
func report(w io.Writer, err error, help string) int {
	switch {
	case err == nil:
		return exitOK
	case errors.Is(err, errReported):
		return exitFailure
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(w, "heddle: interrupted")
		return exitInterrupted
	case errors.As(err, new(usageError)):
		fmt.Fprintf(w, "heddle: %v\nRun '%s' for usage.\n", err, help)
		return exitUsage
	case errors.As(err, new(*diag.Diagnostic)):
		fmt.Fprintln(w, err)
		return exitFailure
	default:
		fmt.Fprintln(w, "heddle:", err)
		return exitFailure
	}
}
