//go:build unix

package shadow

import "golang.org/x/sys/unix"

func reserve(size int) ([]byte, error) {
	return unix.Mmap(-1, 0, size, unix.PROT_NONE, unix.MAP_PRIVATE|unix.MAP_ANON)
}

func release(bytes []byte) {
	_ = unix.Munmap(bytes) // which fails only for a range that Mmap did not return
}
