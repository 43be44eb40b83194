package main

import (
	"context"
	"flag"
	"math"
	"os"
	"path"
	"strings"

	"github.com/heddle-gpu/heddle/internal/compile"
	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/front/golang"
	"github.com/heddle-gpu/heddle/internal/front/golang/source"
	"github.com/heddle-gpu/heddle/internal/gokernel"
	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/variant"
)

// goFlags are those of build that only apply to a Go package.
type goFlags struct {
	kernel, tags string
	block        driver.Dim
	general      bool
}

func (f *goFlags) declare(flags *flag.FlagSet) {
	flags.StringVar(&f.kernel, "kernel", "", "Go: compile only the kernel type `NAME`, or its instances")
	flags.Func("block", "Go: compile for blocks of `X[,Y[,Z]]` threads, as a launch does", dimSetter(&f.block))
	flags.BoolVar(&f.general, "general", false, "Go: assume nothing about the sizes, alignment and overlap of slices")
	declareTags(flags, &f.tags)
}

func declareTags(flags *flag.FlagSet, tags *string) {
	flags.StringVar(tags, "tags", "", "Go: a `LIST` of build tags")
}

// isGoPackage tells a directory, a Go file, a pattern or an import path from the name of a file of IR.
func isGoPackage(input string) bool {
	if info, err := os.Stat(input); err == nil {
		return info.IsDir() || path.Ext(input) == ".go"
	}
	host, _, isPath := strings.Cut(input, "/")
	return strings.HasSuffix(input, "...") || isPath && strings.Index(host, ".") > 0 && path.Ext(input) == ""
}

// goQuery asks for the packages that an input names, with their tests.
func goQuery(input, tags string, link linkFlags) (source.Query, error) {
	if link != nil {
		return source.Query{}, usagef("-link is for LLVM IR, and %s is a Go package", input)
	}
	if info, err := os.Stat(input); err == nil && info.IsDir() { // which may be in another module
		return source.Query{Dir: input, Tags: tags, Tests: true}, nil
	}
	return source.Query{Patterns: []string{input}, Tags: tags, Tests: true}, nil
}

// readGo returns one module with the kernels that the flags choose.
func (f *buildFlags) readGo(ctx context.Context, input string) (*ir.Module, []*golang.Package, error) {
	query, err := goQuery(input, f.golang.tags, f.link)
	if err != nil {
		return nil, nil, err
	}
	packages, err := golang.Compile(ctx, query)
	if err != nil {
		return nil, nil, err
	}
	modules, err := f.golang.variants(input, packages)
	if err != nil {
		return nil, nil, err
	}
	linked, err := golang.Link(input, modules)
	return linked, packages, err
}

func (f *buildFlags) buildGo(ctx context.Context, input string) ([]byte, error) {
	linked, _, err := f.readGo(ctx, input)
	if err != nil {
		return nil, err
	}
	options := compile.Options{
		Assembly: f.options.Assembly, Report: f.options.Report, SkipFrom: f.options.SkipFrom,
		NoOptimize: f.options.NoOptimize, Workers: f.options.Workers, Verify: f.options.Verify, EmitIR: f.emitIR,
	}
	if err := options.SetTarget(f.options.Target.String()); err != nil {
		return nil, err
	}
	return compile.Module(ctx, linked, options)
}

func (f *goFlags) variants(input string, packages []*golang.Package) (modules []*ir.Module, _ error) {
	facts := variant.Usual(f.block)
	if f.general {
		facts = variant.Facts{Wide: math.MaxUint64, LargeBlock: true, LargeGrid: true, Unaligned: true, Overlapping: true}
		facts.Block = f.block
	}
	kernels, err := gokernel.Select(input, packages, f.kernel)
	for _, k := range kernels {
		modules = append(modules, variant.Module(k.Kernel, facts))
	}
	return modules, err
}
