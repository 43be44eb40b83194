package main

// What all tables share: the choice of targets and modules, scratch files, and the heddle binary.

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/heddle-gpu/heddle/internal/corpus"
)

// A bench is one run of the command. Its methods are safe for concurrent use.
type bench struct {
	options
	ctx     context.Context
	project string // the folder of go.mod
	scratch string // a folder that is removed at the end
	files   atomic.Int64
	timer   timer
	making  sync.Map // a *sync.Mutex for each kept output
}

func newBench(ctx context.Context, o *options) (b *bench, err error) {
	if o.every < 1 || o.jobs < 1 {
		return nil, fmt.Errorf("-every is %d and -j is %d, but both must be positive", o.every, o.jobs)
	}
	b = &bench{options: *o, ctx: ctx}
	if b.scratch, err = os.MkdirTemp("", "heddle-bench"); err != nil {
		return nil, err
	}
	if err := b.prepare(); err != nil {
		b.close()
		return nil, err
	}
	return b, nil
}

func (b *bench) prepare() error {
	b.keep = cmp.Or(b.keep, b.scratch)
	if err := os.MkdirAll(b.keep, 0o777); err != nil {
		return err
	}
	folder, err := b.run("go", "list", "-m", "-f", "{{.Dir}}", "github.com/heddle-gpu/heddle")
	if err != nil {
		return err
	}
	b.project = strings.TrimSpace(folder)
	if b.heddle == "" {
		b.heddle = filepath.Join(b.scratch, "heddle")
		_, err = b.run("env", "CGO_ENABLED=0", "go", "build", "-C", b.project, "-o", b.heddle, "./cmd/heddle")
	}
	return err
}

func (b *bench) close() {
	b.timer.stop()
	_ = os.RemoveAll(b.scratch)
}

// detailf prints a line with -v.
func (b *bench) detailf(format string, args ...any) {
	if b.verbose {
		log.Printf(format, args...)
	}
}

// newFile returns a path in the scratch folder that nothing else uses.
func (b *bench) newFile(suffix string) string {
	return filepath.Join(b.scratch, fmt.Sprint(b.files.Add(1), suffix))
}

// writeFile puts data into a new scratch file, and returns its path.
func (b *bench) writeFile(suffix string, data []byte) (string, error) {
	path := b.newFile(suffix)
	return path, os.WriteFile(path, data, 0o666)
}

// targets returns those of -target, or else the table's own.
func (b *bench) targets(own ...string) []string {
	if b.onlyTargets != nil {
		return b.onlyTargets
	}
	return own
}

// sets returns those of -set, or else the table's own.
func (b *bench) sets(own ...string) []string {
	if b.onlySets != nil {
		return b.onlySets
	}
	return own
}

// modules returns a set's modules for a target, as far as -match, -skip and -every leave them.
// Only those that llc compiles are among them, unless the suffixes are given.
func (b *bench) modules(set, target string, suffixes ...string) ([]corpus.Module, error) {
	if suffixes == nil {
		suffixes = []string{corpus.IR}
	}
	all, err := corpus.Modules(set, corpus.FlavourOf(target), suffixes...)
	if err != nil {
		return nil, err
	}
	var chosen []corpus.Module
	for _, m := range all {
		if (b.match == nil || b.match.MatchString(m.Name())) && (b.skip == nil || !b.skip.MatchString(m.Name())) {
			chosen = append(chosen, m)
		}
	}
	if len(chosen) == 0 {
		return nil, fmt.Errorf("the flags leave no module of %s for %s", set, target)
	}
	return everyNth(chosen, b.every), nil
}

func everyNth[T any](all []T, n int) (some []T) {
	for i := 0; i < len(all); i += n {
		some = append(some, all[i])
	}
	return some
}

// inParallel calls f for each input, -j at a time, and returns the results in order. Nothing in f may be timed.
func inParallel[In, Out any](b *bench, inputs []In, f func(In) (Out, error)) ([]Out, error) {
	results := make([]Out, len(inputs))
	group, ctx := errgroup.WithContext(b.ctx)
	group.SetLimit(b.jobs)
	for i, input := range inputs {
		group.Go(func() (err error) {
			if err = ctx.Err(); err == nil {
				results[i], err = f(input)
			}
			return err
		})
	}
	return results, group.Wait()
}
