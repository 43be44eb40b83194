package main

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// A metric is something to compare. The geometric mean of its ratios is held to the bar.
type metric struct {
	name string
	of   func(side) float64
}

func (b *bench) metrics() []metric {
	if !b.emulated {
		return []metric{{"microseconds", func(s side) float64 { return microseconds(s.Time) }}}
	}
	metrics := []metric{
		{"instructions", func(s side) float64 { return float64(s.ThreadInstructions) }},
		{"by warps", func(s side) float64 { return float64(s.WarpInstructions) }},
	}
	if b.nvidia {
		metrics = append(metrics, metric{"registers", func(s side) float64 { return float64(s.registers) }})
	}
	return metrics
}

func (m metric) ratio(r row) float64 { return m.of(r.ours) / m.of(r.its) }

func (b *bench) report(rows []row) error {
	var t table
	t.add("kernel")
	for _, m := range b.metrics() {
		t.extend("%s\ttwin's\tratio", m.name)
	}
	if !b.emulated {
		t.extend(bandwidthHeadings)
	}
	peak := peakBandwidth(b.dev)
	for _, r := range rows {
		t.add("%s", r.name)
		for _, m := range b.metrics() {
			t.extend("%.0f\t%.0f\t%.3f", m.of(r.ours), m.of(r.its), m.ratio(r))
		}
		if !b.emulated {
			t.extend("%s", bandwidth(r.ours.traffic, r.ours.Time, peak))
		}
	}
	t.add(meanLabel)
	for _, m := range b.metrics() {
		t.extend("\t\t%.3f", geometricMean(rows, m.ratio))
	}
	err := b.print(t)
	for i := 0; b.opcodes && i < len(rows); i++ {
		fmt.Println()
		err = errors.Join(err, b.print(opcodeTable(rows[i])))
	}
	return errors.Join(err, b.judge(rows))
}

// opcodeTable lists the mnemonics whose counts differ, those that cost Go the most first.
func opcodeTable(r row) (t table) {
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
	t.add("%s\tGo\ttwin\texcess", r.name)
	for _, name := range names {
		share := 100 * float64(excess[name]) / float64(r.its.ThreadInstructions)
		t.add("%s\t%d\t%d\t%+.1f%%", name, r.ours.ByOpcode[name], r.its.ByOpcode[name], share)
	}
	return t
}

func (b *bench) judge(rows []row) (err error) {
	if b.bar == 0 {
		return nil
	}
	for _, m := range b.metrics() {
		if mean := geometricMean(rows, m.ratio); mean > b.bar {
			err = errors.Join(err, fmt.Errorf("the mean ratio of %s is %.3f, above %v", m.name, mean, b.bar))
		}
	}
	for _, r := range rows {
		if r.ours.spills+r.ours.stack > 0 {
			err = errors.Join(err, fmt.Errorf("%s spills %d bytes, and has a stack frame of %d", r.name, r.ours.spills, r.ours.stack))
		}
	}
	return err
}
