package main

// Running heddle diff on a module and llc's code, and reading what it prints.

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
)

// A comparison is what heddle diff has found.
type comparison struct {
	same, differ, notRun int        // kernels
	workloads            []workload // of those that are the same
}

var (
	diffSummary  = regexp.MustCompile(`(?m)^\d+ same, \d+ differ, \d+ not run$`)
	diffWorkload = regexp.MustCompile(`(?m)^same +(\S+): .*; (\d+) instructions against (\d+)(?:, (\d+) cycles against (\d+))?$`)
)

// diff gives an error as well if kernels differ. With the flag -v it finds the workloads.
func (b *bench) diff(c compilation, flags ...string) (found comparison, err error) {
	code, err := b.llcCode(c.module, c.target)
	if err != nil {
		return found, err
	}
	printed, err := b.run(slices.Concat([]string{b.heddle, "diff", "-target", c.target}, flags, []string{string(c.module), code})...)
	_, unread := fmt.Sscanf(diffSummary.FindString(printed), "%d same, %d differ, %d not run", &found.same, &found.differ, &found.notRun)
	for _, match := range diffWorkload.FindAllStringSubmatch(printed, -1) {
		var numbers [4]uint64
		for i := range numbers {
			numbers[i], _ = strconv.ParseUint(match[2+i], 10, 64)
		}
		found.workloads = append(found.workloads, workload{c.module.Name() + " " + match[1], [2]uint64(numbers[:2]), [2]uint64(numbers[2:])})
	}
	return found, cmp.Or(err, unread)
}
