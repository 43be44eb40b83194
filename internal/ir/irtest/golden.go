package irtest

import (
	"bytes"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/ir"
	"github.com/heddle-gpu/heddle/internal/ir/irtext"
)

var update = flag.Bool("update", false, "rewrite the expectations in golden files")

// separator stands between the module in a golden file and what is expected of it.
const separator = "\n; ---- expected ----\n"

// Golden runs a pass on the module in each file that matches a pattern, and compares the text of
// the result with the rest of the file. With -update it rewrites that part instead.
func Golden(t *testing.T, pattern string, pass func(*ir.Func)) {
	t.Helper()
	GoldenText(t, pattern, func(m *ir.Module) ([]byte, error) {
		after, err := Transform(m, pass)
		if err != nil {
			return nil, err
		}
		return irtext.Print(after)
	})
}

// GoldenText is Golden for anything that turns a module into text, such as a back end.
func GoldenText(t *testing.T, pattern string, translate func(*ir.Module) ([]byte, error)) {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		t.Fatalf("no file matches %s", pattern)
	}
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
		t.Run(name, func(t *testing.T) { checkFile(t, path, translate) })
	}
}

func checkFile(t *testing.T, path string, translate func(*ir.Module) ([]byte, error)) {
	contents, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	source, want, _ := bytes.Cut(contents, []byte(separator))
	m, err := irtext.Parse(path, source)
	if err != nil {
		t.Fatal(err)
	}
	switch got, err := translate(m); {
	case err != nil:
		t.Fatal(err)
	case bytes.Equal(got, want):
	case *update:
		if err := os.WriteFile(path, slices.Concat(source, []byte(separator), got), 0o644); err != nil {
			t.Fatal(err)
		}
	default:
		t.Errorf("%s expects something else; -update accepts this:\n%s", path, got)
	}
}
