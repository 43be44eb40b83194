package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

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
