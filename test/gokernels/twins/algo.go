package main

// This file times package algo against CUB, by the host's clock, from the call until the device is done.

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/ebitengine/purego"

	"github.com/heddle-gpu/heddle/gpu"
	"github.com/heddle-gpu/heddle/gpu/algo"
)

type words = gpu.Buffer[uint32]

// An algorithm is a function of package algo, and that of cub.cu with the same name.
type algorithm struct {
	name    string
	traffic int // the words that it must move for each element
	// run may destroy src. It returns the words that hold its result, which CUB leaves at the start of dst.
	run func(dev *gpu.Device, dst, src words) (words, error)
}

var algorithms = []algorithm{
	{"reduce", 1, func(dev *gpu.Device, _, src words) (words, error) {
		sum, err := algo.Reduce(dev, src, algo.Sum[uint32]{})
		return gpu.HostBuffer([]uint32{sum}), err
	}},
	{"scan", 2, func(dev *gpu.Device, dst, src words) (words, error) {
		return dst, algo.Scan(dev, dst, src, algo.Sum[uint32]{})
	}},
	{"sort", 2, func(dev *gpu.Device, _, src words) (words, error) {
		return src, algo.Sort(dev, src, algo.Ascending[uint32]{})
	}},
}

func (b *bench) compareAlgorithms() error {
	const wordSize = 4
	in := newInputs(b.dev, b.scale)
	values := randomValues[uint32](in, in.size(5003, 1<<18, 1<<26), 0, math.MaxUint32)
	dst, src := upload(in, values), upload(in, values)
	if in.err != nil {
		return in.err
	}
	var t table
	t.add("algorithm\tmicroseconds\t%s\tCUB's\tratio", bandwidthHeadings)
	for _, a := range algorithms {
		ours, result, err := b.timeAlgorithm(a, dst, src, values)
		if err != nil {
			return fmt.Errorf("%s: %w", a.name, err)
		}
		t.add("%s\t%.0f\t%s", a.name, microseconds(ours), bandwidth(a.traffic*wordSize*len(values), ours, peakBandwidth(b.dev)))
		if b.cub == "" {
			continue
		}
		its, err := b.timeCUB(a.name, dst, src, values, result)
		if err != nil {
			return fmt.Errorf("CUB's %s: %w", a.name, err)
		}
		t.extend("%.0f\t%.2f", microseconds(its), ours.Seconds()/its.Seconds())
	}
	return b.print(t)
}

// timeAlgorithm gives each run the same values.
func (b *bench) timeAlgorithm(a algorithm, dst, src words, values []uint32) (best time.Duration, result []uint32, err error) {
	var holder words
	run := timing(func() (err error) {
		holder, err = a.run(b.dev, dst, src)
		return err
	})
	best, err = trial(func() (time.Duration, error) {
		if err := src.Upload(values); err != nil {
			return 0, err
		}
		return run()
	}).fastest(timedRuns)
	if err != nil {
		return 0, nil, err
	}
	result = make([]uint32, holder.Len())
	return best, result, holder.Download(result)
}

// timeCUB also checks that CUB's result is the wanted one.
func (b *bench) timeCUB(name string, dst, src words, values, want []uint32) (time.Duration, error) {
	ordinal, ok := ordinalOf(b.dev)
	if !ok {
		return 0, errors.New("it needs one of NVIDIA's GPUs")
	}
	library, err := purego.Dlopen(b.cub, purego.RTLD_NOW)
	if err != nil {
		return 0, err
	}
	var function func(device int32, dst, src uintptr, n int32) (problem string)
	purego.RegisterLibFunc(&function, library, "cub_"+name)
	if err := cmp.Or(src.Upload(values), dst.Upload(values)); err != nil {
		return 0, err
	}
	best, err := timing(func() error {
		if problem := function(ordinal, dst.Pointer(), src.Pointer(), int32(len(values))); problem != "" {
			return errors.New(problem)
		}
		return nil
	}).fastest(timedRuns)
	got := make([]uint32, len(want))
	if err = cmp.Or(err, dst.Slice(0, len(got)).Download(got)); err == nil && !slices.Equal(got, want) {
		err = errors.New("its result differs")
	}
	return best, err
}
