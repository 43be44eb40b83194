package isa

import "github.com/heddle-gpu/heddle/internal/arith"

// A Feature is a set of properties of a chip.
type Feature uint8

// The features.
const (
	VLIW4           Feature = 1 << iota // Cayman: no trans slot, and programs finish with End
	FastFMA                             // has FMA
	VertexCache                         // has VertexClause, which kernels need not use
	NorthernIslands                     // reserves more of the stack inside loops
	BoundaryPushBug                     // ClausePushBefore fails near the end of a stack entry
	NestedPushBug                       // ClausePushBefore fails inside two loops
)

// A Chip is a GPU.
type Chip struct {
	Name      string
	Machine   uint32 // EF_AMDGPU_MACH
	WaveSize  int
	EntrySize int // how many pushes take as much of the stack as a loop does
	Features  Feature
}

// Chips lists the GPUs.
var Chips = [...]Chip{
	{"cedar", 0x08, 32, 8, VertexCache | BoundaryPushBug},
	{"redwood", 0x0B, 64, 4, VertexCache | BoundaryPushBug},
	{"juniper", 0x0A, 64, 4, VertexCache},
	{"cypress", 0x09, 64, 4, VertexCache | FastFMA},
	{"barts", 0x0D, 64, 4, NorthernIslands | VertexCache | BoundaryPushBug},
	{"turks", 0x10, 64, 4, NorthernIslands | VertexCache | BoundaryPushBug},
	{"caicos", 0x0E, 64, 4, NorthernIslands | BoundaryPushBug},
	{"cayman", 0x0F, 64, 4, VLIW4 | FastFMA | NestedPushBug},
}

// The limits of every chip.
const (
	NumGPRs          = 128
	MaxGPRs          = 124 // what a program may declare: Mesa keeps the rest as temporaries, which the emulator lacks
	GPRsPerSIMD      = 2 * MaxGPRs
	MaxClauseWords   = 128 // of an ALU clause: instructions and pairs of literals
	MaxClauseFetches = 16
	MaxLiterals      = 4 // of a bundle
	MaxStackEntries  = 255
	MaxLDSBytes      = 32 << 10
	MaxScratchBytes  = 4096 * ScratchElement // of a thread
	MaxGroupThreads  = 256
)

// ChipNamed returns the chip that LLVM calls so, or nil.
func ChipNamed(name string) *Chip {
	for i := range Chips {
		if Chips[i].Name == name {
			return &Chips[i]
		}
	}
	return nil
}

// ChipOf returns the chip that an object's ELF flags name, or nil.
func ChipOf(machine uint32) *Chip {
	for i := range Chips {
		if Chips[i].Machine == machine {
			return &Chips[i]
		}
	}
	return nil
}

// Has reports whether the chip has any of the features.
func (c *Chip) Has(features Feature) bool { return c.Features&features != 0 }

// Placement says whether the chip has an operation, and in which slots.
func (c *Chip) Placement(op Op) Placement {
	switch row := &rows[op]; {
	case row.Flags&NeedsFMA != 0 && !c.Has(FastFMA), op == VertexClause && !c.Has(VertexCache):
		return Absent
	case c.Has(VLIW4):
		return row.Cayman
	default:
		return row.Evergreen
	}
}

// A Depth counts what is on the control-flow stack.
type Depth struct {
	Loops, Pushes int
}

// pushesPerEntry is the unit of a declared stack size, whatever the chip's EntrySize.
const pushesPerEntry = 4

func entries(elements int) int { return arith.CeilDiv(elements, pushesPerEntry) }

// StackEntries returns the stack size that a program must declare to reach a depth. LLVM and Mesa found
// their rules by experiment and disagree, so it is the larger of theirs. A vertex shader needs at least 1.
func (c *Chip) StackEntries(d Depth) int {
	if d == (Depth{}) {
		return 0
	}
	elements := c.elements(d)
	if c.Has(NorthernIslands) && d.Loops > 0 && d.Pushes > 1 {
		elements++
	}
	return entries(elements)
}

// LeastStackEntries returns a size below which neither LLVM nor Mesa would go.
func (c *Chip) LeastStackEntries(d Depth) int {
	if d.Pushes > 0 && !c.Has(VLIW4) {
		d.Pushes++
	}
	return d.Loops + entries(d.Pushes)
}

// elements measures the stack in pushes, as Mesa does.
func (c *Chip) elements(d Depth) int {
	elements := d.Loops*c.EntrySize + d.Pushes
	if c.Has(VLIW4) {
		return elements + 2
	}
	return elements + min(d.Pushes, 1)
}

// PushBeforeFails reports whether LLVM or Mesa distrusts a ClausePushBefore whose push reaches the depth.
// A Push whose target is the next instruction, followed by a plain Clause, does the same.
func (c *Chip) PushBeforeFails(d Depth) bool {
	if c.Has(BoundaryPushBug) {
		return c.elements(d)%c.EntrySize <= 1 || d.Pushes >= c.EntrySize-1
	}
	return c.Has(NestedPushBug) && d.Loops > 1
}
