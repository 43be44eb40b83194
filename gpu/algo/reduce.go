package algo

import "github.com/heddle-gpu/heddle/gpu"

// Reduce combines the elements of src. If there are none it returns the identity.
func Reduce[T any, S Data[T], O Op[T]](dev *gpu.Device, src S, op O) (T, error) {
	return MapReduce(dev, src, unchanged[T]{}, op)
}

// MapReduce combines what f gives for each element of src, without storing those values.
func MapReduce[In, T any, S Data[In], F Func[In, T], O Op[T]](dev *gpu.Device, src S, f F, op O) (T, error) {
	input := bufferOf[In](src)
	shares := partitionOf(input.Len(), tileLength)
	// The host combines so few totals in less time than another launch would take.
	totals := make([]T, shares.blocks)
	k := totalsKernel[In, T, F, O]{src: input, blockTotals: gpu.HostBuffer(totals), rounds: shares.tiles, f: f, op: op}
	if err := dev.Run(gridOf(shares.blocks), k); err != nil {
		var zero T
		return zero, err
	}
	return combineAll(op, totals), nil
}

// runStart returns where a thread's run begins in one of the rounds. Each warp has a segment of
// the data to itself, and walks through it in order, so the rounds need no barrier.
func runStart(t gpu.Thread, round, rounds int) int {
	warp := t.Block().X*warpCount(t) + warpOf(t)
	return ((warp*rounds+round)*t.WarpSize() + t.Lane()) * runLength
}

// totalsKernel combines the elements of each block's share.
type totalsKernel[In, T any, F Func[In, T], O Op[T]] struct {
	src         gpu.Buffer[In]
	blockTotals gpu.Buffer[T]
	warpTotals  gpu.Buffer[T] // maxWarps for each block; empty if they are not wanted
	rounds      int
	f           F
	op          O
}

func (k totalsKernel[In, T, F, O]) Run(t gpu.Thread) {
	total := k.op.Identity() // only the last lane's counts
	for round := range k.rounds {
		r := readRun(k.src.In(t), runStart(t, round, k.rounds), k.f, k.op.Identity())
		total = k.op.Combine(total, scanRuns(t, k.op, r))
	}
	totals := gpu.Shared[lastLanes[T]](t).gather(t, total)

	me, block := t.Local().X, t.Block().X
	if me == 0 {
		k.blockTotals.In(t)[block] = combineAll(k.op, totals)
	}
	if me < len(totals) && k.warpTotals.Len() > 0 {
		k.warpTotals.In(t)[block*maxWarps+me] = totals[me]
	}
}
