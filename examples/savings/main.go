// Savings simulates many futures of a sum that is invested and spent from, and reports how they
// spread. The balances stay on the device throughout: only the figures that are printed come back.
//
// It runs on the device that $HEDDLE_DEVICE names, else on a GPU, else on the host's cores.
package main

//go:generate go tool heddle gen

import (
	"flag"
	"fmt"
	"io"
	"log"
	"os"

	"github.com/heddle-gpu/heddle/gpu"
)

func main() {
	futures := flag.Int("futures", 100_000, "how many to simulate")
	years := flag.Int("years", 30, "how long to simulate")
	spending := flag.Float64("spending", 20_000, "what is taken out each year, of 500,000 at the start")
	flag.Parse()
	if *futures < 1 {
		log.Fatal("there must be at least one future")
	}
	p := plan{start: 500_000, spending: float32(*spending), growth: 0.04, volatility: 0.15}
	if err := run(os.Stdout, p, *futures, *years); err != nil {
		log.Fatal(err)
	}
}

func run(w io.Writer, p plan, futures, years int) error {
	dev, err := gpu.Open()
	if err != nil {
		return err
	}
	defer dev.Close() // which frees the buffers too

	s, err := newSimulation(dev, p, futures)
	if err != nil {
		return err
	}
	fmt.Fprintf(w, "%d futures on %s\n", futures, dev.Name())
	fmt.Fprintf(w, "%4s %10s %10s %10s %10s %8s\n", "year", "mean", "low 10%", "median", "top 10%", "ruined")
	for s.year < years {
		if err := s.advance(min(5, years-s.year)); err != nil {
			return err
		}
		o, err := s.outlook()
		if err != nil {
			return err
		}
		fmt.Fprintf(w, "%4d %10.0f %10.0f %10.0f %10.0f %7.1f%%\n", s.year, o.mean, o.low, o.median, o.high, 100*o.ruined)
	}
	return nil
}
