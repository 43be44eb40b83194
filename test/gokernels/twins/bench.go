package main

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"

	"github.com/heddle-gpu/heddle/gpu"
)

// timedRuns is how many launches on a GPU the fastest is taken from.
const timedRuns = 20

type bench struct {
	options
	dev      *gpu.Device
	scale    int
	emulated bool
	twinsPTX string
	twins    *gpu.Module
}

// A row is what was measured of one workload.
type row struct {
	name      string
	ours, its side
}

type side struct {
	gpu.Profile
	usage
	results []float64
}

func (b *bench) loadTwins() error {
	source, err := os.ReadFile(b.source)
	if err != nil {
		return err
	}
	if b.twinsPTX = string(source); filepath.Ext(b.source) == ".cu" {
		if b.twinsPTX, err = compileCUDA(string(source), b.dev.Properties().Target); err != nil {
			return err
		}
	}
	if err := b.save("twins", b.twinsPTX); err != nil {
		return err
	}
	b.twins, err = b.dev.Load("twins.ptx", []byte(b.twinsPTX))
	return err
}

func (b *bench) compare(w workload) (r row, err error) {
	twin, err := b.twins.Function(w.name)
	if err != nil {
		return r, err
	}
	var code string
	r.name = w.name
	r.ours, err = b.measure(w, func(l launch) (p gpu.Profile, err error) {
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
	if r.its, err = b.measure(w, func(l launch) (gpu.Profile, error) { return twin.Profile(l.grid, l.twinArgs...) }); err != nil {
		return r, fmt.Errorf("its twin: %w", err)
	}
	if err := agree(w, r.ours.results, r.its.results); err != nil || !b.emulated {
		return r, err
	}
	target := b.dev.Properties().Target
	if r.ours.usage, err = assemble(code, target); err == nil {
		r.its.usage, err = assemble(b.twinsPTX, target, "--entry", w.name)
	}
	return r, err
}

// measure runs one side of a workload on fresh inputs.
func (b *bench) measure(w workload, run func(launch) (gpu.Profile, error)) (s side, err error) {
	in := newInputs(b.dev, b.scale)
	defer func() { err = errors.Join(err, in.free()) }()
	l := w.build(in)
	if in.err != nil {
		return s, in.err
	}
	if s.Profile, err = run(l); err != nil {
		return s, err
	}
	s.results = in.results()
	for i := 0; i < timedRuns && !b.emulated; i++ {
		again, err := run(l)
		if err != nil {
			return s, err
		}
		s.Time = min(s.Time, again.Time)
	}
	return s, in.err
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
