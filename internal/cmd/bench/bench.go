package main

// What all tables share: the choice of targets and modules, scratch files, and the heddle binary.

import (
	"cmp"
	"context"
	"errors"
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
	timing  sync.Mutex // guards it
	making  sync.Map   // a *sync.Mutex for each kept output

	races map[[2]string][]lap // by set and target; only one goroutine uses it
}

func newBench(ctx context.Context, o *options) (b *bench, err error) {
	if o.every < 1 || o.jobs < 1 {
		return nil, fmt.Errorf("-every is %d and -j is %d, but both must be positive", o.every, o.jobs)
	}
	b = &bench{options: *o, ctx: ctx, timer: timer{Setting: timerVariable + "=1"}, races: map[[2]string][]lap{}}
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
	b.timer.Stop()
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
		if b.wants(m.Name()) {
			chosen = append(chosen, m)
		}
	}
	if len(chosen) == 0 {
		return nil, fmt.Errorf("the flags leave no module of %s for %s", set, target)
	}
	return everyNth(chosen, b.every), nil
}

// wants reports whether -match and -skip leave a module.
func (b *bench) wants(name string) bool {
	return (b.match == nil || b.match.MatchString(name)) && (b.skip == nil || !b.skip.MatchString(name))
}

// A compilation is a module and the target to compile it for.
type compilation struct {
	module corpus.Module
	target string
}

// A group is the compilations behind one row of a table.
type group struct {
	target, input string
	members       []compilation
}

// groups returns a group for each of the sets and targets, or of those that the flags put in their place.
func (b *bench) groups(sets, targets []string, suffixes ...string) (groups []group, err error) {
	for _, set := range b.sets(sets...) {
		for _, target := range b.targets(targets...) {
			modules, err := b.modules(set, target, suffixes...)
			if err != nil {
				return nil, err
			}
			g := group{target: target, input: set}
			for _, m := range modules {
				g.members = append(g.members, compilation{m, target})
			}
			groups = append(groups, g)
		}
	}
	return groups, nil
}

// tabulate returns a table with one row for each group: its target, its input, and the cells that row gives.
func tabulate(groups []group, columns []string, row func(group) ([]any, error)) (*table, error) {
	t := newTable(append([]string{"Target", "Input"}, columns...)...)
	var failures []error
	for _, g := range groups {
		cells, err := row(g)
		if cells != nil {
			t.add(append([]any{g.target, g.input}, cells...)...)
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("%s for %s: %w", g.input, g.target, err))
		}
	}
	return t, errors.Join(failures...)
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
