//go:build !linux

package main

import "os"

// renameOver puts a file in the place of another.
func renameOver(from, to string) error { return os.Rename(from, to) }
