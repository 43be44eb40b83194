//go:build !nocuda && (linux || windows) && (amd64 || arm64)

package cuda

import (
	"fmt"

	"github.com/ebitengine/purego"
)

func bindLibrary(path string, symbols []symbol) error {
	lookUp, err := openLibrary(path)
	if err != nil {
		return fmt.Errorf("NVIDIA's driver is not installed: %w", err)
	}
	for _, symbol := range symbols {
		found, err := lookUp(symbol.name)
		if err != nil {
			return fmt.Errorf("NVIDIA's driver is too old: it lacks %s", symbol.name)
		}
		if plain, ok := symbol.function.(*address); ok {
			*plain = address(found)
		} else {
			purego.RegisterFunc(symbol.function, found)
		}
	}
	return nil
}

func (a address) call(args []uintptr) status {
	result, _, _ := purego.SyscallN(uintptr(a), args...)
	return status(result)
}
