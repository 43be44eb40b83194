package source

// The names that Go's compiler gives types at run time.

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/ssa"
)

// A Namer names types as package reflect does.
type Namer struct {
	// Program numbers the types that are declared in functions. If it is nil they go unnumbered.
	Program *Program
	// AsCommand says that package main is linked into its own command, not a test, and has that path.
	AsCommand bool
	// Outer holds the instances of generic functions that local types may have been declared in.
	Outer map[*types.TypeName]*ssa.Function
	// Local is called for each local type that a name has the number of.
	Local func(*types.TypeName)
}

// ReflectString returns what the String method of a reflect.Type would.
func ReflectString(t types.Type) string { return (&Namer{}).text(t, false) }

// Qualified returns the PkgPath and the Name of a reflect.Type, with a dot between.
func (n *Namer) Qualified(t *types.Named) string { return n.path(t.Obj().Pkg()) + "." + n.name(t) }

func (n *Namer) path(pkg *types.Package) string {
	if n.AsCommand && pkg.Name() == "main" {
		return "main"
	}
	return pkg.Path()
}

func (n *Namer) name(t *types.Named) string {
	var groups []string
	if outer := n.Outer[t.Obj()]; outer != nil {
		groups = append(groups, n.list(outer.TypeArgs(), ",", true))
	}
	if t.TypeArgs().Len() > 0 {
		groups = append(groups, n.list(slices.Collect(t.TypeArgs().Types()), ",", true))
	}
	if len(groups) == 0 {
		return t.Obj().Name()
	}
	return t.Obj().Name() + "[" + strings.Join(groups, ";") + "]"
}

func (n *Namer) list(all []types.Type, separator string, linked bool) string {
	names := make([]string, len(all))
	for i, t := range all {
		names[i] = n.text(t, linked)
	}
	return strings.Join(names, separator)
}

// text writes a type. The linker's form, which type arguments take, tells all types apart.
func (n *Namer) text(t types.Type, linked bool) string {
	switch t := types.Unalias(t).(type) {
	case *types.Basic:
		return types.Typ[types.Default(t).(*types.Basic).Kind()].String()
	case *types.Named:
		return n.named(t, linked)
	case *types.Pointer:
		return "*" + n.text(t.Elem(), linked)
	case *types.Slice:
		return "[]" + n.text(t.Elem(), linked)
	case *types.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), n.text(t.Elem(), linked))
	case *types.Map:
		return fmt.Sprintf("map[%s]%s", n.text(t.Key(), linked), n.text(t.Elem(), linked))
	case *types.Chan:
		return [...]string{types.SendRecv: "chan ", types.SendOnly: "chan<- ", types.RecvOnly: "<-chan "}[t.Dir()] + n.text(t.Elem(), linked)
	case *types.Signature:
		return "func" + n.signature(t, linked)
	case *types.Struct:
		return braced("struct", t.NumFields(), func(i int) string { return n.field(t.Field(i), t.Tag(i), linked) })
	case *types.Interface:
		return braced("interface", t.NumMethods(), func(i int) string {
			return n.member(t.Method(i), linked) + n.signature(t.Method(i).Signature(), linked)
		})
	}
	return t.String()
}

func (n *Namer) named(t *types.Named, linked bool) string {
	switch pkg := t.Obj().Pkg(); {
	case pkg == nil:
		return t.Obj().Name()
	case !linked:
		return pkg.Name() + "." + n.name(t)
	case t.Obj().Parent() == pkg.Scope() || n.Program == nil:
		return symbolPrefix(n.path(pkg)) + "." + n.name(t)
	default:
		n.Local(t.Obj())
		return fmt.Sprintf("%s.%s·%d", symbolPrefix(n.path(pkg)), n.name(t), n.Program.localNumber(t.Obj()))
	}
}

// localNumber counts the types that a package declares in functions, up to the given one.
func (p *Program) localNumber(name *types.TypeName) (number int) {
	for _, file := range p.Package(name.Pkg()).Files {
		var specs []*ast.TypeSpec
		for node := range ast.Preorder(file.File) {
			if statement, ok := node.(*ast.DeclStmt); ok {
				for _, spec := range statement.Decl.(*ast.GenDecl).Specs {
					if spec, ok := spec.(*ast.TypeSpec); ok && !spec.Assign.IsValid() && !slices.Contains(specs, spec) {
						specs = append(specs, spec)
					}
				}
			}
		}
		if i := slices.IndexFunc(specs, func(spec *ast.TypeSpec) bool { return spec.Name.Pos() == name.Pos() }); i >= 0 {
			return number + i + 1
		}
		number += len(specs)
	}
	return 0
}

// symbolPrefix escapes a package's path as the linker does.
func symbolPrefix(path string) string {
	var prefix strings.Builder
	lastSlash := strings.LastIndexByte(path, '/')
	for i, c := range []byte(path) {
		if c <= ' ' || c > '~' || c == '%' || c == '"' || c == '.' && i > lastSlash {
			fmt.Fprintf(&prefix, "%%%02x", c)
		} else {
			prefix.WriteByte(c)
		}
	}
	return prefix.String()
}

func braced(keyword string, count int, member func(i int) string) string {
	if count == 0 {
		return keyword + " {}"
	}
	members := make([]string, count)
	for i := range members {
		members[i] = member(i)
	}
	return keyword + " { " + strings.Join(members, "; ") + " }"
}

func (n *Namer) member(member types.Object, linked bool) string {
	if linked && !member.Exported() && member.Pkg() != nil {
		return symbolPrefix(n.path(member.Pkg())) + "." + member.Name()
	}
	return member.Name()
}

func (n *Namer) field(field *types.Var, tag string, linked bool) string {
	text := n.text(field.Type(), linked)
	if !field.Embedded() {
		text = n.member(field, linked) + " " + text
	} else if linked && !isNamedAfterType(field) {
		text = n.member(field, linked) + " = " + text
	}
	if tag != "" {
		text += " " + strconv.Quote(tag)
	}
	return text
}

// isNamedAfterType reports whether the name of an embedded field goes without saying.
func isNamedAfterType(field *types.Var) bool {
	t := types.Unalias(field.Type())
	if pointer, ok := t.(*types.Pointer); ok {
		t = types.Unalias(pointer.Elem())
	}
	named, ok := t.(*types.Named)
	if !ok || named.Obj().Name() != field.Name() || named.TypeArgs().Len() > 0 || named.Obj().Pkg() == nil {
		return false
	}
	return named.Obj().Parent() == named.Obj().Pkg().Scope() && (field.Exported() || named.Obj().Pkg() == field.Pkg())
}

func (n *Namer) signature(s *types.Signature, linked bool) string {
	typesOf := func(tuple *types.Tuple) (all []types.Type) {
		for v := range tuple.Variables() {
			all = append(all, v.Type())
		}
		return all
	}
	params, results := typesOf(s.Params()), typesOf(s.Results())
	text := n.list(params, ", ", linked)
	if s.Variadic() {
		last := n.text(params[len(params)-1], linked)
		text = strings.TrimSuffix(text, last) + "..." + strings.TrimPrefix(last, "[]")
	}
	switch len(results) {
	case 0:
		return "(" + text + ")"
	case 1:
		return "(" + text + ") " + n.text(results[0], linked)
	}
	return "(" + text + ") (" + n.list(results, ", ", linked) + ")"
}
