package syntax

import (
	"strconv"
	"strings"

	"github.com/heddle-gpu/heddle/internal/diag"
)

// maxNesting bounds the parser's recursion through scopes, operands and expressions.
const maxNesting = 200

// Parse reads a whole module. An error is a *diag.Diagnostic.
func Parse(file string, text []byte) (*Module, error) {
	return parse(file, text, false)
}

// ParseOutline is like Parse, but skips function bodies and initial values. It is enough for
// launching kernels, and accepts instructions of any form.
func ParseOutline(file string, text []byte) (*Module, error) {
	return parse(file, text, true)
}

type parser struct {
	scanner
	outline bool
	nesting int
	module  *Module

	// A few bytes of text can stand for much of either, so the limits are for the whole module.
	initialBytes, rangedLabels int

	// Instructions and their operands are cut from larger allocations.
	instructions []Instruction
	operands     []Operand
}

func parse(file string, text []byte, outline bool) (_ *Module, err error) {
	defer diag.Catch(&err)
	if reason := diag.NotText(text); reason != "" {
		return nil, diag.Errorf(file, 1, 1, "%s", reason)
	}
	p := &parser{
		scanner: scanner{file: file, text: string(text), line: 1},
		outline: outline,
		module:  &Module{File: file, AddressSize: 32},
	}
	p.next()
	p.version()
	p.target()
	for p.tok.kind != endToken {
		p.topLevel()
	}
	return p.module, nil
}

func (p *parser) expected(what string) {
	p.failAt(p.tok.Pos, "expected %s, found %v", what, p.tok)
}

func (p *parser) at(text string) bool { return p.tok.text == text }

func (p *parser) accept(text string) bool {
	if !p.at(text) {
		return false
	}
	p.next()
	return true
}

func (p *parser) expect(text string) {
	if !p.accept(text) {
		p.expected(strconv.Quote(text))
	}
}

func (p *parser) name() string {
	if p.tok.kind != wordToken {
		p.expected("a name")
	}
	return p.next().text
}

// separated parses one or more items with commas between them.
func (p *parser) separated(item func()) {
	for more := true; more; more = p.accept(",") {
		item()
	}
}

// enclosed parses any number of items, and then the closing token.
func (p *parser) enclosed(closer string, item func()) {
	if !p.at(closer) {
		p.separated(item)
	}
	p.expect(closer)
}

func (p *parser) enter() {
	if p.nesting++; p.nesting > maxNesting {
		p.failAt(p.tok.Pos, "nested too deeply: the limit is %d", maxNesting)
	}
}

func (p *parser) leave() { p.nesting-- }

// skipUntil passes everything up to and including a token.
func (p *parser) skipUntil(text string) {
	for !p.accept(text) {
		if p.tok.kind == endToken {
			p.expected(strconv.Quote(text))
		}
		p.next()
	}
}

func (p *parser) skipBraces() {
	p.expect("{")
	for depth := 1; depth > 0; p.next() {
		switch {
		case p.at("{"):
			depth++
		case p.at("}"):
			depth--
		case p.tok.kind == endToken:
			p.expected(`"}"`)
		}
	}
}

// skipAnnotation passes a directive that does not affect what a program means, if there is one.
func (p *parser) skipAnnotation() bool {
	switch p.tok.text {
	case ".loc", ".file":
		p.lineDirective()
	case ".pragma":
		p.skipUntil(";")
	case ".section":
		p.next()
		p.next()
		p.skipBraces()
	default:
		return false
	}
	return true
}

func (p *parser) version() {
	p.expect(".version")
	majorText, minorText, _ := strings.Cut(p.tok.text, ".")
	major, majorErr := strconv.Atoi(majorText)
	minor, minorErr := strconv.Atoi(minorText)
	if majorErr != nil || minorErr != nil {
		p.expected("a version such as 7.8")
	}
	p.module.Version = Version{major, minor}
	p.next()
}

func (p *parser) target() {
	pos := p.tok.Pos
	p.expect(".target")
	p.separated(func() {
		if name := p.name(); strings.HasPrefix(name, "sm_") || strings.HasPrefix(name, "compute_") {
			p.module.Target, p.module.TargetPos = name, pos
		}
	})
	if p.module.Target == "" {
		p.failAt(pos, ".target names no architecture")
	}
}

func (p *parser) topLevel() {
	switch pos := p.tok.Pos; {
	case p.skipAnnotation():
	case p.at(".target"):
		p.target()
	case p.accept(".address_size"):
		p.module.AddressSize = p.count()
		if p.module.AddressSize != 32 && p.module.AddressSize != 64 {
			p.failAt(pos, "the address size must be 32 or 64")
		}
	case p.accept(".alias"):
		alias := Alias{Pos: pos, Name: p.name()}
		p.expect(",")
		alias.Aliasee = p.name()
		p.expect(";")
		p.module.Aliases = append(p.module.Aliases, alias)
	default:
		extern := p.linkage()
		if p.at(".entry") || p.at(".func") {
			p.module.Functions = append(p.module.Functions, p.function())
		} else {
			p.module.Variables = append(p.module.Variables, p.variables(extern)...)
		}
	}
}

// linkage passes a linking directive and reports whether it was .extern.
func (p *parser) linkage() (extern bool) {
	switch p.tok.text {
	case ".extern", ".visible", ".weak", ".common":
		return p.next().text == ".extern"
	}
	return false
}

func (p *parser) function() *Function {
	f := &Function{Kernel: p.next().text == ".entry"}
	p.skipAttribute()
	if !f.Kernel {
		f.Results = p.parameters()
	}
	f.Pos = p.tok.Pos
	f.Name = p.name()
	f.Params = p.parameters()
	p.tuning(f)
	if p.accept(";") {
		return f
	}
	f.Defined = true
	if p.outline {
		p.skipBraces()
	} else {
		f.Body = p.block()
		p.endLines()
	}
	return f
}

// tuning parses the directives between a function's parameters and its body.
func (p *parser) tuning(f *Function) {
	for p.tok.kind == directiveToken {
		if p.skipAnnotation() {
			continue
		}
		switch p.tok.text {
		case ".reqntid":
			f.RequiredThreads = p.extent()
		case ".maxntid":
			f.MaxThreads = p.extent()
		case ".reqnctapercluster":
			f.Cluster = p.extent()
		case ".maxnreg", ".minnctapersm", ".maxnctapersm", ".maxclusterrank", ".abi_preserve", ".abi_preserve_control":
			p.next()
			p.count()
		case ".noreturn", ".explicitcluster", ".blocksareclusters":
			p.next()
		default:
			p.failAt(p.tok.Pos, "unsupported directive %s", p.tok.text)
		}
	}
}

// extent parses a directive with one to three sizes.
func (p *parser) extent() [3]int {
	const maxExtent = 1 << 20 // so that the product of three cannot overflow
	directive := p.next()
	sizes, axis := [3]int{1, 1, 1}, 0
	p.separated(func() {
		n := p.count()
		if axis == len(sizes) || n == 0 || n > maxExtent {
			p.failAt(directive.Pos, "%s takes one to three sizes from 1 to %d", directive.text, maxExtent)
		}
		sizes[axis] = n
		axis++
	})
	return sizes
}
