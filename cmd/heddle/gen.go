package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/front/golang/source"
	"github.com/heddle-gpu/heddle/internal/gen"
)

const genDetails = `
PACKAGES are named as for the go command; the default is the one in this directory. The usual way
to run it is "go generate", with this line in each package that has kernels:

  //go:generate go tool heddle gen

The kernels go into heddle_gen.go, and those of tests into heddle_gen_test.go. The files that hold
device code are embedded in the program, so that a launch can refuse a kernel that has been edited
since. To keep source out of the program, use -embed=false, and run -check in CI.`

type genFlags struct {
	check, embed bool
	options      gen.Options
}

func genCommand() command {
	return command{
		name:    "gen",
		usage:   "[-check] [-embed=false] [-tags LIST] [PACKAGES]",
		summary: "compile the kernels of Go packages into generated files",
		details: genDetails,
		setup: func(flags *flag.FlagSet) action {
			f := new(genFlags)
			flags.BoolVar(&f.check, "check", false, "write nothing, and fail if a generated file is out of date")
			flags.BoolVar(&f.embed, "embed", true, "embed the source of device code")
			flags.StringVar(&f.options.Tags, "tags", "", "a `LIST` of build tags, as for go build")
			return f.gen
		},
	}
}

func (f *genFlags) gen(ctx context.Context, std streams, operands []string) error {
	f.options.Patterns, f.options.NoEmbed = operands, !f.embed
	changes, err := gen.Plan(ctx, f.options)
	if err != nil {
		return err
	}
	var problems []error
	for _, change := range changes {
		switch path := source.Relative(change.Path); {
		case f.check:
			problems = append(problems, &diag.Diagnostic{File: path, Message: "out of date; run go generate"})
		case change.Text == nil:
			problems = append(problems, fileError(path, os.Remove(path)))
		default:
			if problems = append(problems, std.writeOutput(path, change.Text)); len(change.Embeds) > 0 {
				fmt.Fprintf(std.out, "%s embeds the source of %s (see heddle help gen)\n", path, strings.Join(change.Embeds, ", "))
			}
		}
	}
	return errors.Join(problems...)
}
