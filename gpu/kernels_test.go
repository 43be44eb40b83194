package gpu_test

//go:generate go tool heddle gen

import "github.com/heddle-gpu/heddle/gpu"

// add sets Dst to Src plus N. It panics if Src is the shorter.
type add struct {
	Dst, Src []int32
	N        int
}

func (k add) Run(t gpu.Thread) {
	if i := t.Global().X; i < len(k.Dst) {
		k.Dst[i] = k.Src[i] + int32(k.N)
	}
}

type addBuffers struct{ Dst, Src gpu.Buffer[int32] }

func (k addBuffers) Run(t gpu.Thread) { add{k.Dst.In(t), k.Src.In(t), 1}.Run(t) }

type scale struct {
	By   int32 `gpu:"const"`
	Data []int32
}

func (k scale) Run(t gpu.Thread) { k.Data[t.Global().X] *= k.By }

// selfChanging has a pointer receiver.
type selfChanging struct {
	N   int32
	Out []int32
}

func (k *selfChanging) Run(t gpu.Thread) {
	k.N += int32(t.Global().X)
	t.Sync()
	k.Out[t.Global().X] = k.N
}

type inner struct{ pair [2][]int32 }

type nested struct {
	inner
	deep struct{ out gpu.Buffer[int32] }
}

func (k nested) Run(t gpu.Thread) {
	i := t.Global().X
	k.deep.out.In(t)[i] = k.pair[0][i] * k.pair[1][i]
}

type shape struct {
	Nil           bool
	Len, Capacity int
}

type describe struct {
	S   []int32
	Out []shape
}

func (k describe) Run(gpu.Thread) { k.Out[0] = shape{k.S == nil, len(k.S), cap(k.S)} }

// pun writes a word, and then copies bytes that overlap it.
type pun struct {
	Bytes []byte
	Words []uint32
	Out   []byte
}

func (k pun) Run(gpu.Thread) {
	k.Words[0] = 0x04030201
	copy(k.Out, k.Bytes)
}

type withPointer struct {
	P    *int32
	Rows [][]int32
	Out  []int32
}

func (k withPointer) Run(gpu.Thread) { k.Out[0] = 1 }

type pair struct {
	Small int8
	Large float64
}

type laneView struct {
	Index, Xor, Up, Down, Far int32
	Pair                      pair
	Odd                       uint64
}

type warpOps struct{ Out []laneView }

func (k warpOps) Run(t gpu.Thread) {
	i := t.Local().Y*t.BlockSize().X + t.Local().X
	v := int32(i)
	k.Out[i] = laneView{
		gpu.Shuffle(t, v, 32+20), gpu.ShuffleXor(t, v, 4), gpu.ShuffleUp(t, v, 2), gpu.ShuffleDown(t, v, 3), gpu.ShuffleDown(t, v, 33),
		gpu.Shuffle(t, pair{int8(i), float64(i)}, 1),
		t.Ballot(i%2 == 1),
	}
}

// survivors loses every third thread to a return, and thread 4 to a panic.
type survivors struct{ Out []uint64 }

func (k survivors) Run(t gpu.Thread) {
	i := t.Local().X
	if i%3 == 0 {
		return
	}
	if i == 4 {
		panic("thread 4 gives up")
	}
	t.Sync()
	k.Out[i] = t.Ballot(true)
}

// descent recurses to a different depth in each thread, and every fifth panics at the bottom.
type descent struct{ Out []int }

func (k descent) Run(t gpu.Thread) {
	i := t.Local().X
	depth := descend(i%7, i%5)
	t.Sync()
	k.Out[i] = depth
}

func descend(depth, divisor int) int {
	if depth == 0 {
		return 12 / divisor
	}
	return 100 + descend(depth-1, divisor)
}

type deadlock struct{ Out []uint64 }

func (k deadlock) Run(t gpu.Thread) {
	if t.Lane() < len(k.Out) {
		k.Out[t.Lane()] = t.Ballot(true)
	}
	t.Sync()
}

// reverse goes through two dynamic arrays and a static one, and adds what it first finds in them.
type reverse struct {
	Bytes gpu.SharedSlice[int8]
	Words gpu.SharedSlice[int64]
	Data  []int32
}

func (k reverse) Run(t gpu.Thread) {
	bytes, words, static := k.Bytes.In(t), k.Words.In(t), gpu.Shared[[64]int32](t)
	i, mirror := t.Local().X, t.BlockSize().X-1-t.Local().X
	last := len(words) - 1
	bytes[i]++
	words[last-i] += int64(k.Data[t.Global().X])
	static[i] += 100
	t.Sync()
	k.Data[t.Global().X] = int32(bytes[mirror]) + int32(words[last-mirror]) + static[mirror]
}

type tally struct {
	Bytes    [3]uint8
	Half     int16
	Sum, Top float64
	Count    uint
}

type atomics struct{ T []tally }

func (k atomics) Run(t gpu.Thread) {
	i, s := t.Global().X, &k.T[0]
	gpu.AtomicAdd(&s.Bytes[1], 1)
	gpu.AtomicMin(&s.Half, int16(-i))
	gpu.AtomicAdd(&s.Sum, 0.25)
	gpu.AtomicMax(&s.Top, float64(i))
	gpu.AtomicAdd(&s.Count, 2)
}

type rounded struct {
	Half          gpu.Float16
	Brain         gpu.BFloat16
	FromHalf, Too float32
}

func round(f float32) rounded {
	half, brain := gpu.NewFloat16(f), gpu.NewBFloat16(f)
	return rounded{half, brain, half.Float32(), brain.Float32()}
}

type rounding struct {
	In  []float32
	Out []rounded
}

func (k rounding) Run(t gpu.Thread) { k.Out[t.Global().X] = round(k.In[t.Global().X]) }

type talk struct{ Lines int }

func (k talk) Run(t gpu.Thread) {
	for i := range k.Lines {
		t.Printf("%d %.1f %v %s\n", i, float32(i)/2, i == 1, "text")
	}
}

const relayThreads = 100

// In relay, threads leave a loop of barriers in turn, and each reads what its neighbour wrote on the way out.
type relay struct{ Out []int32 }

func (k relay) Run(t gpu.Thread) {
	left, i := gpu.Shared[[relayThreads]int32](t), t.Local().X
	left[i] = await(t, left, i) + int32(i%4)
	k.Out[i] = left[i]
}

//go:noinline
func await(t gpu.Thread, left *[relayThreads]int32, i int) (got int32) {
	for round := 1; round <= i%4; round++ {
		if t.Sync(); round == i%4 {
			got = left[i-1]
		}
	}
	return got
}

type recursiveSync struct{ Out []int32 }

func (k recursiveSync) Run(t gpu.Thread) { k.Out[t.Local().X] = syncTimes(t, t.Local().X) }

func syncTimes(t gpu.Thread, n int) int32 {
	if n == 0 {
		return 0
	}
	t.Sync()
	return syncTimes(t, n-1) + 1
}
