package algo

// One pass of the sort orders the elements by one digit, and keeps the order of those that share it.
// A first kernel counts each digit in each block's share. Scanning the counts, digit by digit and
// within that block by block, gives where each block is to put each digit. A second kernel moves
// the elements, a tile at a time.

import (
	"math/bits"

	"github.com/heddle-gpu/heddle/gpu"
)

const (
	digitBits = 8
	radix     = 1 << digitBits // equal to blockThreads: each thread looks after one digit

	sortRounds     = 16
	sortTileLength = blockThreads * sortRounds
)

// A pass is what both kernels know.
type pass[T any, K gpu.Number, F Func[T, K]] struct {
	src   gpu.Buffer[T]
	tiles int // for each block
	shift uint32
	key   F
}

func (p pass[T, K, F]) digit(element T) uint8 { return digitOf(p.key.Apply(element), p.shift) }

// share returns the elements that fall to the thread's block.
func (p pass[T, K, F]) share(t gpu.Thread) []T {
	rest := p.src.In(t)[t.Block().X*p.tiles*sortTileLength:]
	return rest[:min(len(rest), p.tiles*sortTileLength)]
}

// countIndex returns the place among all counts of the thread's digit in its block.
func countIndex(t gpu.Thread) int { return t.Local().X*t.GridSize().X + t.Block().X }

type countKernel[T any, K gpu.Number, F Func[T, K]] struct {
	pass[T, K, F]
	counts gpu.Buffer[int]
}

func (k countKernel[T, K, F]) Run(t gpu.Thread) {
	counts, share := gpu.Shared[[radix]uint32](t), k.share(t)
	//heddle:unroll 4
	for i := t.Local().X; i < len(share); i += blockThreads {
		gpu.AtomicAdd(&counts[k.digit(share[i])], 1)
	}
	t.Sync()
	k.counts.In(t)[countIndex(t)] = int(counts[t.Local().X])
}

type scatterKernel[T any, K gpu.Number, F Func[T, K]] struct {
	pass[T, K, F]
	starts gpu.Buffer[int]
	dst    gpu.Buffer[T]
}

// A tileSorter is the shared memory in which a block sorts a tile. It holds indices rather than
// elements, so those can have any size.
type tileSorter struct {
	warps  [maxWarps][radix]uint32 // how many of each digit each warp has, and then where they start in order
	order  [sortTileLength]entry   // the tile, sorted
	bases  [radix]int              // for each digit, what turns a position in order into one in dst
	totals lastLanes[uint32]
}

// An entry packs a digit with a position in a tile.
type entry uint32

func entryOf(digit uint8, position uint32) entry { return entry(position<<digitBits | uint32(digit)) }

func (e entry) digit() uint8     { return uint8(e) }
func (e entry) position() uint32 { return uint32(e) >> digitBits }

func (k scatterKernel[T, K, F]) Run(t gpu.Thread) {
	sorter, dst, me := gpu.Shared[tileSorter](t), k.dst.In(t), t.Local().X
	next := k.starts.In(t)[countIndex(t)] // where the next element with this thread's digit goes
	for rest := k.share(t); len(rest) > 0; {
		tile := rest[:min(len(rest), sortTileLength)]
		rest = rest[len(tile):]

		ranks := k.rank(t, tile, &sorter.warps[warpOf(t)])
		t.Sync()
		start, count := sorter.layOut(t)
		sorter.bases[me] = next - int(start)
		next += int(count)
		t.Sync()
		sorter.place(t, &ranks, len(tile))
		t.Sync()

		// Neighbours in order are mostly neighbours in dst, so these stores coalesce.
		//heddle:unroll 4
		for i := me; i < len(tile); i += blockThreads {
			e := sorter.order[i]
			dst[sorter.bases[e.digit()]+i] = tile[e.position()]
		}
		for warp := range warpCount(t) {
			sorter.warps[warp][me] = 0
		}
		t.Sync()
	}
}

// firstIndex returns which element of a tile a thread ranks in the first round. Each later round
// moves on by a warp, so the elements of one warp are consecutive, and ranked in their order.
func firstIndex(t gpu.Thread) int { return warpOf(t)*sortRounds*t.WarpSize() + t.Lane() }

// rank gives for each of the thread's elements its digit, and how many before it in the warp have
// the same. It adds them to the warp's counts.
//
//heddle:nochecks
func (k scatterKernel[T, K, F]) rank(t gpu.Thread, tile []T, counts *[radix]uint32) (ranks [sortRounds]entry) {
	// All the loads come first, and none is behind a branch, so that they overlap.
	first := firstIndex(t)
	left := len(tile) - first
	//heddle:unroll
	for round := range ranks {
		digit := k.digit(tile[first+min(round*t.WarpSize(), left-1)])
		if round*t.WarpSize() >= left {
			digit = radix - 1 // so padding sorts last
		}
		ranks[round] = entryOf(digit, 0)
	}
	if left+t.Lane() <= 0 {
		return ranks // the whole warp is past the end
	}
	//heddle:unroll
	for round, e := range ranks {
		if t.WarpSize() == 32 {
			ranks[round] = claim[uint32](t, e, counts)
		} else {
			ranks[round] = claim[uint64](t, e, counts)
		}
	}
	return ranks
}

// claim gives the lanes that have one digit consecutive positions from its count, in their order.
// A Mask has a bit for each lane.
func claim[Mask uint32 | uint64](t gpu.Thread, e entry, counts *[radix]uint32) entry {
	peers := ^Mask(0)
	//heddle:unroll
	for bit := range digitBits {
		set := e&(1<<bit) != 0
		agreeing := Mask(t.Ballot(set))
		if !set {
			agreeing = ^agreeing
		}
		peers &= agreeing
	}
	earlier := countLanes(peers & (1<<t.Lane() - 1))
	var start uint32
	if earlier == 0 {
		start = gpu.AtomicAdd(&counts[e.digit()], countLanes(peers))
	}
	leader := countLanes(^peers & (peers - 1))
	return entryOf(e.digit(), gpu.Shuffle(t, start, int(leader))+earlier)
}

func countLanes[Mask uint32 | uint64](m Mask) uint32 { return uint32(bits.OnesCount64(uint64(m))) }

// layOut turns the warps' counts into starts. It returns where the thread's digit starts in the
// sorted tile, and how many elements have it.
func (s *tileSorter) layOut(t gpu.Thread) (start, count uint32) {
	digit, sum := t.Local().X, Sum[uint32]{}
	for warp := range warpCount(t) {
		count += s.warps[warp][digit]
	}
	throughDigit := scanWarp(t, sum, count)
	start = combineAll(sum, s.totals.gather(t, throughDigit)[:warpOf(t)]) + throughDigit - count

	next := start
	for warp := range warpCount(t) {
		s.warps[warp][digit], next = next, next+s.warps[warp][digit]
	}
	return start, count
}

// place enters the thread's elements in the order of a tile that has the given length.
//
//heddle:nochecks
func (s *tileSorter) place(t gpu.Thread, ranks *[sortRounds]entry, length int) {
	starts, first := &s.warps[warpOf(t)], firstIndex(t)
	//heddle:unroll
	for round, rank := range ranks {
		if offset := round * t.WarpSize(); offset < length-first {
			// Adding the offset last keeps sixteen sums from being hoisted into as many registers.
			e := entryOf(rank.digit(), uint32(first)) + entryOf(0, uint32(offset))
			s.order[starts[rank.digit()]+rank.position()] = e
		}
	}
}
