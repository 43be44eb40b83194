//go:build !nocuda && (amd64 || arm64)

package native

import "golang.org/x/sys/windows"

func openLibrary(path string) (lookUp func(name string) (uintptr, error), err error) {
	library, err := windows.LoadLibraryEx(path, 0, windows.LOAD_LIBRARY_SEARCH_SYSTEM32)
	return func(name string) (uintptr, error) { return windows.GetProcAddress(library, name) }, err
}
