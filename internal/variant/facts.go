package variant

import (
	"bytes"
	"encoding/binary"
	"math"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/stored"
)

// Align is the alignment of every slice, unless the facts say Unaligned.
const Align = 16

// A block has blockRegisters between its threads. A small one has enough for any kernel.
const (
	blockRegisters = 64 << 10
	smallBlock     = 256
	largestBlock   = 1024
)

// Facts are what the launcher has checked about a launch. Each false or zero field but Block and
// Constants is a promise, so the zero value describes the usual launch.
type Facts struct {
	// Block is the size of a block, or zero if it may be any.
	Block driver.Dim
	// Constants holds the bytes of the parameters that are tagged as constant, in their order. If it
	// is empty they may have any value.
	Constants []byte
	// Wide has the wideBit of each length and int that may lie outside 0 to 2^31-1.
	Wide uint64
	// LargeBlock says that a block of unknown size may have more than smallBlock threads.
	LargeBlock bool
	// LargeGrid says that the threads along X may number 2^31 or more.
	LargeGrid bool
	// Unaligned says that a slice may start at an address that is not a multiple of Align.
	Unaligned bool
	// Overlapping says that a slice which is written may overlap another.
	Overlapping bool
}

// Usual returns the facts of most launches, with blocks of the given size, which may be zero.
func Usual(block driver.Dim) Facts { return Facts{Block: block} }

// Observe sets the facts that follow from the shape of a launch and from its scalar arguments. It
// reuses the storage of Constants.
func (f *Facts) Observe(k *stored.Kernel, launch *driver.Launch) {
	f.Block, f.Constants, f.Wide = launch.Block, f.Constants[:0], 0
	f.LargeGrid = launch.Grid[0] > f.smallGrid()
	for i := range k.Params {
		param, arg := &k.Params[i], launch.Args[i].Bytes
		if param.Constant {
			f.Constants = append(f.Constants, arg...)
		}
		if isCount(param.Role) && binary.LittleEndian.Uint64(arg) > math.MaxInt32 {
			f.Wide |= wideBit(i)
		}
	}
}

// Coarse returns weaker facts about a launch of the given grid. They take at most 32 values.
func (f *Facts) Coarse(grid driver.Dim) Facts {
	coarse := Facts{Unaligned: f.Unaligned, Overlapping: f.Overlapping}
	coarse.LargeBlock = f.Block[0]*f.Block[1]*f.Block[2] > smallBlock
	coarse.LargeGrid = grid[0] > coarse.smallGrid()
	if f.Wide != 0 {
		coarse.Wide = math.MaxUint64
	}
	return coarse
}

// Equal reports whether two sets of facts give the same variant.
func (f *Facts) Equal(other *Facts) bool {
	return f.Block == other.Block && f.Wide == other.Wide && f.LargeBlock == other.LargeBlock && f.LargeGrid == other.LargeGrid &&
		f.Unaligned == other.Unaligned && f.Overlapping == other.Overlapping && bytes.Equal(f.Constants, other.Constants)
}

// smallGrid returns the most blocks along X of a grid that is not large.
func (f *Facts) smallGrid() int {
	if f.Block[0] == 0 {
		return math.MaxInt32 / largestBlock
	}
	return math.MaxInt32 / f.Block[0]
}

// wideBit returns the bit of Facts.Wide for a parameter. The last bit serves all the later ones.
func wideBit(param int) uint64 { return 1 << min(param, 63) }

func isCount(role stored.Role) bool {
	return role == stored.Int || role == stored.SliceLen || role == stored.SliceCap || role == stored.BufferLen
}
