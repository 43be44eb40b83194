// Package mir is the machine IR of the AMD back end: real instructions on virtual registers, in SSA
// form, with a few pseudo-instructions.
//
// A function has one control-flow graph at a time, and goes through these stages:
//
//  1. Selection gives the logical graph, which one lane follows. A Fork can part the lanes of a wave.
//  2. Scheduling reorders each block.
//  3. Vector registers are allocated on that graph. Since an instruction touches only the lanes that
//     follow it, this is ordinary allocation. Afterwards no instruction names a vector Value.
//  4. Linearization gives the graph that the wave follows, and turns each Fork into work on EXEC and
//     on new scalar values. Scalar values are still in SSA form on the new graph.
//  5. Scalar registers are allocated on that graph. Afterwards no instruction names any Value, and of
//     the pseudo-instructions only those from Address on are left.
//  6. Emission expands those, shortens and pairs instructions, inserts waits, and encodes.
package mir

import (
	"github.com/heddle-gpu/heddle/internal/gcn/isa"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// A Value is a virtual register, or a tuple of them.
type Value int32

// NoValue stands in an operand that is absent, a constant or a physical register.
const NoValue Value = 0

// A Bank is a register file.
type Bank uint8

// The banks.
const (
	Scalar Bank = iota
	Vector
)

// Base returns the first register of the bank.
func (b Bank) Base() isa.Reg {
	if b == Vector {
		return isa.V0
	}
	return isa.S0
}

// ValueInfo describes a Value.
type ValueInfo struct {
	Bank Bank
	Size uint8 // in registers
	// IsMask says that it has a bit for each lane, so that VCC is the best place for it.
	IsMask bool
}

// An Operand is a constant, a physical register, or some consecutive registers of a Value.
//
// For a Value, Reg is its bank's Base plus the offset of the first of them, so that allocation only
// has to add the Value's place. What defines a Value always covers all of it.
type Operand struct {
	isa.Operand
	Value Value
	// Literal is the value if Reg is isa.Literal. In a list, a constant of two registers is inline.
	Literal uint32
	// Fixed says, in a list, that the operand must be in the register At.
	Fixed bool
	At    isa.Reg
}

// Part returns size registers of an operand that is no constant, from offset on.
func (o Operand) Part(offset, size int) Operand {
	o.Reg, o.Size = o.Reg+isa.Reg(offset), uint8(size)
	return o
}

// IsConstant reports whether the operand is an inline constant or a literal.
func (o Operand) IsConstant() bool { return o.Present() && o.Value == NoValue && o.Reg.IsConstant() }

// A Kind is a real instruction or a pseudo-instruction.
type Kind uint8

// The kinds. All but Machine have their operands in the lists Defs and Uses.
const (
	Machine Kind = iota

	// Phi has a use for each predecessor, in order: a whole Value of its own bank and size, or an
	// absent operand if it is undefined. Phis come first in their block.
	Phi
	// Join fills its result from its uses in order. Those can be constants, parts of values, absent
	// with a size of one for an undefined register, and scalar where the result is vector. With one
	// use it is a copy. One of constants alone can be repeated anywhere; no other can be moved across
	// the end of a loop.
	Join
	// Split is the reverse, for a whole Value that has no other use. Some results may have none.
	Split
	// Entry, the first instruction of the function, defines what arrives in Fixed registers.
	Entry

	// Address defines the scalar address of Symbol plus Imm. It changes SCC.
	Address
	// Fence orders memory as its Access says. Imm is a set of FenceLocal and FenceGlobal.
	Fence
	// Barrier waits for the other waves of the block. It orders no memory by itself.
	Barrier
	// Assembly runs Func.Assemblies[Imm]. Its operands are its Defs and then its Uses. No result shares
	// a register with a use, unless both are Fixed there. It may change SCC.
	Assembly
	// Call calls Symbol or, if that is ir.NoSymbol, the scalar address that is its last use and the
	// only one that is not Fixed. Its results are Fixed. See the calling convention in abi.go.
	Call

	// The terminators.

	// Jump goes to the only successor.
	Jump
	// Branch goes to the first successor if Op, an s_cbranch instruction, would be taken, and else to
	// the second. Its operands are implicit.
	Branch
	// Fork sends the lanes in its use, a mask, to the first successor, and the rest to the second.
	// Bits of lanes that are not running mean nothing.
	Fork
	// Exit ends the lanes that reach it. After linearization, it ends the wave.
	Exit
	// Return leaves a function that is not a kernel. Its uses are Fixed.
	Return
)

// What a Fence orders.
const (
	FenceLocal = 1 << iota
	FenceGlobal
)

// An Inst is an instruction. What every pass reads comes first, to share a line of the cache.
type Inst struct {
	Kind Kind
	// Glued says that it needs SCC or MODE as the instruction before it left them. Nothing may come
	// between the two but moves and spill code that leave both alone.
	Glued bool
	// Tied says that Dst must be in the first registers of the source in TiedSlot, which the instruction destroys.
	Tied bool
	// ReadsVCC says that Values[isa.Src3] is a mask that must be in VCC, where the instruction reads it
	// without naming it. Its slot in Args stays absent.
	ReadsVCC bool
	Pos      ir.Pos

	// For a Machine instruction, the slots of Args are described by Operand with those of Values. The
	// slots before isa.Src0 are written; a result that nobody uses still has a Value. Other kinds use
	// only Op and Imm, where they say so.
	isa.Inst
	Values [isa.NumSlots]Value

	// These describe a memory access. Emission adds the cache policy and the waits that they call for.
	Space  ir.Space
	Flags  ir.Flags // ir.Volatile and ir.Invariant
	Access ir.Access

	Symbol     ir.SymbolID
	Defs, Uses List
}

// Operand returns the operand in a slot of a Machine instruction.
func (in *Inst) Operand(slot isa.Slot) Operand {
	return Operand{Operand: in.Args[slot], Value: in.Values[slot], Literal: in.Literal}
}

// SetOperand fills a slot of a Machine instruction.
func (in *Inst) SetOperand(slot isa.Slot, o Operand) {
	in.Args[slot], in.Values[slot] = o.Operand, o.Value
	if o.Reg == isa.Literal {
		in.Literal = o.Literal
	}
}

// merged is the slot of a Value that an instruction reads from its Dst. Its place in Args stays absent.
const merged = isa.Src5

// Merge makes a whole Value, if there is one, what Dst holds wherever the instruction does not write it.
func (in *Inst) Merge(old Operand) { in.Tied, in.Values[merged] = old.Present(), old.Value }

// TiedSlot returns the source that Tied speaks of: what was merged, the addend of a matrix product, or Src0.
func (in *Inst) TiedSlot() isa.Slot {
	switch {
	case in.Values[merged] != NoValue:
		return merged
	case in.Op.Row().Latency == isa.LatencyMatrix:
		return isa.Src2
	}
	return isa.Src0
}

// A List is a run of Func.Operands.
type List struct{ Start, Len int32 }

// An InlineAssembly is a piece of the user's own code.
type InlineAssembly struct {
	// Text has $0, $1 and so on for the operands, as in LLVM.
	Text     string
	Clobbers []isa.Reg
}
