// Gcnmutate measures how strict the AMD emulator is. It removes one wait or nop at a time from llc's
// code, runs the module's launch cases, and counts the mutants that fault.
//
//	go run ./internal/cmd/gcnmutate -target gfx942 -n 400 ~/.cache/heddle-corpus/{piglit,traps}/amdhsa/*.ll
//
// Each module has its cases beside it, in NAME.json. A mutant is drawn by choosing a module and then
// one of its waits and nops. One that the cases never execute is drawn again. The waits that
// order memory, rather than guard a register, are run and reported but do not count as needed.
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("gcnmutate: ")
	name := flag.String("target", "gfx942", "the `chip` to compile for")
	count := flag.Int("n", 300, "how many needed `mutants` to run")
	seed := flag.Uint64("seed", 1, "the `seed` of the random choices")
	bar := flag.Float64("bar", 0, "fail unless this `percentage` of them is caught")
	verbose := flag.Bool("v", false, "show the code around each of them that survives")
	flag.Parse()
	target, err := chip.Parse(*name)
	if err != nil {
		log.Fatal(err)
	}
	e := experiment{target: target, random: rand.New(rand.NewPCG(*seed, 0)), survivors: io.Discard}
	if *verbose {
		e.survivors = os.Stdout
	}
	if err := e.run(context.Background(), flag.Args(), *count); err != nil {
		log.Fatal(err)
	}
	if caught := e.report(os.Stdout); caught < *bar {
		log.Fatalf("%.1f%% is below the bar of %g%%", caught, *bar)
	}
}

// report prints the tallies, and returns the percentage of the needed mutants that were caught.
func (e *experiment) report(w io.Writer) float64 {
	var needed, all tally
	for k := range numKinds {
		t := e.tallies[k]
		fmt.Fprintf(w, "%4d of %4d  %s\n", t.caught, t.run, kindNames[k])
		all = tally{all.caught + t.caught, all.run + t.run}
		if k.needed() {
			needed = all
		}
	}
	fmt.Fprintf(w, "%s: caught %v needed mutants, and %v in all\n", e.target, needed, all)
	return needed.percentage()
}

func (t tally) percentage() float64 { return 100 * float64(t.caught) / float64(t.run) }

func (t tally) String() string {
	return fmt.Sprintf("%d of %d (%.1f%%)", t.caught, t.run, t.percentage())
}
