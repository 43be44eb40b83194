package gpu

import "github.com/heddle-gpu/heddle/gpu/internal/intrinsic"

// Lane returns the thread's position in its warp. A block's threads, counted along X first, fill
// its warps in order.
func (t Thread) Lane() int { return intrinsic.Lane(t.state) }

// WarpSize returns how many lanes a full warp has: 32 or 64. It is a constant to the optimizer.
func (t Thread) WarpSize() int { return intrinsic.WarpSize() }

// Ballot returns a mask with bit i set if lane i gives true.
//
// Like the shuffles, it waits for every lane of the warp that has not returned or panicked, and
// they must all make the same call.
func (t Thread) Ballot(p bool) uint64 { return intrinsic.Ballot(t.state, p) }

// Shuffle returns the v of the given lane, taken modulo the warp's size. T must hold no pointer.
//
// Where the block's last warp is too short to have that lane, every shuffle returns the caller's
// own v. The v of a lane that has returned or panicked is unspecified.
func Shuffle[T any](t Thread, v T, lane int) T {
	lane &= t.WarpSize() - 1
	if t.lacksLane(lane) {
		lane = t.Lane()
	}
	return intrinsic.ShuffleIndex(t.state, v, lane)
}

// ShuffleXor is [Shuffle] from lane t.Lane()^mask.
func ShuffleXor[T any](t Thread, v T, mask int) T {
	mask &= t.WarpSize() - 1
	if t.lacksLane(t.Lane() ^ mask) {
		mask = 0
	}
	return intrinsic.ShuffleXor(t.state, v, mask)
}

// ShuffleUp returns the v of the lane n below the caller's. Where there is no such lane, or n is
// negative, it returns the caller's own v.
func ShuffleUp[T any](t Thread, v T, n int) T {
	if uint(n) >= uint(t.WarpSize()) {
		n = 0
	}
	return intrinsic.ShuffleUp(t.state, v, n)
}

// ShuffleDown returns the v of the lane n above the caller's. Where there is no such lane, or n is
// negative, it returns the caller's own v.
func ShuffleDown[T any](t Thread, v T, n int) T {
	if uint(n) >= uint(t.WarpSize()) || t.lacksLane(t.Lane()+n) {
		n = 0
	}
	return intrinsic.ShuffleDown(t.state, v, n)
}

// lacksLane reports whether a lane lies beyond the end of a short warp. For a block of whole warps
// it folds to false.
func (t Thread) lacksLane(lane int) bool {
	size := t.BlockSize()
	threads := size.X * size.Y * size.Z
	if threads&(t.WarpSize()-1) == 0 {
		return false
	}
	local := t.Local()
	number := (local.Z*size.Y+local.Y)*size.X + local.X
	return number-t.Lane()+lane >= threads
}
