// Package corpus finds the real LLVM IR that Heddle is tested and measured on. It is made from
// OpenCL kernels, most of them other people's, so it lives in a cache and not in the project.
// internal/cmd/corpus builds it.
//
// Under Root, the folder SET/FLAVOUR holds:
//
//	NAME.ll    a module: with its builtins linked in, optimized, and accepted by llc
//	NAME.s     what llc -O2 makes of it, but for R600
//	NAME.json  its launch cases, if it is a test
//	NAME.drop  in place of the module: the stage that failed, and why
//	NAME.hard  beside that: valid IR that only llc failed on
package corpus

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/heddle-gpu/heddle/internal/device"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
)

// The suffixes of a module's files.
const (
	IR       = ".ll"
	Assembly = ".s"
	Cases    = ".json"
	Dropped  = ".drop"
	Hard     = ".hard"
)

// A Flavour is the form of IR that one family of targets takes.
type Flavour string

// The flavours.
const (
	NVPTX  Flavour = "nvptx"
	AMDHSA Flavour = "amdhsa"
	Mesa   Flavour = "mesa"
	R600   Flavour = "r600"
)

// FlavourOf returns the flavour that serves a target.
func FlavourOf(target string) Flavour {
	switch amd, err := chip.Parse(target); {
	case device.IsNVIDIA(target):
		return NVPTX
	case device.IsR600(target):
		return R600
	case err == nil && amd.Generation == chip.GFX6:
		return Mesa
	}
	return AMDHSA
}

// Chip returns the target that the flavour's modules and their assembly were made for.
func (f Flavour) Chip() string {
	return map[Flavour]string{NVPTX: "sm_90", AMDHSA: "gfx942", Mesa: "tahiti", R600: "cypress"}[f]
}

// Triple returns the target triple of the flavour's modules.
func (f Flavour) Triple() string {
	return map[Flavour]string{NVPTX: "nvptx64-nvidia-cuda", AMDHSA: "amdgcn-amd-amdhsa", Mesa: "amdgcn-mesa-mesa3d", R600: "r600--"}[f]
}

// Root returns the folder of the corpus: $HEDDLE_CORPUS, or else ~/.cache/heddle-corpus.
func Root() string {
	if root := os.Getenv("HEDDLE_CORPUS"); root != "" {
		return root
	}
	home, _ := os.UserHomeDir() // without one, the working folder does
	return filepath.Join(home, ".cache", "heddle-corpus")
}

// A Module is the path of a file of IR.
type Module string

// Name returns the file's name without its suffix.
func (m Module) Name() string { return filepath.Base(m.With("")) }

// With returns the path of the file beside the module that has another suffix.
func (m Module) With(suffix string) string {
	return strings.TrimSuffix(string(m), filepath.Ext(string(m))) + suffix
}

// Modules lists the files of a set that have one of the suffixes, in order. It is an error if there are none.
func Modules(set string, flavour Flavour, suffixes ...string) (modules []Module, err error) {
	folder := filepath.Join(Root(), set, string(flavour))
	entries, _ := os.ReadDir(folder) // a missing folder is an empty one
	for _, entry := range entries {
		if slices.Contains(suffixes, filepath.Ext(entry.Name())) {
			modules = append(modules, Module(filepath.Join(folder, entry.Name())))
		}
	}
	if len(modules) == 0 {
		return nil, fmt.Errorf("%s has no modules: `go run ./internal/cmd/corpus %s` builds them", folder, set)
	}
	return modules, nil
}
