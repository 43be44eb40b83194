package main

// This file times what surrounds a kernel: its launch, and the start of the process.

import (
	"bufio"
	"cmp"
	"fmt"
	"os"
	"time"

	"github.com/heddle-gpu/heddle/gpu"
)

// launchesPerRun makes a run long enough for the host's clock.
const launchesPerRun = 1000

type idle struct{}

func (idle) Run(gpu.Thread) {}

func (b *bench) measureLatency() error {
	stream, err := b.dev.NewStream()
	if err != nil {
		return err
	}
	launches := func(launch func(gpu.Grid, gpu.Kernel) error) trial {
		return timing(func() (err error) {
			for i := 0; i < launchesPerRun && err == nil; i++ {
				err = launch(line(1, 1), idle{})
			}
			return cmp.Or(err, stream.Wait())
		})
	}
	waited, waitedErr := launches(stream.Run).fastest(timedRuns)
	queued, queuedErr := launches(stream.Launch).fastest(timedRuns)
	uncached, uncachedErr := b.firstResult("CUDA_CACHE_DISABLE=1").fastest(childRuns)
	cached, cachedErr := b.firstResult("CUDA_CACHE_DISABLE=0").fastest(childRuns)
	if err := cmp.Or(waitedErr, queuedErr, uncachedErr, cachedErr); err != nil {
		return err
	}
	var t table
	t.add("what\tmicroseconds")
	t.add("launching an empty kernel and waiting for it\t%.2f", microseconds(waited)/launchesPerRun)
	t.add("queueing one of many\t%.2f", microseconds(queued)/launchesPerRun)
	t.add("from a process's start to its first result\t%.0f", microseconds(uncached))
	t.add("the same, with the driver's cache of code\t%.0f", microseconds(cached))
	return b.print(t)
}

// firstResult times a new process up to the line that computeOnce prints, which leaves out its ending.
func (b *bench) firstResult(environment string) trial {
	return func() (time.Duration, error) {
		child := b.child("child-result", "saxpy")
		child.Env = append(os.Environ(), environment)
		output, err := child.StdoutPipe()
		if err != nil {
			return 0, err
		}
		start := time.Now()
		if err := child.Start(); err != nil {
			return 0, err
		}
		_, err = bufio.NewReader(output).ReadString('\n')
		elapsed := time.Since(start)
		return elapsed, cmp.Or(child.Wait(), err)
	}
}

// computeOnce uploads a workload's inputs, compiles and runs its kernel, and downloads the results.
func (b *bench) computeOnce() error {
	return b.with(b.workloads[0], func(in *inputs, l launch) error {
		err := b.dev.Run(l.grid, l.kernel)
		if err == nil {
			fmt.Println(in.results()[0])
		}
		return err
	})
}
