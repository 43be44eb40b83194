package main

// How many waves of Heddle's code, and of llc's, fit on an AMD chip.

import (
	"fmt"
	"slices"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/object"
)

func measureOccupancy(b *bench) (*table, error) {
	groups, err := b.groups(applicationSets, []string{"gfx942", "gfx1100", "tahiti"})
	if err != nil {
		return nil, err
	}
	return tabulate(groups, []string{"Kernels", "More waves", "Fewer waves", "Percent with fewer"}, b.occupancyRow)
}

func (b *bench) occupancyRow(g group) ([]any, error) {
	gains, err := inParallel(b, g.members, b.compareOccupancy)
	if err != nil {
		return nil, err
	}
	all, more, fewer := slices.Concat(gains...), 0, 0
	for _, gain := range all {
		if gain > 0 {
			more++
		} else if gain < 0 {
			fewer++
		}
	}
	return []any{len(all), more, whole(fewer), tenths(100 * ratio(fewer, len(all)))}, nil
}

// compareOccupancy returns, for each kernel, how many more waves of Heddle's code than of llc's a SIMD holds.
func (b *bench) compareOccupancy(c compilation) (gains []int, err error) {
	target, err := chip.Parse(c.target)
	if err != nil {
		return nil, err
	}
	ours, err := readKernels(b.heddleCode(c.module, c.target))
	if err != nil {
		return nil, err
	}
	theirs, err := readKernels(b.llcCode(c.module, c.target))
	if err != nil {
		return nil, err
	}
	for _, own := range ours {
		i := slices.IndexFunc(theirs, func(k object.Kernel) bool { return k.Name == own.Name })
		if i < 0 {
			return nil, fmt.Errorf("%s: llc's code lacks %s", c.module.Name(), own.Name)
		}
		waves := func(k object.Kernel) int { // llc's objects for Mesa do not give the size of a block
			waves, _ := chip.Occupancy(target, int(k.VGPRs), 0, int(k.SGPRs), int(k.GroupSegmentSize), int(own.MaxWorkgroupSize))
			return waves
		}
		if gains = append(gains, waves(own)-waves(theirs[i])); waves(own) < waves(theirs[i]) {
			b.detailf("%s, %s %s: %d waves against %d", c.target, c.module.Name(), own.Name, waves(own), waves(theirs[i]))
		}
	}
	return gains, nil
}
