// Twins compares the work kernels with their twins in CUDA C. Both run on the same inputs, and must
// give the same results. On an emulator it reports the instructions that the threads execute and
// what ptxas makes of the code, and on a GPU the time.
//
// scripts/gokernels.sh builds and runs it.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/heddle-gpu/heddle/gpu"
)

type options struct {
	device, size, source string
	keep                 string
	opcodes              bool
	bar                  float64
	kernels              []string
}

func main() {
	var o options
	flag.StringVar(&o.device, "device", "emu:sm_90", "where to run")
	flag.StringVar(&o.size, "size", "small", "of the inputs: small, as in the tests; medium; or large, for a GPU")
	flag.StringVar(&o.source, "twins", "work/twins.cu", "the twins, as CUDA C for NVRTC or as PTX")
	flag.StringVar(&o.keep, "keep", "", "a `folder` for the PTX of each kernel, and twins.ptx")
	flag.BoolVar(&o.opcodes, "opcodes", false, "split the instructions by mnemonic")
	flag.Float64Var(&o.bar, "bar", 0, "fail if a geometric mean is above this, or a Go kernel has a stack frame")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: twins [FLAG]... [KERNEL]...")
		flag.PrintDefaults()
	}
	flag.Parse()
	o.kernels = flag.Args()
	if err := run(o); err != nil {
		fmt.Fprintln(os.Stderr, "twins:", err)
		os.Exit(1)
	}
}

func run(o options) (err error) {
	size := slices.Index([]string{"small", "medium", "large"}, o.size)
	if size < 0 {
		return fmt.Errorf("there is no size %q", o.size)
	}
	chosen, err := choose(o.kernels)
	if err != nil {
		return err
	}
	dev, err := gpu.OpenDevice(o.device)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, dev.Close()) }()
	b := &bench{options: o, dev: dev, scale: size, emulated: strings.HasPrefix(o.device, "emu:")}
	if err := b.loadTwins(); err != nil {
		return err
	}
	var rows []row
	for _, w := range chosen {
		r, failure := b.compare(w)
		if failure != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", w.name, failure))
			continue
		}
		rows = append(rows, r)
	}
	if len(rows) == 0 {
		return err
	}
	return errors.Join(err, b.report(os.Stdout, rows))
}

func choose(names []string) ([]workload, error) {
	if len(names) == 0 {
		return workloads, nil
	}
	var chosen []workload
	for _, name := range names {
		i := slices.IndexFunc(workloads, func(w workload) bool { return w.name == name })
		if i < 0 {
			return nil, fmt.Errorf("there is no kernel %q", name)
		}
		chosen = append(chosen, workloads[i])
	}
	return chosen, nil
}

// save writes code into the folder that -keep names, if any.
func (o options) save(name, code string) error {
	if o.keep == "" {
		return nil
	}
	if err := os.MkdirAll(o.keep, 0o777); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(o.keep, name+".ptx"), []byte(code), 0o666)
}
