// Gpucheck runs folders of PTX modules on a GPU, and holds the results against the expected values
// and against the emulator. scripts/gpu.sh prepares its input.
//
//	gpucheck [FLAGS] FOLDER...
//
// It loads every NAME.ptx, and runs the launch cases of a NAME.json beside it. It prints whatever
// is amiss as it goes, then a summary, and exits with 1 unless everything passed.
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/heddle-gpu/heddle/internal/device"
)

type config struct {
	gpu, emulator string
	lanes         int
	stepLimit     time.Duration
	totalLimit    time.Duration
	folders       []string
}

func main() {
	serveIfWorker()
	var c config
	flag.StringVar(&c.gpu, "device", "cuda:0", "the `device` to check")
	flag.StringVar(&c.emulator, "emulator", "emu:"+device.DefaultTarget, "the `device` to compare it with")
	flag.IntVar(&c.lanes, "j", 4, "how many modules to check at a time, each in its own CUDA context")
	flag.DurationVar(&c.stepLimit, "step", 90*time.Second, "the time allowed for one load or launch")
	flag.DurationVar(&c.totalLimit, "total", 9*time.Minute, "the time after which the rest is not run")
	flag.Parse()
	if c.folders = flag.Args(); len(c.folders) == 0 || c.lanes < 1 {
		flag.Usage()
		os.Exit(2)
	}
	if err := c.run(context.Background(), os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "gpucheck:", err)
		os.Exit(1)
	}
}

func (c config) run(ctx context.Context, w io.Writer) error {
	ctx, cancel := context.WithTimeout(ctx, c.totalLimit)
	defer cancel()
	modules, err := queueModules(c.folders)
	if err != nil {
		return err
	}
	report := newReport(w)
	lanes := make([]lane, c.lanes)
	for i := range lanes {
		lanes[i] = lane{gpu: newWorker(c.gpu, c.stepLimit), emulator: newWorker(c.emulator, c.stepLimit), report: report}
		defer lanes[i].stop()
	}
	if err := lanes[0].introduce(ctx, w); err != nil {
		return err
	}
	var group sync.WaitGroup
	for i := range lanes {
		group.Go(func() {
			for module := range modules {
				lanes[i].checkModule(ctx, module)
			}
		})
	}
	group.Wait()
	return report.summarize(c.folders)
}

func queueModules(folders []string) (<-chan string, error) {
	var modules []string
	for _, folder := range folders {
		found, _ := filepath.Glob(filepath.Join(folder, "*.ptx"))
		if len(found) == 0 {
			return nil, fmt.Errorf("%s has no .ptx files", folder)
		}
		modules = append(modules, found...)
	}
	queue := make(chan string, len(modules))
	for _, module := range modules {
		queue <- module
	}
	close(queue)
	return queue, nil
}
