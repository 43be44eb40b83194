package main

// This file runs the kernels beside their twins.

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"

	"github.com/heddle-gpu/heddle/gpu"
)

// timedRuns is how many more runs the fastest is taken from.
const timedRuns = 20

// A row is what was measured of one workload.
type row struct {
	name      string
	ours, its side
}

type side struct {
	gpu.Profile
	usage
	traffic int
	results []float64
}

// loadedTwins are the twins on the device.
type loadedTwins struct {
	*gpu.Module
	code string
}

func (b *bench) compareKernels() error {
	twins, err := b.loadTwins()
	if err != nil {
		return err
	}
	var rows []row
	for _, w := range b.workloads {
		r, failure := b.compare(w, twins)
		if failure != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", w.name, failure))
			continue
		}
		rows = append(rows, r)
	}
	if len(rows) == 0 {
		return err
	}
	return errors.Join(err, b.report(rows))
}

func (b *bench) loadTwins() (twins loadedTwins, err error) {
	source, err := os.ReadFile(b.source)
	if err != nil {
		return twins, err
	}
	if twins.code = string(source); filepath.Ext(b.source) == ".cu" {
		if twins.code, err = b.compileTwins(string(source)); err != nil {
			return twins, err
		}
	}
	if err := b.save("twins", twins.code); err != nil {
		return twins, err
	}
	twins.Module, err = b.dev.Load("the twins' code", []byte(twins.code))
	return twins, err
}

func (b *bench) compare(w workload, twins loadedTwins) (r row, err error) {
	twin, err := twins.Function(w.name)
	if err != nil {
		return r, err
	}
	var code string
	r.name = w.name
	r.ours, err = b.profile(w, func(l launch) (p gpu.Profile, err error) {
		if code, err = b.dev.Code(l.grid, l.kernel); err == nil {
			err = b.save(w.name, code)
		}
		if err != nil {
			return p, err
		}
		return b.dev.Profile(l.grid, l.kernel)
	})
	if err != nil {
		return r, err
	}
	if r.its, err = b.profile(w, func(l launch) (gpu.Profile, error) { return twin.Profile(l.grid, l.twinArgs...) }); err != nil {
		return r, fmt.Errorf("its twin: %w", err)
	}
	if err := agree(w, r.ours.results, r.its.results); err != nil || !b.emulated || !b.nvidia {
		return r, err
	}
	target := b.dev.Properties().Target
	if r.ours.usage, err = assemble(code, target); err == nil {
		r.its.usage, err = assemble(twins.code, target, "--entry", w.name)
	}
	return r, err
}

// with builds a workload's launch on fresh inputs, which last while use runs.
func (b *bench) with(w workload, use func(*inputs, launch) error) error {
	in := newInputs(b.dev, b.scale)
	l := w.build(in)
	if in.err != nil {
		return errors.Join(in.err, in.free())
	}
	err := use(in, l)
	return errors.Join(err, in.err, in.free())
}

// profile runs one side of a workload.
func (b *bench) profile(w workload, run func(launch) (gpu.Profile, error)) (s side, err error) {
	err = b.with(w, func(in *inputs, l launch) (err error) {
		if s.Profile, err = run(l); err != nil {
			return err
		}
		s.results, s.traffic = in.results(), in.traffic
		for i := 0; i < timedRuns && !b.emulated; i++ {
			again, err := run(l)
			if err != nil {
				return err
			}
			s.Time = min(s.Time, again.Time)
		}
		return nil
	})
	return s, err
}

func agree(w workload, ours, its []float64) error {
	differ := 0
	for i := range its {
		if !(math.Abs(ours[i]-its[i]) <= w.tolerance*max(1, math.Abs(its[i]))) {
			differ++
		}
	}
	if float64(differ) > w.outliers*float64(len(its)) {
		return fmt.Errorf("%d of %d results differ from its twin's", differ, len(its))
	}
	return nil
}
