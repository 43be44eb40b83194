//go:build unix

package main

import (
	"os"
	"syscall"

	"github.com/heddle-gpu/heddle/internal/front/llvm"
)

// mapFile maps a large file for the rest of the process. It returns nil for any other file, and if it fails.
func mapFile(path string) []byte {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() < smallestMapped || info.Size() > llvm.MaxInput {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	data, err := syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ, syscall.MAP_PRIVATE)
	if err == nil && data[0] >= lowestMark { // which readInput decodes
		_ = syscall.Munmap(data)
		return nil
	}
	return data
}
