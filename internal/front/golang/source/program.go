package source

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/heddle-gpu/heddle/internal/diag"
)

// A Program is one load of a Listing. It serves one goroutine.
type Program struct {
	Fset *token.FileSet
	SSA  *ssa.Program
	// Roots are the packages that the query names, each before the forms that its tests give it.
	Roots []*Package
	// Support is package support.
	Support *Package
	// Incomplete says that a body was asked for and is not loaded. The next Load will have it.
	Incomplete bool

	listing  *Listing
	packages []*Package // by ImportPath
	byTypes  map[*types.Package]*Package
	files    map[*token.File]*File
	uses     *useIndex
}

// A Package is a type-checked package.
type Package struct {
	*Listed
	Files      []*File
	Types      *types.Package
	SSA        *ssa.Package
	HasBodies  bool
	Info       *types.Info // if it has bodies
	Assertions []Assertion

	problems     []error
	depth        int                  // of the imports below it
	initializers map[types.Object]int // indexes InitOrder, as it was
}

// An Assertion is a declaration "var _ Interface = Concrete{}", of which package ssa keeps no trace.
type Assertion struct{ Concrete, Interface types.Type }

// A File is a parsed file.
type File struct {
	*ast.File
	Package *Package
	Name    string
	Text    []byte
}

// Load reads and checks the packages.
func (l *Listing) Load() (*Program, error) {
	p := &Program{Fset: token.NewFileSet(), listing: l, byTypes: map[*types.Package]*Package{}, files: map[*token.File]*File{}}
	work := &loader{Listing: l, program: p, started: map[string]func() *Package{}}
	for _, root := range l.roots {
		work.load(root.ImportPath)
	}
	p.Support = work.readSupport()
	for _, root := range l.roots {
		p.Roots = append(p.Roots, work.load(root.ImportPath)())
	}
	slices.SortFunc(p.Roots, func(a, b *Package) int { return strings.Compare(a.ImportPath, b.ImportPath) })
	for _, id := range slices.Sorted(maps.Keys(work.started)) {
		p.packages = append(p.packages, work.started[id]())
	}
	p.packages = append(p.packages, p.Support)
	if err := p.problems(); err != nil {
		return nil, err
	}
	p.SSA = ssa.NewProgram(p.Fset, ssa.InstantiateGenerics|ssa.BareInits)
	for _, pkg := range p.packages {
		p.create(pkg)
	}
	return p, p.problems()
}

func (p *Program) create(pkg *Package) {
	p.byTypes[pkg.Types] = pkg
	for _, file := range pkg.Files {
		p.files[p.Fset.File(file.FileStart)] = file
	}
	if !pkg.HasBodies {
		pkg.SSA = p.SSA.CreatePackage(pkg.Types, nil, nil, false)
		return
	}
	p.prepare(pkg)
	pkg.SSA = p.SSA.CreatePackage(pkg.Types, pkg.syntax(), pkg.Info, false)
}

func (p *Program) problems() error {
	var all []error
	for _, pkg := range p.packages {
		all = append(all, pkg.problems...)
	}
	return Join(all)
}

// Join is errors.Join in order of position, and without the repeats that arise since a package is also
// loaded for its tests.
func Join(problems []error) error {
	all := Split(errors.Join(problems...))
	slices.SortStableFunc(all, func(a, b error) int {
		var x, y *diag.Diagnostic
		if !errors.As(a, &x) || !errors.As(b, &y) {
			return 0
		}
		return cmp.Or(strings.Compare(x.File, y.File), x.Line-y.Line, x.Col-y.Col, strings.Compare(x.Message, y.Message))
	})
	return errors.Join(slices.CompactFunc(all, func(a, b error) bool { return a.Error() == b.Error() })...)
}

// Split undoes errors.Join.
func Split(err error) (all []error) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, inner := range joined.Unwrap() {
			all = append(all, Split(inner)...)
		}
	} else if err != nil {
		all = append(all, err)
	}
	return all
}

// Package returns the package that has the given types, or nil.
func (p *Program) Package(pkg *types.Package) *Package { return p.byTypes[pkg] }

// File returns the file that holds a position, or nil.
func (p *Program) File(pos token.Pos) *File { return p.files[p.Fset.File(pos)] }

// Home returns the package that declares a function, or the method that it wraps; or else nil.
func (p *Program) Home(fn *ssa.Function) *Package {
	if file := p.File(fn.Pos()); file != nil {
		return file.Package
	}
	return nil
}

// Declaration returns the declaration at the top of a file that holds a position, or nil.
func (p *Program) Declaration(pos token.Pos) ast.Decl {
	if file := p.File(pos); file != nil {
		i, _ := slices.BinarySearchFunc(file.Decls, pos, func(decl ast.Decl, pos token.Pos) int { return int(decl.End() - pos) })
		if i < len(file.Decls) && contains(file.Decls[i], pos) {
			return file.Decls[i]
		}
	}
	return nil
}

// HasBody builds a function if it can, and reports whether that gave it a body.
func (p *Program) HasBody(fn *ssa.Function) bool {
	if pkg := p.Home(fn); len(fn.Blocks) == 0 && pkg != nil {
		p.build(pkg)
	}
	return len(fn.Blocks) > 0
}

// build builds a package's functions, or else asks the next Load for them and reports false.
func (p *Program) build(pkg *Package) bool {
	if pkg.HasBodies {
		pkg.SSA.Build()
		return true
	}
	if !IsHostOnly(pkg.Path()) {
		p.WantBodies(pkg)
	}
	return false
}

// WantBodies asks the next Load for the bodies of a package.
func (p *Program) WantBodies(pkg *Package) {
	p.listing.bodies[pkg.Path()], p.Incomplete = true, true
	for _, path := range pkg.Imports { // likely to be next
		p.listing.bodies[path] = p.listing.bodies[path] || pkg.Standard && !IsHostOnly(path)
	}
}

// Errorf returns a diagnostic at pos.
func (p *Program) Errorf(pos token.Pos, format string, args ...any) *diag.Diagnostic {
	return diagnostic(p.Fset.Position(pos), fmt.Sprintf(format, args...))
}

// Where returns a position as a diagnostic would give it, without the column.
func (p *Program) Where(pos token.Pos) string {
	at := p.Errorf(pos, "")
	return fmt.Sprintf("%s:%d", at.File, at.Line)
}

// Relative returns a path relative to the current directory, if it is below that.
func Relative(path string) string {
	if here, err := os.Getwd(); err == nil {
		if relative, err := filepath.Rel(here, path); err == nil && filepath.IsLocal(relative) {
			return relative
		}
	}
	return path
}

func diagnostic(at token.Position, message string) *diag.Diagnostic {
	return &diag.Diagnostic{File: Relative(at.Filename), Line: at.Line, Col: at.Column, Message: message}
}

// Portable returns a position whose file is named after its package, and so alike on every machine.
func (p *Program) Portable(pos token.Pos) token.Position {
	at := p.Fset.Position(pos)
	if file := p.File(pos); file != nil {
		at.Filename = file.Package.Path() + "/" + filepath.Base(at.Filename)
	}
	return at
}

// Text returns the file that Portable gives a name, or nil.
func (p *Program) Text(name string) []byte {
	for tokens, file := range p.files {
		if p.Portable(tokens.Pos(0)).Filename == name {
			return file.Text
		}
	}
	return nil
}
