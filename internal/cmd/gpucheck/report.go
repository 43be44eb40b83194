package main

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// A verdict is the outcome of a load or of a case.
type verdict string

const (
	loaded          verdict = "loaded"
	identical       verdict = "right, and the same on the emulator"
	inexact         verdict = "right, but not the emulator's values"
	notLoaded       verdict = "not loaded"
	failsOnGPU      verdict = "fails on the GPU"
	failsOnEmulator verdict = "fails on the emulator"
	failsOnBoth     verdict = "fails on both"
	notRun          verdict = "not run"
)

func (v verdict) good() bool {
	return v == loaded || v == identical || v == inexact
}

// A report prints findings as they come, so that a run that is cut short still leaves them.
type report struct {
	mutex  sync.Mutex
	w      io.Writer
	counts map[string]map[verdict]int // by folder
}

func newReport(w io.Writer) *report {
	return &report{w: w, counts: map[string]map[verdict]int{}}
}

func (r *report) add(module, step string, v verdict, detail error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	folder := filepath.Dir(module)
	if r.counts[folder] == nil {
		r.counts[folder] = map[verdict]int{}
	}
	r.counts[folder][v]++
	if detail != nil {
		fmt.Fprintf(r.w, "%s %s: %s\n    %s\n", module, step, v, strings.ReplaceAll(detail.Error(), "\n", "\n    "))
	}
}

// summarize prints the counts, and returns an error unless every verdict was good.
func (r *report) summarize(folders []string) error {
	passed, failed := 0, 0
	for _, folder := range folders {
		fmt.Fprintf(r.w, "\n%s\n", folder)
		counts := r.counts[filepath.Clean(folder)]
		for _, v := range slices.Sorted(maps.Keys(counts)) {
			fmt.Fprintf(r.w, "%6d %s\n", counts[v], v)
			if v.good() {
				passed += counts[v]
			} else {
				failed += counts[v]
			}
		}
	}
	fmt.Fprintf(r.w, "\n%d passed, %d failed\n", passed, failed)
	if failed > 0 {
		return errors.New("not everything passed")
	}
	return nil
}
