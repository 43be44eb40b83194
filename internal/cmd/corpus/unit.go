package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/heddle-gpu/heddle/internal/cases"
)

// A unit is an OpenCL program, which becomes one module in each flavour.
type unit struct {
	name   string
	source string
	flags  []string // for clang
	stage  stage
	isTest bool
	cases  []cases.CaseJSON
	skip   error // why it cannot be used
}

// readUnits makes one of each program in a folder.
func readUnits(folder string) (units []unit, err error) {
	paths, _ := filepath.Glob(filepath.Join(folder, "*.cl"))
	if len(paths) == 0 {
		return nil, errors.New("there are no kernels in " + folder)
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

// defines turns NAME=VALUE and NAME, with blanks between them, into flags for clang.
func defines(macros string) (flags []string) {
	for macro := range strings.FieldsSeq(macros) {
		flags = append(flags, "-D"+macro)
	}
	return flags
}
