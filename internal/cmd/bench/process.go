package main

// Running and timing other programs.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/heddle-gpu/heddle/internal/cmd/child"
)

// patience ends a tool that never returns.
const patience = 10 * time.Minute

// An outcome is what a program printed, to either stream, and what it took.
type outcome struct {
	Output    string
	CPU, Wall time.Duration // CPU is user and system time
	Peak      int64         // KiB of resident memory
	Failure   string        // empty if it succeeded
}

func execute(ctx context.Context, argv []string) outcome {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	cmd, start := exec.CommandContext(ctx, argv[0], argv[1:]...), time.Now()
	output, err := cmd.CombinedOutput()
	o := outcome{Output: string(output), Wall: time.Since(start)}
	if err != nil {
		const most = 1000
		o.Failure = fmt.Sprintf("%s: %.*s", filepath.Base(argv[0]), most, cmp.Or(strings.TrimSpace(o.Output), err.Error()))
		return o
	}
	o.CPU, o.Peak = cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime(), peakMemory(cmd.ProcessState)
	return o
}

func (o outcome) err() error {
	if o.Failure == "" {
		return nil
	}
	return errors.New(o.Failure)
}

// run runs a program, and returns what it printed. To set a variable for it, start with "env", "NAME=VALUE".
func (b *bench) run(argv ...string) (string, error) {
	o := execute(b.ctx, argv)
	return o.Output, o.err()
}

// time runs a program and measures it. Only one is timed at once.
func (b *bench) time(argv ...string) (outcome, error) {
	b.timing.Lock()
	defer b.timing.Unlock()
	o, err := b.timer.Ask(b.ctx, argv)
	return o, cmp.Or(err, o.err())
}

// A timer is a second copy of this program, which starts the programs that are timed. Linux counts a parent's
// peak of memory as its child's too, so that parent has to stay small.
type timer = child.Process[[]string, outcome]

const timerVariable = "HEDDLE_BENCH_TIMER"

// serveAsTimerIfAsked does not return in a process that was started as a timer.
func serveAsTimerIfAsked() {
	if os.Getenv(timerVariable) == "" {
		return
	}
	_ = os.Unsetenv(timerVariable)
	child.Serve(func(argv []string) outcome { return execute(context.Background(), argv) })
}

// numbersIn returns the number in the first group of each match.
func numbersIn(text, pattern string) (numbers []uint64) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		n, _ := strconv.ParseUint(match[1], 10, 64)
		numbers = append(numbers, n)
	}
	return numbers
}

// total adds up the numbers that numbersIn finds.
func total(text, pattern string) (sum uint64) {
	for _, n := range numbersIn(text, pattern) {
		sum += n
	}
	return sum
}
