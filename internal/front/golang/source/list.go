// Package source loads Go packages and builds their SSA form. Most of what a program imports never
// runs on a device, so it reads function bodies only where they are wanted.
//
// It asks go list for the files, rather than go/packages, because it chooses the standard library's
// files itself and because every package linked into the command costs time at each start.
package source

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"go/build"
	"io"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// The paths of this module, and of the package that kernels are written against.
const (
	Heddle = "github.com/heddle-gpu/heddle"
	GPU    = Heddle + "/gpu"
)

// The files that heddle gen writes. They are never loaded.
const (
	KernelsFile     = "heddle_gen.go"
	TestKernelsFile = "heddle_gen_test.go"
	SourcesFile     = "heddle_gen_sources.go"
)

// A Query says which packages to load.
type Query struct {
	Dir      string // where the go command runs; empty for the current directory
	Patterns []string
	Tags     string // as for go build
	Tests    bool
}

// A Listed is a package as go list describes it.
type Listed struct {
	ImportPath string // followed by " [p.test]" if this is how a test sees the package
	Name, Dir  string
	ForTest    string
	Standard   bool
	DepOnly    bool
	GoFiles    []string
	CgoFiles   []string
	Imports    []string
	ImportMap  map[string]string
	Module     *Module
	Error      *struct{ Pos, Err string }
}

// A Module is a module as go list describes it.
type Module struct {
	Path, Version, GoVersion string
	Replace                  *Module
}

// Path returns the path by which the package's own code knows it.
func (l *Listed) Path() string {
	path, _, _ := strings.Cut(l.ImportPath, " ")
	return path
}

// IsHeddle reports whether the package is part of the library that kernels are written against.
func (l *Listed) IsHeddle() bool {
	below, ok := strings.CutPrefix(l.Path()+"/", Heddle+"/")
	return ok && (below == "" || strings.HasPrefix(below, "gpu/") || strings.HasPrefix(below, "internal/"))
}

// Version returns the version of the package's module, or nothing if the package can be edited.
func (l *Listed) Version() string {
	switch {
	case l.Module == nil:
		return ""
	case l.Module.Replace != nil:
		return l.Module.Replace.Version
	}
	return l.Module.Version
}

// A Listing is the packages that a query names, and all that they import.
type Listing struct {
	packages map[string]*Listed
	roots    []*Listed
	library  string          // the directory of the standard library
	bodies   map[string]bool // by path: the packages whose functions are wanted
}

// List runs the go command.
func List(ctx context.Context, q Query) (*Listing, error) {
	const fields = "ImportPath,Name,Dir,ForTest,Standard,DepOnly,GoFiles,CgoFiles,Imports,ImportMap,Module,Error"
	args := []string{"list", "-e", "-deps", "-json=" + fields, fmt.Sprint("-test=", q.Tests)}
	if q.Tags != "" {
		args = append(args, "-tags="+q.Tags)
	}
	command := exec.CommandContext(ctx, "go", slices.Concat(args, []string{"--"}, q.Patterns)...)
	command.Dir = q.Dir
	output, err := command.Output()
	if failure, ok := errors.AsType[*exec.ExitError](err); ok && ctx.Err() == nil {
		return nil, errors.New(strings.TrimSpace(string(failure.Stderr)))
	}
	if err != nil {
		return nil, errors.Join(ctx.Err(), fmt.Errorf("reading Go packages takes the go command: %w", err))
	}
	l := &Listing{packages: map[string]*Listed{}, bodies: map[string]bool{}}
	if err := l.read(output); err != nil {
		return nil, err
	}
	if len(l.roots) == 0 {
		return nil, fmt.Errorf("no package matches %s", strings.Join(q.Patterns, " "))
	}
	for _, path := range usualLibrary {
		l.bodies[path] = true
	}
	return l, nil
}

// usualLibrary is read at once, since so many kernels use it that to wait would cost more.
var usualLibrary = [...]string{"cmp", "math", "math/bits", "math/cmplx", "slices", "sync/atomic"}

// read takes in go list's output, in which a package follows those that it imports.
func (l *Listing) read(output []byte) error {
	var problems []error
	usesGPU := map[string]bool{GPU: true}
	for decoder := json.NewDecoder(bytes.NewReader(output)); ; {
		p := &Listed{}
		if err := decoder.Decode(p); errors.Is(err, io.EOF) {
			return errors.Join(problems...)
		} else if err != nil {
			return fmt.Errorf("cannot read the output of go list: %w", err)
		}
		if p.Name == "main" && strings.HasSuffix(p.ImportPath, ".test") {
			continue
		}
		// A generated file may embed a source that is gone, which is why it is being generated again.
		if p.Error != nil && !strings.Contains(p.Error.Pos, "heddle_gen") {
			problems = append(problems, errors.New(strings.TrimPrefix(p.Error.Pos+": "+p.Error.Err, ": ")))
		}
		if p.ImportPath == "unsafe" {
			l.library = filepath.Dir(p.Dir)
		}
		p.GoFiles = slices.DeleteFunc(p.GoFiles, IsGenerated)
		l.packages[p.ImportPath] = p
		if slices.ContainsFunc(p.Imports, func(path string) bool { return usesGPU[path] }) {
			usesGPU[p.ImportPath] = true
		}
		if !p.DepOnly {
			l.roots = append(l.roots, p)
		}
		l.bodies[p.Path()] = l.bodies[p.Path()] || usesGPU[p.ImportPath] || p.Path() == GPU || isLikely(p)
	}
}

// isLikely reports whether a package that does not use package gpu may still hold device code, or
// assign a variable that device code reads.
func isLikely(p *Listed) bool {
	switch {
	case p.Standard:
		return false
	case p.IsHeddle() && p.DepOnly:
		return strings.HasPrefix(p.Path(), GPU+"/") && !strings.HasPrefix(p.Path(), GPU+"/internal/")
	}
	return !p.DepOnly || p.Version() == ""
}

// IsGenerated reports whether heddle gen writes files of this name.
func IsGenerated(name string) bool {
	return name == KernelsFile || name == TestKernelsFile || name == SourcesFile
}

// hostLibrary lists the standard packages, with those below them, that have nothing for a device.
var hostLibrary = [...]string{
	"fmt", "log", "net/http", "os", "reflect", "runtime", "syscall", "testing",
	"internal/poll", "internal/reflectlite", "internal/runtime", "internal/sync", "internal/syscall",
}

// IsHostOnly reports whether none of a package's functions can run on a device.
func IsHostOnly(path string) bool {
	return path == "sync" || slices.ContainsFunc(hostLibrary[:], func(root string) bool {
		return path == root || strings.HasPrefix(path, root+"/")
	})
}

// portable describes a standard package as it is for a machine on which it is written in Go alone.
func (l *Listing) portable(path string) (*Listed, error) {
	machine := build.Context{GOOS: "linux", GOARCH: "mips64le", Compiler: "gc", BuildTags: []string{"purego", "math_big_pure_go"}}
	machine.ReleaseTags = build.Default.ReleaseTags
	if path == "internal/bytealg" {
		machine.GOARCH = "sparc64" // every real port has assembly here
	}
	found, err := machine.ImportDir(filepath.Join(l.library, path), 0)
	if err != nil {
		return nil, err
	}
	p := &Listed{ImportPath: path, Name: found.Name, Dir: found.Dir, Standard: true, DepOnly: true, GoFiles: found.GoFiles}
	if host := l.packages[path]; host != nil {
		p.ImportMap = host.ImportMap
	}
	return p, nil
}
