// Package ir defines Heddle's SSA form, which every front end produces and every back end consumes.
//
// Values are scalars. An instruction is a pointer-free struct in one slice for each function, and
// is named by its index, as is the value that it gives. There are no use lists: a pass replaces a
// value by forwarding it, and Func.Sweep then updates the users and counts them. There is no
// poison either: where a flag's promise is broken the result is merely unspecified.
package ir

// A Value names an instruction of a function, and its result.
type Value int32

// NoValue stands where there is no value.
const NoValue Value = 0

// A Pos is a place in the source, which Module.Position decodes. Zero is nowhere.
type Pos uint32

// An Inst is an instruction. Never hold a pointer to one while adding another.
type Inst struct {
	Op    Op
	Type  Type
	Flags Flags
	// Args holds the operands. For a Variadic opcode it only locates them: use Func.Args.
	Args  [3]Value
	Imm   uint64
	Pos   Pos
	Block Block // the entry, for a Leaf
}

// Flags are promises and permissions that one instruction carries.
type Flags uint16

// The flags of an instruction.
const (
	NoSignedWrap Flags = 1 << iota
	NoUnsignedWrap
	Exact       // a division or right shift discards only zeros
	Disjoint    // the operands of an Or share no bit
	NonNegative // the operand of a ZExt or UToF has a clear sign bit
	InBounds    // a PtrAdd stays within its object

	NoNaN
	NoInf
	NoSignedZero
	Reciprocal  // a division may multiply by the reciprocal
	Contract    // may fuse with a neighbour that also has the flag
	Reassociate // may be regrouped with a neighbour that also has the flag
	Approximate // any approximation will do
	Loose       // an error of 2.5 ulp is allowed

	Volatile  // the access happens exactly as written
	Invariant // nothing writes the loaded memory while the kernel runs

	// NumFlags is how many flags there are.
	NumFlags = iota
)

// FlagNames gives the name of each flag, lowest bit first.
var FlagNames = [NumFlags]string{
	"nsw", "nuw", "exact", "disjoint", "nneg", "inbounds",
	"nnan", "ninf", "nsz", "arcp", "contract", "reassoc", "afn", "loose",
	"volatile", "invariant",
}

// Has reports whether all of want are set.
func (f Flags) Has(want Flags) bool { return f&want == want }

// Cond returns the condition of a comparison.
func (in *Inst) Cond() Cond { return Cond(in.Imm) }

// Access returns the details of a memory operation.
func (in *Inst) Access() Access { return Access(in.Imm) }

// Symbol returns the symbol that an OpSymbol or an intrinsic names.
func (in *Inst) Symbol() SymbolID { return SymbolID(in.Imm) }

// IsOrdered reports whether a memory operation is volatile or atomic, and so must stay as it is.
func (in *Inst) IsOrdered() bool {
	return in.Flags&Volatile != 0 || in.Access().Ordering() != Plain
}

// HasEffect reports whether the instruction matters even if its value is unused.
func (in *Inst) HasEffect() bool {
	flags := opInfos[in.Op].Flags
	return flags&(Writes|Effect|MayFault|Terminator) != 0 || flags&Reads != 0 && in.IsOrdered()
}

// A ShuffleMode says which lane an OpShuffle reads. Like OpBallot, it waits for every lane of the
// warp that has not ended. What a lane that has ended gives is unspecified.
type ShuffleMode uint8

// The modes. The operand is less than the warp's size; where there is no such lane as ShuffleUp or
// ShuffleDown names, a lane reads itself.
const (
	ShuffleIndex ShuffleMode = iota
	ShuffleXor
	ShuffleUp // from a lower lane
	ShuffleDown
)

// A Special is a value that the launch gives each thread. Its type is I32.
type Special uint8

// The special values. Those for Y and Z follow the one for X.
const (
	ThreadX Special = iota // within the block
	ThreadY
	ThreadZ
	BlockX // within the grid
	BlockY
	BlockZ
	BlockSizeX
	BlockSizeY
	BlockSizeZ
	GridSizeX // in blocks
	GridSizeY
	GridSizeZ
	Lane
	WarpSize

	// NumSpecials bounds the special values, for tables indexed by them.
	NumSpecials = int(iota)
)

var specials = [NumSpecials]struct {
	name string
	most uint32
}{
	{"thread.x", 1023}, {"thread.y", 1023}, {"thread.z", 1023},
	{"block.x", 1<<31 - 2}, {"block.y", 1<<31 - 2}, {"block.z", 1<<31 - 2},
	{"blocksize.x", 1024}, {"blocksize.y", 1024}, {"blocksize.z", 1024},
	{"gridsize.x", 1<<31 - 1}, {"gridsize.y", 1<<31 - 1}, {"gridsize.z", 1<<31 - 1},
	{"lane", 63}, {"warpsize", 64},
}

func (s Special) String() string { return specials[s].name }

// SpecialRange returns the least and the greatest value that a launch can give s in this function.
func (f *Func) SpecialRange(s Special) (least, most uint64) {
	const axes = 3
	most = uint64(specials[s].most)
	switch size := uint64(f.WarpSize); {
	case s == Lane && size != 0:
		return 0, size - 1
	case s == WarpSize && size != 0:
		return size, size
	case s >= Lane:
		return 0, most
	}
	info, axis, isSize := f.Info(), s%axes, s >= BlockSizeX
	limit := info.MaxGrid[axis]
	if kind := s - axis; kind == ThreadX || kind == BlockSizeX {
		if limit = info.RequiredBlock[axis]; isSize && limit != 0 {
			return uint64(limit), uint64(limit)
		}
	}
	if isSize {
		least = 1
	}
	if limit != 0 {
		most = min(most, uint64(limit)-1+least)
	}
	return least, most
}
