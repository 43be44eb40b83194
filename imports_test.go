package heddle_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const modulePath = "github.com/heddle-gpu/heddle"

// A layer is a group of packages, which may import each other and those of the layers in uses.
type layer struct {
	name string
	// packages holds folders. One that ends in a slash stands for itself and all below it.
	packages []string
	uses     []string
}

// layers is the table of docs/architecture.md. A package belongs to the first layer that matches it.
var layers = []layer{
	{"base", internal("diag", "scratch", "arith", "cfg", "driver", "launch", "element", "npy", "testenv"), nil},
	{
		"formats",
		internal("object", "ptx/isa", "ptx/nvvm", "ptx/syntax", "gcn/chip", "gcn/isa/", "gcn/syntax", "gcn/asm", "gcn/hazard", "r600/isa"),
		[]string{"base"},
	},
	{"emulators", internal("emu/"), []string{"base", "formats"}},
	{"drivers", internal("driver/"), []string{"base", "formats"}},
	{"IR", internal("ir/", "stored", "variant"), []string{"base"}},
	{"passes", internal("opt", "legal", "matrix", "structure"), []string{"base", "IR"}},
	{"front ends", internal("front/"), []string{"base", "IR", "passes"}},
	{"PTX back end", internal("ptx/"), []string{"base", "formats", "IR", "passes"}},
	{"AMD back ends", internal("gcn/", "r600", "kernarg"), []string{"base", "formats", "IR", "passes"}},
	{"pipeline", internal("compile"), []string{"base", "formats", "IR", "passes", "PTX back end", "AMD back ends"}},
	{
		"libraries",
		append(
			internal("program", "gokernel", "device", "arguments", "cases", "diff", "explore", "gen", "fuzz/", "llc", "corpus"),
			".", "gpu/", "vet",
		),
		[]string{"base", "formats", "emulators", "drivers", "IR", "passes", "front ends", "AMD back ends", "pipeline"},
	},
	{
		"programs", []string{"cmd/", "examples/", "internal/cmd/"},
		[]string{"base", "formats", "emulators", "drivers", "IR", "front ends", "pipeline", "libraries"},
	},
}

func internal(folders ...string) []string {
	for i := range folders {
		folders[i] = "internal/" + folders[i]
	}
	return folders
}

func layerOf(t *testing.T, folder string) *layer {
	t.Helper()
	matches := func(pattern string) bool {
		return pattern == folder || strings.HasSuffix(pattern, "/") && strings.HasPrefix(folder+"/", pattern)
	}
	i := slices.IndexFunc(layers, func(l layer) bool { return slices.ContainsFunc(l.packages, matches) })
	if i < 0 {
		t.Fatalf("package %s belongs to no layer", folder)
	}
	return &layers[i]
}

// sourceFiles lists the module's Go files for every platform and build tag, without the tests.
func sourceFiles(t *testing.T) (files []string) {
	t.Helper()
	err := filepath.WalkDir(".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || file == ".":
			return err
		case entry.IsDir() && (entry.Name() == "testdata" || entry.Name()[0] == '.' || file == "test" || file == "build"):
			return filepath.SkipDir
		case strings.HasSuffix(file, ".go") && !strings.HasSuffix(file, "_test.go"):
			files = append(files, filepath.ToSlash(file))
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestImportsPointOneWay(t *testing.T) {
	for _, file := range sourceFiles(t) {
		syntax, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.ImportsOnly)
		if err != nil {
			t.Fatal(err)
		}
		from := layerOf(t, path.Dir(file))
		for _, spec := range syntax.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			rest, isOurs := strings.CutPrefix(imported, modulePath)
			if !isOurs {
				continue
			}
			if to := layerOf(t, path.Clean("."+rest)); to != from && !slices.Contains(from.uses, to.name) {
				t.Errorf("%s imports %s, but the layer %q may not use %q", file, imported, from.name, to.name)
			}
		}
	}
}

func TestLibrariesDoNotLinkGoTools(t *testing.T) {
	out, err := exec.CommandContext(t.Context(), "go", "list", "-deps", ".", "./gpu/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	linked := strings.Fields(string(out))
	if !slices.Contains(linked, modulePath+"/gpu") {
		t.Fatalf("package gpu is not among %v", linked)
	}
	for _, name := range linked {
		if strings.HasPrefix(name, "golang.org/x/tools/") {
			t.Errorf("packages heddle and gpu must not link %s", name)
		}
	}
}
