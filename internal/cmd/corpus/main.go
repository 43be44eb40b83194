// Corpus builds the real LLVM IR that Heddle is tested and measured on, from OpenCL kernels.
//
//	go run ./internal/cmd/corpus [flags] [SET...]
//
// It runs in the project's root on Debian 12, after `.ci/run tools`, and downloads packages without installing them.
// Package internal/corpus describes what it writes. A module that has been built or dropped is not built
// again: delete its files for that.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/heddle-gpu/heddle/internal/corpus"
)

type set struct {
	name, about string
	units       func(context.Context) ([]unit, error)
	flavours    []corpus.Flavour
}

var (
	allFlavours    = []corpus.Flavour{corpus.NVPTX, corpus.AMDHSA, corpus.Mesa, corpus.R600}
	modernFlavours = allFlavours[:2]
)

var sets = []set{
	{"piglit", "Mesa's OpenCL tests, with expected values", piglit, allFlavours},
	{"traps", "the tests in " + trapsFolder, traps, allFlavours},
	{"apps", "kernels of darktable, CLBlast and hashcat", apps, allFlavours},
	{"fresh", "kernels of OpenCV, which Heddle is not tuned on", openCV, allFlavours},
	{"emulated", "the kernels in " + emulatedFolder + ", which time the emulators", emulated, allFlavours},
	{"unoptimized", "some of the apps, from clang -O2 without LLVM's passes", someApps(unoptimized), modernFlavours},
	{"O0", "the same, from clang -O0", someApps(debug), modernFlavours},
}

type options struct {
	flavours []string // nil for all
	match    *regexp.Regexp
	jobs     int
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("corpus: ")
	o := options{match: regexp.MustCompile("")}
	flag.Func("flavour", fmt.Sprint("build only this `list` of ", allFlavours), func(text string) error {
		o.flavours = strings.Split(text, ",")
		for _, name := range o.flavours {
			if !slices.Contains(allFlavours, corpus.Flavour(name)) {
				return fmt.Errorf("%s is not a flavour", name)
			}
		}
		return nil
	})
	flag.TextVar(o.match, "match", o.match, "build only the modules whose names match this `pattern`")
	flag.IntVar(&o.jobs, "j", runtime.NumCPU(), "build so many `modules` at once")
	flag.Usage = usage
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, o, flag.Args())
	stop()
	if err != nil {
		log.Fatal(err)
	}
}

func usage() {
	w := flag.CommandLine.Output()
	fmt.Fprintf(w, "usage: corpus [flags] [SET...]\n\nIt writes to $HEDDLE_CORPUS, now %s. The sets, all by default:\n", corpus.Root())
	for _, s := range sets {
		fmt.Fprintf(w, "  %-12s %s\n", s.name, s.about)
	}
	fmt.Fprintln(w, "\nFlags:")
	flag.PrintDefaults()
}

func run(ctx context.Context, o options, names []string) error {
	for _, name := range names {
		if !slices.ContainsFunc(sets, func(s set) bool { return s.name == name }) {
			return fmt.Errorf("there is no set %s; -h lists them", name)
		}
	}
	// One queue serves all sets, so that no core waits for a slow module of another.
	queue, ctx := errgroup.WithContext(ctx)
	queue.SetLimit(max(o.jobs, 1))
	var folders []string
	for _, s := range sets {
		if len(names) > 0 && !slices.Contains(names, s.name) {
			continue
		}
		units, err := s.units(ctx)
		if err != nil {
			queue.Go(func() error { return fmt.Errorf("%s: %w", s.name, err) })
			break
		}
		units = slices.DeleteFunc(units, func(u unit) bool { return !o.match.MatchString(u.name) })
		for _, flavour := range s.flavours {
			if o.flavours != nil && !slices.Contains(o.flavours, string(flavour)) {
				continue
			}
			folder := filepath.Join(corpus.Root(), s.name, string(flavour))
			folders = append(folders, folder)
			for _, u := range units {
				queue.Go(func() error { return build(ctx, u, flavour, folder) })
			}
		}
	}
	if err := queue.Wait(); err != nil {
		return err
	}
	for _, folder := range folders {
		fmt.Printf("%s: %d kept, %d dropped\n", folder, countFiles(folder, corpus.IR), countFiles(folder, corpus.Dropped))
	}
	return nil
}

func countFiles(folder, suffix string) int {
	found, _ := filepath.Glob(filepath.Join(folder, "*"+suffix))
	return len(found)
}
