package main

// The emulators against Oclgrind, on the OpenCL kernels of test/emulated and on one thread of the host.

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/heddle-gpu/heddle/internal/corpus"
	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/launch"
	"github.com/heddle-gpu/heddle/internal/program"
)

// test/emulated/README.md describes these.
const (
	emulatedSet   = "emulated"
	emulatedBlock = 256
	emulatedWords = 1 << 18
	untunedPrefix = "fresh_"
)

// An emulatedKernel is a launch that every emulator gets.
type emulatedKernel struct {
	name, source string
	threads      int
	input        []uint32
}

// An emulation is what came of one.
type emulation struct {
	instructions uint64 // summed over the threads
	cpu          time.Duration
	output       []uint32
}

func (e emulation) rate() float64 { return float64(e.instructions) / e.cpu.Seconds() }

func measureEmulators(b *bench) (*table, error) {
	targets := b.targets("sm_90", "gfx942", "gfx1100", "cypress")
	modules, err := b.modules(emulatedSet, targets[0])
	if err != nil {
		return nil, err
	}
	t := newTable("Kernel", "Oclgrind, millions a second")
	for _, target := range targets {
		t.columns = append(t.columns, target+", rate", target+", time")
	}
	for _, isUntuned := range []bool{false, true} {
		columns := make([][]float64, len(t.columns)-1)
		for _, m := range modules {
			if strings.HasPrefix(m.Name(), untunedPrefix) != isUntuned {
				continue
			}
			figures, err := b.compareEmulators(m.Name(), targets)
			if err != nil {
				return t, fmt.Errorf("%s: %w", m.Name(), err)
			}
			row := []any{m.Name()}
			for i, value := range figures {
				row, columns[i] = append(row, whole(value)), append(columns[i], value)
			}
			t.add(row...)
		}
		if len(columns[0]) > 1 {
			row := []any{"**Geometric mean**"}
			for _, column := range columns {
				row = append(row, whole(geometricMean(column)))
			}
			t.add(row...)
		}
	}
	return t, nil
}

// compareEmulators returns the figures of a kernel's row.
func (b *bench) compareEmulators(name string, targets []string) ([]float64, error) {
	k, err := b.readEmulated(name)
	if err != nil {
		return nil, err
	}
	theirs, err := b.runOclgrind(k)
	if err != nil {
		return nil, err
	}
	figures := []float64{theirs.rate() / 1e6}
	for _, target := range targets {
		ours, err := b.emulate(k, target)
		if err == nil && !slices.EqualFunc(ours.output, theirs.output, k.agree) {
			err = errors.New("the results are not Oclgrind's")
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", target, err)
		}
		b.detailf("%s on %s: %d instructions in %v, and Oclgrind %d in %v", name, target, ours.instructions, ours.cpu,
			theirs.instructions, theirs.cpu)
		figures = append(figures, ours.rate()/theirs.rate(), ratio(theirs.cpu, ours.cpu))
	}
	return figures, nil
}

func (b *bench) readEmulated(name string) (*emulatedKernel, error) {
	source, err := os.ReadFile(filepath.Join(b.project, "test", emulatedSet, name+".cl"))
	if err != nil {
		return nil, err
	}
	k := &emulatedKernel{name: name, source: string(source), input: make([]uint32, emulatedWords)}
	random := rand.New(rand.NewPCG(1, 2))
	for i := range k.input {
		k.input[i] = math.Float32bits(1 + random.Float32())
	}
	_, err = fmt.Sscanf(k.source, "// %d threads", &k.threads)
	return k, err
}

// agree allows floats the differences that come of fusing, and of other maths libraries.
func (k *emulatedKernel) agree(ours, theirs uint32) bool {
	const tolerance = 1e-3
	x, y := float64(math.Float32frombits(ours)), float64(math.Float32frombits(theirs))
	return ours == theirs || math.Abs(x-y) <= tolerance*max(1, math.Abs(y)) && strings.Contains(k.source, "global float *out")
}

// emulate runs Heddle's code for the kernel, and takes the fastest of a few launches.
func (b *bench) emulate(k *emulatedKernel, target string) (e emulation, err error) {
	const launches = 5
	file := filepath.Join(corpus.Root(), emulatedSet, string(corpus.FlavourOf(target)), k.name)
	source, err := os.ReadFile(file + corpus.IR)
	if errors.Is(err, fs.ErrNotExist) { // that llc fails on it does not matter here
		source, err = os.ReadFile(file + corpus.Hard)
	}
	if err != nil {
		return e, err
	}
	p, err := program.Open(b.ctx, "emu:"+target, file, source)
	if err != nil {
		return e, err
	}
	defer func() { err = errors.Join(err, p.Close()) }()
	input, _ := binary.Append(nil, binary.LittleEndian, k.input)
	request := launch.Request{Grid: driver.Dim{k.threads / emulatedBlock, 1, 1}, Block: driver.Dim{emulatedBlock, 1, 1}, Args: []launch.Arg{
		{Kind: launch.Buffer, Size: len(input), Data: input},
		{Kind: launch.Buffer, Size: len(input), Data: make([]byte, len(input)), Output: true},
	}}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	kernel := &timedKernel{Kernel: p.Module.Kernels()[0]}
	var result launch.Result
	for range launches {
		if result, err = launch.Run(b.ctx, p.Device, kernel, request); err != nil {
			return e, err
		}
	}
	e = emulation{result.Stats.ThreadInstructions, slices.Min(kernel.times), make([]uint32, emulatedWords)}
	_, err = binary.Decode(result.Outputs[1], binary.LittleEndian, e.output)
	return e, err
}

// A timedKernel notes the CPU time of each launch.
type timedKernel struct {
	driver.Kernel
	times []time.Duration
}

func (k *timedKernel) Launch(ctx context.Context, l driver.Launch) (driver.Stats, error) {
	start := ownCPU()
	defer func() { k.times = append(k.times, ownCPU()-start) }()
	return k.Kernel.Launch(ctx, l)
}
