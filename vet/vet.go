// Package vet reports the code in a package's kernels that cannot run on a GPU, as an analyzer for go
// vet and other drivers. It finds what heddle gen would, and writes nothing.
package vet

import (
	"context"
	"errors"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/front/golang"
	"github.com/heddle-gpu/heddle/internal/front/golang/source"
)

// Analyzer is the check. A kernel can call into any package, and a pass sees the code of only one, so
// it reads the files from disk with the help of the go command.
var Analyzer = &analysis.Analyzer{
	Name: "heddle",
	Doc:  "report code in GPU kernels that cannot run on a GPU",
	URL:  "https://github.com/heddle-gpu/heddle/blob/main/docs/subset.md",
	Run:  run,
}

func run(pass *analysis.Pass) (any, error) {
	isTestMain := pass.Pkg.Name() == "main" && strings.HasSuffix(pass.Pkg.Path(), ".test")
	if len(pass.Files) == 0 || isTestMain || !usesGPU(pass.Pkg, map[*types.Package]bool{}) {
		return nil, nil
	}
	dir := filepath.Dir(pass.Fset.Position(pass.Files[0].Package).Filename)
	_, err := golang.Compile(context.Background(), source.Query{Dir: dir, Tests: true})
	for _, problem := range source.Split(err) {
		d, ok := errors.AsType[*diag.Diagnostic](problem)
		if !ok {
			return nil, problem
		}
		if pos := locate(pass, dir, d); pos != token.NoPos {
			pass.Report(analysis.Diagnostic{Pos: pos, Message: d.Message})
		}
	}
	return nil, nil
}

func usesGPU(pkg *types.Package, seen map[*types.Package]bool) bool {
	if seen[pkg] {
		return false
	}
	seen[pkg] = true
	return pkg.Path() == source.GPU || slices.ContainsFunc(pkg.Imports(), func(p *types.Package) bool { return usesGPU(p, seen) })
}

// locate returns the position of a diagnostic, or NoPos if the pass over another form of the package
// reports it.
func locate(pass *analysis.Pass, dir string, d *diag.Diagnostic) token.Pos {
	path, _ := filepath.Abs(d.File) // it was made relative to the current directory, so there is one
	at := func(file *token.File) token.Pos {
		return file.LineStart(min(max(d.Line, 1), file.LineCount())) + token.Pos(max(d.Col, 1)-1)
	}
	for _, syntax := range pass.Files {
		if file := pass.Fset.File(syntax.Package); file.Name() == path {
			return at(file)
		}
	}
	if filepath.Dir(path) == dir || strings.HasSuffix(pass.Pkg.Name(), "_test") {
		return token.NoPos
	}
	text, err := os.ReadFile(path)
	if err != nil {
		d.Message = d.Error()
		return pass.Files[0].Package
	}
	file := pass.Fset.AddFile(path, -1, len(text))
	file.SetLinesForContent(text)
	return at(file)
}
