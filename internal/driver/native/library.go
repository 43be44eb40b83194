//go:build !nocuda && (linux || windows) && (amd64 || arm64)

package native

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/ebitengine/purego"
)

// Bind finds the symbols in the first of the paths that opens. Errors call the library by its title.
func Bind(title string, paths []string, symbols Symbols) error {
	lookUp, err := openFirst(paths)
	if err != nil {
		return fmt.Errorf("%s is not installed: %w", title, err)
	}
	for _, name := range slices.Sorted(maps.Keys(symbols)) {
		found, err := lookUp(name)
		if err != nil {
			return fmt.Errorf("%s is too old: it lacks %s", title, name)
		}
		if plain, ok := symbols[name].(*Address); ok {
			*plain = Address(found)
		} else {
			purego.RegisterFunc(symbols[name], found)
		}
	}
	return nil
}

func openFirst(paths []string) (_ func(name string) (uintptr, error), first error) {
	for _, path := range paths {
		lookUp, err := openLibrary(path)
		if err == nil {
			return lookUp, nil
		}
		first = cmp.Or(first, err)
	}
	return nil, first
}

func (a Address) call(args []uintptr) Status {
	result, _, _ := purego.SyscallN(uintptr(a), args...)
	return Status(result)
}
