// Twins compares the work kernels with their twins in CUDA C, which NVRTC compiles for NVIDIA and clang,
// as HIP, for AMD. Both run on the same inputs, and must give the same results. On an emulator it reports
// the instructions that they execute and what ptxas makes of the code, and on a GPU the time.
// -measure chooses other comparisons.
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
	measure              string
	device, size, source string
	cub, keep            string
	opcodes, csv         bool
	bar                  float64
	kernels              []string
}

// measures holds what -measure can name. Those that start with "child" are for the others to run in a new process.
var measures = map[string]func(*bench) error{
	"kernels":   (*bench).compareKernels,
	"compilers": (*bench).compareCompilers,
	"algo":      (*bench).compareAlgorithms,
	"latency":   (*bench).measureLatency,

	"child-ours":   (*bench).compileOursOnce,
	"child-twin":   (*bench).compileTwinOnce,
	"child-result": (*bench).computeOnce,
}

func main() {
	var o options
	flag.StringVar(&o.measure, "measure", "kernels",
		"`what` to measure: kernels; compilers; algo, against CUB; or the latency of a launch and of a process")
	flag.StringVar(&o.device, "device", "emu:sm_90", "where to run")
	flag.StringVar(&o.size, "size", "small", "of the inputs: small, as in the tests; medium; or large, for a GPU")
	flag.StringVar(&o.source, "twins", "work/twins.cu", "the twins, as CUDA C or as finished code")
	flag.StringVar(&o.cub, "cub", "", "the shared `library` that nvcc has made of cub.cu")
	flag.StringVar(&o.keep, "keep", "", "a `folder` for the code of each kernel, and of the twins")
	flag.BoolVar(&o.opcodes, "opcodes", false, "split the instructions by mnemonic")
	flag.BoolVar(&o.csv, "csv", false, "print tables as comma-separated values")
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

// A bench is a device, and what to do on it.
type bench struct {
	options
	dev       *gpu.Device
	workloads []workload
	scale     int
	emulated  bool
	nvidia    bool
}

func run(o options) (err error) {
	measure := measures[o.measure]
	if measure == nil {
		return fmt.Errorf("cannot measure %q", o.measure)
	}
	b := &bench{options: o, emulated: strings.HasPrefix(o.device, "emu:")}
	if b.scale = slices.Index([]string{"small", "medium", "large"}, o.size); b.scale < 0 {
		return fmt.Errorf("there is no size %q", o.size)
	}
	if b.workloads, err = choose(o.kernels); err != nil {
		return err
	}
	if b.dev, err = gpu.OpenDevice(o.device); err != nil {
		return err
	}
	b.nvidia = strings.HasPrefix(b.dev.Properties().Target, "sm_")
	return errors.Join(measure(b), b.dev.Close())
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

// compileTwins gives CUDA C to the vendor's compiler.
func (b *bench) compileTwins(source string) (code string, err error) {
	if b.nvidia {
		return compileCUDA(source, b.dev.Properties())
	}
	return compileHIP(source, b.dev.Properties())
}

// save writes code into the folder that -keep names, if any.
func (b *bench) save(name, code string) error {
	if b.keep == "" {
		return nil
	}
	if err := os.MkdirAll(b.keep, 0o777); err != nil {
		return err
	}
	extension := ".hsaco"
	if b.nvidia {
		extension = ".ptx"
	}
	return os.WriteFile(filepath.Join(b.keep, name+extension), []byte(code), 0o666)
}
