package main

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
)

const emulatedFolder = "test/emulated"

func emulated(context.Context) (units []unit, err error) {
	paths, _ := filepath.Glob(filepath.Join(emulatedFolder, "*.cl"))
	if len(paths) == 0 {
		return nil, errors.New("there are no kernels in " + emulatedFolder)
	}
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		units = append(units, unit{name: strings.TrimSuffix(filepath.Base(path), ".cl"), source: string(source)})
	}
	return units, nil
}
