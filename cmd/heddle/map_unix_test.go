//go:build unix

package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A truncator is an empty input, and reading it empties a file.
type truncator string

func (path truncator) Read([]byte) (int, error) {
	if err := os.Truncate(string(path), 0); err != nil {
		return 0, err
	}
	return 0, io.EOF
}

func TestMappedInputThatShrinksIsAnError(t *testing.T) {
	path := filepath.Join(t.TempDir(), "large.ll")
	check(t, os.WriteFile(path, []byte(readFile(t, saxpy)+strings.Repeat("\n", smallestMapped)), 0o666))
	var out strings.Builder
	status := execute(t.Context(), streams{truncator(path), &out, &out}, []string{"build", "-target", "sm_90", "-link", "-", path})
	if want := path + ": the file was cut short while it was being read\n"; status != exitFailure || out.String() != want {
		t.Errorf("got status %d and %q", status, out.String())
	}
}
