package main

// This file times the compilers, each on one kernel at a time and up to code that a driver can load.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"time"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/program"
	"github.com/heddle-gpu/heddle/internal/stored"
	"github.com/heddle-gpu/heddle/internal/variant"
)

// compileTimes are for the first compilation of a process, and for the fastest of the later ones.
type compileTimes struct{ first, warm time.Duration }

type compileRow struct {
	name      string
	ours, its compileTimes
}

func (r compileRow) firstRatio() float64 { return r.its.first.Seconds() / r.ours.first.Seconds() }
func (r compileRow) warmRatio() float64  { return r.its.warm.Seconds() / r.ours.warm.Seconds() }

func (b *bench) compareCompilers() error {
	empty, err := b.twinCompilation("").fastest(childRuns)
	if err != nil {
		return err
	}
	rows := make([]compileRow, len(b.workloads))
	for i, w := range b.workloads {
		rows[i].name = w.name
		if err := b.timeCompilers(w, &rows[i]); err != nil {
			return fmt.Errorf("%s: %w", w.name, err)
		}
	}
	var t table
	var ours, net time.Duration
	t.add("kernel\tfirst ms\ttwin's\tratio\twarm ms\ttwin's\tratio\tless no kernel\tratio")
	for _, r := range rows {
		t.add("%s\t%.2f\t%.1f\t%.0f", r.name, milliseconds(r.ours.first), milliseconds(r.its.first), r.firstRatio())
		t.extend("%.2f\t%.1f\t%.0f", milliseconds(r.ours.warm), milliseconds(r.its.warm), r.warmRatio())
		t.extend("%.1f\t", milliseconds(r.its.warm-empty))
		ours, net = ours+r.ours.warm, net+r.its.warm-empty
	}
	t.add("%s\t\t\t%.0f\t\t\t%.0f", meanLabel, geometricMean(rows, compileRow.firstRatio), geometricMean(rows, compileRow.warmRatio))
	t.extend("\t%.0f", net.Seconds()/ours.Seconds()) // of the sums, since noise swamps the difference for a small kernel
	return b.print(t)
}

func (b *bench) timeCompilers(w workload, r *compileRow) error {
	var ourFirst, itsFirst, itsWarm error
	r.ours.first, ourFirst = b.inChild("child-ours", w.name).fastest(childRuns)
	r.its.warm, itsWarm = b.twinCompilation(w.name).fastest(childRuns)
	if r.its.first = r.its.warm; b.nvidia { // clang is a new process every time
		r.its.first, itsFirst = b.inChild("child-twin", w.name).fastest(childRuns)
	}
	return cmp.Or(ourFirst, itsFirst, itsWarm, b.with(w, func(_ *inputs, l launch) (err error) {
		var code []byte
		if r.ours.warm, err = b.ourCompilation(l, &code).fastest(timedRuns); err != nil {
			return err
		}
		if launched, err := b.dev.Code(l.grid, l.kernel); err != nil || launched != string(code) {
			return cmp.Or(err, errors.New("the code that was timed is not that of the launch"))
		}
		return nil
	}))
}

// ourCompilation does as a kernel's first launch: it decodes the stored IR, checks that it is not stale,
// specializes it and compiles it.
func (b *bench) ourCompilation(l launch, code *[]byte) trial {
	return timing(func() error {
		k, err := stored.Linked.Lookup(reflect.TypeOf(l.kernel))
		if err != nil {
			return err
		}
		facts := variant.Usual(driver.Dim{l.grid.Threads.X, max(l.grid.Threads.Y, 1), max(l.grid.Threads.Z, 1)})
		*code, err = program.CompileIR(context.Background(), driver.Info{Target: b.dev.Properties().Target}, variant.Module(k, facts))
		return err
	})
}

// twinCompilation compiles the twins' source without any kernel but the named one.
func (b *bench) twinCompilation(name string) trial {
	source, err := os.ReadFile(b.source)
	kernels := regexp.MustCompile(`(?ms)^KERNEL (\w+)\(.*?^}\n`)
	alone := kernels.ReplaceAllStringFunc(string(source), func(kernel string) string {
		if kernels.FindStringSubmatch(kernel)[1] != name {
			return ""
		}
		return kernel
	})
	return timing(func() error {
		if err == nil {
			_, err = b.compileTwins(alone)
		}
		return err
	})
}

func (b *bench) compileOursOnce() error {
	return b.with(b.workloads[0], func(_ *inputs, l launch) error { return b.ourCompilation(l, new([]byte)).toParent() })
}

func (b *bench) compileTwinOnce() error { return b.twinCompilation(b.workloads[0].name).toParent() }
