// Saxpy compiles a Go kernel to GPU code and runs it: on a GPU if there is one, else on the emulator.
package main

//go:generate go tool heddle gen

import (
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"strings"

	"github.com/heddle-gpu/heddle/gpu"
)

// Saxpy adds A*X to Y.
type Saxpy struct {
	A    float32
	X, Y []float32
}

// Run is what each thread does.
func (k Saxpy) Run(t gpu.Thread) {
	if i := t.Global().X; i < len(k.Y) {
		k.Y[i] += k.A * k.X[i]
	}
}

func main() {
	// Without a GPU, gpu.Open would call Run as ordinary Go, and compile nothing.
	device := "emu:sm_90"
	if gpus, _ := gpu.GPUs(); len(gpus) > 0 {
		device = gpus[0].Name
	}
	showCode := flag.Bool("ptx", false, "print the GPU code")
	flag.Parse()
	if err := run(os.Stdout, device, *showCode); err != nil {
		log.Fatal(err)
	}
}

func run(w io.Writer, device string, showCode bool) error {
	dev, err := gpu.OpenDevice(device)
	if err != nil {
		return err
	}
	defer dev.Close()

	x, y := make([]float32, 1_000_000), make([]float32, 1_000_000)
	for i := range x {
		x[i], y[i] = float32(i), 1
	}
	grid, kernel := gpu.Over(len(y)), Saxpy{2, x, y}

	code, err := dev.Code(grid, kernel) // only to show it: Run compiles when it needs to
	if err != nil {
		return err
	}
	if showCode {
		fmt.Fprintln(w, code)
	}
	fmt.Fprintf(w, "compiled Saxpy to %d lines of code for %s\n", strings.Count(code, "\n"), dev.Properties().Target)

	if err := dev.Run(grid, kernel); err != nil {
		return err
	}
	fmt.Fprintf(w, "ran it on %s: y = %v ... %.0f\n", dev.Name(), y[:4], y[len(y)-1])
	return nil
}
