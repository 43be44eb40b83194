package main

import (
	"encoding/csv"
	"fmt"
	"math"
	"os"
	"strings"
	"text/tabwriter"
	"time"
)

// meanLabel starts the last row of a table of kernels.
const meanLabel = "geometric mean"

// A table is rows of cells, with the headings first.
type table [][]string

// add appends a row, whose cells the format parts with tabs.
func (t *table) add(format string, args ...any) {
	*t = append(*t, strings.Split(fmt.Sprintf(format, args...), "\t"))
}

// extend adds cells to the last row.
func (t table) extend(format string, args ...any) {
	last := &t[len(t)-1]
	*last = append(*last, strings.Split(fmt.Sprintf(format, args...), "\t")...)
}

func (b *bench) print(t table) error {
	if b.csv {
		return csv.NewWriter(os.Stdout).WriteAll(t)
	}
	w := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
	for _, cells := range t {
		fmt.Fprintln(w, strings.Join(cells, "\t")+"\t")
	}
	return w.Flush()
}

func geometricMean[T any](items []T, of func(T) float64) float64 {
	var logs float64
	for _, item := range items {
		logs += math.Log(of(item))
	}
	return math.Exp(logs / float64(len(items)))
}

func microseconds(d time.Duration) float64 { return d.Seconds() * 1e6 }
func milliseconds(d time.Duration) float64 { return d.Seconds() * 1e3 }

// bandwidth describes the rate at which some bytes were moved, and its share of a peak if that is known.
func bandwidth(bytes int, in time.Duration, peak float64) string {
	rate := float64(bytes) / in.Seconds()
	if peak == 0 {
		return fmt.Sprintf("%.1f\t", rate/1e9)
	}
	return fmt.Sprintf("%.1f\t%.0f%%", rate/1e9, 100*rate/peak)
}

const bandwidthHeadings = "GB/s\tof the peak"
