package main

// The size, registers and scratch of Heddle's code against llc's.

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/heddle-gpu/heddle/internal/corpus"
)

type costs struct {
	module       string
	ours, theirs cost
}

func (c costs) size() float64 { return ratio(c.ours.size, c.theirs.size) }
func (c costs) registers() float64 {
	return ratio(max(c.ours.registers, 1), max(c.theirs.registers, 1))
}

var qualityColumns = []string{"Modules", "Size", "Worst size", "Registers", "Scratch, Heddle", "Scratch, llc"}

func measureQuality(b *bench) (*table, error) {
	groups, err := b.groups(applicationSets, mainTargets)
	if err != nil {
		return nil, err
	}
	return tabulate(groups, qualityColumns, b.qualityRow)
}

func (b *bench) qualityRow(g group) ([]any, error) {
	all, err := inParallel(b, g.members, b.compareCosts)
	if err != nil {
		return nil, err
	}
	var sizes, registers []float64
	var ourScratch, theirScratch int
	for _, c := range all {
		sizes, registers = append(sizes, c.size()), append(registers, c.registers())
		ourScratch, theirScratch = ourScratch+c.ours.scratch, theirScratch+c.theirs.scratch
	}
	const shown = 10
	slices.SortFunc(all, func(x, y costs) int { return cmp.Compare(y.size(), x.size()) })
	for _, c := range all[:min(shown, len(all))] {
		b.detailf("%s, %s: %+v against %+v", g.target, c.module, c.ours, c.theirs)
	}

	row := []any{len(all), thousandths(geometricMean(sizes)), hundredths(slices.Max(sizes))}
	if corpus.FlavourOf(g.members[0].target) == corpus.R600 {
		return append(row, "not judged", "not judged", "not judged"), nil
	}
	return append(row, thousandths(geometricMean(registers)), whole(ourScratch), whole(theirScratch)), nil
}

func (b *bench) compareCosts(of compilation) (c costs, err error) {
	m, target := of.module, of.target
	costOf := func(code string, err error) (cost, error) {
		if err != nil {
			return cost{}, err
		}
		return b.cost(code, target)
	}
	c.module = m.Name()
	if c.ours, err = costOf(b.heddleCode(m, target)); err == nil {
		c.theirs, err = costOf(b.llcCode(m, target))
	}
	if err != nil {
		return c, fmt.Errorf("%s: %w", m.Name(), err)
	}
	return c, nil
}
