package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/heddle-gpu/heddle/internal/explore"
	"github.com/heddle-gpu/heddle/internal/ir"
)

const exploreDetails = `
INPUT is as for build. The page shows the source, each function after each step and its final code
side by side, with the control-flow graph, register pressure, occupancy and the time of each step.
It is one file that loads nothing, and it holds the whole text of the input.

If compiling fails, the page is still written, with the steps before the failure.`

type exploreFlags struct {
	buildFlags
	functions []string
	sources   string
}

func exploreCommand() command {
	return command{
		name:    "explore",
		usage:   "-target T [-o OUT] [-O0] [-link LIB]... [-function NAME]... [-sources DIR] INPUT",
		summary: "write a web page that shows every step of a compilation",
		details: exploreDetails,
		setup: func(flags *flag.FlagSet) action {
			f := new(exploreFlags)
			flags.StringVar(&f.target, "target", "", "compile for the GPU `T`, such as sm_90 or gfx942")
			flags.StringVar(&f.output, "o", "explore.html", "write to `OUT`; - is standard output")
			flags.BoolVar(&f.options.NoOptimize, "O0", false, "do not optimize")
			flags.Func("function", "show only functions with `NAME` in their names; it can be repeated", func(name string) error {
				f.functions = append(f.functions, name)
				return nil
			})
			flags.StringVar(&f.sources, "sources", "", "LLVM IR: also show the files under `DIR` that its debug information names")
			f.link.declare(flags)
			f.golang.declare(flags)
			return f.explore
		},
	}
}

func (f *exploreFlags) explore(ctx context.Context, std streams, operands []string) error {
	if err := f.check("explore", operands); err != nil {
		return err
	}
	options, err := f.pageOptions()
	if err != nil {
		return err
	}
	if f.sources != "" {
		root, err := os.OpenRoot(f.sources)
		if err != nil {
			return fileError(f.sources, err)
		}
		defer root.Close()
		options.Source = func(name string) []byte { return readUnder(root, name) }
	}
	module, err := f.read(ctx, std, operands[0], &options)
	if err != nil {
		return err
	}
	page, err := explore.Page(ctx, module, options)
	if errors.Is(err, explore.ErrNoFunction) && f.functions != nil {
		return fmt.Errorf("no function with %q in its name is compiled by itself", strings.Join(f.functions, `" or "`))
	}
	if page == nil {
		return err
	}
	if err := std.writeOutput(f.output, page); err != nil {
		return err
	}
	if f.output != "-" {
		fmt.Fprintln(std.err, "wrote", f.output)
	}
	return err
}

func (f *exploreFlags) pageOptions() (options explore.Options, err error) {
	options.Target, options.Compile.NoOptimize = f.options.Target.String(), f.options.NoOptimize
	if f.functions != nil {
		options.Wants = func(name string) bool {
			return slices.ContainsFunc(f.functions, func(part string) bool { return strings.Contains(name, part) })
		}
	}
	err = options.Compile.SetTarget(options.Target)
	return options, err
}

// read returns the module, and tells the options where the text of its files is.
func (f *exploreFlags) read(ctx context.Context, std streams, input string, options *explore.Options) (*ir.Module, error) {
	if isGoPackage(input) {
		module, packages, err := f.readGo(ctx, input)
		options.Input = func(name string) []byte { return packages[0].Text(name) }
		return module, err
	}
	source, err := f.readIR(std, input)
	if err != nil {
		return nil, err
	}
	texts := map[string][]byte{source.name: source.text}
	for _, library := range f.options.Libraries {
		texts[library.File] = library.Source
	}
	options.Input, options.Compile.Complete = func(name string) []byte { return texts[name] }, true
	return readModule(source, f.options)
}

// readUnder returns the regular file under root that has the longest end of a path, which may be another
// machine's. The input chooses the path, so it must not lead outside.
func readUnder(root *os.Root, path string) []byte {
	const largest = 64 << 20
	parts := strings.FieldsFunc(path, func(c rune) bool { return c == '/' || c == '\\' })
	for ; len(parts) > 0; parts = parts[1:] {
		name := filepath.Join(parts...)
		if info, err := root.Stat(name); err == nil && info.Mode().IsRegular() && info.Size() <= largest {
			text, _ := root.ReadFile(name) // one that cannot be read is not shown
			return text
		}
	}
	return nil
}
