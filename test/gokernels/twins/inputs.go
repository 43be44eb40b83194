package main

import (
	"encoding/binary"
	"errors"
	"math/rand/v2"

	"github.com/heddle-gpu/heddle/gpu"

	"heddle.test/gokernels/work"
)

// inputs makes the data of one launch on the device, the same each time. It keeps the first errors.
type inputs struct {
	dev     *gpu.Device
	scale   int
	random  *rand.Rand
	err     error
	frees   []func() error
	outputs []func() []float64
	traffic int // the bytes that a kernel must move: each input in, and each output out
}

type number interface {
	uint8 | int32 | uint32 | float32
}

func newInputs(dev *gpu.Device, scale int) *inputs {
	return &inputs{dev: dev, scale: scale, random: rand.New(rand.NewPCG(1, 2))}
}

// size returns the one of three sizes that was asked for.
func (in *inputs) size(small, medium, large int) int { return [...]int{small, medium, large}[in.scale] }

func (in *inputs) free() (err error) {
	for _, free := range in.frees {
		err = errors.Join(err, free())
	}
	return err
}

// results returns the contents of every output.
func (in *inputs) results() (all []float64) {
	for _, output := range in.outputs {
		all = append(all, output()...)
	}
	return all
}

func upload[T any](in *inputs, values []T) gpu.Buffer[T] {
	b, err := gpu.Upload(in.dev, values)
	in.err = errors.Join(in.err, err)
	in.frees = append(in.frees, b.Free)
	return b
}

func input[T number](in *inputs, values []T) gpu.Buffer[T] {
	in.traffic += binary.Size(values)
	return upload(in, values)
}

func uniform[T number](in *inputs, n int, lo, hi float64) gpu.Buffer[T] {
	return input(in, randomValues[T](in, n, lo, hi))
}

func randomValues[T number](in *inputs, n int, lo, hi float64) []T {
	values := make([]T, n)
	for i := range values {
		values[i] = T(lo + (hi-lo)*in.random.Float64())
	}
	return values
}

// output marks a buffer as holding results.
func output[T number](in *inputs, b gpu.Buffer[T]) gpu.Buffer[T] {
	in.traffic += b.Len() * binary.Size(T(0))
	in.outputs = append(in.outputs, func() []float64 {
		values, results := make([]T, b.Len()), make([]float64, b.Len())
		in.err = errors.Join(in.err, b.Download(values))
		for i, v := range values {
			results[i] = float64(v)
		}
		return results
	})
	return b
}

func zeroOutput[T number](in *inputs, n int) gpu.Buffer[T] {
	return output(in, upload(in, make([]T, n)))
}

// grouped returns n elements that lie over the numbers of a buffer.
func grouped[G any, T number](in *inputs, b gpu.Buffer[T], n int) []G {
	groups, err := gpu.Borrow[G](in.dev, b.Pointer(), n)
	in.err = errors.Join(in.err, err)
	in.frees = append(in.frees, groups.Free)
	return groups.DeviceSlice()
}

func matrix(rows, cols int, data gpu.Buffer[float32]) work.Matrix {
	return work.Matrix{Rows: rows, Cols: cols, Data: data.DeviceSlice()}
}
