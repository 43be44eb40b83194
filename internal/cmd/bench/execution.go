package main

// What Heddle's code and llc's execute on the AMD emulators, and how many waves of each fit on a chip.

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"

	"github.com/heddle-gpu/heddle/internal/corpus"
	"github.com/heddle-gpu/heddle/internal/gcn/chip"
	"github.com/heddle-gpu/heddle/internal/object"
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

// These match the counts in the last line that heddle diff prints.
const (
	differingKernels = `same, (\d+) differ, `
	idleKernels      = `differ, (\d+) not run\n`
)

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
	printed, err := inParallel(b, g.members, func(c compilation) (string, error) {
		text, err := b.runDiff(c, "-v")
		if total(differingKernels, text) > 0 { // llc's code for R600 is not always right
			err = nil
		}
		return text, err
	})
	if err != nil {
		return nil, err
	}
	var all []workload
	notRun, differ := 0, 0
	for i, text := range printed {
		all = append(all, readWorkloads(g.members[i].module.Name(), text)...)
		notRun, differ = notRun+total(idleKernels, text), differ+total(differingKernels, text)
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

// readWorkloads takes the kernels that agree from what heddle diff -v has printed.
func readWorkloads(module, printed string) (all []workload) {
	line := regexp.MustCompile(`(?m)^same +(\S+): .*; (\d+) instructions against (\d+)(?:, (\d+) cycles against (\d+))?$`)
	for _, match := range line.FindAllStringSubmatch(printed, -1) {
		var numbers [4]uint64
		for i := range numbers {
			numbers[i], _ = strconv.ParseUint(match[2+i], 10, 64)
		}
		all = append(all, workload{module + " " + match[1], [2]uint64(numbers[:2]), [2]uint64(numbers[2:])})
	}
	return all
}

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

// readKernels describes the kernels of a file that has just been made, unless that failed.
func readKernels(path string, err error) ([]object.Kernel, error) {
	if err != nil {
		return nil, err
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	file, err := object.Read(path, data)
	if err != nil {
		return nil, err
	}
	return kernelsOf(file)
}

// kernelsOf gives the metadata of an object's kernels or, if it has none, what their headers say.
func kernelsOf(file *object.File) (kernels []object.Kernel, err error) {
	switch metadata, err := file.Metadata(); {
	case err != nil:
		return nil, err
	case metadata != nil:
		return metadata.Kernels, nil
	}
	for _, s := range file.Symbols {
		if s.Type != object.TypeKernel {
			continue
		}
		header := object.KernelHeader(s.Section.Data[s.Value:])
		kernels = append(kernels, object.Kernel{
			Name: s.Name, VGPRs: uint32(header.Get(object.HeaderVGPRCount)), SGPRs: uint32(header.Get(object.HeaderSGPRCount)),
			GroupSegmentSize: uint32(header.Get(object.HeaderGroupSize)),
		})
	}
	return kernels, nil
}
