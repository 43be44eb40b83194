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
		address, err := lookUp(symbol.name)
		if err != nil {
			return fmt.Errorf("NVIDIA's driver is too old: it lacks %s", symbol.name)
		}
		purego.RegisterFunc(symbol.function, address)
	}
	return nil
}
