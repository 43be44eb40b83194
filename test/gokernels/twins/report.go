package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"text/tabwriter"
)

// A metric is something to compare. The geometric mean of its ratios is held to the bar.
type metric struct {
	name string
	of   func(*side) float64
}

var (
	counted = []metric{
		{"instructions", func(s *side) float64 { return float64(s.ThreadInstructions) }},
		{"registers", func(s *side) float64 { return float64(s.registers) }},
	}
	timed = []metric{{"microseconds", func(s *side) float64 { return s.Time.Seconds() * 1e6 }}}
)

func (m metric) mean(rows []row) float64 {
	var logs float64
	for _, r := range rows {
		logs += math.Log(m.of(&r.ours) / m.of(&r.its))
	}
	return math.Exp(logs / float64(len(rows)))
}

func (b *bench) report(out io.Writer, rows []row) error {
	metrics := timed
	if b.emulated {
		metrics = counted
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	b.writeTable(table, rows, metrics)
	if b.opcodes {
		for _, r := range rows {
			writeOpcodes(table, r)
		}
	}
	return errors.Join(table.Flush(), b.judge(rows, metrics))
}

func (b *bench) writeTable(table io.Writer, rows []row, metrics []metric) {
	fmt.Fprint(table, "kernel\t")
	for _, m := range metrics {
		fmt.Fprintf(table, "%s\ttwin's\tratio\t", m.name)
	}
	if b.emulated {
		fmt.Fprint(table, "spills\tstack\t")
	}
	for _, r := range rows {
		fmt.Fprintf(table, "\n%s\t", r.name)
		for _, m := range metrics {
			ours, its := m.of(&r.ours), m.of(&r.its)
			fmt.Fprintf(table, "%.0f\t%.0f\t%.3f\t", ours, its, ours/its)
		}
		if b.emulated {
			fmt.Fprintf(table, "%d\t%d\t", r.ours.spills, r.ours.stack)
		}
	}
	fmt.Fprint(table, "\ngeometric mean\t")
	for _, m := range metrics {
		fmt.Fprintf(table, "\t\t%.3f\t", m.mean(rows))
	}
	fmt.Fprintln(table)
}

// writeOpcodes lists the mnemonics whose counts differ, those that cost Go the most first.
func writeOpcodes(table io.Writer, r row) {
	excess := map[string]int64{}
	for name, count := range r.ours.ByOpcode {
		excess[name] += int64(count)
	}
	for name, count := range r.its.ByOpcode {
		excess[name] -= int64(count)
	}
	maps.DeleteFunc(excess, func(_ string, n int64) bool { return n == 0 })
	names := slices.SortedFunc(maps.Keys(excess), func(a, b string) int {
		return cmp.Or(cmp.Compare(excess[b], excess[a]), cmp.Compare(a, b))
	})
	fmt.Fprintf(table, "\n%s\tGo\ttwin\texcess\t\n", r.name)
	for _, name := range names {
		share := 100 * float64(excess[name]) / float64(r.its.ThreadInstructions)
		fmt.Fprintf(table, "%s\t%d\t%d\t%+.1f%%\t\n", name, r.ours.ByOpcode[name], r.its.ByOpcode[name], share)
	}
}

func (b *bench) judge(rows []row, metrics []metric) (err error) {
	if b.bar == 0 {
		return nil
	}
	for _, m := range metrics {
		if mean := m.mean(rows); mean > b.bar {
			err = errors.Join(err, fmt.Errorf("the mean ratio of %s is %.3f, above %v", m.name, mean, b.bar))
		}
	}
	for _, r := range rows {
		if r.ours.spills+r.ours.stack > 0 {
			err = errors.Join(err, fmt.Errorf("%s spills or has a stack frame", r.name))
		}
	}
	return err
}
