// Package launches holds kernels whose receivers, types and use of a launch are out of the ordinary.
package launches

import (
	"sync/atomic"

	"github.com/heddle-gpu/heddle/gpu"
)

// Fields has a field of every kind that can be passed, and two that cannot.
type Fields struct {
	Flag  bool
	Z     complex64
	Small [2]int16
	Table [40]uint8
	Taps  int `gpu:"const"`
	Views [2]struct{ Data []int32 }
	Label string
	Rows  [][]int
	Out   []float32
}

func (k Fields) Run(t gpu.Thread) {
	i := t.Global().X
	k.Table[i]++ // in this thread's copy
	sum := real(k.Z) + imag(k.Z) + float32(k.Small[i&1]) + float32(k.Views[i&1].Data[0]) + float32(len(k.Label)+len(k.Rows))
	for tap := range k.Taps {
		sum += float32(k.Table[tap])
	}
	if k.Flag {
		k.Out[i] = sum
	}
}

// Writes reaches its slices in roundabout ways.
type Writes struct{ Read, Closure, Copied, Counted, Boxed, Loaded, Either, Or []int32 }

type setter interface{ set(int32) }

type cell struct{ p *int32 }

func (c cell) set(x int32) { *c.p = x }

func (k Writes) Run(t gpu.Thread) {
	func() { k.Closure[0] = k.Read[0] }()
	copy(k.Copied, k.Read)
	atomic.AddInt32(&k.Counted[0], atomic.LoadInt32(&k.Loaded[0]))
	setter(cell{&k.Boxed[0]}).set(1)
	s := k.Either
	if t.Lane() == 0 {
		s = k.Or
	}
	clear(s)
}

// Prints prints.
type Prints struct{ X float32 }

func (k Prints) Run(t gpu.Thread) {
	t.Printf("%d %5.2f %v %s %x %v%%\n", t.Global().X, k.X, k.X > 0, [...]string{"even", "odd"}[t.Global().X&1], int8(-3), complex(k.X, 1))
	t.Printf("done\n")
}

// Exchange passes values of awkward sizes round a warp, and through shared memory.
type Exchange struct{ Out []Parcel }

// A Parcel is too large to be held in parts.
type Parcel struct {
	Small struct {
		Flag bool
		Byte int8
		Real float64
	}
	Many [21]uint16
}

func (k Exchange) Run(t gpu.Thread) {
	var p Parcel
	i, total := t.Local().X, gpu.Shared[[3]uint8](t)
	p.Small.Flag, p.Small.Byte, p.Small.Real, p.Many[20] = i&1 == 0, int8(-i), 0.1*float64(i), uint16(i)
	gpu.AtomicAdd(&total[1], 1)
	t.Sync()
	p = gpu.ShuffleXor(t, p, 1)
	p.Small = gpu.ShuffleDown(t, p.Small, 2)
	p.Many[0] = uint16(total[0]) + uint16(total[1])
	k.Out[i] = p
}

// Store is a kernel that its type argument only names.
type Store[T any] struct{ Out []int }

func (k Store[T]) Run(gpu.Thread) {
	var zero T
	if v, ok := any(zero).(interface{ value() int }); ok {
		k.Out[0] = v.value()
	}
}

type (
	one            struct{}
	two            struct{}
	pair[A, B any] struct{}
	alias          = two
)

func (one) value() int { return 1 }
func (two) value() int { return 2 }

// ByPointer has a pointer receiver.
type ByPointer struct{ Out []int }

func (k *ByPointer) Run(gpu.Thread) { k.Out[0] = 3 }

// Direct is a kernel that is no struct.
type Direct []int

func (k Direct) Run(gpu.Thread) { k[0] = 4 }

// Named returns kernels whose types are hard to name or to tell apart, and what each stores in out.
func Named(out []int) (kernels []gpu.Kernel, want []int) {
	add := func(n int, k gpu.Kernel) { kernels, want = append(kernels, k), append(want, n) }
	{
		type local struct{ one }
		type kernel struct{ Store[one] }
		add(1, Store[local]{out})
		add(1, kernel{Store[one]{out}})
	}
	{
		type local struct{ two }
		type kernel struct{ Store[two] }
		add(2, Store[local]{out})
		add(2, kernel{Store[two]{out}})
		add(2, Store[struct{ local }]{out})
	}
	add(2, Store[alias]{out})
	add(2, Store[struct{ alias }]{out})
	add(1, Store[struct{ one }]{out})
	add(1, &Store[one]{out})
	add(3, &ByPointer{out})
	add(4, Direct(out))
	add(4, struct {
		pad int8
		Direct
	}{0, out})
	add(0, Store[pair[[]*byte, map[rune]<-chan any]]{out})
	add(0, Store[func(int, ...string) (error, [2]gpu.Dim)]{out})
	add(0, Store[interface {
		Name() string
		hidden(uint8)
	}]{out})
	add(0, Store[struct {
		A, b int `json:"a"`
		gpu.Dim
		pair[int, one]
		*ByPointer
		bool
	}]{out})
	withLocalTypes[one](out, add)
	withLocalTypes[two](out, add)
	add(0, any(Store[int8]{out}).(gpu.Kernel))
	add(0, launcher(helper[uint16]{}).kernel(out))
	return kernels, want
}

func withLocalTypes[T interface{ value() int }](out []int, add func(int, gpu.Kernel)) {
	type kernel struct{ Store[T] }
	type argument struct{ field T }
	var zero T
	add(zero.value(), kernel{Store[T]{out}})
	add(0, Store[argument]{out})
}

type launcher interface{ kernel([]int) gpu.Kernel }

type helper[T any] struct{}

func (helper[T]) kernel(out []int) gpu.Kernel { return Store[T]{out} }

// Directed has both directives, and counts with an atomic operation whose order no thread can see.
type Directed struct{ Counts []int32 }

//heddle:nochecks
func (k Directed) Run(t gpu.Thread) {
	//heddle:unroll 1
	for i := range 4 {
		atomic.AddInt32(&k.Counts[i/t.Lane()], 1)
	}
}
