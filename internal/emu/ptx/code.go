package ptx

import (
	"math/bits"

	"github.com/heddle-gpu/heddle/internal/ptx/syntax"
)

const warpSize = 32

// A vector is one register in all lanes of a warp. Bits beyond the register's width are
// arbitrary, so one loop can serve every width; a predicate is one bit wide.
type vector [warpSize]uint64

// A mask is a set of lanes.
type mask uint32

const allLanes = ^mask(0)

// lanes iterates over the set, in order.
func (m mask) lanes(yield func(int) bool) {
	for m != 0 && yield(m.first()) {
		m &= m - 1
	}
}

// fastLanes is like lanes, with a quicker loop for a full warp. It suits only loop bodies that are
// small enough for Go to inline twice.
func (m mask) fastLanes(yield func(int) bool) {
	if m == allLanes {
		for i := range warpSize {
			if !yield(i) {
				break
			}
		}
		return
	}
	for m != 0 && yield(m.first()) {
		m &= m - 1
	}
}

func (m mask) first() int        { return bits.TrailingZeros32(uint32(m)) & (warpSize - 1) }
func (m mask) count() int        { return bits.OnesCount32(uint32(m)) }
func (m mask) has(lane int) bool { return m>>lane&1 != 0 }

func (v *vector) fill(m mask, value uint64) {
	for i := range m.fastLanes {
		v[i] = value
	}
}

// truths returns the lanes in which a predicate holds.
func (v *vector) truths() mask {
	var m uint64
	for i := warpSize - 4; i >= 0; i -= 4 {
		m = m<<4 | (v[i]&1 | v[i+1]&1<<1 | v[i+2]&1<<2 | v[i+3]&1<<3)
	}
	return mask(m)
}

// matching returns the lanes of m that agree with value in the given bits.
func (v *vector) matching(m mask, value, significant uint64) mask {
	var same mask
	for i := range m.lanes {
		same |= mask(bit((v[i]^value)&significant == 0)) << i
	}
	return same
}

func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// An operand names a vector in one of a warp's banks.
type operand struct {
	bank  bank
	index uint32
}

type bank uint8

const (
	constantBank  bank = iota // the module's literals, so that the zero operand is the literal 0
	specialBank               // the warp's special registers
	registerBank              // the frame's registers, which start as junk
	temporaryBank             // the frame's short-lived registers, which are written before they are read
	bankCount
)

// A laneOp computes d from a, b and c in the lanes of m. Any of the vectors may be the same.
type laneOp func(m mask, d, a, b, c *vector)

// A scalarOp is a laneOp for one lane.
type scalarOp func(a, b, c uint64) uint64

// perLane makes a laneOp that pays for a call in each lane. The common instructions have loops of
// their own. In a copy of the closure that inlining made, the iterator would cost another call.
//
//go:noinline
func perLane(op scalarOp) laneOp {
	return func(m mask, d, a, b, c *vector) {
		for i := range m.lanes {
			d[i] = op(a[i], b[i], c[i])
		}
	}
}

type step struct {
	op         laneOp
	d, a, b, c operand
}

// An effect is the part of an instruction that needs more than the lane's own registers.
type effect func(w *warp, m mask)

// An instruction runs its steps and then its effect, in the lanes that pass its guard.
type instruction struct {
	steps  []step
	effect effect

	guarded   bool
	guard     operand
	guardFlip mask // allLanes if the guard is negated

	pos    syntax.Pos
	opcode string
}

// A block is a run of instructions that lanes enter only at the top and leave only at the bottom.
type block struct {
	code       []instruction
	next       *block   // where lanes go that the last instruction does not divert
	targets    []*block // where it may branch
	falls      bool     // whether any lane can go on to next
	readsClock bool
	id         int // within the module

	// Of the lanes in a frame, those of the lowest rank run first. Lanes that go round a loop to
	// this block have repeatRank, which comes after the whole loop.
	rank, repeatRank int
}

// A function is a decoded kernel or device function.
type function struct {
	source  *syntax.Function
	address uint64
	entry   *block

	params, results []location // of a device function

	registers, temporaries int
	frameSize, frameAlign  int // of its local memory

	uses []*symbol // the functions and shared variables that it names
}

// frameRegister is the register that holds the address of the function's local memory.
const frameRegister = 0
