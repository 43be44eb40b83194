package algo

import "github.com/heddle-gpu/heddle/gpu"

// Scan sets dst[i] to the combination of src[0] through src[i]. The two must be equally long. They
// may be the same, but must not otherwise overlap.
func Scan[T any, D, S Data[T], O Op[T]](dev *gpu.Device, dst D, src S, op O) error {
	return scan(dev, bufferOf[T](dst), bufferOf[T](src), op, false)
}

// ExclusiveScan is [Scan], except that dst[i] leaves out src[i]. So dst[0] is the identity.
func ExclusiveScan[T any, D, S Data[T], O Op[T]](dev *gpu.Device, dst D, src S, op O) error {
	return scan(dev, bufferOf[T](dst), bufferOf[T](src), op, true)
}

func scan[T any, O Op[T]](dev *gpu.Device, dst, src gpu.Buffer[T], op O, exclusive bool) error {
	if err := checkLengths(dst.Len(), src.Len()); err != nil {
		return err
	}
	j := &job{dev: dev}
	newScanner(j, src.Len(), op, exclusive).scan(dst, resident(j, src))
	return j.finish()
}

// A scanner scans buffers of one length: one launch totals each warp's segment, and in another each
// warp scans its segment, starting from the totals before it.
type scanner[T any, O Op[T]] struct {
	job    *job
	blocks int
	kernel scanKernel[T, O]
}

func newScanner[T any, O Op[T]](j *job, n int, op O, exclusive bool) scanner[T, O] {
	shares := partitionOf(n, tileLength)
	k := scanKernel[T, O]{rounds: shares.tiles, op: op, exclusive: exclusive}
	if totals := temporary[T](j, shares.blocks*maxWarps+shares.blocks); j.err == nil {
		k.warpTotals = totals.Slice(0, shares.blocks*maxWarps)
		k.blockTotals = totals.Slice(shares.blocks*maxWarps, totals.Len())
	}
	return scanner[T, O]{j, shares.blocks, k}
}

func (s scanner[T, O]) scan(dst, src gpu.Buffer[T]) {
	k := s.kernel
	k.dst, k.src = dst, src
	s.job.launch(s.blocks, totalsKernel[T, T, unchanged[T], O]{
		src: src, blockTotals: k.blockTotals, warpTotals: k.warpTotals, rounds: k.rounds, op: k.op,
	})
	s.job.launch(s.blocks, k)
}

type scanKernel[T any, O Op[T]] struct {
	dst, src                gpu.Buffer[T]
	blockTotals, warpTotals gpu.Buffer[T]
	rounds                  int
	exclusive               bool
	op                      O
}

func (k scanKernel[T, O]) Run(t gpu.Thread) {
	carry := k.beforeSegment(t)
	for round := range k.rounds {
		first := runStart(t, round, k.rounds)
		r := scanRun(k.op, readRun(k.src.In(t), first, unchanged[T]{}, k.op.Identity()))
		throughRun := k.op.Combine(carry, scanWarp(t, k.op, r[runLength-1]))
		beforeRun := gpu.ShuffleUp(t, throughRun, 1)
		if t.Lane() == 0 {
			beforeRun = carry
		}
		carry = gpu.Shuffle(t, throughRun, t.WarpSize()-1)

		for i := range r {
			r[i] = k.op.Combine(beforeRun, r[i])
		}
		if k.exclusive {
			r = run[T]{beforeRun, r[0], r[1], r[2]}
		}
		r.writeTo(k.dst.In(t), first)
	}
}

// beforeSegment combines everything that precedes the warp's segment. Each block adds up the
// earlier blocks for itself, which takes one round and saves a launch.
func (k scanKernel[T, O]) beforeSegment(t gpu.Thread) T {
	block := t.Block().X
	r := readRun(k.blockTotals.In(t)[:block], t.Local().X*runLength, unchanged[T]{}, k.op.Identity())
	earlierBlocks := gpu.Shared[lastLanes[T]](t).gather(t, scanRuns(t, k.op, r))
	earlierWarps := k.warpTotals.In(t)[block*maxWarps:][:warpOf(t)]
	return k.op.Combine(combineAll(k.op, earlierBlocks), combineAll(k.op, earlierWarps))
}
