// Package golang is the front end for Go. It finds the kernels of packages, and compiles each to
// target-neutral IR.
//
// Package source loads the code, flow finds what each reference can refer to, and lower builds the IR.
package golang

import (
	"context"
	"errors"
	"go/types"
	"slices"

	"github.com/heddle-gpu/heddle/internal/front/golang/lower"
	"github.com/heddle-gpu/heddle/internal/front/golang/source"
	"github.com/heddle-gpu/heddle/internal/stored"
)

// A Package is a package that a query names, with its tests.
type Package struct {
	Place
	Kernels []*Kernel // by key
	// Text returns a source file, of any package, by the name that positions give it, or nil.
	Text func(file string) []byte

	called map[string]bool // the functions that its kernels call
}

// A Place is the directory of a package.
type Place struct {
	Path, Name, Dir string
	Editable        bool // it is not in the standard library, and its module has no version
}

// A Kernel is a compiled kernel type.
type Kernel struct {
	*stored.Kernel
	// Keys has two entries if the key names package main, whose path differs in a test.
	Keys     []string
	TestOnly bool
	// Places holds the package of each of Sources.
	Places []Place
	Type   types.Type
	// Root is the form of the package that the kernel was found in.
	Root *source.Listed
}

// Compile compiles the kernels of some packages. The error holds every problem that it finds, mostly
// as *diag.Diagnostic values.
func Compile(ctx context.Context, query source.Query) ([]*Package, error) {
	listing, err := source.List(ctx, query)
	if err != nil {
		return nil, err
	}
	for ctx.Err() == nil {
		program, err := listing.Load()
		if err != nil {
			return nil, err
		}
		if packages, err := compileProgram(ctx, program); !program.Incomplete {
			return packages, err
		}
	}
	return nil, ctx.Err()
}

func compileProgram(ctx context.Context, program *source.Program) (packages []*Package, _ error) {
	var problems []error
	for _, root := range program.Roots {
		place := placeOf(root)
		i := slices.IndexFunc(packages, func(p *Package) bool { return p.Path == place.Path })
		if i < 0 {
			i, packages = len(packages), append(packages, &Package{Place: place, Text: program.Text, called: map[string]bool{}})
		}
		problems = append(problems, packages[i].add(ctx, program, root)...)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if len(problems) > 0 {
		return nil, source.Join(problems)
	}
	return packages, nil
}

// placeOf takes an external test to belong to the package that it tests.
func placeOf(p *source.Package) Place {
	place := Place{Path: p.Path(), Name: p.Name, Dir: p.Dir, Editable: !p.Standard && p.Version() == ""}
	if p.ForTest != "" && place.Path == p.ForTest+"_test" {
		place.Path = p.ForTest
	}
	return place
}

// add compiles the kernels of one form of the package that no earlier form has.
func (p *Package) add(ctx context.Context, program *source.Program, root *source.Package) (problems []error) {
	found := findKernels(program, root)
	doubtful := map[types.Type]error{}
	for _, c := range found.candidates {
		keys, locals := found.keys(c.typ)
		if slices.ContainsFunc(p.Kernels, func(k *Kernel) bool { return k.Keys[0] == keys[0] }) || ctx.Err() != nil {
			continue
		}
		result, err := lower.Kernel(program, c.typ)
		switch {
		case errors.Is(err, lower.ErrIncomplete):
			continue // but find what else is missing
		case err == nil:
			k := &Kernel{Kernel: result.Kernel, Keys: keys, TestOnly: root.ForTest != "", Type: c.typ, Root: root.Listed}
			k.findSources(program, p.Place, c.typ, result, locals)
			p.Kernels = append(p.Kernels, k)
		case c.certainty == converted:
			problems = append(problems, err)
		case c.certainty == declared:
			doubtful[c.typ] = err
		}
		for _, fn := range result.Functions[min(1, len(result.Functions)):] {
			p.called[fn.String()] = true
		}
	}
	for _, c := range found.candidates {
		// A type that is never launched may only be a part of other kernels, which fill in its fields.
		if err := doubtful[c.typ]; err != nil && !p.called[program.SSA.LookupMethod(c.typ, nil, "Run").String()] {
			problems = append(problems, err)
		}
	}
	slices.SortFunc(p.Kernels, func(a, b *Kernel) int { return slices.Compare(a.Keys, b.Keys) })
	return problems
}
