package r600

// The commonest operations have loops of their own, into which the compiler inlines their meaning.
// The rest pay for a call in each lane.

import "github.com/heddle-gpu/heddle/internal/r600/isa"

// A loop computes an operation for the first len(d) lanes.
type loop func(d []uint32, a, b, c *vector)

func each(d []uint32, a, b, c *vector, op operation) {
	for i := range d[:min(len(d), maxLanes)] {
		d[i] = op(a[i], b[i], c[i])
	}
}

var loops = [isa.NumOps]loop{
	isa.Mov:     func(d []uint32, a, _, _ *vector) { copy(d, a[:]) },
	isa.Add:     func(d []uint32, a, b, c *vector) { each(d, a, b, c, add) },
	isa.MulIEEE: func(d []uint32, a, b, c *vector) { each(d, a, b, c, mulIEEE) },
	isa.FMA:     func(d []uint32, a, b, c *vector) { each(d, a, b, c, fma) },
	isa.MulAddIEEE: func(d []uint32, a, b, c *vector) {
		each(d, a, b, c, func(a, b, c uint32) uint32 { return add(mulIEEE(a, b, 0), c, 0) })
	},

	isa.And:       func(d []uint32, a, b, c *vector) { each(d, a, b, c, and) },
	isa.Or:        func(d []uint32, a, b, c *vector) { each(d, a, b, c, or) },
	isa.Xor:       func(d []uint32, a, b, c *vector) { each(d, a, b, c, xor) },
	isa.AddInt:    func(d []uint32, a, b, c *vector) { each(d, a, b, c, addInt) },
	isa.SubInt:    func(d []uint32, a, b, c *vector) { each(d, a, b, c, subInt) },
	isa.MulLoInt:  func(d []uint32, a, b, c *vector) { each(d, a, b, c, mulLo) },
	isa.MulLoUint: func(d []uint32, a, b, c *vector) { each(d, a, b, c, mulLo) },
	isa.MaxInt:    func(d []uint32, a, b, c *vector) { each(d, a, b, c, maxInt) },
	isa.MinInt:    func(d []uint32, a, b, c *vector) { each(d, a, b, c, minInt) },
	isa.LShl:      func(d []uint32, a, b, c *vector) { each(d, a, b, c, shiftLeft) },
	isa.LShr:      func(d []uint32, a, b, c *vector) { each(d, a, b, c, shiftRight) },
	isa.AShr:      func(d []uint32, a, b, c *vector) { each(d, a, b, c, shiftSigned) },
	isa.BitAlign:  func(d []uint32, a, b, c *vector) { each(d, a, b, c, alignBits) },
	isa.BitInsert: func(d []uint32, a, b, c *vector) { each(d, a, b, c, insertBits) },
	isa.CndEInt:   func(d []uint32, a, b, c *vector) { each(d, a, b, c, chooseIfZero) },

	isa.MulUint24:    func(d []uint32, a, b, c *vector) { each(d, a, b, c, mul24) },
	isa.MulAddUint24: func(d []uint32, a, b, c *vector) { each(d, a, b, c, mulAdd24) },

	isa.SetEInt: equalIntLoop, isa.PredSetEInt: equalIntLoop,
	isa.SetNEInt: unequalIntLoop, isa.PredSetNEInt: unequalIntLoop,
	isa.SetGTInt: greaterIntLoop, isa.PredSetGTInt: greaterIntLoop,
	isa.SetGEInt: atLeastIntLoop, isa.PredSetGEInt: atLeastIntLoop,
	isa.SetGTUint: greaterUintLoop, isa.PredSetGTUint: greaterUintLoop,
	isa.SetGEUint: atLeastUintLoop, isa.PredSetGEUint: atLeastUintLoop,
	isa.SetGTDX10: greaterLoop, isa.PredSetGT: greaterLoop,
	isa.SetGEDX10: atLeastLoop, isa.PredSetGE: atLeastLoop,
}

func equalIntLoop(d []uint32, a, b, c *vector)    { each(d, a, b, c, equalInt) }
func unequalIntLoop(d []uint32, a, b, c *vector)  { each(d, a, b, c, unequalInt) }
func greaterIntLoop(d []uint32, a, b, c *vector)  { each(d, a, b, c, greaterInt) }
func atLeastIntLoop(d []uint32, a, b, c *vector)  { each(d, a, b, c, atLeastInt) }
func greaterUintLoop(d []uint32, a, b, c *vector) { each(d, a, b, c, greaterUint) }
func atLeastUintLoop(d []uint32, a, b, c *vector) { each(d, a, b, c, atLeastUint) }
func greaterLoop(d []uint32, a, b, c *vector)     { each(d, a, b, c, greater) }
func atLeastLoop(d []uint32, a, b, c *vector)     { each(d, a, b, c, atLeast) }
