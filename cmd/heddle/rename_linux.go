package main

import (
	"os"

	"golang.org/x/sys/unix"
)

// renameOver puts a file in the place of another. After a plain rename, ext4 and Btrfs would write it to
// the disk at once, which takes longer than compiling a small kernel.
func renameOver(from, to string) error {
	if unix.Renameat2(unix.AT_FDCWD, from, unix.AT_FDCWD, to, unix.RENAME_EXCHANGE) != nil {
		return os.Rename(from, to)
	}
	return os.Remove(from)
}
