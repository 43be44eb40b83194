package isa

import (
	"hash/fnv"
	"slices"

	"github.com/heddle-gpu/heddle/internal/gcn/chip"
)

// Lookup finds the operation that a mnemonic names on an instruction set. From RDNA 3 on, the spellings
// of RDNA 2 and later all serve. If only other sets know the mnemonic, it returns their operation and false.
func Lookup(set chip.Set, mnemonic []byte) (op Op, ok bool) {
	hash := fnv.New32a()
	hash.Write(mnemonic)
	const size = uint32(len(bySpelling))
	for at := hash.Sum32() % size; bySpelling[at] != NoOp; at = (at + 1) % size {
		candidate := bySpelling[at]
		if candidate.Spelling(set) == string(mnemonic) {
			return candidate, true
		}
		if !ok && candidate.spelled(mnemonic, chip.GFX600) {
			op, ok = candidate, set >= chip.GFX1100 && candidate.On(set) && candidate.spelled(mnemonic, chip.GFX1030)
		}
	}
	return op, ok
}

// spelled reports whether the mnemonic is op's name, or its spelling on some set from first on.
func (op Op) spelled(mnemonic []byte, first chip.Set) bool {
	return op.String() == string(mnemonic) || slices.ContainsFunc(rows[op].placements, func(p placement) bool {
		return p.last >= first && p.spelling == string(mnemonic)
	})
}

// byNumber returns the operation that has an opcode, or NoOp.
func byNumber(set chip.Set, format Format, opcode int) Op {
	ops := byOpcode[set][format]
	i, found := slices.BinarySearchFunc(ops, opcode, func(op Op, opcode int) int { return op.Opcode(set) - opcode })
	if !found {
		return NoOp
	}
	return ops[i]
}

// byDualNumber returns the operation that has an opcode in VOPD, or NoOp.
func byDualNumber(set chip.Set, opcode uint32) Op {
	for _, format := range [...]Format{VOP1, VOP2} {
		for _, op := range byOpcode[set][format] {
			if row := op.Row(); row.Has(DualIssue) && uint32(row.Dual) == opcode {
				return op
			}
		}
	}
	return NoOp
}

// longBase returns what VOP3 adds to the opcodes of a shorter format.
func longBase(generation chip.Generation, format Format) int {
	const (
		vop2       = 0x100
		vop1       = 0x180
		vop1GFX9   = 0x140
		vintrp     = 0x200
		vintrpGFX9 = 0x270
	)
	switch {
	case format == VOP2:
		return vop2
	case format == VOP1 && generation == chip.GFX9:
		return vop1GFX9
	case format == VOP1:
		return vop1
	case format == VINTRP && generation == chip.GFX9:
		return vintrpGFX9
	case format == VINTRP:
		return vintrp
	default:
		return 0
	}
}
