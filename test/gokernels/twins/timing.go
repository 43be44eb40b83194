package main

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"strings"
	"time"
)

// childRuns is how many new processes the fastest is taken from.
const childRuns = 3

// A trial does something once, and says how long that took.
type trial func() (time.Duration, error)

// timing makes a trial of work.
func timing(work func() error) trial {
	return func() (time.Duration, error) {
		start := time.Now()
		err := work()
		return time.Since(start), err
	}
}

func (t trial) fastest(runs int) (time.Duration, error) {
	best := time.Duration(math.MaxInt64)
	for range runs {
		elapsed, err := t()
		if err != nil {
			return 0, err
		}
		best = min(best, elapsed)
	}
	return best, nil
}

// child returns a command that runs this program again on the same device, with small inputs.
func (b *bench) child(measure string, kernels ...string) *exec.Cmd {
	command := exec.Command(os.Args[0], append([]string{"-measure", measure, "-device", b.device, "-twins", b.source}, kernels...)...)
	command.Stderr = os.Stderr
	return command
}

// inChild is a trial that a new process runs, and reports with toParent.
func (b *bench) inChild(measure, kernel string) trial {
	return func() (time.Duration, error) {
		output, err := b.child(measure, kernel).Output()
		if err != nil {
			return 0, err
		}
		return time.ParseDuration(strings.TrimSpace(string(output)))
	}
}

func (t trial) toParent() error {
	elapsed, err := t()
	if err == nil {
		fmt.Println(elapsed)
	}
	return err
}
