package gokernel

// The program that runs kernels on cpu. It is the package's test with one more file, which the go command
// sees through an overlay: only there can unexported types, those of package main and those of tests be
// named. That file launches from an init function, so neither main nor TestMain nor any test runs.

import (
	"context"
	"errors"
	"fmt"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/heddle-gpu/heddle/gpu/generated/runner"
	"github.com/heddle-gpu/heddle/internal/front/golang/source"
)

const (
	// overlayFile sorts last, so that the package's own init functions come first.
	overlayFile = "zz_heddle_run_test.go"
	// looseFiles is the path of a package that is named by its files.
	looseFiles = "command-line-arguments"
)

// A hostProgram holds the kernels that were found in one form of a package.
type hostProgram struct {
	executable string
	kernels    []*kernel
	err        error // why it could not be built
}

// program returns an executable that has the kernel, and the kernel's index there.
func (h *host) program(ctx context.Context, k *kernel) (executable string, index int, _ error) {
	if err := checkNameable(k); err != nil {
		return "", 0, fmt.Errorf("kernel %s cannot be launched on cpu from outside its program: %w; use an emulator", k.Name, err)
	}
	p := h.programs[k.Root]
	if p == nil {
		p = new(hostProgram)
		for _, other := range k.module.kernels {
			if other.Root == k.Root && checkNameable(other) == nil {
				p.kernels = append(p.kernels, other)
			}
		}
		p.executable, p.err = h.build(ctx, k.Root, p.kernels)
		h.programs[k.Root] = p
	}
	return p.executable, slices.Index(p.kernels, k), p.err
}

// isOpen reports whether a file can be added to a package. The go command allows no overlay in the module cache.
func isOpen(root *source.Listed) bool { return root.Version() == "" }

func (h *host) build(ctx context.Context, root *source.Listed, kernels []*kernel) (executable string, err error) {
	if h.folder == "" {
		if h.folder, err = os.MkdirTemp("", "heddle"); err != nil {
			return "", err
		}
	}
	stem := filepath.Join(h.folder, fmt.Sprint("kernels", len(h.programs)))
	executable, file := stem+".exe", stem+".go"
	if err := os.WriteFile(file, programText(root, kernels), 0o600); err != nil {
		return "", err
	}
	verb, operands := []string{"build"}, []string{file}
	if isOpen(root) {
		if err := writeOverlay(stem+".json", root.Dir, file); err != nil {
			return "", err
		}
		verb, operands = []string{"test", "-c", "-vet=off", "-overlay=" + stem + ".json"}, h.operands(root)
	}
	if h.query.Tags != "" {
		verb = append(verb, "-tags="+h.query.Tags)
	}
	command := exec.CommandContext(ctx, "go", slices.Concat(verb, []string{"-ldflags=-s", "-o", executable}, operands)...)
	command.Dir = h.query.Dir
	command.Env = append(command.Environ(), "GOOS="+runtime.GOOS, "GOARCH="+runtime.GOARCH)
	if output, err := command.CombinedOutput(); err != nil {
		return "", fmt.Errorf("cannot build %s for cpu: %w\n%s", root.Path(), err, strings.TrimSpace(string(output)))
	}
	return executable, nil
}

// writeOverlay adds a file to a directory. It hides the generated ones, which cpu does not need, and which may
// embed a source that is gone.
func writeOverlay(path, dir, file string) error {
	replace := map[string]string{filepath.Join(dir, overlayFile): file}
	for _, name := range []string{source.KernelsFile, source.TestKernelsFile, source.SourcesFile} {
		replace[filepath.Join(dir, name)] = ""
	}
	return runner.Save(path, struct{ Replace map[string]string }{replace})
}

// operands names a package to go test.
func (h *host) operands(root *source.Listed) []string {
	path := root.Path()
	if root.ForTest != "" {
		path = root.ForTest
	}
	if path != looseFiles {
		return []string{path}
	}
	file := h.query.Patterns[0]
	return []string{file, filepath.Join(filepath.Dir(file), overlayFile)}
}

// programText returns the file that lists the kernels. Its imports have names that the package is unlikely to declare.
func programText(root *source.Listed, kernels []*kernel) []byte {
	name, imports := root.Name, []string{source.GPU + "/generated/runner"}
	qualify := func(pkg *types.Package) string {
		if isOpen(root) && pkg.Path() == root.Path() {
			return ""
		}
		if !slices.Contains(imports, pkg.Path()) {
			imports = append(imports, pkg.Path())
		}
		return fmt.Sprint("heddleimport", slices.Index(imports, pkg.Path()))
	}
	body := []byte("\nfunc init() {\n\theddleimport0.Main(\n")
	for _, k := range kernels {
		body = fmt.Appendf(body, "\t\theddleimport0.Zero[%s](),\n", types.TypeString(k.Type, qualify))
	}
	body = append(body, "\t)\n}\n"...)
	if !isOpen(root) {
		name, body = "main", append(body, "\nfunc main() {}\n"...)
	}
	text := fmt.Appendf(nil, "package %s\n\n", name)
	for i, path := range imports {
		text = fmt.Appendf(text, "import heddleimport%d %q\n", i, path)
	}
	return append(text, body...)
}

// checkNameable says why programText cannot write a kernel's type.
func checkNameable(k *kernel) error {
	switch {
	case isOpen(k.Root):
		return checkType(k.Type, k.Root.Path())
	case k.TestOnly || k.Root.Name == "main":
		return errors.New("it is in a test or a command in the module cache")
	}
	return checkType(k.Type, "")
}

// checkType says why a type cannot be written at the top level of the package with the path home.
func checkType(t types.Type, home string) (err error) {
	var parts []types.Type
	switch t := t.(type) {
	case interface {
		Obj() *types.TypeName
		TypeArgs() *types.TypeList
	}:
		err, parts = checkName(t.Obj(), home), slices.Collect(t.TypeArgs().Types())
	case *types.Struct:
		for f := range t.Fields() {
			if parts = append(parts, f.Type()); !f.Exported() && f.Pkg().Path() != home {
				err = fmt.Errorf("package %s does not export the field %s", f.Pkg().Path(), f.Name())
			}
		}
	case interface{ Elem() types.Type }:
		parts = append(parts, t.Elem())
	}
	for i := 0; err == nil && i < len(parts); i++ {
		err = checkType(parts[i], home)
	}
	return err
}

func checkName(name *types.TypeName, home string) error {
	pkg := name.Pkg()
	switch {
	case pkg == nil:
		return nil
	case pkg.Scope().Lookup(name.Name()) != name:
		return fmt.Errorf("type %s is declared in a function", name.Name())
	case pkg.Path() == home:
		return nil
	case !name.Exported():
		return fmt.Errorf("package %s does not export %s", pkg.Path(), name.Name())
	}
	importer := strings.TrimSuffix(home, "_test") + "/"
	if i := strings.LastIndex(pkg.Path()+"/", "/internal/"); i >= 0 && !strings.HasPrefix(importer, pkg.Path()[:i+1]) {
		return fmt.Errorf("package %s is internal", pkg.Path())
	}
	return nil
}
