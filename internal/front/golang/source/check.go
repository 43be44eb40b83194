package source

// Parsing and type checking. Packages load in parallel, each as soon as another asks for it. One whose
// bodies are not wanted asks only for the imports that its declarations mention.

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"sync"

	"github.com/heddle-gpu/heddle/internal/front/golang/layout"
	"github.com/heddle-gpu/heddle/internal/front/golang/support"
)

type loader struct {
	*Listing
	program *Program

	mu      sync.Mutex
	started map[string]func() *Package
}

// load starts to load a package, and returns a function that waits for it.
func (l *loader) load(id string) func() *Package {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.started[id] == nil {
		l.started[id] = sync.OnceValue(func() *Package { return l.read(id) })
		go l.started[id]()
	}
	return l.started[id]
}

func (l *loader) read(id string) *Package {
	p := &Package{Listed: l.packages[id]}
	if p.Listed == nil || p.Standard && l.bodies[id] {
		var err error
		if p.Listed, err = l.portable(id); err != nil {
			p.Listed, p.problems = &Listed{ImportPath: id, Standard: true}, []error{err}
		}
	}
	if id == "unsafe" {
		p.Types = types.Unsafe
		return p
	}
	p.HasBodies = l.bodies[p.Path()]
	for _, name := range slices.Concat(p.GoFiles, p.CgoFiles) {
		name = filepath.Join(p.Dir, name)
		text, err := os.ReadFile(name)
		if err != nil {
			p.problems = append(p.problems, err)
		}
		l.parse(p, name, text)
	}
	l.check(p)
	return p
}

// SupportPath is the path under which package support is loaded. No other package can have it.
const SupportPath = "<support>"

func (l *loader) readSupport() *Package {
	p := &Package{Listed: &Listed{ImportPath: SupportPath, Standard: true}, HasBodies: true}
	l.parse(p, "routines.go", []byte(support.Source))
	l.check(p)
	return p
}

func (l *loader) parse(p *Package, name string, text []byte) {
	mode := parser.SkipObjectResolution
	if p.HasBodies {
		mode |= parser.ParseComments
	}
	syntax, err := parser.ParseFile(l.program.Fset, name, text, mode)
	if list, ok := errors.AsType[scanner.ErrorList](err); ok {
		for _, problem := range list {
			p.problems = append(p.problems, diagnostic(problem.Pos, problem.Msg))
		}
	}
	p.Files = append(p.Files, &File{File: syntax, Package: p, Name: filepath.Base(name), Text: text})
	for _, decl := range syntax.Decls {
		if function, ok := decl.(*ast.FuncDecl); ok && (!p.HasBodies || len(p.CgoFiles) > 0 && qualifiers(function)["C"]) {
			function.Body = nil
		}
	}
}

// qualifiers returns the names that stand before a dot.
func qualifiers(node ast.Node) map[string]bool {
	names := map[string]bool{}
	for n := range ast.Preorder(node) {
		if selector, ok := n.(*ast.SelectorExpr); ok {
			if name, ok := selector.X.(*ast.Ident); ok {
				names[name.Name] = true
			}
		}
	}
	return names
}

type importer map[string]func() *Package

func (i importer) Import(path string) (*types.Package, error) {
	if wait := i[path]; wait != nil {
		return wait().Types, nil
	}
	return nil, fmt.Errorf("package %s is not loaded", path)
}

func (l *loader) startImports(p *Package) importer {
	imports := importer{}
	for _, file := range p.Files {
		var mentioned map[string]bool
		if !p.HasBodies {
			mentioned = qualifiers(file.File)
		}
		for _, spec := range file.Imports {
			written, _ := strconv.Unquote(spec.Path.Value)
			id := written
			if mapped := p.ImportMap[written]; mapped != "" {
				id = mapped
			}
			if name := l.localName(spec, id); written != "C" && (p.HasBodies || name == "." || mentioned[name]) {
				imports[written] = l.load(id)
			}
		}
	}
	return imports
}

func (l *loader) localName(spec *ast.ImportSpec, id string) string {
	switch listed := l.packages[id]; {
	case spec.Name != nil:
		return spec.Name.Name
	case listed != nil:
		return listed.Name
	}
	return path.Base(id)
}

func (l *loader) check(p *Package) {
	imports, parsed := l.startImports(p), len(p.problems) == 0
	config := types.Config{Importer: imports, Sizes: layout.Sizes(), IgnoreFuncBodies: !p.HasBodies, FakeImportC: true}
	config.Error = func(err error) {
		// Soft errors, such as an unused import, leave the types whole. Dropping bodies causes some.
		if problem, ok := errors.AsType[types.Error](err); ok && p.HasBodies && parsed && !problem.Soft {
			p.problems = append(p.problems, l.program.Errorf(problem.Pos, "%s", problem.Msg))
		}
	}
	if p.Module != nil && p.Module.GoVersion != "" {
		config.GoVersion = "go" + p.Module.GoVersion
	}
	if p.HasBodies {
		p.Info = newInfo()
	}
	p.Types, _ = config.Check(p.Path(), l.program.Fset, p.syntax(), p.Info) // config.Error has seen any error
	for _, wait := range imports {
		p.depth = max(p.depth, wait().depth+1)
	}
}

func newInfo() *types.Info {
	return &types.Info{
		Types:        map[ast.Expr]types.TypeAndValue{},
		Defs:         map[*ast.Ident]types.Object{},
		Uses:         map[*ast.Ident]types.Object{},
		Implicits:    map[ast.Node]types.Object{},
		Instances:    map[*ast.Ident]types.Instance{},
		Selections:   map[*ast.SelectorExpr]*types.Selection{},
		FileVersions: map[*ast.File]string{},
	}
}

func (p *Package) syntax() []*ast.File {
	files := make([]*ast.File, len(p.Files))
	for i, file := range p.Files {
		files[i] = file.File
	}
	return files
}

func contains(node ast.Node, pos token.Pos) bool { return node.Pos() <= pos && pos < node.End() }
