package main

// The Go work kernels against their twins in CUDA C and HIP. test/gokernels/twins measures them.

import (
	"encoding/csv"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

var twinTargets = []string{"sm_90", "gfx942", "gfx1100"}

// A twinsReport is a table of the twins program: headings, a row for each kernel, and the means.
type twinsReport [][]string

func (b *bench) runTwins(target string, flags ...string) (twinsReport, error) {
	script := filepath.Join(b.project, "scripts", "gokernels.sh")
	output, err := b.run(append([]string{"env", "HEDDLE=" + b.heddle, script, "twins", "-csv", "-device", "emu:" + target}, flags...)...)
	if err != nil {
		return nil, err
	}
	b.detailf("%s", output)
	return csv.NewReader(strings.NewReader(output)).ReadAll()
}

// column returns the figures that stand some places after a heading. An empty cell gives zero.
func (r twinsReport) column(heading string, after int) (kernels []float64, mean float64) {
	i := slices.Index(r[0], heading) + after
	for _, row := range r[1:] {
		value, _ := strconv.ParseFloat(row[i], 64)
		kernels = append(kernels, value)
	}
	return kernels[:len(kernels)-1], kernels[len(kernels)-1]
}

// After our figure come the twin's, and the ratio.
const (
	ownFigure = iota
	twinFigure
	ratioFigure
)

func measureGoKernels(b *bench) (*table, error) {
	t := newTable("Target", "Instructions", "By warps", "Worst kernel", "Registers")
	for _, target := range b.targets(twinTargets...) {
		r, err := b.runTwins(target)
		if err != nil {
			return t, err
		}
		kernels, instructions := r.column("instructions", ratioFigure)
		_, byWarps := r.column("by warps", ratioFigure)
		worst := slices.Index(kernels, slices.Max(kernels))
		var registers any = "not judged"
		if slices.Contains(r[0], "registers") {
			_, mean := r.column("registers", ratioFigure)
			registers = hundredths(mean)
		}
		t.add(target, hundredths(instructions), hundredths(byWarps), fmt.Sprintf("%.2f, %s", kernels[worst], r[1+worst][0]), registers)
	}
	return t, nil
}

func measureGoCompiling(b *bench) (*table, error) {
	t := newTable("Target", "First use", "Warm", "Warm, worst kernel", "Warm, less an empty file", "Heddle, ms", "The other, ms")
	for _, target := range b.targets(twinTargets...) {
		r, err := b.runTwins(target, "-measure", "compilers")
		if err != nil {
			return t, err
		}
		_, first := r.column("first ms", ratioFigure)
		kernels, warm := r.column("warm ms", ratioFigure)
		_, net := r.column("less no kernel", 1)
		ours, _ := r.column("warm ms", ownFigure)
		theirs, _ := r.column("warm ms", twinFigure)
		t.add(target, whole(first), whole(warm), whole(slices.Min(kernels)), whole(net), hundredths(median(ours)), tenths(median(theirs)))
	}
	return t, nil
}
