package main

// What a second core gains on the largest modules.

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/heddle-gpu/heddle/internal/corpus"
)

func measureCores(b *bench) (*table, error) {
	const shown = 3
	cores := allowedCores()
	if len(cores) < 2 {
		return nil, errors.New("it needs two cores")
	}
	groups, err := b.groups([]string{"apps"}, []string{"sm_90", "gfx942"})
	if err != nil {
		return nil, err
	}
	t := newTable("Target", "Module", "Instructions", "Functions", "One core, ms", "Two cores, ms", "Gain")
	for _, g := range groups {
		sizes := map[corpus.Module]moduleSize{}
		for _, c := range g.members {
			if sizes[c.module], err = sizeOf(c.module); err != nil {
				return t, err
			}
		}
		slices.SortFunc(g.members, func(x, y compilation) int {
			return cmp.Compare(sizes[y.module].instructions, sizes[x.module].instructions)
		})
		chosen := g.members[:min(shown, len(g.members))]
		if linked, err := b.linkProgram(g, "darktable"); err != nil {
			return t, err
		} else if linked != "" {
			chosen = append([]compilation{{linked, g.target}}, chosen...)
		}
		for _, c := range chosen {
			size, err := sizeOf(c.module)
			if err != nil {
				return t, err
			}
			one, two, err := b.timeOnCores(b.heddleJob(c.module, c.target), cores)
			if err != nil {
				return t, err
			}
			t.add(c.target, c.module.Name(), whole(size.instructions), size.functions,
				tenths(milliseconds(one)), tenths(milliseconds(two)), hundredths(ratio(one, two)))
		}
	}
	return t, nil
}

// linkProgram makes one module of those that a group has of a program, if it has any.
func (b *bench) linkProgram(g group, program string) (corpus.Module, error) {
	var inputs []string
	for _, c := range g.members {
		if strings.HasPrefix(c.module.Name(), program+"-") {
			inputs = append(inputs, string(c.module))
		}
	}
	if inputs == nil {
		return "", nil
	}
	linked := filepath.Join(b.scratch, program+"-all"+corpus.IR)
	command := []string{"llvm-link-22", "-S", "-o", linked, inputs[0]}
	for _, input := range inputs[1:] { // some kernels are in several
		command = append(command, "--override", input)
	}
	_, err := b.run(command...)
	return corpus.Module(linked), err
}

// timeOnCores returns the median wall times of a job's whole process, held to the first of the cores and to the first two.
func (b *bench) timeOnCores(j job, cores []int) (one, two time.Duration, err error) {
	const repeats = 15
	var times [2][]time.Duration
	for range repeats {
		for i, list := range []string{fmt.Sprint(cores[0]), fmt.Sprint(cores[0], ",", cores[1])} {
			held := j
			held.command = append([]string{"taskset", "--cpu-list", list}, j.command...)
			o, err := b.timeJob(held)
			if err != nil {
				return 0, 0, err
			}
			times[i] = append(times[i], o.Wall)
		}
	}
	return median(times[0]), median(times[1]), nil
}
