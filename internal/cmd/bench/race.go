package main

// Timing Heddle against another tool, with one process for each input.

import (
	"bytes"
	"os"
	"time"

	"github.com/heddle-gpu/heddle/internal/corpus"
)

// An entry is a tool's job, and the same on an empty input, whose time is its start-up.
type entry struct{ work, idle job }

// A timing is what an entry's two jobs took.
type timing struct {
	work, idle time.Duration // of CPU
	peak       int64         // KiB
}

// net returns the time less start-up. Noise can make that negative, so it has a floor.
func (t timing) net() time.Duration { return max(t.work-t.idle, 10*time.Microsecond) }

func (t timing) plus(u timing) timing {
	return timing{t.work + u.work, t.idle + u.idle, max(t.peak, u.peak)}
}

func medianTiming(all []timing) timing {
	var works, idles []time.Duration
	var peaks []int64
	for _, t := range all {
		works, idles, peaks = append(works, t.work), append(idles, t.idle), append(peaks, t.peak)
	}
	return timing{median(works), median(idles), median(peaks)}
}

// A lap is one input's turn with both tools.
type lap struct {
	compilation
	ours, theirs timing
}

func (l lap) lead() float64 { return ratio(l.theirs.net(), l.ours.net()) }

// sumOf adds up the times of some laps, and takes their highest peaks.
func sumOf(laps []lap) (sum lap) {
	for _, l := range laps {
		sum.ours, sum.theirs = sum.ours.plus(l.ours), sum.theirs.plus(l.theirs)
	}
	return sum
}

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

// timeEntry runs an entry's jobs in turn, so many times, and returns the medians. work is timeJob or timeAndKeep.
func (b *bench) timeEntry(e entry, repeats int, work func(job) (outcome, error)) (timing, error) {
	var all []timing
	for range repeats {
		busy, err := work(e.work)
		if err != nil {
			return timing{}, err
		}
		idle, err := b.timeJob(e.idle)
		if err != nil {
			return timing{}, err
		}
		all = append(all, timing{busy.CPU, idle.CPU, busy.Peak})
	}
	return medianTiming(all), nil
}

func (j job) against(empty string) entry {
	idle := j
	idle.input = empty
	return entry{j, idle}
}

// emptyLike writes a module that has only the triple and the data layout of another.
func (b *bench) emptyLike(m corpus.Module) (string, error) {
	source, err := os.ReadFile(string(m))
	if err != nil {
		return "", err
	}
	var empty []byte
	for line := range bytes.Lines(source) {
		if bytes.HasPrefix(line, []byte("target ")) {
			empty = append(empty, line...)
		}
	}
	return b.writeFile(corpus.IR, empty)
}

// raceLLC times Heddle and llc on one module.
func (b *bench) raceLLC(c compilation) (l lap, err error) {
	l.compilation = c
	empty, err := b.emptyLike(c.module)
	if err == nil {
		l.ours, err = b.timeEntry(b.heddleJob(c.module, c.target).against(empty), 1, b.timeJob)
	}
	if err == nil {
		l.theirs, err = b.timeEntry(llcJob(c.module, c.target).against(empty), 1, b.timeAndKeep)
	}
	return l, err
}

// raceAgain returns the medians of several races: the more, the shorter and so the noisier they are.
// The tools still take turns, since a program that runs twice in a row finds the processor's caches warm.
func (b *bench) raceAgain(c compilation) (lap, error) {
	const fewest, most, enough = 3, 11, time.Second
	var ours, theirs []timing
	var spent time.Duration
	for len(ours) < fewest || len(ours) < most && spent < enough {
		l, err := b.raceLLC(c)
		if err != nil {
			return l, err
		}
		ours, theirs, spent = append(ours, l.ours), append(theirs, l.theirs), spent+l.theirs.work
	}
	return lap{c, medianTiming(ours), medianTiming(theirs)}, nil
}

// race times Heddle and llc once on each member of a group. Tables that need the same race share it.
func (b *bench) race(g group) (laps []lap, err error) {
	key := [2]string{g.input, g.target}
	if laps, ok := b.races[key]; ok {
		return laps, nil
	}
	for _, c := range g.members {
		l, err := b.raceLLC(c)
		if err != nil {
			return nil, err
		}
		laps = append(laps, l)
	}
	b.races[key] = laps
	return laps, nil
}
