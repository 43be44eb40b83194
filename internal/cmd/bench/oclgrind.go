package main

// Running a kernel on Oclgrind, with its default checks.

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// runOclgrind times the launch alone: it takes off the time for an empty kernel beside it, with the same input.
func (b *bench) runOclgrind(k *emulatedKernel) (e emulation, err error) {
	source, err := b.writeFile(".cl", []byte(k.source+"kernel void idle(global const uint *in, global uint *out) {}\n"))
	if err != nil {
		return e, err
	}
	simulate := func(kernel string, threads int, dump string, flags ...string) (outcome, error) {
		const wordSize = 4
		script, err := b.writeFile(".sim", fmt.Appendf(nil, "%s\n%s\n%d 1 1\n%d 1 1\n<size=%d uint>\n%s\n<size=%[5]d uint fill=0 %[7]s>\n",
			source, kernel, threads, emulatedBlock, wordSize*emulatedWords, strings.Trim(fmt.Sprint(k.input), "[]"), dump))
		if err != nil {
			return outcome{}, err
		}
		return b.time(slices.Concat([]string{"oclgrind-kernel", "--num-threads", "1"}, flags, []string{script})...)
	}
	const runs = 3
	var full, idle []time.Duration
	for range runs {
		busy, err := simulate("run", k.threads, "")
		if err != nil {
			return e, err
		}
		empty, err := simulate("idle", emulatedBlock, "")
		if err != nil {
			return e, err
		}
		full, idle = append(full, busy.CPU), append(idle, empty.CPU)
	}
	e.cpu = slices.Min(full) - slices.Min(idle)
	counted, err := simulate("run", k.threads, "dump", "--inst-counts") // counting would slow the timed runs
	e.instructions = total(counted.Output, `(?m)^ *(\d+) - `)
	for _, word := range numbersIn(counted.Output, `(?m)^ *out\[\d+\] = (\d+)$`) {
		e.output = append(e.output, uint32(word))
	}
	return e, err
}
