package source

// Package ssa drops three things that the front end needs: conversions that change no type, comments,
// and the bounds of each variable's initializer. So they are written into the checked syntax first, in
// forms that survive.

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/heddle-gpu/heddle/internal/front/golang/layout"
)

const (
	directivePrefix   = "//heddle:"
	unrollDirective   = directivePrefix + "unroll"
	nochecksDirective = directivePrefix + "nochecks"

	// unrollFully is the factor of an unroll directive that gives none.
	unrollFully = math.MaxInt32
)

func (p *Program) prepare(pkg *Package) {
	for _, file := range pkg.Files {
		if !pkg.Standard {
			p.applyDirectives(file)
			markRounding(file)
		}
	}
	p.splitInitializers(pkg)
}

// markRounding turns each float32(x), which keeps x from being fused with what uses it, into
// float32(min(x)).
func markRounding(file *File) {
	info := file.Package.Info
	for node := range ast.Preorder(file.File) {
		call, ok := node.(*ast.CallExpr)
		if !ok || len(call.Args) != 1 || !info.Types[call.Fun].IsType() {
			continue
		}
		operand := info.Types[call.Args[0]]
		if operand.Value != nil || !mayBeFloat(operand.Type) || !mayBeFloat(info.TypeOf(call)) {
			continue
		}
		signature := types.NewTuple(types.NewParam(0, nil, "", operand.Type))
		wrapper := newCall(info, call.Lparen, types.Universe.Lookup("min"), signature, signature, call.Args[0])
		info.Types[wrapper] = types.TypeAndValue{Type: operand.Type}
		defer func() { call.Args[0] = wrapper }()
	}
}

func mayBeFloat(t types.Type) bool {
	_, isParameter := types.Unalias(t).(*types.TypeParam)
	return isParameter || t != nil && layout.Is(t, types.IsFloat)
}

func newCall(info *types.Info, pos token.Pos, callee types.Object, params, results *types.Tuple, arg ast.Expr) *ast.CallExpr {
	name := &ast.Ident{NamePos: pos, Name: callee.Name()}
	info.Uses[name] = callee
	info.Types[name] = types.TypeAndValue{Type: types.NewSignatureType(nil, nil, nil, params, results, false)}
	return &ast.CallExpr{Fun: name, Lparen: pos, Args: []ast.Expr{arg}, Rparen: pos}
}

// applyDirectives checks each directive, and starts each loop that has one with support.Unroll.
func (p *Program) applyDirectives(file *File) {
	for _, group := range file.Comments {
		for _, comment := range group.List {
			if !strings.HasPrefix(comment.Text, directivePrefix) {
				continue
			}
			if problem := p.applyDirective(file, group, strings.Fields(comment.Text)); problem != "" {
				file.Package.problems = append(file.Package.problems, p.Errorf(comment.Pos(), "%s", problem))
			}
		}
	}
}

func (p *Program) applyDirective(file *File, group *ast.CommentGroup, words []string) (problem string) {
	if i := slices.Index(words, "//"); i >= 0 {
		words = words[:i]
	}
	switch words[0] {
	case nochecksDirective:
		isDoc := slices.ContainsFunc(file.Decls, func(decl ast.Decl) bool {
			function, ok := decl.(*ast.FuncDecl)
			return ok && function.Doc == group
		})
		if !isDoc || len(words) > 1 {
			return nochecksDirective + " belongs, with no argument, in the comment above a function"
		}
	case unrollDirective:
		factor, err := unrollFully, error(nil)
		if len(words) > 1 {
			factor, err = strconv.Atoi(words[1])
		}
		if err != nil || factor < 1 || factor > unrollFully || len(words) > 2 {
			return unrollDirective + " takes a positive number, or nothing to unroll fully"
		}
		body := p.loopAfter(file, group)
		if body == nil {
			return unrollDirective + " belongs on the line above a for statement, other than a range over a function"
		}
		p.markLoop(file.Package.Info, body, factor)
	default:
		return "unknown directive " + words[0] + "; there are " + unrollDirective + " and " + nochecksDirective
	}
	return ""
}

// loopAfter returns the body of the loop that starts on the line after some comments, or nil.
func (p *Program) loopAfter(file *File, group *ast.CommentGroup) *ast.BlockStmt {
	line := func(pos token.Pos) int { return p.Fset.PositionFor(pos, false).Line }
	for node := range ast.Preorder(file.File) {
		if _, ok := node.(ast.Stmt); !ok || line(node.Pos()) != line(group.End())+1 {
			continue
		}
		if labelled, ok := node.(*ast.LabeledStmt); ok {
			node = labelled.Stmt
		}
		switch loop := node.(type) {
		case *ast.ForStmt:
			return loop.Body
		case *ast.RangeStmt:
			if _, overFunction := file.Package.Info.TypeOf(loop.X).Underlying().(*types.Signature); !overFunction {
				return loop.Body
			}
		}
		break
	}
	return nil
}

func (p *Program) markLoop(info *types.Info, body *ast.BlockStmt, factor int) {
	marker := p.Support.Types.Scope().Lookup("Unroll").(*types.Func)
	operand := &ast.BasicLit{ValuePos: body.Lbrace, Kind: token.INT}
	info.Types[operand] = types.TypeAndValue{Type: types.Typ[types.Int], Value: constant.MakeInt64(int64(factor))}
	call := newCall(info, body.Lbrace, marker, marker.Signature().Params(), nil, operand)
	info.Types[call] = types.TypeAndValue{Type: types.NewTuple()}
	body.List = slices.Insert(body.List, 0, ast.Stmt(&ast.ExprStmt{X: call}))
}

// DropsChecks reports whether a function, or the one that it is written in, asks for no checks.
func DropsChecks(fn *ssa.Function) bool {
	for fn.Parent() != nil {
		fn = fn.Parent()
	}
	decl, ok := fn.Syntax().(*ast.FuncDecl)
	return ok && hasDirective(decl.Doc, nochecksDirective)
}

// IsNoInline reports whether a function is marked //go:noinline.
func IsNoInline(fn *ssa.Function) bool {
	decl, ok := fn.Syntax().(*ast.FuncDecl)
	return ok && hasDirective(decl.Doc, "//go:noinline")
}

func hasDirective(doc *ast.CommentGroup, name string) bool {
	return doc != nil && slices.ContainsFunc(doc.List, func(c *ast.Comment) bool { return strings.Fields(c.Text)[0] == name })
}

// splitInitializers moves each initializer of a package variable into a function of its own.
func (p *Program) splitInitializers(pkg *Package) {
	info := pkg.Info
	pkg.initializers = map[types.Object]int{}
	for i, initializer := range info.InitOrder {
		if len(pkg.CgoFiles) > 0 && qualifiers(initializer.Rhs)["C"] {
			continue
		}
		pos := initializer.Lhs[0].Pos()
		if v := initializer.Lhs[0]; v.Name() == "_" && len(initializer.Lhs) == 1 {
			pkg.Assertions = append(pkg.Assertions, Assertion{info.TypeOf(initializer.Rhs), v.Type()})
		}
		assignment := &ast.AssignStmt{Tok: token.ASSIGN, TokPos: pos, Rhs: []ast.Expr{initializer.Rhs}}
		for _, v := range initializer.Lhs {
			name := &ast.Ident{NamePos: v.Pos(), Name: v.Name()}
			info.Uses[name], pkg.initializers[v] = v, i
			assignment.Lhs = append(assignment.Lhs, name)
		}
		name := &ast.Ident{NamePos: pos, Name: initializerName(i)}
		info.Defs[name] = types.NewFunc(pos, pkg.Types, name.Name, types.NewSignatureType(nil, nil, nil, nil, nil, false))
		body := &ast.BlockStmt{Lbrace: pos, List: []ast.Stmt{assignment}, Rbrace: initializer.Rhs.End()}
		file := p.File(pos)
		file.Decls = append(file.Decls, &ast.FuncDecl{Name: name, Type: &ast.FuncType{Func: pos, Params: &ast.FieldList{}}, Body: body})
	}
	info.InitOrder = nil
}

const initializerPrefix = "initializer#"

func initializerName(index int) string { return initializerPrefix + strconv.Itoa(index) }

// IsInitializer reports whether a function is the initializer of a package variable.
func IsInitializer(fn *ssa.Function) bool {
	return fn.Parent() == nil && strings.HasPrefix(fn.Name(), initializerPrefix)
}
