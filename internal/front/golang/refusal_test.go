package golang_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/heddle-gpu/heddle/internal/diag"
	"github.com/heddle-gpu/heddle/internal/front/golang"
	"github.com/heddle-gpu/heddle/internal/front/golang/source"
)

// wanted returns the patterns in the "want" comments of some files, by file and line.
func wanted(t *testing.T, files []string) map[string][]*regexp.Regexp {
	patterns := map[string][]*regexp.Regexp{}
	for _, file := range files {
		text, err := os.ReadFile(file)
		must(t, err)
		for i, line := range strings.Split(string(text), "\n") {
			_, comment, _ := strings.Cut(line, "// want ")
			for _, match := range regexp.MustCompile("`([^`]*)`").FindAllStringSubmatch(comment, -1) {
				at := fmt.Sprintf("%s:%d", file, i+1)
				patterns[at] = append(patterns[at], regexp.MustCompile(match[1]))
			}
		}
	}
	return patterns
}

func TestRefusals(t *testing.T) {
	for _, dir := range []string{"refused", "directives", "broken"} {
		t.Run(dir, func(t *testing.T) {
			own, _ := filepath.Glob(filepath.Join("testdata", dir, "*.go"))
			below, _ := filepath.Glob(filepath.Join("testdata", dir, "*", "*.go"))
			patterns := wanted(t, append(own, below...))
			_, err := golang.Compile(t.Context(), source.Query{Dir: filepath.Join("testdata", dir), Tests: true})
			for _, problem := range source.Split(err) {
				d, ok := errors.AsType[*diag.Diagnostic](problem)
				if !ok {
					t.Fatal(problem)
				}
				if at := fmt.Sprintf("%s:%d", d.File, d.Line); len(patterns[at]) > 0 && patterns[at][0].MatchString(d.Message) {
					patterns[at] = patterns[at][1:]
				} else {
					t.Errorf("unexpected: %v", d)
				}
			}
			for at, missing := range patterns {
				if len(missing) > 0 {
					t.Errorf("%s: no error matches %s", at, missing)
				}
			}
		})
	}
}
