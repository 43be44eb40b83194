package main

// How long Heddle takes to compile LLVM IR, against llc.

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"runtime"
	"slices"
	"time"

	"github.com/heddle-gpu/heddle"
	"github.com/heddle-gpu/heddle/internal/corpus"
)

var raceColumns = []string{"Less start-up", "Start-up", "Whole process", "Memory"}

func raceCells(laps []lap) []any {
	sum := sumOf(laps)
	return []any{
		tenths(sum.lead()),
		tenths(ratio(sum.theirs.idle, sum.ours.idle)),
		tenths(ratio(sum.theirs.work, sum.ours.work)),
		hundredths(ratio(sum.ours.peak, sum.theirs.peak)),
	}
}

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

// measurePtxas adds what NVIDIA's driver does with the PTX of either compiler. Start-up counts.
func measurePtxas(b *bench) (*table, error) {
	groups, err := b.groups(applicationSets, []string{"sm_90"})
	if err != nil {
		return nil, err
	}
	groups = slices.DeleteFunc(groups, func(g group) bool { return !isNVIDIA(g.target) })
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
