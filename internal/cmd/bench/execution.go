package main

// What Heddle's code and llc's execute on the AMD emulators.

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/heddle-gpu/heddle/internal/corpus"
)

// A workload is what one kernel took, in Heddle's code and in llc's.
type workload struct {
	name                 string
	instructions, cycles [2]uint64
}

func (w workload) instructionRatio() float64 { return ratio(w.instructions[0], w.instructions[1]) }
func (w workload) cycleRatio() float64       { return ratio(w.cycles[0], w.cycles[1]) }
func (w workload) worstRatio() float64       { return max(w.instructionRatio(), w.cycleRatio()) }

// outlier is the ratio that no kernel should exceed.
const outlier = 1.25

func measureExecution(b *bench) (*table, error) {
	groups, err := b.groups(applicationSets, []string{"gfx942", "gfx1100", "tahiti", "cypress"})
	if err != nil {
		return nil, err
	}
	columns := []string{
		"Kernels", "Not run", "Differ", "Median length", "Instructions", "Worst instructions", "Cycles", "Worst cycles", "Above 1.25",
	}
	return tabulate(groups, columns, b.executionRow)
}

func (b *bench) executionRow(g group) ([]any, error) {
	comparisons, err := inParallel(b, g.members, func(c compilation) (comparison, error) {
		found, err := b.diff(c, "-v")
		if found.differ > 0 { // llc's code for R600 is not always right
			err = nil
		}
		return found, err
	})
	if err != nil {
		return nil, err
	}
	var all []workload
	notRun, differ := 0, 0
	for _, found := range comparisons {
		all, notRun, differ = append(all, found.workloads...), notRun+found.notRun, differ+found.differ
	}
	if len(all) == 0 {
		return nil, fmt.Errorf("none of %d kernels ran", notRun)
	}
	var instructions, cycles, lengths []float64
	for _, w := range all {
		instructions, cycles = append(instructions, w.instructionRatio()), append(cycles, w.cycleRatio())
		lengths = append(lengths, float64(w.instructions[1]))
	}
	row := []any{
		len(all), notRun, whole(differ), whole(median(lengths)), thousandths(geometricMean(instructions)), hundredths(slices.Max(instructions)),
	}
	if corpus.FlavourOf(g.target) == corpus.R600 {
		outliers := slices.DeleteFunc(instructions, func(ratio float64) bool { return ratio <= outlier })
		return append(row, "not estimated", "not estimated", whole(len(outliers))), nil
	}
	outliers := slices.DeleteFunc(all, func(w workload) bool { return w.worstRatio() <= outlier })
	slices.SortFunc(outliers, func(x, y workload) int { return cmp.Compare(y.worstRatio(), x.worstRatio()) })
	for _, w := range outliers {
		b.detailf("%s, %s: instructions %.2f, cycles %.2f", g.target, w.name, w.instructionRatio(), w.cycleRatio())
	}
	return append(row, thousandths(geometricMean(cycles)), hundredths(slices.Max(cycles)), whole(len(outliers))), nil
}
