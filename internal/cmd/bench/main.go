// Bench measures Heddle against other tools, and prints the tables of docs/performance.md.
//
//	go run ./internal/cmd/bench                                      all the tables
//	go run ./internal/cmd/bench -update docs/performance.md          the same, and puts them into that page
//	go run ./internal/cmd/bench -target gfx942 -every 10 -v quality  one table, on a sample
//	go run ./internal/cmd/bench -bar 'Size<=1.02' quality            fails unless a column keeps to a limit
//
// It runs on Linux in a clone of the project, and needs what `.ci/run tools` and `go run ./internal/cmd/corpus` install.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/signal"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"
)

// options holds the command line.
type options struct {
	heddle, keep, page string
	onlyTargets        []string
	onlySets           []string
	match, skip        *regexp.Regexp
	every, jobs        int
	bars               []bar
	verbose            bool
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("bench: ")
	serveAsTimerIfAsked()
	o := parseFlags()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, o, flag.Args(), os.Stdout)
	stop()
	if err != nil {
		log.Fatal(err)
	}
}

func parseFlags() *options {
	o := new(options)
	flag.StringVar(&o.heddle, "heddle", os.Getenv("HEDDLE"), "the `binary` to measure, or $HEDDLE; without either, one is built")
	flag.StringVar(&o.keep, "keep", "", "keep llc's and ptxas's outputs in this `folder` for later runs; times are never kept")
	flag.StringVar(&o.page, "update", "", "put the tables between their markers in this `page`")
	flag.Func("target", "a `list` of targets, in place of each table's own", listFlag(&o.onlyTargets))
	flag.Func("set", "a `list` of the corpus's sets, in place of each table's own", listFlag(&o.onlySets))
	flag.Func("match", "take only the modules whose names match this `pattern`", patternFlag(&o.match))
	flag.Func("skip", "leave out the modules whose names match this `pattern`", patternFlag(&o.skip))
	flag.IntVar(&o.every, "every", 1, "take only every `N`th module")
	flag.IntVar(&o.jobs, "j", runtime.NumCPU(), "run so many `tools` at once, where none is timed")
	flag.BoolVar(&o.verbose, "v", false, "print details, such as the worst modules, to standard error")
	flag.Func("bar", "fail unless a column keeps to a `limit`, as in 'Size<=1.02'; it can be repeated", func(text string) error {
		limit, err := parseBar(text)
		o.bars = append(o.bars, limit)
		return err
	})
	flag.Usage = usage
	flag.Parse()
	return o
}

func listFlag(list *[]string) func(string) error {
	return func(text string) error {
		*list = append(*list, strings.Split(text, ",")...)
		return nil
	}
}

func patternFlag(pattern **regexp.Regexp) func(string) error {
	return func(text string) (err error) {
		*pattern, err = regexp.Compile(text)
		return err
	}
}

func usage() {
	w := flag.CommandLine.Output()
	list := func(heading string, subjects []subject) {
		fmt.Fprintf(w, "\n%s:\n", heading)
		for _, s := range subjects {
			fmt.Fprintf(w, "  %-12s %s\n", s.name, s.about)
		}
	}
	fmt.Fprintln(w, "usage: bench [flags] [NAME...]")
	list("Tables, all of which are printed by default", figures)
	list("Checks", checks)
	fmt.Fprintln(w, "\nFlags:")
	flag.PrintDefaults()
}

func choose(names []string) (chosen []subject, err error) {
	if len(names) == 0 {
		return figures, nil
	}
	all := slices.Concat(figures, checks)
	for _, name := range names {
		i := slices.IndexFunc(all, func(s subject) bool { return s.name == name })
		if i < 0 {
			return nil, fmt.Errorf("there is no table %s; -h lists them", name)
		}
		chosen = append(chosen, all[i])
	}
	return chosen, nil
}

// run prints the named tables. One that fails does not stop the others.
func run(ctx context.Context, o *options, names []string, w io.Writer) error {
	subjects, err := choose(names)
	if err != nil {
		return err
	}
	b, err := newBench(ctx, o)
	if err != nil {
		return err
	}
	defer b.close()

	var tables []*table
	var failures []error
	for _, s := range subjects {
		start := time.Now()
		t, err := s.measure(b)
		if t != nil {
			fmt.Fprintf(w, "## %s\n\n%s\n", s.name, t)
			tables = append(tables, t)
		}
		if err == nil && o.page != "" {
			err = updatePage(o.page, s.name, t)
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", s.name, err))
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		b.detailf("%s took %.0f s", s.name, time.Since(start).Seconds())
	}
	for _, limit := range o.bars {
		failures = append(failures, limit.check(tables))
	}
	return errors.Join(failures...)
}
