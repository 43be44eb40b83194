package gokernel

import (
	"fmt"
	"slices"
	"strings"

	"github.com/heddle-gpu/heddle/internal/front/golang"
)

// Select returns the kernels that a user's name stands for: a type with or without its package's name, or
// all instances of a generic one. The empty name stands for all. It is an error if there are none.
func Select(input string, packages []*golang.Package, name string) (chosen []*golang.Kernel, _ error) {
	var names []string
	for _, pkg := range packages {
		for _, k := range pkg.Kernels {
			short := shortName(k)
			generic, _, _ := strings.Cut(short, "[")
			if names = append(names, short); slices.Contains([]string{"", k.Name, short, generic}, name) {
				chosen = append(chosen, k)
			}
		}
	}
	switch {
	case len(names) == 0:
		return nil, fmt.Errorf("%s has no kernel: a type with the method Run(gpu.Thread)", input)
	case len(chosen) == 0:
		return nil, fmt.Errorf("%s has no kernel %s, only %s", input, name, strings.Join(names, ", "))
	}
	return chosen, nil
}

func shortName(k *golang.Kernel) string {
	_, name, _ := strings.Cut(k.Name, ".")
	return name
}
