package source

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"iter"
	"maps"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"
)

// Initializer returns the function that gives a package variable its value, or nil if that is zero.
// If the variable is not constant it says why.
func (p *Program) Initializer(v *ssa.Global) (fn *ssa.Function, problem string) {
	pkg := p.Package(v.Pkg.Pkg)
	if !p.build(pkg) {
		return nil, "belongs to the host"
	}
	if i, ok := pkg.initializers[v.Object()]; ok {
		fn = pkg.SSA.Func(initializerName(i))
	} else if p.isSetElsewhere(v) {
		return nil, "gets its value outside Go"
	}
	if p.uses == nil {
		p.uses = &useIndex{of: map[string][]use{}, indexed: map[*Package]bool{}}
	}
	for _, user := range p.packages {
		if user.Path() == pkg.Path() || user.HasBodies && !user.Standard && token.IsExported(v.Name()) {
			p.uses.add(p, user)
		}
	}
	t := tracker{Program: p, trusted: pkg.Standard, seen: map[reference]bool{}}
	for _, u := range p.uses.of[v.String()] {
		if user := u.instr.Parent(); fn == nil || !IsInitializer(user) || p.Where(user.Pos()) != p.Where(fn.Pos()) {
			t.use(reference{value: u.value}, u.instr)
		}
	}
	return fn, t.problem
}

// CompareInitialization orders two package variables so that Go could initialize the lesser first.
func (p *Program) CompareInitialization(a, b *ssa.Global) int {
	x, y := p.Package(a.Pkg.Pkg), p.Package(b.Pkg.Pkg)
	return cmp.Or(x.depth-y.depth, strings.Compare(x.ImportPath, y.ImportPath), x.initializers[a.Object()]-y.initializers[b.Object()])
}

// isSetElsewhere reports whether a variable with no initializer has a value all the same.
func (p *Program) isSetElsewhere(v *ssa.Global) bool {
	decl, ok := p.Declaration(v.Pos()).(*ast.GenDecl)
	if !ok {
		return true
	}
	spec := decl.Specs[slices.IndexFunc(decl.Specs, func(s ast.Spec) bool { return contains(s, v.Pos()) })].(*ast.ValueSpec)
	return len(spec.Values) > 0 || slices.ContainsFunc([]*ast.CommentGroup{decl.Doc, spec.Doc}, func(doc *ast.CommentGroup) bool {
		return hasDirective(doc, "//go:embed") || hasDirective(doc, "//go:linkname")
	})
}

// A useIndex finds the uses of package variables and functions, for which package ssa keeps no list.
// It goes by name, so that it sees what a package's tests do to their own copy of the package.
type useIndex struct {
	of        map[string][]use
	indexed   map[*Package]bool
	functions []*ssa.Function
}

type use struct {
	value ssa.Value
	instr ssa.Instruction
}

func (x *useIndex) add(p *Program, pkg *Package) {
	if x.indexed[pkg] {
		return
	}
	x.indexed[pkg] = true
	for _, fn := range p.Functions(pkg) {
		x.functions = append(x.functions, fn)
		for instr := range Instructions(fn) {
			for _, operand := range instr.Operands(nil) {
				switch v := (*operand).(type) {
				case *ssa.Global, *ssa.Function:
					x.of[v.String()] = append(x.of[v.String()], use{v, instr})
				}
			}
		}
	}
}

// Functions returns the functions, methods and function literals of a package that has bodies.
func (p *Program) Functions(pkg *Package) []*ssa.Function {
	pkg.SSA.Build()
	var all []*ssa.Function
	for _, name := range slices.Sorted(maps.Keys(pkg.SSA.Members)) {
		switch member := pkg.SSA.Members[name].(type) {
		case *ssa.Function:
			all = append(all, member)
		case *ssa.Type:
			if named, ok := member.Type().(*types.Named); ok {
				for method := range named.Methods() {
					all = append(all, p.SSA.FuncValue(method))
				}
			}
		}
	}
	for i := 0; i < len(all); i++ {
		all = append(all, all[i].AnonFuncs...)
	}
	return all
}

// Instructions yields the instructions of a function.
func Instructions(fn *ssa.Function) iter.Seq[ssa.Instruction] {
	return func(yield func(ssa.Instruction) bool) {
		for _, block := range fn.Blocks {
			for _, instr := range block.Instrs {
				if !yield(instr) {
					return
				}
			}
		}
	}
}
