package algo

import "github.com/heddle-gpu/heddle/gpu"

// warpOf returns the number of the thread's warp within its block.
func warpOf(t gpu.Thread) int { return t.Local().X / t.WarpSize() }

func warpCount(t gpu.Thread) int { return blockThreads / t.WarpSize() }

// combineAll combines values from left to right.
func combineAll[T any, O Op[T]](op O, values []T) T {
	total := op.Identity()
	for _, v := range values {
		total = op.Combine(total, v)
	}
	return total
}

// scanRun combines each element of a run with those before it.
func scanRun[T any, O Op[T]](op O, r run[T]) run[T] {
	for i := 1; i < runLength; i++ {
		r[i] = op.Combine(r[i-1], r[i])
	}
	return r
}

// scanWarp combines each lane's v with those of the lanes before it, so the last has the total.
func scanWarp[T any, O Op[T]](t gpu.Thread, op O, v T) T {
	//heddle:unroll
	for distance := 1; distance < t.WarpSize(); distance *= 2 {
		if earlier := gpu.ShuffleUp(t, v, distance); t.Lane() >= distance {
			v = op.Combine(earlier, v)
		}
	}
	return v
}

// scanRuns is scanWarp for the total of each lane's run.
func scanRuns[T any, O Op[T]](t gpu.Thread, op O, r run[T]) T {
	return scanWarp(t, op, scanRun(op, r)[runLength-1])
}

// lastLanes is shared memory through which warps pass their totals.
type lastLanes[T any] [maxWarps]T

// gather gives every thread of the block the v of each warp's last lane.
func (shared *lastLanes[T]) gather(t gpu.Thread, v T) []T {
	if t.Lane() == t.WarpSize()-1 {
		shared[warpOf(t)] = v
	}
	t.Sync()
	return shared[:warpCount(t)]
}
