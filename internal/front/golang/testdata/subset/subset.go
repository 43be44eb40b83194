// Package subset holds functions that between them use all that a kernel can. Each is run on the host
// and on a device, and must give the same results and the same panics.
package subset

import (
	"fmt"
	"reflect"
	"slices"
	"unsafe"

	"github.com/heddle-gpu/heddle/gpu"
)

// A Case is a function of two ints.
type Case struct {
	Name string
	// Host returns the function's result as text.
	Host func(a, b int) string
	// Launch returns a kernel that evaluates the function on each input.
	Launch func(inputs [][2]int) Launch
}

// A Launch is a kernel, the memory that it writes, and a way to read that.
type Launch struct {
	Kernel gpu.Kernel
	Output []byte
	Result func(i int) string
}

// Cases returns all the cases.
func Cases() []Case {
	return slices.Concat(numberCases(), aggregateCases(), callCases(), textCases(), variableCases(), libraryCases(), panicCases())
}

type function[R any] interface{ eval(a, b int) R }

type evaluate[F function[R], R any] struct {
	In  [][2]int
	Out []R
}

func (k evaluate[F, R]) Run(t gpu.Thread) {
	if i := t.Global().X; i < len(k.In) {
		var f F
		k.Out[i] = f.eval(k.In[i][0], k.In[i][1])
	}
}

func of[F function[R], R any]() Case {
	var f F
	return Case{
		Name: reflect.TypeFor[F]().Name(),
		Host: func(a, b int) string { return fmt.Sprint(f.eval(a, b)) },
		Launch: func(inputs [][2]int) Launch {
			out := make([]R, len(inputs))
			bytes := unsafe.Slice((*byte)(unsafe.Pointer(&out[0])), len(out)*int(unsafe.Sizeof(out[0])))
			return Launch{evaluate[F, R]{inputs, out}, bytes, func(i int) string { return fmt.Sprint(out[i]) }}
		},
	}
}

// pick returns one of some values, by any number.
func pick[T any](n int, values ...T) T { return values[uint(n)%uint(len(values))] }
