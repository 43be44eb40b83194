package intrinsic

import (
	"reflect"
	"unsafe"

	"github.com/heddle-gpu/heddle/gpu/internal/cpu"
)

// Each shuffle is an ir.OpShuffle, in the mode of the same name, for every 32 bits of v. T must
// hold no pointer. The last operand is at least 0 and less than WarpSize.

// ShuffleIndex returns the v of the given lane.
func ShuffleIndex[T any](t Thread, v T, lane int) T {
	return shuffle(t, cpu.ShuffleIndex, v, lane)
}

// ShuffleXor returns the v of the lane that differs from the caller's in the bits of mask.
func ShuffleXor[T any](t Thread, v T, mask int) T {
	return shuffle(t, cpu.ShuffleXor, v, t.Lane()^mask)
}

// ShuffleUp returns the v of the lane n below the caller's, or else the caller's own.
func ShuffleUp[T any](t Thread, v T, n int) T {
	return shuffle(t, cpu.ShuffleUp, v, t.Lane()-n)
}

// ShuffleDown returns the v of the lane n above the caller's, or else the caller's own.
func ShuffleDown[T any](t Thread, v T, n int) T {
	return shuffle(t, cpu.ShuffleDown, v, t.Lane()+n)
}

// Ballot is ir.OpBallot.
func Ballot(t Thread, p bool) uint64 { return t.Ballot(p) }

func shuffle[T any](t Thread, op cpu.Operation, v T, source int) T {
	if typ := reflect.TypeFor[T](); cpu.HasPointers(typ) {
		panic("gpu: cannot shuffle " + typ.String() + ", which holds a pointer")
	}
	if source < 0 || source >= cpu.WarpSize {
		source = t.Lane()
	}
	t.Shuffle(op, unsafe.Slice((*byte)(unsafe.Pointer(&v)), unsafe.Sizeof(v)), source)
	return v
}
