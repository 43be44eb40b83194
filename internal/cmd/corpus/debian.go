package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/heddle-gpu/heddle/internal/corpus"
)

const libraryFolder = "usr/lib/x86_64-linux-gnu"

// inPackage returns the path of a file of a Debian package, which it downloads and unpacks the first time.
func inPackage(ctx context.Context, name string, path ...string) (string, error) {
	root, err := filepath.Abs(filepath.Join(corpus.Root(), "pkg", name))
	if err == nil && !exists(root) {
		err = unpack(ctx, name, root)
	}
	return filepath.Join(root, filepath.Join(path...)), err
}

func unpack(ctx context.Context, name, root string) error {
	partial := root + ".tmp"
	_ = os.RemoveAll(partial) // from an interrupted run
	if err := os.MkdirAll(partial, 0o777); err != nil {
		return err
	}
	defer os.RemoveAll(partial)
	cmd := exec.CommandContext(ctx, "sh", "-c", `apt-get -qq download "$0" && dpkg --extract *.deb files`, name)
	cmd.Dir = partial
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("downloading %s: %w\n%s", name, err, output)
	}
	return os.Rename(filepath.Join(partial, "files"), root)
}

// embeddedTexts holds the long texts of a binary, shortest first.
type embeddedTexts []string

func readTexts(ctx context.Context, packageName, library string) (embeddedTexts, error) {
	path, err := inPackage(ctx, packageName, libraryFolder, library)
	if err != nil {
		return nil, err
	}
	binary, err := os.ReadFile(path)
	return findTexts(binary), err
}

func findTexts(binary []byte) (texts embeddedTexts) {
	const shortest = 200
	isNotText := func(r rune) bool { return (r < ' ' || r > '~') && r != '\t' && r != '\n' && r != '\r' }
	for text := range bytes.FieldsFuncSeq(binary, isNotText) {
		if len(text) >= shortest {
			texts = append(texts, string(text))
		}
	}
	slices.SortStableFunc(texts, func(a, b string) int { return len(a) - len(b) })
	return texts
}

// with returns the shortest text that holds a mark.
func (texts embeddedTexts) with(mark string) (string, error) {
	i := slices.IndexFunc(texts, func(text string) bool { return strings.Contains(text, mark) })
	if i < 0 {
		return "", fmt.Errorf("no text in the library holds %q", mark)
	}
	return texts[i], nil
}

// defines turns NAME=VALUE and NAME, with blanks between them, into flags for clang.
func defines(macros string) (flags []string) {
	for macro := range strings.FieldsSeq(macros) {
		flags = append(flags, "-D"+macro)
	}
	return flags
}
