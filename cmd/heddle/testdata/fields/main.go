// Fields has kernels for the tests of run and test.
package main

import "github.com/heddle-gpu/heddle/gpu"

// The program that runs on cpu must get by without these names.
var os, runner int

type span struct{ lo, hi int16 }

type mixed struct {
	on bool
	span
	label   string
	_       int
	weights [20]int8
	z       complex64
	n       int `gpu:"const"`
	in      [2][]int32
	out     gpu.Buffer[int32]
}

func (k *mixed) Run(t gpu.Thread) {
	if out := k.out.In(t); k.on {
		out[0], out[1], out[2] = int32(k.hi-k.lo), int32(k.weights[k.n]), int32(imag(k.z))
		out[3], out[4] = k.in[0][1], int32(10*len(k.in[0])+cap(k.in[0]))
		if k.in[1] == nil {
			out[5] = 1
		}
	}
}

type Reverse[T any] struct {
	Spare, Tile gpu.SharedSlice[T]
	X           []T
}

func (k Reverse[T]) Run(t gpu.Thread) {
	tile, i := k.Tile.In(t), t.Local().X
	tile[i] = k.X[i]
	t.Sync()
	k.Spare.In(t)[i] = k.X[0]
	t.Sync()
	k.X[i] = tile[len(tile)-1-i]
}

type Poke struct {
	At int
	X  []uint8
}

func (k Poke) Run(t gpu.Thread) {
	t.Printf("at %d of %d\n", k.At, len(k.X))
	k.X[k.At] = uint8(t.Local().X + 1)
}

func main() {
	type local struct{ Poke }
	_ = []gpu.Kernel{Reverse[uint8]{}, Reverse[span]{}, local{}}
	panic("main must not run")
}
