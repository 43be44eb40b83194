//go:build !nocuda && (amd64 || arm64)

package native

import "github.com/ebitengine/purego"

func openLibrary(path string) (lookUp func(name string) (uintptr, error), err error) {
	library, err := purego.Dlopen(path, purego.RTLD_LAZY|purego.RTLD_LOCAL)
	return func(name string) (uintptr, error) { return purego.Dlsym(library, name) }, err
}
