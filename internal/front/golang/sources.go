package golang

// What a kernel is compiled from: its functions, and every constant, type and variable that their text
// names, and that the declarations of those name in turn.

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"

	"github.com/heddle-gpu/heddle/internal/front/golang/lower"
	"github.com/heddle-gpu/heddle/internal/front/golang/source"
	"github.com/heddle-gpu/heddle/internal/stored"
)

type dependencies struct {
	program *source.Program
	home    Place
	files   map[*source.File]bool
	visited map[ast.Decl]bool
}

func (k *Kernel) findSources(program *source.Program, home Place, t types.Type, result *lower.Result, locals []token.Pos) {
	d := dependencies{program, home, map[*source.File]bool{}, map[ast.Decl]bool{}}
	for _, fn := range result.Functions {
		d.visit(fn.Pos())
		for _, argument := range fn.TypeArgs() {
			d.visitType(argument)
		}
	}
	for _, variable := range result.Variables {
		d.visit(variable.Pos())
	}
	d.visitType(t)
	for _, pos := range locals { // a local type is numbered after all those in earlier files
		file := program.File(pos)
		for _, earlier := range file.Package.Files[:slices.Index(file.Package.Files, file)] {
			d.add(earlier)
		}
	}
	byName := func(a, b *source.File) int {
		return cmp.Or(strings.Compare(a.Package.Path(), b.Package.Path()), strings.Compare(a.Name, b.Name))
	}
	for _, file := range slices.SortedFunc(maps.Keys(d.files), byName) {
		if place := placeOf(file.Package); place.Editable {
			k.Sources = append(k.Sources, stored.Source{Package: place.Path, File: file.Name, Fingerprint: stored.Fingerprint(file.Text)})
			k.Places = append(k.Places, place)
		} else {
			k.Modules = append(k.Modules, stored.Module{Path: file.Package.Module.Path, Version: file.Package.Version()})
		}
	}
	k.Modules = slices.Compact(k.Modules)
}

// add records a file, and reports false for one of Go's or of Heddle's, whose changes make nothing stale.
func (d *dependencies) add(file *source.File) bool {
	if file == nil || file.Package.Standard {
		return false
	}
	if file.Package.IsHeddle() && file.Package.Dir != d.home.Dir {
		return false
	}
	d.files[file] = true
	return true
}

func (d *dependencies) visitType(t types.Type) {
	for named := range namedTypesIn(t) {
		d.visit(named.Obj().Pos())
	}
}

func (d *dependencies) visit(pos token.Pos) {
	file := d.program.File(pos)
	if !d.add(file) {
		return
	}
	decl := d.program.Declaration(pos)
	if decl == nil || d.visited[decl] {
		return
	}
	d.visited[decl] = true
	if file.Package.Info == nil {
		d.program.WantBodies(file.Package)
		return
	}
	for node := range ast.Preorder(decl) {
		if name, ok := node.(*ast.Ident); ok {
			switch object := file.Package.Info.Uses[name].(type) {
			case *types.Const, *types.TypeName, *types.Var:
				d.visit(object.Pos())
			}
		}
	}
}
