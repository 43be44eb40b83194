package vet_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/heddle-gpu/heddle/internal/front/golang/source"
	"github.com/heddle-gpu/heddle/vet"
)

func TestAnalyzer(t *testing.T) {
	if err := analysis.Validate([]*analysis.Analyzer{vet.Analyzer}); err != nil {
		t.Fatal(err)
	}
	path, err := filepath.Abs("testdata/kernels/kernels.go")
	if err != nil {
		t.Fatal(err)
	}
	pass := &analysis.Pass{Fset: token.NewFileSet(), Pkg: types.NewPackage("kernels", "kernels")}
	file, err := parser.ParseFile(pass.Fset, path, nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	pass.Files = []*ast.File{file}
	pass.Pkg.SetImports([]*types.Package{types.NewPackage(source.GPU, "gpu")})
	var got []string
	pass.Report = func(d analysis.Diagnostic) {
		at := pass.Fset.Position(d.Pos)
		got = append(got, fmt.Sprintf("%s:%d:%d: %s", filepath.Base(at.Filename), at.Line, at.Column, d.Message))
	}
	_, err = vet.Analyzer.Run(pass)
	want := []string{
		"helper.go:3:16: a kernel cannot start a goroutine (in kernels.Grow.Run → helper.Start)",
		"kernels.go:11:14: append may need heap allocation (in kernels.Grow.Run)",
	}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
}
