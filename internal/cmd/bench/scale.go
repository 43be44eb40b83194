package main

// How Heddle's time and memory grow when the input grows tenfold.

import (
	"fmt"
	"time"

	"github.com/heddle-gpu/heddle/internal/corpus"
)

const scaleFactor = 10

func measureScale(b *bench) (*table, error) {
	t := newTable("Target", "Shape", "N", "At N, ms", "At 10 N, ms", "At 10 N, MiB", "Growth")
	for _, target := range b.targets(inputTargets...) {
		d, ok := dialects[corpus.FlavourOf(target)]
		if !ok {
			return t, fmt.Errorf("there are no shapes for %s", target)
		}
		for _, s := range shapes {
			if !b.wants(s.name) {
				continue
			}
			small, err := b.timeShape(s, d, target, s.size)
			if err != nil {
				return t, err
			}
			large, err := b.timeShape(s, d, target, scaleFactor*s.size)
			if err != nil {
				return t, err
			}
			t.add(target, s.name, whole(s.size), whole(milliseconds(small.work)), whole(milliseconds(large.work)),
				whole(large.peak>>10), tenths(growth(small, large)))
		}
	}
	return t, nil
}

// growth returns that of the time less start-up, or that of the memory if it is more.
func growth(small, large timing) float64 {
	const noise = 5 * time.Millisecond
	return max(ratio(large.net(), max(small.net(), noise)), ratio(large.peak, small.peak))
}

// timeShape takes the shape's smallest module for the empty one.
func (b *bench) timeShape(s shape, d dialect, target string, n int) (timing, error) {
	const repeats = 3
	smallest, err := b.writeFile(corpus.IR, s.module(d, 1))
	if err != nil {
		return timing{}, err
	}
	path, err := b.writeFile(corpus.IR, s.module(d, n))
	if err != nil {
		return timing{}, err
	}
	return b.timeEntry(b.heddleJob(corpus.Module(path), target).against(smallest), repeats, b.timeJob)
}
