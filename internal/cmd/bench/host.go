package main

// The cpu device against the loops that a Go programmer would write.

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/heddle-gpu/heddle/gpu"
)

const (
	hostSide    = 1024
	hostThreads = hostSide * hostSide
)

// The kernels have no generated code, which the cpu device does not need.
type (
	saxpyKernel struct {
		a    float32
		x, y []float32
	}
	stencilKernel struct {
		width, height int
		dst, src      []float32
	}
	// A pointerKernel is launched by its address, so that each thread's copy has to be made for it.
	pointerKernel saxpyKernel
)

func (k saxpyKernel) Run(t gpu.Thread) {
	if i := t.Global().X; i < len(k.y) {
		k.y[i] += k.a * k.x[i]
	}
}

func (k *pointerKernel) Run(t gpu.Thread) {
	if i := t.Global().X; i < len(k.y) {
		k.y[i] += k.a * k.x[i]
	}
}

func (k stencilKernel) Run(t gpu.Thread) {
	if p := t.Global(); p.X > 0 && p.Y > 0 && p.X < k.width-1 && p.Y < k.height-1 {
		i := p.Y*k.width + p.X
		k.dst[i] = (k.src[i-1] + k.src[i+1] + k.src[i-k.width] + k.src[i+k.width]) / 4
	}
}

func saxpyLoop(a float32, x, y []float32) {
	inChunks(0, len(y), func(first, end int) {
		for i := first; i < end; i++ {
			y[i] += a * x[i]
		}
	})
}

func stencilLoop(width, height int, dst, src []float32) {
	inChunks(1, height-1, func(first, end int) {
		for y := first; y < end; y++ {
			for i := y*width + 1; i < (y+1)*width-1; i++ {
				dst[i] = (src[i-1] + src[i+1] + src[i-width] + src[i+width]) / 4
			}
		}
	})
}

// inChunks gives each core an equal part of a range.
func inChunks(first, end int, work func(first, end int)) {
	var group sync.WaitGroup
	cores := runtime.GOMAXPROCS(0)
	for core := range cores {
		group.Go(func() { work(first+(end-first)*core/cores, first+(end-first)*(core+1)/cores) })
	}
	group.Wait()
}

func measureHost(*bench) (t *table, err error) {
	dev, err := gpu.OpenDevice("cpu")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, dev.Close()) }()
	src := make([]float32, hostThreads)
	for i := range src {
		src[i] = float32(i % 100)
	}
	ours, theirs := make([]float32, hostThreads), make([]float32, hostThreads)
	line, square := gpu.Over(hostThreads), gpu.Over(hostSide, hostSide)
	t = newTable("Kernel", "Device", "Loop", "More", "More, in CPU time")
	for _, pair := range []struct {
		name   string
		grid   gpu.Grid
		kernel gpu.Kernel
		loop   func()
	}{
		{"saxpy", line, saxpyKernel{2, src, ours}, func() { saxpyLoop(2, src, theirs) }},
		{"saxpy, by a pointer", line, &pointerKernel{2, src, ours}, func() { saxpyLoop(2, src, theirs) }},
		{"stencil", square, stencilKernel{hostSide, hostSide, ours, src}, func() { stencilLoop(hostSide, hostSide, theirs, src) }},
	} {
		device, deviceCPU := perThread(func() { err = errors.Join(err, dev.Run(pair.grid, pair.kernel)) })
		loop, loopCPU := perThread(pair.loop)
		if err != nil || !slices.Equal(ours, theirs) {
			return t, errors.Join(err, fmt.Errorf("%s: the results differ", pair.name))
		}
		t.add(pair.name, tenths(device), tenths(loop), tenths(device-loop), tenths(deviceCPU-loopCPU))
	}
	return t, nil
}

// perThread returns the median nanoseconds for a thread: those that pass, and those that all cores together spend.
func perThread(run func()) (wall, cpu float64) {
	const rounds, runs = 9, 10
	var walls, cpus []time.Duration
	for range rounds {
		start, spent := time.Now(), ownCPU()
		for range runs {
			run()
		}
		walls, cpus = append(walls, time.Since(start)), append(cpus, ownCPU()-spent)
	}
	return ratio(median(walls), runs*hostThreads), ratio(median(cpus), runs*hostThreads)
}
