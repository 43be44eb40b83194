package ir

// A Cond is the condition of a comparison: the set of outcomes for which it holds.
type Cond uint8

// The outcomes, and their unions.
const (
	Equal Cond = 1 << iota
	Greater
	Less
	// Unordered is the outcome of an FCmp with a NaN.
	Unordered
	// Unsigned is no outcome: it makes an ICmp order its operands as unsigned numbers.
	Unsigned = Unordered

	Never        Cond = 0
	GreaterEqual      = Greater | Equal
	LessEqual         = Less | Equal
	NotEqual          = Less | Greater
	Ordered           = Less | Greater | Equal

	// NumConds bounds the conditions, for tables indexed by them.
	NumConds = 16
)

// Swapped returns the condition that gives the same result with the operands exchanged.
func (c Cond) Swapped() Cond {
	return c&^NotEqual | c&Greater<<1 | c&Less>>1
}

// Inverted returns the condition that gives the opposite result in op, an OpICmp or an OpFCmp.
func (c Cond) Inverted(op Op) Cond {
	if op == OpFCmp {
		return c ^ (Ordered | Unordered)
	}
	return c ^ Ordered
}

// IsEquality reports whether an integer condition ignores the order of its operands.
func (c Cond) IsEquality() bool { return c&Ordered == Equal || c&Ordered == NotEqual }

var condNames = [NumConds]string{
	"never", "eq", "gt", "ge", "lt", "le", "ne", "ord",
	"uno", "ueq", "ugt", "uge", "ult", "ule", "une", "always",
}

func (c Cond) String() string { return condNames[c] }

// A Class is a set of kinds of floating-point value. The bits are those of llvm.is.fpclass.
type Class uint16

// The kinds of floating-point value.
const (
	SignalingNaN Class = 1 << iota
	QuietNaN
	NegativeInf
	NegativeNormal
	NegativeSubnormal
	NegativeZero
	PositiveZero
	PositiveSubnormal
	PositiveNormal
	PositiveInf

	AnyClass Class = 1<<iota - 1
)
