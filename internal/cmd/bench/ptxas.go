package main

// Compile time with what NVIDIA's driver does afterwards.

import (
	"fmt"
	"slices"
	"time"

	"github.com/heddle-gpu/heddle/internal/device"
)

// measurePtxas adds what NVIDIA's driver does with the PTX of either compiler. Start-up counts.
func measurePtxas(b *bench) (*table, error) {
	groups, err := b.groups(applicationSets, []string{"sm_90"})
	if err != nil {
		return nil, err
	}
	groups = slices.DeleteFunc(groups, func(g group) bool { return !device.IsNVIDIA(g.target) })
	columns := []string{"Heddle, s", "ptxas after it, s", "llc, s", "ptxas after llc, s", "ptxas over llc", "End to end"}
	return tabulate(groups, columns, func(g group) ([]any, error) {
		laps, err := b.race(g)
		if err != nil {
			return nil, err
		}
		var afterOurs, afterTheirs time.Duration
		for _, c := range g.members {
			ours, theirs, err := b.timePtxas(c)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", c.module.Name(), err)
			}
			afterOurs, afterTheirs = afterOurs+ours.CPU, afterTheirs+theirs.CPU
		}
		ours, theirs := sumOf(laps).ours.work, sumOf(laps).theirs.work
		return []any{
			hundredths(ours.Seconds()), tenths(afterOurs.Seconds()), tenths(theirs.Seconds()), tenths(afterTheirs.Seconds()),
			tenths(ratio(afterTheirs, theirs)), hundredths(ratio(theirs+afterTheirs, ours+afterOurs)),
		}, nil
	})
}

func (b *bench) timePtxas(c compilation) (ours, theirs outcome, err error) {
	timeOn := func(ptx string, err error) (outcome, error) {
		if err != nil {
			return outcome{}, err
		}
		return b.timeAndKeep(ptxasJob(ptx, c.target))
	}
	if ours, err = timeOn(b.heddleCode(c.module, c.target)); err == nil {
		theirs, err = timeOn(b.llcCode(c.module, c.target))
	}
	return ours, theirs, err
}
