package main

import (
	"flag"
	"slices"

	"github.com/heddle-gpu/heddle"
	"github.com/heddle-gpu/heddle/internal/compile"
	"github.com/heddle-gpu/heddle/internal/front/llvm"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// linkFlags holds the paths that -link gives.
type linkFlags []string

func (f *linkFlags) declare(flags *flag.FlagSet) {
	const usage = "take what the input lacks from `LIB`: LLVM IR or bitcode, such as\nlibdevice.10.bc; it can be repeated"
	flags.Func("link", usage, func(path string) error {
		*f = append(*f, path)
		return nil
	})
}

// load returns the libraries. One that is named twice counts once.
func (f linkFlags) load(std streams) (libraries []heddle.Library, err error) {
	for i, path := range f {
		if f[:i].names(path) {
			continue
		}
		library, err := std.mapInput(path)
		if err != nil {
			return nil, err
		}
		libraries = append(libraries, heddle.Library{File: library.name, Source: library.text})
	}
	return libraries, nil
}

// names reports whether one of the libraries is the file at path.
func (f linkFlags) names(path string) bool {
	return slices.ContainsFunc(f, func(library string) bool { return isSameFile(library, path) })
}

// readModule links LLVM IR with its libraries as heddle.Compile does, for a command that needs the module itself.
func readModule(source input, options heddle.Options) (*ir.Module, error) {
	var target compile.Options
	if err := target.SetTarget(options.Target.String()); err != nil {
		return nil, err
	}
	how := llvm.Options{Processor: options.Target.String(), WarpSize: int(target.AMD.Wave)}
	for _, library := range options.Libraries {
		how.Libraries = append(how.Libraries, llvm.Input{File: library.File, Data: string(library.Source)})
	}
	return llvm.Read(llvm.Input{File: source.name, Data: string(source.text)}, how)
}
