package main

// How long Heddle takes to compile LLVM IR, against llc.

import (
	"bytes"
	"cmp"
	"os"
	"runtime"
	"slices"
	"time"

	"github.com/heddle-gpu/heddle"
	"github.com/heddle-gpu/heddle/internal/corpus"
)

func measureSpeed(b *bench) (*table, error) {
	groups, err := b.groups(applicationSets, mainTargets)
	if err != nil {
		return nil, err
	}
	return tabulate(groups, slices.Concat(raceColumns, []string{"In process", "Worst module", "Which"}), b.speedRow)
}

func (b *bench) speedRow(g group) ([]any, error) {
	laps, err := b.race(g)
	if err != nil {
		return nil, err
	}
	inProcess, err := b.timeInProcess(g)
	if err != nil {
		return nil, err
	}
	sum := sumOf(laps)
	b.detailf("%s, %s: Heddle %v, in process %v, llc %v", g.target, g.input, sum.ours.net(), inProcess, sum.theirs.net())
	row := append(raceCells(laps), tenths(ratio(sum.theirs.net(), inProcess)))

	candidates, err := b.retimeWorst(laps)
	if err != nil || len(candidates) == 0 {
		return append(row, "none is large", ""), err
	}
	return append(row, tenths(candidates[0].lead()), candidates[0].module.Name()), nil
}

// timeInProcess returns the CPU time, with the collector's, that heddle.Compile takes for a group: the median of some passes.
func (b *bench) timeInProcess(g group) (time.Duration, error) {
	const passes = 3
	target, err := heddle.ParseTarget(g.target)
	if err != nil {
		return 0, err
	}
	sources := make([][]byte, len(g.members))
	for i, c := range g.members {
		if sources[i], err = os.ReadFile(string(c.module)); err != nil {
			return 0, err
		}
	}
	runtime.GC()
	var times []time.Duration
	for range passes {
		start := ownCPU()
		for i, c := range g.members {
			if _, err := heddle.Compile(b.ctx, string(c.module), sources[i], heddle.Options{Target: target}); err != nil {
				return 0, err
			}
		}
		times = append(times, ownCPU()-start)
	}
	return median(times), nil
}

// retimeWorst returns the large modules on which Heddle's lead is smallest, the worst first.
// One run of a few milliseconds is noisy, so it only names the candidates, and medians decide.
func (b *bench) retimeWorst(laps []lap) (large []lap, err error) {
	const (
		largeAbove = 1000 // instructions
		candidates = 6
	)
	sum, count := sumOf(laps), time.Duration(len(laps))
	for _, l := range laps {
		size, err := sizeOf(l.module)
		if err != nil {
			return nil, err
		}
		if size.instructions > largeAbove {
			l.ours.idle, l.theirs.idle = sum.ours.idle/count, sum.theirs.idle/count
			large = append(large, l)
		}
	}
	byLead := func(x, y lap) int { return cmp.Compare(x.lead(), y.lead()) }
	slices.SortFunc(large, byLead)
	large = large[:min(candidates, len(large))]
	for i, l := range large {
		if large[i], err = b.raceAgain(l.compilation); err != nil {
			return nil, err
		}
	}
	slices.SortFunc(large, byLead)
	for _, l := range large {
		b.detailf("%s, %s: %.1f, from %v against %v", l.target, l.module.Name(), l.lead(), l.ours.net(), l.theirs.net())
	}
	return large, nil
}

type moduleSize struct{ functions, instructions int }

// sizeOf relies on LLVM's way of printing: an instruction has two blanks before it, and the cases of a switch four.
func sizeOf(m corpus.Module) (size moduleSize, err error) {
	source, err := os.ReadFile(string(m))
	count := func(start string) int { return bytes.Count(source, []byte("\n"+start)) }
	return moduleSize{count("define "), count("  ") - count("   ") - count("  ]")}, err
}
